//! How many bytes instructions take in a compiled method.

use crate::{Instruction, Operand, OperandKind};

/// The first byte of every opcode that has two.
pub const LONG_OPCODE: u8 = 0xFE;

/// The bytes that follow an opcode, not counting the table of a `switch`.
pub fn operand_size(kind: OperandKind) -> usize {
    use OperandKind as K;
    match kind {
        K::None | K::ImpliedArgument(_) | K::ImpliedLocal(_) | K::ImpliedInt(_) => 0,
        K::ShortArgument | K::ShortLocal | K::Int8 | K::UInt8 | K::ShortTarget => 1,
        K::Argument | K::Local => 2,
        K::Int64 | K::Float64 => 8,
        K::Int32 | K::Float32 | K::String | K::Target | K::Targets => 4,
        K::Type | K::Method | K::Field | K::Token | K::Signature | K::NewBlock | K::Capture => 4,
    }
}

/// Where each instruction would start in encoded IL, and where the last would end.
pub fn byte_offsets(instructions: &[Instruction]) -> Vec<i64> {
    let mut offsets = vec![0];
    let mut offset = 0;
    for Instruction { opcode, operand, .. } in instructions {
        let table = if let Operand::Targets(targets) = operand { 4 * targets.len() } else { 0 };
        offset += 1 + usize::from(opcode.is_long()) + operand_size(opcode.operand_kind()) + table;
        offsets.push(offset as i64);
    }
    offsets
}
