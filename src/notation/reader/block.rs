//! The rows between two titles. Their format is chosen from a bounded look, and they are held to it.

use super::Flow;
use super::cut::Cutter;
use super::formats::{choose, stream};
use super::meaning::Meaning;
use super::record::Record;
use super::row::{LONG, Row};
use crate::puzzle::Size;

/// The cells to have in hand beyond any board that is given out: three of the largest boards.
const LOOK: usize = 3 * (Size::MOST_CELLS + Size::LONGEST_SIDE);

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    cells: usize,
}

impl Block {
    pub fn take(&mut self, record: Record, meaning: &mut Meaning) {
        let Record::Row(row) = record else {
            self.drain(Flow::Ended, meaning);
            return meaning.take(record);
        };
        self.cells += row.len();
        self.rows.push(row);
        if self.cells > 8 * LOOK {
            self.drain(Flow::Running, meaning);
        }
    }

    /// Gives out whatever no later row can change. At a pause, that is everything if the rows end in
    /// a square board, though it could be the top of a taller one.
    pub fn drain(&mut self, flow: Flow, meaning: &mut Meaning) {
        let best = choose(&self.rows, meaning.sizes, |_| true);
        let split =
            stream(&self.rows, meaning.sizes, best.map_or(0, |best| best.score(&self.rows)));
        let (format, rows) =
            split.as_ref().map_or((best, &self.rows), |(format, rows)| (Some(*format), rows));
        let stop = match (flow, format) {
            (Flow::Ended, _) => rows.len(),
            (Flow::Running, _) => {
                (rows.len() - LOOK * rows.len() / self.cells).min(rows.len() - 1).max(1)
            }
            (Flow::Paused, Some(format)) if format.fits(rows, rows.len() - format.height) => {
                let is_square = [1, format.height, format.cells()].contains(&format.width);
                let is_square =
                    is_square && format.cells() > LONG && Size::square(format.cells()).is_some();
                if is_square || meaning.sizes.required.is_some() { rows.len() } else { 0 }
            }
            (Flow::Paused, _) if ends_square(rows) => rows.len(),
            (Flow::Paused, _) => 0,
        };
        let mut cutter = Cutter { meaning, used: 0, stop };
        cutter.cut(rows, format, None);
        if cutter.used > 0 {
            self.rows = rows[cutter.used..].to_vec();
            self.cells = self.rows.iter().map(Row::len).sum();
        }
    }
}

/// Whether the last rows have the shape of a square board, whole or not.
fn ends_square(rows: &[Row]) -> bool {
    let width = rows.last().map_or(0, Row::len);
    let height = rows.iter().rev().take_while(|row| row.len() == width).count();
    width > 2 && height == width || width > LONG && Size::square(width).is_some() && width < 16
}
