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
use std::hint::select_unpredictable;
use std::sync::Arc;

use super::plane::Plane;
use crate::puzzle::{Move, Size};
use crate::sorting::sort_by_key;

/// For one placement of the other tiles: a plane for each cell of the blank.
type Block = [Plane; 16];

/// Sixteen entries in each word.
pub(super) type Table = Arc<[u32]>;

/// The entry at an index, moved `slot` bits up. The word's other bits are left around it.
#[inline(always)]
pub(super) fn turned_to(table: &[u32], index: u32, slot: u32) -> u32 {
    table[index as usize >> 4].rotate_right((2 * index).wrapping_sub(slot))
}

/// Tiles whose homes are central go first. They are never far from home, so each block is done with
/// in fewer layers.
pub(super) fn put_in_order(size: Size, homes: &mut Vec<u8>) {
    let farthest = |home: u8| (0..size.cells()).map(|cell| size.manhattan(cell, home.into())).max();
    sort_by_key(homes, |&home| (farthest(home), home));
}

pub(super) fn build(size: Size, homes: &[u8]) -> Table {
    let others = homes.len().saturating_sub(2);
    let count = 1 << (4 * others);
    // The table outlives the search's large buffers. Made after them, it would split the room that
    // they leave, and wasm would have to grow for the next ones.
    let mut table: Table = std::iter::repeat_n(0, 16 * count).collect();
    let mut flood = Flood {
        grid: Grid::new(size, homes),
        others,
        table: vec![[Plane::FULL; 2]; count],
        reached: vec![[Plane::EMPTY; 16]; count],
        touched: vec![[false; 2]; count],
        block: Block::default(),
        open: Block::default(),
    };
    let home = homes.iter().rev().fold(0, |index, &cell| index << 4 | usize::from(cell));
    for blank in (0..size.cells()).filter(|&cell| !homes.contains(&(cell as u8))) {
        flood.reached[home >> 8][blank].add_to_row(home >> 4 & 15, 1 << (home & 15));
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
    for (index, entries) in Arc::make_mut(&mut table).iter_mut().enumerate() {
        let [low, high] = &flood.table[index / 16];
        *entries = spaced(low.row(index % 16)) | spaced(high.row(index % 16)) << 1;
    }
    table
}

/// Sixteen bits, with a zero put above each.
fn spaced(bits: u16) -> u32 {
    let spread = |bits: u32, shift: u32, mask: u32| (bits | bits << shift) & mask;
    let bits = spread(bits.into(), 8, 0x00FF_00FF);
    let bits = spread(bits, 4, 0x0F0F_0F0F);
    let bits = spread(bits, 2, 0x3333_3333);
    spread(bits, 1, 0x5555_5555)
}

/// The search's state. Each list is by block.
struct Flood {
    grid: Grid,
    /// The number of tiles after the first two.
    others: usize,
    /// The low bits of the entries, and their high bits. Every entry is three until it is found to be
    /// less.
    table: Vec<[Plane; 2]>,
    /// Everything reached so far. Each move flips a placement's colour, so the layer being read and
    /// the layer being written never share a bit.
    reached: Vec<Block>,
    /// By the parity of the distance: whether a block was written to.
    touched: Vec<[bool; 2]>,
    /// The block that is being worked on, and where in it the blank may go. They are kept between
    /// calls, because copying or clearing a block is slow in wasm.
    block: Block,
    open: Block,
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
        let beyond = |moves: usize| nearer[spare.saturating_sub(moves).min(nearer.len() - 1)];
        let (one, two, three) = (beyond(2), beyond(4), beyond(6));

        // Detours are never undone, so nothing that follows from three of them need be searched.
        let layer = self.grid.checkers[(home_colour + self.grid.colour(index) + now) % 2];
        let wanted = layer & !three;
        let block = &mut self.block;
        let mut placements = Plane::EMPTY;
        for (plane, &reached) in block.iter_mut().zip(&self.reached[index]) {
            *plane = reached & wanted;
            placements = placements | *plane;
        }
        if placements.is_empty() {
            return false;
        }
        let [low, high] = self.table[index];
        let fresh = placements & low & high;
        self.table[index] = [low ^ (fresh & !(one ^ two)), high ^ (fresh & !two)];

        for (cell, open) in self.open.iter_mut().enumerate() {
            *open = self.grid.free[cell] & Plane::all_if(taken >> cell & 1 == 0);
        }
        self.grid.spread_blank(block, &self.open);
        self.grid.step_first_two(block, &mut self.reached[index]);
        self.touched[index][next] = true;
        for shift in shifts {
            let from = index >> shift & 15;
            // A step to a cell that the blank has not reached adds nothing, and is sent to this very
            // block, which is in the cache. With no branch, the other waits for memory overlap.
            for direction in Move::ALL {
                let to = self.grid.neighbour(from, direction);
                let moved =
                    select_unpredictable(block[to].is_empty(), index, index ^ (from ^ to) << shift);
                self.reached[moved][from] = self.reached[moved][from] | block[to];
                self.touched[moved][next] = true;
            }
        }
        true
    }
}

struct Grid {
    has_second_tile: bool,
    columns: usize,
    neighbours: [[u8; 4]; 16],
    /// On the left and on the right: for each cell, every placement or none.
    has_neighbour: [Block; 2],
    /// Each cell's colour on a chessboard, and the placements of each total colour.
    colours: [usize; 16],
    checkers: [Plane; 2],
    /// For each cell, the placements in which the first two tiles leave it free.
    free: Block,
    /// For each cell, the placements that have the first tile there.
    first_in: Block,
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
        let nearer = |limit| Plane::of(&|first, second| both_away(first, second) < limit);
        let nearer_than = (0..2 * (size.rows() + size.columns())).map(nearer).collect();
        let next =
            |cell, direction| size.neighbour(cell, direction).filter(|_| cell < size.cells());
        let colours: [usize; 16] = from_fn(|cell| size.manhattan(0, cell) % 2);
        Self {
            has_second_tile: tiles > 1,
            columns: size.columns(),
            neighbours: from_fn(|cell| Move::ALL.map(|to| next(cell, to).unwrap_or(cell) as u8)),
            has_neighbour: [Move::Left, Move::Right]
                .map(|to| from_fn(|cell| Plane::all_if(next(cell, to).is_some()))),
            colours,
            away,
            nearer_than,
            checkers: from_fn(|colour| {
                Plane::of(&|first, second| colours[first] ^ colours[second] == colour)
            }),
            free: from_fn(|cell| {
                Plane::of(&|first, second| first != cell && (tiles == 1 || second != cell))
            }),
            first_in: from_fn(|cell| Plane::of(&|first, _| first == cell)),
        }
    }

    /// The total colour of the cells in an index.
    fn colour(&self, index: usize) -> usize {
        (0..6).map(|digit| self.colours[index >> (4 * digit) & 15]).sum()
    }

    /// Lets the blank go wherever it can for free, by sweeps down and up the board in turn. They have
    /// no branch to mispredict, which makes them quicker than visiting only the cells that changed.
    #[inline(always)]
    fn spread_blank(&self, block: &mut Block, open: &Block) {
        self.sweep(block, open, 0..16, Move::Up, Move::Left);
        while self.sweep(block, open, (0..16).rev(), Move::Down, Move::Right)
            && self.sweep(block, open, 0..16, Move::Up, Move::Left)
        {}
    }

    /// Lets the blank into each cell from the two sides that the sweep has passed, and says whether
    /// that added anything.
    #[inline(always)]
    fn sweep(
        &self,
        block: &mut Block,
        open: &Block,
        cells: impl Iterator<Item = usize>,
        vertical: Move,
        sideways: Move,
    ) -> bool {
        let (mut last, mut added) = (Plane::EMPTY, Plane::EMPTY);
        for cell in cells {
            let beside = last & self.has_neighbour[sideways as usize & 1][cell];
            let around = beside | block[self.neighbour(cell, vertical)];
            last = block[cell] | (around & open[cell]);
            added = added | (last ^ block[cell]);
            block[cell] = last;
        }
        !added.is_empty()
    }

    /// Adds the placements in which the first or second tile has stepped into the blank.
    #[inline(always)]
    fn step_first_two(&self, block: &Block, into: &mut Block) {
        let columns = self.columns & 15;
        for (from, plane) in into.iter_mut().enumerate() {
            let stepping = |direction| block[self.neighbour(from, direction)] & self.first_in[from];
            *plane = *plane
                | stepping(Move::Up) >> columns
                | stepping(Move::Down) << columns
                | stepping(Move::Left) >> 1
                | stepping(Move::Right) << 1;
        }
        if self.has_second_tile {
            for (from, plane) in into.iter_mut().enumerate() {
                for direction in Move::ALL {
                    let to = self.neighbour(from, direction);
                    plane.add_to_row(to, block[to].row(from));
                }
            }
        }
    }

    /// A cell stands in for its own missing neighbours. No tile is where the blank is, so nothing
    /// comes of that.
    #[inline(always)]
    fn neighbour(&self, cell: usize, direction: Move) -> usize {
        usize::from(self.neighbours[cell & 15][direction as usize] & 15)
    }
}
