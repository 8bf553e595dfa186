//! A solution as plain JSON: the one form that JavaScript and the command both give.

use serde::Serialize;

use crate::heuristic::Heuristic;
use crate::notation::write_moves;
use crate::puzzle::Letters;
use crate::search::{Algorithm, Outcome, Solution, Stats, Stop, Stuck};

/// The result of `solve`.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// How the search ended.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'solved' | 'unsolvable' | 'stopped'"))]
    status: &'static str,
    /// When solved: the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    /// When solved: their number.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
    /// When solved: whether no shorter solution can exist.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    /// When stopped: why.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Stop>,
    /// When stopped: no solution is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u32>,
    /// When hill climbing has stopped: where it is stuck.
    #[serde(skip_serializing_if = "Option::is_none")]
    stuck: Option<Stuck>,
    /// The algorithm that ran.
    algorithm: Algorithm,
    /// The heuristic that it ended with, if it uses one.
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<Heuristic>,
    /// The work done.
    stats: Stats,
}

impl Report {
    /// Writes out a solution.
    pub fn new(solution: &Solution, letters: Letters) -> Self {
        let Solution { algorithm, heuristic, stats, .. } = *solution;
        let (status, shortest, stop, stuck) = match &solution.outcome {
            Outcome::Solved { shortest, .. } => ("solved", Some(*shortest), None, None),
            Outcome::Unsolvable => ("unsolvable", None, None, None),
            Outcome::Stopped { reason, lower_bound, stuck } => {
                ("stopped", None, Some((*reason, *lower_bound)), stuck.clone())
            }
        };
        let (reason, lower_bound) = stop.unzip();
        let moves = solution.moves().map(|moves| write_moves(moves, letters));
        let length = solution.moves().map(|moves| moves.len() as u32);
        Self {
            status,
            moves,
            length,
            shortest,
            reason,
            lower_bound,
            stuck,
            algorithm,
            heuristic,
            stats,
        }
    }
}
