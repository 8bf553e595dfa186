//! The boards that `dfs`, `greedy` and `astar` have kept, each with a link to its parent.

use std::cell::Cell;
use std::marker::PhantomData;

use super::breadth_first::SPARE_LENGTH;
use super::move_table::LastMove;
use super::space::{Id, Space, lengthen};
use crate::puzzle::Move;
use crate::search::solution::Stop;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub id: Id,
    pub parent: u32,
    /// Moves from the start, and the estimate of the moves left.
    pub g: u32,
    pub h: u16,
    pub last_move: LastMove,
}

/// Marks a board that has been expanded, until a shorter path to it is kept.
const CLOSED: u16 = 1 << 15;

thread_local! {
    /// Clean buffers from the last search. Clearing what was touched beats zeroing new ones.
    static SPARE: Cell<(Vec<Node>, Vec<u16>)> = const { Cell::new((Vec::new(), Vec::new())) };
}

pub(super) struct Tree<S: Space> {
    space: PhantomData<S>,
    pub nodes: Vec<Node>,
    /// For each board, the lowest `g` seen plus one, or 0 if unseen. It saturates, and only `dfs`
    /// and `greedy`, which never compare paths, get that deep. The top bit is [`CLOSED`].
    best: Vec<u16>,
    /// Different boards among the nodes.
    pub boards: usize,
    /// Those of them that are not closed.
    pub waiting: usize,
}

impl<S: Space> Tree<S> {
    pub fn new() -> Self {
        let (nodes, best) = SPARE.take();
        Self { space: PhantomData, nodes, best, boards: 0, waiting: 0 }
    }

    /// Makes room for the children of this many boards.
    pub fn make_room(&mut self, space: &mut S, parents: usize) -> Result<(), Stop> {
        let children = 3 * parents + 3;
        lengthen(&mut self.best, space.reserve(children)?)?;
        self.nodes.try_reserve(children).map_err(|_| Stop::MemoryLimit)
    }

    /// The length of the shortest path found to a board.
    #[inline(always)]
    pub fn best(&self, id: Id) -> Option<u32> {
        u32::from(self.best[S::slot(id)] & !CLOSED).checked_sub(1)
    }

    #[inline(always)]
    pub fn keep(&mut self, node: Node) -> u32 {
        let best = &mut self.best[S::slot(node.id)];
        self.boards += usize::from(*best == 0);
        self.waiting += usize::from(*best == 0 || *best >= CLOSED);
        *best = (node.g + 1).min(u32::from(CLOSED - 1)) as u16;
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    /// Notes that a board has left the frontier.
    #[inline(always)]
    pub fn close(&mut self, id: Id) {
        self.best[S::slot(id)] |= CLOSED;
        self.waiting -= 1;
    }

    pub fn path_to(&self, index: u32) -> Vec<Move> {
        let mut node = self.nodes[index as usize];
        let mut moves = Vec::with_capacity(node.g as usize);
        while let Some(arrival) = node.last_move.arrival() {
            moves.push(arrival);
            node = self.nodes[node.parent as usize];
        }
        moves.reverse();
        moves
    }
}

impl<S: Space> Drop for Tree<S> {
    fn drop(&mut self) {
        if self.best.len() < SPARE_LENGTH {
            for node in self.nodes.drain(..) {
                self.best[S::slot(node.id)] = 0;
            }
            SPARE.set((std::mem::take(&mut self.nodes), std::mem::take(&mut self.best)));
        }
    }
}
