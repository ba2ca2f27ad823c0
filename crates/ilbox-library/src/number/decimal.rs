//! The arithmetic of `System.Decimal`. Each operation finds the exact answer, and then rounds it,
//! ties to even, until it fits.

use std::{cmp::Ordering, f64::consts::LOG10_2};

const MOST_PLACES: u32 = 28;
const MANTISSA_LIMIT: u128 = 1 << 96;

/// The value `mantissa / 10^scale`. Trailing zeros count, so 1.0 and 1.00 print differently.
#[derive(Clone, Copy, Debug)]
pub struct Decimal {
    pub(super) negative: bool,
    pub(super) mantissa: u128,
    pub(super) scale: u32,
}

/// The value `high × 10^30 + low`, which holds the product of any two mantissas.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Exact {
    high: u128,
    low: u128,
}

impl Exact {
    const HALF_BASE: u128 = 10_u128.pow(15);
    const BASE: u128 = Self::HALF_BASE * Self::HALF_BASE;

    fn new(high: u128, low: u128) -> Self {
        if low < Self::BASE {
            Self { high, low }
        } else {
            Self { high: high + low / Self::BASE, low: low % Self::BASE }
        }
    }

    fn product(a: u128, b: u128) -> Self {
        if let Some(small) = a.checked_mul(b) {
            return Self::new(0, small);
        }
        let halves = |n| (n / Self::HALF_BASE, n % Self::HALF_BASE);
        let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
        let (middle_high, middle_low) = halves(a_high * b_low + a_low * b_high);
        Self::new(a_high * b_high + middle_high, middle_low * Self::HALF_BASE + a_low * b_low)
    }

    /// `other` is no larger.
    fn minus(self, other: Self) -> Self {
        let borrow = u128::from(self.low < other.low);
        Self { high: self.high - other.high - borrow, low: self.low + borrow * Self::BASE - other.low }
    }

    fn pop_digit(&mut self) -> u128 {
        let low = self.high % 10 * Self::BASE + self.low;
        *self = Self { high: self.high / 10, low: low / 10 };
        low % 10
    }
}

/// Whether to add one to `kept`, given how what was dropped compares with a half.
fn rounds_up(kept: u128, dropped: Ordering) -> bool {
    dropped.is_gt() || dropped.is_eq() && kept % 2 == 1
}

impl Decimal {
    /// Reads 32 bits of flags above 96 of mantissa. An overlapping field can write any scale, so it is capped.
    #[inline]
    pub fn from_bits(bits: u128) -> Self {
        let scale = u32::from((bits >> 112) as u8).min(MOST_PLACES);
        Self { negative: bits >> 127 == 1, mantissa: bits % MANTISSA_LIMIT, scale }
    }

    #[inline]
    pub fn to_bits(self) -> u128 {
        u128::from(self.negative) << 127 | u128::from(self.scale) << 112 | self.mantissa
    }

    /// `None` if even the whole part is too large.
    fn nearest(negative: bool, mut exact: Exact, mut scale: u32) -> Option<Self> {
        let (mut dropped, mut is_inexact) = (Ordering::Less, false);
        loop {
            let mantissa = exact.low + u128::from(rounds_up(exact.low, dropped));
            if exact.high == 0 && mantissa < MANTISSA_LIMIT && scale <= MOST_PLACES {
                return Some(Self { negative, mantissa, scale });
            }
            scale = scale.checked_sub(1)?;
            let digit = exact.pop_digit();
            dropped = (digit, is_inexact).cmp(&(5, false));
            is_inexact |= digit != 0;
        }
    }

    /// The value `digits × 10^power`, where the digits are ASCII.
    pub(super) fn from_digits(negative: bool, digits: &str, power: i64) -> Option<Self> {
        // More than can be kept or decide a rounding, and few enough for a u128.
        const READ: usize = 36;
        let digits = digits.trim_start_matches('0');
        let (head, tail) = digits.split_at(digits.len().min(READ));
        let mut mantissa = head.parse::<u128>().unwrap_or(0);
        let mut power = power + tail.len() as i64;
        if tail.bytes().any(|digit| digit != b'0') {
            (mantissa, power) = (mantissa * 10 + 1, power - 1);
        }
        if mantissa != 0 && power > 0 {
            mantissa = mantissa.checked_mul(10_u128.checked_pow(power.try_into().ok()?)?)?;
        }
        Self::nearest(negative, Exact::new(0, mantissa), (-power).clamp(0, 2 * READ as i64) as u32)
    }

    /// Keeps `count` significant digits. As on .NET, the scaling is done in floating point, which decides the last one.
    pub fn from_float(value: f64, count: u32) -> Option<Self> {
        let power_of_ten = |power: i32| 10_u128.pow(power.unsigned_abs()) as f64;
        let magnitude = Some(value.abs()).filter(|&magnitude| magnitude < MANTISSA_LIMIT as f64)?;
        // The binary exponent gives the decimal one, or one too many.
        let exponent = (magnitude.to_bits() >> 52) as i32 - 1022;
        let mut places =
            (count as i32 - 1 - (f64::from(exponent) * LOG10_2).floor() as i32).min(MOST_PLACES as i32);
        if places == -1 && magnitude < power_of_ten(count as i32) {
            places = 0;
        }
        let mut scaled =
            if places < 0 { magnitude / power_of_ten(places) } else { magnitude * power_of_ten(places) };
        if scaled < power_of_ten(count as i32 - 1) && places < MOST_PLACES as i32 {
            (scaled, places) = (scaled * 10.0, places + 1);
        }
        let mantissa = scaled.round_ties_even() as u128 * 10_u128.pow(places.min(0).unsigned_abs());
        Self::nearest(value < 0.0 && mantissa != 0, Exact::new(0, mantissa), places.max(0).unsigned_abs())
            .map(Self::trimmed)
    }

    /// Rounds at the same steps as .NET, so that the last bit agrees.
    pub fn to_float(self) -> f64 {
        let whole = self.mantissa as u64 as f64 + (self.mantissa >> 64 << 64) as f64;
        let magnitude = whole / 10_u128.pow(self.scale) as f64;
        if self.negative { -magnitude } else { magnitude }
    }

    pub fn trimmed(mut self) -> Self {
        while self.scale > 0 && self.mantissa.is_multiple_of(10) {
            (self.mantissa, self.scale) = (self.mantissa / 10, self.scale - 1);
        }
        self
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0
    }

    /// Both magnitudes at the finer of the two scales.
    #[inline(always)]
    fn aligned(self, other: Self) -> (Exact, Exact, u32) {
        let scale = self.scale.max(other.scale);
        let widened = |value: Self| match scale - value.scale {
            0 => Exact { high: 0, low: value.mantissa },
            places => Exact::product(value.mantissa, 10_u128.pow(places)),
        };
        (widened(self), widened(other), scale)
    }

    pub fn compare(self, other: Self) -> Ordering {
        let (a, b, _) = self.aligned(other);
        let is_below_zero = |value: Self| value.negative && !value.is_zero();
        is_below_zero(other).cmp(&is_below_zero(self)).then(if is_below_zero(self) {
            b.cmp(&a)
        } else {
            a.cmp(&b)
        })
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        let (a, b, scale) = self.aligned(other);
        if self.negative == other.negative {
            Self::nearest(self.negative, Exact::new(a.high + b.high, a.low + b.low), scale)
        } else if a >= b {
            Self::nearest(self.negative, a.minus(b), scale)
        } else {
            Self::nearest(other.negative, b.minus(a), scale)
        }
    }

    pub fn times(self, other: Self) -> Option<Self> {
        let scale = self.scale + other.scale;
        // .NET gives a plain zero when short mantissas cannot reach the last place.
        if scale > MOST_PLACES + 19 && (self.mantissa | other.mantissa) >> 32 == 0 {
            return Some(Self::from_bits(0));
        }
        Self::nearest(self.negative != other.negative, Exact::product(self.mantissa, other.mantissa), scale)
    }

    /// Long division, for as many digits as fit. `None` for a divisor of zero too.
    pub fn divide(self, other: Self) -> Option<Self> {
        let divisor = other.mantissa;
        let (mut quotient, mut rest) = (self.mantissa.checked_div(divisor)?, self.mantissa % divisor);
        let mut scale = i64::from(self.scale) - i64::from(other.scale);
        let is_whole = rest == 0;
        while (rest != 0 || scale < 0) && scale < MOST_PLACES.into() {
            let longer = quotient * 10 + rest * 10 / divisor;
            if longer >= MANTISSA_LIMIT {
                break;
            }
            (quotient, rest, scale) = (longer, rest * 10 % divisor, scale + 1);
        }
        quotient += u128::from(rounds_up(quotient, (2 * rest).cmp(&divisor)));
        let result =
            Self::nearest(self.negative != other.negative, Exact::new(0, quotient), scale.try_into().ok()?)?;
        Some(if is_whole { result } else { result.trimmed() })
    }

    /// `None` for a divisor of zero.
    pub fn remainder(self, other: Self) -> Option<Self> {
        let (a, b, scale) = self.aligned(other);
        if a < b {
            return Some(self);
        }
        let divisor = other.mantissa * 10_u128.pow(scale - other.scale);
        let mantissa =
            (self.scale..scale).fold(self.mantissa.checked_rem(divisor)?, |rest, _| rest * 10 % divisor);
        Some(Self { negative: self.negative, mantissa, scale })
    }

    /// `mode` is a `System.MidpointRounding`.
    pub fn round(self, places: u32, mode: i64) -> Self {
        let unit = 10_u128.pow(self.scale.saturating_sub(places));
        let (kept, rest) = (self.mantissa / unit, self.mantissa % unit);
        let grows = match mode {
            0 => rounds_up(kept, (2 * rest).cmp(&unit)),
            1 => 2 * rest >= unit,
            2 => false,
            3 => rest != 0 && self.negative,
            _ => rest != 0 && !self.negative,
        };
        Self { mantissa: kept + u128::from(grows), scale: self.scale.min(places), ..self }
    }
}
