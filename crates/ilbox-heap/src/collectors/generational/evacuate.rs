//! An ephemeral collection: copy the survivors of gen 0 to gen 1, and those of gen 1 to gen 2.
//!
//! The cost follows the roots, the marked cards and the survivors. Dead objects and the rest of the old heap
//! are never touched.
//!
//! A copy whose references have not been followed yet is *pending*. The pending ones form a stack, linked
//! through the headers of their abandoned originals, so the work list takes no memory and no recursion. A
//! stack also copies depth first, which keeps an object close to those that it refers to.
//!
//! A pinned object is not copied. It is marked instead, and its region is kept for it (`pins`).

use std::mem::take;

use super::cards::{MarkedRegions, scan_cards};
use super::pins::{holds_its_pins, pin, promote_in_place};
use super::{Generational, SurvivorSpace};
use crate::barrier::Card;
use crate::collect::{Collection, Outcome, Tracer};
use crate::events::Recorder;
use crate::object::{move_object, prefetch};
use crate::space::{Memory, Region, marked_bytes_in, objects_in};
use crate::{Address, Generation, MIN_OBJECT_SIZE, ObjectRef, Space, Word};

impl Generational {
    /// Collects gen 0, or gens 0 and 1.
    ///
    /// # Safety
    /// The heap is sound, and there are regions in reserve for everything condemned to survive.
    pub(super) unsafe fn evacuate(&mut self, collection: &mut Collection<'_>) -> Outcome {
        let Generational { gen0, gen1, gen2, marked_regions, budgets } = self;
        let Collection { memory, roots, recorder, .. } = collection;
        let condemned = collection.condemned;
        let from_gen0 = gen0.take_regions();
        let from_gen1 = if condemned == Generation::Gen1 { take(gen1).regions } else { Vec::new() };
        let condemned_regions = || from_gen1.iter().chain(&from_gen0);
        condemned_regions().for_each(|region| region.moving.set(true));
        // SAFETY: nothing has been copied yet.
        let pins = roots.count_pinned(memory, |object| unsafe { pin(object) });
        let marked_bytes = marked_bytes_in(&from_gen0) + marked_bytes_in(&from_gen1);
        for region in condemned_regions().filter(|&&region| !holds_its_pins(region)) {
            // From here on a region's space tells where its objects will be if they survive.
            region.space.update(Space::promoted);
            region.clear_cards();
        }

        let before = [gen1.bytes, gen2.bytes];
        let destinations = [Destination::new(Space::Gen1, gen1), Destination::new(Space::Gen2, gen2)];
        let mut evacuator =
            Evacuator { destinations, pending: None, is_watched: false, memory, marked_regions };
        // SAFETY: no condemned region is freed until every reference into it has been rewritten.
        let copied_bytes = unsafe {
            let pinned = || condemned_regions().filter(|region| region.pinned.get());
            roots.keep_strong(&mut evacuator, recorder);
            evacuator.scan_marked_cards(condemned, recorder);
            pinned().for_each(|region| region.for_each_marked(|object, _| evacuator.scan(object)));
            roots.settle(&mut evacuator, condemned, recorder);

            let survivor = |object| evacuator.survivor(object).map(|now| (now, Region::of(now).space.get()));
            recorder.fates(objects_in(&from_gen1), Space::Gen1, survivor);
            recorder.fates(objects_in(&from_gen0), Space::Gen0, survivor);
            evacuator.destinations.iter_mut().for_each(Destination::publish);
            if recorder.detail.promotions {
                evacuator.destinations.iter().for_each(|destination| destination.report(recorder));
                recorder.promote_marked(pinned().filter(|&&region| !holds_its_pins(region)));
            }
            let copied_bytes = gen1.bytes + gen2.bytes - before[0] - before[1];

            for region in from_gen0 {
                match region.pinned.get() {
                    true if holds_its_pins(region) => gen0.hold(region, memory),
                    true => promote_in_place(region, gen1, memory),
                    false => gen0.recycle(region, memory),
                }
            }
            for region in from_gen1 {
                match region.pinned.get() {
                    true => {
                        promote_in_place(region, gen2, memory);
                        budgets.charge_for_pinned_region();
                    }
                    false => memory.release(region),
                }
            }
            copied_bytes
        };
        let promoted_bytes = [gen1.bytes - before[0], gen2.bytes - before[1]];
        Outcome { promoted_bytes, marked_bytes, copied_bytes, compacted: true, pins }
    }
}

/// The last few fields whose targets are on their way into the cache.
#[derive(Default)]
struct Waiting {
    fields: [Option<*mut Word>; 16],
    count: usize,
}

impl Waiting {
    /// Adds a field, and takes out the one that has waited longest.
    #[inline(always)]
    fn exchange(&mut self, field: *mut Word) -> Option<*mut Word> {
        self.count += 1;
        self.fields[self.count % self.fields.len()].replace(field)
    }
}

/// The end of gen 1 or gen 2, where copies are appended.
struct Destination<'a> {
    /// The free part of the last region is `top..end`.
    top: Address,
    end: Address,
    /// How many regions there were before the first copy, and where the last of them was filled to.
    start: (usize, Address),
    space: Space,
    survivors: &'a mut SurvivorSpace,
}

impl<'a> Destination<'a> {
    fn new(space: Space, survivors: &'a mut SurvivorSpace) -> Destination<'a> {
        let (top, end) =
            survivors.regions.last().map_or(Default::default(), |region| (region.top.get(), region.end));
        Destination { top, end, start: (survivors.regions.len(), top), space, survivors }
    }

    #[inline(always)]
    fn allocate(&mut self, size: usize, memory: &mut Memory) -> Address {
        if self.top + size > self.end {
            self.add_region(memory);
        }
        self.top += size;
        self.top - size
    }

    #[cold]
    fn add_region(&mut self, memory: &mut Memory) {
        self.publish();
        let region = memory.take_reserved(self.space);
        (self.top, self.end) = (region.top.get(), region.end);
        self.survivors.regions.push(region);
    }

    /// Reports each copy, once they have been published.
    unsafe fn report(&self, recorder: &mut Recorder<'_>) {
        let (old_regions, old_top) = self.start;
        for (index, region) in self.survivors.regions.iter().enumerate().skip(old_regions.saturating_sub(1)) {
            let copies = region.objects_from(if index < old_regions { old_top } else { region.bottom.get() });
            // SAFETY: a copy is intact.
            recorder.promoted(|found| copies.for_each(|copy| unsafe { found.add(copy, copy.size()) }));
        }
    }

    /// Tells the last region and its space about the copies made so far.
    fn publish(&mut self) {
        if let Some(region) = self.survivors.regions.last() {
            self.survivors.bytes += (self.top - region.top.replace(self.top)) as u64;
        }
    }
}

struct Evacuator<'a> {
    /// Gen 1 and gen 2.
    destinations: [Destination<'a>; 2],
    /// The original of the newest pending copy.
    pending: Option<ObjectRef>,
    /// Whether copies without references are pending too, so that a watcher hears of them.
    is_watched: bool,
    memory: &'a mut Memory,
    marked_regions: &'a mut MarkedRegions,
}

/// Where a forwarded object links to the next pending one. Its copy has the real header.
#[inline(always)]
fn next_pending(original: ObjectRef) -> *mut Word {
    original.header().cast()
}

impl Evacuator<'_> {
    /// Keeps the target of a field, and returns the space that it is in afterwards.
    #[inline(always)]
    unsafe fn trace(&mut self, field: *mut Word) -> Space {
        // SAFETY: the field holds null or a reference to an object, whose region has not been freed.
        unsafe {
            // Like an immortal object, null never needs a card.
            let Some(object) = (*field).reference() else { return Space::Immortal };
            let region = Region::of(object);
            if !region.moving.get() {
                return region.space.get();
            }
            let kept = self.evacuate(object, region);
            *field = kept.into();
            Region::of(kept).space.get()
        }
    }

    /// As [`Self::trace`], but a condemned target is only sent for, and is copied a few fields later. Cards lead
    /// to objects all over gen 0, and waiting for each in turn would be most of the pause.
    #[inline(always)]
    unsafe fn trace_soon(&mut self, field: *mut Word, waiting: &mut Waiting) -> Space {
        // SAFETY: as in `trace`.
        unsafe {
            let Some(object) = (*field).reference() else { return Space::Immortal };
            let region = Region::of(object);
            if region.moving.get() {
                if region.pinned.get() {
                    // Some of its objects may stay in gen 0, so the region alone does not give the answer.
                    return self.trace(field);
                }
                prefetch(object.start());
                prefetch(object.start() + MIN_OBJECT_SIZE - 1);
                if let Some(ready) = waiting.exchange(field) {
                    self.trace(ready);
                }
            }
            region.space.get()
        }
    }

    /// Copies a condemned object, unless that has been done or it is pinned.
    #[inline(always)]
    unsafe fn evacuate(&mut self, object: ObjectRef, region: Region) -> ObjectRef {
        // SAFETY: an object that is not forwarded is intact, and the destination has room for it.
        unsafe {
            if let Some(copy) = object.forwarded() {
                return copy;
            }
            if region.pinned.get() && region.is_marked(object) {
                return object;
            }
            let (size, has_references) = (object.size(), object.shape().as_ref().has_references());
            let destination = &mut self.destinations[usize::from(region.space.get() == Space::Gen2)];
            let copy = ObjectRef::starting_at(destination.allocate(size, self.memory));
            move_object(object.start(), copy.start(), size);
            Region::of(copy).add_object(copy);
            object.forward_to(copy);
            if has_references || self.is_watched {
                next_pending(object).write(self.pending.replace(object).into());
            }
            copy
        }
    }

    /// Traces the fields of a survivor. One that reached gen 2 needs a card for a target that reached gen 1.
    #[inline(always)]
    unsafe fn scan(&mut self, object: ObjectRef) {
        // SAFETY: a copy or a pinned object is intact, and its fields lie in its region.
        unsafe {
            object.for_each_field(
                #[inline(always)]
                |field| {
                    let target = self.trace(field);
                    self.marked_regions.remember(Region::of(object), Address::of(field), target);
                },
            );
        }
    }

    /// Scans copies until none is pending, and tells `on_scan` of each one's original.
    #[inline(always)]
    unsafe fn drain(&mut self, mut on_scan: impl FnMut(ObjectRef)) {
        while let Some(original) = self.pending {
            on_scan(original);
            // SAFETY: a pending original is forwarded and linked.
            unsafe {
                self.pending = next_pending(original).read().object();
                self.scan(original.intact());
            }
        }
    }

    /// Traces the references from the generations that are not condemned.
    unsafe fn scan_marked_cards(&mut self, condemned: Generation, recorder: &mut Recorder<'_>) {
        let threshold = if condemned == Generation::Gen0 { Card::Gen0 } else { Card::Gen1 };
        let mut regions = take(&mut self.marked_regions.0);
        let mut waiting = Waiting::default();
        regions.retain(|&region| {
            if region.card_summary.get() >= threshold {
                let on_card = |start| recorder.card(start, region.space.get());
                // SAFETY: the cards of condemned regions were cleared, so this one's objects are intact.
                unsafe {
                    scan_cards(
                        region,
                        threshold,
                        on_card,
                        #[inline(always)]
                        |field| self.trace_soon(field, &mut waiting),
                    )
                };
            }
            region.card_summary.get() != Card::Clean
        });
        for field in waiting.fields.into_iter().flatten() {
            // SAFETY: it is a field under a card, whose target is condemned.
            unsafe { self.trace(field) };
        }
        self.marked_regions.0 = regions;
    }
}

impl Tracer for Evacuator<'_> {
    unsafe fn keep(&mut self, object: ObjectRef) -> ObjectRef {
        // SAFETY: no region has been freed yet.
        unsafe {
            let region = Region::of(object);
            if region.moving.get() { self.evacuate(object, region) } else { object }
        }
    }

    unsafe fn keep_reachable(&mut self) {
        // SAFETY: no region has been freed yet.
        unsafe { self.drain(|_| {}) }
    }

    unsafe fn keep_watching(&mut self, object: ObjectRef, on_kept: impl FnMut(ObjectRef)) -> ObjectRef {
        self.is_watched = true;
        // SAFETY: no region has been freed yet.
        let kept = unsafe {
            let kept = self.keep(object);
            self.drain(on_kept);
            kept
        };
        self.is_watched = false;
        kept
    }

    unsafe fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        // SAFETY: no region has been freed yet.
        unsafe {
            let region = Region::of(object);
            if !region.moving.get() || region.is_marked(object) { Some(object) } else { object.forwarded() }
        }
    }

    fn memory(&self) -> &Memory {
        self.memory
    }
}
