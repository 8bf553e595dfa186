//! One round of IDA* with pattern tables, as many small searches at once.
//!
//! The top of the tree, the trunk, is searched as usual, but each board at a certain depth is split
//! off as a branch. Threads can then share the branches. Even one thread gains by going round several,
//! a board at a time: a search mostly waits for its tables, and these waits overlap.
//!
//! Results are added up in the order in which a plain search would have come to them, and nothing
//! after the first answer counts. So the answer and the counts are those of the plain search.

use super::round::{Round, Rounds, Stack};
use crate::heuristic::PatternDb;
use crate::puzzle::{Board, Move};
use crate::search::monitor::{BATCH, Monitor};
use crate::search::solution::{Stats, Stop};

/// A hard round then has thousands of branches, so little is lost on those beyond the answer.
const BRANCH_DEPTH: u16 = 10;

/// The branches that one thread goes round. Two are a tenth quicker than one, and four no quicker.
const LANES: usize = 2;

type Search<'a> = Stack<'a, &'a PatternDb>;

/// What a stretch of the round came to.
#[derive(Default)]
struct Tally {
    stats: Stats,
    next_bound: Option<u16>,
    moves: Option<Vec<Move>>,
}

impl Tally {
    /// Searches one board further, and says whether there are more.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "it is the inner loop")]
    fn step(&mut self, search: &mut Search) -> bool {
        let Some(ending) = search.step(&mut self.stats) else { return true };
        self.append(match ending {
            Round::Found(moves) => Self { moves: Some(moves), ..Self::default() },
            Round::Exhausted { next_bound } => {
                Self { next_bound: Some(next_bound), ..Self::default() }
            }
        });
        false
    }

    fn append(&mut self, later: Self) {
        if self.moves.is_none() {
            self.stats.add(later.stats);
            self.next_bound = self.next_bound.into_iter().chain(later.next_bound).min();
            self.moves = later.moves;
        }
    }
}

struct Branch<'a> {
    search: Search<'a>,
    is_running: bool,
    own: Tally,
    /// All that lies between this branch and the next that is running.
    later: Tally,
}

pub(super) struct Branches<'a> {
    trunk: Search<'a>,
    is_trunk_running: bool,
    /// All that lies before the first running branch.
    done: Tally,
    running: Vec<Branch<'a>>,
}

impl<'a> Branches<'a> {
    pub fn new(trunk: Search<'a>) -> Self {
        Self { trunk, is_trunk_running: false, done: Tally::default(), running: Vec::new() }
    }

    /// Goes on along the trunk until this many branches are running.
    fn split_off(&mut self, wanted: usize) {
        while self.is_trunk_running && self.running.len() < wanted {
            if let Some(search) = self.trunk.split_off(BRANCH_DEPTH) {
                let (own, later) = Default::default();
                self.running.push(Branch { search, is_running: true, own, later });
            } else {
                let last = self.running.last_mut().map_or(&mut self.done, |last| &mut last.later);
                self.is_trunk_running = last.step(&mut self.trunk);
            }
        }
    }

    /// Adds each branch that has ended to what lies before it.
    fn gather(&mut self) {
        while let Some(index) = self.running.iter().position(|branch| !branch.is_running) {
            let Branch { own, later, .. } = self.running.remove(index);
            if own.moves.is_some() {
                self.running.truncate(index);
                self.is_trunk_running = false;
            }
            let before = self.running[..index].last_mut();
            let before = before.map_or(&mut self.done, |branch| &mut branch.later);
            before.append(own);
            before.append(later);
        }
    }

    #[cfg(feature = "cli")]
    fn share(&mut self) {
        use rayon::prelude::*;
        // With several chunks for each, no thread waits long for the last.
        self.split_off(16 * LANES * rayon::current_num_threads());
        let chunks = self.running.par_chunks_mut(LANES).with_max_len(1);
        chunks.for_each(|lanes| go_round(lanes, 1));
    }
}

/// Expands a batch of boards in each branch, but stops once fewer than `fewest` are running.
#[inline(never)]
fn go_round(lanes: &mut [Branch], fewest: usize) {
    let mut running = lanes.len();
    for _ in 0..BATCH {
        for lane in lanes.iter_mut().filter(|lane| lane.is_running) {
            lane.is_running = lane.own.step(&mut lane.search);
            running -= usize::from(!lane.is_running);
        }
        if running < fewest.max(1) {
            break;
        }
    }
}

impl Rounds for Branches<'_> {
    fn begin(&mut self, start: &Board, bound: u16) -> Result<(), Stop> {
        self.is_trunk_running = true;
        self.trunk.begin(start, bound)
    }

    fn advance(&mut self, monitor: &mut Monitor) -> Option<Round> {
        if monitor.has_all_threads() {
            #[cfg(feature = "cli")]
            self.share();
        } else {
            self.split_off(LANES);
            let count = self.running.len();
            go_round(&mut self.running, count);
        }
        self.gather();
        let first = self.running.first_mut().map(|first| &mut first.own);
        for tally in first.into_iter().chain([&mut self.done]) {
            monitor.stats.add(std::mem::take(&mut tally.stats));
        }
        if self.is_trunk_running || !self.running.is_empty() {
            return None;
        }
        let Tally { moves, next_bound, .. } = std::mem::take(&mut self.done);
        moves.map(Round::Found).or(next_bound.map(|next_bound| Round::Exhausted { next_bound }))
    }
}
