//! The table behind one pattern: the fewest moves of a group's own tiles that bring it home.
//!
//! The other tiles are all alike and move for free, but a tile of the group can only step into a
//! cell that the blank can get to. That makes a search ten times smaller than ignoring the blank.
//! An entry is the least cost over the blank's cells, and its index is the tiles' cells as
//! hexadecimal digits.
//!
//! The breadth-first search runs on bits. A `Plane` holds the 256 placements that differ only in
//! the first two tiles, so one word operation moves a tile or the blank in many placements at once.

use std::array::from_fn;

use crate::puzzle::{Move, Size};

/// One word for each cell of the second tile, with one bit for each cell of the first.
type Plane = [u16; 16];

/// For one placement of the other tiles: a plane for each cell of the blank.
type Block = [Plane; 16];

const EMPTY: Plane = [0; 16];

pub(super) fn build(size: Size, homes: &[u8]) -> Vec<u8> {
    let grid = Grid::new(size, homes.len());
    let shifts = (2..homes.len()).map(|tile| 4 * (tile - 2));
    let count = 1 << (4 * shifts.len());
    let mut distances = vec![0; count * 256];
    let mut recorded = vec![EMPTY; count];
    // Everything reached so far. Each move flips a placement's colour, so the layer being read and
    // the layer being written never share a bit.
    let mut reached: Vec<Block> = vec![[EMPTY; 16]; count];
    // By the parity of the distance: which blocks were written to, and what they last added up to.
    let mut touched = vec![[false; 2]; count];
    let mut sums = vec![[0; 2]; count];

    let home = homes.iter().rev().fold(0, |index, &cell| index << 4 | usize::from(cell));
    for blank in (0..size.cells()).filter(|&cell| !homes.contains(&(cell as u8))) {
        reached[home >> 8][blank][home >> 4 & 15] = 1 << (home & 15);
    }
    touched[home >> 8][0] = true;
    let colour =
        |digits: usize| (0..6).map(|digit| grid.colours[digits >> (4 * digit) & 15]).sum::<usize>();

    for distance in 0..u8::MAX {
        let (now, next) = (usize::from(distance % 2), usize::from(1 - distance % 2));
        let mut grew = false;
        for index in 0..count {
            if !std::mem::take(&mut touched[index][now]) {
                continue;
            }
            let taken = shifts.clone().fold(0, |cells, shift| cells | 1 << (index >> shift & 15));
            let layer = &grid.checkers[(colour(home) + colour(index) + now) % 2];
            let mut block: Block = from_fn(|blank| both(&reached[index][blank], layer));
            let sum = grid.spread_blank(&mut block, taken);
            if std::mem::replace(&mut sums[index][now], sum) == sum {
                continue;
            }
            grew = true;
            let placements = block.iter().fold(EMPTY, |any, plane| either(&any, plane));
            record(
                &mut distances[index * 256..][..256],
                &mut recorded[index],
                &placements,
                distance,
            );

            grid.step_first_two(&block, &mut reached[index]);
            touched[index][next] = true;
            for shift in shifts.clone() {
                let from = index >> shift & 15;
                for &to in grid.neighbours[from].iter().filter(|&to| taken >> to & 1 == 0) {
                    let moved = index ^ (from ^ to) << shift;
                    reached[moved][from] = either(&reached[moved][from], &block[to]);
                    touched[moved][next] = true;
                }
            }
        }
        if !grew {
            break;
        }
    }
    distances
}

#[inline]
fn either(one: &Plane, other: &Plane) -> Plane {
    from_fn(|word| one[word] | other[word])
}

#[inline]
fn both(one: &Plane, other: &Plane) -> Plane {
    from_fn(|word| one[word] & other[word])
}

/// Writes the distance of each placement that has none yet, eight at a time and without a branch.
#[inline]
fn record(slots: &mut [u8], recorded: &mut Plane, placements: &Plane, distance: u8) {
    /// Each bit of a byte, moved to the foot of a byte of its own.
    static SPREAD: [u64; 256] = {
        let mut spread = [0; 256];
        let mut bits = 1;
        while bits < 256 {
            spread[bits] = spread[bits >> 1] << 8 | bits as u64 & 1;
            bits += 1;
        }
        spread
    };
    let fresh: Plane = from_fn(|word| placements[word] & !recorded[word]);
    *recorded = either(recorded, placements);
    for (index, eight) in slots.as_chunks_mut::<8>().0.iter_mut().enumerate().take(32) {
        let bits = fresh[index / 2] >> (index % 2 * 8) & 0xff;
        let written = SPREAD[usize::from(bits)] * u64::from(distance);
        *eight = (u64::from_le_bytes(*eight) | written).to_le_bytes();
    }
}

struct Grid {
    has_second_tile: bool,
    neighbours: Vec<Vec<usize>>,
    /// Each cell's colour on a chessboard, and the placements of each total colour.
    colours: [usize; 16],
    checkers: [Plane; 2],
    /// For each cell, the placements in which the first two tiles leave it free.
    free: Block,
}

impl Grid {
    fn new(size: Size, tiles: usize) -> Self {
        let neighbours =
            |cell| Move::ALL.iter().filter_map(|&to| size.neighbour(cell, to)).collect();
        let colours: [usize; 16] = from_fn(|cell| size.manhattan(0, cell) % 2);
        let odd: u16 = (0..16).map(|cell| (colours[cell] as u16) << cell).sum();
        Self {
            has_second_tile: tiles > 1,
            neighbours: (0..size.cells()).map(neighbours).collect(),
            colours,
            checkers: from_fn(|colour| {
                from_fn(|second| if colours[second] == colour { !odd } else { odd })
            }),
            free: from_fn(|cell| {
                from_fn(|second| if tiles > 1 && second == cell { 0 } else { !(1 << cell) })
            }),
        }
    }

    /// Lets the blank go wherever it can for free. Returns a sum that grows whenever a bit is set.
    #[inline]
    fn spread_blank(&self, block: &mut Block, taken: u16) -> u32 {
        let mut unsettled = u16::MAX >> (16 - self.neighbours.len()) & !taken;
        while unsettled != 0 {
            let cell = unsettled.trailing_zeros() as usize & 15;
            unsettled &= unsettled - 1;
            let mut around = 0;
            let mut plane = block[cell];
            for &next in &self.neighbours[cell] {
                plane = either(&plane, &block[next & 15]);
                around |= 1 << next;
            }
            plane = both(&plane, &self.free[cell]);
            let changed = (0..16).fold(0, |any, word| any | (plane[word] ^ block[cell][word])) != 0;
            unsettled |= around & !taken & u16::from(changed).wrapping_neg();
            block[cell] = plane;
        }
        block.as_flattened().iter().map(|&word| u32::from(word)).sum()
    }

    /// Adds the placements in which the first or second tile has stepped into the blank.
    #[inline]
    fn step_first_two(&self, block: &Block, into: &mut Block) {
        for (from, neighbours) in self.neighbours.iter().enumerate().take(16) {
            let mut plane = into[from];
            for &to in neighbours {
                plane = either(
                    &plane,
                    &from_fn(|word| (block[to & 15][word] >> from & 1) << (to & 15)),
                );
            }
            into[from] = plane;
            for &to in neighbours.iter().filter(|_| self.has_second_tile) {
                into[from][to & 15] |= block[to & 15][from];
            }
        }
    }
}
