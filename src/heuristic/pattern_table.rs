//! The table behind one pattern: the fewest moves of a group's own tiles that bring it home.
//!
//! The other tiles are all alike and move for free, but a tile of the group can only step into a
//! cell that the blank can get to. That makes a search ten times smaller than ignoring the blank.
//! An entry is the least cost over the blank's cells, and its index is the tiles' cells as
//! hexadecimal digits.
//!
//! A search waits mostly on memory, so an entry is kept in two bits: the number of *detours*, each
//! two moves on top of the Manhattan distance, up to three. Few placements need more.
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

/// The entry at an index. A word holds the low bits of 16 entries, and then their high bits.
#[inline]
pub(super) fn detours(table: &[u32], index: u32) -> u32 {
    let bits = table[index as usize >> 4] >> (index & 15);
    bits & 1 | bits >> 15 & 2
}

/// Tiles whose homes are central go first. They are never far from home, so each block is done with
/// in fewer layers.
pub(super) fn put_in_order(size: Size, homes: &mut [u8]) {
    let farthest = |home: u8| (0..size.cells()).map(|cell| size.manhattan(cell, home.into())).max();
    homes.sort_unstable_by_key(|&home| (farthest(home), home));
}

pub(super) fn build(size: Size, homes: &[u8]) -> Vec<u32> {
    let others = homes.len().saturating_sub(2);
    let count = 1 << (4 * others);
    let mut flood = Flood {
        grid: Grid::new(size, homes),
        others,
        table: vec![[u32::MAX; 16]; count],
        reached: vec![[EMPTY; 16]; count],
        touched: vec![[false; 2]; count],
    };
    let home = homes.iter().rev().fold(0, |index, &cell| index << 4 | usize::from(cell));
    for blank in (0..size.cells()).filter(|&cell| !homes.contains(&(cell as u8))) {
        flood.reached[home >> 8][blank][home >> 4 & 15] = 1 << (home & 15);
    }
    flood.touched[home >> 8][0] = true;
    let colour = flood.grid.colour(home);
    for distance in 0..u8::MAX {
        let mut grew = false;
        for index in 0..count {
            if std::mem::take(&mut flood.touched[index][usize::from(distance % 2)]) {
                grew |= flood.advance(index, distance, colour);
            }
        }
        if !grew {
            break;
        }
    }
    flood.table.into_flattened()
}

/// The search's state. Each list is by block.
struct Flood {
    grid: Grid,
    /// The number of tiles after the first two.
    others: usize,
    /// Every entry is three until it is found to be less.
    table: Vec<[u32; 16]>,
    /// Everything reached so far. Each move flips a placement's colour, so the layer being read and
    /// the layer being written never share a bit.
    reached: Vec<Block>,
    /// By the parity of the distance: whether a block was written to.
    touched: Vec<[bool; 2]>,
}

impl Flood {
    /// Makes every move from one block, and says whether it held anything. This is a call of
    /// its own because wasm engines only switch to optimised code between calls.
    #[inline(never)]
    fn advance(&mut self, index: usize, distance: u8, home_colour: usize) -> bool {
        let (now, next) = (usize::from(distance % 2), usize::from(1 - distance % 2));
        let shifts = (0..self.others).map(|tile| 4 * tile);
        let taken = shifts.clone().fold(0, |cells, shift| cells | 1 << (index >> shift & 15));
        // The placements that have taken at least one, two and three detours if reached only now.
        let away = self
            .grid
            .away
            .iter()
            .skip(2)
            .zip(shifts.clone())
            .map(|(away, shift)| away[index >> shift & 15]);
        let (spare, nearer) =
            (usize::from(distance + 1).saturating_sub(away.sum()), &self.grid.nearer_than);
        let [one, two, three] =
            [2, 4, 6].map(|moves| &nearer[spare.saturating_sub(moves).min(nearer.len() - 1)]);

        // Detours are never undone, so nothing that follows from three of them need be searched.
        let layer = &self.grid.checkers[(home_colour + self.grid.colour(index) + now) % 2];
        let wanted: Plane = from_fn(|word| layer[word] & !three[word]);
        let (mut block, mut placements) = (self.reached[index], EMPTY);
        for plane in &mut block {
            *plane = both(plane, &wanted);
            placements = either(&placements, plane);
        }
        if is_empty(&placements) {
            return false;
        }
        for (word, entries) in self.table[index].iter_mut().enumerate() {
            let fresh = placements[word] & (*entries & *entries >> 16) as u16;
            *entries ^=
                u32::from(fresh & !(one[word] ^ two[word])) | u32::from(fresh & !two[word]) << 16;
        }

        self.grid.spread_blank(&mut block, taken);
        self.grid.step_first_two(&block, &mut self.reached[index]);
        self.touched[index][next] = true;
        for shift in shifts {
            let from = index >> shift & 15;
            for &to in self.grid.neighbours[from].iter().filter(|&to| taken >> to & 1 == 0) {
                let moved = index ^ (from ^ to) << shift;
                self.reached[moved][from] = either(&self.reached[moved][from], &block[to]);
                self.touched[moved][next] = true;
            }
        }
        true
    }
}

#[inline]
fn is_empty(plane: &Plane) -> bool {
    plane.iter().fold(0, |any, word| any | word) == 0
}

#[inline]
fn either(one: &Plane, other: &Plane) -> Plane {
    from_fn(|word| one[word] | other[word])
}

#[inline]
fn both(one: &Plane, other: &Plane) -> Plane {
    from_fn(|word| one[word] & other[word])
}

struct Grid {
    has_second_tile: bool,
    neighbours: Vec<Vec<usize>>,
    /// Each cell's colour on a chessboard, and the placements of each total colour.
    colours: [usize; 16],
    checkers: [Plane; 2],
    /// For each cell, the placements in which the first two tiles leave it free.
    free: Block,
    /// Each tile's Manhattan distance from each cell.
    away: Vec<[usize; 16]>,
    /// For each number, the placements whose first two tiles' distances add up to less.
    nearer_than: Vec<Plane>,
}

impl Grid {
    fn new(size: Size, homes: &[u8]) -> Self {
        let tiles = homes.len();
        let away: Vec<[usize; 16]> =
            homes.iter().map(|&home| from_fn(|cell| size.manhattan(cell, home.into()))).collect();
        let both_away = |first: usize, second: usize| {
            away[0][first] + away.get(1).map_or(0, |away| away[second])
        };
        let nearer = |limit| {
            from_fn(|second| {
                (0..16).map(|first| u16::from(both_away(first, second) < limit) << first).sum()
            })
        };
        let nearer_than = (0..2 * (size.rows() + size.columns())).map(nearer).collect();
        let neighbours =
            |cell| Move::ALL.iter().filter_map(|&to| size.neighbour(cell, to)).collect();
        let colours: [usize; 16] = from_fn(|cell| size.manhattan(0, cell) % 2);
        let odd: u16 = (0..16).map(|cell| (colours[cell] as u16) << cell).sum();
        Self {
            has_second_tile: tiles > 1,
            neighbours: (0..size.cells()).map(neighbours).collect(),
            colours,
            away,
            nearer_than,
            checkers: from_fn(|colour| {
                from_fn(|second| if colours[second] == colour { !odd } else { odd })
            }),
            free: from_fn(|cell| {
                from_fn(|second| if tiles > 1 && second == cell { 0 } else { !(1 << cell) })
            }),
        }
    }

    /// The total colour of the cells in an index.
    fn colour(&self, index: usize) -> usize {
        (0..6).map(|digit| self.colours[index >> (4 * digit) & 15]).sum()
    }

    /// Lets the blank go wherever it can for free.
    #[inline]
    fn spread_blank(&self, block: &mut Block, taken: u16) {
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
            let changed = !is_empty(&from_fn(|word| plane[word] ^ block[cell][word]));
            unsettled |= around & !taken & u16::from(changed).wrapping_neg();
            block[cell] = plane;
        }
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
