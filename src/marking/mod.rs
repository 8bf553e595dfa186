//! Marking other people's work: an answer, a search, a heuristic, a program, or a player's path.

mod answers;
mod audit;
mod check;
mod expansions;
mod marker;
mod output;
mod path;
mod program;
mod question;

pub use answers::Finds;
pub use audit::{Audit, audit, boards};
pub use check::{Check, Verdict, check, wasted_moves};
pub use expansions::{Cause, Ruling, SearchLog, Slip, TraceCheck, TracedNode, check_trace};
pub use marker::{Mark, Marker, Marks};
pub use path::{Standing, last_arrival, standing, way_on};
pub use program::{
    Diagnosis, Estimates, Flaw, HeuristicMark, Mistake, Run, SearchMark, check_boards,
    mark_heuristic, most_steps,
};
pub use question::Question;
