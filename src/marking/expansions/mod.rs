//! Marks the boards that someone else's search expanded, step by step.
//!
//! The list cannot be compared with our own, because a right search may break its ties in another
//! way and expand twice as many boards. So a [`Referee`] keeps the frontier that the list implies,
//! and asks only whether each board could have been next.

mod referee;
mod cause;

use serde::Serialize;
use strum::VariantArray;

use crate::error::{Error, Fault};
use crate::heuristic::Heuristic;
use crate::puzzle::Board;
use crate::search::{Algorithm, Options, Plan};
pub use referee::TracedNode;
use referee::{Foul, Referee, Rulebook};
pub use cause::Slip;

/// The longest list that is marked.
pub const MOST_EXPANSIONS: usize = 1_000_000;

/// What is found of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    /// Every step is legal, and the search has its answer.
    Solved,
    /// Every step is legal, and no answer can be found.
    Unsolved,
    /// The first board of a search, or of a round, is not the start.
    NotTheStart,
    /// A board is taken while a better one waits.
    OutOfTurn,
    /// The board is as good as any, but the ties or the move order that were given put another first.
    WrongTie,
    /// The board has been expanded already.
    Repeated,
    /// No expanded board leads to this one.
    NotGenerated,
    /// The board was generated, but the rules keep it out of the frontier.
    Dropped,
    /// The search should have ended before this step.
    PastTheGoal,
    /// The list ends before the search does.
    StopsEarly,
}

/// What [`check_trace`] found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TraceCheck {
    /// Whether the list is legal and complete.
    pub correct: bool,
    /// The mark.
    pub ruling: Ruling,
    /// The legal expansions. A fault is in the step after these.
    pub steps: u32,
    /// The board of the faulty step.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub board: Option<Board>,
    /// The node of the faulty step, if its board is in the tree, or else the goal that was found.
    pub taken: Option<TracedNode>,
    /// A node that the rules would have taken instead.
    pub waiting: Option<TracedNode>,
    /// A common mistake that would explain the list.
    pub slip: Option<Slip>,
    /// The tree before the faulty step or, if that is large, its part around those two nodes.
    pub tree: Vec<TracedNode>,
    /// The search that the list was held to.
    pub plan: Plan,
}

/// Marks a list of expanded boards, which the goal may end. The search is A* with Manhattan distance
/// unless the options name another. Ties are judged only if the options have a rule for them, and
/// the move order only if it `is_ordered`.
///
/// # Errors
/// If the options do not fit the board, the search does not grow one tree from the start, or the
/// list is too long.
pub fn check_trace(
    start: &Board,
    boards: &[Board],
    options: &Options,
    is_ordered: bool,
) -> Result<TraceCheck, Error> {
    let algorithm = options.algorithm.unwrap_or(Algorithm::Astar);
    let heuristic = options.heuristic.unwrap_or(Heuristic::Manhattan);
    if !algorithm.profile().markable {
        let names = Algorithm::VARIANTS.iter().filter(|other| other.profile().markable);
        let names = names.map(Algorithm::to_string).collect::<Vec<_>>().join(", ");
        return Err(Fault::bad_value("algorithm to mark", &algorithm.to_string(), &names).into());
    }
    if boards.len() > MOST_EXPANSIONS {
        return Err(Fault::TooManyMoves { limit: MOST_EXPANSIONS }.into());
    }
    let named =
        Options { algorithm: Some(algorithm), heuristic: Some(heuristic), ..options.clone() };
    let plan = Plan::new(start, &named)?;
    let book = Rulebook::new(plan.clone(), heuristic, options.ties, is_ordered);

    let mut referee = Referee::new(book.clone());
    let Foul { ruling, taken, waiting } = referee.follow(boards);
    let correct = matches!(ruling, Ruling::Solved | Ruling::Unsolved);
    let is_illegal = !correct && ruling != Ruling::StopsEarly;
    Ok(TraceCheck {
        correct,
        ruling,
        steps: referee.steps,
        board: boards.get(referee.steps as usize).cloned(),
        taken: taken.map(|node| referee.nodes[node].clone()),
        waiting: waiting.map(|node| referee.nodes[node].clone()),
        slip: is_illegal.then(|| Slip::behind(boards, &book, referee.steps)).flatten(),
        tree: tree_around(referee.round(), [taken, waiting]),
        plan,
    })
}

/// A small tree whole. Of a large one, the last few moves to each of these nodes, and its siblings.
fn tree_around(nodes: &[TracedNode], anchors: [Option<usize>; 2]) -> Vec<TracedNode> {
    const MOST_WHOLE: usize = 24;
    const BRANCH: usize = 4;
    let is_small = nodes.len() <= MOST_WHOLE && nodes.iter().all(|node| node.g <= BRANCH as u32);
    let Some(root) = nodes.first().filter(|_| !is_small) else {
        return nodes.to_vec();
    };
    let parent_of = |&node: &usize| nodes[node - root.id].parent;
    let branch = |anchor| std::iter::successors(anchor, parent_of).take(BRANCH);
    let branches: Vec<usize> = anchors.into_iter().flat_map(branch).collect();
    let parents: Vec<usize> = anchors.iter().flatten().filter_map(parent_of).collect();
    let is_shown = |node: &&TracedNode| {
        branches.contains(&node.id) || node.parent.is_some_and(|parent| parents.contains(&parent))
    };
    nodes.iter().filter(is_shown).cloned().collect()
}
