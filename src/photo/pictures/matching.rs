//! Matches the pieces with the parts of the finished picture.

use super::piece::{Colour, Piece, brightness, difference, mean_colour};
use crate::reading::Assignment;
use crate::statistics::{mean, median};

/// Pieces are compared as thumbnails with this many patches along a side. Those are coarse enough to
/// forgive corners that are a little out.
const BLOCKS: u32 = 6;

/// The pixels at a piece's edge that are left out, because of the lines between the tiles.
const RIM: u32 = 3;

/// For each piece, the part of the finished picture that it shows.
pub fn places(pieces: &[Piece], parts: &[Piece]) -> Vec<usize> {
    let thumbnails =
        |cells: &[Piece]| cells.iter().map(|cell| cell.thumbnail(RIM, BLOCKS)).collect::<Vec<_>>();
    let mut pieces = thumbnails(pieces);
    let parts = thumbnails(parts);

    // The two images may have been taken in different light. A first match shows how their colours
    // differ, and the second is made with that put right.
    let first = assign(&pieces, &parts);
    for channel in 0..3 {
        let ratios = pieces.iter().zip(&first).map(|(piece, &place)| {
            (mean_colour(&parts[place])[channel] + 1.0) / (mean_colour(piece)[channel] + 1.0)
        });
        let gain = median(ratios);
        for patch in pieces.iter_mut().flatten() {
            patch[channel] *= gain;
        }
    }
    assign(&pieces, &parts)
}

fn assign(pieces: &[Vec<Colour>], parts: &[Vec<Colour>]) -> Vec<usize> {
    let row = |piece: &Vec<Colour>| parts.iter().map(|part| -mismatch(piece, part)).collect();
    Assignment::best(&pieces.iter().map(row).collect::<Vec<_>>()).columns
}

/// How unlike two thumbnails are. A shadow may darken a whole piece, so a difference in brightness
/// counts for less than one in pattern or in hue.
fn mismatch(piece: &[Colour], part: &[Colour]) -> f32 {
    let gain = brightness(part) / brightness(piece);
    let evened = piece.iter().zip(part).map(|(&one, &other)| {
        difference(one.map(|value| value * gain.sqrt()), other.map(|value| value / gain.sqrt()))
    });
    (mean(evened) + 8.0 * gain.ln().abs() + 2.0).ln()
}
