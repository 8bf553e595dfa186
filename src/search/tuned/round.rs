//! One round of a deepening search: depth-first, up to a bound on `f`.

use super::automaton::{Automaton, Step};
use super::incremental::Incremental;
use super::space::lengthen;
use super::sweep::Sweep;
use crate::heuristic::PatternDb;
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
pub(super) struct Waiting<State> {
    pub state: State,
    pub depth: u16,
    /// How many boards wait below this one in a plain search's stack. Only a sweep keeps count.
    pub below: u16,
    pub arrival: Step,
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

    /// Expands up to `most` boards, and says how the round ended if it did.
    pub fn expand(&mut self, most: usize, stats: &mut Stats) -> Option<Round> {
        // A search that was split off gets its room only now, since most are never run.
        self.waiting.resize(room(self.bound), Waiting::default());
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
                waiting[height] = Waiting { state: child, depth, below: 0, arrival };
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
        (goal.is_some() || height == 0).then(|| self.ending(goal))
    }
}

impl<'a> Stack<'a, &'a PatternDb> {
    /// If the next board is at least this deep, hands over the search of all that lies below it,
    /// both as a plain search and as a sweep.
    pub fn split_off(&mut self, depth: u16) -> Option<(Self, Sweep<'a>)> {
        let next = *self.waiting[..self.height].last().filter(|next| next.depth >= depth)?;
        self.height -= 1;
        let left_behind = self.left_behind + self.height;
        let waiting = vec![next];
        let plain = Self { waiting, height: 1, left_behind, path: self.path.clone(), ..*self };
        let top = Waiting { below: left_behind as u16, ..next };
        Some((plain, Sweep::new(self.heuristic, self.automaton, self.bound, top)))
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
        self.waiting[0] =
            Waiting { state: self.heuristic.root(start), depth: 0, below: 0, arrival };
        (self.height, self.bound, self.least_excess) = (1, bound, u16::MAX);
        Ok(())
    }

    fn advance(&mut self, monitor: &mut Monitor) -> Option<Round> {
        self.expand(BATCH, &mut monitor.stats)
    }
}
