//! Reads a sliding-tile puzzle from a photo or a screenshot.
//!
//! [`find_grid`] proposes where the tiles are. Then [`read_numbers`] or [`read_picture`] says which
//! tile is in each cell. Every result is a guess, which the page asks a person to confirm.
//!
//! This crate knows nothing of the puzzle's rules, so it never bends a reading to make it solvable.

#![allow(
    clippy::cast_sign_loss,
    clippy::cast_possible_wrap,
    reason = "pixel positions are small, and a negative one is meant to become 0"
)]

mod finding;
mod grid;
mod numbers;
mod pictures;
mod reading;
mod statistics;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use finding::find_grid;
pub use grid::{Grid, Point};
pub use numbers::{read_numbers, read_numbers_any_way_up};
pub use pictures::read_picture;
pub use reading::Reading;
