//! How a person moves one tile across the board: take the blank round to the cell in front of the
//! tile, slide the tile into it, and do that again.

use super::{Aim, Stage};
use crate::puzzle::{Board, Move};
use crate::search::quick::route;

/// A board, and the cells on it that must not be disturbed.
pub(super) struct Hand<'a> {
    pub board: &'a Board,
    spared: Vec<usize>,
}

impl<'a> Hand<'a> {
    pub fn new(board: &'a Board, spared: &[usize]) -> Self {
        Self { board, spared: spared.to_vec() }
    }

    /// The same hand, which also leaves alone the tile in this cell.
    pub fn sparing(&self, cell: usize) -> Self {
        Self { board: self.board, spared: [&self.spared[..], &[cell]].concat() }
    }

    /// The next move that brings a tile towards a target. The tile itself only ever goes nearer.
    /// Where two cells are nearer, it takes the one that the blank can reach sooner.
    pub fn carry(&self, stage: Stage, tile: u8, target: usize) -> Option<Aim> {
        let size = self.board.size();
        let from = self.board.cells().iter().position(|&other| other == tile)?;
        let is_in_front = |cell: usize| {
            size.manhattan(cell, from) == 1
                && size.manhattan(cell, target) < size.manhattan(from, target)
        };
        let walk = self.sparing(from).walk_blank(&is_in_front);
        let (next, blank_target) = match walk.first() {
            Some(&first) => (first, Some(self.board.after(&walk).ok()?.blank())),
            None => (self.board.move_into(from)?, None),
        };
        Some(Aim { stage, tile, target, pair: None, next, blank_target })
    }

    /// A shortest walk of the blank to a cell that is wanted.
    fn walk_blank(&self, is_wanted: &dyn Fn(usize) -> bool) -> Vec<Move> {
        let size = self.board.size();
        let step = |cell, direction| {
            size.neighbour(cell, direction).filter(|next| !self.spared.contains(next))
        };
        route(size.cells(), self.board.blank(), &step, is_wanted)
    }
}
