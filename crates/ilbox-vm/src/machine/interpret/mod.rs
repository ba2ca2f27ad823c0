//! The interpreter loop.
//!
//! Each arm does the common case of one op and nothing else: it never compiles, collects or throws. When
//! more is needed it leaves the op undone and hands it over. That keeps the loop's variables in registers.

mod joins;
mod registers;
mod slow_path;

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};

use ilbox_compile::{Binary, CalleeId, Note, Op, SiteId, Slot, Unary, with_joins};
use ilbox_heap::{Address, ObjectRef, PAYLOAD_OFFSET, STRING_DATA_OFFSET, VECTOR_DATA_OFFSET, Word};
use ilbox_types::TypeId;

use super::heap::overlays::DelegateFields;
use super::heap::{array_element, element, grid_element, item};
use super::image::{ClassState, MethodTable};
use super::thread::{Bits, Slots, copy_value};
use super::{Vm, blocks};
use crate::fault::Trap;
use crate::numeric::{calculate, convert};
use joins::dispatch;
use registers::{keep_apart, or_slow, slow, slow_unless, start_cache_line};

pub use joins::LinkedOp;
pub use registers::{Handover, Registers};

impl Vm<'_> {
    /// Runs ops until one needs more than the loop can do.
    ///
    /// # Safety
    /// The stack is at a verified op, with the frame as that op expects it.
    #[inline(never)]
    pub(super) unsafe fn interpret(&mut self) -> Handover {
        // SAFETY: the duty is the same.
        unsafe { self.interpret_polling::<false>(None) }
    }

    /// The same, in a copy of the loop that looks at `interrupt` at each jump and call. Gives `None` once that is set.
    ///
    /// # Safety
    /// As for [`Self::interpret`]. After `None`, the run cannot go on.
    #[inline(never)]
    pub(super) unsafe fn interpret_until(&mut self, interrupt: &AtomicBool) -> Option<Handover> {
        // SAFETY: the duty is the same.
        unless_set(Some(interrupt), || unsafe { self.interpret_polling::<false>(Some(interrupt)) })
    }

    /// The same, in a third copy, which shows each op to [`Self::watch_op`]. The code has no joins.
    ///
    /// # Safety
    /// As for [`Self::interpret_until`].
    #[inline(never)]
    pub(super) unsafe fn interpret_watching(&mut self, interrupt: Option<&AtomicBool>) -> Option<Handover> {
        // SAFETY: the duty is the same.
        unless_set(interrupt, || unsafe { self.interpret_polling::<true>(interrupt) })
    }

    /// # Safety
    /// As for [`Self::interpret`].
    #[inline(always)]
    unsafe fn interpret_polling<const IS_WATCHED: bool>(
        &mut self,
        interrupt: Option<&AtomicBool>,
    ) -> Handover {
        let stack = &self.thread.stack;
        let r = Registers {
            next: stack.next.into(),
            frame: stack.frame.into(),
            calls_top: stack.calls_top.into(),
            interrupt,
        };
        // SAFETY: the registers are the stack's own, and nothing reads the stack's copies before they are saved.
        let Err(handover) = unsafe { self.execute::<IS_WATCHED>(&r) };
        r.save(&mut self.thread.stack);
        handover
    }

    /// Fetches and runs ops. Read it as the `match` that it shows: the macros only add an arm for each join,
    /// made of these same arms (`joins.rs`).
    ///
    /// # Safety
    /// The registers are at a verified op, with the frame as that op expects it.
    #[inline(always)]
    unsafe fn execute<const IS_WATCHED: bool>(&mut self, r: &Registers) -> Result<Infallible, Handover> {
        // SAFETY: every op is verified and linked, as `machine`'s header explains. Nothing here collects,
        // so each reference that is read from a slot is current. Each op leaves things as the next expects.
        unsafe {
            start_cache_line();
            let mut op = r.fetch();
            loop {
                if IS_WATCHED {
                    self.watch_op(r, op.op());
                }
                with_joins! { dispatch let frame = r.frame.get(); match op {
                    Op::Move(ref op) => r.unary(op, |a: i64| a),
                    Op::MoveSlots { dst, src, count } => {
                        copy_value(frame.address(src), frame.address(dst), usize::from(count) * Word::BYTES);
                    },
                    Op::ZeroSlots { dst, count } => {
                        (0..count).for_each(|at| frame.from(dst).from(Slot(at)).0.write_volatile(Word::NULL));
                    },
                    Op::Constant { dst, value } => frame.set(dst, value),
                    Op::Literal { dst, literal } => {
                        frame.set(dst, self.image.literal(literal))
                    },
                    Op::TypeLiteral { dst, ty } => frame.set(dst, or_slow(self.image.type_object(ty.handle()))?),
                    Op::FrameAddress { dst, offset } => frame.set(dst, frame.byte(offset)),
                    Op::LoadFrame32 { dst, offset } => r.load::<i32>(dst, frame.byte(offset)),
                    Op::StoreFrame32 { src, offset } => r.store::<i32>(src, frame.byte(offset)),
                    Op::StaticAddress { dst, offset } => frame.set(dst, self.image.static_at(offset)),
                    Op::LoadStatic32 { dst, offset } => r.load::<i32>(dst, self.image.static_at(offset)),
                    Op::LoadStatic64 { dst, offset } => r.load::<i64>(dst, self.image.static_at(offset)),
                    Op::StoreStatic32 { src, offset } => r.store::<i32>(src, self.image.static_at(offset)),
                    Op::StoreStatic64 { src, offset } => r.store::<i64>(src, self.image.static_at(offset)),

                    Op::Add32(ref op) => r.binary(op, i32::wrapping_add),
                    Op::Add64(ref op) => r.binary(op, i64::wrapping_add),
                    Op::Subtract32(ref op) => r.binary(op, i32::wrapping_sub),
                    Op::Subtract64(ref op) => r.binary(op, i64::wrapping_sub),
                    Op::Multiply32(ref op) => r.binary(op, i32::wrapping_mul),
                    Op::Multiply64(ref op) => r.binary(op, i64::wrapping_mul),
                    Op::Divide32(ref op) => r.divide(op, i32::checked_div)?,
                    Op::Remainder32(ref op) => r.divide(op, i32::checked_rem)?,
                    Op::RemainderUnsigned32(ref op) => r.divide(op, u32::checked_rem)?,
                    Op::And(ref op) => r.binary(op, |a: i64, b| a & b),
                    Op::Or(ref op) => r.binary(op, |a: i64, b| a | b),
                    Op::Xor(ref op) => r.binary(op, |a: i64, b| a ^ b),
                    Op::ShiftLeft32(ref op) => r.binary(op, |a: i32, b| a.wrapping_shl(b as u32)),
                    Op::ShiftLeft64(ref op) => r.binary(op, |a: i64, b| a.wrapping_shl(b as u32)),
                    Op::ShiftRight32(ref op) => r.binary(op, |a: i32, b| a.wrapping_shr(b as u32)),
                    Op::ShiftRight64(ref op) => r.binary(op, |a: i64, b| a.wrapping_shr(b as u32)),
                    Op::Add32K(ref op) => r.with_k(op, i32::wrapping_add),
                    Op::Add64K(ref op) => r.with_k(op, |a: i64, k| a.wrapping_add(k.into())),
                    Op::Multiply32K(ref op) => r.with_k(op, i32::wrapping_mul),
                    Op::Multiply64K(ref op) => r.with_k(op, |a: i64, k| a.wrapping_mul(k.into())),
                    Op::Divide32K(ref op) => r.with_k(op, |a: i32, k| a.checked_div(k).unwrap_unchecked()),
                    Op::Divide64K(ref op) => {
                        r.with_k(op, |a: i64, k| a.checked_div(k.into()).unwrap_unchecked())
                    },
                    Op::Remainder32K(ref op) => r.with_k(op, |a: i32, k| a.checked_rem(k).unwrap_unchecked()),
                    Op::Remainder64K(ref op) => {
                        r.with_k(op, |a: i64, k| a.checked_rem(k.into()).unwrap_unchecked())
                    },
                    Op::AndK(ref op) => r.with_k(op, |a: i64, k| a & i64::from(k)),
                    Op::OrK(ref op) => r.with_k(op, |a: i64, k| a | i64::from(k)),
                    Op::XorK(ref op) => r.with_k(op, |a: i64, k| a ^ i64::from(k)),
                    Op::ShiftLeft32K(ref op) => r.with_k(op, |a: i32, k| a.wrapping_shl(k as u32)),
                    Op::ShiftLeft64K(ref op) => r.with_k(op, |a: i64, k| a.wrapping_shl(k as u32)),
                    Op::ShiftRightK(ref op) => r.with_k(op, |a: i64, k| a.wrapping_shr(k as u32)),
                    Op::ShiftRightUnsigned32K(ref op) => r.with_k(op, |a: u32, k| a.wrapping_shr(k as u32)),
                    Op::ShiftRightUnsigned64K(ref op) => r.with_k(op, |a: u64, k| a.wrapping_shr(k as u32)),
                    Op::AddFloat32(ref op) => r.binary(op, |a: f32, b| a + b),
                    Op::AddFloat64(ref op) => r.binary(op, |a: f64, b| a + b),
                    Op::SubtractFloat32(ref op) => r.binary(op, |a: f32, b| a - b),
                    Op::SubtractFloat64(ref op) => r.binary(op, |a: f64, b| a - b),
                    Op::MultiplyFloat32(ref op) => r.binary(op, |a: f32, b| a * b),
                    Op::MultiplyFloat64(ref op) => r.binary(op, |a: f64, b| a * b),
                    Op::DivideFloat32(ref op) => r.binary(op, |a: f32, b| a / b),
                    Op::DivideFloat64(ref op) => r.binary(op, |a: f64, b| a / b),
                    Op::NegateFloat32(ref op) => r.unary(op, |a: f32| -a),
                    Op::NegateFloat64(ref op) => r.unary(op, |a: f64| -a),
                    Op::SquareRoot(ref op) => r.unary(op, f64::sqrt),
                    Op::Calculate { operands: Binary { dst, a, b }, operation, number } => {
                        frame.set(dst, calculate(operation, number, frame.int(a), frame.int(b))?);
                    },

                    Op::ExtendSigned8(ref op) => r.unary(op, |a: i8| a),
                    Op::ExtendUnsigned8(ref op) => r.unary(op, |a: u8| a),
                    Op::ExtendSigned16(ref op) => r.unary(op, |a: i16| a),
                    Op::ExtendUnsigned16(ref op) => r.unary(op, |a: u16| a),
                    Op::ExtendSigned32(ref op) => r.unary(op, |a: i32| a),
                    Op::ExtendUnsigned32(ref op) => r.unary(op, |a: u32| u64::from(a)),
                    Op::IntToFloat64(ref op) => r.unary(op, |a: i64| a as f64),
                    Op::Float32To64(ref op) => r.unary(op, |a: f32| f64::from(a)),
                    Op::Float64To32(ref op) => r.unary(op, |a: f64| a as f32),
                    Op::Float64ToInt32(ref op) => r.unary(op, |a: f64| a as i32),
                    Op::Convert { operands: Unary { dst, src }, from, conversion } => {
                        frame.set(dst, convert(frame.int(src), from, conversion)?);
                    },

                    Op::Equal(ref op) => r.binary(op, |a: i64, b| a == b),
                    Op::EqualK(ref op) => r.with_k(op, |a: i64, k| a == i64::from(k)),
                    Op::Less(ref op) => r.binary(op, |a: i64, b| a < b),
                    Op::LessUnsigned(ref op) => r.binary(op, |a: u64, b| a < b),
                    Op::CompareFloat64 { ref operands, orderings } => {
                        r.binary(operands, |a, b| orderings.hold(a, b))
                    },
                    Op::Jump(to) => r.jump(to)?,
                    Op::IfEqual(ref op) => r.branch(op, |a: i64, b| a == b)?,
                    Op::IfNotEqual(ref op) => r.branch(op, |a: i64, b| a != b)?,
                    Op::IfLess(ref op) => r.branch(op, |a: i64, b| a < b)?,
                    Op::IfLessOrEqual(ref op) => r.branch(op, |a: i64, b| a <= b)?,
                    Op::IfLessUnsigned(ref op) => r.branch(op, |a: u64, b| a < b)?,
                    Op::IfLessOrEqualUnsigned(ref op) => r.branch(op, |a: u64, b| a <= b)?,
                    Op::IfEqualK(ref op) => r.branch_k(op, |a, k| a == k)?,
                    Op::IfNotEqualK(ref op) => r.branch_k(op, |a, k| a != k)?,
                    Op::IfLessK(ref op) => r.branch_k(op, |a, k| a < k)?,
                    Op::IfGreaterK(ref op) => r.branch_k(op, |a, k| a > k)?,
                    Op::IfFloat64 { orderings, ref branch } => r.branch(branch, |a, b| orderings.hold(a, b))?,
                    Op::Switch { index, cases } => {
                        r.next.set(r.next.get().moved(frame.get::<u64>(index).min(cases.into()) as isize));
                        if let Op::Jump(to) = r.next.get().linked().op() {
                            r.fetch();
                            r.jump(to)?;
                        }
                    },

                    Op::LoadSigned8(ref op) => r.load_field::<i8>(op)?,
                    Op::LoadUnsigned8(ref op) => r.load_field::<u8>(op)?,
                    Op::LoadSigned16(ref op) => r.load_field::<i16>(op)?,
                    Op::LoadUnsigned16(ref op) => r.load_field::<u16>(op)?,
                    Op::Load32(ref op) => r.load_field::<i32>(op)?,
                    Op::Load64(ref op) => r.load_field::<i64>(op)?,
                    Op::LoadBytes { ref memory, size } => {
                        copy_value(r.location(memory)?, frame.address(memory.value), size as usize)
                    },
                    Op::Store8(ref op) => r.store_field::<u8>(op)?,
                    Op::Store16(ref op) => r.store_field::<u16>(op)?,
                    Op::Store32(ref op) => r.store_field::<u32>(op)?,
                    Op::Store64(ref op) => r.store_field::<u64>(op)?,
                    Op::StoreBytes { ref memory, size } => {
                        copy_value(frame.address(memory.value), r.location(memory)?, size as usize)
                    },
                    Op::StoreReference(ref op) => {
                        let (object, field) = (r.object(op.base)?, r.location(op)?.cast());
                        self.heap.store_reference(object, field, frame.get(op.value));
                    },
                    Op::StoreTraced { ref memory, size } => {
                        let to = r.location(memory)?;
                        copy_value(frame.address(memory.value), to, size as usize);
                        if !self.thread.stack.contains(to) {
                            self.heap.record_write(Address::of(to), size as usize);
                        }
                    },
                    Op::ZeroBytes { pointer, size } => {
                        r.pointer(pointer)?.write_bytes(0, size as usize)
                    },
                    Op::Address(ref op) => frame.set(op.value, r.location(op)?),
                    Op::CheckStoredPointer { pointer, destination } => {
                        let (pointer, destination) = (frame.pointer(pointer), frame.pointer(destination));
                        let on_stack = |address| self.thread.stack.contains(address);
                        slow_unless(!on_stack(pointer) || on_stack(destination) && pointer <= destination)?;
                    },
                    Op::CheckReturnedPointer { pointer } => {
                        let pointer = frame.pointer(pointer);
                        slow_unless(!self.thread.stack.contains(pointer) || pointer < frame.byte(0))?;
                    },
                    Op::CopyBlock { are_traced, to, from, size } => {
                        let size = frame.get::<u64>(size) as usize;
                        if size > 0 {
                            let (from, to) = (r.pointer(from)?, r.pointer(to)?);
                            copy_value(from, to, size);
                            if are_traced {
                                self.heap.record_write(Address::of(to), size);
                            }
                        }
                    },
                    Op::FillBlock { to, byte, size } => {
                        let size = frame.get::<u64>(size) as usize;
                        if size > 0 {
                            r.pointer(to)?.write_bytes(frame.get(byte), size);
                        }
                    },

                    Op::NewVector { dst, length, site } => {
                        frame.set(dst, or_slow(self.bump_vector(site, frame.int(length)))?)
                    },
                    Op::Length(ref op) => frame.set(op.dst, r.object(op.src)?.length()),
                    Op::LoadElementSigned8(ref op) => r.load_element::<i8>(op)?,
                    Op::LoadElementUnsigned8(ref op) => r.load_element::<u8>(op)?,
                    Op::LoadElementSigned16(ref op) => r.load_element::<i16>(op)?,
                    Op::LoadElementUnsigned16(ref op) => r.load_element::<u16>(op)?,
                    Op::LoadElement32(ref op) => r.load_element::<i32>(op)?,
                    Op::LoadElement64(ref op) => r.load_element::<i64>(op)?,
                    Op::StoreElement8(ref op) => r.store_element::<u8>(op)?,
                    Op::StoreElement16(ref op) => r.store_element::<u16>(op)?,
                    Op::StoreElement32(ref op) => r.store_element::<u32>(op)?,
                    Op::StoreElement64(ref op) => r.store_element::<u64>(op)?,
                    Op::StoreElementReference(ref op) => {
                        let (field, array) = (element(frame, *op)?, r.object(op.a)?);
                        let (table, value) = (MethodTable::of(array), frame.object(op.dst));
                        let fits = |value| MethodTable::of(value).passes(table.element_cast) == Some(true);
                        slow_unless(table.element == TypeId::OBJECT || value.is_none_or(fits))?;
                        self.heap.store_reference(array, field, value.into());
                    },
                    Op::ElementAddress { operands, size } => {
                        frame.set(operands.dst, item(frame, operands, VECTOR_DATA_OFFSET, size as usize)?);
                    },
                    Op::ArrayAddress { dst, args } => frame.set(dst, array_element(frame.from(args))?),
                    Op::GridAddress { operands, column } => {
                        frame.set(operands.dst, grid_element(frame, operands, column)?)
                    },
                    Op::CheckElementType { array, element } => {
                        if MethodTable::of(r.object(array)?).element != element {
                            return Err(Trap::ArrayTypeMismatch.into());
                        }
                    },
                    Op::StringChar(ref op) => r.load::<u16>(op.dst, item(frame, *op, STRING_DATA_OFFSET, 2)?),
                    Op::Advance { operands: Binary { dst, a, b }, size } => {
                        let distance = (frame.int(b) as isize).wrapping_mul(size as isize);
                        frame.set(dst, frame.pointer(a).wrapping_offset(distance));
                    },

                    Op::New { dst, site } => {
                        let object = or_slow(self.bump(site))?;
                        frame.set(dst, object);
                        frame.from(dst).set(Slot(1), object);
                    },
                    Op::Box32 { operands, site } => self.box_scalar::<u32>(r, operands, site)?,
                    Op::Box64 { operands, site } => self.box_scalar::<u64>(r, operands, site)?,
                    Op::BoxBytes { operands, site, size } => {
                        frame.set(operands.dst, self.box_bytes(site, frame.address(operands.src), size)?)
                    },
                    Op::BoxThrough { operands, site, size } => {
                        frame.set(operands.dst, self.box_bytes(site, r.object(operands.src)?.as_ptr(), size)?)
                    },
                    Op::BoxNullable { operands, site, value_offset } => {
                        let nullable = r.object(operands.src)?.as_ptr();
                        let value = nullable.add(value_offset as usize);
                        let size = self.image.site(site).value_size;
                        let object = (*nullable != 0).then(|| self.box_bytes(site, value, size));
                        frame.set(operands.dst, object.transpose()?);
                    },
                    Op::Unbox { operands, ty, .. } => frame.set(operands.dst, r.unbox(operands.src, ty)?),
                    Op::Unbox32 { operands, ty, .. } => {
                        r.load::<i32>(operands.dst, r.unbox(operands.src, ty)?)
                    },
                    Op::Unbox64 { operands, ty, .. } => {
                        r.load::<i64>(operands.dst, r.unbox(operands.src, ty)?)
                    },
                    Op::Cast { object, to } | Op::Prove { object, to } | Op::ProveResult { object, to } => {
                        let passes = |object| MethodTable::of(object).passes(to) == Some(true);
                        slow_unless(frame.object(object).is_none_or(passes))?;
                    },
                    Op::IsInstance { operands: Unary { dst, src }, of } => {
                        let object = frame.object(src);
                        let passes = object.map_or(Some(true), |object| MethodTable::of(object).passes(of));
                        frame.set(dst, if or_slow(passes)? { object } else { None });
                    },
                    Op::CheckNotNull { object } => drop(r.object(object)?),
                    Op::TypeOf(ref op) => {
                        frame.set(op.dst, MethodTable::of(r.object(op.src)?).ty.handle())
                    },
                    Op::TypeObject(ref op) => {
                        frame.set(op.dst, or_slow(self.image.type_object(frame.int(op.src)))?);
                    },

                    Op::Call { dst, args, callee } => self.enter_direct(r, dst, args, callee)?,
                    Op::CallOnObject { dst, args, callee } => {
                        r.object(args)?;
                        self.enter_direct(r, dst, args, callee)?;
                    },
                    Op::CallVirtual { dst, args, selector } => {
                        let object = r.object(args)?;
                        let target = or_slow(MethodTable::of(object).target(selector))?;
                        self.has_room(r, frame.from(args))?;
                        frame.set(args, object.as_ptr().add(target.this_offset));
                        r.enter(&target.entry, frame.from(args), dst);
                    },
                    Op::CallDelegate { dst, args } => {
                        let delegate = DelegateFields::of(r.object(args)?);
                        let entry = or_slow(self.image.compiled(delegate.callee()))?;
                        self.has_room(r, frame.from(args))?;
                        r.enter(entry, delegate.pass_target(frame.from(args)), dst);
                    },
                    Op::Return { src } => {
                        let (value, dst) = (frame.int(src), r.leave());
                        r.frame.get().set(dst, value);
                    },
                    Op::ReturnVoid => drop(r.leave()),
                    Op::ReturnSlots { src, count } => {
                        let (dst, size) = (r.leave(), usize::from(count) * Word::BYTES);
                        copy_value(frame.address(src), r.frame.get().address(dst), size);
                    },
                    Op::Initialize { class } => {
                        let state = self.image.class_state(class);
                        slow_unless(matches!(state, ClassState::Done))?;
                    },
                    Op::Step => self.thread.steps_left = or_slow(self.thread.steps_left.checked_sub(1))?,
                    Op::Tick => self.thread.slice.left = or_slow(self.thread.slice.left.checked_sub(1))?,
                    Op::Observe => {
                        self.host.unobserved = or_slow(self.host.unobserved.checked_sub(1))?
                    },
                    Op::Halt => {
                        keep_apart();
                        return Err(Handover::Halt);
                    },

                    Op::Warm { note } => {
                        let heat = self.image.heat(note);
                        heat.patience = or_slow(heat.patience.checked_sub(1))?;
                        heat.note.add();
                    },
                    Op::Count { note } => self.image.heat(note).note.add(),
                    Op::SampleType { object, note } => {
                        let ty = frame.object(object).map(|object| MethodTable::of(object).ty.index() as u32);
                        self.image.heat(note).note.sample(ty.unwrap_or(Note::NULL));
                    },
                    Op::SampleCallee { delegate, note } => {
                        let callee = frame.object(delegate).map(|it| DelegateFields::of(it).callee().0);
                        self.image.heat(note).note.sample(callee.unwrap_or(Note::NULL));
                    },
                    Op::SampleBlock { block, note } => self.image.heat(note).note.sample(blocks::key(frame.get(block))),

                    Op::EnterFinally { state, to } => {
                        frame.set(state, r.next.get());
                        r.jump(to)?;
                    },
                    Op::EndFinally { state, .. } => {
                        slow_unless(frame.int(state) & 1 == 0)?;
                        r.next.set(frame.get(state));
                    },

                    Op::Forward(ref op) => {
                        frame.set(op.value, blocks::forward(r.location(op)?.cast::<Word>().read()))
                    },

                    Op::CheckFinite { .. }
                    | Op::Block(_)
                    | Op::StackAllocate { .. }
                    | Op::NewArray { .. }
                    | Op::AnyElementAddress { .. }
                    | Op::CheckElement { .. }
                    | Op::NewDelegate { .. }
                    | Op::UnboxNullable { .. }
                    | Op::CallIndirect { .. }
                    | Op::CallBinding { .. }
                    | Op::Tail { .. }
                    | Op::VirtualFunction { .. }
                    | Op::Throw { .. }
                    | Op::Rethrow { .. }
                    | Op::Fail { .. }
                    | Op::EndFilter { .. } => {
                        keep_apart();
                        slow()?
                    },
                }}
                // Fetching here, and not at the top, spares each dispatch a copy between registers.
                op = r.fetch();
            }
        }
    }

    /// # Safety
    /// `site` is linked, and makes a box of the `T` in `op.src`.
    #[inline(always)]
    unsafe fn box_scalar<T: Bits>(&mut self, r: &Registers, op: Unary, site: SiteId) -> Result<(), Handover> {
        // SAFETY: the site's shape has room for a `T`, and nothing has seen the object yet.
        unsafe {
            let object = or_slow(self.bump(site))?;
            r.store::<T>(op.src, object.as_ptr().add(PAYLOAD_OFFSET));
            r.frame.get().set(op.dst, object);
        }
        Ok(())
    }

    /// # Safety
    /// `site` is linked, and makes a box of the `size` bytes at `value`.
    #[inline(always)]
    unsafe fn box_bytes(&mut self, site: SiteId, value: *const u8, size: u32) -> Result<ObjectRef, Handover> {
        // SAFETY: a bump never collects, so the value is still there. A box in gen 0 needs no barrier.
        unsafe {
            let object = or_slow(self.bump(site))?;
            copy_value(value, object.as_ptr().add(PAYLOAD_OFFSET), size as usize);
            Ok(object)
        }
    }

    /// # Safety
    /// `callee` is linked, and its arguments are the top of the stack, from `args` on.
    #[inline(always)]
    unsafe fn enter_direct(
        &self,
        r: &Registers,
        dst: Slot,
        args: Slot,
        callee: CalleeId,
    ) -> Result<(), Handover> {
        let frame = r.frame.get().from(args);
        self.has_room(r, frame)?;
        // SAFETY: the frame has just been found to fit.
        unsafe { r.enter(or_slow(self.image.compiled(callee))?, frame, dst) };
        Ok(())
    }

    #[inline(always)]
    fn has_room(&self, r: &Registers, frame: Slots) -> Result<(), Handover> {
        r.poll()?;
        slow_unless(r.calls_top.get() != self.thread.stack.calls_limit)?;
        slow_unless(frame < self.thread.stack.slots_limit)
    }
}

/// Runs the loop, and gives `None` if it was `interrupt` that stopped it.
#[inline(always)]
fn unless_set(interrupt: Option<&AtomicBool>, interpret: impl FnOnce() -> Handover) -> Option<Handover> {
    let goes_on = || !interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed));
    goes_on().then(interpret).filter(|handover| matches!(handover, Handover::Halt) || goes_on())
}
