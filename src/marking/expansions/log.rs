//! What a program printed as it searched, and which of its boards may be the ones that it expanded.

use std::ops::Range;

use crate::error::{Error, Fault};
use crate::marking::output::{BoardFinder, Label, Remark, items, tidy};
use crate::puzzle::Board;
use crate::puzzle::board_table::{BoardId, BoardTable};

/// The most boards that a log may have.
pub const MOST_EXPANSIONS: usize = 1_000_000;

/// A deepening search may expand nothing but the start in its first few rounds.
const MOST_LEADING_STARTS: usize = 4;

/// How many starts and goals may stand at the top of a log, with its echoes.
const LONGEST_TOP: usize = 8;

/// How many labels at the top of a log are tried as the one that marks its expansions.
const MOST_LABELS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub board: BoardId,
    pub line: u32,
    label: Label,
    is_aside: bool,
}

/// The boards of one puzzle that a program's output holds.
pub struct SearchLog {
    pub(super) start: Board,
    pub(super) boards: BoardTable,
    pub(super) entries: Vec<Entry>,
    /// Whether it says, before any board but an echo of the puzzle, that there is no solution.
    pub(super) says_unsolvable: bool,
    finder: BoardFinder,
}

impl SearchLog {
    /// An empty log of a search from this board.
    pub fn new(start: &Board) -> Self {
        Self {
            start: start.clone(),
            boards: BoardTable::new(start.size()),
            entries: Vec::new(),
            says_unsolvable: false,
            finder: BoardFinder::new(start),
        }
    }

    /// Takes the next line of the output.
    ///
    /// # Errors
    /// If the log has too many boards.
    pub fn read_line(&mut self, number: u32, line: &str) -> Result<(), Error> {
        let line = tidy(line);
        for found in self.finder.read_line(number, &line) {
            if self.entries.len() == MOST_EXPANSIONS {
                return Err(Fault::TooManyBoards { limit: MOST_EXPANSIONS }.into());
            }
            let board = self.boards.id(&found.board);
            let is_first_start = || {
                found.board == self.start && self.entries.iter().all(|entry| entry.board != board)
            };
            if self.entries.len() < LONGEST_TOP && is_first_start() {
                // Under another label, digits above the start are no step, but perhaps a student's number.
                self.entries.retain(|entry| entry.label == found.label);
            }
            self.entries.push(Entry {
                board,
                line: found.first_line,
                label: found.label,
                is_aside: found.is_aside,
            });
        }
        if self.entries.len() <= MOST_LEADING_STARTS {
            self.says_unsolvable |=
                matches!(Remark::of(&items(&line)), Some(Remark::NoSolution | Remark::Null));
        }
        Ok(())
    }
}

/// One guess at which boards of a log are the search: some starts from its top, and then a stretch.
#[derive(Clone)]
pub(super) struct Excerpt {
    starts: Vec<Entry>,
    stretch: Range<usize>,
    /// If there is one, boards with other labels are passed over.
    label: Option<Label>,
}

impl Excerpt {
    pub fn of<'a>(&'a self, entries: &'a [Entry]) -> impl Iterator<Item = &'a Entry> {
        let is_wanted =
            |entry: &&Entry| self.label.map_or(!entry.is_aside, |label| entry.label == label);
        self.starts.iter().chain(entries[self.stretch.clone()].iter().filter(is_wanted))
    }

    /// The excerpts that are worth marking. A log may echo the start and the goal at its top, print
    /// the solution at its end, and list other boards, such as successors, under other labels.
    pub fn all(log: &mut SearchLog, goal: &Board) -> Vec<Self> {
        let ends = [log.boards.id(&log.start), log.boards.id(goal)];
        let entries = &log.entries;
        let top = entries
            .iter()
            .take(LONGEST_TOP)
            .take_while(|entry| ends.contains(&entry.board))
            .count();
        let starts = entries[..top]
            .iter()
            .filter(|entry| entry.board == ends[0])
            .copied()
            .collect::<Vec<_>>();

        let mut labels = vec![None];
        for entry in starts.iter().rev().take(MOST_LABELS) {
            let is_part = entries[top..].iter().any(|other| other.label != entry.label);
            let is_used = entries[top..].iter().any(|other| other.label == entry.label);
            if is_part && is_used && !labels.contains(&Some(entry.label)) {
                labels.push(Some(entry.label));
            }
        }
        let mut excerpts = Vec::new();
        for label in labels {
            for end in possible_ends(log, top, ends) {
                for count in starts.len().min(1)..=starts.len().min(MOST_LEADING_STARTS) {
                    let starts = starts[starts.len() - count..].to_vec();
                    excerpts.push(Self { starts, stretch: top..end, label });
                }
            }
        }
        excerpts
    }
}

/// Where the search may end: before a solution or an echo that is printed after it, or at the end.
fn possible_ends(log: &SearchLog, top: usize, [start, goal]: [BoardId; 2]) -> Vec<usize> {
    let entries = &log.entries;
    let is_end = |entry: &Entry| entry.board == start || entry.board == goal;
    let is_move = |pair: &[Entry]| {
        let [before, after] = [0, 1].map(|index| log.boards.board(pair[index].board));
        before.move_to(&after).is_some() || pair.iter().all(is_end)
    };
    let is_replay = |&first: &usize| {
        let rest = &entries[first..];
        rest.last().is_some_and(is_end) && rest.windows(2).all(is_move)
    };
    let after_goal = (top..entries.len()).find(|&index| entries[index].board == goal);
    let last_start = (top..entries.len()).rfind(|&index| entries[index].board == start);
    // The goal may be the search's last board, or the first of a solution that is listed backwards.
    let replays = [after_goal.map(|index| index + 1), last_start].into_iter().flatten();
    replays.filter(is_replay).chain([entries.len()]).collect()
}
