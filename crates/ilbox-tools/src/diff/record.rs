//! One side of a diff: the keys of a profile's or a benchmark's JSON that a comparison needs.
//!
//! A key that the first release did not write must be optional here.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::{Counts, refusal};
use crate::Error;
use crate::bench::{Name, Pattern, Settings};
use crate::profile::Request;

/// Which command's results are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// What a run allocated, by line.
    Profile,
    /// What a call allocates, by benchmark.
    Bench,
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Profile => "profile",
            Self::Bench => "bench",
        }
    }

    pub(super) fn command(self) -> String {
        format!("ilbox {}", self.name())
    }
}

/// One side of a [`Diff`](super::Diff): a profile or a set of benchmarks, saved or just measured.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) name: String,
    pub(super) content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Profile(Run),
    Bench(Benchmarks),
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Run {
    pub outcome: String,
    pub exit_code: i64,
    pub total_bytes: u64,
    pub total_objects: u64,
    pub total_boxes: u64,
    pub collector: Option<String>,
    pub method: Option<String>,
    pub calls: Option<NonZeroU64>,
    pub sites: Vec<Site>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Site {
    pub method: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub source: Option<String>,
    #[serde(rename = "type")]
    pub type_name: String,
    pub type_assembly: Option<String>,
    pub count: u64,
    pub bytes: u64,
    #[serde(rename = "box")]
    pub boxing: Option<Boxing>,
}

/// Only its presence matters.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Boxing {}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Benchmarks {
    pub benchmarks: Vec<Benchmark>,
    #[serde(default)]
    pub failures: Vec<Failure>,
    pub collector: Option<String>,
    pub boxes_folded: bool,
    /// The releases that do not say had only the built-in library, and always timed.
    #[serde(default)]
    pub dotnet: bool,
    #[serde(default)]
    pub only_counted: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Benchmark {
    #[serde(flatten)]
    pub case: Case,
    pub bytes: f64,
    pub objects: f64,
    pub boxes: f64,
    exact: bool,
    #[serde(default)]
    steady: bool,
    pub operations: Option<u32>,
    pub calls: u64,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Failure {
    #[serde(flatten)]
    pub case: Case,
    pub error: String,
}

/// What identifies a benchmark.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Case {
    pub class: Option<String>,
    pub method: String,
    pub parameters: Vec<Parameter>,
    pub gen0_size: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub(super) struct Parameter {
    pub name: String,
    pub value: String,
}

impl Record {
    /// Which command it is from.
    pub fn kind(&self) -> Kind {
        match self.content {
            Content::Profile(_) => Kind::Profile,
            Content::Bench(_) => Kind::Bench,
        }
    }

    /// The call that a profile is of, unless it is of a whole run.
    pub fn method(&self) -> Option<&str> {
        if let Content::Profile(run) = &self.content { run.method.as_deref() } else { None }
    }

    /// The sizes of gen 0 that its benchmarks ran with, from the smallest. A profile has none.
    pub fn gen0_sizes(&self) -> Vec<u64> {
        match &self.content {
            Content::Profile(_) => Vec::new(),
            Content::Bench(all) => all.gen0_sizes().into_iter().filter(|&size| size > 0).collect(),
        }
    }

    /// Has a count without timing take each mean over the same calls as this one did, so that the two can be compared.
    pub fn align_bench(&self, settings: &mut Settings) {
        if let Content::Bench(all @ Benchmarks { only_counted: true, .. }) = &self.content {
            let means = all.benchmarks.iter().filter(|it| it.is_mean());
            settings.counted_before.extend(means.map(|it| (it.case.name().full(), it.calls)));
        }
    }

    /// The same for a profile of a method whose calls differ.
    pub fn align_profile(&self, request: &mut Request) {
        if let Content::Profile(run) = &self.content {
            request.counted_before = run.calls.map(NonZeroU64::get).filter(|&calls| calls > 1);
        }
    }

    /// Keeps the benchmarks that match one of the patterns, which are as in
    /// [`Settings::filters`]. Says whether any is left.
    pub fn filter(&mut self, patterns: &[String]) -> bool {
        let Content::Bench(all) = &mut self.content else { return false };
        let names: Vec<_> = all.cases().map(Case::name).collect();
        let patterns: Vec<_> = patterns.iter().map(|text| Pattern::new(text, &names)).collect();
        let is_chosen = |case: &Case| patterns.iter().any(|pattern| pattern.matches(&case.name()));
        all.benchmarks.retain(|it| is_chosen(&it.case));
        all.failures.retain(|it| is_chosen(&it.case));
        all.cases().next().is_some()
    }

    /// A run that stopped early allocated less, which must not pass for an improvement.
    pub(super) fn check_finished(&self) -> Result<(), Error> {
        match &self.content {
            Content::Profile(run) if run.outcome != "completed" => Err(refusal(format!(
                "{} is the profile of a run that did not finish: its outcome is `{}`",
                self.name, run.outcome
            ))),
            _ => Ok(()),
        }
    }
}

impl Case {
    pub fn name(&self) -> Name<'_> {
        let values = self.parameters.iter().map(|it| [&*it.name, &*it.value]).collect();
        Name { class: self.class.as_deref(), method: &self.method, values }
    }
}

impl Run {
    pub fn total(&self) -> Counts {
        self.for_one_call([self.total_bytes, self.total_objects, self.total_boxes])
    }

    pub fn counts_of(&self, site: &Site) -> Counts {
        self.for_one_call([site.bytes, site.count, if site.boxing.is_some() { site.count } else { 0 }])
    }

    /// The calls are a power of two, so nothing is rounded.
    fn for_one_call(&self, counts: [u64; 3]) -> Counts {
        let [bytes, objects, boxes] =
            counts.map(|it| it as f64 / self.calls.map_or(1, NonZeroU64::get) as f64);
        Counts { bytes, objects, boxes }
    }
}

impl Benchmarks {
    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.benchmarks.iter().map(|it| &it.case).chain(self.failures.iter().map(|it| &it.case))
    }

    pub fn gen0_sizes(&self) -> std::collections::BTreeSet<u64> {
        self.cases().map(|case| case.gen0_size).collect()
    }
}

impl Benchmark {
    /// Whether its calls did not all allocate the same.
    pub fn is_mean(&self) -> bool {
        !self.exact && !self.steady
    }

    pub fn counts(&self) -> Counts {
        Counts { bytes: self.bytes, objects: self.objects, boxes: self.boxes }
    }
}
