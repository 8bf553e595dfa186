//! Splits a run into its cells.

use super::cells::{Mark, is_packed_row, repeats, tiles};
use super::span::Span;
use super::tokens::{DELIMITERS, chunks};
use crate::error::{Error, Fault, Place, excerpt};
use crate::notation::exact::is_whole;
use crate::sorting::sort_by_key;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    #[default]
    Spaced,
    Delimited,
    Packed,
    Bracketed,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub mark: Mark,
    pub place: Place,
    pub width: u32,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    pub cells: Vec<Cell>,
    pub style: Style,
    pub has_mixed_separators: bool,
    /// The run as it is written, and where its first cell is.
    pub text: String,
    pub place: Place,
    /// What is wrong with the row, whichever board it belongs to.
    pub fault: Option<Error>,
    /// The empty fields before the first cell and after the last. One of them may be the blank.
    pub empty_before: usize,
    pub empty_after: usize,
    /// How many words its line has.
    pub words: usize,
}

impl Row {
    /// All the cells of a run as one row. A lone chunk such as `7x3` has a cell for each character.
    pub fn new(run: Span) -> Self {
        let mut row = Self { text: run.text.into(), place: run.place, ..Self::default() };
        row.has_mixed_separators = run.text.contains(['"', '\n']);
        let mut cells: Vec<&str> = Vec::with_capacity(run.text.len().min(64));
        if let Some(delimiter) = DELIMITERS.into_iter().find(|&it| run.text.contains(it)) {
            row.style = Style::Delimited;
            for field in run.text.split(delimiter) {
                let mut chunks = chunks(field);
                cells.push(chunks.next().unwrap_or(&field[..0]));
                let count = cells.len();
                cells.extend(chunks);
                row.has_mixed_separators |= cells.len() > count;
            }
        } else {
            cells.extend(chunks(run.text));
        }
        row.empty_after = cells.iter().rev().take_while(|cell| cell.is_empty()).count();
        cells.truncate(cells.len() - row.empty_after);
        row.empty_before = cells.iter().take_while(|cell| cell.is_empty()).count();
        cells.drain(..row.empty_before);
        if let [only] = cells[..]
            && (is_packed_row(only) || only.len() > 6 && !only.contains('+'))
        {
            row.style = Style::Packed;
            cells = only.split_inclusive(|_| true).collect();
        }
        row.cells.reserve(cells.len());
        for Span { text, place } in run.parts(cells) {
            let mark = Mark::of(text);
            if mark == Mark::Stray && row.fault.is_none() {
                row.fault = Some(Fault::StrayCharacter { text: excerpt(text) }.at(place));
            }
            row.cells.push(Cell { mark, place, width: text.len() as u32 });
        }
        row.place = row.cells.first().map_or(run.place, |cell| cell.place);
        row
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn tiles(&self) -> Vec<u32> {
        tiles_of(std::slice::from_ref(self))
    }

    pub fn has_blank(&self) -> bool {
        self.cells.iter().any(|cell| cell.mark.is_blank())
    }

    /// Whether it has no numbers and too few letters for a board, as `A, B, C` and `(x, y, z)` have.
    pub fn is_few_letters(&self) -> bool {
        let is_few = |tiles: Vec<u32>| tiles.len() - repeats(&tiles) < 7 && !is_whole(&tiles);
        !self.text.contains(char::is_numeric) && is_few(self.tiles())
    }

    /// Removes the cells from `start` on, and gives them as a row of their own.
    pub fn split_off(&mut self, start: usize) -> Self {
        let cells = self.cells.split_off(start);
        let place = cells.first().map_or(self.place, |cell| cell.place);
        let fault = self.fault.take_if(|_| self.cells.iter().all(|cell| cell.mark != Mark::Stray));
        let empty_after = std::mem::take(&mut self.empty_after);
        Self { cells, place, fault, empty_after, style: self.style, ..Self::default() }
    }
}

/// The tiles of these rows, in reading order.
pub(super) fn tiles_of(rows: &[Row]) -> Vec<u32> {
    let marks: Vec<Mark> = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.mark).collect();
    tiles(&marks)
}

/// The length that most of these rows have. Of two rows, it is the longer one's.
pub(super) fn usual_length(rows: &[Row]) -> usize {
    let mut lengths: Vec<usize> = rows.iter().map(Row::len).collect();
    sort_by_key(&mut lengths, |&length| length);
    lengths.get(lengths.len() / 2).copied().unwrap_or(0)
}
