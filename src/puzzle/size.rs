use std::fmt;
use std::str::FromStr;

use super::Move;
use crate::error::{Error, Fault, excerpt};

/// The shape of a board, from 2x2 to 16x16. Cells are numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The 8-puzzle.
    pub const EIGHT: Self = Self { rows: 3, columns: 3 };
    pub(crate) const LONGEST_SIDE: usize = 16;
    pub(crate) const MOST_CELLS: usize = Self::LONGEST_SIDE * Self::LONGEST_SIDE;

    /// # Errors
    /// If a side is shorter than 2 or longer than 16.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        Self::checked(rows, columns)
            .ok_or_else(|| Fault::BadSize { text: format!("{rows}x{columns}") }.into())
    }

    pub(crate) fn checked(rows: usize, columns: usize) -> Option<Self> {
        let sides = 2..=Self::LONGEST_SIDE;
        (sides.contains(&rows) && sides.contains(&columns))
            .then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// Every size with this many cells.
    pub(crate) fn with_cells(cells: usize) -> impl Iterator<Item = Self> {
        (2..=Self::LONGEST_SIDE)
            .filter_map(move |rows| Self::checked(rows, cells / rows))
            .filter(move |size| size.cells() == cells)
    }

    /// The square size with this many cells.
    pub(crate) fn square(cells: usize) -> Option<Self> {
        Self::checked(cells.isqrt(), cells.isqrt()).filter(|size| size.cells() == cells)
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of cells, the blank's included.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// A cell's row and column.
    pub(crate) fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    pub(crate) fn neighbour(self, cell: usize, direction: Move) -> Option<usize> {
        let (row, column) = self.locate(cell);
        match direction {
            Move::Up => (row > 0).then(|| cell - self.columns()),
            Move::Down => (row + 1 < self.rows()).then(|| cell + self.columns()),
            Move::Left => (column > 0).then(|| cell - 1),
            Move::Right => (column + 1 < self.columns()).then(|| cell + 1),
        }
    }

    pub(crate) fn manhattan(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.locate(from), self.locate(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// Refuses a size beyond what some method can hold.
    pub(crate) fn within(self, limit: usize, what: &'static str) -> Result<(), Error> {
        if self.cells() > limit {
            return Err(Fault::TooLarge { what, size: self.to_string(), limit }.into());
        }
        Ok(())
    }

    /// The fault of a board of this size that has another number of cells.
    pub(crate) fn wrong_count(self, found: usize) -> Fault {
        Fault::WrongCount { found, size: self.to_string(), cells: self.cells() }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows(), self.columns())
    }
}

impl serde::Serialize for Size {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `ROWSxCOLUMNS`, or one number for a square.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim_ascii().parse().unwrap_or(0);
        Self::checked(side(rows), side(columns))
            .ok_or_else(|| Fault::BadSize { text: excerpt(text) }.into())
    }
}
