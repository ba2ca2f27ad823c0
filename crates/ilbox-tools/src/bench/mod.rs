//! Measures methods side by side.
//!
//! `select` finds the methods, `plan` makes a case for each set of parameters, `harness` wraps a case in a loop
//! of generated IL, and `measure` runs that.

mod attributes;
mod display;
mod folder;
mod foreign;
mod harness;
mod json;
mod measure;
mod plan;
mod records;
mod select;
mod values;

use std::time::Duration;

use crate::{Collector, Error, Loaded, Options};
pub use records::{Comparison, Measurement, Parameter};

/// The most measurements in one comparison: methods, times sets of parameters, times sizes of gen 0.
pub const MAX_MEASUREMENTS: usize = 1000;

/// The most methods that take turns, each with its heap in memory. A larger group is measured in parts.
pub const MAX_HEAPS: usize = 8;

/// What to measure, and for how long. Start from the default, and set what should differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// As in `Sum` or `Program::Sum`. If there are none, every `[Benchmark]` method is measured, and every
    /// static method without parameters whose name starts with `Bench`.
    pub methods: Vec<String>,
    /// The sizes of gen 0 to try in turn. If there are none, that of the [`Options`] is used.
    pub gen0_sizes: Vec<u64>,
    /// Roughly how long each measurement takes. A slow method takes longer, as it is called at least 5 times.
    pub time: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self { methods: Vec::new(), gen0_sizes: Vec::new(), time: Duration::from_secs(1) }
    }
}

/// Measures each method on a fresh heap, and tells `on_progress` how many are done, out of how many.
pub fn compare(
    program: &Loaded,
    options: &Options,
    settings: &Settings,
    mut on_progress: impl FnMut(usize, usize),
) -> Result<Comparison, Error> {
    let program = &program.on_library(options)?;
    crate::check_gen0_size(options.collector, !settings.gen0_sizes.is_empty())?;
    let sizes = if settings.gen0_sizes.is_empty() { &[options.gen0_size][..] } else { &settings.gen0_sizes };
    let groups = plan::groups(program, &settings.methods, sizes)
        .map_err(|refusal| Error::refused(vec![program.source.diagnostic(refusal)]))?;
    let total = groups.iter().map(Vec::len).sum();
    let mut comparison = Comparison {
        collector: options.collector,
        boxes_folded: options.fold_boxes,
        ..Comparison::default()
    };
    let mut harnessed = measure::Harnessed::new(program, groups.iter().flatten());
    for (number, group) in groups.iter().enumerate() {
        let first = comparison.benchmarks.len();
        // Setups that ran side by side would make the same files, even under random names.
        let shares_files = options.dotnet && group.iter().any(|case| case.has_hooks);
        for cases in group.chunks(if shares_files { 1 } else { MAX_HEAPS }) {
            on_progress(comparison.benchmarks.len(), total);
            measure::in_turns(&mut harnessed, cases, options, settings.time, &mut comparison)?;
        }
        let baseline = group.iter().position(|case| case.is_baseline).unwrap_or(0);
        rate(&mut comparison.benchmarks[first..], number, baseline);
    }
    if options.collector != Collector::Generational {
        comparison.benchmarks.iter_mut().for_each(|each| each.gen0_size = 0);
    }
    Ok(comparison)
}

fn rate(group: &mut [Measurement], number: usize, baseline: usize) {
    let unit = group[baseline].time_ns;
    for (index, each) in group.iter_mut().enumerate() {
        (each.group, each.baseline, each.ratio) = (number, index == baseline, each.time_ns / unit);
    }
}
