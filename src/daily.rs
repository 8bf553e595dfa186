//! The puzzle of each day. A date must give the same board in every release, so nothing here may
//! change, and no generator of random numbers is used.

use crate::error::Error;
use crate::puzzle::{Board, Goal, Size};
use crate::search::Table;

/// The length of the shortest solution, from Monday to Sunday.
const LENGTHS: [u32; 7] = [10, 13, 16, 19, 22, 25, 28];

/// How far each week moves along the list of a weekday's boards. It is a prime that divides no
/// list's length, so a board does not come again until all the others have.
const STRIDE: u64 = 7919;

/// The 3x3 board for a day, which is counted from Thursday 1 January 1970. Its goal is `last`.
///
/// The boards of one length are listed by the cell of the blank, and then by their tiles in reading
/// order.
///
/// # Errors
/// If there is no memory for the table of distances.
#[allow(clippy::missing_panics_doc, reason = "the index is below the number of boards")]
pub fn daily(day: u32) -> Result<Board, Error> {
    let since_monday = u64::from(day) + 3;
    let (week, length) = (since_monday / 7, LENGTHS[(since_monday % 7) as usize]);
    let table = Table::new(&Goal::Last.board(Size::EIGHT)?)?;
    let index = week * STRIDE % u64::from(table.counts()[length as usize]);
    Ok(table.board_at(length, index as u32).expect("the index is within the list"))
}
