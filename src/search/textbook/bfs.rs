//! Breadth-first search: expand the node that has waited longest.
//!
//! **Why the answer is a shortest one.** A child joins the back of the queue, so every node of depth
//! `d` is expanded before any of depth `d + 1`. The first path to reach a board is therefore a
//! shortest path to it, and that holds for the goal too.
//!
//! ```
//! use eight_solver::{Algorithm, Goal, GoalTest, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Bfs);
//! options.goal = Goal::First;
//! options.goal_test = Some(GoalTest::Expanded);
//! let solution = solve_by_the_book(&"12534x678".parse()?, &options)?;
//! assert_eq!((solution.moves().unwrap().len(), solution.stats.expanded), (3, 10));
//! # Ok::<(), eight_solver::Error>(())
//! ```

use std::collections::VecDeque;

use super::{Ending, Halt, Problem, Reached, Side};

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let start = problem.root(Side::Start);
    let mut reached = Reached::new(problem.plan, &start);
    let mut frontier = VecDeque::from([start]);
    while let Some(node) = frontier.pop_front() {
        if problem.is_goal(&node) {
            return Ok(node.path());
        }
        if problem.skips(&node, &mut reached) {
            continue;
        }
        problem.note_bound(node.g);
        let successors = problem.expand(&node).await?;
        for child in &successors {
            if !reached.is_duplicate(child) {
                reached.insert(child);
                if problem.admit(child) {
                    frontier.push_back(child.clone());
                }
            }
        }
        problem.note_sizes(frontier.len(), reached.stored());
        if let Some(goal) = problem.early_goal(&successors) {
            return Ok(goal.path());
        }
    }
    Err(Halt::Exhausted)
}
