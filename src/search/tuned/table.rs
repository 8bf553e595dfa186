//! One reverse breadth-first search over every board, after which each answer is a look-up.

use std::sync::Arc;

use super::breadth_first::{BreadthFirst, Node, descend};
use super::move_table::{LastMove, MoveTable};
use super::space::{Id, Ranked, Space};
use super::visits::Visits;
use crate::cache::Cache;
use crate::error::{Error, Fault};
use crate::puzzle::{Board, Move, Order, Size, parity};
use crate::search::monitor::{Monitor, finish};
use crate::search::solution::{Stats, Stop};
use crate::search::trace::Side;

/// The distance from a goal to every board that can reach it, for sizes of up to nine cells.
///
/// ```
/// use eight_solver::Table;
///
/// let table = Table::new(&"12345678x".parse()?)?;
/// assert_eq!(table.distance(&"8672543x1".parse()?), Some(31));
/// assert_eq!(table.counts().iter().sum::<u32>(), 181_440);
/// # Ok::<(), eight_solver::Error>(())
/// ```
pub struct Table {
    size: Size,
    parity: usize,
    ranked: Ranked,
    distances: Arc<Distances>,
}

/// [`Ranked`] names tiles by their place in the goal, so goals with the same blank share these.
struct Distances {
    visits: Visits,
    counts: Vec<u32>,
    effort: Stats,
}

impl Distances {
    async fn new(goal: &Board, order: Order) -> Result<Self, Stop> {
        let (ranked, move_table) = (Ranked::new(goal), MoveTable::shared(goal.size(), order));
        let (space, monitor) = (&mut &ranked, &mut Monitor::new(None));
        let mut search = BreadthFirst::new(Side::Goal, goal, space, monitor)?;
        while !search.frontier().is_empty() {
            search.expand_layer(space, &move_table, monitor).await?;
            // Touching fresh memory would be a quarter of the time.
            search.forget_expanded();
        }
        let [_, counts] = monitor.layers();
        Ok(Self { visits: search.into_visits(), counts, effort: monitor.stats })
    }
}

impl Table {
    /// The largest boards that have a table.
    #[doc(hidden)]
    pub const MOST_CELLS: usize = Ranked::MOST_CELLS;

    /// The table for a goal. It is made on first use and kept.
    ///
    /// # Errors
    /// If the goal has more than nine cells, or there is no memory for the table.
    pub fn new(goal: &Board) -> Result<Self, Error> {
        goal.size().within(Self::MOST_CELLS, "table")?;
        Self::kept(goal, Order::default()).map_err(|_| Fault::OutOfMemory.into())
    }

    /// The order changes no distance, but it does change how long the queue gets.
    fn kept(goal: &Board, order: Order) -> Result<Self, Stop> {
        static KEPT: Cache<(Size, usize, Order), Distances> = Cache::new(9);
        let distances = KEPT
            .try_get(&(goal.size(), goal.blank(), order), || finish(Distances::new(goal, order)))?;
        let parity = parity::invariant(goal) % 2;
        Ok(Self { size: goal.size(), parity, ranked: Ranked::new(goal), distances })
    }

    fn id(&self, board: &Board) -> Option<Id> {
        (board.size() == self.size && parity::invariant(board) % 2 == self.parity)
            .then(|| self.ranked.rank(board.cells()))
    }

    /// The length of a shortest solution, if there is one.
    pub fn distance(&self, board: &Board) -> Option<u32> {
        Some(self.distances.visits.depth(<&Ranked>::slot(self.id(board)?)).into())
    }

    /// The shortest solution that comes first in the move order, if there is one.
    pub fn moves(&self, board: &Board, order: Order) -> Option<Vec<Move>> {
        Some(self.walk(self.id(board)?, board.blank(), &MoveTable::shared(self.size, order)))
    }

    fn walk(&self, id: Id, blank: usize, move_table: &MoveTable) -> Vec<Move> {
        let (start, mut moves) = (Node::new(id, LastMove::none(blank)), Vec::new());
        descend(&self.distances.visits, start, &mut &self.ranked, move_table, &mut moves);
        moves
    }

    /// The number of boards at each distance from the goal.
    pub fn counts(&self) -> &[u32] {
        &self.distances.counts
    }

    /// One of the boards at a distance, by an index below that distance's count.
    pub(crate) fn board_at(&self, distance: u32, index: u32) -> Option<Board> {
        let is_at = |&slot: &usize| u32::from(self.distances.visits.depth(slot)) == distance;
        self.board_in((0..self.ranked.count()).filter(is_at).nth(index as usize)?)
    }

    /// Every board that can reach the goal, in the order of the table.
    #[doc(hidden)]
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        (0..self.ranked.count()).filter_map(|slot| self.board_in(slot))
    }

    fn board_in(&self, slot: usize) -> Option<Board> {
        // Two ids share a slot, and one of them can reach the goal.
        let mut candidates = [2 * slot, 2 * slot + 1].into_iter().map(|id| {
            let mut cells = vec![0; self.size.cells()];
            (&self.ranked).write_cells(id as Id, &mut cells);
            Board::trusted(self.size, cells)
        });
        candidates.find(|board| self.id(board).is_some())
    }
}

/// The counts are those of making the table, whether or not an earlier call paid for it.
pub(super) fn search(task: &super::Task<'_>, monitor: &mut Monitor) -> Result<Vec<Move>, Stop> {
    let table = Table::kept(task.goal, task.order)?;
    monitor.stats = table.distances.effort;
    for (depth, &boards) in table.counts().iter().enumerate() {
        monitor.add_to_layer(Side::Goal, depth, boards as usize);
    }
    Ok(table.walk(table.ranked.rank(task.start.cells()), task.start.blank(), &task.move_table))
}
