//! The part of a list's tree that is worth drawing beside a fault.

use serde::Serialize;

use super::referee::{Finding, Place, Referee};
use super::tree::NodeId;
use crate::puzzle::{Board, Move};
use crate::sorting::{grouped, sort_by_key};

/// A tree is drawn whole if it has no more nodes than this, and is no deeper than a `BRANCH`.
const MOST_WHOLE: usize = 24;

/// Of a larger tree, this many nodes are drawn on the way to each node that the fault is about.
const BRANCH: usize = 4;

/// A board in the tree that a list implies.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[allow(missing_docs, reason = "g, h and f are the field's own names")]
pub struct TracedNode {
    /// Its index among the nodes that are drawn.
    pub id: usize,
    /// Its parent, if that is drawn too.
    pub parent: Option<usize>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub board: Board,
    /// The blank's move from the parent.
    pub letter: Option<char>,
    pub g: u32,
    pub h: u32,
    pub f: f64,
    /// The step that generated it.
    pub made: u32,
    /// The step that expanded it.
    pub step: Option<u32>,
}

pub(super) struct Picture {
    pub nodes: Vec<TracedNode>,
    pub is_whole: bool,
    pub taken: Option<TracedNode>,
    pub waiting: Option<TracedNode>,
}

impl Picture {
    pub fn new(referee: &Referee, finding: &Finding) -> Self {
        let tree = &referee.memory.tree;
        let size = tree.nodes.len() + referee.live_nodes().take(MOST_WHOLE).count();
        // After a doubt the tree also has nodes that were expanded only under other readings.
        let is_whole = size <= MOST_WHOLE
            && tree.nodes.iter().all(|node| (node.g as usize) < BRANCH)
            && referee.frontier.doubts_made == 0;
        let anchors: Vec<Place> = [finding.taken, finding.waiting].into_iter().flatten().collect();
        let branch = |&(parent, _): &Place| tree.ancestors(parent).take(BRANCH - 1);
        let branches: Vec<NodeId> = anchors.iter().flat_map(branch).collect();
        let is_near = |parent| is_whole || anchors.iter().any(|anchor| anchor.0 == parent);

        // Each place comes with the node that was expanded there, if any.
        let mut shown: Vec<(Place, Option<NodeId>)> =
            anchors.iter().map(|&place| (place, None)).collect();
        for (id, node) in (0..).zip(&tree.nodes) {
            if is_near(node.parent) || branches.contains(&id) {
                shown.push(((node.parent, node.board), Some(id)));
            }
        }
        let waiting = referee.live_nodes().filter(|node| is_near(node.parent));
        shown.extend(waiting.map(|node| ((node.parent, node.board), None)));

        // If a place is listed more than once, its last entry counts.
        let by_place = grouped(&shown, |&(place, _)| place);
        let mut shown: Vec<_> =
            by_place.iter().map(|entries| *entries[entries.len() - 1]).collect();
        sort_by_key(&mut shown, |&(place, _)| {
            (tree.depth_below(place.0), place.0, sibling(referee, place))
        });
        let traced = |(id, &(place, own)): (usize, &(Place, Option<NodeId>))| {
            let board = referee.boards.board(place.1);
            let (g, h) = (tree.depth_below(place.0), referee.book.estimate(&board));
            TracedNode {
                id,
                parent: shown.iter().position(|&(_, other)| other == Some(place.0)),
                board,
                letter: sibling(referee, place).map(|index| order(referee)[index].letter()),
                g,
                h,
                f: referee.book.plan.f(g, h),
                made: tree.get(place.0).map_or(0, |parent| parent.step),
                step: own.and_then(|own| tree.get(own)).map(|node| node.step),
            }
        };
        let nodes: Vec<TracedNode> = shown.iter().enumerate().map(traced).collect();
        let node_at = |place| Some(nodes[shown.iter().position(|spot| spot.0 == place)?].clone());
        let (taken, waiting) = (finding.taken.and_then(node_at), finding.waiting.and_then(node_at));
        Self { nodes, is_whole, taken, waiting }
    }
}

fn order(referee: &Referee) -> [Move; 4] {
    referee.book.plan.order.moves()
}

/// Where the move that made a node stands in the move order.
fn sibling(referee: &Referee, (parent, board): Place) -> Option<usize> {
    let from = referee.boards.board(referee.memory.tree.get(parent)?.board);
    let direction = from.move_to(&referee.boards.board(board))?;
    order(referee).iter().position(|&other| other == direction)
}
