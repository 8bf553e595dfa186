//! The searches, and the choice among them.

mod clock;
pub(crate) mod job;
mod monitor;
mod options;
mod quick;
mod solution;
pub(crate) mod trace;
pub(crate) mod tuned;

use std::cell::Cell;
use std::sync::Arc;

pub use monitor::Progress;
pub use options::{Algorithm, Options};
pub use solution::{Outcome, Solution, Stats, Stop};
pub use tuned::table::Table;

use crate::error::Error;
use crate::heuristic::{Estimator, Heuristic, PatternDb};
use crate::puzzle::{Board, Move, Order};
use monitor::Monitor;
use tuned::best_first::{Advice, Ranking};
use tuned::deepening::Plan;
use tuned::move_table::MoveTable;
use tuned::space::{Interned, Ranked, Space};
use tuned::{best_first, bfs, bidirectional, deepening, dfs, table};

/// Expansions that IDA* spends with linear conflict before pattern databases are worth making.
const PATIENCE: u64 = 4_000;

/// Solves a board. Parity is checked first, so an unsolvable one costs no search.
///
/// ```
/// use eight_solver::{Algorithm, Goal, Letters, Options, solve, write_moves};
///
/// let mut options = Options::default();
/// options.goal = Goal::Snail;
/// options.algorithm = Some(Algorithm::Astar);
/// let solution = solve(&"2831647x5".parse()?, &options)?;
/// assert_eq!(write_moves(solution.moves().unwrap(), Letters::Blank), "uuldr");
/// assert_eq!(solution.stats.expanded, 5);
/// # Ok::<(), eight_solver::Error>(())
/// ```
///
/// # Errors
/// If the goal has another size, or the board is too large for the algorithm or the heuristic.
pub fn solve(board: &Board, options: &Options) -> Result<Solution, Error> {
    let goal = prepare(board, options)?;
    let progress = Cell::default();
    Ok(monitor::finish(run(board, &goal, options, &mut monitor_for(options, &progress))))
}

/// Checks that the options fit the board, and returns the goal.
fn prepare(board: &Board, options: &Options) -> Result<Board, Error> {
    if options.algorithm == Some(Algorithm::Table) {
        board.size().within(Ranked::MOST_CELLS, "table")?;
    }
    if let Some(heuristic) =
        options.heuristic.filter(|_| algorithm_for(board, options).is_informed())
    {
        heuristic.fits(board.size())?;
    }
    options.goal.board(board.size())
}

fn monitor_for<'a>(options: &Options, progress: &'a Cell<Progress>) -> Monitor<'a> {
    Monitor::new(
        options.time_limit.map_or(f64::INFINITY, |limit| limit.as_secs_f64() * 1000.0),
        progress,
    )
}

fn algorithm_for(board: &Board, options: &Options) -> Algorithm {
    // Ten cells are the most at which two searches are sure to meet within the memory limit.
    let best =
        if board.size().cells() <= 10 { Algorithm::Bidirectional } else { Algorithm::Idastar };
    options.algorithm.unwrap_or(best)
}

fn heuristic_for(board: &Board, options: &Options) -> Heuristic {
    options.heuristic.unwrap_or(match board.size().cells() {
        ..=Ranked::MOST_CELLS => Heuristic::Manhattan,
        cells if cells <= PatternDb::MOST_CELLS => Heuristic::PatternDb,
        _ => Heuristic::LinearConflict,
    })
}

/// A start that can reach its goal.
pub(crate) struct Task<'a> {
    start: &'a Board,
    goal: &'a Board,
    move_table: Arc<MoveTable>,
}

async fn run(
    start: &Board,
    goal: &Board,
    options: &Options,
    monitor: &mut Monitor<'_>,
) -> Solution {
    let algorithm = algorithm_for(start, options);
    let mut heuristic = heuristic_for(start, options);
    let mut outcome = Outcome::Unsolvable;
    if start.can_reach(goal) {
        let task = Task { start, goal, move_table: MoveTable::shared(start.size(), options.order) };
        let found = match algorithm {
            Algorithm::Table => table::search(&task, monitor).await,
            Algorithm::Quick => Ok(quick::solve(start, goal)),
            Algorithm::Iddfs | Algorithm::Idastar => {
                deepen(&task, options, &mut heuristic, monitor).await
            }
            _ if start.size().cells() <= Ranked::MOST_CELLS => {
                graph_search(&task, algorithm, heuristic, &mut &Ranked::new(goal), monitor).await
            }
            _ => {
                graph_search(&task, algorithm, heuristic, &mut Interned::new(start.size()), monitor)
                    .await
            }
        };
        let floor =
            || u32::from(Estimator::new(Heuristic::LinearConflict, goal).estimate(start.cells()));
        outcome = match found {
            Ok(moves) => {
                let shortest = algorithm.finds_shortest() || moves.len() == floor() as usize;
                Outcome::Solved { moves, shortest }
            }
            Err(reason) => {
                Outcome::Stopped { reason, lower_bound: monitor.lower_bound.max(floor()) }
            }
        };
    }
    monitor.read_clock();
    let heuristic = algorithm.is_informed().then_some(heuristic);
    Solution { outcome, algorithm, heuristic, stats: monitor.stats }
}

/// The algorithms that store the boards that they have seen.
async fn graph_search(
    task: &Task<'_>,
    algorithm: Algorithm,
    heuristic: Heuristic,
    space: &mut impl Space,
    monitor: &mut Monitor<'_>,
) -> Result<Vec<Move>, Stop> {
    let ranking = match algorithm {
        Algorithm::Bfs => return bfs::search(task, space, monitor).await,
        Algorithm::Dfs => return dfs::search(task, space, monitor).await,
        Algorithm::Astar => Ranking::AStar,
        Algorithm::Greedy => Ranking::Greedy,
        _ => return bidirectional::search(task, space, monitor).await,
    };
    let estimator = Estimator::new(heuristic, task.goal);
    best_first::search(task, space, ranking, Advice::Heuristic(&estimator), monitor).await
}

/// The algorithms that deepen. When the choice is ours, an easy board is spared the wait for
/// pattern databases; `heuristic` is set to the one that ended the search.
async fn deepen(
    task: &Task<'_>,
    options: &Options,
    heuristic: &mut Heuristic,
    monitor: &mut Monitor<'_>,
) -> Result<Vec<Move>, Stop> {
    let blind = options.algorithm == Some(Algorithm::Iddfs);
    let last = if blind { Heuristic::Misplaced } else { *heuristic };
    let warm_up = last == Heuristic::PatternDb && options.heuristic.is_none();
    let stages = [(Heuristic::LinearConflict, PATIENCE), (last, u64::MAX)];
    for (stage, patience) in stages.into_iter().skip((!warm_up).into()) {
        *heuristic = stage;
        let estimator = &Estimator::new(stage, task.goal);
        let plan = Plan { estimator, cap: if blind { 1 } else { u16::MAX }, patience };
        if let Some(moves) = deepening::search(task, plan, monitor).await? {
            return Ok(moves);
        }
    }
    Err(Stop::TimeLimit)
}

/// The default search for a board of up to nine cells, without the code of any other.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub(crate) fn solve_small(start: &Board, goal: &Board) -> Option<Vec<Move>> {
    if start.size().cells() > Ranked::MOST_CELLS || !start.can_reach(goal) {
        return None;
    }
    let task = Task { start, goal, move_table: MoveTable::shared(start.size(), Order::default()) };
    let (ranked, progress) = (Ranked::new(goal), Cell::default());
    monitor::finish(bidirectional::search(
        &task,
        &mut &ranked,
        &mut Monitor::new(f64::INFINITY, &progress),
    ))
    .ok()
}

/// The boards that A* expands when it is given an estimate for each board, by [`Ranked`] slot.
pub(crate) fn astar_effort(start: &Board, goal: &Board, estimates: &[u16]) -> u64 {
    let task = Task { start, goal, move_table: MoveTable::shared(start.size(), Order::default()) };
    let (ranked, progress) = (Ranked::new(goal), Cell::default());
    let (advice, mut monitor) = (Advice::Listed(estimates), Monitor::new(f64::INFINITY, &progress));
    // The effort counts whether or not memory lasted.
    let _ = monitor::finish(best_first::search(
        &task,
        &mut &ranked,
        Ranking::AStar,
        advice,
        &mut monitor,
    ));
    monitor.stats.expanded
}
