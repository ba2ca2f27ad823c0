//! A method's header, instructions and handlers (ECMA-335 II.25.4), with byte offsets turned into indices.
//!
//! What its tokens mean is left to the caller: an assembly has tables for that, and a dynamic method a list.

use ilbox_il::{
    Body, Handler, HandlerKind, Instruction, LONG_OPCODE, Opcode, Operand, OperandKind, Position,
};

use crate::bytes::Bytes;
use crate::error::{Result, damaged};
use crate::limits::Budget;

const FORMAT_MASK: u8 = 0x3;
const TINY_HEADER: u8 = 0x2;
const FAT_HEADER: u8 = 0x3;
const HAS_SECTIONS: u8 = 0x8;
const ZEROES_LOCALS: u8 = 0x10;
const TINY_STACK: u16 = 8;

const SECTION_HEADER_BYTES: usize = 4;
const HANDLER_SECTION: u8 = 0x01;
const FAT_SECTION: u8 = 0x40;
const MORE_SECTIONS: u8 = 0x80;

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

/// What a token stands for, where an operand of some kind is expected.
pub type Mentions<'a> = &'a dyn Fn(OperandKind, u32) -> Result<Operand>;

/// A method's body as it is stored.
pub struct Code<'a> {
    /// The instructions.
    pub bytes: &'a [u8],
    /// The token of the signature of its locals, or 0.
    pub locals: u32,
    /// `.maxstack`
    pub max_stack: u16,
    /// `.locals init`
    pub zeroes_locals: bool,
    /// Each has its kind, the start and length of what it protects, those of its handler, and a token or a filter.
    pub clauses: Vec<[u32; 6]>,
}

impl<'a> Code<'a> {
    /// Splits the body that some bytes start with.
    ///
    /// # Errors
    /// If it is damaged.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        Self::within(Bytes::new(bytes, "the body"), &Budget::default())
    }

    pub(crate) fn within(start: Bytes<'a>, budget: &Budget) -> Result<Self> {
        let mut header = start;
        let first = header.u8()?;
        let is_fat = first & FORMAT_MASK == FAT_HEADER;
        let (header_size, max_stack, size, locals) = match first & FORMAT_MASK {
            TINY_HEADER => (1, TINY_STACK, usize::from(first >> 2), 0),
            FAT_HEADER => {
                (4 * usize::from(header.u8()? >> 4), header.u16()?, header.u32()? as usize, header.u32()?)
            }
            _ => return Err(damaged("the body has an unknown kind of header")),
        };
        let (bytes, mut all) = (start.skip(header_size)?.take(size)?, Vec::new());
        if is_fat && first & HAS_SECTIONS != 0 {
            all = clauses(start.skip((header_size + size).next_multiple_of(4))?, budget)?;
        }
        Ok(Self {
            bytes,
            locals,
            max_stack,
            zeroes_locals: is_fat && first & ZEROES_LOCALS != 0,
            clauses: all,
        })
    }

    /// Its instructions and handlers, without its locals.
    ///
    /// # Errors
    /// If they are damaged, or `mentions` fails.
    pub fn decode(&self, mentions: Mentions) -> Result<Body> {
        self.with_offsets(mentions, &Budget::default()).map(|(body, _)| body)
    }

    /// The same, and where each instruction starts.
    pub(crate) fn with_offsets(&self, mentions: Mentions, budget: &Budget) -> Result<(Body, Vec<u32>)> {
        let (instructions, offsets) = instructions(self.bytes, mentions, budget)?;
        let handlers = self.clauses.iter().map(|clause| handler(clause, &offsets, mentions));
        Ok((Body { locals: Vec::new(), instructions, handlers: handlers.collect::<Result<_>>()? }, offsets.0))
    }
}

fn instructions(code: &[u8], mentions: Mentions, budget: &Budget) -> Result<(Vec<Instruction>, Offsets)> {
    let mut rest = Bytes::new(code, "the last instruction");
    let (mut instructions, mut offsets) = (Vec::new(), Offsets(vec![0]));
    while instructions.is_empty() || !rest.is_empty() {
        budget.spend_on::<Instruction>(1)?;
        let encoding = match rest.u8()? {
            LONG_OPCODE => u16::from_be_bytes([LONG_OPCODE, rest.u8()?]),
            only => only.into(),
        };
        let opcode =
            Opcode::encoded(encoding).ok_or_else(|| damaged(format!("{encoding:#04x} is not an opcode")))?;
        let operand = operand(opcode.operand_kind(), &mut rest, code.len(), mentions)?;
        budget.spend_on::<u32>(operand.targets().len())?;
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
fn operand(kind: OperandKind, code: &mut Bytes, code_size: usize, mentions: Mentions) -> Result<Operand> {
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
        K::ShortTarget => Operand::Target(target(code.u8()? as i8 as u32, code)),
        K::Target => Operand::Target(target(code.u32()?, code)),
        K::Targets => {
            let mut targets = (0..code.u32()?).map(|_| code.u32()).collect::<Result<Box<[_]>>>()?;
            targets.iter_mut().for_each(|step| *step = target(*step, code));
            Operand::Targets(targets)
        }
        K::String | K::Type | K::Method | K::Field | K::Token | K::Signature => mentions(kind, code.u32()?)?,
        K::NewBlock | K::Capture => return Err(damaged("an opcode has no encoding")),
    })
}

fn clauses(mut sections: Bytes, budget: &Budget) -> Result<Vec<[u32; 6]>> {
    let mut clauses = Vec::new();
    loop {
        budget.spend_on::<Handler>(1)?;
        let (kind, size) = (sections.u8()?, sections.number(3)? as usize);
        let (size, widths) =
            if kind & FAT_SECTION == 0 { (size & 0xFF, [2, 2, 1, 2, 1, 4]) } else { (size, [4; 6]) };
        if kind & HANDLER_SECTION == 0 {
            sections.take(size.saturating_sub(SECTION_HEADER_BYTES))?;
        } else {
            // Some compilers leave the header out of the size, which dividing forgives.
            for _ in 0..size / widths.iter().sum::<usize>() {
                budget.spend_on::<Handler>(1)?;
                let mut clause = [0; 6];
                for (number, width) in clause.iter_mut().zip(widths) {
                    *number = sections.number(width)? as u32;
                }
                clauses.push(clause);
            }
        }
        if kind & MORE_SECTIONS == 0 {
            return Ok(clauses);
        }
    }
}

fn handler(clause: &[u32; 6], offsets: &Offsets, mentions: Mentions) -> Result<Handler> {
    let &[flags, start, length, handler_start, handler_length, extra] = clause;
    let range = |start: u32, length: u32| {
        Ok(offsets.index(start.into())?..offsets.index(u64::from(start) + u64::from(length))?)
    };
    let (protected, code) = (range(start, length)?, range(handler_start, handler_length)?);
    let kind = match flags {
        0 => match mentions(OperandKind::Type, extra)? {
            Operand::Type(caught) => HandlerKind::Catch(*caught),
            _ => return Err(damaged("a handler catches what is no type")),
        },
        1 => HandlerKind::Filter(offsets.index(extra.into())?),
        2 => HandlerKind::Finally,
        4 => HandlerKind::Fault,
        _ => return Err(damaged("a handler is of an unknown kind")),
    };
    Ok(Handler { protected, kind, code, position: Position::default() })
}
