//! How much each pixel looks like part of an upright edge. Level edges are found in the same way,
//! with the image's two axes exchanged.

use std::ops::Range;

use image::RgbImage;

/// Whether the lines that are wanted run down the image or across it.
#[derive(Clone, Copy)]
pub enum Lines {
    Upright,
    Level,
}

/// The evidence for edges that run one way. For each pixel it is between 0 and 1.
pub struct Edges {
    /// The number of pixels across the lines, and along them.
    pub breadth: usize,
    pub length: usize,
    /// A summed-area table: the total of all the evidence before a pixel in both directions.
    sums: Vec<f32>,
}

impl Edges {
    /// A clean edge whose change of colour is `half_evidence` counts for a half.
    pub fn new(image: &RgbImage, lines: Lines, half_evidence: f32) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        // How far apart two neighbouring pixels are in memory, across the lines and along them.
        let (breadth, length, sideways, onwards) = match lines {
            Lines::Upright => (width, height, 3, 3 * width),
            Lines::Level => (height, width, 3 * width, 3),
        };
        let bytes: &[u8] = image;
        // The change of colour across a pixel, over a strip three pixels wide so that noise cancels.
        let change = |pixel: usize, step: usize, beside: usize| {
            let byte = |at: usize| i32::from(bytes[at]);
            let strip = |at: usize| byte(at - beside) + byte(at) + byte(at + beside);
            let in_channel = |at: usize| (strip(at + step) - strip(at - step)).abs();
            (pixel..pixel + 3).map(in_channel).sum::<i32>() as f32 / 6.0
        };

        let mut sums = vec![0.0; (breadth + 1) * (length + 1)];
        for along in 0..length {
            let mut in_row = 0.0;
            for across in 0..breadth {
                if (1..length - 1).contains(&along) && (1..breadth - 1).contains(&across) {
                    let pixel = across * sideways + along * onwards;
                    let wanted = change(pixel, sideways, onwards);
                    let crosswise = change(pixel, onwards, sideways);
                    in_row += wanted / (wanted + 2.0 * crosswise + half_evidence);
                }
                let above = along * (breadth + 1) + across + 1;
                sums[above + breadth + 1] = sums[above] + in_row;
            }
        }
        Self { breadth, length, sums }
    }

    /// The mean evidence in a box. Whatever lies outside the image has none.
    pub fn mean(&self, across: Range<usize>, along: &Range<usize>) -> f32 {
        let before = |x: usize, y: usize| {
            self.sums[y.min(self.length) * (self.breadth + 1) + x.min(self.breadth)]
        };
        let in_columns = |y: usize| before(across.end, y) - before(across.start, y);
        (in_columns(along.end) - in_columns(along.start)) / (across.len() * along.len()) as f32
    }

    /// The mean evidence on a stretch of a line that is one pixel wide.
    pub fn on_line(&self, across: usize, along: &Range<usize>) -> f32 {
        self.mean(across..across + 1, along)
    }
}
