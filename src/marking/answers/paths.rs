//! Cuts the boards that a program printed into the paths that they may be.

use std::collections::HashSet;

use crate::marking::output::FoundBoard;
use crate::marking::question::Question;
use crate::puzzle::{Board, Move};

/// The stretches of boards that are meant as solutions, right or wrong. Echoes of the puzzles and
/// logs of searches are left out.
pub(super) fn paths<'a>(
    boards: &'a [FoundBoard],
    questions: &[Option<Question>],
) -> Vec<&'a [FoundBoard]> {
    if boards.is_empty() {
        return Vec::new();
    }
    let starts: HashSet<&Board> =
        questions.iter().flatten().map(|question| &question.start).collect();
    let goals: HashSet<&Board> =
        questions.iter().flatten().map(|question| &question.goal).collect();
    let continues = |before: &FoundBoard, after: &FoundBoard| {
        let (before, after) = (&before.board, &after.board);
        match (before.move_to(after), goals.contains(before)) {
            _ if before == after => true,
            (Some(_), is_at_goal) => !(is_at_goal && starts.contains(after)),
            (None, true) => false,
            (None, false) => {
                !starts.contains(after) && !(starts.contains(before) && goals.contains(after))
            }
        }
    };
    let is_echo = |path: &[FoundBoard]| {
        let is_given =
            |found: &FoundBoard| starts.contains(&found.board) || goals.contains(&found.board);
        path.iter().all(is_given) && !goals.contains(&path[path.len() - 1].board)
    };
    boards.chunk_by(continues).filter(|path| !is_echo(path) && is_path(path)).collect()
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
