//! One round of a deepening search: depth-first, up to a bound on `f`.

use super::automaton::{Automaton, Step};
use super::incremental::Incremental;
use super::space::lengthen;
use crate::puzzle::{Board, Move};
use crate::search::monitor::{BATCH, Monitor};
use crate::search::solution::{Stats, Stop};

/// How a round ended.
pub(super) enum Round {
    Found(Vec<Move>),
    Exhausted { next_bound: u16 },
}

pub(super) trait Rounds {
    fn begin(&mut self, start: &Board, bound: u16) -> Result<(), Stop>;

    /// Expands a batch of boards, unless the round ends first.
    fn advance(&mut self, monitor: &mut Monitor) -> Option<Round>;
}

#[derive(Clone, Copy, Default)]
struct Waiting<State> {
    state: State,
    depth: u16,
    arrival: Step,
}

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
    /// For a branch, the boards that were waiting below it. They still count as waiting.
    left_behind: usize,
    /// How the present board and each of its ancestors was reached, by depth.
    path: Vec<Step>,
}

impl<'a, H: Incremental> Stack<'a, H> {
    pub fn new(heuristic: H, automaton: &'a Automaton, cap: u16) -> Self {
        let (waiting, path, height, left_behind) = (Vec::new(), Vec::new(), 0, 0);
        Self {
            heuristic,
            automaton,
            cap,
            bound: 0,
            least_excess: 0,
            waiting,
            height,
            left_behind,
            path,
        }
    }

    /// Expands one board, and says how the round ended if it did.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "as for `expand`")]
    pub fn step(&mut self, stats: &mut Stats) -> Option<Round> {
        let goal = self.expand(1, stats);
        (goal.is_some() || self.height == 0).then(|| self.ending(goal))
    }

    #[cold]
    fn ending(&self, goal: Option<usize>) -> Round {
        let Some(goal) = goal.map(|index| &self.waiting[index]) else {
            return Round::Exhausted {
                next_bound: (self.bound + 1).saturating_add(self.least_excess),
            };
        };
        Round::Found(
            self.automaton.moves(&[&self.path[..goal.depth.into()], &[goal.arrival]].concat()),
        )
    }

    /// If the next board is at least this deep, hands over the search of all that lies below it.
    pub fn split_off(&mut self, depth: u16) -> Option<Self>
    where
        H: Copy,
    {
        let next = *self.waiting[..self.height].last().filter(|next| next.depth >= depth)?;
        self.height -= 1;
        let waiting = vec![next; room(self.bound - next.depth)];
        Some(Self {
            waiting,
            height: 1,
            left_behind: self.height,
            path: self.path.clone(),
            ..*self
        })
    }

    /// The inner loop, for up to `most` boards. Returns the goal's place in the stack if it is made.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "for one board, a call costs as much as the work")]
    fn expand(&mut self, most: usize, stats: &mut Stats) -> Option<usize> {
        let (waiting, path) = (self.waiting.as_mut_slice(), self.path.as_mut_slice());
        let (mut height, mut least_excess) = (self.height, self.least_excess);
        let (mut expanded, mut generated, mut goal) = (0, 0, None);
        let (mut held, mut highest) = (0, 0);
        while height > 0 && expanded < most && goal.is_none() {
            height -= 1;
            let parent = waiting[height];
            let depth = parent.depth + 1;
            path[usize::from(parent.depth)] = parent.arrival;
            self.heuristic.enter(parent.arrival.to, parent.depth);
            let steps = self.automaton.after(parent.arrival);
            // Last move first, so that the first comes off the stack first.
            for &arrival in steps.iter().rev() {
                let child = self.heuristic.child(&parent.state, parent.arrival.to, arrival.to);
                let f = depth + H::estimate(&child).min(self.cap);
                waiting[height] = Waiting { state: child, depth, arrival };
                if f == depth {
                    goal = Some(height);
                }
                height += usize::from(f <= self.bound);
                least_excess = least_excess.min(f.wrapping_sub(self.bound + 1));
            }
            expanded += 1;
            generated += steps.len();
            held = held.max(height + usize::from(depth));
            highest = highest.max(height);
        }
        (self.height, self.least_excess) = (height, least_excess);
        stats.add(Stats {
            expanded: expanded as u64,
            generated: generated as u64,
            stored: (self.left_behind + held) as u64,
            frontier: (self.left_behind + highest) as u64,
            millis: 0.0,
        });
        goal
    }
}

/// Each depth leaves at most two siblings waiting, and the root three.
fn room(depths: u16) -> usize {
    2 * usize::from(depths) + 4
}

impl<H: Incremental> Rounds for Stack<'_, H> {
    fn begin(&mut self, start: &Board, bound: u16) -> Result<(), Stop> {
        lengthen(&mut self.waiting, room(bound))?;
        lengthen(&mut self.path, usize::from(bound) + 1)?;
        let arrival = self.automaton.root(start.blank());
        self.waiting[0] = Waiting { state: self.heuristic.root(start), depth: 0, arrival };
        (self.height, self.bound, self.least_excess) = (1, bound, u16::MAX);
        Ok(())
    }

    fn advance(&mut self, monitor: &mut Monitor) -> Option<Round> {
        let goal = self.expand(BATCH, &mut monitor.stats);
        (goal.is_some() || self.height == 0).then(|| self.ending(goal))
    }
}
