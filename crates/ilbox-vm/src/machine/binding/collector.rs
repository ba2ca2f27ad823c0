//! What a binding may ask of the collector.

use ilbox_compile::Slot;
use ilbox_heap::{Address, Generation, HandleKind, Heap, NoRoom, ObjectRef, Word};

use super::BindingCall;
use crate::fault::{Fault, Faulty};
use crate::machine::heap::{fill_string, string_length};
use crate::machine::image::MethodTable;

impl BindingCall<'_, '_> {
    pub fn collect(&mut self, generation: Generation) -> Faulty {
        self.result = Word::NULL;
        // SAFETY: a call of a binding has a stack map that covers its arguments.
        unsafe { self.vm.collect(generation) }
    }

    pub fn defer_collections(&mut self, small_and_large: Option<(u64, u64)>) -> Faulty {
        self.vm.heap.defer_collections(small_and_large);
        Ok(())
    }

    pub fn generation(&self, argument: usize) -> Faulty<Option<Generation>> {
        // SAFETY: it was just read from a root.
        Ok(unsafe { self.vm.heap.generation_of(self.object(argument)?) })
    }

    /// Says whether there was room to note it.
    pub fn set_finalizable(&mut self, argument: usize, is_finalizable: bool) -> Faulty<bool> {
        let object = self.object(argument)?;
        if !is_finalizable {
            // SAFETY: it was just read from a root.
            unsafe { self.vm.heap.suppress_finalizer(object) };
            return Ok(true);
        }
        self.with_room(argument, |heap, object| {
            // SAFETY: it is read from its root at each try.
            object.map_or(Ok(true), |object| unsafe { heap.reregister_finalizer(object) })
        })
    }

    /// Adds an argument to one of the heap's tables, which may take a collection to make room.
    fn with_room<T>(
        &mut self,
        argument: usize,
        add: impl Fn(&mut Heap, Option<ObjectRef>) -> Result<T, NoRoom>,
    ) -> Faulty<T> {
        self.result = Word::NULL;
        let (args, is_null) = (self.args, self.reference(argument).is_none());
        // SAFETY: a call of a binding has a stack map that covers its arguments, and this one is a reference.
        unsafe {
            let read = || if is_null { None } else { args.object(Slot(argument as u16)) };
            self.vm.with_room(|vm| add(&mut vm.heap, read()))
        }
    }

    /// `string.Intern`: returns the one immortal string with the text of the first argument.
    pub fn return_interned(&mut self) -> Faulty {
        let Some(text) = self.text(0) else { return Ok(()) };
        let (found, length) = (self.vm.image.interned.find(text), string_length(text.len())?);
        // SAFETY: a call of a binding has a stack map that covers its arguments. The text is read again after
        // allocating, and the new string is immortal and as long.
        unsafe {
            if found.is_some() {
                return self.return_object(found);
            }
            self.vm.with_room(|vm| vm.image.interned.reserve())?;
            let string = self.vm.allocate_interned(length)?;
            fill_string(string, self.text(0).unwrap_or_default());
            self.vm.image.interned.add_for_program(string);
            self.return_object(Some(string))
        }
    }

    pub fn return_next_finalizable(&mut self) -> Faulty {
        let next = self.vm.heap.next_finalizable();
        // SAFETY: the queue was a root until now.
        unsafe { self.return_object(next) }
    }

    pub fn new_handle(&mut self, kind: HandleKind, target: usize) -> Faulty<u64> {
        if !self.vm.heap.has_room_for_handle() {
            return Err(Fault::OutOfMemory(None));
        }
        // SAFETY: it is read from its root at each try.
        self.with_room(target, |heap, target| unsafe { heap.new_handle(kind, target) })
    }

    /// Each of these says whether the handle is a real one.
    pub fn return_handle_target(&mut self, handle: u64) -> Faulty<bool> {
        let target = self.vm.heap.handle_target(handle);
        let is_strong =
            matches!(self.vm.heap.handle_kind(handle), Some(HandleKind::Normal | HandleKind::Pinned));
        self.vm.revivals += u64::from(!is_strong && target.flatten().is_some());
        // SAFETY: a handle's target is current.
        unsafe {
            self.vm.heap.note_reachable(target.flatten().into());
            self.return_object(target.flatten()).map(|()| target.is_some())
        }
    }

    pub fn set_handle_target(&mut self, handle: u64, target: usize) -> bool {
        // The new target keeps the dependent alive, though the old one may not have.
        self.vm.revivals += u64::from(self.vm.heap.handle_dependent(handle).flatten().is_some());
        // SAFETY: it was just read from a root.
        unsafe { self.vm.heap.set_handle_target(handle, self.reference(target)) }
    }

    /// Returns a handle to the first argument, which keeps the second alive for as long as that is.
    pub fn return_new_dependent_handle(&mut self) -> Faulty {
        let handle = self.new_handle(HandleKind::Dependent, 0)?;
        self.set_dependent(handle, 1);
        self.return_int(handle as i64)
    }

    pub fn return_dependent(&mut self, handle: u64) -> Faulty {
        let dependent = self.vm.heap.handle_dependent(handle).flatten();
        self.vm.revivals += u64::from(dependent.is_some());
        // SAFETY: a handle's dependent is current.
        unsafe {
            self.vm.heap.note_reachable(dependent.into());
            self.return_object(dependent)
        }
    }

    pub fn set_dependent(&mut self, handle: u64, dependent: usize) -> bool {
        // SAFETY: it was just read from a root.
        unsafe { self.vm.heap.set_handle_dependent(handle, self.reference(dependent)) }
    }

    pub fn free_handle(&mut self, handle: u64) -> bool {
        self.vm.heap.free_handle(handle)
    }

    /// Where the data of a handle's target lies. It is only a number: no instruction can follow it.
    pub fn data_address(&self, handle: u64) -> Address {
        // SAFETY: a handle's target is current.
        let data =
            |object: ObjectRef| object.address() + unsafe { MethodTable::of(object) }.shape.data_offset();
        self.vm.heap.handle_target(handle).flatten().map_or(Address::NULL, data)
    }
}
