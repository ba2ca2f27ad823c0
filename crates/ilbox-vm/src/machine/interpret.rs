//! The interpreter loop.
//!
//! Each arm does the common case of one op and nothing else: it never compiles, collects or throws. When
//! more is needed it leaves the op undone and hands it over. That keeps the loop's few variables in registers.

use std::convert::Infallible;

use ilbox_compile::{Binary, Op, Slot, Unary};
use ilbox_heap::{STRING_DATA_OFFSET, VECTOR_DATA_OFFSET};

use super::arrays::{array_element, grid_element, item};
use super::method_table::MethodTable;
use super::registers::{Handover, Registers, keep_apart, or_slow, slow, slow_unless};
use super::slots::copy_value;
use super::{Vm, blocks, delegates};
use crate::fault::Trap;
use crate::numeric::{calculate, convert};

impl Vm<'_> {
    /// Runs ops until one needs more than the loop can do.
    ///
    /// # Safety
    /// The stack is at a verified op, with the frame as that op expects it.
    #[inline(never)]
    pub(super) unsafe fn interpret(&mut self) -> Handover {
        let stack = &self.stack;
        let registers = Registers {
            next: stack.next.into(),
            frame: stack.frame.into(),
            calls_top: stack.calls_top.into(),
        };
        // SAFETY: the caller's duty.
        let Err(handover) = unsafe { self.execute(&registers) };
        (self.stack.next, self.stack.frame) = (registers.next.get(), registers.frame.get());
        self.stack.calls_top = registers.calls_top.get();
        handover
    }

    /// Fetches and runs ops.
    ///
    /// # Safety
    /// As for [`Self::interpret`].
    #[inline(always)]
    unsafe fn execute(&mut self, r: &Registers) -> Result<Infallible, Handover> {
        // SAFETY: every op is verified and linked, as the module's header explains. Nothing here collects,
        // so each reference that is read from a slot is current. Each op leaves things as the next expects.
        unsafe {
            let mut op = r.fetch();
            loop {
                let frame = r.frame.get();
                let statics = |offset: u32| self.statics.base.add(offset as usize);
                match op {
                    Op::Move(op) => r.copy(op),
                    &Op::MoveSlots { dst, src, count } => {
                        copy_value(frame.address(src), frame.address(dst), usize::from(count) * 8);
                    }
                    &Op::ZeroSlots { dst, count } => {
                        (0..count).for_each(|index| frame.from(dst).from(Slot(index)).0.write_volatile(0));
                    }
                    &Op::Constant { dst, value } => frame.set(dst, value),
                    &Op::Literal { dst, literal } => {
                        frame.set(dst, *self.links.literals.get_unchecked(usize::from(literal)))
                    }
                    &Op::FrameAddress { dst, offset } => frame.set(dst, frame.byte(offset)),
                    &Op::LoadFrame32 { dst, offset } => r.load::<i32>(dst, frame.byte(offset)),
                    &Op::StoreFrame32 { src, offset } => r.store::<i32>(src, frame.byte(offset)),
                    &Op::StaticAddress { dst, offset } => frame.set(dst, statics(offset)),
                    &Op::LoadStatic32 { dst, offset } => r.load::<i32>(dst, statics(offset)),
                    &Op::LoadStatic64 { dst, offset } => r.load::<i64>(dst, statics(offset)),
                    &Op::StoreStatic32 { src, offset } => r.store::<i32>(src, statics(offset)),
                    &Op::StoreStatic64 { src, offset } => r.store::<i64>(src, statics(offset)),

                    Op::Add32(op) => r.add32(op),
                    Op::Add64(op) => r.add64(op),
                    Op::Subtract32(op) => r.binary(op, i32::wrapping_sub),
                    Op::Subtract64(op) => r.binary(op, i64::wrapping_sub),
                    Op::Multiply32(op) => r.multiply32(op),
                    Op::Multiply64(op) => r.binary(op, i64::wrapping_mul),
                    Op::Divide32(op) => r.divide(op, i32::checked_div)?,
                    Op::Remainder32(op) => r.divide(op, i32::checked_rem)?,
                    Op::RemainderUnsigned32(op) => r.divide(op, u32::checked_rem)?,
                    Op::And(op) => r.binary(op, |a: i64, b| a & b),
                    Op::Or(op) => r.binary(op, |a: i64, b| a | b),
                    Op::Xor(op) => r.binary(op, |a: i64, b| a ^ b),
                    Op::ShiftLeft32(op) => r.binary(op, |a: i32, b| a.wrapping_shl(b as u32)),
                    Op::ShiftLeft64(op) => r.binary(op, |a: i64, b| a.wrapping_shl(b as u32)),
                    Op::ShiftRight32(op) => r.binary(op, |a: i32, b| a.wrapping_shr(b as u32)),
                    Op::ShiftRight64(op) => r.binary(op, |a: i64, b| a.wrapping_shr(b as u32)),
                    Op::Add32K(op) => r.add32_k(op),
                    Op::Add64K(op) => r.with_k(op, |a: i64, k| a.wrapping_add(k.into())),
                    Op::Multiply32K(op) => r.multiply32_k(op),
                    Op::Multiply64K(op) => r.with_k(op, |a: i64, k| a.wrapping_mul(k.into())),
                    Op::Divide32K(op) => r.with_k(op, |a: i32, k| a.checked_div(k).unwrap_unchecked()),
                    Op::Divide64K(op) => r.with_k(op, |a: i64, k| a.checked_div(k.into()).unwrap_unchecked()),
                    Op::Remainder32K(op) => r.with_k(op, |a: i32, k| a.checked_rem(k).unwrap_unchecked()),
                    Op::Remainder64K(op) => {
                        r.with_k(op, |a: i64, k| a.checked_rem(k.into()).unwrap_unchecked())
                    }
                    Op::AndK(op) => r.and_k(op),
                    Op::OrK(op) => r.with_k(op, |a: i64, k| a | i64::from(k)),
                    Op::XorK(op) => r.with_k(op, |a: i64, k| a ^ i64::from(k)),
                    Op::ShiftLeft32K(op) => r.with_k(op, |a: i32, k| a.wrapping_shl(k as u32)),
                    Op::ShiftLeft64K(op) => r.with_k(op, |a: i64, k| a.wrapping_shl(k as u32)),
                    Op::ShiftRightK(op) => r.shift_right_k(op),
                    Op::ShiftRightUnsigned32K(op) => r.with_k(op, |a: u32, k| a.wrapping_shr(k as u32)),
                    Op::ShiftRightUnsigned64K(op) => r.with_k(op, |a: u64, k| a.wrapping_shr(k as u32)),
                    Op::AddFloat32(op) => r.binary(op, |a: f32, b| a + b),
                    Op::AddFloat64(op) => r.add_float64(op),
                    Op::SubtractFloat32(op) => r.binary(op, |a: f32, b| a - b),
                    Op::SubtractFloat64(op) => r.subtract_float64(op),
                    Op::MultiplyFloat32(op) => r.binary(op, |a: f32, b| a * b),
                    Op::MultiplyFloat64(op) => r.multiply_float64(op),
                    Op::DivideFloat32(op) => r.binary(op, |a: f32, b| a / b),
                    Op::DivideFloat64(op) => r.binary(op, |a: f64, b| a / b),
                    Op::NegateFloat32(op) => r.unary(op, |a: f32| -a),
                    Op::NegateFloat64(op) => r.unary(op, |a: f64| -a),
                    Op::SquareRoot(op) => r.unary(op, f64::sqrt),
                    &Op::Calculate { operands: Binary { dst, a, b }, operation, number } => {
                        frame.set(dst, calculate(operation, number, frame.int(a), frame.int(b))?);
                    }

                    Op::ExtendSigned8(op) => r.unary(op, |a: i8| a),
                    Op::ExtendUnsigned8(op) => r.unary(op, |a: u8| a),
                    Op::ExtendSigned16(op) => r.unary(op, |a: i16| a),
                    Op::ExtendUnsigned16(op) => r.unary(op, |a: u16| a),
                    Op::ExtendSigned32(op) => r.unary(op, |a: i32| a),
                    Op::ExtendUnsigned32(op) => r.unary(op, |a: u32| u64::from(a)),
                    Op::IntToFloat64(op) => r.unary(op, |a: i64| a as f64),
                    Op::Float32To64(op) => r.unary(op, |a: f32| f64::from(a)),
                    Op::Float64To32(op) => r.unary(op, |a: f64| a as f32),
                    Op::Float64ToInt32(op) => r.unary(op, |a: f64| a as i32),
                    &Op::Convert { operands: Unary { dst, src }, from, conversion } => {
                        frame.set(dst, convert(frame.int(src), from, conversion)?);
                    }

                    Op::Equal(op) => r.binary(op, |a: i64, b| a == b),
                    Op::EqualK(op) => r.with_k(op, |a: i64, k| a == k.into()),
                    Op::Less(op) => r.binary(op, |a: i64, b| a < b),
                    Op::LessUnsigned(op) => r.binary(op, |a: u64, b| a < b),
                    Op::CompareFloat64 { operands, orderings } => {
                        r.binary(operands, |a, b| orderings.hold(a, b))
                    }
                    &Op::Jump(to) => r.jump(to),
                    Op::IfEqual(op) => r.if_equal(op),
                    Op::IfNotEqual(op) => r.branch(op, |a: i64, b| a != b),
                    Op::IfLess(op) => r.if_less(op),
                    Op::IfLessOrEqual(op) => r.branch(op, |a: i64, b| a <= b),
                    Op::IfLessUnsigned(op) => r.if_less_unsigned(op),
                    Op::IfLessOrEqualUnsigned(op) => r.branch(op, |a: u64, b| a <= b),
                    Op::IfEqualK(op) => r.if_equal_k(op),
                    Op::IfNotEqualK(op) => r.if_not_equal_k(op),
                    Op::IfLessK(op) => r.if_less_k(op),
                    Op::IfGreaterK(op) => r.branch_k(op, |a, k| a > k),
                    Op::IfFloat64 { orderings, branch } => r.if_float64(*orderings, branch),
                    &Op::Switch { index, cases } => {
                        let case = frame.get::<usize>(index).min(cases as usize);
                        r.next.set(r.next.get().add(case));
                        if case < cases as usize {
                            r.jump(*r.then());
                        }
                    }

                    Op::LoadSigned8(op) => r.load_field::<i8>(op)?,
                    Op::LoadUnsigned8(op) => r.load_field::<u8>(op)?,
                    Op::LoadSigned16(op) => r.load_field::<i16>(op)?,
                    Op::LoadUnsigned16(op) => r.load_field::<u16>(op)?,
                    Op::Load32(op) => r.load_field::<i32>(op)?,
                    Op::Load64(op) => r.load_field::<i64>(op)?,
                    Op::LoadBytes { memory, size } => r.load_bytes(memory, *size)?,
                    Op::Store8(op) => r.store_field::<u8>(op)?,
                    Op::Store16(op) => r.store_field::<u16>(op)?,
                    Op::Store32(op) => r.store_field::<u32>(op)?,
                    Op::Store64(op) => r.store_field::<u64>(op)?,
                    Op::StoreBytes { memory, size } => {
                        copy_value(frame.address(memory.value), r.location(memory)?, *size as usize)
                    }
                    Op::StoreReference(op) => self.store_reference(r, op)?,
                    Op::StoreTraced { memory, size } => {
                        let to = r.location(memory)?;
                        copy_value(frame.address(memory.value), to, *size as usize);
                        if !self.stack.contains(to) {
                            self.heap.record_write(ilbox_heap::Address::of(to), *size as usize);
                        }
                    }
                    &Op::ZeroBytes { pointer, size } => {
                        r.object(pointer)?.as_ptr().write_bytes(0, size as usize)
                    }
                    Op::Address(op) => frame.set(op.value, r.location(op)?),
                    &Op::CheckStoredPointer { pointer, destination } => {
                        let (pointer, destination) = (frame.pointer(pointer), frame.pointer(destination));
                        slow_unless(
                            !self.stack.contains(pointer)
                                || self.stack.contains(destination) && pointer <= destination,
                        )?;
                    }
                    &Op::CheckReturnedPointer { pointer } => {
                        let pointer = frame.pointer(pointer);
                        slow_unless(!self.stack.contains(pointer) || pointer < frame.byte(0))?;
                    }

                    &Op::NewVector { dst, length, site } => {
                        frame.set(dst, or_slow(self.bump_vector(site, frame.int(length)))?)
                    }
                    Op::Length(op) => r.length(op)?,
                    Op::LoadElementSigned8(op) => r.load_element::<i8>(op)?,
                    Op::LoadElementUnsigned8(op) => r.load_element::<u8>(op)?,
                    Op::LoadElementSigned16(op) => r.load_element::<i16>(op)?,
                    Op::LoadElementUnsigned16(op) => r.load_element::<u16>(op)?,
                    Op::LoadElement32(op) => r.load_element::<i32>(op)?,
                    Op::LoadElement64(op) => r.load_element::<i64>(op)?,
                    Op::StoreElement8(op) => r.store_element::<u8>(op)?,
                    Op::StoreElement16(op) => r.store_element::<u16>(op)?,
                    Op::StoreElement32(op) => r.store_element::<u32>(op)?,
                    Op::StoreElement64(op) => r.store_element::<u64>(op)?,
                    Op::StoreElementReference(op) => self.store_element_reference(r, op)?,
                    &Op::ElementAddress { operands, size } => {
                        frame.set(operands.dst, item(frame, operands, VECTOR_DATA_OFFSET, size as usize)?);
                    }
                    &Op::ArrayAddress { dst, args } => frame.set(dst, array_element(frame.from(args))?),
                    &Op::GridAddress { operands, column } => {
                        frame.set(operands.dst, grid_element(frame, operands, column)?)
                    }
                    &Op::CheckElementType { array, element } => {
                        if MethodTable::of(r.object(array)?).element != element {
                            return Err(Trap::ArrayTypeMismatch.into());
                        }
                    }
                    Op::StringChar(op) => r.load::<u16>(op.dst, item(frame, *op, STRING_DATA_OFFSET, 2)?),
                    &Op::Advance { operands: Binary { dst, a, b }, size } => {
                        frame.set(
                            dst,
                            frame
                                .pointer(a)
                                .wrapping_offset(frame.get::<isize>(b).wrapping_mul(size as isize)),
                        );
                    }

                    &Op::New { dst, site } => {
                        let object = or_slow(self.bump(site))?;
                        frame.set(dst, object);
                        frame.from(dst).set(Slot(1), object);
                    }
                    &Op::Box32 { operands, site } => self.box_scalar::<u32>(r, operands, site)?,
                    &Op::Box64 { operands, site } => self.box_scalar::<u64>(r, operands, site)?,
                    &Op::BoxBytes { operands, site, size } => {
                        frame.set(operands.dst, self.box_bytes(site, frame.address(operands.src), size)?)
                    }
                    &Op::BoxThrough { operands, site, size } => {
                        frame.set(operands.dst, self.box_bytes(site, r.object(operands.src)?.as_ptr(), size)?)
                    }
                    &Op::BoxNullable { operands, site, value_offset } => {
                        let (nullable, size) = (r.object(operands.src)?.as_ptr(), self.value_size(site));
                        let value = nullable.add(value_offset as usize);
                        let object = (*nullable != 0).then(|| self.box_bytes(site, value, size));
                        frame.set(operands.dst, object.transpose()?);
                    }
                    &Op::Unbox { operands, ty, .. } => frame.set(operands.dst, r.unbox(operands.src, ty)?),
                    &Op::Unbox32 { operands, ty, .. } => r.unbox32(operands, ty)?,
                    &Op::Unbox64 { operands, ty, .. } => {
                        r.load::<i64>(operands.dst, r.unbox(operands.src, ty)?)
                    }
                    &(Op::Cast { object, to }
                    | Op::Prove { object, to }
                    | Op::ProveResult { object, to }) => {
                        slow_unless(
                            frame
                                .object(object)
                                .is_none_or(|object| MethodTable::of(object).passes(to) == Some(true)),
                        )?;
                    }
                    &Op::IsInstance { operands: Unary { dst, src }, of } => {
                        let object = frame.object(src);
                        let passes =
                            or_slow(object.map_or(Some(true), |object| MethodTable::of(object).passes(of)))?;
                        frame.set(dst, object.filter(|_| passes));
                    }
                    &Op::CheckNotNull { object } => drop(r.object(object)?),
                    Op::TypeOf(op) => frame.set(op.dst, MethodTable::of(r.object(op.src)?).ty.index() + 1),
                    Op::TypeObject(op) => {
                        let known = self.links.type_objects.get(frame.get::<usize>(op.src));
                        frame.set(op.dst, or_slow(known.copied().flatten())?);
                    }

                    &Op::Call { dst, args, callee } => self.enter_direct(r, dst, args, callee)?,
                    &Op::CallOnObject { dst, args, callee } => self.enter_on_object(r, dst, args, callee)?,
                    &Op::CallVirtual { dst, args, selector } => self.enter_virtual(r, dst, args, selector)?,
                    &Op::CallDelegate { dst, args } => {
                        let delegate = r.object(args)?;
                        let entry = self.compiled(delegates::callee(delegate))?;
                        self.has_room(r, frame.from(args))?;
                        r.enter(entry, delegates::pass_target(delegate, frame.from(args)), dst);
                    }
                    &Op::Return { src } => r.return_value(src),
                    Op::ReturnVoid => drop(r.leave()),
                    &Op::ReturnSlots { src, count } => {
                        let dst = r.leave();
                        copy_value(frame.address(src), r.frame.get().address(dst), usize::from(count) * 8);
                    }
                    &Op::Initialize { class } => self.check_initialized(class)?,
                    Op::Step => self.steps_left = or_slow(self.steps_left.checked_sub(1))?,
                    Op::Observe => {
                        self.instructions_unobserved = or_slow(self.instructions_unobserved.checked_sub(1))?
                    }
                    Op::Halt => {
                        keep_apart();
                        return Err(Handover::Halt);
                    }

                    &Op::EnterFinally { state, to } => {
                        frame.set(state, r.next.get());
                        r.jump(to);
                    }
                    &Op::EndFinally { state, .. } => {
                        slow_unless(frame.int(state) & 1 == 0)?;
                        r.next.set(frame.get(state));
                    }

                    Op::Forward(op) => {
                        frame.set(op.value, blocks::forward(r.location(op)?.cast::<*mut u8>().read()))
                    }

                    Op::Add32KThenLengthIfLess(op) => {
                        r.add32_k(op);
                        r.length(r.then())?;
                        r.if_less(r.then());
                    }
                    Op::Add32ThenLengthIfLess(op) => {
                        r.add32(op);
                        r.length(r.then())?;
                        r.if_less(r.then());
                    }
                    Op::LengthThenIfLess(op) => {
                        r.length(op)?;
                        r.if_less(r.then());
                    }
                    Op::Add32KThenIfLess(op) => {
                        r.add32_k(op);
                        r.if_less(r.then());
                    }
                    Op::Add32KThenIfLessK(op) => {
                        r.add32_k(op);
                        r.if_less_k(r.then());
                    }
                    Op::MoveThenMoveCallOnObject(op) => {
                        r.copy(op);
                        r.copy(r.then());
                        self.then_call_on_object(r)?;
                    }
                    Op::MoveThenMoveCallVirtual(op) => {
                        r.copy(op);
                        r.copy(r.then());
                        self.then_call_virtual(r)?;
                    }
                    Op::MoveThenCall(op) => {
                        r.copy(op);
                        self.then_call(r)?;
                    }
                    Op::MoveThenCallOnObject(op) => {
                        r.copy(op);
                        self.then_call_on_object(r)?;
                    }
                    Op::MoveThenCallVirtual(op) => {
                        r.copy(op);
                        self.then_call_virtual(r)?;
                    }
                    Op::MoveThenMove(op) => {
                        r.copy(op);
                        r.copy(r.then());
                    }
                    Op::Add32KThenCall(op) => {
                        r.add32_k(op);
                        self.then_call(r)?;
                    }
                    Op::Load64ThenCall(op) => {
                        r.load_field::<i64>(op)?;
                        self.then_call(r)?;
                    }
                    &Op::FrameAddressThenCall { dst, offset } => {
                        frame.set(dst, frame.byte(offset));
                        self.then_call(r)?;
                    }
                    &Op::ConstantThenReturn { dst, value } => {
                        frame.set(dst, value);
                        r.then_return();
                    }
                    Op::Add32ThenReturn(op) => {
                        r.add32(op);
                        r.then_return();
                    }
                    Op::Load32ThenReturn(op) => {
                        r.load_field::<i32>(op)?;
                        r.then_return();
                    }
                    Op::Store32ThenReturnVoid(op) => {
                        r.store_field::<u32>(op)?;
                        r.leave();
                    }
                    Op::Load32ThenLoad32(op) => {
                        r.load_field::<i32>(op)?;
                        r.load_field::<i32>(r.then())?;
                    }
                    Op::Load32ThenAdd32(op) => {
                        r.load_field::<i32>(op)?;
                        r.add32(r.then());
                    }
                    Op::Load32ThenAdd32K(op) => {
                        r.load_field::<i32>(op)?;
                        r.add32_k(r.then());
                    }
                    Op::Load32ThenIfLess(op) => {
                        r.load_field::<i32>(op)?;
                        r.if_less(r.then());
                    }
                    Op::Load32ThenIfEqual(op) => {
                        r.load_field::<i32>(op)?;
                        r.if_equal(r.then());
                    }
                    Op::Load32ThenIfLessUnsigned(op) => {
                        r.load_field::<i32>(op)?;
                        r.if_less_unsigned(r.then());
                    }
                    Op::Load64ThenLoad32(op) => {
                        r.load_field::<i64>(op)?;
                        r.load_field::<i32>(r.then())?;
                    }
                    Op::Load64ThenLoad64(op) => {
                        r.load_field::<i64>(op)?;
                        r.load_field::<i64>(r.then())?;
                    }
                    Op::Load64ThenLength(op) => {
                        r.load_field::<i64>(op)?;
                        r.length(r.then())?;
                    }
                    Op::Load64ThenLoadElement32(op) => {
                        r.load_field::<i64>(op)?;
                        r.load_element::<i32>(r.then())?;
                    }
                    Op::Load64ThenIfEqualK(op) => {
                        r.load_field::<i64>(op)?;
                        r.if_equal_k(r.then());
                    }
                    Op::Load64ThenIfNotEqualK(op) => {
                        r.load_field::<i64>(op)?;
                        r.if_not_equal_k(r.then());
                    }
                    Op::Add32KThenStore32(op) => {
                        r.add32_k(op);
                        r.store_field::<u32>(r.then())?;
                    }
                    Op::AndKThenIfNotEqualK(op) => {
                        r.and_k(op);
                        r.if_not_equal_k(r.then());
                    }
                    Op::AndKThenIfEqualK(op) => {
                        r.and_k(op);
                        r.if_equal_k(r.then());
                    }
                    &Op::ConstantThenStoreElement8 { dst, value } => {
                        frame.set(dst, value);
                        r.store_element::<u8>(r.then())?;
                    }
                    Op::LoadElementUnsigned8ThenIfEqualK(op) => {
                        r.load_element::<u8>(op)?;
                        r.if_equal_k(r.then());
                    }
                    Op::LoadElementUnsigned8ThenIfNotEqualK(op) => {
                        r.load_element::<u8>(op)?;
                        r.if_not_equal_k(r.then());
                    }
                    Op::StoreReferenceThenStoreReference(op) => {
                        self.store_reference(r, op)?;
                        self.store_reference(r, r.then())?;
                    }
                    Op::LoadElement64ThenUnbox32(op) => {
                        r.load_element::<i64>(op)?;
                        r.then_unbox32()?;
                    }
                    &Op::Unbox32ThenAdd32 { operands, ty, .. } => {
                        r.unbox32(operands, ty)?;
                        r.add32(r.then());
                    }
                    &Op::Unbox32ThenAdd64 { operands, ty, .. } => {
                        r.unbox32(operands, ty)?;
                        r.add64(r.then());
                    }
                    &Op::UnboxThenLoadBytes { operands, ty, .. } => {
                        frame.set(operands.dst, r.unbox(operands.src, ty)?);
                        r.then_load_bytes()?;
                    }
                    &Op::Box32ThenStoreElementReference { operands, site } => {
                        self.box_scalar::<u32>(r, operands, site)?;
                        self.store_element_reference(r, r.then())?;
                    }
                    Op::Load64ThenLoad64SubtractF64(op) => {
                        r.load_field::<i64>(op)?;
                        r.load_field::<i64>(r.then())?;
                        r.subtract_float64(r.then());
                    }
                    Op::MultiplyF64ThenAddF64Store64(op) => {
                        r.multiply_float64(op);
                        r.add_float64(r.then());
                        r.store_field::<u64>(r.then())?;
                    }
                    Op::MultiplyF64ThenSubtractF64Store64(op) => {
                        r.multiply_float64(op);
                        r.subtract_float64(r.then());
                        r.store_field::<u64>(r.then())?;
                    }
                    Op::Load64ThenMultiplyF64(op) => {
                        r.load_field::<i64>(op)?;
                        r.multiply_float64(r.then());
                    }
                    Op::MultiplyF64ThenAddF64(op) => {
                        r.multiply_float64(op);
                        r.add_float64(r.then());
                    }
                    Op::MultiplyF64ThenMultiplyF64(op) => {
                        r.multiply_float64(op);
                        r.multiply_float64(r.then());
                    }

                    Op::Add64ThenAdd32KIfLessK(op) => {
                        r.add64(op);
                        r.add32_k(r.then());
                        r.if_less_k(r.then());
                    }
                    Op::Add32ThenAdd32KIfLessK(op) => {
                        r.add32(op);
                        r.add32_k(r.then());
                        r.if_less_k(r.then());
                    }
                    Op::Add32ThenAdd32KIfLess(op) => {
                        r.add32(op);
                        r.add32_k(r.then());
                        r.if_less(r.then());
                    }
                    Op::MoveThenMoveCall(op) => {
                        r.copy(op);
                        r.copy(r.then());
                        self.then_call(r)?;
                    }
                    &Op::ConstantThenCall { dst, value } => {
                        frame.set(dst, value);
                        self.then_call(r)?;
                    }
                    Op::Multiply32ThenReturn(op) => {
                        r.multiply32(op);
                        r.then_return();
                    }
                    Op::Load64ThenReturn(op) => {
                        r.load_field::<i64>(op)?;
                        r.then_return();
                    }
                    Op::Load32ThenLoad32Multiply32(op) => {
                        r.load_field::<i32>(op)?;
                        r.load_field::<i32>(r.then())?;
                        r.multiply32(r.then());
                    }
                    Op::Load32ThenAdd32KStore32(op) => {
                        r.load_field::<i32>(op)?;
                        r.add32_k(r.then());
                        r.store_field::<u32>(r.then())?;
                    }
                    Op::Load32ThenAdd32Store32(op) => {
                        r.load_field::<i32>(op)?;
                        r.add32(r.then());
                        r.store_field::<u32>(r.then())?;
                    }
                    Op::Load64ThenUnbox32(op) => {
                        r.load_field::<i64>(op)?;
                        r.then_unbox32()?;
                    }
                    Op::Load64ThenLoadElement64(op) => {
                        r.load_field::<i64>(op)?;
                        r.load_element::<i64>(r.then())?;
                    }
                    Op::Load32ThenIfNotEqualK(op) => {
                        r.load_field::<i32>(op)?;
                        r.if_not_equal_k(r.then());
                    }
                    Op::Load32ThenIfEqualK(op) => {
                        r.load_field::<i32>(op)?;
                        r.if_equal_k(r.then());
                    }
                    &Op::ConstantThenStore64 { dst, value } => {
                        frame.set(dst, value);
                        r.store_field::<u64>(r.then())?;
                    }
                    &Op::ConstantThenStore32 { dst, value } => {
                        frame.set(dst, value);
                        r.store_field::<u32>(r.then())?;
                    }
                    Op::Multiply32KThenAdd32K(op) => {
                        r.multiply32_k(op);
                        r.add32_k(r.then());
                    }
                    Op::Multiply32KThenAdd32(op) => {
                        r.multiply32_k(op);
                        r.add32(r.then());
                    }
                    Op::Multiply32ThenAdd32(op) => {
                        r.multiply32(op);
                        r.add32(r.then());
                    }
                    Op::ShiftRightKThenAndK(op) => {
                        r.shift_right_k(op);
                        r.and_k(r.then());
                    }
                    Op::Add32ThenAndK(op) => {
                        r.add32(op);
                        r.and_k(r.then());
                    }
                    Op::AndKThenLoadElement32(op) => {
                        r.and_k(op);
                        r.load_element::<i32>(r.then())?;
                    }
                    Op::AndKThenLoadElement64(op) => {
                        r.and_k(op);
                        r.load_element::<i64>(r.then())?;
                    }
                    Op::Add64ThenAdd64(op) => {
                        r.add64(op);
                        r.add64(r.then());
                    }
                    Op::Load64ThenLoad64MultiplyF64(op) => {
                        r.load_field::<i64>(op)?;
                        r.load_field::<i64>(r.then())?;
                        r.multiply_float64(r.then());
                    }
                    Op::Load64ThenMultiplyF64AddF64(op) => {
                        r.load_field::<i64>(op)?;
                        r.multiply_float64(r.then());
                        r.add_float64(r.then());
                    }
                    Op::MultiplyF64ThenSubtractF64(op) => {
                        r.multiply_float64(op);
                        r.subtract_float64(r.then());
                    }
                    &Op::ConstantThenMultiplyF64 { dst, value } => {
                        frame.set(dst, value);
                        r.multiply_float64(r.then());
                    }
                    &Op::ConstantThenIfF64 { dst, value } => {
                        frame.set(dst, value);
                        r.then_if_float64();
                    }
                    Op::LoadElement32ThenIfLess(op) => {
                        r.load_element::<i32>(op)?;
                        r.if_less(r.then());
                    }
                    Op::LoadElement32ThenIfEqual(op) => {
                        r.load_element::<i32>(op)?;
                        r.if_equal(r.then());
                    }
                    Op::LoadElement32ThenAdd32(op) => {
                        r.load_element::<i32>(op)?;
                        r.add32(r.then());
                    }
                    Op::LoadElement32ThenStoreElement32(op) => {
                        r.load_element::<i32>(op)?;
                        r.store_element::<u32>(r.then())?;
                    }
                    Op::LoadElement64ThenLoadElement64(op) => {
                        r.load_element::<i64>(op)?;
                        r.load_element::<i64>(r.then())?;
                    }
                    Op::Add32KThenLoadElement32(op) => {
                        r.add32_k(op);
                        r.load_element::<i32>(r.then())?;
                    }
                    &Op::InitializeThenLoadStatic32 { class } => {
                        self.check_initialized(class)?;
                        self.then_load_static::<i32>(r);
                    }
                    &Op::InitializeThenLoadStatic64 { class } => {
                        self.check_initialized(class)?;
                        self.then_load_static::<i64>(r);
                    }

                    Op::CheckFinite { .. }
                    | Op::Block(_)
                    | Op::NewArray { .. }
                    | Op::AnyElementAddress { .. }
                    | Op::CheckElement { .. }
                    | Op::NewDelegate { .. }
                    | Op::UnboxNullable { .. }
                    | Op::CallIndirect { .. }
                    | Op::CallNative { .. }
                    | Op::Tail { .. }
                    | Op::VirtualFunction { .. }
                    | Op::Throw { .. }
                    | Op::Rethrow { .. }
                    | Op::Fail { .. }
                    | Op::EndFilter { .. } => {
                        keep_apart();
                        return slow();
                    }
                }
                // Fetching here, and not at the top, spares each dispatch a copy between registers.
                op = r.fetch();
            }
        }
    }
}
