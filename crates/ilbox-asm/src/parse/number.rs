//! Integers and floats. One that loses bits means what it does to ILAsm, and gets a warning.

use ilbox_il::Primitive;

use super::{Parsed, Parser, Reported};
use crate::AsmErrorKind;
use crate::error::excerpt;
use crate::lexer::Kind;

/// An integer as it is written.
#[derive(Clone, Copy)]
struct Written {
    is_negative: bool,
    radix: u32,
    /// The low 64 bits of the digits' value.
    magnitude: u64,
    has_overflowed: bool,
}

impl Written {
    fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let is_octal = unsigned.starts_with('0') && unsigned.chars().all(|digit| digit.is_digit(8));
        let (digits, radix) = match unsigned.strip_prefix("0x").or_else(|| unsigned.strip_prefix("0X")) {
            Some(digits) => (digits, 16),
            None => (unsigned, if is_octal { 8 } else { 10 }),
        };
        let (mut magnitude, mut has_overflowed) = (0, false);
        for digit in digits.chars() {
            let wide = u128::from(magnitude) * u128::from(radix) + u128::from(digit.to_digit(radix)?);
            magnitude = wide as u64;
            has_overflowed |= wide > u64::MAX.into();
        }
        (!digits.is_empty()).then_some(Self {
            is_negative: text.starts_with('-'),
            radix,
            magnitude,
            has_overflowed,
        })
    }

    fn value(self) -> i128 {
        i128::from(self.magnitude) * if self.is_negative { -1 } else { 1 }
    }

    /// What is left of it in `room`.
    fn kept(self, room: Primitive) -> i128 {
        let spare = 128 - 8 * room.size();
        let high = self.value() << spare;
        if room.is_signed() { high >> spare } else { (high as u128 >> spare) as i128 }
    }

    fn fits(self, room: Primitive) -> bool {
        !self.has_overflowed && self.kept(room) == self.value()
    }

    /// Whether it is the hex of the bits in `room`, alone or with their sign extended, as disassemblers write.
    fn spells_bits(self, room: Primitive) -> bool {
        let spare = 64 - 8 * room.size();
        let extended = (self.magnitude << spare) as i64 >> spare;
        let spellings = [self.magnitude << spare >> spare, (extended as u32).into(), extended as u64];
        self.radix == 16 && !self.is_negative && !self.has_overflowed && spellings.contains(&self.magnitude)
    }

    /// Whether it may stand where ILAsm wants 32 bits. A negative number may be written as its 64.
    fn is_32_bits(self) -> bool {
        !self.has_overflowed && (i32::MIN.into()..=u32::MAX.into()).contains(&(self.value() as i64))
    }
}

/// An opcode that does the same as another, with more room for its operand.
pub(super) struct Wider {
    pub opcode: &'static str,
    pub room: Primitive,
}

fn float_value(bits: u64, width: Primitive) -> f64 {
    if width == Primitive::Float32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

impl Parser<'_> {
    /// Reads an integer, and gives what `room` keeps of it.
    pub(super) fn integer(&mut self, room: Primitive) -> Parsed<i64> {
        self.integer_operand(room, None)
    }

    pub(super) fn integer_operand(&mut self, room: Primitive, wider: Option<Wider>) -> Parsed<i64> {
        let (first, text) = (self.at, self.text());
        let Some(written) = Written::parse(text).filter(|_| self.kind() == Kind::Number) else {
            return Err(match self.kind() == Kind::Number && text.parse::<f64>().is_err() {
                true => self.bad_number(),
                false => self.unexpected("an integer"),
            });
        };
        if room.size() < 8 && !written.is_32_bits() {
            return Err(self.out_of_range("32 bits"));
        }
        self.advance();
        let kept = written.kept(room);
        if !written.fits(room) && !written.spells_bits(room) {
            let text = excerpt(text);
            let help = match wider.filter(|wider| written.fits(wider.room)) {
                Some(Wider { opcode, .. }) => {
                    format!("write `{opcode} {text}`, or `{kept}` if that is meant")
                }
                None => format!("write `{kept}` if that is meant"),
            };
            self.warn(
                first,
                format!("`{text}` does not fit in {}, so it means {kept}", room.keyword()),
                help,
            );
        } else if written.radix == 8 && written.magnitude >= 8 {
            let message = format!("`{}` starts with a zero, so it is octal and means {kept}", excerpt(text));
            self.warn(first, message, "leave out the zero for a decimal number".to_owned());
        }
        Ok(kept as i64)
    }

    fn bad_number(&mut self) -> Reported {
        let text = self.text();
        let bare = text.trim_end_matches(['f', 'F', 'd', 'D', 'm', 'M', 'l', 'L', 'u', 'U']);
        let help =
            (bare.parse::<f64>().is_ok()).then(|| format!("a number takes no suffix: `{}`", excerpt(bare)));
        self.report_with_help(AsmErrorKind::BadNumber(excerpt(text)), self.position(), help)
    }

    fn out_of_range(&mut self, room: &'static str) -> Reported {
        self.report(AsmErrorKind::OutOfRange { number: excerpt(self.text()), room }, self.position())
    }

    pub(super) fn int32(&mut self) -> Parsed<i32> {
        Ok(self.integer(Primitive::Int32)? as i32)
    }

    pub(super) fn uint32(&mut self) -> Parsed<u32> {
        Ok(self.integer(Primitive::UInt32)? as u32)
    }

    /// Reads a number of which nothing may be lost.
    pub(super) fn uint16(&mut self) -> Parsed<u16> {
        if Written::parse(self.text()).is_some_and(|written| !written.fits(Primitive::UInt16)) {
            return Err(self.out_of_range("16 bits"));
        }
        Ok(self.integer(Primitive::UInt16)? as u16)
    }

    /// Reads the bits of a `float32` or `float64`. A bare integer is a value, even in hex.
    pub(super) fn float(&mut self, width: Primitive) -> Parsed<u64> {
        let first = self.at;
        let (bits, written) = if self.kind() == Kind::OpenParen || self.eat_call("bytearray") {
            self.float_bytes(width)?
        } else if self.eat_call("float32") {
            self.wrapped_float(Primitive::Float32)?
        } else if self.eat_call("float64") {
            self.wrapped_float(Primitive::Float64)?
        } else {
            (self.bare_float()?.to_bits(), Primitive::Float64)
        };
        let value = float_value(bits, written);
        Ok(match width {
            _ if width == written => bits,
            Primitive::Float32 => {
                if value.is_finite() && value != 0.0 {
                    self.warn_if_lost(first, (value as f32).into(), width);
                }
                (value as f32).to_bits().into()
            }
            _ => value.to_bits(),
        })
    }

    /// Warns if a number that is neither zero nor infinite became `kept`, which is.
    fn warn_if_lost(&mut self, first: usize, kept: f64, width: Primitive) {
        let meaning = match kept {
            0.0 => "0",
            f64::INFINITY => "infinity",
            f64::NEG_INFINITY => "minus infinity",
            _ => return,
        };
        let size = if kept == 0.0 { "small" } else { "large" };
        let help = match width {
            Primitive::Float32 => {
                "a float32 holds sizes from 1.4e-45 to 3.4e38; `ldc.r8` and `float64` hold more"
            }
            _ => "a float64 holds sizes from 4.9e-324 to 1.7e308",
        };
        let message = format!("this number is too {size} for {}, so it means {meaning}", width.keyword());
        self.warn(first, message, help.to_owned());
    }

    /// The count of the bytes, not the opcode, says which kind of float they are.
    fn float_bytes(&mut self, width: Primitive) -> Parsed<(u64, Primitive)> {
        let first = self.at;
        let bytes = self.bytes()?;
        let written = if bytes.len() < 8 { Primitive::Float32 } else { Primitive::Float64 };
        let (size, expected) = (written.size() as usize, width.size() as usize);
        if bytes.len() < size {
            let kind = AsmErrorKind::ByteCount { expected, found: bytes.len() };
            return Err(self.report(kind, self.position_since(first)));
        }
        if bytes.len() > size {
            let message = format!("only the first {size} of these {} bytes count", bytes.len());
            self.warn(first, message, format!("write the {expected} bytes of a {}", width.keyword()));
        }
        Ok((bytes[..size].iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)), written))
    }

    /// Reads the brackets after `float32` or `float64`.
    fn wrapped_float(&mut self, width: Primitive) -> Parsed<(u64, Primitive)> {
        let (first, text) = (self.at - 1, self.text_ahead(1));
        let bits = self.in_parens(|parser| parser.primitive_value(width))?;
        if Written::parse(text).is_some_and(|written| written.radix != 16 && written.magnitude != 0) {
            let message =
                format!("an integer here gives the bits, so this means {:e}", float_value(bits, width));
            self.warn(first, message, format!("write `{}.0` for the value", excerpt(text)));
        }
        Ok((bits, width))
    }

    fn bare_float(&mut self) -> Parsed<f64> {
        let sign = if self.eat(Kind::Minus) { -1.0 } else { 1.0 };
        let (first, text) = (self.at, self.text());
        if Written::parse(text).is_some_and(|written| written.radix != 10) {
            return Ok(sign * self.integer(Primitive::Int64)? as f64);
        }
        let is_number = self.kind() == Kind::Number;
        // Rust reads `inf`, `Infinity` and `NaN` too, which some disassemblers print.
        let Ok(value) = text.parse::<f64>() else {
            return Err(if is_number { self.bad_number() } else { self.unexpected("a number") });
        };
        self.advance();
        let value = value.copysign(sign * 1_f64.copysign(value));
        let mut mantissa = text.bytes().take_while(|byte| !matches!(byte, b'e' | b'E'));
        if is_number && mantissa.any(|digit| matches!(digit, b'1'..=b'9')) {
            self.warn_if_lost(first, value, Primitive::Float64);
        }
        Ok(value)
    }

    /// Reads what stands inside `int32(...)` and its like, and gives its bits. So does an integer for a float.
    pub(super) fn primitive_value(&mut self, primitive: Primitive) -> Parsed<u64> {
        let room = match primitive {
            Primitive::Bool if self.eat_word("true") => return Ok(1),
            Primitive::Bool if self.eat_word("false") => return Ok(0),
            _ if primitive.is_float() && Written::parse(self.text()).is_none() => {
                return self.nested(|parser| parser.float(primitive));
            }
            Primitive::Float32 => Primitive::Int32,
            Primitive::Float64 => Primitive::Int64,
            integer => integer,
        };
        Ok(self.integer(room)? as u64 & u64::MAX >> (64 - 8 * room.size()))
    }
}
