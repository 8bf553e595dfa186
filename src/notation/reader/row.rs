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
    /// Where it starts and ends, in columns or in fields. That shows where a cell was left empty.
    pub slot: (u32, u32),
}

#[derive(Clone, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each answers a question of its own")]
pub(super) struct Row {
    /// Never empty.
    pub cells: Vec<Cell>,
    /// How many of the last cells are a comment, if a `#` among them starts one.
    comment: usize,
    pub has_fields: bool,
    /// How many fields it has, or the column at which it ends.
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
            let slot = if has_fields {
                (row.reach, row.reach + 1)
            } else {
                (column, column + text.len() as u32)
            };
            row.cells.push(Cell { value, place, slot });
            row.comment += usize::from(row.comment > 0 || text == "#");
            if value >= LETTER && row.stray.is_none() && !"bBeE".contains(text) {
                row.stray = Some(Fault::StrayCharacter { text: excerpt(text) }.at(place).into());
            }
        }
        row.reach = if has_fields { row.reach + 1 } else { end };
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

    pub fn values(&self) -> impl Iterator<Item = u32> + Clone {
        self.cells.iter().map(|cell| cell.value)
    }

    /// Spreadsheets and pandas number the columns above a grid.
    pub fn is_numbering(&self) -> bool {
        self.len() > 1 && self.values().eq(0..self.len() as u32)
    }

    pub fn is_year(&self) -> bool {
        self.header.is_some_and(Header::is_year)
    }

    pub fn is_closing(&self) -> bool {
        self.header.is_some_and(Header::is_closing)
    }

    pub fn place(&self) -> Place {
        self.cells[0].place
    }

    /// Its length, if a `#` in it starts a comment.
    pub fn uncommented(&self) -> usize {
        (self.len() - self.comment).max(1)
    }

    /// A row for each cell, unless the row is sealed. In a stream, `123` is one tile.
    pub fn split(&self) -> Vec<Self> {
        let is_square = |Header(one, other): &Header| other.is_none_or(|other| other == *one);
        let own = |cell: Cell| Self {
            cells: vec![cell],
            header: self.header.filter(is_square).map(|header| Header(header.0, None)),
            stray: self.stray.clone().filter(|_| cell.value == STRAY),
            ..Self::default()
        };
        match self.header {
            Some(Header(tile @ 100.., None)) => {
                vec![own(Cell { value: tile.cast_unsigned(), ..self.cells[0] })]
            }
            _ if self.is_sealed || self.len() == 1 => vec![self.clone()],
            _ => self.cells[..self.uncommented()].iter().copied().map(own).collect(),
        }
    }

    pub fn with_blank(&self, at: usize) -> Vec<Cell> {
        [&self.cells[..at], &[Cell { value: 0, ..self.cells[0] }], &self.cells[at..]].concat()
    }

    /// The row as so many cells: as it is, less its comment, or with the blank in its hole.
    pub fn fit(&self, width: usize, full: Option<&Self>) -> Option<Cow<'_, [Cell]>> {
        match width {
            _ if [self.len(), self.uncommented()].contains(&width) => {
                Some(self.cells[..width].into())
            }
            _ if self.len() + 1 == width => self.hole(full).map(|at| self.with_blank(at).into()),
            _ => None,
        }
    }

    /// Where the row leaves a cell empty under a `full` one, or among a line's own fields. A row
    /// that merely stops short has lost a cell, and has no hole.
    fn hole(&self, full: Option<&Self>) -> Option<usize> {
        let is_long = self.has_fields && self.len() >= LONG;
        let is_alike = |full: &Self| full.has_fields == self.has_fields;
        let slot = |at: usize| full.map_or((at as u32, at as u32 + 1), |full| full.cells[at].slot);
        let touches = |cell: &Cell, at, margin: u32| {
            cell.slot.0 < slot(at).1 + margin && slot(at).0 < cell.slot.1 + margin
        };
        let is_empty = |&at: &usize| {
            !self.cells.iter().any(|cell| touches(cell, at, (!self.has_fields).into()))
        };
        let hole = (0..=self.len()).find(is_empty).filter(|_| full.map_or(is_long, is_alike))?;
        let is_aligned =
            (0..self.len()).all(|at| touches(&self.cells[at], at + usize::from(at >= hole), 0));
        let end = full.filter(|full| full.has_fields).map_or(slot(hole).1, |full| full.reach);
        (is_aligned && (hole < self.len() || self.reach >= end)).then_some(hole)
    }
}

/// Settles what letters mean. Without any of `a c d f`, `b` and `e` are blank and empty.
pub(super) fn tiles(mut values: Vec<u32>) -> Vec<u32> {
    let is_tile = |value: &u32| matches!(value.wrapping_sub(LETTER), 10 | 12 | 13 | 15);
    let is_hexadecimal = values.len() > 10 && values.iter().any(is_tile);
    for value in values.iter_mut().filter(|value| **value >= LETTER) {
        *value = match *value - LETTER {
            letter @ ..16 if is_hexadecimal => letter,
            11 | 14 => 0,
            _ => STRAY,
        };
    }
    values
}

/// The length that most of the first rows have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let first = rows.iter().take(3).map(Row::len);
    let often = |length: usize| first.clone().filter(|&other| other == length).count();
    first.clone().max_by_key(|&length| (often(length), length)).unwrap_or(0)
}
