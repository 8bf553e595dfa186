//! One board that a class must solve, and what is known of its shortest solution.

use std::cell::OnceCell;
use std::time::Duration;

use super::Verdict;
use crate::error::Error;
use crate::heuristic::Heuristic;
use crate::puzzle::{Board, Goal, Move};
use crate::search::{Algorithm, Options, Outcome, Table, solve};

/// Above this many cells a shortest solution is seldom found, so the search for one is first given
/// only a `GLANCE`, and a beam goes before the rest of it.
const MOST_EASY_CELLS: usize = 16;
const GLANCE: Duration = Duration::from_millis(300);

/// What an answer says.
pub(super) enum Answer {
    /// The blank's moves.
    Moves(Vec<Move>),
    /// The moves along boards that were listed from the goal to the start.
    FromGoal(Vec<Move>),
    /// How many moves a shortest solution has, and no more.
    Length(u32),
    NoSolution,
}

/// The length of a shortest solution is from `least` to `most`.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub least: u32,
    /// The length of the best solution that was found, if any was.
    pub most: Option<u32>,
}

impl Bounds {
    /// The length of a shortest solution, if that is known.
    pub fn shortest(self) -> Option<u32> {
        self.most.filter(|&most| most == self.least)
    }
}

/// Each search is run at most once, however many answers are marked.
pub struct Question {
    pub(super) start: Board,
    pub(super) goal: Board,
    options: Box<Options>,
    first_search: OnceCell<Bounds>,
    beam: OnceCell<Bounds>,
    full_search: OnceCell<Bounds>,
}

impl Question {
    /// Of the options, only the goal, the heuristic, the move order and the time limit are used.
    ///
    /// # Errors
    /// If the goal has another size than the board, or the board is too large for the heuristic.
    pub fn new(start: Board, options: &Options) -> Result<Self, Error> {
        let Options { heuristic, order, time_limit, .. } = *options;
        let goal = options.goal.board(start.size())?;
        heuristic.map_or(Ok(()), |heuristic| heuristic.fits(start.size()))?;
        let options = Options { heuristic, order, time_limit, ..Options::default() };
        Ok(Self {
            start,
            goal,
            options: options.into(),
            first_search: OnceCell::new(),
            beam: OnceCell::new(),
            full_search: OnceCell::new(),
        })
    }

    pub(super) fn is_solvable(&self) -> bool {
        self.start.can_reach(&self.goal)
    }

    pub(super) fn is_solved_by(&self, moves: &[Move]) -> bool {
        self.start.after(moves).is_ok_and(|end| end == self.goal)
    }

    /// The usual mistake that these moves show, if they would solve the board but for that.
    pub(super) fn misreading(&self, moves: &[Move]) -> Option<Verdict> {
        let opposite: Vec<Move> = moves.iter().map(|direction| direction.opposite()).collect();
        let reversed = |moves: &[Move]| moves.iter().rev().copied().collect::<Vec<_>>();
        if self.is_solved_by(&opposite) {
            Some(Verdict::OppositeLetters)
        } else if self.is_solved_by(&reversed(moves)) {
            Some(Verdict::Backwards)
        } else {
            self.is_solved_by(&reversed(&opposite)).then_some(Verdict::FromGoal)
        }
    }

    /// Whether a shortest solution has this length or, if none can be found, whether it may have.
    pub(super) fn may_need(&self, length: u32) -> bool {
        // Each move takes the blank one cell on, so all solutions have the parity of its way home.
        let way_home = self.start.size().manhattan(self.start.blank(), self.goal.blank());
        if !self.is_solvable() || way_home % 2 != length as usize % 2 {
            return false;
        }
        let Bounds { least, most } = self.bounds_for(length);
        least <= length && most.is_none_or(|most| length <= most)
    }

    /// Searches until it is clear whether a shortest solution has this length, or time runs out. The
    /// board must be solvable.
    pub(super) fn bounds_for(&self, length: u32) -> Bounds {
        let is_settled = |bounds: &Bounds| {
            length <= bounds.least
                || bounds.most.is_some_and(|most| most < length || most == bounds.least)
        };
        let is_large = self.start.size().cells() > MOST_EASY_CELLS;
        let time_limit = self.options.time_limit;
        let glance = Some(time_limit.map_or(GLANCE, |limit| limit.min(GLANCE)));
        let first = *self
            .first_search
            .get_or_init(|| self.search(None, if is_large { glance } else { time_limit }));
        if is_settled(&first) {
            return first;
        }
        let beam = self.beam.get_or_init(|| self.search(Some(Algorithm::Beam), time_limit));
        let known = Bounds { least: first.least, most: beam.most };
        if is_settled(&known) || !is_large {
            return known;
        }
        let full = self.full_search.get_or_init(|| self.search(None, time_limit));
        Bounds { least: full.least.max(known.least), most: full.most.or(known.most) }
    }

    fn search(&self, algorithm: Option<Algorithm>, time_limit: Option<Duration>) -> Bounds {
        let table = Table::new(&self.goal).ok();
        if let Some(distance) = table.and_then(|table| table.distance(&self.start)) {
            return Bounds { least: distance, most: Some(distance) };
        }
        // A beam does best with a score of its own.
        let heuristic: Option<Heuristic> = self.options.heuristic.filter(|_| algorithm.is_none());
        let goal = Goal::Board(self.goal.clone());
        let options = Options { goal, algorithm, heuristic, time_limit, ..*self.options.clone() };
        match solve(&self.start, &options).map(|solution| solution.outcome) {
            Ok(Outcome::Solved { moves, shortest }) => {
                let length = moves.len() as u32;
                Bounds { least: if shortest { length } else { 0 }, most: Some(length) }
            }
            Ok(Outcome::Stopped { lower_bound, .. }) => Bounds { least: lower_bound, most: None },
            Ok(Outcome::Unsolvable) | Err(_) => Bounds { least: 0, most: None },
        }
    }
}
