//! The work that the worker does: searches in slices, traces, pasted logs and coaching.

use wasm_bindgen::prelude::*;

use super::arguments::search_arguments;
use super::convert::{exact_moves, to_js};
use super::foreign::Thrown;
use super::trace::trace_to_js;
use crate::heuristic::Working;
use crate::notation::{Lines, exact};
use crate::search::{Job, Plan};
use crate::{Error, Letters, Options, coach, marking, write_moves};

/// Solves a board and returns a record of each step.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(Search::new(board, options, Some(usize::MAX), false)?.run_for(f64::INFINITY))
}

/// A search that gives way between slices. Freeing it cancels it.
#[wasm_bindgen]
pub struct Search {
    job: Job,
    plan: Plan,
    letters: Letters,
    branching: Option<f64>,
}

#[wasm_bindgen]
impl Search {
    /// `nodes` caps the trace; without it the trace is empty. `answer_only` says that the counts
    /// will not be shown.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: &JsValue,
        nodes: Option<usize>,
        answer_only: bool,
    ) -> Result<Self, Thrown> {
        let (board, options, letters) = search_arguments(board, options)?;
        let plan = Plan::new(&board, &Options { answer_only, ..options })?;
        Ok(Self { job: Job::new(plan.clone(), nodes), plan, letters, branching: None })
    }

    #[wasm_bindgen(js_name = runFor, unchecked_return_type = "Trace | undefined")]
    pub fn run_for(&mut self, millis: f64) -> JsValue {
        let Some(finished) = self.job.run_for(millis) else { return JsValue::UNDEFINED };
        self.branching = finished.0.branching_factor();
        trace_to_js(&finished, self.letters)
    }

    /// A beam's best moves so far, if they have changed since the last call.
    #[wasm_bindgen(js_name = takeAnswer)]
    pub fn take_answer(&self) -> Option<String> {
        self.job.take_answer().map(|moves| write_moves(&moves, self.letters))
    }

    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn plan(&self) -> JsValue {
        to_js(&self.plan)
    }

    #[wasm_bindgen(js_name = isTuned)]
    pub fn is_tuned(&self) -> bool {
        self.plan.is_tuned()
    }

    /// The effective branching factor, once there is a solution.
    pub fn branching(&self) -> Option<f64> {
        self.branching
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.job.progress())
    }
}

/// Marks a search by the boards in what it printed.
#[wasm_bindgen(js_name = checkTrace, unchecked_return_type = "TraceCheck")]
pub fn check_trace(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    output: &str,
    #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: &JsValue,
    is_ordered: bool,
) -> Result<JsValue, Thrown> {
    let (start, options, _) = search_arguments(board, options)?;
    let mut log = marking::SearchLog::new(&start);
    for line in Lines::of(output) {
        let (number, text) = line?;
        log.read_line(number, &text)?;
    }
    Ok(to_js(&marking::check_trace(log, &options, is_ordered)?))
}

/// How a heuristic's estimate for a board adds up.
#[wasm_bindgen(unchecked_return_type = "Working")]
pub fn working(heuristic: &str, board: &str, goal: &str) -> Result<JsValue, Error> {
    Ok(to_js(&Working::new(heuristic.parse()?, &board.parse()?, &goal.parse()?)?))
}

/// What the coach says after some moves, which are written as Eight writes them.
#[wasm_bindgen(unchecked_return_type = "Advice | null")]
pub fn advise(start: &str, goal: &str, moves: &str) -> Result<JsValue, Error> {
    Ok(to_js(&coach::advise(&exact::board(start)?, &exact::board(goal)?, &exact_moves(moves)?)))
}
