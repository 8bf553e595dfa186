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
    // Quoted, `"5"` looks like the very number that is wanted.
    let is_quoted = value.is_string() && show(value).bytes().all(|byte| byte.is_ascii_digit());
    let expected = [expected, if is_quoted { ", not a string" } else { "" }].concat();
    Fault::bad_value(name, &show(value), &expected).into()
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

/// An array's items. One more than fits on a board is enough for the reader to refuse it.
fn items(value: &JsValue) -> Option<Vec<JsValue>> {
    let list =
        (Array::is_array(value) || ArrayBuffer::is_view(value)).then(|| Array::from(value))?;
    Some(list.slice(0, Size::MOST_CELLS as u32 + 1).to_vec())
}

fn row_text(cells: &[JsValue]) -> Result<String, Error> {
    let mut text = String::new();
    for cell in cells {
        let written = show(cell);
        let tile = match written.as_str() {
            "x" | "X" | "_" | "-1" | "null" => 0,
            digits => digits
                .parse::<u8>()
                .map_err(|_| bad("cell", cell, "a whole number from 0 to 255"))?,
        };
        text.extend([&tile.to_string(), " "]);
    }
    Ok(text + "/")
}

/// A board as text, whether it came as text, as an array, or from `parse`.
fn board_text(name: &str, value: &JsValue) -> Result<String, Error> {
    if value.is_string() {
        return text(name, value);
    }
    let Some(list) = items(value) else {
        let cells =
            items(&get(value, "cells")).ok_or_else(|| bad(name, value, "text or an array"))?;
        let columns = whole("columns", &get(value, "columns"), Size::LONGEST_SIDE as u64)?;
        return cells.chunks(columns.max(1) as usize).map(row_text).collect();
    };
    let Some(rows) = list.iter().map(items).collect::<Option<Vec<_>>>() else {
        return row_text(&list);
    };
    if let Some(uneven) = rows.iter().find(|row| row.len() != rows[0].len()) {
        return Err(Fault::UnevenRows { found: uneven.len(), expected: rows[0].len() }.into());
    }
    rows.iter().map(|row| row_text(row)).collect()
}

/// An options object, checked for unknown keys.
pub(super) struct Fields(JsValue);

impl Fields {
    pub fn new(options: &JsValue, known: &[&str]) -> Result<Self, Error> {
        if options.is_null_or_undefined() {
            return Ok(Self(Object::new().into()));
        }
        if !options.is_object() {
            return Err(bad("options argument", options, "an object"));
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
        let read = |goal| Goal::parse(&board_text("goal", &goal)?, size);
        self.get("goal").map_or(Ok(Goal::default()), read).map_err(Error::in_goal)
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
