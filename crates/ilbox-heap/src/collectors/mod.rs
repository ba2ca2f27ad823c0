//! Collectors: the policy. The rest of the crate, the core, knows of generations only as labels on regions, cards
//! and finalizers.
//!
//! A collector says when to collect, refills the allocation context, collects, lists its spaces and may have the slow
//! half of the write barrier. Those are the methods of [`Policy`]; the core calls nothing else here. None is on the
//! fast path. What is alive is not a collector's to say: it gives the core's rules a `Tracer`.
//!
//! `generational/` is the default. Each of the others collects the whole heap at once, and is one file that
//! implements [`WholeHeap`](whole_heap::WholeHeap). `custom/` makes one more of a user's safe code.

mod choice;
mod custom;
mod generational;
mod holes;
mod immix;
mod mark_compact;
mod mark_sweep;
mod none;
mod semispace;
mod whole_heap;

use std::ops::Range;

use crate::collect::{Collection, Outcome};
use crate::space::{Memory, Region};
use crate::{Address, Generation, HeapOptions, Reason, Space, SpaceSizes, Word};
pub use choice::{Collector, Custom};
pub use custom::{Algorithm, LostObject, Mistake, Object, Snapshot};
use generational::Generational;
pub use immix::{BLOCK, LINE};
pub use semispace::half_size;
use whole_heap::FlatHeap;

pub(crate) enum Policy {
    Generational(Generational),
    WholeHeap(FlatHeap),
}

/// Calls the method that both kinds have under one name.
macro_rules! either {
    ($policy:expr, $it:ident => $call:expr) => {
        match $policy {
            Policy::Generational($it) => $call,
            Policy::WholeHeap($it) => $call,
        }
    };
}

impl Policy {
    pub fn new(options: &HeapOptions) -> Policy {
        FlatHeap::new(options)
            .map_or_else(|| Policy::Generational(Generational::new(options)), Policy::WholeHeap)
    }

    /// For what only cards need. A collector that reads the whole heap has no use for a barrier.
    pub fn generational(&self) -> Option<&Generational> {
        if let Policy::Generational(it) = self { Some(it) } else { None }
    }

    pub fn whole_heap(&self) -> Option<&FlatHeap> {
        if let Policy::WholeHeap(it) = self { Some(it) } else { None }
    }

    /// Each of its spaces with its regions and the bytes of its objects, gen 0 first.
    pub fn spaces(&self, bumped_bytes: u64) -> [(Space, &[Region], u64); 3] {
        either!(self, it => it.spaces(bumped_bytes))
    }

    /// The collection, if any, that must precede an allocation of `size` bytes.
    pub fn collection_due(
        &mut self,
        size: u64,
        is_large: bool,
        sizes: SpaceSizes,
        limit: u64,
    ) -> Option<(Reason, Generation)> {
        match self {
            Policy::Generational(it) => it.collection_due(size, is_large, sizes, limit),
            Policy::WholeHeap(it) => it.collection_due(size, sizes).map(|reason| (reason, Generation::Gen2)),
        }
    }

    /// The bytes that may still be allocated before a collection is due.
    pub fn budget_left(&self, sizes: SpaceSizes, limit: u64) -> u64 {
        either!(self, it => it.budget_left(sizes, limit))
    }

    /// Sets the budgets aside for so many more bytes of small and of large objects, or brings them back.
    pub fn defer(&mut self, bytes: Option<(u64, u64)>, sizes: SpaceSizes) {
        either!(self, it => it.defer(bytes, sizes));
    }

    /// Makes sure that a collection would find the regions that it needs. The heap grows only then.
    pub fn reserve(&self, gen0_bytes: u64, memory: &mut Memory) -> bool {
        either!(self, it => it.reserve(gen0_bytes, memory))
    }

    /// Zeroed memory for an allocation context: `size` bytes, and up to `extra` more for later objects.
    ///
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
        match self {
            Policy::Generational(it) => it.refill(size, extra, sizes, limit, memory),
            // SAFETY: the duty is the same.
            Policy::WholeHeap(it) => unsafe { it.refill(size, extra, sizes, limit, memory) },
        }
    }

    /// Collects.
    ///
    /// # Safety
    /// The contract in the crate docs has been kept, the roots are complete, and there is room for the survivors.
    pub unsafe fn collect(&mut self, collection: &mut Collection<'_>) -> Outcome {
        // SAFETY: the duty is the same.
        unsafe { either!(self, it => it.collect(collection)) }
    }

    /// What a user's collector has done wrong.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.whole_heap()?.mistake()
    }

    /// Hears of a store.
    ///
    /// # Safety
    /// `field` is a reference field in `region`.
    #[cold]
    #[inline(never)]
    pub unsafe fn record_store(&mut self, region: Region, field: *mut Word) {
        if let Policy::Generational(it) = self {
            // SAFETY: the duty is the same.
            unsafe { it.record_store(region, field) }
        }
    }

    /// Hears of a write, any word of which may be a reference.
    ///
    /// # Safety
    /// `bytes` lie in `region`.
    #[inline]
    pub unsafe fn record_write(&mut self, region: Region, bytes: Range<Address>) {
        if let Policy::Generational(it) = self {
            // SAFETY: the duty is the same.
            unsafe { it.record_write(region, bytes) }
        }
    }
}
