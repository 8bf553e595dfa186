//! The JavaScript exports, which only the page's photo worker uses.

use image::buffer::ConvertBuffer;
use image::{RgbImage, RgbaImage};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Grid, Reading};

/// A [`Grid`] as a plain object.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Outline {
    /// Clockwise from the puzzle's top left, in pixels.
    #[tsify(type = "[number, number][]")]
    corners: [(f32, f32); 4],
    rows: usize,
    columns: usize,
}

impl From<Grid> for Outline {
    fn from(grid: Grid) -> Self {
        Self { corners: grid.corners(), rows: grid.rows(), columns: grid.columns() }
    }
}

fn grid(outline: &Ts<Outline>) -> Result<Grid, JsError> {
    let Outline { corners, rows, columns } = outline.to_rust()?;
    Grid::new(corners, rows, columns).ok_or_else(|| JsError::new("the corners make no grid"))
}

/// A [`Reading`], with the outline that it was read in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Guess {
    outline: Outline,
    tiles: Vec<u8>,
    doubtful: Vec<usize>,
    other_guesses: Vec<Vec<u8>>,
}

fn guess(grid: Grid, reading: Reading) -> Result<Ts<Guess>, JsError> {
    let Reading { tiles, doubtful, other_guesses } = reading;
    Ok(Guess { outline: grid.into(), tiles, doubtful, other_guesses }.into_ts()?)
}

/// An image in the module's memory.
#[wasm_bindgen]
pub struct Photo(RgbImage);

#[wasm_bindgen]
impl Photo {
    /// It takes the fields of an `ImageData`.
    #[wasm_bindgen(constructor)]
    pub fn new(rgba: Vec<u8>, width: u32, height: u32) -> Result<Self, JsError> {
        let image = RgbaImage::from_raw(width, height, rgba);
        Ok(Self(image.ok_or_else(|| JsError::new("the image has too few pixels"))?.convert()))
    }

    #[wasm_bindgen(js_name = findGrid)]
    pub fn find_grid(&self) -> Result<Option<Ts<Outline>>, JsError> {
        Ok(crate::find_grid(&self.0).map(|grid| Outline::from(grid).into_ts()).transpose()?)
    }

    #[wasm_bindgen(js_name = readNumbers)]
    pub fn read_numbers(&self, outline: &Ts<Outline>) -> Result<Ts<Guess>, JsError> {
        let grid = grid(outline)?;
        guess(grid, crate::read_numbers(&self.0, &grid))
    }

    #[wasm_bindgen(js_name = readNumbersAnyWayUp)]
    pub fn read_numbers_any_way_up(
        &self,
        outline: &Ts<Outline>,
    ) -> Result<Option<Ts<Guess>>, JsError> {
        let found = crate::read_numbers_any_way_up(&self.0, &grid(outline)?);
        found.map(|(grid, reading)| guess(grid, reading)).transpose()
    }

    /// Puts the pieces together by their seams.
    #[wasm_bindgen(js_name = readSeams)]
    pub fn read_seams(&self, outline: &Ts<Outline>) -> Result<Ts<Guess>, JsError> {
        let grid = grid(outline)?;
        guess(grid, crate::read_picture(&self.0, &grid, None, None))
    }

    /// Matches the pieces with the finished picture.
    #[wasm_bindgen(js_name = matchPieces)]
    pub fn match_pieces(
        &self,
        outline: &Ts<Outline>,
        gap: Option<usize>,
        finished: &Photo,
        finished_outline: &Ts<Outline>,
    ) -> Result<Ts<Guess>, JsError> {
        let finished = (&finished.0, &grid(finished_outline)?);
        let grid = grid(outline)?;
        guess(grid, crate::read_picture(&self.0, &grid, gap, Some(finished)))
    }

    /// The tiles as if seen from straight above, as the pixels of an `ImageData`.
    pub fn straighten(&self, outline: &Ts<Outline>, side: u32) -> Result<Vec<u8>, JsError> {
        let straight: RgbaImage = grid(outline)?.straighten(&self.0, side, 0).convert();
        Ok(straight.into_raw())
    }
}
