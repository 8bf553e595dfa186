//! Writes a [`Trace`] as a search runs.

use std::collections::HashMap;
use std::rc::Rc;

use super::node::{Node, Priority};
use crate::heuristic::Estimator;
use crate::puzzle::board_table::BoardTable;
use crate::puzzle::{Board, Move, Size};
use crate::search::algorithm::{Frontier, Roots};
use crate::search::trace::{Fate, NONE, Side, Trace};
use crate::search::{Plan, Solution};
use crate::sorting::sorted_places;

/// The nodes that a trace keeps: enough for every search that holds each 3x3 board once.
const MOST_NODES: usize = 320_000;
const MOST_CELL_BYTES: usize = 3 << 20;

/// From this many nodes on, a trace is likely to fill its room.
const LONG_TRACE: usize = 16_000;

/// The longest solution that is added to a trace that was cut short.
const LONGEST_APPENDED: usize = 1000;

/// A node's index in the trace is its number.
pub(in crate::search) struct Recorder {
    trace: Trace,
    room: usize,
    /// These become `trace.cells`. They are copies, so that a search's own boards can all be freed.
    boards: BoardTable,
}

impl Recorder {
    pub fn new(size: Size, most_nodes: usize) -> Self {
        let room = most_nodes.min(MOST_NODES).min(MOST_CELL_BYTES / size.cells()).max(2);
        Self { trace: Trace::default(), room, boards: BoardTable::new(size) }
    }

    pub fn nodes(&self) -> usize {
        self.trace.board.len()
    }

    pub fn is_full(&self) -> bool {
        self.nodes() >= self.room
    }

    fn step(&self) -> u32 {
        self.trace.expanded.len() as u32
    }

    /// A search, or one round of it, starts from this node.
    pub fn root(&mut self, root: &Node, bound: u32) {
        if root.side == Side::Start {
            self.trace.rounds.push(self.nodes() as u32);
            self.trace.bounds.push(bound);
        }
        self.push(root);
        self.decide(root, Fate::Kept);
    }

    /// A step begins. Each successor counts as a duplicate until its fate is decided.
    pub fn expansion(&mut self, node: &Node, successors: &[Rc<Node>]) {
        self.trace.expanded.push(node.number as u32);
        self.trace.left[node.number as usize] = self.step();
        for child in successors {
            self.push(child);
        }
    }

    pub fn decide(&mut self, node: &Node, fate: Fate) {
        self.trace.fate[node.number as usize] = fate as u8;
        if fate == Fate::Kept {
            self.trace.left[node.number as usize] = NONE;
        }
    }

    /// A node leaves the frontier unexpanded, as the next step begins.
    pub fn skip(&mut self, node: &Node) {
        self.trace.left[node.number as usize] = self.step() + 1;
    }

    pub fn replace(&mut self, longer: &Node, shorter: &Node) {
        let (step, longer) = (self.step(), longer.number as usize);
        self.trace.replaced[longer] = step;
        self.trace.left[longer] = self.trace.left[longer].min(step);
        self.decide(shorter, Fate::Shorter);
    }

    pub fn end_step(&mut self, stored: u64) {
        self.trace.stored.push(stored as u32);
    }

    /// A long trace goes straight to its full size, since wasm never gives back the buffers that
    /// doubling leaves behind.
    fn reserve_all(&mut self) {
        // The last step may pass the cap, and a solution may be added after it.
        let more = self.room + LONGEST_APPENDED + 8 - self.nodes();
        let Trace { board, parent, g, made, left, replaced, direction, side, fate, h, .. } =
            &mut self.trace;
        for column in [board, parent, g, made, left, replaced] {
            column.reserve_exact(more);
        }
        for column in [direction, side, fate] {
            column.reserve_exact(more);
        }
        h.reserve_exact(more);

        self.boards.reserve(more);
    }

    fn push(&mut self, node: &Node) {
        if self.nodes() == LONG_TRACE && self.room > LONG_TRACE {
            self.reserve_all();
        }
        let (step, board) = (self.step(), self.boards.id(&node.board));
        let trace = &mut self.trace;
        trace.board.push(board);
        trace.parent.push(node.parent.as_ref().map_or(NONE, |parent| parent.number as u32));
        trace.direction.push(node.direction.map_or(0, |direction| direction as u8));
        trace.side.push(node.side as u8);
        trace.fate.push(Fate::Seen as u8);
        trace.g.push(node.g);
        trace.h.push(node.h as u16);
        trace.made.push(step);
        trace.left.push(step);
        trace.replaced.push(NONE);
    }

    pub fn finish(mut self, plan: &Plan, solution: &Solution, layers: [Vec<u32>; 2]) -> Trace {
        self.trace.capped = u64::from(self.step()) < solution.stats.expanded;
        self.trace.layers = layers;
        self.trace.priority = priorities(&self.trace, plan);
        match solution.moves() {
            Some(moves) if !self.trace.capped => self.trace.path = self.find_path(plan, moves),
            Some(moves) if moves.len() <= LONGEST_APPENDED => {
                let estimator = solution.heuristic.map(|used| Estimator::new(used, &plan.goal));
                self.append_path(&plan.start, moves, estimator.as_ref());
            }
            _ => {}
        }
        let values = self.trace.g.iter().zip(&self.trace.h);
        self.trace.f = values.map(|(&g, &h)| plan.f(g, h.into())).collect();
        Trace { cells: self.boards.into_cells(), ..self.trace }
    }

    /// The solution's nodes: down the start's tree as far as that reaches, then down the goal's.
    /// A meeting board is there twice, once for each tree.
    fn find_path(&mut self, plan: &Plan, moves: &[Move]) -> Vec<u32> {
        let boards: Vec<u32> =
            plan.start.along(moves).map(|board| self.boards.id(&board)).collect();
        let trace = &self.trace;
        let is_kept = |&node: &usize| trace.left[node] != trace.made[node];
        let child = |parent: u32, direction: Move| {
            let step = trace.left[parent as usize];
            let siblings = trace.made.partition_point(|&made| made < step)..self.nodes();
            let mut siblings = siblings.take_while(|&node| trace.parent[node] == parent);
            siblings.find(|&node| trace.direction[node] == direction as u8).filter(is_kept)
        };
        let mut path = Vec::from_iter(trace.rounds.last().copied());
        for &direction in moves {
            let Some(next) = path.last().and_then(|&last| child(last, direction)) else { break };
            path.push(next as u32);
        }
        if plan.profile.roots != Roots::Start {
            let goal_side = (0..self.nodes()).filter(|&node| trace.side[node] == Side::Goal as u8);
            let by_board: HashMap<u32, u32> =
                goal_side.filter(is_kept).map(|node| (trace.board[node], node as u32)).collect();
            let rest = boards.iter().skip(path.len().saturating_sub(1));
            path.extend(rest.filter_map(|board| by_board.get(board)));
        }
        // A beam that fails leaves the row-by-row answer, which is not in its tree.
        if plan.profile.frontier == Frontier::Beam && path.len() <= moves.len() {
            path.clear();
        }
        path
    }

    /// The solution lies beyond the cap, so it is added as a chain made one step after the last.
    fn append_path(&mut self, start: &Board, moves: &[Move], estimator: Option<&Estimator>) {
        let mut parent = None;
        for (g, board) in start.along(moves).enumerate() {
            let number = self.nodes();
            let node = Rc::new(Node {
                h: estimator.map_or(0, |estimator| estimator.estimate(board.cells()).into()),
                board: Rc::new(board),
                parent,
                direction: g.checked_sub(1).map(|before| moves[before]),
                g: g as u32,
                number: number as u64,
                side: Side::Start,
            });
            self.push(&node);
            self.decide(&node, Fate::Kept);
            self.trace.made[number] += 1;
            self.trace.priority.push(0);
            self.trace.path.push(number as u32);
            parent = Some(node);
        }
    }
}

/// For each node, a number that says when it is taken: the lowest first, and the oldest on a tie.
fn priorities(trace: &Trace, plan: &Plan) -> Vec<u32> {
    let by_formula = |formula: fn(u32, u32) -> u32| {
        let values = trace.g.iter().zip(&trace.h);
        values.map(|(&g, &h)| if g == 0 { 0 } else { formula(g, h.into()) }).collect()
    };
    match plan.profile.frontier {
        Frontier::Queue | Frontier::Single | Frontier::Absent => by_formula(|_, _| 0),
        Frontier::Stack | Frontier::Rounds => by_formula(|g, _| NONE - g),
        Frontier::Beam => by_formula(|g, h| g << 16 | h),
        Frontier::Priority => {
            let priority = |node: usize| {
                let (g, h) = (trace.g[node], trace.h[node].into());
                Priority::new(plan.f(g, h), h.into(), node as u64, plan.rules.ties)
            };
            let priorities: Vec<Priority> = (0..trace.g.len()).map(priority).collect();
            let compare = |one: usize, other: usize| priorities[one].cmp(&priorities[other]);
            let nodes = sorted_places(priorities.len(), &compare);
            let mut ranks = vec![0; nodes.len()];
            for (rank, node) in (0..).zip(nodes) {
                ranks[node] = rank;
            }
            ranks
        }
    }
}
