//! What methods cost side by side, as plain records. They display as a table, and their fields are the JSON
//! keys.

use serde::Serialize;

use super::Name;
use super::json::{count, name, reason};
use crate::{Collector, Error};

/// Every measurement of one run of `ilbox bench`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// Those of one group are together.
    pub benchmarks: Vec<Measurement>,
    /// What could not be measured, if [`Settings::keep_going`](super::Settings::keep_going) was set.
    pub failures: Vec<Failure>,
    /// Whether calls were only counted, so that every time and ratio is 0.
    pub only_counted: bool,
    /// Whether the methods ran on .NET's own class library.
    pub dotnet: bool,
    /// What collected the garbage.
    #[serde(serialize_with = "name")]
    pub collector: Collector,
    /// Whether the boxes that .NET removes were removed here too.
    pub boxes_folded: bool,
    /// Whether the methods wrote to the console. What they write is thrown away.
    pub output_discarded: bool,
    /// Sentences on what was ignored or left out, and on what a virtual clock has done to the measurements.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// One method, with one set of parameters and one size of gen 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measurement {
    /// The method's name, without its class.
    pub method: String,
    /// The full name of its class. A global method has none.
    pub class: Option<String>,
    /// The `Description` in its `[Benchmark]`.
    pub description: Option<String>,
    /// Those of the method, its class and its assembly.
    pub categories: Vec<String>,
    /// What `[Params]`, `[Arguments]` and their like gave it.
    pub parameters: Vec<Parameter>,
    /// Its `OperationsPerInvoke`, or 1. What is said below of one call has been divided by this.
    pub operations: u32,
    /// The bytes that were allocated between collections, or 0 for a collector that has no generations.
    pub gen0_size: u64,
    /// Counts from 0. The measurements of a group are compared with one another.
    pub group: usize,
    /// Whether this is the one that its group is compared with.
    pub baseline: bool,
    /// Nanoseconds for one call: the median of the samples, with the call's share of collections.
    pub time_ns: f64,
    /// Half the width of the range that holds the middle half of the samples.
    pub spread_ns: f64,
    /// The part of `time_ns` that is spent collecting.
    pub pause_ns: f64,
    /// `time_ns` over that of the baseline.
    pub ratio: f64,
    /// The bytes that one call allocates, headers included.
    #[serde(serialize_with = "count")]
    pub bytes: f64,
    /// The objects that one call allocates, boxes included.
    #[serde(serialize_with = "count")]
    pub objects: f64,
    /// How many of those are boxes.
    #[serde(serialize_with = "count")]
    pub boxes: f64,
    /// Whether the three counts held from sample to sample. If not, they are means.
    pub steady: bool,
    /// Whether they did, and are whole numbers, which dividing by `operations` can spoil.
    pub exact: bool,
    /// Collections of gen 0, gen 1 and gen 2 in a thousand calls. Each includes the younger generations.
    pub collections_per_1000: [f64; 3],
    /// How many batches of calls were measured.
    pub samples: usize,
    /// How many calls those made together.
    pub calls: u64,
}

/// A method that could not be measured.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// As in a [`Measurement`].
    pub method: String,
    /// As in a [`Measurement`].
    pub class: Option<String>,
    /// There are none if it failed before it had any, and then it fails only once.
    pub parameters: Vec<Parameter>,
    /// As in a [`Measurement`].
    pub gen0_size: u64,
    /// Why. The JSON has its first line.
    #[serde(serialize_with = "reason")]
    pub error: Error,
}

/// A value that a benchmark was given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Parameter {
    /// The field, property or parameter that took it.
    pub name: String,
    /// As text: `100`, `true`, `Monday`, `null`.
    pub value: String,
}

impl Measurement {
    pub(crate) fn name(&self) -> String {
        Name::of(self.class.as_deref(), &self.method, &self.parameters).full()
    }
}

impl Failure {
    pub(crate) fn name(&self) -> String {
        Name::of(self.class.as_deref(), &self.method, &self.parameters).full()
    }
}

/// What an error says first.
pub(super) fn first_line(error: &Error) -> &str {
    let message = error.diagnostics.first().map_or(&error.message, |first| &first.message);
    message.lines().next().unwrap_or_default()
}
