//! Boards of up to nine cells, numbered by Cantor rank.
//!
//! A board is the blank's cell and the sequence of the tiles in reading order, and its id is
//! `blank x (cells - 1)! + rank of the sequence`. A sideways move leaves the sequence alone. A
//! vertical move carries one tile past a few others, which changes only the Cantor digits of those
//! places, in a way that depends on no other digit. So a move adds to the id a number from a table
//! that is tiny, quick to make, and never out of the processor's cache.
//!
//! Ranks 2k and 2k + 1 differ by one swap, so only one of them can reach the goal, and `id / 2`
//! numbers the boards that can with no gaps.

use std::sync::{Arc, OnceLock};

use super::{Id, Space};
use crate::cache::Cache;
use crate::puzzle::rank::factorial;
use crate::puzzle::{Board, Move, Size};
use crate::search::exits::Exit;
use crate::search::solution::Stop;

/// Room for the changes of every move of any size. The 2x4 board needs the most.
const CHANGES: usize = 1 << 12;

/// Fractions of this many bits are exact for every id.
const FRACTION: u32 = 40;

pub(crate) struct Ranked {
    layout: Arc<Layout>,
    /// Each tile's place in the goal's sequence, and the tile for each place.
    labels: [u8; 16],
    tiles: [u8; 16],
}

/// What all goals of one size share.
struct Layout {
    cells: usize,
    sequences: u32,
    links: [Link; 256],
    /// What each move adds to an id, for each value of the digits that it changes.
    changes: [u32; CHANGES],
    /// Each sequence's labels, one in each hexadecimal digit. Only heuristics need them.
    labels: OnceLock<Vec<u32>>,
}

/// One move from one cell.
#[derive(Clone, Copy, Default)]
struct Link {
    /// The digits that change run through their `values` once in each period of ids. This is one
    /// over that period, so that two multiplications do for two divisions.
    frequency: u64,
    values: u16,
    first_change: u32,
    /// The place in the sequence of the tile that slides.
    place: u8,
}

impl Ranked {
    pub const MOST_CELLS: usize = 9;

    pub fn new(goal: &Board) -> Self {
        static LAYOUTS: Cache<Size, Layout> = Cache::new(6);
        let layout = LAYOUTS.get(&goal.size(), || Layout::new(goal.size()));
        let (mut labels, mut tiles) = ([0; 16], [0; 16]);
        for (label, &tile) in goal.cells().iter().filter(|&&tile| tile != 0).enumerate() {
            labels[usize::from(tile)] = label as u8;
            tiles[label] = tile;
        }
        Self { layout, labels, tiles }
    }

    /// The number of boards that can reach the goal.
    pub fn count(&self) -> usize {
        self.layout.cells * self.layout.sequences as usize / 2
    }

    pub fn rank(&self, cells: &[u8]) -> Id {
        let blank = cells.iter().position(|&tile| tile == 0).unwrap_or(0);
        // Each hexadecimal digit holds the number of unused labels below its own.
        let (mut id, mut smaller) = (blank as u32, 0x7654_3210_u64);
        for place in 0..cells.len() - 1 {
            let tile = cells[place + usize::from(place >= blank)];
            let shift = 4 * self.labels[usize::from(tile & 15)];
            id = id * (cells.len() - 1 - place) as u32 + (smaller >> shift & 15) as u32;
            smaller = smaller.wrapping_sub(0x1111_1110 << shift);
        }
        id
    }

    #[inline]
    fn sequence(&self, rank: u32) -> u32 {
        self.layout.labels.get_or_init(|| sequences(self.layout.cells - 1))[rank as usize]
    }
}

impl Space for &Ranked {
    #[inline]
    fn slot(id: Id) -> usize {
        id as usize / 2
    }

    fn id(&mut self, cells: &[u8]) -> Id {
        self.rank(cells)
    }

    #[inline]
    fn stepper(&mut self) -> impl FnMut(Id, &Exit) -> Id {
        let Layout { links, changes, .. } = &*self.layout;
        move |id, exit| {
            let link = &links[usize::from(exit.link)];
            let phase = u64::from(id).wrapping_mul(link.frequency) >> (64 - FRACTION);
            let value = (phase.wrapping_mul(link.values.into()) >> FRACTION) as u32;
            id.wrapping_add(changes[link.first_change.wrapping_add(value) as usize % CHANGES])
        }
    }

    #[inline]
    fn tile(&self, id: Id, exit: &Exit) -> u8 {
        let labels = self.sequence(id - u32::from(exit.from) * self.layout.sequences);
        let place = self.layout.links[usize::from(exit.link)].place;
        self.tiles[(labels >> (4 * place) & 15) as usize]
    }

    fn write_cells(&self, id: Id, cells: &mut [u8]) {
        let (blank, labels) =
            ((id / self.layout.sequences) as usize, self.sequence(id % self.layout.sequences));
        cells[blank] = 0;
        for place in 0..cells.len() - 1 {
            cells[place + usize::from(place >= blank)] =
                self.tiles[(labels >> (4 * place) & 15) as usize];
        }
    }

    fn reserve(&mut self, _boards: usize) -> Result<usize, Stop> {
        Ok(self.count())
    }
}

impl Layout {
    fn new(size: Size) -> Self {
        let (cells, length) = (size.cells(), size.cells() - 1);
        let sequences = factorial(length) as u32;
        let (mut links, mut changes, mut used) = ([Link::default(); 256], [0; CHANGES], 0);
        for exit in (0..cells * 4).filter_map(|link| Exit::new(size, link / 4, Move::ALL[link % 4]))
        {
            let (blank, tile) = (usize::from(exit.from), usize::from(exit.to));
            // The tile's place in the sequence, before and after.
            let (from, to) = if tile > blank { (tile - 1, blank) } else { (tile, blank - 1) };
            let (period, run) =
                (factorial(length - from.min(to)), factorial(length - 1 - from.max(to)));
            let values = (period / run) as u32;
            let shift_of_blank =
                u32::from(exit.to).wrapping_sub(exit.from.into()).wrapping_mul(sequences);
            let (frequency, first_change) =
                ((1_u64 << FRACTION).div_ceil(period) << (64 - FRACTION), used as u32);
            links[usize::from(exit.link)] =
                Link { frequency, values: values as u16, first_change, place: from as u8 };
            for value in 0..values {
                let change =
                    carry(value, length, from, to).wrapping_sub(value).wrapping_mul(run as u32);
                changes[used] = shift_of_blank.wrapping_add(change);
                used += 1;
            }
        }
        Self { cells, sequences, links, changes, labels: OnceLock::new() }
    }
}

/// What the digits between two places become when a label is carried from one to the other.
fn carry(mut value: u32, length: usize, from: usize, to: usize) -> u32 {
    let (first, last) = (from.min(to), from.max(to));
    let radix = |place: usize| (length - place) as u32;
    let mut digits = [0; 8];
    for place in (first..=last).rev() {
        (digits[place], value) = (value % radix(place), value / radix(place));
    }
    for step in first..last {
        let place = if from < to { step } else { first + last - 1 - step };
        let (one, other) = (digits[place], digits[place + 1]);
        // What a swap of two neighbours does to their digits.
        [digits[place], digits[place + 1]] =
            if one > other { [other, one - 1] } else { [other + 1, one] };
    }
    (first..=last).fold(0, |sum, place| sum * radix(place) + digits[place])
}

/// Every sequence of this many labels, in rank order.
fn sequences(length: usize) -> Vec<u32> {
    (2..=length as u32).fold(vec![0], |shorter, count| {
        let ones = 0x1111_1111 >> (4 * (9 - count));
        // A new first label pushes up the labels that are not below it.
        let prefixed =
            |first: u32, rest: u32| (rest + ((rest + ones * (8 - first)) >> 3 & ones)) << 4 | first;
        (0..count)
            .flat_map(|first| shorter.iter().map(move |&rest| prefixed(first, rest)))
            .collect()
    })
}
