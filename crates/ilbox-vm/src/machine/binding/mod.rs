//! The safe view that a method written in Rust has of its call.
//!
//! It never holds a reference. It names objects by the argument that they came in, and the collector keeps
//! those up to date, so it can allocate at any point.

mod collector;
mod objects;
mod outside;
mod reflection;
mod text;
mod threads;
mod values;

use std::cell::OnceCell;

use ilbox_compile::{BindingId, Kind, Number, Slot, parameter_kinds};
use ilbox_dotnet::system::Leaf;
use ilbox_heap::{HandleKind, Heap, ObjectRef, PAYLOAD_OFFSET, Word};
use ilbox_il::Primitive;
use ilbox_types::{LoadError, MethodId, Storage, TypeId, TypeSystem};

use super::heap::overlays::DelegateFields;
use super::heap::{Dimension, dimension, fill_string, string_length};
use super::image::MethodTable;
use super::thread::{Bits, STACK_BYTES, Slots, Thread};
use super::{Console, Vm};
use crate::fault::{Fault, Faulty, Trap};
use crate::library::{Binding, Body, LibraryState, binding, leaf};
use crate::numeric::{float_from_bits, float_to_bits, wrap};
use crate::scheduler::Awaited;

pub use values::Values;

/// What runs for a method that has no IL.
enum Implementation {
    Rust(Body),
    System(Leaf),
    Missing(LoadError),
}

/// A bound method, with what is needed to check its use of its arguments, each of which is one slot.
pub struct BoundMethod {
    implementation: Implementation,
    parameters: Vec<Kind>,
    pub returns: TypeId,
    result: Storage,
    /// Once it has copied through pointers: the size of each value, and whether that holds references.
    pub copied: OnceCell<(u32, bool)>,
}

impl BoundMethod {
    pub fn new(types: &mut TypeSystem, method: MethodId) -> Self {
        let (name, owner) = (&types.method(method).def.name, types.method(method).owner);
        let bound = types.library_path(owner).and_then(|path| binding(path, name));
        let parameters = parameter_kinds(types, method).ok();
        let parameters = parameters.filter(|kinds| !kinds.iter().any(|kind| matches!(kind, Kind::Struct(_))));
        let implementation = match bound {
            Some(Binding::Rust(body)) if parameters.is_some() => Implementation::Rust(body),
            _ => leaf(types, method).map_or_else(Implementation::Missing, Implementation::System),
        };
        let returns = types.signature(method).map_or(TypeId::VOID, |signature| signature.returns);
        Self {
            implementation,
            parameters: parameters.unwrap_or_default(),
            returns,
            result: types.storage(returns),
            copied: OnceCell::new(),
        }
    }

    pub fn is_rust(&self) -> bool {
        matches!(self.implementation, Implementation::Rust(_))
    }

    /// And gives one of the same width.
    pub fn takes_one_float(&self, is_narrow: bool) -> bool {
        let float = if is_narrow { Primitive::Float32 } else { Primitive::Float64 };
        self.parameters == [if is_narrow { Kind::Float32 } else { Kind::Float64 }]
            && self.returns == TypeId::of(float)
    }
}

pub struct BindingCall<'call, 'io> {
    vm: &'call mut Vm<'io>,
    bound: &'call BoundMethod,
    args: Slots,
    /// The bits to return. If they are a reference, nothing may allocate after they are set.
    result: Word,
    /// The thread has begun to wait or has given way, so another must run next.
    is_leaving: bool,
}

/// Runs the Rust that a method is bound to.
///
/// # Safety
/// The running op is a `CallBinding` with these operands.
pub(super) unsafe fn call(vm: &mut Vm<'_>, id: BindingId, args: Slots, dst: Slot) -> Faulty {
    let bound = vm.image.binding(id);
    // SAFETY: the duty is the same.
    unsafe { call_bound(vm, &bound, args, dst) }
}

/// # Safety
/// As for [`call`].
#[inline(always)]
pub(super) unsafe fn call_bound(vm: &mut Vm<'_>, bound: &BoundMethod, args: Slots, dst: Slot) -> Faulty {
    let mut call = BindingCall { vm, bound, args, result: Word::NULL, is_leaving: false };
    match &bound.implementation {
        Implementation::Rust(body) => body(&mut call),
        Implementation::System(leaf) => call.call_system(*leaf),
        Implementation::Missing(gap) => Err(gap.clone().into()),
    }?;
    if bound.returns != TypeId::VOID {
        // SAFETY: the setters keep `result` a value of the return type, and zero is one of every type.
        unsafe { call.vm.thread.stack.frame.set(dst, call.result) };
    } else if call.is_leaving {
        return vm.switch();
    }
    Ok(())
}

impl<'io> BindingCall<'_, 'io> {
    pub fn types(&mut self) -> &mut TypeSystem {
        &mut self.vm.image.types
    }

    pub fn heap(&self) -> &Heap {
        &self.vm.heap
    }

    pub fn state(&mut self) -> &mut LibraryState {
        &mut self.vm.host.library
    }

    pub fn console(&mut self) -> &mut Console<'io> {
        &mut self.vm.host.console
    }

    /// An integer argument, or the bits of any other.
    pub fn int(&self, argument: usize) -> i64 {
        if argument >= self.bound.parameters.len() {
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
        let is_narrow = self.bound.parameters.get(argument) == Some(&Kind::Float32);
        float_from_bits(self.int(argument), if is_narrow { Number::Float32 } else { Number::Float64 })
    }

    /// The type that a `RuntimeTypeHandle`'s value names.
    pub fn type_handle(&self, argument: usize) -> Faulty<TypeId> {
        self.vm.image.type_named_by(self.int(argument))
    }

    fn reference(&self, argument: usize) -> Option<ObjectRef> {
        let is_object = matches!(self.bound.parameters.get(argument), Some(Kind::Reference(_)));
        // SAFETY: the verifier has made the argument what its parameter says.
        is_object.then(|| unsafe { self.args.object(Slot(argument as u16)) })?
    }

    fn object(&self, argument: usize) -> Faulty<ObjectRef> {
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
        if let Storage::Primitive(primitive) = self.bound.result {
            self.result = wrap(value.into().into(), primitive).word();
        }
        Ok(())
    }

    pub fn return_float(&mut self, value: f64) -> Faulty {
        let number = match self.bound.result {
            Storage::Primitive(Primitive::Float32) => Number::Float32,
            Storage::Primitive(Primitive::Float64) => Number::Float64,
            _ => return Ok(()),
        };
        self.result = float_to_bits(value, number).word();
        Ok(())
    }

    pub fn return_from_state(&mut self, read: impl FnOnce(&mut LibraryState) -> i64) -> Faulty {
        let value = read(self.state());
        self.return_int(value)
    }

    pub fn return_type_handle(&mut self, ty: Option<TypeId>) -> Faulty {
        self.return_int(ty.map_or(0, TypeId::handle))
    }

    /// # Safety
    /// `object` is current, and nothing allocates before the binding returns.
    unsafe fn return_object(&mut self, object: Option<ObjectRef>) -> Faulty {
        let Some(object) = object else { return Ok(()) };
        // SAFETY: a current object has a table.
        let (actual, wanted) = (unsafe { MethodTable::of(object) }.ty, self.bound.returns);
        let is_plainly_right = wanted == TypeId::OBJECT || actual == wanted && actual == TypeId::STRING;
        if !(is_plainly_right
            || self.bound.result == Storage::Reference && self.vm.image.types.is_assignable(actual, wanted))
        {
            return Err(self.vm.image.misused(actual, wanted));
        }
        self.result = object.into();
        Ok(())
    }

    /// Allocates an object of zeros. It forgets any result so far, which a collection would leave stale.
    fn allocate(&mut self, ty: TypeId, length: u32) -> Faulty<ObjectRef> {
        self.result = Word::NULL;
        let site = self.vm.image.site_here(ty, &self.vm.thread.stack)?;
        // SAFETY: a call of a binding has a stack map that covers its arguments.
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
        if let Some(string) = self.result.object() {
            // SAFETY: it is new, and has this length.
            unsafe { fill_string(string, text) };
        }
        Ok(())
    }

    pub fn return_literal(&mut self, text: &[u16]) -> Faulty {
        let literal = self.vm.image.intern(text, &mut self.vm.heap)?;
        // SAFETY: it is immortal.
        unsafe { self.return_object(Some(literal)) }
    }

    pub fn return_array(&mut self, element: TypeId, dimensions: &[Dimension]) -> Faulty {
        self.result = Word::NULL;
        // SAFETY: a call of a binding has a stack map that covers its arguments, and the array is new.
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
            let [from, to] = [self.object(argument)?, copy].map(|it| it.as_ptr().add(PAYLOAD_OFFSET));
            self.move_values(from, to, copy.size() - 2 * PAYLOAD_OFFSET, is_traced);
            self.return_object(Some(copy))
        }
    }

    pub fn return_identity_hash(&mut self, argument: usize) -> Faulty {
        // SAFETY: it was just read from a root.
        let hash = self.reference(argument).map_or(0, |object| unsafe { self.vm.heap.identity_hash(object) });
        self.return_int(hash)
    }

    /// Makes a delegate call its own `Invoke`, which walks its invocation list.
    pub fn make_multicast(&mut self, argument: usize) -> Faulty {
        let (aim, delegate) = (self.vm.image.multicast_aim(self.type_of(argument)?)?, self.object(argument)?);
        // SAFETY: it was just read from a root, and only a delegate type has an aim.
        unsafe { DelegateFields::fill(delegate, Some(delegate), aim, &mut self.vm.heap) };
        Ok(())
    }

    /// Keeps what a static constructor threw, for every later use of its class.
    pub fn fail_class(&mut self, ty: TypeId, exception: usize) -> Faulty {
        let handle = self.new_handle(HandleKind::Normal, exception)?;
        let failed = Awaited::Class(self.vm.image.fail_class(ty, handle), self.vm.thread.id);
        self.scheduler().wake_all(failed);
        Ok(())
    }

    /// What the host's clock says.
    pub fn nanoseconds(&self) -> i64 {
        (self.vm.host.options.heap.clock)().as_nanos() as i64
    }

    pub fn has_stack_room(&mut self) -> bool {
        let Thread { stack, allocations, .. } = &mut self.vm.thread;
        stack.has_ample_room() && allocations.in_use(stack) < STACK_BYTES / 8 * 7
    }

    pub fn take_pending_message(&mut self) -> Option<String> {
        self.vm.thread.in_flight.pending_message.take()
    }

    /// Ends the run with the description of its unhandled exception.
    pub fn unhandled(&mut self, description: Option<String>) -> Fault {
        self.vm.thread.unhandled(description)
    }
}
