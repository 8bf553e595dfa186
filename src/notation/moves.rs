use super::characters::{plain, span_of, spells, starts};
use crate::error::{Error, Fault, Place, excerpt};
use crate::puzzle::{Letters, Move};

/// The longest move list that is read. No search returns a longer one.
pub const MOST_MOVES: usize = 2_000_000;

/// Writes moves as `ulld`.
pub fn write_moves(moves: &[Move], letters: Letters) -> String {
    moves.iter().map(|&direction| letters.convert(direction).letter()).collect()
}

/// Reads moves as people write them: letters in either case, words or arrows, with any spaces,
/// commas or brackets between, and with counts such as `R2U3`.
///
/// ```
/// use eight_solver::{Letters, read_moves, write_moves};
///
/// let moves = read_moves("Up, left → R2", Letters::Blank)?;
/// assert_eq!(write_moves(&moves, Letters::Blank), "ulrrr");
/// # Ok::<(), eight_solver::Error>(())
/// ```
///
/// # Errors
/// At the first thing that is not a move, or past two million moves.
pub fn read_moves(text: &str, letters: Letters) -> Result<Vec<Move>, Error> {
    let (mut moves, mut step) = (Vec::new(), 0);
    // In "up → left", the arrows only join the moves. They do so when they all point right and
    // stand between every two moves.
    let joined = text.contains(['→']) && text.split(['→']).all(is_one_word);
    for (index, line) in text.lines().enumerate() {
        let line: Vec<char> = line.chars().filter_map(plain).collect();
        let mut column = label_length(&line);
        while let Some(&first) = line.get(column) {
            let place = Place { line: index as u32 + 1, column: column as u32 + 1 };
            let rest = &line[column..];
            let number = step_number_length(rest, step + 1);
            step += usize::from(number > 0);
            let filler = if joined && first == '→' { 1 } else { number.max(filler_length(rest)) };
            if filler > 0 {
                column += filler;
                continue;
            }
            let Some((direction, length)) = leading_move(rest) else {
                let word = &rest[..span_of(rest, char::is_ascii_alphabetic).max(1)];
                let text = excerpt(&String::from_iter(word));
                return Err(Fault::BadMove { text }.at(place));
            };
            column += length;
            // In `1.u2.l` the 2 numbers the next step, and is no count.
            let is_count =
                |&at: &usize| step == 0 || step_number_length(&line[at..], step + 1) == 0;
            let digits =
                (column..line.len()).take_while(is_count).map_while(|at| line[at].to_digit(10));
            let (count, length) = digits.fold((0_usize, 0), |(count, length), digit| {
                (count.saturating_mul(10).saturating_add(digit as usize), length + 1)
            });
            column += length;
            let count = if length == 0 { 1 } else { count };
            if count > MOST_MOVES - moves.len() {
                return Err(Fault::TooManyMoves { limit: MOST_MOVES }.at(place));
            }
            moves.resize(moves.len() + count, letters.convert(direction));
        }
    }
    Ok(moves)
}

/// The moves that a word spells, such as `ulld` or `UpLeft`, if it spells nothing else.
pub(crate) fn spelt_moves(word: &str) -> Option<Vec<Move>> {
    let word: Vec<char> = word.chars().collect();
    let (mut rest, mut moves) = (word.as_slice(), Vec::new());
    while let Some((direction, length)) = leading_move(rest) {
        moves.push(direction);
        rest = &rest[length..];
    }
    (rest.is_empty() && !moves.is_empty()).then_some(moves)
}

/// The length of a label such as `Case 1:` that a line starts with.
fn label_length(line: &[char]) -> usize {
    let Some(sign) = line.iter().take(80).position(|c| matches!(c, ':' | '=')) else { return 0 };
    let mut words = line[..sign].split(|c| c.is_ascii() && !c.is_ascii_alphabetic());
    if words.all(is_moves) || line.get(sign + 1) == Some(&':') { 0 } else { sign + 1 }
}

/// Whether a word is nothing but moves, so that to pass over it would lose them.
fn is_moves(mut word: &[char]) -> bool {
    while let Some((_, length)) = leading_move(word) {
        word = &word[length..];
    }
    word.is_empty()
}

/// The length of a step's number and the sign after it, if it is this number and a move follows.
fn step_number_length(text: &[char], number: usize) -> usize {
    let digits = span_of(text, char::is_ascii_digit);
    let is_next = digits > 0 && String::from_iter(&text[..digits]) == number.to_string();
    let is_marked = matches!(text[digits..], ['.' | ')' | ',' | ':', _, ..]);
    if is_next && is_marked { digits + 1 } else { 0 }
}

/// The length of something that stands between moves: a sign, a word such as `move`, a step's
/// number such as `2.`, or the first part of `Direction.UP`.
fn filler_length(text: &[char]) -> usize {
    if " \t,;.|/>-[](){}向往移动空格".chars().any(|sign| sign == text[0]) {
        return 1;
    }
    let word = &text[..span_of(text, char::is_ascii_alphabetic)];
    let is_type = text[word.len()..].starts_with(&[':']);
    if ["move", "go", "the", "blank", "to"].iter().any(|filler| spells(word, filler)) && !is_type {
        return word.len();
    }
    let digits = text.iter().take(9).take_while(|c| c.is_ascii_digit()).count();
    if digits > 0 {
        return if matches!(text.get(digits), Some('.' | ')')) { digits } else { 0 };
    }
    if !text[0].is_ascii_uppercase() {
        return 0;
    }
    let name = span_of(text, char::is_ascii_alphabetic);
    let length = match text[name..] {
        ['.', ..] => name + 1,
        [':', ':', ..] => name + 2,
        _ => return 0,
    };
    if !is_moves(&text[..name]) && leading_move(&text[length..]).is_some() { length } else { 0 }
}

fn is_one_word(text: &str) -> bool {
    let word: Vec<char> = text.trim_ascii().chars().collect();
    !text.contains(['↑', '↓', '←'])
        && leading_move(&word).is_some_and(|(_, length)| length == word.len())
}

/// The move that the text starts with, and its length. No word is also a run of move letters.
fn leading_move(text: &[char]) -> Option<(Move, usize)> {
    const SPELLINGS: [(&str, &str); 4] =
        [("up", "u↑⬆上"), ("down", "d↓⬇下"), ("left", "l←⬅左"), ("right", "r→➡右")];
    let first = text.first()?.to_ascii_lowercase();
    let index = SPELLINGS.iter().position(|(_, signs)| signs.chars().any(|sign| sign == first))?;
    let word = SPELLINGS[index].0;
    Some((Move::ALL[index], if starts(text, word) { word.len() } else { 1 }))
}
