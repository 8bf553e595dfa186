//! MM: A* from both ends, with the priority `f = max(g + h, 2g)`. It is from Holte, Felner, Sharon
//! and Sturtevant, "Bidirectional Search That Is Guaranteed to Meet in the Middle" (AAAI 2016), with
//! the simplest of its stopping rules. Each side's `h` estimates the moves to the other end.
//!
//! **Why the answer is a shortest one.** Let a shortest solution have `L` moves. Until it is found,
//! each side has one of its nodes waiting, with `g + h <= L`. The two have not met, so one of them
//! is less than half way along, and has `2g <= L` too. The lowest `f` is therefore at most `L`. So a
//! path that is no longer than the lowest `f` is a shortest one, and no node past the middle is
//! ever expanded.
//!
//! ```
//! use eight_solver::{Algorithm, Heuristic, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Mm);
//! options.heuristic = Some(Heuristic::Manhattan);
//! let solution = solve_by_the_book(&"23415x768".parse()?, &options)?;
//! assert_eq!(solution.moves().unwrap().len(), 19);
//! # Ok::<(), eight_solver::Error>(())
//! ```

use super::best_first::{Frontier, add};
use super::{Ending, Halt, Problem, Reached, Side};
use crate::puzzle::Move;

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    // Each pair has the start's side first, and then the goal's.
    let roots = [Side::Start, Side::Goal].map(|side| problem.root(side));
    let mut best: Option<Vec<Move>> = problem.is_goal(&roots[0]).then(Vec::new);
    let mut reached = roots.each_ref().map(|root| Reached::new(problem.plan, root));
    let mut frontiers = roots.map(|root| Frontier::from([(problem.priority(&root), root)]));
    loop {
        let lowest_f = |side: usize| frontiers[side].keys().next().map_or(u32::MAX, |key| key.f());
        let (own, other) = if lowest_f(0) <= lowest_f(1) { (0, 1) } else { (1, 0) };
        if let Some(moves) = best.take_if(|moves| moves.len() as u32 <= lowest_f(own)) {
            return Ok(moves);
        }
        let (priority, node) = frontiers[own].pop_first().ok_or(Halt::Exhausted)?;
        problem.note_bound(priority.f());
        for child in &problem.expand(&node).await? {
            add(problem, child, &mut frontiers[own], &mut reached[own]);
            let Some(twin) = reached[other].get(&child.board) else { continue };
            if best.as_ref().is_none_or(|moves| child.g + twin.g < moves.len() as u32) {
                let (near, far) = if own == 0 { (child, twin) } else { (twin, child) };
                let undone = far.path().into_iter().rev().map(Move::opposite);
                best = Some(near.path().into_iter().chain(undone).collect());
            }
        }
        let waiting = frontiers[0].len() + frontiers[1].len();
        problem.note_sizes(waiting, reached[0].stored() + reached[1].stored());
    }
}
