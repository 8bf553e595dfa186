//! Breadth-first search from the start. It stops as soon as it makes the goal.

use super::Task;
use super::exits::Heading;
use super::meter::Meter;
use super::solution::Stop;
use super::space::Space;
use super::trace::Side;
use super::wave::{Node, Wave};
use crate::puzzle::Move;

pub(super) async fn search(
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
