//! Numbers as .NET writes and reads them in the invariant culture.

mod custom;
mod decimal;
mod digits;
mod parse;
mod standard;

pub(crate) use decimal::Decimal;
pub(crate) use parse::{ParseError, parse, parse_decimal, parse_integer};

use crate::Fault;

/// The largest precision in a standard format, such as the 2 of `F2`.
pub const MAX_PRECISION: usize = 1_000_000;

/// What a `System.TypeCode` says about a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberType {
    Integer { bits: u32, signed: bool },
    Single,
    Double,
}

impl NumberType {
    /// `bool` and `char` can underlie an enum. So can a native integer, whose code is `Object`.
    pub(crate) fn from_code(code: i64) -> Self {
        match code {
            3 => Self::Integer { bits: 8, signed: false },
            4 => Self::Integer { bits: 16, signed: false },
            5..=12 => Self::Integer { bits: 8 << ((code - 5) / 2), signed: code % 2 == 1 },
            13 => Self::Single,
            14 => Self::Double,
            _ => Self::Integer { bits: 64, signed: true },
        }
    }
}

/// A number to be written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Number {
    Integer { negative: bool, magnitude: u128, bits: u32 },
    Decimal(Decimal),
    Float { value: f64, single: bool },
}

impl Number {
    /// Takes as many of the low bits of `raw` as the type has.
    pub(crate) fn integer(raw: u128, bits: u32, signed: bool) -> Self {
        let high = raw << (128 - bits);
        let negative = signed && high.cast_signed() < 0;
        Self::Integer {
            negative,
            magnitude: if negative { high.wrapping_neg() } else { high } >> (128 - bits),
            bits,
        }
    }

    /// The name of a NaN or an infinity, which every format prints alike.
    pub(crate) fn symbol(self) -> Option<&'static str> {
        match self {
            Self::Float { value, .. } if value.is_nan() => Some("NaN"),
            Self::Float { value: f64::INFINITY, .. } => Some("Infinity"),
            Self::Float { value: f64::NEG_INFINITY, .. } => Some("-Infinity"),
            _ => None,
        }
    }

    /// Whether .NET takes this text from its cache of small numbers.
    pub(crate) fn is_cached(self, format: &[u16]) -> bool {
        matches!(self, Self::Integer { negative: false, magnitude: 0..300, .. })
            && matches!(
                standard::specifier(format),
                Some((b'G' | b'g', None | Some(0)) | (b'D' | b'd', None | Some(0..=1)))
            )
    }

    /// Writes the number in a standard or custom format. The empty format is `G`.
    pub(crate) fn format(self, format: &[u16]) -> Result<Vec<u16>, Fault> {
        let bad_format = || Fault::throw("System.FormatException", "Format specifier was invalid.");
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
