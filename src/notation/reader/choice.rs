//! Chooses among the layouts that fit: the one that also accounts for what follows wins.

use super::layouts::{self, Cursor, Layout, Window};
use super::rows::{Cell, Header, Row};
use crate::error::Fault;
use crate::puzzle::Size;

/// How many further boards a reading is followed for.
pub(super) const FORESIGHT: usize = 3;

/// What the input so far says about the next board.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// The size that the caller demands.
    pub required: Option<Size>,
    /// A size from a header or from the caller, for cells whose layout shows none.
    pub hint: Option<Size>,
    pub last_size: Option<Size>,
    pub last_number: Option<u32>,
    pub boards: u32,
    /// The number of boards that the first line announced.
    pub announced: Option<u32>,
}

pub(super) struct Reading {
    pub layout: Layout,
    /// The row in which the board's cells start.
    pub row: usize,
    pub after: Context,
}

impl Reading {
    /// Whether the board could hardly be just the first part of something larger.
    pub fn is_self_evident(&self, rows: &[Row], before: &Context) -> bool {
        let on_one_line =
            rows[self.row].line == rows[self.layout.end.row.max(self.row + 1) - 1].line;
        let Ok(board) = &self.layout.board else { return false };
        let size = board.size();
        (size.rows() == size.columns() && size.rows() >= 3)
            || (self.layout.drawn_in_rows && on_one_line)
            || [before.required, before.last_size, self.after.hint].contains(&Some(size))
    }

    /// Whether what looks like a title under the board is its last row, with a word for one tile.
    fn has_lost_row(&self, rows: &[Row]) -> bool {
        let (Ok(board), Some(below)) = (&self.layout.board, rows.get(self.layout.end.row)) else {
            return false;
        };
        let (cells, columns) = (board.size().cells(), board.size().columns());
        let goes_on = |cell: &Cell| (cells..cells + columns).contains(&(cell.value as usize));
        below.skippable
            && !below.after_break
            && columns > board.size().rows()
            && below.cells.len() + 1 == columns
            && below.cells.iter().all(goes_on)
    }
}

pub(super) fn header_size(header: Header) -> Option<Size> {
    match header {
        Header::Number(side) => Size::checked(side as usize, side as usize),
        Header::Size(rows, columns) => Size::checked(rows as usize, columns as usize),
    }
}

/// Whether a row that no board uses may be left out: a title, a comment, or a judge's closing `0`.
pub(super) fn is_aside(rows: &[Row], row: usize, context: &Context) -> bool {
    let is_zero = matches!(rows[row].header, Some(Header::Number(0) | Header::Size(0, 0)));
    let closes = row + 1 == rows.len() && context.boards > 0 && is_zero;
    rows[row].skippable || closes || (rows[row].before_hash == 0 && rows[row].header.is_none())
}

/// The best reading that starts here.
pub(super) fn choose(rows: &[Row], at: Cursor, context: &Context) -> Option<Reading> {
    let mut readings = readings(rows, at, context);
    if let [only] = &readings[..]
        && only.layout.end.cell == 0
        && only.is_self_evident(rows, context)
    {
        return readings.pop();
    }
    let mut best = None;
    for reading in readings {
        let (end, is_board) = (reading.layout.end, reading.layout.board.is_ok());
        let onward = boards_after(rows, end, &reading.after, FORESIGHT);
        let stands = match (&reading.layout.board, end.cell) {
            (Ok(board), 1..) => {
                // The rest of the row must look like more boards of this size, and not a larger one.
                let (rest, cells) = (&rows[end.row].cells[end.cell..], board.size().cells());
                let is_ragged = end.row > reading.row || at.cell > 0;
                (is_ragged || rest.len() % cells == 0)
                    && rest.iter().take(2).all(|cell| (cell.value as usize) < cells)
            }
            (Ok(_), 0) => {
                reading.is_self_evident(rows, context)
                    || rows.get(end.row).is_some_and(|row| row.after_break)
            }
            (Err(_), _) => true,
        };
        // Boards that begin alike can be read out of step for a long way, so a tie goes to the
        // reading that needs no header, and then to one that ends where the writer left a gap.
        let ends_row = is_board && end.cell == 0;
        let ends_at_gap = ends_row && rows.get(end.row).is_none_or(|row| row.after_break);
        let merit = (onward, ends_row && reading.row == at.row, ends_at_gap, end, is_board);
        if (stands || onward > 0)
            && !reading.has_lost_row(rows)
            && best.as_ref().is_none_or(|(most, _)| merit > *most)
        {
            best = Some((merit, reading));
        }
    }
    best.map(|(_, reading)| reading)
}

/// How many boards can be read from here on, up to `most`. The end of the input counts as all.
fn boards_after(rows: &[Row], mut at: Cursor, context: &Context, most: usize) -> usize {
    while most > 0 && at.row < rows.len() {
        let mut best = 0;
        for reading in readings(rows, at, context) {
            if best < most && reading.layout.board.is_ok() {
                best =
                    best.max(1 + boards_after(rows, reading.layout.end, &reading.after, most - 1));
            }
        }
        if best > 0 || at.cell > 0 || !is_aside(rows, at.row, context) {
            return best;
        }
        at.row += 1;
    }
    most
}

/// Every reading that starts here, those that set aside the fewest rows as headers first.
fn readings(rows: &[Row], at: Cursor, context: &Context) -> Vec<Reading> {
    let mut readings = Vec::new();
    let has_hash = rows[at.row..]
        .iter()
        .take(Size::LONGEST_SIDE + 2)
        .any(|row| row.before_hash < row.cells.len());
    for hash_is_blank in [false, true].into_iter().take(1 + usize::from(has_hash)) {
        let window = Window { rows, hash_is_blank };
        let (mut headers, mut start) = (Vec::new(), at);
        while start.row < rows.len() {
            let row = &rows[start.row];
            let stated = headers.last().copied().and_then(header_size);
            for layout in bodies(window, start, stated, context) {
                readings.extend(accept(layout, start.row, &headers, context));
            }
            match row.header.filter(|_| start.cell == 0 && !row.skippable) {
                Some(header) if headers.len() < 2 => headers.push(header),
                None if !headers.is_empty() && is_aside(rows, start.row, context) => {}
                _ => break,
            }
            start.row += 1;
        }
    }
    readings
}

fn bodies(window: Window, start: Cursor, stated: Option<Size>, context: &Context) -> Vec<Layout> {
    let (mut found, cells) = (Vec::new(), window.cells(start.row));
    let hint = context.required.or(stated).or(context.hint);
    if start.cell >= cells.len() {
        return found;
    }
    if start.cell == 0 {
        layouts::grids(window, start.row, false, &mut found);
        layouts::grids(window, start.row, true, &mut found);
        // A data frame numbers its columns too.
        let counts_up =
            cells.iter().zip(cells[0].value.min(1)..).all(|(cell, number)| cell.value == number);
        let below = window.filled(start.row + 1).next();
        let is_unindexed =
            found.is_empty() && cells[0].value == 0 && window.rows[start.row].reach[0] > 1;
        if let Some(below) = below.filter(|_| counts_up) {
            match window.cells(below).len().checked_sub(cells.len()) {
                Some(1) => layouts::grids(window, below, true, &mut found),
                Some(0) if is_unindexed => layouts::grids(window, below, false, &mut found),
                _ => {}
            }
        }
        layouts::after_number(window, start.row, context.last_number, hint, &mut found);
        layouts::with_empty_field(window, start.row, hint, &mut found);
    }
    let drawn = found.len();
    layouts::streams(window, start, hint, &mut found);
    // Where the same cells make a grid, the grid shows their shape.
    let grid_ends: Vec<Cursor> = found[..drawn]
        .iter()
        .filter(|layout| layout.drawn_in_rows)
        .map(|layout| layout.end)
        .collect();
    found.retain(|layout| layout.drawn_in_rows || !grid_ends.contains(&layout.end));
    found
}

/// A layout becomes a reading if each header before it is explained: as the board's size, as its
/// number, or as the count of boards at the top of the input.
fn accept(mut layout: Layout, row: usize, headers: &[Header], before: &Context) -> Option<Reading> {
    let size = layout.board.as_ref().ok().map(crate::Board::size);
    let mut after = Context {
        boards: before.boards.saturating_add(1),
        last_size: size,
        last_number: layout.number,
        ..*before
    };
    for (index, &header) in headers.iter().enumerate() {
        let stated = header_size(header);
        // Some programs state the width first. The rows show which is meant.
        let turned = stated.and_then(|size| Size::checked(size.columns(), size.rows()));
        let states_size =
            size.is_some() && (stated == size || (layout.drawn_in_rows && turned == size));
        match header {
            _ if states_size && index + 1 == headers.len() => after.hint = size,
            Header::Number(number) if number == after.boards => {}
            Header::Number(count @ 1..) if before.boards == 0 && index == 0 => {
                after.announced = Some(count);
            }
            _ => return None,
        }
    }
    if let (Some(found), Some(expected)) = (size, before.required)
        && found != expected
    {
        layout.board = Err(Fault::WrongSize { found, expected });
    }
    Some(Reading { layout, row, after })
}
