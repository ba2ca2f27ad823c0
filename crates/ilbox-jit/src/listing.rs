//! Machine code as text, for `ilbox dis --machine-code`.

use cranelift_codegen::CompiledCode;

/// In place of an op's index, it marks the code of a unit's exits.
pub(crate) const EXITS: u32 = u32::MAX - 1;

/// One of the processor's instructions.
#[derive(Debug)]
pub struct Instruction {
    /// From the start of the unit.
    pub offset: usize,
    /// What it is for, if Cranelift says.
    pub purpose: Option<Purpose>,
    /// On x86-64 in Intel's syntax, and elsewhere as bytes.
    pub text: String,
}

/// What an instruction is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The op of the unit's own method that has this index, or what that inlines.
    Op(u32),
    /// Leaving to the interpreter.
    Exit,
}

pub(crate) fn instructions(code: &CompiledCode) -> Vec<Instruction> {
    let (bytes, places) = (code.code_buffer(), code.buffer.get_srclocs_sorted());
    let (mut instructions, mut offset) = (Vec::new(), 0);
    // Constants may follow the last instruction.
    while offset < places.last().map_or(bytes.len(), |last| last.end as usize) {
        let place = places.get(places.partition_point(|it| it.end as usize <= offset));
        let origin =
            place.filter(|it| it.start as usize <= offset && !it.loc.is_default()).map(|it| it.loc.bits());
        let (length, text) = decode(&bytes[offset..], offset).unwrap_or_else(|| {
            let word = &bytes[offset..bytes.len().min(offset + 4)];
            (word.len(), format!("{word:02x?}"))
        });
        let purpose = origin.map(|op| if op == EXITS { Purpose::Exit } else { Purpose::Op(op) });
        instructions.push(Instruction { offset, purpose, text });
        offset += length;
    }
    instructions
}

/// The length and the text of the first instruction. A jump is given the offset that it leads to.
#[cfg(target_arch = "x86_64")]
fn decode(bytes: &[u8], offset: usize) -> Option<(usize, String)> {
    use yaxpeax_arch::LengthedInstruction;
    use yaxpeax_x86::amd64::{InstDecoder, Operand};

    let instruction = InstDecoder::default().decode_slice(bytes).ok()?;
    let (length, name) = (instruction.len().to_const() as usize, instruction.opcode().to_string());
    let distance = match name.starts_with('j').then(|| instruction.operand(0)) {
        Some(Operand::ImmediateI8 { imm }) => imm.into(),
        Some(Operand::ImmediateI32 { imm }) => imm as isize,
        _ => return Some((length, instruction.to_string())),
    };
    Some((length, format!("{name} {:x}", (offset + length).wrapping_add_signed(distance))))
}

#[cfg(not(target_arch = "x86_64"))]
fn decode(_: &[u8], _: usize) -> Option<(usize, String)> {
    None
}
