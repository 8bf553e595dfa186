//! IDA*: depth-first search that drops any node whose `f = g + h` is above a bound. Each round's
//! bound is the lowest `f` that the round before dropped.
//!
//! **Why the answer is a shortest one.** `h` never overestimates, so no node on a solution of length
//! `L` has an `f` above `L`. A round with a bound of `L` would therefore find that solution. A round
//! that fails has dropped one of its nodes, so the next bound is still at most `L`.
//!
//! ```
//! use eight_solver::{Algorithm, Heuristic, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Idastar);
//! options.heuristic = Some(Heuristic::Manhattan);
//! let solution = solve_by_the_book(&"23415x768".parse()?, &options)?;
//! assert_eq!(solution.moves().unwrap().len(), 19);
//! assert!(solution.stats.stored < 40);
//! # Ok::<(), eight_solver::Error>(())
//! ```

use super::{Ending, Halt, Problem, Reached, Side};

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let mut bound = problem.first_bound();
    loop {
        problem.begin_round(bound)?;
        let mut lowest_dropped = None;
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
                if reached.is_duplicate(child) {
                    continue;
                }
                let f = child.g + child.h;
                if f > bound {
                    lowest_dropped = Some(f.min(lowest_dropped.unwrap_or(f)));
                    problem.note_cut_off(child);
                } else if problem.admit(child) {
                    reached.insert(child);
                    frontier.push(child.clone());
                }
            }
            problem.note_sizes(frontier.len(), reached.stored_with(&frontier, &node));
            if let Some(goal) = problem.early_goal(&successors) {
                return Ok(goal.path());
            }
        }
        // A bound above the depth limit could only let in solutions that are too long.
        bound = lowest_dropped.filter(|&f| f <= problem.depth_limit).ok_or(Halt::Exhausted)?;
    }
}
