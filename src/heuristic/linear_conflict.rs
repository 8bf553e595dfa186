use super::TileCosts;
use super::working::Conflict;
use crate::puzzle::{Board, Size};

/// Manhattan distance, plus 2 for each tile that must step out of its home line and back.
///
/// The tiles that may stay are a longest rising run, so that is what is counted. Adding 2 for every
/// reversed pair would overestimate: three reversed tiles make three pairs, yet only two need move.
pub(crate) struct LinearConflict {
    size: Size,
    manhattan: TileCosts,
    /// Each cell's row and column.
    places: Vec<[u8; 2]>,
    /// Each tile's row and column in the goal. The blank's are off the board.
    homes: Vec<[u8; 2]>,
}

const ROW: usize = 0;
const COLUMN: usize = 1;

impl LinearConflict {
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let place = |cell| <[usize; 2]>::from(size.locate(cell)).map(|line| line as u8);
        let places: Vec<[u8; 2]> = (0..size.cells()).map(place).collect();
        let mut homes = vec![[u8::MAX; 2]; size.cells()];
        for (cell, &tile) in goal.cells().iter().enumerate().filter(|(_, tile)| **tile != 0) {
            homes[usize::from(tile)] = places[cell];
        }
        Self { size, manhattan: TileCosts::manhattan(goal), places, homes }
    }

    pub fn estimate(&self, cells: &[u8]) -> u16 {
        let lines = |axis: usize, count: usize| -> u16 {
            (0..count as u8).map(|line| self.penalty(axis, line, |cell| cells[cell])).sum()
        };
        self.manhattan.estimate(cells)
            + lines(ROW, self.size.rows())
            + lines(COLUMN, self.size.columns())
    }

    /// Each line that adds to the estimate, with its tiles that are out of order.
    pub fn list(&self, cells: &[u8]) -> Vec<Conflict> {
        let rows = (0..self.size.rows() as u8).map(|line| (ROW, line));
        let columns = (0..self.size.columns() as u8).map(|line| (COLUMN, line));
        let conflict = |(axis, line): (usize, u8)| {
            let home = |tile: u8| self.homes[usize::from(tile)];
            let at_home =
                |&cell: &usize| self.places[cell][axis] == line && home(cells[cell])[axis] == line;
            let members: Vec<usize> = (0..cells.len()).filter(at_home).collect();
            let is_reversed =
                |one: usize, other: usize| (one < other) != (home(cells[one]) < home(cells[other]));
            let tiles =
                members.iter().filter(|&&one| members.iter().any(|&other| is_reversed(one, other)));
            Conflict {
                is_row: axis == ROW,
                tiles: tiles.map(|&cell| cells[cell]).collect(),
                cost: self.penalty(axis, line, |cell| cells[cell]),
            }
        };
        rows.chain(columns).map(conflict).filter(|conflict| conflict.cost > 0).collect()
    }

    /// The estimate once the tile at `from` has slid into the blank at `to`.
    #[inline(always)]
    pub fn after(&self, estimate: u16, cells: &[u8], from: u8, to: u8) -> u16 {
        let tile = cells[usize::from(from)];
        let estimate = self.manhattan.after(estimate, tile, from, to);
        let (from, to) = (usize::from(from), usize::from(to));
        // Only a home line that the tile leaves or enters can change.
        let axis = if self.places[from][ROW] == self.places[to][ROW] { COLUMN } else { ROW };
        let line = self.homes[usize::from(tile)][axis];
        if line != self.places[from][axis] && line != self.places[to][axis] {
            return estimate;
        }
        let slid = |cell| {
            if cell == from {
                0
            } else if cell == to {
                tile
            } else {
                cells[cell]
            }
        };
        estimate + self.penalty(axis, line, slid) - self.penalty(axis, line, |cell| cells[cell])
    }

    #[inline(always)]
    fn penalty(&self, axis: usize, line: u8, tile_at: impl Fn(usize) -> u8) -> u16 {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let (first, stride, length) = match axis {
            ROW => (usize::from(line) * columns, 1, columns),
            _ => (usize::from(line), columns, rows),
        };
        // Patience sorting, with the top of each pile as one bit.
        let (mut piles, mut must_leave) = (0_u32, 0);
        for step in 0..length {
            let home = self.homes[usize::from(tile_at(first + step * stride))];
            if home[axis] == line {
                let along = home[1 - axis];
                let higher = piles >> along << along;
                must_leave += u16::from(higher != 0);
                piles = piles ^ (higher & higher.wrapping_neg()) | 1 << along;
            }
        }
        2 * must_leave
    }
}
