//! Draws puzzles, and then spoils them as a camera would.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use eight_photo::{Grid, Point};
use fastrand::Rng;
use image::imageops::{crop_imm, replace};
use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::Projection;
use imageproc::rect::Rect;

/// The side of a cell, and the width of the frame, in pixels.
const CELL: u32 = 100;
const FRAME: u32 = 24;

/// None of these is among the templates. Their licences (Bitstream Vera, Ubuntu Font and MIT) allow any use here.
pub fn fonts() -> [FontRef<'static>; 5] {
    [
        dejavu::sans::bold(),
        dejavu::serif::regular(),
        dejavu::sans_condensed::oblique(),
        epaint_default_fonts::UBUNTU_LIGHT,
        epaint_default_fonts::HACK_REGULAR,
    ]
    .map(|file| FontRef::try_from_slice(file).unwrap())
}

/// An image of a puzzle, and the truth about it.
pub struct Scene {
    pub image: RgbImage,
    pub grid: Grid,
    pub tiles: Vec<u8>,
}

/// The colours of the tiles, their numbers and the frame.
pub type Colours = [[u8; 3]; 3];

pub const COLOURS: [Colours; 4] = [
    [[245, 240, 225], [30, 30, 40], [70, 40, 20]],
    [[190, 30, 40], [250, 245, 240], [25, 25, 25]],
    [[240, 230, 200], [190, 150, 40], [20, 60, 130]],
    [[60, 64, 72], [230, 230, 230], [34, 36, 40]],
];

/// The numbers from 1 to `cells` in a random order, with 0 in place of `missing`.
pub fn shuffled(cells: usize, missing: usize, rng: &mut Rng) -> Vec<u8> {
    let mut tiles: Vec<u8> =
        (1..=cells).map(|tile| if tile == missing { 0 } else { tile as u8 }).collect();
    rng.shuffle(&mut tiles);
    tiles
}

/// A frame with tiles in it. `paint` is given each tile's number and its top left corner.
fn board(
    tiles: &[u8],
    columns: usize,
    frame: [u8; 3],
    mut paint: impl FnMut(&mut RgbImage, u8, (u32, u32)),
) -> Scene {
    let rows = tiles.len() / columns;
    let (right, bottom) = (FRAME + columns as u32 * CELL, FRAME + rows as u32 * CELL);
    let mut image = RgbImage::from_pixel(right + FRAME, bottom + FRAME, Rgb(frame));
    for (cell, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let corner =
            (FRAME + (cell % columns) as u32 * CELL, FRAME + (cell / columns) as u32 * CELL);
        paint(&mut image, tile, corner);
    }
    let corners = [(FRAME, FRAME), (right, FRAME), (right, bottom), (FRAME, bottom)];
    let grid = Grid::new(corners.map(|(x, y)| (x as f32, y as f32)), rows, columns).unwrap();
    Scene { image, grid, tiles: tiles.to_vec() }
}

pub fn numbered(
    tiles: &[u8],
    columns: usize,
    font: &FontRef,
    [face, ink, frame]: Colours,
) -> Scene {
    board(tiles, columns, frame, |image, tile, (left, top)| {
        let rect = Rect::at(left as i32 + 3, top as i32 + 3).of_size(CELL - 6, CELL - 6);
        draw_filled_rect_mut(image, rect, Rgb(face));
        write(image, &tile.to_string(), font, ((left + CELL / 2) as f32, top as f32 + 70.0), ink);
    })
}

fn write(
    image: &mut RgbImage,
    text: &str,
    font: &FontRef,
    (middle, baseline): Point,
    ink: [u8; 3],
) {
    let font = font.as_scaled(60.0);
    let advance = font.h_advance(font.glyph_id('0'));
    for (index, digit) in text.chars().enumerate() {
        let mut glyph = font.scaled_glyph(digit);
        glyph.position =
            point(middle + (index as f32 - text.len() as f32 / 2.0) * advance, baseline);
        let outline = font.outline_glyph(glyph).unwrap();
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let pixel = image.get_pixel_mut(corner.x as u32 + x, corner.y as u32 + y);
            pixel.0 = [0, 1, 2].map(|part| {
                (f32::from(pixel[part]) * (1.0 - cover) + f32::from(ink[part]) * cover) as u8
            });
        });
    }
}

/// A picture of soft, overlapping discs, and a grid over the whole of it.
pub fn painting(rows: usize, columns: usize, rng: &mut Rng) -> (RgbImage, Grid) {
    let (width, height) = (columns as u32 * CELL, rows as u32 * CELL);
    let mut image = RgbImage::from_pixel(width, height, Rgb([150, 170, 200]));
    for _ in 0..12 * rows * columns {
        let middle = (rng.i32(0..width as i32), rng.i32(0..height as i32));
        draw_filled_circle_mut(
            &mut image,
            middle,
            rng.i32(12..55),
            Rgb([(); 3].map(|()| rng.u8(50..))),
        );
    }
    let (right, bottom) = (width as f32, height as f32);
    let corners = [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)];
    (gaussian_blur_f32(&image, 2.0), Grid::new(corners, rows, columns).unwrap())
}

/// The pieces of a picture. `line` pixels at each side of a piece are hidden by the frame's colour.
pub fn pieces(tiles: &[u8], picture: &RgbImage, line: u32) -> Scene {
    let columns = picture.width() / CELL;
    board(tiles, columns as usize, [20, 20, 24], |image, tile, (left, top)| {
        let place = u32::from(tile) - 1;
        let side = CELL - 2 * line;
        let piece = crop_imm(
            picture,
            place % columns * CELL + line,
            place / columns * CELL + line,
            side,
            side,
        );
        replace(image, &*piece, i64::from(left + line), i64::from(top + line));
    })
}

/// The puzzle on a phone's screen, between a title bar and a row of buttons.
pub fn screenshot(scene: &Scene) -> Scene {
    let mut image = RgbImage::from_pixel(
        scene.image.width() + 40,
        scene.image.height() + 500,
        Rgb([225, 230, 240]),
    );
    let bar = Rect::at(0, 0).of_size(image.width(), 110);
    draw_filled_rect_mut(&mut image, bar, Rgb([40, 90, 160]));
    for button in 0..3 {
        let rect = Rect::at(20 + button * 110, scene.image.height() as i32 + 260).of_size(95, 60);
        draw_filled_rect_mut(&mut image, rect, Rgb([40, 90, 160]));
    }
    replace(&mut image, &scene.image, 20, 220);
    moved(scene, image, Projection::translate(20.0, 220.0))
}

/// The puzzle on a wooden table: turned by `degrees` and a little more, tilted, unevenly lit, blurred and grainy.
pub fn photograph(scene: &Scene, degrees: f32, rng: &mut Rng) -> Scene {
    let mut between = |least: f32, most: f32| least + rng.f32() * (most - least);
    let (width, height) = (scene.image.width() as f32, scene.image.height() as f32);
    let scale = between(380.0, 480.0) / width.max(height);
    let tilt = [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, between(-3e-4, 3e-4), between(-6e-4, 2e-4), 1.0];
    let to_photo = Projection::translate(-width / 2.0, -height / 2.0)
        .and_then(Projection::scale(scale, scale))
        .and_then(Projection::rotate((degrees + between(-18.0, 18.0)).to_radians()))
        .and_then(Projection::from_matrix(tilt).unwrap())
        .and_then(Projection::translate(between(380.0, 420.0), between(370.0, 410.0)));
    let to_scene = to_photo.invert();
    let light = (between(-0.25, 0.25), between(-0.25, 0.25));
    let sharp = RgbImage::from_fn(800, 780, |x, y| {
        let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
        let (across, down) = to_scene * (x, y);
        let grain = (y * 0.3 + (x * 0.02).sin() * 4.0).sin() * 12.0;
        let is_on_puzzle = (0.0..width).contains(&across) && (0.0..height).contains(&down);
        let colour = if is_on_puzzle {
            scene.image[(across as u32, down as u32)].0.map(f32::from)
        } else {
            [170.0 + grain, 125.0 + grain, 80.0]
        };
        let brightness = 0.8 + light.0 * (x / 400.0 - 1.0) + light.1 * (y / 400.0 - 1.0);
        Rgb(colour.map(|part| (part * brightness) as u8))
    });
    let mut image = gaussian_blur_f32(&sharp, between(0.8, 1.6));
    for part in image.iter_mut() {
        *part = part.saturating_add_signed(rng.i8(-5..=5));
    }
    moved(scene, image, to_photo)
}

fn moved(scene: &Scene, image: RgbImage, projection: Projection) -> Scene {
    let corners = scene.grid.corners().map(|corner| projection * corner);
    let grid = Grid::new(corners, scene.grid.rows(), scene.grid.columns()).unwrap();
    Scene { image, grid, tiles: scene.tiles.clone() }
}
