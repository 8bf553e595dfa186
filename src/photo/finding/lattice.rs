//! Looks for evenly spaced rows and columns in a straightened view.
//!
//! Trying every place and size in both directions at once would take too long. So the likeliest
//! columns and the likeliest rows are found apart, and only those are tried together.

use std::ops::Range;

use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Projection};

use super::edges::{Edges, Lines};
use crate::grid::{Grid, Point, rectangle, warp};
use crate::statistics::{best_by, greatest, least, mean};

/// The fewest rows or columns that are looked for. Any window would pass for two by two.
const SHORTEST_SIDE: usize = 3;

/// The width of the narrowest cell that is looked for, and of an ordinary one, in pixels.
const LEAST_PITCH: f32 = 13.0;
const USUAL_PITCH: f32 = 40.0;

/// How many sets of columns are kept, for each number of them.
const SHORTLIST: usize = 30;

/// A cell may be this many times as long as it is wide.
const MOST_STRETCH: f32 = 1.4;

/// This is low, so that a faint line between dark tiles counts nearly as much as a bold one.
const FAINT_EDGE: f32 = 8.0;

/// Rows and columns in an image, and how much they look like a puzzle.
pub struct Lattice {
    pub corners: [Point; 4],
    pub rows: usize,
    pub columns: usize,
    pub score: f32,
}

/// Some evenly spaced rows, or some evenly spaced columns.
#[derive(Clone, Copy)]
struct Comb {
    start: f32,
    pitch: f32,
    cells: usize,
}

impl Comb {
    /// The place that is some number of cells from the start.
    fn at(self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    fn end(self) -> f32 {
        self.at(self.cells as f32)
    }

    /// The pixels of a cell that are between two shares of the way across it.
    fn pixels(self, cell: usize, from: f32, to: f32) -> Range<usize> {
        self.at(cell as f32 + from) as usize..self.at(cell as f32 + to) as usize + 1
    }

    /// The pixels of a cell that are clear of its corners and of the lines round it.
    fn inside(self, cell: usize) -> Range<usize> {
        self.pixels(cell, 0.15, 0.85)
    }

    /// How well its teeth fall on lines. The outer ones count for less, since a frame has those too.
    fn fit(self, strengths: &[f32]) -> f32 {
        let tooth = |line: usize| strengths[self.at(line as f32) as usize];
        let inner = (1..self.cells).map(tooth);
        let weakest = least(inner.clone());
        weakest + mean(inner) + f32::midpoint(tooth(0), tooth(self.cells))
    }

    fn is_near(self, other: Self) -> bool {
        (self.start - other.start).abs().max((self.end() - other.end()).abs()) < 0.12 * self.pitch
    }
}

/// For each place across the view, how well the best line there stands out over three cells' length.
fn line_strengths(edges: &Edges, pitch: f32) -> Vec<f32> {
    let half_cell = pitch as usize / 2;
    let length = (6 * half_cell).min(edges.length);
    let strength = |pixel: usize| {
        let around = pixel.saturating_sub(half_cell)..pixel + half_cell;
        greatest((0..=edges.length - length).step_by(half_cell).map(|start| {
            let along = start..start + length;
            edges.on_line(pixel, &along) - edges.mean(around.clone(), &along)
        }))
    };
    let strengths: Vec<f32> = (0..edges.breadth).map(strength).collect();
    // Tiles with room between them have their edges a little to each side of the lattice's lines.
    let reach = (0.06 * pitch).ceil() as usize;
    let nearby = |pixel: usize| {
        let pixels = pixel.saturating_sub(reach)..(pixel + reach + 1).min(edges.breadth);
        greatest(pixels.map(|other| {
            strengths[other] * (1.0 - 0.1 * other.abs_diff(pixel) as f32 / reach as f32)
        }))
    };
    (0..edges.breadth).map(nearby).collect()
}

/// The combs whose teeth fall best on lines.
fn likely_combs(edges: &Edges) -> Vec<Comb> {
    let mut scored: Vec<(Comb, f32)> = Vec::new();
    let mut strengths = Vec::new();
    let pitches = std::iter::successors(Some(LEAST_PITCH), |pitch| Some(pitch * 1.015));
    for (index, pitch) in pitches.take_while(|pitch| pitch * 3.0 < edges.breadth as f32).enumerate()
    {
        // The strengths change slowly with the pitch, and are the slow part.
        if index % 12 == 0 {
            strengths = line_strengths(edges, pitch);
        }
        for cells in SHORTEST_SIDE..=Grid::LONGEST_SIDE {
            let room = edges.breadth as f32 - pitch * cells as f32;
            let starts = (0..room as usize).step_by(1 + pitch as usize / 30);
            let combs = starts.map(|start| Comb { start: start as f32 + 0.5, pitch, cells });
            let combs: Vec<_> = combs.map(|comb| (comb, comb.fit(&strengths))).collect();
            // A comb that would fit better a step to one side is not worth keeping.
            let peaks =
                combs.windows(3).filter(|near| near[1].1 > near[0].1 && near[1].1 >= near[2].1);
            scored.extend(peaks.map(|near| near[1]));
        }
    }
    scored.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
    let mut shortlists: [Vec<Comb>; Grid::LONGEST_SIDE + 1] = Default::default();
    for (comb, _) in scored {
        let shortlist = &mut shortlists[comb.cells];
        if shortlist.len() < SHORTLIST && !shortlist.iter().any(|kept| kept.is_near(comb)) {
            shortlist.push(comb);
        }
    }
    shortlists.concat()
}

/// How much more edge a cell has at two opposite sides than inside it. The weaker side counts for
/// more, since a cell just outside the puzzle has one good side too.
fn sides(edges: &Edges, comb: Comb, cell: usize, along: &Range<usize>) -> f32 {
    let side = |from: f32, to: f32| {
        greatest(comb.pixels(cell, from, to).map(|pixel| edges.on_line(pixel, along)))
    };
    let (first, last) = (side(-0.04, 0.1), side(0.9, 1.04));
    0.3 * first.max(last) + 0.7 * first.min(last) - edges.mean(comb.inside(cell), along)
}

/// How much these columns and rows look like a puzzle.
fn score([upright, level]: &[Edges; 2], columns: Comb, rows: Comb) -> f32 {
    /// Even a cell that is no tile has a few edges by chance.
    const CHANCE: f32 = 0.05;

    let cells = rows.cells * columns.cells;
    let tile = |cell: usize| {
        let (row, column) = (cell / columns.cells, cell % columns.cells);
        let left_and_right = sides(upright, columns, column, &rows.inside(row));
        let top_and_bottom = sides(level, rows, row, &columns.inside(column));
        left_and_right.min(top_and_bottom) - CHANCE
    };
    let tiles: Vec<f32> = (0..cells).map(tile).collect();
    // One cell is the gap, which may have no edges of its own, so the weakest does not count.
    let total = tiles.iter().sum::<f32>() - least(tiles.iter().copied());
    // With the square root, one more row is worth having if its cells are half as good as the rest.
    let evidence = total / ((cells - 1) as f32).sqrt();

    // A row or a column that is much weaker than the others is probably the frame or the table.
    let by_row = tiles.chunks(columns.cells).map(|row| mean(row.iter().copied()));
    let by_column = (0..columns.cells)
        .map(|column| mean(tiles[column..].iter().step_by(columns.cells).copied()));
    let weakest_share = least(by_row.chain(by_column)) / mean(tiles.iter().copied()).max(CHANCE);
    let evenness = (0.7 + weakest_share).clamp(0.7, 1.0);

    // Of two lattices with about the same evidence, the squarer and larger is more likely the puzzle.
    let stretch = (columns.pitch / rows.pitch).ln();
    let squareness = if rows.cells == columns.cells { 1.0 } else { 0.93 } - stretch * stretch;
    let largeness = (columns.pitch * rows.pitch / USUAL_PITCH.powi(2)).powf(0.1);
    evidence * evenness * squareness * largeness
}

/// The best lattice in one view. `view` projects from the view, whose middle is the origin, to the image.
/// `beyond` is what lies round the image.
pub fn best(image: &RgbImage, view: &Projection, beyond: Border<Rgb<u8>>) -> Option<Lattice> {
    // A little more than the image, so that a puzzle may reach its very edge.
    let margin = (image.width() / 16, image.height() / 16);
    let size = (image.width() + 2 * margin.0, image.height() + 2 * margin.1);
    let middle = (size.0 as f32 / 2.0, size.1 as f32 / 2.0);
    let to_image = Projection::translate(-middle.0, -middle.1).and_then(*view);
    let straight = warp(image, to_image.invert(), size, beyond);
    let edges =
        [Lines::Upright, Lines::Level].map(|lines| Edges::new(&straight, lines, FAINT_EDGE));
    let [all_columns, all_rows] = [&edges[0], &edges[1]].map(likely_combs);

    let lattice = |columns: Comb, rows: Comb| {
        let corners = rectangle((columns.start, rows.start), (columns.end(), rows.end()));
        let corners = corners.map(|corner| to_image * corner);
        let slack = 0.15 * columns.pitch;
        let is_within = |place: f32, size: u32| (-slack..size as f32 + slack).contains(&place);
        let is_possible = rows.cells.abs_diff(columns.cells) <= 1
            && (1.0 / MOST_STRETCH..MOST_STRETCH).contains(&(columns.pitch / rows.pitch))
            && corners
                .iter()
                .all(|&(x, y)| is_within(x, image.width()) && is_within(y, image.height()));
        is_possible.then(|| Lattice {
            corners,
            rows: rows.cells,
            columns: columns.cells,
            score: score(&edges, columns, rows),
        })
    };
    let lattices = all_columns
        .iter()
        .flat_map(|&columns| all_rows.iter().filter_map(move |&rows| lattice(columns, rows)));
    best_by(lattices, |lattice| lattice.score)
}
