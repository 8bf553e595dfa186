//! When no reading fits: how far the bad board goes, and what is wrong with it.
//!
//! Getting the extent right matters as much as the message. One bad board must cost one error, so
//! that the answers after it stay on their lines.

use super::choice::{self, Context, header_size};
use super::layouts::{Cursor, Tally, Window};
use super::rows::{Cell, Header, Row, STRAY};
use crate::error::{Error, Fault, Place};
use crate::puzzle::{Board, Size};

pub(super) struct Blame {
    pub error: Error,
    pub end: Cursor,
    /// Whether more input could still mend it.
    pub unfinished: bool,
    /// A count of boards that came first.
    pub announced: Option<u32>,
}

/// Part of one row.
struct Piece<'a> {
    row: &'a Row,
    first: usize,
    cells: &'a [Cell],
}

pub(super) fn blame(rows: &[Row], mut at: Cursor, context: &Context) -> Blame {
    let window = Window { rows, hash_is_blank: false };
    let width_below =
        |row: usize| window.filled(row + 1).next().map_or(0, |next| window.cells(next).len());
    let (top, mut stated, mut announced) = (rows[at.row].place(at.cell), None, None);
    while let Some(header) = rows[at.row].header.filter(|_| at.cell == 0) {
        let (width, below) = (window.cells(at.row).len(), width_below(at.row));
        let size = header_size(header);
        let fits = size.filter(|size| {
            below.abs_diff(size.columns()) <= 1 || below.abs_diff(size.cells()) <= 1
        });
        let is_header = match header {
            Header::Number(number) => {
                (width == 1 && below >= 2)
                    || (width > 1 && number < 100 * 1000 && below > 2 * width)
            }
            // `oops,2,3` is a row with a slip in it.
            Header::Size(..) => {
                let has_slip = rows[at.row].oddity.is_some() && !rows[at.row].skippable;
                width == 0 || (fits.is_some() && below != width && !has_slip)
            }
        };
        let Some(next) = window.filled(at.row + 1).next().filter(|_| is_header) else { break };
        if let (Header::Number(count), None, 0) = (header, fits, context.boards) {
            announced = Some(count).filter(|&count| count > 0 && count as usize != below);
        }
        (stated, at.row) = (if width == 0 { size } else { fits }, next);
    }

    let expected = context.required.or(stated);
    let (pieces, end) = extent(window, at, expected, context);
    let (error, unfinished) = diagnose(&pieces, expected, context.last_size, top);
    let unfinished =
        (unfinished && end.row == rows.len()) || (expected.is_none() && may_grow(rows, at));
    Blame { error, end, unfinished, announced }
}

/// Whether all that is waiting could be the start of a larger board: its cells differ, and they do
/// not yet have the look of a whole one.
pub(super) fn may_grow(rows: &[Row], at: Cursor) -> bool {
    let (rows, mut tally) = (&rows[at.row..], Tally::default());
    let (mut cells, width) =
        (rows.iter().flat_map(|row| &row.cells).skip(at.cell), rows[0].cells.len());
    let looks_whole = match rows.len() {
        1 => width >= 9 && Size::square(width).is_some(),
        height => height >= 3 && height == width && rows.iter().all(|row| row.cells.len() == width),
    };
    (at.cell > 0 || !looks_whole) && !rows[0].worded && cells.all(|cell| tally.add(cell.value))
}

fn shares_values(one: &[Cell], other: &[Cell]) -> bool {
    let (one, other) =
        (&one[..one.len().min(Size::MOST_CELLS)], &other[..other.len().min(Size::MOST_CELLS)]);
    2 * one.iter().filter(|cell| other.iter().any(|twin| twin.value == cell.value)).count()
        >= one.len()
}

fn extent<'a>(
    window: Window<'a>,
    at: Cursor,
    expected: Option<Size>,
    context: &Context,
) -> (Vec<Piece<'a>>, Cursor) {
    let rows = window.rows;
    let piece = |row: usize, first: usize| Piece {
        row: &rows[row],
        first,
        cells: window.cells(row).get(first..).unwrap_or(&[]),
    };
    let top = piece(at.row, at.cell);
    let width = top.cells.len();
    let likely = expected.or(context.last_size);
    let usual = likely.unwrap_or(Size::EIGHT).cells();

    // Several boards on a line: take one board's worth.
    let small = top.cells.iter().take(usual).filter(|cell| cell.value as usize <= usual).count()
        + 1
        >= usual;
    if small
        && width > usual
        && (width >= 2 * usual || at.cell > 0)
        && (at.cell > 0 || width % usual == 0)
    {
        let end = Cursor { row: at.row, cell: at.cell + usual };
        return (vec![Piece { cells: &top.cells[..usual], ..top }], end);
    }

    let is_grid =
        at.cell == 0 && (3..).contains(&width) && likely.is_none_or(|size| size.columns() != width);
    let wanted = if is_grid && expected.is_none() { width * width } else { usual };
    let (mut pieces, mut count, mut end) = (vec![top], width, Cursor::row(at.row + 1));
    // A row with a word for one of its tiles looks like a title.
    let is_title =
        |row: &Row| row.skippable && (row.after_break || width < 3 || row.cells.len() + 1 != width);
    for row in window.filled(at.row + 1).filter(|&row| !is_title(&rows[row])) {
        let next = piece(row, 0);
        let same_line = rows[row].line == rows[at.row].line && width < 6;
        let spaced_out = rows[row].after_break
            && pieces.last().is_some_and(|last| last.row.after_break)
            && next.cells.len() == width;
        let is_own_board = || {
            choice::choose(rows, Cursor::row(row), context).is_some_and(|reading| {
                let Cursor { row: end, cell } = reading.layout.end;
                let last = if cell == 0 { end - 1 } else { end };
                reading.layout.board.is_ok()
                    && rows[last].line == rows[row].line
                    && (reading.row > row || rows[last].cells.len() >= 3)
            })
        };
        let ends = count >= wanted
            || (width >= 3 && count + 1 == wanted && next.cells.len() > 1)
            || (pieces.len() > 1 && rows[row - 1].line == rows[at.row].line)
            || (rows[row].after_break && !spaced_out)
            || (width >= 6 && shares_values(pieces[0].cells, next.cells))
            || is_own_board();
        if ends && !same_line {
            break;
        }
        // Rows that fall anyhow are a judge's input, in which every nine cells are a board.
        let rest = Cursor { row, cell: usual.saturating_sub(count) };
        if !same_line
            && next.cells.len() != width
            && (1..next.cells.len()).contains(&rest.cell)
            && choice::choose(rows, rest, context).is_some()
        {
            pieces.push(Piece { cells: &next.cells[..rest.cell], ..next });
            return (pieces, rest);
        }
        count += next.cells.len();
        end = Cursor::row(row + 1);
        pieces.push(next);
        if count == usual && pieces.iter().any(|piece| piece.cells.len() != width) && !same_line {
            break;
        }
    }
    (pieces, end)
}

/// The error, and whether it is only that cells are lacking.
fn diagnose(
    pieces: &[Piece],
    expected: Option<Size>,
    last: Option<Size>,
    top: Place,
) -> (Error, bool) {
    let values: Vec<u32> =
        pieces.iter().flat_map(|piece| piece.cells).map(|cell| cell.value).collect();
    let place_of = |mut index: usize| {
        for piece in pieces {
            if index < piece.cells.len() {
                return piece.row.place(piece.first + index);
            }
            index -= piece.cells.len();
        }
        top
    };
    let (count, width) = (values.len(), pieces[0].cells.len());
    let uneven = pieces.iter().find(|piece| piece.cells.len() != width);
    let is_grid = pieces.len() > 1 && width > 1 && uneven.is_none();
    let drawn = Size::checked(pieces.len(), width).filter(|_| is_grid);
    let nearest = (2..=Size::LONGEST_SIDE).filter_map(|side| Size::checked(side, side));
    let nearest = nearest.min_by_key(|size| {
        if size.rows() == 2 && count != 4 { usize::MAX } else { size.cells().abs_diff(count) }
    });
    let highest =
        values.iter().filter(|&&value| value != STRAY).max().map_or(0, |&value| value as usize);
    // Rows that stop early show themselves by tiles that a board of their shape would not have.
    let drawn = drawn.filter(|size| size.rows() >= size.columns() || highest <= size.cells());
    let square = Size::checked(width, width).filter(|_| is_grid);
    let last = last.filter(|size| size.cells().abs_diff(count) <= 1);
    let size = expected.or(drawn).or(square).or(last).or(nearest).unwrap_or(Size::EIGHT);

    let is_odd = |piece: &&Piece| {
        piece.cells.iter().any(|cell| cell.value == STRAY) || count != size.cells()
    };
    if let Some((text, place)) =
        pieces.iter().filter(is_odd).find_map(|piece| piece.row.oddity.clone())
    {
        return (Fault::StrayCharacter { text }.at(place), count < size.cells());
    }
    if is_grid && width.max(pieces.len()) > Size::LONGEST_SIDE {
        return (Fault::BadSize { text: format!("{}x{width}", pieces.len()) }.at(top), false);
    }
    if count > Size::MOST_CELLS && highest >= Size::MOST_CELLS {
        return (Fault::BadSize { text: format!("{count} cells") }.at(top), false);
    }
    let error = match (Board::from_values(size, &values), uneven) {
        (Err((Fault::WrongCount { .. }, _)), Some(piece)) if width > 1 && count > size.cells() => {
            Fault::UnevenRows { found: piece.cells.len(), expected: width }.at(piece.row.place(0))
        }
        (Err((fault, index)), _) => fault.at(place_of(index)),
        (Ok(_), _) => Fault::wrong_count(count + 1, size).at(top),
    };
    (
        error,
        count < size.cells()
            || highest > count + 1 && pieces.len() == 1 && width <= Size::LONGEST_SIDE,
    )
}
