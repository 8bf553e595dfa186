use std::rc::Rc;

use super::Side;
use crate::puzzle::{Board, Move};
use crate::search::rules::Ties;

/// A board, and the path by which a search came to it.
pub(in crate::search) struct Node {
    pub board: Rc<Board>,
    pub parent: Option<Rc<Node>>,
    /// The move from the parent.
    pub direction: Option<Move>,
    /// Moves from the root.
    pub g: u32,
    /// The estimate of the moves left, or 0 in a search that has no heuristic.
    pub h: u32,
    /// Nodes are numbered as they are generated.
    pub number: u64,
    pub side: Side,
}

impl Node {
    /// This node, its parent, and so on up to the root.
    pub fn ancestors(self: &Rc<Self>) -> impl Iterator<Item = &Rc<Self>> {
        std::iter::successors(Some(self), |node| node.parent.as_ref())
    }

    /// The moves from the root.
    pub fn path(self: &Rc<Self>) -> Vec<Move> {
        let mut moves: Vec<Move> = self.ancestors().filter_map(|node| node.direction).collect();
        moves.reverse();
        moves
    }

    /// Whether this move would lead back to the parent.
    pub fn is_undone_by(&self, direction: Move) -> bool {
        self.direction == Some(direction.opposite())
    }
}

/// Left alone, each node would drop its parent by recursion, and a deep path overflow the stack.
impl Drop for Node {
    fn drop(&mut self) {
        let mut parent = self.parent.take();
        while let Some(mut node) = parent.and_then(Rc::into_inner) {
            parent = node.parent.take();
        }
    }
}

/// A node's place in a best-first frontier. The fields are compared in turn, and the lowest goes
/// first. No two nodes have the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) struct Priority {
    // Floats cannot be keys, but the bits of those from 0 up are in the same order.
    f: u64,
    h: u64,
    arrival: u64,
}

impl Priority {
    pub fn new(f: f64, h: f64, number: u64, ties: Ties) -> Self {
        let (h, arrival) = match ties {
            Ties::LowestH => (h.to_bits(), number),
            Ties::Oldest => (0, number),
            Ties::Newest => (0, u64::MAX - number),
        };
        Self { f: f.to_bits(), h, arrival }
    }

    /// The whole part of f.
    #[allow(clippy::cast_sign_loss, reason = "f is never negative")]
    pub fn f(self) -> u32 {
        f64::from_bits(self.f) as u32
    }
}
