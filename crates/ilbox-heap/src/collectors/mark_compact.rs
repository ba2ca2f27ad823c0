//! Sliding mark-compact, in the three passes of Lisp 2.
//!
//! After marking:
//!
//! 1. *Plan.* Each survivor's new offset is the sum of the sizes of those before it.
//! 2. *Update* every reference to the address that its target will have.
//! 3. *Move* each survivor down, lowest first, so that none lands on one that has yet to leave.
//!
//! The survivors keep their order, and the free space ends as one piece. It needs no reserve and leaves no gaps, so no
//! collector runs in less memory. It pays with three more walks over the survivors.
//!
//! Lisp 2 gives each object a spare word for its new address. A .NET object has none, so the plan is a table with an
//! entry for each brick, as in the Compressor (Kermany and Petrank, 2006): an object adds the marked words before it in
//! its brick. So a pinned object keeps its whole brick in place, and the others slide up to that and go on after it.

use std::ops::Range;

use super::holes::Holes;
use super::whole_heap::{WholeHeap, Work};
use crate::ObjectRef;
use crate::collect::Collection;
use crate::object::move_object;
use crate::space::{FlatSpace, Region};

pub(super) struct MarkCompact {
    /// One hole, but for those before pinned objects.
    free: Holes,
}

impl MarkCompact {
    pub fn new(size: u64) -> MarkCompact {
        MarkCompact { free: Holes::of(0..size) }
    }
}

impl WholeHeap for MarkCompact {
    fn take(&mut self, size: u64, _: &FlatSpace) -> Option<Range<u64>> {
        self.free.take(size)
    }

    fn give_back(&mut self, rest: Range<u64>) {
        self.free.push_front(rest);
    }

    unsafe fn collect(&mut self, space: &mut FlatSpace, collection: &mut Collection<'_>) -> Work {
        // SAFETY: the heap is sound. Every reference is rewritten before any object moves, and only to a survivor.
        let work = unsafe {
            collection.mark();
            let marked_bytes = collection.marked_bytes(space);
            plan(space, collection);
            collection.report_fates(space, |survivor| planned(space, survivor));
            collection.update_references(space, |survivor| planned(space, survivor));
            Work { marked_bytes, copied_bytes: slide(space) }
        };
        self.free = Holes::between_marked(space, 0..space.size);
        work
    }
}

unsafe fn plan(space: &mut FlatSpace, collection: &mut Collection<'_>) {
    space.regions.iter().for_each(|region| region.clear_plan());
    // SAFETY: a pinned object is current.
    collection.roots.for_each_pinned(collection.memory, |pin| unsafe { Region::of(pin) }.plan_to_stay(pin));
    let mut free = 0;
    for region in space.regions.clone() {
        region.for_each_marked(|object, size| {
            // Regions that were emptied earlier have gone back to the system, which may refuse them now.
            if region.planned_offset(object).is_some() && !space.map(free, collection.memory) {
                region.plan_to_stay(object);
            }
            match region.planned_offset(object) {
                Some(_) => region.plan_offset(object, free),
                None => free = region.offset_of(object.start()),
            }
            free += size as u64;
        });
    }
}

/// Where a marked object of the space will be. This reads only tables.
#[inline(always)]
unsafe fn planned(space: &FlatSpace, object: ObjectRef) -> ObjectRef {
    // SAFETY: no region is freed before the collection ends.
    let offset = unsafe { Region::of(object) }.planned_offset(object);
    offset.map_or(object, |offset| ObjectRef::starting_at(space.address(offset)))
}

/// Returns the bytes that moved.
unsafe fn slide(space: &FlatSpace) -> u64 {
    let mut copied_bytes = 0;
    space.regions.iter().for_each(|region| region.forget_objects());
    for region in &space.regions {
        // SAFETY: an object lands only on the dead, on those that have left, and on itself.
        region.for_each_marked(|object, size| unsafe {
            let moved = planned(space, object);
            if moved != object {
                move_object(object.start(), moved.start(), size);
                copied_bytes += size as u64;
            }
            Region::of(moved).admit(moved, size);
        });
    }
    // SAFETY: each object that was admitted is intact.
    unsafe { space.mark_admitted() };
    copied_bytes
}
