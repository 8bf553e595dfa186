//! `idastar` and `iddfs`: depth-first rounds under a rising bound on `f = g + h`.
//!
//! Only the present path and the siblings waiting beside it are held. IDDFS is the case where every
//! board but the goal has `h = 1`, so that the bound is a plain depth limit. Moves are tried in move
//! order and no solution within the bound is cut off, so the answer does not depend on `h`.

use super::Task;
use super::incremental::{Guide, InPlace, Packed};
use super::move_table::{Exits, Heading};
use super::space::lengthen;
use crate::heuristic::Estimator;
use crate::puzzle::Move;
use crate::search::monitor::{BATCH, Meter};
use crate::search::solution::Stop;
use crate::search::trace::{Fate, Side, deepest_first};

#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    pub estimator: &'a Estimator,
    /// Estimates are cut down to this: 1 for IDDFS.
    pub cap: u16,
    /// No new round begins once this many boards have been expanded.
    pub patience: u64,
}

/// Returns `None` if the plan's patience runs out. A later call goes on from the same bound.
pub(crate) async fn search(
    task: &Task<'_>,
    plan: Plan<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Move>>, Stop> {
    let packs = task.start.size().cells() <= Packed::MOST_CELLS;
    let (exits, cap) = (&*task.exits, plan.cap);
    let mut rounds: Box<dyn Rounds> = match plan.estimator {
        Estimator::Tiles(costs) if packs => Box::new(Stack::new(costs, exits, cap)),
        Estimator::Patterns(patterns) => Box::new(Stack::new(patterns, exits, cap)),
        estimator => Box::new(Stack::new(InPlace::new(estimator), exits, cap)),
    };
    let h = plan.estimator.estimate(task.start.cells()).min(cap);
    meter.raise_bound(h.into());
    while meter.stats.expanded < plan.patience {
        let bound = meter.lower_bound as u16;
        rounds.begin(task, bound)?;
        meter.hold(1);
        if let Some(recorder) = meter.recorder() {
            recorder.root(Side::Start, task.start, h, bound.into());
        }
        if h == 0 {
            return Ok(Some(Vec::new()));
        }
        loop {
            match rounds.advance(meter) {
                Round::Running => meter.pause().await?,
                Round::Found(moves) => return Ok(Some(moves)),
                Round::Exhausted { next_bound } => break meter.raise_bound(next_bound.into()),
            }
        }
    }
    Ok(None)
}

enum Round {
    Running,
    Found(Vec<Move>),
    Exhausted { next_bound: u16 },
}

trait Rounds {
    fn begin(&mut self, task: &Task, bound: u16) -> Result<(), Stop>;

    /// Expands a batch of boards, or one if the search is being recorded.
    fn advance(&mut self, meter: &mut Meter) -> Round;
}

#[derive(Clone, Copy, Default)]
struct Waiting<State> {
    state: State,
    depth: u16,
    heading: Heading,
}

struct Stack<'a, G: Guide> {
    guide: G,
    exits: &'a Exits,
    cap: u16,
    bound: u16,
    /// The lowest `f` that was cut off, as its excess over `bound + 1`. Values within the bound
    /// wrap round to huge ones, so one `min` does it without a branch.
    least_excess: u16,
    waiting: Vec<Waiting<G::State>>,
    height: usize,
    /// How the present board and each of its ancestors was reached, by depth.
    path: Vec<Heading>,
}

impl<'a, G: Guide> Stack<'a, G> {
    fn new(guide: G, exits: &'a Exits, cap: u16) -> Self {
        let (waiting, path) = (Vec::new(), Vec::new());
        Self { guide, exits, cap, bound: 0, least_excess: 0, waiting, height: 0, path }
    }

    /// The inner loop. Returns the goal if it is made.
    #[inline(never)]
    fn expand(&mut self, count: usize, meter: &mut Meter) -> Option<Waiting<G::State>> {
        let (waiting, path) = (self.waiting.as_mut_slice(), self.path.as_mut_slice());
        let (mut height, mut least_excess) = (self.height, self.least_excess);
        let (mut expanded, mut generated, mut held, mut goal) = (0, 0, 0, None);
        while height > 0 && expanded < count && goal.is_none() {
            height -= 1;
            let parent = waiting[height];
            let depth = parent.depth + 1;
            path[usize::from(parent.depth)] = parent.heading;
            self.guide.enter(&parent.state, parent.depth);
            let exits = self.exits.of(parent.heading);
            // Last move first, so that the first comes off the stack first.
            for exit in exits.iter().rev() {
                let state = self.guide.child(&parent.state, exit);
                let f = depth + G::estimate(&state).min(self.cap);
                waiting[height] = Waiting { state, depth, heading: exit.heading };
                if f == depth {
                    goal = Some(height);
                }
                height += usize::from(f <= self.bound);
                least_excess = least_excess.min(f.wrapping_sub(self.bound + 1));
            }
            expanded += 1;
            generated += exits.len();
            held = held.max(height + usize::from(depth));
        }
        (self.height, self.least_excess) = (height, least_excess);
        meter.stats.expanded += expanded as u64;
        meter.stats.generated += generated as u64;
        meter.hold(held);
        goal.map(|index| waiting[index])
    }

    /// Tells the recorder what expanding one board did.
    fn report(&self, parent: &Waiting<G::State>, meter: &mut Meter) {
        let (stored, depth) = (meter.stats.stored, parent.depth + 1);
        let Some(recorder) = meter.recorder() else { return };
        recorder.expand_deepest();
        for exit in self.exits.of(parent.heading) {
            let h = G::estimate(&self.guide.child(&parent.state, exit)).min(self.cap);
            let fate = if depth + h <= self.bound { Fate::Kept } else { Fate::CutOff };
            recorder.child(exit, h, deepest_first(depth.into()), fate);
        }
        recorder.end_step(stored);
    }
}

impl<G: Guide> Rounds for Stack<'_, G> {
    fn begin(&mut self, task: &Task, bound: u16) -> Result<(), Stop> {
        // Each depth leaves at most two siblings waiting, and the root three.
        lengthen(&mut self.waiting, 2 * usize::from(bound) + 4)?;
        lengthen(&mut self.path, usize::from(bound) + 1)?;
        let heading = Heading::root(task.start.blank());
        self.waiting[0] = Waiting { state: self.guide.root(task.start), depth: 0, heading };
        (self.height, self.bound, self.least_excess) = (1, bound, u16::MAX);
        Ok(())
    }

    fn advance(&mut self, meter: &mut Meter) -> Round {
        let parent = self.waiting[self.height - 1];
        let goal = self.expand(if meter.recorder().is_some() { 1 } else { BATCH }, meter);
        self.report(&parent, meter);
        match goal {
            Some(goal) => {
                let path = self.path[..usize::from(goal.depth)].iter().chain([&goal.heading]);
                Round::Found(path.filter_map(|heading| heading.arrival()).collect())
            }
            None if self.height == 0 => {
                Round::Exhausted { next_bound: self.bound + 1 + self.least_excess }
            }
            None => Round::Running,
        }
    }
}
