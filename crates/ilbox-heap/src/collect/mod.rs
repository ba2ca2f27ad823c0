//! A collection, from start to finish: all of it that does not depend on the collector.
//!
//! The core verifies, times, counts and reports it, and lends the collector a [`Collection`]. What is alive is
//! decided by one set of rules (`trace`), whether the collector copies what they keep or has it marked (`mark`).

mod dependents;
mod mark;
mod trace;

use crate::events::Recorder;
use crate::space::{FixedSpace, Memory};
use crate::{
    CollectionEvent, CollectionRecord, Generation, Heap, HeapError, Mutator, Reason, Space, SpaceSizes,
};
pub(crate) use dependents::DependentLists;
use trace::RootSet;
pub(crate) use trace::Tracer;

/// What a collector is asked to do, and the parts of the core that it works on.
pub(crate) struct Collection<'a> {
    /// The oldest generation to collect.
    pub condemned: Generation,
    pub before: SpaceSizes,
    pub memory: &'a mut Memory,
    pub large: &'a mut FixedSpace,
    pub immortal: &'a mut FixedSpace,
    pub roots: RootSet<'a>,
    pub recorder: Recorder<'a>,
}

/// What a collector tells of a collection.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    /// The bytes that moved up from gen 0, and from gen 1.
    pub promoted_bytes: [u64; 2],
    pub compacted: bool,
    /// The pinned roots and handles that led to an object.
    pub pins: u64,
}

impl Heap {
    /// Collects `condemned` and the younger generations.
    ///
    /// # Safety
    /// The contract in the crate docs has been kept, and the roots are complete.
    pub(crate) unsafe fn run_collection(
        &mut self,
        mut reason: Reason,
        mut condemned: Generation,
        mutator: &mut Mutator<'_>,
    ) -> Result<(), HeapError> {
        // SAFETY: the roots can be read, and the shapes outlive their objects.
        unsafe { self.verify(Space::Immortal, mutator.roots) }?;
        let started = (self.options.clock)();
        let before = self.space_sizes();
        if !self.collector.can_collect(condemned, before, &mut self.memory) {
            (reason, condemned) = (Reason::LowMemory, Generation::Gen2);
        }
        (mutator.report)(CollectionEvent::Started { reason, generation: condemned });

        self.counted_bytes += std::mem::take(&mut self.context).bumped_bytes();
        let Heap { memory, large, immortal, handles, finalization, collector, .. } = self;
        let roots = RootSet { program: mutator.roots, handles, finalization };
        let recorder = Recorder::new(mutator.detail, mutator.report);
        let mut collection = Collection { condemned, before, memory, large, immortal, roots, recorder };
        // SAFETY: the heap is sound, the roots are complete, and nothing else has taken from the reserve.
        let outcome = unsafe { collector.collect(&mut collection) };
        let Recorder { roots, cards_scanned, .. } = collection.recorder;

        if condemned == Generation::Gen2 {
            self.finalization.shrink();
            self.progress.allocated_by_last_full = self.counted_bytes;
        }

        let record = CollectionRecord {
            number: self.stats.collections[0] + 1,
            reason,
            generation: condemned,
            before,
            after: self.space_sizes(),
            promoted_bytes: outcome.promoted_bytes.iter().sum(),
            roots,
            cards_scanned,
            pause: (self.options.clock)().saturating_sub(started),
        };
        self.stats.add(&record);
        // Look where the survivors went. Older spaces are verified before the next collection trusts them.
        let oldest = [Space::Gen1, Space::Gen2, Space::Immortal][condemned.index()];
        self.summarize(&record, outcome, oldest);
        (mutator.report)(CollectionEvent::Finished(&record));
        // SAFETY: as before the collection.
        unsafe { self.verify(oldest, mutator.roots) }
    }
}
