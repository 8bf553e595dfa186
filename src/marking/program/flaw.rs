//! What can be wrong with a student's program. The page puts each of these into words.

use serde::Serialize;

use crate::marking::Check;
use crate::marking::audit::Valued;
use crate::puzzle::Board;

/// A node of the student's tree that a flaw is about.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "g and h are the field's own names")]
pub struct Suspect {
    /// Its number in the trace that is drawn.
    pub node: u32,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    pub g: u32,
    pub h: f64,
}

/// The first thing that is seen to be wrong. Steps are counted from 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Flaw {
    /// The search expands a board that none of its earlier steps led to.
    NotGenerated {
        step: u32,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        board: Board,
    },
    /// It expands one board while a better one waits.
    OutOfTurn { step: u32, taken: Suspect, waiting: Suspect },
    /// It expands a board again, and no rule for duplicates would allow that.
    Repeated { step: u32, taken: Suspect, earlier: u32 },
    /// What it returns is not made of the letters u, d, l and r.
    NotMoves,
    /// Its moves are not a shortest solution.
    WrongAnswer { check: Check },
    /// Its answer is right, but the steps that could be seen do not lead to it. This is no proof of a fault.
    Unfollowed,
    /// A bidirectional search has used only one end.
    OneEnd,
    /// A bidirectional search has expanded more boards than the `most` that are allowed.
    TooMuchWork { expanded: u32, most: u32 },
    /// The heuristic has this value at the goal.
    NotZeroAtGoal { example: Valued },
    /// The heuristic is 0 on every board.
    AlwaysZero,
    /// The heuristic is above a board's true distance.
    Overestimates { example: Valued },
    /// The heuristic falls by more than 1 in one move.
    Inconsistent { before: Valued, after: Valued },
    /// The heuristic's mean is below that of counting the misplaced tiles.
    Weak { mean: f64, needed: f64 },
}

/// The slip in a program that is likely to have caused a flaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// It takes the newest board from the frontier.
    UsesStack,
    /// It does not remember the boards that it has seen.
    NoVisitedSet,
    /// It expands one board twice running.
    SameBoardTwice,
    /// It expands the goal, and goes on.
    PassesGoal,
    /// It ends before it has reached the goal.
    StopsEarly,
    /// It goes by h alone.
    ForgetsG,
    /// It goes by g alone.
    ForgetsH,
    /// It takes a parent's f for its g, so that the estimates along a path add up.
    TakesFForG,
    /// It ignores a shorter path to a board that it has seen.
    KeepsFirstPath,
    /// It goes by some other value than g + h, or its frontier is not sorted.
    OtherOrder,
    /// Its h counts the blank as a tile.
    CountsBlank,
    /// It joins the goal's half of the path to the start's without inverting it.
    HalfNotInverted,
}

/// A flaw and its likely cause.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[allow(missing_docs, reason = "the types describe them")]
pub struct Diagnosis {
    pub flaw: Flaw,
    pub mistake: Option<Mistake>,
}

impl From<Flaw> for Diagnosis {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, mistake: None }
    }
}
