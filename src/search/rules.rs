//! The conventions in which courses differ. `docs/algorithms.md` matches them to courses.

use std::str::FromStr;

use serde::Serialize;
use strum::VariantArray;

use super::algorithm::{Algorithm, Profile};
use super::options::Options;
use crate::error::{Error, Fault, named};
use crate::platform::number_text;

/// When a search asks whether a board is the goal.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum GoalTest {
    /// When the board is made. Its siblings still count as generated.
    Generated,
    /// When it is taken from the frontier. The goal does not count as expanded.
    Expanded,
}

/// Which successors a search drops.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Duplicates {
    /// Any board reached before: graph search. A* and uniform cost keep one with a lower g.
    Seen,
    /// A board that is its own ancestor.
    Path,
    /// Only the move that undoes the last.
    Parent,
    /// Nothing: tree search.
    None,
    /// A board that has been expanded already. So a board may wait twice, and be expanded twice.
    Closed,
    /// As `Closed`, but a board that was expanded while it waited is skipped when its turn comes.
    Visited,
}

impl Duplicates {
    /// Whether the search remembers the boards that it has expanded, and not those that wait.
    pub(crate) fn has_closed_set(self) -> bool {
        matches!(self, Self::Closed | Self::Visited)
    }

    /// Whether a board can be dropped because the search came to it by some other path.
    pub(crate) fn remembers_boards(self) -> bool {
        self == Self::Seen || self.has_closed_set()
    }
}

/// Which board a best-first search takes, among those with the lowest f.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Ties {
    /// The one with the lowest h, and then the oldest.
    #[default]
    LowestH,
    /// First in, first out.
    Oldest,
    /// Last in, first out.
    Newest,
}

impl FromStr for GoalTest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("goal test", text)
    }
}

impl FromStr for Duplicates {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("rule for duplicates", text)
    }
}

impl FromStr for Ties {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named("rule for ties", text)
    }
}

/// The name of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "they are the fields of `Options`")]
pub enum Rule {
    GoalTest,
    Duplicates,
    Ties,
    CountUndo,
    DepthLimit,
    Weight,
    Width,
}

impl Rule {
    /// Its name on the command line. It is displayed as JavaScript names it.
    pub fn flag(self) -> &'static str {
        match self {
            Self::GoalTest => "goal-test",
            Self::Duplicates => "duplicates",
            Self::Ties => "ties",
            Self::CountUndo => "count-undo",
            Self::DepthLimit => "depth-limit",
            Self::Weight => "weight",
            Self::Width => "width",
        }
    }

    pub(super) fn is_set(self, options: &Options) -> bool {
        match self {
            Self::GoalTest => options.goal_test.is_some(),
            Self::Duplicates => options.duplicates.is_some(),
            Self::Ties => options.ties.is_some(),
            Self::CountUndo => options.count_undo,
            Self::DepthLimit => options.depth_limit.is_some(),
            Self::Weight => options.weight.is_some(),
            Self::Width => options.width.is_some(),
        }
    }

    #[cold]
    fn refused_by(self, algorithm: Algorithm) -> Fault {
        let takers =
            Algorithm::VARIANTS.iter().filter(|other| other.profile().rules.contains(&self));
        let takers = takers.map(Algorithm::to_string).collect::<Vec<_>>().join(", ");
        Fault::UnusedRule {
            rule: self.to_string(),
            flag: self.flag(),
            algorithm: algorithm.to_string(),
            takers,
        }
    }
}

/// The rules of one search, with its algorithm's defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the fields are those of `Options`")]
pub struct Rules {
    pub goal_test: GoalTest,
    pub duplicates: Duplicates,
    pub ties: Ties,
    pub count_undo: bool,
    pub depth_limit: Option<u32>,
    pub weight: f64,
    pub width: Option<u32>,
}

impl Rules {
    pub(super) fn default_for(profile: &Profile) -> Self {
        Self {
            goal_test: profile.goal_test,
            duplicates: profile.duplicates,
            ties: profile.ties,
            count_undo: false,
            depth_limit: None,
            weight: 1.0,
            width: None,
        }
    }

    pub(super) fn new(algorithm: Algorithm, options: &Options) -> Result<Self, Error> {
        let profile = algorithm.profile();
        let is_unused = |rule: &&Rule| rule.is_set(options) && !profile.rules.contains(rule);
        if let Some(rule) = Rule::VARIANTS.iter().find(is_unused) {
            return Err(rule.refused_by(algorithm).into());
        }
        let usual = Self::default_for(&profile);
        let weight = options.weight.unwrap_or(usual.weight);
        if !Options::WEIGHTS.contains(&weight) {
            return Err(Fault::bad_value("weight", &number_text(weight), "1 or more").into());
        }
        if options.width == Some(0) {
            return Err(Fault::bad_value("width", "0", "1 or more").into());
        }
        let duplicates = options.duplicates.unwrap_or(usual.duplicates);
        Ok(Self {
            goal_test: options.goal_test.unwrap_or(usual.goal_test),
            duplicates,
            ties: options.ties.unwrap_or(usual.ties),
            count_undo: options.count_undo || duplicates == Duplicates::None,
            depth_limit: options.depth_limit,
            weight,
            width: options.width,
        })
    }
}
