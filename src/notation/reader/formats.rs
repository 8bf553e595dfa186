//! The formats of free text, and the choice of one.
//!
//! A *line* is one row, and a *grid* is several of one width. Either may have other columns. A
//! *column* has one cell a row, and a judge's *stream* is made into one.

use std::collections::BTreeSet;

use super::record::Found;
use super::row::{self, LETTER, LONG, Row};
use crate::notation::exact::{Sizes, is_whole};
use crate::puzzle::Size;

/// How many rows are looked at to choose a format: three of the tallest boards.
const LOOK: usize = 3 * Size::LONGEST_SIDE;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Format {
    pub height: usize,
    pub width: usize,
    /// How many other columns a row has before its cells, and after them.
    pub others: [usize; 2],
}

impl Format {
    /// The format that most of the first rows are in, if at least two boards agree on it.
    pub fn shared(rows: &[Row], sizes: Sizes) -> Option<Self> {
        let starts = 0..rows.len().saturating_sub(1).min(LOOK);
        let formats: BTreeSet<Self> = starts.filter_map(|at| Self::of(rows, at, sizes)).collect();
        let score = |it: &Self| it.score(&rows[..rows.len().min(2 * LOOK + 4 * it.height)]);
        formats.into_iter().max_by_key(score).filter(|best| score(best) > best.cells())
    }

    /// The first format in which a whole board starts at a row.
    pub fn of(rows: &[Row], at: usize, sizes: Sizes) -> Option<Self> {
        let (own, first) = (&rows[at..], rows.get(at).filter(|row| !row.is_year())?);
        let (height, length) = (extent(own), first.len());
        let new = |height, width, others| Self { height, width, others };
        // A comment makes the first row longer than the board is wide, and an empty cell shorter.
        let plain = [length, first.uncommented(), length + 1].map(|n| new(height, n, [0, 0]));
        let plain = plain.into_iter().filter(|it| it.width > 1 || sizes.of_list(height).is_some());
        let counted = (2..=own.len().min(LOOK)).take_while(|&n| counts_up(&own[..n])).last();
        let numbered = counted.filter(|_| first.cells[0].value < 2 && length > 2);
        let lines = (length.saturating_sub(LONG).max(6)..length)
            .filter(|&width| height == 1 && sizes.of_list(width).is_some())
            .flat_map(|n| (0..=length - n).map(move |skip| new(1, n, [skip, length - n - skip])))
            .filter(|line| {
                line.fits(rows, at) && line.has_sure_columns(&own[..own.len().min(LOOK)])
            });
        let numbered = numbered.map(|height| new(height, length - 1, [1, 0]));
        plain.chain(numbered).chain(lines).find(|format| format.fits(rows, at))
    }

    pub fn cells(self) -> usize {
        self.height * self.width
    }

    /// The tiles of the board that starts at a row, if a whole one does.
    fn tiles(self, rows: &[Row], at: usize) -> Option<Vec<u32>> {
        let (own, [before, after]) = (rows.get(at..at + self.height)?, self.others);
        let length = before + self.width + after;
        let full = own.iter().find(|row| row.len() == length);
        let mut values = Vec::with_capacity(self.cells());
        for row in own {
            let cells = row.fit(length, full)?;
            values.extend(cells[before..][..self.width].iter().map(|cell| cell.value));
        }
        let tiles = row::tiles(values);
        (is_whole(&tiles) && (self.width == 1 || self.is_laid_out(rows, at))).then_some(tiles)
    }

    /// Whether a board's rows are evenly spaced, are numbered in order if at all, and are not just
    /// part of a taller board, whose other rows would have the tiles that come next.
    fn is_laid_out(self, rows: &[Row], at: usize) -> bool {
        let (own, end) = (&rows[at..at + self.height], at + self.height);
        let is_spaced = own.len() > 1 && own[1].after_empty_line;
        let is_joined = |at| rows.get(at).is_none_or(|row: &Row| row.after_empty_line == is_spaced);
        let goes_on = |row: &Row| {
            let tiles = || row.values().filter(|&value| value < LETTER);
            let is_next = |tile| tile as usize / self.cells() == 1;
            let is_near = tiles().count() > 1 && [row.len(), row.len() + 1].contains(&self.width);
            is_near && tiles().all(|tile| is_next(tile) || tile == 0) && tiles().any(is_next)
        };
        (at + 1..end).all(is_joined)
            && (!is_spaced || is_joined(end) && (at == 0 || is_joined(at)))
            && (self.others[0] == 0 || counts_up(own))
            && !(is_joined(at) && rows[..at].last().is_some_and(goes_on))
            && !(is_joined(end) && rows.get(end).is_some_and(goes_on))
    }

    /// Whether a line's other columns are surely not stray cells: they could be no tiles, or the
    /// first stands apart or is a bullet, or several rows agree on them and on no others.
    fn has_sure_columns(self, rows: &[Row]) -> bool {
        let (cells, [before, after]) = (&rows[0].cells, self.others);
        let mut others = cells.iter().take(before).chain(cells.iter().rev().take(after));
        let is_apart = cells[1].slot.0 > cells[0].slot.1 + 2 || cells[0].value == 0;
        let score = |n| Self { others: [n, before + after - n], ..self }.score(rows);
        let has_rival = || (0..=before + after).any(|n| n != before && score(n) >= score(before));
        !rows[0].is_sealed
            && (others.all(|cell| (self.width as u32 + 1..LETTER).contains(&cell.value))
                || self.others == [1, 0] && is_apart
                || score(before) > self.width
                    && (before == 1 && counts_up(&rows[..2]) || !has_rival()))
    }

    /// Whether a board in this format could be what damage has left of one in the `usual` format.
    pub fn may_be_rest_of(self, usual: Self) -> bool {
        let is_alike =
            [1, self.width].contains(&usual.width) || self.height == 1 && self.width < LONG;
        self.cells() < usual.cells() && (is_alike || self.others != [0, 0])
            || self.cells() == usual.cells() && self.others != usual.others
    }

    pub fn fits(self, rows: &[Row], at: usize) -> bool {
        self.tiles(rows, at).is_some()
    }

    pub fn board(self, rows: &[Row], at: usize, sizes: Sizes) -> Option<Found> {
        let board = sizes.board(&self.tiles(rows, at)?, self.width);
        let (place, is_grid) = (rows[at].place(), self.height > 1 && self.width > 1);
        Some(Found { is_grid, ..Found::new(board.map_err(|(fault, _)| fault.at(place)), place) })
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
}

/// Whether the rows start with numbers in order, or each with a bullet, which reads as a blank.
fn counts_up(rows: &[Row]) -> bool {
    let first = |row: &Row| row.cells[0].value;
    rows.windows(2).all(|two| first(&two[1]).wrapping_sub(first(&two[0])) == 1)
        || rows.iter().all(|row| first(row) == 0)
}

/// How many rows the first board has, whole or not: it ends where its tiles start to come again.
pub(super) fn extent(rows: &[Row]) -> usize {
    let is_spaced = rows.iter().skip(1).take(2).all(|row| row.after_empty_line || row.len() == 1);
    let (mut seen, mut count, mut best) = (BTreeSet::new(), 0, (0, 1));
    let width = row::usual_width(rows);
    for (at, row) in rows.iter().enumerate().take(Size::MOST_CELLS + 1) {
        let is_complete = count >= 4 && seen.iter().copied().eq(0..count as u32);
        let is_other = |row: &Row| row.len() != width && row.after_empty_line == is_spaced;
        let is_next = row.len().abs_diff(width) > 1
            || is_other(row) && rows.get(at + 1).is_some_and(is_other);
        let is_again = 2 * row.values().filter(|tile| seen.contains(tile)).count() > row.len();
        let is_line = row.len() >= LONG && row.len() > count + 2;
        let is_past = 2 * seen.len() + LONG < best.0 + count;
        if at > 0
            && (row.after_empty_line && !is_spaced
                || is_line
                || is_complete && (is_next || is_again)
                || is_past)
        {
            break;
        }
        seen.extend(row.values().take(row.uncommented()));
        count += row.uncommented();
        // A new tile counts for the row, and a repeated one against it.
        best = best.max(((2 * seen.len()).saturating_sub(count), at + 1));
    }
    best.1
}
