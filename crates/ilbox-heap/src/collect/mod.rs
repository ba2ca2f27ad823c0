//! A collection, from start to finish: all of it that does not depend on the collector.
//!
//! The core verifies, times, counts and reports it, and lends the collector a [`Collection`]. What is alive is
//! decided by one set of rules (`trace`), whether the collector copies what they keep or has it marked (`mark`).

mod dependents;
mod mark;
mod trace;

use crate::context::AllocationContext;
use crate::events::Recorder;
use crate::space::{FixedSpace, Memory};
use crate::{
    CollectionEvent, CollectionRecord, Collector, Generation, Heap, HeapError, Mutator, Reason, Space,
    SpaceSizes,
};
pub(crate) use dependents::DependentLists;
pub(crate) use mark::{Marker, Mover};
pub(crate) use trace::Tracer;
use trace::{Pins, RootSet};

/// What a collector is asked to do, and the parts of the core that it works on.
pub(crate) struct Collection<'a> {
    /// The oldest generation to collect.
    pub condemned: Generation,
    pub reason: Reason,
    pub before: SpaceSizes,
    /// It still knows where the new objects were put.
    pub context: &'a AllocationContext,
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
    pub marked_bytes: u64,
    pub copied_bytes: u64,
    pub compacted: bool,
    pub pins: Pins,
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
        self.check_collector()?;
        if self.options.collector == Collector::None {
            return Ok(());
        }
        // SAFETY: the roots can be read, and the shapes outlive their objects.
        unsafe {
            self.verify(Space::Immortal, mutator.roots)?;
            self.notice_births();
        }
        let started = (self.options.clock)();
        let before = self.space_sizes();
        if self.collector.whole_heap().is_some() {
            condemned = Generation::Gen2;
        } else if condemned == Generation::Gen1 && !self.can_copy_gen1() {
            (reason, condemned) = (Reason::LowMemory, Generation::Gen2);
        }
        (mutator.report)(CollectionEvent::Started { reason, generation: condemned });

        self.stats.peak_committed_bytes = self.peak_committed_bytes();
        let Heap { context, memory, large, immortal, handles, finalization, collector, lifetimes, .. } = self;
        let (lifetimes, ages) = (lifetimes.as_deref_mut(), collector.generational().is_some());
        let roots = RootSet { program: mutator.roots, handles, finalization, lifetimes, ages };
        let recorder = Recorder { is_flat: !ages, ..Recorder::new(mutator.detail, mutator.report) };
        let mut collection =
            Collection { condemned, reason, before, context, memory, large, immortal, roots, recorder };
        // SAFETY: the heap is sound, the roots are complete, and nothing else has taken from the reserve.
        let outcome = unsafe { collector.collect(&mut collection) };
        let Recorder { roots, cards_scanned, .. } = collection.recorder;
        self.counted_bytes += self.context.bumped_bytes();
        self.context.reset();

        if condemned == Generation::Gen2 {
            self.finalization.shrink();
            self.progress.allocated_by_last_full = self.counted_bytes;
        }
        if let Some(lifetimes) = &mut self.lifetimes {
            // SAFETY: the records have followed their objects.
            unsafe { lifetimes.end_collection(condemned, &self.memory, mutator.report) };
        }

        // Look where the survivors went. Older spaces are verified before the next collection trusts them.
        let oldest = [Space::Gen1, Space::Gen2, Space::Immortal][condemned.index()];
        let record = CollectionRecord {
            number: self.stats.collections[0] + 1,
            reason,
            collector: self.options.collector,
            generation: condemned,
            allocated_bytes: self.counted_bytes,
            started: started.saturating_sub(self.made_at),
            before,
            after: self.space_sizes(),
            promoted_bytes: outcome.promoted_bytes.iter().sum(),
            marked_bytes: outcome.marked_bytes,
            copied_bytes: outcome.copied_bytes,
            pinned_objects: outcome.pins.objects,
            committed_bytes: self.committed_bytes(),
            fragmented_bytes: self.measure_gaps(oldest),
            own_figures: self.collector.whole_heap().map(|heap| heap.own_figures()).unwrap_or_default(),
            stores: self.stores.as_mut().map(std::mem::take),
            roots,
            cards_scanned,
            pause: (self.options.clock)().saturating_sub(started),
        };
        self.stats.add(&record);
        self.summarize(&record, outcome);
        (mutator.report)(CollectionEvent::Finished(&record));
        // SAFETY: as before the collection.
        unsafe { self.verify(oldest, mutator.roots) }?;
        self.check_collector()
    }

    pub(crate) fn check_collector(&self) -> Result<(), HeapError> {
        self.collector.mistake().map_or(Ok(()), |mistake| Err(HeapError::Mistake(Box::new(mistake.clone()))))
    }
}
