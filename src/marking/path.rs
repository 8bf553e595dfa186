//! Where a player's moves have led: along an answer, and to the goal.

use serde::Serialize;

use crate::puzzle::{Board, Move};

/// Where a player stands with respect to an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    /// How many of the answer's moves have been made.
    pub along: usize,
    /// How many moves lead back to that point of the answer.
    pub astray: usize,
}

/// Sets a `path` against an `answer` that begins after the moves of `lead`.
pub fn standing(lead: &[Move], answer: &[Move], path: &[Move]) -> Standing {
    let (along, detour) = follow(lead, answer, path);
    Standing { along, astray: detour.len() }
}

/// The moves from the end of that path: back to the answer, and on along it.
pub fn way_on(lead: &[Move], answer: &[Move], path: &[Move]) -> Vec<Move> {
    let (along, detour) = follow(lead, answer, path);
    detour.into_iter().rev().map(Move::opposite).chain(answer[along..].iter().copied()).collect()
}

/// The walk starts where the answer does, so it first takes the lead back. Moves that leave the
/// answer go on a stack, and a move that undoes the last of them takes it off again.
fn follow(lead: &[Move], answer: &[Move], path: &[Move]) -> (usize, Vec<Move>) {
    let back = lead.iter().rev().map(|direction| direction.opposite());
    let (mut along, mut detour) = (0, Vec::new());
    for direction in back.chain(path.iter().copied()) {
        match detour.last() {
            None if answer.get(along) == Some(&direction) => along += 1,
            None if answer[..along].last() == Some(&direction.opposite()) => along -= 1,
            Some(&last) if last == direction.opposite() => drop(detour.pop()),
            _ => detour.push(direction),
        }
    }
    (along, detour)
}

/// After how many of these moves the board is at the goal for the last time, if it ever is.
pub fn last_arrival(start: &Board, goal: &Board, moves: &[Move]) -> Option<usize> {
    let (mut board, mut arrival) = (start.clone(), None);
    for (index, &direction) in moves.iter().enumerate() {
        board.slide(direction)?;
        if board == *goal {
            arrival = Some(index + 1);
        }
    }
    arrival
}
