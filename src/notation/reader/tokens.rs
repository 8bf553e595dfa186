//! A line without markup to its cells, words and punctuation.

use lazy_regex::{regex_captures, regex_is_match};

use super::row::{LETTER, LONG, STRAY};
use crate::notation::characters::digits;

const BLANK_SIGNS: &str = "xX_*-.?#空";
const BLANK_WORDS: &str =
    "blank empty space gap hole none null nil nan na undefined -1 空格 空白 xx __ -- ** .. ??";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Cell(u32),
    Word,
    /// Always between cells.
    Comma,
    /// Between rows or between cells.
    Divider,
    /// Cells with nothing between them, such as `78x`, are given brackets too.
    Open,
    Close,
    RowEnd,
    /// What comes before is a label.
    Colon,
    Space,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The characters before it on its line.
    pub column: u32,
}

impl Token<'_> {
    pub fn value(&self) -> Option<u32> {
        if let Kind::Cell(value) = self.kind { Some(value) } else { None }
    }

    pub fn is_bracket(&self) -> bool {
        matches!(self.kind, Kind::Open | Kind::Close)
    }

    pub fn is_wording(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Colon)
    }
}

fn punctuation(character: char) -> Option<Kind> {
    match character {
        ' ' | '<' | '>' | '$' => Some(Kind::Space),
        ',' | '\t' | '&' => Some(Kind::Comma),
        ';' | '/' | '|' => Some(Kind::Divider),
        '[' | '(' | '{' => Some(Kind::Open),
        ']' | ')' | '}' => Some(Kind::Close),
        ':' | '=' => Some(Kind::Colon),
        _ => (character == '\n').then_some(Kind::RowEnd),
    }
}

fn value_of(character: char) -> u32 {
    let other = || if BLANK_SIGNS.contains(character) { 0 } else { STRAY };
    character
        .to_digit(16)
        .map_or_else(other, |digit| if digit < 10 { digit } else { LETTER + digit })
}

/// A cell is a blank, or a whole number as programs print it: `07`, `7.0`, `7.0e+00`, `7u8`, `7L`.
fn classify(word: &str) -> Kind {
    let written = || regex_captures!(r"^([\d.]+(?:[eE]\+\d+)?)(?:[ui](?:\d+|size)|L)?$", word);
    let whole = || written()?.1.parse::<f64>().ok()?.min(1e9).to_string().parse().ok();
    match word.parse::<char>() {
        Ok(only) => punctuation(only).unwrap_or_else(|| Kind::Cell(value_of(only))),
        _ if word.starts_with(char::is_numeric) => word
            .parse::<u32>()
            .ok()
            .filter(|&number| number < LETTER)
            .or_else(whole)
            .map_or(Kind::Word, Kind::Cell),
        _ if BLANK_WORDS.split(' ').any(|blank| blank.eq_ignore_ascii_case(word)) => Kind::Cell(0),
        _ if word.bytes().all(|byte| byte.is_ascii_punctuation()) => Kind::Space,
        _ => Kind::Word,
    }
}

/// Whether a word is a board, or most of one, with a character for each cell.
fn is_packed(word: &str) -> bool {
    let digits = digits(word);
    let strays = word.matches(|character| value_of(character) == STRAY).count();
    let is_long = digits >= 7 && (word.len() - digits <= 2 || matches!(word.len(), 15..=17));
    let is_other = || regex_is_match!(r"^\d+[-.]\d+[-.]\d+$|\+|\.\d*00$", word);
    is_long && strays <= 1 && !(word.contains(['-', '.', '+']) && is_other())
}

/// Tiles of three digits only occur in long rows, so `123 456 780` is three rows of digits.
fn are_packed_rows<'a>(mut words: impl Iterator<Item = &'a str> + Clone) -> bool {
    let width = words.clone().next().map_or(0, |word| word.chars().count());
    let is_row = |word: &str| {
        regex_is_match!(r"^(\d+\D?\d*|[xXbe_*.?#空-]\d+|[\da-fA-FxX_]{4})$", word)
            && !word.ends_with(".0")
    };
    let is_cut = width == 2 && words.clone().all(|word| word.contains('x'));
    let most = if width == 4 { 16 } else { 10 };
    (width > 2 || is_cut)
        && words.clone().count() * width <= most
        && words.all(|word| word.chars().count() == width && is_row(word))
}

/// In the middle of a list, `123` is one tile.
pub(super) fn tokens(line: &str, in_list: bool) -> Vec<Token<'_>> {
    let is_sign = |character| punctuation(character).is_some();
    let cells = line.rsplit([':', '=']).next().unwrap_or(line);
    let words = cells.split(is_sign).filter(|word| !word.is_empty());
    let are_rows = !in_list && are_packed_rows(words.clone());
    // Beside a board of separate cells, a long number is another column.
    let has_cells = line.len() > 20 && words.filter(|word| word.len() < 3).count() > LONG;
    let (mut tokens, mut rest, mut column) = (Vec::with_capacity(line.len().min(32)), line, 0);
    while let Some(first) = rest.chars().next() {
        let word = rest.split(is_sign).next().unwrap_or("");
        // A sentence or a data frame may put `.` or `.0` after a board.
        let ended = word.strip_suffix(".0").or(word.strip_suffix('.'));
        let packed = ended.filter(|board| board.len() == 9).unwrap_or(word);
        let is_row = are_rows && !word.is_empty() && rest.len() <= cells.len();
        let is_board =
            word.len() > 6 && is_packed(packed) && !(has_cells && classify(word) != Kind::Word);
        let mut text = &rest[..word.find('#').unwrap_or(word.len()).max(first.len_utf8())];
        let token = |kind, text, at| Token { kind, text, column: column + at };
        if is_row || is_board {
            tokens.push(token(Kind::Open, "", 0));
            let characters = packed.split_inclusive(|_| true).zip(0..);
            tokens.extend(characters.map(|(text, at)| token(classify(text), text, at)));
            tokens.push(token(Kind::Close, "", packed.len() as u32));
            text = word;
        } else {
            tokens.extend(
                Some(token(classify(text), text, 0)).filter(|token| token.kind != Kind::Space),
            );
        }
        (rest, column) = (&rest[text.len()..], column + text.chars().count() as u32);
    }
    // A comma that sets a word off opens no empty field.
    tokens.dedup_by(|next, last| {
        let is_pair =
            matches!((last.kind, next.kind), (Kind::Word, Kind::Comma) | (Kind::Comma, Kind::Word));
        *last = if is_pair && next.kind == Kind::Word { *next } else { *last };
        is_pair
    });
    tokens
}
