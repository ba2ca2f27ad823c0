//! What the latest collection left behind, for `GC.GetGCMemoryInfo`. All but the pause repeats from run to run.

use std::time::Duration;

use crate::collect::Outcome;
use crate::{CollectionRecord, Generation, Heap, Space, SpaceSizes};

/// The heap at the end of a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CollectionSummary {
    /// Counts from 1.
    pub index: u64,
    /// The oldest generation collected.
    pub generation: Generation,
    /// Whether survivors were packed together. A full collection may leave all of them where they are.
    pub compacted: bool,
    /// The bytes of the objects and of the gaps between them, as .NET counts `HeapSizeBytes`.
    pub heap_size: u64,
    /// The bytes of those gaps.
    pub fragmented_bytes: u64,
    /// As [`Heap::committed_bytes`].
    pub committed_bytes: u64,
    /// The bytes that moved up a generation.
    pub promoted_bytes: u64,
    /// The pinned handles and pinned roots that led to an object.
    pub pinned_objects: u64,
    /// The objects that wait for their finalizer.
    pub finalization_pending: u64,
    /// The bytes of the objects in each space when the collection began.
    pub before: SpaceSizes,
    /// The same when it ended.
    pub after: SpaceSizes,
    /// How long it took.
    pub pause: Duration,
}

#[derive(Default)]
pub(crate) struct LastCollection {
    ephemeral: Option<CollectionSummary>,
    full: Option<CollectionSummary>,
    /// The gaps in each collected space, as of the last collection that touched it.
    fragmented_bytes: [u64; 4],
}

impl Heap {
    /// The latest collection, if there has been one.
    pub fn last_collection(&self) -> Option<CollectionSummary> {
        [false, true]
            .into_iter()
            .filter_map(|is_full| self.last_collection_of(is_full))
            .max_by_key(|it| it.index)
    }

    /// The latest full collection, or the latest of the others.
    pub fn last_collection_of(&self, is_full: bool) -> Option<CollectionSummary> {
        if is_full { self.last_collection.full } else { self.last_collection.ephemeral }
    }

    /// After a collection: the fragmentation. It reads no region older than `oldest`, so that those cost it nothing.
    pub(crate) fn measure_gaps(&mut self, oldest: Space) -> u64 {
        let mut gaps = self.last_collection.fragmented_bytes;
        for (gaps, (_, regions, bytes)) in gaps.iter_mut().zip(self.spaces()).take(oldest as usize + 1) {
            let extents = regions.iter().map(|region| (region.top.get() - region.bottom.get()) as u64);
            *gaps = extents.sum::<u64>() - bytes;
        }
        gaps[0] = self.collector.whole_heap().map_or(gaps[0], |heap| heap.fragmented_bytes);
        self.last_collection.fragmented_bytes = gaps;
        gaps.iter().sum()
    }

    /// The gaps in gens 1 and 2, where nothing is ever put.
    pub(crate) fn gaps_among_survivors(&self) -> u64 {
        self.last_collection.fragmented_bytes[1..=2].iter().sum()
    }

    pub(crate) fn summarize(&mut self, record: &CollectionRecord, outcome: Outcome) {
        let summary = CollectionSummary {
            index: record.number,
            generation: record.generation,
            compacted: outcome.compacted,
            heap_size: record.after.total() + record.fragmented_bytes,
            fragmented_bytes: record.fragmented_bytes,
            committed_bytes: record.committed_bytes,
            promoted_bytes: record.promoted_bytes,
            pinned_objects: outcome.pins.count,
            finalization_pending: self.finalization.ready.len() as u64,
            before: record.before,
            after: record.after,
            pause: record.pause,
        };
        let last = &mut self.last_collection;
        let kept = if record.generation == Generation::Gen2 { &mut last.full } else { &mut last.ephemeral };
        *kept = Some(summary);
    }
}
