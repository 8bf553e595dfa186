//! Arguments from callers that we do not control. Nothing that they pass can make the module trap.

use std::str::FromStr;
use std::time::Duration;

use js_sys::{Array, ArrayBuffer, JsString, Object};
use wasm_bindgen::prelude::*;

use super::convert::{get, show};
use crate::error::{Error, Fault, excerpt};
use crate::puzzle::{Board, Goal, Letters, Order, Size};
use crate::{Options, Reader};

/// The longest text that is copied into the module's memory, in characters.
const LONGEST_TEXT: u32 = 4 << 20;

fn bad(name: &str, value: &JsValue, expected: &str) -> Error {
    Fault::bad_value(name, &show(value), expected).into()
}

pub(super) fn text(name: &str, value: &JsValue) -> Result<String, Error> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() <= LONGEST_TEXT => Ok(text.into()),
        Some(_) => Err(Fault::LineTooLong { limit: LONGEST_TEXT as usize }.into()),
        None => Err(bad(name, value, "a string")),
    }
}

#[allow(clippy::cast_sign_loss, reason = "the number is checked first")]
pub(super) fn whole(name: &str, value: &JsValue, most: u64) -> Result<u64, Error> {
    let number = value
        .as_f64()
        .filter(|number| (0.0..=most as f64).contains(number) && number.fract() == 0.0);
    number
        .map(|number| number as u64)
        .ok_or_else(|| bad(name, value, &format!("a whole number from 0 to {most}")))
}

/// A board as text, whether it came as text, as an array, or from `parse`.
fn board_text(name: &str, value: &JsValue) -> Result<String, Error> {
    let as_list = |value: &JsValue| {
        (Array::is_array(value) || ArrayBuffer::is_view(value)).then(|| Array::from(value))
    };
    let cell = |cell: JsValue| match cell.as_string().as_deref() {
        Some("x" | "X") => Ok("x".to_string()),
        _ if cell.is_null() => Ok("x".to_string()),
        _ => whole("cell", &cell, 255).map(|tile| tile.to_string()),
    };
    // One more than fits is enough for the reader to refuse it.
    let items = |list: Array| list.slice(0, Size::MOST_CELLS as u32 + 1).into_iter();
    let Some(list) = as_list(value) else {
        let written = if value.is_object() { get(value, "text") } else { value.clone() };
        return if written.is_string() {
            text(name, &written)
        } else {
            Err(bad(name, value, "text or an array"))
        };
    };
    let mut text = String::new();
    for item in items(list) {
        match as_list(&item) {
            Some(row) => {
                for item in items(row) {
                    text.extend([&cell(item)?, " "]);
                }
                text.push('/');
            }
            None => text.extend([&cell(item)?, " "]),
        }
    }
    Ok(text)
}

/// An options object, checked for unknown keys.
pub(super) struct Fields(JsValue);

impl Fields {
    pub fn new(options: &JsValue, known: &[&str]) -> Result<Self, Error> {
        if options.is_null_or_undefined() {
            return Ok(Self(Object::new().into()));
        }
        if !options.is_object() {
            return Err(bad("options", options, "an object"));
        }
        let mut keys =
            Object::keys(options.unchecked_ref::<Object>()).into_iter().map(|key| show(&key));
        match keys.find(|key| !known.contains(&key.as_str())) {
            Some(name) => {
                Err(Fault::UnknownOption { name: excerpt(&name), known: known.join(", ") }.into())
            }
            None => Ok(Self(options.clone())),
        }
    }

    fn get(&self, name: &str) -> Option<JsValue> {
        Some(get(&self.0, name)).filter(|value| !value.is_null_or_undefined())
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>, Error> {
        self.get(name).map(|value| show(&value).parse()).transpose()
    }

    pub fn whole(&self, name: &str, most: u64) -> Result<Option<u64>, Error> {
        self.get(name).map(|value| whole(name, &value, most)).transpose()
    }

    pub fn goal(&self, size: Option<Size>) -> Result<Goal, Error> {
        self.get("goal")
            .map_or(Ok(Goal::default()), |goal| Goal::parse(&board_text("goal", &goal)?, size))
    }

    /// The board, in the shape that the `size` option or the goal gives it.
    pub fn board(&self, board: &JsValue) -> Result<Board, Error> {
        let size = self.parsed("size")?;
        let reader = Reader::new(size).suggest(self.goal(size).ok().and_then(|goal| goal.size()));
        let read = reader.only(&board_text("board", board)?);
        // A place in text that the caller never wrote would only mislead.
        read.map_err(|error| if board.is_string() { error } else { error.fault().clone().into() })
    }
}

/// The arguments of `solve` and its kin.
pub(super) fn search_arguments(
    board: &JsValue,
    options: &JsValue,
) -> Result<(Board, Options, Letters), Error> {
    let fields = Fields::new(
        options,
        &["goal", "size", "algorithm", "heuristic", "order", "letters", "timeLimit"],
    )?;
    let (board, letters) = (fields.board(board)?, fields.parsed("letters")?.unwrap_or_default());
    let mut options = Options {
        goal: fields.goal(Some(board.size()))?,
        algorithm: fields.parsed("algorithm")?,
        heuristic: fields.parsed("heuristic")?,
        order: fields.parsed::<Order>("order")?.unwrap_or_default().converted(letters),
        ..Options::default()
    };
    if let Some(limit) = fields.get("timeLimit") {
        let seconds = limit.as_f64().filter(|&seconds| seconds >= 0.0);
        let seconds =
            seconds.ok_or_else(|| bad("timeLimit", &limit, "seconds, or 0 for no limit"))?;
        #[allow(clippy::cast_sign_loss, reason = "the number is checked first")]
        let limit = Duration::from_micros((seconds * 1e6) as u64);
        options.time_limit = (seconds > 0.0).then_some(limit);
    }
    Ok((board, options, letters))
}
