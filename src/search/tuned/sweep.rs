//! Searches all the boards below one board of a round, many boards at a time.
//!
//! A plain depth-first search mostly waits: it cannot choose its next board until the pattern tables
//! have answered for this one. A sweep takes the top few dozen boards of its stack together, so the
//! processor has many look-ups under way at once.
//!
//! It expands the same boards as the plain search, but in another order. So its counts are the plain
//! search's if there is no goal below the board. If there is one, the sweep only says so.

use std::hint::select_unpredictable;

use super::automaton::Automaton;
use super::incremental::Estimated;
use super::round::Waiting;
use crate::heuristic::{PatternDb, PatternSums};
use crate::search::monitor::BATCH;
use crate::search::solution::Stats;

/// The boards that are expanded together.
const WIDTH: usize = 40;

/// Only the root of a round has more, and it is never swept.
const MOST_CHILDREN: usize = 3;

type Node = Waiting<Estimated<PatternSums>>;

#[derive(Clone, Copy, Default)]
struct Child {
    node: Node,
    /// The tile that slid.
    tile: u8,
    /// Whether it is the first that its parent made.
    is_first: bool,
}

pub(super) struct Sweep<'a> {
    patterns: &'a PatternDb,
    automaton: &'a Automaton,
    bound: u16,
    /// The stack, and then spare room.
    waiting: Vec<Node>,
    height: usize,
    /// The children of the boards that were last taken, and then spare room.
    children: Vec<Child>,
    /// As in a round's `Stack`.
    least_excess: u16,
    pub has_goal: bool,
    pub stats: Stats,
}

impl<'a> Sweep<'a> {
    pub fn new(patterns: &'a PatternDb, automaton: &'a Automaton, bound: u16, top: Node) -> Self {
        Self {
            patterns,
            automaton,
            bound,
            waiting: vec![top],
            height: 1,
            children: Vec::new(),
            least_excess: u16::MAX,
            has_goal: false,
            stats: Stats::default(),
        }
    }

    pub fn is_running(&self) -> bool {
        self.height > 0 && !self.has_goal
    }

    /// The lowest `f` that was cut off.
    pub fn next_bound(&self) -> u16 {
        (self.bound + 1).saturating_add(self.least_excess)
    }

    /// Expands a batch of boards, unless the sweep ends first.
    pub fn advance(&mut self) {
        let batch_end = self.stats.expanded + BATCH as u64;
        while self.is_running() && self.stats.expanded < batch_end {
            let count = self.make_children();
            self.look_up(count);
            self.keep_children(count);
        }
    }

    /// Takes the top boards off the stack, and says how many children they have. That number cannot
    /// be predicted for any one board, so the children are first listed, without a branch.
    #[inline(never)]
    fn make_children(&mut self) -> usize {
        let first = self.height.saturating_sub(WIDTH);
        let parents = &self.waiting[first..self.height];
        // Each child is listed as its parent's index and its own number among its siblings.
        let mut list = [[0_u8; 2]; MOST_CHILDREN * WIDTH];
        let mut count = 0;
        for (index, parent) in (0..).zip(parents) {
            list[count..][..MOST_CHILDREN].copy_from_slice(&[[index, 0], [index, 1], [index, 2]]);
            count += parent.arrival.count();
        }
        if self.children.len() < count {
            self.children.resize(count, Child::default());
        }
        for (child, &[index, number]) in self.children.iter_mut().zip(&list[..count]) {
            let parent = &parents[usize::from(index)];
            // Last move first, so that the first comes off the stack first.
            let arrival = self.automaton.nth_last_after(parent.arrival, number.into());
            let (board, tile) = parent.state.board.slide(parent.arrival.to, arrival.to);
            let carried =
                self.patterns.moved(&parent.state.carried, tile, arrival.to, parent.arrival.to);
            let state = Estimated { board, carried };
            let node = Waiting { state, depth: parent.depth + 1, below: parent.below, arrival };
            *child = Child { node, tile, is_first: number == 0 };
        }
        self.stats.expanded += parents.len() as u64;
        self.stats.generated += count as u64;
        self.height = first;
        count
    }

    /// This loop does nothing else, so that the processor sees as many look-ups ahead as it can.
    #[inline(never)]
    fn look_up(&mut self, count: usize) {
        for child in &mut self.children[..count] {
            self.patterns.refresh(&mut child.node.state.carried, child.tile);
        }
    }

    /// Every child is written to the stack, and the top moves past it only if it is within the bound.
    #[inline(never)]
    fn keep_children(&mut self, count: usize) {
        if self.waiting.len() < self.height + count {
            self.waiting.resize(self.height + count, Node::default());
        }
        let (waiting, bound) = (self.waiting.as_mut_slice(), self.bound);
        let (mut height, mut least_excess) = (self.height, self.least_excess);
        let (mut below, mut stored, mut frontier) = (0, 0, 0);
        let mut has_goal = false;
        for Child { node, is_first, .. } in &self.children[..count] {
            // The node is copied in parts, because wasm would call a slow routine to copy it whole.
            let Estimated { board, carried } = node.state;
            let h = carried.estimate();
            let f = node.depth + h;
            below = select_unpredictable(*is_first, node.below, below);
            waiting[height] = Waiting { state: Estimated { board, carried }, below, ..*node };
            height += usize::from(f <= bound);
            below += u16::from(f <= bound);
            has_goal |= h == 0;
            least_excess = least_excess.min(f.wrapping_sub(bound + 1));
            stored = stored.max(below + node.depth);
            frontier = frontier.max(below);
        }
        (self.height, self.least_excess, self.has_goal) = (height, least_excess, has_goal);
        self.stats.stored = self.stats.stored.max(stored.into());
        self.stats.frontier = self.stats.frontier.max(frontier.into());
    }
}
