//! One thing that a program's output claims about a board, and what comes of playing it.

use super::runs::{Run, Step};
use crate::error::{Error, Fault};
use crate::marking::output::FoundBoard;
use crate::marking::question::{Answer, Question};
use crate::puzzle::{Board, Letters, Move};

#[derive(Clone)]
pub(super) enum Content<'a> {
    /// Moves, tiles, or both.
    Steps(Run),
    /// The boards along the way.
    Boards(&'a [FoundBoard]),
    Length(u32),
    NoSolution,
    /// `None` for the moves: there is no solution, or else none is needed.
    Null,
    /// The program gave up on a board. This is no answer, but it holds the board's place.
    GaveUp,
}

#[derive(Clone)]
pub(super) struct Claim<'a> {
    pub content: Content<'a>,
    pub first_line: u32,
    pub last_line: u32,
}

impl From<Run> for Claim<'_> {
    fn from(run: Run) -> Self {
        Self { first_line: run.first_line, last_line: run.last_line, content: Content::Steps(run) }
    }
}

impl Claim<'_> {
    /// Whether it gives a way to the goal. Such a claim solves one board, and so shows whose it is.
    pub fn is_way(&self) -> bool {
        matches!(self.content, Content::Steps(_) | Content::Boards(_))
    }

    pub fn is_remark(&self) -> bool {
        matches!(self.content, Content::NoSolution | Content::Null | Content::GaveUp)
    }

    /// How many moves it has, or says that there are.
    pub fn length(&self) -> usize {
        match &self.content {
            Content::Steps(run) => run.steps.len(),
            Content::Boards(boards) => boards.len() - 1,
            Content::Length(length) => *length as usize,
            Content::NoSolution | Content::Null | Content::GaveUp => 0,
        }
    }

    /// Whether it would be a right answer to a question.
    pub fn fits(&self, question: &Question, letters: Letters) -> bool {
        // A long claim is tried on many boards, and on most it fails within a few moves.
        if let Content::Steps(run) = &self.content
            && run.steps[0].tile.is_none()
            && moves_to_goal(&run.steps, question, letters).is_none()
        {
            return false;
        }
        match self.answer(question, letters) {
            Ok(Answer::Moves(moves)) => question.is_solved_by(&moves),
            Ok(Answer::Length(length)) => question.may_need(length),
            Ok(Answer::NoSolution) => !question.is_solvable(),
            Ok(Answer::FromGoal(_)) | Err(_) => false,
        }
    }

    /// What it says, if it is taken as the answer to a question.
    pub fn answer(&self, question: &Question, letters: Letters) -> Result<Answer, Error> {
        match &self.content {
            Content::Steps(run) => moves_of_run(run, question, letters).map(Answer::Moves),
            Content::Boards(boards) => moves_along(boards, question),
            Content::Length(0) | Content::Null if question.start == question.goal => {
                Ok(Answer::Moves(Vec::new()))
            }
            Content::Length(length) => Ok(Answer::Length(*length)),
            Content::NoSolution | Content::Null => Ok(Answer::NoSolution),
            Content::GaveUp => Err(Fault::GaveUp { at: self.first_line }.into()),
        }
    }
}

/// The blank's moves that a run stands for.
fn moves_of_run(run: &Run, question: &Question, letters: Letters) -> Result<Vec<Move>, Error> {
    let steps = run.steps.as_slice();
    let directions =
        || steps.iter().filter_map(|step| Some(letters.convert(step.direction?))).collect();
    if steps.iter().any(|step| step.tile.is_none()) {
        return Ok(directions());
    }
    // With a tile beside each direction, the board shows whether the directions are the tiles'.
    let by_tiles =
        [Letters::Tile, Letters::Blank].map(|letters| slide(&question.start, steps, letters));
    let is_solution = |moves: &&Vec<Move>| question.is_solved_by(moves);
    if let Some(moves) = by_tiles.iter().flatten().find(is_solution) {
        return Ok(moves.clone());
    }
    let legal_moves = |result: &Result<Vec<Move>, Fault>| match result {
        Err(Fault::TileCannotMove { number, .. } | Fault::TileGoesElsewhere { number, .. }) => {
            number - 1
        }
        _ => steps.len(),
    };
    let [as_tiles, as_blank] = by_tiles;
    let best = std::cmp::max_by_key(as_blank, as_tiles, legal_moves);
    // The numbers may instead count the steps, name the blank, or be costs.
    let counts_steps =
        steps.windows(2).all(|pair| pair[0].tile.map(|tile| tile.wrapping_add(1)) == pair[1].tile)
            && steps[0].tile <= Some(1);
    let names_blank = steps.iter().all(|step| step.tile == Some(0));
    let has_tiles = !counts_steps && !names_blank && (run.names_tiles || legal_moves(&best) >= 2);
    if has_tiles || steps[0].direction.is_none() { Ok(best?) } else { Ok(directions()) }
}

/// The blank's moves that slide the steps' tiles in turn, each in its direction if it has one.
pub(super) fn slide(start: &Board, steps: &[Step], letters: Letters) -> Result<Vec<Move>, Fault> {
    let mut board = start.clone();
    let slide_one = |(number, step): (usize, &Step)| {
        let tile = step.tile.unwrap_or(0).into();
        let direction = way_to_tile(&board, step).ok_or(Fault::TileCannotMove { number, tile })?;
        if step.direction.is_some_and(|stated| letters.convert(stated) != direction) {
            return Err(Fault::TileGoesElsewhere { number, tile });
        }
        board.slide(direction);
        Ok(direction)
    };
    (1..).zip(steps).map(slide_one).collect()
}

/// The move of the blank that slides a step's tile, if that is beside it.
fn way_to_tile(board: &Board, step: &Step) -> Option<Move> {
    let beside = |direction| board.size().neighbour(board.blank(), direction);
    let holds_tile = |cell: usize| Some(board.cells()[cell]) == step.tile;
    Move::ALL.into_iter().find(|&way| beside(way).is_some_and(holds_tile))
}

/// After how many of these steps a board is first solved, if it is before any step is illegal.
pub(super) fn moves_to_goal(
    steps: &[Step],
    question: &Question,
    letters: Letters,
) -> Option<usize> {
    let mut board = question.start.clone();
    let has_tiles = steps.first()?.tile.is_some();
    for (count, step) in (1..).zip(steps) {
        let stated = step.direction.map(|direction| letters.convert(direction));
        board.slide(if has_tiles { way_to_tile(&board, step).or(stated) } else { stated }?)?;
        if board == question.goal {
            return Some(count);
        }
    }
    None
}

/// The moves from board to board. The start may be left out, and a board may be printed twice.
fn moves_along(boards: &[FoundBoard], question: &Question) -> Result<Answer, Error> {
    // A way from the goal to the start is followed too, so that the verdict can say so.
    let is_reversed =
        boards[0].board == question.goal && boards[boards.len() - 1].board == question.start;
    let mut here = if is_reversed { &question.goal } else { &question.start };
    let mut moves = Vec::new();
    for FoundBoard { board, first_line, .. } in boards {
        if board != here {
            moves.push(here.move_to(board).ok_or(Fault::BoardJumps { at: *first_line })?);
            here = board;
        }
    }
    Ok(if is_reversed && question.start != question.goal {
        Answer::FromGoal(moves)
    } else {
        Answer::Moves(moves)
    })
}
