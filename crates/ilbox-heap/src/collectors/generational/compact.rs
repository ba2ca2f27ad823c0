//! The second half of a full collection: close the gaps between the marked objects.
//!
//! 1. *Plan.* Each survivor gets a new address. Those of gens 1 and 2 slide down within their own regions,
//!    keeping their order, and become gen 2. Those of gen 0 go to fresh regions, and become gen 1.
//! 2. *Relocate* the roots.
//! 3. *Move* each survivor, rewriting its references and marking the cards that they need.
//! 4. *Free* the regions that are left empty.
//!
//! The plan lives in side tables: a destination for each brick of 64 words, to which an object adds the
//! marked words before it in its brick. So no object needs room for a forwarding address, and one pass can
//! both move and rewrite.
//!
//! A region's objects stay where they are if it is large, immortal, pinned (`pins`), or too dense to be worth moving.

use std::mem::take;

use super::cards::MarkedRegions;
use super::{Generational, SurvivorSpace};
use crate::collect::{Collection, Outcome};
use crate::object::move_object;
use crate::space::{BRICK_SIZE, Memory, REGION_CAPACITY, Region, marked_bytes_in, objects_in};
use crate::{Address, ObjectRef, Space};

/// Sliding a region with more live bytes than this would copy much and win little.
const DENSE: usize = REGION_CAPACITY / 16 * 15;

impl Generational {
    /// Frees what is not marked, and moves each survivor up a generation.
    ///
    /// # Safety
    /// Marking is complete, and there are regions in reserve for all of gen 0 to survive.
    pub(super) unsafe fn compact(&mut self, collection: &mut Collection<'_>) -> Outcome {
        let Generational { gen0, gen1, gen2, marked_regions, .. } = self;
        let Collection { large, immortal, memory, roots, recorder, .. } = collection;
        let (from_gen0, from_gen1, from_gen2) = (gen0.take_regions(), take(gen1).regions, take(gen2).regions);
        let promoted_bytes = [marked_bytes_in(&from_gen0), marked_bytes_in(&from_gen1)];
        (gen1.bytes, gen2.bytes) = (promoted_bytes[0], promoted_bytes[1] + marked_bytes_in(&from_gen2));

        // SAFETY: every reference that is rewritten is to a marked object, and until the last step only
        // dead objects and those that have already moved are overwritten.
        unsafe {
            let pins = roots.count_pinned(memory, |object| Region::of(object).pinned.set(true));
            let old = [from_gen2.as_slice(), &from_gen1].concat();
            let gen0_moving = choose_moving(&from_gen0, gen1, |region| region.pinned.get());
            let old_moving =
                choose_moving(&old, gen2, |region| region.pinned.get() || region.live_bytes.get() > DENSE);
            let gen0_plan = plan(&gen0_moving, |_| memory.take_reserved(Space::Gen1));
            let old_plan = plan(&old_moving, |index| old_moving[index]);
            let compacted = !gen0_plan.is_empty() || !old_plan.is_empty();

            let survivor = |object| {
                let region = Region::of(object);
                region.is_marked(object).then(|| (relocated(object), region.space.get().promoted()))
            };
            recorder.fates(objects_in(&large.regions), Space::Large, survivor);
            recorder.fates(objects_in(&from_gen2), Space::Gen2, survivor);
            recorder.fates(objects_in(&from_gen1), Space::Gen1, survivor);
            recorder.fates(objects_in(&from_gen0), Space::Gen0, survivor);
            recorder.promote_marked(from_gen1.iter().chain(&from_gen0));

            roots.relocate(memory, |object| relocated(object));

            let all = || [&immortal.regions, &large.regions, &old, &from_gen0].into_iter().flatten().copied();
            marked_regions.0.clear();
            for region in all() {
                region.space.update(Space::promoted);
                region.forget_objects();
                region.clear_cards();
                if !region.moving.get() {
                    memory.poison_unmarked(region);
                }
            }
            let copied_bytes = all().map(|region| move_survivors(region, marked_regions)).sum();

            large.sweep(memory);
            immortal.sweep(memory);
            for region in gen1.regions.iter().chain(&gen2.regions) {
                match region.pinned.get() {
                    true => region.end_collection_and_discard_gaps(),
                    false => region.end_collection(),
                }
            }
            gen0_moving.into_iter().for_each(|region| gen0.recycle(region, memory));
            old_moving[old_plan.len()..].iter().for_each(|&region| memory.release(region));
            adopt(gen0_plan, gen1, memory);
            adopt(old_plan, gen2, memory);
            let marked_bytes = gen1.bytes + gen2.bytes + large.bytes;
            Outcome { promoted_bytes, marked_bytes, copied_bytes, compacted, pins }
        }
    }
}

/// Hands the regions whose objects stay to `next`, and flags and returns the others.
fn choose_moving(
    regions: &[Region],
    next: &mut SurvivorSpace,
    stays: impl Fn(&Region) -> bool,
) -> Vec<Region> {
    let moving: Vec<Region>;
    (next.regions, moving) = regions.iter().partition(|region| stays(region));
    moving.iter().for_each(|region| region.moving.set(true));
    moving
}

/// A region that survivors will be packed into, from its first free byte up to `top`.
struct Filled {
    region: Region,
    top: Address,
}

/// Gives each marked object of `sources` its destination. `nth_region` supplies the regions to fill.
///
/// Those may be the sources themselves: an object always fits where it already is, so none is sent upwards.
fn plan(sources: &[Region], mut nth_region: impl FnMut(usize) -> Region) -> Vec<Filled> {
    let mut filled: Vec<Filled> = Vec::new();
    let (mut top, mut end) = (Address::NULL, Address::NULL);
    // Objects that start in one brick share a destination, so they must go to one region.
    let (mut brick, mut brick_bytes) = (0, 0);
    for source in sources {
        source.for_each_marked(|object, size| {
            if object.start().get() / BRICK_SIZE != brick {
                (brick, brick_bytes) = (object.start().get() / BRICK_SIZE, 0);
            }
            if top + size > end {
                if let Some(full) = filled.last_mut() {
                    full.top = top - brick_bytes;
                }
                let region = nth_region(filled.len());
                (top, end) = (region.capacity().start + brick_bytes, region.end);
                filled.push(Filled { region, top });
            }
            source.set_destination(object, top);
            top += size;
            brick_bytes += size;
        });
    }
    if let Some(last) = filled.last_mut() {
        last.top = top;
    }
    filled
}

/// Where a marked object will be.
#[inline(always)]
unsafe fn relocated(object: ObjectRef) -> ObjectRef {
    // SAFETY: no region is freed before the last reference has been rewritten.
    let region = unsafe { Region::of(object) };
    if region.moving.get() { region.destination(object) } else { object }
}

/// Puts each marked object of `source` in its place, with its references rewritten. Returns the bytes that moved.
unsafe fn move_survivors(source: Region, marked_regions: &mut MarkedRegions) -> u64 {
    let mut copied_bytes = 0;
    // SAFETY: sources are taken in the order of the plan, so an object lands only on those that have left.
    source.for_each_marked(|object, size| unsafe {
        let moved = relocated(object);
        if moved != object {
            move_object(object.start(), moved.start(), size);
            copied_bytes += size as u64;
        }
        let region = Region::of(moved);
        region.add_object(moved);
        moved.for_each_field(|field| {
            if let Some(target) = (*field).reference() {
                let target_region = Region::of(target);
                if target_region.moving.get() {
                    *field = target_region.destination(target).into();
                }
                marked_regions.remember(region, Address::of(field), target_region.space.get());
            }
        });
    });
    copied_bytes
}

/// Appends the regions that the plan filled to their generation.
unsafe fn adopt(plan: Vec<Filled>, generation: &mut SurvivorSpace, memory: &Memory) {
    for Filled { region, top } in plan {
        // SAFETY: whatever lay above the new top is dead or has moved.
        unsafe { memory.poison(top.max(region.bottom.get())..region.top.get()) };
        region.end_collection();
        region.set_extent(region.capacity().start..top);
        generation.regions.push(region);
    }
}
