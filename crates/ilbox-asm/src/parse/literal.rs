//! Numbers, strings, bytes and constants.

use std::borrow::Cow;
use std::num::IntErrorKind;
use std::sync::Arc;

use ilbox_il::{Constant, Primitive};

use super::{Parsed, Parser, Reported};
use crate::AsmErrorKind;
use crate::error::excerpt;
use crate::lexer::Kind;

/// Replaces each backslash sequence by what it stands for.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return Cow::Borrowed(text);
    }
    let mut units = Vec::new();
    push_unescaped(&mut units, text);
    Cow::Owned(String::from_utf16_lossy(&units))
}

fn push_unescaped(units: &mut Vec<u16>, text: &str) {
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        // Three octal digits are standard. ILSpy writes `\u` and four hex digits.
        let numeric = digits(after, 3, 8).or_else(|| digits(after.strip_prefix('u')?, 4, 16));
        if let Some((unit, after)) = numeric {
            units.push(unit);
            rest = after;
            continue;
        }
        let mut characters = after.chars();
        let escaped = characters.next();
        rest = characters.as_str();
        let plain = match escaped {
            Some('\r' | '\n') | None => {
                rest = rest.trim_start();
                continue;
            }
            Some('0') => '\0',
            Some('a') => '\x07',
            Some('b') => '\x08',
            Some('f') => '\x0C',
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            Some('v') => '\x0B',
            Some(other) => other,
        };
        units.extend_from_slice(plain.encode_utf16(&mut [0; 2]));
    }
    units.extend(rest.encode_utf16());
}

/// The value of so many digits at the start of the text, and the text after them.
fn digits(text: &str, count: usize, radix: u32) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(count)?;
    let value = digits.chars().try_fold(0, |value, digit| Some(value * radix + digit.to_digit(radix)?))?;
    Some((value as u16, rest))
}

fn hex_digits(number: &str) -> Option<&str> {
    number.strip_prefix("0x").or_else(|| number.strip_prefix("0X"))
}

fn is_integer(number: &str) -> bool {
    let magnitude = number.trim_start_matches('-');
    hex_digits(magnitude).is_some() || magnitude.bytes().all(|byte| byte.is_ascii_digit())
}

/// An odd byte at the end is padded with zero, as ILAsm pads it.
fn code_units(bytes: &[u8]) -> Arc<[u16]> {
    // `monodis` also prints the flag byte that ends a string in the metadata.
    let bytes = bytes.strip_suffix(&[1]).filter(|text| text.len() % 2 == 0).unwrap_or(bytes);
    bytes.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair.get(1).copied().unwrap_or(0)])).collect()
}

impl<'a> Parser<'a> {
    /// Reads an integer that fits in so many bits, signed or not, and extends its sign.
    pub(super) fn integer(&mut self, bits: u32) -> Parsed<i64> {
        let room = match bits {
            8 => "8 bits",
            16 => "16 bits",
            32 => "32 bits",
            _ => "64 bits",
        };
        if self.kind() != Kind::Number {
            return Err(self.unexpected("an integer"));
        }
        let text = self.text();
        let unsigned = text.strip_prefix('-');
        let digits = unsigned.unwrap_or(text);
        // Of a 64-bit number with too many hex digits, ILAsm keeps the last.
        let kept = if bits == 64 { 16 } else { usize::MAX };
        let hex = hex_digits(digits).map(|hex| &hex[hex.len().saturating_sub(kept)..]);
        let magnitude = match hex.map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16)) {
            Ok(magnitude) => magnitude,
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => return Err(self.out_of_range(room)),
            Err(_) if digits.parse::<f64>().is_ok() => return Err(self.unexpected("an integer")),
            Err(_) => return Err(self.report(AsmErrorKind::BadNumber(excerpt(text)), self.position())),
        };
        let value = if unsigned.is_some() { magnitude.wrapping_neg() } else { magnitude } as i64;
        let spare = 64 - bits;
        let extended = value << spare >> spare;
        // A negative number may be written as its 64 bits: `0xFFFFFFFFFFFFFFFF`.
        if extended != value && (value as u64) << spare >> spare != value as u64 {
            return Err(self.out_of_range(room));
        }
        self.advance();
        Ok(extended)
    }

    fn out_of_range(&mut self, room: &'static str) -> Reported {
        self.report(AsmErrorKind::OutOfRange { number: excerpt(self.text()), room }, self.position())
    }

    pub(super) fn uint32(&mut self) -> Parsed<u32> {
        Ok(self.integer(32)? as u32)
    }

    pub(super) fn uint16(&mut self) -> Parsed<u16> {
        Ok(self.integer(16)? as u16)
    }

    /// Reads the bits of a `float32` or `float64`. A bare integer is a value, even in hex.
    pub(super) fn float(&mut self, width: Primitive) -> Parsed<u64> {
        if self.kind() == Kind::OpenParen || self.eat_call("bytearray") {
            return self.float_bytes(width);
        }
        let written = if self.eat_call("float32") {
            Primitive::Float32
        } else if self.eat_call("float64") {
            Primitive::Float64
        } else {
            return Ok(float_bits(self.float_value()?, width));
        };
        let bits = self.in_parens(|parser| parser.float_or_bits(written))?;
        Ok(match written {
            _ if written == width => bits,
            Primitive::Float32 => float_bits(f32::from_bits(bits as u32).into(), width),
            _ => float_bits(f64::from_bits(bits), width),
        })
    }

    fn float_bytes(&mut self, width: Primitive) -> Parsed<u64> {
        let first = self.at;
        let bytes = self.bytes()?;
        let expected = width.size() as usize;
        if bytes.len() < expected {
            let kind = AsmErrorKind::ByteCount { expected, found: bytes.len() };
            return Err(self.report(kind, self.position_since(first)));
        }
        Ok(bytes[..expected].iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    }

    /// Reads what stands inside `float32(...)`, where an integer gives the bits.
    fn float_or_bits(&mut self, width: Primitive) -> Parsed<u64> {
        if self.kind() == Kind::Number && is_integer(self.text()) {
            return self.integer_bits(width);
        }
        self.nested(|parser| parser.float(width))
    }

    fn float_value(&mut self) -> Parsed<f64> {
        let sign = if self.eat(Kind::Minus) { -1.0 } else { 1.0 };
        let text = self.text();
        if hex_digits(text.trim_start_matches('-')).is_some() {
            return Ok(sign * self.integer(64)? as f64);
        }
        // Rust reads `inf`, `Infinity` and `NaN` too, which some disassemblers print.
        match text.parse::<f64>() {
            Ok(value) => {
                self.advance();
                Ok(value.copysign(sign * 1_f64.copysign(value)))
            }
            Err(_) if self.kind() == Kind::Number => {
                Err(self.report(AsmErrorKind::BadNumber(excerpt(text)), self.position()))
            }
            Err(_) => Err(self.unexpected("a number")),
        }
    }

    fn integer_bits(&mut self, width: Primitive) -> Parsed<u64> {
        let bits = width.size() * 8;
        Ok(self.integer(bits)? as u64 & u64::MAX >> (64 - bits))
    }

    /// Reads what stands inside `int32(...)` and its like, and gives its bits.
    pub(super) fn primitive_value(&mut self, primitive: Primitive) -> Parsed<u64> {
        match primitive {
            Primitive::Bool if self.eat_word("true") => Ok(1),
            Primitive::Bool if self.eat_word("false") => Ok(0),
            Primitive::Float32 | Primitive::Float64 => self.float_or_bits(primitive),
            _ => self.integer_bits(primitive),
        }
    }

    /// Reads `(01 00 FF)`.
    pub(super) fn bytes(&mut self) -> Parsed<Vec<u8>> {
        self.expect(Kind::OpenParen, "`(`")?;
        let mut bytes = Vec::new();
        while !self.eat(Kind::CloseParen) {
            let digits = self.text();
            let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
            if !is_hex || digits.is_empty() || (digits.len() > 1 && digits.len() % 2 == 1) {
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

    /// Reads strings joined by `+`, or the `bytearray` of their UTF-16.
    pub(super) fn string(&mut self) -> Parsed<Arc<[u16]>> {
        if self.eat_word("bytearray") {
            return Ok(code_units(&self.bytes()?));
        }
        let mut units = Vec::new();
        loop {
            push_unescaped(&mut units, self.between_quotes()?);
            if !self.eat(Kind::Plus) {
                return Ok(units.into());
            }
        }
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

fn float_bits(value: f64, width: Primitive) -> u64 {
    if width == Primitive::Float32 { (value as f32).to_bits().into() } else { value.to_bits() }
}
