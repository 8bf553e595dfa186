//! The map: every board of a puzzle, set on a grid by its distances from the start and the goal.
//!
//! With `s` a board's distance from the start, `g` its distance from the goal and `D` the length of
//! a shortest solution, the board is at `x = (s - g + D) / 2`, `y = (s + g - D) / 2`.
//!
//! - The best solution through a board takes `s + g = D + 2y` moves. So the floor, `y = 0`, holds
//!   exactly the boards on shortest solutions, from the start at `x = 0` to the goal at `x = D`.
//! - A move changes `s` by one and `g` by one, since the blank changes colour on a chessboard. If
//!   they change in opposite ways that is one step sideways, and otherwise one step up or down.

use crate::error::Error;
use crate::puzzle::{Board, Move};
use crate::search::Table;

/// A cell of the map's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Progress from the start towards the goal.
    pub x: u32,
    /// Half the moves that are wasted by going this way.
    pub y: u32,
}

/// The map of one puzzle.
pub struct Map {
    from_start: Table,
    from_goal: Table,
    /// The length of a shortest solution, if there is one.
    shortest: Option<u32>,
}

impl Map {
    /// # Errors
    /// If the boards have more than nine cells.
    pub fn new(start: &Board, goal: &Board) -> Result<Self, Error> {
        let (from_start, from_goal) = (Table::new(start)?, Table::new(goal)?);
        Ok(Self { shortest: from_goal.distance(start), from_start, from_goal })
    }

    /// Where a board is, if it can be reached from both ends.
    pub fn point(&self, board: &Board) -> Option<Point> {
        let shortest = self.shortest?;
        let (s, g) = (self.from_start.distance(board)?, self.from_goal.distance(board)?);
        Some(Point { x: (s + shortest - g) / 2, y: (s + g - shortest) / 2 })
    }
}

/// Every shortest solution, in move order: each way of walking down the goal's table.
pub fn shortest_solutions(table: &Table, start: &Board) -> Vec<Vec<Move>> {
    let Some(distance) = table.distance(start) else { return Vec::new() };
    if distance == 0 {
        return vec![Vec::new()];
    }
    let mut solutions = Vec::new();
    for direction in Move::ALL {
        let Some(next) = start.slid(direction) else { continue };
        if table.distance(&next) == Some(distance - 1) {
            for rest in shortest_solutions(table, &next) {
                solutions.push([&[direction], &rest[..]].concat());
            }
        }
    }
    solutions
}
