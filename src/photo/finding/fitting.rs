//! Moves a grid's corners a little, until its cells fit the tiles.

use image::RgbImage;

use super::edges::{Edges, Lines};
use crate::grid::{Grid, rectangle};
use crate::statistics::{best_by, climb, mean};

/// The side of a straightened cell, and the margin round the grid, in pixels.
const SIDE: u32 = 48;
const MARGIN: u32 = 12;

/// How far each end of the first and the last line moves sideways, in pixels, and then how far the
/// tiles' edges are inside their cells.
type Shifts = [f32; 5];

/// The shifts that put the most evidence under the sides of the tiles, for lines that run one way.
fn best_shifts(edges: &Edges) -> Shifts {
    let count = |pixels: usize| (pixels as u32 - 2 * MARGIN) / SIDE;
    let (lines, lengths) = (count(edges.breadth), count(edges.length));
    let in_pixels = |cells: f32| MARGIN as f32 + cells * SIDE as f32;
    let evidence =
        |[first_top, last_top, last_bottom, first_bottom, inset]: Shifts| {
            let mix = |one: f32, other: f32, share: f32| one + (other - one) * share;
            let side = |line: u32, cell: u32, inset: f32| {
                let (across, along) =
                    (line as f32 / lines as f32, (cell as f32 + 0.5) / lengths as f32);
                let shift = mix(
                    mix(first_top, last_top, across),
                    mix(first_bottom, last_bottom, across),
                    along,
                );
                let stretch = (in_pixels(cell as f32 + 0.15), in_pixels(cell as f32 + 0.85));
                // The edge may lie between two pixels' middles.
                let place = in_pixels(line as f32) + shift + inset - 0.5;
                let at = |pixel: f32| {
                    edges.mean((pixel - 1.0, pixel + 2.0), stretch)
                        + edges.mean((pixel, pixel + 1.0), stretch)
                };
                mix(at(place.floor()), at(place.floor() + 1.0), place - place.floor())
            };
            let tiles = (0..lines * lengths).map(|tile| (tile % lines, tile / lines));
            mean(tiles.map(|(line, cell)| {
                side(line, cell, inset.abs()) + side(line + 1, cell, -inset.abs())
            }))
        };

    // Tiles have two edges each, so there are false summits to either side of the true one.
    let near = || (-6..=6).map(|shift| shift as f32);
    let start_with = |inset: f32| {
        let starts =
            near().flat_map(|first| near().map(move |last| [first, last, last, first, inset]));
        best_by(starts, |&shifts| evidence(shifts))
    };
    let summits = [0.0, 1.0, 2.0, 3.0, 4.5]
        .into_iter()
        .filter_map(start_with)
        .map(|start| climb(start, 1.0, evidence));
    best_by(summits, |&shifts| evidence(shifts)).unwrap_or_default()
}

/// A grid near the given one that fits the tiles better.
pub fn fit(image: &RgbImage, grid: &Grid) -> Option<Grid> {
    let straight = grid.straighten(image, SIDE, MARGIN);
    let across = best_shifts(&Edges::new(&straight, Lines::Upright));
    let down = best_shifts(&Edges::new(&straight, Lines::Level));
    // With the axes exchanged, the corners come in the opposite order.
    let down = [down[0], down[3], down[2], down[1]];
    let in_cells = rectangle((0.0, 0.0), (grid.columns() as f32, grid.rows() as f32));
    let corners = std::array::from_fn(|corner| {
        let (x, y) = in_cells[corner];
        grid.in_image((x + across[corner] / SIDE as f32, y + down[corner] / SIDE as f32))
    });
    Grid::new(corners, grid.rows(), grid.columns())
}
