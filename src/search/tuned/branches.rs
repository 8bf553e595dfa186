//! One round of IDA* with pattern tables, as many small searches.
//!
//! The top of the tree, the trunk, is searched as usual, but each board at a certain depth is split
//! off as a branch. A [`Sweep`] searches a branch faster, and threads can share the
//! branches. A branch that turns out to hold the goal becomes the trunk, and is split in its turn.
//!
//! Results are added up in the order in which a plain search would have come to them, and nothing
//! after the first answer counts. So the answer and the counts are those of the plain search.

use super::round::{Round, Rounds, Stack};
use super::sweep::Sweep;
use crate::heuristic::PatternDb;
use crate::puzzle::{Board, Move};
use crate::search::monitor::Monitor;
use crate::search::solution::{Stats, Stop};

/// The moves from the top of a trunk to its branches. Shorter trunks lose more by searching the
/// goal's branch twice, and longer ones make branches too small to fill a sweep.
const TRUNK_LENGTH: u16 = 6;

type Trunk<'a> = Stack<'a, &'a PatternDb>;

/// What a stretch of the round came to.
#[derive(Default)]
struct Tally {
    stats: Stats,
    next_bound: Option<u16>,
    moves: Option<Vec<Move>>,
}

impl Tally {
    fn append(&mut self, later: Self) {
        if self.moves.is_none() {
            self.stats.add(later.stats);
            self.next_bound = self.next_bound.into_iter().chain(later.next_bound).min();
            self.moves = later.moves;
        }
    }
}

struct Branch<'a> {
    sweep: Sweep<'a>,
    /// The plain search of the same boards, not yet begun.
    plain: Trunk<'a>,
    depth: u16,
    /// All that lies between this branch and the next that is running.
    later: Tally,
}

pub(super) struct Branches<'a> {
    trunk: Trunk<'a>,
    is_trunk_running: bool,
    branch_depth: u16,
    /// The counts of the earlier rounds, once this one has started.
    earlier: Option<Stats>,
    /// All that lies before the first running branch.
    done: Tally,
    running: Vec<Branch<'a>>,
}

impl<'a> Branches<'a> {
    pub fn new(trunk: Trunk<'a>) -> Self {
        Self {
            trunk,
            is_trunk_running: false,
            branch_depth: TRUNK_LENGTH,
            earlier: None,
            done: Tally::default(),
            running: Vec::new(),
        }
    }

    /// Goes on along the trunk until this many branches are running.
    fn split_off(&mut self, wanted: usize) {
        let depth = self.branch_depth;
        while self.is_trunk_running && self.running.len() < wanted {
            if let Some((plain, sweep)) = self.trunk.split_off(depth) {
                self.running.push(Branch { sweep, plain, depth, later: Tally::default() });
                continue;
            }
            let last = self.running.last_mut().map_or(&mut self.done, |last| &mut last.later);
            let Some(ending) = self.trunk.expand(1, &mut last.stats) else { continue };
            last.append(match ending {
                Round::Found(moves) => Tally { moves: Some(moves), ..Tally::default() },
                Round::Exhausted { next_bound } => {
                    Tally { next_bound: Some(next_bound), ..Tally::default() }
                }
            });
            self.is_trunk_running = false;
        }
    }

    /// Adds each branch that has ended to what lies before it.
    fn gather(&mut self) {
        while let Some(index) = self.running.iter().position(|branch| !branch.sweep.is_running()) {
            let Branch { sweep, plain, depth, later } = self.running.remove(index);
            if sweep.has_goal {
                self.running.truncate(index);
                self.trunk = plain;
                self.is_trunk_running = true;
                self.branch_depth = depth + TRUNK_LENGTH;
                continue;
            }
            let before = self.running[..index].last_mut();
            let before = before.map_or(&mut self.done, |branch| &mut branch.later);
            let next_bound = Some(sweep.next_bound());
            before.append(Tally { stats: sweep.stats, next_bound, moves: None });
            before.append(later);
        }
    }

    #[cfg(feature = "cli")]
    fn share(&mut self) {
        use rayon::prelude::*;
        // Threads need many small branches, so that none of them waits long for the last.
        self.branch_depth = self.branch_depth.max(10);
        self.split_off(16 * rayon::current_num_threads());
        self.running.par_iter_mut().with_max_len(1).for_each(|branch| branch.sweep.advance());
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
            self.split_off(1);
            if let Some(first) = self.running.first_mut() {
                first.sweep.advance();
            }
        }
        self.gather();
        // The first sweep's work is shown as progress, but is taken back if it finds the goal.
        monitor.stats = *self.earlier.get_or_insert(monitor.stats);
        monitor.stats.add(self.done.stats);
        if let Some(first) = self.running.first() {
            monitor.stats.add(first.sweep.stats);
        }
        if self.is_trunk_running || !self.running.is_empty() {
            return None;
        }
        self.earlier = None;
        let Tally { moves, next_bound, .. } = std::mem::take(&mut self.done);
        moves.map(Round::Found).or(next_bound.map(|next_bound| Round::Exhausted { next_bound }))
    }
}
