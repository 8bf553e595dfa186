//! Bidirectional breadth-first search: a wave from the start and a wave from the goal.
//!
//! The smaller frontier grows by one whole layer, and then the two are compared. If waves of depth
//! `a` and `b` do not touch, every path is longer than `a + b`. So when one more layer makes them
//! touch, the path through the meeting is a shortest one.

use super::Task;
use super::meter::Meter;
use super::solution::Stop;
use super::space::Space;
use super::trace::Side;
use super::wave::{Wave, descend};
use crate::puzzle::Move;

pub(super) async fn search(
    task: &Task<'_>,
    space: &mut impl Space,
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Stop> {
    let exits = &*task.exits;
    let mut forward = Wave::new(Side::Start, task.start, space, meter)?;
    let mut backward = Wave::new(Side::Goal, task.goal, space, meter)?;
    // Each move takes the blank to the other colour of a chessboard, so every path has this parity.
    let parity = exits.size.manhattan(task.start.blank(), task.goal.blank()) % 2;
    loop {
        let reach = forward.depth + backward.depth;
        // The forward frontier is sorted by path, so its first contact gives the one answer.
        let candidates = if usize::from(reach) % 2 == parity { forward.frontier() } else { &[] };
        if let Some(&meeting) = candidates.iter().find(|node| backward.mark(node.id()).is_seen()) {
            let mut moves = forward.path_to(meeting, space, exits);
            descend(backward.marks(), meeting, space, exits, &mut moves);
            return Ok(moves);
        }
        meter.raise_bound(u32::from(reach) + 1);
        let forward_is_smaller = forward.frontier().len() <= backward.frontier().len();
        let smaller = if forward_is_smaller { &mut forward } else { &mut backward };
        smaller.grow(space, exits, meter, None).await?;
    }
}
