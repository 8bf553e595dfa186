//! The moves open to the blank, worked out once so that no search tests for edges.

use std::sync::Arc;

use super::rank_deltas::{Jump, Jumps};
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

    /// The move that led here, for a heading that is not a root's.
    #[inline]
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
pub(crate) struct Exit {
    /// It only has meaning on the sizes that have [`Jumps`].
    pub jump: Jump,
    pub from: u8,
    pub to: u8,
    pub heading: Heading,
}

/// The exits of one heading. They are held in place, which spares the inner loops a pointer.
#[derive(Default)]
struct Fan {
    exits: [Exit; 4],
    count: usize,
}

pub(crate) struct Exits {
    pub size: Size,
    fans: Vec<Fan>,
}

impl Exits {
    pub fn shared(size: Size, order: Order) -> Arc<Self> {
        static KEPT: Cache<(Size, Order), Exits> = Cache::new(4);
        KEPT.get(&(size, order), || Self::new(size, order))
    }

    fn new(size: Size, order: Order) -> Self {
        let jumps = (size.cells() <= Jumps::MOST_CELLS).then(|| Jumps::shared(size));
        let fan = |heading: Heading| {
            let (from, undo) = (heading.blank(), heading.arrival().map(Move::opposite));
            let mut fan = Fan::default();
            for direction in order.moves().into_iter().filter(|&direction| Some(direction) != undo)
            {
                let Some(to) = size.neighbour(from, direction) else { continue };
                fan.exits[fan.count] = Exit {
                    jump: jumps.as_ref().map(|jumps| jumps.of(from, direction)).unwrap_or_default(),
                    from: from as u8,
                    to: to as u8,
                    heading: Heading((to * Heading::KINDS + direction as usize) as u16),
                };
                fan.count += 1;
            }
            fan
        };
        let headings = (0..(size.cells() * Heading::KINDS) as u16).map(Heading);
        Self { size, fans: headings.map(fan).collect() }
    }

    /// The legal moves in move order, leaving out the one that undoes the last.
    #[inline]
    pub fn of(&self, heading: Heading) -> &[Exit] {
        let fan = &self.fans[usize::from(heading.0)];
        &fan.exits[..fan.count]
    }
}
