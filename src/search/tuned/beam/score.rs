//! How promising a board is: the lower, the better. It is kept up move by move.
//!
//! Manhattan distance alone leads a beam into dead ends, where every tile is nearly home and any
//! move makes things worse. The other terms keep it out of them. Their weights were fitted on seeded
//! boards from 5x5 to 14x14, and then rounded.
//!
//! Here a tile is named by its home cell, so the goal is `0, 1, 2, ...` whatever it looks like.

use std::array::from_fn;

use crate::puzzle::{Board, Move, Order, Size};
use crate::sorting::sort_by_key;

/// For each step that a tile is from home.
const STEP: i32 = 100;
/// For the squares of its rows and columns from home, and for their product. A far tile then moves
/// first, and is not left to cross a finished board.
const SQUARE: i32 = 85;
const PRODUCT: i32 = 65;
/// For each of two tiles that are in their home line, in the wrong order.
const REVERSED: i32 = 270;
/// Squares and reversals weigh this many percent more in the ring farthest from the blank's home, so
/// that the board is finished from the outside in.
const OUTER_SQUARE: i32 = 150;
const OUTER_REVERSED: i32 = 235;
/// For two neighbours: each step by which their homes fail to lie as they do, and more if they have
/// yet to pass each other. Tiles that belong together can travel as a train.
const APART: i32 = 75;
const CROSSED: i32 = 48;
/// For each side on which a tile at home touches one that is not, which keeps the unfinished part
/// in one piece.
const BORDER: i32 = 90;
/// Off for each cell that is finished, counting from the outside in up to the first that is not.
const FINISHED: i32 = 170;
/// For each step from the blank to that first unfinished cell.
const BLANK_AWAY: i32 = 50;

/// An array that any `u8` can index with no check.
type ByCell<T> = [T; Size::MOST_CELLS];

/// What a beam holds of a board, beside its cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Rated {
    /// The sum over the tiles of the tile's key times its cell's key, less the start's.
    pub hash: u64,
    /// Less the start's.
    pub score: i32,
    pub blank: u8,
    finished: u8,
}

/// One move of the blank, from one cell.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub direction: Move,
    pub to: u8,
    /// The cells around the tile before it slides, and after. The blank's cell, which costs nothing,
    /// stands in for those off the board.
    around: [[u8; 4]; 2],
}

struct Tile {
    by_cell: ByCell<i32>,
    /// By the side that a neighbour is on, then by that neighbour.
    beside: [ByCell<i16>; 4],
}

pub(super) struct Score {
    pub size: Size,
    /// By the goal's name for each tile, its name here.
    homes: ByCell<u8>,
    blank_home: u8,
    /// Each cell's row and column.
    places: ByCell<[u8; 2]>,
    slides: Vec<Vec<Slide>>,
    tiles: Vec<Tile>,
    reversed: ByCell<i32>,
    /// The cells from the outside in, and each cell's turn in that order.
    inwards: ByCell<u8>,
    turns: ByCell<u8>,
    /// For each cell: its key as a tile, and as a cell.
    keys: ByCell<[u64; 2]>,
}

impl Score {
    pub fn new(goal: &Board, order: Order) -> Self {
        let (size, blank) = (goal.size(), goal.blank());
        let cells = 0..size.cells();
        let ring = |cell| offset(size, cell, blank).map(i32::abs).into_iter().fold(0, i32::max);
        let outermost = cells.clone().map(ring).fold(1, i32::max);
        let weighted = |cost, extra, home| cost + cost * extra * ring(home) / (100 * outermost);
        let tile = |home: usize| Tile {
            by_cell: table(size, |cell| {
                let [rows, columns] = offset(size, home, cell).map(i32::abs);
                let squares = SQUARE * (rows * rows + columns * columns) + PRODUCT * rows * columns;
                STEP * (rows + columns) + weighted(squares, OUTER_SQUARE, home)
            }),
            beside: Move::ALL.map(|side| {
                table(
                    size,
                    |other| if other == blank { 0 } else { pair_cost(size, home, other, side) },
                )
            }),
        };
        let mut inwards: Vec<usize> = cells.clone().collect();
        sort_by_key(&mut inwards, |&cell| -ring(cell));
        let mut random = fastrand::Rng::with_seed(1043);
        Self {
            size,
            homes: goal.homes(),
            blank_home: blank as u8,
            places: table(size, |cell| {
                <[usize; 2]>::from(size.locate(cell)).map(|line| line as u8)
            }),
            slides: cells.clone().map(|cell| slides(size, cell, order)).collect(),
            tiles: cells.map(tile).collect(),
            reversed: table(size, |home| weighted(REVERSED, OUTER_REVERSED, home)),
            turns: table(size, |cell| inwards.iter().take_while(|&&one| one != cell).count() as u8),
            inwards: table(size, |turn| inwards[turn] as u8),
            keys: table(size, |_| from_fn(|_| random.u64(..))),
        }
    }

    /// A start's cells, and the rest of what a beam holds of it.
    pub fn root(&self, start: &Board) -> (Vec<u8>, Rated) {
        let cells: Vec<u8> =
            start.cells().iter().map(|&tile| self.homes[usize::from(tile)]).collect();
        let finished = self.finished_from(0, |cell| cells[usize::from(cell)] == cell);
        (cells, Rated { blank: start.blank() as u8, finished, ..Rated::default() })
    }

    pub fn is_goal(&self, board: &Rated) -> bool {
        usize::from(board.finished) == self.size.cells() - 1
    }

    /// In move order.
    #[inline(always)]
    pub fn slides(&self, blank: u8) -> &[Slide] {
        &self.slides[usize::from(blank)]
    }

    /// The board one move on. `cells` are those before the move.
    #[inline(always)]
    pub fn after(&self, board: &Rated, cells: &[u8], slide: &Slide) -> Rated {
        let (from, to, tile) = (slide.to, board.blank, cells[usize::from(slide.to)]);
        let mut finished = board.finished;
        if tile == from {
            finished = finished.min(self.turns[usize::from(from)]);
        } else if tile == to && self.turns[usize::from(to)] == finished {
            let is_home = |cell| cell != from && cells[usize::from(cell)] == cell;
            finished = self.finished_from(finished + 1, is_home);
        }
        let axis = slide.direction as usize / 2;
        let score = board.score + self.tile_cost(cells, tile, to, &slide.around[1], axis)
            - self.tile_cost(cells, tile, from, &slide.around[0], axis)
            + self.progress_cost(from, finished)
            - self.progress_cost(to, board.finished);
        let key = |cell: u8, role: usize| self.keys[usize::from(cell)][role];
        let change = key(tile, 0).wrapping_mul(key(to, 1).wrapping_sub(key(from, 1)));
        Rated { hash: board.hash.wrapping_add(change), score, blank: from, finished }
    }

    /// The blank's home is the last cell, and is left out.
    fn finished_from(&self, turn: u8, is_home: impl Fn(u8) -> bool) -> u8 {
        let rest = &self.inwards[usize::from(turn)..self.size.cells() - 1];
        turn + rest.iter().take_while(|&&cell| is_home(cell)).count() as u8
    }

    #[inline(always)]
    fn progress_cost(&self, blank: u8, finished: u8) -> i32 {
        let next = self.inwards[usize::from(finished)];
        let (one, other) = (self.places[usize::from(blank)], self.places[usize::from(next)]);
        BLANK_AWAY * i32::from(one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]))
            - FINISHED * i32::from(finished)
    }

    /// What a tile adds by being in a cell. Of its two lines only one counts, the row (axis 0) or the
    /// column, since a move along a line leaves that line's order as it is.
    #[inline(always)]
    fn tile_cost(&self, cells: &[u8], tile: u8, cell: u8, around: &[u8; 4], axis: usize) -> i32 {
        let costs = &self.tiles[usize::from(tile)];
        let beside = |side: usize| {
            let neighbour = cells[usize::from(around[side])];
            i32::from(costs.beside[side][usize::from(neighbour)])
        };
        let mut cost =
            costs.by_cell[usize::from(cell)] + beside(0) + beside(1) + beside(2) + beside(3);
        let line = self.places[usize::from(cell)][axis];
        if line == self.places[usize::from(tile)][axis] {
            cost += self.reversals(cells, tile, cell, axis);
            cost += if tile == cell { self.border(cells, cell) } else { 0 };
        }
        cost
    }

    /// The change in the border's length when the tile in a cell comes home.
    #[inline(always)]
    fn border(&self, cells: &[u8], cell: u8) -> i32 {
        // Each side that was a border stops being one, and the others start.
        let mut change = -4 * BORDER;
        for slide in self.slides(cell) {
            let tile = cells[usize::from(slide.to)];
            change += 2 * BORDER * i32::from(tile != slide.to || tile == self.blank_home);
        }
        change
    }

    #[inline(always)]
    fn reversals(&self, cells: &[u8], tile: u8, cell: u8, axis: usize) -> i32 {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let line = self.places[usize::from(cell)][axis];
        let (first, stride, length) =
            [(usize::from(line) * columns, 1, columns), (line.into(), columns, rows)][axis];
        let mut cost = 0;
        for step in 0..length {
            let at = first + step * stride;
            let other = cells[at];
            let shares_line =
                self.places[usize::from(other)][axis] == line && other != self.blank_home;
            let is_reversed = (at < usize::from(cell)) != (other < tile);
            cost += i32::from(shares_line & is_reversed)
                * (self.reversed[usize::from(tile)] + self.reversed[usize::from(other)]);
        }
        cost
    }
}

fn table<T: Default>(size: Size, mut entry: impl FnMut(usize) -> T) -> ByCell<T> {
    from_fn(|cell| if cell < size.cells() { entry(cell) } else { T::default() })
}

/// The rows down and the columns right from one cell to another.
fn offset(size: Size, from: usize, to: usize) -> [i32; 2] {
    let [from, to] = [from, to].map(|cell| size.locate(cell));
    [(from.0, to.0), (from.1, to.1)].map(|(from, to)| i32::from(to as u8) - i32::from(from as u8))
}

/// For a tile that has another on one side of it.
fn pair_cost(size: Size, tile: usize, other: usize, towards: Move) -> i16 {
    let [down, right] = offset(size, tile, other);
    let (along, across) = match towards {
        Move::Up => (-down, right),
        Move::Down => (down, right),
        Move::Left => (-right, down),
        Move::Right => (right, down),
    };
    (APART * ((along - 1).abs() + across.abs()) + CROSSED * i32::from(along < 0)) as i16
}

fn slides(size: Size, blank: usize, order: Order) -> Vec<Slide> {
    let slide = |direction| {
        let to = size.neighbour(blank, direction)?;
        let around = |cell| {
            Move::ALL.map(|side| {
                size.neighbour(cell, side).filter(|&next| next != to).unwrap_or(blank) as u8
            })
        };
        Some(Slide { direction, to: to as u8, around: [around(to), around(blank)] })
    };
    order.moves().into_iter().filter_map(slide).collect()
}
