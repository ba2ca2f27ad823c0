//! Joins ops that compiled C# often puts side by side, so that two or three cost one dispatch.
//!
//! Only the first op is rewritten. The others stay where they are, so they can still be jumped to, and keep
//! their own source positions and stack maps.

use crate::Op;

pub(crate) fn join_ops(ops: &mut [Op]) {
    // From the end, find for each op the choice that leaves the fewest dispatches after it.
    let mut dispatches = vec![0_u32; ops.len() + 1];
    let mut choices = vec![None; ops.len()];
    for first in (0..ops.len()).rev() {
        let candidates =
            [3, 2].into_iter().filter_map(|length| Some((joined(ops.get(first..first + length)?)?, length)));
        let best = candidates.min_by_key(|&(_, length)| dispatches[first + length]);
        let best = best.filter(|&(_, length)| dispatches[first + length] <= dispatches[first + 1]);
        dispatches[first] = 1 + dispatches[first + best.map_or(1, |(_, length)| length)];
        choices[first] = best.map(|(op, _)| op);
    }
    for (op, choice) in ops.iter_mut().zip(choices) {
        *op = choice.unwrap_or(*op);
    }
}

/// The op that stands for all of `ops`. It has the operands of the first.
fn joined(ops: &[Op]) -> Option<Op> {
    Some(match *ops {
        // The end of a `for` loop.
        [Op::Add32(op), Op::Add32K(_), Op::IfLess(_)] => Op::Add32ThenAdd32KIfLess(op),
        [Op::Add32(op), Op::Add32K(_), Op::IfLessK(_)] => Op::Add32ThenAdd32KIfLessK(op),
        [Op::Add64(op), Op::Add32K(_), Op::IfLessK(_)] => Op::Add64ThenAdd32KIfLessK(op),
        [Op::Add32K(op), Op::Length(_), Op::IfLess(_)] => Op::Add32KThenLengthIfLess(op),
        [Op::Add32(op), Op::Length(_), Op::IfLess(_)] => Op::Add32ThenLengthIfLess(op),
        [Op::Length(op), Op::IfLess(_)] => Op::LengthThenIfLess(op),
        [Op::Add32K(op), Op::IfLess(_)] => Op::Add32KThenIfLess(op),
        [Op::Add32K(op), Op::IfLessK(_)] => Op::Add32KThenIfLessK(op),

        // The last arguments of a call, and the result of a method.
        [Op::Load64(op), Op::Return { .. }] => Op::Load64ThenReturn(op),
        [Op::Multiply32(op), Op::Return { .. }] => Op::Multiply32ThenReturn(op),
        [Op::Constant { dst, value }, Op::Call { .. }] => Op::ConstantThenCall { dst, value },
        [Op::Move(op), Op::Move(_), Op::Call { .. }] => Op::MoveThenMoveCall(op),
        [Op::Move(op), Op::Move(_), Op::CallOnObject { .. }] => Op::MoveThenMoveCallOnObject(op),
        [Op::Move(op), Op::Move(_), Op::CallVirtual { .. }] => Op::MoveThenMoveCallVirtual(op),
        [Op::Move(op), Op::Call { .. }] => Op::MoveThenCall(op),
        [Op::Move(op), Op::CallOnObject { .. }] => Op::MoveThenCallOnObject(op),
        [Op::Move(op), Op::CallVirtual { .. }] => Op::MoveThenCallVirtual(op),
        [Op::Move(op), Op::Move(_)] => Op::MoveThenMove(op),
        [Op::Add32K(op), Op::Call { .. }] => Op::Add32KThenCall(op),
        [Op::Load64(op), Op::Call { .. }] => Op::Load64ThenCall(op),
        [Op::FrameAddress { dst, offset }, Op::Call { .. }] => Op::FrameAddressThenCall { dst, offset },
        [Op::Constant { dst, value }, Op::Return { .. }] => Op::ConstantThenReturn { dst, value },
        [Op::Add32(op), Op::Return { .. }] => Op::Add32ThenReturn(op),
        [Op::Load32(op), Op::Return { .. }] => Op::Load32ThenReturn(op),
        [Op::Store32(op), Op::ReturnVoid] => Op::Store32ThenReturnVoid(op),

        // Fields and elements, and what is done with them.
        [Op::Constant { dst, value }, Op::Store32(_)] => Op::ConstantThenStore32 { dst, value },
        [Op::Constant { dst, value }, Op::Store64(_)] => Op::ConstantThenStore64 { dst, value },
        [Op::Load32(op), Op::IfEqualK(_)] => Op::Load32ThenIfEqualK(op),
        [Op::Load32(op), Op::IfNotEqualK(_)] => Op::Load32ThenIfNotEqualK(op),
        [Op::Load64(op), Op::LoadElement64(_)] => Op::Load64ThenLoadElement64(op),
        [Op::Load64(op), Op::Unbox32 { .. }] => Op::Load64ThenUnbox32(op),
        [Op::Load32(op), Op::Add32(_), Op::Store32(_)] => Op::Load32ThenAdd32Store32(op),
        [Op::Load32(op), Op::Add32K(_), Op::Store32(_)] => Op::Load32ThenAdd32KStore32(op),
        [Op::Load32(op), Op::Load32(_), Op::Multiply32(_)] => Op::Load32ThenLoad32Multiply32(op),
        [Op::Load64(op), Op::Load64(_), Op::SubtractFloat64(_)] => Op::Load64ThenLoad64SubtractF64(op),
        [Op::Load32(op), Op::Load32(_)] => Op::Load32ThenLoad32(op),
        [Op::Load32(op), Op::Add32(_)] => Op::Load32ThenAdd32(op),
        [Op::Load32(op), Op::Add32K(_)] => Op::Load32ThenAdd32K(op),
        [Op::Load32(op), Op::IfLess(_)] => Op::Load32ThenIfLess(op),
        [Op::Load32(op), Op::IfEqual(_)] => Op::Load32ThenIfEqual(op),
        [Op::Load32(op), Op::IfLessUnsigned(_)] => Op::Load32ThenIfLessUnsigned(op),
        [Op::Load64(op), Op::Load32(_)] => Op::Load64ThenLoad32(op),
        [Op::Load64(op), Op::Load64(_)] => Op::Load64ThenLoad64(op),
        [Op::Load64(op), Op::Length(_)] => Op::Load64ThenLength(op),
        [Op::Load64(op), Op::LoadElement32(_)] => Op::Load64ThenLoadElement32(op),
        [Op::Load64(op), Op::IfEqualK(_)] => Op::Load64ThenIfEqualK(op),
        [Op::Load64(op), Op::IfNotEqualK(_)] => Op::Load64ThenIfNotEqualK(op),
        [Op::Add32K(op), Op::Store32(_)] => Op::Add32KThenStore32(op),
        [Op::AndK(op), Op::IfNotEqualK(_)] => Op::AndKThenIfNotEqualK(op),
        [Op::AndK(op), Op::IfEqualK(_)] => Op::AndKThenIfEqualK(op),
        [Op::Constant { dst, value }, Op::StoreElement8(_)] => Op::ConstantThenStoreElement8 { dst, value },
        [Op::LoadElementUnsigned8(op), Op::IfEqualK(_)] => Op::LoadElementUnsigned8ThenIfEqualK(op),
        [Op::LoadElementUnsigned8(op), Op::IfNotEqualK(_)] => Op::LoadElementUnsigned8ThenIfNotEqualK(op),
        [Op::StoreReference(op), Op::StoreReference(_)] => Op::StoreReferenceThenStoreReference(op),
        [Op::LoadElement32(op), Op::IfLess(_)] => Op::LoadElement32ThenIfLess(op),
        [Op::LoadElement32(op), Op::IfEqual(_)] => Op::LoadElement32ThenIfEqual(op),
        [Op::LoadElement32(op), Op::Add32(_)] => Op::LoadElement32ThenAdd32(op),
        [Op::LoadElement32(op), Op::StoreElement32(_)] => Op::LoadElement32ThenStoreElement32(op),
        [Op::LoadElement64(op), Op::LoadElement64(_)] => Op::LoadElement64ThenLoadElement64(op),
        [Op::Initialize { class }, Op::LoadStatic32 { .. }] => Op::InitializeThenLoadStatic32 { class },
        [Op::Initialize { class }, Op::LoadStatic64 { .. }] => Op::InitializeThenLoadStatic64 { class },

        // Hashes, masks and indices.
        [Op::Add32K(op), Op::LoadElement32(_)] => Op::Add32KThenLoadElement32(op),
        [Op::Add64(op), Op::Add64(_)] => Op::Add64ThenAdd64(op),
        [Op::AndK(op), Op::LoadElement64(_)] => Op::AndKThenLoadElement64(op),
        [Op::AndK(op), Op::LoadElement32(_)] => Op::AndKThenLoadElement32(op),
        [Op::Add32(op), Op::AndK(_)] => Op::Add32ThenAndK(op),
        [Op::ShiftRightK(op), Op::AndK(_)] => Op::ShiftRightKThenAndK(op),
        [Op::Multiply32(op), Op::Add32(_)] => Op::Multiply32ThenAdd32(op),
        [Op::Multiply32K(op), Op::Add32(_)] => Op::Multiply32KThenAdd32(op),
        [Op::Multiply32K(op), Op::Add32K(_)] => Op::Multiply32KThenAdd32K(op),

        // Boxes.
        [Op::LoadElement64(op), Op::Unbox32 { .. }] => Op::LoadElement64ThenUnbox32(op),
        [Op::Unbox32 { operands, ty, written }, Op::Add32(_)] => {
            Op::Unbox32ThenAdd32 { operands, ty, written }
        }
        [Op::Unbox32 { operands, ty, written }, Op::Add64(_)] => {
            Op::Unbox32ThenAdd64 { operands, ty, written }
        }
        [Op::Unbox { operands, ty, written }, Op::LoadBytes { .. }] => {
            Op::UnboxThenLoadBytes { operands, ty, written }
        }
        [Op::Box32 { operands, site }, Op::StoreElementReference(_)] => {
            Op::Box32ThenStoreElementReference { operands, site }
        }

        // Sums of products.
        [Op::Load64(op), Op::MultiplyFloat64(_), Op::AddFloat64(_)] => Op::Load64ThenMultiplyF64AddF64(op),
        [Op::Load64(op), Op::Load64(_), Op::MultiplyFloat64(_)] => Op::Load64ThenLoad64MultiplyF64(op),
        [Op::MultiplyFloat64(op), Op::AddFloat64(_), Op::Store64(_)] => Op::MultiplyF64ThenAddF64Store64(op),
        [Op::MultiplyFloat64(op), Op::SubtractFloat64(_), Op::Store64(_)] => {
            Op::MultiplyF64ThenSubtractF64Store64(op)
        }
        [Op::Load64(op), Op::MultiplyFloat64(_)] => Op::Load64ThenMultiplyF64(op),
        [Op::MultiplyFloat64(op), Op::AddFloat64(_)] => Op::MultiplyF64ThenAddF64(op),
        [Op::MultiplyFloat64(op), Op::MultiplyFloat64(_)] => Op::MultiplyF64ThenMultiplyF64(op),
        [Op::MultiplyFloat64(op), Op::SubtractFloat64(_)] => Op::MultiplyF64ThenSubtractF64(op),
        [Op::Constant { dst, value }, Op::MultiplyFloat64(_)] => Op::ConstantThenMultiplyF64 { dst, value },
        [Op::Constant { dst, value }, Op::IfFloat64 { .. }] => Op::ConstantThenIfF64 { dst, value },
        _ => return None,
    })
}

impl Op {
    /// The first op alone, for those joined ops whose first part can need the interpreter's slow path.
    pub fn first_part(self) -> Self {
        match self {
            Self::UnboxThenLoadBytes { operands, ty, written } => Self::Unbox { operands, ty, written },
            Self::Unbox32ThenAdd32 { operands, ty, written }
            | Self::Unbox32ThenAdd64 { operands, ty, written } => Self::Unbox32 { operands, ty, written },
            Self::Box32ThenStoreElementReference { operands, site } => Self::Box32 { operands, site },
            Self::InitializeThenLoadStatic32 { class } | Self::InitializeThenLoadStatic64 { class } => {
                Self::Initialize { class }
            }
            op => op,
        }
    }
}
