//! Finds the puzzle in an image.
//!
//! The lines between the tiles run in two directions, so `views` first guesses how the camera was
//! held. In each such view the lines are upright and evenly spaced, and `lattice` looks for the rows
//! and columns that have the most edges round their cells. `fitting` then makes the corners exact.

mod edges;
mod fitting;
mod lattice;
mod views;

use image::imageops::thumbnail;
use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Projection};

use crate::grid::{Grid, Point};
use crate::statistics::best_by;

/// The search is made in a copy of the image with no more than this many pixels.
const WORKING_PIXELS: f32 = 160_000.0;

/// A lattice with a lower score than this is more likely to be chance than a puzzle.
const LEAST_SCORE: f32 = 0.7;

/// The corners and the size of the puzzle in an image, if there seems to be one.
pub fn find_grid(image: &RgbImage) -> Option<Grid> {
    let (width, height) = (image.width() as f32, image.height() as f32);
    let shrink = (WORKING_PIXELS / (width * height)).sqrt().min(1.0);
    let small = thumbnail(image, (width * shrink).ceil() as u32, (height * shrink).ceil() as u32);
    let enlarge = Projection::scale(width / small.width() as f32, height / small.height() as f32);

    let views = views::likely(&small);
    let lattices = views.iter().enumerate().filter_map(|(index, view)| {
        // The first view is for a screenshot, which may be cut off exactly where the tiles end. An
        // unusual colour round it gives the tiles an edge there.
        let beyond =
            if index == 0 { Border::Constant(Rgb([255, 0, 255])) } else { Border::Replicate };
        lattice::best(&small, view, beyond)
    });
    let found = best_by(lattices, |lattice| lattice.score)?;
    if found.score < LEAST_SCORE {
        return None;
    }
    let rough = Grid::new(found.corners.map(|corner| enlarge * corner), found.rows, found.columns)?;
    let exact = fitting::fit(image, &fitting::fit(image, &rough)?)?;
    let inside = |(x, y): Point| (x.clamp(0.0, width), y.clamp(0.0, height));
    Grid::new(exact.corners().map(inside), exact.rows(), exact.columns())
}
