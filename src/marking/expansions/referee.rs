//! Follows a search whose choices someone else makes, and asks whether each could have been made.

use std::collections::HashMap;

use super::Ruling;
use super::frontier::{Choice, Frontier, Waiting};
use super::rulebook::Rulebook;
use super::tree::{NO_NODE, NodeId, Tree};
use crate::puzzle::Move;
use crate::puzzle::board_table::{BoardId, BoardTable, ByBoard};
use crate::search::{self, Duplicates, GoalTest};

/// A node, whether it waits or was expanded, as its parent and its board.
pub(super) type Place = (NodeId, BoardId);

/// A ruling, and the nodes that it is about.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub ruling: Ruling,
    /// The legal expansions. A fault is in the step after these.
    pub steps: u32,
    /// How many of those steps took a board and skipped it, in a list that has such steps.
    pub skipped: u32,
    pub taken: Option<Place>,
    pub waiting: Option<Place>,
}

/// What the search remembers in its present round.
#[derive(Default)]
pub(super) struct Memory {
    pub tree: Tree,
    is_expanded: ByBoard<bool>,
    /// Under the rule `seen`: one more than the lowest g with which a board was kept, or else 0.
    reached: ByBoard<u32>,
}

impl Memory {
    /// Whether a waiting node is still to be expanded, and has not been overtaken by a duplicate.
    fn is_due(&self, book: &Rulebook, node: &Waiting) -> bool {
        match book.plan.rules.duplicates {
            Duplicates::Seen => self.reached.get(node.board) > self.tree.depth_below(node.parent),
            Duplicates::Visited => !self.is_expanded.get(node.board),
            _ => true,
        }
    }

    /// Whether a waiting node is still to appear in the list.
    pub fn is_live(&self, book: &Rulebook, node: &Waiting) -> bool {
        book.lists_skipped || self.is_due(book, node)
    }
}

pub(super) struct Referee<'a> {
    pub book: &'a Rulebook,
    pub boards: &'a mut BoardTable,
    pub memory: Memory,
    pub frontier: Frontier,
    goal: BoardId,
    steps: u32,
    skipped: u32,
    /// In a deepening search: the present round's bound, and the lowest value that was above it.
    bound: u32,
    next_bound: Option<u32>,
    /// The goal's node, once the search has ended with it.
    found: Option<Place>,
}

impl<'a> Referee<'a> {
    /// `effort` limits the work that is spent on following several readings of the list.
    pub fn new(book: &'a Rulebook, boards: &'a mut BoardTable, effort: usize) -> Self {
        let mut referee = Self {
            goal: boards.id(&book.plan.goal),
            book,
            boards,
            memory: Memory::default(),
            frontier: Frontier::new(effort),
            steps: 0,
            skipped: 0,
            bound: 0,
            next_bound: None,
            found: None,
        };
        referee.begin_round(book.estimate(&book.plan.start).max(1));
        referee
    }

    /// Takes the boards in turn, up to the first that is illegal. The goal may end them.
    pub fn follow(&mut self, list: impl Iterator<Item = BoardId>) -> Finding {
        for board in list {
            if self.found.is_some() {
                if board == self.goal {
                    continue;
                }
                return self.finding(Ruling::PastTheGoal, self.found, None);
            }
            if !self.take(board) {
                return self.explain(board);
            }
        }
        let may_be_exhausted = self.frontier.may_be_empty();
        if self.found.is_some() || self.take(self.goal) {
            self.finding(Ruling::Solved, self.found, None)
        } else if may_be_exhausted {
            self.finding(Ruling::Unsolved, None, None)
        } else {
            self.finding(Ruling::StopsEarly, None, self.live_nodes().next())
        }
    }

    pub fn live_nodes(&self) -> impl Iterator<Item = &Waiting> {
        self.frontier.certain().filter(|node| self.memory.is_live(self.book, node))
    }

    fn finding(&self, ruling: Ruling, taken: Option<Place>, waiting: Option<&Waiting>) -> Finding {
        let waiting = waiting.map(|node| (node.parent, node.board));
        Finding { ruling, steps: self.steps, skipped: self.skipped, taken, waiting }
    }

    /// Makes the step that takes this board, unless it is illegal under every reading.
    fn take(&mut self, board: BoardId) -> bool {
        let choices = self.frontier.choices(board, |node| self.memory.is_live(self.book, node));
        let Some(first) = choices.first() else { return false };
        if board == self.goal {
            self.found = Some((first.taken.parent, board));
            return true;
        }
        self.steps += 1;
        self.skipped += u32::from(self.is_skipped(&first.taken));
        let readings = self.expand_each(choices);
        if self.book.plan.profile.frontier == search::Frontier::Single {
            self.frontier.clear();
        }
        self.frontier.add(readings, |node| self.memory.is_live(self.book, node));

        let limit = self.book.plan.rules.depth_limit.unwrap_or(u32::MAX);
        if let Some(bound) = self.next_bound.filter(|&bound| bound <= limit)
            && self.frontier.may_be_empty()
            && self.found.is_none()
        {
            self.begin_round(bound);
        }
        true
    }

    /// What waits after each choice. Several choices may take one node, which is expanded only once.
    fn expand_each(&mut self, choices: Vec<Choice>) -> Vec<Vec<Waiting>> {
        let mut successors = HashMap::new();
        let reading = |Choice { taken, mut rest }| {
            if !self.is_skipped(&taken) {
                rest.extend(&*successors.entry(taken).or_insert_with(|| self.expand(&taken)));
            }
            rest
        };
        choices.into_iter().map(reading).collect()
    }

    /// Whether a node is in the list although it is not expanded when its turn comes.
    fn is_skipped(&self, node: &Waiting) -> bool {
        if !self.book.lists_skipped {
            return false;
        }
        let g = self.memory.tree.depth_below(node.parent);
        let h = self.book.estimate(&self.boards.board(node.board));
        let is_past_limit = self.bound_needed(g, h) > self.bound || self.is_too_deep(g);
        is_past_limit || !self.memory.is_due(self.book, node)
    }

    fn is_too_deep(&self, g: u32) -> bool {
        self.book.plan.rules.depth_limit.is_some_and(|limit| g >= limit)
    }

    /// The lowest bound under which a node is expanded. It is 0 unless the search deepens.
    fn bound_needed(&self, g: u32, h: u32) -> u32 {
        match self.book.plan.profile {
            profile if profile.frontier != search::Frontier::Rounds => 0,
            profile if profile.informed => g + h,
            _ => g + 1,
        }
    }

    /// Adds a node to the tree, and returns those of its successors that join the frontier.
    fn expand(&mut self, taken: &Waiting) -> Vec<Waiting> {
        let (book, tree) = (self.book, &mut self.memory.tree);
        let parent = if book.has_choices() && book.plan.rules.duplicates == Duplicates::Path {
            tree.add_once(taken.board, taken.parent, self.steps)
        } else {
            tree.add(taken.board, taken.parent, self.steps)
        };
        self.memory.is_expanded.set(taken.board, true);
        let (g, here) = (tree.depth_below(parent), self.boards.board(taken.board));
        let climbs = book.plan.profile.frontier == search::Frontier::Single;
        let mut successors = Vec::new();
        for (sibling, direction) in (0..).zip(book.plan.order.moves()) {
            let Some(next) = here.slid(direction) else { continue };
            let (board, h) = (self.boards.id(&next), book.estimate(&next));
            let is_uphill = climbs && h >= book.estimate(&here);
            if !is_uphill && !self.is_duplicate(board, parent) {
                let rank = book.rank(g, h, self.steps, sibling);
                let kind = self.kind(parent, direction);
                successors.extend(self.admit(Waiting::new(rank, board, kind, parent), h));
            }
        }
        successors
    }

    fn is_duplicate(&mut self, board: BoardId, parent: NodeId) -> bool {
        let Memory { tree, is_expanded, reached } = &mut self.memory;
        match self.book.plan.rules.duplicates {
            Duplicates::Seen => {
                let may_reopen = self.book.plan.profile.reopens
                    && (self.book.reopens_closed || !is_expanded.get(board));
                let is_shorter = tree.depth_below(parent) + 1 < reached.get(board);
                reached.get(board) > 0 && !(may_reopen && is_shorter)
            }
            Duplicates::Closed | Duplicates::Visited => is_expanded.get(board),
            Duplicates::Path => tree.is_on_path_to(parent, board),
            Duplicates::Parent => {
                let grandparent = tree.ancestors(parent).nth(1).and_then(|node| tree.get(node));
                grandparent.is_some_and(|node| node.board == board)
            }
            Duplicates::None => false,
        }
    }

    /// A number for all that decides which descendants a new node will have, besides its board.
    fn kind(&self, parent: NodeId, direction: Move) -> u32 {
        let depth = if self.book.hides_depth() { self.memory.tree.depth_below(parent) } else { 0 };
        match self.book.plan.rules.duplicates {
            _ if !self.book.has_choices() => 0,
            Duplicates::Path => parent,
            Duplicates::Parent => depth * 4 + direction as u32,
            _ => depth,
        }
    }

    /// Notes a new node that is no duplicate, and returns it if it is to wait for a turn.
    fn admit(&mut self, node: Waiting, h: u32) -> Option<Waiting> {
        let (plan, g) = (&self.book.plan, self.memory.tree.depth_below(node.parent));
        let is_goal = node.board == self.goal;
        let needed = self.bound_needed(g, h);
        let is_cut_off = needed > self.bound && !is_goal;
        if is_cut_off {
            self.next_bound = Some(needed.min(self.next_bound.unwrap_or(needed)));
        }
        // IDA* does not remember a board that it cuts off.
        if plan.rules.duplicates == Duplicates::Seen && !(is_cut_off && plan.profile.informed) {
            self.memory.reached.set(node.board, g + 1);
        }
        if is_goal && (plan.rules.goal_test == GoalTest::Generated || g == 0) {
            self.found.get_or_insert((node.parent, node.board));
        }
        (is_goal || self.book.lists_skipped || !(is_cut_off || self.is_too_deep(g))).then_some(node)
    }

    fn begin_round(&mut self, bound: u32) {
        (self.memory, self.bound, self.next_bound) = (Memory::default(), bound, None);
        let start = &self.book.plan.start;
        let (board, h) = (self.boards.id(start), self.book.estimate(start));
        let rank = self.book.rank(0, h, self.steps, 0);
        let root = self.admit(Waiting::new(rank, board, 0, NO_NODE), h);
        self.frontier.add(vec![Vec::from_iter(root)], |_| true);
    }

    /// Why a board cannot be next.
    fn explain(&mut self, board: BoardId) -> Finding {
        let here = self.boards.board(board);
        let mut neighbours = Move::ALL.into_iter().filter_map(|direction| here.slid(direction));
        let was_generated =
            neighbours.any(|next| self.memory.is_expanded.get(self.boards.id(&next)));
        let best = self.live_nodes().next();
        let nodes = &self.memory.tree.nodes;
        if let Some(holder) = self.live_nodes().find(|node| node.board == board) {
            let is_tie = best.is_some_and(|best| best.rank.value == holder.rank.value);
            let ruling = if is_tie { Ruling::WrongTie } else { Ruling::OutOfTurn };
            self.finding(ruling, Some((holder.parent, board)), best)
        } else if nodes.is_empty() && best.is_some() {
            self.finding(Ruling::NotTheStart, None, best)
        } else if let Some(earlier) = nodes.iter().rfind(|node| node.board == board) {
            self.finding(Ruling::Repeated, Some((earlier.parent, board)), best)
        } else {
            self.finding(
                if was_generated { Ruling::Dropped } else { Ruling::NotGenerated },
                None,
                best,
            )
        }
    }
}
