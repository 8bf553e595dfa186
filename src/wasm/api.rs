//! The public functions. `docs/api.md` describes them.

use wasm_bindgen::prelude::*;

use super::arguments::{Fields, search_arguments, text, whole};
use super::convert::{Position, to_js};
use super::foreign::Thrown;
use crate::report::Report;
use crate::{Board, Error, Scrambler, Size};

const LARGEST_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[wasm_bindgen(typescript_custom_section)]
const INPUT_TYPES: &str = r#"
/** Text, a flat array, an array of rows, or what `parse` returned. The blank is 0. */
export type BoardInput = string | ArrayLike<number> | ArrayLike<ArrayLike<number>> | Position;
export interface SizeOptions {
    /** `ROWSxCOLUMNS`, from 2x2 to 16x16. */
    size?: string;
}
export interface SolveOptions extends SizeOptions {
    /** `last` (the default), `first`, `snail` or a board. */
    goal?: BoardInput;
    algorithm?: Algorithm;
    heuristic?: Heuristic;
    /** The order in which moves are tried. The default is `udlr`. */
    order?: string;
    /** What `u d l r` describe. The default is `blank`. */
    letters?: "blank" | "tile";
    /** In seconds; 0 means never. The default is 30. */
    timeLimit?: number;
    /** When a board is tested. The default depends on the algorithm. */
    goalTest?: GoalTest;
    /** Which successors are dropped. The default depends on the algorithm. */
    duplicates?: Duplicates;
    /** Among equal priorities. The default is `lowest-h`. */
    ties?: Ties;
    /** Whether the move that undoes the last counts as generated. */
    countUndo?: boolean;
    /** Boards at this depth are not expanded. */
    depthLimit?: number;
    /** `astar` orders by g + weight x h. It must be 1 or more. */
    weight?: number;
    /** The boards that `beam` keeps in a layer. The default depends on the size. */
    width?: number;
}
export interface ScrambleOptions extends SizeOptions {
    goal?: BoardInput;
    /** The exact number of moves from the goal. */
    length?: number;
    seed?: number;
}
export interface RankOptions extends SizeOptions {
    /** Whether the blank counts as the largest tile (the default) or as 0. */
    blank?: "last" | "first";
}
/** What every function throws for bad input. */
export interface EightError extends Error {
    code: string;
    fault: Fault;
}
"#;

/// What a thrown error says.
pub(super) fn message(error: &Error) -> String {
    error.to_string()
}

/// Solves a board. With no algorithm named, the answer is a shortest one.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    let (board, options, letters) = search_arguments(board, options)?;
    Ok(to_js(&Report::new(&crate::solve(&board, &options)?, letters)))
}

/// Marks an answer: a list of moves or of tiles, or a word such as `unsolvable`.
#[wasm_bindgen(unchecked_return_type = "Check")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] answer: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    let (board, options, letters) = search_arguments(board, options)?;
    Ok(to_js(&crate::check(&board, &text("answer", answer)?, letters, &options)?))
}

/// Reads one board, in any of the forms that people write.
#[wasm_bindgen(unchecked_return_type = "Position")]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SizeOptions")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(to_js(&Position::from(&Fields::new(options, &["size"])?.board(board)?)))
}

/// A random board that can be solved, as text.
#[wasm_bindgen]
pub fn scramble(
    #[wasm_bindgen(unchecked_optional_param_type = "ScrambleOptions")] options: &JsValue,
) -> Result<String, Thrown> {
    let fields = Fields::new(options, &["size", "goal", "length", "seed"])?;
    let size = fields.parsed("size")?;
    let goal = fields.goal(size)?.unwrap_or_default();
    let goal = goal.board(size.or(goal.size()).unwrap_or(Size::EIGHT))?;
    let seed = fields.whole("seed", LARGEST_SAFE_INTEGER)?;
    let mut scrambler =
        Scrambler::new(&goal, seed.unwrap_or_else(|| js_sys::Math::random().to_bits()));
    let board = match fields.whole("length", u32::MAX.into())? {
        Some(length) => scrambler.at_distance(length as u32)?,
        None => scrambler.any(),
    };
    Ok(board.to_string())
}

/// A board's Cantor rank.
#[wasm_bindgen]
pub fn rank(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RankOptions")] options: &JsValue,
) -> Result<f64, Thrown> {
    let fields = Fields::new(options, &["size", "blank"])?;
    Ok(fields.board(board)?.rank(fields.parsed("blank")?.unwrap_or_default())? as f64)
}

/// The board that has a Cantor rank, as text.
#[wasm_bindgen]
pub fn unrank(
    #[wasm_bindgen(unchecked_param_type = "number")] rank: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RankOptions")] options: &JsValue,
) -> Result<String, Thrown> {
    let fields = Fields::new(options, &["size", "blank"])?;
    let (rank, size) = (whole("rank", rank, LARGEST_SAFE_INTEGER)?, fields.parsed("size")?);
    Ok(Board::unrank(
        rank,
        size.unwrap_or(Size::EIGHT),
        fields.parsed("blank")?.unwrap_or_default(),
    )?
    .to_string())
}
