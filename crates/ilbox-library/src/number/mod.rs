//! Numbers as .NET writes and reads them in the invariant culture.
#![allow(missing_docs, reason = "the arithmetic and the variants are named for what they are")]

mod custom;
mod decimal;
mod digits;
mod parse;
mod standard;

pub use decimal::Decimal;
pub use parse::{ParseError, check_styles, parse, parse_decimal, parse_integer};

use ilbox_il::KnownType;

use crate::Throw;

/// The largest precision in a standard format, such as the 2 of `F2`.
pub const MAX_PRECISION: usize = 1_000_000;

/// What a `System.TypeCode` says about a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberType {
    Integer { bits: u32, signed: bool },
    Single,
    Double,
}

impl NumberType {
    /// `bool` and `char` can underlie an enum. So can a native integer, whose code is `Object`.
    pub fn from_code(code: i64) -> Self {
        match code {
            3 => Self::Integer { bits: 8, signed: false },
            4 => Self::Integer { bits: 16, signed: false },
            5..=12 => Self::Integer { bits: 8 << ((code - 5) / 2), signed: code % 2 == 1 },
            13 => Self::Single,
            14 => Self::Double,
            _ => Self::Integer { bits: 64, signed: true },
        }
    }

    /// The number of this type that is given either as an integer or as a float.
    pub fn number(self, integer: i64, value: f64) -> Number {
        match self {
            Self::Integer { bits, signed } => Number::integer(integer as u128, bits, signed),
            float => Number::Float { value, single: float == Self::Single },
        }
    }
}

/// A number to be written.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Integer { negative: bool, magnitude: u128, bits: u32 },
    Decimal(Decimal),
    Float { value: f64, single: bool },
}

impl Number {
    /// Takes as many of the low bits of `raw` as the type has.
    pub fn integer(raw: u128, bits: u32, signed: bool) -> Self {
        let high = raw << (128 - bits);
        let negative = signed && high.cast_signed() < 0;
        Self::Integer {
            negative,
            magnitude: if negative { high.wrapping_neg() } else { high } >> (128 - bits),
            bits,
        }
    }

    /// The name of a NaN or an infinity, which every format prints alike.
    fn symbol(self) -> Option<&'static str> {
        match self {
            Self::Float { value, .. } if value.is_nan() => Some("NaN"),
            Self::Float { value: f64::INFINITY, .. } => Some("Infinity"),
            Self::Float { value: f64::NEG_INFINITY, .. } => Some("-Infinity"),
            _ => None,
        }
    }

    /// Whether .NET has the text ready: a symbol, or one of its cache of small numbers.
    pub fn is_cached(self, format: &[u16]) -> bool {
        self.symbol().is_some()
            || matches!(self, Self::Integer { negative: false, magnitude: 0..300, .. })
                && matches!(
                    standard::specifier(format),
                    Some((b'G' | b'g', None | Some(0)) | (b'D' | b'd', None | Some(0..=1)))
                )
    }

    /// Writes the number in a standard or custom format. The empty format is `G`.
    pub fn format(self, format: &[u16]) -> Result<Vec<u16>, Throw> {
        if let (Self::Integer { negative, magnitude, .. }, []) = (self, format) {
            let mut digits = itoa::Buffer::new();
            let sign = negative.then_some(b'-');
            return Ok(sign.into_iter().chain(digits.format(magnitude).bytes()).map(u16::from).collect());
        }
        let bad_format = || Throw::new(KnownType::FormatException, "Format specifier was invalid.");
        let text = match (self.symbol(), standard::specifier(format)) {
            (Some(symbol), _) => symbol.to_owned(),
            (_, Some((_, Some(precision)))) if precision > MAX_PRECISION => return Err(bad_format()),
            (_, Some((letter, precision))) => {
                standard::format(self, letter, precision).ok_or_else(bad_format)?
            }
            (_, None) => return Ok(custom::format(self, format)),
        };
        Ok(text.encode_utf16().collect())
    }
}
