//! A comparison as JSON.

use serde::Serializer;

use super::Comparison;
use crate::{Collector, Error};

/// The version of the JSON. It changes only if a key is removed or changes its meaning.
const SCHEMA: u32 = 1;

impl Comparison {
    /// The document that `ilbox bench --json` writes.
    pub fn to_json(&self) -> String {
        crate::text::json(SCHEMA, self)
    }
}

pub(super) fn name<S: Serializer>(collector: &Collector, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(collector.name())
}

pub(super) fn reason<S: Serializer>(error: &Error, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(super::records::first_line(error))
}

/// Writes a whole number without a fraction.
pub(super) fn count<S: Serializer>(number: &f64, out: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 { out.serialize_u64(*number as u64) } else { out.serialize_f64(*number) }
}
