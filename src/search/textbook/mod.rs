//! Each search in its plain form, for any size and any rules. Only these record a trace.
//!
//! Read [`bfs`] first. Every search is made of the same three parts:
//!
//! - a [`Node`](node::Node): a board, and the path by which the search came to it;
//! - the *frontier*, or OPEN list: the nodes that wait to be expanded, in a standard collection;
//! - [`Reached`](reached::Reached): what the search remembers, so that it can drop duplicates.
//!
//! The [`Problem`] makes successors and tests for the goal, and counts as it does so. The searches
//! are `async` only so that they can be paused; read `.await` as nothing at all.

pub(super) mod beam;
pub(super) mod best_first;
pub(super) mod bfs;
pub(super) mod bidirectional;
pub(super) mod dfs;
pub(super) mod hill_climbing;
pub(super) mod idastar;
pub(super) mod iddfs;
pub(super) mod mm;
pub(super) mod table;

mod node;
mod problem;
mod reached;
mod recorder;

pub(super) use node::Priority;
pub(super) use problem::Problem;
pub(super) use recorder::Recorder;

use std::collections::HashMap;
use std::rc::Rc;

use super::trace::Side;
use super::{Ending, Halt};
use crate::puzzle::Board;
use node::Node;
use reached::Reached;

/// A standard map, with a hash function that is quicker than the usual one.
type BoardMap<Value> = HashMap<Rc<Board>, Value, rustc_hash::FxBuildHasher>;
