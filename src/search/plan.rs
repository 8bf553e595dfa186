//! From options to a plan: which search runs, with which heuristic, under which rules.

use std::time::Duration;

use serde::Serialize;

use super::algorithm::{Algorithm, Evaluation, Frontier, Profile};
use super::options::Options;
use super::rules::{Duplicates, Rules};
use super::tuned::{Table, Tuned, default_width};
use crate::error::Error;
use crate::heuristic::{Estimator, Heuristic, PatternDb};
use crate::puzzle::{Board, Order};

/// The most cells at which bidirectional search is sure to meet within the memory limit.
const MOST_BIDIRECTIONAL_CELLS: usize = 10;

/// Expansions after which a warm-up begins no new round.
const PATIENCE: u64 = 4_000;

/// The same while the pattern tables are still to be made, which takes half a second in a browser.
/// The counts then depend on what ran before, so it is only for callers that do not show them.
const COLD_PATIENCE: u64 = 500_000;

/// A board whose estimate is this high seldom does without the tables, so it gets only a glance.
const FAR: u32 = 36;
const FAR_PATIENCE: u64 = 200;

/// The width of a beam that goes by a heuristic. It stores every board, so it cannot be much wider.
const TEXTBOOK_WIDTH: u32 = 1_000;

/// One search, checked and with every choice made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The board to solve.
    #[serde(skip)]
    pub start: Board,
    /// The board to reach.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub goal: Board,
    /// The search.
    pub algorithm: Algorithm,
    /// Its row of the table.
    pub profile: Profile,
    /// Its rules.
    pub rules: Rules,
    /// Whether the algorithm and the rules together guarantee a shortest answer.
    pub shortest: bool,
    /// The tuned search that gives the same moves and counts, if there is one.
    #[serde(skip)]
    pub(super) tuned: Option<Tuned>,
    /// The order in which moves are tried.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub order: Order,
    #[serde(skip)]
    pub(super) first_stage: Stage,
    #[serde(skip)]
    pub(super) last_stage: Stage,
    #[serde(skip)]
    pub(super) time_limit: Option<Duration>,
}

/// A heuristic, and for how many expansions a deepening search goes on with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    pub heuristic: Heuristic,
    pub patience: u64,
    /// Whether its tuned form refuses more than the undoing move, and so counts fewer boards.
    pub prunes: bool,
}

fn floor(start: &Board, goal: &Board) -> u32 {
    Estimator::new(Heuristic::LinearConflict, goal).estimate(start.cells()).into()
}

impl Plan {
    /// # Errors
    /// As for [`solve`](crate::solve).
    pub fn new(start: &Board, options: &Options) -> Result<Self, Error> {
        let size = start.size();
        let algorithm = options.algorithm.unwrap_or(match size.cells() {
            ..=MOST_BIDIRECTIONAL_CELLS => Algorithm::Bidirectional,
            _ => Algorithm::Idastar,
        });
        let heuristic = options.heuristic.unwrap_or(match size.cells() {
            ..=Table::MOST_CELLS => Heuristic::Manhattan,
            cells if cells <= PatternDb::MOST_CELLS => Heuristic::PatternDb,
            _ => Heuristic::LinearConflict,
        });
        let (profile, mut rules) = (algorithm.profile(), Rules::new(algorithm, options)?);
        if algorithm == Algorithm::Table {
            size.within(Table::MOST_CELLS, "table")?;
        }
        if profile.informed {
            heuristic.fits(size)?;
        }
        let goal = options.goal.board(size)?;
        let deepens = profile.frontier == Frontier::Rounds;

        // When the choice is ours, an easy board is spared the wait for pattern tables, and a hard
        // one is searched by every means, since no one has a count to compare.
        let mut last_stage = Stage { heuristic, patience: u64::MAX, prunes: false };
        let mut first_stage = last_stage;
        if deepens
            && profile.informed
            && options.heuristic.is_none()
            && heuristic == Heuristic::PatternDb
        {
            let is_cold = options.answer_only && !PatternDb::has_tables(size);
            let usual = if is_cold { COLD_PATIENCE } else { PATIENCE };
            let patience = if floor(start, &goal) < FAR { usual } else { FAR_PATIENCE };
            first_stage = Stage { heuristic: Heuristic::LinearConflict, patience, prunes: false };
            last_stage.prunes = true;
        }

        let mut tuned = Tuned::of(algorithm).filter(|_| rules == Rules::default_for(&profile));
        if algorithm == Algorithm::Beam {
            let has_own_score = options.heuristic.is_none() && size.cells() > Table::MOST_CELLS;
            let usual = if has_own_score { default_width(size) } else { TEXTBOOK_WIDTH };
            let width = *rules.width.get_or_insert(usual);
            tuned = has_own_score.then_some(Tuned::Beam { width });
        }

        // A weight makes h overestimate. A search that remembers boards may drop the shortest path
        // to one, if it came by a longer path first. A deepening search can do that, and so can A*
        // when its heuristic is not consistent and it never reopens a board.
        let is_inconsistent = profile.informed && heuristic == Heuristic::PatternDb;
        let may_miss = rules.weight > 1.0
            || (deepens && rules.duplicates.remembers_boards())
            || (is_inconsistent && rules.duplicates.has_closed_set());
        Ok(Self {
            start: start.clone(),
            goal,
            algorithm,
            profile,
            rules,
            shortest: profile.shortest && !may_miss,
            tuned,
            order: options.order,
            first_stage,
            last_stage,
            time_limit: options.time_limit,
        })
    }

    /// Whether the search is a tuned one when it is not being recorded.
    pub fn is_tuned(&self) -> bool {
        self.tuned.is_some()
    }

    /// Whether the search has a textbook form, which is what can be recorded.
    pub fn has_steps(&self) -> bool {
        !matches!(self.tuned, Some(Tuned::Beam { .. }))
    }

    /// A lower bound that takes no search.
    pub(super) fn floor(&self) -> u32 {
        floor(&self.start, &self.goal)
    }

    /// Whether a search that runs out of boards has ruled out every path within the depth limit.
    /// One that drops a board for having seen it deeper has not.
    pub(super) fn is_complete(&self) -> bool {
        let duplicates = self.rules.duplicates;
        let reopens = duplicates == Duplicates::Seen && self.profile.reopens;
        let loses_paths = duplicates.remembers_boards() && !reopens;
        self.shortest || (self.profile.frontier != Frontier::Single && !loses_paths)
    }

    /// The evaluation function. It is 0 for a search that has none.
    pub(crate) fn f(&self, g: u32, h: u32) -> f64 {
        let (g, h) = (f64::from(g), f64::from(h));
        match self.profile.evaluation {
            None => 0.0,
            Some(Evaluation::G) => g,
            Some(Evaluation::H) => h,
            // Rounded, so that 1.1 x 10 ties with 11 as it does on paper.
            Some(Evaluation::Sum) => ((g + self.rules.weight * h) * 1e9).round() / 1e9,
            Some(Evaluation::Middle) => (g + h).max(2.0 * g),
        }
    }
}
