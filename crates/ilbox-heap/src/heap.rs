//! The heap: its parts, and allocation.

use std::ptr::NonNull;
use std::time::Duration;

use crate::collectors::Policy;
use crate::context::{AllocationContext, CONTEXT_SIZE};
use crate::finalization::Finalization;
use crate::handles::Handles;
use crate::lifetimes::Lifetimes;
use crate::object::ObjectHeader;
use crate::shortage::Progress;
use crate::space::{FixedSpace, Memory};
use crate::summary::LastCollection;
use crate::{
    Address, Claimant, DEFAULT_HEAP_LIMIT, Generation, HeapOptions, HeapStats, LARGE_OBJECT_SIZE,
    LENGTH_OFFSET, Mistake, Mutator, NoRoom, ObjectRef, Reason, Shape, Shortage, Space, StoreCounts,
};

/// Why the heap could not do as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HeapError {
    /// Even after a full collection, the limit or the system left no room. The heap is intact.
    #[error("there is no room for the object")]
    OutOfMemory(Shortage),
    /// Verification found a fault. The heap must not be used again.
    #[error("the heap is corrupt: {0}")]
    Corrupt(String),
    /// A user's collector gave a wrong answer. The heap is intact, but cannot be collected again.
    #[error("the collector has made a mistake")]
    Mistake(Box<Mistake>),
}

/// A garbage-collected heap for one thread. See the [crate docs](crate) for the contract of its users.
pub struct Heap {
    pub(crate) context: AllocationContext,
    pub(crate) collector: Policy,
    pub(crate) large: FixedSpace,
    pub(crate) immortal: FixedSpace,
    pub(crate) memory: Memory,
    pub(crate) handles: Handles,
    pub(crate) finalization: Finalization,
    pub(crate) options: HeapOptions,
    pub(crate) stats: HeapStats,
    pub(crate) last_collection: LastCollection,
    /// The bytes ever allocated, but for those that the context has counted since the last collection.
    pub(crate) counted_bytes: u64,
    /// The bytes of the immortal objects that the program made, which count towards the limit.
    pub(crate) interned_bytes: u64,
    pub(crate) progress: Progress,
    pub(crate) made_at: Duration,
    pub(crate) lifetimes: Option<Box<Lifetimes>>,
    /// Since the last collection, if they are counted.
    pub(crate) stores: Option<StoreCounts>,
    hashes_given: u32,
}

impl Heap {
    /// A size that no allocation context can hold. It stays so when a real size is or-ed into it.
    pub const NEVER_BUMPED: u64 = u32::MAX as u64;

    /// Makes an empty heap, which takes no memory until the first allocation.
    pub fn new(options: HeapOptions) -> Heap {
        let mut memory = Memory::default();
        memory.poisons = options.stress;
        Heap {
            context: AllocationContext::default(),
            collector: Policy::new(&options),
            large: FixedSpace::new(Space::Large),
            immortal: FixedSpace::new(Space::Immortal),
            memory,
            handles: Handles::default(),
            finalization: Finalization::default(),
            options,
            stats: HeapStats::default(),
            last_collection: LastCollection::default(),
            counted_bytes: 0,
            interned_bytes: 0,
            progress: Progress::default(),
            made_at: (options.clock)(),
            lifetimes: options.measures_lifetimes.then(Box::default),
            stores: options.counts_stores.then(StoreCounts::default),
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
        let start = self.context.bump(size)?;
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
        mutator: Mutator<'_>,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is valid, and the roots are complete.
        unsafe { self.allocate_in(shape.as_ref().is_large(length), shape, length, site, mutator) }
    }

    /// As [`Heap::allocate`], for an object that never moves. Whatever its size, it lives in [`Space::Large`], and
    /// so is collected with gen 2.
    ///
    /// # Errors
    /// As for [`Heap::allocate`].
    ///
    /// # Safety
    /// The mutator's roots are every reference that the caller will use again.
    pub unsafe fn allocate_pinned(
        &mut self,
        shape: NonNull<Shape>,
        length: u32,
        site: u32,
        mutator: Mutator<'_>,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is valid, and the roots are complete.
        unsafe { self.allocate_in(true, shape, length, site, mutator) }
    }

    /// Allocates in the large-object heap, or else in gen 0.
    unsafe fn allocate_in(
        &mut self,
        is_large: bool,
        shape: NonNull<Shape>,
        length: u32,
        site: u32,
        mut mutator: Mutator<'_>,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is valid, the roots are complete, and the bytes taken are fresh and zero.
        unsafe {
            let size = shape.as_ref().size(length);
            self.notice_births();
            if let Some((reason, condemned)) =
                self.collector.collection_due(size, is_large, self.space_sizes(), self.limit())
            {
                self.run_collection(reason, condemned, &mut mutator)?;
            }
            let take = |heap: &mut Heap| heap.take_bytes_for(shape.as_ref(), size, is_large);
            let start = match take(self) {
                Some(start) => start,
                None => self.make_room(size, is_large, &mut mutator, take)?,
            };
            Ok(self.bear(start, is_large, shape, length, site))
        }
    }

    /// Does as [`Heap::allocate`] would, unless that would collect.
    ///
    /// # Safety
    /// The shape is valid, and lifetimes are not being measured.
    #[inline]
    pub unsafe fn allocate_if_room(
        &mut self,
        shape: NonNull<Shape>,
        length: u32,
        site: u32,
    ) -> Option<ObjectRef> {
        // SAFETY: the shape is valid, and the bytes taken are fresh and zero.
        unsafe {
            let (size, is_large) = (shape.as_ref().size(length), shape.as_ref().is_large(length));
            if shape.as_ref().fits_bump_path(length)
                && let Some(start) = self.context.bump(size)
            {
                return Some(initialize(start, shape, length, site));
            }
            // Under stress, to ask is to count.
            if self.options.stress
                || self.collector.collection_due(size, is_large, self.space_sizes(), self.limit()).is_some()
            {
                return None;
            }
            let start = self.take_bytes_for(shape.as_ref(), size, is_large)?;
            Some(self.bear(start, is_large, shape, length, site))
        }
    }

    /// # Safety
    /// Every array has had its length written.
    unsafe fn take_bytes_for(&mut self, shape: &Shape, size: u64, is_large: bool) -> Option<Address> {
        if shape.has_finalizer() {
            self.finalization.reserve().ok()?;
        }
        // SAFETY: the duty is the same.
        unsafe { self.take_bytes(size, is_large) }
    }

    /// # Safety
    /// The bytes at `start` have just been taken for an object of this shape and length.
    unsafe fn bear(
        &mut self,
        start: Address,
        is_large: bool,
        shape: NonNull<Shape>,
        length: u32,
        site: u32,
    ) -> ObjectRef {
        // SAFETY: they are fresh and zero.
        unsafe {
            let object = initialize(start, shape, length, site);
            if is_large && let Some(lifetimes) = &mut self.lifetimes {
                lifetimes.add(object, Generation::Gen2);
            }
            if shape.as_ref().has_finalizer() {
                self.finalization
                    .register(object, if is_large { Generation::Gen2 } else { Generation::Gen0 });
            }
            object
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
        self.memory.claimant = Claimant::Runtime;
        let start = (self.immortal.bytes - self.interned_bytes + size <= DEFAULT_HEAP_LIMIT)
            .then(|| self.take_immortal_bytes(size));
        self.memory.claimant = Claimant::Program;
        let start = start.flatten().ok_or(NoRoom)?;
        // SAFETY: the bytes are fresh and zero.
        Ok(unsafe { initialize(start, shape, length, 0) })
    }

    /// As [`Heap::allocate_immortal`], for an object that the program asks to have kept for ever, as with
    /// `string.Intern`. It counts towards the limit, and so may start a collection.
    ///
    /// # Errors
    /// As for [`Heap::allocate`].
    ///
    /// # Safety
    /// `shape` outlives the heap, and the mutator's roots are every reference that the caller will use again.
    pub unsafe fn allocate_interned(
        &mut self,
        shape: NonNull<Shape>,
        length: u32,
        mut mutator: Mutator<'_>,
    ) -> Result<ObjectRef, HeapError> {
        // SAFETY: the shape is valid, the roots are complete, and the bytes taken are fresh and zero.
        unsafe {
            let size = shape.as_ref().size(length);
            let take = |heap: &mut Heap| {
                heap.room_after(size, true)?;
                heap.take_immortal_bytes(size)
            };
            let start = match take(self) {
                Some(start) => start,
                None => self.make_room(size, true, &mut mutator, take)?,
            };
            self.interned_bytes += size;
            self.cut_context();
            Ok(initialize(start, shape, length, 0))
        }
    }

    /// The context was cut to fit under the limit and gen 0's budget as things stood.
    fn cut_context(&mut self) {
        let budget = self.collector.budget_left(self.space_sizes(), self.limit());
        self.context.keep_at_most(budget.min(self.room_after(0, false).unwrap_or(0)));
    }

    /// A no-GC region: nothing but the heap limit starts a collection until so many bytes of small objects, or of
    /// large ones, have been allocated, and then one does start. That collection ends it, as does `None`.
    pub fn defer_collections(&mut self, small_and_large: Option<(u64, u64)>) {
        self.collector.defer(small_and_large, self.space_sizes());
        self.cut_context();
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
        // SAFETY: the duty is the same.
        unsafe { self.identity_hash_unlike(object, |_| false) }
    }

    /// The same. The codes come round again, so an object that has none yet is given none that is still in use.
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn identity_hash_unlike(&mut self, object: ObjectRef, is_in_use: impl Fn(i32) -> bool) -> i32 {
        /// Odd, so its multiples visit every code; near 2^26 over the golden ratio, so they spread evenly.
        const STRIDE: u32 = 41_475_559;
        // SAFETY: a current object has a header.
        let bits = unsafe { &mut (*object.header()).bits };
        while *bits & ObjectHeader::HASH == 0 {
            self.hashes_given = self.hashes_given.wrapping_add(1);
            let code = self.hashes_given.wrapping_mul(STRIDE) & ObjectHeader::HASH;
            if !is_in_use(code as i32) {
                *bits |= code;
            }
        }
        (*bits & ObjectHeader::HASH) as i32
    }

    /// Takes `size` zeroed bytes and counts them, if the limit and the system allow.
    ///
    /// # Safety
    /// Every array has had its length written.
    unsafe fn take_bytes(&mut self, size: u64, is_large: bool) -> Option<Address> {
        if !is_large && let Some(start) = self.context.bump(size) {
            return Some(start);
        }
        let (below_limit, sizes, limit) =
            (self.room_after(size, is_large)?, self.space_sizes(), self.limit());
        if is_large {
            // The context was cut to fit under the limit as things stood. Giving it all up for each small
            // pinned object would waste far more of gen 0 than the object takes.
            self.context.keep_at_most(if size < LARGE_OBJECT_SIZE as u64 { below_limit } else { 0 });
            self.collector.reserve(sizes.gen0, &mut self.memory).then_some(())?;
            return self.large.allocate(size, &mut self.memory).inspect(|_| self.counted_bytes += size);
        }
        // A context ends where the limit does, so the fast path need not check it.
        let extra = if self.options.stress { 0 } else { CONTEXT_SIZE.min(below_limit) };
        self.context.reserve().ok()?;
        if self.collector.whole_heap().is_some() {
            // It has the rest back, even if it has nothing to give.
            self.context.keep_at_most(0);
        }
        // SAFETY: the context has been given up where that matters.
        let fresh = unsafe { self.collector.refill(size, extra, sizes, limit, &mut self.memory) }?;
        self.context.replace(fresh);
        self.context.bump(size)
    }

    fn take_immortal_bytes(&mut self, size: u64) -> Option<Address> {
        self.collector.reserve(self.space_sizes().gen0, &mut self.memory).then_some(())?;
        self.immortal.allocate(size, &mut self.memory)
    }
}

/// Turns the zeroed memory at `start` into an object of the given length.
unsafe fn initialize(start: Address, shape: NonNull<Shape>, length: u32, site: u32) -> ObjectRef {
    // SAFETY: the bytes are fresh and zero, and an array's or a string's include its length.
    unsafe {
        let object = ObjectRef::initialize(start, shape, site);
        if shape.as_ref().has_length() {
            object.as_ptr().add(LENGTH_OFFSET).cast::<u32>().write(length);
        }
        object
    }
}
