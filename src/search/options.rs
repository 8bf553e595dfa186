use std::str::FromStr;
use std::time::Duration;

use crate::error::{Error, named};
use crate::heuristic::Heuristic;
use crate::puzzle::{Goal, Order};

/// A way to search.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Serialize,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first from both ends. Shortest.
    Bidirectional,
    /// A look-up in the distances of all boards, for up to nine cells. Shortest.
    Table,
    /// Breadth-first from the start. Shortest.
    Bfs,
    /// Depth-first.
    Dfs,
    /// Depth-first under a rising depth limit. Shortest.
    Iddfs,
    /// Lowest estimate first.
    Greedy,
    /// A*: lowest sum of moves made and estimate first. Shortest.
    Astar,
    /// IDA*: depth-first under a rising limit on that sum. Shortest.
    Idastar,
    /// Row by row, as a person would. Instant at any size.
    Quick,
}

impl Algorithm {
    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::Astar | Self::Idastar)
    }

    pub(crate) fn finds_shortest(self) -> bool {
        !matches!(self, Self::Dfs | Self::Greedy | Self::Quick)
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("algorithm", text)
    }
}

/// How to solve. Start from [`Options::default`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The position to reach.
    pub goal: Goal,
    /// `None` picks the best way to a shortest answer for the size.
    pub algorithm: Option<Algorithm>,
    /// For `Greedy`, `Astar` and `Idastar`. `None` picks Manhattan up to nine cells, and the
    /// strongest that fits above that.
    pub heuristic: Option<Heuristic>,
    /// The order in which the blank's moves are tried.
    pub order: Order,
    /// When to give up: after 30 seconds unless changed, or with `None` never.
    pub time_limit: Option<Duration>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            goal: Goal::default(),
            algorithm: None,
            heuristic: None,
            order: Order::default(),
            time_limit: Some(Duration::from_secs(30)),
        }
    }
}
