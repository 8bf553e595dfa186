//! Random boards that can be solved.

use fastrand::Rng;

use crate::error::{Error, Fault};
use crate::heuristic::LinearConflict;
use crate::puzzle::{Board, Goal, Move};
use crate::search::{Options, Table, solve};

/// A source of random boards for one goal. A seed gives the same boards on every platform.
///
/// ```
/// use eight_solver::{Scrambler, Table};
///
/// let goal = "12345678x".parse()?;
/// let board = Scrambler::new(&goal, 7).at_distance(20)?;
/// assert_eq!(Table::new(&goal)?.distance(&board), Some(20));
/// # Ok::<(), eight_solver::Error>(())
/// ```
pub struct Scrambler {
    goal: Board,
    random: Rng,
}

impl Scrambler {
    /// Starts a sequence of boards.
    pub fn new(goal: &Board, seed: u64) -> Self {
        Self { goal: goal.clone(), random: Rng::with_seed(seed) }
    }

    /// Draws 32 bits whatever the platform's word size, so that wasm and native agree.
    fn below(&mut self, count: usize) -> usize {
        self.random.u32(..count as u32) as usize
    }

    /// Any board that can reach the goal, each as likely as the next.
    pub fn any(&mut self) -> Board {
        let mut cells = self.goal.cells().to_vec();
        loop {
            for last in 1..cells.len() {
                let other = self.below(last + 1);
                cells.swap(last, other);
            }
            let board = Board::trusted(self.goal.size(), cells.clone());
            if board.can_reach(&self.goal) {
                return board;
            }
        }
    }

    /// A board whose shortest solution has exactly this many moves. Up to nine cells, each such
    /// board is as likely as the next.
    ///
    /// # Errors
    /// If there is no such board or, above nine cells, if none is found at a distance that great.
    pub fn at_distance(&mut self, length: u32) -> Result<Board, Error> {
        self.without_solving(length).or_else(|error| self.pick_from_solutions(length).ok_or(error))
    }

    /// As [`Scrambler::at_distance`], but it gives up where it would have to solve boards.
    pub(crate) fn without_solving(&mut self, length: u32) -> Result<Board, Error> {
        let size = self.goal.size();
        if size.cells() > Table::MOST_CELLS {
            return self
                .climb(length)
                .ok_or_else(|| Fault::ScrambleTooLong { length, size: size.to_string() }.into());
        }
        let table = Table::new(&self.goal)?;
        let count = table.counts().get(length as usize);
        let board = count.and_then(|&count| table.board_at(length, self.random.u32(..count)));
        let farthest = table.counts().len().saturating_sub(1) as u32;
        board.ok_or_else(|| Fault::TooFar { length, farthest }.into())
    }

    /// Walks from the goal by moves that each raise a lower bound by one, so that the walk is its
    /// own proof of distance. At a dead end it backs up a random way and tries again.
    fn climb(&mut self, length: u32) -> Option<Board> {
        const MOST_STEPS: usize = 1_000_000;
        let (size, bound) = (self.goal.size(), LinearConflict::new(&self.goal));
        let (mut board, mut walk) = (self.goal.clone(), Vec::<Move>::new());
        for _ in 0..MOST_STEPS {
            if walk.len() == length as usize {
                return Some(board);
            }
            let (blank, height) = (board.blank(), walk.len() as u16);
            let rises = |&direction: &Move| {
                let after =
                    |tile: usize| bound.after(height, board.cells(), tile as u8, blank as u8);
                size.neighbour(blank, direction).is_some_and(|tile| after(tile) > height)
            };
            let upward: Vec<Move> = Move::ALL.into_iter().filter(rises).collect();
            if upward.is_empty() {
                let span = 2 << self.below(1 << 12).trailing_zeros().min(12);
                let back = (1 + self.below(span)).min(walk.len());
                for direction in walk.drain(walk.len() - back..).rev() {
                    board.slide(direction.opposite());
                }
            } else {
                let direction = upward[self.below(upward.len())];
                board.slide(direction);
                walk.push(direction);
            }
        }
        None
    }

    /// Solves random boards until one is far enough: the end of a shortest path is a shortest path.
    fn pick_from_solutions(&mut self, length: u32) -> Option<Board> {
        const TRIES: usize = 200;
        let (size, length) = (self.goal.size(), length as usize);
        let is_quick = (Table::MOST_CELLS + 1..=12).contains(&size.cells())
            || (size.rows(), size.columns()) == (4, 4);
        if !is_quick || length > 80 {
            return None;
        }
        let options = Options {
            goal: Goal::Board(self.goal.clone()),
            time_limit: None,
            ..Options::default()
        };
        (0..TRIES).find_map(|_| {
            let board = self.any();
            let solution = solve(&board, &options).ok()?;
            let moves = solution.moves()?;
            board.after(&moves[..moves.len().checked_sub(length)?]).ok()
        })
    }
}
