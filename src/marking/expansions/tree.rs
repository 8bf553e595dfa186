//! The nodes that a list has expanded.

use std::collections::HashMap;

use crate::puzzle::board_table::{BoardId, ByBoard};

/// An index into the tree. Only expanded nodes have one.
pub(super) type NodeId = u32;

/// The parent of a root.
pub(super) const NO_NODE: NodeId = NodeId::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: BoardId,
    pub parent: NodeId,
    pub g: u32,
    /// The step that expanded it.
    pub step: u32,
}

#[derive(Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    /// By parent and board: the nodes that were added by [`Tree::add_once`].
    ids: HashMap<(NodeId, BoardId), NodeId>,
    /// The node that was last asked about, and its ancestors, root first.
    path: Vec<NodeId>,
    is_on_path: ByBoard<bool>,
}

impl Tree {
    pub fn get(&self, node: NodeId) -> Option<&Node> {
        self.nodes.get(node as usize)
    }

    /// The depth of a node's children.
    pub fn depth_below(&self, parent: NodeId) -> u32 {
        self.get(parent).map_or(0, |parent| parent.g + 1)
    }

    pub fn add(&mut self, board: BoardId, parent: NodeId, step: u32) -> NodeId {
        self.nodes.push(Node { board, parent, g: self.depth_below(parent), step });
        self.nodes.len() as NodeId - 1
    }

    /// As [`Tree::add`], but one path has one number, under whichever reading it is expanded.
    pub fn add_once(&mut self, board: BoardId, parent: NodeId, step: u32) -> NodeId {
        if let Some(&node) = self.ids.get(&(parent, board)) {
            return node;
        }
        let node = self.add(board, parent, step);
        self.ids.insert((parent, board), node);
        node
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let nodes = std::iter::successors(Some(node), |&node| Some(self.get(node)?.parent));
        nodes.take_while(|&node| node != NO_NODE)
    }

    /// Whether a node or one of its ancestors holds a board. A depth-first path is too long to walk
    /// for each step, so only the part that differs from the last path is looked at.
    pub fn is_on_path_to(&mut self, node: NodeId, board: BoardId) -> bool {
        let depth = |node: NodeId| self.nodes[node as usize].g as usize;
        let is_new = |node: &NodeId| self.path.get(depth(*node)) != Some(node);
        let new: Vec<NodeId> = self.ancestors(node).take_while(is_new).collect();
        for old in self.path.drain(depth(node) + 1 - new.len()..) {
            self.is_on_path.set(self.nodes[old as usize].board, false);
        }
        for node in new.into_iter().rev() {
            self.is_on_path.set(self.nodes[node as usize].board, true);
            self.path.push(node);
        }
        self.is_on_path.get(board)
    }
}
