use std::fmt;

use super::{Board, Move, Size};
use crate::error::{Error, Fault};

/// The position to reach. The presets fit every size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// In reading order with the blank last: `12345678x`.
    #[default]
    Last,
    /// In reading order with the blank first: `x12345678`.
    First,
    /// In a clockwise spiral that ends at the blank: `1238x4765`.
    Snail,
    /// This very board.
    Board(Board),
}

impl Goal {
    pub(crate) const PRESETS: [Self; 3] = [Self::Last, Self::First, Self::Snail];

    /// The preset with this name.
    pub(crate) fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.into_iter().find(|preset| preset.to_string().eq_ignore_ascii_case(name))
    }

    /// The goal as a board of this size.
    ///
    /// # Errors
    /// If the goal is a board of another size.
    pub fn board(&self, size: Size) -> Result<Board, Error> {
        let count = size.cells();
        let cells = match self {
            Self::Last => (1..count).map(|tile| tile as u8).chain([0]).collect(),
            Self::First => (0..count).map(|tile| tile as u8).collect(),
            Self::Snail => spiral(size),
            Self::Board(board) if board.size() == size => return Ok(board.clone()),
            Self::Board(board) => {
                let goal = board.size().to_string();
                return Err(Fault::GoalSize { goal, board: size.to_string() }.into());
            }
        };
        Ok(Board::trusted(size, cells))
    }

    /// The one size that this goal fits, unless it is a preset.
    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Board(board) => Some(board.size()),
            _ => None,
        }
    }

    /// The first preset that a board can reach.
    pub fn reachable_from(board: &Board) -> Option<Self> {
        Self::PRESETS
            .into_iter()
            .find(|preset| preset.board(board.size()).is_ok_and(|goal| board.can_reach(&goal)))
    }
}

fn spiral(size: Size) -> Vec<u8> {
    const CLOCKWISE: [Move; 4] = [Move::Right, Move::Down, Move::Left, Move::Up];
    let mut cells = vec![0; size.cells()];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..size.cells() {
        cells[cell] = tile as u8;
        cell = loop {
            match size.neighbour(cell, CLOCKWISE[turns % 4]) {
                Some(ahead) if cells[ahead] == 0 => break ahead,
                _ => turns += 1,
            }
        };
    }
    cells
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Last => out.write_str("last"),
            Self::First => out.write_str("first"),
            Self::Snail => out.write_str("snail"),
            Self::Board(board) => board.fmt(out),
        }
    }
}
