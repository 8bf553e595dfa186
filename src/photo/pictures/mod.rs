//! Works out where each piece of a picture belongs.

mod matching;
mod piece;
mod seams;

use image::RgbImage;

use crate::grid::Grid;
use crate::reading::Reading;
use piece::{Piece, SIDE};

/// Gives each piece the number of its place in the finished picture.
///
/// `gap` is the empty cell, if a person has pointed it out. `finished` is an image of the finished
/// picture, with a grid of the same size over it. Without one, the pieces are fitted to each other.
pub fn read_picture(
    image: &RgbImage,
    grid: &Grid,
    gap: Option<usize>,
    finished: Option<(&RgbImage, &Grid)>,
) -> Reading {
    let cut = |image, grid: &Grid| {
        grid.cut(image, SIDE, 0).into_iter().map(Piece::new).collect::<Vec<_>>()
    };
    let mut pieces = cut(image, grid);
    let gap = gap.unwrap_or_else(|| piece::find_gap(&pieces));
    pieces.remove(gap);
    let guesses = match finished {
        Some((image, grid)) => vec![matching::places(&pieces, &cut(image, grid))],
        None => seams::guesses(&pieces, grid.columns()),
    };
    let mut guesses = guesses.into_iter().map(|places| {
        let mut tiles: Vec<u8> = places.into_iter().map(|place| place as u8 + 1).collect();
        tiles.insert(gap, 0);
        tiles
    });
    // A person sees a misplaced piece at a glance, so none is singled out as doubtful.
    Reading {
        tiles: guesses.next().unwrap_or_default(),
        doubtful: Vec::new(),
        other_guesses: guesses.collect(),
    }
}
