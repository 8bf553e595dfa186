//! Boards of up to nine cells, numbered by Cantor rank.
//!
//! A board is the blank's cell and the sequence of the tiles in reading order, and its id is
//! `blank x (cells - 1)! + rank of the sequence`. Ranks 2k and 2k + 1 differ by one swap, so only
//! one of them can reach the goal, and `id / 2` numbers the boards that can with no gaps.

use std::sync::{Arc, OnceLock};

use super::{Id, Space};
use crate::puzzle::Board;
use crate::puzzle::rank::factorial;
use crate::search::solution::Stop;
use crate::search::tuned::move_table::Edge;
use crate::search::tuned::rank_deltas::{RankDeltas, place};

pub(crate) struct Ranked {
    deltas: Arc<RankDeltas>,
    cells: usize,
    sequences: u32,
    /// Each tile's place in the goal's sequence, and the tile for each place.
    labels: [u8; 16],
    tiles: [u8; 16],
}

impl Ranked {
    pub const MOST_CELLS: usize = RankDeltas::MOST_CELLS;

    pub fn new(goal: &Board) -> Self {
        let (deltas, cells) = (RankDeltas::shared(goal.size()), goal.size().cells());
        let (mut labels, mut tiles) = ([0; 16], [0; 16]);
        for (label, &tile) in goal.cells().iter().filter(|&&tile| tile != 0).enumerate() {
            labels[usize::from(tile)] = label as u8;
            tiles[label] = tile;
        }
        Self { deltas, cells, sequences: factorial(cells - 1) as u32, labels, tiles }
    }

    /// The number of boards that can reach the goal.
    pub fn count(&self) -> usize {
        self.cells * self.sequences as usize / 2
    }

    /// A board's place in an array of one entry for each.
    pub fn slot_of(&self, board: &Board) -> usize {
        <&Self>::slot(self.rank(board.cells()))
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

    /// A sequence's labels, one in each hexadecimal digit. Only heuristics need them.
    #[inline(always)]
    fn sequence(&self, rank: u32) -> u32 {
        static BY_LENGTH: [OnceLock<Vec<u32>>; Ranked::MOST_CELLS] =
            [const { OnceLock::new() }; Ranked::MOST_CELLS];
        BY_LENGTH[self.cells - 1].get_or_init(|| sequences(self.cells - 1))[rank as usize]
    }
}

impl Space for &Ranked {
    #[inline(always)]
    fn slot(id: Id) -> usize {
        id as usize / 2
    }

    fn id(&mut self, cells: &[u8]) -> Id {
        self.rank(cells)
    }

    #[inline(always)]
    fn stepper(&mut self) -> impl FnMut(Id, &Edge) -> Id {
        let deltas = &*self.deltas;
        |id, edge| deltas.apply(id, &edge.delta)
    }

    #[inline(always)]
    fn tile(&self, id: Id, edge: &Edge) -> u8 {
        let labels = self.sequence(id - u32::from(edge.from) * self.sequences);
        let place = place(edge.to.into(), edge.from.into());
        self.tiles[(labels >> (4 * place) & 15) as usize]
    }

    fn write_cells(&self, id: Id, cells: &mut [u8]) {
        let (blank, labels) = ((id / self.sequences) as usize, self.sequence(id % self.sequences));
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
