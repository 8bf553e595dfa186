//! The ways in which a board's cells may be laid out: as a grid, or one after another.
//!
//! A board holds each number once, so it nearly marks its own end, and a wrong guess at the layout
//! almost never gives a valid board.

use super::rows::{Cell, Row};
use crate::error::Fault;
use crate::puzzle::{Board, Size};

/// A cell within the rows that are waiting.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cursor {
    pub row: usize,
    pub cell: usize,
}

impl Cursor {
    pub fn row(row: usize) -> Self {
        Self { row, cell: 0 }
    }
}

/// The waiting rows, with `#` taken either as the blank or as the start of a comment.
#[derive(Clone, Copy)]
pub(super) struct Window<'a> {
    pub rows: &'a [Row],
    pub hash_is_blank: bool,
}

impl<'a> Window<'a> {
    pub fn cells(self, row: usize) -> &'a [Cell] {
        let row = &self.rows[row];
        if self.hash_is_blank { &row.cells } else { &row.cells[..row.before_hash] }
    }

    /// The rows from this one on that have cells.
    pub fn filled(self, from: usize) -> impl Iterator<Item = usize> {
        (from..self.rows.len()).filter(move |&row| !self.cells(row).is_empty())
    }
}

/// One way to read a board out of the rows.
pub(super) struct Layout {
    pub board: Result<Board, Fault>,
    pub end: Cursor,
    pub drawn_in_rows: bool,
    /// A line number that came before the cells.
    pub number: Option<u32>,
}

/// Cells that have all been different so far.
#[derive(Clone, Default)]
pub(super) struct Tally {
    values: Vec<u8>,
    seen: [u64; 4],
    largest: usize,
}

impl Tally {
    pub fn add(&mut self, value: u32) -> bool {
        let Ok(value) = u8::try_from(value) else { return false };
        let (word, bit) = (&mut self.seen[usize::from(value / 64)], 1 << (value % 64));
        let fresh = *word & bit == 0;
        *word |= bit;
        self.largest = self.largest.max(value.into());
        self.values.push(value);
        fresh
    }

    fn add_all(&mut self, cells: &[Cell]) -> bool {
        cells.iter().all(|cell| self.add(cell.value))
    }

    /// The cells, if they are a whole board. On a square board the blank may be written as the
    /// number after the last tile.
    fn complete(&self) -> Option<Vec<u8>> {
        let count = self.values.len();
        if self.largest + 1 == count && count >= 4 {
            return Some(self.values.clone());
        }
        let numbered_blank = self.largest == count && self.seen[0] & 1 == 0 && count >= 9;
        (numbered_blank && Size::square(count).is_some())
            .then(|| self.values.iter().map(|&value| value % count as u8).collect())
    }
}

/// Where a row that is one cell short has its empty cell, judged by a full row.
fn gap(short: &[Cell], row: &Row, full: &[Cell]) -> Option<usize> {
    let delimited = full[0].slots[0] != full[full.len() - 1].slots[0];
    let mut kinds = if delimited { 0..1 } else { 1..3 };
    kinds.find_map(|kind| {
        let same = |(one, other): &(&Cell, &Cell)| one.slots[kind] == other.slots[kind];
        let gap = short.iter().zip(full).take_while(same).count();
        let lines_up = short[gap..].iter().zip(&full[gap + 1..]).all(|pair| same(&pair));
        // A row that merely stops short has lost a cell, and there is no telling which.
        (lines_up && full[gap].slots[kind] <= row.reach[kind]).then_some(gap)
    })
}

/// Grids that start at this row. With `numbered`, each row starts with its number or a bullet.
pub(super) fn grids(window: Window, first: usize, numbered: bool, found: &mut Vec<Layout>) {
    let width_of = |row: usize| window.cells(row).len();
    let mut rows =
        window.filled(first).filter(|&row| !window.rows[row].skippable || width_of(row) >= 2);
    let (Some(top), Some(second)) = (rows.next(), rows.next()) else { return };
    let full = window.cells(if width_of(top) < width_of(second) { second } else { top });
    let (margin, corner) = (usize::from(numbered), window.cells(top)[0].value);
    let mut tally = Tally::default();
    for (index, row) in [top, second].into_iter().chain(rows).enumerate().take(Size::LONGEST_SIDE) {
        let cells = window.cells(row);
        let bulleted = corner == 0 && cells[0].value == 0;
        if top != first || Size::checked(2, full.len() - margin).is_none() {
            return;
        }
        if numbered && !bulleted && cells[0].value.checked_sub(corner) != Some(index as u32) {
            return;
        }
        let fits = match full.len().checked_sub(cells.len()) {
            Some(0) => tally.add_all(&cells[margin..]),
            Some(1) => gap(cells, &window.rows[row], full).is_some_and(|gap| {
                gap >= margin
                    && tally.add_all(&cells[margin..gap])
                    && tally.add(0)
                    && tally.add_all(&cells[gap..])
            }),
            _ => false,
        };
        if !fits {
            return;
        }
        if let (Some(size), Some(cells)) =
            (Size::checked(index + 1, full.len() - margin), tally.complete())
        {
            let board = Ok(Board::trusted(size, cells));
            found.push(Layout {
                board,
                end: Cursor::row(row + 1),
                drawn_in_rows: true,
                number: None,
            });
        }
    }
}

/// The shape of a board whose layout does not show it.
fn shape(cells: Vec<u8>, hint: Option<Size>) -> Option<Result<Board, Fault>> {
    let count = cells.len();
    if let Some(size) = hint.filter(|size| size.cells() == count).or(Size::square(count)) {
        return Some(Ok(Board::trusted(size, cells)));
    }
    let sizes: Vec<String> = Size::with_cells(count).map(|size| size.to_string()).collect();
    (!sizes.is_empty())
        .then(|| Err(Fault::AmbiguousSize { cells: count, sizes: sizes.join(" or ") }))
}

/// Boards whose cells follow one another, however the lines fall.
pub(super) fn streams(window: Window, start: Cursor, hint: Option<Size>, found: &mut Vec<Layout>) {
    let mut tally = Tally::default();
    let mut one_a_line = true;
    for row in window.filled(start.row) {
        let cells = window.cells(row);
        // Neither a number in a title nor a piece of `23415x768` may make up for a missing tile.
        let (first, this) = (&window.rows[start.row], &window.rows[row]);
        let is_apart = first.worded
            || this.worded
            || (first.line != this.line && (first.packed || this.packed));
        if row != start.row && is_apart {
            return;
        }
        one_a_line &= cells.len() == 1;
        for (index, cell) in
            cells.iter().enumerate().skip(if row == start.row { start.cell } else { 0 })
        {
            if !tally.add(cell.value) {
                return;
            }
            let Some(board) = tally.complete().and_then(|cells| shape(cells, hint)) else {
                continue;
            };
            let ends_row = index + 1 == cells.len();
            let stands_alone = ends_row && start.cell == 0 && (row == start.row || one_a_line);
            let expected = |board: &Board| Some(board.size()) == hint || board.size().cells() >= 9;
            if stands_alone || board.as_ref().is_ok_and(expected) {
                let end =
                    if ends_row { Cursor::row(row + 1) } else { Cursor { row, cell: index + 1 } };
                found.push(Layout { board, end, drawn_in_rows: false, number: None });
            }
        }
    }
}

/// A board on one line with one field left empty, or down a column with one line left empty.
pub(super) fn with_empty_field(
    window: Window,
    first: usize,
    hint: Option<Size>,
    found: &mut Vec<Layout>,
) {
    let (cells, last_field) = (window.cells(first), window.rows[first].reach[0]);
    let mut tally = Tally::default();
    let mut end = first + 1;
    if let [_] = cells {
        for row in window.filled(first) {
            let is_lone = window.cells(row).len() == 1 && !window.rows[row].worded;
            let mut next = tally.clone();
            let blank_fits = row == first || !window.rows[row].after_break || next.add(0);
            if !(is_lone && blank_fits && next.add_all(window.cells(row))) {
                break;
            }
            (tally, end) = (next, row + 1);
        }
        if tally.values.len() == window.filled(first).take_while(|&row| row < end).count() {
            return;
        }
    } else {
        let gap = cells.iter().zip(0..).take_while(|(cell, field)| cell.slots[0] == *field).count();
        let shifted = cells.iter().zip(1..).skip(gap).all(|(cell, field)| cell.slots[0] == field);
        let has_field = shifted && last_field as usize >= cells.len();
        if !(has_field
            && tally.add_all(&cells[..gap])
            && tally.add(0)
            && tally.add_all(&cells[gap..]))
        {
            return;
        }
    }
    if let Some(board @ Ok(_)) = tally.complete().and_then(|cells| shape(cells, hint)) {
        found.push(Layout { board, end: Cursor::row(end), drawn_in_rows: false, number: None });
    }
}

/// A board on one line after a bare line number. An extra tile looks the same, so there must be
/// some sign: the lines count up, or the number stands apart, or it is too big for a tile.
pub(super) fn after_number(
    window: Window,
    row: usize,
    last: Option<u32>,
    hint: Option<Size>,
    found: &mut Vec<Layout>,
) {
    let [number, cells @ ..] = window.cells(row) else { return };
    let follows = |next: usize| {
        let next = window.cells(next);
        next.len() == cells.len() + 1 && next[0].value.checked_sub(1) == Some(number.value)
    };
    let is_numbered = window.rows[row].set_off
        || (last.is_some() && number.value.checked_sub(1) == last)
        || window.filled(row + 1).next().is_some_and(follows)
        || (number.value as usize > cells.len() && number.value != super::rows::STRAY);
    let mut tally = Tally::default();
    if is_numbered
        && tally.add_all(cells)
        && tally.largest < cells.len()
        && (cells.len() >= 9 || hint.is_some())
    {
        let board = tally.complete().and_then(|cells| shape(cells, hint));
        let (end, number) = (Cursor::row(row + 1), Some(number.value));
        found.extend(board.map(|board| Layout { board, end, drawn_in_rows: false, number }));
    }
}
