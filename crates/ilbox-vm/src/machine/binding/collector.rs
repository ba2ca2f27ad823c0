//! What a binding may ask of the collector.

use ilbox_heap::{Address, Generation, HandleKind, ObjectRef, Word};

use super::BindingCall;
use crate::fault::{Fault, Faulty};
use crate::machine::image::MethodTable;

impl BindingCall<'_, '_> {
    pub fn collect(&mut self, generation: Generation) -> Faulty {
        self.result = Word::NULL;
        // SAFETY: a call of a binding has a stack map that covers its arguments.
        unsafe { self.vm.collect(generation) }
    }

    pub fn generation(&self, argument: usize) -> Faulty<Option<Generation>> {
        // SAFETY: it was just read from a root.
        Ok(unsafe { self.vm.heap.generation_of(self.object(argument)?) })
    }

    /// Says whether there was room to note it.
    pub fn set_finalizable(&mut self, argument: usize, is_finalizable: bool) -> Faulty<bool> {
        let (object, heap) = (self.object(argument)?, &mut self.vm.heap);
        // SAFETY: it was just read from a root.
        unsafe {
            if is_finalizable {
                return Ok(heap.reregister_finalizer(object));
            }
            heap.suppress_finalizer(object);
        }
        Ok(true)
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
        // SAFETY: it was just read from a root.
        Ok(unsafe { self.vm.heap.new_handle(kind, self.reference(target)) })
    }

    /// Each of these says whether the handle is a real one.
    pub fn return_handle_target(&mut self, handle: u64) -> Faulty<bool> {
        let target = self.vm.heap.handle_target(handle);
        // SAFETY: a handle's target is current.
        unsafe { self.return_object(target.flatten()) }.map(|()| target.is_some())
    }

    pub fn set_handle_target(&mut self, handle: u64, target: usize) -> bool {
        // SAFETY: it was just read from a root.
        unsafe { self.vm.heap.set_handle_target(handle, self.reference(target)) }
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
