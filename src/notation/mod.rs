//! Text to boards and moves, and back.

pub(crate) mod characters;
pub(crate) mod exact;
mod lines;
mod moves;
mod reader;

use std::str::FromStr;

pub use lines::Lines;
pub(crate) use moves::MOST_MOVES;
pub(crate) use moves::spelt_moves;
pub use moves::{read_moves, write_moves};
pub use reader::{Columns, Entry, Reader};
pub(crate) use reader::{cells, tokens};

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

impl Entry {
    /// The goal to solve for, where the caller may have `given` one too.
    ///
    /// # Errors
    /// If the two differ.
    #[doc(hidden)]
    pub fn goal_given(&self, given: Option<&Goal>) -> Result<Goal, Error> {
        match (&self.goal, given) {
            (Some(own), Some(given)) if given.board(own.size()).as_ref() != Ok(own) => {
                Err(Fault::GoalConflict { found: own.to_string(), expected: given.to_string() }
                    .into())
            }
            (Some(own), None) => Ok(Goal::Board(own.clone())),
            _ => Ok(given.cloned().unwrap_or_default()),
        }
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
        let name = text.trim_ascii();
        if let Some(preset) = Self::preset(name) {
            return Ok(preset);
        }
        match Reader::new(None).suggest(size).only(text) {
            Err(_) if !text.contains(char::is_numeric) => Err(reader::bad_goal(name).into()),
            board => board.map(Self::Board),
        }
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}
