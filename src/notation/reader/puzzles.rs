//! Joins each start to its goal, and checks the count that the first line gave.

use std::collections::VecDeque;

use super::labels::Role;
use super::{Entry, Found, Record, Settings};
use crate::error::{Error, Fault, Place};
use crate::puzzle::Goal;

/// How many boards are held back, in case their goal is still to come.
const MOST_HELD: usize = 1000;

/// Where the goals stand. The first goal settles that for the whole input.
#[derive(Default)]
enum Order {
    #[default]
    Unknown,
    AfterStarts,
    /// With the present goal, and its place until a start has used it.
    BeforeStarts(Result<Goal, Error>, Option<Place>),
}

#[derive(Default)]
pub(super) struct Puzzles {
    held: VecDeque<Found>,
    /// How many of the last starts have come since the last goal, given out or not.
    without_goal: usize,
    order: Order,
    /// The label that waits for its board, and the one that the last board had.
    label: Option<(Role, Place)>,
    last_role: Option<Role>,
    has_roles: bool,
    stated_count: Option<(u32, Place)>,
    count: u32,
}

impl Puzzles {
    /// Whether a label or a count has told what the boards are.
    pub fn has_roles(&self) -> bool {
        self.has_roles || self.stated_count.is_some()
    }

    pub fn take(&mut self, record: Record, settings: Settings) {
        match record {
            Record::Count(count, place) => self.stated_count = Some((count, place)),
            Record::Label(..) if settings.ignores_labels => {}
            Record::Label(Role::Sentence | Role::MaybeGoal | Role::Doubtful, _)
                if self.label.is_some() => {}
            Record::Label(role, place) => self.label = Some((role, place)),
            Record::Title => {
                self.label =
                    self.label.and_then(|(role, place)| Some((role.after_title()?, place)));
            }
            Record::Goal(goal, place) => self.take_goal(goal, place),
            Record::Board(found) => self.take_board(found, settings),
        }
    }

    fn take_board(&mut self, found: Found, settings: Settings) {
        let label = self.label.take();
        let role = label.map(|(role, _)| role);
        let follows_start = std::mem::replace(&mut self.last_role, role) == Some(Role::Start);
        let is_second = self.without_goal > 0 && found.goal.is_none();
        self.has_roles |= role == Some(Role::Start) || found.goal.is_some();
        let is_goal = match role {
            Some(Role::Goal) => Some(true),
            Some(Role::Start) => Some(false),
            _ if settings.is_paired => Some(is_second),
            Some(Role::MaybeGoal | Role::Doubtful) if follows_start => Some(true),
            Some(Role::Sentence) if follows_start => None,
            Some(Role::Doubtful | Role::DistantGoal) => None,
            _ => Some(false),
        };
        match is_goal {
            Some(true) => self.take_goal(found.board.map(Goal::Board), found.place),
            Some(false) => self.take_start(found),
            None => {
                let place = label.map_or(found.place, |(_, place)| place);
                self.take_goal(Err(Fault::DoubtfulLabel.at(place)), found.place);
            }
        }
    }

    fn take_start(&mut self, mut start: Found) {
        if let Order::BeforeStarts(goal, unused) = &mut self.order {
            start.goal.get_or_insert_with(|| goal.clone());
            *unused = None;
        }
        self.without_goal = if start.goal.is_some() { 0 } else { self.without_goal + 1 };
        self.count = self.count.saturating_add(1);
        self.held.push_back(start);
    }

    fn take_goal(&mut self, goal: Result<Goal, Error>, place: Place) {
        self.has_roles = true;
        let waiting = std::mem::take(&mut self.without_goal);
        if waiting > self.held.len() {
            self.refuse(Fault::LateGoal.at(place));
        } else if waiting > 0 {
            self.order = Order::AfterStarts;
            let mut starts = self.held.iter_mut().rev().take(waiting).peekable();
            // A goal on the line of a start belongs to that line alone.
            let is_own = starts.peek().is_some_and(|last| last.place.line == place.line);
            for start in starts.filter(|start| !is_own || start.place.line == place.line) {
                start.goal = Some(goal.clone());
            }
            return;
        } else if matches!(self.order, Order::AfterStarts) {
            return self.refuse(Fault::GoalWithoutStart.at(place));
        }
        self.refuse_unused_goal();
        self.order = Order::BeforeStarts(goal, (waiting == 0).then_some(place));
    }

    fn refuse(&mut self, error: Error) {
        let place = error.place().unwrap_or_default();
        self.held.push_back(Found { board: Err(error), goal: None, place });
    }

    fn refuse_unused_goal(&mut self) {
        if let Order::BeforeStarts(goal, Some(place)) = &self.order {
            self.refuse(goal.clone().err().unwrap_or(Fault::GoalWithoutStart.at(*place)));
        }
    }

    /// Gives one error in place of all that is held, for a fault that puts every board in doubt.
    pub fn refuse_all(&mut self, error: Error) {
        self.held.clear();
        self.refuse(error);
    }

    /// `first_words` is the first line that is neither empty nor a comment.
    pub fn finish(&mut self, first_words: Option<Place>) {
        self.refuse_unused_goal();
        let has_goals = !matches!(self.order, Order::Unknown);
        match (self.label, self.stated_count) {
            // The labels may be captions under their boards, and then each has named the wrong one.
            (Some((role, place)), _)
                if self.count > 0
                    && (matches!(role, Role::Goal | Role::DistantGoal)
                        || role == Role::Start && has_goals) =>
            {
                self.refuse_all(Fault::LabelWithoutBoard.at(place));
            }
            (_, Some((stated, place))) if stated != 1 && self.count == 1 => {
                self.refuse_all(Fault::UnknownHeader { text: stated.to_string() }.at(place));
            }
            (_, Some((stated, place))) if stated != self.count => {
                self.refuse(Fault::WrongBoardCount { stated, found: self.count }.at(place));
            }
            _ => {}
        }
        if let Some(place) = first_words.filter(|_| self.count == 0 && self.held.is_empty()) {
            self.refuse(Fault::NoBoard.at(place));
        }
    }

    /// The oldest puzzle, if it has been held long enough or nothing is to be waited for.
    pub fn next(&mut self, has_ended: bool, settings: Settings) -> Option<Result<Entry, Error>> {
        let awaits_goal = settings.is_paired && self.held.len() <= self.without_goal;
        let is_ready =
            has_ended || settings.is_stream && !awaits_goal || self.held.len() > MOST_HELD;
        let found = is_ready.then(|| self.held.pop_front())??;
        Some(self.entry(found, settings))
    }

    fn entry(
        &self,
        Found { board, goal, place }: Found,
        settings: Settings,
    ) -> Result<Entry, Error> {
        let board = board?;
        let goal = match goal {
            Some(goal) => {
                Some(goal?.board(board.size()).map_err(|error| error.fault().clone().at(place))?)
            }
            None if settings.is_paired || matches!(self.order, Order::AfterStarts) => {
                return Err(Fault::StartWithoutGoal.at(place));
            }
            None => None,
        };
        Ok(Entry { board, goal, line: place.line })
    }
}
