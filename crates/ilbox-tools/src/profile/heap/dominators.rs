//! Which nodes lie on every path to which others.
//!
//! This is Lengauer and Tarjan's algorithm (1979) with path compression, in O(m log n). SEMI-NCA is shorter, but
//! takes quadratic time on a common heap: a long list whose items are in an array too.
//!
//! Within this file a node goes by its *rank*, the order in which a depth-first search finds it.

use ilbox_heap::NoRoom;

use super::super::Amount;
use super::graph::{Graph, NONE};
use super::{filled, push, with_room};

/// The dominator tree in preorder: each node is followed by all those that it dominates.
pub(super) struct DominatorTree(Vec<Subtree>);

#[derive(Clone, Copy, Default)]
struct Subtree {
    node: u32,
    /// How many nodes it has, its own included.
    size: u32,
}

impl DominatorTree {
    pub fn of(graph: &Graph) -> Result<Self, NoRoom> {
        let Search { nodes, parents, other_edges } = Search::of(graph)?;
        let dominators = immediate_dominators(parents, other_edges)?;
        let mut sizes = filled(nodes.len(), 1)?;
        for rank in (1..nodes.len()).rev() {
            sizes[dominators[rank] as usize] += sizes[rank];
        }
        // A dominator has a lower rank, so it is placed first. Its entry then says where its next child goes.
        let (mut tree, mut next_places) = (filled(nodes.len(), Subtree::default())?, dominators);
        for (rank, (node, size)) in nodes.into_iter().zip(sizes).enumerate() {
            let dominator = next_places[rank] as usize;
            let place = next_places[dominator];
            next_places[dominator] += size;
            next_places[rank] = place + 1;
            tree[place as usize] = Subtree { node, size };
        }
        Ok(Self(tree))
    }

    /// For each class of nodes, all that its members dominate, themselves included. One that lies under another of
    /// its class counts once. A node without `bytes_of` counts for nothing.
    pub fn retained(
        &self,
        class_count: usize,
        class_of: impl Fn(u32) -> Option<usize>,
        bytes_of: impl Fn(u32) -> Option<u64>,
    ) -> Result<Vec<Amount>, NoRoom> {
        let (mut retained, mut is_open) =
            (filled(class_count, Amount::default())?, filled(class_count, false)?);
        // The outermost member of each class above the node: where its subtree ends, and the total before it.
        let mut open: Vec<(usize, usize, Amount)> = with_room(class_count)?;
        let mut total = Amount::default();
        for (place, &Subtree { node, size }) in self.0.iter().enumerate() {
            if let Some(class) = class_of(node).filter(|&class| !is_open[class]) {
                is_open[class] = true;
                open.push((class, place + size as usize, total));
            }
            if let Some(bytes) = bytes_of(node) {
                total.add(1, bytes);
            }
            while let Some((class, _, before)) = open.pop_if(|&mut (_, end, _)| end == place + 1) {
                is_open[class] = false;
                retained[class].add(total.count - before.count, total.bytes - before.bytes);
            }
        }
        Ok(retained)
    }
}

/// A depth-first search from node 0.
struct Search {
    /// By rank.
    nodes: Vec<u32>,
    parents: Vec<u32>,
    /// The target and the source of each edge that the search did not take. A list or a tree has none.
    other_edges: Vec<(u32, u32)>,
}

impl Search {
    fn of(graph: &Graph) -> Result<Self, NoRoom> {
        let count = graph.nodes().len();
        let mut search =
            Self { nodes: with_room(count)?, parents: with_room(count)?, other_edges: Vec::new() };
        let (mut ranks, mut edges_tried) = (filled(count, NONE)?, filled(count, 0_u32)?);
        let mut current = search.enter(0, 0);
        ranks[0] = current;
        loop {
            let (rank, node) = (current as usize, search.nodes[current as usize]);
            match graph.targets(node).get(edges_tried[rank] as usize) {
                None if current == 0 => return Ok(search),
                None => current = search.parents[rank],
                Some(&target) => {
                    edges_tried[rank] += 1;
                    match ranks[target as usize] {
                        NONE => {
                            current = search.enter(target, current);
                            ranks[target as usize] = current;
                        }
                        known => push(&mut search.other_edges, (known, current))?,
                    }
                }
            }
        }
    }

    fn enter(&mut self, node: u32, parent: u32) -> u32 {
        self.nodes.push(node);
        self.parents.push(parent);
        self.nodes.len() as u32 - 1
    }
}

/// By rank. That of rank 0 is 0.
fn immediate_dominators(parents: Vec<u32>, mut other_edges: Vec<(u32, u32)>) -> Result<Vec<u32>, NoRoom> {
    let count = parents.len();
    other_edges.sort_unstable_by_key(|&(target, _)| target);
    let mut forest = Forest::of(parents)?;
    // Until a rank's dominator is known, its entry is a link: first to the nodes that it is the semidominator of,
    // and once it has had its turn, to the next node with the same semidominator as its own.
    let mut dominators = filled(count, NONE)?;
    for rank in (0..count as u32).rev() {
        let mut waiting = dominators[rank as usize];
        while waiting != NONE {
            let least = forest.least_above(waiting, rank)?;
            let dominator = if forest.semidominators[least as usize] < rank { least } else { rank };
            waiting = std::mem::replace(&mut dominators[waiting as usize], dominator);
        }
        let mut semidominator = forest.ancestors[rank as usize];
        while let Some((_, source)) = other_edges.pop_if(|&mut (target, _)| target == rank) {
            let least = forest.least_above(source, rank)?;
            semidominator = semidominator.min(forest.semidominators[least as usize]);
        }
        forest.semidominators[rank as usize] = semidominator;
        dominators[rank as usize] = std::mem::replace(&mut dominators[semidominator as usize], rank);
    }
    dominators[0] = 0;
    for rank in 1..count {
        if dominators[rank] != forest.semidominators[rank] {
            dominators[rank] = dominators[dominators[rank] as usize];
        }
    }
    Ok(dominators)
}

/// The search's tree, in which the nodes that have had their turn are linked to their parents.
struct Forest {
    /// A node's parent, until compression finds a higher ancestor.
    ancestors: Vec<u32>,
    /// A node's own rank, until it has had its turn.
    semidominators: Vec<u32>,
    /// Of the nodes from this one up to its ancestor, without that, the one with the least semidominator.
    least: Vec<u32>,
    path: Vec<u32>,
}

impl Forest {
    fn of(parents: Vec<u32>) -> Result<Self, NoRoom> {
        let (mut semidominators, mut least) = (with_room(parents.len())?, with_room(parents.len())?);
        semidominators.extend(0..parents.len() as u32);
        least.extend(0..parents.len() as u32);
        Ok(Self { ancestors: parents, semidominators, least, path: Vec::new() })
    }

    /// Of a node and those of its ancestors that rank above `turn`, the one with the least semidominator.
    fn least_above(&mut self, node: u32, turn: u32) -> Result<u32, NoRoom> {
        let mut top = node as usize;
        while self.ancestors[top] > turn {
            push(&mut self.path, top as u32)?;
            top = self.ancestors[top] as usize;
        }
        while let Some(below) = self.path.pop().map(|below| below as usize) {
            let semidominator = |node: usize| self.semidominators[self.least[node] as usize];
            if semidominator(top) < semidominator(below) {
                self.least[below] = self.least[top];
            }
            self.ancestors[below] = self.ancestors[top];
            top = below;
        }
        Ok(self.least[node as usize])
    }
}
