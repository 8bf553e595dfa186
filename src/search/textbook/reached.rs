use std::rc::Rc;

use super::{BoardMap, Node};
use crate::puzzle::{Board, Move, Order};
use crate::search::Plan;
use crate::search::rules::Duplicates;

/// What a search remembers in order to drop duplicates. The rule for them says how much that is.
pub(in crate::search) struct Reached {
    rule: Duplicates,
    reopens: bool,
    /// Under `Seen`, every board reached. Under `Closed` and `Visited`, every board expanded.
    /// Under `Path`, the boards of `path`.
    nodes: BoardMap<Rc<Node>>,
    /// Under `Path`, the node last expanded and its ancestors, root first.
    path: Vec<Rc<Node>>,
    count: usize,
}

impl Reached {
    pub fn new(plan: &Plan, root: &Rc<Node>) -> Self {
        let (rule, reopens) = (plan.rules.duplicates, plan.profile.reopens);
        let mut reached =
            Self { rule, reopens, nodes: BoardMap::default(), path: Vec::new(), count: 0 };
        reached.insert(root);
        reached
    }

    pub fn is_duplicate(&mut self, child: &Node) -> bool {
        let (Some(parent), Some(direction)) = (&child.parent, child.direction) else {
            return false;
        };
        match self.rule {
            Duplicates::Seen => {
                self.get(&child.board).is_some_and(|old| !(self.reopens && child.g < old.g))
            }
            Duplicates::Closed | Duplicates::Visited => self.nodes.contains_key(&child.board),
            Duplicates::Path => {
                self.move_path_to(parent);
                self.nodes.contains_key(&child.board)
            }
            Duplicates::Parent => parent.is_undone_by(direction),
            Duplicates::None => false,
        }
    }

    /// Notes that a node is about to be expanded. Returns false if it must be skipped instead,
    /// because its board was expanded while it waited.
    pub fn visit(&mut self, node: &Rc<Node>) -> bool {
        if !self.rule.has_closed_set() {
            return true;
        }
        let is_first_visit = self.nodes.insert(node.board.clone(), node.clone()).is_none();
        is_first_visit || self.rule == Duplicates::Closed
    }

    /// Returns the node that this one replaces: a longer path to the same board.
    pub fn insert(&mut self, node: &Rc<Node>) -> Option<Rc<Node>> {
        let mut replaced = None;
        if self.rule == Duplicates::Seen {
            replaced = self.nodes.insert(node.board.clone(), node.clone());
        }
        self.count += usize::from(replaced.is_none());
        replaced
    }

    pub fn get(&self, board: &Board) -> Option<&Rc<Node>> {
        self.nodes.get(board)
    }

    /// The nodes held by a search that lets none go.
    pub fn stored(&self) -> usize {
        self.count
    }

    /// The same for a depth-first search. Unless it remembers every board, it holds only its stack
    /// and the path to the node that it has just expanded.
    pub fn stored_with(&self, stack: &[Rc<Node>], expanded: &Node) -> usize {
        if self.rule.remembers_boards() {
            self.count
        } else {
            stack.len() + expanded.g as usize + 1
        }
    }

    /// The moves from a reached board to the root: each time, the first in order that lowers g.
    pub fn descend_from(&self, board: &Board, order: Order) -> Vec<Move> {
        let nearer = |node: &Node| {
            order.moves().into_iter().find_map(|direction| {
                let next = self.get(&node.board.slid(direction)?)?;
                (next.g < node.g).then_some((direction, next))
            })
        };
        let first = self.get(board).and_then(|node| nearer(node));
        let steps = std::iter::successors(first, |(_, node)| nearer(node));
        steps.map(|(direction, _)| direction).collect()
    }

    /// A depth-first path can be 100,000 nodes long, too long to walk for each child. So it is kept
    /// in the map, and only the part that differs from the last path is changed.
    fn move_path_to(&mut self, node: &Rc<Node>) {
        let is_on_path = |node: &Rc<Node>| {
            self.path.get(node.g as usize).is_some_and(|held| Rc::ptr_eq(held, node))
        };
        let fresh: Vec<_> = node.ancestors().take_while(|node| !is_on_path(node)).collect();
        for old in self.path.drain(node.g as usize + 1 - fresh.len()..) {
            self.nodes.remove(&old.board);
        }
        for new in fresh.into_iter().rev() {
            self.nodes.insert(new.board.clone(), new.clone());
            self.path.push(new.clone());
        }
    }
}
