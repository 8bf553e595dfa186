//! The rows between two titles. Their format is chosen from a bounded look, and they are held to it.

use super::Flow;
use super::cut::Cut;
use super::headed;
use super::meaning::Meaning;
use super::record::Record;
use super::row::{self, LONG, Row};
use crate::puzzle::Size;

/// The cells to have in hand beyond any board that is given out: three of the largest boards.
const SPARE: usize = 3 * (Size::MOST_CELLS + Size::LONGEST_SIDE);

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    cells: usize,
    is_stream: bool,
}

impl Block {
    pub fn take(&mut self, record: Record, meaning: &mut Meaning) {
        let Record::Row(row) = record else {
            if !self.rows.is_empty() {
                self.drain(Flow::Ended, meaning);
            }
            self.is_stream = false;
            return meaning.take(record);
        };
        self.cells += row.len();
        if self.is_stream {
            self.rows.extend(row.split());
        } else {
            self.rows.push(row);
        }
        if self.cells > 8 * SPARE {
            self.drain(Flow::Running, meaning);
        }
    }

    /// Gives out whatever no later row can change. At a pause, that is everything if the rows end
    /// in a square board, though it could be the top of a taller one.
    pub fn drain(&mut self, flow: Flow, meaning: &mut Meaning) {
        let (rows, sizes) = (&self.rows, meaning.sizes);
        let cut = |rows| Cut::new(rows, sizes, flow != Flow::Ended);
        let mut plain = cut(rows);
        let left = self.cells.saturating_sub(plain.cells);
        let mut is_read = left == 0 || self.cells > SPARE && 2 * left < self.cells;
        let is_size =
            |(at, record): &(usize, Record)| *at > 1 && matches!(record, Record::Header(..));
        let is_settled = is_clean(&plain.records) && !plain.records.iter().any(is_size);
        if let Some(records) = headed::cut(rows, sizes)
            && (is_clean(&records) || !is_settled)
        {
            (plain.records, plain.usual, is_read) = (records, None, true);
        }
        let column: Option<Vec<Row>> =
            (!is_read).then(|| rows.iter().flat_map(Row::split).collect());
        let stream = column.as_deref().map(cut).filter(|stream| is_stream(stream, &plain));
        let Cut { rows, mut records, usual, .. } = stream.unwrap_or(plain);

        let is_final = |size: Size| {
            sizes.required.is_some() || size.rows() == size.columns() && size.cells() > LONG
        };
        let is_finished = records.last().and_then(|(_, last)| last.size()).is_some_and(is_final);
        let stop = match flow {
            Flow::Running => rows.len() - (SPARE * rows.len()).div_ceil(self.cells),
            Flow::Paused if !is_finished && !ends_square(rows) => return,
            Flow::Paused | Flow::Ended => rows.len(),
        };
        self.is_stream = flow == Flow::Running && usual.is_some_and(|usual| usual.width == 1);
        let kept = records.split_off(records.partition_point(|(at, _)| *at <= stop));
        self.rows = kept.first().map_or(Vec::new(), |(at, _)| rows[*at..].to_vec());
        self.cells = self.rows.iter().map(Row::len).sum();
        for (_, record) in records {
            meaning.take(record);
        }
    }
}

fn is_clean(records: &[(usize, Record)]) -> bool {
    records
        .iter()
        .all(|(_, record)| record.size().is_some() || matches!(record, Record::Header(..)))
}

/// A stream lets a short line take a tile from the next. So it must account for every cell, or for
/// most of them where the `plain` reading fails. A grid that is too large is no stream.
fn is_stream(stream: &Cut, plain: &Cut) -> bool {
    let (rows, cells, before) = (plain.rows, stream.cells, plain.cells);
    let is_grid = rows.len() > 1 && rows[1..].iter().all(|row| row.len() == row::usual_width(rows));
    let score = |cut: &Cut| cut.usual.map_or(0, |usual| usual.score(cut.rows));
    let is_most = || 2 * score(stream) > stream.rows.len().max(3 * before.max(score(plain)));
    let is_huge_grid = is_grid && stream.usual.is_none() && cells > 2 * Size::LONGEST_SIDE;
    stream.usual.is_some() && is_most()
        || cells > before && !is_huge_grid && is_clean(&stream.records)
}

/// Whether the last rows have the shape of a square board, whole or not.
fn ends_square(rows: &[Row]) -> bool {
    let width = rows.last().map_or(0, Row::len);
    let height = rows.iter().rev().take_while(|row| row.len() == width).count();
    width > 2 && height == width || width == 9
}
