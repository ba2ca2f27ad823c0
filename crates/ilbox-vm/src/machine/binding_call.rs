//! The safe view that a method written in Rust has of its call.
//!
//! It never holds a reference. It names objects by the argument that they came in, and the collector keeps
//! those up to date, so it can allocate at any point.

use ilbox_compile::{Kind, NativeId, Number, Slot, parameter_kinds};
use ilbox_heap::{Address, Generation, HandleKind, Heap, ObjectRef, PAYLOAD_OFFSET, Word};
use ilbox_il::Primitive;
use ilbox_types::{MethodId, Storage, TypeId, TypeSystem};

use super::Vm;
use super::allocate::{fill_string, string_length};
use super::arrays::{Dimension, dimension};
use super::method_table::MethodTable;
use super::slots::Slots;
use crate::Console;
use crate::fault::{Fault, Faulty, Trap};
use crate::library::{Binding, Body, LibraryState, binding};
use crate::numeric::{float_from_bits, float_to_bits, wrap};

/// A native method with what is needed to check its use of its arguments, each of which is one slot.
pub(super) struct BoundNative {
    method: MethodId,
    body: Option<Body>,
    pub parameters: Vec<Kind>,
    pub returns: TypeId,
    pub result: Storage,
}

impl BoundNative {
    pub fn new(types: &mut TypeSystem, method: MethodId) -> Self {
        let (name, owner) = (&types.method(method).def.name, types.method(method).owner);
        let body = match types.library_path(owner).and_then(|path| binding(path, name)) {
            Some(Binding::Rust(body)) => Some(body),
            Some(Binding::Inline(_)) | None => None,
        };
        let parameters = parameter_kinds(types, method).ok();
        let parameters = parameters.filter(|kinds| !kinds.iter().any(|kind| matches!(kind, Kind::Struct(_))));
        let returns = types.signature(method).map_or(TypeId::VOID, |signature| signature.returns);
        Self {
            method,
            body: body.filter(|_| parameters.is_some()),
            parameters: parameters.unwrap_or_default(),
            returns,
            result: types.storage(returns),
        }
    }
}

pub(crate) struct BindingCall<'call, 'io> {
    pub(super) vm: &'call mut Vm<'io>,
    pub(super) native: &'call BoundNative,
    pub(super) args: Slots,
    /// The bits to return. If they are a reference, nothing may allocate after they are set.
    pub(super) result: i64,
}

impl Vm<'_> {
    /// # Safety
    /// The running op is a `CallNative` with these operands.
    pub(super) unsafe fn call_native(&mut self, id: NativeId, args: Slots, dst: Slot) -> Faulty {
        let native = self.links.natives[usize::from(id)].clone();
        let mut call = BindingCall { vm: self, native: &native, args, result: 0 };
        let Some(body) = native.body else {
            return Err(Fault::invalid(format!(
                "{} has no implementation",
                self.types.method_name(native.method)
            )));
        };
        body(&mut call)?;
        let result = call.result;
        if native.returns != TypeId::VOID {
            // SAFETY: the setters keep `result` a value of the return type, and zero is one of every type.
            unsafe { self.stack.frame.set(dst, result) };
        }
        Ok(())
    }
}

impl<'io> BindingCall<'_, 'io> {
    pub fn types(&mut self) -> &mut TypeSystem {
        &mut self.vm.types
    }

    pub fn heap(&self) -> &Heap {
        &self.vm.heap
    }

    pub fn state(&mut self) -> &mut LibraryState {
        &mut self.vm.process
    }

    pub fn console(&mut self) -> &mut Console<'io> {
        &mut self.vm.console
    }

    /// An integer argument, or the bits of any other.
    pub fn int(&self, argument: usize) -> i64 {
        if argument >= self.native.parameters.len() {
            return 0;
        }
        // SAFETY: the slot is an argument, and any bits are an integer.
        unsafe { self.args.int(Slot(argument as u16)) }
    }

    pub fn flag(&self, argument: usize) -> bool {
        self.int(argument) != 0
    }

    /// An integer argument that must not be negative.
    pub fn index(&self, argument: usize) -> Faulty<usize> {
        usize::try_from(self.int(argument)).map_err(|_| Fault::out_of_range())
    }

    /// A float of either width.
    pub fn float(&self, argument: usize) -> f64 {
        let is_narrow = self.native.parameters.get(argument) == Some(&Kind::Float32);
        float_from_bits(self.int(argument), if is_narrow { Number::Float32 } else { Number::Float64 })
    }

    /// The type that a `RuntimeTypeHandle`'s value names.
    pub fn type_handle(&self, argument: usize) -> Faulty<TypeId> {
        self.vm.type_named_by(self.int(argument))
    }

    pub(super) fn reference(&self, argument: usize) -> Option<ObjectRef> {
        let is_object = matches!(self.native.parameters.get(argument), Some(Kind::Reference(_)));
        // SAFETY: the verifier has made the argument what its parameter says.
        is_object.then(|| unsafe { self.args.object(Slot(argument as u16)) })?
    }

    pub(super) fn object(&self, argument: usize) -> Faulty<ObjectRef> {
        Ok(self.reference(argument).ok_or(Trap::NullReference)?)
    }

    pub fn is_null(&self, argument: usize) -> bool {
        self.reference(argument).is_none()
    }

    pub fn type_of(&self, argument: usize) -> Faulty<TypeId> {
        // SAFETY: it was just read from a root.
        Ok(unsafe { MethodTable::of(self.object(argument)?) }.ty)
    }

    pub fn has_references(&self, argument: usize) -> bool {
        // SAFETY: it was just read from a root.
        self.reference(argument)
            .is_some_and(|object| unsafe { MethodTable::of(object) }.shape.has_references())
    }

    /// An array's dimensions, or none for any other object.
    pub fn dimensions(&self, argument: usize) -> Faulty<impl ExactSizeIterator<Item = Dimension>> {
        let array = self.object(argument)?;
        // SAFETY: it was just read from a root, and stays current while `self` is borrowed.
        let table = unsafe { MethodTable::of(array) };
        let rank = if table.element == TypeId::VOID { 0 } else { table.bounds.max(1) as usize };
        // SAFETY: as above, and it has this rank.
        Ok((0..rank).map(move |index| unsafe { dimension(array, index) }))
    }

    pub fn return_int(&mut self, value: impl Into<i64>) -> Faulty {
        if let Storage::Primitive(primitive) = self.native.result {
            self.result = wrap(value.into().into(), primitive);
        }
        Ok(())
    }

    pub fn return_float(&mut self, value: f64) -> Faulty {
        match self.native.result {
            Storage::Primitive(Primitive::Float32) => self.result = float_to_bits(value, Number::Float32),
            Storage::Primitive(Primitive::Float64) => self.result = float_to_bits(value, Number::Float64),
            _ => {}
        }
        Ok(())
    }

    pub fn return_from_state(&mut self, read: impl FnOnce(&mut LibraryState) -> i64) -> Faulty {
        let value = read(self.state());
        self.return_int(value)
    }

    pub fn return_type_handle(&mut self, ty: Option<TypeId>) -> Faulty {
        self.return_int(ty.map_or(0, |ty| ty.index() as i64 + 1))
    }

    /// # Safety
    /// `object` is current, and nothing allocates before the native returns.
    pub(super) unsafe fn return_object(&mut self, object: Option<ObjectRef>) -> Faulty {
        let Some(object) = object else { return Ok(()) };
        // SAFETY: the caller's duty.
        let (actual, wanted) = (unsafe { MethodTable::of(object) }.ty, self.native.returns);
        let is_plainly_right = wanted == TypeId::OBJECT || actual == wanted && actual == TypeId::STRING;
        if !(is_plainly_right
            || self.native.result == Storage::Reference && self.vm.types.is_assignable(actual, wanted))
        {
            return Err(self.vm.misused(actual, wanted));
        }
        self.result = object.address().get() as i64;
        Ok(())
    }

    /// Allocates an object of zeros. It forgets any result so far, which a collection would leave stale.
    pub(super) fn allocate(&mut self, ty: TypeId, length: u32) -> Faulty<ObjectRef> {
        self.result = 0;
        let site = self.vm.site_here(ty)?;
        // SAFETY: a native call has a stack map that covers its arguments.
        unsafe { self.vm.allocate(site, length) }
    }

    pub fn return_blank_string(&mut self, length: usize) -> Faulty {
        if length == 0 {
            return self.return_literal(&[]);
        }
        let string = self.allocate(TypeId::STRING, string_length(length)?)?;
        // SAFETY: it is new.
        unsafe { self.return_object(Some(string)) }
    }

    pub fn return_string(&mut self, text: &[u16]) -> Faulty {
        self.return_blank_string(text.len())?;
        if let Some(string) = Word::from_bits(self.result as u64).object() {
            // SAFETY: it is new, and has this length.
            unsafe { fill_string(string, text) };
        }
        Ok(())
    }

    pub fn return_literal(&mut self, text: &[u16]) -> Faulty {
        let literal = self.vm.literal(text)?;
        // SAFETY: it is immortal.
        unsafe { self.return_object(Some(literal)) }
    }

    pub fn return_array(&mut self, element: TypeId, dimensions: &[Dimension]) -> Faulty {
        self.result = 0;
        // SAFETY: a native call has a stack map that covers its arguments, and the array is new.
        unsafe {
            let array = self.vm.allocate_array(element, dimensions)?;
            self.return_object(Some(array))
        }
    }

    /// Returns a copy of an object, byte for byte.
    pub fn return_clone(&mut self, argument: usize) -> Faulty {
        // SAFETY: the original is read again after allocating, and the copy has its type and length.
        unsafe {
            let table = MethodTable::of(self.object(argument)?);
            let length = if table.shape.has_length() { self.object(argument)?.length() } else { 0 };
            let (ty, is_traced) = (table.ty, table.shape.has_references());
            let copy = self.allocate(ty, length)?;
            let (payload, size) = (copy.as_ptr().add(PAYLOAD_OFFSET), copy.size() - 2 * PAYLOAD_OFFSET);
            payload.copy_from(self.object(argument)?.as_ptr().add(PAYLOAD_OFFSET), size);
            if is_traced {
                self.vm.heap.record_write(Address::of(payload), size);
            }
            self.return_object(Some(copy))
        }
    }

    pub fn return_identity_hash(&mut self, argument: usize) -> Faulty {
        // SAFETY: it was just read from a root.
        let hash = self.reference(argument).map_or(0, |object| unsafe { self.vm.heap.identity_hash(object) });
        self.return_int(hash)
    }

    pub fn make_multicast(&mut self, argument: usize) -> Faulty {
        // SAFETY: it was just read from a root.
        unsafe { self.vm.make_multicast(self.object(argument)?) }
    }

    pub fn fail_class(&mut self, ty: TypeId, exception: usize) -> Faulty {
        // SAFETY: it was just read from a root.
        unsafe { self.vm.fail_class(ty, self.reference(exception)) }
    }

    pub fn now(&self) -> std::time::Duration {
        (self.vm.options.heap.clock)()
    }

    pub fn has_stack_room(&self) -> bool {
        self.vm.stack.has_ample_room()
    }

    pub fn take_pending_message(&mut self) -> Option<String> {
        self.vm.in_flight.pending_message.take()
    }

    /// Ends the run with the description of its unhandled exception.
    pub fn unhandled(&mut self, description: Option<String>) -> Fault {
        self.vm.unhandled(description)
    }
}

/// What the library asks of the collector.
impl BindingCall<'_, '_> {
    pub fn collect(&mut self, generation: Generation) -> Faulty {
        self.result = 0;
        // SAFETY: a native call has a stack map that covers its arguments.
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
