//! The live heap as a graph: what each type and each root holds alive, and a snapshot for DevTools.
//!
//! The graph is copied from the paused program into flat lists of numbers. The rest needs only that copy, so at the
//! end of a run it is worked out after the heap has been freed. Nothing recurses, and every list that grows with
//! the heap is claimed first.

mod capture;
mod display;
mod dominators;
mod graph;
mod ids;
mod labels;
mod numbers;
#[cfg(test)]
mod oracle;
mod records;
mod retention;
mod sharing;
mod snapshot;
mod v8;

use ilbox_heap::{Claimant, NoRoom};

pub(super) use capture::LiveHeap;
pub use records::{Retention, RootRetention, SharedRetention, TypeRetention};
pub use snapshot::HeapSnapshot;

fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), NoRoom> {
    Claimant::Tool.reserve(list, 1).map(|()| list.push(item))
}

fn with_room<T>(count: usize) -> Result<Vec<T>, NoRoom> {
    let mut list = Vec::new();
    Claimant::Tool.reserve(&mut list, count).map(|()| list)
}

fn filled<T: Clone>(count: usize, value: T) -> Result<Vec<T>, NoRoom> {
    let mut list = with_room(count)?;
    list.resize(count, value);
    Ok(list)
}
