//! A collection, from start to finish.
//!
//! A *young* collection condemns gen 0, or gens 0 and 1. Little of them is expected to live, so it copies
//! the survivors out and never looks at the dead (`evacuate`). A *full* collection condemns everything. Much
//! is expected to live and a second copy would double the heap, so it marks (`mark`), then slides the
//! survivors together in place (`compact`).
//!
//! Either way a survivor moves up exactly one generation, and gen 0 ends empty. What is alive is decided by
//! one set of rules for both (`trace`).

mod compact;
mod evacuate;
mod mark;
mod trace;

use crate::address::Address;
use crate::cards::MarkedRegions;
use crate::events::{CollectionEvent, CollectionRecord, Reason, Recorder};
use crate::generation::{Generation, Space};
use crate::heap::{Heap, HeapError};
use crate::roots::Mutator;
use crate::space::Spaces;
use trace::RootSet;

/// The parts of the heap that a collection works on.
struct Collection<'a> {
    spaces: &'a mut Spaces,
    marked_regions: &'a mut MarkedRegions,
    roots: RootSet<'a>,
    recorder: Recorder<'a>,
}

/// The bytes that survived in gen 0 and in gen 1.
struct Promoted {
    from_gen0: u64,
    from_gen1: u64,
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
        if self.options.verify {
            // SAFETY: the roots can be read, and the shapes outlive their objects.
            unsafe { self.verify_spaces(Space::Immortal, mutator.roots) }?;
        }
        let started = (self.options.clock)();
        let before = self.spaces.sizes();
        // Room for gen 0 to survive is always in reserve. Without room to copy gen 1 too, compact instead.
        if condemned == Generation::Gen1 && !self.spaces.memory.reserve(before.gen0 + before.gen1) {
            (reason, condemned) = (Reason::LowMemory, Generation::Gen2);
        }
        (mutator.report)(CollectionEvent::Started { reason, generation: condemned });

        let mut collection = Collection {
            spaces: &mut self.spaces,
            marked_regions: &mut self.marked_regions,
            roots: RootSet {
                program: mutator.roots,
                handles: &mut self.handles,
                finalization: &mut self.finalization,
            },
            recorder: Recorder::new(mutator.detail, mutator.report),
        };
        // SAFETY: every reference is current, and the cards cover those from old objects to young ones.
        let promoted = unsafe {
            if condemned == Generation::Gen2 {
                collection.mark();
                collection.compact()
            } else {
                collection.evacuate(condemned)
            }
        };
        let Recorder { roots: root_counts, cards_scanned, .. } = collection.recorder;

        let after = self.spaces.sizes();
        self.budgets.renew(condemned, before, after, promoted.from_gen1);
        if condemned == Generation::Gen2 {
            self.spaces.memory.trim(self.budgets.headroom(after));
        }
        let record = CollectionRecord {
            number: self.stats.collections[0] + 1,
            reason,
            generation: condemned,
            before,
            after,
            promoted_bytes: promoted.from_gen0 + promoted.from_gen1,
            roots: root_counts,
            cards_scanned,
            pause: (self.options.clock)().saturating_sub(started),
        };
        self.account_for(&record);
        (mutator.report)(CollectionEvent::Finished(&record));

        if self.options.verify {
            // Look where the survivors went. Older spaces are checked before the next collection trusts them.
            let oldest = [Space::Gen1, Space::Gen2, Space::Immortal][condemned.index()];
            // SAFETY: the roots can be read, and the shapes outlive their objects.
            unsafe { self.verify_spaces(oldest, mutator.roots) }?;
        }
        Ok(())
    }

    fn account_for(&mut self, record: &CollectionRecord) {
        let (before, after) = (record.before.total(), record.after.total());
        self.freed_bytes += before - after;
        let stats = &mut self.stats;
        stats.collections[..=record.generation.index()].iter_mut().for_each(|count| *count += 1);
        stats.promoted_bytes += record.promoted_bytes;
        stats.total_pause += record.pause;
        stats.longest_pause = stats.longest_pause.max(record.pause);
        stats.peak_bytes = stats.peak_bytes.max(before);
    }
}

/// Copies an object to a place that is lower than it, or does not overlap it.
#[inline(always)]
unsafe fn move_object(from: Address, to: Address, size: usize) {
    const CHUNK: usize = size_of::<u128>();
    // SAFETY: the caller owns `size` bytes at both addresses, and no object is under 24 bytes. No write
    // reaches a byte that has yet to be read.
    unsafe {
        if size > 4 * CHUNK {
            return std::ptr::copy(from.as_ptr::<u8>(), to.as_ptr(), size);
        }
        // Most objects are so small that the call above would cost more than the copy.
        let read = |offset: usize| (from + offset).as_ptr::<u128>().read_unaligned();
        let write = |offset: usize, chunk: u128| (to + offset).as_ptr::<u128>().write_unaligned(chunk);
        let last = read(size - CHUNK);
        write(0, read(0));
        if size > 2 * CHUNK {
            write(CHUNK, read(CHUNK));
        }
        if size > 3 * CHUNK {
            write(2 * CHUNK, read(2 * CHUNK));
        }
        write(size - CHUNK, last);
    }
}
