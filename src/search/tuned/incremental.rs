//! How iterative deepening carries a board and its estimate from move to move.

use crate::heuristic::{Estimator, PatternDb, PatternSums, TileCosts};
use crate::puzzle::Board;

pub(super) trait Incremental {
    /// What the stack holds for a waiting board.
    type State: Copy + Default;

    fn root(&mut self, board: &Board) -> Self::State;

    /// Called when a board comes off the stack, before its children are made.
    fn enter(&mut self, _blank: u8, _depth: u16) {}

    /// The board once the blank has gone from one cell to the next.
    fn child(&self, state: &Self::State, from: u8, to: u8) -> Self::State;

    /// Zero for the goal alone.
    fn estimate(state: &Self::State) -> u16;
}

/// Up to 16 cells, one in each hexadecimal digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Packed(u64);

impl Packed {
    pub const MOST_CELLS: usize = 16;

    fn new(board: &Board) -> Self {
        Self(board.cells().iter().rev().fold(0, |digits, &tile| digits << 4 | u64::from(tile)))
    }

    /// Some board whose blank is in this cell.
    pub fn in_order(blank: usize) -> Self {
        Self(0xFEDC_BA98_7654_3210_u64.rotate_left(4 * blank as u32))
    }

    /// The board after a move of the blank, and the tile that slid.
    #[inline(always)]
    pub fn slide(self, from: u8, to: u8) -> (Self, u8) {
        let tile = self.0 >> (4 * to) & 15;
        (Self(self.0 ^ tile << (4 * to) ^ tile << (4 * from)), tile as u8)
    }
}

/// A packed board, with what its heuristic carries from move to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimated<Carried> {
    pub board: Packed,
    pub carried: Carried,
}

impl Incremental for &TileCosts {
    type State = Estimated<u16>;

    fn root(&mut self, board: &Board) -> Self::State {
        Estimated { board: Packed::new(board), carried: TileCosts::estimate(self, board.cells()) }
    }

    #[inline(always)]
    fn child(&self, parent: &Self::State, from: u8, to: u8) -> Self::State {
        let (board, tile) = parent.board.slide(from, to);
        Estimated { board, carried: self.after(parent.carried, tile, to, from) }
    }

    #[inline(always)]
    fn estimate(state: &Self::State) -> u16 {
        state.carried
    }
}

impl Incremental for &PatternDb {
    type State = Estimated<PatternSums>;

    fn root(&mut self, board: &Board) -> Self::State {
        Estimated { board: Packed::new(board), carried: self.sums(board.cells()) }
    }

    fn child(&self, parent: &Self::State, from: u8, to: u8) -> Self::State {
        let (board, tile) = parent.board.slide(from, to);
        let mut carried = self.moved(&parent.carried, tile, to, from);
        self.refresh(&mut carried, tile);
        Estimated { board, carried }
    }

    #[inline(always)]
    fn estimate(state: &Self::State) -> u16 {
        state.carried.estimate()
    }
}

/// One board of any size, on which moves are made and unmade.
pub(super) struct InPlace<'a> {
    estimator: &'a Estimator,
    cells: Vec<u8>,
    /// The blank's cell at each depth down to the present board.
    trail: Vec<u8>,
}

impl<'a> InPlace<'a> {
    pub fn new(estimator: &'a Estimator) -> Self {
        Self { estimator, cells: Vec::new(), trail: Vec::new() }
    }
}

impl Incremental for InPlace<'_> {
    /// Only the estimate.
    type State = u16;

    fn root(&mut self, board: &Board) -> Self::State {
        self.cells = board.cells().to_vec();
        self.trail.clear();
        self.estimator.estimate(board.cells())
    }

    #[inline(always)]
    fn enter(&mut self, blank: u8, depth: u16) {
        while let [.., before, now] = self.trail[..]
            && self.trail.len() > usize::from(depth)
        {
            self.cells.swap(before.into(), now.into());
            self.trail.pop();
        }
        if let Some(&before) = self.trail.last() {
            self.cells.swap(before.into(), blank.into());
        }
        self.trail.push(blank);
    }

    #[inline(always)]
    fn child(&self, &estimate: &Self::State, from: u8, to: u8) -> Self::State {
        // The tile goes the other way.
        let (from, to) = (to, from);
        match self.estimator {
            Estimator::Conflicts(conflicts) => conflicts.after(estimate, &self.cells, from, to),
            Estimator::Tiles(costs) => {
                costs.after(estimate, self.cells[usize::from(from)], from, to)
            }
            Estimator::Patterns(_) => {
                let mut cells = self.cells.clone();
                cells.swap(from.into(), to.into());
                self.estimator.estimate(&cells)
            }
        }
    }

    #[inline(always)]
    fn estimate(state: &Self::State) -> u16 {
        *state
    }
}
