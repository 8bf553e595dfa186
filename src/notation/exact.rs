//! Boards that need no reading: cells that are already numbers, and text as Eight writes it.

use crate::error::{Error, Fault};
use crate::puzzle::{Board, Size};

/// What is known of a board's shape before its cells are seen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sizes {
    /// The size that the caller demands.
    pub required: Option<Size>,
    /// A shape for cells in a plain list, from the caller or a header.
    pub hint: Option<Size>,
}

impl Sizes {
    /// The shape of so many cells in a plain list.
    pub fn of_list(self, count: usize) -> Option<Size> {
        let given = [self.required, self.hint].into_iter().flatten();
        given.chain(Size::square(count)).find(|size| size.cells() == count)
    }

    /// The board that has these cells in rows of this width. One row, or one column, is a plain
    /// list. A fault comes with the index of the cell to blame.
    pub fn board(self, values: &[u32], width: usize) -> Result<Board, (Fault, usize)> {
        let count = values.len();
        let bad_size = |text| (Fault::BadSize { text }, 0);
        let size = if (2..count).contains(&width) {
            let height = count.div_ceil(width);
            Size::checked(height, width).ok_or_else(|| bad_size(format!("{height}x{width}")))?
        } else if let Some(size) = self.of_list(count) {
            size
        } else if count == 0 {
            return Err((Fault::NoBoard, 0));
        } else if count > Size::MOST_CELLS {
            return Err(bad_size(format!("{count} cells")));
        } else {
            let sizes: Vec<String> = Size::with_cells(count).map(|size| size.to_string()).collect();
            if self.required.is_none() && is_whole(values) && !sizes.is_empty() {
                return Err((Fault::AmbiguousSize { cells: count, sizes: sizes.join(" or ") }, 0));
            }
            let squares = (3..=Size::LONGEST_SIDE).filter_map(|side| Size::checked(side, side));
            let meant = self.hint.into_iter().chain(squares);
            let nearest = meant.min_by_key(|size| size.cells().abs_diff(count));
            self.required.or(nearest).unwrap_or(Size::EIGHT)
        };
        let board = if numbers_blank(values) {
            let values: Vec<u32> = values.iter().map(|tile| tile % count as u32).collect();
            Board::from_values(size, &values)
        } else {
            Board::from_values(size, values)
        }?;
        match self.required {
            Some(expected) if expected != size => Err((
                Fault::WrongSize { found: size.to_string(), expected: expected.to_string() },
                0,
            )),
            _ => Ok(board),
        }
    }
}

/// On a square board the blank may be written as the number after the last tile.
fn numbers_blank(values: &[u32]) -> bool {
    let count = values.len();
    count >= 9
        && Size::square(count).is_some()
        && values.iter().all(|tile| (1..=count as u32).contains(tile))
}

/// Whether these are all the cells of a board, once each.
pub(super) fn is_whole(values: &[u32]) -> bool {
    let (count, lowest) = (values.len(), usize::from(numbers_blank(values)));
    let mut seen = [false; Size::MOST_CELLS + 1];
    (4..=Size::MOST_CELLS).contains(&count)
        && values.iter().all(|&tile| {
            (tile as usize) < lowest + count && !std::mem::replace(&mut seen[tile as usize], true)
        })
}

/// Reads `23415x768` or `4,1,2/5,x,3`, with `x` or `0` for the blank, and nothing else.
pub(crate) fn board(text: &str) -> Result<Board, Error> {
    let tile = |text: &str| match text {
        "x" => Some(0),
        _ => text.parse::<u8>().ok().filter(|_| !text.starts_with('+')).map(u32::from),
    };
    let cells = || -> Option<(Size, Vec<u32>)> {
        let Some((first, _)) = text.split_once('/') else {
            let cells = (0..text.len()).map(|at| tile(text.get(at..=at)?));
            return Some((Size::EIGHT, cells.take(10).collect::<Option<_>>()?));
        };
        let size = Size::checked(text.split('/').count(), first.split(',').count())?;
        text.split('/').all(|row| row.split(',').count() == size.columns()).then_some(())?;
        Some((size, text.split(['/', ',']).map(tile).collect::<Option<_>>()?))
    };
    let board = cells().and_then(|(size, cells)| Board::from_values(size, &cells).ok());
    board.ok_or(Fault::NoBoard.into())
}

/// An exact board that has the `size`, if one is given.
pub(crate) fn sized(text: &str, size: Option<Size>) -> Option<Board> {
    board(text).ok().filter(|board| size.is_none_or(|size| size == board.size()))
}
