//! Keeps the frontier of a search whose choices someone else makes.

use std::collections::BTreeSet;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::Ruling;
use crate::heuristic::{Estimator, Heuristic};
use crate::puzzle::{Board, Move};
use crate::search::{Duplicates, Frontier, GoalTest, Plan, Ties};

type BoardMap<T> = hashbrown::HashMap<Board, T, FxBuildHasher>;

/// What a list is held to.
#[derive(Clone)]
pub(super) struct Rulebook {
    pub plan: Plan,
    pub heuristic: Heuristic,
    /// Without a rule, any tie passes.
    pub ties: Option<Ties>,
    pub is_ordered: bool,
    pub counts_blank: bool,
    /// Whether a shorter path reopens a board that has been expanded, and not only one that waits.
    pub reopens_closed: bool,
}

impl Rulebook {
    pub fn new(plan: Plan, heuristic: Heuristic, ties: Option<Ties>, is_ordered: bool) -> Self {
        Self { plan, heuristic, ties, is_ordered, counts_blank: false, reopens_closed: true }
    }

    /// A node may be taken if none that waits has a lower rank. The first part is what the
    /// algorithm goes by, and the others only break ties.
    fn rank(&self, node: &TracedNode) -> Rank {
        let sibling = if self.is_ordered { node.id as u64 } else { 0 };
        let arrival = if self.is_ordered { node.id as u64 } else { node.made.into() };
        // The bits of floats from 0 up are in the same order as the floats.
        let f = node.f.to_bits();
        match (self.plan.profile.frontier, self.ties) {
            (Frontier::Queue, _) => [node.g.into(), 0, sibling],
            (Frontier::Single, _) => [f, 0, sibling],
            (Frontier::Priority, None) => [f, 0, 0],
            (Frontier::Priority, Some(Ties::LowestH)) => [f, node.h.into(), arrival],
            (Frontier::Priority, Some(Ties::Oldest)) => [f, 0, arrival],
            (Frontier::Priority, Some(Ties::Newest)) => [f, 0, u64::MAX - arrival],
            _ => [u64::MAX - u64::from(node.made), 0, sibling],
        }
    }
}

type Rank = [u64; 3];

/// A board in the tree that a list implies.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[allow(missing_docs, reason = "g, h and f are the field's own names")]
pub struct TracedNode {
    /// Nodes are numbered as they join the frontier.
    pub id: usize,
    pub parent: Option<usize>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    /// The blank's move from the parent.
    pub letter: Option<char>,
    pub g: u32,
    pub h: u32,
    pub f: f64,
    /// The step that generated it.
    pub made: u32,
    /// The step that expanded it.
    pub step: Option<u32>,
    /// A tree search may hold one board twice with one rank, and a list does not say which was taken.
    /// The successors that the two might not share then get the benefit of the doubt.
    #[serde(skip)]
    has_double: bool,
    /// Such a successor may be taken, but need not be.
    #[serde(skip)]
    is_optional: bool,
}

/// A ruling, and the nodes that it is about.
pub(super) struct Foul {
    pub ruling: Ruling,
    pub taken: Option<usize>,
    pub waiting: Option<usize>,
}

pub(super) struct Referee {
    book: Rulebook,
    estimator: Option<Estimator>,
    pub nodes: Vec<TracedNode>,
    pub steps: u32,
    /// The nodes that are owed a turn, best first.
    frontier: BTreeSet<(Rank, usize)>,
    /// By board: the nodes that may be taken, and those that have been.
    open: BoardMap<Vec<usize>>,
    closed: BoardMap<Vec<usize>>,
    /// By board: the lowest g with which it was kept.
    reached: BoardMap<u32>,
    /// The node last expanded and its ancestors, root first.
    path: Vec<usize>,
    /// The root of the present round, its bound, and the lowest value that was above that.
    root: usize,
    bound: u32,
    next_bound: Option<u32>,
    /// The goal's node, once the search has ended with it.
    found: Option<usize>,
}

impl Referee {
    pub fn new(book: Rulebook) -> Self {
        let plan = &book.plan;
        let mut referee = Self {
            estimator: plan.profile.informed.then(|| Estimator::new(book.heuristic, &plan.goal)),
            book,
            nodes: Vec::new(),
            steps: 0,
            frontier: BTreeSet::new(),
            open: BoardMap::default(),
            closed: BoardMap::default(),
            reached: BoardMap::default(),
            path: Vec::new(),
            root: 0,
            bound: 0,
            next_bound: None,
            found: None,
        };
        referee.begin_round(referee.estimate(&referee.book.plan.start).max(1));
        referee
    }

    /// The nodes of the present round.
    pub fn round(&self) -> &[TracedNode] {
        &self.nodes[self.root..]
    }

    /// Takes the boards in turn, up to the first that is illegal.
    pub fn follow(&mut self, boards: &[Board]) -> Foul {
        let foul = |ruling, taken, waiting| Foul { ruling, taken, waiting };
        let goal = self.book.plan.goal.clone();
        for (index, board) in boards.iter().enumerate() {
            if self.found.is_none() {
                match self.choose(board) {
                    Ok(node) if *board == goal => self.found = Some(node),
                    Ok(node) => self.expand(node),
                    Err(foul) => return foul,
                }
            } else if *board != goal || index + 1 < boards.len() {
                return foul(Ruling::PastTheGoal, self.found, None);
            }
        }
        if let Some(goal) = self.found.or_else(|| self.choose(&goal).ok()) {
            return foul(Ruling::Solved, Some(goal), None);
        }
        // A program may check parity, and not search at all.
        let is_excused = boards.is_empty() && !self.book.plan.start.can_reach(&goal);
        match self.best() {
            Some(best) if !is_excused => foul(Ruling::StopsEarly, None, Some(best)),
            _ => foul(Ruling::Unsolved, None, None),
        }
    }

    fn best(&self) -> Option<usize> {
        self.frontier.first().map(|&(_, node)| node)
    }

    fn rank(&self, node: usize) -> Rank {
        self.book.rank(&self.nodes[node])
    }

    /// The node that holds this board, if it can be next.
    fn choose(&mut self, board: &Board) -> Result<usize, Foul> {
        let waiting = self.best();
        let holders = self.open.get(board).cloned().unwrap_or_default();
        let is_due = |node| waiting.is_none_or(|best| self.rank(node) <= self.rank(best));
        let preference =
            |&node: &usize| (!is_due(node), self.nodes[node].is_optional, self.rank(node));
        let Some(node) = holders.iter().copied().min_by_key(preference) else {
            return Err(self.explain_absence(board));
        };
        if !is_due(node) {
            let is_tie = waiting.is_some_and(|best| self.rank(best)[0] == self.rank(node)[0]);
            let ruling = if is_tie { Ruling::WrongTie } else { Ruling::OutOfTurn };
            return Err(Foul { ruling, taken: Some(node), waiting });
        }
        let doubles: Vec<usize> = holders.into_iter().filter(|&other| is_due(other)).collect();
        for &double in &doubles {
            self.nodes[double].has_double |= doubles.len() > 1;
        }
        Ok(node)
    }

    fn explain_absence(&self, board: &Board) -> Foul {
        let is_expanded = |board: Board| self.closed.contains_key(&board);
        let taken = self.closed.get(board).and_then(|nodes| nodes.last().copied());
        let ruling = if self.closed.is_empty() && !self.frontier.is_empty() {
            Ruling::NotTheStart
        } else if taken.is_some() {
            Ruling::Repeated
        } else if Move::ALL.into_iter().filter_map(|way| board.slid(way)).any(is_expanded) {
            Ruling::Dropped
        } else {
            Ruling::NotGenerated
        };
        Foul { ruling, taken, waiting: self.best() }
    }

    fn expand(&mut self, node: usize) {
        self.steps += 1;
        self.nodes[node].step = Some(self.steps);
        let board = self.nodes[node].board.clone();
        self.withdraw(node);
        self.closed.entry(board.clone()).or_default().push(node);
        self.move_path_to(node);
        if self.book.plan.profile.frontier == Frontier::Single {
            self.frontier.clear();
            self.open.clear();
        }
        for direction in self.book.plan.order.moves() {
            if let Some(child) = board.slid(direction) {
                self.generate(child, node, direction);
            }
        }
        let limit = self.book.plan.rules.depth_limit.unwrap_or(u32::MAX);
        if let Some(bound) = self.next_bound.filter(|&bound| bound <= limit)
            && self.frontier.is_empty()
            && self.found.is_none()
        {
            self.begin_round(bound);
        }
    }

    fn generate(&mut self, board: Board, parent: usize, direction: Move) {
        let mut child = self.node(board, Some((parent, direction)));
        let (parent, plan) = (&self.nodes[parent], &self.book.plan);
        let earlier = self.closed.get(&child.board).map_or(&[][..], Vec::as_slice);
        let is_ancestor = |node: &usize| self.path.get(self.nodes[*node].g as usize) == Some(node);
        let may_reopen = plan.profile.reopens && (self.book.reopens_closed || earlier.is_empty());
        let is_duplicate = match plan.rules.duplicates {
            Duplicates::Seen => {
                self.reached.get(&child.board).is_some_and(|&g| !(may_reopen && child.g < g))
            }
            Duplicates::Path | Duplicates::Parent if parent.has_double => {
                child.is_optional = !earlier.is_empty();
                child.has_double = plan.rules.duplicates == Duplicates::Path;
                false
            }
            Duplicates::Path => earlier.iter().any(is_ancestor),
            Duplicates::Parent => parent.letter == Some(direction.opposite().letter()),
            _ => false,
        };
        // Greedy search ranks by h alone, so its doubles may differ in depth too.
        if parent.has_double && !plan.profile.reopens && plan.rules.depth_limit.is_some() {
            (child.is_optional, child.has_double) = (true, true);
        }
        let is_uphill = plan.profile.frontier == Frontier::Single && child.h >= parent.h;
        if !is_duplicate && !is_uphill {
            self.keep(child);
        }
    }

    fn keep(&mut self, node: TracedNode) {
        let Plan { profile, rules, ref goal, .. } = self.book.plan;
        let (is_goal, deepens) = (node.board == *goal, profile.frontier == Frontier::Rounds);
        // The lowest bound under which it would be expanded or, if it is the goal, tested.
        let needs = node.g + if profile.informed { node.h } else { u32::from(!is_goal) };
        let is_cut_off = deepens && needs > self.bound;
        if is_cut_off {
            self.next_bound = Some(needs.min(self.next_bound.unwrap_or(needs)));
        }
        if rules.duplicates == Duplicates::Seen && !(is_cut_off && profile.informed) {
            self.reached.insert(node.board.clone(), node.g);
            for longer in self.open.get(&node.board).cloned().unwrap_or_default() {
                self.withdraw(longer);
            }
        }
        if is_goal && (rules.goal_test == GoalTest::Generated || node.g == 0) {
            self.found = Some(node.id);
        }
        let is_too_deep = rules.depth_limit.is_some_and(|limit| node.g >= limit);
        if is_goal || node.is_optional || !(is_cut_off || is_too_deep) {
            if !node.is_optional {
                self.frontier.insert((self.book.rank(&node), node.id));
            }
            self.open.entry(node.board.clone()).or_default().push(node.id);
        }
        self.nodes.push(node);
    }

    fn withdraw(&mut self, node: usize) {
        self.frontier.remove(&(self.rank(node), node));
        if let Some(holders) = self.open.get_mut(&self.nodes[node].board) {
            holders.retain(|&other| other != node);
        }
    }

    fn begin_round(&mut self, bound: u32) {
        (self.root, self.bound, self.next_bound) = (self.nodes.len(), bound, None);
        self.open.clear();
        self.closed.clear();
        self.reached.clear();
        self.keep(self.node(self.book.plan.start.clone(), None));
    }

    /// A depth-first path is too long to walk for each step, so only the part that differs is changed.
    fn move_path_to(&mut self, node: usize) {
        self.path.resize(self.nodes[node].g as usize + 1, usize::MAX);
        for ancestor in std::iter::successors(Some(node), |&node| self.nodes[node].parent) {
            if std::mem::replace(&mut self.path[self.nodes[ancestor].g as usize], ancestor)
                == ancestor
            {
                break;
            }
        }
    }

    fn node(&self, board: Board, origin: Option<(usize, Move)>) -> TracedNode {
        let (parent, direction) = origin.unzip();
        let (g, h) = (parent.map_or(0, |parent| self.nodes[parent].g + 1), self.estimate(&board));
        TracedNode {
            id: self.nodes.len(),
            parent,
            board,
            letter: direction.map(Move::letter),
            g,
            h,
            f: self.book.plan.f(g, h),
            made: self.steps,
            step: None,
            has_double: false,
            is_optional: false,
        }
    }

    fn estimate(&self, board: &Board) -> u32 {
        let Some(estimator) = &self.estimator else { return 0 };
        let (blank, home) = (board.blank(), self.book.plan.goal.blank());
        let for_blank = match self.book.heuristic {
            _ if !self.book.counts_blank => 0,
            Heuristic::Misplaced => usize::from(blank != home),
            _ => board.size().manhattan(blank, home),
        };
        u32::from(estimator.estimate(board.cells())) + for_blank as u32
    }
}
