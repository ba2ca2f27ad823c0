//! Runs the pairs of ops that share one dispatch.
//!
//! A pair has no meaning of its own. Each half is [`Vm::execute_common`], inlined for an op that is known, so that
//! the optimiser keeps only that op's arm.

use std::hint::{assert_unchecked, unreachable_unchecked};

use ilbox_compile::Op;

use super::Vm;
use super::registers::{Pause, Registers};

impl Vm<'_> {
    /// Fetches and runs one op, or one pair.
    ///
    /// # Safety
    /// As for [`Self::interpret`].
    #[inline(always)]
    pub(super) unsafe fn dispatch(&mut self, r: &mut Registers) -> Result<(), Pause> {
        // SAFETY: the caller's duty, and the compiler makes a pair only before the op that it names.
        unsafe {
            let op = r.fetch();
            match *op {
                Op::LengthThenIfLess(op) => {
                    self.pair(r, Op::Length(op), |next| matches!(next, Op::IfLess(_)))
                }
                Op::Add32KThenIfLess(op) => {
                    self.pair(r, Op::Add32K(op), |next| matches!(next, Op::IfLess(_)))
                }
                Op::Add32KThenIfLessK(op) => {
                    self.pair(r, Op::Add32K(op), |next| matches!(next, Op::IfLessK(_)))
                }
                Op::Add32KThenIfBelowLength(op) => {
                    self.execute_common(r, &Op::Add32K(op))?;
                    let &Op::LengthThenIfLess(op) = r.fetch() else { unreachable_unchecked() };
                    self.pair(r, Op::Length(op), |next| matches!(next, Op::IfLess(_)))
                }
                Op::Add32ThenIfBelowLength(op) => {
                    self.execute_common(r, &Op::Add32(op))?;
                    let &Op::LengthThenIfLess(op) = r.fetch() else { unreachable_unchecked() };
                    self.pair(r, Op::Length(op), |next| matches!(next, Op::IfLess(_)))
                }
                Op::MoveThenCall(op) => self.pair(r, Op::Move(op), |next| matches!(next, Op::Call { .. })),
                Op::MoveThenCallOnObject(op) => {
                    self.pair(r, Op::Move(op), |next| matches!(next, Op::CallOnObject { .. }))
                }
                Op::MoveThenCallVirtual(op) => {
                    self.pair(r, Op::Move(op), |next| matches!(next, Op::CallVirtual { .. }))
                }
                Op::TwoMovesThenCallOnObject(op) => {
                    self.execute_common(r, &Op::Move(op))?;
                    let &Op::MoveThenCallOnObject(op) = r.fetch() else { unreachable_unchecked() };
                    self.pair(r, Op::Move(op), |next| matches!(next, Op::CallOnObject { .. }))
                }
                Op::MoveThenMove(op) => self.pair(r, Op::Move(op), |next| matches!(next, Op::Move(_))),
                Op::Add32KThenCall(op) => {
                    self.pair(r, Op::Add32K(op), |next| matches!(next, Op::Call { .. }))
                }
                Op::Load64ThenCall(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::Call { .. }))
                }
                Op::FrameAddressThenCall { dst, offset } => {
                    self.pair(r, Op::FrameAddress { dst, offset }, |next| matches!(next, Op::Call { .. }))
                }
                Op::ConstantThenReturn { dst, value } => {
                    self.pair(r, Op::Constant { dst, value }, |next| matches!(next, Op::Return { .. }))
                }
                Op::Add32ThenReturn(op) => {
                    self.pair(r, Op::Add32(op), |next| matches!(next, Op::Return { .. }))
                }
                Op::Load32ThenReturn(op) => {
                    self.pair(r, Op::Load32(op), |next| matches!(next, Op::Return { .. }))
                }
                Op::Store32ThenReturn(op) => {
                    self.pair(r, Op::Store32(op), |next| matches!(next, Op::ReturnVoid))
                }
                Op::StoreReferenceThenReturn(op) => {
                    self.pair(r, Op::StoreReference(op), |next| matches!(next, Op::ReturnVoid))
                }
                Op::Load32ThenLoad32(op) => {
                    self.pair(r, Op::Load32(op), |next| matches!(next, Op::Load32(_)))
                }
                Op::Load32ThenAdd32(op) => self.pair(r, Op::Load32(op), |next| matches!(next, Op::Add32(_))),
                Op::Load32ThenAdd32K(op) => {
                    self.pair(r, Op::Load32(op), |next| matches!(next, Op::Add32K(_)))
                }
                Op::Load64ThenLoad32(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::Load32(_)))
                }
                Op::Load64ThenLoad64(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::Load64(_)))
                }
                Op::Load64ThenLength(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::Length(_)))
                }
                Op::Load64ThenLoadElement32(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::LoadElement32(_)))
                }
                Op::Load64ThenIfEqualK(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::IfEqualK(_)))
                }
                Op::Load64ThenIfNotEqualK(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::IfNotEqualK(_)))
                }
                Op::Add32KThenStore32(op) => {
                    self.pair(r, Op::Add32K(op), |next| matches!(next, Op::Store32(_)))
                }
                Op::AndKThenIfNotEqualK(op) => {
                    self.pair(r, Op::AndK(op), |next| matches!(next, Op::IfNotEqualK(_)))
                }
                Op::ConstantThenStoreElement8 { dst, value } => {
                    self.pair(r, Op::Constant { dst, value }, |next| matches!(next, Op::StoreElement8(_)))
                }
                Op::LoadElement64ThenUnbox32(op) => {
                    self.pair(r, Op::LoadElement64(op), |next| matches!(next, Op::Unbox32 { .. }))
                }
                Op::Load64ThenMultiplyFloat64(op) => {
                    self.pair(r, Op::Load64(op), |next| matches!(next, Op::MultiplyFloat64(_)))
                }
                Op::MultiplyThenAddFloat64(op) => {
                    self.pair(r, Op::MultiplyFloat64(op), |next| matches!(next, Op::AddFloat64(_)))
                }
                Op::AddFloat64ThenStore64(op) => {
                    self.pair(r, Op::AddFloat64(op), |next| matches!(next, Op::Store64(_)))
                }
                Op::SubtractFloat64ThenStore64(op) => {
                    self.pair(r, Op::SubtractFloat64(op), |next| matches!(next, Op::Store64(_)))
                }
                _ => self.execute(r, op),
            }
        }
    }

    /// # Safety
    /// `first` stands for the op just fetched, and `is_second` accepts the next.
    #[inline(always)]
    unsafe fn pair(
        &mut self,
        r: &mut Registers,
        first: Op,
        is_second: impl FnOnce(&Op) -> bool,
    ) -> Result<(), Pause> {
        // SAFETY: the caller's duty.
        unsafe {
            self.execute_common(r, &first)?;
            let second = r.fetch();
            assert_unchecked(is_second(second));
            self.execute_common(r, second)
        }
    }
}
