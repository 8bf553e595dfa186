//! What the parsers give out, and what is wrong with rows that make no board.

use super::header::Header;
use super::labels::Label;
use super::row::{self, Cell, Row, STRAY};
use crate::error::{Error, Fault, Place};
use crate::notation::exact::{self, Sizes};
use crate::puzzle::{Board, Goal, Size};

pub(super) enum Record {
    /// Cells of free text, not yet part of a board. No board reaches across any other record.
    Row(Row),
    Title(Option<Label>),
    /// A size that a title states, such as `2x3`.
    Hint(Size),
    /// With what it is as a board, in case it turns out to head nothing.
    Header(Header, Found),
    Board(Found),
    Goal(Result<Goal, Error>, Place),
}

impl Record {
    /// The size of its board, if it is a good one.
    pub fn size(&self) -> Option<Size> {
        if let Self::Board(found) = self {
            found.board.as_ref().ok().map(Board::size)
        } else {
            None
        }
    }
}

/// What stands in one board's place.
pub(super) struct Found {
    pub board: Result<Board, Error>,
    pub goal: Option<Result<Goal, Error>>,
    pub place: Place,
    pub is_grid: bool,
    /// Whether it is nothing like a board.
    pub is_noise: bool,
}

impl Found {
    pub fn new(board: Result<Board, Error>, place: Place) -> Self {
        Self { board, goal: None, place, is_grid: false, is_noise: false }
    }

    pub fn refused(fault: Fault, place: Place) -> Self {
        Self::new(Err(fault.at(place)), place)
    }

    /// A board as Eight writes it, which needs no format.
    pub fn exactly(text: &str, place: Place, sizes: Sizes) -> Option<Self> {
        let board = exact::sized(text, sizes.required)?;
        Some(Self { is_grid: text.contains('/'), ..Self::new(Ok(board), place) })
    }

    /// The board in these rows, or what is wrong with it.
    pub fn in_rows(rows: &[Row], sizes: Sizes) -> Self {
        let mut cells: Vec<Cell> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
        // In a column with one empty line and no blank, that line is the blank.
        let gaps: Vec<usize> = (1..rows.len()).filter(|&at| rows[at].after_empty_line).collect();
        if gaps.len() == 1 && cells.len() == rows.len() && cells.iter().all(|it| it.value > 0) {
            cells.insert(gaps[0], Cell { value: 0, ..cells[0] });
        }
        let (values, width, place) = (
            row::tiles(cells.iter().map(|cell| cell.value).collect()),
            row::usual_width(rows),
            cells[0].place,
        );
        // A line may have been broken in two, and a paragraph anywhere.
        let may_break = !rows[0].is_sealed && (rows.len() == 2 || rows[0].after_empty_line);
        let is_broken = may_break && Size::square(cells.len()).is_some();
        let uneven = rows.iter().find(|row| row.len() != width && !is_broken);
        let is_grid =
            (width * rows.len()).abs_diff(cells.len()) <= usize::from(!is_broken) && rows.len() > 1;
        let stray = rows.iter().find_map(|row| row.stray.clone());
        let board = match (sizes.board(&values, if is_grid { width } else { 0 }), uneven, stray) {
            _ if rows[0].len() > 1 && values.iter().all(|&tile| tile > 8) => {
                Err(Fault::NoBoard.at(place))
            }
            (Err((Fault::MissingTile { .. }, _)), _, Some(stray)) => Err(*stray),
            (_, _, Some(stray)) if values.contains(&STRAY) => Err(*stray),
            (read, Some(row), _) if read.is_ok() || is_grid && row.len() > width => {
                Err(Fault::UnevenRows { found: row.len(), expected: width }.at(row.place()))
            }
            (read, ..) => {
                read.map_err(|(fault, at)| fault.at(cells.get(at).map_or(place, |c| c.place)))
            }
        };
        let is_noise = board.is_err() && (0..9).filter(|tile| values.contains(tile)).count() < 6;
        Self { is_grid, is_noise, ..Self::new(board, place) }
    }
}
