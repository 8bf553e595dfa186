//! Hill climbing: move to the successor with the lowest `h`, and forget the others.
//!
//! **Why it ends, and no more.** Each move must lower `h`, so there are at most `h` of them. But on
//! most boards some tile has to move away from its home, and there no successor is lower. With no
//! frontier to go back to, the search is stuck.
//!
//! ```
//! use eight_solver::{Algorithm, Outcome, Trap, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::HillClimbing);
//! options.heuristic = Some(eight_solver::Heuristic::Manhattan);
//! let solution = solve_by_the_book(&"23415x768".parse()?, &options)?;
//! let Outcome::Stopped { stuck: Some(stuck), .. } = solution.outcome else { panic!() };
//! assert_eq!(stuck.at, Trap::LocalMinimum);
//! # Ok::<(), eight_solver::Error>(())
//! ```

use super::{Ending, Halt, Problem, Side};
use crate::search::solution::{Stuck, Trap};

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let mut node = problem.root(Side::Start);
    while !problem.is_goal(&node) {
        if node.g >= problem.depth_limit {
            problem.note_passed_over(&node);
            return Err(Halt::Exhausted);
        }
        let successors = problem.expand(&node).await?;
        for child in &successors {
            problem.note_cut_off(child);
        }
        // On a tie, this is the first in move order.
        let best = successors.iter().min_by_key(|child| child.h).ok_or(Halt::Exhausted)?;
        let moves_on = best.h < node.h && problem.admit(best);
        let waiting = usize::from(moves_on);
        problem.note_sizes(waiting, node.g as usize + 1 + waiting);
        if best.h >= node.h {
            let at = if best.h == node.h { Trap::Plateau } else { Trap::LocalMinimum };
            return Err(Halt::Stuck(Stuck {
                at,
                board: (*node.board).clone(),
                g: node.g,
                h: node.h,
            }));
        }
        if !moves_on {
            return Err(Halt::Exhausted);
        }
        node = best.clone();
    }
    Ok(node.path())
}
