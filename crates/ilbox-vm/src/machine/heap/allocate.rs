//! Allocation, and so the only places where the collector runs.

use std::ptr::NonNull;

use ilbox_compile::{SiteId, Slot};
use ilbox_heap::{
    Address, Generation, Heap, HeapError, LENGTH_OFFSET, MAX_STRING_LENGTH, Mutator, NoRoom, ObjectRef,
    STRING_DATA_OFFSET, Shape, VECTOR_DATA_OFFSET,
};
use ilbox_il::KnownMethod;
use ilbox_types::{TypeId, TypeKind};

use super::arrays::{Dimension, array_length};
use super::overlays::{DelegateFields, payload};
use super::roots::ProgramRoots;
use crate::Cause;
use crate::fault::{Fault, Faulty};
use crate::machine::image::MethodTable;
use crate::machine::thread::{PushedFor, Slots};
use crate::machine::{Inspector, Vm};

/// [`Heap::allocate`], or one like it.
type Allocator = unsafe fn(&mut Heap, NonNull<Shape>, u32, u32, Mutator<'_>) -> Result<ObjectRef, HeapError>;

impl Vm<'_> {
    /// Allocates an object of a fixed size from the allocation context, if that has room.
    ///
    /// # Safety
    /// `site` is linked, and its type is no array.
    #[inline(always)]
    pub(in crate::machine) unsafe fn bump(&mut self, site: SiteId) -> Option<ObjectRef> {
        // SAFETY: `bump_size` is the shape's size, or too large to succeed.
        unsafe {
            let record = self.image.site(site);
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
    pub(in crate::machine) unsafe fn bump_vector(&mut self, site: SiteId, length: i64) -> Option<ObjectRef> {
        // SAFETY: the length is written before anything can look at the object.
        unsafe {
            let record = self.image.site(site);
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
    /// `site` is linked, and the running op has a stack map. References that are held anywhere but in roots
    /// become stale.
    pub(in crate::machine) unsafe fn allocate(&mut self, site: SiteId, length: u32) -> Faulty<ObjectRef> {
        // SAFETY: the duty is the same.
        unsafe {
            match self.tier.is_running() {
                true => self.allocate_if_room(site, length),
                false if self.is_stepped() => self.allocate_stepped(site, length),
                false => self.allocate_by(site, length, Heap::allocate),
            }
        }
    }

    fn is_stepped(&self) -> bool {
        self.host.options.lowering.observe
    }

    /// Spares the observer a pause before each allocation that has room.
    ///
    /// # Safety
    /// As for [`Self::allocate`].
    #[cold]
    unsafe fn allocate_stepped(&mut self, site: SiteId, length: u32) -> Faulty<ObjectRef> {
        // SAFETY: the duty is the same, and lifetimes are not measured where the heap is first asked for room.
        unsafe {
            if !self.host.options.heap.measures_lifetimes
                && let Ok(object) = self.allocate_if_room(site, length)
            {
                return Ok(object);
            }
            self.allocate_by(site, length, Heap::allocate)
        }
    }

    /// As [`Self::allocate`] for machine code, under which nothing may collect. Where that is due, it fails and changes nothing.
    ///
    /// # Safety
    /// `site` is linked.
    #[inline]
    pub(in crate::machine) unsafe fn allocate_if_room(
        &mut self,
        site: SiteId,
        length: u32,
    ) -> Faulty<ObjectRef> {
        let site = self.image.attribute(site, &self.thread.stack)?;
        // SAFETY: shapes live as long as the VM, and a run that measures lifetimes has no machine code.
        unsafe {
            let record = self.image.site(site);
            let Some(object) = self.heap.allocate_if_room(record.shape, length, site.0) else {
                return Err(Fault::Declined);
            };
            record.count(length);
            Ok(object)
        }
    }

    /// The same, by one of the heap's ways to allocate.
    ///
    /// # Safety
    /// As for [`Self::allocate`].
    #[inline]
    pub(in crate::machine) unsafe fn allocate_by(
        &mut self,
        site: SiteId,
        length: u32,
        allocate: Allocator,
    ) -> Faulty<ObjectRef> {
        let site = self.image.attribute(site, &self.thread.stack)?;
        self.may_collect(|vm| {
            // SAFETY: the stack map makes the roots exact, and shapes live as long as the VM.
            unsafe {
                let shape = vm.image.site(site).shape;
                let object =
                    vm.with_mutator(|heap, mutator| allocate(heap, shape, length, site.0, mutator))?;
                vm.image.site(site).count(length);
                Ok(object)
            }
        })
    }

    /// Makes an immortal string of zeros that counts towards the heap limit.
    ///
    /// # Safety
    /// As for [`Self::allocate`].
    pub(in crate::machine) unsafe fn allocate_interned(&mut self, length: u32) -> Faulty<ObjectRef> {
        let shape = self.image.method_table(TypeId::STRING)?.cast();
        // SAFETY: the stack map makes the roots exact, and a table starts with its shape.
        self.may_collect(|vm| unsafe {
            vm.with_mutator(|heap, it| heap.allocate_interned(shape, length, it))
        })
    }

    /// Grows a table on the program's behalf. If the system has no room, it collects and tries again.
    ///
    /// # Safety
    /// As for [`Self::allocate`], and `grow` reads each reference from its root.
    pub(in crate::machine) unsafe fn with_room<T>(
        &mut self,
        mut grow: impl FnMut(&mut Self) -> Result<T, NoRoom>,
    ) -> Faulty<T> {
        if let Ok(grown) = grow(self) {
            return Ok(grown);
        }
        // SAFETY: the stack map makes the roots exact.
        self.may_collect(|vm| unsafe { vm.with_mutator(|heap, mutator| heap.give_back_memory(mutator)) })?;
        Ok(grow(self).map_err(HeapError::from)?)
    }

    /// # Safety
    /// As for [`Self::allocate`].
    pub(in crate::machine) unsafe fn collect(&mut self, generation: Generation) -> Faulty {
        // SAFETY: the stack map makes the roots exact.
        self.may_collect(|vm| unsafe { vm.with_mutator(|heap, mutator| heap.collect(generation, mutator)) })
    }

    /// Shows the program to the observer if `work` has collected.
    fn may_collect<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, HeapError>) -> Faulty<T> {
        if self.tier.is_running() {
            return Err(Fault::Declined);
        }
        if self.is_stepped() {
            self.show(None, |observer, program| observer.before_collection(program))?;
        }
        let (collections, copied_bytes) =
            (self.heap.collection_count(Generation::Gen0), self.heap.copied_bytes());
        // SAFETY: whatever may collect has a stack map.
        unsafe { self.watch_frames() };
        let result = work(self);
        if self.heap.collection_count(Generation::Gen0) == collections {
            return result.map_err(|error| self.fault_of(error));
        }
        if self.heap.copied_bytes() != copied_bytes {
            self.watch_moves();
        }
        self.note_collection();
        if result.is_ok() || (self.is_stepped() && matches!(result, Err(HeapError::OutOfMemory(_)))) {
            self.show(None, |observer, program| observer.after_collection(program))?;
        }
        result.map_err(|error| self.fault_of(error))
    }

    #[cold]
    fn fault_of(&mut self, error: HeapError) -> Fault {
        let HeapError::Mistake(mistake) = error else { return error.into() };
        let collector = self.host.options.heap.collector.name();
        Cause::Mistake { collector, what: Inspector { vm: self, observation: None }.explain(*mistake) }.into()
    }

    fn with_mutator<T>(&mut self, work: impl FnOnce(&mut Heap, Mutator<'_>) -> T) -> T {
        let roots =
            &mut ProgramRoots { running: &self.thread, parked: &self.turns.parked, image: &self.image };
        self.host.with_mutator(roots, |mutator| work(&mut self.heap, mutator))
    }

    /// Boxes the `size` bytes that `locate` finds. It is asked after the allocation, which may move them.
    ///
    /// # Safety
    /// As for [`Self::allocate`], and the bytes are a value of the site's type.
    pub(in crate::machine) unsafe fn allocate_box(
        &mut self,
        site: SiteId,
        size: usize,
        locate: impl FnOnce() -> *const u8,
    ) -> Faulty<ObjectRef> {
        // SAFETY: the box has room for the value. A large box is not in gen 0, so the barrier must hear of the copy.
        unsafe {
            let object = self.allocate(site, 0)?;
            let payload = payload::<u8>(object.as_ptr());
            payload.copy_from_nonoverlapping(locate(), size);
            if object.shape().as_ref().has_references() {
                self.heap.record_write(Address::of(payload), size);
            }
            Ok(object)
        }
    }

    /// Makes an array at the running instruction. One dimension that starts at 0 makes a vector.
    ///
    /// # Safety
    /// As for [`Self::allocate`].
    pub(in crate::machine) unsafe fn allocate_array(
        &mut self,
        element: TypeId,
        dimensions: &[Dimension],
    ) -> Faulty<ObjectRef> {
        let (total, types) = (array_length(dimensions)?, &mut self.image.types);
        let ty = match dimensions {
            [Dimension { lower_bound: 0, .. }] => types.vector_of(element)?,
            _ => types.array_of(element, dimensions.len() as u32)?,
        };
        types.load(ty)?;
        let site = self.image.site_here(ty, &self.thread.stack)?;
        // SAFETY: an array of this rank has room for these bounds.
        unsafe {
            let array = self.allocate(site, total)?;
            if matches!(self.image.types.kind(ty), TypeKind::Array(..)) {
                let lengths = array.as_ptr().add(VECTOR_DATA_OFFSET).cast::<i32>();
                for (index, dimension) in dimensions.iter().enumerate() {
                    lengths.add(index).write(dimension.length);
                    lengths.add(dimensions.len() + index).write(dimension.lower_bound);
                }
            }
            Ok(array)
        }
    }

    /// # Safety
    /// The running op is a `NewDelegate` with these operands.
    pub(in crate::machine) unsafe fn allocate_delegate(
        &mut self,
        args: Slots,
        site: SiteId,
    ) -> Faulty<ObjectRef> {
        // SAFETY: the op is verified and has a stack map, and the target is read again after allocating.
        unsafe {
            let target = args.object(Slot(0)).map(|target| MethodTable::of(target).ty);
            let aim = self.image.aim(self.image.symbols().sites[site].ty, args.int(Slot(1)), target)?;
            let delegate = self.allocate(site, 0)?;
            DelegateFields::fill(delegate, args.object(Slot(0)), aim, &mut self.heap);
            Ok(delegate)
        }
    }

    /// The built-in library's run on the program's own thread.
    #[inline]
    pub(in crate::machine) fn are_own_finalizers_due(&self) -> bool {
        self.heap.has_pending_finalizers()
            && self.host.library.finalizers_began_at.is_none()
            && !self.image.types.is_dotnet()
    }

    /// Starts the built-in library's finalizers if any are waiting, and says so. The running op is then run again.
    pub(in crate::machine) fn run_finalizers_first(&mut self) -> Faulty<bool> {
        let are_due = self.are_own_finalizers_due();
        let Self { heap, image, thread, .. } = self;
        if are_due {
            let runner = image.upcall(KnownMethod::RunFinalizers, &[], heap)?;
            // SAFETY: the method takes nothing.
            unsafe { thread.push_above(runner, &[], PushedFor::Interruption, image) }?;
        }
        Ok(are_due)
    }

    /// Runs an op that changes nothing before it allocates. If it finds no room while garbage waits for finalizers,
    /// those start and there is no result: the op is run once more, when a collection can free that garbage.
    pub(in crate::machine) fn or_retry_after_finalizers<T>(
        &mut self,
        op: impl FnOnce(&mut Self) -> Faulty<T>,
    ) -> Faulty<Option<T>> {
        // The binding that makes this message a string has taken it by then.
        let can_repeat = self.thread.in_flight.pending_message.is_none() && !self.tier.is_running();
        match op(self) {
            Err(Fault::OutOfMemory(Some(_))) if can_repeat && self.begin_retry()? => Ok(None),
            result => result.map(Some),
        }
    }

    #[cold]
    fn begin_retry(&mut self) -> Faulty<bool> {
        let (own_bytes, library) = (self.thread_allocated_bytes(), &mut self.host.library);
        let now = own_bytes - library.bytes_allocated_by_finalizers;
        // A finalizer can register its object again, so some may always be waiting.
        let has_retried = library.finalizers_began_at.is_some() || library.retried_at.take() == Some(now);
        if has_retried || self.heap.has_given_up() {
            return Ok(false);
        }
        let have_started = if self.image.types.is_dotnet() && self.are_finalizers_due() {
            self.step_aside_for_finalizers().map(|()| true)?
        } else {
            self.run_finalizers_first()?
        };
        self.host.library.retried_at = have_started.then_some(now);
        Ok(have_started)
    }
}

pub fn string_length(length: usize) -> Faulty<u32> {
    u32::try_from(length).ok().filter(|&length| length <= MAX_STRING_LENGTH).ok_or(Fault::OutOfMemory(None))
}

/// # Safety
/// `string` is current, and as long as `text`.
pub unsafe fn fill_string(string: ObjectRef, text: &[u16]) {
    // SAFETY: a string's units start at this offset, and are aligned.
    unsafe { string.as_ptr().add(STRING_DATA_OFFSET).cast::<u16>().copy_from(text.as_ptr(), text.len()) };
}

/// # Safety
/// `string` is current, and stays so while its text is used.
pub unsafe fn string_text<'heap>(string: ObjectRef) -> &'heap [u16] {
    // SAFETY: a string holds as many aligned units as its length says.
    unsafe {
        std::slice::from_raw_parts(string.as_ptr().add(STRING_DATA_OFFSET).cast(), string.length() as usize)
    }
}
