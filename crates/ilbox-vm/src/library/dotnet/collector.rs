//! What `GC.GetGCMemoryInfo` is made of.

use ilbox_heap::CollectionSummary;

use crate::fault::{Fault, Faulty};
use crate::machine::BindingCall;

/// The latest collection of the `GCKind` in the first argument. None is in the background.
fn last_of_kind(call: &BindingCall) -> Option<CollectionSummary> {
    match call.int(0) {
        0 => call.heap().last_collection(),
        kind @ (1 | 2) => call.heap().last_collection_of(kind == 2),
        _ => None,
    }
}

pub fn last_pause(call: &mut BindingCall) -> Faulty {
    call.return_duration("GC.GetGCMemoryInfo", last_of_kind(call).map(|last| last.pause).unwrap_or_default())
}

/// The figures are in the order of `Figure` in `Clr.cs`. Before the first collection all are 0.
pub fn last_collection(call: &mut BindingCall) -> Faulty {
    let Some(last) = last_of_kind(call) else { return Ok(()) };
    let totals = [
        last.index,
        last.generation.index() as u64,
        last.compacted.into(),
        last.heap_size,
        last.fragmented_bytes,
        last.committed_bytes,
        last.promoted_bytes,
        last.pinned_objects,
        last.finalization_pending,
    ];
    let mut figures = totals.into_iter().chain(last.before.to_array()).chain(last.after.to_array());
    call.return_int(figures.nth(call.index(1)?).ok_or_else(Fault::out_of_range)? as i64)
}
