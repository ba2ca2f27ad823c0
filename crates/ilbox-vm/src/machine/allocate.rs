//! Allocation, and so the only places where the collector runs.

use ilbox_compile::SiteId;
use ilbox_heap::{
    Address, CollectionEvent, Generation, Heap, LENGTH_OFFSET, MAX_STRING_LENGTH, Mutator, ObjectRef,
    PAYLOAD_OFFSET, STRING_DATA_OFFSET,
};

use super::Vm;
use super::roots::ProgramRoots;
use super::sites::SiteRecord;
use super::stack::Reason;
use crate::fault::{Fault, Faulty};

impl Vm<'_> {
    /// Allocates an object of a fixed size from the allocation context, if that has room.
    ///
    /// # Safety
    /// `site` is linked, and its type is no array.
    #[inline(always)]
    pub(super) unsafe fn bump(&mut self, site: SiteId) -> Option<ObjectRef> {
        // SAFETY: the caller's duty; `bump_size` is the shape's size, or too large to succeed.
        unsafe {
            let record: &mut SiteRecord = self.links.sites.get_unchecked_mut(usize::from(site));
            let object = self.heap.try_bump(record.shape, record.bump_size, site.0)?;
            record.objects += 1;
            Some(object)
        }
    }

    /// As [`Self::bump`], for a vector.
    ///
    /// # Safety
    /// `site` is linked, and its type is a vector.
    #[inline(always)]
    pub(super) unsafe fn bump_vector(&mut self, site: SiteId, length: i64) -> Option<ObjectRef> {
        // SAFETY: the caller's duty; the length is written before anything can look at the object.
        unsafe {
            let record: &mut SiteRecord = self.links.sites.get_unchecked_mut(usize::from(site));
            let length =
                u32::try_from(length).ok().filter(|&length| record.shape.as_ref().fits_bump_path(length))?;
            let size = record.shape.as_ref().size(length);
            let vector = self.heap.try_bump(record.shape, size | record.bump_size, site.0)?;
            vector.as_ptr().add(LENGTH_OFFSET).cast::<u32>().write(length);
            record.objects += 1;
            record.varying_bytes += size;
            Some(vector)
        }
    }

    /// Allocates any object, and may collect.
    ///
    /// # Safety
    /// The running op has a stack map. References that are held anywhere but in roots become stale.
    pub(super) unsafe fn allocate(&mut self, site: SiteId, length: u32) -> Faulty<ObjectRef> {
        let site = self.attribute(site)?;
        let (shape, collections) = (self.links.sites[usize::from(site)].shape, self.collections());
        // SAFETY: the roots are exact, by the caller's duty, and shapes live as long as the VM.
        let (object, shape) = unsafe {
            (
                self.with_mutator(|heap, mutator| heap.allocate(shape, length, site.0, mutator))?,
                shape.as_ref(),
            )
        };
        let record = &mut self.links.sites[usize::from(site)];
        record.objects += 1;
        if shape.has_length() {
            record.varying_bytes += shape.size(length);
        }
        if self.collections() != collections {
            self.show(None, |observer, program| observer.after_collection(program))?;
        }
        Ok(object)
    }

    /// Lends the heap what a collection needs: the roots, and the observer's ear.
    fn with_mutator<T>(&mut self, work: impl FnOnce(&mut Heap, Mutator<'_>) -> T) -> T {
        let roots = &mut ProgramRoots { stack: &self.stack, links: &self.links, statics: &self.statics };
        let detail = self.observer.as_ref().map(|observer| observer.detail()).unwrap_or_default();
        let report = &mut |event: CollectionEvent<'_>| {
            self.observer.iter_mut().for_each(|it| it.during_collection(event))
        };
        work(&mut self.heap, Mutator { roots, detail, report })
    }

    fn collections(&self) -> u64 {
        self.heap.collection_count(Generation::Gen0)
    }

    /// # Safety
    /// As for [`Self::allocate`].
    pub(super) unsafe fn collect(&mut self, generation: Generation) -> Faulty {
        // SAFETY: the roots are exact, by the caller's duty.
        self.with_mutator(|heap, mutator| unsafe { heap.collect(generation, mutator) })?;
        self.show(None, |observer, program| observer.after_collection(program)).map(drop)
    }

    /// Boxes the `size` bytes that `locate` finds. It is asked after the allocation, which may move them.
    ///
    /// # Safety
    /// As for [`Self::allocate`], and the bytes are a value of the site's type.
    pub(super) unsafe fn allocate_box(
        &mut self,
        site: SiteId,
        size: usize,
        locate: impl FnOnce() -> *const u8,
    ) -> Faulty<ObjectRef> {
        // SAFETY: the caller's duty. A large box is not in gen 0, so the barrier must hear of the copy.
        unsafe {
            let object = self.allocate(site, 0)?;
            let payload = object.as_ptr().add(PAYLOAD_OFFSET);
            payload.copy_from_nonoverlapping(locate(), size);
            if object.shape().as_ref().has_references() {
                self.heap.record_write(Address::of(payload), size);
            }
            Ok(object)
        }
    }

    /// Starts the finalizers if any are waiting, and says so. The running op is then run again.
    pub(super) fn run_finalizers_first(&mut self) -> Faulty<bool> {
        let are_due = self.heap.has_pending_finalizers() && self.process.finalizers_began_at.is_none();
        if are_due {
            let runner = self.runtime_method(ilbox_il::KnownMethod::RunFinalizers, &[])?;
            // SAFETY: the method takes nothing.
            unsafe { self.call_runtime(runner, &[], Reason::Interruption) }?;
        }
        Ok(are_due)
    }
}

pub(super) fn string_length(length: usize) -> Faulty<u32> {
    u32::try_from(length).ok().filter(|&length| length <= MAX_STRING_LENGTH).ok_or(Fault::OutOfMemory(None))
}

/// # Safety
/// `string` is current, and as long as `text`.
pub(super) unsafe fn fill_string(string: ObjectRef, text: &[u16]) {
    // SAFETY: the caller's duty.
    unsafe { string.as_ptr().add(STRING_DATA_OFFSET).cast::<u16>().copy_from(text.as_ptr(), text.len()) };
}
