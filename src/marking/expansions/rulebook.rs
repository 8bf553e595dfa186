//! What a list is held to, and how that ranks the nodes that wait.

use std::rc::Rc;

use strum::VariantArray;

use crate::error::{Error, Fault};
use crate::heuristic::{Estimator, Heuristic};
use crate::marking::audit::blank_cost;
use crate::puzzle::Board;
use crate::search::{Algorithm, Duplicates, Evaluation, Frontier, Options, Plan, Ties};

/// A node may be taken if none that waits has a lower rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Rank {
    /// What the algorithm goes by.
    pub value: u64,
    /// What breaks ties. It is 0 if any tie may go first.
    tie: u64,
}

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent habit of a search")]
pub(super) struct Rulebook {
    pub plan: Plan,
    /// Without a rule, any tie passes.
    pub ties: Option<Ties>,
    /// Whether a board's successors must come in the move order.
    pub is_ordered: bool,
    pub heuristic: Heuristic,
    estimator: Option<Rc<Estimator>>,
    pub counts_blank: bool,
    /// Whether a shorter path reopens a board that has been expanded, and not only one that waits.
    pub reopens_closed: bool,
    /// Whether the list also has the boards that were taken from the frontier and then skipped.
    pub lists_skipped: bool,
}

impl Rulebook {
    /// The search is A* with Manhattan distance unless the options name another.
    pub fn new(start: &Board, options: &Options, is_ordered: bool) -> Result<Self, Error> {
        let algorithm = options.algorithm.unwrap_or(Algorithm::Astar);
        let heuristic = options.heuristic.unwrap_or(Heuristic::Manhattan);
        if !algorithm.profile().markable {
            let names = Algorithm::VARIANTS.iter().filter(|other| other.profile().markable);
            let names = names.map(Algorithm::to_string).collect::<Vec<_>>().join(", ");
            return Err(
                Fault::bad_value("algorithm to mark", &algorithm.to_string(), &names).into()
            );
        }
        let named =
            Options { algorithm: Some(algorithm), heuristic: Some(heuristic), ..options.clone() };
        let book = Self {
            plan: Plan::new(start, &named)?,
            ties: options.ties,
            is_ordered,
            heuristic,
            estimator: None,
            counts_blank: false,
            reopens_closed: true,
            lists_skipped: false,
        };
        Ok(book.with_heuristic(heuristic))
    }

    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        let estimator = || Rc::new(Estimator::new(heuristic, &self.plan.goal));
        Self { heuristic, estimator: self.plan.profile.informed.then(estimator), ..self }
    }

    /// Whether the search may take a node from the frontier and then not expand it.
    pub fn may_skip(&self) -> bool {
        let Plan { profile, rules, .. } = self.plan;
        profile.frontier == Frontier::Rounds
            || rules.depth_limit.is_some()
            || rules.duplicates == Duplicates::Visited
            || rules.duplicates == Duplicates::Seen && profile.reopens
    }

    /// A board's h, which is 0 in a search that has no heuristic.
    pub fn estimate(&self, board: &Board) -> u32 {
        let Some(estimator) = &self.estimator else { return 0 };
        let for_blank =
            if self.counts_blank { blank_cost(self.heuristic, board, &self.plan.goal) } else { 0 };
        u32::from(estimator.estimate(board.cells())) + for_blank
    }

    /// The rank of a node that was `made` at some step, by the move that is `sibling` in the order.
    pub fn rank(&self, g: u32, h: u32, made: u32, sibling: u32) -> Rank {
        let sibling = if self.is_ordered { sibling } else { 0 };
        let arrival = u64::from(made * 4 + sibling);
        // The bits of floats from 0 up are in the same order as the floats.
        let f = self.plan.f(g, h).to_bits();
        let (value, tie) = match (self.plan.profile.frontier, self.ties) {
            (Frontier::Queue, _) => (g.into(), if self.is_ordered { arrival } else { 0 }),
            (Frontier::Single, _) => (f, sibling.into()),
            (Frontier::Priority, None) => (f, 0),
            (Frontier::Priority, Some(Ties::LowestH)) => (f, u64::from(h) << 32 | arrival),
            (Frontier::Priority, Some(Ties::Oldest)) => (f, arrival),
            (Frontier::Priority, Some(Ties::Newest)) => (f, u64::MAX - arrival),
            _ => (u64::MAX - u64::from(made), sibling.into()),
        };
        Rank { value, tie }
    }

    /// Whether it can matter which of two nodes was taken, when both have one board and one rank.
    /// It cannot in a search by depth, which takes them both before any of their successors.
    pub fn has_choices(&self) -> bool {
        let Plan { profile, rules, .. } = self.plan;
        let goes_by_h = matches!(profile.evaluation, Some(Evaluation::H | Evaluation::Sum));
        let can_differ = match rules.duplicates {
            Duplicates::Seen => false,
            Duplicates::Path | Duplicates::Parent => true,
            _ => self.hides_depth(),
        };
        profile.frontier == Frontier::Priority && self.ties.is_none() && goes_by_h && can_differ
    }

    /// Whether two nodes of one rank may be at different distances from the depth limit.
    pub fn hides_depth(&self) -> bool {
        self.plan.profile.evaluation == Some(Evaluation::H) && self.plan.rules.depth_limit.is_some()
    }
}
