//! One round of IDA*, shared among threads.
//!
//! The top of the tree, the trunk, is searched as usual, but each board at a certain depth is split
//! off as a branch. Branches run side by side, and their results are taken in the order in which one
//! thread would have come to them. So the answer and the counts are the same on any number of threads.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::round::{Round, Rounds, Stack};
use crate::heuristic::PatternDb;
use crate::puzzle::Board;
use crate::search::monitor::{BATCH, Monitor};
use crate::search::solution::{Stats, Stop};

/// A hard round then has thousands of branches, so little is lost on those beyond the answer.
const BRANCH_DEPTH: u16 = 12;

/// Enough that no thread waits long for the last of them.
const RUNNING_PER_THREAD: usize = 16;

/// Boards that a branch expands before the results are looked at.
const TURN: usize = 8 * BATCH;

type Search<'a> = Stack<'a, &'a PatternDb>;

struct Branch<'a> {
    /// The trunk's own ending has none.
    search: Option<Search<'a>>,
    round: Round,
    /// Its work, and the trunk's since the branch before.
    stats: Stats,
}

pub(super) struct Branches<'a> {
    trunk: Search<'a>,
    /// Those whose results have not been taken, in order.
    branches: VecDeque<Branch<'a>>,
    next_bound: u16,
}

impl<'a> Branches<'a> {
    pub fn new(trunk: Search<'a>) -> Self {
        Self { trunk, branches: VecDeque::new(), next_bound: u16::MAX }
    }

    fn next_branch(&mut self) -> Branch<'a> {
        let mut stats = Stats::default();
        loop {
            if let Some(search) = self.trunk.split_off(BRANCH_DEPTH) {
                return Branch { search: Some(search), round: Round::Running, stats };
            }
            match self.trunk.run(1, &mut stats) {
                Round::Running => {}
                round => return Branch { search: None, round, stats },
            }
        }
    }

    fn take_turns(&mut self) {
        let is_running = |branch: &Branch| matches!(branch.round, Round::Running);
        let running = self.branches.iter().filter(|branch| is_running(branch)).count();
        for _ in running..RUNNING_PER_THREAD * rayon::current_num_threads() {
            if self.branches.back().is_none_or(|last| last.search.is_some()) {
                let branch = self.next_branch();
                self.branches.push_back(branch);
            }
        }
        let running: Vec<_> = self.branches.iter_mut().filter(|one| is_running(one)).collect();
        running.into_par_iter().with_max_len(1).for_each(|Branch { search, round, stats }| {
            if let Some(search) = search {
                *round = search.run(TURN, stats);
            }
        });
    }
}

impl Rounds for Branches<'_> {
    fn begin(&mut self, start: &Board, bound: u16) -> Result<(), Stop> {
        self.next_bound = u16::MAX;
        self.trunk.begin(start, bound)
    }

    fn advance(&mut self, monitor: &mut Monitor) -> Round {
        if !monitor.has_all_threads() {
            return self.trunk.advance(monitor);
        }
        self.take_turns();
        while let Some(Branch { search, round, stats }) = self.branches.front_mut() {
            let Stats { expanded, generated, stored, .. } = std::mem::take(stats);
            monitor.stats.add(expanded, generated, stored);
            let Round::Exhausted { next_bound } = *round else {
                return std::mem::replace(round, Round::Running);
            };
            self.next_bound = self.next_bound.min(next_bound);
            let is_last = search.is_none();
            self.branches.pop_front();
            if is_last {
                return Round::Exhausted { next_bound: self.next_bound };
            }
        }
        Round::Running
    }
}
