//! One instruction, written by name or spelled out with `.emitbyte`.

use ilbox_il::{Instruction, Opcode, Operand, OperandKind, Position, Primitive, SourceLine, TypeSig};

use super::body::Draft;
use super::code::{Code, Destination, LONG_OPCODE, operand_size};
use super::directive::directives;
use super::{Parsed, Parser};
use crate::lexer::Kind;
use crate::{AsmErrorKind, NameKind};

impl<'a> Parser<'a> {
    pub(super) fn at_opcode(&self) -> bool {
        Opcode::named(self.text()).is_some()
    }

    pub(super) fn instruction(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let first = self.at;
        let Some(opcode) = Opcode::named(self.text()) else {
            if self.kind() != Kind::Word || self.text().contains(char::REPLACEMENT_CHARACTER) {
                return Err(self.unexpected("an instruction"));
            }
            let known = Opcode::all().map(Opcode::name).chain(directives());
            return Err(
                self.report(AsmErrorKind::unknown(NameKind::Opcode, self.text(), known), self.position())
            );
        };
        self.advance();
        let operand = self.operand(opcode.operand_kind(), draft)?;
        self.push_instruction(&mut draft.code, opcode, operand, self.position_since(first));
        Ok(())
    }

    fn push_instruction(&self, code: &mut Code, opcode: Opcode, operand: Operand, position: Position) {
        let source = self.source_line.map(|line| SourceLine { file: self.source_file.clone(), line });
        code.body.instructions.push(Instruction { opcode, operand, position, source });
    }

    fn operand(&mut self, kind: OperandKind, draft: &mut Draft<'a>) -> Parsed<Operand> {
        use OperandKind as K;
        Ok(match kind {
            K::None | K::ImpliedArgument(_) | K::ImpliedLocal(_) | K::ImpliedInt(_) => {
                kind.implied().unwrap_or(Operand::None)
            }
            K::ShortArgument | K::Argument => Operand::Variable(self.variable(NameKind::Argument, draft)?),
            K::ShortLocal | K::Local => Operand::Variable(self.variable(NameKind::Local, draft)?),
            K::Int8 => Operand::Int(self.short_constant()?),
            K::UInt8 => Operand::Int(self.integer(8)? & 0xFF),
            K::Int32 => Operand::Int(self.integer(32)?),
            K::Int64 => Operand::Int(self.integer(64)?),
            K::Float32 => Operand::Float32(self.float(Primitive::Float32)? as u32),
            K::Float64 => Operand::Float64(self.float(Primitive::Float64)?),
            K::String => Operand::String(self.string()?),
            K::ShortTarget | K::Target => Operand::Target(self.target(&mut draft.code)?),
            K::Targets => Operand::Targets(self.paren_list(|parser| parser.target(&mut draft.code))?.into()),
            K::Type => Operand::Type(Box::new(self.ty()?)),
            K::Method => Operand::Method(Box::new(self.method_ref()?)),
            K::Field => Operand::Field(Box::new(self.field_ref()?)),
            K::Token => self.token_operand()?,
            K::Signature => Operand::Signature(Box::new(self.call_site()?)),
            K::NewBlock => Operand::NewBlock(Box::new(self.new_block(draft)?)),
            K::Capture => Operand::Capture(self.capture()?),
        })
    }

    /// ILAsm keeps the low byte of whatever `ldc.i4.s` is given, and programs rely on that.
    fn short_constant(&mut self) -> Parsed<i64> {
        let (first, text) = (self.at, self.text());
        let written = self.integer(32)?;
        let kept = i64::from(written as i8);
        if kept != written && !(text.starts_with("0x") && written >> 8 == 0) {
            let message = format!("`ldc.i4.s` holds -128 to 127, so `{text}` means {kept}");
            self.warn(first, message, Some(format!("write `ldc.i4 {text}`")));
        }
        Ok(kept)
    }

    /// Reads a type, or `method` or `field` and a member.
    pub(super) fn token_operand(&mut self) -> Parsed<Operand> {
        let first = self.at;
        if self.ahead(1).kind != Kind::Less
            && let Some(operand) = self.alias(Self::token_operand)?
        {
            if !matches!(operand, Operand::Type(_)) {
                return Ok(operand);
            }
        } else if self.eat_word("field") {
            return Ok(Operand::Field(Box::new(self.field_ref()?)));
        } else if self.eat_word("method") {
            let returns = self.signature_start()?.returns;
            if !(matches!(returns, TypeSig::Pointer(_)) && self.kind() == Kind::OpenParen) {
                self.at = first + 1;
                return Ok(Operand::Method(Box::new(self.method_ref()?)));
            }
        }
        self.at = first;
        Ok(Operand::Type(Box::new(self.ty()?)))
    }

    pub(super) fn variable(&mut self, kind: NameKind, draft: &Draft) -> Parsed<u16> {
        if self.kind() == Kind::Number {
            return self.uint16();
        }
        let first = self.at;
        let name = self.name_text("a name or a number")?;
        let is_local = kind == NameKind::Local;
        let (declared, prefix, count) = if is_local {
            (draft.locals.get(&*name).map(|local| local.0), "V_", draft.code.body.locals.len())
        } else {
            let count = draft.method.params.len() + usize::from(draft.method.sig.has_this);
            (draft.arguments.get(&*name).copied(), "A_", count)
        };
        // Disassemblers call what has no name `V_0` or `A_0`.
        let numbered =
            || name.strip_prefix(prefix)?.parse().ok().filter(|&number| usize::from(number) < count);
        let this = || (!is_local && draft.method.sig.has_this && name == "this").then_some(0);
        declared.or_else(numbered).or_else(this).ok_or_else(|| {
            let locals = draft.locals.keys().filter(|_| is_local);
            let known = locals.chain(draft.arguments.keys().filter(|_| !is_local)).map(|known| &**known);
            self.report(AsmErrorKind::unknown(kind, &name, known), self.position_since(first))
        })
    }

    fn target(&mut self, code: &mut Code<'a>) -> Parsed<u32> {
        let position = self.position();
        if self.kind() == Kind::Number {
            return Ok(code.mark_relative(self.integer(32)?, position));
        }
        Ok(code.mark(Destination::Label(self.name_text("a label")?), position))
    }

    /// Reads `.emitbyte`, and adds an instruction once its bytes are all there.
    pub(super) fn emit_byte(&mut self, code: &mut Code<'a>) -> Parsed<()> {
        let first = self.at;
        self.advance();
        let byte = self.integer(8)? as u8;
        if code.emitted.is_empty() {
            code.emitted_position = self.position_since(first);
        }
        code.emitted.push(byte);
        let position = code.emitted_position;
        match decode_emitted(code) {
            Ok(None) => return Ok(()),
            Ok(Some((opcode, operand))) => self.push_instruction(code, opcode, operand, position),
            Err(reason) => drop(self.report(AsmErrorKind::BadEmittedBytes(reason), position)),
        }
        code.emitted.clear();
        Ok(())
    }

    pub(super) fn end_emitted_bytes(&mut self, code: &mut Code) {
        if !code.emitted.is_empty() {
            code.emitted.clear();
            self.report(AsmErrorKind::BadEmittedBytes("end inside an instruction"), code.emitted_position);
        }
    }
}

fn signed(bytes: &[u8]) -> i64 {
    let sign = bytes.last().map_or(0, |&high| i64::from(high as i8) >> 8);
    bytes.iter().rev().fold(sign, |value, &byte| value << 8 | i64::from(byte))
}

/// The instruction that the emitted bytes spell, or nothing while more are needed.
fn decode_emitted(code: &mut Code) -> Result<Option<(Opcode, Operand)>, &'static str> {
    use OperandKind as K;
    let (encoding, rest) = match code.emitted[..] {
        [] | [LONG_OPCODE] => return Ok(None),
        [LONG_OPCODE, low, ref rest @ ..] => (u16::from_be_bytes([LONG_OPCODE, low]), rest),
        [only, ref rest @ ..] => (only.into(), rest),
    };
    let Some(opcode) = Opcode::encoded(encoding) else {
        // A module cannot hold an unknown opcode, so a branch that is just as invalid stands for it.
        let target = Operand::Target(code.mark(Destination::Nowhere, code.emitted_position));
        return Ok(Opcode::named("br").map(|branch| (branch, target)));
    };
    let kind = opcode.operand_kind();
    let Some((fixed, table)) = rest.split_at_checked(operand_size(kind)) else { return Ok(None) };
    let (value, position) = (signed(fixed), code.emitted_position);
    let operand = match kind {
        K::ShortArgument | K::ShortLocal => Operand::Variable((value as u8).into()),
        K::Argument | K::Local => Operand::Variable(value as u16),
        K::UInt8 => Operand::Int(value & 0xFF),
        K::Int8 | K::Int32 | K::Int64 => Operand::Int(value),
        K::Float32 => Operand::Float32(value as u32),
        K::Float64 => Operand::Float64(value as u64),
        K::ShortTarget | K::Target => Operand::Target(code.mark_relative(value, position)),
        K::Targets if table.len() / 4 < value as u32 as usize => return Ok(None),
        K::Targets => {
            let offsets: Vec<_> = table.chunks(4).map(signed).collect();
            Operand::Targets(offsets.into_iter().map(|bytes| code.mark_relative(bytes, position)).collect())
        }
        _ => kind.implied().ok_or("hold a metadata token, which text cannot give a meaning")?,
    };
    Ok(Some((opcode, operand)))
}
