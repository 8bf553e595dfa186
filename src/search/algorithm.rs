//! Every algorithm, and the one table of what each is. The command and the page read it too.

use std::str::FromStr;

use serde::Serialize;

use super::Ending;
use super::rules::{Duplicates, GoalTest, Rule, Ties};
use super::textbook::{self, Problem};
use crate::error::{Error, named};

/// A way to search.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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
    /// Uniform cost: fewest moves made first. Shortest.
    Ucs,
    /// Always to the successor with the lowest estimate, until none is lower.
    HillClimbing,
    /// A* from both ends, which meets in the middle. Shortest.
    Mm,
    /// Breadth-first, keeping only the most promising boards of each layer. Short at any size.
    Beam,
}

impl Algorithm {
    /// What this algorithm is, and its default rules.
    #[doc(hidden)]
    #[rustfmt::skip]
    pub fn profile(self) -> Profile {
        use Duplicates::{Parent, Seen};
        use Evaluation::{G, H, Middle, Sum};
        use Frontier::{Absent, Beam, Priority, Queue, Rounds, Single, Stack};
        use GoalTest::{Expanded, Generated};
        use Roots::{Both, Goal, Start};

        const LAYERS: &[Rule] = &[Rule::CountUndo];
        const CLIMB: &[Rule] = &[Rule::CountUndo, Rule::DepthLimit];
        const MEET: &[Rule] = &[Rule::Ties, Rule::CountUndo];
        const PLAIN: &[Rule] = &[Rule::GoalTest, Rule::Duplicates, Rule::CountUndo, Rule::DepthLimit];
        const TIED: &[Rule] = &[Rule::GoalTest, Rule::Duplicates, Rule::Ties, Rule::CountUndo, Rule::DepthLimit];
        const WEIGHTED: &[Rule] = &[Rule::GoalTest, Rule::Duplicates, Rule::Ties, Rule::CountUndo, Rule::DepthLimit, Rule::Weight];
        const WIDE: &[Rule] = &[Rule::Width];

        let (roots, frontier, evaluation, shortest, goal_test, duplicates, rules) = match self {
            Self::Bidirectional => (Both,  Queue,    None,         true,  Generated, Seen,   LAYERS),
            Self::Table         => (Goal,  Queue,    None,         true,  Generated, Seen,   LAYERS),
            Self::Bfs           => (Start, Queue,    None,         true,  Generated, Seen,   PLAIN),
            Self::Dfs           => (Start, Stack,    None,         false, Generated, Seen,   PLAIN),
            Self::Iddfs         => (Start, Rounds,   None,         true,  Generated, Parent, PLAIN),
            Self::Ucs           => (Start, Priority, Some(G),      true,  Expanded,  Seen,   TIED),
            Self::HillClimbing  => (Start, Single,   Some(H),      false, Generated, Parent, CLIMB),
            Self::Greedy        => (Start, Priority, Some(H),      false, Expanded,  Seen,   TIED),
            Self::Astar         => (Start, Priority, Some(Sum),    true,  Expanded,  Seen,   WEIGHTED),
            Self::Idastar       => (Start, Rounds,   Some(Sum),    true,  Generated, Parent, PLAIN),
            Self::Mm            => (Both,  Priority, Some(Middle), true,  Generated, Seen,   MEET),
            Self::Beam          => (Start, Beam,     Some(H),      false, Generated, Seen,   WIDE),
            Self::Quick         => (Start, Absent,   None,         false, Generated, Parent, &[][..]),
        };
        let informed = matches!(evaluation, Some(H | Sum | Middle));
        let reopens = frontier == Priority && evaluation != Some(H);
        let markable = roots == Start && !matches!(frontier, Absent | Beam);
        let ties = Ties::default();
        Profile { roots, frontier, evaluation, informed, shortest, reopens, markable, goal_test, duplicates, ties, rules }
    }

    /// Runs this algorithm's plain form.
    pub(super) async fn search(self, problem: &mut Problem<'_>) -> Ending {
        match self {
            Self::Bidirectional => textbook::bidirectional::search(problem).await,
            Self::Table => textbook::table::search(problem).await,
            Self::Bfs => textbook::bfs::search(problem).await,
            Self::Dfs => textbook::dfs::search(problem).await,
            Self::Iddfs => textbook::iddfs::search(problem).await,
            Self::Ucs | Self::Greedy | Self::Astar => textbook::best_first::search(problem).await,
            Self::HillClimbing => textbook::hill_climbing::search(problem).await,
            Self::Idastar => textbook::idastar::search(problem).await,
            Self::Mm => textbook::mm::search(problem).await,
            Self::Beam => textbook::beam::search(problem).await,
            Self::Quick => Ok(super::quick::solve(&problem.plan.start, &problem.plan.goal)),
        }
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("algorithm", text)
    }
}

/// One row of the table.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent columns, which the page reads")]
pub struct Profile {
    /// Where it searches from.
    pub roots: Roots,
    /// How it keeps the boards that wait to be expanded.
    pub frontier: Frontier,
    /// Its f, if it has one.
    pub evaluation: Option<Evaluation>,
    /// Whether it uses a heuristic.
    pub informed: bool,
    /// Whether its answers are shortest under its default rules.
    pub shortest: bool,
    /// Whether it keeps a board that it reaches again with a lower g.
    pub reopens: bool,
    /// Whether a list of the boards that it expanded can be marked, which needs one tree from the start
    /// and one order of expansion.
    pub markable: bool,
    /// Its default goal test.
    pub goal_test: GoalTest,
    /// Its default rule for duplicates.
    pub duplicates: Duplicates,
    /// Its default rule for ties.
    pub ties: Ties,
    /// The rules that can be changed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Rule[]"))]
    pub rules: &'static [Rule],
}

/// Where a search begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Roots {
    /// One tree, from the start.
    Start,
    /// One tree, from the goal.
    Goal,
    /// A tree from each.
    Both,
}

/// What holds the boards that have been generated but not expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Frontier {
    /// First in, first out.
    Queue,
    /// Last in, first out.
    Stack,
    /// A stack that begins again in each round, under a higher bound.
    Rounds,
    /// Lowest f first.
    Priority,
    /// One layer at a time, cut down to the boards with the lowest h.
    Beam,
    /// One board, with no way back.
    Single,
    /// The method does not search.
    Absent,
}

/// How f is made from g, the moves so far, and h, the estimate of the moves left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Evaluation {
    /// `g`
    G,
    /// `h`
    H,
    /// `g + weight x h`
    Sum,
    /// `max(g + h, 2g)`
    Middle,
}
