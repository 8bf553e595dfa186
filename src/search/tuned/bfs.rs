//! Breadth-first search from the start. It stops as soon as it makes the goal.

use super::Task;
use super::breadth_first::{Node, Wave};
use super::move_table::Heading;
use super::space::Space;
use crate::puzzle::Move;
use crate::search::monitor::Meter;
use crate::search::solution::Stop;
use crate::search::trace::Side;

pub(crate) async fn search(
    task: &Task<'_>,
    space: &mut impl Space,
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Stop> {
    let mut wave = Wave::new(Side::Start, task.start, space, meter)?;
    let goal = Node::new(space.id(task.goal.cells()), Heading::root(task.goal.blank()));
    while !wave.mark(goal.id()).is_seen() {
        meter.raise_bound(u32::from(wave.depth) + 1);
        wave.grow(space, &task.exits, meter, Some(&|id| id == goal.id())).await?;
    }
    Ok(wave.path_to(goal, space, &task.exits))
}
