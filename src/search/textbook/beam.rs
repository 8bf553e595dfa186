//! Beam search: breadth-first, but of each layer only the `width` nodes with the lowest `h` go on.
//!
//! **What it gives up.** The work is at most `width` expansions for each move of the answer, where
//! breadth-first search doubles its work with every move or so. But a node that is passed over is
//! never taken up again, and it may be the only one on a shortest path, or on any. So the beam is
//! given as many layers as the row-by-row answer has moves, and that answer stands if it finds none.
//!
//! ```
//! use eight_solver::{Algorithm, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Beam);
//! options.width = Some(100);
//! let solution = solve_by_the_book(&"23415x768".parse()?, &options)?;
//! assert_eq!(solution.moves().unwrap().len(), 19);
//! assert!(solution.stats.expanded <= 19 * 100);
//! # Ok::<(), eight_solver::Error>(())
//! ```

use super::{Ending, Halt, Problem, Reached, Side};
use crate::search::quick;
use crate::sorting::sort_by_key;

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let row_by_row = quick::solve(&problem.plan.start, &problem.plan.goal);
    Ok(search_layers(problem, row_by_row.len()).await.unwrap_or(row_by_row))
}

async fn search_layers(problem: &mut Problem<'_>, layers: usize) -> Ending {
    let width = problem.plan.rules.width.map_or(usize::MAX, |width| width as usize);
    let start = problem.root(Side::Start);
    let mut reached = Reached::new(problem.plan, &start);
    let mut frontier = vec![start];
    for _ in 0..layers {
        let mut layer = std::mem::take(&mut frontier);
        sort_by_key(&mut layer, |node| (node.h, node.number));
        for node in layer.split_off(width.min(layer.len())) {
            problem.note_passed_over(&node);
        }
        for (done, node) in (1..).zip(&layer) {
            let successors = problem.expand(node).await?;
            for child in &successors {
                if !reached.is_duplicate(child) && problem.admit(child) {
                    reached.insert(child);
                    frontier.push(child.clone());
                }
            }
            problem.note_sizes(layer.len() - done + frontier.len(), reached.stored());
            if let Some(goal) = problem.early_goal(&successors) {
                return Ok(goal.path());
            }
        }
    }
    Err(Halt::Exhausted)
}
