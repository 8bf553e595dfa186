//! Iterative deepening: depth-first search under a depth limit of 1, then 2, then 3, and so on.
//!
//! **Why the answer is a shortest one.** A round tries every path within its limit. The round before
//! found nothing, so no shorter solution exists. Only one path and the siblings beside it are held.
//! Each round is nearly twice the last, so all the rounds together cost little over twice the last.
//!
//! Dropping every board seen before breaks the proof: a board first met at the end of a long path
//! would be dropped when a short path came to it.
//!
//! ```
//! use eight_solver::{Algorithm, Goal, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Iddfs);
//! options.goal = Goal::Snail;
//! let solution = solve_by_the_book(&"2831647x5".parse()?, &options)?;
//! assert_eq!(solution.moves().unwrap().len(), 5);
//! assert!(solution.stats.stored < solution.stats.generated / 4);
//! # Ok::<(), eight_solver::Error>(())
//! ```

use super::{Ending, Halt, Problem, dfs};

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let last = problem.depth_limit;
    let first = u32::from(problem.plan.start != problem.plan.goal).min(last);
    for limit in first..=last {
        problem.begin_round(limit)?;
        problem.depth_limit = limit;
        match dfs::search(problem).await {
            Err(Halt::Exhausted) => {}
            ending => return ending,
        }
    }
    Err(Halt::Exhausted)
}
