//! The long work that the worker does: searches in slices, traces and audits.

use js_sys::{Array, Object, Uint8Array, Uint16Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::arguments::search_arguments;
use super::convert::{set, to_js};
use super::foreign::Thrown;
use crate::marking;
use crate::report::Report;
use crate::search::job::{Finished, Job};
use crate::{Error, Letters};

#[wasm_bindgen(typescript_custom_section)]
const TRACE_TYPE: &str = r"
/** What a search did. A node is one making of a board, and a step is one expansion. */
export interface Trace {
    /** What `solve` returns for the same arguments. */
    result: Report;
    /** Whether the search went on after the record was full. */
    capped: boolean;
    /** The cells of each different board, one board after another. */
    cells: Uint8Array;
    /** By node: which board of `cells` it is. */
    board: Uint32Array;
    /** By node: the node that it was made from, or 0xffffffff for a root. */
    parent: Uint32Array;
    /** By node: the blank's move from the parent, as an index into `udlr`. */
    direction: Uint8Array;
    /** By node: 0 in the start's tree, 1 in the goal's. */
    side: Uint8Array;
    /** By node: 0 kept, 1 seen before, 2 beyond the bound, 3 kept in place of a longer path. */
    fate: Uint8Array;
    /** By node: moves from its root. */
    g: Uint32Array;
    /** By node: the heuristic's estimate. */
    h: Uint16Array;
    /** By node: of a side's waiting nodes, the lowest goes next, and the oldest on a tie. */
    priority: Uint32Array;
    /** By node: the step that made it. It never falls from one node to the next. */
    made: Uint32Array;
    /** By node: the step at which it left the frontier, or 0xffffffff. */
    left: Uint32Array;
    /** By step, from step 1: the node expanded. */
    expanded: Uint32Array;
    /** By step, from step 1: the most boards held so far. */
    stored: Uint32Array;
    /** By round of iterative deepening: its root. */
    rounds: Uint32Array;
    /** By round of iterative deepening: its bound. */
    bounds: Uint32Array;
    /** For breadth-first searches, by side: each layer's size, even past the cap. */
    layers: [Uint32Array, Uint32Array];
    /** The solution's nodes, start first. A meeting board is there once for each tree. */
    path: Uint32Array;
}
";

fn trace_to_js((solution, trace): &Finished, letters: Letters) -> JsValue {
    let object = Object::new().into();
    set(&object, "result", to_js(&Report::new(solution, letters)));
    set(&object, "capped", trace.capped);
    set(&object, "h", Uint16Array::from(&trace.h[..]));
    let [near, far] = trace.layers.each_ref().map(|layers| Uint32Array::from(&layers[..]));
    set(&object, "layers", Array::of2(&near, &far));
    for (name, column) in [
        ("cells", &trace.cells),
        ("direction", &trace.direction),
        ("side", &trace.side),
        ("fate", &trace.fate),
    ] {
        set(&object, name, Uint8Array::from(&column[..]));
    }
    for (name, column) in [
        ("board", &trace.board),
        ("parent", &trace.parent),
        ("g", &trace.g),
        ("priority", &trace.priority),
        ("made", &trace.made),
        ("left", &trace.left),
        ("expanded", &trace.expanded),
        ("stored", &trace.stored),
        ("rounds", &trace.rounds),
        ("bounds", &trace.bounds),
        ("path", &trace.path),
    ] {
        set(&object, name, Uint32Array::from(&column[..]));
    }
    object
}

/// Solves a board and returns a record of each step.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(Search::new(board, options, Some(usize::MAX))?.run_for(f64::INFINITY))
}

/// A search that gives way between slices. Freeing it cancels it.
#[wasm_bindgen]
pub struct Search {
    job: Job,
    letters: Letters,
}

#[wasm_bindgen]
impl Search {
    /// `nodes` caps the trace; without it the trace is empty.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveOptions")] options: &JsValue,
        nodes: Option<usize>,
    ) -> Result<Self, Thrown> {
        let (board, options, letters) = search_arguments(board, options)?;
        Ok(Self { job: Job::new(board, options, nodes)?, letters })
    }

    #[wasm_bindgen(js_name = runFor, unchecked_return_type = "Trace | undefined")]
    pub fn run_for(&mut self, millis: f64) -> JsValue {
        self.job
            .run_for(millis)
            .map_or(JsValue::UNDEFINED, |finished| trace_to_js(&finished, self.letters))
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.job.progress())
    }
}

/// The cells of every board that can reach a goal, one board after another.
#[wasm_bindgen(js_name = allBoards)]
pub fn all_boards(goal: &str) -> Result<Vec<u8>, Error> {
    let mut cells = Vec::new();
    marking::boards(&goal.parse()?)?.for_each(|board| cells.extend_from_slice(board.cells()));
    Ok(cells)
}

#[wasm_bindgen(unchecked_return_type = "Audit")]
pub fn audit(goal: &str, values: &[f64]) -> Result<JsValue, Error> {
    Ok(to_js(&marking::audit(&goal.parse()?, values)?))
}

/// The `b` for which a full tree as deep as the solution, `b + b^2 + ...`, has as many boards as the
/// search generated.
#[wasm_bindgen]
pub fn branching(generated: f64, depth: u32) -> f64 {
    let (mut low, mut high) = (0.0, generated.max(1.0));
    for _ in 0..60 {
        let middle = f64::midpoint(low, high);
        let boards = (0..depth).fold(0.0, |below, _| middle * (1.0 + below));
        *(if boards < generated { &mut low } else { &mut high }) = middle;
    }
    high
}
