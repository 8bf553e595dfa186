//! A* with somebody else's estimates. They may be of any size, which rules out a queue of buckets,
//! and an audit needs a hundred searches, too many for the textbook form.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::move_table::{LastMove, MoveTable};
use super::space::{Ranked, Space};
use crate::puzzle::{Board, Order};
use crate::search::Ties;
use crate::search::textbook::Priority;

/// The boards that A* expands under the default rules, given an estimate of 0 or more for each board
/// by [`Ranked::slot_of`].
pub(crate) fn astar_effort(start: &Board, goal: &Board, estimates: &[f64]) -> u64 {
    let (ranked, move_table) =
        (Ranked::new(goal), MoveTable::shared(start.size(), Order::default()));
    let (mut space, slot) = (&ranked, <&Ranked>::slot);
    let mut lowest_g = vec![u32::MAX; estimates.len()];
    let (mut frontier, mut generated, mut expanded) = (BinaryHeap::new(), 0, 0);
    let (start_id, goal_id) = (space.id(start.cells()), space.id(goal.cells()));
    lowest_g[slot(start_id)] = 0;
    let first = Priority::new(0.0, 0.0, 0, Ties::default());
    frontier.push(Reverse((first, start_id, 0, LastMove::none(start.blank()))));
    while let Some(Reverse((_, id, g, last_move))) = frontier.pop() {
        if id == goal_id {
            break;
        }
        if g > lowest_g[slot(id)] {
            continue;
        }
        expanded += 1;
        for edge in move_table.of(last_move) {
            let (child, g) = (space.step(id, edge), g + 1);
            generated += 1;
            if g < lowest_g[slot(child)] {
                lowest_g[slot(child)] = g;
                let h = estimates[slot(child)];
                let priority = Priority::new(f64::from(g) + h, h, generated, Ties::default());
                frontier.push(Reverse((priority, child, g, edge.last_move)));
            }
        }
    }
    expanded
}
