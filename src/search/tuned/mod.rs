//! The searches, as fast as we can make them.

pub(super) mod best_first;
pub(super) mod bfs;
pub(super) mod bidirectional;
mod breadth_first;
mod buckets;
pub(super) mod deepening;
pub(super) mod dfs;
mod incremental;
pub(super) mod move_table;
mod rank_deltas;
pub(crate) mod space;
pub(super) mod table;
mod tree;

use super::Task;
