//! Where the tiles are in an image, and how they look once the perspective is undone.

use image::imageops::{crop_imm, thumbnail};
use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};

/// A place in an image, in pixels across and down from its top left corner.
pub type Point = (f32, f32);

/// Straightening looks at no more than this many pixels, across and down, for each that it makes.
const MOST_OVERSAMPLING: f32 = 3.0;

/// The four outer corners of a puzzle's tiles, and how many cells lie between them.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    corners: [Point; 4],
    rows: usize,
    columns: usize,
    /// From a place that is measured in cells to the same place in the image.
    to_image: Projection,
}

impl Grid {
    /// The most rows or columns that can be read.
    pub const LONGEST_SIDE: usize = 6;

    /// The corners go clockwise from the puzzle's top left. There is no grid if its outline is
    /// crossed or dented, or if a side has too few or too many cells.
    pub fn new(corners: [Point; 4], rows: usize, columns: usize) -> Option<Self> {
        let turns_right = |first: usize| {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(first + step) % 4]);
            (b.0 - a.0) * (c.1 - b.1) > (b.1 - a.1) * (c.0 - b.0)
        };
        let sides = 2..=Self::LONGEST_SIDE;
        if !(0..4).all(turns_right) || !sides.contains(&rows) || !sides.contains(&columns) {
            return None;
        }
        let in_cells = rectangle((0.0, 0.0), (columns as f32, rows as f32));
        let to_image = Projection::from_control_points(in_cells, corners)?;
        Some(Self { corners, rows, columns, to_image })
    }

    /// The corners, clockwise from the puzzle's top left.
    pub fn corners(&self) -> [Point; 4] {
        self.corners
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub(crate) fn cells(&self) -> usize {
        self.rows * self.columns
    }

    /// Where a place that is measured in cells lies in the image.
    pub(crate) fn in_image(&self, place: Point) -> Point {
        self.to_image * place
    }

    /// The same tiles, taken to have their top where their left side was.
    pub(crate) fn turned(&self) -> Option<Self> {
        let mut corners = self.corners;
        corners.rotate_right(1);
        Self::new(corners, self.columns, self.rows)
    }

    /// The length of an average cell's side in the image.
    fn cell_side(&self) -> f32 {
        let [a, _, c, _] = self.corners;
        (c.0 - a.0).hypot(c.1 - a.1) / (self.rows as f32).hypot(self.columns as f32)
    }

    /// The tiles as if seen from straight above. Each cell is `side` pixels square, and there are
    /// `margin` more pixels all round the grid.
    pub fn straighten(&self, image: &RgbImage, side: u32, margin: u32) -> RgbImage {
        let width = self.columns as u32 * side + 2 * margin;
        let height = self.rows as u32 * side + 2 * margin;
        // A warp that shrinks would skip thin lines, so it is made larger and then averaged down.
        let factor = (self.cell_side() / side as f32).floor().clamp(1.0, MOST_OVERSAMPLING);
        let scale = side as f32 * factor;
        let shift = margin as f32 * factor;
        let to_straight = self
            .to_image
            .invert()
            .and_then(Projection::scale(scale, scale))
            .and_then(Projection::translate(shift, shift));
        let enlarged = (width * factor as u32, height * factor as u32);
        let large = warp(image, to_straight, enlarged, Border::Replicate);
        thumbnail(&large, width, height)
    }

    /// A straightened image of each cell, in reading order, with `margin` pixels of what is round it.
    pub(crate) fn cut(&self, image: &RgbImage, side: u32, margin: u32) -> Vec<RgbImage> {
        let straight = self.straighten(image, side, margin);
        let outer = side + 2 * margin;
        (0..self.cells())
            .map(|cell| {
                let left = (cell % self.columns) as u32 * side;
                let top = (cell / self.columns) as u32 * side;
                crop_imm(&straight, left, top, outer, outer).to_image()
            })
            .collect()
    }
}

/// The corners of an upright rectangle, clockwise from its top left.
pub(crate) fn rectangle((left, top): Point, (right, bottom): Point) -> [Point; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

/// A new image of some size, in which each point of `image` is where `projection` sends it.
pub(crate) fn warp(
    image: &RgbImage,
    projection: Projection,
    size: (u32, u32),
    beyond: Border<Rgb<u8>>,
) -> RgbImage {
    // `imageproc` counts from the middle of the first pixel, and a `Point` counts from its corner.
    let between_middles = Projection::translate(0.5, 0.5)
        .and_then(projection)
        .and_then(Projection::translate(-0.5, -0.5));
    let mut warped = RgbImage::new(size.0, size.1);
    warp_into(image, between_middles, Interpolation::Bilinear, beyond, &mut warped);
    warped
}
