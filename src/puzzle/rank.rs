//! Cantor ranks: a board's place in the sorted list of all boards of its size.

use std::str::FromStr;

use super::{Board, Size};
use crate::error::{Error, Fault, named};

/// 18! is the largest factorial that a JavaScript number holds exactly.
const MOST_CELLS: usize = 18;

/// What the blank counts as in a Cantor rank. Both conventions are taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum BlankRank {
    /// Larger than every tile (9 on a 3x3 board), so that `12345678x` has rank 0.
    #[default]
    Last,
    /// Zero, so that `x12345678` has rank 0.
    First,
}

impl FromStr for BlankRank {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("blank", text)
    }
}

pub(crate) fn factorial(count: usize) -> u64 {
    (1..=count as u64).product()
}

/// For each cell, how many later cells hold something smaller.
pub(crate) fn digits(board: &Board, blank: BlankRank) -> Vec<usize> {
    // Taking one off wraps the blank round to the largest value.
    let value = |tile: u8| tile.wrapping_sub((blank == BlankRank::Last).into());
    let cells = board.cells();
    (0..cells.len())
        .map(|cell| {
            cells[cell..].iter().filter(|&&later| value(later) < value(cells[cell])).count()
        })
        .collect()
}

impl Board {
    /// The Cantor rank: each cell's count of smaller cells after it, times the factorial of the
    /// number of cells after it.
    ///
    /// ```
    /// use eight_solver::{BlankRank, Board, Size};
    ///
    /// let board: Board = "23415x768".parse()?;
    /// assert_eq!(board.rank(BlankRank::Last)?, 46_100);
    /// assert_eq!(Board::unrank(92_306, Size::EIGHT, BlankRank::First)?, board);
    /// # Ok::<(), eight_solver::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the board has more than 18 cells.
    pub fn rank(&self, blank: BlankRank) -> Result<u64, Error> {
        self.size().within(MOST_CELLS, "rank")?;
        let radices = (1..=self.size().cells() as u64).rev();
        let digits = digits(self, blank).into_iter().zip(radices);
        Ok(digits.fold(0, |rank, (digit, radix)| rank * radix + digit as u64))
    }

    /// The board that has this rank.
    ///
    /// # Errors
    /// If the size has more than 18 cells, or fewer boards than that.
    pub fn unrank(rank: u64, size: Size, blank: BlankRank) -> Result<Self, Error> {
        size.within(MOST_CELLS, "rank")?;
        let count = size.cells();
        if rank >= factorial(count) {
            let expected = format!("0 to {}", factorial(count) - 1);
            return Err(Fault::bad_value("rank", &rank.to_string(), &expected).into());
        }
        let mut unused: Vec<u8> = (0..count as u8).collect();
        if blank == BlankRank::Last {
            unused.remove(0);
            unused.push(0);
        }
        let digit = |after: usize| (rank / factorial(after) % (after as u64 + 1)) as usize;
        Ok(Self::trusted(size, (0..count).rev().map(|after| unused.remove(digit(after))).collect()))
    }
}
