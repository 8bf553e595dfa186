//! Best-first search: expand the node with the lowest `f`. Three algorithms differ only in `f`.
//!
//! | algorithm    | `f`              | `g` is the moves made, and `h` an estimate of those left |
//! | ------------ | ---------------- | -------------------------------------------------------- |
//! | uniform cost | `g`              | shortest, and blind                                      |
//! | greedy       | `h`              | quick, and often wrong                                   |
//! | A*           | `g + weight x h` | at most `weight` times as long as the shortest           |
//!
//! **Why A*'s answer is a shortest one.** Let the shortest solution have `L` moves. Until the goal is
//! taken, some node of that solution waits in the frontier with its true `g`. Its `f` is at most `L`,
//! because `h` never overestimates. The goal by a longer path has `f > L`, so it is never taken first.
//! Uniform cost is the case `h = 0`.
//!
//! Testing nodes as they are generated is safe here, though not in general. Each move costs 1 and
//! only the goal has `h = 0`, so the goal's `g` is at most its parent's `f`.
//!
//! ```
//! use eight_solver::{Algorithm, Ties, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Astar);
//! options.ties = Some(Ties::Oldest);
//! let solution = solve_by_the_book(&"23415x768".parse()?, &options)?;
//! assert_eq!((solution.moves().unwrap().len(), solution.stats.expanded), (19, 643));
//! # Ok::<(), eight_solver::Error>(())
//! ```

use std::collections::BTreeMap;
use std::rc::Rc;

use super::node::Priority;
use super::{Ending, Halt, Node, Problem, Reached, Side};

/// A priority queue from which any node can be removed.
pub(super) type Frontier = BTreeMap<Priority, Rc<Node>>;

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let start = problem.root(Side::Start);
    let mut reached = Reached::new(problem.plan, &start);
    let mut frontier = Frontier::from([(problem.priority(&start), start)]);
    while let Some((priority, node)) = frontier.pop_first() {
        if problem.is_goal(&node) {
            return Ok(node.path());
        }
        if problem.skips(&node, &mut reached) {
            continue;
        }
        problem.note_bound(priority.f());
        let successors = problem.expand(&node).await?;
        for child in &successors {
            add(problem, child, &mut frontier, &mut reached);
        }
        problem.note_sizes(frontier.len(), reached.stored());
        if let Some(goal) = problem.early_goal(&successors) {
            return Ok(goal.path());
        }
    }
    Err(Halt::Exhausted)
}

/// Queues a child unless it is a duplicate. A shorter path to a board takes the longer one's place,
/// which *reopens* the board if that has been expanded already.
pub(super) fn add(
    problem: &mut Problem,
    child: &Rc<Node>,
    frontier: &mut Frontier,
    reached: &mut Reached,
) {
    if reached.is_duplicate(child) {
        return;
    }
    if problem.admit(child) {
        frontier.insert(problem.priority(child), child.clone());
    }
    if let Some(longer) = reached.insert(child) {
        frontier.remove(&problem.priority(&longer));
        problem.note_replaced(&longer, child);
    }
}
