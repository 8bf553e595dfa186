//! Matches the pieces with the parts of the finished picture.

use super::piece::{Colour, Piece, brightness, difference};
use crate::reading::Assignment;
use crate::statistics::mean;

/// Pieces are compared as thumbnails with this many patches along a side. Those are coarse enough to
/// forgive corners that are a little out.
const BLOCKS: u32 = 6;

/// The pixels at a piece's edge that are left out, because of the lines between the tiles.
const RIM: u32 = 3;

/// How much the colours themselves count, beside the pattern that they make.
const COLOUR_WEIGHT: f32 = 0.3;

/// For each piece, the part of the finished picture that it shows.
pub fn places(pieces: &[Piece], parts: &[Piece]) -> Vec<usize> {
    let parts: Vec<_> = parts.iter().map(|part| part.thumbnail(RIM, BLOCKS)).collect();
    let scores = |piece: &Piece| {
        let piece = piece.thumbnail(RIM, BLOCKS);
        let score = |part: &Vec<Colour>| {
            -pattern_mismatch(&piece, part) - COLOUR_WEIGHT * colour_mismatch(&piece, part)
        };
        parts.iter().map(score).collect()
    };
    Assignment::best(&pieces.iter().map(scores).collect::<Vec<_>>()).columns
}

/// The two images may have been taken in different light. If they show the same thing, then dividing
/// one by the other leaves only the light, which changes little from each patch to the next.
fn pattern_mismatch(piece: &[Colour], part: &[Colour]) -> f32 {
    let log_ratio = |(one, other): (&Colour, &Colour)| {
        [0, 1, 2].map(|channel| ((one[channel] + 10.0) / (other[channel] + 10.0)).ln())
    };
    let light: Vec<Colour> = piece.iter().zip(part).map(log_ratio).collect();
    let width = BLOCKS as usize;
    let across = light.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
    let down = light.iter().zip(&light[width..]);
    // The logarithm forgives the few large steps that a shadow's edge makes.
    mean(across.chain(down).map(|(&one, &next)| (difference(one, next) + 0.05).ln()))
}

/// This tells apart the plain pieces, which have no pattern. Hue counts for more than brightness.
fn colour_mismatch(piece: &[Colour], part: &[Colour]) -> f32 {
    let gain = (brightness(part) / brightness(piece)).sqrt();
    let evened = piece.iter().zip(part).map(|(&one, &other)| {
        difference(one.map(|value| value * gain), other.map(|value| value / gain))
    });
    (mean(evened) + 16.0 * gain.ln().abs() + 2.0).ln()
}
