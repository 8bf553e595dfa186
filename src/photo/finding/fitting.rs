//! Moves a grid's corners a little, until its cells fit the tiles.

use image::RgbImage;

use super::edges::{Edges, Lines};
use crate::grid::{Grid, rectangle};
use crate::statistics::{best_by, climb, mean};

/// The side of a straightened cell, and the margin round the grid, in pixels.
const SIDE: u32 = 48;
const MARGIN: u32 = 12;

/// This is high, so that the sharpest part of a blurred edge stands out.
const CLEAR_EDGE: f32 = 40.0;

/// If two tiles could share an edge, the grid might settle on one side of the thin line between them.
const LEAST_INSET: f32 = 0.7;

/// How far each corner moves sideways, in pixels, and then how far the tiles' edges are inside their
/// cells. The level lines are fitted in the same way as the upright ones, with the axes exchanged.
type Shifts = [f32; 5];

fn mix(one: f32, other: f32, share: f32) -> f32 {
    one + (other - one) * share
}

/// A place in the straightened image, from the same place measured in cells.
fn in_pixels(cells: f32) -> f32 {
    MARGIN as f32 + cells * SIDE as f32
}

/// The evidence for one side of a tile, which may lie between two pixels' middles.
fn side(edges: &Edges, across: f32, row: u32) -> f32 {
    let along = in_pixels(row as f32 + 0.15) as usize..in_pixels(row as f32 + 0.85) as usize;
    let near = |pixel: usize| {
        edges.on_line(pixel, &along) + edges.mean(pixel.saturating_sub(1)..pixel + 2, &along)
    };
    let pixel = across - 0.5;
    mix(near(pixel as usize), near(pixel as usize + 1), pixel.fract())
}

/// The mean evidence under the left and right sides of the tiles, once the lines have been shifted.
fn evidence(edges: &Edges, shifts: Shifts) -> f32 {
    let [top_left, top_right, bottom_right, bottom_left, inset] = shifts;
    let inset = inset.max(LEAST_INSET);
    let columns = (edges.breadth as u32 - 2 * MARGIN) / SIDE;
    let rows = (edges.length as u32 - 2 * MARGIN) / SIDE;
    mean((0..rows * columns).map(|tile| {
        let (row, column) = (tile / columns, tile % columns);
        let down = (row as f32 + 0.5) / rows as f32;
        let leftmost = mix(top_left, bottom_left, down);
        let rightmost = mix(top_right, bottom_right, down);
        let line = |line: u32| {
            in_pixels(line as f32) + mix(leftmost, rightmost, line as f32 / columns as f32)
        };
        side(edges, line(column) + inset, row) + side(edges, line(column + 1) - inset, row)
    }))
}

/// The shifts that put the most evidence under the sides of the tiles.
fn best_shifts(edges: &Edges) -> Shifts {
    let evidence = |shifts: Shifts| evidence(edges, shifts);
    // Tiles have two edges each, so there are false summits to either side of the true one.
    let near = || (-6..=6).map(|shift| shift as f32);
    let start_with = |inset: f32| {
        let starts =
            near().flat_map(|first| near().map(move |last| [first, last, last, first, inset]));
        best_by(starts, |&shifts| evidence(shifts))
    };
    let summits = [LEAST_INSET, 1.5, 3.0, 4.5]
        .into_iter()
        .filter_map(start_with)
        .map(|start| climb(start, 1.0, evidence));
    best_by(summits, |&shifts| evidence(shifts)).unwrap_or_default()
}

/// A grid near the given one that fits the tiles better.
pub fn fit(image: &RgbImage, grid: &Grid) -> Option<Grid> {
    let straight = grid.straighten(image, SIDE, MARGIN);
    let across = best_shifts(&Edges::new(&straight, Lines::Upright, CLEAR_EDGE));
    let down = best_shifts(&Edges::new(&straight, Lines::Level, CLEAR_EDGE));
    // With the axes exchanged, the corners come in the opposite order.
    let down = [down[0], down[3], down[2], down[1]];
    let in_cells = rectangle((0.0, 0.0), (grid.columns() as f32, grid.rows() as f32));
    let corners = std::array::from_fn(|corner| {
        let (x, y) = in_cells[corner];
        grid.in_image((x + across[corner] / SIDE as f32, y + down[corner] / SIDE as f32))
    });
    Grid::new(corners, grid.rows(), grid.columns())
}
