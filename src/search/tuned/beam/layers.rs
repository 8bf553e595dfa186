//! One beam: its present layer, and enough of the earlier ones to find the way back.

use std::ops::Range;

use super::score::{Rated, Score};
use crate::puzzle::{Board, Move, Size};
use crate::search::monitor::{BATCH, Monitor};
use crate::search::solution::Stop;
use crate::search::tuned::space::lengthen;

/// What the buffers for one layer may take, and the record of all layers. A beam that would need
/// more is made narrower.
const LAYER_BYTES: usize = 40 << 20;
const RECORD_BYTES: usize = 40 << 20;

/// What those buffers hold for each board of the width, beside two copies of its cells.
const BOARD_BYTES: usize = 180;

/// Boards that are remembered, for each of the width.
const MEMORY: usize = 8;

/// The blank's cells grow dearer with use, by this much in all for each layer. Otherwise the whole
/// beam settles where the score happens to be low, and leaves the rest of the board as it is.
const WEAR: usize = 1500;

pub(super) fn widest(size: Size) -> usize {
    LAYER_BYTES / (2 * size.cells() + BOARD_BYTES)
}

#[derive(Clone, Copy, Default)]
struct Node {
    board: Rated,
    /// Its place in the layer before.
    parent: u32,
    /// The cell that the blank came from.
    came_from: u8,
    /// Which of its parent's slides made it.
    slide: u8,
}

pub(super) struct Layers<'a> {
    score: &'a Score,
    width: usize,
    start_blank: u8,
    nodes: Vec<Node>,
    /// The cells of each node in turn, and room for those of the next layer.
    cells: [Vec<u8>; 2],
    children: Vec<Node>,
    /// The children's scores with the wear added, and a copy to reorder.
    costs: [Vec<i32>; 2],
    /// Part of the hash of recent boards, placed by another part. A clash only loses a board.
    seen: Vec<u32>,
    wear: Vec<i32>,
    /// For each board of each earlier layer, a bit for each slide whose child was kept. Children
    /// stay in their parents' order, so counting bits leads from a child to its parent.
    record: Vec<Vec<u8>>,
    best: Best,
}

/// The board with the lowest score so far, or the goal.
#[derive(Default)]
struct Best {
    score: i32,
    depth: usize,
    index: usize,
}

impl<'a> Layers<'a> {
    /// `deepest` is the most layers that will be asked for.
    pub fn new(
        score: &'a Score,
        start: &Board,
        width: usize,
        deepest: usize,
    ) -> Result<Self, Stop> {
        let count = score.size.cells();
        let width = width.min(RECORD_BYTES / deepest);
        let (root_cells, board) = score.root(start);
        let mut layers = Self {
            score,
            width,
            start_blank: board.blank,
            nodes: vec![Node { board, came_from: board.blank, ..Node::default() }],
            cells: [root_cells, Vec::new()],
            children: Vec::new(),
            costs: Default::default(),
            seen: Vec::new(),
            wear: vec![0; count],
            record: Vec::new(),
            best: Best::default(),
        };
        lengthen(&mut layers.seen, (MEMORY * width).max(4096))?;
        layers.children.try_reserve_exact(3 * width + 1).map_err(|_| Stop::MemoryLimit)?;
        for cells in &mut layers.cells {
            lengthen(cells, width * count)?;
        }
        Ok(layers)
    }

    pub fn depth(&self) -> usize {
        self.record.len()
    }

    /// Layers since the best board.
    pub fn stalled(&self) -> usize {
        self.depth() - self.best.depth
    }

    /// Makes the next layer, and says whether the search is over: it holds the goal, or nothing.
    pub async fn advance(&mut self, monitor: &mut Monitor) -> Result<bool, Stop> {
        let parents = self.nodes.len();
        self.children.clear();
        self.costs[0].clear();
        for first in (0..parents).step_by(BATCH) {
            let batch = first..parents.min(first + BATCH);
            monitor.stats.expanded += batch.len() as u64;
            monitor.stats.generated += self.expand(batch.clone());
            let stored = parents + self.children.len();
            monitor.hold(stored - batch.end, stored);
            monitor.pause().await?;
        }
        let goal = self.costs[0].iter().position(|&cost| cost == i32::MIN);
        self.keep_best(if goal.is_some() { 1 } else { self.width });
        if goal.is_some() {
            self.best = Best { depth: self.depth(), ..Best::default() };
        }
        Ok(goal.is_some() || self.nodes.is_empty())
    }

    /// Returns the number of boards generated. Like `keep_best`, this is a call of its own because
    /// wasm engines only switch to optimised code between calls.
    #[inline(never)]
    fn expand(&mut self, batch: Range<usize>) -> u64 {
        let (count, mut generated) = (self.score.size.cells(), 0);
        for parent in batch {
            let Node { board, came_from, .. } = self.nodes[parent];
            let cells = &self.cells[0][parent * count..][..count];
            for (number, slide) in (0..).zip(self.score.slides(board.blank)) {
                if slide.to == came_from {
                    continue;
                }
                generated += 1;
                let child = self.score.after(&board, cells, slide);
                let cost = child.score + self.wear[usize::from(child.blank)];
                self.costs[0].push(if self.score.is_goal(&child) { i32::MIN } else { cost });
                let parent = parent as u32;
                self.children.push(Node {
                    board: child,
                    parent,
                    came_from: board.blank,
                    slide: number,
                });
            }
        }
        generated
    }

    /// Makes a layer of the children that cost least, less any that were seen before.
    #[inline(never)]
    fn keep_best(&mut self, width: usize) {
        let [costs, reordered] = &mut self.costs;
        reordered.clone_from(costs);
        let last = width.min(costs.len()) - 1;
        let (cheaper, &mut highest, _) = reordered.select_nth_unstable(last);
        let mut ties_left = 1 + cheaper.iter().filter(|&&cost| cost == highest).count();

        let (count, depth) = (self.score.size.cells(), self.record.len() + 1);
        let mut kept = vec![0; self.nodes.len()];
        self.nodes.clear();
        let [old, new] = &mut self.cells;
        for (child, &cost) in self.children.iter().zip(costs.iter()) {
            if cost > highest || (cost == highest && ties_left == 0) {
                continue;
            }
            let Rated { hash, score, blank, .. } = child.board;
            let slot = (((hash >> 32) * self.seen.len() as u64) >> 32) as usize;
            if std::mem::replace(&mut self.seen[slot], hash as u32) == hash as u32
                && cost > i32::MIN
            {
                continue;
            }
            ties_left -= usize::from(cost == highest);
            let (parent, index) = (child.parent as usize, self.nodes.len());
            let cells = &mut new[index * count..][..count];
            cells.copy_from_slice(&old[parent * count..][..count]);
            cells.swap(blank.into(), child.came_from.into());
            kept[parent] |= 1 << child.slide;
            self.nodes.push(*child);
            if score < self.best.score {
                self.best = Best { score, depth, index };
            }
        }
        self.cells.reverse();
        self.record.push(kept);

        let mut uses = vec![0; count];
        for node in &self.nodes {
            uses[usize::from(node.board.blank)] += WEAR;
        }
        for (wear, uses) in self.wear.iter_mut().zip(uses) {
            *wear += i32::from((uses / self.nodes.len().max(1)) as u16);
        }
    }

    pub fn path_to_best(&self) -> Vec<Move> {
        let (mut index, mut slides) = (self.best.index, Vec::new());
        for kept in self.record[..self.best.depth].iter().rev() {
            let children = kept.iter().enumerate().flat_map(|(parent, &bits)| {
                (0..4).filter(move |slide| bits >> slide & 1 == 1).map(move |slide| (parent, slide))
            });
            let (parent, slide) = { children }.nth(index).unwrap_or_default();
            slides.push(slide);
            index = parent;
        }
        let mut blank = self.start_blank;
        let make = |number: usize| {
            let slide = self.score.slides(blank)[number];
            blank = slide.to;
            slide.direction
        };
        slides.into_iter().rev().map(make).collect()
    }
}
