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

use std::time::Instant;

use crate::cards::MarkedRegions;
use crate::generation::{Generation, Space};
use crate::heap::{Heap, HeapError};
use crate::observer::{CollectionRecord, Reason, Recorder};
use crate::roots::Roots;
use crate::space::Spaces;
use trace::RootSet;

/// The parts of the heap that a collection works on.
struct Collection<'a> {
    spaces: &'a mut Spaces,
    marked_regions: &'a mut MarkedRegions,
    roots: RootSet<'a>,
    recorder: Recorder<'a>,
    stress: bool,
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
    /// The contract in the crate docs has been kept, and `roots` is complete.
    pub(crate) unsafe fn run_collection(
        &mut self,
        mut reason: Reason,
        mut condemned: Generation,
        roots: &mut dyn Roots,
    ) -> Result<(), HeapError> {
        if self.options.verify {
            // SAFETY: the caller's duty is the same.
            unsafe { self.verify_spaces(Space::Immortal, roots) }?;
        }
        let started = Instant::now();
        let before = self.spaces.sizes();
        // Room for gen 0 to survive is always in reserve. Without room to copy gen 1 too, compact instead.
        if condemned == Generation::Gen1 && !self.spaces.memory.reserve(before[0] + before[1]) {
            (reason, condemned) = (Reason::LowMemory, Generation::Gen2);
        }
        if let Some(observer) = &mut self.observer {
            observer.started(reason, condemned);
        }

        let mut collection = Collection {
            spaces: &mut self.spaces,
            marked_regions: &mut self.marked_regions,
            roots: RootSet {
                program: roots,
                handles: &mut self.handles,
                finalization: &mut self.finalization,
            },
            recorder: Recorder::new(self.observer.as_mut()),
            stress: self.options.stress,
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
        self.account_for(&CollectionRecord {
            number: self.stats.collections[0] + 1,
            reason,
            generation: condemned,
            before,
            after,
            promoted_bytes: promoted.from_gen0 + promoted.from_gen1,
            roots: root_counts,
            cards_scanned,
            pause: started.elapsed(),
        });

        if self.options.verify {
            // Look where the survivors went. Older spaces are checked before the next collection trusts them.
            let oldest = [Space::Gen1, Space::Gen2, Space::Immortal][condemned.index()];
            // SAFETY: the caller's duty is the same.
            unsafe { self.verify_spaces(oldest, roots) }?;
        }
        Ok(())
    }

    fn account_for(&mut self, record: &CollectionRecord) {
        let (before, after): (u64, u64) = (record.before.iter().sum(), record.after.iter().sum());
        self.freed_bytes += before - after;
        let stats = &mut self.stats;
        stats.collections[..=record.generation.index()].iter_mut().for_each(|count| *count += 1);
        stats.promoted_bytes += record.promoted_bytes;
        stats.total_pause += record.pause;
        stats.longest_pause = stats.longest_pause.max(record.pause);
        stats.peak_bytes = stats.peak_bytes.max(before);
        if let Some(observer) = &mut self.observer {
            observer.finished(record);
        }
    }
}

/// Copies an object to a place that is lower than it, or does not overlap it.
#[inline(always)]
unsafe fn move_object(from: usize, to: usize, size: usize) {
    const CHUNK: usize = size_of::<u128>();
    // SAFETY: the caller owns `size` bytes at both addresses, and no object is under 24 bytes. No write
    // reaches a byte that has yet to be read.
    unsafe {
        if size > 4 * CHUNK {
            return std::ptr::copy(from as *const u8, to as *mut u8, size);
        }
        // Most objects are so small that the call above would cost more than the copy.
        let read = |offset: usize| ((from + offset) as *const u128).read_unaligned();
        let write = |offset: usize, chunk: u128| ((to + offset) as *mut u128).write_unaligned(chunk);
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
