//! A record of what a search did, from which any step can be shown at once.
//!
//! A *node* is one making of a board, kept or not. A *step* is one expansion; step 0 is the state
//! before the first. Each node says when it was made and when it left the frontier, so the lists at
//! a step need no replay.

use std::ops::Range;

use crate::puzzle::{Board, Size};

/// Stands for "no node" and for "never".
pub const NONE: u32 = u32::MAX;

/// The tree that a node is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Start,
    Goal,
}

/// What a search did with a board that it generated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Kept,
    /// Dropped as a duplicate.
    Seen,
    /// Dropped at a bound or a depth limit, or passed over by hill climbing.
    CutOff,
    /// Kept in place of a longer path to the same board.
    Shorter,
}

/// The record, as columns. Each is documented in `src/wasm/trace.rs`.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Trace {
    pub board: Vec<u32>,
    pub parent: Vec<u32>,
    pub direction: Vec<u8>,
    pub side: Vec<u8>,
    pub fate: Vec<u8>,
    pub g: Vec<u32>,
    pub h: Vec<u16>,
    pub f: Vec<f64>,
    pub priority: Vec<u32>,
    pub made: Vec<u32>,
    pub left: Vec<u32>,
    pub replaced: Vec<u32>,

    pub expanded: Vec<u32>,
    pub stored: Vec<u32>,

    pub rounds: Vec<u32>,
    pub bounds: Vec<u32>,

    pub cells: Vec<u8>,
    pub layers: [Vec<u32>; 2],
    pub path: Vec<u32>,
    pub capped: bool,
}

/// One side's nodes after a step.
pub struct Lists {
    /// The frontier, with the next to be taken first.
    pub open: Vec<u32>,
    /// The nodes expanded, in order, less any that a shorter path has replaced.
    pub closed: Vec<u32>,
}

impl Trace {
    /// The board of a node.
    pub fn board_of(&self, node: u32, size: Size) -> Board {
        let first = self.board[node as usize] as usize * size.cells();
        Board::trusted(size, self.cells[first..][..size.cells()].to_vec())
    }

    /// The round, from 0, that a step belongs to.
    pub fn round_at(&self, step: u32) -> usize {
        let current = step.checked_sub(1).map_or(0, |before| self.expanded[before as usize]);
        self.rounds.partition_point(|&root| root <= current).saturating_sub(1)
    }

    /// The nodes that a step's round has made so far.
    pub fn nodes_at(&self, step: u32) -> Range<u32> {
        let round = self.round_at(step);
        let made = self.made.partition_point(|&made| made <= step) as u32;
        let root = |round: usize| self.rounds.get(round).copied();
        root(round).unwrap_or(0)..made.min(root(round + 1).unwrap_or(NONE))
    }

    /// The lists of the start's tree (side 0) or the goal's (side 1).
    pub fn lists_at(&self, step: u32, side: u8) -> Lists {
        let (mut open, mut closed) = (Vec::new(), Vec::new());
        for node in self.nodes_at(step).filter(|&node| self.side[node as usize] == side) {
            let left = self.left[node as usize];
            if left > step {
                open.push(node);
            } else if self.expanded[left as usize - 1] == node
                && self.replaced[node as usize] > step
            {
                closed.push(node);
            }
        }
        open.sort_by_key(|&node| self.priority[node as usize]);
        closed.sort_by_key(|&node| self.left[node as usize]);
        Lists { open, closed }
    }
}
