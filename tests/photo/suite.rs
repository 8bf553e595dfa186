//! Tests of `src/photo`, on seeded images that they draw themselves.

#![allow(clippy::cast_sign_loss, clippy::cast_possible_wrap, reason = "pixel positions are small")]

mod drawing;

use drawing::{
    COLOURS, Scene, fonts, numbered, painting, photograph, pieces, screenshot, shuffled,
};
use eight_photo::{Grid, find_grid, read_numbers, read_numbers_any_way_up, read_picture};
use fastrand::Rng;
use image::imageops::crop_imm;
use image::{Rgb, RgbImage};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::rect::Rect;

const SIZES: [(usize, usize); 4] = [(3, 3), (4, 4), (5, 5), (3, 4)];

/// Finds the grid, and checks that each corner is within a sixth of a cell of the true one.
fn found(scene: &Scene, case: &str) -> Grid {
    let grid = find_grid(&scene.image).unwrap_or_else(|| panic!("{case}: no grid was found"));
    assert_eq!((grid.rows(), grid.columns()), (scene.grid.rows(), scene.grid.columns()), "{case}");
    let distance = |one: (f32, f32), other: (f32, f32)| (one.0 - other.0).hypot(one.1 - other.1);
    let corners = scene.grid.corners();
    let cell = distance(corners[0], corners[1]) / grid.columns() as f32;
    for (found, drawn) in grid.corners().into_iter().zip(corners) {
        assert!(distance(found, drawn) < cell / 6.0, "{case}: {found:?} is not {drawn:?}");
    }
    grid
}

#[test]
fn numbers_are_found_and_read_in_photos_with_every_font_and_size() {
    let mut rng = Rng::with_seed(1043);
    for (index, font) in fonts().iter().enumerate() {
        for (turn, (rows, columns)) in SIZES.into_iter().enumerate() {
            let case = format!("font {index}, {rows}x{columns}");
            let tiles = shuffled(rows * columns, rows * columns, &mut rng);
            let board = numbered(&tiles, columns, font, COLOURS[(index + turn) % COLOURS.len()]);
            let photo = photograph(&board, 0.0, &mut rng);
            let (_, reading) =
                read_numbers_any_way_up(&photo.image, &found(&photo, &case)).expect(&case);
            assert_eq!(reading.tiles, tiles, "{case}");
        }
    }
}

#[test]
fn a_screenshot_is_read_with_no_doubt_among_bars_and_buttons() {
    let mut rng = Rng::with_seed(2);
    for (side, colours) in (3..=6).zip(COLOURS) {
        let tiles = shuffled(side * side, side * side, &mut rng);
        let scene = screenshot(&numbered(&tiles, side, &fonts()[0], colours));
        let reading = read_numbers(&scene.image, &found(&scene, &format!("side {side}")));
        assert_eq!((reading.tiles, reading.doubtful), (tiles, vec![]));
    }
}

#[test]
fn a_photo_that_is_sideways_or_upside_down_is_turned() {
    let mut rng = Rng::with_seed(3);
    for degrees in [90.0, 180.0, 270.0] {
        let tiles = shuffled(12, 12, &mut rng);
        let photo = photograph(&numbered(&tiles, 4, &fonts()[0], COLOURS[0]), degrees, &mut rng);
        let (grid, reading) =
            read_numbers_any_way_up(&photo.image, &find_grid(&photo.image).unwrap()).unwrap();
        assert_eq!((grid.columns(), reading.tiles), (4, tiles), "{degrees} degrees");
    }
}

#[test]
fn a_puzzle_may_lack_any_number() {
    let mut rng = Rng::with_seed(4);
    for missing in [1, 6, 13] {
        let scene = numbered(&shuffled(16, missing, &mut rng), 4, &fonts()[1], COLOURS[1]);
        assert_eq!(read_numbers(&scene.image, &scene.grid).tiles, scene.tiles);
    }
}

#[test]
fn an_unsolvable_board_is_read_as_it_stands() {
    let tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0];
    let scene = numbered(&tiles, 4, &fonts()[4], COLOURS[2]);
    assert_eq!(read_numbers(&scene.image, &scene.grid).tiles, tiles);
}

#[test]
fn covered_tiles_take_the_numbers_that_are_left_and_are_doubtful() {
    let mut scene = numbered(&[4, 1, 3, 7, 2, 6, 0, 5, 8], 3, &fonts()[0], COLOURS[0]);
    // A thumb lies across the first two tiles.
    draw_filled_rect_mut(&mut scene.image, Rect::at(0, 44).of_size(215, 62), Rgb([220, 160, 130]));
    let reading = read_numbers(&scene.image, &scene.grid);
    assert_eq!(reading.tiles[2..], [3, 7, 2, 6, 0, 5, 8]);
    assert!([[4, 1], [1, 4]].contains(&[reading.tiles[0], reading.tiles[1]]));
    assert!(
        reading.doubtful.starts_with(&[0, 1]) && reading.doubtful.len() <= 3,
        "{:?}",
        reading.doubtful
    );
}

#[test]
fn pieces_are_put_together_by_their_seams() {
    let mut rng = Rng::with_seed(5);
    for (rows, columns) in SIZES {
        for line in [0, 1] {
            let case = format!("{rows}x{columns} with lines of {line}");
            let tiles = shuffled(rows * columns, rows * columns, &mut rng);
            let scene = screenshot(&pieces(&tiles, &painting(rows, columns, &mut rng).0, line));
            let grid = found(&scene, &case);
            assert!(read_numbers_any_way_up(&scene.image, &grid).is_none(), "{case}");
            assert_eq!(read_picture(&scene.image, &grid, None, None).tiles, tiles, "{case}");
        }
    }
}

#[test]
fn a_picture_may_have_its_gap_in_any_corner_and_the_other_guesses_are_quite_different() {
    let mut rng = Rng::with_seed(10);
    for missing in [1, 3, 7] {
        let scene = pieces(&shuffled(9, missing, &mut rng), &painting(3, 3, &mut rng).0, 1);
        let reading = read_picture(&scene.image, &scene.grid, None, None);
        assert_eq!(reading.tiles, scene.tiles, "without {missing}");
        assert_eq!(reading.other_guesses.len(), 5);
        for guess in &reading.other_guesses {
            let moved = guess.iter().zip(&scene.tiles).filter(|(one, other)| one != other);
            assert!(moved.count() >= 4, "{guess:?}");
        }
    }
}

#[test]
fn photographed_pieces_are_matched_with_the_finished_picture_wherever_the_gap_belongs() {
    let mut rng = Rng::with_seed(6);
    for (rows, columns) in SIZES {
        for missing in [1, rows * columns] {
            let case = format!("{rows}x{columns} without {missing}");
            let (picture, whole) = painting(rows, columns, &mut rng);
            let tiles = shuffled(rows * columns, missing, &mut rng);
            let photo = photograph(&pieces(&tiles, &picture, 2), 0.0, &mut rng);
            let reading =
                read_picture(&photo.image, &found(&photo, &case), None, Some((&picture, &whole)));
            assert_eq!(reading.tiles, tiles, "{case}");
        }
    }
}

#[test]
fn a_gap_that_a_person_points_out_is_taken() {
    let (picture, whole) = painting(3, 3, &mut Rng::with_seed(7));
    let reading = read_picture(&picture, &whole, Some(4), Some((&picture, &whole)));
    assert_eq!(reading.tiles, [1, 2, 3, 4, 0, 6, 7, 8, 9]);
}

#[test]
fn a_puzzle_that_fills_the_image_is_found() {
    let mut rng = Rng::with_seed(8);
    let (picture, whole) = painting(4, 4, &mut rng);
    let framed = pieces(&shuffled(16, 16, &mut rng), &picture, 0);
    let image = crop_imm(&framed.image, 24, 24, 400, 400).to_image();
    found(&Scene { image, grid: whole, tiles: framed.tiles }, "no frame");
}

#[test]
fn images_with_no_puzzle_have_no_grid_but_can_still_be_read_inside_given_corners() {
    let mut rng = Rng::with_seed(9);
    let plain = [(1, 1), (2, 900), (1600, 3), (40, 40), (640, 480)]
        .map(|(width, height)| RgbImage::new(width, height));
    let noise = RgbImage::from_fn(300, 200, |_, _| Rgb([rng.u8(..); 3]));
    for image in plain.into_iter().chain([noise, painting(4, 4, &mut rng).0]) {
        assert!(find_grid(&image).is_none(), "{:?}", image.dimensions());
        let (right, bottom) = (image.width() as f32, image.height() as f32);
        let grid =
            Grid::new([(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)], 2, 2).unwrap();
        for mut reading in [read_numbers(&image, &grid), read_picture(&image, &grid, None, None)] {
            reading.tiles.sort_unstable();
            reading.tiles.dedup();
            assert_eq!((reading.tiles.len(), reading.tiles[0]), (4, 0));
        }
    }
}

#[test]
fn corners_that_cross_or_are_dented_make_no_grid() {
    let [a, b, c, d] = [(0.0, 0.0), (90.0, 0.0), (90.0, 90.0), (0.0, 90.0)];
    assert!(Grid::new([a, b, c, d], 3, 3).is_some());
    for corners in [
        [a, c, b, d],
        [a, d, c, b],
        [a, b, (20.0, 20.0), d],
        [a, a, c, d],
        [a, b, (f32::NAN, 1.0), d],
    ] {
        assert!(Grid::new(corners, 3, 3).is_none(), "{corners:?}");
    }
    assert!(Grid::new([a, b, c, d], 1, 3).is_none() && Grid::new([a, b, c, d], 3, 7).is_none());
}
