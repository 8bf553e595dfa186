//! The puzzle of each day. `tests/node/contest.test.js` pins some dates.

use eight_solver::internal::daily;

use crate::plain::{self, last};

/// Monday 28 December 2026, in days since the start of 1970.
const MONDAY: u32 = 20_815;

#[test]
fn each_day_has_the_board_that_the_documented_rule_gives() {
    let distances = plain::distances(&last("3x3"));
    for (weekday, length) in (0..).zip([10, 13, 16, 19, 22, 25, 28]) {
        let mut boards: Vec<_> = distances
            .iter()
            .filter(|&(_, &moves)| moves == length)
            .map(|(cells, _)| cells)
            .collect();
        boards.sort_by_key(|&cells| (cells.iter().position(|&tile| tile == 0), cells));
        for day in (0..30).map(|week| MONDAY + weekday + 7 * week) {
            let index = (day as usize + 3) / 7 * 7919 % boards.len();
            assert_eq!(daily(day).unwrap().cells(), boards[index], "day {day}");
        }
    }
}

#[test]
fn no_board_comes_twice_in_five_years() {
    let days = MONDAY..MONDAY + 5 * 365;
    let boards: std::collections::HashSet<_> =
        days.clone().map(|day| daily(day).unwrap()).collect();
    assert_eq!(boards.len(), days.len());
}
