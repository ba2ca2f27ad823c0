//! What becomes of a region with a pinned object in it, which can be neither emptied nor freed.
//!
//! Most pins are young and brief, and nearly every collection meets one. So in an ephemeral collection a gen 0 region
//! *holds* its pinned objects: they stay in gen 0, as they may on .NET, and the next contexts are carved from the gaps
//! between them (`gen0`). The first collection that finds one unpinned copies or frees it like any other.
//!
//! Any other pinned region moves up a generation *in place*. Its gaps are not filled again, so their pages go back
//! to the system, until a collection of that generation finds nothing pinned there.

use super::SurvivorSpace;
use crate::space::{Memory, REGION_CAPACITY, Region};
use crate::{ObjectRef, Space};

/// Every collection traces the held objects again. With more bytes of them than this, a region is worth promoting.
const MOST_HELD: usize = REGION_CAPACITY / 4;

/// For an ephemeral collection: marks a condemned object as one that stays.
///
/// # Safety
/// Nothing has been copied yet.
pub(super) unsafe fn pin(object: ObjectRef) {
    // SAFETY: the object is intact.
    let (region, size) = unsafe { (Region::of(object), object.size()) };
    if region.moving.get() && !region.is_marked(object) {
        region.pinned.set(true);
        region.mark(object, size);
    }
}

/// Whether a condemned region stays in gen 0, once all its pinned objects are marked.
pub(super) fn holds_its_pins(region: Region) -> bool {
    region.pinned.get() && region.space.get() == Space::Gen0 && region.live_bytes.get() <= MOST_HELD
}

/// Adds a condemned region to the next generation, with nothing in it but its pinned objects.
///
/// # Safety
/// The unmarked objects are dead or copied.
pub(super) unsafe fn promote_in_place(region: Region, next: &mut SurvivorSpace, memory: &Memory) {
    // SAFETY: nothing will read the unmarked objects again.
    unsafe { memory.poison_unmarked(region) };
    region.forget_unmarked_objects();
    next.bytes += region.live_bytes.get() as u64;
    // Not last, since the last region is the one being filled.
    next.regions.insert(next.regions.len().saturating_sub(1), region);
    // SAFETY: as above.
    unsafe { region.end_collection_and_discard_gaps() };
}
