//! Depth-first search: expand the newest node. It is breadth-first search with a stack for a queue.
//!
//! **Why it ends, and no more.** If it drops every board seen before, no board joins the stack
//! twice, so in the end it takes the goal. But it never turns back while it can go deeper, and its
//! answer is usually thousands of moves long. If it remembers less, it can circle for ever, unless
//! a depth limit stops it.
//!
//! ```
//! use eight_solver::{Algorithm, Goal, GoalTest, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Dfs);
//! options.goal = Goal::First;
//! options.goal_test = Some(GoalTest::Expanded);
//! let solution = solve_by_the_book(&"12534x678".parse()?, &options)?;
//! // The goal is three moves away, yet all but three boards are expanded first.
//! assert_eq!(solution.stats.expanded, 181_437);
//! # Ok::<(), eight_solver::Error>(())
//! ```

use super::{Ending, Halt, Problem, Reached, Side};

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let start = problem.root(Side::Start);
    let mut reached = Reached::new(problem.plan, &start);
    let mut frontier = vec![start];
    while let Some(node) = frontier.pop() {
        if problem.is_goal(&node) {
            return Ok(node.path());
        }
        if problem.skips(&node, &mut reached) {
            continue;
        }
        let successors = problem.expand(&node).await?;
        // Last move first, so that the first move ends up on top.
        for child in successors.iter().rev() {
            if !reached.is_duplicate(child) {
                reached.insert(child);
                if problem.admit(child) {
                    frontier.push(child.clone());
                }
            }
        }
        problem.note_sizes(frontier.len(), reached.stored_with(&frontier, &node));
        if let Some(goal) = problem.early_goal(&successors) {
            return Ok(goal.path());
        }
    }
    Err(Halt::Exhausted)
}
