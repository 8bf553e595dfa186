//! Text to boards, moves and links, and back.

mod characters;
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
