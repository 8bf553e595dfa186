//! Depth-first search that never keeps a board twice. It finds a solution, usually a huge one.

use super::Task;
use super::move_table::LastMove;
use super::space::Space;
use super::tree::{Node, Tree};
use crate::puzzle::Move;
use crate::search::monitor::Monitor;
use crate::search::solution::Stop;

pub(super) async fn search(
    task: &Task<'_>,
    space: &mut impl Space,
    monitor: &mut Monitor,
) -> Result<Vec<Move>, Stop> {
    let mut tree = Tree::new();
    tree.make_room(space, 0)?;
    let (start, goal) = (space.id(task.start.cells()), space.id(task.goal.cells()));
    let root = Node { id: start, last_move: LastMove::none(task.start.blank()), ..Node::default() };
    let mut stack = vec![tree.keep(root)];
    let mut found = (start == goal).then_some(0);
    monitor.hold(1, 1);
    while let (None, Some(parent)) = (found, stack.pop()) {
        tree.make_room(space, 1)?;
        let (Node { id, g, last_move, .. }, height) = (tree.nodes[parent as usize], stack.len());
        for edge in task.move_table.of(last_move) {
            let child = Node {
                id: space.step(id, edge),
                parent,
                g: g + 1,
                h: 0,
                last_move: edge.last_move,
            };
            if tree.best(child.id).is_none() {
                let index = tree.keep(child);
                stack.push(index);
                found = found.or((child.id == goal).then_some(index));
            }
        }
        // The first move in the order must come off the stack first.
        stack[height..].reverse();
        monitor.stats.expanded += 1;
        monitor.stats.generated += task.move_table.of(last_move).len() as u64;
        monitor.hold(stack.len(), tree.boards);
        monitor.pause().await?;
    }
    Ok(found.map(|index| tree.path_to(index)).unwrap_or_default())
}
