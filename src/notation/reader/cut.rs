//! Cuts rows into boards of one format, and what lies between them. A damaged board is one error,
//! and lends nothing to its neighbours.

use super::formats::{Format, choose, extent};
use super::header::Header;
use super::meaning::Meaning;
use super::record::{Found, Record};
use super::row::{self, LONG, Row};
use crate::error::Fault;

pub(super) struct Cutter<'a> {
    pub meaning: &'a mut Meaning,
    /// The rows that have been given out. Nothing that starts at `stop` or later is.
    pub used: usize,
    pub stop: usize,
}

impl Cutter<'_> {
    fn give(&mut self, record: Record, rows: usize) {
        if self.used < self.stop {
            self.meaning.take(record);
            self.used += rows;
        }
    }

    /// `usual` is the format of the boards around these rows.
    pub fn cut(&mut self, mut rows: &[Row], format: Option<Format>, usual: Option<Format>) {
        let Some(format @ Format { height, .. }) = format else {
            return self.leftovers(rows, usual);
        };
        while !rows.is_empty() && self.used < self.stop {
            // A header may be as wide as the rows under it, and whole with them by chance.
            let is_size =
                |header: Header| header.size().is_some_and(|size| size.cells() == format.cells());
            let may_head =
                rows[0].header.is_some_and(|header| is_size(header) || format.width == 1);
            let run = format.run(rows, 0);
            let end = if may_head
                && format.run(rows, 1)
                    > run.max(rows.len().saturating_sub(2).min(run + 3 * height)).max(1)
            {
                0
            } else {
                run
            };
            let next = resume(rows, format, end);
            // If a row is lost, and the boards before are as whole when read from the other side,
            // nobody can tell where it was lost.
            let is_closing =
                rows[end..].iter().all(|row| row.header.is_some_and(Header::is_closing));
            let back = (1..=next / height).map(|count| next - count * height);
            let overlaps =
                back.take_while(|&at| at % height != 0 && !is_closing && format.fits(rows, at));
            let doubt = overlaps.last().unwrap_or(end).min(end);
            let doubted = |at: usize| Found::refused(Fault::OutOfStep, rows[at].cells[0].place);
            for at in (0..end).step_by(height) {
                let found =
                    format.board(rows, at, self.meaning.sizes).filter(|_| at + height <= doubt);
                self.give(Record::Board(found.unwrap_or_else(|| doubted(at))), height);
            }
            if doubt < end {
                self.give(Record::Board(doubted(end)), next - end);
            } else if end < next {
                let is_apart = [end, next]
                    .iter()
                    .any(|&at| rows.get(at).is_some_and(|row| row.after_empty_line));
                self.between(&rows[end..next], format, is_apart);
            }
            rows = &rows[next..];
        }
    }

    /// A file may mix shapes. But a smaller board that nothing sets apart is the rest of a usual one.
    fn between(&mut self, rows: &[Row], usual: Format, is_apart: bool) {
        let is_allowed = |other: Format| {
            let is_rest =
                [1, other.width].contains(&usual.width) || other.height == 1 && other.width < LONG;
            let is_headed = rows[0].header.is_some() && rows[0].len() != other.width;
            let is_moved = other.others != usual.others
                && (other.cells() == usual.cells() || other.others != [0, 0]);
            let is_smaller = other.cells() < usual.cells() && is_rest && !is_headed;
            other != usual && (is_apart || !is_moved && !is_smaller)
        };
        self.cut(rows, choose(rows, self.meaning.sizes, is_allowed), Some(usual));
    }

    /// Rows that hold no whole board are headers, titles and damaged boards.
    fn leftovers(&mut self, mut rows: &[Row], usual: Option<Format>) {
        while let [first, rest @ ..] = rows {
            let is_like =
                |row: &Row| row.len() == first.len() && !row.is_aside && !row.after_empty_line;
            let tops_grid = rest.first().is_some_and(is_like);
            let is_above =
                |grid: Format| rest.is_empty() && grid.height > 1 && grid.width == first.len();
            let (mut length, sizes) = (1, self.meaning.sizes);
            let record = match first.header {
                _ if first.is_aside && !tops_grid => Record::Title(None),
                _ if first.is_numbering() && usual.is_some_and(is_above) => Record::Title(None),
                Some(header) if are_headed(rows) => {
                    Record::Header(header, Found::in_rows(&rows[..1], sizes))
                }
                _ => {
                    length = match usual {
                        Some(Format { height, width: 1, .. }) if 2 * rows.len() > 3 * height => {
                            height
                        }
                        _ => extent(rows),
                    };
                    let found = Found::in_rows(&fill_column(&rows[..length]), sizes);
                    // If even rows are whole, it is in a format that was not allowed.
                    let is_even = first.len() > 1
                        && rows[..length].iter().all(|row| row.len() == first.len());
                    let doubted = || Found::refused(Fault::OutOfStep, found.place);
                    Record::Board(if is_even && found.board.is_ok() && usual.is_some() {
                        doubted()
                    } else {
                        found
                    })
                }
            };
            self.give(record, length);
            rows = &rows[length..];
        }
    }
}

/// Where the boards go on after rows that do not fit. A board may be whole by chance, so of those
/// that overlap, the one that most others follow is right.
fn resume(rows: &[Row], format: Format, from: usize) -> usize {
    let starts = |&at: &usize| at == rows.len() || format.fits(rows, at);
    let first = (from + 1..rows.len()).find(starts).unwrap_or(rows.len());
    let reach = |&at: &usize| (format.run(rows, at), (at - from).is_multiple_of(format.height));
    let rivals = (first..first + format.height).rev().filter(starts);
    if format.height == 1 { first } else { rivals.max_by_key(reach).unwrap_or(first) }
}

/// Whether the first row is a header, and not the first row of a board that is narrow or cut short.
fn are_headed(rows: &[Row]) -> bool {
    let headers = rows.iter().take(3).take_while(|row| row.header.is_some()).count();
    let (body, width) = (&rows[headers..], row::usual_width(&rows[headers..]));
    match rows[0].header {
        _ if body.is_empty() => headers == 1 || headers == 2 && rows[0].len() == 1,
        Some(Header(height, Some(columns))) => {
            let is_shape = [extent(body), width].map(i32::try_from) == [Ok(height), Ok(columns)];
            headers == 1 && (width >= LONG || height > 1 && width > 2 && is_shape)
        }
        _ => headers < 3 && width > 1 && (width >= LONG || extent(body) >= width),
    }
}

/// In a column with one empty line and no blank, that line is the blank.
fn fill_column(rows: &[Row]) -> Vec<Row> {
    let (mut rows, gaps) = (rows.to_vec(), (1..rows.len()).filter(|&at| rows[at].after_empty_line));
    let is_tile = |row: &Row| row.len() == 1 && row.cells[0].value > 0;
    if let (&[gap], true) = (&Vec::from_iter(gaps)[..], rows.iter().all(is_tile)) {
        rows.insert(gap, rows[gap].clone());
        rows[gap].cells[0].value = 0;
    }
    rows
}
