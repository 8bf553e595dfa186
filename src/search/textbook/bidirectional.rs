//! Bidirectional breadth-first search: one search from the start and one from the goal. The side
//! with the smaller frontier expands a whole layer at a time.
//!
//! **Why the answer is a shortest one.** If searches of depth `a` and `b` do not touch, every path is
//! longer than `a + b`. So when one more layer makes them touch, the path through the meeting is a
//! shortest one.
//!
//! Of all shortest paths it returns the first in move order. The start's layers are in that order,
//! so that side stops at its first contact. The goal's side finishes its layer, since a later
//! contact may come earlier in the order.
//!
//! ```
//! use eight_solver::{Algorithm, Options, internal::solve_by_the_book};
//!
//! let mut options = Options::default();
//! options.algorithm = Some(Algorithm::Bidirectional);
//! options.goal = "12345678x".parse()?;
//! let solution = solve_by_the_book(&"8672543x1".parse()?, &options)?;
//! // One search from the start would store nearly all 181,440 boards.
//! assert_eq!((solution.moves().unwrap().len(), solution.stats.stored), (31, 20_220));
//! # Ok::<(), eight_solver::Error>(())
//! ```

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Ending, Halt, Node, Problem, Reached, Side};

pub(in crate::search) async fn search(problem: &mut Problem<'_>) -> Ending {
    let mut forward = Half::new(problem, Side::Start);
    let mut backward = Half::new(problem, Side::Goal);
    for length in 1.. {
        if let Some(meeting) = forward.frontier.iter().find(|node| backward.has(node)) {
            let rest = backward.reached.descend_from(&meeting.board, problem.plan.order);
            return Ok([meeting.path(), rest].concat());
        }
        problem.note_bound(length);
        let is_forward = forward.frontier.len() <= backward.frontier.len();
        let (own, other) =
            if is_forward { (&mut forward, &backward) } else { (&mut backward, &forward) };
        for _ in 0..own.frontier.len() {
            let successors = own.expand_next(problem).await?;
            let waiting = own.frontier.len() + other.frontier.len();
            problem.note_sizes(waiting, own.reached.stored() + other.reached.stored());
            if is_forward && successors.iter().any(|child| other.has(child)) {
                break;
            }
        }
    }
    Err(Halt::Exhausted)
}

/// A breadth-first search from one end, which is advanced a node at a time.
pub(super) struct Half {
    pub frontier: VecDeque<Rc<Node>>,
    pub reached: Reached,
}

impl Half {
    pub fn new(problem: &mut Problem, side: Side) -> Self {
        let root = problem.root(side);
        Self { reached: Reached::new(problem.plan, &root), frontier: VecDeque::from([root]) }
    }

    fn has(&self, node: &Node) -> bool {
        self.reached.get(&node.board).is_some()
    }

    /// Expands the node at the front of the queue, and returns its successors.
    pub async fn expand_next(&mut self, problem: &mut Problem<'_>) -> Result<Vec<Rc<Node>>, Halt> {
        let node = self.frontier.pop_front().ok_or(Halt::Exhausted)?;
        let successors = problem.expand(&node).await?;
        for child in &successors {
            if !self.reached.is_duplicate(child) && problem.admit(child) {
                self.reached.insert(child);
                self.frontier.push_back(child.clone());
            }
        }
        Ok(successors)
    }
}
