//! The order in which the tiles are finished.

use serde::Serialize;

use crate::puzzle::{Board, Move};
use crate::search::quick::towards;

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "index", rename_all = "camelCase")]
pub enum Line {
    /// A whole row.
    Row(usize),
    /// A column's two cells in the last two rows.
    Column(usize),
}

/// Some cells that get their tiles together.
pub(super) struct Task {
    pub line: Option<Line>,
    pub work: Work,
}

pub(super) enum Work {
    /// One tile of a row.
    Tile([usize; 1]),
    /// The last two tiles of a line. `inwards` leads from their cells into the unfinished part.
    Pair { homes: [usize; 2], inwards: Move },
    /// The last three tiles and the blank, beginning with the cell opposite the blank's home.
    Square([usize; 4]),
}

impl Task {
    pub fn homes(&self) -> &[usize] {
        match &self.work {
            Work::Tile(homes) => homes,
            Work::Pair { homes, .. } => homes,
            Work::Square(homes) => homes,
        }
    }

    pub fn is_done(&self, board: &Board, goal: &Board) -> bool {
        self.homes().iter().all(|&cell| board.cells()[cell] == goal.cells()[cell])
    }
}

/// The work goes from the edges towards the blank's home, which must stay open until the end. For
/// the usual goal that means from the top down, and then from left to right.
pub(super) fn in_order(goal: &Board) -> Vec<Task> {
    let size = goal.size();
    let cell = |row: usize, column: usize| row * size.columns() + column;
    let (home_row, home_column) = size.locate(goal.blank());
    let (outer_rows, last_rows) = towards(home_row, size.rows());
    let (outer_columns, last_columns) = towards(home_column, size.columns());

    let mut tasks = Vec::new();
    for [row, next_row, _] in outer_rows {
        let line = Some(Line::Row(row));
        let singles = size.columns() - 2;
        for column in 0..singles {
            tasks.push(Task { line, work: Work::Tile([cell(row, column)]) });
        }
        let homes = [cell(row, singles), cell(row, singles + 1)];
        let inwards = if next_row > row { Move::Down } else { Move::Up };
        tasks.push(Task { line, work: Work::Pair { homes, inwards } });
    }
    for [column, next_column, _] in outer_columns {
        let homes = last_rows.map(|row| cell(row, column));
        let inwards = if next_column > column { Move::Right } else { Move::Left };
        tasks.push(Task { line: Some(Line::Column(column)), work: Work::Pair { homes, inwards } });
    }
    let square = [0, 1, 2, 3].map(|index| cell(last_rows[index / 2], last_columns[index % 2]));
    tasks.push(Task { line: None, work: Work::Square(square) });
    tasks
}
