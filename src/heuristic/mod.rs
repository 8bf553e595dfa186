//! Estimates of the moves left. None overestimates, and none counts the blank. All but pattern
//! databases are consistent too.

mod linear_conflict;
mod pattern_db;
mod pattern_table;
mod plane;
mod tile_costs;
mod working;

use std::str::FromStr;

pub(crate) use linear_conflict::LinearConflict;
pub(crate) use pattern_db::{PatternDb, PatternSums};
pub(crate) use tile_costs::TileCosts;
pub use working::Working;

use crate::error::{Error, named};
use crate::puzzle::{Board, Goal, Size};

/// How an informed search estimates the moves left.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Serialize,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// The number of tiles out of place.
    Misplaced,
    /// The rows and columns between each tile and its place, added up.
    Manhattan,
    /// Manhattan, plus 2 for each tile that must leave its line to let others pass.
    LinearConflict,
    /// Exact costs for groups of tiles, added up. For boards of up to 16 cells.
    PatternDb,
}

impl Heuristic {
    /// The estimate for one board.
    ///
    /// ```
    /// use eight_solver::{Goal, Heuristic};
    ///
    /// assert_eq!(Heuristic::Manhattan.estimate(&"7245x6831".parse()?, &Goal::First)?, 18);
    /// # Ok::<(), eight_solver::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the goal has another size, or the board is too large for pattern databases.
    pub fn estimate(self, board: &Board, goal: &Goal) -> Result<u32, Error> {
        self.fits(board.size())?;
        Ok(Estimator::new(self, &goal.board(board.size())?).estimate(board.cells()).into())
    }

    pub(crate) fn fits(self, size: Size) -> Result<(), Error> {
        match self {
            Self::PatternDb => size.within(PatternDb::MOST_CELLS, "pattern-db"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("heuristic", text)
    }
}

/// A heuristic made ready for one goal.
pub(crate) enum Estimator {
    Tiles(TileCosts),
    Conflicts(LinearConflict),
    Patterns(PatternDb),
}

impl Estimator {
    pub fn new(heuristic: Heuristic, goal: &Board) -> Self {
        match heuristic {
            Heuristic::Misplaced => Self::Tiles(TileCosts::misplaced(goal)),
            Heuristic::Manhattan => Self::Tiles(TileCosts::manhattan(goal)),
            Heuristic::LinearConflict => Self::Conflicts(LinearConflict::new(goal)),
            Heuristic::PatternDb => Self::Patterns(PatternDb::new(goal)),
        }
    }

    pub fn estimate(&self, cells: &[u8]) -> u16 {
        match self {
            Self::Tiles(costs) => costs.estimate(cells),
            Self::Conflicts(conflicts) => conflicts.estimate(cells),
            Self::Patterns(patterns) => patterns.sums(cells).estimate(),
        }
    }
}
