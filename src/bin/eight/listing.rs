//! `eight scramble` and `eight boards`: the commands that print boards.

use std::collections::HashSet;

use eight_solver::{Board, Error, Scrambler, Table, internal};

use crate::arguments::{Boards, Scramble};
use crate::console::{Console, Failure};

/// `--distinct` holds all its boards in memory, so there is a limit to their cells. It allows a
/// million boards of 4x4.
const MOST_DISTINCT_CELLS: u64 = 16_000_000;
const MOST_DISTINCT_BOARDS: u64 = 1_000_000;

pub fn scramble(arguments: &Scramble, console: &mut Console) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    let goal = arguments.puzzle.goal_board()?;
    let mut scrambler = Scrambler::new(&goal, seed);
    let mut draw = || match arguments.length {
        Some(length) => scrambler.at_distance(length),
        None => Ok(scrambler.any()),
    };
    if arguments.distinct {
        let most = MOST_DISTINCT_BOARDS.min(MOST_DISTINCT_CELLS / goal.size().cells() as u64);
        if arguments.count > most {
            let size = goal.size();
            return Err(format!("--distinct gives at most {most} boards of {size}; lower --count, or leave out --distinct").into());
        }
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
