//! Where the listings of monodis depart from ILAsm, mostly for what Mono does not know.

use std::ops::Range;

use ilbox_il::{ImplFlags, Position, TypeName};

use super::{Parsed, Parser};
use crate::AsmErrorKind;
use crate::lexer::Kind;

/// Its `bytearray` of a string also has the flag byte that ends one in the metadata. That is 0 only for
/// plain ASCII, which it prints as bytes only if there is a control character in it.
pub(super) fn without_flag_byte(bytes: &[u8]) -> &[u8] {
    match bytes.split_last().filter(|(_, text)| text.len() % 2 == 0) {
        Some((1, text)) => text,
        Some((0, text)) if text.chunks(2).any(|unit| matches!(unit, [..0x20, 0])) => text,
        _ => bytes,
    }
}

impl Parser<'_> {
    /// Reads one of its own spellings of the flags after a method's parameters, if one is next.
    pub(super) fn monodis_impl_flag(&mut self) -> Option<u32> {
        if self.eat_words(&["agressive", "-", "inlining"]) {
            return Some(ImplFlags::AGGRESSIVE_INLINING.bits().into());
        }
        let hex = self.text_ahead(3);
        let bits = u32::from_str_radix(hex.strip_prefix('-')?, 16).ok()?;
        self.eat_words(&["unknown", "-", "flag", hex]).then_some(bits)
    }

    /// Reads its complaint about a type that it could not load, if that is next. The complaint holds the name.
    pub(super) fn unloaded_type(&mut self) -> Parsed<Option<TypeName>> {
        let first = self.at;
        if !self.eat_words(&["<", "BROKEN", "CLASS"]) {
            return Ok(None);
        }
        let mut name = None;
        while !self.eat(Kind::Greater) && !self.is_done() && !self.starts_line() {
            if self.eat_words(&["expected", "class"]) {
                let path = self.name("the name of a type")?;
                let assembly = if self.eat_words(&["in", "assembly"]) { Some(self.quoted()?) } else { None };
                let assembly = assembly.and_then(|full| Some(self.intern(full.split(',').next()?)));
                name = Some(TypeName { assembly, path, keyword: None });
            } else {
                self.advance();
            }
        }
        name.map(Some).ok_or_else(|| self.halt(AsmErrorKind::Undisassembled, self.position_since(first)))
    }

    /// Refuses a complaint that stands in place of an instruction or an operand.
    pub(super) fn refuse_complaint(&mut self) -> Parsed<()> {
        let is_complaint = match self.text() {
            "Could" => self.text_ahead(1) == "not",
            "TypeRef" => self.text_ahead(1) == "ResolutionScope",
            "signature" => self.text_ahead(1).starts_with("-0x"),
            _ => false,
        };
        if is_complaint { Err(self.halt(AsmErrorKind::Undisassembled, self.position())) } else { Ok(()) }
    }

    /// Refuses a body with no instructions, if its comments show that they were left out. It would just return.
    pub(super) fn refuse_omitted_body(&mut self, tokens: Range<usize>, method: Position) {
        let bytes = self.tokens[tokens.start].start as usize..self.tokens[tokens.end - 1].start as usize;
        let text = self.source.get(bytes).unwrap_or_default();
        let address = text.split_once("// Method begins at RVA 0x").map(|(_, address)| address);
        if address.is_some_and(|address| !address.starts_with('0')) && !text.contains("// Code size") {
            self.report(AsmErrorKind::Undisassembled, method);
        }
    }
}
