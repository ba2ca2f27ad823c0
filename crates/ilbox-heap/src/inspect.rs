//! Questions about the heap, none of which changes it.

use std::time::Duration;

use hdrhistogram::Histogram;

use crate::barrier::Card;
use crate::space::Region;
use crate::{
    Address, CollectionRecord, Generation, Heap, ObjectRef, RootKind, Space, SpaceSizes, StoreCounts,
};

const PAUSE_DIGITS: u8 = 2;

/// Totals over the life of a heap.
#[derive(Clone, Debug, Default)]
pub struct HeapStats {
    /// `GC.CollectionCount` of each generation. Every collection includes gen 0, so the first is the total.
    pub collections: [u64; 3],
    /// The bytes that moved up a generation. An object that reaches gen 2 counts twice.
    pub promoted_bytes: u64,
    /// The time spent collecting.
    pub total_pause: Duration,
    /// The longest single collection.
    pub longest_pause: Duration,
    /// The most bytes that were ever in use at once.
    pub peak_bytes: u64,
    /// The most that [`Heap::committed_bytes`] has been.
    pub peak_committed_bytes: u64,
    /// The collections' own counts together.
    pub marked_bytes: u64,
    /// The same.
    pub copied_bytes: u64,
    /// All the stores, if they are counted.
    pub stores: Option<StoreCounts>,
    /// The system has refused the heap memory, so it may have been collected earlier than on another machine.
    pub was_short_of_memory: bool,
    /// In nanoseconds. There is none until the first collection.
    pauses: Option<Histogram<u64>>,
}

impl HeapStats {
    pub(crate) fn add(&mut self, record: &CollectionRecord) {
        self.collections[..=record.generation.index()].iter_mut().for_each(|count| *count += 1);
        self.promoted_bytes += record.promoted_bytes;
        self.total_pause += record.pause;
        self.longest_pause = self.longest_pause.max(record.pause);
        self.peak_bytes = self.peak_bytes.max(record.before.total());
        self.peak_committed_bytes = self.peak_committed_bytes.max(record.committed_bytes);
        self.marked_bytes += record.marked_bytes;
        self.copied_bytes += record.copied_bytes;
        self.stores = record.stores.map(|stores| stores + self.stores.unwrap_or_default());
        self.pauses = self.pauses.take().or_else(|| Histogram::new(PAUSE_DIGITS).ok());
        if let Some(pauses) = &mut self.pauses {
            // It grows to hold any value.
            let _ = pauses.record(record.pause.as_nanos() as u64);
        }
    }

    /// The time within which this share of the collections ended, to 1%.
    pub fn pause_at(&self, share: f64) -> Duration {
        let nanoseconds = self.pauses.as_ref().map_or(0, |pauses| pauses.value_at_quantile(share));
        Duration::from_nanos(nanoseconds).min(self.longest_pause)
    }
}

impl Heap {
    /// Each space with its regions and the bytes of its objects, in the order of [`Space`].
    pub(crate) fn spaces(&self) -> [(Space, &[Region], u64); 5] {
        let [gen0, gen1, gen2] = self.collector.spaces(self.context.bumped_bytes());
        let large = (Space::Large, &*self.large.regions, self.large.bytes);
        [gen0, gen1, gen2, large, (Space::Immortal, &self.immortal.regions, self.immortal.bytes)]
    }

    /// The exact bytes of every object ever allocated, except immortal ones.
    pub fn allocated_bytes(&self) -> u64 {
        self.counted_bytes + self.context.bumped_bytes()
    }

    /// The bytes of the objects that have not been freed, except immortal ones.
    pub fn bytes_in_use(&self) -> u64 {
        self.space_sizes().total()
    }

    /// The same for each space.
    pub fn space_sizes(&self) -> SpaceSizes {
        let [gen0, gen1, gen2, large, _] = self.spaces().map(|(_, _, bytes)| bytes);
        SpaceSizes { gen0, gen1, gen2, large }
    }

    /// The memory that the heap holds. For the generational collector that is whole regions, of which the system backs
    /// only the pages that are touched. The others have heaps of any size, so for them it is the bytes that have been
    /// used.
    pub fn committed_bytes(&self) -> u64 {
        let Some(heap) = self.collector.whole_heap() else { return self.memory.committed_bytes() };
        let large = self.large.regions.iter().map(|region| (region.top.get() - region.bottom.get()) as u64);
        heap.committed_bytes() + large.sum::<u64>()
    }

    pub(crate) fn peak_committed_bytes(&self) -> u64 {
        let now =
            self.collector.whole_heap().map_or(self.memory.peak_committed_bytes, |_| self.committed_bytes());
        self.stats.peak_committed_bytes.max(now)
    }

    /// The time since the heap was made.
    pub fn age(&self) -> Duration {
        (self.options.clock)().saturating_sub(self.made_at)
    }

    /// `GC.CollectionCount`: how many collections have included `generation`.
    pub fn collection_count(&self, generation: Generation) -> u64 {
        self.stats.collections[generation.index()]
    }

    /// The bytes that collections have moved.
    pub fn copied_bytes(&self) -> u64 {
        self.stats.copied_bytes
    }

    /// The totals so far.
    pub fn stats(&self) -> HeapStats {
        HeapStats {
            peak_bytes: self.stats.peak_bytes.max(self.bytes_in_use()),
            peak_committed_bytes: self.peak_committed_bytes(),
            stores: self.stores.map(|stores| stores + self.stats.stores.unwrap_or_default()),
            was_short_of_memory: self.memory.was_refused,
            ..self.stats.clone()
        }
    }

    /// The space that an object lives in.
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn space_of(&self, object: ObjectRef) -> Space {
        // SAFETY: a current object's region is in use.
        unsafe { Region::of(object) }.space.get()
    }

    /// Where a small object's header starts, under a collector without generations. Unlike an address, that is the
    /// same on every run.
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn offset_of(&self, object: ObjectRef) -> Option<u64> {
        self.collector.whole_heap()?;
        // SAFETY: a current object's region is in use.
        let region = unsafe { Region::of(object) };
        (region.space.get() == Space::Gen0).then(|| region.offset_of(object.start()))
    }

    /// `GC.GetGeneration`. An immortal object has none.
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn generation_of(&self, object: ObjectRef) -> Option<Generation> {
        // SAFETY: a current object's region is in use.
        unsafe { Region::of(object) }.space.get().generation()
    }

    /// The object that a managed pointer points into, or one past the end of. Any address may be asked about.
    ///
    /// # Safety
    /// Every array has had its length written.
    pub unsafe fn object_containing(&self, address: Address) -> Option<ObjectRef> {
        self.memory.object_containing(address)
    }

    /// Visits every object that has not been freed, reachable or not: immortal ones first, gen 0 last.
    ///
    /// # Safety
    /// Every array has had its length written.
    pub unsafe fn for_each_object(&self, mut visit: impl FnMut(ObjectRef)) {
        for (_, regions, _) in self.spaces().into_iter().rev() {
            regions.iter().for_each(|region| region.objects().for_each(&mut visit));
        }
    }

    /// The bytes of the small objects that have been allocated since the last collection.
    pub fn new_bytes(&self) -> u64 {
        self.context.bumped_bytes()
    }

    /// Those objects in the order of their birth, from the one that starts `skipped` bytes into them.
    ///
    /// # Safety
    /// `skipped` is where one of them starts or ends, and every array has had its length written.
    pub unsafe fn new_objects(&self, skipped: u64) -> impl Iterator<Item = ObjectRef> {
        // SAFETY: outside a collection every object is intact.
        unsafe { self.context.born_since(skipped) }
    }

    /// Visits the target of each root that the heap itself holds: strong handles, the objects that wait for
    /// their finalizer, and the fields of immortal objects.
    ///
    /// # Safety
    /// The shapes of the immortal objects are still valid.
    pub unsafe fn for_each_root(&self, mut visit: impl FnMut(RootKind, ObjectRef)) {
        for (_, target) in self.handles.targets().filter(|(kind, _)| kind.is_strong()) {
            visit(RootKind::Handle, target);
        }
        for &object in &self.finalization.ready {
            visit(RootKind::Finalizer, object);
        }
        for object in self.immortal.objects() {
            // SAFETY: an immortal object is always current.
            unsafe { object.for_each_reference(|_, target| visit(RootKind::Immortal, target)) };
        }
    }

    /// Visits the target and the dependent of each dependent handle that has both. The dependent is no root: it is
    /// held as if by a field of the target.
    pub fn for_each_dependent(&self, mut visit: impl FnMut(ObjectRef, ObjectRef)) {
        for (target, dependent) in self.handles.rows.iter().filter_map(|row| row.target.zip(row.dependent)) {
            visit(target, dependent);
        }
    }

    /// Whether the card over `address` is marked. Gen 0 and addresses outside the heap never are.
    pub fn is_card_marked(&self, address: Address) -> bool {
        let region = self.memory.region_at(address);
        // SAFETY: the address lies in the region that was found for it.
        region.is_some_and(|region| unsafe { region.card(address) }.get() != Card::Clean)
    }
}
