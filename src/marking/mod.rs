//! Marking other people's work: an answer, a search, a heuristic, or a player's path.

mod answer;
mod audit;
mod check;
mod expansions;
mod path;

pub use answer::AnswerLine;
pub use audit::{Audit, audit, boards};
pub use check::{Check, Verdict, check, wasted_moves};
pub use expansions::{MOST_EXPANSIONS, Ruling, Slip, TraceCheck, TracedNode, check_trace};
pub use path::{Standing, last_arrival, standing, way_on};
