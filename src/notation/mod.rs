//! Text to boards, moves and links, and back.

pub(crate) mod link;
mod moves;
mod reader;

use std::str::FromStr;

pub use moves::{MOST_MOVES, read_moves, write_moves};
pub use reader::{Entry, Lines, Reader};

use crate::error::{Error, Fault};
use crate::puzzle::{Board, Goal, Size};

impl Board {
    /// Reads text that holds exactly one board. `size` settles a shape that the text leaves open.
    ///
    /// # Errors
    /// If the text holds no board, several, or one that is not valid.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        Reader::new(size).only(text)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

impl Goal {
    /// Reads a preset's name or a board. `size` settles a shape that the text leaves open.
    ///
    /// # Errors
    /// If the text is neither.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        let text = text.trim_ascii();
        match Self::PRESETS.into_iter().find(|preset| preset.to_string().eq_ignore_ascii_case(text))
        {
            Some(preset) => Ok(preset),
            None if !text.bytes().any(|byte| byte.is_ascii_digit()) && text.is_ascii() => {
                Err(Fault::bad_value("goal", text, "last, first, snail or a board").into())
            }
            None => Reader::new(None).suggest(size).only(text).map(Self::Board),
        }
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

/// The plain character behind what a Chinese keyboard, a word processor or a web page produces, or
/// `None` for one that cannot be seen.
fn plain(character: char) -> Option<char> {
    let shifted = |by: u32| char::from_u32(character as u32 - by);
    match character {
        '\0'
        | '\u{1a}'
        | '\u{ad}'
        | '\u{feff}'
        | '\u{fe0f}'
        | '\u{20e3}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => None,
        '\u{ff01}'..='\u{ff5e}' => shifted(0xfee0).and_then(plain),
        '①'..='⑨' => shifted('①' as u32 - '1' as u32),
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{b}' | '\u{c}' | '\u{a0}' => {
            Some(' ')
        }
        '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '、' => Some(','),
        '。' | '·' | '•' => Some('.'),
        '【' | '「' | '《' | '⎡' | '⎢' | '⎣' => Some('['),
        '】' | '」' | '》' | '⎤' | '⎥' | '⎦' => Some(']'),
        '│' | '┃' | '║' | '┆' | '¦' => Some('|'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{2500}'..='\u{257f}' => Some('='),
        '×' | '✕' => Some('x'),
        '〇' | '⓪' => Some('0'),
        '□' | '■' | '▢' | '⬜' | '⬛' | '☐' | '○' | '∅' | '␣' | '█' => Some('_'),
        _ => Some(character),
    }
}
