//! A method's code while its labels are unknown.
//!
//! Until [`Parser::finish_code`], every branch target and handler boundary in the body is the index of a
//! mark, which says how the place was written.

use std::borrow::Cow;

use ilbox_il::{Body, HandlerKind, Instruction, Opcode, Operand, Position, byte_offsets};
use rustc_hash::FxHashMap;

use super::Parser;
use crate::error::excerpt;
use crate::{AsmErrorKind, NameKind};

pub(super) enum Destination<'a> {
    Instruction(u32),
    Label(Cow<'a, str>),
    /// A label at the edge of a `.try` or a handler.
    Boundary(Cow<'a, str>),
    /// Past the last instruction. Going there is invalid IL, which fails only once the method is used.
    Nowhere,
    /// So many bytes of encoded IL past the start of the instruction at `from`, which is 0 only for `.try`.
    Offset {
        from: usize,
        bytes: i64,
    },
}

#[derive(Default)]
pub(super) struct Code<'a> {
    pub body: Body,
    pub labels: FxHashMap<Cow<'a, str>, u32>,
    /// Bytes of `.emitbyte` that are not yet a whole instruction, and where the first was written.
    pub emitted: Vec<u8>,
    pub emitted_position: Position,
    marks: Vec<(Destination<'a>, Position)>,
}

impl<'a> Code<'a> {
    pub(super) fn mark(&mut self, destination: Destination<'a>, position: Position) -> u32 {
        self.marks.push((destination, position));
        self.marks.len() as u32 - 1
    }

    pub(super) fn mark_here(&mut self) -> u32 {
        self.mark(Destination::Instruction(self.body.instructions.len() as u32), Position::default())
    }

    /// Marks the target of the branch being read. Its offset counts from the instruction after it.
    pub(super) fn mark_relative(&mut self, bytes: i64, position: Position) -> u32 {
        self.mark(Destination::Offset { from: self.body.instructions.len() + 1, bytes }, position)
    }
}

/// The first byte of every two-byte opcode.
fn names_the_end(label: &str, offsets: &[i64]) -> bool {
    label.strip_prefix("IL_").and_then(|hex| i64::from_str_radix(hex, 16).ok()) == offsets.last().copied()
}

impl Parser<'_> {
    /// Turns marks into instruction indices. `method` is the position of the method's name.
    pub(super) fn finish_code(&mut self, mut code: Code, method: Position) -> Body {
        self.end_emitted_bytes(&mut code);
        let indices = self.resolve_marks(&code);
        let resolve = |mark: &mut u32| *mark = indices[*mark as usize];
        let mut body = code.body;
        for instruction in &mut body.instructions {
            match &mut instruction.operand {
                Operand::Target(target) => resolve(target),
                Operand::Targets(targets) => targets.iter_mut().for_each(resolve),
                _ => {}
            }
        }
        for handler in &mut body.handlers {
            let (protected, code) = (&mut handler.protected, &mut handler.code);
            [&mut protected.start, &mut protected.end, &mut code.start, &mut code.end]
                .into_iter()
                .for_each(resolve);
            if let HandlerKind::Filter(start) = &mut handler.kind {
                resolve(start);
            }
        }
        // As in ILAsm, a method with nothing in it returns.
        if body.instructions.is_empty() {
            let returning =
                |opcode| Instruction { opcode, operand: Operand::None, position: method, source: None };
            body.instructions.extend(Opcode::named("ret").map(returning));
        }
        body.instructions.shrink_to_fit();
        body
    }

    fn resolve_marks(&mut self, code: &Code) -> Vec<u32> {
        let nowhere = code.body.instructions.len() as u32;
        let mut offsets = None;
        let mut resolve = |(destination, position): &(Destination, Position)| {
            let kind = match destination {
                Destination::Instruction(index) => return *index,
                Destination::Nowhere => return nowhere,
                _ if self.halted => return 0,
                Destination::Label(name) | Destination::Boundary(name) => match code.labels.get(&**name) {
                    Some(&index) => return index,
                    // ILSpy names the end of the code as `IL_002a`, but writes no label there.
                    None if matches!(destination, Destination::Boundary(_))
                        && names_the_end(
                            name,
                            offsets.get_or_insert_with(|| byte_offsets(&code.body.instructions)),
                        ) =>
                    {
                        return nowhere;
                    }
                    None => {
                        AsmErrorKind::unknown(NameKind::Label, name, code.labels.keys().map(|label| &**label))
                    }
                },
                Destination::Offset { from, bytes } => {
                    let offsets = offsets.get_or_insert_with(|| byte_offsets(&code.body.instructions));
                    // The branch is missing if the rest of it was wrong.
                    let Some(start) = offsets.get(*from) else { return 0 };
                    match offsets.binary_search(&(start + bytes)) {
                        Ok(index) => return index as u32,
                        Err(_) if *from > 0 => return nowhere,
                        Err(_) => AsmErrorKind::BadOffset(start + bytes),
                    }
                }
            };
            let known = self.errors.len();
            self.report(kind, *position);
            if let Destination::Label(name) = destination {
                let help = match Opcode::named(name) {
                    Some(_) => format!("`{name}` is an opcode, and the branch before it needs a label"),
                    None => format!("write `{}:` before the instruction to go to", excerpt(name)),
                };
                self.advise(known, Some(help));
            }
            0
        };
        code.marks.iter().map(&mut resolve).collect()
    }
}
