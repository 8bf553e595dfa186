//! A record of what a search did, from which any step can be drawn at once.
//!
//! A *node* is one making of a board, kept or not. A *step* is one expansion; step 0 is the state
//! before the first. Each node says when it was made and when it left the frontier, so the picture
//! at a step needs no replay.

use super::tuned::move_table::Edge;
use super::tuned::space::{Interned, Space};
use crate::puzzle::{Board, Move, Size};

/// Stands for "no node" and for "never".
pub const NONE: u32 = u32::MAX;

/// The nodes that a trace keeps: enough for every search that holds each 3x3 board once.
const MOST_NODES: usize = 320_000;
const MOST_CELL_BYTES: usize = 3 << 20;

/// The longest solution that is drawn after a trace has been cut short.
const LONGEST_SKETCH: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Start,
    Goal,
}

/// What a search did with a board that it made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Kept,
    /// Dropped, because it had been seen before.
    Seen,
    /// Dropped, because it lies beyond the bound.
    CutOff,
    /// Kept in place of a longer path to the same board.
    Shorter,
}

pub(crate) fn deepest_first(depth: u32) -> u32 {
    NONE - depth
}

/// The record, as columns. Each is documented in `docs/api.md`.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Trace {
    pub board: Vec<u32>,
    pub parent: Vec<u32>,
    pub direction: Vec<u8>,
    pub side: Vec<u8>,
    pub fate: Vec<u8>,
    pub g: Vec<u32>,
    pub h: Vec<u16>,
    pub priority: Vec<u32>,
    pub made: Vec<u32>,
    pub left: Vec<u32>,

    pub expanded: Vec<u32>,
    pub stored: Vec<u32>,

    pub rounds: Vec<u32>,
    pub bounds: Vec<u32>,

    pub cells: Vec<u8>,
    pub layers: [Vec<u32>; 2],
    pub path: Vec<u32>,
    pub capped: bool,
}

pub(crate) struct Recorder {
    trace: Trace,
    room: usize,
    boards: Interned,
    /// For each board, the last node that each side kept of it.
    latest: Vec<[u32; 2]>,
    /// Each side's kept nodes in order, which is how the searches number them.
    kept: [Vec<u32>; 2],
    /// How many of `kept[0]` have been sorted into a stack.
    stacked: usize,
}

impl Recorder {
    pub fn new(size: Size, most_nodes: usize) -> Self {
        Self {
            trace: Trace::default(),
            room: most_nodes.min(MOST_NODES).min(MOST_CELL_BYTES / size.cells()).max(2),
            boards: Interned::new(size),
            latest: Vec::new(),
            kept: Default::default(),
            stacked: 0,
        }
    }

    pub fn has_room(&self) -> bool {
        self.trace.board.len() < self.room
    }

    fn step(&self) -> u32 {
        self.trace.expanded.len() as u32
    }

    /// A search, or one round of it, starts from this board.
    pub fn root(&mut self, side: Side, board: &Board, h: u16, bound: u32) {
        if side == Side::Start {
            self.trace.rounds.push(self.trace.board.len() as u32);
            self.trace.bounds.push(bound);
        }
        let id = self.boards.id(board.cells());
        self.push(id, None, side as u8, h, 0, Fate::Kept);
    }

    /// A search has finished a layer of this many boards. These are noted even past the cap.
    pub fn layer(&mut self, side: Side, boards: usize) {
        if boards > 0 {
            self.trace.layers[side as usize].push(boards as u32);
        }
    }

    /// A step begins with the expansion of the node that this side kept as its `index`th.
    pub fn expand(&mut self, side: Side, index: usize) {
        self.begin_step(self.kept[side as usize][index]);
    }

    /// A step begins with the expansion of the node on top of a depth-first stack.
    pub fn expand_deepest(&mut self) {
        let stack = &mut self.kept[0];
        stack[self.stacked..].reverse();
        let node = stack.pop().unwrap_or(0);
        self.stacked = stack.len();
        self.begin_step(node);
    }

    fn begin_step(&mut self, node: u32) {
        self.trace.expanded.push(node);
        self.trace.left[node as usize] = self.step();
    }

    /// The node being expanded has made a child. Of a side's waiting nodes, the one with the lowest
    /// priority goes next, and the oldest on a tie.
    pub fn child(&mut self, edge: &Edge, h: u16, priority: u32, fate: Fate) {
        let parent = self.trace.expanded.last().copied().unwrap_or(0);
        let id = self.boards.step(self.trace.board[parent as usize], edge);
        self.push(
            id,
            Some((parent, edge.last_move.direction())),
            self.trace.side[parent as usize],
            h,
            priority,
            fate,
        );
    }

    pub fn end_step(&mut self, stored: u64) {
        self.trace.stored.push(stored as u32);
    }

    fn push(
        &mut self,
        board: u32,
        origin: Option<(u32, Move)>,
        side: u8,
        h: u16,
        priority: u32,
        fate: Fate,
    ) {
        let (step, trace) = (self.step(), &mut self.trace);
        let (node, kept) = (trace.board.len() as u32, matches!(fate, Fate::Kept | Fate::Shorter));
        self.latest.resize(self.latest.len().max(board as usize + 1), [NONE; 2]);
        if kept {
            let older =
                std::mem::replace(&mut self.latest[board as usize][usize::from(side)], node);
            if let Some(left) = trace.left.get_mut(older as usize).filter(|_| fate == Fate::Shorter)
            {
                *left = step.min(*left);
            }
            self.kept[usize::from(side)].push(node);
        }
        trace.board.push(board);
        trace.parent.push(origin.map_or(NONE, |(parent, _)| parent));
        trace.direction.push(origin.map_or(0, |(_, direction)| direction as u8));
        trace.g.push(origin.map_or(0, |(parent, _)| trace.g[parent as usize] + 1));
        trace.side.push(side);
        trace.fate.push(fate as u8);
        trace.h.push(h);
        trace.priority.push(priority);
        trace.made.push(step);
        trace.left.push(if kept { NONE } else { step });
    }

    pub fn finish(mut self, start: &Board, solution: Option<&[Move]>, expanded: u64) -> Trace {
        self.trace.capped = u64::from(self.step()) < expanded;
        match solution {
            Some(moves) if !self.trace.capped => self.find_path(start, moves),
            Some(moves) if moves.len() <= LONGEST_SKETCH => self.sketch_path(start, moves),
            _ => {}
        }
        Trace { cells: self.boards.into_cells(), ..self.trace }
    }

    fn boards_along(&mut self, start: &Board, moves: &[Move]) -> Vec<u32> {
        let mut board = start.clone();
        let mut ids = vec![self.boards.id(board.cells())];
        for &direction in moves {
            board.slide(direction);
            ids.push(self.boards.id(board.cells()));
        }
        ids
    }

    /// The solution's nodes: down the start's tree as far as that reaches, then down the goal's.
    /// A meeting board is there twice, once for each tree.
    fn find_path(&mut self, start: &Board, moves: &[Move]) {
        let ids = self.boards_along(start, moves);
        let node = |id: u32, side: Side| {
            self.latest.get(id as usize).map_or(NONE, |nodes| nodes[side as usize])
        };
        let reach = ids.iter().rposition(|&id| node(id, Side::Start) != NONE);
        let path = &mut self.trace.path;
        let mut ancestor = reach.map_or(NONE, |index| node(ids[index], Side::Start));
        while ancestor != NONE {
            path.push(ancestor);
            ancestor = self.trace.parent[ancestor as usize];
        }
        path.reverse();
        let rest = ids[reach.unwrap_or(0)..].iter().map(|&id| node(id, Side::Goal));
        path.extend(rest.filter(|&node| node != NONE));
    }

    /// The solution lies beyond the cap, so it is added as a chain made one step after the last.
    fn sketch_path(&mut self, start: &Board, moves: &[Move]) {
        let first = self.trace.board.len();
        for (index, id) in self.boards_along(start, moves).into_iter().enumerate() {
            let origin =
                index.checked_sub(1).map(|before| ((first + before) as u32, moves[before]));
            self.push(id, origin, Side::Start as u8, 0, 0, Fate::Kept);
            self.trace.made[first + index] += 1;
            self.trace.path.push((first + index) as u32);
        }
    }
}
