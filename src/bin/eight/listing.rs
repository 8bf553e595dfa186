//! `eight scramble` and `eight boards`: the commands that print boards.

use std::collections::HashSet;

use eight_solver::{Board, Error, Scrambler, Table, internal};

use crate::arguments::{Boards, Scramble};
use crate::console::{Console, Failure};

pub fn scramble(arguments: &Scramble, console: &mut Console) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    let goal = arguments.puzzle.goal_board()?;
    let mut scrambler = Scrambler::new(&goal, seed);
    let mut draw = || match arguments.length {
        Some(length) => scrambler.at_distance(length),
        None => Ok(scrambler.any()),
    };
    if arguments.distinct {
        return distinct(arguments.count, draw)?.iter().try_for_each(|board| console.line(board));
    }
    (0..arguments.count).try_for_each(|_| console.line(draw()?))
}

/// All are drawn before any is printed, so that a class is never left short without notice.
fn distinct(
    count: u64,
    mut draw: impl FnMut() -> Result<Board, Error>,
) -> Result<Vec<Board>, Failure> {
    let (mut boards, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
    while (boards.len() as u64) < count {
        let board = draw()?;
        if seen.insert(board.clone()) {
            boards.push(board);
            repeats = 0;
        } else {
            repeats += 1;
        }
        // One more equally likely board would go unseen for this long about once in 500 million runs.
        if repeats > 1000 + 20 * boards.len() {
            let found = boards.len();
            return Err(format!(
                "found only {found} different boards; lower --count, or change --length"
            )
            .into());
        }
    }
    Ok(boards)
}

pub fn boards(arguments: &Boards, console: &mut Console) -> Result<(), Failure> {
    let goal = arguments.puzzle.goal_board()?;
    let (boards, table) = (internal::boards(&goal)?, Table::new(&goal)?);
    for board in boards {
        let distance = table.distance(&board).filter(|_| arguments.distances);
        let numbers = board.cells().iter().map(|&tile| u32::from(tile)).chain(distance);
        console.line(numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}
