//! The three numbers that are compared, and how they are written.

use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::text::grouped;

/// What was allocated. The numbers are whole, but for a mean of several calls or operations.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Counts {
    /// Headers included.
    pub bytes: f64,
    /// Boxes included.
    pub objects: f64,
    /// How many of the objects are boxes.
    pub boxes: f64,
}

pub(super) const UNITS: [&str; 3] = ["bytes", "objects", "boxes"];

impl Counts {
    /// In the order of [`UNITS`].
    pub(super) fn each(self) -> [f64; 3] {
        [self.bytes, self.objects, self.boxes]
    }

    /// Equal for equal counts, and ordered as they are if none is negative.
    pub(super) fn key(self) -> [u64; 3] {
        self.each().map(f64::to_bits)
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
            objects: self.objects + other.objects,
            boxes: self.boxes + other.boxes,
        }
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            bytes: self.bytes - other.bytes,
            objects: self.objects - other.objects,
            boxes: self.boxes - other.boxes,
        }
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

/// A whole number is written without a fraction.
impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(Some(UNITS.len()))?;
        for (unit, number) in UNITS.into_iter().zip(self.each()) {
            match number.fract() == 0.0 {
                true => map.serialize_entry(unit, &(number as i128))?,
                false => map.serialize_entry(unit, &number)?,
            }
        }
        map.end()
    }
}

/// The size of a number. A mean gets `~`, and three significant digits or all of its whole part.
pub(super) fn amount(number: f64) -> String {
    match number.abs() {
        whole if whole.fract() == 0.0 => grouped(whole as u64),
        mean @ 99.95.. => format!("~{}", grouped(mean.round() as u64)),
        mean => format!("~{mean:.*}", (2.0 - mean.log10().floor()).min(9.0) as usize),
    }
}

pub(super) fn signed(number: f64) -> String {
    match number {
        0.0 => "0".into(),
        ..0.0 => format!("-{}", amount(number)),
        _ => format!("+{}", amount(number)),
    }
}

/// A change as a share of what was, if there was something and it changed. Only all of it is `-100%`.
pub(super) fn share(old: f64, new: f64) -> String {
    let sign = if new < old { '-' } else { '+' };
    match 100.0 * (new - old).abs() / old {
        _ if old == 0.0 || old == new => String::new(),
        _ if new == 0.0 => "-100%".into(),
        ..0.05 => format!("{sign}<0.1%"),
        share if new < old => format!("-{:.1}%", share.min(99.9)),
        share => format!("+{share:.1}%"),
    }
}
