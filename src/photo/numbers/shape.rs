//! Describes a patch of ink by the directions of its outline.
//!
//! Two fonts seldom put ink on the same pixels, but their 7s both have a level edge along the top
//! and a slanting one below it. So the patch's box is cut into zones, and each zone counts how much
//! outline faces each way. This is known as a histogram of oriented gradients.

use std::f32::consts::TAU;

use crate::statistics::{correlation, standardise};

/// The number of zones across a box, and down it.
const ZONES: usize = 7;
const DIRECTIONS: usize = 8;

/// What two shapes' likeness loses when one is e times as wide as the other, for its height.
const WIDTH_PENALTY: f32 = 0.3;

/// The outline of a patch of ink, whatever its size.
pub struct Shape {
    histogram: [f32; ZONES * ZONES * DIRECTIONS],
    /// The logarithm of its width over its height.
    log_aspect: f32,
}

impl Shape {
    /// `is_ink` is asked about the pixels of a box that fits the ink closely.
    pub fn new(width: usize, height: usize, is_ink: impl Fn(usize, usize) -> bool) -> Self {
        // Two empty pixels all round let the outline be seen from outside too.
        let stride = width + 4;
        let mut ink = vec![0i8; stride * (height + 4)];
        for y in 0..height {
            for x in 0..width {
                ink[(y + 2) * stride + x + 2] = i8::from(is_ink(x, y));
            }
        }

        // Filling the zones would turn a plain 1 into a square, so a narrow shape is only half stretched.
        let aspect = width as f32 / height as f32;
        let span = width as f32 / aspect.min(1.0).sqrt();
        let mut histogram = [0.0; ZONES * ZONES * DIRECTIONS];
        for y in 1..height + 3 {
            for x in 1..width + 3 {
                let (across, down) = sobel(&ink, y * stride + x, stride);
                if (across, down) == (0, 0) {
                    continue;
                }
                let place = (
                    (x as f32 - 1.5 - width as f32 / 2.0) / span + 0.5,
                    (y as f32 - 1.5) / height as f32,
                );
                vote(
                    &mut histogram,
                    place,
                    (f32::from(across) * span, f32::from(down) * height as f32),
                );
            }
        }
        // The square root keeps one long, straight edge from outweighing all the others.
        histogram = histogram.map(f32::sqrt);
        standardise(&mut histogram);
        Self { histogram, log_aspect: aspect.ln() }
    }

    /// How alike two shapes are. It is 1 if they are the same, and near 0 if they are unrelated.
    pub fn likeness(&self, other: &Self) -> f32 {
        let unlike_widths = (self.log_aspect - other.log_aspect).powi(2);
        correlation(&self.histogram, &other.histogram) - WIDTH_PENALTY * unlike_widths
    }
}

/// How quickly the ink increases across and down at a pixel, by Sobel's operator.
fn sobel(ink: &[i8], pixel: usize, stride: usize) -> (i8, i8) {
    let line =
        |middle: usize, step: usize| ink[middle - step] + 2 * ink[middle] + ink[middle + step];
    let across = line(pixel + 1, stride) - line(pixel - 1, stride);
    let down = line(pixel + stride, 1) - line(pixel - stride, 1);
    (across, down)
}

/// Counts a piece of outline. Its place goes from 0 to 1 over the box. It is shared between the
/// nearest zones and directions, so that a small change in a shape changes its counts only a little.
fn vote(histogram: &mut [f32], place: (f32, f32), gradient: (f32, f32)) {
    let zones = |share: f32| between(share.clamp(0.0, 0.999) * (ZONES - 1) as f32);
    let turn = gradient.1.atan2(gradient.0) / TAU + 1.0;
    let strength = (gradient.0.powi(2) + gradient.1.powi(2)).sqrt();
    for (row, row_share) in zones(place.1) {
        for (column, column_share) in zones(place.0) {
            for (direction, direction_share) in between(turn * DIRECTIONS as f32) {
                let bin = (row * ZONES + column) * DIRECTIONS + direction % DIRECTIONS;
                histogram[bin] += strength * row_share * column_share * direction_share;
            }
        }
    }
}

/// The whole numbers on either side of a value, each with a share that is larger if it is nearer.
fn between(value: f32) -> [(usize, f32); 2] {
    [(value as usize, 1.0 - value.fract()), (value as usize + 1, value.fract())]
}
