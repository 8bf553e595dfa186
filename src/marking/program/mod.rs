//! Marks the programs of the lab: three searches and a heuristic.
//!
//! A program gets its successors from Eight, so the boards that it expands are known exactly. It is
//! held to no particular rules, as a pasted log is, and A* is held to the student's own heuristic.

mod estimates;
mod flaw;
mod follower;
mod run;

pub use estimates::{Estimates, HeuristicMark, mark_heuristic};
pub use flaw::{Diagnosis, Flaw, Mistake};
pub use run::{Run, SearchMark};

use crate::error::Error;
use crate::puzzle::{Board, Goal};
use crate::scramble::Scrambler;
use crate::search::{Algorithm, Options, solve};

const SEED: u64 = 1043;

/// No program may expand more boards than this for one start. It is more than all the 3x3 boards.
const MOST_STEPS: u32 = 250_000;

/// The boards on which every program for a search is tried, from easy to hard.
///
/// # Errors
/// If the goal is too small to have boards that are so far away.
pub fn check_boards(search: Algorithm, goal: &Board) -> Result<Vec<Board>, Error> {
    // A program that returns no moves must fail at once, so the solved board does not come first.
    let lengths: &[u32] = match search {
        Algorithm::Bfs => &[1, 4, 0, 9, 14],
        Algorithm::Bidirectional => &[1, 4, 0, 9, 14, 25],
        // On nearer boards, some rules for ties hide the mistake of ignoring a shorter path.
        _ => &[1, 4, 0, 9, 14, 23],
    };
    lengths.iter().map(|&length| Scrambler::new(goal, SEED).at_distance(length)).collect()
}

/// The steps after which a program is stopped. This is far more than any right one needs, but on an
/// easy board it soon ends a search that is lost.
///
/// # Errors
/// If the goal has another size than the start.
pub fn most_steps(start: &Board, goal: &Board) -> Result<u32, Error> {
    let breadth_first = expanded_by(Algorithm::Bfs, start, goal)?;
    Ok(breadth_first.saturating_mul(20).saturating_add(2_000).min(MOST_STEPS))
}

/// The boards that our own search expands.
fn expanded_by(search: Algorithm, start: &Board, goal: &Board) -> Result<u32, Error> {
    let goal = Goal::Board(goal.clone());
    let options = Options { goal, algorithm: Some(search), ..Options::default() };
    Ok(solve(start, &options)?.stats.expanded as u32)
}
