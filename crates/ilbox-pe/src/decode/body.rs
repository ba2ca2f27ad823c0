//! A method's header, instructions and handlers (ECMA-335 II.25.4), with byte offsets turned into indices.

use ilbox_il::{
    Action, Body, Handler, HandlerKind, Instruction, Local, Opcode, Operand, OperandKind, Position,
};

use super::Decoder;
use super::signature::LOCALS;
use crate::bytes::Bytes;
use crate::error::{Result, damaged};
use crate::schema::{Table, Token};

const FORMAT_MASK: u8 = 0x3;
const TINY_HEADER: u8 = 0x2;
const FAT_HEADER: u8 = 0x3;
const HAS_SECTIONS: u8 = 0x8;

const SECTION_HEADER_BYTES: usize = 4;
const HANDLER_SECTION: u8 = 0x01;
const FAT_SECTION: u8 = 0x40;
const MORE_SECTIONS: u8 = 0x80;

const LONG_OPCODE: u8 = 0xFE;
const STRING_TOKEN: u32 = 0x70;

/// Where each instruction starts, and where the last one ends.
struct Offsets(Vec<u32>);

impl Offsets {
    fn index(&self, offset: u64) -> Result<u32> {
        let found = self.0.binary_search_by_key(&offset, |&start| start.into());
        found
            .map(|index| index as u32)
            .map_err(|_| damaged("a handler starts or ends where no instruction does"))
    }

    /// As in text, a branch that misses every instruction goes to the end, and fails when the method is verified.
    fn resolve(&self, target: &mut u32) {
        *target = self.0.binary_search(target).unwrap_or(self.0.len() - 1) as u32;
    }
}

impl Decoder<'_> {
    pub fn body(&self, method: Token, address: u32) -> Result<Body> {
        let start = self.catalog.image.at(address, "the body")?;
        let mut header = start;
        let first = header.u8()?;
        let (header_size, code_size, locals) = match first & FORMAT_MASK {
            TINY_HEADER => (1, usize::from(first >> 2), Token(0)),
            FAT_HEADER => {
                let (words, _max_stack) = (header.u8()? >> 4, header.u16()?);
                (4 * usize::from(words), header.u32()? as usize, Token(header.u32()?))
            }
            _ => return Err(damaged("the body has an unknown kind of header")),
        };
        let (instructions, offsets) = self.instructions(start.skip(header_size)?.take(code_size)?)?;
        let mut body = Body { locals: self.locals(locals)?, instructions, handlers: Vec::new() };
        if first & FORMAT_MASK == FAT_HEADER && first & HAS_SECTIONS != 0 {
            let sections = start.skip((header_size + code_size).next_multiple_of(4))?;
            body.handlers = self.handlers(sections, &offsets)?;
        }
        self.catalog.symbols.annotate(method, &mut body, &offsets.0);
        // Before an async `Main` the compiler puts an entry point of its own, which stands for what it calls.
        if method == Token(self.catalog.image.entry_point())
            && self.catalog.symbols.first_line(method).is_none()
            && let Some((_, &call)) =
                body.instructions.iter().zip(&offsets.0).find(|(it, _)| it.opcode.action() == Action::Call)
        {
            let line =
                self.catalog.symbols.first_line(Token(start.skip(header_size + call as usize + 1)?.u32()?));
            body.instructions.iter_mut().for_each(|instruction| instruction.source = line.cloned());
        }
        // Text names the file again each time that it changes.
        for run in body.instructions.chunk_by(|a, b| a.source == b.source) {
            let source = run.first().and_then(|instruction| instruction.source.as_ref());
            self.metadata.budget.spend(source.map_or(0, |source| source.file.len()))?;
        }
        Ok(body)
    }

    fn locals(&self, token: Token) -> Result<Vec<Local>> {
        let Some(token) = token.present() else { return Ok(Vec::new()) };
        let [blob] = self.metadata.row(Table::StandAloneSig, token)?;
        Ok(self.type_list(blob, LOCALS)?.into_iter().map(Local::unnamed).collect())
    }

    fn instructions(&self, code: &[u8]) -> Result<(Vec<Instruction>, Offsets)> {
        let mut rest = Bytes::new(code, "the last instruction");
        let (mut instructions, mut offsets) = (Vec::new(), Offsets(vec![0]));
        while instructions.is_empty() || !rest.is_empty() {
            self.metadata.budget.spend_on::<Instruction>(1)?;
            let encoding = match rest.u8()? {
                LONG_OPCODE => u16::from_be_bytes([LONG_OPCODE, rest.u8()?]),
                only => only.into(),
            };
            let opcode = Opcode::encoded(encoding)
                .ok_or_else(|| damaged(format!("{encoding:#04x} is not an opcode")))?;
            let operand = self.operand(opcode.operand_kind(), &mut rest, code.len())?;
            instructions.push(Instruction { opcode, operand, position: Position::default(), source: None });
            offsets.0.push((code.len() - rest.rest.len()) as u32);
        }
        for instruction in &mut instructions {
            match &mut instruction.operand {
                Operand::Target(target) => offsets.resolve(target),
                Operand::Targets(targets) => targets.iter_mut().for_each(|target| offsets.resolve(target)),
                _ => {}
            }
        }
        instructions.shrink_to_fit();
        Ok((instructions, offsets))
    }

    /// A target is given as an offset from the start of the code.
    fn operand(&self, kind: OperandKind, code: &mut Bytes, code_size: usize) -> Result<Operand> {
        use OperandKind as K;
        let target = |step: u32, after: &Bytes| ((code_size - after.rest.len()) as u32).wrapping_add(step);
        Ok(match kind {
            K::None | K::ImpliedArgument(_) | K::ImpliedLocal(_) | K::ImpliedInt(_) => {
                kind.implied().unwrap_or(Operand::None)
            }
            K::ShortArgument | K::ShortLocal => Operand::Variable(code.u8()?.into()),
            K::Argument | K::Local => Operand::Variable(code.u16()?),
            K::Int8 => Operand::Int((code.u8()? as i8).into()),
            K::UInt8 => Operand::Int(code.u8()?.into()),
            K::Int32 => Operand::Int((code.u32()? as i32).into()),
            K::Int64 => Operand::Int(code.number(8)? as i64),
            K::Float32 => Operand::Float32(code.u32()?),
            K::Float64 => Operand::Float64(code.number(8)?),
            K::String => match Token(code.u32()?) {
                token if token.0 >> 24 == STRING_TOKEN => {
                    Operand::String(self.metadata.user_string(token.row())?)
                }
                token => return Err(damaged(format!("{:#010x} is not a string", token.0))),
            },
            K::ShortTarget => Operand::Target(target(code.u8()? as i8 as u32, code)),
            K::Target => Operand::Target(target(code.u32()?, code)),
            K::Targets => {
                let mut targets = (0..code.u32()?).map(|_| code.u32()).collect::<Result<Box<[_]>>>()?;
                self.metadata.budget.spend_on::<u32>(targets.len())?;
                targets.iter_mut().for_each(|step| *step = target(*step, code));
                Operand::Targets(targets)
            }
            K::Type => Operand::Type(Box::new(self.type_of(Token(code.u32()?))?)),
            K::Method => Operand::Method(Box::new(self.method_ref(Token(code.u32()?))?)),
            K::Field => Operand::Field(Box::new(self.field_ref(Token(code.u32()?))?)),
            K::Token => self.token_operand(Token(code.u32()?))?,
            K::NewBlock | K::Capture => return Err(damaged("an opcode has no encoding")),
            K::Signature => {
                let [blob] = self.metadata.row(Table::StandAloneSig, Token(code.u32()?))?;
                Operand::Signature(Box::new(self.method_sig(blob)?))
            }
        })
    }

    fn handlers(&self, mut sections: Bytes, offsets: &Offsets) -> Result<Vec<Handler>> {
        let mut handlers = Vec::new();
        loop {
            self.metadata.budget.spend_on::<Handler>(1)?;
            let (kind, size) = (sections.u8()?, sections.number(3)? as usize);
            // The widths of a clause's offsets, and of its lengths.
            let (size, wide, narrow) =
                if kind & FAT_SECTION == 0 { (size & 0xFF, 2, 1) } else { (size, 4, 4) };
            let clause_size = 3 * wide + 2 * narrow + size_of::<Token>();
            if kind & HANDLER_SECTION == 0 {
                sections.take(size.saturating_sub(SECTION_HEADER_BYTES))?;
            } else {
                // Some compilers leave the header out of the size, which dividing forgives.
                for _ in 0..size / clause_size {
                    handlers.push(self.handler(&mut sections, (wide, narrow), offsets)?);
                }
            }
            if kind & MORE_SECTIONS == 0 {
                return Ok(handlers);
            }
        }
    }

    fn handler(
        &self,
        clause: &mut Bytes,
        (wide, narrow): (usize, usize),
        offsets: &Offsets,
    ) -> Result<Handler> {
        self.metadata.budget.spend_on::<Handler>(1)?;
        let flags = clause.number(wide)?;
        let mut range = || {
            let (start, length) = (clause.number(wide)?, clause.number(narrow)?);
            Ok(offsets.index(start)?..offsets.index(start + length)?)
        };
        let (protected, code, extra) = (range()?, range()?, clause.u32()?);
        let kind = match flags {
            0 => HandlerKind::Catch(self.type_of(Token(extra))?),
            1 => HandlerKind::Filter(offsets.index(extra.into())?),
            2 => HandlerKind::Finally,
            4 => HandlerKind::Fault,
            _ => return Err(damaged("a handler is of an unknown kind")),
        };
        Ok(Handler { protected, kind, code, position: Position::default() })
    }
}
