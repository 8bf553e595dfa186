//! Marks a student's heuristic, either on every board or on those that one search met.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::flaw::{Diagnosis, Flaw, Mistake};
use crate::error::Error;
use crate::heuristic::{Estimator, Heuristic, TileCosts};
use crate::marking::audit::{Audit, ROUNDING, Valued, audit, blank_cost, boards};
use crate::puzzle::Board;
use crate::search::Table;

/// A heuristic's value on some boards. A search that has no heuristic has none.
#[derive(Default)]
pub struct Estimates(HashMap<Board, f64, FxBuildHasher>);

impl Estimates {
    /// Pairs each board with its value.
    pub fn new(boards: impl IntoIterator<Item = Board>, values: &[f64]) -> Self {
        Self(boards.into_iter().zip(values.iter().copied()).collect())
    }

    /// A board's value, or 0 if it has none.
    pub fn of(&self, board: &Board) -> f64 {
        self.0.get(board).copied().unwrap_or(0.0)
    }

    /// Finds the board nearest to the goal whose value is too high.
    pub(super) fn overestimate(&self, table: &Table, goal: &Board) -> Option<Diagnosis> {
        let too_high = self.0.iter().filter_map(|(board, &value)| {
            let distance = table.distance(board)?;
            (value > f64::from(distance) + ROUNDING).then_some((distance, board, value))
        });
        let (distance, board, value) =
            too_high.min_by_key(|&(distance, board, _)| (distance, board.cells()))?;
        let example = Valued { board: board.clone(), value, distance };
        let flaw = match distance {
            0 => Flaw::NotZeroAtGoal { example },
            _ => Flaw::Overestimates { example },
        };
        Some(Diagnosis { flaw, mistake: self.counts_blank(goal).then_some(Mistake::CountsBlank) })
    }

    fn counts_blank(&self, goal: &Board) -> bool {
        [Heuristic::Manhattan, Heuristic::Misplaced].into_iter().any(|heuristic| {
            let estimator = Estimator::new(heuristic, goal);
            self.0.iter().all(|(board, value)| {
                let for_tiles = u32::from(estimator.estimate(board.cells()));
                (value - f64::from(for_tiles + blank_cost(heuristic, board, goal))).abs()
                    <= ROUNDING
            })
        })
    }

    /// A heuristic must know at least as much as the simplest one does, or `return 0` would pass.
    pub(super) fn weakness(&self, goal: &Board) -> Option<Flaw> {
        let misplaced = TileCosts::misplaced(goal);
        let count = self.0.len() as f64;
        let mean = self.0.values().sum::<f64>() / count;
        let counted = self.0.keys().map(|board| f64::from(misplaced.estimate(board.cells())));
        let needed = counted.sum::<f64>() / count;
        (mean < needed - ROUNDING).then_some(Flaw::Weak { mean, needed })
    }
}

/// What [`mark_heuristic`] found.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HeuristicMark {
    /// The first flaw, if there is one.
    pub diagnosis: Option<Diagnosis>,
    /// The whole report. A heuristic that is always 0 has none, since that would be slow and say nothing.
    pub audit: Option<Audit>,
}

/// Marks a heuristic, given its value for each of [`boards`]. It must be 0 at the goal and not
/// everywhere, then admissible, then consistent, and then of some use.
///
/// # Errors
/// As for [`audit`].
pub fn mark_heuristic(
    goal: &Board,
    values: &[f64],
    still_working: impl Fn(),
) -> Result<HeuristicMark, Error> {
    if values.iter().all(|&value| value == 0.0) {
        return Ok(HeuristicMark { diagnosis: Some(Flaw::AlwaysZero.into()), audit: None });
    }
    let audit = audit(goal, values, still_working)?;
    let (estimates, table) = (Estimates::new(boards(goal)?, values), Table::new(goal)?);
    let at_goal = (audit.at_goal.abs() > ROUNDING).then(|| Flaw::NotZeroAtGoal {
        example: Valued { board: goal.clone(), value: audit.at_goal, distance: 0 },
    });
    let inconsistency = audit.inconsistent.first().cloned();
    let diagnosis = at_goal
        .map(Diagnosis::from)
        .or_else(|| estimates.overestimate(&table, goal))
        .or_else(|| {
            inconsistency.map(|(before, after)| Flaw::Inconsistent { before, after }.into())
        })
        .or_else(|| estimates.weakness(goal).map(Diagnosis::from));
    Ok(HeuristicMark { diagnosis, audit: Some(audit) })
}
