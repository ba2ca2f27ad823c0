//! The standard formats: one letter and an optional precision.

use super::{
    Number,
    digits::{Digits, exponent},
};

/// Splits a standard format. Anything else is a custom one.
pub(super) fn specifier(format: &[u16]) -> Option<(u8, Option<usize>)> {
    let Some((&letter, precision)) = format.split_first() else { return Some((b'G', None)) };
    let letter = u8::try_from(letter).ok().filter(u8::is_ascii_alphabetic)?;
    let value = precision.iter().try_fold(0_usize, |value, &unit| {
        let digit = char::from_u32(unit.into())?.to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit as usize))
    })?;
    Some((letter, (!precision.is_empty()).then_some(value)))
}

/// Gives `None` for a letter that this kind of number lacks.
pub(super) fn format(number: Number, letter: u8, precision: Option<usize>) -> Option<String> {
    let e = if letter.is_ascii_lowercase() { 'e' } else { 'E' };
    let decimals = precision.unwrap_or(2);
    let padded = |digits: String| "0".repeat(precision.unwrap_or(0).saturating_sub(digits.len())) + &digits;
    Some(match (letter.to_ascii_uppercase(), number) {
        (b'G', Number::Integer { negative, magnitude, .. }) if precision.is_none() => {
            signed(negative, magnitude.to_string())
        }
        (b'D', Number::Integer { negative, magnitude, .. }) => {
            signed(negative, padded(magnitude.to_string()))
        }
        (kind @ (b'B' | b'X'), Number::Integer { negative, magnitude, bits }) => {
            let pattern =
                if negative { magnitude.wrapping_neg() } else { magnitude } & u128::MAX >> (128 - bits);
            padded(match (kind, e) {
                (b'B', _) => format!("{pattern:b}"),
                (_, 'e') => format!("{pattern:x}"),
                _ => format!("{pattern:X}"),
            })
        }
        (b'G' | b'R', Number::Decimal(decimal)) if precision.is_none() => {
            let digits = Digits::shortest(number);
            signed(digits.negative, positional(&digits, digits.scale, decimal.scale.into(), false))
        }
        (b'R', Number::Float { .. }) => general(number, None, e),
        (b'G' | b'R', _) => general(number, precision, e),
        (b'E', _) => {
            let decimals = precision.unwrap_or(6);
            let digits = Digits::significant(number, decimals + 1);
            signed(digits.negative, scientific(&digits, decimals as i64, e, 3))
        }
        (kind @ (b'F' | b'N' | b'C' | b'P'), _) => {
            let shift = if kind == b'P' { 2 } else { 0 };
            let digits = Digits::decimals(number, decimals + shift).shifted(shift as i64);
            let text = positional(&digits, digits.scale, decimals as i64, kind != b'F');
            match kind {
                b'C' if digits.negative => format!("(¤{text})"),
                b'C' => format!("¤{text}"),
                b'P' => signed(digits.negative, text + " %"),
                _ => signed(digits.negative, text),
            }
        }
        _ => return None,
    })
}

/// Positional, unless that would need zeros beyond the precision or five after the point.
fn general(number: Number, precision: Option<usize>, e: char) -> String {
    let (digits, widest) = match (precision, number) {
        (Some(count @ 1..), _) => (Digits::significant(number, count), count as i64),
        (_, Number::Float { single, .. }) => (Digits::shortest(number), if single { 9 } else { 17 }),
        (_, Number::Integer { .. } | Number::Decimal(_)) => (Digits::shortest(number), i64::MAX),
    };
    let text = if (-3..=widest).contains(&digits.scale) {
        positional(&digits, digits.scale, digits.count() - digits.scale, false)
    } else {
        scientific(&digits, digits.count() - 1, e, 2)
    };
    signed(digits.negative, text)
}

fn scientific(digits: &Digits, decimals: i64, e: char, exponent_width: usize) -> String {
    let power = if digits.is_zero() { 0 } else { digits.scale - 1 };
    positional(digits, 1, decimals, false) + &exponent(e, power, true, exponent_width)
}

/// Puts the point after `point` digits.
fn positional(digits: &Digits, point: i64, decimals: i64, grouped: bool) -> String {
    let mut text = String::new();
    for index in (point - 1).min(0)..point + decimals.max(0) {
        if index == point {
            text.push('.');
        } else if grouped && (1..point).contains(&index) && (point - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digits.at(index).into());
    }
    text
}

fn signed(negative: bool, mut text: String) -> String {
    if negative {
        text.insert(0, '-');
    }
    text
}
