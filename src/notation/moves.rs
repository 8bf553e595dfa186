use super::plain;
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
    let mut moves = Vec::new();
    // In "up → left", the arrows only join the moves. They do so when they all point right and
    // stand between every two moves.
    let joined = text.contains(['→']) && text.split(['→']).all(is_one_word);
    for (index, line) in text.lines().enumerate() {
        let line: Vec<char> =
            line.chars().filter_map(plain).map(|c| c.to_ascii_lowercase()).collect();
        let mut column = 0;
        while let Some(&first) = line.get(column) {
            let place = Place { line: index as u32 + 1, column: column as u32 + 1 };
            if " \t,;.|/>-[](){}".chars().any(|sign| sign == first) || (joined && first == '→') {
                column += 1;
                continue;
            }
            let Some((direction, length)) = leading_move(&line[column..]) else {
                let text = excerpt(&first.to_string());
                return Err(Fault::BadMove { text }.at(place));
            };
            column += length;
            let digits = line[column..].iter().map_while(|digit| digit.to_digit(10));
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

fn is_one_word(text: &str) -> bool {
    let word: Vec<char> = text.trim_ascii().chars().map(|c| c.to_ascii_lowercase()).collect();
    !text.contains(['↑', '↓', '←'])
        && leading_move(&word).is_some_and(|(_, length)| length == word.len())
}

/// The move that the text starts with, and its length. No word is also a run of move letters.
fn leading_move(text: &[char]) -> Option<(Move, usize)> {
    const SPELLINGS: [(&str, &str); 4] =
        [("up", "u↑⬆上"), ("down", "d↓⬇下"), ("left", "l←⬅左"), ("right", "r→➡右")];
    let first = *text.first()?;
    let index = SPELLINGS.iter().position(|(_, signs)| signs.chars().any(|sign| sign == first))?;
    let word = SPELLINGS[index].0;
    let spelled_out = text.iter().copied().take(word.len()).eq(word.chars());
    Some((Move::ALL[index], if spelled_out { word.len() } else { 1 }))
}
