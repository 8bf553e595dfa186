//! Reads the numbers on the tiles.
//!
//! Each mark on each tile is compared with each number. One tile may well look more like an 8 than
//! like its own 6, but every number is on the board only once. So the numbers are shared out to make
//! the best match over the whole board, and the tile that is more surely the 8 takes it.

mod marks;
mod shape;
mod templates;

use std::iter::successors;

use image::RgbImage;

use crate::grid::Grid;
use crate::reading::{Assignment, FORBIDDEN, Reading};
use crate::statistics::{best_by, greatest, median};
use marks::{MARGIN, Mark, SIDE, busyness, marks_on};
use shape::Shape;

/// Marks that are no number reach this likeness by chance, so any lower one says nothing.
const CHANCE: f32 = 0.4;

/// If the middle tile of a reading has at least this likeness, the tiles have numbers.
const NUMBERED: f32 = 0.65;

/// With this likeness, the board is surely the right way up.
const UPRIGHT: f32 = 0.8;

/// A cell is doubtful if its likeness is this far below the middle tile's.
const DOUBTFUL_SHORTFALL: f32 = 0.2;

/// It is also doubtful if another reading of it would cost the whole board less than this.
const DOUBTFUL_MARGIN: f32 = 0.1;

/// The head start of the usual set of tiles, in which the last number is the one left out.
const USUAL_SET: f32 = 0.12;

/// The head start of a wholly plain cell as the gap.
const PLAIN_GAP: f32 = 0.3;

/// How many cells are looked at to tell whether a turned board is worth reading.
const GLANCED_CELLS: usize = 5;

/// A mark, and its likeness to each number from 1 up.
struct Candidate {
    mark: Mark,
    likeness: Vec<f32>,
}

impl Candidate {
    fn best_likeness(&self) -> f32 {
        greatest(self.likeness.iter().copied())
    }
}

/// The size and place that a board's numbers have in common.
struct Style {
    height: f32,
    middle: (f32, f32),
}

impl Style {
    fn of(marks: &[&Mark]) -> Self {
        let usual = |measure: fn(&Mark) -> f32| median(marks.iter().map(|mark| measure(mark)));
        Self {
            height: usual(|mark| mark.height),
            middle: (usual(|mark| mark.middle.0), usual(|mark| mark.middle.1)),
        }
    }

    /// What a mark's likeness loses for being of another size or in another place. Small differences
    /// are free, since tiles are loose and corners are inexact.
    fn penalty(&self, mark: &Mark) -> f32 {
        let size = (mark.height / self.height).ln().abs();
        let distance = (mark.middle.0 - self.middle.0).hypot(mark.middle.1 - self.middle.1);
        (size - 0.15).max(0.0) + (distance - 0.12).max(0.0)
    }
}

/// The shapes of the numbers that a board may have, from 1 up, each in several fonts.
struct Numbers(Vec<Vec<Shape>>);

impl Numbers {
    fn on(grid: &Grid) -> Self {
        Self((1..=grid.cells()).map(templates::shapes_of).collect())
    }

    fn candidates(&self, cell: &RgbImage) -> Vec<Candidate> {
        let compare = |mark: Mark| {
            let in_best_font =
                |fonts: &Vec<Shape>| greatest(fonts.iter().map(|font| mark.shape.likeness(font)));
            Candidate { likeness: self.0.iter().map(in_best_font).collect(), mark }
        };
        marks_on(cell).into_iter().map(compare).collect()
    }

    /// How much a few of the tiles look like numbers of any kind. This is much quicker than reading them all.
    fn glance(&self, image: &RgbImage, grid: &Grid) -> f32 {
        let best =
            |cell: &RgbImage| greatest(self.candidates(cell).iter().map(Candidate::best_likeness));
        median(grid.cut(image, SIDE, MARGIN).iter().take(GLANCED_CELLS).map(best))
    }

    /// The number on each tile, and how much the middle tile looks like its number.
    fn read(&self, image: &RgbImage, grid: &Grid) -> (Reading, f32) {
        let scores = self.score_table(&grid.cut(image, SIDE, MARGIN));
        let assignment = Assignment::best(&scores);
        let cells = 0..grid.cells();
        let tile = |cell: usize| assignment.columns[cell];
        let likeness = |cell: usize| scores[cell][tile(cell)];
        let usual = median(cells.clone().filter(|&cell| tile(cell) != 0).map(likeness));
        let is_doubtful = |&cell: &usize| {
            let is_poor = tile(cell) != 0 && likeness(cell) < usual - DOUBTFUL_SHORTFALL;
            is_poor || assignment.margin(&scores, cell) < DOUBTFUL_MARGIN
        };
        let reading = Reading {
            tiles: cells.clone().map(|cell| tile(cell) as u8).collect(),
            doubtful: cells.filter(is_doubtful).collect(),
            other_guesses: Vec::new(),
        };
        (reading, usual)
    }

    /// A row for each cell and a column for each tile, with the gap first. One more row takes the
    /// number that is left out.
    fn score_table(&self, cells: &[RgbImage]) -> Vec<Vec<f32>> {
        let candidates: Vec<_> = cells.iter().map(|cell| self.candidates(cell)).collect();
        // The best mark of each cell is mostly its number, so together they show the board's style.
        let best = candidates
            .iter()
            .filter_map(|cell| best_by(cell, |candidate| candidate.best_likeness()));
        let style = Style::of(&best.map(|candidate| &candidate.mark).collect::<Vec<_>>());
        let busyness: Vec<f32> = cells.iter().map(busyness).collect();
        let usual_busyness = median(busyness.iter().copied()) + 1.0;

        let mut scores = vec![vec![CHANCE; cells.len() + 1]; cells.len()];
        for (cell, row) in scores.iter_mut().enumerate() {
            row[0] += PLAIN_GAP * (1.0 - busyness[cell] / usual_busyness).max(0.0);
            for Candidate { mark, likeness } in &candidates[cell] {
                let penalty = style.penalty(mark);
                for (score, likeness) in row[1..].iter_mut().zip(likeness) {
                    *score = score.max(likeness - penalty);
                }
            }
        }
        let mut left_out = vec![0.0; cells.len() + 1];
        left_out[0] = FORBIDDEN;
        left_out[cells.len()] = USUAL_SET;
        scores.push(left_out);
        scores
    }
}

/// Reads the number on each tile, with each number used once.
pub fn read_numbers(image: &RgbImage, grid: &Grid) -> Reading {
    Numbers::on(grid).read(image, grid).0
}

/// Reads the tiles if they have numbers, and gives the grid turned so that those are upright. A phone
/// that is held flat above a table cannot tell which way is up.
pub fn read_numbers_any_way_up(image: &RgbImage, grid: &Grid) -> Option<(Grid, Reading)> {
    let numbers = Numbers::on(grid);
    let mut readings = Vec::new();
    for grid in successors(Some(*grid), Grid::turned).take(4) {
        if readings.is_empty() || numbers.glance(image, &grid) >= NUMBERED {
            let (reading, likeness) = numbers.read(image, &grid);
            readings.push((grid, reading, likeness));
            if likeness >= UPRIGHT {
                break;
            }
        }
    }
    let (grid, reading, likeness) = best_by(readings, |&(.., likeness)| likeness)?;
    (likeness >= NUMBERED).then_some((grid, reading))
}
