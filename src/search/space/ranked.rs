//! Boards of up to nine cells, numbered without gaps by Cantor rank.
//!
//! Read the tiles along a snake that turns at the end of each row, and leave out the blank. A
//! sideways move does not change that sequence, and a vertical move carries one tile past an even
//! number of others. So with the tiles named by their place in the goal's sequence, only even
//! sequences can reach the goal. Ranks 2k and 2k + 1 differ by one swap, so exactly one of them is
//! even, and `blank x sequences + rank / 2` numbers the boards with none left over.

use std::sync::Arc;

use super::{Id, Space};
use crate::cache::Cache;
use crate::puzzle::rank::factorial;
use crate::puzzle::{Board, Move, Size};
use crate::search::exits::Exit;
use crate::search::solution::Stop;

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
    /// The cells in snake order. Mirroring rows twice undoes it, so this is its own inverse.
    snake: [u8; 16],
    links: [Link; 64],
    /// For each kind of move, what it makes of each sequence.
    successors: Vec<u16>,
    /// Each sequence's labels, one in each hexadecimal digit.
    labels: Vec<u32>,
}

/// One move from one cell.
#[derive(Clone, Copy, Default)]
struct Link {
    /// Added to an id, gives its entry in `successors`.
    table: u32,
    /// The first ids with the blank in the old cell and in the new one.
    old_base: u32,
    new_base: u32,
    /// Where the tile that slides is in `labels`.
    shift: u32,
}

impl Ranked {
    pub const MOST_CELLS: usize = 9;

    pub fn new(goal: &Board) -> Self {
        static LAYOUTS: Cache<Size, Layout> = Cache::new(6);
        let layout = LAYOUTS.get(&goal.size(), || Layout::new(goal.size()));
        let (mut labels, mut tiles) = ([0; 16], [0; 16]);
        for (label, tile) in layout.sequence(goal.cells()).enumerate() {
            labels[usize::from(tile)] = label as u8;
            tiles[label] = tile;
        }
        Self { layout, labels, tiles }
    }

    /// The number of boards that can reach the goal.
    pub fn count(&self) -> usize {
        self.layout.cells * self.layout.sequences as usize
    }

    pub fn rank(&self, cells: &[u8]) -> Id {
        let (mut rank, mut unused, mut radix) = (0, u32::MAX, self.layout.cells as u32);
        for tile in self.layout.sequence(cells) {
            let bit = 1 << self.labels[usize::from(tile & 15)];
            radix -= 1;
            rank = rank * radix + (unused & (bit - 1)).count_ones();
            unused ^= bit;
        }
        let blank = cells.iter().position(|&tile| tile == 0).unwrap_or(0);
        blank as u32 * self.layout.sequences + rank / 2
    }
}

impl Space for &Ranked {
    fn id(&mut self, cells: &[u8]) -> Id {
        self.rank(cells)
    }

    #[inline]
    fn step(&mut self, id: Id, exit: &Exit) -> Id {
        let link = &self.layout.links[usize::from(exit.link & 63)];
        link.new_base + u32::from(self.layout.successors[id.wrapping_add(link.table) as usize])
    }

    #[inline]
    fn tile(&self, id: Id, exit: &Exit) -> u8 {
        let link = &self.layout.links[usize::from(exit.link & 63)];
        self.tiles[(self.layout.labels[(id - link.old_base) as usize] >> link.shift & 15) as usize]
    }

    fn write_cells(&self, id: Id, cells: &mut [u8]) {
        let blank = (id / self.layout.sequences) as usize;
        let mut labels = self.layout.labels[(id % self.layout.sequences) as usize];
        cells[blank] = 0;
        let snake = self.layout.snake[..self.layout.cells].iter().map(|&cell| usize::from(cell));
        for cell in snake.filter(|&cell| cell != blank) {
            cells[cell] = self.tiles[(labels & 15) as usize];
            labels >>= 4;
        }
    }

    fn reserve(&mut self, _boards: usize) -> Result<usize, Stop> {
        Ok(self.count())
    }
}

impl Layout {
    fn new(size: Size) -> Self {
        let (cells, columns) = (size.cells(), size.columns());
        let snake = std::array::from_fn(|step| {
            let (row, column) = size.locate(step);
            (row * columns + if row % 2 == 0 { column } else { columns - 1 - column }) as u8
        });
        let (labels, last_digits) = even_sequences(cells - 1);
        let sequences = labels.len() as u32;
        let mut successors: Vec<u16> = (0..sequences as u16).collect();
        let mut links = [Link::default(); 64];
        for exit in (0..cells * 4).filter_map(|link| Exit::new(size, link / 4, Move::ALL[link % 4]))
        {
            let [blank, tile] =
                [exit.from, exit.to].map(|cell| usize::from(snake[usize::from(cell)]));
            // The tile's place in the sequence, before and after.
            let (from, to) = if tile > blank { (tile - 1, blank) } else { (tile, blank - 1) };
            let mut table = 0;
            if from != to {
                table = successors.len() as u32;
                push_successors(&mut successors, &last_digits, cells - 1, from, to);
            }
            let old_base = u32::from(exit.from) * sequences;
            links[usize::from(exit.link)] = Link {
                table: table.wrapping_sub(old_base),
                old_base,
                new_base: u32::from(exit.to) * sequences,
                shift: 4 * from as u32,
            };
        }
        Self { cells, sequences, snake, links, successors, labels }
    }

    fn sequence(&self, cells: &[u8]) -> impl Iterator<Item = u8> {
        self.snake[..self.cells]
            .iter()
            .map(|&cell| cells[usize::from(cell)])
            .filter(|&tile| tile != 0)
    }
}

/// The even sequences of this many labels in rank order, and whether each one's rank is odd.
fn even_sequences(length: usize) -> (Vec<u32>, Vec<u8>) {
    // Those of two labels: the even one, and the odd one.
    let mut by_parity = [(vec![0x10_u32], vec![0_u8]), (vec![0x01], vec![1])];
    for count in 3..=length {
        let ones = 0x1111_1111 >> (4 * (9 - count));
        let grow = |parity: usize| {
            let (mut labels, mut odd) = (Vec::new(), Vec::new());
            for first in 0..count {
                // A first label of `first` adds that many inversions, and pushes up the labels
                // that are not below it.
                let (rest, rest_odd) = &by_parity[(parity + first) % 2];
                let raise = |rest: u32| rest + ((rest + ones * (8 - first as u32)) >> 3 & ones);
                labels.extend(rest.iter().map(|&rest| raise(rest) << 4 | first as u32));
                odd.extend_from_slice(rest_odd);
            }
            (labels, odd)
        };
        by_parity = [grow(0), if count < length { grow(1) } else { Default::default() }];
    }
    let [even, _] = by_parity;
    even
}

/// Appends what each sequence becomes when the label at `from` is carried to `to`.
///
/// Only the Cantor digits between those places change, and they depend on no others. So the change
/// in rank is worked out once for each value of those digits, and repeated along the table.
fn push_successors(
    table: &mut Vec<u16>,
    last_digits: &[u8],
    length: usize,
    from: usize,
    to: usize,
) {
    let (first, last) = (from.min(to), from.max(to));
    let run = factorial(length - 1 - last) as usize;
    let values = factorial(length - first) as usize / run;
    let mut digits = [0; 8];
    let mut changes = Vec::with_capacity(values * run);
    for value in 0..values {
        let mut moved = digits;
        for step in first..last {
            let place = if from < to { step } else { first + last - 1 - step };
            let (one, other) = (moved[place], moved[place + 1]);
            // What a swap of two neighbours does to their digits.
            [moved[place], moved[place + 1]] =
                if one > other { [other, one - 1] } else { [other + 1, one] };
        }
        let moved = (first..=last).fold(0, |sum, place| sum * (length - place) + moved[place]);
        changes
            .extend(std::iter::repeat_n((moved.wrapping_sub(value)).wrapping_mul(run) as u16, run));
        for place in (first..=last).rev() {
            digits[place] = if digits[place] + 1 < length - place { digits[place] + 1 } else { 0 };
            if digits[place] != 0 {
                break;
            }
        }
    }
    for (lap, odd) in last_digits.chunks(changes.len() / 2).enumerate() {
        table.extend(odd.iter().enumerate().map(|(half, &odd)| {
            let rank = 2 * half + usize::from(odd);
            ((lap * changes.len() + rank) as u16).wrapping_add(changes[rank]) / 2
        }));
    }
}
