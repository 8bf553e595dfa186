//! One round of a deepening search: depth-first, up to a bound on `f`.

use super::automaton::{Automaton, Step};
use super::incremental::Incremental;
use super::space::lengthen;
use crate::puzzle::{Board, Move};
use crate::search::monitor::{BATCH, Monitor};
use crate::search::solution::{Stats, Stop};

pub(super) enum Round {
    Running,
    Found(Vec<Move>),
    Exhausted { next_bound: u16 },
}

pub(super) trait Rounds {
    fn begin(&mut self, start: &Board, bound: u16) -> Result<(), Stop>;

    /// Expands a batch of boards.
    fn advance(&mut self, monitor: &mut Monitor) -> Round;
}

#[derive(Clone, Copy, Default)]
struct Waiting<State> {
    state: State,
    depth: u16,
    arrival: Step,
}

#[derive(Clone)]
pub(super) struct Stack<'a, H: Incremental> {
    heuristic: H,
    automaton: &'a Automaton,
    /// Estimates are cut down to this: 1 for IDDFS.
    cap: u16,
    bound: u16,
    /// The lowest `f` that was cut off, as its excess over `bound + 1`. Values within the bound
    /// wrap round to huge ones, so one `min` does it without a branch.
    least_excess: u16,
    waiting: Vec<Waiting<H::State>>,
    height: usize,
    /// The boards below this height are left to others.
    floor: usize,
    /// How the present board and each of its ancestors was reached, by depth.
    path: Vec<Step>,
}

impl<'a, H: Incremental> Stack<'a, H> {
    pub fn new(heuristic: H, automaton: &'a Automaton, cap: u16) -> Self {
        let (waiting, path, height, floor) = (Vec::new(), Vec::new(), 0, 0);
        Self { heuristic, automaton, cap, bound: 0, least_excess: 0, waiting, height, floor, path }
    }

    /// Expands up to `most` boards.
    pub fn run(&mut self, most: usize, stats: &mut Stats) -> Round {
        match self.expand(most, stats) {
            Some(goal) => {
                let path = self.path[1..usize::from(goal.depth)].iter().chain([&goal.arrival]);
                Round::Found(path.map(|step| step.direction()).collect())
            }
            None if self.height == self.floor => {
                Round::Exhausted { next_bound: (self.bound + 1).saturating_add(self.least_excess) }
            }
            None => Round::Running,
        }
    }

    /// If the next board is at least this deep, hands over the search of all that lies below it.
    #[cfg(feature = "cli")]
    pub fn split_off(&mut self, depth: u16) -> Option<Self>
    where
        H: Clone,
    {
        self.waiting[..self.height].last().filter(|next| next.depth >= depth)?;
        let branch = Self { floor: self.height - 1, ..self.clone() };
        self.height -= 1;
        Some(branch)
    }

    /// The inner loop. Returns the goal if it is made.
    #[inline(never)]
    fn expand(&mut self, most: usize, stats: &mut Stats) -> Option<Waiting<H::State>> {
        let (waiting, path) = (self.waiting.as_mut_slice(), self.path.as_mut_slice());
        let (mut height, mut least_excess) = (self.height, self.least_excess);
        let (mut expanded, mut generated, mut held, mut goal) = (0, 0, 0, None);
        while height > self.floor && expanded < most && goal.is_none() {
            height -= 1;
            let parent = waiting[height];
            let depth = parent.depth + 1;
            path[usize::from(parent.depth)] = parent.arrival;
            self.heuristic.enter(parent.arrival.to, parent.depth);
            let steps = self.automaton.after(parent.arrival);
            // Last move first, so that the first comes off the stack first.
            for &arrival in steps.iter().rev() {
                let state = self.heuristic.child(&parent.state, parent.arrival.to, arrival.to);
                let f = depth + H::estimate(&state).min(self.cap);
                waiting[height] = Waiting { state, depth, arrival };
                if f == depth {
                    goal = Some(height);
                }
                height += usize::from(f <= self.bound);
                least_excess = least_excess.min(f.wrapping_sub(self.bound + 1));
            }
            expanded += 1;
            generated += steps.len();
            held = held.max(height + usize::from(depth));
        }
        (self.height, self.least_excess) = (height, least_excess);
        stats.add(expanded as u64, generated as u64, held as u64);
        goal.map(|index| waiting[index])
    }
}

impl<H: Incremental> Rounds for Stack<'_, H> {
    fn begin(&mut self, start: &Board, bound: u16) -> Result<(), Stop> {
        // Each depth leaves at most two siblings waiting, and the root three.
        lengthen(&mut self.waiting, 2 * usize::from(bound) + 4)?;
        lengthen(&mut self.path, usize::from(bound) + 1)?;
        let arrival = Step::to_root(start.blank());
        self.waiting[0] = Waiting { state: self.heuristic.root(start), depth: 0, arrival };
        (self.height, self.bound, self.least_excess) = (1, bound, u16::MAX);
        Ok(())
    }

    fn advance(&mut self, monitor: &mut Monitor) -> Round {
        self.run(BATCH, &mut monitor.stats)
    }
}
