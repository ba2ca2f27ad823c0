//! The heap: allocation, and the decision to collect.

use std::ptr::NonNull;

use crate::address::Address;
use crate::budget::Budgets;
use crate::cards::MarkedRegions;
use crate::events::Reason;
use crate::finalization::Finalization;
use crate::generation::{Generation, Space, SpaceSizes};
use crate::handles::Handles;
use crate::inspect::HeapStats;
use crate::object::{ObjectHeader, ObjectRef};
use crate::options::{DEFAULT_HEAP_LIMIT, HeapOptions};
use crate::roots::Mutator;
use crate::shape::{LENGTH_OFFSET, Shape};
use crate::space::{REGION_SIZE, Spaces};

/// What an allocation context holds beyond the object that asked for it. .NET uses the same size.
const CONTEXT_SIZE: u64 = 8 << 10;

/// The limit counts objects, but pinning can keep regions that are almost empty. So regions have a limit
/// too: twice that of objects, plus this.
const REGION_ALLOWANCE: u64 = 256 * REGION_SIZE as u64;

/// What there was too little of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// The objects would be past the heap limit, of this many bytes.
    Limit(u64),
    /// Pinned objects keep this many bytes of regions from being reused.
    Gaps(u64),
    /// The system gives no more.
    System,
}

/// Why the heap could not do as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HeapError {
    /// Even after a full collection, the limit or the system left no room. The heap is intact.
    #[error("there is no room for the object")]
    OutOfMemory(Shortage),
    /// Verification found a fault. The heap must not be used again.
    #[error("the heap is corrupt: {0}")]
    Corrupt(String),
}

/// A garbage-collected heap for one thread. See the [crate docs](crate) for the contract of its users.
pub struct Heap {
    pub(crate) spaces: Spaces,
    pub(crate) marked_regions: MarkedRegions,
    pub(crate) handles: Handles,
    pub(crate) finalization: Finalization,
    pub(crate) budgets: Budgets,
    pub(crate) options: HeapOptions,
    pub(crate) stats: HeapStats,
    /// The bytes of every object that has died. Adding those in use gives all that were ever allocated.
    pub(crate) freed_bytes: u64,
    stressed_allocations: u64,
    hashes_given: u32,
}

impl Heap {
    /// A size that no allocation context can hold. It stays so when a real size is or-ed into it.
    pub const NEVER_BUMPED: u64 = u32::MAX as u64;

    /// Makes an empty heap, which takes no memory until the first allocation.
    pub fn new(options: HeapOptions) -> Heap {
        Heap {
            spaces: Spaces::new(options.stress),
            marked_regions: MarkedRegions::default(),
            handles: Handles::default(),
            finalization: Finalization::default(),
            budgets: Budgets::new(options.gen0_size as u64),
            options,
            stats: HeapStats::default(),
            freed_bytes: 0,
            stressed_allocations: 0,
            hashes_given: 0,
        }
    }

    /// The fast path: takes a zeroed gen 0 object from the allocation context, and never collects.
    ///
    /// `None` means that [`Heap::allocate`] must do it. That is always so under stress, and for a size of
    /// [`Heap::NEVER_BUMPED`].
    ///
    /// # Safety
    /// `size` is that, or else it is `shape.size(length)` and `shape.fits_bump_path(length)` holds.
    /// The caller writes the length of an array or a string before it uses the heap again.
    #[inline(always)]
    pub unsafe fn try_bump(&mut self, shape: NonNull<Shape>, size: u64, site: u32) -> Option<ObjectRef> {
        let start = self.spaces.nursery.bump(size)?;
        // SAFETY: the bytes are fresh and zero.
        Some(unsafe { ObjectRef::initialize(start, shape, site) })
    }

    /// Allocates any zeroed object and writes its length, collecting first if that is due.
    ///
    /// # Errors
    /// [`HeapError::OutOfMemory`] if a full collection leaves no room, or what verification finds.
    ///
    /// # Safety
    /// The mutator's roots are every reference that the caller will use again.
    pub unsafe fn allocate(
        &mut self,
        shape: NonNull<Shape>,
        length: u32,
        site: u32,
        mut mutator: Mutator<'_>,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is valid, the roots are complete, and the bytes taken are fresh and zero.
        unsafe {
            let size = shape.as_ref().size(length);
            let (space, generation) = match shape.as_ref().is_large(length) {
                false => (Space::Gen0, Generation::Gen0),
                true => (Space::Large, Generation::Gen2),
            };
            if let Some((reason, condemned)) = self.collection_due(space, size) {
                self.run_collection(reason, condemned, &mut mutator)?;
            }
            let start = match self.take_bytes(space, size) {
                Some(start) => start,
                None => {
                    self.run_collection(Reason::LowMemory, Generation::Gen2, &mut mutator)?;
                    self.take_bytes(space, size).ok_or_else(|| self.out_of_memory(size))?
                }
            };
            let object = initialize(start, shape, length, site);
            if shape.as_ref().has_finalizer() {
                self.finalization.register(object, generation);
            }
            Ok(object)
        }
    }

    /// Allocates a zeroed object that never moves or dies, and whose reference fields are roots.
    ///
    /// It counts as no allocation, has site 0 and starts no collection. Immortal objects have a limit of
    /// their own, so that a program with a full heap can still load a literal.
    ///
    /// # Errors
    /// [`HeapError::OutOfMemory`] if the system refuses, or they would exceed [`DEFAULT_HEAP_LIMIT`].
    ///
    /// # Safety
    /// `shape` outlives the heap.
    pub unsafe fn allocate_immortal(
        &mut self,
        shape: NonNull<Shape>,
        length: u32,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is valid.
        let size = unsafe { shape.as_ref() }.size(length);
        // The exception that says that memory has run out is one of these.
        self.spaces.memory.uses_headroom = true;
        let fits = self.spaces.immortal.bytes + size <= DEFAULT_HEAP_LIMIT && self.reserve_for_gen0(0);
        let Spaces { immortal, memory, .. } = &mut self.spaces;
        let start = fits.then(|| immortal.allocate(size, memory)).flatten();
        memory.uses_headroom = false;
        let start = start.ok_or_else(|| self.out_of_memory(size))?;
        // SAFETY: the bytes are fresh and zero.
        Ok(unsafe { initialize(start, shape, length, 0) })
    }

    /// `GC.Collect`: collects `generation` and the younger ones.
    ///
    /// # Errors
    /// What verification finds.
    ///
    /// # Safety
    /// The mutator's roots are every reference that the caller will use again.
    pub unsafe fn collect(
        &mut self,
        generation: Generation,
        mut mutator: Mutator<'_>,
    ) -> Result<(), HeapError> {
        // SAFETY: the roots are complete, so no reference is left stale.
        unsafe { self.run_collection(Reason::Induced, generation, &mut mutator) }
    }

    /// A positive hash code that stays with the object. It depends only on how many were asked for before.
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn identity_hash(&mut self, object: ObjectRef) -> i32 {
        /// Odd, so its multiples visit every code; near 2^26 over the golden ratio, so they spread evenly.
        const STRIDE: u32 = 41_475_559;
        // SAFETY: a current object has a header.
        let bits = unsafe { &mut (*object.header()).bits };
        while *bits & ObjectHeader::HASH == 0 {
            self.hashes_given = self.hashes_given.wrapping_add(1);
            *bits |= self.hashes_given.wrapping_mul(STRIDE) & ObjectHeader::HASH;
        }
        (*bits & ObjectHeader::HASH) as i32
    }

    /// The collection, if any, that must precede an allocation of `size` bytes in `space`.
    fn collection_due(&mut self, space: Space, size: u64) -> Option<(Reason, Generation)> {
        let sizes @ SpaceSizes { gen0, large, .. } = self.spaces.sizes();
        if space == Space::Large && self.budgets.large_is_spent(large) {
            Some((Reason::LargeBudget, Generation::Gen2))
        } else if self.options.stress {
            // Constant full collections would hide a missing barrier.
            self.stressed_allocations += 1;
            let generation = match self.stressed_allocations {
                count if count % 64 == 0 => Generation::Gen2,
                count if count % 8 == 0 => Generation::Gen1,
                _ => Generation::Gen0,
            };
            Some((Reason::Stress, generation))
        } else if space == Space::Gen0 && gen0 != 0 && gen0 + size > self.budgets.gen0 {
            Some((Reason::Budget, self.budgets.generation_due(sizes)))
        } else {
            None
        }
    }

    /// Takes `size` zeroed bytes in gen 0 or the large-object heap, if the limit and the system allow.
    fn take_bytes(&mut self, space: Space, size: u64) -> Option<Address> {
        if space == Space::Gen0
            && let Some(start) = self.spaces.nursery.bump(size)
        {
            return Some(start);
        }
        let below_limit = self.limit().checked_sub(self.bytes_in_use() + size)?;
        if self.has_too_many_regions() {
            return None;
        }
        if space == Space::Large {
            // The context was cut to fit under the limit as things stood.
            self.spaces.nursery.close_context();
            self.reserve_for_gen0(0).then_some(())?;
            return self.spaces.large.allocate(size, &mut self.spaces.memory);
        }
        // A context ends where the budget or the limit does, so the fast path need check neither.
        let below_budget = self.budgets.gen0.saturating_sub(self.spaces.nursery.bytes() + size);
        let extra = if self.options.stress { 0 } else { CONTEXT_SIZE.min(below_budget).min(below_limit) };
        self.reserve_for_gen0(size).then_some(())?;
        self.spaces.nursery.bump_in_new_context(size as usize, extra as usize, &mut self.spaces.memory)
    }

    /// Gen 0 grows only while there is room for all of it to survive, so a collection can always run.
    fn reserve_for_gen0(&mut self, growth: u64) -> bool {
        self.spaces.memory.reserve(self.spaces.nursery.bytes() + growth + CONTEXT_SIZE)
    }

    fn limit(&self) -> u64 {
        self.options.limit.unwrap_or(DEFAULT_HEAP_LIMIT)
    }

    fn has_too_many_regions(&self) -> bool {
        self.spaces.memory.bytes_in_regions().saturating_sub(REGION_ALLOWANCE) / 2 > self.limit()
    }

    fn out_of_memory(&self, requested: u64) -> HeapError {
        HeapError::OutOfMemory(if self.bytes_in_use() + requested > self.limit() {
            Shortage::Limit(self.limit())
        } else if self.has_too_many_regions() {
            Shortage::Gaps(self.spaces.memory.bytes_in_regions())
        } else {
            Shortage::System
        })
    }
}

/// Turns the zeroed memory at `start` into an object of the given length.
unsafe fn initialize(start: Address, shape: NonNull<Shape>, length: u32, site: u32) -> ObjectRef {
    // SAFETY: the caller has just allocated `shape.size(length)` bytes.
    unsafe {
        let object = ObjectRef::initialize(start, shape, site);
        if shape.as_ref().has_length() {
            object.as_ptr().add(LENGTH_OFFSET).cast::<u32>().write(length);
        }
        object
    }
}
