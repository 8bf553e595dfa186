//! Finds why a list is illegal, by marking it again under other rules and under common mistakes.

use serde::Serialize;
use strum::VariantArray;

use super::Ruling;
use super::referee::Finding;
use super::rulebook::Rulebook;
use crate::heuristic::Heuristic;
use crate::search::{Algorithm, Duplicates, Evaluation, GoalTest, Options, Rule};
use crate::sorting::sort_by_key;

/// A slip that does not explain the whole list must explain this many more steps than the rules do.
pub(super) const CONVINCING: u32 = 20;

/// The other rules for duplicates, with the likeliest first, since a short list may fit several.
const DUPLICATES: [Duplicates; 6] = {
    use Duplicates::{Closed, None, Parent, Path, Seen, Visited};
    [Seen, Visited, Closed, Parent, Path, None]
};

const HEURISTICS: [Heuristic; 3] =
    [Heuristic::Manhattan, Heuristic::Misplaced, Heuristic::LinearConflict];

/// A common mistake in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// It ignores a shorter path to a board that it has seen.
    KeepsFirstPath,

    /// It goes by h alone.
    ForgetsG,
    /// It goes by g alone.
    ForgetsH,
    /// Its h counts the blank as a tile.
    CountsBlank,
}

/// How the search that a list fits differs from the one that was asked for. If there is no `slip`,
/// these settings accept the whole list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "all but the slip are the fields of `Options`")]
pub struct Cause {
    pub slip: Option<Slip>,
    pub algorithm: Option<Algorithm>,
    pub heuristic: Option<Heuristic>,
    pub duplicates: Option<Duplicates>,
    pub goal_test: Option<GoalTest>,
}

impl Cause {
    /// The first other algorithm that accepts a list, with any other rules that it needs.
    pub(super) fn other_algorithm(
        book: &Rulebook,
        options: &Options,
        mut mark: impl FnMut(&Rulebook) -> Finding,
    ) -> Option<Self> {
        let mut causes = Self::all(book).into_iter().filter(|cause| cause.algorithm.is_some());
        causes.find(|cause| {
            cause.rulebooks(book, options).iter().any(|other| mark(other).ruling.is_correct())
        })
    }

    /// The smallest change that explains a list, given what the rules found. `mark` marks it again.
    pub(super) fn of(
        finding: &Finding,
        book: &Rulebook,
        options: &Options,
        mut mark: impl FnMut(&Rulebook) -> Finding,
    ) -> Option<Self> {
        let mut partial = None;
        let mut furthest = finding.steps + CONVINCING - 1;
        let mut causes = Self::all(book);
        if finding.ruling == Ruling::StopsEarly {
            // Every step is legal, so nothing suggests a mistake or another search.
            causes.retain(|cause| cause.only_rules() == *cause);
        }
        for cause in causes {
            for other in cause.rulebooks(book, options) {
                let found = mark(&other);
                if found.ruling.is_correct() {
                    return Some(cause);
                }
                let is_slip_alone = cause == Self { slip: cause.slip, ..Self::default() };
                if is_slip_alone && found.steps > furthest {
                    (partial, furthest) = (Some(cause), found.steps);
                }
            }
        }
        partial
    }

    fn only_rules(self) -> Self {
        Self { duplicates: self.duplicates, goal_test: self.goal_test, ..Self::default() }
    }

    /// Every cause that is tried, with the smaller changes first.
    fn all(book: &Rulebook) -> Vec<Self> {
        let (plan, same) = (&book.plan, Self::default());
        let heuristics = HEURISTICS.into_iter().filter(|&other| other != book.heuristic);
        let heuristics = heuristics.filter(|_| plan.profile.informed);
        let algorithms = Algorithm::VARIANTS.iter().filter(|&&other| other != plan.algorithm);
        let searches = std::iter::once(same)
            .chain(heuristics.map(|other| Self { heuristic: Some(other), ..same }))
            .chain(Slip::VARIANTS.iter().map(|&slip| Self { slip: Some(slip), ..same }))
            .chain(algorithms.map(|&other| Self { algorithm: Some(other), ..same }));

        let mut causes = Vec::new();
        for search in searches {
            let rules = search.algorithm.unwrap_or(plan.algorithm).profile().rules;
            let duplicates = DUPLICATES.into_iter().filter(|_| rules.contains(&Rule::Duplicates));
            let tests = GoalTest::VARIANTS.iter().filter(|_| rules.contains(&Rule::GoalTest));
            let tests: Vec<_> = std::iter::once(None).chain(tests.copied().map(Some)).collect();
            let mut variants = Vec::new();
            for duplicates in std::iter::once(None).chain(duplicates.map(Some)) {
                variants.extend(tests.iter().map(|&goal_test| Self {
                    duplicates,
                    goal_test,
                    ..search
                }));
            }
            sort_by_key(&mut variants, |cause| {
                cause.duplicates.is_some() && cause.goal_test.is_some()
            });
            causes.extend(variants.into_iter().filter(|&cause| cause != same));
        }
        causes
    }

    /// The rules of a search that differs in this way. There are none if it makes no sense, or if it
    /// names a rule that is in force anyway.
    fn rulebooks(self, book: &Rulebook, options: &Options) -> Vec<Rulebook> {
        let mut options = Options {
            algorithm: self.algorithm.or(options.algorithm),
            heuristic: self.heuristic.or(options.heuristic),
            ..options.clone()
        };
        let rulebook =
            |options: &Options| Rulebook::new(&book.plan.start, options, book.is_ordered);
        let Ok(usual) = rulebook(&options).map(|book| book.plan.rules) else { return Vec::new() };
        if self.duplicates == Some(usual.duplicates) || self.goal_test == Some(usual.goal_test) {
            return Vec::new();
        }
        options.duplicates = self.duplicates.or(options.duplicates);
        options.goal_test = self.goal_test.or(options.goal_test);
        match (rulebook(&options), self.slip) {
            (Ok(book), Some(slip)) => slip.applied_to(book),
            (book, _) => book.into_iter().collect(),
        }
    }
}

impl Slip {
    /// The rules of a search with this slip. A wrong f finds shorter paths where a right one would
    /// not, and programs differ in what they do then, so each way is given.
    fn applied_to(self, mut book: Rulebook) -> Vec<Rulebook> {
        let may_reopen =
            book.plan.profile.reopens && book.plan.rules.duplicates == Duplicates::Seen;
        let profile = &mut book.plan.profile;
        match self {
            Self::KeepsFirstPath if may_reopen => profile.reopens = false,

            Self::ForgetsG if profile.evaluation == Some(Evaluation::Sum) => {
                profile.evaluation = Some(Evaluation::H);
            }
            Self::ForgetsH if profile.evaluation == Some(Evaluation::Sum) => {
                profile.evaluation = Some(Evaluation::G);
            }
            Self::CountsBlank if profile.informed => book.counts_blank = true,
            _ => return Vec::new(),
        }
        if !may_reopen || self == Self::KeepsFirstPath {
            return vec![book];
        }
        let mut never = book.clone();
        never.plan.profile.reopens = false;
        let mut only_waiting = book.clone();
        only_waiting.reopens_closed = false;
        vec![only_waiting, book, never]
    }
}
