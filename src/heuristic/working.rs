//! How an estimate adds up, for a reader to check.

use serde::Serialize;

use super::{Estimator, Heuristic, TileCosts};
use crate::error::Error;
use crate::puzzle::{Board, Goal};

/// The terms of one board's estimate.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Working {
    /// The estimate.
    pub h: u16,
    /// By cell: its tile's distance from home, or for `misplaced` 1 if it has any.
    pub costs: Vec<u16>,
    /// For `linear-conflict`: what is added to the costs.
    pub conflicts: Vec<Conflict>,
    /// For `pattern-db`: what is added up in place of the costs.
    pub groups: Vec<Group>,
}

/// Tiles that are in their home row or column, but must pass each other.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Conflict {
    pub is_row: bool,
    pub tiles: Vec<u8>,
    /// 2 for each tile that must step aside.
    pub cost: u16,
}

/// The tiles of one pattern, and the moves that they need.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Group {
    pub tiles: Vec<u8>,
    pub cost: u16,
}

impl Working {
    /// # Errors
    /// As for [`Heuristic::estimate`].
    pub fn new(heuristic: Heuristic, board: &Board, goal: &Board) -> Result<Self, Error> {
        heuristic.fits(board.size())?;
        let goal = &Goal::Board(goal.clone()).board(board.size())?;
        let (cells, estimator) = (board.cells(), Estimator::new(heuristic, goal));
        let (h, manhattan) = (estimator.estimate(cells), TileCosts::manhattan(goal));
        let mut working = Self {
            h,
            costs: manhattan.by_cell(cells).collect(),
            conflicts: Vec::new(),
            groups: Vec::new(),
        };
        match estimator {
            Estimator::Tiles(costs) => working.costs = costs.by_cell(cells).collect(),
            Estimator::Conflicts(conflicts) => working.conflicts = conflicts.list(cells),
            Estimator::Patterns(patterns) => working.groups = patterns.best_split(cells),
        }
        Ok(working)
    }
}
