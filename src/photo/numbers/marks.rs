//! Finds everything on a tile that might be its number.
//!
//! No one threshold separates the ink from the tile in every photo. So many are tried, in several
//! colour channels, for dark ink and for light. Most of the marks that result are not the number,
//! and lose later because they look like none.

use image::imageops::grayscale;
use image::{GrayImage, Luma, Pixel, Rgb, RgbImage};
use imageproc::definitions::Image;
use imageproc::filter::gaussian_blur_f32;
use imageproc::gradients::sobel_gradients;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::shape::Shape;
use crate::statistics::{mean, median};

/// The side of a straightened cell, in pixels.
pub const SIDE: u32 = 72;

/// How far beyond its cell a number is looked for, in case the corners are not exact.
pub const MARGIN: u32 = 6;

/// Each threshold, as a share of the way from a cell's darkest part to its lightest.
const LEVELS: [f32; 6] = [0.14, 0.28, 0.42, 0.58, 0.72, 0.86];

/// A channel with less difference than this between its darkest and lightest parts shows only noise.
const LEAST_CONTRAST: f32 = 12.0;

/// If more of a cell's middle than this is above a threshold, that is the tile and not its number.
const MOST_INK: f32 = 0.65;

/// The least and the greatest height of a number, in pixels.
const HEIGHTS: std::ops::RangeInclusive<u32> = SIDE / 8..=SIDE * 9 / 10;

/// Something that might be a tile's number.
pub struct Mark {
    pub shape: Shape,
    /// Its height and its middle, as shares of a cell's side.
    pub height: f32,
    pub middle: (f32, f32),
}

/// The box round some pixels, with its last row and column included, and how many they are.
#[derive(Clone, Copy)]
struct Extent {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
    pixels: u32,
}

impl Extent {
    const EMPTY: Self = Self { left: u32::MAX, top: u32::MAX, right: 0, bottom: 0, pixels: 0 };

    fn join(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
            pixels: self.pixels + other.pixels,
        }
    }

    fn width(self) -> u32 {
        self.right - self.left + 1
    }

    fn height(self) -> u32 {
        self.bottom - self.top + 1
    }

    /// A digit, or two that touch, is of a sensible size and is clear of the cell's edges.
    fn could_be_digits(self) -> bool {
        let last = SIDE + 2 * MARGIN - 1;
        let is_inside = self.left > 0 && self.top > 0 && self.right < last && self.bottom < last;
        let is_in_cell = self.right > MARGIN * 2 && self.left < SIDE;
        is_inside
            && is_in_cell
            && HEIGHTS.contains(&self.height())
            && self.width() <= 2 * self.height()
    }

    /// Whether `next` stands just to the right of this, as the second digit of a number would.
    fn is_followed_by(self, next: Self) -> bool {
        let slack = self.height() / 4;
        let is_level =
            self.top.abs_diff(next.top) <= slack && self.bottom.abs_diff(next.bottom) <= slack;
        is_level
            && next.left + slack > self.right
            && next.left > self.left
            && next.left <= self.right + 3 * slack
    }

    /// Several thresholds often find the same mark.
    fn is_same_as(self, other: Self) -> bool {
        let sides = |extent: Self| [extent.left, extent.top, extent.right, extent.bottom];
        sides(self) == sides(other) && self.pixels.abs_diff(other.pixels) < self.pixels / 8
    }
}

/// A connected patch of ink, with the label that its pixels have.
type Blob = (u32, Extent);
type Labels = Image<Luma<u32>>;

/// The marks on a straightened cell, which has `MARGIN` pixels round it.
pub fn marks_on(cell: &RgbImage) -> Vec<Mark> {
    let mut seen: Vec<Extent> = Vec::new();
    let mut marks = Vec::new();
    for ink in channels(cell).iter().flat_map(thresholded) {
        let labels = connected_components(&ink, Connectivity::Eight, Luma([0]));
        for (first, last) in numbers_among(&blobs(&labels)) {
            let extent = if first.0 == last.0 { first.1 } else { first.1.join(last.1) };
            if seen.iter().any(|other| other.is_same_as(extent)) {
                continue;
            }
            seen.push(extent);
            marks.push(mark(extent, |x, y| [first.0, last.0].contains(&labels[(x, y)][0])));
        }
    }
    marks
}

fn mark(extent: Extent, is_ink: impl Fn(u32, u32) -> bool) -> Mark {
    let Extent { left, top, right, bottom, .. } = extent;
    let middle =
        |first: u32, last: u32| ((first + last + 1) as f32 / 2.0 - MARGIN as f32) / SIDE as f32;
    Mark {
        shape: Shape::new(extent.width() as usize, extent.height() as usize, |x, y| {
            is_ink(left + x as u32, top + y as u32)
        }),
        height: extent.height() as f32 / SIDE as f32,
        middle: (middle(left, right), middle(top, bottom)),
    }
}

/// `imageproc` has `map_pixels` for this, but that allocates for each pixel, which took a third of the time.
fn to_greys<P: Pixel>(image: &Image<P>, grey: impl Fn(P) -> Luma<u8>) -> GrayImage {
    GrayImage::from_fn(image.width(), image.height(), |x, y| grey(image[(x, y)]))
}

/// The middle of a cell, which surely belongs to its tile and not to the lines between the tiles.
fn central_greys(channel: &GrayImage) -> impl Iterator<Item = u8> {
    let central = || MARGIN + SIDE / 6..MARGIN + SIDE * 5 / 6;
    central().flat_map(move |y| central().map(move |x| channel[(x, y)][0]))
}

/// How much the middle of a cell varies in brightness from one pixel to the next.
pub fn busyness(cell: &RgbImage) -> f32 {
    mean(central_greys(&relief(cell)).map(|grey| f32::from(grey).powi(2)))
}

/// An image that is light wherever the brightness changes. A number that is moulded into a tile has no
/// colour of its own, but it has highlights and shadows all along its strokes.
fn relief(cell: &RgbImage) -> GrayImage {
    let gradients = sobel_gradients(&grayscale(cell));
    let evened =
        to_greys(&gradients, |Luma([gradient])| Luma([(8.0 * f32::from(gradient).sqrt()) as u8]));
    gaussian_blur_f32(&evened, 1.0)
}

/// Ways to turn colours into greys, in each of which the ink may be the lighter part. Ink that
/// vanishes in one of them, as gold on cream does, stands out in another.
fn channels(cell: &RgbImage) -> [GrayImage; 6] {
    let channel = |grey: &dyn Fn([u8; 3]) -> u8| to_greys(cell, |Rgb(colour)| Luma([grey(colour)]));
    let negative = |channel: &GrayImage| to_greys(channel, |Luma([grey])| Luma([u8::MAX - grey]));
    let tile = [0, 1, 2]
        .map(|part| median(central_greys(&channel(&|colour| colour[part])).map(f32::from)) as u8);
    let brightness = grayscale(cell);
    let whiteness = channel(&|[red, green, blue]| red.min(green).min(blue));
    let unlike_tile =
        channel(&|colour| (0..3).map(|part| colour[part].abs_diff(tile[part]) / 3).sum());
    [negative(&brightness), brightness, negative(&whiteness), whiteness, unlike_tile, relief(cell)]
}

/// A channel in black and white, at each level.
fn thresholded(channel: &GrayImage) -> Vec<GrayImage> {
    let darkest = central_greys(channel).min().unwrap_or(0);
    let contrast = f32::from(central_greys(channel).max().unwrap_or(0) - darkest);
    if contrast < LEAST_CONTRAST {
        return Vec::new();
    }
    let thresholds = LEVELS.iter().map(|level| darkest + (level * contrast) as u8);
    let ink_share =
        |threshold: u8| mean(central_greys(channel).map(|grey| f32::from(grey > threshold)));
    thresholds
        .filter(|&threshold| ink_share(threshold) < MOST_INK)
        .map(|threshold| to_greys(channel, |Luma([grey])| Luma([u8::from(grey > threshold)])))
        .collect()
}

/// The patches of ink that could be digits.
fn blobs(labels: &Labels) -> Vec<Blob> {
    let mut extents = Vec::new();
    for (x, y, &Luma([label])) in labels.enumerate_pixels().filter(|(.., label)| label[0] != 0) {
        let index = label as usize - 1;
        if index >= extents.len() {
            extents.resize(index + 1, Extent::EMPTY);
        }
        extents[index] =
            extents[index].join(Extent { left: x, top: y, right: x, bottom: y, pixels: 1 });
    }
    (1..).zip(extents).filter(|(_, extent)| extent.could_be_digits()).collect()
}

/// The first and the last blob of each possible number. A blob with a neighbour is not offered
/// alone, or the 1 of a 12 would pass for a perfect 1.
fn numbers_among(blobs: &[Blob]) -> Vec<(Blob, Blob)> {
    let mut numbers: Vec<(Blob, Blob)> = Vec::new();
    for &first in blobs {
        let followers = blobs.iter().filter(|next| first.1.is_followed_by(next.1));
        numbers.extend(followers.map(|&next| (first, next)));
    }
    for &blob in blobs {
        if !numbers.iter().any(|(first, last)| first.0 == blob.0 || last.0 == blob.0) {
            numbers.push((blob, blob));
        }
    }
    numbers
}
