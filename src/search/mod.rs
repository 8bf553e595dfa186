//! The searches. [`textbook`] has each in its plain form, and is the place to start reading.
//! [`tuned`] gives the same moves and counts under the default rules, many times faster.

mod algorithm;
mod clock;
mod job;
mod monitor;
mod options;
mod plan;
pub(crate) mod quick;
mod rules;
mod solution;
mod textbook;
mod trace;
mod tuned;

pub use algorithm::{Algorithm, Evaluation, Frontier, Roots};
pub use job::Job;
pub use monitor::Progress;
pub use options::Options;
pub use plan::Plan;
pub use rules::{Duplicates, GoalTest, Rule, Ties};
pub use solution::{Outcome, Solution, Stats, Stop, Stuck, Trap};
pub(crate) use trace::Fate;
pub use trace::{Lists, NONE, Trace};
pub(crate) use tuned::{Ranked, astar_effort};
pub use tuned::{Table, solve_small};

use crate::error::Error;
use crate::puzzle::{Board, Move};
use monitor::{Monitor, finish};
use plan::Stage;
use textbook::{Problem, Recorder};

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
/// If the goal has another size, the board is too large for the algorithm or the heuristic, or a
/// rule is set that the algorithm cannot use.
pub fn solve(board: &Board, options: &Options) -> Result<Solution, Error> {
    let plan = Plan::new(board, options)?;
    Ok(finish(run(&plan, &mut Monitor::new(plan.time_limit), None)))
}

/// As [`solve`], but by the textbook form wherever there is one.
///
/// # Errors
/// As for [`solve`].
pub fn solve_by_the_book(board: &Board, options: &Options) -> Result<Solution, Error> {
    let mut plan = Plan::new(board, options)?;
    plan.tuned = plan.tuned.filter(|_| !plan.has_steps());
    Ok(finish(run(&plan, &mut Monitor::new(plan.time_limit), None)))
}

/// The moves that a search found, or why it found none.
type Ending = Result<Vec<Move>, Halt>;

enum Halt {
    /// Time or memory ran out.
    Limit(Stop),
    /// The frontier is empty.
    Exhausted,
    Stuck(Stuck),
    /// The warm-up is over, and the search should go on with its last heuristic.
    OutOfPatience,
    /// No more steps can be recorded, so the tuned search may as well find the totals.
    TraceFull,
}

impl From<Stop> for Halt {
    fn from(limit: Stop) -> Self {
        Self::Limit(limit)
    }
}

async fn run(plan: &Plan, monitor: &mut Monitor, mut recorder: Option<&mut Recorder>) -> Solution {
    let stopped = |reason, stuck, bound: u32| Outcome::Stopped {
        reason,
        stuck,
        lower_bound: bound.max(plan.floor()),
    };
    // A trace's totals must be those of the search that it shows.
    let last_stage =
        Stage { prunes: plan.last_stage.prunes && recorder.is_none(), ..plan.last_stage };
    let mut stage = plan.first_stage;
    let outcome = loop {
        if !plan.start.can_reach(&plan.goal) {
            stage = last_stage;
            break Outcome::Unsolvable;
        }
        let ending =
            if let Some(tuned) = plan.tuned.filter(|_| recorder.is_none() || !plan.has_steps()) {
                tuned.search(plan, stage, monitor).await
            } else {
                let problem = &mut Problem::new(plan, stage, monitor, recorder.as_deref_mut());
                plan.algorithm.search(problem).await
            };
        match ending {
            Ok(moves) => {
                let shortest = plan.shortest || moves.len() == plan.floor() as usize;
                break Outcome::Solved { moves, shortest };
            }
            Err(Halt::Limit(limit)) => break stopped(limit, None, monitor.lower_bound),
            Err(Halt::Stuck(stuck)) => break stopped(Stop::Exhausted, Some(stuck), 0),
            Err(Halt::Exhausted) => {
                if let Some(limit) = plan.rules.depth_limit.filter(|_| plan.is_complete()) {
                    monitor.raise_bound(limit.saturating_add(1));
                }
                break stopped(Stop::Exhausted, None, monitor.lower_bound);
            }
            Err(Halt::OutOfPatience) => stage = last_stage,
            Err(Halt::TraceFull) => {
                monitor.count_again();
                (stage, recorder) = (plan.first_stage, None);
            }
        }
    };
    monitor.report();
    let heuristic = (plan.profile.informed && plan.has_steps()).then_some(stage.heuristic);
    Solution { outcome, algorithm: plan.algorithm, heuristic, stats: monitor.stats }
}
