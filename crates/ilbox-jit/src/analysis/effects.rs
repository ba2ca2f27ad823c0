//! Which slots each op reads and writes.

use std::ops::Range;

use ilbox_compile::{AtOffset, Binary, BlockOp, Code, Op, Slot, Unary};

/// Runs of slots.
#[derive(Default)]
pub struct Effects {
    pub reads: [Range<usize>; 3],
    /// Each of these is replaced whole.
    pub writes: Range<usize>,
}

pub fn slots(first: Slot, count: impl Into<usize>) -> Range<usize> {
    usize::from(first.0)..usize::from(first.0) + count.into()
}

/// The slots that some bytes of a frame lie in.
pub fn covering(offset: u32, bytes: u32) -> Range<usize> {
    (offset / Slot::BYTES) as usize..(offset + bytes).div_ceil(Slot::BYTES) as usize
}

fn sized(first: Slot, bytes: u32) -> Range<usize> {
    covering(first.byte_offset(), bytes)
}

fn one(slot: Slot) -> Range<usize> {
    slots(slot, 1_usize)
}

fn reads(operands: &[Slot]) -> Effects {
    Effects {
        reads: [0, 1, 2].map(|index| operands.get(index).copied().map(one).unwrap_or_default()),
        writes: 0..0,
    }
}

fn makes(dst: Slot, operands: &[Slot]) -> Effects {
    Effects { writes: one(dst), ..reads(operands) }
}

fn moves(writes: Range<usize>, first: Range<usize>, second: Range<usize>) -> Effects {
    Effects { reads: [first, second, 0..0], writes }
}

/// What an op does with the memory behind a pointer: the pointer's slot, the bytes past it, and whether it reads them.
pub fn access(op: Op) -> Option<(Slot, Range<u32>, bool)> {
    let (AtOffset { base, offset, .. }, size, is_read) = match op {
        Op::LoadSigned8(it) | Op::LoadUnsigned8(it) => (it, 1, true),
        Op::LoadSigned16(it) | Op::LoadUnsigned16(it) => (it, 2, true),
        Op::Load32(it) => (it, 4, true),
        Op::Load64(it) => (it, 8, true),
        Op::LoadBytes { memory, size } => (memory, size, true),
        Op::Store8(it) => (it, 1, false),
        Op::Store16(it) => (it, 2, false),
        Op::Store32(it) => (it, 4, false),
        Op::StoreBytes { memory, size } => (memory, size, false),
        Op::ZeroBytes { pointer, size } => return Some((pointer, 0..size, false)),
        _ => return None,
    };
    (is_read || !matches!(op, Op::Store32(it) | Op::StoreBytes { memory: it, .. } if it.value == base))
        .then_some((base, offset..offset + size, is_read))
}

/// What is reached through a `FrameAddress` is not among them.
#[rustfmt::skip]
pub fn effects(code: &Code, index: u32) -> Effects {
    let call = |dst, args, also: Range<usize>| {
        let arity = code.arity(index);
        moves(slots(dst, arity.results), slots(args, arity.arguments), also)
    };
    match code.ops[index as usize] {
        Op::MoveSlots { dst, src, count } => moves(slots(dst, count), slots(src, count), 0..0),
        Op::ZeroSlots { dst, count } => moves(slots(dst, count), 0..0, 0..0),
        Op::LoadFrame32 { dst, offset } => moves(one(dst), covering(offset, 4), 0..0),
        Op::LoadBytes { memory, size } => moves(sized(memory.value, size), one(memory.base), 0..0),
        Op::StoreBytes { memory, size } | Op::StoreTraced { memory, size } => {
            moves(0..0, sized(memory.value, size), one(memory.base))
        }
        Op::BoxBytes { operands, size, .. } => moves(one(operands.dst), sized(operands.src, size), 0..0),
        Op::New { dst, .. } => moves(slots(dst, 2_usize), 0..0, 0..0),
        Op::NewDelegate { dst, args, .. } => moves(one(dst), slots(args, 2_usize), 0..0),
        Op::ReturnSlots { src, count } | Op::Tail { args: src, count } => moves(0..0, slots(src, count), 0..0),

        Op::Call { dst, args, .. } | Op::CallOnObject { dst, args, .. } | Op::CallVirtual { dst, args, .. }
        | Op::CallDelegate { dst, args } | Op::CallBinding { dst, args, .. } | Op::Block(BlockOp::Call { dst, args })
        | Op::NewArray { dst, args, .. } | Op::ArrayAddress { dst, args }
        | Op::UnboxNullable { operands: Unary { dst, src: args }, .. } => call(dst, args, 0..0),
        Op::CallIndirect { dst, args, function, .. } => call(dst, args, one(function)),

        Op::Constant { dst, .. } | Op::Literal { dst, .. } | Op::TypeLiteral { dst, .. } | Op::FrameAddress { dst, .. }
        | Op::StaticAddress { dst, .. } | Op::LoadStatic32 { dst, .. } | Op::LoadStatic64 { dst, .. }
        | Op::EnterFinally { state: dst, .. } | Op::Block(BlockOp::Global { dst, .. } | BlockOp::New { dst, .. }) => {
            makes(dst, &[])
        }

        Op::Move(it) | Op::NegateFloat32(it) | Op::NegateFloat64(it) | Op::SquareRoot(it) | Op::ExtendSigned8(it)
        | Op::ExtendUnsigned8(it) | Op::ExtendSigned16(it) | Op::ExtendUnsigned16(it) | Op::ExtendSigned32(it)
        | Op::ExtendUnsigned32(it) | Op::IntToFloat64(it) | Op::Float32To64(it) | Op::Float64To32(it)
        | Op::Float64ToInt32(it) | Op::Convert { operands: it, .. } | Op::StackAllocate { operands: it, .. }
        | Op::Length(it) | Op::Box32 { operands: it, .. } | Op::Box64 { operands: it, .. }
        | Op::BoxThrough { operands: it, .. } | Op::BoxNullable { operands: it, .. } | Op::Unbox { operands: it, .. }
        | Op::Unbox32 { operands: it, .. } | Op::Unbox64 { operands: it, .. } | Op::IsInstance { operands: it, .. }
        | Op::TypeOf(it) | Op::TypeObject(it) | Op::VirtualFunction { operands: it, .. }
        | Op::Block(BlockOp::Class(it)) => makes(it.dst, &[it.src]),
        Op::NewVector { dst, length, .. } => makes(dst, &[length]),

        Op::Add32(it) | Op::Add64(it) | Op::Subtract32(it) | Op::Subtract64(it) | Op::Multiply32(it)
        | Op::Multiply64(it) | Op::Divide32(it) | Op::Remainder32(it) | Op::RemainderUnsigned32(it) | Op::And(it)
        | Op::Or(it) | Op::Xor(it) | Op::ShiftLeft32(it) | Op::ShiftLeft64(it) | Op::ShiftRight32(it)
        | Op::ShiftRight64(it) | Op::AddFloat32(it) | Op::AddFloat64(it) | Op::SubtractFloat32(it)
        | Op::SubtractFloat64(it) | Op::MultiplyFloat32(it) | Op::MultiplyFloat64(it) | Op::DivideFloat32(it)
        | Op::DivideFloat64(it) | Op::Calculate { operands: it, .. } | Op::Equal(it) | Op::Less(it)
        | Op::LessUnsigned(it) | Op::CompareFloat64 { operands: it, .. } | Op::LoadElementSigned8(it)
        | Op::LoadElementUnsigned8(it) | Op::LoadElementSigned16(it) | Op::LoadElementUnsigned16(it)
        | Op::LoadElement32(it) | Op::LoadElement64(it) | Op::ElementAddress { operands: it, .. }
        | Op::AnyElementAddress { operands: it, .. } | Op::StringChar(it) | Op::Advance { operands: it, .. } => {
            makes(it.dst, &[it.a, it.b])
        }
        Op::GridAddress { operands: Binary { dst, a, b }, column } => makes(dst, &[a, b, column]),

        Op::Add32K(it) | Op::Add64K(it) | Op::Multiply32K(it) | Op::Multiply64K(it) | Op::Divide32K(it)
        | Op::Divide64K(it) | Op::Remainder32K(it) | Op::Remainder64K(it) | Op::AndK(it) | Op::OrK(it) | Op::XorK(it)
        | Op::ShiftLeft32K(it) | Op::ShiftLeft64K(it) | Op::ShiftRightK(it) | Op::ShiftRightUnsigned32K(it)
        | Op::ShiftRightUnsigned64K(it) | Op::EqualK(it) => makes(it.dst, &[it.a]),

        Op::LoadSigned8(it) | Op::LoadUnsigned8(it) | Op::LoadSigned16(it) | Op::LoadUnsigned16(it) | Op::Load32(it)
        | Op::Load64(it) | Op::Address(it) | Op::Forward(it) => makes(it.value, &[it.base]),
        Op::Store8(it) | Op::Store16(it) | Op::Store32(it) | Op::Store64(it) | Op::StoreReference(it) => {
            reads(&[it.value, it.base])
        }
        Op::StoreElement8(it) | Op::StoreElement16(it) | Op::StoreElement32(it) | Op::StoreElement64(it)
        | Op::StoreElementReference(it) => reads(&[it.dst, it.a, it.b]),
        Op::CopyBlock { to, from: source, size, .. } | Op::FillBlock { to, byte: source, size } => {
            reads(&[to, source, size])
        }

        Op::IfEqual(it) | Op::IfNotEqual(it) | Op::IfLess(it) | Op::IfLessOrEqual(it) | Op::IfLessUnsigned(it)
        | Op::IfLessOrEqualUnsigned(it) | Op::IfFloat64 { branch: it, .. } => reads(&[it.a, it.b]),
        Op::IfEqualK(it) | Op::IfNotEqualK(it) | Op::IfLessK(it) | Op::IfGreaterK(it) => reads(&[it.a]),
        Op::CheckStoredPointer { pointer: a, destination: b } | Op::CheckElement { array: a, value: b } => {
            reads(&[a, b])
        }

        Op::StoreFrame32 { src, .. } | Op::StoreStatic32 { src, .. } | Op::StoreStatic64 { src, .. }
        | Op::CheckFinite { src, .. } | Op::Switch { index: src, .. } | Op::ZeroBytes { pointer: src, .. }
        | Op::CheckReturnedPointer { pointer: src } | Op::CheckElementType { array: src, .. }
        | Op::Cast { object: src, .. } | Op::Prove { object: src, .. } | Op::ProveResult { object: src, .. }
        | Op::CheckNotNull { object: src } | Op::Return { src } | Op::Throw { exception: src }
        | Op::Rethrow { exception: src } | Op::EndFinally { state: src, .. } | Op::EndFilter { verdict: src }
        | Op::SampleType { object: src, .. } | Op::SampleCallee { delegate: src, .. }
        | Op::SampleBlock { block: src, .. } => reads(&[src]),
        Op::Block(BlockOp::Copy { block }) => makes(block, &[block]),

        Op::Jump(_) | Op::ReturnVoid | Op::Initialize { .. } | Op::Step | Op::Tick | Op::Observe | Op::Halt
        | Op::Warm { .. } | Op::Count { .. } | Op::Fail { .. }
        | Op::Block(BlockOp::InitializeCell { .. }) => reads(&[]),
    }
}
