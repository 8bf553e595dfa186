//! One cell of a picture puzzle, and how to tell the gap from the pieces.

use image::RgbImage;

use crate::statistics::{best_by, mean};

/// The side of a straightened cell, in pixels.
pub const SIDE: u32 = 48;

/// Lines, bevels and shadows stay within this many pixels of a cell's edge.
pub const RIM: u32 = 7;

/// Red, green and blue, each from 0 to 255.
pub type Colour = [f32; 3];

pub fn difference(one: Colour, other: Colour) -> f32 {
    (0..3).map(|part| (one[part] - other[part]).powi(2)).sum::<f32>().sqrt()
}

pub fn mean_colour(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|part| mean(colours.iter().map(|colour| colour[part])))
}

/// The mean brightness. It is never 0, so that it can be divided by.
pub fn brightness(colours: &[Colour]) -> f32 {
    mean(mean_colour(colours)) + 4.0
}

/// A straightened cell.
pub struct Piece(RgbImage);

impl Piece {
    pub fn new(cell: RgbImage) -> Self {
        Self(cell)
    }

    pub fn at(&self, x: u32, y: u32) -> Colour {
        self.0[(x, y)].0.map(f32::from)
    }

    /// The piece without `rim` pixels at its edges, as `blocks` by `blocks` patches of plain colour.
    pub fn thumbnail(&self, rim: u32, blocks: u32) -> Vec<Colour> {
        let inner = SIDE - 2 * rim;
        let span =
            move |block: u32| rim + block * inner / blocks..rim + (block + 1) * inner / blocks;
        let patch = |block: u32| {
            let pixels =
                span(block / blocks).flat_map(|y| span(block % blocks).map(move |x| self.at(x, y)));
            mean_colour(&pixels.collect::<Vec<_>>())
        };
        (0..blocks * blocks).map(patch).collect()
    }
}

/// The gap is sought in thumbnails with this many patches along a side.
const BLOCKS: usize = 8;

/// Colours that differ by less than this count as the same.
const SAME_COLOUR: f32 = 16.0;

/// How far each patch is from the mean of its neighbours. Light that fades evenly is no detail.
fn detail(patches: &[Colour]) -> f32 {
    let inner = || 1..BLOCKS - 1;
    let bend = |patch: usize, step: usize| {
        difference(patches[patch], mean_colour(&[patches[patch - step], patches[patch + step]]))
    };
    let inner_patches = inner().flat_map(|row| inner().map(move |column| row * BLOCKS + column));
    mean(inner_patches.map(|patch| bend(patch, 1) + bend(patch, BLOCKS)))
}

/// The cell that is most likely to be empty. The gap is plain, but so may a piece of sky be. The sky
/// goes on into other pieces, though, and the gap's colour seldom does.
pub fn find_gap(pieces: &[Piece]) -> usize {
    let thumbnails: Vec<_> =
        pieces.iter().map(|piece| piece.thumbnail(RIM, BLOCKS as u32)).collect();
    let emptiness = |&cell: &usize| {
        let colour = mean_colour(&thumbnails[cell]);
        let others = thumbnails.iter().enumerate().filter(|&(other, _)| other != cell);
        let elsewhere = others.flat_map(|(_, patches)| patches);
        let shared =
            mean(elsewhere.map(|&patch| f32::from(difference(patch, colour) < SAME_COLOUR)));
        -(detail(&thumbnails[cell]) + 0.3).ln() - 0.3 * (shared + 0.01).ln()
    };
    best_by(0..pieces.len(), emptiness).unwrap_or(0)
}
