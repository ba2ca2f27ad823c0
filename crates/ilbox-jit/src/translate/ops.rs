//! What each op becomes. It has the order of the interpreter's loop, and means the same.

use cranelift_codegen::cursor::Cursor;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64};
use cranelift_codegen::ir::{Opcode, SourceLoc};
use ilbox_compile::{Binary, Op, Slot, Unary};
use ilbox_heap::{STRING_DATA_OFFSET, VECTOR_DATA_OFFSET};
use ilbox_il::Arithmetic;

use super::arithmetic::Width;
use super::places::Place;
use super::pointers::Loaded;
use super::slots::{Held, offset_of};
use super::{Step, Translator};
use crate::Reason;

impl Translator<'_, '_> {
    /// `Ok` means that the next op follows.
    #[rustfmt::skip]
    pub(super) fn translate_op(&mut self) -> Step {
        use Arithmetic as A;
        use Width::{Any, Narrow, Wide};

        (self.tally.ops, self.field_of) = (self.tally.ops + 1, None);
        self.e.cursor.set_srcloc(SourceLoc::new(self.levels[0].op));
        self.relieve_exits();
        let own = |this: &Self, offset| Place::Frame(offset_of(this.level().start) + offset);
        match self.op_at(0) {
            Op::Move(Unary { dst, src }) => {
                let held = self.get(src);
                self.set(dst, held);
            }
            Op::MoveSlots { dst, src, count } => {
                self.copy_to_slots(self.slot(dst), self.place_of(src), offset_of(count.into()))
            }
            Op::ZeroSlots { dst, count } => self.zero(self.place_of(dst), offset_of(count.into())),
            Op::Constant { dst, value } => self.set(dst, Held::Constant(value)),
            Op::Literal { dst, literal } => self.set(dst, Held::Constant(self.job.runtime.literal(literal) as i64)),
            Op::TypeLiteral { dst, ty } => self.type_object(dst, Held::Constant(ty.handle())),
            Op::FrameAddress { dst, offset } => {
                let address = self.frame_address(offset);
                self.set(dst, address);
            }
            Op::LoadFrame32 { dst, offset } => self.load_from(dst, own(self, offset), Loaded::Bits32),
            Op::StoreFrame32 { src, offset } => self.store_to(own(self, offset), src, 4),
            Op::StaticAddress { dst, offset } => {
                self.set(dst, Held::Constant(self.job.layout.statics as i64 + i64::from(offset)))
            }
            Op::LoadStatic32 { dst, offset } => self.load_static(dst, offset, Loaded::Bits32),
            Op::LoadStatic64 { dst, offset } => self.load_static(dst, offset, Loaded::Bits64),
            Op::StoreStatic32 { src, offset } => self.store_static(src, offset, 4),
            Op::StoreStatic64 { src, offset } => self.store_static(src, offset, 8),

            Op::Add32(op) => self.binary(op, A::Add, Narrow)?,
            Op::Add64(op) => self.binary(op, A::Add, Wide)?,
            Op::Subtract32(op) => self.binary(op, A::Subtract, Narrow)?,
            Op::Subtract64(op) => self.binary(op, A::Subtract, Wide)?,
            Op::Multiply32(op) => self.binary(op, A::Multiply, Narrow)?,
            Op::Multiply64(op) => self.binary(op, A::Multiply, Wide)?,
            Op::Divide32(op) => self.binary(op, A::Divide, Narrow)?,
            Op::Remainder32(op) => self.binary(op, A::Remainder, Narrow)?,
            Op::RemainderUnsigned32(op) => self.binary(op, A::RemainderUnsigned, Narrow)?,
            Op::And(op) => self.binary(op, A::And, Any)?,
            Op::Or(op) => self.binary(op, A::Or, Any)?,
            Op::Xor(op) => self.binary(op, A::Xor, Any)?,
            Op::ShiftLeft32(op) => self.binary(op, A::ShiftLeft, Narrow)?,
            Op::ShiftLeft64(op) => self.binary(op, A::ShiftLeft, Wide)?,
            Op::ShiftRight32(op) => self.binary(op, A::ShiftRight, Narrow)?,
            Op::ShiftRight64(op) => self.binary(op, A::ShiftRight, Wide)?,
            Op::Add32K(op) => self.with_constant(op, A::Add, Narrow)?,
            Op::Add64K(op) => self.with_constant(op, A::Add, Wide)?,
            Op::Multiply32K(op) => self.with_constant(op, A::Multiply, Narrow)?,
            Op::Multiply64K(op) => self.with_constant(op, A::Multiply, Wide)?,
            Op::Divide32K(op) => self.with_constant(op, A::Divide, Narrow)?,
            Op::Divide64K(op) => self.with_constant(op, A::Divide, Wide)?,
            Op::Remainder32K(op) => self.with_constant(op, A::Remainder, Narrow)?,
            Op::Remainder64K(op) => self.with_constant(op, A::Remainder, Wide)?,
            Op::AndK(op) => self.with_constant(op, A::And, Any)?,
            Op::OrK(op) => self.with_constant(op, A::Or, Any)?,
            Op::XorK(op) => self.with_constant(op, A::Xor, Any)?,
            Op::ShiftLeft32K(op) => self.with_constant(op, A::ShiftLeft, Narrow)?,
            Op::ShiftLeft64K(op) => self.with_constant(op, A::ShiftLeft, Wide)?,
            Op::ShiftRightK(op) if op.constant & 63 < 32 => self.with_constant(op, A::ShiftRight, Any)?,
            Op::ShiftRightK(op) => self.with_constant(op, A::ShiftRight, Wide)?,
            Op::ShiftRightUnsigned32K(op) => self.with_constant(op, A::ShiftRightUnsigned, Narrow)?,
            Op::ShiftRightUnsigned64K(op) => self.with_constant(op, A::ShiftRightUnsigned, Wide)?,
            Op::AddFloat32(op) => self.float_binary(op, Opcode::Fadd, F32),
            Op::AddFloat64(op) => self.float_binary(op, Opcode::Fadd, F64),
            Op::SubtractFloat32(op) => self.float_binary(op, Opcode::Fsub, F32),
            Op::SubtractFloat64(op) => self.float_binary(op, Opcode::Fsub, F64),
            Op::MultiplyFloat32(op) => self.float_binary(op, Opcode::Fmul, F32),
            Op::MultiplyFloat64(op) => self.float_binary(op, Opcode::Fmul, F64),
            Op::DivideFloat32(op) => self.float_binary(op, Opcode::Fdiv, F32),
            Op::DivideFloat64(op) => self.float_binary(op, Opcode::Fdiv, F64),
            Op::NegateFloat32(op) => self.unary(op, Opcode::Fneg, F32, F32),
            Op::NegateFloat64(op) => self.unary(op, Opcode::Fneg, F64, F64),
            Op::SquareRoot(op) => self.unary(op, Opcode::Sqrt, F64, F64),
            Op::Calculate { operands, operation, number } => self.calculate(operands, operation, number)?,

            Op::ExtendSigned8(op) => self.extend(op, Loaded::Signed(I8)),
            Op::ExtendUnsigned8(op) => self.extend(op, Loaded::Unsigned(I8)),
            Op::ExtendSigned16(op) => self.extend(op, Loaded::Signed(I16)),
            Op::ExtendUnsigned16(op) => self.extend(op, Loaded::Unsigned(I16)),
            Op::ExtendSigned32(op) => self.extend(op, Loaded::Bits32),
            Op::ExtendUnsigned32(op) => self.extend(op, Loaded::Unsigned(I32)),
            Op::IntToFloat64(op) => self.unary(op, Opcode::FcvtFromSint, I64, F64),
            Op::Float32To64(op) => self.unary(op, Opcode::Fpromote, F32, F64),
            Op::Float64To32(op) => self.unary(op, Opcode::Fdemote, F64, F32),
            Op::Float64ToInt32(op) => self.unary(op, Opcode::FcvtToSintSat, F64, I32),
            Op::Convert { operands, from, conversion } => self.convert(operands, from, conversion),

            Op::Equal(op) => self.compare(op, IntCC::Equal),
            Op::EqualK(op) => self.compare_with(op.dst, op.a, IntCC::Equal, Held::Constant(op.constant.into())),
            Op::Less(op) => self.compare(op, IntCC::SignedLessThan),
            Op::LessUnsigned(op) => self.compare(op, IntCC::UnsignedLessThan),
            Op::CompareFloat64 { operands, orderings } => self.compare_floats(operands, orderings),
            Op::Jump(to) if self.level().analysis.is_rotated(self.level().op) => {
                return Err(self.enter_loop_at_test(to));
            }
            Op::Jump(to) => return Err(self.jump(to)),
            Op::IfEqual(op) => return Err(self.branch(op, IntCC::Equal)),
            Op::IfNotEqual(op) => return Err(self.branch(op, IntCC::NotEqual)),
            Op::IfLess(op) => return Err(self.branch(op, IntCC::SignedLessThan)),
            Op::IfLessOrEqual(op) => return Err(self.branch(op, IntCC::SignedLessThanOrEqual)),
            Op::IfLessUnsigned(op) => return Err(self.branch(op, IntCC::UnsignedLessThan)),
            Op::IfLessOrEqualUnsigned(op) => return Err(self.branch(op, IntCC::UnsignedLessThanOrEqual)),
            Op::IfEqualK(op) => return Err(self.branch_on_constant(op, IntCC::Equal)),
            Op::IfNotEqualK(op) => return Err(self.branch_on_constant(op, IntCC::NotEqual)),
            Op::IfLessK(op) => return Err(self.branch_on_constant(op, IntCC::SignedLessThan)),
            Op::IfGreaterK(op) => return Err(self.branch_on_constant(op, IntCC::SignedGreaterThan)),
            Op::IfFloat64 { orderings, branch } => return Err(self.branch_on_floats(branch, orderings)),
            Op::Switch { index, cases } => return Err(self.switch(index, cases)),

            Op::LoadSigned8(op) => self.load_field(op, Loaded::Signed(I8))?,
            Op::LoadUnsigned8(op) => self.load_field(op, Loaded::Unsigned(I8))?,
            Op::LoadSigned16(op) => self.load_field(op, Loaded::Signed(I16))?,
            Op::LoadUnsigned16(op) => self.load_field(op, Loaded::Unsigned(I16))?,
            Op::Load32(op) => self.load_field(op, Loaded::Bits32)?,
            Op::Load64(op) => self.load_field(op, Loaded::Bits64)?,
            Op::LoadBytes { memory, size } => {
                let from = self.follow(memory.base, memory.offset, size)?;
                self.copy_to_slots(self.slot(memory.value), from, size);
            }
            Op::Store8(op) => drop(self.store_field(op, 1)?),
            Op::Store16(op) => drop(self.store_field(op, 2)?),
            Op::Store32(op) => drop(self.store_field(op, 4)?),
            Op::Store64(op) => drop(self.store_field(op, 8)?),
            Op::StoreBytes { memory, size } => drop(self.store_field(memory, size)?),
            Op::StoreReference(op) => self.store_reference_field(op)?,
            Op::StoreTraced { memory, size } => self.store_traced(memory, size)?,
            Op::ZeroBytes { pointer, size } => {
                let place = self.follow(pointer, 0, size)?;
                self.zero(place, size);
            }
            Op::Address(op) => self.field_address(op)?,
            Op::CheckStoredPointer { pointer, destination } => self.check_stored_pointer(pointer, destination)?,
            Op::CheckReturnedPointer { pointer } => self.check_outlives(pointer, self.level().start)?,
            Op::StackAllocate { operands, has_allocated } => self.stack_allocate(operands, has_allocated)?,
            Op::CopyBlock { are_traced, to, from, size } => self.copy_block(to, from, size, are_traced)?,
            Op::FillBlock { to, byte, size } => self.fill_block(to, byte, size)?,

            Op::NewVector { dst, length, site } => self.new_vector(dst, length, site)?,
            Op::Length(Unary { dst, src }) => {
                let array = self.object(src)?;
                let length = self.length_of(array);
                self.set_value(dst, length);
            }
            Op::LoadElementSigned8(op) => self.load_element(op, VECTOR_DATA_OFFSET, Loaded::Signed(I8))?,
            Op::LoadElementUnsigned8(op) => self.load_element(op, VECTOR_DATA_OFFSET, Loaded::Unsigned(I8))?,
            Op::LoadElementSigned16(op) => self.load_element(op, VECTOR_DATA_OFFSET, Loaded::Signed(I16))?,
            Op::LoadElementUnsigned16(op) => self.load_element(op, VECTOR_DATA_OFFSET, Loaded::Unsigned(I16))?,
            Op::LoadElement32(op) => self.load_element(op, VECTOR_DATA_OFFSET, Loaded::Bits32)?,
            Op::LoadElement64(op) => self.load_element(op, VECTOR_DATA_OFFSET, Loaded::Bits64)?,
            Op::StoreElement8(op) => self.store_element(op, 1)?,
            Op::StoreElement16(op) => self.store_element(op, 2)?,
            Op::StoreElement32(op) => self.store_element(op, 4)?,
            Op::StoreElement64(op) => self.store_element(op, 8)?,
            Op::StoreElementReference(op) => self.store_reference_element(op)?,
            Op::ElementAddress { operands, size } => self.element_address(operands, size)?,
            Op::GridAddress { operands, column } => self.grid_address(operands, column)?,
            Op::CheckElementType { array, element } => self.check_element_type(array, element)?,
            Op::StringChar(op) => self.load_element(op, STRING_DATA_OFFSET, Loaded::Unsigned(I16))?,
            Op::Advance { operands: Binary { dst, a, b }, size } => self.advance(dst, a, b, size)?,

            Op::New { dst, site } => {
                let object = self.allocate(site, None);
                self.set_value(dst, object);
                self.set_value(Slot(dst.0 + 1), object);
            }
            Op::NewDelegate { dst, args, site } => self.new_delegate(dst, args, site),
            Op::Box32 { operands, site } | Op::Box64 { operands, site } | Op::BoxBytes { operands, site, .. } => {
                self.box_from(operands.dst, self.place_of(operands.src), site)?
            }
            Op::BoxThrough { operands, site, size } => {
                let value = self.follow(operands.src, 0, size)?;
                self.box_from(operands.dst, value, site)?;
            }
            Op::BoxNullable { operands, site, value_offset } => {
                return Err(self.box_nullable(operands, site, value_offset));
            }
            Op::Unbox { operands, ty, .. } => self.unbox(operands, ty, None)?,
            Op::Unbox32 { operands, ty, .. } => self.unbox(operands, ty, Some(Loaded::Bits32))?,
            Op::Unbox64 { operands, ty, .. } => self.unbox(operands, ty, Some(Loaded::Bits64))?,
            Op::UnboxNullable { operands, nullable } => return Err(self.unbox_nullable(operands, nullable)),
            Op::Cast { object, to } | Op::Prove { object, to } | Op::ProveResult { object, to } => {
                self.cast(object, to)?
            }
            Op::IsInstance { operands, of } => return Err(self.is_instance(operands, of)),
            Op::CheckNotNull { object } => drop(self.object(object)?),
            Op::TypeOf(op) => self.type_of(op)?,
            Op::TypeObject(Unary { dst, src }) => {
                let handle = self.get(src);
                self.type_object(dst, handle);
            }

            Op::Call { dst, args, callee } => return Err(self.call_directly(dst, args, callee)),
            Op::CallOnObject { dst, args, callee } => {
                self.object(args)?;
                return Err(self.call_directly(dst, args, callee));
            }
            Op::CallVirtual { dst, args, selector } => return Err(self.call_virtual(dst, args, selector)),
            Op::CallDelegate { dst, args } => return Err(self.call_delegate(dst, args)),
            Op::CallIndirect { dst, args, function, signature } => {
                return Err(self.call_indirect(dst, args, function, signature));
            }
            Op::CallBinding { dst, args, binding } => self.call_binding(dst, args, binding)?,
            Op::Tail { args, count } => self.check_tail_call(args, count)?,
            Op::Return { src } => return Err(self.return_slots(src, 1)),
            Op::ReturnSlots { src, count } => return Err(self.return_slots(src, count)),
            Op::ReturnVoid => return Err(self.return_slots(Slot(0), 0)),
            Op::Initialize { class } if self.job.runtime.is_initialized(class) => {}
            Op::Initialize { .. } => return Err(self.exit(Reason::WrongGuess)),
            Op::Step => self.count_step(),
            Op::Tick => self.count_tick(),

            Op::Warm { note } | Op::Count { note } => self.weigh(note)?,
            Op::SampleType { .. } | Op::SampleCallee { .. } | Op::SampleBlock { .. } => {}

            Op::EnterFinally { state, to } => {
                self.set(state, self.cursor_at(self.level().op + 1));
                return Err(self.jump(to));
            }
            Op::EndFinally { state, .. } => return Err(self.end_finally(state)),

            Op::Block(op) => self.block_op(op)?,
            Op::Forward(op) => self.forward(op)?,

            Op::CheckFinite { .. } | Op::NewArray { .. } | Op::AnyElementAddress { .. } | Op::ArrayAddress { .. }
            | Op::CheckElement { .. } | Op::VirtualFunction { .. } => self.run_in_place(),

            Op::Observe | Op::Halt
            | Op::Throw { .. } | Op::Rethrow { .. } | Op::Fail { .. } | Op::EndFilter { .. } => {
                return Err(self.exit(Reason::Slow));
            }
        }
        Ok(())
    }
}
