//! Why half of all boards are out of reach.
//!
//! Read the tiles row by row and leave out the blank. A sideways move does not change that
//! sequence. A vertical move carries one tile past `columns - 1` others, and each passing makes or
//! removes one inversion. So an odd width keeps the parity of the inversions, and an even width
//! flips it together with the parity of the blank's row.

use super::Board;

fn is_inversion(earlier: u8, later: u8) -> bool {
    // Taking one off wraps the blank round to the largest value, which nothing is larger than.
    later.wrapping_sub(1) < earlier.saturating_sub(1)
}

/// The cells of each pair of tiles in which the larger comes first.
pub fn inverted_pairs(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    let cells = board.cells();
    let pairs = (0..cells.len()).flat_map(|one| (one..cells.len()).map(move |other| (one, other)));
    pairs.filter(|&(one, other)| is_inversion(cells[one], cells[other]))
}

fn inversions(board: &Board) -> usize {
    let cells = board.cells();
    let starting_at =
        |cell: usize| cells[cell..].iter().filter(move |&&later| is_inversion(cells[cell], later));
    (0..cells.len()).map(|cell| starting_at(cell).count()).sum()
}

/// The number whose parity no move changes.
pub(crate) fn invariant(board: &Board) -> usize {
    let columns = board.size().columns();
    inversions(board) + if columns.is_multiple_of(2) { board.blank() / columns } else { 0 }
}

impl Board {
    /// Whether some moves lead from this board to that one. No search is needed to tell.
    pub fn can_reach(&self, goal: &Self) -> bool {
        self.size() == goal.size() && invariant(self) % 2 == invariant(goal) % 2
    }
}

/// Two cells whose exchange flips the parity. Any two tiles would do; these are the two that it
/// brings nearest to their places, which is the likeliest undoing of a slip in copying.
pub fn repair(board: &Board, goal: &Board) -> [usize; 2] {
    let (size, cells, homes) = (board.size(), board.cells(), goal.homes());
    let away = |tile_in: usize, put_in: usize| {
        size.manhattan(put_in, homes[usize::from(cells[tile_in])].into()).cast_signed()
    };
    let mut best = (isize::MAX, 0, [0, 0]);
    for other in (0..cells.len()).filter(|&cell| cell != board.blank()) {
        for one in (0..other).filter(|&cell| cell != board.blank()) {
            let loss = away(one, other) + away(other, one) - away(one, one) - away(other, other);
            best = best.min((loss, size.manhattan(one, other), [one, other]));
        }
    }
    best.2
}
