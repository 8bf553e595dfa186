//! Splits a run of cells into a row, or into the rows of the whole boards that it holds.

use super::cells::{Mark, is_packed_row, repeats, tiles};
use super::columns::fields;
use super::span::Span;
use crate::error::{Error, Fault, Place, excerpt};
use crate::notation::exact::is_whole;
use crate::puzzle::Size;

/// What may stand between cells, besides spaces.
const DELIMITERS: [char; 6] = [',', '|', '&', ';', '\t', '/'];

/// The fewest cells that are taken for a board when other numbers stand beside them.
pub(super) const FEWEST_AMONG_COLUMNS: usize = 6;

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

pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\n' | '"') || DELIMITERS.contains(&character)
}

/// What stands between the separators of a text.
pub(super) fn chunks(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|chunk| !chunk.is_empty())
}

impl Row {
    /// All the cells of a run as one row. A lone chunk such as `7x3` has a cell for each character.
    pub fn new(run: Span) -> Self {
        let mut row = Self { text: run.text.into(), place: run.place, ..Self::default() };
        let mut cells: Vec<&str> = Vec::with_capacity(run.text.len().min(64));
        if let Some(delimiter) = DELIMITERS.into_iter().find(|&it| run.text.contains(it)) {
            row.style = Style::Delimited;
            for field in run.text.split(delimiter) {
                let mut chunks = chunks(field);
                cells.push(chunks.next().unwrap_or(&field[..0]));
                cells.extend(chunks);
            }
        } else {
            cells.extend(chunks(run.text));
        }
        row.empty_after = cells.iter().rev().take_while(|cell| cell.is_empty()).count();
        cells.truncate(cells.len() - row.empty_after);
        row.empty_before = cells.iter().take_while(|cell| cell.is_empty()).count();
        cells.drain(..row.empty_before);
        if let [only] = cells[..]
            && (is_packed_row(only) || only.len() > 6)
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

    pub fn has_blank(&self) -> bool {
        self.cells.iter().any(|cell| cell.mark.is_blank())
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
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied().unwrap_or(0)
}

/// The rows of each whole board in a run. There are none if the run is just one row.
pub(super) fn whole_boards(run: Span) -> Vec<Vec<Row>> {
    let is_plain = run.text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b','));
    if is_plain
        && run.text.contains(',') != run.text.contains(' ')
        && chunks(run.text).nth(4).is_some()
    {
        return Vec::new();
    }
    let mut delimiters = ['\t', '|', ';', ',', ' '].into_iter().filter(|&it| run.text.contains(it));
    let among_columns = delimiters.find_map(|delimiter| boards_among_columns(run, delimiter));
    among_columns.unwrap_or_else(|| Vec::from_iter(rows_on_one_line(run)))
}

/// The rows of `1 2 3/4 5 6/7 8 0`, `[1 2 3; 4 5 6; 7 8 0]` or `123 456 780`.
fn rows_on_one_line(run: Span) -> Option<Vec<Row>> {
    if chunks(run.text).count() <= 4
        && chunks(run.text).all(is_packed_row)
        && chunks(run.text).any(|chunk| chunk.len() > 2)
    {
        let rows: Vec<Row> = run.parts(chunks(run.text)).map(Row::new).collect();
        let tiles = tiles_of(&rows);
        if rows.len() > 1 && (is_whole(&tiles) || tiles.len() >= 8 && repeats(&tiles) <= 1) {
            return Some(rows);
        }
    }
    ['/', ';', '|', '\n', ','].into_iter().find_map(|separator| {
        let parts = run.text.split(separator).filter(|part| chunks(part).next().is_some());
        let rows: Vec<Row> = run.parts(parts).map(Row::new).collect();
        let is_split =
            rows.len() > 1 && rows.iter().any(|row| row.len() > 1 && row.style != Style::Packed);
        // The last three have other uses, such as wrapping a long list, so their rows must be even.
        let is_even = rows.iter().all(|row| row.len() == rows[0].len() && row.empty_after == 0);
        (is_split && (is_even || "/;".contains(separator))).then_some(rows)
    })
}

/// The boards in the columns of a run, if each other column holds a single number. Two long columns
/// are two boards only if their tiles repeat, since otherwise they are the rows of a wide one.
fn boards_among_columns(run: Span, delimiter: char) -> Option<Vec<Vec<Row>>> {
    let columns = fields(run.text, delimiter).into_iter().filter(|it| chunks(it).nth(1).is_some());
    let board = |column: Span| {
        let rows = rows_on_one_line(column).filter(|rows| rows.iter().all(|row| row.len() > 1));
        let is_list = |row: &Row| row.len() >= FEWEST_AMONG_COLUMNS && row.has_blank();
        let is_all = chunks(column.text).count() == chunks(run.text).count();
        rows.or_else(|| Some(vec![Some(Row::new(column)).filter(is_list)?])).filter(|_| !is_all)
    };
    let boards: Vec<Vec<Row>> = run.parts(columns).map(board).collect::<Option<_>>()?;
    // A list that is a square board as it stands has only a slip in its separators.
    let all = tiles_of(&[Row::new(run)]);
    let is_one_list = is_whole(&all) && Size::square(all.len()).is_some();
    (boards.len() == 1 && !is_one_list || repeats(&tiles_of(&boards.concat())) > 2)
        .then_some(boards)
}
