//! Arguments from callers that we do not control. Nothing that they pass can make the module trap.

use std::str::FromStr;
use std::time::Duration;

use js_sys::{JsString, Object};
use wasm_bindgen::prelude::*;

use super::foreign::{Thrown, get, items, keys, show};
use crate::error::{Error, Fault, excerpt};
use crate::notation::exact::Sizes;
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

fn tile(cell: &JsValue) -> Result<u32, Error> {
    let refusal = || bad("cell", cell, "a whole number from 0 to 255");
    match show(cell).as_str() {
        "x" | "X" | "_" | "-1" | "null" => Ok(0),
        digits => digits.parse::<u8>().map(u32::from).map_err(|_| refusal()),
    }
}

/// The board in a flat array, an array of rows, or what `parse` returned. Nothing is read as text.
fn listed_board(name: &str, value: &JsValue, sizes: Sizes) -> Result<Board, Thrown> {
    let (cells, width) = if let Some(list) = items(value)? {
        let rows: Vec<_> = list.iter().map(items).collect::<Result<_, _>>()?;
        match rows.into_iter().collect::<Option<Vec<_>>>() {
            Some(rows) => (rows.concat(), even_width(rows.iter().map(Vec::len))?),
            None => (list, 0),
        }
    } else {
        let cells = items(&get(value, "cells")?)?;
        let cells = cells.ok_or_else(|| bad(name, value, "text or an array"))?;
        let columns = whole("columns", &get(value, "columns")?, Size::LONGEST_SIDE as u64)?;
        let width = even_width(cells.chunks(columns.max(1) as usize).map(<[_]>::len))?;
        (cells, width)
    };
    let tiles: Vec<u32> = cells.iter().map(tile).collect::<Result<_, _>>()?;
    Ok(sizes.board(&tiles, width).map_err(|(fault, _)| Error::from(fault))?)
}

fn even_width(mut lengths: impl Iterator<Item = usize>) -> Result<usize, Error> {
    let expected = lengths.next().unwrap_or(0);
    let uneven = lengths.find(|&length| length != expected);
    uneven.map_or(Ok(expected), |found| Err(Fault::UnevenRows { found, expected }.into()))
}

/// An options object, checked for unknown keys.
pub(super) struct Fields(JsValue);

impl Fields {
    pub fn new(options: &JsValue, known: &[&str]) -> Result<Self, Thrown> {
        if options.is_null_or_undefined() {
            return Ok(Self(Object::new().into()));
        }
        if !options.is_object() {
            return Err(bad("options argument", options, "an object").into());
        }
        match keys(options)?.iter().map(show).find(|key| !known.contains(&key.as_str())) {
            Some(name) => {
                let fault = Fault::UnknownOption { name: excerpt(&name), known: known.join(", ") };
                Err(Error::from(fault).into())
            }
            None => Ok(Self(options.clone())),
        }
    }

    fn get(&self, name: &str) -> Result<Option<JsValue>, Thrown> {
        Ok(Some(get(&self.0, name)?).filter(|value| !value.is_null_or_undefined()))
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>, Thrown> {
        Ok(self.get(name)?.map(|value| show(&value).parse()).transpose()?)
    }

    pub fn whole(&self, name: &str, most: u64) -> Result<Option<u64>, Thrown> {
        Ok(self.get(name)?.map(|value| whole(name, &value, most)).transpose()?)
    }

    fn typed<T>(
        &self,
        name: &str,
        read: fn(&JsValue) -> Option<T>,
        expected: &str,
    ) -> Result<Option<T>, Thrown> {
        let read = |value: JsValue| read(&value).ok_or_else(|| bad(name, &value, expected));
        Ok(self.get(name)?.map(read).transpose()?)
    }

    pub fn goal(&self, size: Option<Size>) -> Result<Option<Goal>, Thrown> {
        let read = |goal: JsValue| {
            if goal.is_string() {
                return Ok(Goal::parse(&text("goal", &goal)?, size)?);
            }
            listed_board("goal", &goal, Sizes { required: None, hint: size }).map(Goal::Board)
        };
        self.get("goal")?.map(read).transpose().map_err(Thrown::in_goal)
    }

    /// The shape that the `size` option or the goal gives to cells in a plain list.
    fn sizes(&self) -> Result<Sizes, Thrown> {
        let required = self.parsed("size")?;
        match self.goal(required) {
            Ok(goal) => Ok(Sizes { required, hint: goal.and_then(|goal| goal.size()) }),
            // It may be a plain list too, and take its shape from the board.
            Err(Thrown::Ours(_)) => Ok(Sizes { required, hint: None }),
            Err(theirs) => Err(theirs),
        }
    }

    pub fn board(&self, board: &JsValue) -> Result<Board, Thrown> {
        if board.is_string() {
            return Ok(Board::parse(&text("board", board)?, self.parsed("size")?)?);
        }
        listed_board("board", board, self.sizes()?)
    }

    /// The board, and the goal that either its text or the options give.
    fn puzzle(&self, board: &JsValue) -> Result<(Board, Goal), Thrown> {
        let sizes = self.sizes()?;
        if board.is_string() {
            let entry =
                Reader::new(sizes.required).suggest(sizes.hint).one(&text("board", board)?)?;
            let goal = entry.goal_given(self.goal(Some(entry.board.size()))?.as_ref())?;
            return Ok((entry.board, goal));
        }
        let board = listed_board("board", board, sizes)?;
        let goal = self.goal(Some(board.size()))?;
        Ok((board, goal.unwrap_or_default()))
    }
}

/// The arguments of `solve` and its kin.
pub(super) fn search_arguments(
    board: &JsValue,
    options: &JsValue,
) -> Result<(Board, Options, Letters), Thrown> {
    let fields = Fields::new(
        options,
        &[
            "goal",
            "size",
            "algorithm",
            "heuristic",
            "order",
            "letters",
            "timeLimit",
            "goalTest",
            "duplicates",
            "ties",
            "countUndo",
            "depthLimit",
            "weight",
            "width",
        ],
    )?;
    let ((board, goal), letters) = (fields.puzzle(board)?, fields.parsed("letters")?);
    let letters = letters.unwrap_or_default();
    let mut options = Options {
        goal,
        algorithm: fields.parsed("algorithm")?,
        heuristic: fields.parsed("heuristic")?,
        order: fields.parsed::<Order>("order")?.unwrap_or_default().converted(letters),
        goal_test: fields.parsed("goalTest")?,
        duplicates: fields.parsed("duplicates")?,
        ties: fields.parsed("ties")?,
        count_undo: fields.typed("countUndo", JsValue::as_bool, "true or false")?.unwrap_or(false),
        depth_limit: fields.whole("depthLimit", u32::MAX.into())?.map(|limit| limit as u32),
        weight: fields.typed("weight", JsValue::as_f64, "a number, 1 or more")?,
        width: fields.whole("width", u32::MAX.into())?.map(|width| width as u32),
        ..Options::default()
    };
    let seconds = |limit: &JsValue| limit.as_f64().filter(|&seconds| seconds >= 0.0);
    if let Some(seconds) = fields.typed("timeLimit", seconds, "seconds, or 0 for no limit")? {
        #[allow(clippy::cast_sign_loss, reason = "the number is checked first")]
        let limit = Duration::from_micros((seconds * 1e6) as u64);
        options.time_limit = (seconds > 0.0).then_some(limit);
    }
    Ok((board, options, letters))
}
