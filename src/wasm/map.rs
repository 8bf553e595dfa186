//! The map as typed arrays. Each board is a *dot*, numbered by its place in the goal's table.

use js_sys::{Array, Object, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::convert::set;
use crate::map::{Map, shortest_solutions};
use crate::search::Ranked;
use crate::{Board, Error, Letters, Table, write_moves};

#[wasm_bindgen(typescript_custom_section)]
const GRID_TYPE: &str = r"
export interface Grid {
    /** The cells of each dot's board, one board after another. */
    cells: Uint8Array;
    /** By dot: its column, from the start's to the goal's. */
    columns: Uint8Array;
    /** By dot: its row, from the floor up. */
    rows: Uint8Array;
    /** The dots along each shortest solution. */
    solutions: Uint32Array[];
}
";

/// Every board's place on the map of a puzzle that can be solved.
#[wasm_bindgen(js_name = mapGrid, unchecked_return_type = "Grid")]
pub fn map_grid(start: &str, goal: &str) -> Result<JsValue, Error> {
    let (start, goal): (Board, Board) = (start.parse()?, goal.parse()?);
    let (map, table, ranked) = (Map::new(&start, &goal)?, Table::new(&goal)?, Ranked::new(&goal));
    let (mut cells, mut columns, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for board in table.boards() {
        let Some(point) = map.point(&board) else { continue };
        cells.extend_from_slice(board.cells());
        columns.push(point.x as u8);
        rows.push(point.y as u8);
    }
    let solutions = shortest_solutions(&table, &start).into_iter().map(|moves| {
        let dots = start.along(&moves).map(|board| ranked.slot_of(&board) as u32);
        Uint32Array::from(&dots.collect::<Vec<_>>()[..])
    });
    let grid = Object::new().into();
    set(&grid, "solutions", solutions.collect::<Array>());
    for (name, column) in [("cells", cells), ("columns", columns), ("rows", rows)] {
        set(&grid, name, Uint8Array::from(&column[..]));
    }
    Ok(grid)
}

/// The letters of every path along the floor.
#[wasm_bindgen(js_name = mapSolutions)]
pub fn map_solutions(start: &str, goal: &str) -> Result<Vec<String>, Error> {
    let solutions = shortest_solutions(&Table::new(&goal.parse()?)?, &start.parse()?);
    Ok(solutions.iter().map(|moves| write_moves(moves, Letters::Blank)).collect())
}

/// The dot of each board of a trace, or none if they are too large to have a map.
#[wasm_bindgen(js_name = mapDots)]
pub fn map_dots(goal: &str, cells: &[u8]) -> Result<Vec<u32>, Error> {
    let goal: Board = goal.parse()?;
    if goal.size().cells() > Table::MOST_CELLS {
        return Ok(Vec::new());
    }
    let (size, ranked) = (goal.size(), Ranked::new(&goal));
    let boards = cells.chunks(size.cells()).map(|cells| Board::trusted(size, cells.to_vec()));
    Ok(boards.map(|board| ranked.slot_of(&board) as u32).collect())
}
