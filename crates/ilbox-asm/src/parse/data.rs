//! `.data`: bytes for static fields to be mapped onto.

use std::iter;

use ilbox_il::{Name, Position, Primitive, TypeSig};
use rustc_hash::FxHashMap;

use super::{Parsed, Parser};
use crate::lexer::Kind;

/// A labelled `.data`, and those without a label that follow it.
pub(super) struct Datum {
    pub label: Name,
    pub bytes: Vec<u8>,
    pub position: Position,
    section: Section,
}

/// Data lies together with the rest of its section, in the order of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Data,
    Thread,
    Code,
}

impl Parser<'_> {
    pub(super) fn data(&mut self) -> Parsed<()> {
        self.advance();
        let section = match self.ahead(1).kind {
            Kind::Equals => Section::Data,
            _ if self.eat_word("tls") => Section::Thread,
            _ if self.eat_word("cil") || self.eat_word("il") => Section::Code,
            _ => Section::Data,
        };
        if self.ahead(1).kind == Kind::Equals {
            let position = self.position();
            let label = self.name("a data label")?;
            self.advance();
            self.last_data[section as usize] = Some(self.data.len());
            self.data.push(Datum { label, bytes: Vec::new(), position, section });
        }
        let bytes = if self.eat(Kind::OpenBrace) {
            self.list(Kind::CloseBrace, Self::data_item)?.concat()
        } else {
            self.data_item()?
        };
        if let Some(last) = self.last_data[section as usize] {
            self.data[last].bytes.extend(bytes);
        }
        Ok(())
    }

    /// A field that is larger than its datum goes on into the next, so the datum gets a copy of those bytes.
    pub(super) fn extend_short_data(&mut self) {
        let mut sizes: FxHashMap<Name, usize> = FxHashMap::default();
        for field in self.types.iter().flat_map(|class| &class.fields) {
            if let Some(label) = &field.data {
                let size = sizes.entry(label.clone()).or_default();
                *size = self.stated_size(&field.ty).max(*size);
            }
        }
        // Each section's bytes from the current datum on, backwards.
        let mut sections: [Vec<u8>; 3] = Default::default();
        for index in (0..self.data.len()).rev() {
            let Datum { label, bytes, section, .. } = &self.data[index];
            let (following, size) =
                (&mut sections[*section as usize], sizes.get(label).copied().unwrap_or(0));
            let is_short = bytes.len() < size && !following.is_empty();
            following.extend(bytes.iter().rev());
            if is_short && self.expand_by(size).is_ok() {
                self.data[index].bytes =
                    following.iter().rev().copied().chain(iter::repeat(0)).take(size).collect();
            }
        }
    }

    /// The size of a primitive, or of a struct that gives its `.size`. Any other is 0.
    fn stated_size(&self, ty: &TypeSig) -> usize {
        let size = match ty {
            TypeSig::Primitive(primitive) => Some(primitive.size()),
            _ => self.own_class(Some(ty)).and_then(|index| self.types[index].size),
        };
        size.unwrap_or(0) as usize
    }

    fn data_item(&mut self) -> Parsed<Vec<u8>> {
        if self.eat_word("bytearray") {
            return self.bytes();
        }
        let first = self.at;
        if self.eat(Kind::Ampersand) {
            self.in_parens(|parser| parser.name_text("a data label"))?;
            let message =
                "the address of a datum is an unmanaged pointer, which nothing may follow, so it is 0";
            self.warn(first, message.to_owned(), "map a field `at` that datum, and use `ldsflda`".to_owned());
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
