//! What reflection asks of the running program: its frames, its delegates and its code.

use ilbox_compile::{CalleeId, Op, Slot};
use ilbox_heap::PAYLOAD_OFFSET;
use ilbox_il::KnownMethod;
use ilbox_types::MethodId;

use super::BindingCall;
use crate::fault::{Fault, Faulty};
use crate::machine::Vm;
use crate::machine::heap::overlays::{Aim, DelegateFields};
use crate::machine::thread::{Handler, Onset, Reported};

impl BindingCall<'_, '_> {
    /// How many frames the running thread has.
    pub fn depth(&self) -> usize {
        self.vm.thread.stack.depth()
    }

    /// The method and the instruction of the frame at a level, if .NET would have such a frame.
    pub fn visible_frame(&self, level: usize) -> Option<(MethodId, u32)> {
        let frame = self.vm.thread.stack.get(level)?;
        Some(self.vm.image.instruction(frame)).filter(|&(method, _)| self.vm.image.is_in_traces(method))
    }

    /// The op that the frame at a level is at.
    pub fn op_at(&self, level: usize) -> Option<Op> {
        let frame = self.vm.thread.stack.get(level)?;
        let (code, op) = self.vm.image.position(frame);
        code.ops.get(op as usize).copied()
    }

    /// Ends `RecordFrames`, which passes on its first four arguments, and looks for the exception's handler.
    pub fn search_for_handler(&mut self) -> Faulty {
        let (exception, start) = (self.object(0)?, Handler { level: self.index(1)?, clause: self.index(2)? });
        let onset = [Onset::Throw, Onset::Rethrow, Onset::Declined].get(self.index(3)?).copied();
        let Vm { thread, image, heap, .. } = &mut *self.vm;
        let caller = image.instruction(thread.stack.running()).0;
        let onset = onset.filter(|_| image.types.is_known_method(caller, KnownMethod::RecordFrames));
        let onset = onset.ok_or_else(|| Fault::invalid("no exception is being thrown"))?;
        // SAFETY: the caller is that upcall, and the exception was just read from a root.
        unsafe { thread.search_after_record(exception, start, onset, image, heap) }
    }

    /// Adds a frame to the start of the report of an unhandled exception, after those added before.
    pub fn report_earlier_frame(&mut self, method: MethodId, instruction: u32) {
        self.vm.thread.in_flight.earlier.push((method, instruction));
    }

    /// Makes roots of some words that the frame at a level has allocated, until [`Self::stop_reporting`]. The library
    /// has cleared them, and stops in a `finally`.
    pub fn report_words(&mut self) -> Faulty {
        let (level, count, are_pointers) = (self.index(0)?, self.index(2)?, self.flag(3));
        // SAFETY: the slot is an argument, and the pointer is not followed here.
        let start = unsafe { self.args.pointer(Slot(1)) }.cast();
        self.vm.thread.allocations.reported.push(Reported { level, start, count, are_pointers });
        self.vm.thread.held.get_mut().doubt_from(level);
        Ok(())
    }

    pub fn stop_reporting(&mut self) -> Faulty {
        let last = self.vm.thread.allocations.reported.pop();
        self.vm
            .thread
            .held
            .get_mut()
            .doubt_from(last.ok_or_else(|| Fault::invalid("no words are reported"))?.level);
        Ok(())
    }

    /// The level of the frame that a pointer leads into.
    pub fn level_of(&self, argument: usize) -> Option<usize> {
        // SAFETY: the slot is an argument, and the pointer is not followed.
        let pointer = unsafe { self.args.pointer(Slot(argument as u16)) };
        self.vm.thread.stack.frames_up_to(pointer).checked_sub(2)
    }

    /// Makes the first argument, a delegate, call a method: on the second, if it is closed over that. The library
    /// has compared their signatures.
    pub fn bind_delegate(&mut self, method: MethodId, is_closed: bool) -> Faulty {
        let (ty, types) = (self.type_of(0)?, &mut self.vm.image.types);
        if !types.is_dotnet() || !types.is_delegate(ty) {
            return Err(Fault::invalid("only .NET's own class library may bind a delegate"));
        }
        let (owner, has_this) = (types.method(method).owner, types.method(method).def.sig.has_this);
        let is_on_box = has_this && types.is_value_type(owner) && !self.is_null(1);
        let target_offset = match is_closed {
            true if is_on_box => PAYLOAD_OFFSET as u64,
            true => 0,
            false => Aim::NO_TARGET,
        };
        let aim = Aim { callee: self.vm.image.callee_of(method).0.into(), target_offset };
        // SAFETY: both were just read from roots, and the library vouches for the signature as it does on .NET.
        unsafe { DelegateFields::fill(self.object(0)?, self.reference(1), aim, &mut self.vm.heap) };
        Ok(())
    }

    /// The method whose number a delegate keeps.
    pub fn delegate_method(&self, callee: i64) -> Option<MethodId> {
        let callees = self.vm.image.symbols().callees.values();
        Some(callees.get(usize::from(CalleeId(u32::try_from(callee).ok()?)))?.method)
    }

    /// Verifies a method before its first call.
    pub fn compile(&mut self, method: MethodId) -> Faulty {
        self.vm.image.entry_of_method(method, &mut self.vm.heap).map(drop)
    }
}
