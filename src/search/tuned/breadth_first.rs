//! Breadth-first growth from one board, a layer at a time. It is the whole of `bfs` and `table`,
//! and each half of `bidirectional`.

use std::cell::{Cell, RefCell};
use std::hint::select_unpredictable;
use std::marker::PhantomData;

use super::move_table::{Exit, Exits, Heading};
use super::space::{Id, MOST_IDS, Space, lengthen};
use crate::puzzle::{Board, Move};
use crate::search::monitor::{BATCH, Meter};
use crate::search::solution::Stop;
use crate::search::trace::{Fate, Side};

/// A board in the queue: its id and its heading in one word, which halves the memory to walk.
#[derive(Clone, Copy, Default)]
pub(super) struct Node(u32);

impl Node {
    #[inline]
    pub fn new(id: Id, heading: Heading) -> Self {
        const { assert!(MOST_IDS <= 1 << (32 - Heading::BITS)) };
        Self(id << Heading::BITS | u32::from(heading.0))
    }

    #[inline]
    pub fn id(self) -> Id {
        self.0 >> Heading::BITS
    }

    #[inline]
    fn heading(self) -> Heading {
        Heading((self.0 & ((1 << Heading::BITS) - 1)) as u16)
    }
}

/// What a wave knows of a board: 0 if unseen, else its depth plus one and the move that reached it.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark(u8);

impl Mark {
    /// Memory runs out long before this on any board that has deeper layers.
    const DEEPEST: u8 = 62;

    fn new(depth: u8, heading: Heading) -> Self {
        Self((depth + 1) << 2 | heading.0 as u8 & 3)
    }

    #[inline]
    fn of<S: Space>(marks: &[Self], id: Id) -> Self {
        marks.get(S::slot(id)).copied().unwrap_or_default()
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

/// Boards expanded in one call of the inner loop. Their children are made before any is looked at.
const STRIDE: usize = 128;

/// Buffers larger than the 8-puzzle needs are not kept.
pub(super) const SPARE_LENGTH: usize = 200_000;

pub(super) struct Wave<S: Space> {
    space: PhantomData<S>,
    side: Side,
    /// Every board reached, in order, then spare room. The frontier starts at `next`.
    nodes: Vec<Node>,
    next: usize,
    count: usize,
    marks: Vec<Mark>,
    /// The depth of the last complete layer.
    pub depth: u8,
}

impl<S: Space> Wave<S> {
    pub fn new(side: Side, root: &Board, space: &mut S, meter: &mut Meter) -> Result<Self, Stop> {
        let (nodes, marks) = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        let mut wave = Self { space: PhantomData, side, nodes, next: 0, count: 0, marks, depth: 0 };
        wave.make_room(space, 1)?;
        // Untouched room costs nothing, while growing by steps copies and faults in every page twice.
        wave.nodes
            .try_reserve((wave.marks.len() + 3 * BATCH).saturating_sub(wave.nodes.len()))
            .map_err(|_| Stop::MemoryLimit)?;
        let id = space.id(root.cells());
        wave.nodes[0] = Node::new(id, Heading::root(root.blank()));
        wave.marks[S::slot(id)] = Mark::new(0, Heading::default());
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
        Mark::of::<S>(&self.marks, id)
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Lets the frontier reuse the room of the expanded boards. Their marks can then never be
    /// cleared, nor their places told to a recorder.
    pub fn forget_expanded(&mut self) {
        self.nodes.copy_within(self.next..self.count, 0);
        (self.next, self.count) = (0, self.count - self.next);
    }

    /// Hands over the marks of a finished wave.
    pub fn into_marks(mut self) -> Vec<Mark> {
        std::mem::take(&mut self.marks)
    }

    pub async fn grow_layer(
        &mut self,
        space: &mut S,
        exits: &Exits,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        self.grow(space, exits, meter, None::<&fn(Id) -> bool>).await.map(drop)
    }

    /// Expands the whole frontier, or as much of it as it takes to make a board that is `wanted`.
    pub async fn grow(
        &mut self,
        space: &mut S,
        exits: &Exits,
        meter: &mut Meter<'_>,
        wanted: Option<&impl Fn(Id) -> bool>,
    ) -> Result<Option<Node>, Stop> {
        let layer_end = self.count;
        let mut result = if self.depth < Mark::DEEPEST { Ok(None) } else { Err(Stop::MemoryLimit) };
        while matches!(result, Ok(None)) && self.next < layer_end {
            let batch_end = layer_end.min(self.next + BATCH);
            result = self.make_room(space, batch_end - self.next).map(|()| None);
            while matches!(result, Ok(None)) && self.next < batch_end {
                let (parent, first_child) = (self.next, self.count);
                let until =
                    batch_end.min(parent + if meter.recorder().is_some() { 1 } else { STRIDE });
                result = Ok(self.expand(until, space, exits, wanted, meter));
                self.report(parent, first_child, space, exits, meter);
            }
            if matches!(result, Ok(None)) {
                result = meter.pause().await.map(|()| None);
            }
        }
        self.depth += 1;
        if let Some(recorder) = &mut meter.trace {
            recorder.layer(self.side, self.count - layer_end);
        }
        result
    }

    fn make_room(&mut self, space: &mut S, parents: usize) -> Result<(), Stop> {
        let children = 3 * parents + 1;
        lengthen(&mut self.marks, space.reserve(children)?)?;
        lengthen(&mut self.nodes, self.count + children)
    }

    /// The inner loop, in passes that each keep many loads under way at once. Whether a board is
    /// new cannot be predicted, so nothing branches on it: each child is written to the queue, and
    /// the queue's end moves past it only if it is new.
    #[inline(never)]
    fn expand(
        &mut self,
        mut until: usize,
        space: &mut S,
        exits: &Exits,
        wanted: Option<&impl Fn(Id) -> bool>,
        meter: &mut Meter,
    ) -> Option<Node> {
        let (queue, children) = self.nodes.split_at_mut(self.count);
        let (mut stepper, mut generated) = (space.stepper(), 0);
        for parent in &queue[self.next..until] {
            let (exits, room) = (exits.of(parent.heading()), &mut children[generated..][..4]);
            for (child, exit) in room.iter_mut().zip(exits) {
                *child = Node::new(stepper(parent.id(), exit), exit.heading);
            }
            generated += exits.len();
        }

        let found = wanted
            .and_then(|wanted| children[..generated].iter().position(|child| wanted(child.id())));
        if let Some(index) = found {
            // The search ends with that board's parent, so the later parents' children are dropped.
            (until, generated) = (self.next, 0);
            while generated <= index {
                generated += exits.of(queue[until].heading()).len();
                until += 1;
            }
        }
        let found = found.map(|index| children[index]);

        let (marks, depth, mut kept) = (self.marks.as_mut_slice(), self.depth + 1, 0);
        let children = Cell::from_mut(&mut children[..generated]).as_slice_of_cells();
        for child in children.iter().map(Cell::get) {
            let mark = &mut marks[S::slot(child.id())];
            let is_new = !mark.is_seen();
            *mark = select_unpredictable(is_new, Mark::new(depth, child.heading()), *mark);
            children[kept].set(child);
            kept += usize::from(is_new);
        }
        meter.stats.expanded += (until - self.next) as u64;
        meter.stats.generated += generated as u64;
        meter.stats.stored += kept as u64;
        (self.next, self.count) = (until, self.count + kept);
        found
    }

    /// Tells the recorder what expanding one board did.
    fn report(
        &self,
        parent: usize,
        first_child: usize,
        space: &mut S,
        exits: &Exits,
        meter: &mut Meter,
    ) {
        let stored = meter.stats.stored;
        let Some(recorder) = meter.recorder() else { return };
        recorder.expand(self.side, parent);
        for exit in exits.of(self.nodes[parent].heading()) {
            let id = space.step(self.nodes[parent].id(), exit);
            let kept = self.nodes[first_child..self.count].iter().any(|node| node.id() == id);
            recorder.child(exit, 0, 0, if kept { Fate::Kept } else { Fate::Seen });
        }
        recorder.end_step(stored);
    }

    /// The moves from the root to a board that the wave has reached. Layers grow in move order, so
    /// of all shortest paths this is the first in that order.
    pub fn path_to(&self, node: Node, space: &mut S, exits: &Exits) -> Vec<Move> {
        let (mut id, mut blank) = (node.id(), node.heading().blank());
        let mut moves = vec![Move::Up; self.mark(id).depth().into()];
        for slot in moves.iter_mut().rev() {
            *slot = Move::ALL[usize::from(self.mark(id).0 & 3)];
            let undoes = |exit: &&Exit| exit.heading.direction() == slot.opposite();
            if let Some(back) = exits.of(Heading::root(blank)).iter().find(undoes) {
                (id, blank) = (space.step(id, back), back.to.into());
            }
        }
        moves
    }
}

impl<S: Space> Drop for Wave<S> {
    fn drop(&mut self) {
        if (1..SPARE_LENGTH).contains(&self.marks.len()) {
            let marks = self.marks.as_mut_slice();
            for node in &self.nodes[..self.count] {
                marks[S::slot(node.id())] = Mark::default();
            }
            let buffers = (std::mem::take(&mut self.nodes), std::mem::take(&mut self.marks));
            SPARE.with_borrow_mut(|spare| spare.push(buffers));
        }
    }
}

/// Appends the moves from a marked board down to the root of the marks, taking at each board the
/// first move in move order that gets nearer.
#[inline]
pub(super) fn descend<S: Space>(
    marks: &[Mark],
    mut node: Node,
    space: &mut S,
    exits: &Exits,
    moves: &mut Vec<Move>,
) {
    let depth = |id: Id| Mark::of::<S>(marks, id).depth();
    let length = depth(node.id());
    moves.reserve(length.into());
    let mut stepper = space.stepper();
    for left in (0..length).rev() {
        let mut children = exits
            .of(node.heading())
            .iter()
            .map(|exit| Node::new(stepper(node.id(), exit), exit.heading));
        // If no earlier move gets nearer then the last one does, so it needs no look.
        let Some(last) = children.next_back() else { return };
        node = children.rfold(last, |later, child| {
            select_unpredictable(depth(child.id()) == left, child, later)
        });
        moves.push(node.heading().direction());
    }
}
