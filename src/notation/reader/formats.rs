//! The formats of free text, and the choice of one for the rows in hand.
//!
//! A *line* is one row, a *grid* is several of one width, and either may have other columns. A
//! judge's *stream* is read as a grid one cell wide, once each cell has been given a row.

use std::collections::BTreeSet;

use super::header::Header;
use super::record::Found;
use super::row::{self, Cell, LETTER, LONG, Row};
use crate::notation::exact::{Sizes, is_whole};
use crate::puzzle::Size;

/// How far down a board may start and still suggest its format.
const SUGGESTING_ROWS: usize = 3 * Size::LONGEST_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Format {
    pub height: usize,
    pub width: usize,
    /// How many other columns a row has before its cells, and after them.
    pub others: [usize; 2],
}

impl Format {
    pub fn new(height: usize, width: usize) -> Self {
        Self { height, width, others: [0, 0] }
    }

    pub fn cells(self) -> usize {
        self.height * self.width
    }

    /// The cells of the board that starts at a row, if a whole one does.
    fn read(self, rows: &[Row], at: usize) -> Option<Vec<Cell>> {
        let (own, [before, after]) = (rows.get(at..at + self.height)?, self.others);
        let length = before + self.width + after;
        let full = own.iter().find(|row| row.len() == length);
        let mut cells = Vec::with_capacity(self.cells());
        for row in own {
            cells.extend(&row.fit(length, full)?[before..][..self.width]);
        }
        let is_laid_out = self.width == 1 || self.is_laid_out(rows, at);
        (is_laid_out && is_whole(&row::values(&cells))).then_some(cells)
    }

    /// Whether a board's rows are evenly spaced, are numbered in order if at all, and are not just
    /// part of a taller board, whose other rows would have the tiles that come next.
    fn is_laid_out(self, rows: &[Row], at: usize) -> bool {
        let (own, end) = (&rows[at..at + self.height], at + self.height);
        let is_spaced = own.len() > 1 && own[1].after_empty_line;
        let is_joined =
            |at: usize| rows.get(at).is_none_or(|row| row.after_empty_line == is_spaced);
        let goes_on = |row: &Row| {
            let mut tiles = row.cells.iter().filter(|cell| cell.value < LETTER);
            let is_near = tiles.clone().count() > 1 && row.len().abs_diff(self.width) <= 1;
            is_near && tiles.all(|cell| cell.value as usize / self.cells() == 1)
        };
        (at + 1..end).all(is_joined)
            && (!is_spaced || is_joined(end) && (at == 0 || is_joined(at)))
            && (self.others[0] == 0 || counts_up(own))
            && !(is_joined(at) && rows[..at].last().is_some_and(goes_on))
            && !(is_joined(end) && rows.get(end).is_some_and(goes_on))
    }

    pub fn board(self, rows: &[Row], at: usize, sizes: Sizes) -> Option<Found> {
        let cells = self.read(rows, at)?;
        let (place, is_grid) = (cells[0].place, self.height > 1 && self.width > 1);
        let board = sizes.board(&row::values(&cells), self.width);
        Some(Found { is_grid, ..Found::new(board.map_err(|(fault, _)| fault.at(place)), place) })
    }

    pub fn fits(self, rows: &[Row], at: usize) -> bool {
        self.read(rows, at).is_some()
    }

    /// Where the boards that follow each other from a row stop.
    pub fn run(self, rows: &[Row], from: usize) -> usize {
        (from..).step_by(self.height).find(|&at| !self.fits(rows, at)).unwrap_or(from)
    }

    /// How many cells lie in whole boards.
    pub fn score(self, rows: &[Row]) -> usize {
        let (mut at, mut score) = (0, 0);
        while at < rows.len() {
            let end = self.run(rows, at);
            (at, score) = (end + 1, score + (end - at) * self.width);
        }
        score
    }

    /// Whether a line's other columns are surely not stray cells: they could be no tiles, or the
    /// first stands apart or is a bullet, or several rows agree on them and on no others.
    fn is_sure(self, rows: &[Row]) -> bool {
        let (cells, [before, after]) = (&rows[0].cells, self.others);
        let mut others = cells.iter().take(before).chain(cells.iter().rev().take(after));
        let near = &rows[..rows.len().min(SUGGESTING_ROWS)];
        let score = |first| Self { others: [first, before + after - first], ..self }.score(near);
        let rivals = || (0..=before + after).filter(|&first| score(first) >= score(before)).count();
        self.others == [0, 0]
            || !rows[0].is_sealed
                && (others.all(|cell| (self.width as u32 + 1..LETTER).contains(&cell.value))
                    || self.others == [1, 0]
                        && (cells[1].slot[0] > cells[0].slot[1] + 2 || cells[0].value == 0)
                    || score(before) > self.width
                        && (before == 1 && counts_up(&rows[..2]) || rivals() == 1))
    }
}

/// Whether the rows start with numbers in order, or each with a bullet, which reads as a blank.
fn counts_up(rows: &[Row]) -> bool {
    let first = |row: &Row| row.cells[0].value;
    rows.windows(2).all(|two| first(&two[1]).wrapping_sub(first(&two[0])) == 1)
        || rows.iter().all(|row| first(row) == 0)
}

/// How many rows the first board has, whole or not. It ends at an empty line, before a line that is
/// a board, and where its tiles start to come again.
pub(super) fn extent(rows: &[Row]) -> usize {
    let (width, mut seen, mut count) = (row::usual_width(rows), BTreeSet::new(), 0);
    let is_spaced = width == 1 || rows.iter().skip(1).take(2).all(|row| row.after_empty_line);
    let ends = |&at: &usize| {
        let (last, row) = (rows[at - 1].uncommented(), rows[at].uncommented());
        seen.extend(last.iter().map(|cell| cell.value as usize));
        count += last.len();
        let largest = seen.range(..3 * count + 9).next_back().map_or(0, |&tile| tile);
        let again = row.iter().filter(|cell| seen.contains(&(cell.value as usize))).count();
        let has_next =
            row.iter().any(|cell| (largest + 1..3 * count + 9).contains(&(cell.value as usize)));
        let is_wider =
            row.len() != last.len() && rows.get(at + 1).is_some_and(|next| next.len() == row.len());
        let is_other = is_wider && again > 0 && count > LONG.max(largest);
        let is_full = count >= largest.max(4) && count + row.len() > largest + 2;
        rows[at].after_empty_line && !is_spaced
            || row.len() >= LONG && row.len() > count + 2
            || width > 1
                && (is_full && (is_other || 2 * again >= row.len() && !has_next)
                    || 2 * again > row.len() && count > 2)
    };
    (1..rows.len()).find(ends).unwrap_or(rows.len())
}

/// The formats in which so many rows are a board, the likeliest last.
fn fitting(rows: &[Row], height: usize, sizes: Sizes) -> impl Iterator<Item = Format> {
    let (first, length) = (&rows[0], rows[0].len());
    let lists = (length.saturating_sub(LONG).max(6)..length)
        .filter(move |&n| height == 1 && sizes.of_list(n).is_some());
    let lines = lists.flat_map(move |width| {
        (0..=length - width).map(move |before| Format {
            others: [before, length - width - before],
            height: 1,
            width,
        })
    });
    let tallest =
        (2..=rows.len().min(Size::LONGEST_SIDE)).take_while(|&n| counts_up(&rows[..n])).last();
    let numbered = tallest.map(|height| Format { others: [1, 0], height, width: length - 1 });
    let plain =
        [length + 1, first.uncommented().len(), length].map(|width| Format::new(height, width));
    lines.chain(numbered.filter(|_| first.cells[0].value < 2)).chain(plain).filter(move |format| {
        match format.height {
            1 => {
                format.fits(rows, 0)
                    && format.is_sure(rows)
                    && !first.header.is_some_and(Header::is_year)
            }
            _ => Size::checked(format.height, format.width).is_some() && format.fits(rows, 0),
        }
    })
}

/// Of the allowed formats that the first boards suggest, the one that finds most in the rows.
pub(super) fn choose(rows: &[Row], sizes: Sizes, allow: impl Fn(Format) -> bool) -> Option<Format> {
    let (mut formats, mut edge) = (Vec::new(), 0);
    for (at, first) in rows.iter().enumerate().take(SUGGESTING_ROWS) {
        let height = extent(&rows[at..rows.len().min(at + SUGGESTING_ROWS)]);
        for format in fitting(&rows[at..], height, sizes).filter(|&format| allow(format)) {
            // One board alone, in the midst of other rows, may be whole by chance.
            let is_new = !formats.contains(&format);
            formats.extend(
                (is_new && (at == edge || format.score(rows) > format.cells())).then_some(format),
            );
        }
        let is_narrow = rows.get(at + 1).is_some_and(|next| next.len() == 2);
        let heads = |header: Header| {
            !is_narrow
                || header.0 == 1
                || header.size() == Size::checked(extent(&rows[at + 1..]), 2)
                    && header.size().is_some()
        };
        let is_heading = first.is_aside || first.is_numbering() || first.header.is_some_and(heads);
        edge += if at < edge {
            0
        } else if is_heading {
            1
        } else {
            height
        };
    }
    formats.into_iter().max_by_key(|format| format.score(rows))
}

/// The rows as a stream, if they are one. Since a stream lets a short line take a tile from the
/// next, it must account for every cell, or for far more than the `best` other format.
pub(super) fn stream(rows: &[Row], sizes: Sizes, best: usize) -> Option<(Format, Vec<Row>)> {
    let total: usize = rows.iter().map(|row| row.uncommented().len()).sum();
    (total > best + 2).then_some(())?;
    let (cells, width) = (Vec::from_iter(rows.iter().flat_map(Row::split)), row::usual_width(rows));
    let is_header =
        |row: &&Row| row.header.is_some_and(|Header(one, other)| other.is_none_or(|n| n == one));
    let ends = [rows.first(), rows.last().filter(|row| row.cells[0].value == 0)];
    let spare: usize = ends.into_iter().flatten().filter(is_header).map(Row::len).sum();
    let is_grid = width > 1 && rows[1..].iter().all(|row| row.len() == width) && rows.len() > 1;
    let is_stream = |&count: &usize| {
        let is_huge_grid =
            is_grid && count > width.max(2 * Size::LONGEST_SIDE) && count % width == 0;
        let score = if is_huge_grid { 0 } else { Format::new(count, 1).score(&cells) };
        score > best && score + spare >= cells.len() || score > count.max(2 * best)
    };
    let counts = (4..=cells.len().min(Size::MOST_CELLS)).rev();
    let count = counts.filter(|&count| sizes.of_list(count).is_some()).find(is_stream)?;
    Some((Format::new(count, 1), cells))
}
