//! `eight scramble` and `eight boards`: the commands that print boards.

use eight_solver::{Scrambler, Table, internal};

use crate::arguments::{Boards, Scramble};
use crate::console::{Console, Failure};

pub fn scramble(arguments: &Scramble, console: &mut Console) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    let mut scrambler = Scrambler::new(&arguments.puzzle.goal_board()?, seed);
    for _ in 0..arguments.count {
        console.line(match arguments.length {
            Some(length) => scrambler.at_distance(length)?,
            None => scrambler.any(),
        })?;
    }
    Ok(())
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
