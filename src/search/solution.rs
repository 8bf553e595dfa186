use serde::Serialize;

use super::Algorithm;
use crate::heuristic::Heuristic;
use crate::puzzle::Move;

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
    /// It met a limit first.
    #[non_exhaustive]
    Stopped {
        /// Which limit.
        reason: Stop,
        /// No solution is shorter than this.
        lower_bound: u32,
    },
}

/// A limit that ends a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// The time limit in the options.
    TimeLimit,
    /// The limit on stored boards.
    MemoryLimit,
}

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stats {
    /// Boards taken from the frontier to have their neighbours made.
    pub expanded: u64,
    /// Neighbours made, leaving out the move that undoes the last one.
    pub generated: u64,
    /// The most boards held at once.
    pub stored: u64,
    /// The time taken, in milliseconds.
    pub millis: f64,
}
