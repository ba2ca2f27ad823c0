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
            [3, 2].into_iter().filter_map(|length| joined(&ops[first..ops.len().min(first + length)]));
        let best = candidates.min_by_key(|&(_, length)| dispatches[first + length]);
        let best = best.filter(|&(_, length)| dispatches[first + length] <= dispatches[first + 1]);
        dispatches[first] = 1 + dispatches[first + best.map_or(1, |(_, length)| length)];
        choices[first] = best.map(|(op, _)| op);
    }
    for (op, choice) in ops.iter_mut().zip(choices) {
        *op = choice.unwrap_or(*op);
    }
}

/// The op that stands for the first few of `ops`, and for how many. It has the operands of the first.
fn joined(ops: &[Op]) -> Option<(Op, usize)> {
    Some(match *ops {
        // The end of a `for` loop.
        [Op::Add32K(op), Op::Length(_), Op::IfLess(_), ..] => (Op::Add32KThenLengthIfLess(op), 3),
        [Op::Add32(op), Op::Length(_), Op::IfLess(_), ..] => (Op::Add32ThenLengthIfLess(op), 3),
        [Op::Length(op), Op::IfLess(_), ..] => (Op::LengthThenIfLess(op), 2),
        [Op::Add32K(op), Op::IfLess(_), ..] => (Op::Add32KThenIfLess(op), 2),
        [Op::Add32K(op), Op::IfLessK(_), ..] => (Op::Add32KThenIfLessK(op), 2),

        // The last arguments of a call, and the result of a method.
        [Op::Move(op), Op::Move(_), Op::CallOnObject { .. }, ..] => (Op::MoveThenMoveCallOnObject(op), 3),
        [Op::Move(op), Op::Move(_), Op::CallVirtual { .. }, ..] => (Op::MoveThenMoveCallVirtual(op), 3),
        [Op::Move(op), Op::Call { .. }, ..] => (Op::MoveThenCall(op), 2),
        [Op::Move(op), Op::CallOnObject { .. }, ..] => (Op::MoveThenCallOnObject(op), 2),
        [Op::Move(op), Op::CallVirtual { .. }, ..] => (Op::MoveThenCallVirtual(op), 2),
        [Op::Move(op), Op::Move(_), ..] => (Op::MoveThenMove(op), 2),
        [Op::Add32K(op), Op::Call { .. }, ..] => (Op::Add32KThenCall(op), 2),
        [Op::Load64(op), Op::Call { .. }, ..] => (Op::Load64ThenCall(op), 2),
        [Op::FrameAddress { dst, offset }, Op::Call { .. }, ..] => {
            (Op::FrameAddressThenCall { dst, offset }, 2)
        }
        [Op::Constant { dst, value }, Op::Return { .. }, ..] => (Op::ConstantThenReturn { dst, value }, 2),
        [Op::Add32(op), Op::Return { .. }, ..] => (Op::Add32ThenReturn(op), 2),
        [Op::Load32(op), Op::Return { .. }, ..] => (Op::Load32ThenReturn(op), 2),
        [Op::Store32(op), Op::ReturnVoid, ..] => (Op::Store32ThenReturnVoid(op), 2),

        // Fields and elements, and what is done with them.
        [Op::Load64(op), Op::Load64(_), Op::SubtractFloat64(_), ..] => {
            (Op::Load64ThenLoad64SubtractF64(op), 3)
        }
        [Op::Load32(op), Op::Load32(_), ..] => (Op::Load32ThenLoad32(op), 2),
        [Op::Load32(op), Op::Add32(_), ..] => (Op::Load32ThenAdd32(op), 2),
        [Op::Load32(op), Op::Add32K(_), ..] => (Op::Load32ThenAdd32K(op), 2),
        [Op::Load32(op), Op::IfLess(_), ..] => (Op::Load32ThenIfLess(op), 2),
        [Op::Load32(op), Op::IfEqual(_), ..] => (Op::Load32ThenIfEqual(op), 2),
        [Op::Load32(op), Op::IfLessUnsigned(_), ..] => (Op::Load32ThenIfLessUnsigned(op), 2),
        [Op::Load64(op), Op::Load32(_), ..] => (Op::Load64ThenLoad32(op), 2),
        [Op::Load64(op), Op::Load64(_), ..] => (Op::Load64ThenLoad64(op), 2),
        [Op::Load64(op), Op::Length(_), ..] => (Op::Load64ThenLength(op), 2),
        [Op::Load64(op), Op::LoadElement32(_), ..] => (Op::Load64ThenLoadElement32(op), 2),
        [Op::Load64(op), Op::IfEqualK(_), ..] => (Op::Load64ThenIfEqualK(op), 2),
        [Op::Load64(op), Op::IfNotEqualK(_), ..] => (Op::Load64ThenIfNotEqualK(op), 2),
        [Op::Add32K(op), Op::Store32(_), ..] => (Op::Add32KThenStore32(op), 2),
        [Op::AndK(op), Op::IfNotEqualK(_), ..] => (Op::AndKThenIfNotEqualK(op), 2),
        [Op::AndK(op), Op::IfEqualK(_), ..] => (Op::AndKThenIfEqualK(op), 2),
        [Op::Constant { dst, value }, Op::StoreElement8(_), ..] => {
            (Op::ConstantThenStoreElement8 { dst, value }, 2)
        }
        [Op::LoadElementUnsigned8(op), Op::IfEqualK(_), ..] => (Op::LoadElementUnsigned8ThenIfEqualK(op), 2),
        [Op::LoadElementUnsigned8(op), Op::IfNotEqualK(_), ..] => {
            (Op::LoadElementUnsigned8ThenIfNotEqualK(op), 2)
        }
        [Op::StoreReference(op), Op::StoreReference(_), ..] => (Op::StoreReferenceThenStoreReference(op), 2),

        // Boxes.
        [Op::LoadElement64(op), Op::Unbox32 { .. }, ..] => (Op::LoadElement64ThenUnbox32(op), 2),
        [Op::Unbox { operands, ty, written }, Op::LoadBytes { .. }, ..] => {
            (Op::UnboxThenLoadBytes { operands, ty, written }, 2)
        }
        [Op::Box32 { operands, site }, Op::StoreElementReference(_), ..] => {
            (Op::Box32ThenStoreElementReference { operands, site }, 2)
        }

        // Sums of products.
        [Op::MultiplyFloat64(op), Op::AddFloat64(_), Op::Store64(_), ..] => {
            (Op::MultiplyF64ThenAddF64Store64(op), 3)
        }
        [Op::MultiplyFloat64(op), Op::SubtractFloat64(_), Op::Store64(_), ..] => {
            (Op::MultiplyF64ThenSubtractF64Store64(op), 3)
        }
        [Op::Load64(op), Op::MultiplyFloat64(_), ..] => (Op::Load64ThenMultiplyF64(op), 2),
        [Op::MultiplyFloat64(op), Op::AddFloat64(_), ..] => (Op::MultiplyF64ThenAddF64(op), 2),
        [Op::MultiplyFloat64(op), Op::MultiplyFloat64(_), ..] => (Op::MultiplyF64ThenMultiplyF64(op), 2),
        _ => return None,
    })
}

impl Op {
    /// The first op alone, for those joined ops whose first part can need the interpreter's slow path.
    pub fn first_part(self) -> Self {
        match self {
            Self::UnboxThenLoadBytes { operands, ty, written } => Self::Unbox { operands, ty, written },
            Self::Box32ThenStoreElementReference { operands, site } => Self::Box32 { operands, site },
            op => op,
        }
    }
}
