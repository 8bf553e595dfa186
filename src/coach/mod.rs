//! Teaches the method that people use. It finishes one row at a time until two are left, and then
//! those two one column at a time. A finished tile is never moved again.
//!
//! The advice depends only on the board in front of the player. So the coach goes on from wherever
//! a move has led, whether or not it was the move that it advised.
//!
//! `quick` finishes the lines in the same order, but it finds the moves for the last two tiles of a
//! line by a search, and nobody could learn those. The coach uses the trick in `pair.rs` instead.

mod carrying;
mod pair;
mod tasks;

use serde::Serialize;

use crate::puzzle::{Board, Move};
use carrying::Hand;
pub use pair::Pair;
pub use tasks::Line;
use tasks::{Task, Work};

/// A setback is pointed out for this many moves. By then the player has chosen to go on from it.
const SETBACK_MOVES: usize = 8;

/// What the player is trying to do just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// Bring a tile straight to its place.
    Place,
    /// Bring the first of a line's last two tiles to the corner, which is the second one's place.
    Park,
    /// Bring the second one next to it, just outside the line.
    LineUp,
    /// Slide both of them into place.
    Turn,
    /// Take the second one away, because it is stuck behind the first.
    Free,
    /// Move the last three tiles round their square until they are in place.
    Circle,
}

/// An aim, and the next move towards it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Aim {
    /// The kind of aim.
    pub stage: Stage,
    /// The tile to move.
    pub tile: u8,
    /// The cell to move it to.
    pub target: usize,
    /// The last two tiles of the line, if the aim is a step of their trick.
    pub pair: Option<Pair>,
    /// The next move of the blank.
    #[serde(serialize_with = "as_letter")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub next: Move,
    /// If that move only brings the blank nearer to where it is needed, this is that cell.
    pub blank_target: Option<usize>,
}

fn as_letter<S: serde::Serializer>(direction: &Move, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_char(direction.letter())
}

/// What the coach has to say about a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Advice {
    /// What to do next.
    pub aim: Aim,
    /// The row or column that is being worked on. The last three tiles belong to none.
    pub line: Option<Line>,
    /// The tiles that are in place for good.
    pub finished: Vec<u8>,
    /// What was finished a few moves ago, and no longer is.
    pub setback: Option<Setback>,
}

/// Finished work that a later move has spoilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Setback {
    /// The tile of the aim had been placed, in a line that was not yet whole.
    Tile,
    /// The whole of the present line had been finished.
    Line,
}

/// The advice for the board that some legal `moves` lead to. There is none if that board is the
/// goal, or cannot reach it.
pub fn advise(start: &Board, goal: &Board, moves: &[Move]) -> Option<Advice> {
    let tasks = tasks::in_order(goal);
    let count_done =
        |board: &Board| tasks.iter().take_while(|task| task.is_done(board, goal)).count();
    let board = start.after(moves).ok().filter(|board| board.can_reach(goal))?;
    let done = count_done(&board);
    let task = tasks.get(done)?;

    let finished_cells: Vec<usize> = tasks[..done].iter().flat_map(Task::homes).copied().collect();
    let hand = Hand::new(&board, &finished_cells);
    let aim = match task.work {
        Work::Tile([home]) => hand.carry(Stage::Place, goal.cells()[home], home),
        Work::Pair { homes, inwards } => Pair::new(goal, homes, inwards)?.aim(&hand),
        Work::Square(cells) => circle(&board, goal, cells),
    }?;

    let recent = start.along(moves).skip(moves.len().saturating_sub(SETBACK_MOVES));
    let most_done = recent.map(|board| count_done(&board)).max()?;
    let was_line_whole = tasks.get(most_done).is_none_or(|later| later.line != task.line);
    let setback = if was_line_whole { Setback::Line } else { Setback::Tile };
    Some(Advice {
        aim,
        line: task.line,
        finished: finished_cells.iter().map(|&cell| goal.cells()[cell]).collect(),
        setback: (most_done > done && task.line.is_some()).then_some(setback),
    })
}

/// Within a square of four cells the blank can only go round, one way or the other. This takes the
/// way that reaches the goal sooner. The first of the cells is the one opposite the blank's home.
fn circle(board: &Board, goal: &Board, square: [usize; 4]) -> Option<Aim> {
    let stays_inside = |board: &Board, direction: Move| {
        board.size().neighbour(board.blank(), direction).is_some_and(|cell| square.contains(&cell))
    };
    let length_by = |first: Move| {
        let (mut board, mut last, mut length) = (board.slid(first)?, first, 1);
        while board != *goal {
            let is_onward = |&next: &Move| next != last.opposite() && stays_inside(&board, next);
            last = Move::ALL.into_iter().find(is_onward)?;
            board.slide(last);
            length += 1;
        }
        Some(length)
    };
    let ways = Move::ALL.into_iter().filter(|&direction| stays_inside(board, direction));
    Some(Aim {
        stage: Stage::Circle,
        tile: goal.cells()[square[0]],
        target: square[0],
        pair: None,
        next: ways.min_by_key(|&direction| length_by(direction))?,
        blank_target: None,
    })
}
