//! One row of cells in free text.

use std::borrow::Cow;

use super::header::Header;
use super::tokens::{Kind, Token};
use crate::error::{Error, Fault, Place, excerpt};

/// This many cells together are no part of a sentence.
pub(super) const LONG: usize = 8;
/// Added to the value of a letter from `a` to `f`, until the whole board shows what it means.
pub(super) const LETTER: u32 = u32::MAX - 16;
/// The value of anything that is not a tile.
pub(super) const STRAY: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub value: u32,
    pub place: Place,
    /// Its first and last column, or its field twice. They show where a cell was left empty.
    pub slot: [u32; 2],
}

#[derive(Clone, Default)]
pub(super) struct Row {
    /// Never empty.
    pub cells: Vec<Cell>,
    /// How many of the last cells are a comment, if a `#` among them starts one.
    comment: usize,
    pub has_fields: bool,
    /// Its last field, or the column at which it ends.
    reach: u32,
    pub after_empty_line: bool,
    /// Whether brackets mark its ends, so that it lends no cell to another row.
    pub is_sealed: bool,
    /// Whether it is a title or a comment, unless it turns out to be part of a board.
    pub is_aside: bool,
    /// What it says, unless it turns out to be part of a board.
    pub header: Option<Header>,
    /// The first thing in it that is not a tile.
    pub stray: Option<Box<Error>>,
}

impl Row {
    /// `start` is where the line starts.
    pub fn new(tokens: &[Token], start: Place, end: u32) -> Self {
        let is_separator = |token: &Token| matches!(token.kind, Kind::Comma | Kind::Divider);
        let tokens = match tokens {
            [Token { text: "|", .. }, inner @ .., Token { text: "|", .. }] => inner,
            _ => tokens,
        };
        let has_fields = tokens.iter().any(is_separator);
        let mut row =
            Self { has_fields, cells: Vec::with_capacity(tokens.len()), ..Self::default() };
        for token @ &Token { text, column, .. } in tokens {
            row.reach += u32::from(is_separator(token));
            let Some(value) = token.value().or(token.is_wording().then_some(STRAY)) else {
                continue;
            };
            let place = Place { column: start.column + column, ..start };
            let slot =
                if has_fields { [row.reach; 2] } else { [column, column + text.len() as u32] };
            row.cells.push(Cell { value, place, slot });
            row.comment += usize::from(row.comment > 0 || text == "#");
            if value >= LETTER && row.stray.is_none() && !"bBeE".contains(text) {
                row.stray = Some(Fault::StrayCharacter { text: excerpt(text) }.at(place).into());
            }
        }
        row.reach = if has_fields { row.reach } else { end };
        let has_digit = tokens.iter().any(|token| token.text.contains(char::is_numeric));
        Self { is_aside: !has_digit || row.comment == row.len() && row.len() < LONG, ..row }
    }

    /// The lines of a wrapped list as one row.
    pub fn joined(lines: &[Self]) -> Self {
        let cells = lines.iter().flat_map(|line| line.cells.clone()).collect();
        Self {
            cells,
            is_sealed: true,
            has_fields: true,
            stray: lines.iter().find_map(|line| line.stray.clone()),
            ..Self::default()
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Spreadsheets and pandas number the columns above a grid.
    pub fn is_numbering(&self) -> bool {
        self.len() > 1 && (0..).zip(&self.cells).all(|(index, cell)| cell.value == index)
    }

    pub fn uncommented(&self) -> &[Cell] {
        &self.cells[..(self.len() - self.comment).max(1)]
    }

    /// A row for each cell, unless the row is sealed. In a stream, `123` is one tile.
    pub fn split(&self) -> Vec<Self> {
        let own = |cell: Cell| Self {
            cells: vec![cell],
            header: self.header.map(|_| Header(cell.value.cast_signed(), None)),
            stray: self.stray.clone().filter(|_| cell.value == STRAY),
            ..Self::default()
        };
        match self.header {
            Some(Header(tile @ 100.., None)) => {
                vec![own(Cell { value: tile.cast_unsigned(), ..self.cells[0] })]
            }
            _ if self.is_sealed || self.len() == 1 => vec![self.clone()],
            _ => self.uncommented().iter().copied().map(own).collect(),
        }
    }

    pub fn with_blank(&self, at: usize) -> Vec<Cell> {
        [&self.cells[..at], &[Cell { value: 0, ..self.cells[0] }], &self.cells[at..]].concat()
    }

    /// The row as so many cells: as it is, less its comment, or with the blank where it leaves a
    /// hole under a `full` row. One that merely stops short has lost a cell, and does not fit.
    pub fn fit(&self, width: usize, full: Option<&Self>) -> Option<Cow<'_, [Cell]>> {
        if [self.len(), self.uncommented().len()].contains(&width) {
            return Some(self.cells[..width].into());
        }
        let is_like = |full: &Self| {
            full.has_fields == self.has_fields && (full.reach > 0 || !full.has_fields)
        };
        let is_line = self.has_fields && width > LONG;
        (self.len() + 1 == width && full.map_or(is_line, is_like)).then_some(())?;
        let slot = |at: usize| full.map_or([at as u32; 2], |full| full.cells[at].slot);
        let touches = |cell: &Cell, at| cell.slot[0] <= slot(at)[1] && slot(at)[0] <= cell.slot[1];
        let hole = (0..width).find(|&at| !self.cells.iter().any(|cell| touches(cell, at)))?;
        let needed = full.filter(|_| self.has_fields).map_or(slot(hole)[1], |full| full.reach);
        let mut others = self.cells.iter().zip((0..width).filter(|&at| at != hole));
        let is_reached = hole < width - 1 || self.reach >= needed;
        let is_hole = is_reached && others.all(|(cell, at)| touches(cell, at));
        is_hole.then(|| self.with_blank(hole).into())
    }
}

/// The cells as numbers. Without any of `a c d f`, the letters `b` and `e` mean blank and empty.
pub(super) fn values(cells: &[Cell]) -> Vec<u32> {
    let is_tile = |cell: &Cell| matches!(cell.value.wrapping_sub(LETTER), 10 | 12 | 13 | 15);
    let is_hexadecimal = cells.len() > 10 && cells.iter().any(is_tile);
    let value = |cell: &Cell| match cell.value.checked_sub(LETTER) {
        Some(letter @ ..16) if is_hexadecimal => letter,
        Some(11 | 14) => 0,
        Some(_) => STRAY,
        None => cell.value,
    };
    cells.iter().map(value).collect()
}

/// The length that most of the first rows have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let first = rows.iter().take(3).map(Row::len);
    let often = |length: usize| first.clone().filter(|&other| other == length).count();
    first.clone().max_by_key(|&length| (often(length), length)).unwrap_or(0)
}
