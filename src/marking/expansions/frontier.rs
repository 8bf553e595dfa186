//! The frontier that a list implies, under every reading of the list that is still legal.
//!
//! A search that keeps duplicates may hold one board twice with one rank, and the list does not say
//! which of the two was taken. Their successors may differ, so each choice is followed. To copy the
//! frontier for each would double the work at every choice. Instead the nodes that wait under all
//! readings are kept once, and each independent choice is a small [`Doubt`] that has only the rest.
//! A doubt ends as soon as its readings agree again, or the list rules out all but one.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::rulebook::Rank;
use super::tree::NodeId;
use crate::puzzle::board_table::BoardId;
use crate::sorting::sort_by_key;

/// The most readings that one doubt may have.
const MOST_READINGS: usize = 2_000;

/// How many nodes of doubts may be copied in each step, on average. This keeps the time linear.
const EFFORT_PER_STEP: usize = 50;

/// A node in the frontier. The fields are compared in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Waiting {
    pub rank: Rank,
    pub board: BoardId,
    /// Two nodes with one rank, board and kind have the same future, so either may stand for both.
    pub kind: u32,
    pub parent: NodeId,
    /// A node that stands for another may meet itself in the frontier. This keeps the two apart.
    copy: u32,
}

impl Waiting {
    pub fn new(rank: Rank, board: BoardId, kind: u32, parent: NodeId) -> Self {
        Self { rank, board, kind, parent, copy: 0 }
    }

    fn likeness(&self) -> (Rank, BoardId, u32) {
        (self.rank, self.board, self.kind)
    }
}

/// The nodes that wait under one reading and not under all, in order.
pub(super) type Reading = Vec<Waiting>;

/// Readings of which exactly one is true.
type Doubt = Vec<Reading>;

/// One way to make a step: the node that is taken, and those that go on waiting.
pub(super) struct Choice {
    pub taken: Waiting,
    pub rest: Reading,
}

#[derive(Default)]
pub(super) struct Frontier {
    /// The nodes that wait under every reading.
    certain: BTreeSet<Waiting>,
    doubts: HashMap<u32, Doubt>,
    doubts_by_board: BTreeSet<(BoardId, u32)>,
    /// Each doubt with the lowest rank that any of its readings has.
    doubts_by_rank: BTreeSet<(Rank, u32)>,
    /// How many doubts there have been.
    pub doubts_made: u32,
    /// How many more nodes of doubts may be copied.
    effort: usize,
    /// Whether a reading was given up for lack of room. A fault then proves nothing.
    pub has_lost_readings: bool,
}

impl Frontier {
    pub fn new(effort: usize) -> Self {
        Self { effort, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.settle();
        self.certain.clear();
    }

    /// Whether nothing waits under some reading.
    pub fn may_be_empty(&self) -> bool {
        self.certain.is_empty() && self.doubts.values().all(|doubt| doubt.iter().any(Vec::is_empty))
    }

    /// The nodes that wait under every reading, lowest rank first.
    pub fn certain(&self) -> impl Iterator<Item = &Waiting> {
        self.certain.iter()
    }

    /// Keeps only the first reading of each doubt, so that there is one frontier to show.
    pub fn settle(&mut self) {
        while let Some(&(_, doubt)) = self.doubts_by_rank.first() {
            let first = self.remove_doubt(doubt).swap_remove(0);
            self.keep(first);
        }
    }

    /// Each way in which this board can be next. What the choices hold leaves the frontier, until it
    /// comes back through [`Frontier::add`]. If there is no way, the frontier keeps one reading.
    pub fn choices(&mut self, board: BoardId, is_live: impl Fn(&Waiting) -> bool) -> Vec<Choice> {
        self.effort += EFFORT_PER_STEP;
        let lowest = self.certain.first().map(|node| node.rank);
        let holders = lowest.map(|rank| self.remove_holders(rank, board, is_live));
        let mut readings = vec![holders.unwrap_or_default()];
        while let Some(&(_, id)) = self.doubts_by_board.range((board, 0)..=(board, u32::MAX)).next()
        {
            let doubt = self.remove_doubt(id);
            let pairs =
                readings.iter().flat_map(|one| doubt.iter().map(|other| joined(one, other)));
            readings = self.affordable(pairs, Vec::len);
        }
        let mut fallback = readings[0].clone();
        let choices = readings.iter().flat_map(|reading| choices_in(reading, board));
        let is_due = |choice: &Choice| lowest.is_none_or(|rank| choice.taken.rank <= rank);
        let mut choices = self.affordable(choices.filter(is_due), |choice| choice.rest.len());

        // A reading of another doubt is ruled out if a better node would have waited under it.
        while let Some(&(rank, id)) = self.doubts_by_rank.first()
            && choices.iter().any(|choice| rank < choice.taken.rank)
        {
            let doubt = self.remove_doubt(id);
            fallback.extend(&doubt[0]);
            let combined = choices.iter().flat_map(|Choice { taken, rest }| {
                let allows = |other: &&Reading| other.iter().all(|node| node.rank >= taken.rank);
                let choice = |other| Choice { taken: *taken, rest: joined(rest, other) };
                doubt.iter().filter(allows).map(choice)
            });
            choices = self.affordable(combined, |choice| choice.rest.len());
        }
        if choices.is_empty() {
            self.keep(fallback);
            self.settle();
        }
        choices
    }

    /// Adds nodes under each of some readings. Those that are not live will never be expanded.
    pub fn add(&mut self, mut readings: Vec<Reading>, is_live: impl Fn(&Waiting) -> bool) {
        for reading in &mut readings {
            reading.retain(&is_live);
            sort_by_key(reading, |&node| node);
        }
        if readings.len() > 1 {
            let mut known = HashSet::new();
            readings.retain(|reading| {
                known.insert(reading.iter().map(Waiting::likeness).collect::<Vec<_>>())
            });
        }
        self.keep(remove_shared(&mut readings));
        if readings.len() > 1 {
            self.insert_doubt(readings);
        }
        while self.certain.first().is_some_and(|node| !is_live(node)) {
            self.certain.pop_first();
        }
    }

    fn keep(&mut self, certain: Reading) {
        for mut node in certain {
            while !self.certain.insert(node) {
                node.copy += 1;
            }
        }
    }

    /// Takes out one node of each kind that has this rank and this board.
    fn remove_holders(
        &mut self,
        rank: Rank,
        board: BoardId,
        is_live: impl Fn(&Waiting) -> bool,
    ) -> Reading {
        let mut holders = Vec::new();
        let mut from = Waiting::new(rank, board, 0, 0);
        while let Some(&node) = self.certain.range(from..).next()
            && (node.rank, node.board) == (rank, board)
        {
            self.certain.remove(&node);
            if is_live(&node) {
                holders.push(node);
                from.kind = node.kind + 1;
            }
        }
        holders
    }

    /// As many of these as the limits allow, and always the first.
    fn affordable<T>(
        &mut self,
        all: impl Iterator<Item = T>,
        size: impl Fn(&T) -> usize,
    ) -> Vec<T> {
        let mut kept = Vec::new();
        for item in all {
            if !kept.is_empty() {
                if kept.len() == MOST_READINGS || self.effort < size(&item) {
                    self.has_lost_readings = true;
                    break;
                }
                self.effort -= size(&item);
            }
            kept.push(item);
        }
        kept
    }

    fn insert_doubt(&mut self, doubt: Doubt) {
        let id = self.doubts_made;
        self.doubts_made += 1;
        self.doubts_by_board.extend(doubt.iter().flatten().map(|node| (node.board, id)));
        self.doubts_by_rank.extend(lowest_rank(&doubt).map(|rank| (rank, id)));
        self.doubts.insert(id, doubt);
    }

    fn remove_doubt(&mut self, id: u32) -> Doubt {
        let doubt = self.doubts.remove(&id).expect("only doubts that are held are indexed");
        for node in doubt.iter().flatten() {
            self.doubts_by_board.remove(&(node.board, id));
        }
        if let Some(rank) = lowest_rank(&doubt) {
            self.doubts_by_rank.remove(&(rank, id));
        }
        doubt
    }
}

fn lowest_rank(doubt: &Doubt) -> Option<Rank> {
    doubt.iter().filter_map(|reading| Some(reading.first()?.rank)).min()
}

fn joined(one: &Reading, other: &Reading) -> Reading {
    let mut both = [one.as_slice(), other].concat();
    sort_by_key(&mut both, |&node| node);
    both
}

/// The ways to take a board within one reading: one for each kind of node that has the lowest rank.
fn choices_in(reading: &Reading, board: BoardId) -> impl Iterator<Item = Choice> {
    let is_choice = move |&index: &usize| {
        let node = reading[index];
        let is_first_of_kind = index == 0 || reading[index - 1].likeness() != node.likeness();
        node.board == board && node.rank == reading[0].rank && is_first_of_kind
    };
    (0..reading.len()).filter(is_choice).map(|index| {
        let mut rest = reading.clone();
        Choice { taken: rest.remove(index), rest }
    })
}

/// Takes the nodes that all the readings have out of each, and returns them.
fn remove_shared(readings: &mut [Reading]) -> Reading {
    let Some((first, others)) = readings.split_first_mut() else { return Vec::new() };
    let is_shared = |node: &mut Waiting| {
        let place =
            |reading: &Reading| reading.binary_search_by_key(&node.likeness(), Waiting::likeness);
        let Ok(places) = others.iter().map(place).collect::<Result<Vec<_>, _>>() else {
            return false;
        };
        for (reading, place) in others.iter_mut().zip(places) {
            reading.remove(place);
        }
        true
    };
    first.extract_if(.., is_shared).collect()
}
