//! What the collectors without generations share: when to collect, the allocation context, and the limit.
//!
//! Their small objects lie in one [`FlatSpace`], as long as the heap limit, whose regions all have gen 0's label. A
//! collector hands out free stretches of it, and a collection starts when it has none left. So a reserve or a gap takes
//! room just as an object does. Large objects lie apart, as always, and take their bytes from the long free stretches.
//!
//! With the default limit or more, nobody has chosen a size, and waiting until 4 GiB are full would be no use. Then a
//! collection also starts when the bytes in use have doubled.

use std::ops::Range;

use super::custom::Checked;
use super::immix::Immix;
use super::mark_compact::MarkCompact;
use super::mark_sweep::MarkSweep;
use super::none::NoCollector;
use super::semispace::Semispace;
use crate::collect::{Collection, Outcome};
use crate::context::CONTEXT_SIZE;
use crate::space::{FlatSpace, Memory, Region, length, marked_bytes_in};
use crate::{
    Address, Claimant, Collector, DEFAULT_GEN0_SIZE, DEFAULT_HEAP_LIMIT, HeapOptions, LARGE_OBJECT_SIZE,
    Mistake, ObjectRef, Reason, Space, SpaceSizes, Word,
};

/// A collector of a flat space. Its offsets and sizes are multiples of 8.
pub(super) trait WholeHeap {
    /// A free stretch of at least `size` bytes for new objects, or `None` if it is time to collect.
    fn take(&mut self, size: u64, space: &FlatSpace) -> Option<Range<u64>>;

    /// Has back the end of that stretch, before any other call. New objects have filled the start.
    fn give_back(&mut self, rest: Range<u64>);

    /// The bytes that it keeps empty while its objects take `used`.
    fn copy_reserve(&self, _used: u64) -> u64 {
        0
    }

    /// The part of a gap between two survivors that large objects can have. The rest is fragmentation.
    fn long_part(&self, gap: Range<u64>) -> Range<u64> {
        if length(&gap) < LARGE_OBJECT_SIZE as u64 { 0..0 } else { gap }
    }

    /// Whether a second collection could make room that the one just made did not.
    fn could_free_more(&self) -> bool {
        false
    }

    /// For the log: what the last collection left, in this collector's own terms.
    fn own_figures(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    fn mistake(&self) -> Option<&Mistake> {
        None
    }

    /// Leaves each survivor marked, at the place where it now is, and every reference leading there.
    ///
    /// # Safety
    /// The heap is sound, and the roots are complete.
    unsafe fn collect(&mut self, space: &mut FlatSpace, collection: &mut Collection<'_>) -> Work;
}

/// What a collection has cost.
pub(super) struct Work {
    pub marked_bytes: u64,
    pub copied_bytes: u64,
}

/// A heap that grows starts as large as the default gen 0.
const FIRST_BUDGET: u64 = DEFAULT_GEN0_SIZE as u64;

pub(crate) struct FlatHeap {
    collector: Box<dyn WholeHeap>,
    space: FlatSpace,
    /// The stretch at whose start the allocation context lies.
    taken: Option<Range<u64>>,
    /// The bytes of the small objects that the last collection left.
    survivor_bytes: u64,
    /// The gaps between those that are too short for some objects.
    pub fragmented_bytes: u64,
    /// The other gaps, lowest first, and the bytes that new objects have taken from them.
    long_gaps: Vec<Range<u64>>,
    taken_from_long_gaps: u64,
    /// In a heap that grows: the bytes in use at which a collection is due.
    trigger: Option<u64>,
    /// The same, in a no-GC region.
    deferred: Option<u64>,
    is_stressed: bool,
    /// The last refill failed for want of regions, and not of room.
    system_refused: bool,
}

impl FlatHeap {
    /// `None` for the generational collector.
    pub fn new(options: &HeapOptions) -> Option<FlatHeap> {
        let limit = options.limit.unwrap_or(DEFAULT_HEAP_LIMIT);
        let space = FlatSpace::new(limit);
        let collector: Box<dyn WholeHeap> = match options.collector {
            Collector::Generational => return None,
            Collector::Semispace => Box::new(Semispace::new(space.size)),
            Collector::MarkSweep => Box::new(MarkSweep::new(space.size)),
            Collector::MarkCompact => Box::new(MarkCompact::new(space.size)),
            Collector::Immix => Box::new(Immix::new(space.size)),
            Collector::None => Box::new(NoCollector::new(space.size)),
            Collector::Custom(custom) => Box::new(Checked::new((custom.start)(space.size))),
        };
        let grows = limit >= DEFAULT_HEAP_LIMIT && options.collector != Collector::None;
        Some(FlatHeap {
            collector,
            long_gaps: std::iter::once(0..space.size).collect(),
            space,
            taken: None,
            survivor_bytes: 0,
            fragmented_bytes: 0,
            taken_from_long_gaps: 0,
            trigger: grows.then_some(FIRST_BUDGET),
            deferred: None,
            is_stressed: options.stress,
            system_refused: false,
        })
    }

    pub fn spaces(&self, bumped_bytes: u64) -> [(Space, &[Region], u64); 3] {
        let all = (Space::Gen0, &*self.space.regions, self.survivor_bytes + bumped_bytes);
        [all, (Space::Gen1, &[], 0), (Space::Gen2, &[], 0)]
    }

    /// The bytes of the space that have been used, and have not gone back to the system. A gap between two survivors
    /// is held even if no object has ever lain there.
    pub fn committed_bytes(&self) -> u64 {
        self.space.touched_bytes().max(self.survivor_bytes + self.fragmented_bytes)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.collector.mistake()
    }

    pub fn own_figures(&self) -> Vec<(&'static str, u64)> {
        self.collector.own_figures()
    }

    pub fn could_free_more(&self) -> bool {
        self.collector.could_free_more()
    }

    pub fn collection_due(&self, size: u64, sizes: SpaceSizes) -> Option<Reason> {
        if self.is_stressed && self.deferred.is_none() {
            return Some(Reason::Stress);
        }
        (size > self.budget_left(sizes, u64::MAX)).then_some(Reason::HeapBudget)
    }

    pub fn budget_left(&self, sizes: SpaceSizes, limit: u64) -> u64 {
        let budget = self.deferred.or(self.trigger).map_or(u64::MAX, |at| at.saturating_sub(sizes.total()));
        budget.min(limit)
    }

    pub fn defer(&mut self, bytes: Option<(u64, u64)>, sizes: SpaceSizes) {
        self.deferred = bytes.map(|(small, large)| sizes.total().saturating_add(small).saturating_add(large));
    }

    pub fn reserve(&self, used: u64, memory: &mut Memory) -> bool {
        // An object that finds no room for its copy stays where it is. So the runtime, which cannot collect to make
        // room, is never refused for the sake of the copies.
        let is_runtime = memory.claimant == Claimant::Runtime;
        memory.reserve(if is_runtime { 0 } else { self.collector.copy_reserve(used + CONTEXT_SIZE) })
    }

    /// Whether the long gaps have so many more bytes of small and of large objects, beside the reserve.
    pub fn has_room(&self, small: u64, large: u64, sizes: SpaceSizes, limit: u64) -> bool {
        // The context's bytes have yet to be counted where they lie.
        let in_gaps = self.survivor_bytes + self.fragmented_bytes + self.taken_from_long_gaps;
        let needed = in_gaps.max(sizes.gen0) + small + self.collector.copy_reserve(sizes.gen0 + small);
        let elsewhere = (self.space.size.saturating_sub(limit) + sizes.large).saturating_add(large);
        // While the collector has the space to itself, it keeps within the limit by keeping within the space.
        elsewhere == 0 || needed.saturating_add(elsewhere) <= self.space.size
    }

    /// For an object that has just been refused: the copy reserve that it would need, and whether the heap has room.
    pub fn last_refusal(&self, size: u64, is_large: bool, sizes: SpaceSizes, limit: u64) -> (u64, bool) {
        let reserve = self.collector.copy_reserve(sizes.gen0 + if is_large { 0 } else { size });
        (reserve, if is_large { self.has_room(0, size, sizes, limit) } else { self.system_refused })
    }

    fn is_in_long_gap(&self, offset: u64) -> bool {
        self.long_gaps
            .get(self.long_gaps.partition_point(|gap| gap.end <= offset))
            .is_some_and(|gap| gap.contains(&offset))
    }

    /// # Safety
    /// The last context has been given up, and every array in it has had its length written.
    pub unsafe fn refill(
        &mut self,
        size: u64,
        extra: u64,
        sizes: SpaceSizes,
        limit: u64,
        memory: &mut Memory,
    ) -> Option<Range<Address>> {
        // SAFETY: the duty is the same.
        unsafe { self.close_context() };
        self.system_refused = false;
        let free = self.collector.take(size, &self.space)?;
        self.taken = Some(free.clone());
        let mut extra =
            extra.min(length(&free) - size).min(self.budget_left(sizes, limit).saturating_sub(size));
        while self.is_in_long_gap(free.start) && !self.has_room(size + extra, 0, sizes, limit) {
            extra = (extra > 0).then_some(extra / 2)?;
        }
        self.system_refused =
            !(self.reserve(sizes.gen0 + size, memory) && self.space.map(free.start, memory));
        let extra = extra / Word::BYTES as u64 * Word::BYTES as u64;
        // SAFETY: the collector has given up these bytes, which hold no object.
        (!self.system_refused).then(|| unsafe { self.space.open_context(free.start, size, extra) })
    }

    unsafe fn close_context(&mut self) {
        let Some(taken) = self.taken.take() else { return };
        // SAFETY: every array in the context has had its length written.
        let used = unsafe { self.space.close_context() };
        self.taken_from_long_gaps += if self.is_in_long_gap(taken.start) { used } else { 0 };
        self.collector.give_back(taken.start + used..taken.end);
    }

    /// # Safety
    /// The contract in the crate docs has been kept, and the roots are complete.
    pub unsafe fn collect(&mut self, collection: &mut Collection<'_>) -> Outcome {
        // SAFETY: the heap is sound, and the collector leaves no reference to an unmarked object.
        let (Work { marked_bytes, copied_bytes }, pins) = unsafe {
            self.close_context();
            if collection.recorder.detail.fates {
                self.space.list_by_age(collection.context.born_since(0));
            }
            let pins = collection.roots.count_pinned(collection.memory, |_| {});
            let work = self.collector.collect(&mut self.space, collection);
            self.survivor_bytes = marked_bytes_in(&self.space.regions);
            self.measure_gaps();
            self.space.free_unmarked(collection.memory);
            collection.large.free_unmarked(collection.memory);
            collection.immortal.free_unmarked(collection.memory);
            (work, pins)
        };
        let in_use = self.survivor_bytes + collection.large.bytes;
        (self.trigger, self.deferred) = (self.trigger.map(|_| FIRST_BUDGET.max(2 * in_use)), None);
        let wanted =
            self.trigger.map_or(self.space.size, |trigger| trigger + self.collector.copy_reserve(trigger));
        let wanted = collection.memory.worth_keeping(wanted);
        self.space.trim(wanted.saturating_sub(collection.large.bytes), collection.memory);
        collection.memory.trim(FIRST_BUDGET);
        Outcome { promoted_bytes: [0; 2], marked_bytes, copied_bytes, compacted: copied_bytes > 0, pins }
    }

    fn measure_gaps(&mut self) {
        let FlatHeap { collector, space, long_gaps, fragmented_bytes, .. } = self;
        (*long_gaps, *fragmented_bytes, self.taken_from_long_gaps) = (Vec::new(), 0, 0);
        space.for_each_gap(0..space.size, |gap| {
            let is_between_survivors = gap.start > 0 && gap.end < space.size;
            let long = if is_between_survivors { collector.long_part(gap.clone()) } else { gap.clone() };
            *fragmented_bytes += length(&gap) - length(&long);
            long_gaps.extend((!long.is_empty()).then_some(long));
        });
    }
}

/// Steps that several of the collectors take. `moved` tells where a marked object of the space is to go.
impl Collection<'_> {
    pub(super) fn marked_bytes(&self, space: &FlatSpace) -> u64 {
        marked_bytes_in(&space.regions) + marked_bytes_in(&self.large.regions)
    }

    /// Tells the observer, if it asks, what becomes of each object.
    ///
    /// # Safety
    /// Tracing is over, and no object has been overwritten.
    pub(super) unsafe fn report_fates(&mut self, space: &FlatSpace, moved: impl Fn(ObjectRef) -> ObjectRef) {
        // SAFETY: each object, or else its copy, is intact.
        unsafe {
            let stays = |object: ObjectRef| Some((object.copied_or_marked()?, Space::Large));
            self.recorder.fates(self.large.objects(), Space::Large, stays);
            let survivor = |object: ObjectRef| Some((moved(object.copied_or_marked()?), Space::Gen0));
            self.recorder.fates(space.by_age.iter().copied(), Space::Gen0, survivor);
        }
    }

    /// Rewrites every root and every field of a marked object, before any moves.
    ///
    /// # Safety
    /// Marking is over.
    pub(super) unsafe fn update_references(
        &mut self,
        space: &FlatSpace,
        moved: impl Fn(ObjectRef) -> ObjectRef,
    ) {
        // SAFETY: a marked object is intact, and refers only to marked ones.
        unsafe {
            let moved =
                |object| if Region::of(object).space.get() == Space::Gen0 { moved(object) } else { object };
            self.roots.relocate(self.memory, moved);
            for region in [&space.regions, &self.large.regions, &self.immortal.regions].into_iter().flatten()
            {
                region.for_each_marked(|object, _| {
                    object.for_each_field(|field| {
                        if let Some(target) = (*field).reference() {
                            *field = moved(target).into();
                        }
                    });
                });
            }
        }
    }
}
