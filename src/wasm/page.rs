//! What the page and the element ask of the rules. These are not exported by the package.
//! Boards, goals and moves come as Eight writes them.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{Position, exact_moves, to_js};
use crate::error::Fault;
use crate::heuristic::PatternDb;
use crate::marking::{self, wasted_moves};
use crate::notation::exact;
use crate::puzzle::{parity, rank};
use crate::search::Ranked;
use crate::{
    Algorithm, BlankRank, Board, Duplicates, Error, Goal, GoalTest, Heuristic, Letters, Move,
    Order, Scrambler, Table, Ties, write_moves,
};

/// A fraction of the standard allocator's code.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The page words faults from its own catalogue, so its module is spared the English.
pub(super) fn message(error: &Error) -> String {
    error.code().into()
}

/// Reads a preset's name or an exact board.
fn exact_goal(text: &str) -> Result<Goal, Error> {
    Goal::preset(text).map_or_else(|| exact::board(text).map(Goal::Board), Ok)
}

fn puzzle(board: &str, goal: &str) -> Result<(Board, Board), Error> {
    let board = exact::board(board)?;
    let goal = exact_goal(goal)?.board(board.size())?;
    Ok((board, goal))
}

/// The table of what each algorithm is.
#[wasm_bindgen(unchecked_return_type = "[Algorithm, Profile][]")]
pub fn algorithms() -> JsValue {
    let rows = Algorithm::VARIANTS.iter().map(|&algorithm| (algorithm, algorithm.profile()));
    to_js(&rows.collect::<Vec<_>>())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Limits {
    /// The most cells for which every board's distance is known.
    table_cells: usize,
    /// The most cells for which there are pattern databases.
    pattern_cells: usize,
}

#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> JsValue {
    to_js(&Limits { table_cells: Table::MOST_CELLS, pattern_cells: PatternDb::MOST_CELLS })
}

/// The board after some moves.
#[wasm_bindgen(unchecked_return_type = "Position")]
pub fn play(board: &str, moves: &str) -> Result<JsValue, Error> {
    Ok(to_js(&Position::from(&exact::board(board)?.after(&exact_moves(moves)?)?)))
}

/// The tile that each move slides.
#[wasm_bindgen(js_name = tilesSlid)]
pub fn tiles_slid(board: &str, moves: &str) -> Result<Vec<u8>, Error> {
    let mut board = exact::board(board)?;
    Ok(exact_moves(moves)?.into_iter().map_while(|direction| board.slide(direction)).collect())
}

/// Where a path stands on an answer that begins after the moves of `lead`.
#[wasm_bindgen(unchecked_return_type = "Standing")]
pub fn standing(lead: &str, answer: &str, path: &str) -> Result<JsValue, Error> {
    Ok(to_js(&marking::standing(&exact_moves(lead)?, &exact_moves(answer)?, &exact_moves(path)?)))
}

/// The moves from the end of a path: back to such an answer, and on along it.
#[wasm_bindgen(js_name = wayOn)]
pub fn way_on(lead: &str, answer: &str, path: &str) -> Result<String, Error> {
    let moves = marking::way_on(&exact_moves(lead)?, &exact_moves(answer)?, &exact_moves(path)?);
    Ok(write_moves(&moves, Letters::Blank))
}

/// After how many of these moves the board is at the goal for the last time, or 0 if it never is.
#[wasm_bindgen(js_name = lastArrival)]
pub fn last_arrival(board: &str, goal: &str, moves: &str) -> Result<usize, Error> {
    let (board, goal) = puzzle(board, goal)?;
    Ok(marking::last_arrival(&board, &goal, &exact_moves(moves)?).unwrap_or(0))
}

/// For each cell, the moves that take the blank straight to it, or none if it is not in line.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn slides(board: &str) -> Result<JsValue, Error> {
    let board = exact::board(board)?;
    let mut slides = vec![String::new(); board.size().cells()];
    for direction in Move::ALL {
        let (mut board, mut moves) = (board.clone(), String::new());
        while board.slide(direction).is_some() {
            moves.push(direction.letter());
            slides[board.blank()].clone_from(&moves);
        }
    }
    Ok(to_js(&slides))
}

/// A goal as it is written in a link: a preset's name where one is the same board.
#[wasm_bindgen(js_name = readGoal)]
pub fn read_goal(board: &str, goal: &str) -> Result<String, Error> {
    let (_, goal) = puzzle(board, goal)?;
    let preset =
        Goal::PRESETS.into_iter().find(|preset| preset.board(goal.size()).as_ref() == Ok(&goal));
    Ok(preset.unwrap_or(Goal::Board(goal)).to_string())
}

/// What can be said of a board without a search.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Survey {
    goal: Position,
    /// If the goal is out of reach: the two cells to swap, and a preset that is within reach.
    repair: Option<(usize, usize)>,
    reachable: Option<String>,
}

#[wasm_bindgen(unchecked_return_type = "Survey")]
pub fn survey(board: &str, goal: &str) -> Result<JsValue, Error> {
    let (board, goal) = puzzle(board, goal)?;
    let stuck = !board.can_reach(&goal);
    Ok(to_js(&Survey {
        goal: Position::from(&goal),
        repair: stuck.then(|| parity::repair(&board, &goal).into()),
        reachable: Goal::reachable_from(&board).filter(|_| stuck).map(|preset| preset.to_string()),
    }))
}

/// The moves that `solve` gives, where there are any and the board has up to nine cells.
#[wasm_bindgen(js_name = solveSmall)]
pub fn solve_small(board: &str, goal: &str) -> Result<Option<String>, Error> {
    let (board, goal) = puzzle(board, goal)?;
    Ok(crate::search::solve_small(&board, &goal).map(|moves| write_moves(&moves, Letters::Blank)))
}

/// A random board that can reach a goal, at any distance or at an exact one.
#[wasm_bindgen]
pub fn shuffle(goal: &str, length: Option<u32>) -> Result<String, Error> {
    let mut scrambler = Scrambler::new(&exact::board(goal)?, js_sys::Math::random().to_bits());
    Ok(length.map_or(Ok(scrambler.any()), |length| scrambler.without_solving(length))?.to_string())
}

/// The board for a day, which is counted from 1 January 1970.
#[wasm_bindgen]
pub fn daily(day: u32) -> Result<String, Error> {
    Ok(crate::daily::daily(day)?.to_string())
}

/// A preset goal at some size.
#[wasm_bindgen]
pub fn preset(name: &str, size: &str) -> Result<String, Error> {
    Ok(exact_goal(name)?.board(size.parse()?)?.to_string())
}

/// The board with two cells exchanged.
#[wasm_bindgen]
pub fn swap(board: &str, one: usize, other: usize) -> Result<String, Error> {
    let board = exact::board(board)?;
    let mut cells = board.cells().to_vec();
    if one.max(other) < cells.len() {
        cells.swap(one, other);
    }
    Ok(Board::new(board.size(), &cells)?.to_string())
}

/// The length of a shortest solution, where there is one and the size has a table.
#[wasm_bindgen]
pub fn distance(board: &str, goal: &str) -> Result<Option<u32>, Error> {
    let (board, goal) = puzzle(board, goal)?;
    Ok(Table::new(&goal).ok().and_then(|table| table.distance(&board)))
}

/// The map's dots for a board and for those that some moves lead through.
#[wasm_bindgen(js_name = dotsAlong)]
pub fn dots_along(board: &str, goal: &str, moves: &str) -> Result<Vec<u32>, Error> {
    let (board, goal) = puzzle(board, goal)?;
    goal.size().within(Table::MOST_CELLS, "table")?;
    let ranked = Ranked::new(&goal);
    Ok(board.along(&exact_moves(moves)?).map(|board| ranked.slot_of(&board) as u32).collect())
}

/// The numbers of the moves that lose ground.
#[wasm_bindgen]
pub fn wasted(board: &str, goal: &str, moves: &str) -> Result<Vec<u32>, Error> {
    let (board, goal) = puzzle(board, goal)?;
    Ok(wasted_moves(&Table::new(&goal)?, &board, &exact_moves(moves)?).collect())
}

/// The number of boards at each distance from a goal.
#[wasm_bindgen]
pub fn counts(goal: &str) -> Result<Vec<u32>, Error> {
    Ok(Table::new(&exact::board(goal)?)?.counts().to_vec())
}

#[derive(Serialize, Tsify)]
struct Parity {
    /// Each inversion, as the cells of its two tiles.
    inversions: Vec<(usize, usize)>,
    /// The number whose parity no move changes.
    invariant: usize,
}

#[wasm_bindgen(js_name = parity, unchecked_return_type = "Parity")]
pub fn explain_parity(board: &str) -> Result<JsValue, Error> {
    let board = exact::board(board)?;
    Ok(to_js(&Parity {
        inversions: parity::inverted_pairs(&board).collect(),
        invariant: parity::invariant(&board),
    }))
}

/// A Cantor rank's terms: each cell's digit, and the factorial that it multiplies.
#[wasm_bindgen(js_name = rankTerms, unchecked_return_type = "[number, number][]")]
pub fn rank_terms(board: &str, blank: &str) -> Result<JsValue, Error> {
    let (board, blank): (_, BlankRank) = (exact::board(board)?, blank.parse()?);
    board.rank(blank)?;
    let factorials = (0..board.size().cells()).rev().map(rank::factorial);
    Ok(to_js(&rank::digits(&board, blank).into_iter().zip(factorials).collect::<Vec<_>>()))
}

/// The board of some size that has a Cantor rank, which comes as the text that was typed.
#[wasm_bindgen]
pub fn unrank(rank: &str, size: &str, blank: &str) -> Result<String, Error> {
    let number =
        rank.parse().map_err(|_| Fault::NotANumber { text: crate::error::excerpt(rank) })?;
    Ok(Board::unrank(number, size.parse()?, blank.parse()?)?.to_string())
}

/// The value of one of a search's options, as Eight writes it. The options have their names in a link.
#[wasm_bindgen(js_name = readOption)]
pub fn read_option(option: &str, text: &str) -> Result<String, Error> {
    Ok(match option {
        "algorithm" => text.parse::<Algorithm>()?.to_string(),
        "heuristic" => text.parse::<Heuristic>()?.to_string(),
        "order" => text.parse::<Order>()?.to_string(),
        "goal-test" => text.parse::<GoalTest>()?.to_string(),
        "duplicates" => text.parse::<Duplicates>()?.to_string(),
        "ties" => text.parse::<Ties>()?.to_string(),
        _ => return Err(Fault::bad_value("option", option, "a search's option").into()),
    })
}
