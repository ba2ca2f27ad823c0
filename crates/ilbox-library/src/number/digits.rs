//! A finite number as decimal digits, from which every format is laid out.

use super::{Decimal, Number};

/// No float has this many digits, before or after its point.
const EXACT_DIGITS: usize = 1100;

/// The value `0.digits × 10^scale`. There are no leading or trailing zeros, so zero has no digits.
#[derive(Clone, Debug)]
pub(super) struct Digits {
    pub(super) negative: bool,
    pub(super) scale: i64,
    digits: Vec<u8>,
    is_float: bool,
}

impl Digits {
    /// Reads what Rust printed.
    fn read(number: Number, text: &str) -> Self {
        let (mantissa, exponent) =
            text.trim_start_matches('-').split_once('e').unwrap_or((text.trim_start_matches('-'), "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits: Vec<u8> =
            whole.bytes().chain(fraction.bytes()).skip_while(|&digit| digit == b'0').collect();
        let scale = exponent.parse().unwrap_or(0) + digits.len() as i64 - fraction.len() as i64;
        let is_float = matches!(number, Number::Float { .. });
        Self { negative: text.starts_with('-'), scale, digits, is_float }.trimmed()
    }

    /// The fewest digits that read back as the same number.
    pub(super) fn shortest(number: Number) -> Self {
        let text = match number {
            Number::Integer { negative, magnitude, .. } => {
                format!("{}{magnitude}", if negative { "-" } else { "" })
            }
            Number::Decimal(Decimal { negative, mantissa, scale }) => {
                format!("{}{mantissa}e-{scale}", if negative { "-" } else { "" })
            }
            Number::Float { value, single: true } => format!("{:e}", value as f32),
            Number::Float { value, single: false } => format!("{value:e}"),
        };
        let shortest = Self::read(number, &text);
        // Between two equally near candidates Rust takes the larger, and .NET the even one.
        let Number::Float { value, single } = number else { return shortest };
        let even = format!("{value:.*e}", shortest.digits.len().saturating_sub(1));
        let reads_back = if single { even.parse() == Ok(value as f32) } else { even.parse() == Ok(value) };
        if reads_back { Self::read(number, &even) } else { shortest }
    }

    /// Rounds to `count` digits, at least 1. A float's ties go to even, any other's away from zero.
    pub(super) fn significant(number: Number, count: usize) -> Self {
        match number {
            Number::Integer { .. } | Number::Decimal(_) => Self::shortest(number).rounded(count as i64),
            Number::Float { value, .. } => {
                Self::read(number, &format!("{value:.*e}", count.min(EXACT_DIGITS) - 1))
            }
        }
    }

    /// Rounds to `count` digits after the point.
    pub(super) fn decimals(number: Number, count: usize) -> Self {
        match number {
            Number::Integer { .. } | Number::Decimal(_) => {
                let exact = Self::shortest(number);
                let kept = exact.scale + count as i64;
                exact.rounded(kept)
            }
            Number::Float { value, .. } => {
                Self::read(number, &format!("{value:.*}", count.min(EXACT_DIGITS)))
            }
        }
    }

    /// Keeps the first `count` digits, with ties away from zero.
    pub(super) fn rounded(mut self, count: i64) -> Self {
        let rounds_up = self.at(count) >= b'5';
        self.digits.truncate(count.max(0) as usize);
        if rounds_up {
            while self.digits.pop_if(|digit| *digit == b'9').is_some() {}
            if let Some(last) = self.digits.last_mut() {
                *last += 1;
            } else {
                self.digits.push(b'1');
                self.scale += 1;
            }
        }
        self.trimmed()
    }

    /// Multiplies by a power of ten.
    pub(super) fn shifted(mut self, power: i64) -> Self {
        self.scale += power;
        self.trimmed()
    }

    fn trimmed(mut self) -> Self {
        while self.digits.pop_if(|digit| *digit == b'0').is_some() {}
        if self.is_zero() {
            self.scale = 0;
            self.negative &= self.is_float;
        }
        self
    }

    pub(super) fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub(super) fn count(&self) -> i64 {
        self.digits.len() as i64
    }

    /// The digit at an index, with zeros all around.
    pub(super) fn at(&self, index: i64) -> u8 {
        usize::try_from(index).ok().and_then(|index| self.digits.get(index)).map_or(b'0', |&digit| digit)
    }
}

/// Writes `E+005` and the like.
pub(super) fn exponent(letter: char, power: i64, shows_plus: bool, width: usize) -> String {
    let sign = if power < 0 {
        "-"
    } else if shows_plus {
        "+"
    } else {
        ""
    };
    format!("{letter}{sign}{:0width$}", power.abs())
}
