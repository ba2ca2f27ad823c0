//! The ops that both stand alone and are parts of joined ops, each written once.
//!
//! Every function here has one `# Safety` duty: its operands are those of the verified op that is running. One
//! whose name starts with `then` fetches its own, so the next op must be of its kind.

use std::hint::unreachable_unchecked;

use ilbox_compile::{
    Binary, Branch, BranchOnConstant, CalleeId, ClassId, Memory, Op, Orderings, SelectorId, SiteId, Slot,
    Unary, WithConstant,
};
use ilbox_heap::{ObjectRef, PAYLOAD_OFFSET};
use ilbox_types::TypeId;

use super::Vm;
use super::arrays::element;
use super::method_table::MethodTable;
use super::registers::{Bits, Handover, Registers, or_slow, slow_unless};
use super::slots::{Slots, copy_value};
use super::stack::Entry;
use super::statics::ClassState;
use crate::fault::Trap;

impl Registers {
    #[inline(always)]
    pub unsafe fn copy(&self, op: &Unary) {
        // SAFETY: the caller's duty.
        unsafe { self.unary(op, |a: i64| a) }
    }

    #[inline(always)]
    pub unsafe fn add32(&self, op: &Binary) {
        // SAFETY: the caller's duty.
        unsafe { self.binary(op, i32::wrapping_add) }
    }

    #[inline(always)]
    pub unsafe fn add32_k(&self, op: &WithConstant) {
        // SAFETY: the caller's duty.
        unsafe { self.with_k(op, i32::wrapping_add) }
    }

    #[inline(always)]
    pub unsafe fn add64(&self, op: &Binary) {
        // SAFETY: the caller's duty.
        unsafe { self.binary(op, i64::wrapping_add) }
    }

    #[inline(always)]
    pub unsafe fn multiply32(&self, op: &Binary) {
        // SAFETY: the caller's duty.
        unsafe { self.binary(op, i32::wrapping_mul) }
    }

    #[inline(always)]
    pub unsafe fn multiply32_k(&self, op: &WithConstant) {
        // SAFETY: the caller's duty.
        unsafe { self.with_k(op, i32::wrapping_mul) }
    }

    #[inline(always)]
    pub unsafe fn shift_right_k(&self, op: &WithConstant) {
        // SAFETY: the caller's duty.
        unsafe { self.with_k(op, |a: i64, k| a.wrapping_shr(k as u32)) }
    }

    #[inline(always)]
    pub unsafe fn and_k(&self, op: &WithConstant) {
        // SAFETY: the caller's duty.
        unsafe { self.with_k(op, |a: i64, k| a & i64::from(k)) }
    }

    #[inline(always)]
    pub unsafe fn add_float64(&self, op: &Binary) {
        // SAFETY: the caller's duty.
        unsafe { self.binary(op, |a: f64, b| a + b) }
    }

    #[inline(always)]
    pub unsafe fn subtract_float64(&self, op: &Binary) {
        // SAFETY: the caller's duty.
        unsafe { self.binary(op, |a: f64, b| a - b) }
    }

    #[inline(always)]
    pub unsafe fn multiply_float64(&self, op: &Binary) {
        // SAFETY: the caller's duty.
        unsafe { self.binary(op, |a: f64, b| a * b) }
    }

    #[inline(always)]
    pub unsafe fn if_equal(&self, op: &Branch) {
        // SAFETY: the caller's duty.
        unsafe { self.branch(op, |a: i64, b| a == b) }
    }

    #[inline(always)]
    pub unsafe fn if_less(&self, op: &Branch) {
        // SAFETY: the caller's duty.
        unsafe { self.branch(op, |a: i64, b| a < b) }
    }

    #[inline(always)]
    pub unsafe fn if_less_unsigned(&self, op: &Branch) {
        // SAFETY: the caller's duty.
        unsafe { self.branch(op, |a: u64, b| a < b) }
    }

    #[inline(always)]
    pub unsafe fn if_equal_k(&self, op: &BranchOnConstant) {
        // SAFETY: the caller's duty.
        unsafe { self.branch_k(op, |a, k| a == k) }
    }

    #[inline(always)]
    pub unsafe fn if_not_equal_k(&self, op: &BranchOnConstant) {
        // SAFETY: the caller's duty.
        unsafe { self.branch_k(op, |a, k| a != k) }
    }

    #[inline(always)]
    pub unsafe fn if_less_k(&self, op: &BranchOnConstant) {
        // SAFETY: the caller's duty.
        unsafe { self.branch_k(op, |a, k| a < k) }
    }

    #[inline(always)]
    pub unsafe fn if_float64(&self, orderings: Orderings, op: &Branch) {
        // SAFETY: the caller's duty.
        unsafe { self.branch(op, |a, b| orderings.hold(a, b)) }
    }

    #[inline(always)]
    pub unsafe fn then_if_float64(&self) {
        // SAFETY: the caller's duty.
        unsafe {
            let Op::IfFloat64 { orderings, branch } = self.fetch() else { unreachable_unchecked() };
            self.if_float64(*orderings, branch);
        }
    }

    #[inline(always)]
    pub unsafe fn length(&self, op: &Unary) -> Result<(), Trap> {
        // SAFETY: the caller's duty.
        unsafe { self.object(op.src).map(|array| self.frame.get().set_int(op.dst, array.length())) }
    }

    #[inline(always)]
    pub unsafe fn load_field<T: Bits>(&self, op: &Memory) -> Result<(), Trap> {
        // SAFETY: the caller's duty.
        unsafe { self.location(op).map(|field| self.load::<T>(op.value, field)) }
    }

    #[inline(always)]
    pub unsafe fn store_field<T: Copy>(&self, op: &Memory) -> Result<(), Trap> {
        // SAFETY: the caller's duty.
        unsafe { self.location(op).map(|field| self.store::<T>(op.value, field)) }
    }

    #[inline(always)]
    pub unsafe fn load_bytes(&self, op: &Memory, size: u32) -> Result<(), Trap> {
        // SAFETY: the caller's duty.
        unsafe {
            self.location(op).map(|from| copy_value(from, self.frame.get().address(op.value), size as usize))
        }
    }

    #[inline(always)]
    pub unsafe fn return_value(&self, src: Slot) {
        // SAFETY: the caller's duty.
        unsafe {
            let value = self.frame.get().int(src);
            let dst = self.leave();
            self.frame.get().set(dst, value);
        }
    }

    #[inline(always)]
    pub unsafe fn then_return(&self) {
        // SAFETY: the caller's duty.
        unsafe {
            let &Op::Return { src } = self.fetch() else { unreachable_unchecked() };
            self.return_value(src);
        }
    }

    #[inline(always)]
    pub unsafe fn unbox32(&self, op: Unary, ty: TypeId) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe { self.unbox(op.src, ty).map(|payload| self.load::<i32>(op.dst, payload)) }
    }

    #[inline(always)]
    pub unsafe fn then_unbox32(&self) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let &(Op::Unbox32 { operands, ty, .. }
            | Op::Unbox32ThenAdd32 { operands, ty, .. }
            | Op::Unbox32ThenAdd64 { operands, ty, .. }) = self.fetch()
            else {
                unreachable_unchecked()
            };
            self.unbox32(operands, ty)
        }
    }

    #[inline(always)]
    pub unsafe fn then_load_bytes(&self) -> Result<(), Trap> {
        // SAFETY: the caller's duty.
        unsafe {
            let Op::LoadBytes { memory, size } = self.fetch() else { unreachable_unchecked() };
            self.load_bytes(memory, *size)
        }
    }
}

impl Vm<'_> {
    #[inline(always)]
    pub(super) unsafe fn store_reference(&mut self, r: &Registers, op: &Memory) -> Result<(), Trap> {
        // SAFETY: the caller's duty.
        unsafe {
            self.heap.store_reference(
                r.object(op.base)?,
                r.location(op)?.cast(),
                r.frame.get().get(op.value),
            );
            Ok(())
        }
    }

    #[inline(always)]
    pub(super) unsafe fn store_element_reference(
        &mut self,
        r: &Registers,
        op: &Binary,
    ) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let frame = r.frame.get();
            let (slot, array, value) = (element(frame, *op)?, r.object(op.a)?, frame.object(op.dst));
            let table = MethodTable::of(array);
            let fits = |value| MethodTable::of(value).passes(table.element_cast) == Some(true);
            slow_unless(table.element == TypeId::OBJECT || value.is_none_or(fits))?;
            self.heap.store_reference(array, slot, value.into());
            Ok(())
        }
    }

    #[inline(always)]
    pub(super) unsafe fn box_scalar<T: Copy>(
        &mut self,
        r: &Registers,
        op: Unary,
        site: SiteId,
    ) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let object = or_slow(self.bump(site))?;
            r.store::<T>(op.src, object.as_ptr().add(PAYLOAD_OFFSET));
            r.frame.get().set(op.dst, object);
            Ok(())
        }
    }

    /// Boxes the `size` bytes at `value`.
    #[inline(always)]
    pub(super) unsafe fn box_bytes(
        &mut self,
        site: SiteId,
        value: *const u8,
        size: u32,
    ) -> Result<ObjectRef, Handover> {
        // SAFETY: the caller's duty. Nothing has collected, so the value is still there.
        unsafe {
            let object = or_slow(self.bump(site))?;
            copy_value(value, object.as_ptr().add(PAYLOAD_OFFSET), size as usize);
            Ok(object)
        }
    }

    #[inline(always)]
    pub(super) unsafe fn check_initialized(&self, class: ClassId) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        slow_unless(matches!(
            unsafe { self.links.classes.get_unchecked(usize::from(class)) },
            ClassState::Done
        ))
    }

    #[inline(always)]
    pub(super) unsafe fn then_load_static<T: Bits>(&self, r: &Registers) {
        // SAFETY: the caller's duty.
        unsafe {
            let &(Op::LoadStatic32 { dst, offset } | Op::LoadStatic64 { dst, offset }) = r.fetch() else {
                unreachable_unchecked()
            };
            r.load::<T>(dst, self.statics.base.add(offset as usize));
        }
    }

    #[inline(always)]
    pub(super) unsafe fn enter_direct(
        &self,
        r: &Registers,
        dst: Slot,
        args: Slot,
        callee: CalleeId,
    ) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let frame = r.frame.get().from(args);
            self.has_room(r, frame)?;
            r.enter(self.compiled(callee)?, frame, dst);
            Ok(())
        }
    }

    #[inline(always)]
    pub(super) unsafe fn enter_on_object(
        &self,
        r: &Registers,
        dst: Slot,
        args: Slot,
        callee: CalleeId,
    ) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            r.object(args)?;
            self.enter_direct(r, dst, args, callee)
        }
    }

    #[inline(always)]
    pub(super) unsafe fn enter_virtual(
        &self,
        r: &Registers,
        dst: Slot,
        args: Slot,
        selector: SelectorId,
    ) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let (object, frame) = (r.object(args)?, r.frame.get().from(args));
            let target = or_slow(MethodTable::of(object).target(selector))?;
            self.has_room(r, frame)?;
            frame.set(Slot(0), object.as_ptr().add(target.this_offset));
            r.enter(&target.entry, frame, dst);
            Ok(())
        }
    }

    #[inline(always)]
    pub(super) unsafe fn then_call(&self, r: &Registers) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let &Op::Call { dst, args, callee } = r.fetch() else { unreachable_unchecked() };
            self.enter_direct(r, dst, args, callee)
        }
    }

    #[inline(always)]
    pub(super) unsafe fn then_call_on_object(&self, r: &Registers) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let &Op::CallOnObject { dst, args, callee } = r.fetch() else { unreachable_unchecked() };
            self.enter_on_object(r, dst, args, callee)
        }
    }

    #[inline(always)]
    pub(super) unsafe fn then_call_virtual(&self, r: &Registers) -> Result<(), Handover> {
        // SAFETY: the caller's duty.
        unsafe {
            let &Op::CallVirtual { dst, args, selector } = r.fetch() else { unreachable_unchecked() };
            self.enter_virtual(r, dst, args, selector)
        }
    }

    #[inline(always)]
    pub(super) fn has_room(&self, r: &Registers, frame: Slots) -> Result<(), Handover> {
        slow_unless(r.calls_top.get() != self.stack.calls_limit)?;
        slow_unless(frame < self.stack.slots_limit)
    }

    /// # Safety
    /// `callee` is linked.
    #[inline(always)]
    pub(super) unsafe fn compiled(&self, callee: CalleeId) -> Result<&Entry, Handover> {
        // SAFETY: the caller's duty.
        let entry = unsafe { self.links.entries.get_unchecked(usize::from(callee)) };
        slow_unless(!entry.ops.is_null()).map(|()| entry)
    }
}
