//! The moves open to the blank, worked out once so that no search tests for the border.

use std::sync::Arc;

use super::rank_deltas::{RankDelta, RankDeltas};
use crate::cache::Cache;
use crate::puzzle::{Move, Order, Size};

/// The move that brought the blank to its cell, together with that cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LastMove(pub u16);

impl LastMove {
    /// The four moves and none, rounded up to a power of two.
    const KINDS: usize = 8;
    pub const BITS: u32 = (Size::MOST_CELLS * Self::KINDS).ilog2();

    /// For a board that no move led to.
    pub fn none(blank: usize) -> Self {
        Self((blank * Self::KINDS + 4) as u16)
    }

    pub fn blank(self) -> usize {
        usize::from(self.0) / Self::KINDS
    }

    /// The move that led here, if one did.
    #[inline(always)]
    pub fn direction(self) -> Move {
        Move::ALL[usize::from(self.0 & 3)]
    }

    /// The move that led here.
    pub fn arrival(self) -> Option<Move> {
        Move::ALL.get(usize::from(self.0) % Self::KINDS).copied()
    }
}

/// One move of the blank.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edge {
    /// It only has meaning on the sizes that have [`RankDeltas`].
    pub delta: RankDelta,
    pub from: u8,
    pub to: u8,
    pub last_move: LastMove,
}

/// The edges out of one cell, after one last move. They are held in place, which spares the inner
/// loops a pointer.
#[derive(Default)]
struct Edges {
    edges: [Edge; 4],
    count: usize,
}

pub(crate) struct MoveTable {
    pub size: Size,
    by_last_move: Vec<Edges>,
}

impl MoveTable {
    pub fn shared(size: Size, order: Order) -> Arc<Self> {
        static KEPT: Cache<(Size, Order), MoveTable> = Cache::new(4);
        KEPT.get(&(size, order), || Self::new(size, order))
    }

    fn new(size: Size, order: Order) -> Self {
        let deltas = (size.cells() <= RankDeltas::MOST_CELLS).then(|| RankDeltas::shared(size));
        let open = |last_move: LastMove| {
            let (from, undo) = (last_move.blank(), last_move.arrival().map(Move::opposite));
            let mut open = Edges::default();
            for direction in order.moves().into_iter().filter(|&direction| Some(direction) != undo)
            {
                let Some(to) = size.neighbour(from, direction) else { continue };
                open.edges[open.count] = Edge {
                    delta: deltas
                        .as_ref()
                        .map(|deltas| deltas.of(from, direction))
                        .unwrap_or_default(),
                    from: from as u8,
                    to: to as u8,
                    last_move: LastMove((to * LastMove::KINDS + direction as usize) as u16),
                };
                open.count += 1;
            }
            open
        };
        let last_moves = (0..(size.cells() * LastMove::KINDS) as u16).map(LastMove);
        Self { size, by_last_move: last_moves.map(open).collect() }
    }

    /// As [`MoveTable::of`], but always four edges, with the number that are real.
    #[inline(always)]
    pub fn padded(&self, last_move: LastMove) -> (&[Edge; 4], usize) {
        let open = &self.by_last_move[usize::from(last_move.0)];
        (&open.edges, open.count)
    }

    /// The legal moves in move order, leaving out the one that undoes the last.
    #[inline(always)]
    pub fn of(&self, last_move: LastMove) -> &[Edge] {
        let open = &self.by_last_move[usize::from(last_move.0)];
        &open.edges[..open.count]
    }
}
