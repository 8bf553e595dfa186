//! Breadth-first growth from one board, a layer at a time. It is the whole of `bfs` and `table`,
//! and each half of `bidirectional`.

use std::cell::RefCell;

use super::exits::{Exit, Exits, Heading};
use super::meter::{BATCH, Meter};
use super::solution::Stop;
use super::space::{Id, Space, lengthen};
use super::trace::{Fate, Side};
use crate::puzzle::{Board, Move};

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub id: Id,
    pub heading: Heading,
}

/// What a wave knows of a board: 0 if unseen, else its depth plus one and the move that reached it.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark(u8);

impl Mark {
    /// Memory runs out long before this on any board that has deeper layers.
    const DEEPEST: u8 = 62;

    fn new(depth: u8, arrival: Move) -> Self {
        Self((depth + 1) << 2 | arrival as u8)
    }

    /// The depth, or a number above every depth if unseen.
    #[inline]
    pub fn depth(self) -> u8 {
        (self.0 >> 2).wrapping_sub(1)
    }

    #[inline]
    pub fn is_seen(self) -> bool {
        self.0 != 0
    }
}

thread_local! {
    /// Clean buffers from earlier searches. Clearing what was touched beats zeroing a new one.
    static SPARE: RefCell<Vec<(Vec<Node>, Vec<Mark>)>> = const { RefCell::new(Vec::new()) };
}

/// Buffers larger than the 8-puzzle needs are not kept.
pub(super) const SPARE_LENGTH: usize = 200_000;

pub(super) struct Wave {
    side: Side,
    /// Every board reached, in order, then spare room. The frontier starts at `next`.
    nodes: Vec<Node>,
    next: usize,
    count: usize,
    marks: Vec<Mark>,
    /// The depth of the last complete layer.
    pub depth: u8,
}

impl Wave {
    pub fn new(
        side: Side,
        root: &Board,
        space: &mut impl Space,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let (nodes, marks) = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        let mut wave = Self { side, nodes, next: 0, count: 0, marks, depth: 0 };
        wave.make_room(space, 1)?;
        let id = space.id(root.cells());
        wave.nodes[0] = Node { id, heading: Heading::root(root.blank()) };
        wave.marks[id as usize] = Mark::new(0, Move::Up);
        wave.count = 1;
        meter.stats.stored += 1;
        if let Some(recorder) = meter.recorder() {
            recorder.root(side, root, 0, 0);
            recorder.layer(side, 1);
        }
        Ok(wave)
    }

    pub fn frontier(&self) -> &[Node] {
        &self.nodes[self.next..self.count]
    }

    #[inline]
    pub fn mark(&self, id: Id) -> Mark {
        self.marks.get(id as usize).copied().unwrap_or_default()
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Hands over the marks of a finished wave.
    pub fn into_marks(mut self) -> Vec<Mark> {
        std::mem::take(&mut self.marks)
    }

    /// Expands the whole frontier, or as much of it as it takes to reach `target`.
    pub async fn grow(
        &mut self,
        space: &mut impl Space,
        exits: &Exits,
        meter: &mut Meter<'_>,
        target: Option<Id>,
    ) -> Result<(), Stop> {
        let layer_end = self.count;
        let mut result = if self.depth < Mark::DEEPEST { Ok(()) } else { Err(Stop::MemoryLimit) };
        let found = |wave: &Self| target.is_some_and(|id| wave.mark(id).is_seen());
        while result.is_ok() && self.next < layer_end && !found(self) {
            let batch_end = layer_end.min(self.next + BATCH);
            result = self.make_room(space, batch_end - self.next);
            while result.is_ok() && self.next < batch_end && !found(self) {
                let singly = target.is_some() || meter.recorder().is_some();
                let (parent, first_child) = (self.next, self.count);
                self.expand(if singly { parent + 1 } else { batch_end }, space, exits, meter);
                self.report(parent, first_child, space, exits, meter);
            }
            result = result.and(meter.pause().await);
        }
        self.depth += 1;
        if let Some(recorder) = &mut meter.trace {
            recorder.layer(self.side, self.count - layer_end);
        }
        result
    }

    fn make_room(&mut self, space: &mut impl Space, parents: usize) -> Result<(), Stop> {
        let children = 3 * parents + 1;
        lengthen(&mut self.marks, space.reserve(children)?)?;
        lengthen(&mut self.nodes, self.count + children)
    }

    /// The inner loop. Whether a board is new cannot be predicted, so nothing branches on it: each
    /// child is written to the queue, and the queue's end moves past it only if it is new.
    #[inline(never)]
    fn expand(&mut self, until: usize, space: &mut impl Space, exits: &Exits, meter: &mut Meter) {
        let (nodes, marks) = (self.nodes.as_mut_slice(), self.marks.as_mut_slice());
        let (mut count, mut generated) = (self.count, 0);
        for index in self.next..until {
            let parent = nodes[index];
            let onward = exits.of(parent.heading);
            generated += onward.len();
            for exit in onward {
                let id = space.step(parent.id, exit);
                let mark = &mut marks[id as usize];
                let fresh = u8::from(!mark.is_seen());
                mark.0 |= Mark::new(self.depth + 1, exit.direction).0 & fresh.wrapping_neg();
                nodes[count] = Node { id, heading: exit.heading };
                count += usize::from(fresh);
            }
        }
        meter.stats.expanded += (until - self.next) as u64;
        meter.stats.generated += generated as u64;
        meter.stats.stored += (count - self.count) as u64;
        (self.next, self.count) = (until, count);
    }

    /// Tells the recorder what expanding one board did.
    fn report(
        &self,
        parent: usize,
        first_child: usize,
        space: &mut impl Space,
        exits: &Exits,
        meter: &mut Meter,
    ) {
        let stored = meter.stats.stored;
        let Some(recorder) = meter.recorder() else { return };
        recorder.expand(self.side, parent);
        for exit in exits.of(self.nodes[parent].heading) {
            let id = space.step(self.nodes[parent].id, exit);
            let kept = self.nodes[first_child..self.count].iter().any(|node| node.id == id);
            recorder.child(exit, 0, 0, if kept { Fate::Kept } else { Fate::Seen });
        }
        recorder.end_step(stored);
    }

    /// The moves from the root to a board that the wave has reached. Layers grow in move order, so
    /// of all shortest paths this is the first in that order.
    pub fn path_to(&self, node: Node, space: &mut impl Space, exits: &Exits) -> Vec<Move> {
        let (mut id, mut blank) = (node.id, node.heading.blank());
        let mut moves = vec![Move::Up; self.mark(id).depth().into()];
        for slot in moves.iter_mut().rev() {
            *slot = Move::ALL[usize::from(self.mark(id).0 & 3)];
            if let Some(back) = Exit::new(exits.size, blank, slot.opposite()) {
                (id, blank) = (space.step(id, &back), back.to.into());
            }
        }
        moves
    }
}

impl Drop for Wave {
    fn drop(&mut self) {
        if (1..SPARE_LENGTH).contains(&self.marks.len()) {
            for node in &self.nodes[..self.count] {
                self.marks[node.id as usize] = Mark::default();
            }
            let buffers = (std::mem::take(&mut self.nodes), std::mem::take(&mut self.marks));
            SPARE.with_borrow_mut(|spare| spare.push(buffers));
        }
    }
}

/// Appends the moves from a marked board down to the root of the marks, taking at each board the
/// first move in move order that gets nearer.
#[inline]
pub(super) fn descend(
    marks: &[Mark],
    mut node: Node,
    space: &mut impl Space,
    exits: &Exits,
    moves: &mut Vec<Move>,
) {
    let depth = |id: Id| marks.get(id as usize).copied().unwrap_or_default().depth();
    let length = depth(node.id);
    moves.reserve(length.into());
    for left in (0..length).rev() {
        let onward = exits.of(node.heading);
        let mut best = (0, 0);
        for (index, exit) in onward.iter().enumerate().rev() {
            let id = space.step(node.id, exit);
            best = std::hint::select_unpredictable(depth(id) == left, (index, id), best);
        }
        moves.push(onward[best.0].direction);
        node = Node { id: best.1, heading: onward[best.0].heading };
    }
}
