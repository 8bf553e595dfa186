//! What was read, and the choice of one different tile for each cell.

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

/// Which tile is in each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The tiles in reading order, with 0 for the gap. They are numbered from 1 up to the number of
    /// cells, and one number is left out. That is usually the last, but some puzzles lack another.
    /// A picture's piece has the number of its place in the finished picture.
    pub tiles: Vec<u8>,
    /// The cells that a person should look at most carefully.
    pub doubtful: Vec<usize>,
    /// For a picture that was put together from its seams, the next best values of `tiles`.
    pub other_guesses: Vec<Vec<u8>>,
}

/// A score that no choice will take while it has any other.
pub(crate) const FORBIDDEN: f32 = -1000.0;

/// A different column for each row of a table of scores, chosen so that the scores have the highest
/// sum. This is the assignment problem, which the Hungarian method solves.
pub(crate) struct Assignment {
    pub columns: Vec<usize>,
    pub total: f32,
}

impl Assignment {
    /// The table must have at least as many columns as rows.
    pub fn best(scores: &[Vec<f32>]) -> Self {
        /// The library works in whole numbers.
        const SCALE: f32 = 10_000.0;
        let weight = |(row, column): (usize, usize)| (scores[row][column] * SCALE) as i64;
        let (total, columns) =
            kuhn_munkres(&Matrix::from_fn(scores.len(), scores[0].len(), weight));
        Self { columns, total: total as f32 / SCALE }
    }

    /// How much lower the sum would be if this row had to take another column.
    pub fn margin(&self, scores: &[Vec<f32>], row: usize) -> f32 {
        let mut without = scores.to_vec();
        without[row][self.columns[row]] = FORBIDDEN;
        self.total - Self::best(&without).total
    }
}
