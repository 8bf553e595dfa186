//! What each move adds to a board's Cantor id, for sizes of up to nine cells.
//!
//! An id is `blank x (cells - 1)! + rank of the tiles in reading order`. A sideways move leaves that
//! sequence alone. A vertical move carries one tile past a few others, which changes only the Cantor
//! digits of those places, in a way that depends on no other digit. So a move adds a number from a
//! table that is tiny, quick to make, and never out of the processor's cache.

use std::sync::Arc;

use crate::cache::Cache;
use crate::puzzle::rank::factorial;
use crate::puzzle::{Move, Size};

/// Room for the changes of every move of any size. The 2x4 board needs the most.
const CHANGES: usize = 1 << 12;

/// Fractions of this many bits are exact for every id.
const FRACTION: u32 = 40;

/// Where one move from one cell finds its change. It is packed so that an edge fills 16 bytes.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(crate) struct RankDelta {
    /// The digits that change run through their `values` once in each period of ids. This is one
    /// over that period, so that two multiplications do for two divisions.
    frequency: u64,
    values: u16,
    first_change: u16,
}

pub(crate) struct RankDeltas {
    /// By the blank's cell, then by move.
    deltas: [[RankDelta; 4]; Self::MOST_CELLS],
    /// What each move adds to an id, for each value of the digits that it changes.
    changes: [u32; CHANGES],
}

impl RankDeltas {
    pub const MOST_CELLS: usize = 9;

    pub fn shared(size: Size) -> Arc<Self> {
        static KEPT: Cache<Size, RankDeltas> = Cache::new(6);
        KEPT.get(&size, || Self::new(size))
    }

    fn new(size: Size) -> Self {
        let length = size.cells() - 1;
        let mut made = Self { deltas: Default::default(), changes: [0; CHANGES] };
        let (sequences, mut used) = (factorial(length) as usize, 0);
        // Each move down or right undoes one of these, and is filled in with it.
        for direction in [Move::Up, Move::Left] {
            for blank in 0..size.cells() {
                let Some(tile) = size.neighbour(blank, direction) else { continue };
                let (from, to) = (place(tile, blank), place(blank, tile));
                let (period, run) = (factorial(length - from), factorial(length - 1 - to));
                let (values, shift) = ((period / run) as usize, (blank - tile) * sequences);
                let delta = |first_change: usize| RankDelta {
                    frequency: (1_u64 << FRACTION).div_ceil(period) << (64 - FRACTION),
                    values: values as u16,
                    first_change: first_change as u16,
                };
                made.deltas[blank][direction as usize] = delta(used);
                made.deltas[tile][direction.opposite() as usize] = delta(used + values);
                for before in 0..values {
                    let after = carry(before, values, length - from, length - to);
                    let change =
                        (after * run as usize).wrapping_sub(before * run as usize + shift) as u32;
                    made.changes[used + before] = change;
                    made.changes[used + values + after] = change.wrapping_neg();
                }
                used += 2 * values;
            }
        }
        made
    }

    pub fn of(&self, blank: usize, direction: Move) -> RankDelta {
        self.deltas[blank][direction as usize]
    }

    /// The id after a move.
    #[inline(always)]
    pub fn apply(&self, id: u32, delta: &RankDelta) -> u32 {
        let phase = u64::from(id).wrapping_mul(delta.frequency) >> (64 - FRACTION);
        let value = (phase.wrapping_mul(delta.values.into()) >> FRACTION) as usize;
        id.wrapping_add(self.changes[(usize::from(delta.first_change) + value) % CHANGES])
    }
}

/// The place in the sequence of the tile in a cell.
#[inline(always)]
pub(super) fn place(cell: usize, blank: usize) -> usize {
    cell - usize::from(cell > blank)
}

/// What some digits become when the label of the first is carried to the place of the last. They
/// are given as one number out of `values`, and by the radices of the first and the last.
fn carry(value: usize, values: usize, first: usize, last: usize) -> usize {
    let mut weight = values / first;
    let (mut carried, mut result) = (value / weight, 0);
    for radix in (last..first).rev() {
        weight /= radix;
        let passed = value / weight % radix;
        // A swap of two neighbours takes away an inversion, or else it makes one.
        let was_inverted = carried > passed;
        carried -= usize::from(was_inverted);
        result = result * (radix + 1) + passed + usize::from(!was_inverted);
    }
    result * last + carried
}
