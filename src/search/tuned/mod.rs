//! The searches under their default rules, as fast as we can make them. Tests hold each to the same
//! moves and counts as its textbook form, but for [`beam`], which has a score of its own.
//! `docs/performance.md` says where the speed comes from.

mod automaton;
mod beam;
mod best_first;
mod bfs;
mod bidirectional;
mod branches;
mod breadth_first;
mod buckets;
mod deepening;
mod dfs;
mod effort;
mod incremental;
mod move_table;
mod rank_deltas;
mod round;
mod space;
mod sweep;
mod table;
mod tree;
mod visits;

use std::sync::Arc;

pub(super) use beam::default_width;
pub(crate) use effort::astar_effort;
pub(crate) use space::Ranked;
pub use table::Table;

use super::monitor::{Monitor, finish};
use super::plan::{Plan, Stage};
use super::{Algorithm, Ending, Stop};
use crate::heuristic::Estimator;
use crate::puzzle::{Board, Move, Order};
use best_first::Ranking;
use move_table::MoveTable;
use space::{Interned, Space};

/// A start that can reach its goal.
struct Task<'a> {
    start: &'a Board,
    goal: &'a Board,
    order: Order,
    move_table: Arc<MoveTable>,
}

impl<'a> Task<'a> {
    fn new(start: &'a Board, goal: &'a Board, order: Order) -> Self {
        Self { start, goal, order, move_table: MoveTable::shared(start.size(), order) }
    }
}

/// One of the searches here.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tuned {
    Table,
    Deepening,
    Beam { width: u32 },
    Graph(Graph),
}

/// Those that store every board that they reach.
#[derive(Clone, Copy, Debug)]
pub(super) enum Graph {
    Bidirectional,
    Bfs,
    Dfs,
    BestFirst(Ranking),
}

impl Tuned {
    /// An algorithm's tuned form. One that has none runs in its textbook form.
    pub fn of(algorithm: Algorithm) -> Option<Self> {
        Some(match algorithm {
            Algorithm::Table => Self::Table,
            Algorithm::Iddfs | Algorithm::Idastar => Self::Deepening,
            Algorithm::Bidirectional => Self::Graph(Graph::Bidirectional),
            Algorithm::Bfs => Self::Graph(Graph::Bfs),
            Algorithm::Dfs => Self::Graph(Graph::Dfs),
            Algorithm::Astar => Self::Graph(Graph::BestFirst(Ranking::AStar)),
            Algorithm::Greedy => Self::Graph(Graph::BestFirst(Ranking::Greedy)),
            _ => return None,
        })
    }

    pub async fn search(self, plan: &Plan, stage: Stage, monitor: &mut Monitor) -> Ending {
        let task = || Task::new(&plan.start, &plan.goal, plan.order);
        let size = plan.start.size();
        Ok(match self {
            Self::Table => table::search(&task(), monitor)?,
            Self::Deepening => deepening::search(plan, stage, monitor).await?,
            Self::Beam { width } => beam::search(plan, width as usize, monitor).await,
            Self::Graph(graph) if size.cells() <= Ranked::MOST_CELLS => {
                graph.search(&task(), stage, &mut &Ranked::new(&plan.goal), monitor).await?
            }
            Self::Graph(graph) => {
                graph.search(&task(), stage, &mut Interned::new(size), monitor).await?
            }
        })
    }
}

impl Graph {
    async fn search(
        self,
        task: &Task<'_>,
        stage: Stage,
        space: &mut impl Space,
        monitor: &mut Monitor,
    ) -> Result<Vec<Move>, Stop> {
        match self {
            Self::Bidirectional => bidirectional::search(task, space, monitor).await,
            Self::Bfs => bfs::search(task, space, monitor).await,
            Self::Dfs => dfs::search(task, space, monitor).await,
            Self::BestFirst(ranking) => {
                let estimator = Estimator::new(stage.heuristic, task.goal);
                best_first::search(task, space, ranking, &estimator, monitor).await
            }
        }
    }
}

/// The default search for a board of up to nine cells. It calls no other search, which keeps the
/// first screen's download small.
pub fn solve_small(start: &Board, goal: &Board) -> Option<Vec<Move>> {
    if start.size().cells() > Ranked::MOST_CELLS || !start.can_reach(goal) {
        return None;
    }
    let (task, ranked) = (Task::new(start, goal, Order::default()), Ranked::new(goal));
    finish(bidirectional::search(&task, &mut &ranked, &mut Monitor::new(None))).ok()
}
