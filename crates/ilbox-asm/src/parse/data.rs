//! `.data`: bytes for static fields to be mapped onto.

use ilbox_il::{Name, Position, Primitive};

use super::{Parsed, Parser};
use crate::lexer::Kind;

/// A labelled `.data`, and those without a label that follow it.
pub(super) struct Datum {
    pub label: Name,
    pub bytes: Vec<u8>,
    pub position: Position,
}

impl Parser<'_> {
    pub(super) fn data(&mut self) -> Parsed<()> {
        self.advance();
        if self.ahead(1).kind != Kind::Equals && !self.eat_word("tls") {
            self.eat_word("cil");
        }
        if self.ahead(1).kind == Kind::Equals {
            let position = self.position();
            let label = self.name("a data label")?;
            self.advance();
            self.data.push(Datum { label, bytes: Vec::new(), position });
        }
        let bytes = if self.eat(Kind::OpenBrace) {
            self.list(Kind::CloseBrace, Self::data_item)?.concat()
        } else {
            self.data_item()?
        };
        if let Some(datum) = self.data.last_mut() {
            datum.bytes.extend(bytes);
        }
        Ok(())
    }

    fn data_item(&mut self) -> Parsed<Vec<u8>> {
        if self.eat_word("bytearray") {
            return self.bytes();
        }
        if self.eat(Kind::Ampersand) {
            // The address of another datum is an unmanaged pointer, which nothing may follow: it is null.
            self.in_parens(|parser| parser.name_text("a data label"))?;
            return Ok(vec![0; Primitive::NativeInt.size() as usize]);
        }
        let Some(primitive) = self.primitive() else {
            return Err(self.unexpected("data such as `int32(1)` or `bytearray (01 02)`"));
        };
        if primitive == Primitive::Char && self.eat(Kind::Star) {
            let units = self.in_parens(Self::string)?;
            return Ok(units.iter().chain(&[0]).flat_map(|unit| unit.to_le_bytes()).collect());
        }
        let bits = match self.kind() {
            Kind::OpenParen if primitive.is_float() => self.in_parens(|parser| parser.float(primitive))?,
            Kind::OpenParen => self.in_parens(|parser| parser.primitive_value(primitive))?,
            _ => 0,
        };
        let (size, count) = (primitive.size() as usize, self.bracketed_number()?.unwrap_or(1) as usize);
        self.expand_by(size.saturating_mul(count))?;
        Ok(bits.to_le_bytes()[..size].repeat(count))
    }
}
