use std::fmt::{self, Write};

use super::{Move, Size};
use crate::error::{Error, Fault};

/// A position: each tile once, and one blank, which is `0`.
///
/// ```
/// use eight_solver::{Board, Move};
///
/// let mut board: Board = "1 2 3 / 4 5 6 / 7 x 8".parse()?;
/// assert_eq!(board.slide(Move::Right), Some(8));
/// assert_eq!(board.to_string(), "12345678x");
/// # Ok::<(), eight_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<u8>,
    blank: u8,
}

impl Board {
    /// Makes a board from its cells in reading order.
    ///
    /// # Errors
    /// Unless the cells are the numbers from 0 up, once each, and fill the size.
    pub fn new(size: Size, cells: &[u8]) -> Result<Self, Error> {
        let values: Vec<u32> = cells.iter().map(|&tile| tile.into()).collect();
        Self::from_values(size, &values).map_err(|(fault, _)| fault.into())
    }

    /// Like [`Board::new`], but a fault comes with the index of the cell to blame.
    pub(crate) fn from_values(size: Size, values: &[u32]) -> Result<Self, (Fault, usize)> {
        let count = size.cells() as u32;
        let missing = || (0..count).find(|tile| !values.contains(tile)).unwrap_or(0);
        let wrong_count = || (size.wrong_count(values.len()), 0);
        if values.len() != size.cells() && values.len() + 1 != size.cells() {
            return Err(wrong_count());
        }
        let mut seen = [false; Size::MOST_CELLS];
        for (index, &tile) in values.iter().enumerate() {
            let fault = if tile >= count {
                let size = size.to_string();
                Fault::TileOutOfRange { tile, size, largest: count - 1, missing: missing() }
            } else if std::mem::replace(&mut seen[tile as usize], true) {
                Fault::DuplicateTile { tile, missing: missing() }
            } else {
                continue;
            };
            return Err(if values.len() == size.cells() { (fault, index) } else { wrong_count() });
        }
        if values.len() < size.cells() {
            return Err((Fault::MissingTile { tile: missing(), size: size.to_string() }, 0));
        }
        Ok(Self::trusted(size, values.iter().map(|&tile| tile as u8).collect()))
    }

    /// For cells that this crate has arranged itself.
    pub(crate) fn trusted(size: Size, cells: Vec<u8>) -> Self {
        let blank = cells.iter().position(|&tile| tile == 0).unwrap_or(0) as u8;
        Self { size, cells, blank }
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The index of the blank in [`Board::cells`].
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// Moves the blank and returns the tile that slid, or `None` at the edge of the board.
    pub fn slide(&mut self, direction: Move) -> Option<u8> {
        let from = self.blank();
        let to = self.size.neighbour(from, direction)?;
        self.cells.swap(from, to);
        self.blank = to as u8;
        Some(self.cells[from])
    }

    /// The board one move on, unless the blank would leave it.
    pub(crate) fn slid(&self, direction: Move) -> Option<Self> {
        self.size.neighbour(self.blank(), direction)?;
        let mut board = self.clone();
        board.slide(direction);
        Some(board)
    }

    /// The move that takes the blank to a cell, if that cell is beside it.
    pub(crate) fn move_into(&self, cell: usize) -> Option<Move> {
        Move::ALL.into_iter().find(|&way| self.size.neighbour(self.blank(), way) == Some(cell))
    }

    /// The move that turns this board into another, if one does.
    pub(crate) fn move_to(&self, other: &Self) -> Option<Move> {
        let direction = self.move_into(other.blank())?;
        (self.slid(direction)? == *other).then_some(direction)
    }

    /// This board, and the board after each of some legal moves.
    pub(crate) fn along(&self, moves: &[Move]) -> impl Iterator<Item = Self> {
        let mut moves = moves.iter();
        std::iter::successors(Some(self.clone()), move |board| board.slid(*moves.next()?))
    }

    /// The board after these moves.
    ///
    /// # Errors
    /// If a move would take the blank off the board.
    pub fn after(&self, moves: &[Move]) -> Result<Self, Error> {
        let mut board = self.clone();
        for (index, &direction) in moves.iter().enumerate() {
            if board.slide(direction).is_none() {
                let letter = direction.letter();
                return Err(Fault::IllegalMove { number: index + 1, letter }.into());
            }
        }
        Ok(board)
    }

    /// The cell of each tile.
    pub(crate) fn homes(&self) -> [u8; Size::MOST_CELLS] {
        let mut homes = [0; Size::MOST_CELLS];
        for (cell, &tile) in self.cells.iter().enumerate() {
            homes[usize::from(tile)] = cell as u8;
        }
        homes
    }
}

/// Writes `23415x768` for 3x3, and rows such as `4,1,2/5,x,3` for any other size.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, &tile) in self.cells.iter().enumerate() {
            if cell > 0 && self.size != Size::EIGHT {
                out.write_char(if cell % self.size.columns() == 0 { '/' } else { ',' })?;
            }
            match tile {
                0 => out.write_char('x')?,
                _ => write!(out, "{tile}")?,
            }
        }
        Ok(())
    }
}

impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
