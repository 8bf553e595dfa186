//! A referee that keeps a whole frontier of whole paths for every reading of a list. It follows the
//! rules' definitions word for word, for boards with three columns, the goal `last` and Manhattan
//! distance, with a weight of 1 or 2.5. It shares nothing with the crate's referee.

use std::collections::{BTreeMap, BTreeSet};

use eight_solver::Algorithm::{Bfs, Dfs, Greedy, HillClimbing, Idastar, Iddfs, Ucs};
use eight_solver::{Duplicates, GoalTest};

use crate::plain::{manhattan, step};
use crate::plain_search::PlainRules;

pub type Cells = Vec<u8>;

/// A search between two steps. Any tie may go first.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Search {
    /// The path to each node that waits.
    frontier: BTreeSet<Vec<Cells>>,
    expanded: BTreeSet<Cells>,
    lowest_g: BTreeMap<Cells, usize>,
    bound: usize,
    next_bound: Option<usize>,
    pub has_found: bool,
}

fn h(cells: &[u8]) -> usize {
    manhattan(cells, false)
}

impl Search {
    pub fn new(start: &Cells, rules: &PlainRules) -> Self {
        Self::round(start, rules, if rules.algorithm == Idastar { h(start) } else { 1 })
    }

    fn round(start: &Cells, rules: &PlainRules, bound: usize) -> Self {
        let mut search = Self { bound, ..Self::default() };
        search.offer(vec![start.clone()], rules);
        search
    }

    fn value(path: &[Cells], rules: &PlainRules) -> usize {
        let (g, h) = (path.len() - 1, h(path.last().unwrap()));
        match rules.algorithm {
            Bfs | Ucs => g,
            Dfs | Iddfs | Idastar => usize::MAX - g,
            Greedy | HillClimbing => h,
            _ if rules.weight > 1.0 => 2 * g + 5 * h,
            _ => g + h,
        }
    }

    /// The nodes that may be taken next.
    pub fn due(&self, rules: &PlainRules) -> Vec<Vec<Cells>> {
        let lowest = self.frontier.iter().map(|path| Self::value(path, rules)).min();
        self.frontier
            .iter()
            .filter(|path| Some(Self::value(path, rules)) == lowest)
            .cloned()
            .collect()
    }

    pub fn is_over(&self, rules: &PlainRules) -> bool {
        let due = self.due(rules);
        self.has_found || due.is_empty() || due.iter().any(|path| h(path.last().unwrap()) == 0)
    }

    pub fn after(&self, path: &[Cells], rules: &PlainRules) -> Self {
        let (mut search, here) = (self.clone(), path.last().unwrap());
        search.frontier.remove(path);
        search.expanded.insert(here.clone());
        search.frontier.retain(|other| {
            rules.algorithm != HillClimbing
                && (rules.duplicates != Duplicates::Visited || other.last() != Some(here))
        });
        for next in "udlr".chars().filter_map(|letter| step(here, 3, letter)) {
            let reopens = !matches!(rules.algorithm, Bfs | Dfs | Iddfs | Idastar | Greedy);
            let is_duplicate = match rules.duplicates {
                Duplicates::Seen => {
                    search.lowest_g.get(&next).is_some_and(|&g| !reopens || g <= path.len())
                }
                Duplicates::Closed | Duplicates::Visited => search.expanded.contains(&next),
                Duplicates::Path => path.contains(&next),
                Duplicates::Parent => path.iter().rev().nth(1) == Some(&next),
                _ => false,
            };
            if !is_duplicate && (rules.algorithm != HillClimbing || h(&next) < h(here)) {
                search.offer([path, &[next]].concat(), rules);
            }
        }
        let limit = rules.depth_limit.map_or(usize::MAX, |limit| limit as usize);
        match search.next_bound {
            Some(bound) if bound <= limit && search.frontier.is_empty() => {
                Self::round(&path[0], rules, bound)
            }
            _ => search,
        }
    }

    fn offer(&mut self, path: Vec<Cells>, rules: &PlainRules) {
        let (g, cells) = (path.len() - 1, path.last().unwrap());
        let needed = match rules.algorithm {
            Idastar => g + h(cells),
            Iddfs => g + 1,
            _ => 0,
        };
        let is_cut_off = needed > self.bound && h(cells) > 0;
        if is_cut_off {
            self.next_bound = Some(self.next_bound.map_or(needed, |bound| bound.min(needed)));
        }
        if rules.duplicates == Duplicates::Seen && !(is_cut_off && rules.algorithm == Idastar) {
            self.lowest_g.insert(cells.clone(), g);
            self.frontier.retain(|other| other.last() != Some(cells));
        }
        self.has_found |= h(cells) == 0 && rules.goal_test == GoalTest::Generated;
        if h(cells) == 0
            || !(is_cut_off || rules.depth_limit.is_some_and(|limit| g >= limit as usize))
        {
            self.frontier.insert(path);
        }
    }
}

pub struct Judged {
    pub correct: bool,
    pub legal_steps: usize,
    pub most_readings: usize,
}

/// Marks a list that does not hold the goal, unless it has too many readings to try.
pub fn judge(start: &Cells, list: &[Cells], rules: &PlainRules) -> Option<Judged> {
    let mut readings = BTreeSet::from([Search::new(start, rules)]);
    let mut most_readings = 1;
    for (legal_steps, board) in list.iter().enumerate() {
        let mut next = BTreeSet::new();
        for search in readings.iter().filter(|search| !search.has_found) {
            let holders = search.due(rules).into_iter().filter(|path| path.last() == Some(board));
            next.extend(holders.map(|path| search.after(&path, rules)));
        }
        if next.is_empty() {
            return Some(Judged { correct: false, legal_steps, most_readings });
        }
        most_readings = most_readings.max(next.len());
        readings = Some(next).filter(|_| most_readings <= 60)?;
    }
    let correct = readings.iter().any(|search| search.is_over(rules));
    Some(Judged { correct, legal_steps: list.len(), most_readings })
}
