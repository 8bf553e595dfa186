//! Conversions between Rust values and JavaScript ones.

use js_sys::Reflect;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::message;
use crate::error::Fault;
use crate::{Board, Error, Move};

#[wasm_bindgen(typescript_custom_section)]
const FAULT_TYPE: &str = r"
/** The cause of an error, with the values that its message names. */
export interface Fault {
    code: string;
    message: string;
    line?: number;
    column?: number;
    [detail: string]: string | number | undefined;
}
";

/// A board that has been read.
#[derive(Serialize, Tsify)]
pub(super) struct Position {
    /// The board as this package writes it.
    text: String,
    /// `ROWSxCOLUMNS`.
    size: String,
    rows: usize,
    columns: usize,
    /// The tiles in reading order, with 0 for the blank.
    cells: Vec<u8>,
    /// The index of the blank in `cells`.
    blank: usize,
}

impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        let size = board.size();
        Self {
            text: board.to_string(),
            size: size.to_string(),
            rows: size.rows(),
            columns: size.columns(),
            cells: board.cells().to_vec(),
            blank: board.blank(),
        }
    }
}

/// Reads `ulld`, and nothing else.
pub(super) fn exact_moves(text: &str) -> Result<Vec<Move>, Error> {
    let direction = |letter| Move::ALL.into_iter().find(|direction| direction.letter() == letter);
    let refusal = |letter: char| Fault::BadMove { text: letter.into() }.into();
    text.chars().map(|letter| direction(letter).ok_or_else(|| refusal(letter))).collect()
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

pub(super) fn set(object: &JsValue, key: &str, value: impl Into<JsValue>) {
    // Only fresh plain objects are written to, which cannot refuse.
    let _ = Reflect::set(object, &key.into(), &value.into());
}

/// The fault as plain data, which unlike an `Error` keeps its fields on the way out of a worker.
pub(super) fn fault_to_js(error: &Error) -> JsValue {
    let fault = to_js(error.fault());
    set(&fault, "message", message(error));
    if let Some(place) = error.place() {
        set(&fault, "line", place.line);
        set(&fault, "column", place.column);
    }
    fault
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&message(&error));
        set(&thrown, "code", error.code());
        set(&thrown, "fault", fault_to_js(&error));
        thrown.into()
    }
}
