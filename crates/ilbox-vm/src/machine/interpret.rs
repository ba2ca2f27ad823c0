//! The interpreter loop.
//!
//! Each arm does the common case of one op and nothing else: it never compiles, collects or throws. When
//! more is needed it leaves the op undone and pauses. That keeps the loop's few variables in registers.

use ilbox_compile::{Binary, Op, Slot, Unary};
use ilbox_heap::{PAYLOAD_OFFSET, STRING_DATA_OFFSET, VECTOR_DATA_OFFSET};
use ilbox_types::TypeId;

use super::arrays::{array_element, element, item};
use super::method_table::MethodTable;
use super::registers::{Pause, Registers, or_slow, slow, slow_unless};
use super::slots::{Slots, copy_value};
use super::stack::Entry;
use super::statics::ClassState;
use super::{Vm, blocks, delegates};
use crate::fault::Trap;
use crate::numeric::{calculate, convert};

impl Vm<'_> {
    /// Runs ops until one needs more than the loop can do.
    ///
    /// # Safety
    /// The stack is at a verified op, with the frame as that op expects it.
    #[inline(never)]
    pub(super) unsafe fn interpret(&mut self) -> Pause {
        let stack = &self.stack;
        let mut registers = Registers { next: stack.next, frame: stack.frame, calls_top: stack.calls_top };
        let pause = loop {
            // SAFETY: the caller's duty at first, and after that each op leaves things as the next expects.
            if let Err(pause) = unsafe { self.dispatch(&mut registers) } {
                break pause;
            }
        };
        (self.stack.next, self.stack.frame) = (registers.next, registers.frame);
        self.stack.calls_top = registers.calls_top;
        pause
    }

    #[inline(always)]
    fn has_room(&self, r: &Registers, frame: Slots) -> Result<(), Pause> {
        slow_unless(r.calls_top != self.stack.calls_limit && frame < self.stack.slots_limit)
    }

    /// # Safety
    /// `callee` is linked.
    #[inline(always)]
    unsafe fn compiled(&self, callee: ilbox_compile::CalleeId) -> Result<&Entry, Pause> {
        // SAFETY: the caller's duty.
        let entry = unsafe { self.links.entries.get_unchecked(usize::from(callee)) };
        slow_unless(!entry.ops.is_null()).map(|()| entry)
    }

    /// Runs one op that is no pair.
    ///
    /// # Safety
    /// As for [`Self::interpret`], and `op` is the one just fetched.
    #[inline(always)]
    pub(super) unsafe fn execute(&mut self, r: &mut Registers, op: &Op) -> Result<(), Pause> {
        // SAFETY: every op is verified and linked, as the module's header explains. Nothing here collects,
        // so each reference that is read from a slot is current.
        unsafe {
            let frame = r.frame;
            let statics = |offset: u32| self.statics.base.add(offset as usize);
            match op {
                &Op::MoveSlots { dst, src, count } => {
                    copy_value(frame.address(src), frame.address(dst), usize::from(count) * 8);
                }
                &Op::ZeroSlots { dst, count } => {
                    (0..count).for_each(|index| frame.from(dst).from(Slot(index)).0.write_volatile(0));
                }
                &Op::Literal { dst, literal } => {
                    frame.set(dst, *self.links.literals.get_unchecked(usize::from(literal)))
                }
                &Op::LoadFrame32 { dst, offset } => r.load::<i32>(dst, frame.byte(offset)),
                &Op::StoreFrame32 { src, offset } => r.store::<i32>(src, frame.byte(offset)),
                &Op::StaticAddress { dst, offset } => frame.set(dst, statics(offset)),
                &Op::LoadStatic32 { dst, offset } => r.load::<i32>(dst, statics(offset)),
                &Op::LoadStatic64 { dst, offset } => r.load::<i64>(dst, statics(offset)),
                &Op::StoreStatic32 { src, offset } => r.store::<i32>(src, statics(offset)),
                &Op::StoreStatic64 { src, offset } => r.store::<i64>(src, statics(offset)),

                Op::Add64(op) => r.binary(op, i64::wrapping_add),
                Op::Subtract32(op) => r.binary(op, i32::wrapping_sub),
                Op::Subtract64(op) => r.binary(op, i64::wrapping_sub),
                Op::Multiply32(op) => r.binary(op, i32::wrapping_mul),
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
                Op::Add64K(op) => r.with_k(op, |a: i64, k| a.wrapping_add(k.into())),
                Op::Multiply32K(op) => r.with_k(op, i32::wrapping_mul),
                Op::Multiply64K(op) => r.with_k(op, |a: i64, k| a.wrapping_mul(k.into())),
                Op::Divide32K(op) => r.with_k(op, |a: i32, k| a.checked_div(k).unwrap_unchecked()),
                Op::Divide64K(op) => r.with_k(op, |a: i64, k| a.checked_div(k.into()).unwrap_unchecked()),
                Op::Remainder32K(op) => r.with_k(op, |a: i32, k| a.checked_rem(k).unwrap_unchecked()),
                Op::Remainder64K(op) => r.with_k(op, |a: i64, k| a.checked_rem(k.into()).unwrap_unchecked()),
                Op::OrK(op) => r.with_k(op, |a: i64, k| a | i64::from(k)),
                Op::XorK(op) => r.with_k(op, |a: i64, k| a ^ i64::from(k)),
                Op::ShiftLeft32K(op) => r.with_k(op, |a: i32, k| a.wrapping_shl(k as u32)),
                Op::ShiftLeft64K(op) => r.with_k(op, |a: i64, k| a.wrapping_shl(k as u32)),
                Op::ShiftRightK(op) => r.with_k(op, |a: i64, k| a.wrapping_shr(k as u32)),
                Op::ShiftRightUnsigned32K(op) => r.with_k(op, |a: u32, k| a.wrapping_shr(k as u32)),
                Op::ShiftRightUnsigned64K(op) => r.with_k(op, |a: u64, k| a.wrapping_shr(k as u32)),
                Op::AddFloat32(op) => r.binary(op, |a: f32, b| a + b),
                Op::SubtractFloat32(op) => r.binary(op, |a: f32, b| a - b),
                Op::MultiplyFloat32(op) => r.binary(op, |a: f32, b| a * b),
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
                Op::CompareFloat64 { operands, orderings } => r.binary(operands, |a, b| orderings.hold(a, b)),
                &Op::Jump(to) => r.jump(to),
                Op::IfEqual(op) => r.branch(op, |a: i64, b| a == b),
                Op::IfNotEqual(op) => r.branch(op, |a: i64, b| a != b),
                Op::IfLessOrEqual(op) => r.branch(op, |a: i64, b| a <= b),
                Op::IfLessUnsigned(op) => r.branch(op, |a: u64, b| a < b),
                Op::IfLessOrEqualUnsigned(op) => r.branch(op, |a: u64, b| a <= b),
                Op::IfGreaterK(op) => r.branch_k(op, |a, k| a > k),
                Op::IfFloat64 { orderings, branch } => r.branch(branch, |a, b| orderings.hold(a, b)),
                &Op::Switch { index, cases } => {
                    r.next = r.next.add(frame.get::<usize>(index).min(cases as usize))
                }

                Op::LoadSigned8(op) => r.load::<i8>(op.value, r.location(op)?),
                Op::LoadUnsigned8(op) => r.load::<u8>(op.value, r.location(op)?),
                Op::LoadSigned16(op) => r.load::<i16>(op.value, r.location(op)?),
                Op::LoadUnsigned16(op) => r.load::<u16>(op.value, r.location(op)?),
                Op::LoadBytes { memory, size } => {
                    copy_value(r.location(memory)?, frame.address(memory.value), *size as usize)
                }
                Op::Store8(op) => r.store::<u8>(op.value, r.location(op)?),
                Op::Store16(op) => r.store::<u16>(op.value, r.location(op)?),
                Op::StoreBytes { memory, size } => {
                    copy_value(frame.address(memory.value), r.location(memory)?, *size as usize)
                }
                Op::StoreTraced { memory, size } => {
                    let to = r.location(memory)?;
                    copy_value(frame.address(memory.value), to, *size as usize);
                    if !self.stack.contains(to) {
                        self.heap.record_write(to, *size as usize);
                    }
                }
                &Op::ZeroBytes { pointer, size } => r.object(pointer)?.as_ptr().write_bytes(0, size as usize),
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
                Op::LoadElementSigned8(op) => r.load_element::<i8>(op)?,
                Op::LoadElementUnsigned8(op) => r.load_element::<u8>(op)?,
                Op::LoadElementSigned16(op) => r.load_element::<i16>(op)?,
                Op::LoadElementUnsigned16(op) => r.load_element::<u16>(op)?,
                Op::StoreElement16(op) => r.store_element::<u16>(op)?,
                Op::StoreElement32(op) => r.store_element::<u32>(op)?,
                Op::StoreElement64(op) => r.store_element::<u64>(op)?,
                Op::StoreElementReference(op) => {
                    let (slot, array, value) = (element(frame, *op)?, r.object(op.a)?, frame.object(op.dst));
                    let table = MethodTable::of(array);
                    let fits = |value| MethodTable::of(value).passes(table.element_cast) == Some(true);
                    slow_unless(table.element == TypeId::OBJECT || value.is_none_or(fits))?;
                    self.heap.store_reference(array, slot, value);
                }
                &Op::ElementAddress { operands, size } => {
                    frame.set(operands.dst, item(frame, operands, VECTOR_DATA_OFFSET, size as usize)?);
                }
                &Op::ArrayAddress { dst, args } => frame.set(dst, array_element(frame.from(args))?),
                &Op::CheckElementType { array, element } => {
                    if MethodTable::of(r.object(array)?).element != element {
                        return Err(Trap::ArrayTypeMismatch.into());
                    }
                }
                Op::StringChar(op) => r.load::<u16>(op.dst, item(frame, *op, STRING_DATA_OFFSET, 2)?),
                &Op::Advance { operands: Binary { dst, a, b }, size } => {
                    frame.set(
                        dst,
                        frame.pointer(a).wrapping_offset(frame.get::<isize>(b).wrapping_mul(size as isize)),
                    );
                }

                &Op::New { dst, site } => {
                    let object = or_slow(self.bump(site))?;
                    frame.set(dst, object);
                    frame.from(dst).set(Slot(1), object);
                }
                &Op::Box32 { operands, site } => {
                    let object = or_slow(self.bump(site))?;
                    r.store::<u32>(operands.src, object.as_ptr().add(PAYLOAD_OFFSET));
                    frame.set(operands.dst, object);
                }
                &Op::Box64 { operands, site } => {
                    let object = or_slow(self.bump(site))?;
                    r.store::<u64>(operands.src, object.as_ptr().add(PAYLOAD_OFFSET));
                    frame.set(operands.dst, object);
                }
                &Op::BoxBytes { operands, site, size } => {
                    let object = or_slow(self.bump(site))?;
                    copy_value(
                        frame.address(operands.src),
                        object.as_ptr().add(PAYLOAD_OFFSET),
                        size as usize,
                    );
                    frame.set(operands.dst, object);
                }
                &Op::Unbox { operands, ty, .. } => frame.set(operands.dst, r.unbox(operands.src, ty)?),
                &Op::Unbox64 { operands, ty, .. } => r.load::<i64>(operands.dst, r.unbox(operands.src, ty)?),
                &(Op::Cast { object, to } | Op::Prove { object, to } | Op::ProveResult { object, to }) => {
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

                &Op::CallDelegate { dst, args } => {
                    let delegate = r.object(args)?;
                    let entry = self.compiled(delegates::callee(delegate))?;
                    self.has_room(r, frame.from(args))?;
                    r.enter(entry, delegates::pass_target(delegate, frame.from(args)), dst);
                }
                &Op::ReturnSlots { src, count } => {
                    let dst = r.leave();
                    copy_value(frame.address(src), r.frame.address(dst), usize::from(count) * 8);
                }
                &Op::Initialize { class } => {
                    slow_unless(matches!(
                        self.links.classes.get_unchecked(usize::from(class)),
                        ClassState::Done
                    ))?;
                }
                Op::Step => self.steps_left = or_slow(self.steps_left.checked_sub(1))?,
                Op::Observe => {
                    self.instructions_unwatched = or_slow(self.instructions_unwatched.checked_sub(1))?
                }
                Op::Halt => return Err(Pause::Halt),

                &Op::EnterFinally { state, to } => {
                    frame.set(state, r.next);
                    r.jump(to);
                }
                &Op::EndFinally { state, .. } => {
                    slow_unless(frame.int(state) & 1 == 0)?;
                    r.next = frame.get(state);
                }

                Op::Forward(op) => {
                    frame.set(op.value, blocks::forward(r.location(op)?.cast::<*mut u8>().read()))
                }

                Op::CheckFinite { .. }
                | Op::Block(_)
                | Op::NewArray { .. }
                | Op::AnyElementAddress { .. }
                | Op::CheckElement { .. }
                | Op::NewDelegate { .. }
                | Op::BoxThrough { .. }
                | Op::BoxNullable { .. }
                | Op::UnboxNullable { .. }
                | Op::CallIndirect { .. }
                | Op::CallNative { .. }
                | Op::Tail { .. }
                | Op::VirtualFunction { .. }
                | Op::Throw { .. }
                | Op::Rethrow { .. }
                | Op::Fail { .. }
                | Op::EndFilter { .. } => return slow(),
                _ => return self.execute_common(r, op),
            }
        }
        Ok(())
    }

    /// Runs one of the ops that pairs are made of. They stand apart because this is inlined for every pair.
    ///
    /// # Safety
    /// As for [`Self::execute`], and `op` is one of these.
    #[inline(always)]
    pub(super) unsafe fn execute_common(&mut self, r: &mut Registers, op: &Op) -> Result<(), Pause> {
        // SAFETY: as in `execute`.
        unsafe {
            let frame = r.frame;
            match op {
                Op::Move(op) => r.unary(op, |a: i64| a),
                &Op::Constant { dst, value } => frame.set(dst, value),
                &Op::FrameAddress { dst, offset } => frame.set(dst, frame.byte(offset)),
                Op::Add32(op) => r.binary(op, i32::wrapping_add),
                Op::Add32K(op) => r.with_k(op, i32::wrapping_add),
                Op::AndK(op) => r.with_k(op, |a: i64, k| a & i64::from(k)),
                Op::AddFloat64(op) => r.binary(op, |a: f64, b| a + b),
                Op::SubtractFloat64(op) => r.binary(op, |a: f64, b| a - b),
                Op::MultiplyFloat64(op) => r.binary(op, |a: f64, b| a * b),
                Op::IfLess(op) => r.branch(op, |a: i64, b| a < b),
                Op::IfEqualK(op) => r.branch_k(op, |a, k| a == k),
                Op::IfNotEqualK(op) => r.branch_k(op, |a, k| a != k),
                Op::IfLessK(op) => r.branch_k(op, |a, k| a < k),
                Op::Load32(op) => r.load::<i32>(op.value, r.location(op)?),
                Op::Load64(op) => r.load::<i64>(op.value, r.location(op)?),
                Op::Store32(op) => r.store::<u32>(op.value, r.location(op)?),
                Op::Store64(op) => r.store::<u64>(op.value, r.location(op)?),
                Op::StoreReference(op) => {
                    self.heap.store_reference(
                        r.object(op.base)?,
                        r.location(op)?.cast(),
                        frame.object(op.value),
                    );
                }
                Op::Length(op) => frame.set_int(op.dst, r.object(op.src)?.length()),
                Op::LoadElement32(op) => r.load_element::<i32>(op)?,
                Op::LoadElement64(op) => r.load_element::<i64>(op)?,
                Op::StoreElement8(op) => r.store_element::<u8>(op)?,
                &Op::Unbox32 { operands, ty, .. } => r.load::<i32>(operands.dst, r.unbox(operands.src, ty)?),
                &Op::Call { dst, args, callee } => {
                    self.has_room(r, frame.from(args))?;
                    r.enter(self.compiled(callee)?, frame.from(args), dst);
                }
                &Op::CallOnObject { dst, args, callee } => {
                    r.object(args)?;
                    self.has_room(r, frame.from(args))?;
                    r.enter(self.compiled(callee)?, frame.from(args), dst);
                }
                &Op::CallVirtual { dst, args, selector } => {
                    let object = r.object(args)?;
                    let target = or_slow(MethodTable::of(object).target(selector))?;
                    self.has_room(r, frame.from(args))?;
                    frame.set(args, object.as_ptr().add(target.this_offset));
                    r.enter(&target.entry, frame.from(args), dst);
                }
                &Op::Return { src } => {
                    let dst = r.leave();
                    r.frame.set(dst, frame.int(src));
                }
                Op::ReturnVoid => drop(r.leave()),
                _ => std::hint::unreachable_unchecked(),
            }
        }
        Ok(())
    }
}
