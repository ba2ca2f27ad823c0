//! One instruction, written by name or spelled out with `.emitbyte`.

use ilbox_il::{
    Instruction, LONG_OPCODE, Opcode, Operand, OperandKind, Position, Primitive, TypeSig, operand_size,
};

use super::alias::AliasKind;
use super::body::Draft;
use super::code::{Code, Destination};
use super::number::Wider;
use super::{Parsed, Parser};
use crate::error::excerpt;
use crate::keywords::INVALID_OPCODES;
use crate::lexer::Kind;
use crate::{AsmErrorKind, NameKind};

/// What an operand's bytes hold, if it is an integer.
fn room(opcode: Opcode) -> Primitive {
    use OperandKind as K;
    match opcode.operand_kind() {
        K::Int8 | K::ShortTarget => Primitive::Int8,
        K::UInt8 | K::ShortArgument | K::ShortLocal => Primitive::UInt8,
        K::Argument | K::Local => Primitive::UInt16,
        K::Int64 => Primitive::Int64,
        _ => Primitive::Int32,
    }
}

fn wider(opcode: Opcode) -> Option<Opcode> {
    Opcode::named(if opcode.name() == "ldc.i4" { "ldc.i8" } else { opcode.name().strip_suffix(".s")? })
}

/// A module cannot hold an unknown opcode, so a branch that is just as invalid stands for it.
fn invalid_instruction(code: &mut Code, position: Position) -> (Opcode, Operand) {
    let branch = Opcode::named("br").expect("`br` is an opcode");
    (branch, Operand::Target(code.mark(Destination::Nowhere, position)))
}

impl<'a> Parser<'a> {
    pub(super) fn at_opcode(&self) -> bool {
        Opcode::named(self.text()).is_some()
    }

    pub(super) fn instruction(&mut self, draft: &mut Draft<'a>) -> Parsed<()> {
        let first = self.at;
        let (opcode, operand) = match Opcode::named(self.text()) {
            Some(opcode) => {
                self.advance();
                let operand = self.any_operand(opcode, draft)?;
                (self.reaching(opcode, &operand, first), operand)
            }
            None if INVALID_OPCODES.split(' ').any(|word| self.eat_word(word)) => {
                invalid_instruction(&mut draft.code, self.position_since(first))
            }
            None => {
                self.refuse_complaint()?;
                return Err(self.not_an_instruction(draft));
            }
        };
        self.push_instruction(&mut draft.code, opcode, operand, self.position_since(first));
        Ok(())
    }

    fn push_instruction(&self, code: &mut Code, opcode: Opcode, operand: Operand, position: Position) {
        code.body.instructions.push(Instruction {
            opcode,
            operand,
            position,
            source: self.source_of(position),
        });
    }

    /// The long form of a short opcode that names a variable past its reach. ILAsm would take another variable.
    fn reaching(&mut self, opcode: Opcode, operand: &Operand, first: usize) -> Opcode {
        let &Operand::Variable(number @ 0x100..) = operand else { return opcode };
        let Some(long) = wider(opcode) else { return opcode };
        let message = format!(
            "`{}` cannot reach variable {number}, and ILAsm would take {}",
            opcode.name(),
            number as u8
        );
        self.warn(first, message, format!("write `{}`", long.name()));
        long
    }

    fn any_operand(&mut self, opcode: Opcode, draft: &mut Draft<'a>) -> Parsed<Operand> {
        if let Some(implied) = opcode.operand_kind().implied() {
            return Ok(implied);
        }
        self.require_operand(opcode, draft)?;
        self.refuse_complaint()?;
        let (first, known) = (self.at, self.errors.len());
        let operand = self.operand(opcode, draft);
        let may_be_cut_short = match (&operand, self.errors.get(known).map(|error| &error.kind)) {
            (Err(_), Some(AsmErrorKind::Expected { .. } | AsmErrorKind::OutOfRange { .. })) => {
                self.advise(known, Some(self.operand_advice(opcode, draft)));
                !self.halted
            }
            (Ok(Operand::Field(field)), _) => field.owner.is_none(),
            _ => false,
        };
        if may_be_cut_short {
            self.require_whole_operand(opcode, first..self.at + usize::from(operand.is_err()), known)?;
        }
        operand
    }

    fn operand(&mut self, opcode: Opcode, draft: &mut Draft<'a>) -> Parsed<Operand> {
        use OperandKind as K;
        Ok(match opcode.operand_kind() {
            kind @ (K::None | K::ImpliedArgument(_) | K::ImpliedLocal(_) | K::ImpliedInt(_)) => {
                kind.implied().unwrap_or(Operand::None)
            }
            K::ShortArgument | K::Argument => {
                Operand::Variable(self.variable(NameKind::Argument, opcode, draft)?)
            }
            K::ShortLocal | K::Local => Operand::Variable(self.variable(NameKind::Local, opcode, draft)?),
            K::Int8 | K::UInt8 | K::Int32 | K::Int64 => Operand::Int(self.integer_after(opcode)?),
            K::Float32 => Operand::Float32(self.float(Primitive::Float32)? as u32),
            K::Float64 => Operand::Float64(self.float(Primitive::Float64)?),
            K::String => Operand::String(self.string()?),
            K::ShortTarget | K::Target => Operand::Target(self.target(opcode, &mut draft.code)?),
            K::Targets => Operand::Targets(self.targets(opcode, &mut draft.code)?),
            K::Type => Operand::Type(Box::new(self.ty()?)),
            K::Method => {
                let mut method = self.method_ref()?;
                // These two call nothing but instance methods, so ILAsm lets the word be left out.
                method.sig.has_this |= matches!(opcode.name(), "newobj" | "callvirt");
                Operand::Method(Box::new(method))
            }
            K::Field => Operand::Field(Box::new(self.field_ref()?)),
            K::Token => self.token_operand()?,
            K::Signature => Operand::Signature(Box::new(self.call_site()?)),
            K::NewBlock => Operand::NewBlock(Box::new(self.new_block(draft)?)),
            K::Capture => Operand::Capture(self.capture(opcode, draft)?),
        })
    }

    fn integer_after(&mut self, opcode: Opcode) -> Parsed<i64> {
        let wider = wider(opcode).map(|wider| Wider { opcode: wider.name(), room: room(wider) });
        self.integer_operand(room(opcode), wider)
    }

    /// Reads a type, or `method` or `field` and a member. The alias of a member needs no such word.
    pub(super) fn token_operand(&mut self) -> Parsed<Operand> {
        let first = self.at;
        if self.eat_word("field") || self.alias_kind() == Some(AliasKind::Field) {
            return Ok(Operand::Field(Box::new(self.field_ref()?)));
        }
        let has_word = self.eat_word("method");
        if self.alias_kind() == Some(AliasKind::Method) || (has_word && !self.at_function_pointer()?) {
            return Ok(Operand::Method(Box::new(self.method_ref()?)));
        }
        self.at = first;
        Ok(Operand::Type(Box::new(self.ty()?)))
    }

    /// After `method`, tells the type `void *()` from the method `void *Name()`.
    fn at_function_pointer(&mut self) -> Parsed<bool> {
        let first = self.at;
        let returns = self.signature_start()?.returns;
        let found = matches!(returns, TypeSig::Pointer(_)) && self.kind() == Kind::OpenParen;
        self.at = first;
        Ok(found)
    }

    fn variable(&mut self, kind: NameKind, opcode: Opcode, draft: &Draft) -> Parsed<u16> {
        if self.kind() == Kind::Number {
            return Ok(self.integer_after(opcode)? as u16);
        }
        let first = self.at;
        let name = self.identifier("a name or a number")?;
        draft.variable(kind, &name).ok_or_else(|| {
            let is_local = kind == NameKind::Local;
            let locals = draft.locals.keys().filter(|_| is_local);
            let known = locals.chain(draft.arguments.keys().filter(|_| !is_local)).map(|known| &**known);
            let (errors, help) = (self.errors.len(), self.variable_advice(opcode, &name, draft));
            self.report_with_help(
                AsmErrorKind::unknown(kind, &name, known),
                self.position_since(first),
                help,
            );
            let declaration =
                || format!("declare it before this, as in `.locals (int32 {})`", excerpt(&name));
            self.advise(errors, is_local.then(declaration))
        })
    }

    fn target(&mut self, opcode: Opcode, code: &mut Code<'a>) -> Parsed<u32> {
        let position = self.position();
        if self.kind() == Kind::Number {
            return Ok(code.mark_relative(self.integer_after(opcode)?, position));
        }
        Ok(code.mark(Destination::Label(self.identifier("a label")?), position))
    }

    /// Unlike other lists, this one may end with a comma.
    fn targets(&mut self, opcode: Opcode, code: &mut Code<'a>) -> Parsed<Box<[u32]>> {
        let targets = self.paren_list(|parser| match parser.kind() {
            Kind::CloseParen => Ok(None),
            _ => parser.target(opcode, code).map(Some),
        })?;
        Ok(targets.into_iter().flatten().collect())
    }

    /// Reads `.emitbyte`, and adds an instruction once its bytes are all there.
    pub(super) fn emit_byte(&mut self, code: &mut Code<'a>) -> Parsed<()> {
        let first = self.at;
        self.advance();
        let byte = self.integer(Primitive::UInt8)? as u8;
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
        return Ok(Some(invalid_instruction(code, code.emitted_position)));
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
