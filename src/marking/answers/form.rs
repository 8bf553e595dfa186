//! One guess at how an output gives its answers, and how good a guess it is.

use std::cmp::Reverse;

use super::claim::{Claim, Content};
use super::pairing::{Pairing, Slot};

/// The claims that the guess makes of an output, paired with the boards.
pub(super) struct Form<'a> {
    pub claims: Vec<Claim<'a>>,
    pub pairing: Pairing,
    /// Whether its claims are surely meant as answers, and not just words or numbers that may be.
    pub is_sure: bool,
    /// Whether it is made of runs that all have one label.
    pub has_one_label: bool,
}

impl Form<'_> {
    /// The best form solves the most boards, then answers the most, and then has the least left over.
    pub fn merit(&self) -> impl Ord + use<> {
        let Pairing { proved, answered, solved, .. } = self.pairing;
        let answers = self.claims.iter().filter(|claim| !claim.is_remark());
        let moves: usize =
            self.claims.iter().filter(|claim| claim.is_way()).map(Claim::length).sum();
        (
            proved,
            self.is_sure,
            answered,
            self.has_one_label,
            Reverse(answers.count()),
            solved,
            moves,
        )
    }

    /// The claim that a board has been given, and whether it fits.
    pub fn claim_for(&self, board: usize) -> Option<(&Claim<'_>, bool)> {
        match self.pairing.slots[board] {
            Slot::Claim(claim, fits) => Some((&self.claims[claim], fits)),
            _ => None,
        }
    }

    pub fn is_credible(&self) -> bool {
        self.is_sure || self.pairing.proved > 0
    }

    pub fn is_mostly_right(&self) -> bool {
        self.pairing.solved > 0 && 2 * self.pairing.solved >= self.ways()
    }

    /// Whether it is made of the moves that have one label.
    pub fn is_one_kind_of_moves(&self) -> bool {
        let has_moves = |claim: &Claim| matches!(&claim.content, Content::Steps(run) if run.steps[0].direction.is_some());
        self.has_one_label && self.claims.iter().any(has_moves)
    }

    /// How many of its claims give a way to the goal.
    pub fn ways(&self) -> usize {
        self.claims.iter().filter(|claim| claim.is_way()).count()
    }

    /// Moves that stand in sentences are convincing too, if most of them solve their boards.
    pub fn is_convincing(&self) -> bool {
        self.is_sure || self.is_one_kind_of_moves() && self.is_mostly_right()
    }
}
