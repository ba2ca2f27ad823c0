//! Reads a number in the forms that a `System.Globalization.NumberStyles` allows.

use ilbox_il::KnownType;

use super::{Decimal, NumberType};
use crate::Throw;

const LEADING_WHITE: i64 = 1;
const TRAILING_WHITE: i64 = 2;
const LEADING_SIGN: i64 = 4;
const TRAILING_SIGN: i64 = 8;
const PARENTHESES: i64 = 16;
const DECIMAL_POINT: i64 = 32;
const THOUSANDS: i64 = 64;
const EXPONENT: i64 = 128;
const CURRENCY: i64 = 256;
const HEX: i64 = 512;
const BINARY: i64 = 1024;

/// An exponent beyond this already means zero or overflow, however many digits come before it.
const EXPONENT_CAP: i64 = 1 << 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Format,
    Overflow,
}

/// Throws for styles that cannot go together, or that only an integer can have.
pub fn check_styles(styles: i64, is_integer: bool) -> Result<(), Throw> {
    let fault = if !(0..2 * BINARY).contains(&styles) {
        "An undefined NumberStyles value is being used."
    } else if styles & (HEX | BINARY) == 0 {
        return Ok(());
    } else if !is_integer {
        "The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating point data types."
    } else if matches!(styles & !(LEADING_WHITE | TRAILING_WHITE), HEX | BINARY) {
        return Ok(());
    } else {
        "With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the only other valid bits \
         that can be combined into the enum value must be AllowLeadingWhite and AllowTrailingWhite."
    };
    Err(Throw::new(KnownType::ArgumentException, format!("{fault} (Parameter 'style')")))
}

/// Gives an integer's value, or the bits of a float widened to a double.
pub fn parse(text: &str, number_type: NumberType, styles: i64) -> Result<i64, ParseError> {
    if let NumberType::Integer { bits, signed } = number_type {
        return parse_integer(text, bits, signed, styles).map(|value| value as i64);
    }
    let value = Reader::new(text, styles).decimal().and_then(|written| written.to_float(number_type));
    Ok(value.or_else(|| symbol(text)).ok_or(ParseError::Format)?.to_bits().cast_signed())
}

/// Gives the value in two's complement.
pub fn parse_integer(text: &str, bits: u32, signed: bool, styles: i64) -> Result<u128, ParseError> {
    let (mut reader, unused) = (Reader::new(text, styles), 128 - bits);
    let all_ones = u128::MAX >> unused;
    let value = if styles & (HEX | BINARY) == 0 {
        // Bare digits are read alike in every style.
        let (negative, magnitude) = match text.parse::<u64>() {
            Ok(bare) if !text.starts_with('+') => (false, Some(bare.into())),
            _ => reader.decimal().map(|it| (it.negative, it.magnitude())).ok_or(ParseError::Format)?,
        };
        let most = match (signed, negative) {
            (true, negative) => all_ones / 2 + u128::from(negative),
            (false, true) => 0,
            (false, false) => all_ones,
        };
        let magnitude = magnitude.filter(|&magnitude| magnitude <= most);
        magnitude.map(|magnitude| if negative { magnitude.wrapping_neg() } else { magnitude })
    } else {
        let radix = if styles & HEX == 0 { 2 } else { 16 };
        let pattern = u128::from_str_radix(reader.bit_digits(radix).ok_or(ParseError::Format)?, radix);
        pattern.ok().filter(|&pattern| pattern <= all_ones)
    };
    let value = value.ok_or(ParseError::Overflow)?;
    Ok(if signed { ((value << unused).cast_signed() >> unused).cast_unsigned() } else { value })
}

pub fn parse_decimal(text: &str, styles: i64) -> Result<Decimal, ParseError> {
    let written = Reader::new(text, styles).decimal().ok_or(ParseError::Format)?;
    Decimal::from_digits(written.negative, &written.digits, written.power).ok_or(ParseError::Overflow)
}

fn symbol(text: &str) -> Option<f64> {
    match text.trim().to_ascii_lowercase().as_str() {
        "infinity" | "+infinity" => Some(f64::INFINITY),
        "-infinity" => Some(f64::NEG_INFINITY),
        // .NET's NaN has its sign bit set.
        "nan" | "+nan" | "-nan" => Some(-f64::NAN),
        _ => None,
    }
}

/// The value `digits × 10^power`.
struct Written {
    negative: bool,
    digits: String,
    power: i64,
}

impl Written {
    fn to_float(&self, number_type: NumberType) -> Option<f64> {
        let text = format!("{}{}e{}", if self.negative { "-" } else { "" }, self.digits, self.power);
        if number_type == NumberType::Single {
            text.parse::<f32>().ok().map(f64::from)
        } else {
            text.parse().ok()
        }
    }

    /// A fraction fails as an overflow does.
    fn magnitude(&self) -> Option<u128> {
        let significant = self.digits.trim_end_matches('0');
        if significant.is_empty() {
            return Some(0);
        }
        let power = u32::try_from(self.power + (self.digits.len() - significant.len()) as i64).ok()?;
        significant.parse::<u128>().ok()?.checked_mul(10_u128.checked_pow(power)?)
    }
}

struct Reader<'a> {
    rest: &'a str,
    styles: i64,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, styles: i64) -> Self {
        Self { rest: text.trim_end_matches('\0'), styles }
    }

    /// Takes one of `wanted`, if the style is allowed.
    fn take(&mut self, style: i64, wanted: &[char]) -> Option<char> {
        let next =
            self.rest.chars().next().filter(|next| self.styles & style != 0 && wanted.contains(next))?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn skip_white(&mut self, style: i64) {
        while self.take(style, &[' ', '\t', '\n', '\x0b', '\x0c', '\r']).is_some() {}
    }

    fn digits(&mut self, radix: u32) -> &'a str {
        let end = self.rest.find(|next: char| !next.is_digit(radix)).unwrap_or(self.rest.len());
        let digits;
        (digits, self.rest) = self.rest.split_at(end);
        digits
    }

    fn bit_digits(&mut self, radix: u32) -> Option<&'a str> {
        self.skip_white(LEADING_WHITE);
        let digits = self.digits(radix);
        self.skip_white(TRAILING_WHITE);
        (!digits.is_empty() && self.rest.is_empty()).then_some(digits)
    }

    fn decimal(&mut self) -> Option<Written> {
        self.skip_white(LEADING_WHITE);
        let mut currency = self.take(CURRENCY, &['¤']);
        let mut sign = self.take(LEADING_SIGN, &['+', '-']).or_else(|| self.take(PARENTHESES, &['(']));
        currency = currency.or_else(|| self.take(CURRENCY, &['¤']));

        let mut digits = self.digits(10).to_owned();
        while !digits.is_empty() && self.take(THOUSANDS, &[',']).is_some() {
            digits += self.digits(10);
        }
        let fraction = self.take(DECIMAL_POINT, &['.']).map_or("", |_| self.digits(10));
        digits += fraction;
        let power = self.exponent()? - fraction.len() as i64;

        self.skip_white(TRAILING_WHITE);
        if currency.is_none() {
            self.take(CURRENCY, &['¤']);
        }
        if sign == Some('(') {
            self.take(PARENTHESES, &[')'])?;
        }
        sign = sign.or_else(|| self.take(TRAILING_SIGN, &['+', '-']));
        self.skip_white(TRAILING_WHITE);
        let negative = matches!(sign, Some('-' | '('));
        (!digits.is_empty() && self.rest.is_empty()).then_some(Written { negative, digits, power })
    }

    fn exponent(&mut self) -> Option<i64> {
        if self.take(EXPONENT, &['e', 'E']).is_none() {
            return Some(0);
        }
        let sign = if self.take(EXPONENT, &['+', '-']) == Some('-') { -1 } else { 1 };
        let digits = self.digits(10);
        (!digits.is_empty()).then(|| sign * digits.parse().unwrap_or(EXPONENT_CAP).min(EXPONENT_CAP))
    }
}
