//! Cuts the boards that a program printed into the paths that they may be.

use std::collections::HashSet;

use super::pairing::Section;
use crate::marking::output::FoundBoard;
use crate::marking::question::Question;
use crate::puzzle::{Board, Move};

/// The stretches of boards that are meant as solutions, right or wrong. Echoes of the puzzles and
/// logs of searches are left out.
pub(super) fn paths<'a>(
    boards: &'a [FoundBoard],
    questions: &[Option<Question>],
    headings: &[Section],
) -> Vec<&'a [FoundBoard]> {
    if boards.is_empty() {
        return Vec::new();
    }
    let cutter = Cutter::new(boards, questions);
    let section =
        |index: usize| headings.partition_point(|heading| heading.0 <= boards[index].first_line);
    let is_cut = |&index: &usize| section(index - 1) != section(index) || cutter.begins_path(index);
    let cuts: Vec<usize> =
        [0].into_iter().chain((1..boards.len()).filter(is_cut)).chain([boards.len()]).collect();
    let stretches = cuts.windows(2).map(|cut| &boards[cut[0]..cut[1]]);
    stretches.filter(|path| !cutter.is_echo(path) && is_path(path)).collect()
}

struct Cutter<'a> {
    boards: &'a [FoundBoard],
    starts: HashSet<&'a Board>,
    goals: HashSet<&'a Board>,
    /// The numbers of lines that have been seen between two boards of one path, and between two paths.
    gaps_within: HashSet<u32>,
    gaps_between: HashSet<u32>,
}

impl<'a> Cutter<'a> {
    fn new(boards: &'a [FoundBoard], questions: &'a [Option<Question>]) -> Self {
        let mut cutter = Self {
            boards,
            starts: questions.iter().flatten().map(|question| &question.start).collect(),
            goals: questions.iter().flatten().map(|question| &question.goal).collect(),
            gaps_within: HashSet::new(),
            gaps_between: HashSet::new(),
        };
        for pair in boards.windows(2) {
            let (before, after, gap) = (&pair[0].board, &pair[1].board, gap(&pair[0], &pair[1]));
            let is_move = before.move_to(after).is_some();
            if is_move && !cutter.starts.contains(after) && !cutter.is_given(before) {
                cutter.gaps_within.insert(gap);
            } else if !is_move && before != after && cutter.starts.contains(after) {
                cutter.gaps_between.insert(gap);
            }
        }
        cutter
    }

    fn is_given(&self, board: &Board) -> bool {
        self.starts.contains(board) || self.goals.contains(board)
    }

    /// Whether a board belongs to another path than the board before it.
    fn begins_path(&self, index: usize) -> bool {
        let (before, after) = (&self.boards[index - 1].board, &self.boards[index].board);
        if before != after && before.move_to(after).is_none() {
            let is_echoed_goal = self.starts.contains(before) && self.goals.contains(after);
            return self.goals.contains(before) || self.starts.contains(after) || is_echoed_goal;
        }
        if !self.starts.contains(after) {
            return false;
        }
        // Either the path leads through another puzzle's start, or that puzzle's own path begins.
        let gap = gap(&self.boards[index - 1], &self.boards[index]);
        match (self.gaps_within.contains(&gap), self.gaps_between.contains(&gap)) {
            (false, true) => true,
            (true, false) if !self.gaps_between.is_empty() => false,
            (false, false) if !self.gaps_within.is_empty() => !self.goals.contains(after),
            _ => before != after && self.goals.contains(before) && !self.is_overshoot(index),
        }
    }

    /// Whether a board that follows the goal is printed as one more step, and leads nowhere.
    fn is_overshoot(&self, index: usize) -> bool {
        let [.., before, goal, extra] = &self.boards[..=index] else { return false };
        let prints_starts_twice = self.boards[0].board == self.boards[1].board;
        let leads_on = self.boards.get(index + 1).is_some_and(|next| {
            let is_move = extra.board.move_to(&next.board).is_some() && !next.label.names_goal;
            is_move || prints_starts_twice && next.board == extra.board
        });
        extra.label == goal.label && gap(before, goal) == gap(goal, extra) && !leads_on
    }

    /// Whether some boards only repeat the puzzles.
    fn is_echo(&self, boards: &[FoundBoard]) -> bool {
        let (first, last) = (&boards[0], &boards[boards.len() - 1]);
        // A start that is one move from the goal makes a path with the goal's own echo.
        let is_start_and_goal = last.label.names_goal
            && boards.iter().all(|found| found.board == first.board || found.board == last.board);
        boards.iter().all(|found| self.is_given(&found.board))
            && (is_start_and_goal || !self.goals.contains(&last.board))
    }
}

fn gap(one: &FoundBoard, next: &FoundBoard) -> u32 {
    next.first_line.saturating_sub(one.last_line)
}

/// Whether most of the boards are one move from the last, and they are not the log of a search,
/// which jumps only to a successor of some earlier board.
fn is_path(boards: &[FoundBoard]) -> bool {
    let (mut moves, mut jumps, mut is_log) = (0, 0, true);
    let mut earlier = HashSet::new();
    for pair in boards.windows(2) {
        let (before, after) = (&pair[0].board, &pair[1].board);
        earlier.insert(before);
        if before.move_to(after).is_some() {
            moves += 1;
        } else if before != after {
            jumps += 1;
            let mut neighbours =
                Move::ALL.into_iter().filter_map(|direction| after.slid(direction));
            is_log &= neighbours.any(|neighbour| earlier.contains(&neighbour));
        }
    }
    moves > 0 && (jumps == 0 || jumps <= moves && !is_log)
}
