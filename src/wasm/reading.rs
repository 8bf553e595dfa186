//! Reads text for the page and the element, whose own module knows only Eight's notation.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{fault_to_js, set};
use crate::error::Fault;
use crate::{Board, Error, Goal, Letters, Reader, Size, read_moves, write_moves};

/// The most boards of one file that the page lists.
const MOST_LISTED: usize = 1000;

#[wasm_bindgen(typescript_custom_section)]
const LIST_TYPE: &str = r"
export interface BoardList {
    entries: ({ board: string, goal?: string, line: number } | { fault: Fault })[];
    /** Whether there were more than are listed. */
    more?: boolean;
    /** Whether the second of two boards may be the goal of the first. */
    mayBePair?: boolean;
    /** The first line with characters that could not be decoded. */
    undecodedLine?: number;
}
";

/// The boards of a file or a paste. Cells in a plain list take the shape of the goal, or else of the
/// `size` on screen unless they make a square.
#[wasm_bindgen(js_name = readBoards, unchecked_return_type = "BoardList")]
pub fn read_boards(text: &str, goal: &str, size: &str) -> JsValue {
    let of_goal = goal.parse::<Goal>().ok().and_then(|goal| goal.size());
    let on_screen = size.parse::<Size>().ok().filter(|size| Size::square(size.cells()).is_none());
    let mut reader = Reader::new(None).suggest(of_goal.or(on_screen));
    reader.push(text);
    reader.finish();
    let first = reader.next().unwrap_or(Err(Fault::NoBoard.into()));
    let (entries, mut sizes) = (Array::new(), Vec::new());
    for entry in [first].into_iter().chain(reader.by_ref()).take(MOST_LISTED) {
        sizes.push(entry.as_ref().ok().map(|entry| entry.board.size()));
        let item = Object::new().into();
        match entry {
            Ok(entry) => {
                set(&item, "board", entry.board.to_string());
                set(&item, "goal", entry.goal.map(|goal| goal.to_string()));
                set(&item, "line", entry.line);
            }
            Err(error) => set(&item, "fault", fault_to_js(&error)),
        }
        entries.push(&item);
    }
    let list = Object::new().into();
    set(&list, "entries", entries);
    set(&list, "more", reader.next().is_some());
    set(&list, "mayBePair", reader.may_be_pair(&sizes));
    set(&list, "undecodedLine", reader.undecoded_line());
    list
}

/// One board in any spelling, as Eight writes it. If a `size` is given, the board must have it.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(text: &str, size: Option<String>) -> Result<String, Error> {
    let size = size.map(|size| size.parse()).transpose()?;
    Ok(Board::parse(text, size)?.to_string())
}

/// A goal in any spelling, as Eight writes it. The board only lends its shape to a plain list.
#[wasm_bindgen(js_name = readGoal)]
pub fn read_goal(board: &str, goal: &str) -> Result<String, Error> {
    Ok(Goal::parse(goal, Some(board.parse::<Board>()?.size()))?.to_string())
}

/// Moves in any spelling, as plain letters.
#[wasm_bindgen(js_name = readMoves)]
pub fn plain_moves(moves: &str) -> Result<String, Error> {
    Ok(write_moves(&read_moves(moves, Letters::Blank)?, Letters::Blank))
}
