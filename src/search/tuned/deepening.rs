//! `idastar` and `iddfs`: depth-first rounds under a rising bound on `f = g + h`.
//!
//! Only the present path and the siblings waiting beside it are held. IDDFS is the case where every
//! board but the goal has `h = 1`, so that the bound is a plain depth limit. Moves are tried in move
//! order and no solution within the bound is cut off, so the answer does not depend on `h`.

use super::Task;
use super::incremental::{InPlace, Incremental, Packed};
use super::move_table::{LastMove, MoveTable};
use super::space::lengthen;
use crate::heuristic::{Estimator, Heuristic};
use crate::puzzle::Move;
use crate::search::monitor::{BATCH, Monitor};
use crate::search::plan::Stage;
use crate::search::solution::Stop;
use crate::search::{Ending, Halt};

/// After `Halt::OutOfPatience`, a later call goes on from the same bound.
pub(super) async fn search(
    task: &Task<'_>,
    is_informed: bool,
    stage: Stage,
    monitor: &mut Monitor,
) -> Ending {
    let (heuristic, cap) =
        if is_informed { (stage.heuristic, u16::MAX) } else { (Heuristic::Misplaced, 1) };
    let (estimator, move_table) = (Estimator::new(heuristic, task.goal), &*task.move_table);
    let packs = task.start.size().cells() <= Packed::MOST_CELLS;
    let mut rounds: Box<dyn Rounds> = match &estimator {
        Estimator::Tiles(costs) if packs => Box::new(Stack::new(costs, move_table, cap)),
        Estimator::Patterns(patterns) => Box::new(Stack::new(patterns, move_table, cap)),
        estimator => Box::new(Stack::new(InPlace::new(estimator), move_table, cap)),
    };
    let h = estimator.estimate(task.start.cells()).min(cap);
    monitor.raise_bound(h.into());
    while monitor.stats.expanded < stage.patience {
        rounds.begin(task, monitor.lower_bound as u16)?;
        monitor.hold(1);
        if h == 0 {
            return Ok(Vec::new());
        }
        loop {
            match rounds.advance(monitor) {
                Round::Running => monitor.pause().await?,
                Round::Found(moves) => return Ok(moves),
                Round::Exhausted { next_bound } => break monitor.raise_bound(next_bound.into()),
            }
        }
    }
    Err(Halt::OutOfPatience)
}

enum Round {
    Running,
    Found(Vec<Move>),
    Exhausted { next_bound: u16 },
}

trait Rounds {
    fn begin(&mut self, task: &Task, bound: u16) -> Result<(), Stop>;

    /// Expands a batch of boards.
    fn advance(&mut self, monitor: &mut Monitor) -> Round;
}

#[derive(Clone, Copy, Default)]
struct Waiting<State> {
    state: State,
    depth: u16,
    last_move: LastMove,
}

struct Stack<'a, H: Incremental> {
    heuristic: H,
    move_table: &'a MoveTable,
    /// Estimates are cut down to this: 1 for IDDFS.
    cap: u16,
    bound: u16,
    /// The lowest `f` that was cut off, as its excess over `bound + 1`. Values within the bound
    /// wrap round to huge ones, so one `min` does it without a branch.
    least_excess: u16,
    waiting: Vec<Waiting<H::State>>,
    height: usize,
    /// How the present board and each of its ancestors was reached, by depth.
    path: Vec<LastMove>,
}

impl<'a, H: Incremental> Stack<'a, H> {
    fn new(heuristic: H, move_table: &'a MoveTable, cap: u16) -> Self {
        let (waiting, path) = (Vec::new(), Vec::new());
        Self { heuristic, move_table, cap, bound: 0, least_excess: 0, waiting, height: 0, path }
    }

    /// The inner loop. Returns the goal if it is made.
    #[inline(never)]
    fn expand(&mut self, monitor: &mut Monitor) -> Option<Waiting<H::State>> {
        let (waiting, path) = (self.waiting.as_mut_slice(), self.path.as_mut_slice());
        let (mut height, mut least_excess) = (self.height, self.least_excess);
        let (mut expanded, mut generated, mut held, mut goal) = (0, 0, 0, None);
        while height > 0 && expanded < BATCH && goal.is_none() {
            height -= 1;
            let parent = waiting[height];
            let depth = parent.depth + 1;
            path[usize::from(parent.depth)] = parent.last_move;
            self.heuristic.enter(&parent.state, parent.depth);
            let edges = self.move_table.of(parent.last_move);
            // Last move first, so that the first comes off the stack first.
            for edge in edges.iter().rev() {
                let state = self.heuristic.child(&parent.state, edge);
                let f = depth + H::estimate(&state).min(self.cap);
                waiting[height] = Waiting { state, depth, last_move: edge.last_move };
                if f == depth {
                    goal = Some(height);
                }
                height += usize::from(f <= self.bound);
                least_excess = least_excess.min(f.wrapping_sub(self.bound + 1));
            }
            expanded += 1;
            generated += edges.len();
            held = held.max(height + usize::from(depth));
        }
        (self.height, self.least_excess) = (height, least_excess);
        monitor.stats.expanded += expanded as u64;
        monitor.stats.generated += generated as u64;
        monitor.hold(held);
        goal.map(|index| waiting[index])
    }
}

impl<H: Incremental> Rounds for Stack<'_, H> {
    fn begin(&mut self, task: &Task, bound: u16) -> Result<(), Stop> {
        // Each depth leaves at most two siblings waiting, and the root three.
        lengthen(&mut self.waiting, 2 * usize::from(bound) + 4)?;
        lengthen(&mut self.path, usize::from(bound) + 1)?;
        let last_move = LastMove::none(task.start.blank());
        self.waiting[0] = Waiting { state: self.heuristic.root(task.start), depth: 0, last_move };
        (self.height, self.bound, self.least_excess) = (1, bound, u16::MAX);
        Ok(())
    }

    fn advance(&mut self, monitor: &mut Monitor) -> Round {
        match self.expand(monitor) {
            Some(goal) => {
                let path = self.path[..usize::from(goal.depth)].iter().chain([&goal.last_move]);
                Round::Found(path.filter_map(|last_move| last_move.arrival()).collect())
            }
            None if self.height == 0 => {
                Round::Exhausted { next_bound: self.bound + 1 + self.least_excess }
            }
            None => Round::Running,
        }
    }
}
