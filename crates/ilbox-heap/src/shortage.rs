//! A heap with no room left: what it lacks, the full collection that may make some, and when to give up.
//!
//! The limit is exact for a program whose objects all live. One that also makes garbage would creep up to it, with a
//! full collection for every few bytes, so it is refused once those have all but stopped it. Only sizes decide that.

use crate::space::REGION_SIZE;
use crate::{Collector, DEFAULT_HEAP_LIMIT, Generation, Heap, HeapError, Mutator, ObjectRef, Reason};

/// The limit counts objects, but old pins can keep the addresses of regions that are almost empty. So regions have
/// a limit too: twice that of objects, plus this.
const REGION_ALLOWANCE: u64 = 256 * REGION_SIZE as u64;

/// A full collection is *futile* if it reads this many bytes for each that it frees, and for each that the program
/// has allocated since the last, and more is alive than ever. So a program that does not leak may go on, however
/// slowly.
const FUTILE_RATIO: u64 = 32;

/// The heap gives up at this many futile collections in a row.
const MOST_FUTILE_COLLECTIONS: u32 = 3;

/// What there was too little of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// The objects would be past the heap limit, of this many bytes.
    Limit(u64),
    /// They would fit under the limit, but not beside the bytes that the collector keeps empty to copy into.
    #[allow(missing_docs, reason = "the line above tells of them")]
    Reserve { limit: u64, reserve: u64 },
    /// So many bytes under the limit are free, but the collector has no place for the object that is wanted.
    #[allow(missing_docs, reason = "the line above tells of them")]
    Fragmentation { limit: u64, free: u64, wanted: u64 },
    /// The limit is reached, and there is no collector.
    Uncollected(u64),
    /// Pinned objects keep this many bytes of regions from being reused.
    Gaps(u64),
    /// The system gives no more.
    System,
}

/// Whether the program still gets anywhere between full collections.
#[derive(Default)]
pub(crate) struct Progress {
    pub allocated_by_last_full: u64,
    futile_collections: u32,
    has_given_up: bool,
    /// The most bytes that were left by one of the present run of costly collections.
    most_alive: u64,
}

impl Heap {
    /// Collects everything and gives the free regions to the system, for a table outside the heap that was refused.
    ///
    /// # Errors
    /// What verification finds.
    ///
    /// # Safety
    /// The mutator's roots are every reference that the caller will use again.
    pub unsafe fn give_back_memory(&mut self, mut mutator: Mutator<'_>) -> Result<(), HeapError> {
        // SAFETY: the roots are complete, so no reference is left stale.
        unsafe { self.run_collection(Reason::LowMemory, Generation::Gen2, &mut mutator) }?;
        self.memory.trim(0);
        self.progress.has_given_up = false;
        Ok(())
    }

    /// Whether futile collections were the cause of the last refusal, so that trying again would only add to them.
    pub fn has_given_up(&self) -> bool {
        self.progress.has_given_up
    }

    /// Collects everything, and gives `take`, which has just failed to get `size` bytes, another try.
    ///
    /// # Safety
    /// The roots are complete.
    #[cold]
    pub(crate) unsafe fn make_room<T>(
        &mut self,
        size: u64,
        is_large: bool,
        mutator: &mut Mutator<'_>,
        mut take: impl FnMut(&mut Heap) -> Option<T>,
    ) -> Result<T, HeapError> {
        let (shortage, before) = (self.shortage(size, is_large), self.bytes_in_use());
        let is_full = self.collector.whole_heap().is_some() && shortage != Shortage::System;
        let allocated = self.allocated_bytes() - self.progress.allocated_by_last_full + size;
        // SAFETY: the roots are complete, and the survivors are current.
        let bytes_read = unsafe {
            self.run_collection(
                if is_full { Reason::HeapFull } else { Reason::LowMemory },
                Generation::Gen2,
                mutator,
            )?;
            self.bytes_read_by_full_collection()
        };
        let is_costly = allocated.max(before - self.bytes_in_use()) < bytes_read / FUTILE_RATIO;
        let alive = self.bytes_in_use() + self.interned_bytes;
        let is_futile = is_costly && alive > self.progress.most_alive;
        self.progress.most_alive = if is_costly { alive.max(self.progress.most_alive) } else { 0 };
        let in_a_row = if is_futile { self.progress.futile_collections + 1 } else { 0 };
        // After a refusal the count starts again, so that the program's handler has what room there is.
        self.progress.futile_collections = 0;
        self.progress.has_given_up = in_a_row == MOST_FUTILE_COLLECTIONS;
        if self.progress.has_given_up {
            self.progress.most_alive = 0;
            return Err(HeapError::OutOfMemory(shortage));
        }
        let mut taken = take(self);
        if taken.is_none() {
            if self.collector.whole_heap().is_some_and(|heap| heap.could_free_more()) {
                // SAFETY: the roots are complete.
                unsafe { self.run_collection(Reason::LowMemory, Generation::Gen2, mutator) }?;
            }
            // Free regions are kept for the next objects, but what is wanted may lie outside them.
            self.memory.trim(0);
            taken = take(self);
        }
        self.check_collector()?;
        let taken = taken.ok_or_else(|| HeapError::OutOfMemory(self.shortage(size, is_large)))?;
        self.progress.futile_collections = in_a_row;
        Ok(taken)
    }

    /// The bytes that the limit would leave after `size` more, if the limits allow those.
    pub(crate) fn room_after(&self, size: u64, is_large: bool) -> Option<u64> {
        let (sizes, limit) = (self.space_sizes(), self.limit_beside(if is_large { size } else { 0 }));
        let fits =
            !is_large || self.collector.whole_heap().is_none_or(|it| it.has_room(0, size, sizes, limit));
        limit.checked_sub(sizes.total() + size).filter(|_| fits && !self.has_too_many_regions())
    }

    /// The most bytes that the collected spaces may hold.
    pub(crate) fn limit(&self) -> u64 {
        self.limit_beside(0)
    }

    /// The same, once there are `large` more bytes of large objects. Where the limit counts the generational
    /// collector's reserve, gen 0 has half of what the rest leaves, and the other half is kept for its survivors.
    fn limit_beside(&self, large: u64) -> u64 {
        let limit = self.heap_limit() - self.interned_bytes;
        if !self.counts_gen0_reserve() {
            return limit;
        }
        let (sizes, limit) = (self.space_sizes(), limit.saturating_sub(self.gaps_among_survivors()));
        limit - limit.saturating_sub(sizes.total() - sizes.gen0 + large).div_ceil(2)
    }

    fn counts_gen0_reserve(&self) -> bool {
        self.options.counts_reserve && self.collector.generational().is_some()
    }

    /// Whether gen 1 has room to survive. Gen 0 always has, and a full collection copies nothing else.
    pub(crate) fn can_copy_gen1(&mut self) -> bool {
        let sizes = self.space_sizes();
        let needed =
            sizes.total() + self.interned_bytes + self.gaps_among_survivors() + sizes.gen0 + sizes.gen1;
        (!self.counts_gen0_reserve() || needed <= self.heap_limit())
            && self.memory.reserve(sizes.gen0 + sizes.gen1)
    }

    /// The most bytes that objects may take.
    pub fn heap_limit(&self) -> u64 {
        self.options.limit.unwrap_or(DEFAULT_HEAP_LIMIT)
    }

    fn has_too_many_regions(&self) -> bool {
        self.memory.bytes_in_regions().saturating_sub(REGION_ALLOWANCE) / 2 > self.heap_limit()
    }

    fn shortage(&self, wanted: u64, is_large: bool) -> Shortage {
        let (sizes, limit) = (self.space_sizes(), self.heap_limit());
        let Some(free) =
            (limit - self.interned_bytes).checked_sub(sizes.total()).filter(|&free| free >= wanted)
        else {
            let is_collected = self.options.collector != Collector::None;
            return if is_collected { Shortage::Limit(limit) } else { Shortage::Uncollected(limit) };
        };
        let (reserve, is_within_limit) = match self.collector.whole_heap() {
            Some(heap) => heap.last_refusal(wanted, is_large, sizes, self.limit()),
            None => {
                let fits = sizes.total() + wanted <= self.limit_beside(if is_large { wanted } else { 0 });
                (sizes.gen0 + if is_large { 0 } else { wanted }, fits)
            }
        };
        if self.has_too_many_regions() {
            Shortage::Gaps(self.memory.bytes_in_regions())
        } else if is_within_limit {
            Shortage::System
        } else if free < wanted + reserve {
            Shortage::Reserve { limit, reserve }
        } else {
            Shortage::Fragmentation { limit, free: free - reserve, wanted }
        }
    }

    /// Every survivor, except the large ones that hold no references: those are neither scanned nor moved.
    unsafe fn bytes_read_by_full_collection(&self) -> u64 {
        // SAFETY: a space lists only objects that have a shape.
        let unread = |object: ObjectRef| unsafe {
            if object.shape().as_ref().has_references() { 0 } else { object.size() as u64 }
        };
        self.bytes_in_use() + self.interned_bytes - self.large.objects().map(unread).sum::<u64>()
    }
}
