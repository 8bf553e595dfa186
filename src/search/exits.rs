//! The moves open to the blank, worked out once so that no search tests for edges.

use std::sync::Arc;

use crate::cache::Cache;
use crate::puzzle::{Move, Order, Size};

/// The blank's cell together with the move that brought it there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Heading(pub u16);

impl Heading {
    /// The four moves and none, rounded up to a power of two.
    const KINDS: usize = 8;
    pub const BITS: u32 = (Size::MOST_CELLS * Self::KINDS).ilog2();

    /// For a board that no move led to.
    pub fn root(blank: usize) -> Self {
        Self((blank * Self::KINDS + 4) as u16)
    }

    pub fn blank(self) -> usize {
        usize::from(self.0) / Self::KINDS
    }

    /// The move that led here.
    pub fn arrival(self) -> Option<Move> {
        Move::ALL.get(usize::from(self.0) % Self::KINDS).copied()
    }
}

/// One move of the blank.
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub direction: Move,
    pub from: u8,
    pub to: u8,
    /// `from` and `direction` as one index. It only has meaning up to 64 cells.
    pub link: u8,
    pub heading: Heading,
}

impl Exit {
    pub fn new(size: Size, from: usize, direction: Move) -> Option<Self> {
        let to = size.neighbour(from, direction)?;
        Some(Self {
            direction,
            from: from as u8,
            to: to as u8,
            link: (from * 4 + direction as usize) as u8,
            heading: Heading((to * Heading::KINDS + direction as usize) as u16),
        })
    }
}

pub(crate) struct Exits {
    pub size: Size,
    lists: Vec<Vec<Exit>>,
}

impl Exits {
    pub fn shared(size: Size, order: Order) -> Arc<Self> {
        static KEPT: Cache<(Size, Order), Exits> = Cache::new(4);
        KEPT.get(&(size, order), || {
            let list = |heading: Heading| {
                let undo = heading.arrival().map(Move::opposite);
                let onward = order.moves().into_iter().filter(|&direction| Some(direction) != undo);
                onward.filter_map(|to| Exit::new(size, heading.blank(), to)).collect()
            };
            let headings = (0..(size.cells() * Heading::KINDS) as u16).map(Heading);
            Self { size, lists: headings.map(list).collect() }
        })
    }

    /// The legal moves in move order, leaving out the one that undoes the last.
    #[inline]
    pub fn of(&self, heading: Heading) -> &[Exit] {
        &self.lists[usize::from(heading.0)]
    }
}
