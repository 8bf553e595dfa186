//! Cuts text into tokens, and tells a cell from a word.

use super::cells::{Mark, is_packed_row};

/// What may stand between cells, besides spaces.
pub(super) const DELIMITERS: [char; 6] = [',', '|', '&', ';', '\t', '/'];
pub(crate) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(crate) const CLOSERS: [char; 3] = [']', ')', '}'];
/// What ends a label.
pub(super) const COLONS: [char; 2] = [':', '='];

pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\n' | '"') || DELIMITERS.contains(&character)
}

pub(super) fn is_bracket(character: char) -> bool {
    OPENERS.contains(&character) || CLOSERS.contains(&character)
}

pub(super) fn is_numeral(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a text has only the letters of moves, which a log may print under its board.
pub(super) fn is_moves(text: &str) -> bool {
    chunks(text).all(|chunk| chunk.len() == 1 && "udlrUDLR".contains(chunk))
        && text.trim().len() > 1
}

/// What stands between the separators of a text.
pub(super) fn chunks(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|chunk| !chunk.is_empty())
}

/// The chunks of a text, with each colon and bracket as a token of its own. Chinese puts no space
/// between a word and a number, so a token also ends where the script changes.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let stands_alone = |character: char| COLONS.contains(&character) || is_bracket(character);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let first = rest.chars().next()?;
        let is_end = |next: char| {
            is_separator(next) || stands_alone(next) || next.is_ascii() != first.is_ascii()
        };
        let length = if stands_alone(first) { 1 } else { rest.find(is_end).unwrap_or(rest.len()) };
        let token = &rest[..length];
        rest = &rest[length..];
        Some(token)
    })
}

/// Whether a token is a cell, good or bad. `7x3`, `-2` and `5.5` are, but `p9` and `8-puzzle` are
/// words, and so is the letter in `b = …` or `h(x)`, which only the text `after` it shows.
pub(crate) fn is_cell(token: &str, after: &str) -> bool {
    match Mark::of(token) {
        Mark::Letter(_) => !after.trim_start().starts_with(COLONS) && !after.starts_with(OPENERS),
        Mark::Stray => {
            let is_name = token.starts_with(char::is_alphabetic) && !token.starts_with(['x', 'X']);
            let is_mostly_digits =
                || is_packed_row(token) || token.matches(char::is_alphabetic).count() < 2;
            !is_name && token.contains(char::is_numeric) && is_mostly_digits()
        }
        _ => true,
    }
}
