//! `beam` on a large board, when no heuristic is named: near-shortest answers in about a second.
//!
//! The idea is with the textbook form. This one differs in four ways:
//!
//! - Boards are ranked by a [`Score`] that is made for the purpose, and is no lower bound.
//! - It begins with the row-by-row answer and tries narrow beams before the widest, so that there is
//!   always an answer to hand.
//! - Each width is tried from the start and from the goal. The better of two beams beats one that is
//!   twice as wide.
//! - A beam that stops making progress is finished row by row, from the best board that it saw.

mod layers;
mod score;

use crate::puzzle::{Board, Move, Order, Size};
use crate::search::monitor::Monitor;
use crate::search::plan::Plan;
use crate::search::quick;
use crate::search::solution::Stop;
use layers::Layers;
use score::Score;

/// Each beam is this many times as wide as the one before, so the last takes most of the time.
const WIDENING: usize = 8;
const NARROWEST: usize = 24;

/// Layers with no new best board after which a beam gives up, for each cell.
const PATIENCE: usize = 2;

/// The width that takes about a second, or a few on the largest boards.
pub(in crate::search) fn default_width(size: Size) -> u32 {
    // A random board's answer is about half this many moves long.
    let depth = size.cells() * (size.rows() + size.columns());
    let boards = if size.cells() > 49 { 15_000_000 } else { 7_500_000 };
    (boards / depth).min(30_000) as u32
}

pub(in crate::search) async fn search(
    plan: &Plan,
    width: usize,
    monitor: &mut Monitor,
) -> Vec<Move> {
    let mut best = quick::solve(&plan.start, &plan.goal);
    monitor.raise_bound(plan.floor());
    monitor.offer(&best);
    let width = width.min(layers::widest(plan.start.size()));
    let narrower = |&width: &usize| Some(width / WIDENING).filter(|&width| width >= NARROWEST);
    let widths: Vec<usize> = std::iter::successors(Some(width), narrower).collect();
    for (&width, is_backward) in
        widths.iter().rev().flat_map(|width| [(width, false), (width, true)])
    {
        if best.len() == monitor.lower_bound as usize {
            break;
        }
        let ends = if is_backward { [&plan.goal, &plan.start] } else { [&plan.start, &plan.goal] };
        // At a limit of time or memory, the best so far is the answer.
        let Ok(moves) = run(ends, plan.order, width, best.len(), monitor).await else { break };
        if moves.len() < best.len() {
            best = if is_backward {
                moves.into_iter().rev().map(Move::opposite).collect()
            } else {
                moves
            };
            monitor.offer(&best);
        }
    }
    best
}

/// One beam's answer. It is searched for only while it could have fewer moves than `to_beat`.
async fn run(
    [start, goal]: [&Board; 2],
    order: Order,
    width: usize,
    to_beat: usize,
    monitor: &mut Monitor,
) -> Result<Vec<Move>, Stop> {
    let score = Score::new(goal, order);
    let mut layers = Layers::new(&score, start, width, to_beat)?;
    while layers.depth() + 1 < to_beat && layers.stalled() < PATIENCE * start.size().cells() {
        let is_over = layers.advance(monitor).await?;
        if is_over {
            break;
        }
    }
    let mut moves = layers.path_to_best();
    let last = start.along(&moves).last();
    moves.extend(last.iter().flat_map(|board| quick::solve(board, goal)));
    Ok(moves)
}
