//! Calls that the loop cannot make alone: first calls, calls through pointers, and tail calls.

use ilbox_compile::{Fit, FunctionId, IndirectId, Kind, Op, SelectorId, Slot, parameter_kinds};
use ilbox_heap::{ObjectRef, PAYLOAD_OFFSET};
use ilbox_il::MethodFlags;
use ilbox_il::block::DISPOSE;
use ilbox_types::{MethodId, TypeId};

use super::method_table::{MethodTable, Target};
use super::slots::Slots;
use super::stack::{Entry, Reason};
use super::{Vm, delegates};
use crate::Cause;
use crate::fault::{Fault, Faulty, Trap};

/// A call whose method is known and whose arguments are ready for it.
struct Prepared {
    entry: Entry,
    frame: Slots,
    dst: Slot,
}

impl Vm<'_> {
    /// # Safety
    /// `op` is the running op, and is a call.
    pub(super) unsafe fn call(&mut self, op: Op) -> Faulty {
        // SAFETY: the caller's duty. The arguments are the top of the stack, so nothing above is live.
        unsafe {
            let Prepared { entry, frame, dst } = self.prepare(op)?;
            self.stack.check_room(frame).map_err(Cause::Limit)?;
            self.stack.push(entry, frame, dst, Reason::Call);
        }
        Ok(())
    }

    /// # Safety
    /// The running op is a `Tail` with these operands.
    pub(super) unsafe fn tail_call(&mut self, args: Slot, count: u16) -> Faulty {
        let own = self.stack.frame;
        // SAFETY: a call follows, with `count` slots of arguments. Any number that looks like a pointer into
        // this frame keeps it, so none is left dangling.
        unsafe {
            let points_here =
                |slot| (own.0.addr()..=own.address(args).addr()).contains(&own.from(args).get(Slot(slot)));
            if (0..count).any(points_here) {
                return Ok(());
            }
            let call = (*self.stack.next).op();
            self.stack.next = self.stack.next.add(1);
            let Prepared { entry, frame, .. } = self.prepare(call)?;
            own.0.copy_from(frame.0, entry.locals_start.0.into());
            self.stack.replace(entry);
        }
        Ok(())
    }

    /// # Safety
    /// `op` is the running op.
    unsafe fn prepare(&mut self, op: Op) -> Faulty<Prepared> {
        let own = self.stack.frame;
        // SAFETY: the op is verified, so its first argument is an object wherever it is read as one.
        unsafe {
            let this = |args| own.object(args).ok_or(Trap::NullReference);
            let (entry, frame, dst) = match op {
                Op::Call { dst, args, callee } => (self.entry_of(callee)?, own.from(args), dst),
                Op::CallOnObject { dst, args, callee } => {
                    this(args)?;
                    (self.entry_of(callee)?, own.from(args), dst)
                }
                Op::CallVirtual { dst, args, selector } => {
                    let object = this(args)?;
                    let target = self.target(object, selector)?;
                    own.set(args, object.as_ptr().add(target.this_offset));
                    (target.entry, own.from(args), dst)
                }
                Op::CallDelegate { dst, args } => {
                    let delegate = this(args)?;
                    (
                        self.entry_of(delegates::callee(delegate))?,
                        delegates::pass_target(delegate, own.from(args)),
                        dst,
                    )
                }
                Op::CallIndirect { dst, args, function, signature } => {
                    let method = self.function(own.int(function))?;
                    self.check_indirect_call(method, signature, own.from(args))?;
                    (self.entry_of_method(method)?, own.from(args), dst)
                }
                _ => return Err(Fault::invalid("`tail.` must come before a call")),
            };
            Ok(Prepared { entry, frame, dst })
        }
    }

    /// The method that runs when the selector's method is called on an object of type `receiver`.
    pub(super) fn override_for(&mut self, receiver: TypeId, selector: SelectorId) -> Faulty<MethodId> {
        let method = self.symbols.selectors[selector];
        let (owner, flags) = (self.types.method(method).owner, self.types.method(method).def.flags);
        if self.types.is_block_literal(receiver)
            && let Some(dispose) = self.types.method_named(receiver, DISPOSE)
        {
            // A block is no object to the program, so this can only be the call of its finalizer.
            return Ok(dispose);
        }
        if !self.types.is_assignable(receiver, owner) {
            return Err(self.misused(receiver, owner));
        }
        Ok(if flags.contains(MethodFlags::VIRTUAL) {
            self.types.resolve_override(receiver, method)?
        } else {
            method
        })
    }

    /// # Safety
    /// `object` is current.
    unsafe fn target(&mut self, object: ObjectRef, selector: SelectorId) -> Faulty<Target> {
        // SAFETY: the caller's duty.
        let table = unsafe { MethodTable::of(object) };
        if let Some(&target) = table.target(selector) {
            return Ok(target);
        }
        let method = self.override_for(table.ty, selector)?;
        let this_offset =
            if self.types.is_value_type(self.types.method(method).owner) { PAYLOAD_OFFSET } else { 0 };
        let target = Target { entry: self.entry_of_method(method)?, this_offset };
        // SAFETY: compiling does not collect, and the table is no longer borrowed.
        unsafe { object.shape().cast::<MethodTable>().as_mut() }.set_target(
            selector,
            target,
            &mut self.tables.room,
        );
        Ok(target)
    }

    /// The method that a function pointer stands for.
    pub(super) fn function(&self, handle: i64) -> Faulty<MethodId> {
        let functions = self.symbols.functions.values();
        match FunctionId::from_handle(handle).and_then(|id| functions.get(usize::from(id))) {
            Some(&method) => Ok(method),
            None if handle == 0 => Err(Trap::NullReference.into()),
            None => {
                Err(Fault::invalid(format!("the number {handle} is not a function pointer from `ldftn`")))
            }
        }
    }

    /// Whether what `method` returns can be taken as `expected`.
    pub(super) fn result_fits(&mut self, method: MethodId, expected: Option<Kind>) -> Faulty<bool> {
        let returns = self.types.signature(method)?.returns;
        Ok(match (Kind::of(&mut self.types, returns), expected) {
            (Some(actual), Some(expected)) => actual.fits(expected, &mut self.types) == Fit::Yes,
            (actual, expected) => actual == expected,
        })
    }

    /// Checks the arguments of a `calli` against the method that it reached. A struct's method may be
    /// given a box, which is opened.
    ///
    /// # Safety
    /// `args` holds the arguments that `signature` describes.
    unsafe fn check_indirect_call(&mut self, method: MethodId, signature: IndirectId, args: Slots) -> Faulty {
        let call = self.symbols.indirect_calls[signature].clone();
        let parameters = parameter_kinds(&mut self.types, method)?;
        let (owner, has_this) = (self.types.method(method).owner, self.types.method(method).def.sig.has_this);
        let mut matches =
            parameters.len() == call.arguments.len() && self.result_fits(method, call.returns)?;
        let mut slot = Slot(0);
        for (&given, &wanted) in call.arguments.iter().zip(&parameters) {
            let is_box = slot == Slot(0)
                && has_this
                && wanted == Kind::Pointer(owner)
                && matches!(given, Kind::Reference(_));
            // SAFETY: the slot is read as an object only where the signature says that it holds one.
            matches &= unsafe {
                match given.fits(wanted, &mut self.types) {
                    Fit::Yes => true,
                    Fit::IfInstanceOf(class) => args
                        .object(slot)
                        .is_none_or(|object| self.types.is_assignable(MethodTable::of(object).ty, class)),
                    Fit::No if is_box => {
                        let object = args.object(slot).ok_or(Trap::NullReference)?;
                        args.set(slot, object.as_ptr().add(PAYLOAD_OFFSET));
                        MethodTable::of(object).ty == owner
                    }
                    Fit::No => false,
                }
            };
            slot.0 += given.slots(&mut self.types)?;
        }
        if matches {
            Ok(())
        } else {
            Err(Fault::invalid(format!(
                "`calli` reached {}, which has another signature",
                self.types.method_name(method)
            )))
        }
    }

    /// Enters a library method above the running frame, on the VM's own behalf.
    ///
    /// # Safety
    /// The method takes exactly `arguments`, one slot each, and returns nothing.
    pub(super) unsafe fn call_runtime(
        &mut self,
        method: MethodId,
        arguments: &[i64],
        reason: Reason,
    ) -> Faulty {
        let entry = self.entry_of_method(method)?;
        let frame = self.frame_above()?;
        // SAFETY: the frame lies above everything that is live, and the caller vouches for the arguments.
        unsafe {
            frame.0.copy_from(arguments.as_ptr(), arguments.len());
            self.stack.push(entry, frame, Slot(0), reason);
        }
        Ok(())
    }

    /// Room for a frame that overlaps nothing.
    pub(super) fn frame_above(&self) -> Faulty<Slots> {
        let used = self.stack.calls().last().map_or(0, |call| self.links.code(call.callee).frame_slots);
        let frame = self.stack.frame.from(Slot(used));
        self.stack.check_room(frame).map_err(Cause::Limit)?;
        Ok(frame)
    }
}
