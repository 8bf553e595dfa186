//! The marking of the lab's programs.

use js_sys::{Float64Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{set, to_js};
use super::trace::set_columns;
use crate::marking::{self, Estimates, Run};
use crate::notation::exact;
use crate::{Board, Error};

fn texts(boards: &[Board]) -> Vec<String> {
    boards.iter().map(Board::to_string).collect()
}

/// The boards on which every program for a search is tried.
#[wasm_bindgen(js_name = checkBoards)]
pub fn check_boards(search: &str, goal: &str) -> Result<Vec<String>, Error> {
    Ok(texts(&marking::check_boards(search.parse()?, &goal.parse()?)?))
}

#[wasm_bindgen(js_name = mostSteps)]
pub fn most_steps(start: &str, goal: &str) -> Result<u32, Error> {
    marking::most_steps(&start.parse()?, &goal.parse()?)
}

/// The cells of every board that can reach a goal, one board after another.
#[wasm_bindgen(js_name = allBoards)]
pub fn all_boards(goal: &str) -> Result<Vec<u8>, Error> {
    let mut cells = Vec::new();
    marking::boards(&goal.parse()?)?.for_each(|board| cells.extend_from_slice(board.cells()));
    Ok(cells)
}

/// Marks a heuristic by its value on each of `allBoards`.
#[wasm_bindgen(js_name = markHeuristic, unchecked_return_type = "HeuristicMark")]
pub fn mark_heuristic(
    goal: &str,
    values: &[f64],
    #[wasm_bindgen(unchecked_param_type = "() => void")] still_working: &js_sys::Function,
) -> Result<JsValue, Error> {
    let report = || drop(still_working.call0(&JsValue::NULL));
    Ok(to_js(&marking::mark_heuristic(&goal.parse()?, values, report)?))
}

/// What a program did with one board.
#[wasm_bindgen]
pub struct ProgramRun(Run);

#[wasm_bindgen]
impl ProgramRun {
    /// `expanded` has spaces between its boards, and `values` are the estimates for `boardsMet`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        search: &str,
        start: &str,
        goal: &str,
        expanded: &str,
        values: &[f64],
        answer: Option<String>,
    ) -> Result<Self, Error> {
        let goal = exact::board(goal)?;
        let of_goal_size = |text| Board::new(goal.size(), exact::board(text)?.cells());
        let mut run = Run {
            search: search.parse()?,
            start: of_goal_size(start)?,
            expanded: expanded.split_whitespace().map(of_goal_size).collect::<Result<_, _>>()?,
            goal,
            estimates: Estimates::default(),
            answer,
        };
        if !values.is_empty() {
            run.estimates = Estimates::new(run.boards_met(), values);
        }
        Ok(Self(run))
    }

    #[wasm_bindgen(js_name = boardsMet)]
    pub fn boards_met(&self) -> Vec<String> {
        texts(&self.0.boards_met())
    }

    #[wasm_bindgen(unchecked_return_type = "SearchMark")]
    pub fn mark(&self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.mark()?))
    }

    /// The tree after some steps. A student's estimates need not be whole, so they come as floats.
    #[wasm_bindgen(unchecked_return_type = "Omit<Trace, 'result' | 'h'> & { h: Float64Array }")]
    pub fn trace(&self, steps: usize) -> JsValue {
        let Self(run) = self;
        let trace = run.trace(steps);
        let estimate = |node| run.estimates.of(&trace.board_of(node, run.goal.size()));
        let estimates: Vec<f64> = (0..trace.board.len() as u32).map(estimate).collect();
        let object = Object::new().into();
        set_columns(&object, &trace);
        set(&object, "h", Float64Array::from(&estimates[..]));
        object
    }
}
