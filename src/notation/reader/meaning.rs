//! What each record means: a size, a count, a start or a goal.

use std::collections::VecDeque;

use super::Entry;
use super::header::Header;
use super::labels::Label;
use super::record::{Found, Record};
use crate::error::{Error, Fault, Place};
use crate::notation::exact::Sizes;
use crate::puzzle::{Board, Goal};

/// So many starts may wait for a goal that comes after them.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each answers a question of its own")]
pub(super) struct Meaning {
    pub sizes: Sizes,
    /// Whether every second board is a goal, or whether none is, whatever their labels.
    pub is_paired: bool,
    pub ignores_goals: bool,
    pub ready: VecDeque<Result<Entry, Error>>,
    /// After the end, or a fault in the whole input, nothing more is read.
    pub is_over: bool,
    /// Whether anything has said that a board is a start or a goal.
    pub has_roles: bool,
    label: Option<Label>,
    /// The headers since the last board, and whether any has been understood.
    headers: Vec<(Header, Found)>,
    has_headers: bool,
    /// The number of boards that the input announced.
    count: Option<(u32, Place)>,
    boards: u32,
    starts: u32,
    /// The starts since the last goal, and whether the last of them expects one.
    waiting: Vec<Found>,
    awaits_goal: bool,
    /// The first goal settles whether goals come before their starts or after.
    goals_come_first: Option<bool>,
    /// A goal for the starts that follow, and its place until one has used it.
    standing: Option<Result<Goal, Error>>,
    unused: Option<Place>,
}

impl Meaning {
    pub fn take(&mut self, record: Record) {
        match record {
            Record::Title(label) => self.label = label.or(self.label),
            Record::Hint(size) => self.sizes.hint = Some(size),
            Record::Goal(goal, place) => self.goal(goal, place),
            Record::Header(header, found) if self.headers.len() < 3 => {
                self.sizes.hint = header.hint(self.sizes.hint);
                self.headers.push((header, found));
            }
            Record::Board(found) | Record::Header(_, found) => {
                self.explain_headers(&found);
                self.board(found);
            }
            Record::Row(_) => {}
        }
    }

    /// A header is the `next` board's size or number, a year or, at the top, the number of boards.
    /// Any other is what is left of a board, and above the first grid it puts all in doubt.
    fn explain_headers(&mut self, next: &Found) {
        let (size, is_top) = (next.board.as_ref().ok().map(Board::size), self.boards == 0);
        let is_expected = is_top || self.has_headers || next.is_grid;
        for (header, found) in std::mem::take(&mut self.headers) {
            let is_size = if size.is_some() {
                header.size() == size
            } else {
                (next.is_grid || header.1.is_some()) && header.0 > 1
            };
            match (u32::try_from(header.0), header.1) {
                _ if header.is_year() && size.is_none_or(|size| size.cells() > 4) => continue,
                _ if is_expected && is_size => {}
                (Ok(number), None) if is_expected && number == self.starts + 1 => {}
                (Ok(count), None) if is_top && self.count.is_none() && found.board.is_err() => {
                    self.count = Some((count, found.place));
                }
                _ if is_top && (next.is_grid || self.count.is_some()) => {
                    return self.unknown(header, found.place);
                }
                _ => self.board(found),
            }
            self.has_headers |= is_top;
        }
    }

    fn unknown(&mut self, Header(one, other): Header, place: Place) {
        let text = other.map_or(one.to_string(), |other| format!("{one} {other}"));
        self.fail(Fault::UnknownHeader { text }.at(place));
    }

    fn board(&mut self, mut found: Found) {
        let label = self.label.take().filter(|_| !self.ignores_goals);
        let is_start = label == Some(Label::Start);
        let is_second =
            self.awaits_goal && !is_start && (self.is_paired || label == Some(Label::MaybeGoal));
        self.boards = self.boards.saturating_add(1);
        if is_second || label == Some(Label::Goal) {
            return self.goal(found.board.map(Goal::Board), found.place);
        }
        if self.is_paired || self.waiting.len() >= MOST_WAITING {
            self.release();
        }
        (self.starts, self.unused) = (self.starts.saturating_add(1), None);
        found.goal = found.goal.or_else(|| self.standing.clone());
        self.has_roles |= is_start || found.goal.is_some();
        self.awaits_goal = found.goal.is_none() && (self.is_paired || is_start);
        self.waiting.push(found);
    }

    fn goal(&mut self, goal: Result<Goal, Error>, place: Place) {
        let is_late =
            !self.has_roles && !self.is_paired && self.starts as usize > self.waiting.len();
        // On one line with a start, it is that start's alone.
        let is_own = self.waiting.last().is_some_and(|start| start.place.line == place.line);
        let is_meant = |start: &&mut Found| {
            start.goal.is_none() && (!is_own || start.place.line == place.line)
        };
        let mut starts = self.waiting.iter_mut().filter(is_meant).peekable();
        let mut error = None;
        if *self.goals_come_first.get_or_insert(self.starts == 0) {
            self.standing = Some(goal);
            error = self.unused.replace(place).map(|place| Fault::GoalWithoutStart.at(place));
        } else if is_late || starts.peek().is_none() {
            error = Some(if is_late { Fault::LateGoal } else { Fault::GoalWithoutStart }.at(place));
        } else {
            starts.for_each(|start| start.goal = Some(goal.clone()));
        }
        (self.awaits_goal, self.has_roles) = (false, true);
        if let Some(error) = error {
            self.release();
            self.ready.extend((!self.is_over).then_some(Err(error)));
        }
    }

    /// Gives out the starts that wait. Text without anything like a board gets one error in all.
    fn release(&mut self) {
        let is_all = self.boards > 1 && self.waiting.len() == self.boards as usize;
        if is_all && self.waiting.iter().all(|found| found.is_noise) {
            self.fail(Fault::NoBoard.at(self.waiting[0].place));
        }
        let needs_goal = self.is_paired || self.goals_come_first == Some(false);
        let entries = self.waiting.drain(..).map(|Found { board, goal, place, .. }| {
            let board = board?;
            let goal = goal.transpose()?.map(|goal| goal.board(board.size())).transpose();
            match goal.map_err(|error| error.fault().clone().at(place))? {
                None if needs_goal => Err(Fault::StartWithoutGoal.at(place)),
                goal => Ok(Entry { board, goal, line: place.line }),
            }
        });
        self.ready.extend(entries.filter(|_| !self.is_over));
    }

    pub fn fail(&mut self, error: Error) {
        self.ready.extend((!self.is_over).then_some(Err(error)));
        self.is_over = true;
    }

    /// Whoever sends the input may be waiting for answers, so only a start that expects a goal is kept.
    pub fn pause(&mut self) {
        let has_goals = self.waiting.iter().all(|start| start.goal.is_some());
        if has_goals || !self.awaits_goal && self.goals_come_first != Some(false) {
            self.release();
        }
    }

    /// `text` is where the input's text starts, if it has any.
    pub fn finish(&mut self, text: Option<Place>) {
        let is_unread = self.headers.is_empty() && self.boards == 0;
        let unread = text.filter(|_| is_unread).map(|place| Fault::NoBoard.at(place));
        for (header, found) in std::mem::take(&mut self.headers) {
            if !(header.is_closing() || header.is_year() && self.boards > 0) {
                self.board(found);
            }
        }
        // The labels may all be captions, and then each has been given to the wrong board.
        if self.label == Some(Label::Goal) || self.label == Some(Label::Start) && self.has_roles {
            self.fail(Fault::LabelWithoutBoard.into());
        }
        // Some courses start with the number of tiles, and leave the goal to be inferred from it.
        if let (Some((count, place)), [Found { board: Ok(board), .. }]) =
            (self.count, &self.waiting[..])
            && self.starts == 1
            && board.size().cells().abs_diff(count as usize) <= 1
        {
            self.unknown(Header(count.cast_signed(), None), place);
        }
        self.release();
        let found = self.starts;
        let is_wrong =
            |&(count, _): &(u32, _)| count != found && (self.is_paired || count != self.boards);
        let miscount = self
            .count
            .filter(is_wrong)
            .map(|(stated, at)| Fault::WrongBoardCount { stated, found }.at(at));
        let unused = self.unused.map(|place| Fault::GoalWithoutStart.at(place));
        unused.or(miscount).or(unread).into_iter().for_each(|error| self.fail(error));
        self.is_over = true;
    }
}
