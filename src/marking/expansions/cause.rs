//! Finds the mistake behind an illegal list, by marking it again as if that mistake were the rule.

use serde::Serialize;
use strum::VariantArray;

use super::Ruling;
use super::referee::{Referee, Rulebook};
use crate::heuristic::Heuristic;
use crate::puzzle::Board;
use crate::search::{Duplicates, Evaluation, GoalTest};

/// A slip that does not explain the whole list must explain this many more steps than the rules do.
const CONVINCING: u32 = 20;

/// A common way in which a search differs from the one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// It ignores a shorter path to a board that it has seen.
    KeepsFirstPath,
    /// It tests for the goal on expansion, where the rules test on generation.
    TestsLate,
    /// It drops only the move that undoes the last.
    DropsOnlyParent,
    /// It goes by h alone.
    ForgetsG,
    /// It goes by g alone.
    ForgetsH,
    /// Its h counts the blank as a tile.
    CountsBlank,
    /// Its h is misplaced tiles.
    UsesMisplaced,
    /// Its h is Manhattan distance.
    UsesManhattan,
    /// Its h is linear conflict.
    UsesLinearConflict,
}

impl Slip {
    /// The slip that best explains a list of which the rules allow only the first `legal` steps.
    pub(super) fn behind(boards: &[Board], book: &Rulebook, legal: u32) -> Option<Self> {
        let reach =
            |slip: Self| slip.applied_to(book).into_iter().map(|book| reach(boards, book)).max();
        let reaches = Self::VARIANTS.iter().filter_map(|&slip| Some((reach(slip)?, slip)));
        // Of equals this keeps the last, and the smaller slips come first.
        let (steps, slip) = reaches.rev().max_by_key(|&(steps, _)| steps)?;
        (steps >= legal + CONVINCING).then_some(slip)
    }

    /// The rules of a search with this slip. A wrong f finds shorter paths where a right one would
    /// not, and programs differ in what they do then, so each way is given.
    fn applied_to(self, book: &Rulebook) -> Vec<Rulebook> {
        let mut book = book.clone();
        let (profile, rules) = (&mut book.plan.profile, &mut book.plan.rules);
        match self {
            Self::KeepsFirstPath if profile.reopens => profile.reopens = false,
            Self::TestsLate if rules.goal_test == GoalTest::Generated => {
                rules.goal_test = GoalTest::Expanded;
            }
            Self::DropsOnlyParent if rules.duplicates == Duplicates::Seen => {
                rules.duplicates = Duplicates::Parent;
            }
            _ if !profile.informed => return Vec::new(),
            Self::ForgetsG => profile.evaluation = Some(Evaluation::H),
            Self::ForgetsH => profile.evaluation = Some(Evaluation::G),
            Self::CountsBlank => book.counts_blank = true,
            Self::UsesMisplaced => book.heuristic = Heuristic::Misplaced,
            Self::UsesManhattan => book.heuristic = Heuristic::Manhattan,
            Self::UsesLinearConflict => book.heuristic = Heuristic::LinearConflict,
            _ => return Vec::new(),
        }
        let mut never = book.clone();
        never.plan.profile.reopens = false;
        vec![Rulebook { reopens_closed: false, ..book.clone() }, book, never]
    }
}

/// How many steps of a list are legal under these rules. A whole search counts as more than any.
fn reach(boards: &[Board], book: Rulebook) -> u32 {
    let mut referee = Referee::new(book);
    if referee.follow(boards).ruling == Ruling::Solved { u32::MAX } else { referee.steps }
}
