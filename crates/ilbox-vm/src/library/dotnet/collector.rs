//! What `GC.GetGCMemoryInfo` is made of.

use crate::fault::{Fault, Faulty};
use crate::machine::BindingCall;

/// The figures are in the order of `Figure` in `Clr.cs`. Before the first collection all are 0.
pub fn last_collection(call: &mut BindingCall) -> Faulty {
    let Some(last) = call.heap().last_collection() else { return Ok(()) };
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
    call.return_int(figures.nth(call.index(0)?).ok_or_else(Fault::out_of_range)? as i64)
}
