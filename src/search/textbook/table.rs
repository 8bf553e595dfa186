//! The table: one breadth-first search from the goal over every board, then a walk down it.
//!
//! **Why the answer is a shortest one.** Every move can be undone, so a board's depth in this search
//! is its distance from the goal. A board at distance `d` has a neighbour at `d - 1`: its parent, if
//! no other. Stepping to such a neighbour each time reaches the goal in exactly `d` moves.
//!
//! The search does not depend on the start, so the tuned form makes it once and keeps it.
//!
//! ```
//! use eight_solver::{Algorithm, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Table);
//! options.goal = "1,2,3/4,5,x".parse()?;
//! let solution = solve_by_the_book(&"4,1,2/5,x,3".parse()?, &options)?;
//! // Half of the 720 arrangements of six cells can reach the goal.
//! assert_eq!((solution.moves().unwrap().len(), solution.stats.stored), (5, 360));
//! # Ok::<(), eight_solver::Error>(())
//! ```

use super::bidirectional::Half;
use super::{Ending, Problem, Side};

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let mut backward = Half::new(problem, Side::Goal);
    while !backward.frontier.is_empty() {
        backward.expand_next(problem).await?;
        problem.note_sizes(backward.frontier.len(), backward.reached.stored());
    }
    Ok(backward.reached.descend_from(&problem.plan.start, problem.plan.order))
}
