//! Rebuilds a program's search tree from the boards that it expanded, and judges each step.
//!
//! The program may break ties, order its moves and drop duplicates as it likes, and it does not say
//! how. So the follower relies only on what all such searches share. It keeps the shortest known
//! path to each board, and a board is *waiting* until it has been expanded by that path. Whatever a
//! right search does with other copies, it holds this one too, so it never takes a worse board first.

use std::collections::BTreeSet;

use super::estimates::Estimates;
use super::flaw::{Flaw, Suspect};
use crate::puzzle::board_table::{BoardId, BoardTable, ByBoard};
use crate::puzzle::{Board, Move};
use crate::search::{Fate, NONE, Trace};

/// An index into the trace.
type Node = u32;

/// Many right programs leave the start out of their visited set, and so come back to it once.
const REPEATS_IN_SEARCH: usize = 1;

/// A program may list the successors of the boards on its path again, as it works out its moves.
const REPEATS_AFTER_SEARCH: usize = 100;

/// The value by which a search chooses its next board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    G,
    H,
    Sum,
    /// The sum, for a search that keeps the first path to each board.
    SumByFirstPath,
    /// The parent's value, plus 1, plus h.
    RunningSum,
}

/// The boards from which one board has been generated.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Ways {
    #[default]
    None,
    Only(BoardId),
    Several,
}

/// What is known of the tree that grows from one end.
#[derive(Default)]
struct Side {
    /// The node with the shortest known path to each board.
    best: ByBoard<Option<Node>>,
    /// The waiting nodes, by their rank.
    waiting: BTreeSet<(i64, Node)>,
    /// The other nodes of each board, with whether they only undo the move before. A search that
    /// keeps duplicates may expand these.
    copies: BTreeSet<(BoardId, bool, Node)>,
    ways: ByBoard<Ways>,
}

pub(super) struct Follower<'a> {
    priority: Priority,
    estimates: &'a Estimates,
    boards: BoardTable,
    goal: BoardId,
    /// The start's side, and in a bidirectional search the goal's.
    sides: Vec<Side>,
    trace: Trace,
    /// The steps that have been followed.
    steps: u32,
    stored: u32,
    /// The steps that expanded a board again, although no rule for duplicates allows it.
    repeats: Vec<Flaw>,
    /// Whether the goal has been generated, or the two sides have met.
    pub has_answer: bool,
}

impl<'a> Follower<'a> {
    /// `roots` is the start, and in a bidirectional search also the goal.
    pub fn new(
        roots: &[&Board],
        goal: &Board,
        priority: Priority,
        estimates: &'a Estimates,
    ) -> Self {
        let mut boards = BoardTable::new(goal.size());
        let mut follower = Self {
            priority,
            estimates,
            goal: boards.id(goal),
            boards,
            sides: roots.iter().map(|_| Side::default()).collect(),
            trace: Trace { rounds: vec![0], bounds: vec![0], ..Trace::default() },
            steps: 0,
            stored: 0,
            repeats: Vec::new(),
            has_answer: false,
        };
        for (side, root) in roots.iter().enumerate() {
            follower.generate(side, root, None);
        }
        follower
    }

    /// Makes the next step, if the board is in the tree, and returns what is wrong with it.
    pub fn take(&mut self, board: &Board) -> Option<Flaw> {
        self.steps += 1;
        let id = self.boards.id(board);
        let held: Vec<Node> = self.sides.iter().filter_map(|side| side.best.get(id)).collect();
        let waiting = held.iter().filter(|&&node| self.trace.left[node as usize] == NONE);
        // Where the two sides overlap, the step belongs to the one whose turn it could be.
        if let Some(&node) = waiting.min_by_key(|&&node| self.better_than(node).is_some()) {
            self.take_waiting(node)
        } else if held.is_empty() {
            Some(Flaw::NotGenerated { step: self.steps, board: board.clone() })
        } else {
            self.take_again(id, held[0])
        }
    }

    fn take_waiting(&mut self, node: Node) -> Option<Flaw> {
        // The goal stays in a one-way search's frontier, so that going on past it is seen.
        let is_end = self.sides.len() == 1 && self.trace.board[node as usize] == self.goal;
        let better = self.better_than(node).filter(|_| !is_end);
        if !is_end {
            self.stop_waiting(node);
        }
        self.expand(node);
        better.map(|better| Flaw::OutOfTurn {
            step: self.steps,
            taken: self.suspect(node),
            waiting: self.suspect(better),
        })
    }

    /// Each rule for duplicates lets some boards be expanded again, but none lets a move be undone.
    fn take_again(&mut self, board: BoardId, first: Node) -> Option<Flaw> {
        let is_searching = !self.has_answer;
        let copy = self.sides.iter_mut().find_map(|side| {
            let copy = *side.copies.range((board, false, 0)..=(board, true, NONE)).next()?;
            side.copies.take(&copy)
        });
        let node = copy.map_or(first, |(_, _, node)| node);
        let earlier = self.trace.left[first as usize];
        let flaw = Flaw::Repeated { step: self.steps, taken: self.suspect(node), earlier };
        if copy.is_some() {
            self.trace.fate[node as usize] = Fate::Kept as u8;
            self.expand(node);
        }
        let allowed = match copy {
            Some((_, false, _)) => return None,
            _ if !is_searching => REPEATS_AFTER_SEARCH,
            Some(_) => REPEATS_IN_SEARCH,
            None => 0,
        };
        self.repeats.push(flaw);
        (self.repeats.len() > allowed).then(|| self.repeats[0].clone())
    }

    /// A waiting node that should go before this one.
    fn better_than(&self, node: Node) -> Option<Node> {
        let &(rank, best) = self.sides[self.side_of(node)].waiting.first()?;
        // Two sums that ought to be equal may have been rounded to neighbouring ranks.
        (rank.saturating_add(1) < self.rank(node)).then_some(best)
    }

    /// A node's f in millionths. Unlike a float, this can be sorted.
    fn rank(&self, node: Node) -> i64 {
        (self.trace.f[node as usize] * 1e6).round() as i64
    }

    fn side_of(&self, node: Node) -> usize {
        self.trace.side[node as usize].into()
    }

    fn stop_waiting(&mut self, node: Node) {
        let (side, rank) = (self.side_of(node), self.rank(node));
        self.sides[side].waiting.remove(&(rank, node));
    }

    fn suspect(&self, node: Node) -> Suspect {
        let board = self.boards.board(self.trace.board[node as usize]);
        Suspect { node, g: self.trace.g[node as usize], h: self.estimates.of(&board), board }
    }

    fn expand(&mut self, node: Node) {
        self.trace.expanded.push(node);
        self.trace.left[node as usize] = self.trace.expanded.len() as u32;
        let here = self.boards.board(self.trace.board[node as usize]);
        for direction in Move::ALL {
            if let Some(next) = here.slid(direction) {
                self.generate(self.side_of(node), &next, Some((node, direction)));
            }
        }
        self.trace.stored.push(self.stored);
    }

    /// Adds a node, which either waits or is a copy.
    fn generate(&mut self, side: usize, board: &Board, from: Option<(Node, Move)>) {
        let node = self.record(side, board, from);
        let id = self.trace.board[node as usize];
        let is_undo = from.is_some_and(|(parent, _)| self.note_way(parent, id));
        let improves = !matches!(self.priority, Priority::H | Priority::SumByFirstPath);
        match self.sides[side].best.get(id) {
            None => self.stored += 1,
            Some(old) if improves && self.trace.g[node as usize] < self.trace.g[old as usize] => {
                self.trace.fate[node as usize] = Fate::Shorter as u8;
                self.replace(old);
            }
            Some(_) => {
                self.trace.fate[node as usize] = Fate::Seen as u8;
                self.sides[side].copies.insert((id, is_undo, node));
                return;
            }
        }
        let rank = self.rank(node);
        self.trace.left[node as usize] = NONE;
        self.sides[side].best.set(id, Some(node));
        self.sides[side].waiting.insert((rank, node));
        self.has_answer |= match &self.sides[..] {
            [_] => id == self.goal,
            both => both.iter().all(|side| side.best.get(id).is_some()),
        };
    }

    /// Takes note that a shorter path has been found to this node's board.
    fn replace(&mut self, old: Node) {
        let step = self.trace.expanded.len() as u32;
        self.stop_waiting(old);
        self.trace.replaced[old as usize] = step;
        if self.trace.left[old as usize] == NONE {
            self.trace.left[old as usize] = step;
            let (side, board) = (self.side_of(old), self.trace.board[old as usize]);
            self.sides[side].copies.insert((board, false, old));
        }
    }

    /// Takes note that a node has generated a board, and returns whether that surely undoes a move.
    fn note_way(&mut self, parent: Node, board: BoardId) -> bool {
        let (side, from) = (self.side_of(parent), self.trace.board[parent as usize]);
        let ways = &mut self.sides[side].ways;
        if ways.get(from) == Ways::Only(board) {
            return true;
        }
        let is_only = [Ways::None, Ways::Only(from)].contains(&ways.get(board));
        ways.set(board, if is_only { Ways::Only(from) } else { Ways::Several });
        false
    }

    fn record(&mut self, side: usize, board: &Board, from: Option<(Node, Move)>) -> Node {
        let trace = &mut self.trace;
        let step = trace.expanded.len() as u32;
        let g = from.map_or(0, |(parent, _)| trace.g[parent as usize] + 1);
        let h = self.estimates.of(board);
        let f = match self.priority {
            Priority::G => g.into(),
            Priority::H => h,
            Priority::Sum | Priority::SumByFirstPath => f64::from(g) + h,
            Priority::RunningSum => {
                h + from.map_or(0.0, |(parent, _)| trace.f[parent as usize] + 1.0)
            }
        };
        trace.board.push(self.boards.id(board));
        trace.parent.push(from.map_or(NONE, |(parent, _)| parent));
        trace.direction.push(from.map_or(0, |(_, direction)| direction as u8));
        trace.side.push(side as u8);
        trace.fate.push(Fate::Kept as u8);
        trace.g.push(g);
        trace.f.push(f);
        trace.priority.push(0);
        trace.made.push(step);
        trace.left.push(step);
        trace.replaced.push(NONE);
        trace.board.len() as Node - 1
    }

    /// Whether the goal's side of a bidirectional search has reached a board.
    pub fn is_reached_from_goal(&mut self, board: &Board) -> bool {
        self.node_of(1, board).is_some()
    }

    fn node_of(&mut self, side: usize, board: &Board) -> Option<Node> {
        self.sides.get(side)?.best.get(self.boards.id(board))
    }

    /// The nodes along a solution. The board at which two sides meet is there once for each.
    fn nodes_along(&mut self, path: &[Board]) -> Option<Vec<Node>> {
        let mut nodes: Vec<Node> = path.iter().map_while(|board| self.node_of(0, board)).collect();
        if self.sides.len() == 1 {
            return (nodes.len() == path.len()).then_some(nodes);
        }
        for board in &path[nodes.len().checked_sub(1)?..] {
            nodes.push(self.node_of(1, board)?);
        }
        Some(nodes)
    }

    /// The record of the steps so far, with a solution's boards picked out if the tree has them all.
    /// Its column `h` is empty, because a student's estimates need not be whole numbers.
    pub fn into_trace(mut self, solution: &[Board]) -> Trace {
        let path = self.nodes_along(solution).unwrap_or_default();
        Trace { path, cells: self.boards.into_cells(), ..self.trace }
    }
}
