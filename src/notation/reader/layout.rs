//! Decides how the rows of a paragraph make boards, from its first rows alone.

use super::cells::{Mark, STRAY, repeats};
use super::row::{Row, tiles_of, usual_length};
use crate::notation::exact::{Sizes, is_whole};
use crate::puzzle::Size;

/// One more than the rows of the tallest board, so that a grid which is too tall shows as such.
pub(super) const LOOK_AHEAD: usize = Size::LONGEST_SIDE + 1;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// One board a line. Most of the lines have this length.
    Lines { length: usize },
    /// All the rows are one board.
    Grid { height: usize },
    /// Grids of this size follow each other with nothing between them.
    Stack(Size),
    /// A grid did not fit, so the rest of the paragraph is refused, so many rows at a time.
    Refused { height: usize },
}

impl Layout {
    pub fn of(rows: &[Row], is_numbered: bool, sizes: Sizes) -> Self {
        if is_numbered {
            return Self::of(&without_numbers(rows), false, sizes);
        }
        // One repeat may be a slip within a grid, but a second board repeats many tiles.
        if rows.len() > 1 && repeats(&tiles_of(rows)) <= 1 {
            return Self::Grid { height: rows.len() };
        }
        if rows.len() == 1 || has_small_tiles(rows) {
            return Self::Lines { length: usual_length(rows) };
        }
        let width = usual_length(&rows[..rows.len().min(3)]);
        stack_size(width, sizes).map_or(Self::Grid { height: rows.len() }, Self::Stack)
    }

    /// How many rows each board takes.
    pub fn height(self) -> usize {
        match self {
            Self::Lines { .. } => 1,
            Self::Stack(size) => size.rows(),
            Self::Grid { height } | Self::Refused { height } => height,
        }
    }
}

/// The size of stacked grids of this width: one that was stated, or else a square.
pub(super) fn stack_size(width: usize, sizes: Sizes) -> Option<Size> {
    let mut stated = [sizes.required, sizes.hint].into_iter().flatten();
    stated.find(|size| size.columns() == width).or(Size::checked(width, width))
}

/// A line that is a board has no tile as large as its length, while in a grid at least half of the
/// tiles are. Slips and other columns are allowed for by drawing the line at a third.
fn has_small_tiles(rows: &[Row]) -> bool {
    let lengths = rows.iter().flat_map(|row| std::iter::repeat_n(row.len(), row.len()));
    let tiles = tiles_of(rows);
    let large = tiles
        .iter()
        .zip(lengths)
        .filter(|&(&tile, length)| tile != STRAY && tile as usize >= length);
    3 * large.count() < tiles.len() && rows.iter().any(|row| row.len() >= 4)
}

/// Whether the first column counts up, and the rows make boards only without it.
pub(super) fn is_numbered(rows: &[Row], sizes: Sizes) -> bool {
    let Mark::Number(first) = rows[0].cells[0].mark else { return false };
    let is_numbered =
        |(row, step): (&Row, u32)| row.cells[0].mark == Mark::Number(first.saturating_add(step));
    let counts_up = rows.len() > 1 && rows.iter().zip(0..).all(is_numbered);
    if !counts_up || sizes.of_list(usual_length(rows)).is_some() && has_small_tiles(rows) {
        return false;
    }
    let rest = without_numbers(rows);
    let is_board = |row: &&Row| sizes.of_list(row.len()).is_some() && is_whole(&row.tiles());
    let boards = rest.iter().filter(is_board).count();
    let is_grid = || first <= 1 && rest[0].len() > 1 && is_whole(&tiles_of(&rest));
    2 * boards > rows.len() || is_grid()
}

fn without_numbers(rows: &[Row]) -> Vec<Row> {
    rows.iter().map(|row| row.clone().split_off(1)).collect()
}

/// Whether half of the next row is too large for a board of this size. The rows before it are then
/// only the top of a taller grid.
pub(super) fn starts_too_large(rows: &[Row], size: Size) -> bool {
    let tiles = rows.first().map(Row::tiles).unwrap_or_default();
    let too_large = tiles.iter().filter(|&&tile| tile != STRAY && tile as usize >= size.cells());
    !tiles.is_empty() && 2 * too_large.count() >= tiles.len()
}

/// Whether a title such as `error,7,8` has just the tiles that the rows under it lack. They must not
/// pass as a smaller board without it.
pub(super) fn completes_grid(title: &Row, rows: &[Row]) -> bool {
    let tiles = tiles_of(&[std::slice::from_ref(title), rows].concat());
    title.len() == rows[0].len()
        && repeats(&tiles) == 0
        && tiles.iter().all(|&tile| tile == STRAY || (tile as usize) < tiles.len())
}
