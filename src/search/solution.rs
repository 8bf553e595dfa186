use serde::Serialize;

use super::Algorithm;
use crate::heuristic::Heuristic;
use crate::puzzle::{Board, Move};

/// What [`solve`](crate::solve) found, and what it cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub outcome: Outcome,
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// The heuristic that it ended with, if it uses one.
    pub heuristic: Option<Heuristic>,
    /// The work done.
    pub stats: Stats,
}

impl Solution {
    /// The moves, if the board was solved.
    pub fn moves(&self) -> Option<&[Move]> {
        match &self.outcome {
            Outcome::Solved { moves, .. } => Some(moves),
            _ => None,
        }
    }

    /// The effective branching factor: the `b` for which a full tree as deep as the solution,
    /// `b + b^2 + ...`, has as many boards as the search generated.
    #[doc(hidden)]
    pub fn branching_factor(&self) -> Option<f64> {
        let generated = self.stats.generated as f64;
        let moves = self.moves().filter(|moves| !moves.is_empty() && generated > 0.0)?;
        let (mut low, mut high) = (0.0, generated);
        for _ in 0..60 {
            let middle = f64::midpoint(low, high);
            let boards = moves.iter().fold(0.0, |below, _| middle * (1.0 + below));
            if boards < generated {
                low = middle;
            } else {
                high = middle;
            }
        }
        Some(high)
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It reached the goal.
    #[non_exhaustive]
    Solved {
        /// Where the blank goes.
        moves: Vec<Move>,
        /// Whether no shorter solution can exist.
        shortest: bool,
    },
    /// The parities differ, so no moves lead to the goal.
    Unsolvable,
    /// It ended without an answer.
    #[non_exhaustive]
    Stopped {
        /// Why.
        reason: Stop,
        /// Where hill climbing could go no further.
        stuck: Option<Stuck>,
        /// No solution is shorter than this.
        lower_bound: u32,
    },
}

/// What ends a search that has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// The time limit in the options.
    TimeLimit,
    /// The limit on stored boards.
    MemoryLimit,
    /// The rules left it no board to expand.
    Exhausted,
}

/// A board that has no successor with a lower estimate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stuck {
    /// What kind of place it is.
    pub at: Trap,
    /// The board.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    /// The moves that led to it.
    pub g: u32,
    /// Its estimate.
    pub h: u32,
}

/// Why hill climbing is stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Trap {
    /// Every successor has a higher estimate.
    LocalMinimum,
    /// The best successor has the same estimate.
    Plateau,
}

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stats {
    /// Boards taken from the frontier to have their neighbours made.
    pub expanded: u64,
    /// Neighbours made, leaving out the move that undoes the last one unless the rules count it.
    pub generated: u64,
    /// The most boards held at once.
    pub stored: u64,
    /// The time taken, in milliseconds.
    pub millis: f64,
    /// The most boards that waited in the frontier between two expansions. A search from both ends
    /// adds its two frontiers together. IDDFS and IDA* count the boards on their stack, but not the
    /// path above them. `table` counts the queue that made its table, and `quick` reports 0.
    pub frontier: u64,
}

impl Stats {
    /// Counts some more work of the same search.
    #[inline]
    pub(super) fn add(&mut self, more: Self) {
        self.expanded += more.expanded;
        self.generated += more.generated;
        self.stored = self.stored.max(more.stored);
        self.frontier = self.frontier.max(more.frontier);
    }
}
