//! A method's body in an assembly: its code, with the names that its tokens stand for, its locals and its lines.

use ilbox_il::{Action, Body, Local, Operand, OperandKind};

use super::signature::LOCALS;
use super::{Code, Decoder};
use crate::bytes::Bytes;
use crate::error::{Result, damaged};
use crate::schema::{Table, Token};

const STRING_TOKEN: u32 = 0x70;

impl<'a> Decoder<'a> {
    pub fn code(&self, address: u32) -> Result<Code<'a>> {
        Code::within(self.catalog.image.at(address, "the body")?, &self.metadata.budget)
    }

    pub fn body(&self, method: Token, address: u32) -> Result<Body> {
        let (code, mentions) = (self.code(address)?, |kind, token| self.mention(kind, Token(token)));
        let (mut body, offsets) = code.with_offsets(&mentions, &self.metadata.budget)?;
        body.locals = self.locals(Token(code.locals))?;
        self.catalog.symbols.annotate(method, &mut body, &offsets);
        // Before an async `Main` the compiler puts an entry point of its own, which stands for what it calls.
        if method == Token(self.catalog.image.entry_point())
            && self.catalog.symbols.first_line(method).is_none()
            && let Some((_, &call)) =
                body.instructions.iter().zip(&offsets).find(|(it, _)| it.opcode.action() == Action::Call)
        {
            let called = Bytes::new(code.bytes, "the body").skip(call as usize + 1)?.u32()?;
            let line = self.catalog.symbols.first_line(Token(called));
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

    fn mention(&self, kind: OperandKind, token: Token) -> Result<Operand> {
        Ok(match kind {
            OperandKind::String if token.0 >> 24 == STRING_TOKEN => {
                Operand::String(self.metadata.user_string(token.row())?)
            }
            OperandKind::String => return Err(damaged(format!("{:#010x} is not a string", token.0))),
            OperandKind::Type => Operand::Type(Box::new(self.type_of(token)?)),
            OperandKind::Method => Operand::Method(Box::new(self.method_ref(token)?)),
            OperandKind::Field => Operand::Field(Box::new(self.field_ref(token)?)),
            OperandKind::Signature => {
                let [blob] = self.metadata.row(Table::StandAloneSig, token)?;
                Operand::Signature(Box::new(self.method_sig(blob)?))
            }
            _ => self.token_operand(token)?,
        })
    }
}
