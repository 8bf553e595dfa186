//! The 8-puzzle as a careful user of `pathfinding` would write it: one `u64`, and no allocation.

use eight_solver::Board;
use pathfinding::prelude::{astar, bfs_bidirectional, idastar};

/// A cell in each of the low nine hexadecimal digits, and the blank's index in the tenth.
type State = u64;

const GOAL: State = 0x80_8765_4321;

const NEIGHBOURS: [&[u64]; 9] = [
    &[3, 1],
    &[4, 0, 2],
    &[5, 1],
    &[0, 6, 4],
    &[1, 7, 3, 5],
    &[2, 8, 4],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

/// By cell, then by tile.
const DISTANCES: [[u8; 16]; 9] = {
    let mut distances = [[0; 16]; 9];
    let mut index: usize = 0;
    while index < 72 {
        let (cell, home) = (index / 8, index % 8);
        distances[cell][home + 1] =
            ((cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)) as u8;
        index += 1;
    }
    distances
};

pub fn pack(board: &Board) -> State {
    board
        .cells()
        .iter()
        .rev()
        .fold(board.blank() as u64, |state, &tile| state << 4 | u64::from(tile))
}

fn successors(&state: &State) -> impl Iterator<Item = State> + use<> {
    let blank = state >> 36;
    NEIGHBOURS[blank as usize].iter().map(move |&cell| {
        let tile = state >> (4 * cell) & 15;
        state ^ tile << (4 * cell) ^ tile << (4 * blank) ^ (blank ^ cell) << 36
    })
}

fn weighted(state: &State) -> impl Iterator<Item = (State, u8)> + use<> {
    successors(state).map(|next| (next, 1))
}

fn manhattan(state: &State) -> u8 {
    (0..9).map(|cell| DISTANCES[cell][(state >> (4 * cell) & 15) as usize]).sum()
}

pub fn bidirectional(start: &State) -> usize {
    bfs_bidirectional(start, &GOAL, successors, successors).map_or(0, |path| path.len() - 1)
}

pub fn a_star(start: &State) -> usize {
    astar(start, weighted, manhattan, |&state| state == GOAL).map_or(0, |(_, cost)| cost.into())
}

pub fn ida_star(start: &State) -> usize {
    idastar(start, weighted, manhattan, |&state| state == GOAL).map_or(0, |(_, cost)| cost.into())
}
