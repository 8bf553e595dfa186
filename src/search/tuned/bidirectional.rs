//! Bidirectional breadth-first search. The idea and the proof are with the textbook form.

use super::Task;
use super::breadth_first::{BreadthFirst, descend};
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
    let move_table = &*task.move_table;
    let mut forward = BreadthFirst::new(Side::Start, task.start, space, monitor)?;
    let mut backward = BreadthFirst::new(Side::Goal, task.goal, space, monitor)?;
    // Each move takes the blank to the other colour of a chessboard, so every path has this parity.
    let parity = move_table.size.manhattan(task.start.blank(), task.goal.blank()) % 2;
    let first_contact = |forward: &BreadthFirst<_>, backward: &BreadthFirst<_>| {
        let touches = backward.reached();
        forward.frontier().iter().copied().find(|node| touches(node.id()))
    };
    let mut contact = first_contact(&forward, &backward);
    let meeting = loop {
        if let Some(meeting) = contact {
            break meeting;
        }
        let reach = forward.depth + backward.depth + 1;
        monitor.raise_bound(reach.into());
        let can_touch = usize::from(reach) % 2 == parity;
        if forward.frontier().len() <= backward.frontier().len() {
            let touches = backward.reached();
            contact = forward
                .expand_until(space, move_table, monitor, can_touch.then_some(touches))
                .await?;
        } else {
            backward.expand_layer(space, move_table, monitor).await?;
            contact = can_touch.then(|| first_contact(&forward, &backward)).flatten();
        }
    };
    let mut moves = forward.path_to(meeting, space, move_table);
    descend(backward.visits(), meeting, space, move_table, &mut moves);
    Ok(moves)
}
