//! Breadth-first search from the start. It stops as soon as it makes the goal.

use super::Task;
use super::breadth_first::{BreadthFirst, Node};
use super::move_table::LastMove;
use super::space::Space;
use crate::puzzle::Move;
use crate::search::monitor::Monitor;
use crate::search::solution::Stop;
use crate::search::trace::Side;

pub(super) async fn search(
    task: &Task<'_>,
    space: &mut impl Space,
    monitor: &mut Monitor,
) -> Result<Vec<Move>, Stop> {
    let mut search = BreadthFirst::new(Side::Start, task.start, space, monitor)?;
    let goal = Node::new(space.id(task.goal.cells()), LastMove::none(task.goal.blank()));
    while !search.reached()(goal.id()) {
        monitor.raise_bound(u32::from(search.depth) + 1);
        search.expand_until(space, &task.move_table, monitor, Some(|id| id == goal.id())).await?;
    }
    Ok(search.path_to(goal, space, &task.move_table))
}
