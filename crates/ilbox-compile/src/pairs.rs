//! Joins ops that compiled C# often puts side by side, so that the two cost one dispatch.
//!
//! Only the first op of a pair is rewritten. The second stays where it is, so it can still be jumped to, and
//! keeps its own source position and stack map.

use crate::Op;

pub(crate) fn join_pairs(ops: &mut [Op]) {
    // Backwards, so that a loop's test and a call win over what leads up to them.
    for second in (1..ops.len()).rev() {
        if let Some(joined) = joined(ops[second - 1], ops[second]) {
            ops[second - 1] = joined;
        }
    }
}

/// The first op of each pair may throw, but never needs the interpreter's slow path.
fn joined(first: Op, second: Op) -> Option<Op> {
    Some(match (first, second) {
        // The end of a `for` loop.
        (Op::Length(op), Op::IfLess(_)) => Op::LengthThenIfLess(op),
        (Op::Add32K(op), Op::IfLess(_)) => Op::Add32KThenIfLess(op),
        (Op::Add32K(op), Op::IfLessK(_)) => Op::Add32KThenIfLessK(op),
        (Op::Add32K(op), Op::LengthThenIfLess(_)) => Op::Add32KThenIfBelowLength(op),
        (Op::Add32(op), Op::LengthThenIfLess(_)) => Op::Add32ThenIfBelowLength(op),

        // The last arguments of a call, and the result of a method.
        (Op::Move(op), Op::Call { .. }) => Op::MoveThenCall(op),
        (Op::Move(op), Op::CallOnObject { .. }) => Op::MoveThenCallOnObject(op),
        (Op::Move(op), Op::CallVirtual { .. }) => Op::MoveThenCallVirtual(op),
        (Op::Move(op), Op::MoveThenCallOnObject(_)) => Op::TwoMovesThenCallOnObject(op),
        (Op::Move(op), Op::Move(_)) => Op::MoveThenMove(op),
        (Op::Add32K(op), Op::Call { .. }) => Op::Add32KThenCall(op),
        (Op::Load64(op), Op::Call { .. }) => Op::Load64ThenCall(op),
        (Op::FrameAddress { dst, offset }, Op::Call { .. }) => Op::FrameAddressThenCall { dst, offset },
        (Op::Constant { dst, value }, Op::Return { .. }) => Op::ConstantThenReturn { dst, value },
        (Op::Add32(op), Op::Return { .. }) => Op::Add32ThenReturn(op),
        (Op::Load32(op), Op::Return { .. }) => Op::Load32ThenReturn(op),
        (Op::Store32(op), Op::ReturnVoid) => Op::Store32ThenReturn(op),
        (Op::StoreReference(op), Op::ReturnVoid) => Op::StoreReferenceThenReturn(op),

        // Fields and elements, and what is done with them.
        (Op::Load32(op), Op::Load32(_)) => Op::Load32ThenLoad32(op),
        (Op::Load32(op), Op::Add32(_)) => Op::Load32ThenAdd32(op),
        (Op::Load32(op), Op::Add32K(_)) => Op::Load32ThenAdd32K(op),
        (Op::Load64(op), Op::Load32(_)) => Op::Load64ThenLoad32(op),
        (Op::Load64(op), Op::Load64(_)) => Op::Load64ThenLoad64(op),
        (Op::Load64(op), Op::Length(_)) => Op::Load64ThenLength(op),
        (Op::Load64(op), Op::LoadElement32(_)) => Op::Load64ThenLoadElement32(op),
        (Op::Load64(op), Op::IfEqualK(_)) => Op::Load64ThenIfEqualK(op),
        (Op::Load64(op), Op::IfNotEqualK(_)) => Op::Load64ThenIfNotEqualK(op),
        (Op::Add32K(op), Op::Store32(_)) => Op::Add32KThenStore32(op),
        (Op::AndK(op), Op::IfNotEqualK(_)) => Op::AndKThenIfNotEqualK(op),
        (Op::Constant { dst, value }, Op::StoreElement8(_)) => Op::ConstantThenStoreElement8 { dst, value },
        (Op::LoadElement64(op), Op::Unbox32 { .. }) => Op::LoadElement64ThenUnbox32(op),

        // Sums of products.
        (Op::Load64(op), Op::MultiplyFloat64(_)) => Op::Load64ThenMultiplyFloat64(op),
        (Op::MultiplyFloat64(op), Op::AddFloat64(_)) => Op::MultiplyThenAddFloat64(op),
        (Op::AddFloat64(op), Op::Store64(_)) => Op::AddFloat64ThenStore64(op),
        (Op::SubtractFloat64(op), Op::Store64(_)) => Op::SubtractFloat64ThenStore64(op),
        _ => return None,
    })
}
