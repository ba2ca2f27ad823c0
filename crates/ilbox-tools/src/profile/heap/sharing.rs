//! Which roots reach each node. A root dominates what no other reaches.

use ilbox_heap::NoRoom;

use super::graph::{Graph, NONE};
use super::{filled, push};

/// Enough to name two roots, and to know whether there are more.
const MOST_ROOTS: usize = 3;

/// The nodes of the first roots that reach a node, and then [`NONE`].
pub(super) type Reachers = [u32; MOST_ROOTS];

/// The roots are the targets of node 0. No node is entered more than [`MOST_ROOTS`] times.
pub(super) fn reachers(graph: &Graph) -> Result<Vec<Reachers>, NoRoom> {
    let (mut reachers, mut pending) = (filled(graph.nodes().len(), [NONE; MOST_ROOTS])?, Vec::new());
    for &root in graph.targets(0) {
        push(&mut pending, root)?;
        while let Some(node) = pending.pop() {
            for &target in graph.targets(node) {
                // Whatever lies beyond a node whose list is full has a full list too.
                let place = reachers[target as usize].iter_mut().find(|it| [root, NONE].contains(it));
                if let Some(place) = place.filter(|place| **place == NONE) {
                    *place = root;
                    push(&mut pending, target)?;
                }
            }
        }
    }
    Ok(reachers)
}
