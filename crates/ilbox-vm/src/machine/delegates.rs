//! Delegates: binding a method to a target, and calling the pair.
//!
//! The method is checked against the delegate's signature when the delegate is made, so a call checks
//! nothing. Only the class library can name the fields that are used here.

use ilbox_compile::{CalleeId, Fit, Kind, SiteId, Slot, parameter_kinds};
use ilbox_heap::{ObjectRef, PAYLOAD_OFFSET};
use ilbox_types::{MethodId, TypeId};
use rustc_hash::FxHashMap;

use super::Vm;
use super::method_table::MethodTable;
use super::slots::Slots;
use crate::fault::{Fault, Faulty};

/// The fields of `System.Delegate`.
#[repr(C)]
struct Fields {
    target: Option<ObjectRef>,
    _method_base: Option<ObjectRef>,
    binding: Binding,
}

/// `_methodPtr` and `_methodPtrAux`.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Binding {
    callee: usize,
    /// What to add to the target to make the first argument, or [`NO_TARGET`].
    target_offset: usize,
}

const NO_TARGET: usize = usize::MAX;

/// The bindings that have been checked: by delegate type, function pointer and the target's type.
pub(super) type Bindings = FxHashMap<(TypeId, i64, Option<TypeId>), Binding>;

fn fields(delegate: ObjectRef) -> *mut Fields {
    delegate.as_ptr().wrapping_add(PAYLOAD_OFFSET).cast()
}

/// # Safety
/// `delegate` is a current delegate.
#[inline(always)]
pub(super) unsafe fn callee(delegate: ObjectRef) -> CalleeId {
    // SAFETY: the caller's duty.
    CalleeId(unsafe { (*fields(delegate)).binding.callee } as u32)
}

/// Puts the target in place of the delegate as the first argument, or skips that slot if the method takes
/// none. Gives the callee's frame.
///
/// # Safety
/// `delegate` is a current delegate, which was read from the first of `args`.
#[inline(always)]
pub(super) unsafe fn pass_target(delegate: ObjectRef, args: Slots) -> Slots {
    // SAFETY: the caller's duty.
    unsafe {
        let Fields { target, binding, .. } = *fields(delegate);
        if binding.target_offset == NO_TARGET {
            return args.from(Slot(1));
        }
        args.set(
            Slot(0),
            target.map_or(std::ptr::null_mut(), |target| target.as_ptr().add(binding.target_offset)),
        );
        args
    }
}

impl Vm<'_> {
    /// # Safety
    /// The running op is a `NewDelegate` with these operands.
    pub(super) unsafe fn new_delegate(&mut self, args: Slots, site: SiteId) -> Faulty<ObjectRef> {
        let ty = self.symbols.sites[site].ty;
        // SAFETY: the op is verified and has a stack map, and the target is read again after allocating.
        unsafe {
            let key = (ty, args.int(Slot(1)), args.object(Slot(0)).map(|target| MethodTable::of(target).ty));
            let binding = match self.links.delegates.get(&key) {
                Some(&binding) => binding,
                None => {
                    let binding = self.bind(ty, self.function(key.1)?, key.2)?;
                    self.links.delegates.insert(key, binding);
                    binding
                }
            };
            let delegate = self.allocate(site, 0)?;
            self.fill(delegate, args.object(Slot(0)), binding);
            Ok(delegate)
        }
    }

    /// Makes a delegate call its own `Invoke`, which walks its invocation list.
    ///
    /// # Safety
    /// `delegate` is current.
    pub(super) unsafe fn make_multicast(&mut self, delegate: ObjectRef) -> Faulty {
        // SAFETY: the caller's duty; `invoke_method` refuses any other kind of object.
        unsafe {
            let ty = MethodTable::of(delegate).ty;
            let invoke = self.invoke_method(ty)?;
            let binding = self.bind(ty, invoke, Some(ty))?;
            self.fill(delegate, Some(delegate), binding);
        }
        Ok(())
    }

    /// # Safety
    /// `delegate` is a current delegate, and the binding was made for its type and that of `target`.
    unsafe fn fill(&mut self, delegate: ObjectRef, target: Option<ObjectRef>, binding: Binding) {
        // SAFETY: the caller's duty.
        unsafe {
            (*fields(delegate)).binding = binding;
            self.heap.store_reference(delegate, (&raw mut (*fields(delegate)).target).cast(), target.into());
        }
    }

    fn invoke_method(&mut self, ty: TypeId) -> Faulty<MethodId> {
        let invoke = self.types.method_named(ty, "Invoke").filter(|_| self.types.is_delegate(ty));
        invoke.ok_or_else(|| Fault::invalid(format!("{} has no `Invoke` method", self.types.type_name(ty))))
    }

    fn bind(&mut self, ty: TypeId, method: MethodId, target: Option<TypeId>) -> Faulty<Binding> {
        let invoke = self.invoke_method(ty)?;
        let (given, wanted) =
            (parameter_kinds(&mut self.types, invoke)?, parameter_kinds(&mut self.types, method)?);
        let (owner, has_this) = (self.types.method(method).owner, self.types.method(method).def.sig.has_this);
        let takes_target = wanted.len() == given.len();
        let target_offset = match (wanted.first(), target) {
            _ if !takes_target => Some(NO_TARGET),
            (_, None) if has_this => {
                return Err(Fault::argument("Delegate to an instance method cannot have null 'this'."));
            }
            (Some(&Kind::Pointer(to)), _) if has_this && to == owner => {
                (target == Some(owner)).then_some(PAYLOAD_OFFSET)
            }
            (Some(&first), _) => (target.map_or(Kind::Null, Kind::Reference).fits(first, &mut self.types)
                == Fit::Yes)
                .then_some(0),
            (None, _) => None,
        };
        let (given, wanted) =
            (given.get(1..).unwrap_or_default(), wanted.get(usize::from(takes_target)..).unwrap_or_default());
        let returns = self.types.signature(invoke)?.returns;
        let returns = Kind::of(&mut self.types, returns);
        let fits = given.len() == wanted.len()
            && given
                .iter()
                .zip(wanted)
                .all(|(given, &wanted)| given.fits(wanted, &mut self.types) == Fit::Yes)
            && self.result_fits(method, returns)?;
        let Some(target_offset) = target_offset.filter(|_| fits) else {
            let (method, ty) = (self.types.method_name(method), self.types.type_name(ty));
            return Err(Fault::invalid(format!(
                "{method} and its target do not match the delegate type {ty}"
            )));
        };
        let callee = self.symbols.callees.intern(method.into());
        self.link()?;
        Ok(Binding { callee: callee.into(), target_offset })
    }
}
