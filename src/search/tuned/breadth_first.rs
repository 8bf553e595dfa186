//! Breadth-first search from one board, a layer at a time. It is the whole of `bfs` and `table`,
//! and each half of `bidirectional`.

use std::cell::RefCell;
use std::hint::select_unpredictable;
use std::marker::PhantomData;

use super::move_table::{LastMove, MoveTable};
use super::space::{Id, MOST_IDS, Space, lengthen};
use super::visits::Visits;
use crate::puzzle::{Board, Move};
use crate::search::monitor::{BATCH, Monitor};
use crate::search::solution::Stop;
use crate::search::trace::Side;

/// A board in the queue: its id and its last move in one word, which halves the memory to walk.
#[derive(Clone, Copy, Default)]
pub(super) struct Node(u32);

impl Node {
    #[inline(always)]
    pub fn new(id: Id, last_move: LastMove) -> Self {
        const { assert!(MOST_IDS <= 1 << (32 - LastMove::BITS)) };
        Self(id << LastMove::BITS | u32::from(last_move.0))
    }

    #[inline(always)]
    pub fn id(self) -> Id {
        self.0 >> LastMove::BITS
    }

    #[inline(always)]
    fn last_move(self) -> LastMove {
        LastMove((self.0 & ((1 << LastMove::BITS) - 1)) as u16)
    }
}

thread_local! {
    /// Buffers from earlier searches, which are quicker to clear than new ones are to make.
    static SPARE: RefCell<Vec<(Vec<Node>, Visits)>> = const { RefCell::new(Vec::new()) };
}

/// Boards expanded in one call of the inner loop. Their children are made before any is looked at.
const STRIDE: usize = 128;

/// Buffers larger than the 8-puzzle needs are not kept.
pub(super) const SPARE_LENGTH: usize = 200_000;

/// Room for the children of one stride. A root has four, and any other board at most three.
const MOST_CHILDREN: usize = 3 * STRIDE + 1;

/// What one pass of the inner loop leaves for the next. It is kept between calls, because clearing
/// fresh arrays is slow in wasm.
struct Scratch {
    children: [Node; MOST_CHILDREN],
    /// By parent: how many children had been made when it was done.
    made_by: [u16; STRIDE],
    /// By child: how many had been kept when it was done.
    kept_by: [u16; MOST_CHILDREN],
}

pub(super) struct BreadthFirst<S: Space> {
    space: PhantomData<S>,
    side: Side,
    /// Every board reached, in order, then spare room. The frontier starts at `next`.
    nodes: Vec<Node>,
    next: usize,
    count: usize,
    visits: Visits,
    scratch: Box<Scratch>,
    /// The depth of the last complete layer.
    pub depth: u8,
}

impl<S: Space> BreadthFirst<S> {
    pub fn new(
        side: Side,
        root: &Board,
        space: &mut S,
        monitor: &mut Monitor,
    ) -> Result<Self, Stop> {
        let (nodes, visits) = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        let scratch = Box::new(Scratch {
            children: [Node(0); MOST_CHILDREN],
            made_by: [0; STRIDE],
            kept_by: [0; MOST_CHILDREN],
        });
        let mut search =
            Self { space: PhantomData, side, nodes, next: 0, count: 0, visits, scratch, depth: 0 };
        search.make_room(space, 1)?;
        // Untouched room costs nothing, while growing by steps copies and faults in every page twice.
        search
            .nodes
            .try_reserve((search.visits.slots() + 3 * BATCH).saturating_sub(search.nodes.len()))
            .map_err(|_| Stop::MemoryLimit)?;
        let id = space.id(root.cells());
        search.nodes[0] = Node::new(id, LastMove::none(root.blank()));
        search.visits.visitor(0)(S::slot(id));
        search.count = 1;
        monitor.stats.stored += 1;
        monitor.stats.frontier += 1;
        monitor.add_to_layer(side, 0, 1);
        Ok(search)
    }

    pub fn frontier(&self) -> &[Node] {
        &self.nodes[self.next..self.count]
    }

    #[inline(always)]
    pub fn reached(&self) -> impl Fn(Id) -> bool + Copy {
        let is_reached = self.visits.reached();
        move |id| is_reached(S::slot(id))
    }

    pub fn visits(&self) -> &Visits {
        &self.visits
    }

    /// Lets the frontier reuse the room of the expanded boards. Paths to the root can then
    /// only be found by [`descend`].
    pub fn forget_expanded(&mut self) {
        self.nodes.copy_within(self.next..self.count, 0);
        (self.next, self.count) = (0, self.count - self.next);
    }

    /// Hands over the visits of a finished search.
    pub fn into_visits(mut self) -> Visits {
        std::mem::take(&mut self.visits)
    }

    pub async fn expand_layer(
        &mut self,
        space: &mut S,
        move_table: &MoveTable,
        monitor: &mut Monitor,
    ) -> Result<(), Stop> {
        self.expand_until(space, move_table, monitor, None::<fn(Id) -> bool>).await.map(drop)
    }

    /// Expands the whole frontier, or as much of it as it takes to make a board that is `wanted`.
    pub async fn expand_until(
        &mut self,
        space: &mut S,
        move_table: &MoveTable,
        monitor: &mut Monitor,
        wanted: Option<impl Fn(Id) -> bool + Copy>,
    ) -> Result<Option<Node>, Stop> {
        let layer_end = self.count;
        let mut result =
            if self.depth < Visits::DEEPEST { Ok(None) } else { Err(Stop::MemoryLimit) };
        while matches!(result, Ok(None)) && self.next < layer_end {
            let batch_end = layer_end.min(self.next + BATCH);
            result = self.make_room(space, batch_end - self.next).map(|()| None);
            while matches!(result, Ok(None)) && self.next < batch_end {
                let until = batch_end.min(self.next + STRIDE);
                result = Ok(self.expand(until, space, move_table, wanted, monitor));
            }
            if matches!(result, Ok(None)) {
                result = monitor.pause().await.map(|()| None);
            }
        }
        self.depth += 1;
        monitor.add_to_layer(self.side, self.depth.into(), self.count - layer_end);
        result
    }

    fn make_room(&mut self, space: &mut S, parents: usize) -> Result<(), Stop> {
        let children = 3 * parents + 1;
        self.visits.make_room(space.reserve(children)?)?;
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
        move_table: &MoveTable,
        wanted: Option<impl Fn(Id) -> bool + Copy>,
        monitor: &mut Monitor,
    ) -> Option<Node> {
        let (queue, tail) = self.nodes.split_at_mut(self.count);
        let Scratch { children, made_by, kept_by } = &mut *self.scratch;
        let (mut stepper, mut generated) = (space.stepper(), 0);
        for (parent, made) in queue[self.next..until].iter().zip(made_by.iter_mut()) {
            let (edges, count) = move_table.padded(parent.last_move());
            let Some(room) = children[generated..].first_chunk_mut::<4>() else { break };
            // Every board has a first child, so the test comes last.
            for (number, (child, edge)) in (1..).zip(room.iter_mut().zip(edges)) {
                *child = Node::new(stepper(parent.id(), edge), edge.last_move);
                if number >= count {
                    break;
                }
            }
            generated += count;
            *made = generated as u16;
        }

        let found = wanted
            .and_then(|wanted| children[..generated].iter().position(|child| wanted(child.id())));
        if let Some(index) = found {
            // The search ends with that board's parent, so the later parents' children are dropped.
            (until, generated) = (self.next, 0);
            while generated <= index {
                generated += move_table.of(queue[until].last_move()).len();
                until += 1;
            }
        }
        let found = found.map(|index| children[index]);

        let (mut visit, mut kept) = (self.visits.visitor(self.depth + 1), 0);
        for (&child, kept_so_far) in children[..generated].iter().zip(kept_by.iter_mut()) {
            tail[kept] = child;
            kept += usize::from(visit(S::slot(child.id())));
            *kept_so_far = kept as u16;
        }
        let growth = greatest_growth(&made_by[..until - self.next], kept_by);
        // Every stored board that has not been expanded is waiting, on one side or the other.
        let waiting = monitor.stats.stored - monitor.stats.expanded;
        monitor.stats.frontier = monitor.stats.frontier.max(waiting + growth as u64);
        monitor.stats.expanded += (until - self.next) as u64;
        monitor.stats.generated += generated as u64;
        monitor.stats.stored += kept as u64;
        (self.next, self.count) = (until, self.count + kept);
        found
    }

    /// The moves from the root to a board that the search has reached. Layers grow in move order, so
    /// of all shortest paths this is the first in that order.
    pub fn path_to(&self, node: Node, space: &mut S, move_table: &MoveTable) -> Vec<Move> {
        let (mut node, depth) = (node, |id| self.visits.depth(S::slot(id)));
        let mut moves = vec![Move::Up; depth(node.id()).into()];
        let place = |node: Node| self.nodes.iter().position(|queued| queued.id() == node.id());
        for (above, slot) in moves.iter_mut().enumerate().rev() {
            let edges = move_table.of(LastMove::none(node.last_move().blank()));
            let around =
                edges.iter().map(|edge| Node::new(space.step(node.id(), edge), edge.last_move));
            // Of two boards in the layer above, the one that was queued first made this one.
            let parent = around
                .filter(|other| usize::from(depth(other.id())) == above)
                .reduce(|one, other| if place(one) < place(other) { one } else { other });
            node = parent.unwrap_or(node);
            *slot = node.last_move().direction().opposite();
        }
        moves
    }
}

/// The most that the frontier had grown by, after any of some parents.
///
/// Every parent makes a child, so the children made less the parents taken never falls. That number
/// bounds the growth at all earlier parents, so a scan from the last parent can stop after a few.
#[inline(always)]
fn greatest_growth(made_by: &[u16], kept_by: &[u16]) -> usize {
    let mut greatest = 0;
    for (index, &made) in made_by.iter().enumerate().rev() {
        let (taken, made) = (index + 1, usize::from(made));
        if made <= taken + greatest {
            break;
        }
        greatest = greatest.max(usize::from(kept_by[made - 1]).saturating_sub(taken));
    }
    greatest
}

impl<S: Space> Drop for BreadthFirst<S> {
    fn drop(&mut self) {
        if (1..SPARE_LENGTH).contains(&self.visits.slots()) {
            self.visits.clear(self.depth + 1);
            let buffers = (std::mem::take(&mut self.nodes), std::mem::take(&mut self.visits));
            SPARE.with_borrow_mut(|spare| spare.push(buffers));
        }
    }
}

/// Appends the moves from a reached board down to the root of the visits, taking at each board the
/// first move in move order that gets nearer.
#[inline(always)]
pub(super) fn descend<S: Space>(
    visits: &Visits,
    mut node: Node,
    space: &mut S,
    move_table: &MoveTable,
    moves: &mut Vec<Move>,
) {
    let depth = |id: Id| visits.depth(S::slot(id));
    let length = depth(node.id());
    moves.reserve(length.into());
    let mut stepper = space.stepper();
    for left in (0..length).rev() {
        let mut children = move_table
            .of(node.last_move())
            .iter()
            .map(|edge| Node::new(stepper(node.id(), edge), edge.last_move));
        // If no earlier move gets nearer then the last one does, so it needs no look.
        let Some(last) = children.next_back() else { return };
        node = children.rfold(last, |later, child| {
            select_unpredictable(depth(child.id()) == left, child, later)
        });
        moves.push(node.last_move().direction());
    }
}
