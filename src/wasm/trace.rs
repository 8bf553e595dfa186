//! A trace as typed arrays.

use js_sys::{Array, Float64Array, Object, Uint8Array, Uint16Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::convert::{set, to_js};
use crate::Letters;
use crate::report::Report;
use crate::search::{Solution, Trace};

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
    /** By node: 0 kept, 1 a duplicate, 2 beyond a limit or passed over, 3 kept in place of a longer path. */
    fate: Uint8Array;
    /** By node: moves from its root. */
    g: Uint32Array;
    /** By node: the heuristic's estimate, or 0 if the search has none. */
    h: Uint16Array;
    /** By node: the algorithm's evaluation function, or 0 if it has none. */
    f: Float64Array;
    /** By node: of a side's waiting nodes, the lowest goes next, and the oldest on a tie. Only the order has a meaning. */
    priority: Uint32Array;
    /** By node: the step that made it. It never falls from one node to the next. */
    made: Uint32Array;
    /** By node: the step at which it left the frontier, expanded or not, or 0xffffffff. */
    left: Uint32Array;
    /** By node: the step at which a shorter path to its board replaced it, or 0xffffffff. */
    replaced: Uint32Array;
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

pub(super) fn trace_to_js((solution, trace): &(Solution, Trace), letters: Letters) -> JsValue {
    let object = Object::new().into();
    set(&object, "result", to_js(&Report::new(solution, letters)));
    set_columns(&object, trace);
    object
}

pub(super) fn set_columns(object: &JsValue, trace: &Trace) {
    set(object, "capped", trace.capped);
    set(object, "h", Uint16Array::from(&trace.h[..]));
    set(object, "f", Float64Array::from(&trace.f[..]));
    let [near, far] = trace.layers.each_ref().map(|layers| Uint32Array::from(&layers[..]));
    set(object, "layers", Array::of2(&near, &far));
    for (name, column) in [
        ("cells", &trace.cells),
        ("direction", &trace.direction),
        ("side", &trace.side),
        ("fate", &trace.fate),
    ] {
        set(object, name, Uint8Array::from(&column[..]));
    }
    for (name, column) in [
        ("board", &trace.board),
        ("parent", &trace.parent),
        ("g", &trace.g),
        ("priority", &trace.priority),
        ("made", &trace.made),
        ("left", &trace.left),
        ("replaced", &trace.replaced),
        ("expanded", &trace.expanded),
        ("stored", &trace.stored),
        ("rounds", &trace.rounds),
        ("bounds", &trace.bounds),
        ("path", &trace.path),
    ] {
        set(object, name, Uint32Array::from(&column[..]));
    }
}
