//! The verdict on one answer.

use serde::Serialize;

use super::marker::{Mark, Marker};
use super::question::{Answer, Question};
use crate::error::{Error, Fault};
use crate::notation::{Lines, read_moves, write_moves};
use crate::puzzle::{Board, Letters, Move};
use crate::search::{Options, Table};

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
    /// It gives no moves, but only the length of a shortest solution, and that is right.
    RightLength,
    /// It gives only a length, and a shortest solution has another.
    WrongLength,
    /// It could not be compared with a shortest solution in time, and it has to be.
    Unproved,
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
    /// Where that was not found: the length of a solution that is shorter than the answer.
    pub shorter_length: Option<u32>,
    /// The length that the answer gives, if it gives no moves.
    pub stated_length: Option<u32>,
    /// The first move, counting from 1, that takes the blank off the board.
    pub first_illegal: Option<u32>,
    /// The first move, counting from 1, that leads away from the goal. For up to nine cells.
    pub first_wasted: Option<u32>,
}

/// Marks an answer: moves, tiles, the boards along the way, a length, or a word such as
/// `unsolvable`. It may stand among prompts and statistics, as a program printed it.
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
/// If no answer can be found, it cannot be played, or the options do not fit the board.
pub fn check(
    board: &Board,
    answer: &str,
    letters: Letters,
    options: &Options,
) -> Result<Check, Error> {
    let question = Question::new(board.clone(), options)?;
    let plain = read_moves(answer, letters).and_then(|moves| {
        let is_label_alone = moves.is_empty() && answer.contains(char::is_alphabetic);
        if is_label_alone { Err(Fault::NoAnswer.into()) } else { Ok(moves) }
    });
    if let Some(moves) = plain.as_ref().ok().filter(|moves| question.is_solved_by(moves)) {
        return Ok(Check::of(&Answer::Moves(moves.clone()), &question));
    }
    let marker = Marker::new(vec![Some(question)], letters);
    let mut finds = marker.begin();
    for line in Lines::of(answer) {
        let (number, text) = line?;
        finds.read_line(number, &text)?;
    }
    // One line is more likely typed than printed, so it is read, and a slip in it gets its place.
    let is_typed = !answer.trim().contains('\n');
    let mark = marker.mark(&finds).marks.remove(0);
    let is_right = matches!(mark, Mark::Checked(Check { correct: true, .. }));
    if is_typed
        && !is_right
        && let Err(slip) = &plain
        && has_stray_sign(answer, slip)
    {
        return Err(slip.clone());
    }
    match (mark, &marker.questions[0]) {
        (Mark::Checked(check), _) => Ok(check),
        (Mark::Unreadable(error), Some(question))
            if is_typed && *error.fault() == Fault::NoAnswer =>
        {
            Ok(Check::of(&Answer::Moves(plain?), question))
        }
        (Mark::Unreadable(error) | Mark::Broken(error), _) => Err(error),
        (Mark::Invalid, _) => Err(Fault::NoBoard.into()),
    }
}

/// Whether the moves of an answer fail to be read only at a sign, such as `?`, among them.
fn has_stray_sign(answer: &str, slip: &Error) -> bool {
    let is_sign =
        matches!(slip.fault(), Fault::BadMove { text } if !text.contains(char::is_alphanumeric));
    is_sign && !answer.contains(char::is_numeric)
}

impl Check {
    pub(super) fn of(answer: &Answer, question: &Question) -> Self {
        let table = Table::new(&question.goal).ok();
        let moves = if let Answer::Moves(moves) | Answer::FromGoal(moves) = answer {
            moves.as_slice()
        } else {
            &[]
        };
        let mut board = question.start.clone();
        let first_illegal = moves.iter().position(|&direction| board.slide(direction).is_none());
        let mut check = Self {
            correct: false,
            verdict: Verdict::NoSolution,
            moves: write_moves(moves, Letters::Blank),
            shortest_length: table.as_ref().and_then(|table| table.distance(&question.start)),
            shorter_length: None,
            stated_length: if let Answer::Length(length) = answer { Some(*length) } else { None },
            first_illegal: first_illegal.map(|index| index as u32 + 1),
            first_wasted: table
                .and_then(|table| wasted_moves(&table, &question.start, moves).next()),
        };
        check.verdict = match (answer, question.is_solvable()) {
            (Answer::NoSolution, false) => Verdict::Unsolvable,
            (Answer::NoSolution, true) => Verdict::WronglyUnsolvable,
            (_, false) => Verdict::NoSolution,
            (Answer::FromGoal(_), true) => Verdict::FromGoal,
            (Answer::Length(length), true) => check.compare_length(*length, question),
            _ if question.is_solved_by(moves) => check.compare_solution(moves, question),
            _ if first_illegal.is_some() => question.misreading(moves).unwrap_or(Verdict::Illegal),
            _ => question.misreading(moves).unwrap_or(Verdict::MissesGoal),
        };
        check.correct = matches!(
            check.verdict,
            Verdict::Shortest
                | Verdict::Longer
                | Verdict::Solves
                | Verdict::Unsolvable
                | Verdict::RightLength
        );
        check
    }

    fn compare_length(&mut self, length: u32, question: &Question) -> Verdict {
        let bounds = question.bounds_for(length);
        self.shortest_length = bounds.shortest();
        match self.shortest_length {
            _ if !question.may_need(length) => Verdict::WrongLength,
            Some(_) => Verdict::RightLength,
            None => Verdict::Unproved,
        }
    }

    fn compare_solution(&mut self, moves: &[Move], question: &Question) -> Verdict {
        let length = moves.len() as u32;
        let bounds = question.bounds_for(length);
        // An answer that undoes one of its own moves is shorter without the two.
        let undoes = moves.windows(2).any(|pair| pair[0] == pair[1].opposite());
        let best = bounds.most.unwrap_or(length).min(if undoes { length - 2 } else { length });
        self.shortest_length = (best == bounds.least).then_some(best);
        self.shorter_length = (best > bounds.least && best < length).then_some(best);
        match self.shortest_length {
            _ if best < length => Verdict::Longer,
            Some(_) => Verdict::Shortest,
            None => Verdict::Solves,
        }
    }

    /// The same mark where only a shortest solution is right.
    #[doc(hidden)]
    #[must_use]
    pub fn demanding_shortest(self) -> Self {
        match self.verdict {
            Verdict::Longer => Self { correct: false, ..self },
            Verdict::Solves => Self { correct: false, verdict: Verdict::Unproved, ..self },
            _ => self,
        }
    }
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
