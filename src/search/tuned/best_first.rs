//! `astar` and `greedy`: always expand the most promising board.
//!
//! A* takes the lowest `f = g + h`, then the lowest `h`. Greedy search takes the lowest `h`. Any
//! tie that is left goes to the board that has waited longest.

use super::Task;
use super::buckets::Buckets;
use super::move_table::{Edge, LastMove};
use super::space::{Id, Space};
use super::tree::{Node, Tree};
use crate::heuristic::Estimator;
use crate::puzzle::Move;
use crate::search::monitor::{BATCH, Monitor};
use crate::search::solution::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Ranking {
    AStar,
    Greedy,
}

struct BestFirst<'a, S: Space> {
    task: &'a Task<'a>,
    space: &'a mut S,
    ranking: Ranking,
    estimator: &'a Estimator,
    goal: Id,
    tree: Tree<S>,
    queue: Buckets,
    cells: Vec<u8>,
}

pub(super) async fn search(
    task: &Task<'_>,
    space: &mut impl Space,
    ranking: Ranking,
    estimator: &Estimator,
    monitor: &mut Monitor,
) -> Result<Vec<Move>, Stop> {
    let mut tree = Tree::new();
    tree.make_room(space, 0)?;
    let (id, goal) = (space.id(task.start.cells()), space.id(task.goal.cells()));
    let (queue, cells) = (Buckets::default(), task.start.cells().to_vec());
    let mut search = BestFirst { task, space, ranking, estimator, goal, tree, queue, cells };
    let h = search.estimate(id);
    search.keep(Node { id, h, last_move: LastMove::none(task.start.blank()), ..Node::default() });
    monitor.hold(1, 1);
    loop {
        search.tree.make_room(search.space, BATCH)?;
        if let Some(moves) = search.run_batch(monitor) {
            return Ok(moves);
        }
        monitor.pause().await?;
    }
}

impl<S: Space> BestFirst<'_, S> {
    #[inline(never)]
    fn run_batch(&mut self, monitor: &mut Monitor) -> Option<Vec<Move>> {
        for _ in 0..BATCH {
            let index = self.queue.pop()?;
            let node = self.tree.nodes[index as usize];
            if self.ranking == Ranking::AStar {
                if self.tree.best(node.id).is_some_and(|best| best < node.g) {
                    continue;
                }
                monitor.raise_bound(node.g + u32::from(node.h));
            }
            if node.id == self.goal {
                return Some(self.tree.path_to(index));
            }
            self.expand(index, node, monitor);
        }
        None
    }

    #[inline(always)]
    fn expand(&mut self, parent: u32, node: Node, monitor: &mut Monitor) {
        self.tree.close(node.id);
        let edges = self.task.move_table.of(node.last_move);
        for edge in edges {
            let (id, g) = (self.space.step(node.id, edge), node.g + 1);
            let is_kept =
                self.tree.best(id).is_none_or(|best| g < best && self.ranking == Ranking::AStar);
            if is_kept {
                let h = self.estimate_child(node, edge, id);
                self.keep(Node { id, parent, g, h, last_move: edge.last_move });
            }
        }
        monitor.stats.expanded += 1;
        monitor.stats.generated += edges.len() as u64;
        monitor.hold(self.tree.waiting, self.tree.boards);
    }

    /// A* orders by `f` and then by `h`. As `h` is at most `f`, a triangle has room for every pair.
    #[inline(always)]
    fn key(&self, node: Node) -> usize {
        let (f, h) = (node.g as usize + usize::from(node.h), usize::from(node.h));
        match self.ranking {
            Ranking::AStar => f * (f + 1) / 2 + h,
            Ranking::Greedy => h,
        }
    }

    #[inline(always)]
    fn keep(&mut self, node: Node) {
        self.tree.keep(node);
        self.queue.push(self.key(node));
    }

    #[inline(always)]
    fn estimate_child(&mut self, parent: Node, edge: &Edge, id: Id) -> u16 {
        match self.estimator {
            Estimator::Tiles(costs) => {
                costs.after(parent.h, self.space.tile(parent.id, edge), edge.to, edge.from)
            }
            _ => self.estimate(id),
        }
    }

    #[inline(never)]
    fn estimate(&mut self, id: Id) -> u16 {
        self.space.write_cells(id, &mut self.cells);
        self.estimator.estimate(&self.cells)
    }
}
