//! Calls that the loop cannot make alone: first calls, calls through pointers, tail calls, and the VM's own.

use ilbox_compile::{CalleeId, ClassId, Fit, IndirectId, Kind, Op, Slot, parameter_kinds};
use ilbox_heap::{Heap, PAYLOAD_OFFSET, Word};
use ilbox_il::KnownMethod;
use ilbox_types::MethodId;

use super::{Bits, PushedFor, Slots, Thread};
use crate::Cause;
use crate::fault::{Fault, Faulty, Trap};
use crate::machine::heap::overlays::DelegateFields;
use crate::machine::image::{ClassState, Entry, Image, MethodTable};

/// A call whose method is known and whose arguments are ready for it.
struct Prepared {
    entry: Entry,
    frame: Slots,
    dst: Slot,
}

impl Thread {
    /// Drops any frames, and makes the first.
    ///
    /// # Safety
    /// The method is static, and takes nothing or a `string[]`.
    pub unsafe fn start(
        &mut self,
        method: MethodId,
        arguments: &[String],
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty {
        self.stack.clear();
        self.allocations.reported.clear();
        self.in_flight.is_described = false;
        image.types.load(image.types.method(method).owner)?;
        let (entry, frame) = (image.entry_of_method(method, heap)?, self.stack.first_frame());
        let takes_arguments = !image.types.method(method).def.sig.params.is_empty();
        let arguments = takes_arguments.then(|| image.command_line(arguments, heap)).transpose()?;
        // SAFETY: an empty stack has room for any frame, and this is the one argument that the method can take.
        unsafe {
            frame.set(Slot(0), arguments);
            self.stack.push(entry, frame, Slot(0), PushedFor::Call);
        }
        Ok(())
    }

    /// # Safety
    /// `op` is the running op, and is a call.
    pub unsafe fn call(&mut self, op: Op, image: &mut Image, heap: &mut Heap) -> Faulty {
        // SAFETY: the arguments are the top of the stack, so nothing above is live.
        unsafe {
            let Prepared { entry, frame, dst } = self.prepare(op, image, heap)?;
            self.stack.check_room(frame).map_err(Cause::Limit)?;
            self.stack.push(entry, frame, dst, PushedFor::Call);
        }
        Ok(())
    }

    /// # Safety
    /// The running op is a `Tail` with these operands.
    pub unsafe fn tail_call(&mut self, args: Slot, count: u16, image: &mut Image, heap: &mut Heap) -> Faulty {
        let own = self.stack.frame;
        // SAFETY: a call follows, with `count` slots of arguments. Any number that looks like a pointer into
        // this frame keeps it, so none is left dangling.
        unsafe {
            let points_here = |slot| {
                (own.word().bits()..=own.from(args).word().bits()).contains(&own.from(args).get(Slot(slot)))
            };
            if (0..count).any(points_here) {
                return Ok(());
            }
            let call = self.stack.next.linked().op();
            self.stack.next = self.stack.next.moved(1);
            let Prepared { entry, frame, .. } = self.prepare(call, image, heap)?;
            own.0.copy_from(frame.0, entry.argument_slots());
            self.stack.replace(entry);
        }
        Ok(())
    }

    /// # Safety
    /// `op` is the running op.
    unsafe fn prepare(&mut self, op: Op, image: &mut Image, heap: &mut Heap) -> Faulty<Prepared> {
        let own = self.stack.frame;
        // SAFETY: the op is verified, so its first argument is an object wherever it is read as one.
        unsafe {
            let this = |args| own.object(args).ok_or(Trap::NullReference);
            let (entry, frame, dst) = match op {
                Op::Call { dst, args, callee } => (image.entry_of(callee, heap)?, own.from(args), dst),
                Op::CallOnObject { dst, args, callee } => {
                    this(args)?;
                    (image.entry_of(callee, heap)?, own.from(args), dst)
                }
                Op::CallVirtual { dst, args, selector } => {
                    let object = this(args)?;
                    let target = image.target(object, selector, heap)?;
                    own.set(args, object.as_ptr().add(target.this_offset));
                    (target.entry, own.from(args), dst)
                }
                Op::CallDelegate { dst, args } => {
                    let delegate = DelegateFields::of(this(args)?);
                    (image.entry_of(delegate.callee(), heap)?, delegate.pass_target(own.from(args)), dst)
                }
                Op::CallIndirect { dst, args, function, signature } => {
                    let function = own.int(function);
                    let callee = match image.indirect_callee(function, signature) {
                        Some(callee) => callee,
                        None => check_indirect_call(function, signature, own.from(args), image)?,
                    };
                    (image.entry_of(callee, heap)?, own.from(args), dst)
                }
                _ => return Err(Fault::invalid("`tail.` must come before a call")),
            };
            Ok(Prepared { entry, frame, dst })
        }
    }

    /// Runs a static constructor, after which the same op is run again.
    ///
    /// # Safety
    /// The running op is an `Initialize` of this class.
    pub unsafe fn initialize(&mut self, class: ClassId, image: &mut Image, heap: &mut Heap) -> Faulty {
        let (ty, depth) = (image.symbols().classes[class], self.stack.depth());
        // SAFETY: the op is linked, the upcall takes two native ints, and a handle's target is current.
        unsafe {
            match *image.class_state(class) {
                ClassState::NotStarted => {
                    let Some(constructor) = image.types.class_constructor(ty) else { return Ok(()) };
                    let arguments = [ty.handle(), image.function_pointer(constructor)].map(Bits::word);
                    let runner = image.upcall(KnownMethod::RunClassConstructor, &[], heap)?;
                    self.push_above(runner, &arguments, PushedFor::Interruption, image)?;
                    *image.class_state(class) = ClassState::Running { thread: self.id, depth };
                }
                state if state == (ClassState::Running { thread: self.id, depth }) => {
                    *image.class_state(class) = ClassState::Done
                }
                // The constructor itself, or something that it calls, sees the statics as they are so far.
                ClassState::Running { .. } | ClassState::Done => {}
                ClassState::Failed(handle) => {
                    if let Some(Some(exception)) = heap.handle_target(handle) {
                        return self.throw(exception, false, image, heap);
                    }
                }
            }
        }
        Ok(())
    }

    /// Enters a frame that overlaps nothing, on the VM's own behalf, and gives its slots.
    ///
    /// # Safety
    /// The method takes exactly `arguments`, and returns nothing.
    pub unsafe fn push_above(
        &mut self,
        entry: Entry,
        arguments: &[Word],
        reason: PushedFor,
        image: &Image,
    ) -> Faulty<Slots> {
        let used = self.stack.calls().last().map_or(0, |call| image.code(call.callee).frame_slots);
        let frame = self.stack.frame.from(Slot(used));
        self.stack.check_room(frame).map_err(Cause::Limit)?;
        // SAFETY: there is room for the frame, and it lies above everything that is live.
        unsafe {
            frame.0.copy_from(arguments.as_ptr(), arguments.len());
            self.stack.push(entry, frame, Slot(0), reason);
        }
        Ok(frame)
    }

    /// Whether the running method's caller casts the result before anything relies on its class.
    pub fn caller_casts_result(&self, image: &Image) -> bool {
        let Some(level) = self.stack.depth().checked_sub(2) else { return false };
        let (code, op) = image.position(self.stack.activation(level));
        self.stack.calls()[level + 1].reason == PushedFor::Call && code.casts_result_of(op)
    }
}

/// Checks the arguments of a `calli` against the method that it reached. A struct's method may be
/// given a box, which is opened.
///
/// # Safety
/// `args` holds the arguments that `signature` describes.
unsafe fn check_indirect_call(
    function: i64,
    signature: IndirectId,
    args: Slots,
    image: &mut Image,
) -> Faulty<CalleeId> {
    let (method, mut always_fits) = (image.function(function)?, true);
    let call = image.symbols().indirect_calls[signature].clone();
    let parameters = parameter_kinds(&mut image.types, method)?;
    let (owner, has_this) = (image.types.method(method).owner, image.types.method(method).def.sig.has_this);
    let mut matches = parameters.len() == call.arguments.len() && image.result_fits(method, call.returns)?;
    let mut slot = Slot(0);
    for (&given, &wanted) in call.arguments.iter().zip(&parameters) {
        let is_box = slot == Slot(0)
            && has_this
            && wanted == Kind::Pointer(owner)
            && matches!(given, Kind::Reference(_));
        let fit = given.fits(wanted, &mut image.types);
        always_fits &= fit == Fit::Yes || call.is_trusted && !is_box;
        // SAFETY: the slot is read as an object only where the signature says that it holds one.
        matches &= unsafe {
            match fit {
                Fit::Yes => true,
                Fit::IfInstanceOf(_) if call.is_trusted => true,
                Fit::IfInstanceOf(class) => args
                    .object(slot)
                    .is_none_or(|object| image.types.is_assignable(MethodTable::of(object).ty, class)),
                Fit::No if is_box => {
                    let object = args.object(slot).ok_or(Trap::NullReference)?;
                    args.set(slot, object.as_ptr().add(PAYLOAD_OFFSET));
                    MethodTable::of(object).ty == owner
                }
                Fit::No => call.is_trusted,
            }
        };
        slot.0 += given.slots(&mut image.types)?;
    }
    if matches {
        let callee = image.callee_of(method);
        if always_fits {
            image.indirect_callees.insert((function, signature), callee);
        }
        Ok(callee)
    } else {
        Err(Fault::invalid(format!(
            "`calli` reached {}, which has another signature",
            image.types.method_name(method)
        )))
    }
}
