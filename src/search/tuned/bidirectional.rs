//! Bidirectional breadth-first search: a wave from the start and a wave from the goal.
//!
//! The smaller frontier grows by one layer at a time. If waves of depth
//! `a` and `b` do not touch, every path is longer than `a + b`. So when one more layer makes them
//! touch, the path through the meeting is a shortest one.
//!
//! The start's layers are sorted by path, so its first contact gives the one answer, and it stops
//! there. The goal's side finishes its layer, since a later contact may come earlier in that order.

use super::Task;
use super::breadth_first::{Wave, descend};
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
    let exits = &*task.exits;
    let mut forward = Wave::new(Side::Start, task.start, space, meter)?;
    let mut backward = Wave::new(Side::Goal, task.goal, space, meter)?;
    // Each move takes the blank to the other colour of a chessboard, so every path has this parity.
    let parity = exits.size.manhattan(task.start.blank(), task.goal.blank()) % 2;
    let first_contact = |forward: &Wave<_>, backward: &Wave<_>| {
        forward.frontier().iter().copied().find(|node| backward.mark(node.id()).is_seen())
    };
    let mut contact = first_contact(&forward, &backward);
    let meeting = loop {
        if let Some(meeting) = contact {
            break meeting;
        }
        let reach = forward.depth + backward.depth + 1;
        meter.raise_bound(reach.into());
        let can_touch = usize::from(reach) % 2 == parity;
        if forward.frontier().len() <= backward.frontier().len() {
            let touches = |id| backward.mark(id).is_seen();
            contact = forward.grow(space, exits, meter, can_touch.then_some(&touches)).await?;
        } else {
            backward.grow_layer(space, exits, meter).await?;
            contact = can_touch.then(|| first_contact(&forward, &backward)).flatten();
        }
    };
    let mut moves = forward.path_to(meeting, space, exits);
    descend(backward.marks(), meeting, space, exits, &mut moves);
    Ok(moves)
}
