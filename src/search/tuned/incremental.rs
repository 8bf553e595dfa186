//! How iterative deepening carries a board and its estimate from move to move.

use super::move_table::Edge;
use crate::heuristic::{Estimator, PatternDb, PatternSums, TileCosts};
use crate::puzzle::Board;

pub(super) trait Incremental {
    /// What the stack holds for a waiting board.
    type State: Copy + Default;

    fn root(&mut self, board: &Board) -> Self::State;

    /// Called when a board comes off the stack, before its children are made.
    fn enter(&mut self, _state: &Self::State, _depth: u16) {}

    fn child(&self, state: &Self::State, edge: &Edge) -> Self::State;

    /// Zero for the goal alone.
    fn estimate(state: &Self::State) -> u16;
}

/// Up to 16 cells, one in each hexadecimal digit.
#[derive(Clone, Copy, Default)]
pub(super) struct Packed(u64);

impl Packed {
    pub const MOST_CELLS: usize = 16;

    fn new(board: &Board) -> Self {
        Self(board.cells().iter().rev().fold(0, |digits, &tile| digits << 4 | u64::from(tile)))
    }

    /// The board after a move, and the tile that slid.
    #[inline]
    fn slide(self, edge: &Edge) -> (Self, u8) {
        let tile = self.0 >> (4 * edge.to) & 15;
        (Self(self.0 ^ tile << (4 * edge.to) ^ tile << (4 * edge.from)), tile as u8)
    }
}

/// A packed board, with what its heuristic carries from move to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimated<Carried> {
    board: Packed,
    carried: Carried,
}

impl Incremental for &TileCosts {
    type State = Estimated<u16>;

    fn root(&mut self, board: &Board) -> Self::State {
        Estimated { board: Packed::new(board), carried: TileCosts::estimate(self, board.cells()) }
    }

    #[inline]
    fn child(&self, parent: &Self::State, edge: &Edge) -> Self::State {
        let (board, tile) = parent.board.slide(edge);
        Estimated { board, carried: self.after(parent.carried, tile, edge.to, edge.from) }
    }

    #[inline]
    fn estimate(state: &Self::State) -> u16 {
        state.carried
    }
}

impl Incremental for &PatternDb {
    type State = Estimated<PatternSums>;

    fn root(&mut self, board: &Board) -> Self::State {
        Estimated { board: Packed::new(board), carried: self.sums(board.cells()) }
    }

    #[inline(always)]
    #[allow(clippy::inline_always, reason = "as for `PatternDb::after`")]
    fn child(&self, parent: &Self::State, edge: &Edge) -> Self::State {
        let (board, tile) = parent.board.slide(edge);
        Estimated { board, carried: self.after(&parent.carried, tile, edge.to, edge.from) }
    }

    #[inline]
    fn estimate(state: &Self::State) -> u16 {
        state.carried.estimate()
    }
}

/// All that the stack need hold of a board that is changed in place.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    blank: u8,
    estimate: u16,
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
    type State = Position;

    fn root(&mut self, board: &Board) -> Self::State {
        self.cells = board.cells().to_vec();
        self.trail.clear();
        Position { blank: board.blank() as u8, estimate: self.estimator.estimate(board.cells()) }
    }

    #[inline]
    fn enter(&mut self, &Position { blank, .. }: &Self::State, depth: u16) {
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

    #[inline]
    fn child(&self, &Position { estimate, .. }: &Self::State, edge: &Edge) -> Self::State {
        let (from, to) = (edge.to, edge.from);
        let estimate = match self.estimator {
            Estimator::Conflicts(conflicts) => conflicts.after(estimate, &self.cells, from, to),
            Estimator::Tiles(costs) => {
                costs.after(estimate, self.cells[usize::from(from)], from, to)
            }
            Estimator::Patterns(_) => {
                let mut cells = self.cells.clone();
                cells.swap(from.into(), to.into());
                self.estimator.estimate(&cells)
            }
        };
        Position { blank: edge.to, estimate }
    }

    #[inline]
    fn estimate(state: &Self::State) -> u16 {
        state.estimate
    }
}
