//! Guesses the angle from which a photo was taken.
//!
//! Lines that are parallel on the puzzle meet at a vanishing point in a photo. Looked at from that
//! point, all the edge pixels of one line lie in the same direction. So the best vanishing point is
//! the one from which the edges bunch together most. There is one for the rows and one for the columns.

use image::RgbImage;
use image::imageops::grayscale;
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::Projection;
use imageproc::gradients::{horizontal_scharr, vertical_scharr};

use crate::grid::Point;
use crate::statistics::{best_by, climb};

/// The slopes that are tried go up to 45 degrees either way, in steps of one degree.
const MOST_DEGREES: i32 = 45;

/// Perspective can make the rows and the columns lean this far from square to each other.
const MOST_SKEW: usize = 18;

/// The most tilted views that are worth searching. A table's grain may outvote the puzzle.
const MOST_VIEWS: usize = 3;

/// A weaker gradient than this is no edge. One of `BOLD` has half of the greatest weight.
const FAINT: f32 = 60.0;
const BOLD: f32 = 300.0;

/// An edge is parallel to a line if their directions are within this many radians.
const PARALLEL: f32 = 0.12;

/// The lines of one fan are within this many radians of its middle one.
const WIDEST_FAN: f32 = 0.35;

/// A pixel on an edge. Its place is measured from the image's middle, in units of half the image's
/// longer side, first across the lines that are being sought and then along them.
struct EdgePixel {
    across: f32,
    along: f32,
    /// How far the edge goes across for each unit along.
    slope: f32,
    weight: f32,
}

/// Lines through one vanishing point: the slope of the one in the image's middle, and how quickly
/// they spread apart.
type Fan = [f32; 2];

/// How well some edges line up with a fan. `bins` sets how finely its lines are told apart.
fn alignment(edges: &[&EdgePixel], [slope, spread]: Fan, bins: f32) -> f32 {
    // Each line is known by where it crosses the middle of the image, from -2 to 2.
    let mut lines = vec![0.0; (4.0 * bins) as usize + 2];
    for edge in edges {
        let line = (edge.across - slope * edge.along) / (1.0 + spread * edge.along);
        let is_parallel =
            (edge.slope - slope - spread * line).abs() < PARALLEL * (1.0 + slope * slope);
        if is_parallel && line.abs() < 2.0 {
            let bin = (line + 2.0) * bins;
            lines[bin as usize] += edge.weight * (1.0 - bin.fract());
            lines[bin as usize + 1] += edge.weight * bin.fract();
        }
    }
    // Subtracting the neighbours leaves sharp lines, and not a grain that covers everything.
    let peaks = lines.windows(5).map(|near| (near[2] - f32::midpoint(near[0], near[4])).max(0.0));
    peaks.map(|peak| peak * peak).sum::<f32>().sqrt()
}

/// The edges that are nearer to upright, and those that are nearer to level.
fn edge_pixels(image: &RgbImage, unit: f32) -> [Vec<EdgePixel>; 2] {
    let grey = gaussian_blur_f32(&grayscale(image), 0.8);
    let across = horizontal_scharr(&grey);
    let down = vertical_scharr(&grey);
    let (width, height) = image.dimensions();
    let [mut upright, mut level] = [Vec::new(), Vec::new()];
    for (x, y, _) in grey.enumerate_pixels() {
        if x == 0 || y == 0 || x + 1 == width || y + 1 == height {
            continue;
        }
        let (dx, dy) = (f32::from(across[(x, y)][0]), f32::from(down[(x, y)][0]));
        let strength = (dx * dx + dy * dy).sqrt();
        if strength < FAINT {
            continue;
        }
        let place = (
            (x as f32 + 0.5 - width as f32 / 2.0) / unit,
            (y as f32 + 0.5 - height as f32 / 2.0) / unit,
        );
        // People put the puzzle near the middle of a photo.
        let weight =
            strength / (strength + BOLD) / (1.0 + 3.0 * (place.0.powi(2) + place.1.powi(2)));
        // An edge is several pixels thick, and only the strongest of them is kept.
        let is_ridge = |before: i16, here: f32, after: i16| {
            here.abs() >= f32::from(before.abs().max(after.abs()))
        };
        if dy.abs() < 2.0 * dx.abs() && is_ridge(across[(x - 1, y)][0], dx, across[(x + 1, y)][0]) {
            upright.push(EdgePixel { across: place.0, along: place.1, slope: -dy / dx, weight });
        }
        if dx.abs() < 2.0 * dy.abs() && is_ridge(down[(x, y - 1)][0], dy, down[(x, y + 1)][0]) {
            level.push(EdgePixel { across: place.1, along: place.0, slope: -dx / dy, weight });
        }
    }
    [upright, level]
}

/// The edges that could belong to a fan with about this slope.
fn near(edges: &[EdgePixel], slope: f32) -> Vec<&EdgePixel> {
    edges
        .iter()
        .filter(|edge| (edge.slope - slope).abs() < WIDEST_FAN * (1.0 + slope * slope))
        .collect()
}

/// For each whole number of degrees, the best fan with that slope, and its alignment.
fn best_fans(edges: &[EdgePixel], unit: f32) -> Vec<(Fan, f32)> {
    let best_at = |degrees: i32| {
        let slope = (degrees as f32).to_radians().tan();
        let edges = near(edges, slope);
        let fans = (-5..=5).map(|step| [slope, step as f32 * 0.075]);
        best_by(fans.map(|fan| (fan, alignment(&edges, fan, unit / 2.0))), |&(_, score)| score)
    };
    (-MOST_DEGREES..=MOST_DEGREES).filter_map(best_at).collect()
}

/// Ways to undo the camera's tilt, as projections from a straightened view to the image. The first
/// is for a screenshot, and changes nothing.
pub fn likely(image: &RgbImage) -> Vec<Projection> {
    let unit = image.width().max(image.height()) as f32 / 2.0;
    let [upright, level] = edge_pixels(image, unit);
    let columns = best_fans(&upright, unit);
    let rows = best_fans(&level, unit);

    // When a puzzle turns, its columns' slope rises as its rows' slope falls.
    let mut pairs: Vec<(usize, usize)> = (0..columns.len())
        .flat_map(|column| (0..rows.len()).map(move |row| (column, row)))
        .filter(|&(column, row)| (column + row).abs_diff(rows.len() - 1) <= MOST_SKEW)
        .collect();
    let middle: Point = (image.width() as f32 / 2.0, image.height() as f32 / 2.0);
    let mut views = vec![Projection::translate(middle.0, middle.1)];
    while views.len() <= MOST_VIEWS
        && let Some(&(column, row)) =
            best_by(&pairs, |&&(column, row)| columns[column].1 * rows[row].1)
    {
        // The next view must differ from this one by more than a few degrees.
        pairs.retain(|other| other.0.abs_diff(column) > 4 || other.1.abs_diff(row) > 4);
        let sharpen = |edges: &[EdgePixel], fan: Fan| {
            let edges = near(edges, fan[0]);
            climb(fan, 0.02, |fan| alignment(&edges, fan, unit))
        };
        let tilt = tilt(sharpen(&upright, columns[column].0), sharpen(&level, rows[row].0), unit);
        views.extend(tilt.map(|tilt| tilt.and_then(views[0])));
    }
    views
}

/// The projection that sends the two axes to these fans' vanishing points, and keeps the origin.
fn tilt(columns: Fan, rows: Fan, unit: f32) -> Option<Projection> {
    let [column_slope, column_spread] = columns;
    let [row_slope, row_spread] = rows;
    #[rustfmt::skip]
    let matrix = [
        1.0,                column_slope,          0.0,
        row_slope,          1.0,                   0.0,
        -row_spread / unit, -column_spread / unit, 1.0,
    ];
    let true_lengths = Projection::scale(1.0 / row_slope.hypot(1.0), 1.0 / column_slope.hypot(1.0));
    Some(true_lengths.and_then(Projection::from_matrix(matrix)?))
}
