//! Shortest solutions to the 8-puzzle, the 15-puzzle and any other sliding-tile puzzle from 2x2 to
//! 16x16.
//!
//! ```
//! use eight_solver::{Board, Letters, Options, solve, write_moves};
//!
//! let board: Board = "2 3 4 1 5 x 7 6 8".parse()?;
//! let solution = solve(&board, &Options::default())?;
//! let moves = solution.moves().expect("this board can be solved");
//! assert_eq!(write_moves(moves, Letters::Blank), "ullddrurdllurdruldr");
//! assert_eq!(board.after(moves)?.to_string(), "12345678x");
//! # Ok::<(), eight_solver::Error>(())
//! ```
//!
//! A move names where the **blank** goes. Of all shortest solutions, the default search returns the
//! one that comes first in the move [`Order`].

mod cache;
mod coach;
mod daily;
mod error;
mod heuristic;
mod map;
mod marking;
mod notation;
mod platform;
mod puzzle;
mod report;
mod scramble;
mod search;
mod sorting;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, Place};
pub use heuristic::Heuristic;
pub use marking::{Check, Verdict, check};
pub use notation::{Columns, Entry, Reader, read_moves, write_moves};
pub use puzzle::{BlankRank, Board, Goal, Letters, Move, Order, Size};
pub use scramble::Scrambler;
pub use search::{
    Algorithm, Duplicates, GoalTest, Options, Outcome, Solution, Stats, Stop, Stuck, Table, Ties,
    Trap, solve,
};

/// Shared with this package's own command, page, tests and fuzz targets. Not part of the API: it
/// may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::coach::{Advice, Aim, Line, Pair, Setback, Stage, advise};
    pub use crate::daily::daily;
    pub use crate::error::{Fault, excerpt};
    pub use crate::heuristic::Working;
    pub use crate::map::{Map, Point, shortest_solutions};
    pub use crate::marking::{
        Audit, Cause, Diagnosis, Estimates, Finds, Flaw, HeuristicMark, Mark, Marker, Marks,
        Mistake, Question, Ruling, Run, SearchLog, SearchMark, Slip, Standing, TraceCheck,
        TracedNode, audit, boards, check_boards, check_trace, last_arrival, mark_heuristic,
        most_steps, standing, wasted_moves, way_on,
    };
    pub use crate::notation::Lines;
    pub use crate::puzzle::parity::{inverted_pairs, repair};
    pub use crate::report::Report;
    pub use crate::search::{
        Evaluation, Frontier, Job, Lists, NONE, Plan, Progress, Roots, Rule, Trace,
        solve_by_the_book, solve_small,
    };
}
