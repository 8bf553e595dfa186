//! Marking other people's work: an answer, or a heuristic.

mod audit;
mod check;

pub use audit::{Audit, audit, boards};
pub use check::{Check, Verdict, check, wasted_moves};
