//! `idastar` and `iddfs`: depth-first rounds under a rising bound on `f = g + h`.
//!
//! Only the present path and the siblings waiting beside it are held. IDDFS is the case where every
//! board but the goal has `h = 1`, so that the bound is a plain depth limit. Moves are tried in move
//! order and no solution within the bound is cut off, so the answer does not depend on `h`.

use super::automaton::Automaton;
use super::branches::Branches;
use super::incremental::{InPlace, Packed};
use super::round::{Round, Rounds, Stack};
use crate::heuristic::{Estimator, Heuristic};
use crate::search::monitor::Monitor;
use crate::search::plan::{Plan, Stage};
use crate::search::{Ending, Halt};

/// After `Halt::OutOfPatience`, a later call goes on from the same bound.
pub(super) async fn search(plan: &Plan, stage: Stage, monitor: &mut Monitor) -> Ending {
    let (heuristic, cap) =
        if plan.profile.informed { (stage.heuristic, u16::MAX) } else { (Heuristic::Misplaced, 1) };
    let (estimator, size) = (Estimator::new(heuristic, &plan.goal), plan.start.size());
    let make = if stage.prunes { Automaton::pruning } else { Automaton::plain };
    let automaton = &*make(size, plan.order);
    let packs = size.cells() <= Packed::MOST_CELLS;
    let mut rounds: Box<dyn Rounds> = match &estimator {
        Estimator::Tiles(costs) if packs => Box::new(Stack::new(costs, automaton, cap)),
        Estimator::Patterns(patterns) => {
            Box::new(Branches::new(Stack::new(patterns, automaton, cap)))
        }
        estimator => Box::new(Stack::new(InPlace::new(estimator), automaton, cap)),
    };
    let h = estimator.estimate(plan.start.cells()).min(cap);
    monitor.raise_bound(h.into());
    while monitor.stats.expanded < stage.patience {
        rounds.begin(&plan.start, monitor.lower_bound as u16)?;
        monitor.hold(1, 1);
        if h == 0 {
            return Ok(Vec::new());
        }
        loop {
            match rounds.advance(monitor) {
                None => monitor.pause().await?,
                Some(Round::Found(moves)) => return Ok(moves),
                Some(Round::Exhausted { next_bound }) => {
                    break monitor.raise_bound(next_bound.into());
                }
            }
        }
    }
    Err(Halt::OutOfPatience)
}
