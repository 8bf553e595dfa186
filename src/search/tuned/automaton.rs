//! Which moves a depth-first search may make next (Taylor and Korf, 1993).
//!
//! Such a search remembers no boards, but some strings of moves can be refused unseen: `ud` does
//! nothing, and `druldr` leads where `rdlurd` does. A breadth-first search of move strings finds
//! those that have an equivalent which is shorter, or as short and earlier in move order. The first
//! of the shortest solutions contains none of them, so refusing them leaves the answer as it is.
//!
//! A state is the last few moves, as many as could still grow into a refused string.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::incremental::Packed;
use crate::cache::Cache;
use crate::puzzle::{Move, Order, Size};
use crate::sorting::sort_by_key;

/// One move of the blank, and the state that it leads to: a run of the automaton's steps.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub to: u8,
    count: u8,
    first: u16,
}

impl Step {
    /// How many moves may follow this one.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.count.into()
    }
}

pub(super) struct Automaton {
    size: Size,
    steps: Vec<Step>,
    /// By the blank's cell: a step that stands for the way to a root, after which any move is allowed.
    roots: Vec<Step>,
}

impl Automaton {
    /// One that refuses only the move that undoes the last.
    pub fn plain(size: Size, order: Order) -> Arc<Self> {
        static KEPT: Cache<(Size, Order), Automaton> = Cache::new(8);
        KEPT.get(&(size, order), || {
            let undoing = |cell| Move::ALL.map(|go| Walk::from(cell).then(go).then(go.opposite()));
            let is_on_board = |walk: &Walk| walk.end(size).is_some();
            Self::new(
                size,
                order,
                &(0..size.cells()).flat_map(undoing).filter(is_on_board).collect(),
            )
        })
    }

    /// One that refuses every needless string of up to [`LONGEST`] moves. The size must pack.
    pub fn pruning(size: Size, order: Order) -> Arc<Self> {
        static KEPT: Cache<(Size, Order), Automaton> = Cache::new(8);
        KEPT.get(&(size, order), || Self::new(size, order, &needless(size, order)))
    }

    fn new(size: Size, order: Order, refused: &Walks) -> Self {
        // The empty walks come first, so that a root's state is its blank's cell.
        let mut states: Vec<Walk> = (0..size.cells()).map(Walk::from).collect();
        let mut begun: Vec<Walk> = refused.iter().flat_map(|walk| walk.prefixes()).collect();
        sort_by_key(&mut begun, |&walk| walk);
        begun.dedup();
        states.extend(begun);
        let numbers: HashMap<Walk, usize, FxBuildHasher> =
            states.iter().copied().zip(0..).collect();

        let next_state = |longer: Walk| {
            let is_refused = longer.suffixes(size).any(|suffix| refused.contains(&suffix));
            longer.end(size).filter(|_| !is_refused)?;
            longer.suffixes(size).find_map(|suffix| numbers.get(&suffix).copied())
        };
        let (mut targets, mut ways_in) = (Vec::new(), Vec::new());
        for walk in states {
            let first = targets.len();
            targets.extend(order.moves().into_iter().filter_map(|go| next_state(walk.then(go))));
            let (to, count) = (walk.end(size).unwrap_or(0), targets.len() - first);
            ways_in.push(Step { to: to as u8, count: count as u8, first: first as u16 });
        }
        debug_assert!(u16::try_from(targets.len()).is_ok());
        let steps = targets.into_iter().map(|state| ways_in[state]).collect();
        Self { size, steps, roots: ways_in[..size.cells()].to_vec() }
    }

    pub fn root(&self, blank: usize) -> Step {
        self.roots[blank]
    }

    /// The moves that may follow a step, in move order.
    #[inline(always)]
    pub fn after(&self, step: Step) -> &[Step] {
        &self.steps[step.first.into()..][..step.count.into()]
    }

    /// One of those moves, counting from 0 at the last.
    #[inline(always)]
    pub fn nth_last_after(&self, step: Step, number: usize) -> Step {
        self.steps[usize::from(step.first) + step.count() - 1 - number]
    }

    /// The moves of a path that begins with a root's step.
    pub fn moves(&self, path: &[Step]) -> Vec<Move> {
        let direction = |pair: &[Step]| {
            let leads =
                |&go: &Move| self.size.neighbour(pair[0].to.into(), go) == Some(pair[1].to.into());
            Move::ALL.into_iter().find(leads)
        };
        path.windows(2).filter_map(direction).collect()
    }
}

/// Two moves more would spare a twentieth of the boards, and take eight times as long to find.
const LONGEST: u8 = 12;

type Walks = HashSet<Walk, FxBuildHasher>;

/// The strings that have an earlier equivalent, and contain no shorter string that has one.
fn needless(size: Size, order: Order) -> Walks {
    let mut refused = Walks::default();
    let mut layer: Vec<_> =
        (0..size.cells()).map(|cell| (Walk::from(cell), cell, Packed::in_order(cell))).collect();
    let mut reached: HashSet<_, FxBuildHasher> =
        layer.iter().map(|&(walk, _, board)| (walk.first_cell, board)).collect();
    for _ in 0..LONGEST {
        let kept: Walks = layer.iter().map(|&(walk, ..)| walk).collect();
        let mut next = Vec::new();
        for (walk, blank, board) in layer {
            for direction in order.moves() {
                let Some(to) = size.neighbour(blank, direction) else { continue };
                let (walk, (board, _)) = (walk.then(direction), board.slide(blank as u8, to as u8));
                if !walk.rest(size).is_some_and(|rest| kept.contains(&rest)) {
                    continue;
                }
                if reached.insert((walk.first_cell, board)) {
                    next.push((walk, to, board));
                } else {
                    refused.insert(walk);
                }
            }
        }
        layer = next;
    }
    refused
}

/// A string of moves from one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Walk {
    length: u8,
    first_cell: u8,
    /// Two bits each, with the first move lowest.
    moves: u32,
}

impl Walk {
    fn from(cell: usize) -> Self {
        Self { length: 0, first_cell: cell as u8, moves: 0 }
    }

    fn then(self, direction: Move) -> Self {
        let moves = self.moves | (direction as u32) << (2 * self.length);
        Self { length: self.length + 1, moves, ..self }
    }

    /// All but the first move, unless there is none or it leaves the board.
    fn rest(self, size: Size) -> Option<Self> {
        let length = self.length.checked_sub(1)?;
        let next = size.neighbour(self.first_cell.into(), Move::ALL[self.moves as usize & 3])?;
        Some(Self { length, first_cell: next as u8, moves: self.moves >> 2 })
    }

    /// This walk and its ends, longest first.
    fn suffixes(self, size: Size) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |walk| walk.rest(size))
    }

    /// Its beginnings, other than the empty one and itself.
    fn prefixes(self) -> impl Iterator<Item = Self> {
        let cut = move |length| Self { length, moves: self.moves % (1 << (2 * length)), ..self };
        (1..self.length).map(cut)
    }

    /// The cell in which it ends, if it stays on the board.
    fn end(self, size: Size) -> Option<usize> {
        let last = self.suffixes(size).last()?;
        (last.length == 0).then_some(last.first_cell.into())
    }
}
