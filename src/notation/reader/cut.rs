//! Cuts rows into records. A damaged board is one error, and lends nothing to its neighbours.

use super::formats::{Format, extent};
use super::header::Header;
use super::record::{Found, Record};
use super::row::{self, LONG, Row};
use crate::error::Fault;
use crate::notation::exact::Sizes;
use crate::puzzle::Size;

pub(super) struct Cut<'a> {
    pub rows: &'a [Row],
    /// Each with its first row.
    pub records: Vec<(usize, Record)>,
    pub usual: Option<Format>,
    /// How many cells lie in boards that fit a format.
    pub cells: usize,
    sizes: Sizes,
    /// Whether more rows are to come.
    is_open: bool,
}

impl<'a> Cut<'a> {
    /// Boards in the `usual` format are found first. Whatever lies between them is read alone.
    pub fn new(rows: &'a [Row], sizes: Sizes, is_open: bool) -> Self {
        let usual = Format::shared(rows, sizes);
        let (mut cut, mut at) =
            (Self { rows, records: Vec::new(), usual, cells: 0, sizes, is_open }, 0);
        while at < rows.len() {
            let (mut gap, next) = usual.map_or((at, rows.len()), |usual| cut.run(at, usual));
            while gap < next {
                let (record, height) = cut.alone(gap, next);
                cut.records.push((gap, record));
                gap += height;
            }
            at = next;
        }
        cut
    }

    /// Takes the boards that follow each other from a row, and gives the gap after them.
    fn run(&mut self, at: usize, format: Format) -> (usize, usize) {
        let (rows, height) = (self.rows, format.height);
        let end = if is_under_header(&rows[at..], format) { at } else { format.run(rows, at) };
        let next = resume(rows, end, format);
        // If a row is lost, and the boards before it are as whole when read from the other side,
        // nobody can tell where it was lost. A judge's closing 0 is no part of a board.
        let is_closed = rows[end..].iter().all(Row::is_closing);
        let is_in_step = is_closed
            || self.is_open && end + height > rows.len()
            || (next - at).is_multiple_of(height);
        let back = (1..=(next - at) / height).map(|count| next - count * height);
        let doubt = back.take_while(|&start| !is_in_step && format.fits(rows, start)).last();
        let doubt = doubt.filter(|&start| start < end);
        for start in (at..end).step_by(height).chain(doubt.map(|_| end)) {
            let is_sure = doubt.is_none_or(|doubt| start + height <= doubt);
            let record = self.board(start, format, is_sure);
            self.records.push((start, record));
        }
        (doubt.map_or(end, |_| next), next)
    }

    fn board(&mut self, at: usize, format: Format, is_sure: bool) -> Record {
        let found = format.board(self.rows, at, self.sizes);
        let found = found.filter(|found| is_sure || found.board.is_err());
        let doubted = || Found::refused(Fault::OutOfStep, self.rows[at].place());
        let record = Record::Board(found.unwrap_or_else(doubted));
        self.cells += record.size().map_or(0, Size::cells);
        record
    }

    fn is_header(&self, at: usize, end: usize) -> bool {
        let rows = &self.rows[..end];
        let Some(header) = rows.get(at).filter(|row| !row.is_aside).and_then(|row| row.header)
        else {
            return false;
        };
        // Over a board two cells wide, numbers that are not its size may be a damaged row of it.
        let is_size = |it: Format| header.size().is_some_and(|size| size.cells() == it.cells());
        let is_count = |it: Format| header.count().is_some_and(|count| count < it.cells());
        let heads =
            |it: Format| !header.is_closing() && (it.width != 2 || is_size(it) || is_count(it));
        let is_packed =
            rows[at].len() > 2 && header.1.is_none() && Format::of(rows, at, self.sizes).is_some();
        !is_packed
            && (has_body(header, &rows[at + 1..])
                || Format::of(rows, at + 1, self.sizes).is_some_and(heads))
    }

    /// What starts at a row in a gap, and how many rows it has.
    fn alone(&mut self, at: usize, end: usize) -> (Record, usize) {
        let (rows, own, first) = (&self.rows[..end], &self.rows[at..end], &self.rows[at]);
        let damaged = |height| (Record::Board(Found::in_rows(&own[..height], self.sizes)), height);
        if let Some(Format { height, width: 1, .. }) = self.usual.filter(|_| own.len() > 2) {
            return damaged(if 2 * own.len() > 3 * height { height } else { own.len() });
        }
        // A count may stand over a size.
        let is_count =
            |header: Header| header.count().is_some() && at == 0 && self.is_header(at + 1, end);
        if let Some(header) = first.header.filter(|&it| self.is_header(at, end) || is_count(it)) {
            let found = Found::in_rows(&own[..1], self.sizes);
            self.sizes.hint = header.hint(self.sizes.hint);
            return (Record::Header(header, found), 1);
        }
        if let Some(format) = Format::of(rows, at, self.sizes) {
            let is_gap = |at| self.rows.get(at).is_some_and(|row: &Row| row.after_empty_line);
            let is_header = |row: &Row| row.header.is_some() && row.len() != first.len();
            let is_apart = is_gap(at)
                || is_gap(at + format.height)
                || rows[..at].last().is_some_and(is_header);
            let is_rest = self.usual.is_some_and(|usual| format.may_be_rest_of(usual));
            return (self.board(at, format, is_apart || !is_rest), format.height);
        }
        let is_like =
            |row: &Row| row.len() == first.len() && !row.is_aside && !row.after_empty_line;
        let tops_usual = own.len() == 1 && self.rows.get(end).is_some_and(is_like);
        let names_columns = first.is_aside || first.is_numbering() && first.len() < LONG;
        if names_columns && (tops_usual || Format::of(rows, at + 1, self.sizes).is_some())
            || first.is_aside && !own.get(1).is_some_and(is_like)
        {
            return (Record::Title(None), 1);
        }
        damaged(extent(own))
    }
}

/// A header may be as wide as the rows under it, and whole with them by chance.
fn is_under_header(rows: &[Row], format: Format) -> bool {
    let is_alike = |header: Header| {
        format.width == 1
            || header.size().map(Size::rows) == Some(format.height) && header.1.is_some()
    };
    rows[0].header.is_some_and(is_alike) && {
        let (end, below) = (format.run(rows, 0), format.run(rows, 1));
        below > end + format.height && (below + 2 > rows.len() || below > end + 3 * format.height)
    }
}

/// Where the boards go on after rows that do not fit. A board may be whole by chance, so of those
/// that overlap, the one that most others follow is right.
fn resume(rows: &[Row], from: usize, format: Format) -> usize {
    let starts = |&at: &usize| at == rows.len() || format.fits(rows, at);
    let first = (from + 1..rows.len()).find(starts).unwrap_or(rows.len());
    let reach = |&at: &usize| (format.run(rows, at), (at - from).is_multiple_of(format.height));
    (first..first + format.height).rev().filter(starts).max_by_key(reach).unwrap_or(first)
}

/// Whether a header stands over nothing, or over what suits it, and so is not a row cut short.
fn has_body(Header(one, other): Header, body: &[Row]) -> bool {
    let (height, width) = (extent(body), row::usual_width(body));
    let is_shape =
        |other| width > 2 && [one, other].map(usize::try_from) == [Ok(height), Ok(width)];
    let suits = height > 1 && width > 1 && other.map_or(height == width, is_shape);
    suits || body.first().is_none_or(|row| row.len() >= LONG)
}
