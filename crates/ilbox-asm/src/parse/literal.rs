//! Strings, bytes and constants.

use std::borrow::Cow;
use std::sync::Arc;

use ilbox_il::Constant;

use super::monodis::without_flag_byte;
use super::{Parsed, Parser};
use crate::AsmErrorKind;
use crate::escape::{Piece, for_each_piece, unescape};
use crate::lexer::Kind;

/// An odd byte at the end is padded with zero, as ILAsm pads it.
fn code_units(bytes: &[u8]) -> Arc<[u16]> {
    bytes.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair.get(1).copied().unwrap_or(0)])).collect()
}

impl<'a> Parser<'a> {
    /// Reads `(01 00 FF)`.
    pub(super) fn bytes(&mut self) -> Parsed<Vec<u8>> {
        self.expect(Kind::OpenParen, "`(`")?;
        let mut bytes = Vec::new();
        while !self.eat(Kind::CloseParen) {
            let digits = self.text();
            if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
                return Err(self.unexpected("a byte in hex or `)`"));
            }
            let value = |digit: &u8| char::from(*digit).to_digit(16).unwrap_or(0) as u8;
            let pairs = digits.as_bytes().chunks(2);
            bytes.extend(pairs.map(|pair| pair.iter().fold(0, |byte, digit| byte << 4 | value(digit))));
            self.advance();
        }
        Ok(bytes)
    }

    /// Reads one string or quoted name.
    pub(super) fn quoted(&mut self) -> Parsed<Cow<'a, str>> {
        self.between_quotes().map(unescape)
    }

    fn between_quotes(&mut self) -> Parsed<&'a str> {
        if !matches!(self.kind(), Kind::String | Kind::QuotedName) {
            return Err(self.unexpected("a string"));
        }
        let text = self.text();
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.report(AsmErrorKind::Undecodable, self.position());
        }
        self.advance();
        Ok(&text[1..text.len() - 1])
    }

    /// Reads strings joined by `+`.
    fn string_pieces(&mut self, mut take: impl FnMut(Piece)) -> Parsed<()> {
        loop {
            let (first, mut needless) = (self.at, None);
            for_each_piece(self.between_quotes()?, |piece| {
                if let Piece::Needless(character) = piece {
                    needless.get_or_insert(character);
                }
                take(piece);
            });
            if let Some(character) = needless.map(char::escape_debug) {
                let message = format!("`\\{character}` is no escape, so it means `{character}`");
                self.warn(first, message, "write `\\\\` for a backslash".to_owned());
            }
            if self.tokens[first].kind == Kind::QuotedName {
                let message = "single quotes make a name, which other assemblers do not take for a string";
                self.warn(first, message.to_owned(), "put a string in double quotes".to_owned());
            }
            if !self.eat(Kind::Plus) {
                return Ok(());
            }
        }
    }

    pub(super) fn string_bytes(&mut self) -> Parsed<Vec<u8>> {
        let mut bytes = Vec::new();
        self.string_pieces(|piece| piece.push_bytes(&mut bytes))?;
        Ok(bytes)
    }

    /// Reads a string, or its UTF-16 as the bytes of `bytearray` or `ansi`.
    pub(super) fn string(&mut self) -> Parsed<Arc<[u16]>> {
        let first = self.at;
        if self.eat_word("bytearray") {
            return Ok(code_units(without_flag_byte(&self.bytes()?)));
        }
        if self.eat_call("ansi") {
            let bytes = self.in_parens(Self::string_bytes)?;
            if bytes.chunks_exact(2).any(|pair| pair[1] != 0) {
                let message =
                    "`ansi` packs two bytes into each character, so this is not the text that it spells";
                self.warn(first, message.to_owned(), "write the string without `ansi(...)`".to_owned());
            }
            return Ok(code_units(&bytes));
        }
        let mut units = Vec::new();
        self.string_pieces(|piece| piece.push_utf16(&mut units))?;
        Ok(units.into())
    }

    /// Reads `= int32(7)` and its like, if that is next.
    pub(super) fn initializer(&mut self) -> Parsed<Option<Constant>> {
        if !self.eat(Kind::Equals) {
            return Ok(None);
        }
        Ok(Some(if self.eat_word("nullref") {
            Constant::Null
        } else if let Some(primitive) = self.primitive() {
            Constant::Bits(primitive, self.in_parens(|parser| parser.primitive_value(primitive))?)
        } else if self.kind() == Kind::String || self.text() == "bytearray" {
            Constant::String(self.string()?)
        } else {
            return Err(self.unexpected("a constant such as `int32(1)`"));
        }))
    }
}
