//! Marks one run of a student's search, and finds the mistake behind its first flaw.

use std::collections::HashSet;

use serde::Serialize;

use super::estimates::Estimates;
use super::expanded_by;
use super::flaw::{Diagnosis, Flaw, Mistake};
use super::follower::{Follower, Priority};
use crate::error::Error;
use crate::marking::question::{Answer, Question};
use crate::marking::{Check, Verdict};
use crate::puzzle::{Board, Goal, Move};
use crate::search::{Algorithm, Options, Table, Trace};

/// Effort is judged only from this many moves up. Nearer to the goal, all searches do little.
const FAR: u32 = 12;

/// A bidirectional search may expand this many times as many boards as ours does. That allows for
/// one more layer on each side, and for some duplicates.
const ALLOWANCE: u32 = 6;

/// A mistake that does not explain the whole run must explain this many steps after the wrong one.
const CONVINCING: u32 = 20;

/// The priorities that a program for A* may have used by mistake, with the likeliest first.
const WRONG_PRIORITIES: [(Priority, Mistake); 4] = [
    (Priority::H, Mistake::ForgetsG),
    (Priority::G, Mistake::ForgetsH),
    (Priority::SumByFirstPath, Mistake::KeepsFirstPath),
    (Priority::RunningSum, Mistake::TakesFForG),
];

/// What a program did with one board.
pub struct Run {
    /// The search that it was meant to be: BFS, bidirectional BFS or A*.
    pub search: Algorithm,
    /// The board that it was given, which must be solvable.
    pub start: Board,
    /// The board that it was to reach.
    pub goal: Board,
    /// The boards that it expanded, in order.
    pub expanded: Vec<Board>,
    /// For A*: its heuristic's value on each of [`Run::boards_met`].
    pub estimates: Estimates,
    /// What it returned, unless it was stopped first.
    pub answer: Option<String>,
}

/// What [`Run::mark`] found.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SearchMark {
    /// The first flaw, if there is one.
    pub diagnosis: Option<Diagnosis>,
}

impl Run {
    /// The start, the goal and every successor of an expanded board, each once.
    pub fn boards_met(&self) -> Vec<Board> {
        let successors = self
            .expanded
            .iter()
            .flat_map(|board| Move::ALL.into_iter().filter_map(|direction| board.slid(direction)));
        let mut known = HashSet::new();
        let all = [self.start.clone(), self.goal.clone()].into_iter().chain(successors);
        all.filter(|board| known.insert(board.clone())).collect()
    }

    /// Judges the estimates, then each step, then the answer, and then the effort. A run that was
    /// stopped is judged as far as it went.
    ///
    /// # Errors
    /// If the boards have more than nine cells.
    pub fn mark(&self) -> Result<SearchMark, Error> {
        let table = Table::new(&self.goal)?;
        let length = table.distance(&self.start).unwrap_or(0);
        if let Some(diagnosis) = self.estimates.overestimate(&table, &self.goal) {
            return Ok(SearchMark { diagnosis: Some(diagnosis) });
        }
        let wrong_step = self.first_wrong_step().map(|flaw| self.diagnose(flaw));
        let diagnosis = match &self.answer {
            // Two sides can take turns in many ways, so there a step only explains a bad outcome.
            Some(answer) if self.search == Algorithm::Bidirectional => {
                let is_in_join = |bad: &Diagnosis| bad.mistake == Some(Mistake::HalfNotInverted);
                let bad = self.bad_outcome(answer, length)?;
                bad.map(|bad| wrong_step.filter(|_| !is_in_join(&bad)).unwrap_or(bad))
            }
            Some(answer) if wrong_step.is_none() => self.bad_outcome(answer, length)?,
            _ => wrong_step,
        };
        Ok(SearchMark { diagnosis })
    }

    /// The tree after some steps. If those are all of them, a right answer is picked out in it.
    pub fn trace(&self, steps: usize) -> Trace {
        let moves = self.answer.as_deref().and_then(moves_in);
        let solves = |moves: &Vec<Move>| self.start.after(moves).is_ok_and(|end| end == self.goal);
        let moves = moves.filter(|moves| solves(moves) && steps >= self.expanded.len());
        let path = moves.map_or(Vec::new(), |moves| self.start.along(&moves).collect());
        self.followed(steps).into_trace(&path)
    }

    fn priority(&self) -> Priority {
        if self.search == Algorithm::Astar { Priority::Sum } else { Priority::G }
    }

    fn follower(&self, priority: Priority) -> Follower<'_> {
        let ends = if self.search == Algorithm::Bidirectional { 2 } else { 1 };
        Follower::new(&[&self.start, &self.goal][..ends], &self.goal, priority, &self.estimates)
    }

    /// The follower after some steps, whether they are right or wrong.
    fn followed(&self, steps: usize) -> Follower<'_> {
        let mut follower = self.follower(self.priority());
        for board in self.expanded.iter().take(steps) {
            follower.take(board);
        }
        follower
    }

    fn first_wrong_step(&self) -> Option<Flaw> {
        let mut follower = self.follower(self.priority());
        self.expanded.iter().find_map(|board| follower.take(board))
    }

    fn diagnose(&self, flaw: Flaw) -> Diagnosis {
        let mistake = match flaw {
            Flaw::Repeated { step, earlier, .. } if earlier + 1 == step => {
                Some(Mistake::SameBoardTwice)
            }
            Flaw::Repeated { .. } => Some(Mistake::NoVisitedSet),
            Flaw::OutOfTurn { step, .. } => self.wrong_order(step),
            _ => None,
        };
        Diagnosis { flaw, mistake }
    }

    /// Why a step took a board out of turn.
    fn wrong_order(&self, step: u32) -> Option<Mistake> {
        let before = &self.expanded[..step as usize - 1];
        if self.search != Algorithm::Bidirectional && before.contains(&self.goal) {
            return Some(Mistake::PassesGoal);
        }
        // A* dives even when it is right, so there a dive is no sign of a stack.
        if self.search != Algorithm::Astar {
            return self.dives_from(step).then_some(Mistake::UsesStack);
        }
        let explains = |&(priority, _): &(Priority, Mistake)| {
            let mut follower = self.follower(priority);
            let mut steps = self.expanded.iter().take((step + CONVINCING) as usize);
            steps.all(|board| !matches!(follower.take(board), Some(Flaw::OutOfTurn { .. })))
        };
        let known = WRONG_PRIORITIES.into_iter().find(explains);
        Some(known.map_or(Mistake::OtherOrder, |(_, mistake)| mistake))
    }

    /// Whether most steps from this one on take a successor of the board that their side took last.
    fn dives_from(&self, step: u32) -> bool {
        let first = step as usize - 1;
        let steps = first..self.expanded.len().min(first + CONVINCING as usize);
        let dives = |&index: &usize| {
            // Two sides that take turns come back to their own board after two steps.
            let mut recent = self.expanded[..index].iter().rev().take(2);
            recent.any(|parent| parent.move_to(&self.expanded[index]).is_some())
        };
        4 * steps.clone().filter(dives).count() >= 3 * steps.len()
    }

    /// What is wrong with the answer, or else with the effort that it took.
    fn bad_outcome(&self, answer: &str, length: u32) -> Result<Option<Diagnosis>, Error> {
        let mut follower = self.followed(usize::MAX);
        let early = (!follower.has_answer).then_some(Mistake::StopsEarly);
        let Some(moves) = moves_in(answer) else {
            return Ok(Some(Diagnosis { flaw: Flaw::NotMoves, mistake: early }));
        };
        let check = Check::of(&Answer::Moves(moves.clone()), &self.question(&self.start)?);
        if check.verdict != Verdict::Shortest {
            let is_in_join = !check.correct && self.has_bad_join(&moves, &mut follower);
            let mistake = if is_in_join { Some(Mistake::HalfNotInverted) } else { early };
            return Ok(Some(Diagnosis { flaw: Flaw::WrongAnswer { check }, mistake }));
        }
        let flaw = match self.search {
            _ if !follower.has_answer => Some(Flaw::Unfollowed),
            Algorithm::Bidirectional if length >= FAR => self.excess_work()?,
            Algorithm::Astar if length >= FAR => self.estimates.weakness(&self.goal),
            _ => None,
        };
        Ok(flaw.map(Diagnosis::from))
    }

    /// Whether the moves would solve the board if those after a meeting were reversed, or had their
    /// letters swapped, or both.
    fn has_bad_join(&self, moves: &[Move], follower: &mut Follower) -> bool {
        // No shortest 3x3 solution is longer than this, and a lost search may return thousands of moves.
        const LONGEST: usize = 31;
        let mut meetings = self.start.along(moves).enumerate().take(LONGEST);
        meetings.any(|(index, meeting)| {
            follower.is_reached_from_goal(&meeting)
                && self
                    .question(&meeting)
                    .is_ok_and(|rest| rest.misreading(&moves[index..]).is_some())
        })
    }

    fn question(&self, start: &Board) -> Result<Question, Error> {
        let options = Options { goal: Goal::Board(self.goal.clone()), ..Options::default() };
        Question::new(start.clone(), &options)
    }

    fn excess_work(&self) -> Result<Option<Flaw>, Error> {
        let expanded = self.expanded.len() as u32;
        let most = ALLOWANCE * expanded_by(self.search, &self.start, &self.goal)?;
        let uses_both = [&self.start, &self.goal].iter().all(|end| self.expanded.contains(end));
        Ok(if uses_both {
            (expanded > most).then_some(Flaw::TooMuchWork { expanded, most })
        } else {
            Some(Flaw::OneEnd)
        })
    }
}

/// The moves of an answer, whose letters may have spaces or commas between them.
fn moves_in(answer: &str) -> Option<Vec<Move>> {
    let letters = answer.chars().filter(|&sign| !sign.is_whitespace() && sign != ',');
    letters.map(|letter| Move::from_letter(letter.to_ascii_lowercase())).collect()
}
