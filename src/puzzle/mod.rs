//! The rules: sizes, boards, moves, goals, parity and ranks.

mod board;
pub(crate) mod board_table;
mod goal;
mod moves;
pub(crate) mod parity;
pub(crate) mod rank;
mod size;

pub use board::Board;
pub use goal::Goal;
pub use moves::{Letters, Move, Order};
pub use rank::BlankRank;
pub use size::Size;
