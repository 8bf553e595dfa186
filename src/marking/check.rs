use serde::Serialize;

use crate::error::Error;
use crate::puzzle::{Board, Letters, Move};
use crate::search::{Options, Outcome, Table, solve};

/// The mark that an answer gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It reaches the goal, and nothing shorter does.
    Shortest,
    /// It reaches the goal, but a shorter answer exists.
    Longer,
    /// It reaches the goal, and the search for a shorter one met its limit.
    Solves,
    /// It says `unsolvable`, and that is so.
    Unsolvable,
    /// It says `unsolvable`, but the board can be solved.
    WronglyUnsolvable,
    /// It gives moves for a board that has no solution.
    NoSolution,
    /// It only works with the letters read the other way: as the tile's moves, or the blank's.
    OppositeLetters,
    /// It only works read from its last letter to its first.
    Backwards,
    /// It leads from the goal to the start.
    FromGoal,
    /// A move takes the blank off the board.
    Illegal,
    /// The moves are legal, but end somewhere else.
    MissesGoal,
}

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Check {
    /// Whether a judge would accept the answer. It need not be a shortest one.
    pub correct: bool,
    /// The mark.
    pub verdict: Verdict,
    /// The answer as the blank's letters.
    pub moves: String,
    /// The length of a shortest solution, where that was found.
    pub shortest_length: Option<u32>,
    /// The first move, counting from 1, that takes the blank off the board.
    pub first_illegal: Option<u32>,
    /// The first move, counting from 1, that leads away from the goal. For up to nine cells.
    pub first_wasted: Option<u32>,
}

/// Marks an answer: a list of moves or of tiles, or a word such as `unsolvable`.
///
/// ```
/// use eight_solver::{Letters, Options, Verdict, check};
///
/// let board = "1234567x8".parse()?;
/// let mark = |answer| check(&board, answer, Letters::Blank, &Options::default());
/// assert_eq!(mark("r")?.verdict, Verdict::Shortest);
/// assert_eq!(mark("l")?.verdict, Verdict::OppositeLetters);
/// # Ok::<(), eight_solver::Error>(())
/// ```
///
/// # Errors
/// If the answer cannot be read, or the options do not fit the board.
pub fn check(
    board: &Board,
    answer: &str,
    letters: Letters,
    options: &Options,
) -> Result<Check, Error> {
    let goal = options.goal.board(board.size())?;
    let works = |moves: &[Move]| board.after(moves).is_ok_and(|end| end == goal);
    let read = super::answer::read(answer, board, letters, works)?;
    let (gives_up, moves) = (read.is_none(), read.unwrap_or_default());
    let mut trial = board.clone();
    let first_illegal = moves.iter().position(|&direction| trial.slide(direction).is_none());

    let table = Table::new(&goal).ok();
    let mut shortest_length = table.as_ref().and_then(|table| table.distance(board));
    let verdict = if !board.can_reach(&goal) {
        if gives_up { Verdict::Unsolvable } else { Verdict::NoSolution }
    } else if gives_up {
        Verdict::WronglyUnsolvable
    } else if works(&moves) {
        let mut floor = 0;
        if table.is_none() {
            // The default search, whatever algorithm and rules the options name.
            let Options { goal, heuristic, order, time_limit, .. } = options.clone();
            let options = Options { goal, heuristic, order, time_limit, ..Options::default() };
            match solve(board, &options)?.outcome {
                Outcome::Solved { moves, .. } => shortest_length = Some(moves.len() as u32),
                Outcome::Stopped { lower_bound, .. } => floor = lower_bound,
                Outcome::Unsolvable => {}
            }
        }
        shortest_length = shortest_length.or((floor as usize == moves.len()).then_some(floor));
        match shortest_length {
            Some(length) if length as usize == moves.len() => Verdict::Shortest,
            Some(_) => Verdict::Longer,
            None => Verdict::Solves,
        }
    } else {
        let opposite: Vec<Move> = moves.iter().map(|direction| direction.opposite()).collect();
        let reversed = |moves: &[Move]| moves.iter().rev().copied().collect::<Vec<_>>();
        if works(&opposite) {
            Verdict::OppositeLetters
        } else if works(&reversed(&moves)) {
            Verdict::Backwards
        } else if works(&reversed(&opposite)) {
            Verdict::FromGoal
        } else if first_illegal.is_some() {
            Verdict::Illegal
        } else {
            Verdict::MissesGoal
        }
    };
    let first_wasted = table.and_then(|table| wasted_moves(&table, board, &moves).next());
    Ok(Check {
        correct: matches!(
            verdict,
            Verdict::Shortest | Verdict::Longer | Verdict::Solves | Verdict::Unsolvable
        ),
        verdict,
        moves: crate::notation::write_moves(&moves, Letters::Blank),
        shortest_length,
        first_illegal: first_illegal.map(|index| index as u32 + 1),
        first_wasted,
    })
}

/// The numbers, from 1, of the moves that lead away from the goal, up to the first illegal move.
pub fn wasted_moves(table: &Table, board: &Board, moves: &[Move]) -> impl Iterator<Item = u32> {
    let (mut board, mut distance) = (board.clone(), table.distance(board));
    let lost_ground = moves.iter().map_while(move |&direction| {
        board.slide(direction)?;
        let before = std::mem::replace(&mut distance, table.distance(&board));
        Some(distance > before)
    });
    (1..).zip(lost_ground).filter_map(|(number, lost)| lost.then_some(number))
}
