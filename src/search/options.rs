use std::ops::Range;
use std::time::Duration;

use strum::VariantArray;

use super::algorithm::Algorithm;
use super::rules::{Duplicates, GoalTest, Rule, Ties};
use crate::heuristic::Heuristic;
use crate::puzzle::{Goal, Order};

/// How to solve. Start from [`Options::default`] and set what differs.
///
/// The last seven fields are the rules in which courses differ. Setting one that the algorithm cannot
/// use is an error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The position to reach.
    pub goal: Goal,
    /// `None` picks the best way to a shortest answer for the size.
    pub algorithm: Option<Algorithm>,
    /// For an informed algorithm. `None` picks Manhattan up to nine cells, and the strongest that
    /// fits above that, where a beam uses a score of its own.
    pub heuristic: Option<Heuristic>,
    /// The order in which the blank's moves are tried.
    pub order: Order,
    /// When to give up: after 30 seconds unless changed, or with `None` never.
    pub time_limit: Option<Duration>,
    /// Whether only the moves matter, and not the counts.
    pub(crate) answer_only: bool,
    /// `None` tests on expansion in a best-first search, and on generation in the others.
    pub goal_test: Option<GoalTest>,
    /// `None` is [`Duplicates::Parent`] for a deepening search, and [`Duplicates::Seen`] otherwise.
    pub duplicates: Option<Duplicates>,
    /// `None` is [`Ties::LowestH`].
    pub ties: Option<Ties>,
    /// Whether the move that undoes the last counts as generated. With [`Duplicates::None`] it
    /// always does.
    pub count_undo: bool,
    /// Boards at this depth are not expanded.
    pub depth_limit: Option<u32>,
    /// A* orders by g + weight x h. It must be 1 or more.
    pub weight: Option<f64>,
    /// The boards that a beam keeps in a layer, from 1 up. `None` picks it by the board's size.
    pub width: Option<u32>,
}

impl Options {
    /// The weights that are allowed.
    #[doc(hidden)]
    pub const WEIGHTS: Range<f64> = 1.0..f64::INFINITY;

    /// Whether any of the rules is set.
    #[doc(hidden)]
    pub fn has_rules(&self) -> bool {
        Rule::VARIANTS.iter().any(|rule| rule.is_set(self))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            goal: Goal::default(),
            algorithm: None,
            heuristic: None,
            order: Order::default(),
            time_limit: Some(Duration::from_secs(30)),
            answer_only: false,
            goal_test: None,
            duplicates: None,
            ties: None,
            count_undo: false,
            depth_limit: None,
            weight: None,
            width: None,
        }
    }
}
