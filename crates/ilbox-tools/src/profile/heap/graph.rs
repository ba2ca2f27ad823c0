//! A directed graph in two flat lists.

use std::ops::Range;

use ilbox_heap::NoRoom;

use super::push;

/// No node has this number.
pub(super) const NONE: u32 = u32::MAX;

/// A count of nodes or of edges, if the lists can number that many.
pub(super) fn numbered(count: usize) -> Result<u32, NoRoom> {
    u32::try_from(count).ok().filter(|&count| count != NONE).ok_or(NoRoom)
}

/// Nodes are numbered in the order that they are ended, and node 0 reaches them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Graph {
    /// Where each node's edges end.
    ends: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    /// Adds an edge from the node that has not been ended yet.
    pub fn add_edge(&mut self, target: u32) -> Result<(), NoRoom> {
        push(&mut self.targets, target)
    }

    pub fn end_node(&mut self) -> Result<(), NoRoom> {
        push(&mut self.ends, numbered(self.targets.len())?)
    }

    pub fn nodes(&self) -> Range<u32> {
        0..self.ends.len() as u32
    }

    /// The numbers of a node's edges.
    pub fn edges(&self, node: u32) -> Range<usize> {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        start as usize..self.ends[node as usize] as usize
    }

    pub fn targets(&self, node: u32) -> &[u32] {
        &self.targets[self.edges(node)]
    }
}
