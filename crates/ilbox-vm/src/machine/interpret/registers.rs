//! The variables of the interpreter loop, and the steps that its ops are made of.
#![allow(unsafe_op_in_unsafe_fn, reason = "these steps pass on one duty, which `Registers` states")]

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

use ilbox_compile::{AtOffset, Binary, Branch, BranchOnConstant, Jump, Slot, Unary, WithConstant};
use ilbox_heap::{NULL_AREA, ObjectRef, PAYLOAD_OFFSET};
use ilbox_types::TypeId;

use super::joins::LinkedOp;
use crate::fault::Trap;
use crate::machine::heap::element;
use crate::machine::image::{Cursor, Entry, MethodTable};
use crate::machine::thread::{Bits, Call, PushedFor, Slots, Stack};

/// Why the loop stopped at an op.
pub enum Handover {
    /// The op needs the slow path.
    Slow,
    Trap(Trap),
    /// The first frame has returned.
    Halt,
}

impl From<Trap> for Handover {
    #[cold]
    fn from(trap: Trap) -> Self {
        Self::Trap(trap)
    }
}

/// The loop's variables.
///
/// # Safety
/// Each `unsafe` method takes the operands of the verified op that is running, so its slots lie in the frame,
/// and hold what it reads them as.
pub struct Registers<'a> {
    pub next: Cell<Cursor>,
    pub frame: Cell<Slots>,
    pub calls_top: Cell<*mut Call>,
    /// Once it is set, every jump and call is handed over. In a plain run it is a constant `None`, and free.
    pub interrupt: Option<&'a AtomicBool>,
}

impl Registers<'_> {
    #[inline(always)]
    pub fn save(&self, stack: &mut Stack) {
        (stack.next, stack.frame, stack.calls_top) =
            (self.next.get(), self.frame.get(), self.calls_top.get());
    }

    #[inline(always)]
    pub unsafe fn fetch<'code>(&self) -> &'code LinkedOp {
        let op = self.next.get();
        self.next.set(op.moved(1));
        op.linked()
    }

    #[inline(always)]
    pub fn poll(&self) -> Result<(), Handover> {
        slow_unless(!self.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed)))
    }

    #[inline(always)]
    pub fn jump(&self, to: Jump) -> Result<(), Handover> {
        self.poll().map(|()| self.next.set(self.next.get().jumped(to)))
    }

    /// Stays a branch, which the processor predicts. Every later op would wait for a conditional move.
    #[inline(always)]
    fn jump_if(&self, condition: bool, to: Jump) -> Result<(), Handover> {
        if condition {
            return self.jump(to);
        }
        keep_apart();
        Ok(())
    }

    #[inline(always)]
    pub unsafe fn branch<T: Bits>(
        &self,
        op: &Branch,
        test: impl FnOnce(T, T) -> bool,
    ) -> Result<(), Handover> {
        self.jump_if(test(self.frame.get().get(op.a), self.frame.get().get(op.b)), op.to)
    }

    #[inline(always)]
    pub unsafe fn branch_k(
        &self,
        op: &BranchOnConstant,
        test: impl FnOnce(i64, i64) -> bool,
    ) -> Result<(), Handover> {
        self.jump_if(test(self.frame.get().int(op.a), op.constant.into()), op.to)
    }

    #[inline(always)]
    pub unsafe fn unary<T: Bits, R: Bits>(&self, op: &Unary, apply: impl FnOnce(T) -> R) {
        self.frame.get().set(op.dst, apply(self.frame.get().get(op.src)));
    }

    #[inline(always)]
    pub unsafe fn binary<T: Bits, R: Bits>(&self, op: &Binary, apply: impl FnOnce(T, T) -> R) {
        let frame = self.frame.get();
        frame.set(op.dst, apply(frame.get(op.a), frame.get(op.b)));
    }

    #[inline(always)]
    pub unsafe fn with_k<T: Bits, R: Bits>(&self, op: &WithConstant, apply: impl FnOnce(T, i32) -> R) {
        self.frame.get().set(op.dst, apply(self.frame.get().get(op.a), op.constant));
    }

    #[inline(always)]
    pub unsafe fn divide<T: Bits + Default + PartialEq>(
        &self,
        op: &Binary,
        apply: impl FnOnce(T, T) -> Option<T>,
    ) -> Result<(), Trap> {
        let (a, b): (T, T) = (self.frame.get().get(op.a), self.frame.get().get(op.b));
        let result =
            apply(a, b).ok_or(if b == T::default() { Trap::DivideByZero } else { Trap::Overflow })?;
        self.frame.get().set(op.dst, result);
        Ok(())
    }

    #[inline(always)]
    pub unsafe fn object(&self, slot: Slot) -> Result<ObjectRef, Trap> {
        self.frame.get().object(slot).ok_or(Trap::NullReference)
    }

    /// As on .NET, unsafe code that moves a null pointer a little and follows it gets the same exception.
    #[inline(always)]
    pub unsafe fn pointer(&self, slot: Slot) -> Result<*mut u8, Trap> {
        let pointer = self.frame.get().pointer(slot);
        if pointer.addr() < NULL_AREA { Err(Trap::NullReference) } else { Ok(pointer) }
    }

    #[inline(always)]
    pub unsafe fn location(&self, memory: &AtOffset) -> Result<*mut u8, Trap> {
        // SAFETY: the offset is that of a field of what the base leads to.
        unsafe { Ok(self.pointer(memory.base)?.add(memory.offset as usize)) }
    }

    /// A packed struct's fields may be misaligned, here and in [`Self::store`].
    #[inline(always)]
    pub unsafe fn load<T: Bits>(&self, dst: Slot, from: *const u8) {
        self.frame.get().set(dst, from.cast::<T>().read_unaligned());
    }

    #[inline(always)]
    pub unsafe fn store<T: Bits>(&self, src: Slot, to: *mut u8) {
        to.cast::<T>().write_unaligned(self.frame.get().get(src));
    }

    #[inline(always)]
    pub unsafe fn load_field<T: Bits>(&self, op: &AtOffset) -> Result<(), Trap> {
        self.location(op).map(|field| self.load::<T>(op.value, field))
    }

    #[inline(always)]
    pub unsafe fn store_field<T: Bits>(&self, op: &AtOffset) -> Result<(), Trap> {
        self.location(op).map(|field| self.store::<T>(op.value, field))
    }

    #[inline(always)]
    pub unsafe fn load_element<T: Bits>(&self, op: &Binary) -> Result<(), Trap> {
        element::<T>(self.frame.get(), *op).map(|element| self.load::<T>(op.dst, element.cast()))
    }

    #[inline(always)]
    pub unsafe fn store_element<T: Bits>(&self, op: &Binary) -> Result<(), Trap> {
        element::<T>(self.frame.get(), *op).map(|element| self.store::<T>(op.dst, element.cast()))
    }

    /// The payload of the box in `slot`, if it unboxes as `ty`.
    #[inline(always)]
    pub unsafe fn unbox(&self, slot: Slot, ty: TypeId) -> Result<*mut u8, Handover> {
        let object = self.object(slot)?;
        slow_unless(MethodTable::of(object).unboxed == ty).map(|()| object.as_ptr().add(PAYLOAD_OFFSET))
    }

    /// Enters a method, whose frame has been checked to fit.
    #[inline(always)]
    pub unsafe fn enter(&self, entry: &Entry, frame: Slots, dst: Slot) {
        let call = Call {
            resume: self.next.get(),
            caller: self.frame.get(),
            callee: entry.callee(),
            dst,
            reason: PushedFor::Call,
            is_seen: false,
        };
        // SAFETY: there is room for the record, and the arguments are the top of the stack, so nothing
        // above them is live.
        unsafe {
            self.calls_top.get().write(call);
            self.calls_top.set(self.calls_top.get().add(1));
            self.next.set(entry.begin(frame));
        }
        self.frame.set(frame);
    }

    /// Goes back to the caller, and gives the slot for the result.
    #[inline(always)]
    pub unsafe fn leave(&self) -> Slot {
        // SAFETY: a method is running, so it has a record.
        let call = unsafe {
            self.calls_top.set(self.calls_top.get().sub(1));
            &*self.calls_top.get()
        };
        self.next.set(call.resume);
        self.frame.set(call.caller);
        call.dst
    }
}

/// Costs nothing, but keeps an empty path from being merged into its neighbours. A branch that is not taken
/// then gets a dispatch of its own, and no dispatch prepares for the loop's exit.
#[inline(always)]
pub(super) fn keep_apart() {
    std::sync::atomic::compiler_fence(Ordering::SeqCst);
}

/// Keeps the linker from deciding the loop's speed. The arms share one dispatch, and if that straddles two cache
/// lines, as it does at one address in four, the loop takes up to half as long again.
#[inline(always)]
pub(super) fn start_cache_line() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is only padding, of instructions that do nothing.
    unsafe {
        std::arch::asm!(".p2align 6", options(nomem, nostack, preserves_flags));
    }
}

#[cold]
pub(super) fn slow<T>() -> Result<T, Handover> {
    Err(Handover::Slow)
}

#[inline(always)]
pub(super) fn or_slow<T>(found: Option<T>) -> Result<T, Handover> {
    found.map_or_else(slow, Ok)
}

#[inline(always)]
pub(super) fn slow_unless(condition: bool) -> Result<(), Handover> {
    if condition { Ok(()) } else { slow() }
}
