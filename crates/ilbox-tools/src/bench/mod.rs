//! Measures methods side by side.
//!
//! `plan` finds the methods and makes a case of each set of parameters. `harness` calls a case from generated IL,
//! `runner` takes samples of that, and `timing` or `counting` says which. `one_call` serves `profile --method`.

mod budget;
mod case;
mod counting;
mod display;
mod gated;
mod harness;
mod json;
mod names;
mod one_call;
mod plan;
mod records;
mod runner;
mod timing;

use std::collections::BTreeMap;
use std::time::Duration;

use crate::{Collector, Error, ErrorKind, Loaded, Options};
use case::Case;
use harness::{Fault, Harnessed, Silence, Step};
pub(crate) use names::{Name, Pattern};
pub(crate) use one_call::{Watched, one_call};
pub use plan::is_for_benchmarks;
pub use records::{Comparison, Failure, Measurement, Parameter};
use runner::Runner;

/// The most measurements in one comparison: methods, times sets of parameters, times sizes of gen 0.
pub const MAX_MEASUREMENTS: usize = 1000;

/// The most methods that take turns, each with its heap in memory. A larger group is measured in parts.
pub const MAX_HEAPS: usize = 8;

/// What to measure, and for how long. Start from the default, and set what should differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// As in `Sum` or `Program::Sum`, or `Sum(Count: 2)` for only some of its values. If there are none, every
    /// `[Benchmark]` method is measured, and every static method without parameters whose name starts with `Bench`.
    pub methods: Vec<String>,
    /// If there are any, only what matches one is measured. They are written as for BenchmarkDotNet: `*.Sum*`.
    pub filters: Vec<String>,
    /// If there are any, only the methods with one of these in a `[BenchmarkCategory]` are measured.
    pub categories: Vec<String>,
    /// The sizes of gen 0 to try in turn. If there are none, that of the [`Options`] is used.
    pub gen0_sizes: Vec<u64>,
    /// Roughly how long each measurement takes. A slow method takes longer, as it is called at least 5 times.
    /// With zero, calls are only counted, and every time is 0.
    pub time: Duration,
    /// A method that cannot be measured becomes one of the [`Comparison::failures`], and not the whole one's error.
    pub keep_going: bool,
    /// By a benchmark's name, over how many calls an earlier count took its mean.
    pub(crate) counted_before: BTreeMap<String, u64>,
}

impl Default for Settings {
    fn default() -> Self {
        let (methods, filters, categories, gen0_sizes, counted_before) = Default::default();
        Self {
            methods,
            filters,
            categories,
            gen0_sizes,
            time: Duration::from_secs(1),
            keep_going: false,
            counted_before,
        }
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
    let mut harnessed = Harnessed::new(program);
    let plan::Plan { groups, failures, notes } =
        plan::plan(program, &mut harnessed, options, settings).map_err(|refusal| program.refused(refusal))?;
    let (collector, boxes_folded, only_counted) =
        (options.collector, options.fold_boxes, settings.time.is_zero());
    let mut comparison = Comparison {
        dotnet: program.is_trusted(options),
        collector,
        boxes_folded,
        only_counted,
        failures,
        notes,
        ..Default::default()
    };
    check_failures(&comparison, settings)?;
    let (total, mut done) = (groups.iter().map(Vec::len).sum(), 0);
    for group in &groups {
        let first = comparison.benchmarks.len();
        // Setups that ran side by side would make the same files, even under random names.
        let shares_files =
            program.is_trusted(options) && group.iter().any(|case| case.hooks.all().next().is_some());
        for cases in group.chunks(if shares_files || only_counted { 1 } else { MAX_HEAPS }) {
            on_progress(done, total);
            measure(&mut harnessed, cases, options, settings, &mut comparison);
            check_failures(&comparison, settings)?;
            done += cases.len();
        }
        let (earlier, own) = comparison.benchmarks.split_at_mut(first);
        rate(own, earlier.last().map_or(0, |last| last.group + 1));
    }
    comparison.output_discarded = harnessed.has_written.get();
    if options.collector != Collector::Generational {
        comparison.benchmarks.iter_mut().for_each(|each| each.gen0_size = 0);
        comparison.failures.iter_mut().for_each(|each| each.gen0_size = 0);
    }
    Ok(comparison)
}

fn check_failures(comparison: &Comparison, settings: &Settings) -> Result<(), Error> {
    let ends_all = |error: &&Error| !settings.keep_going || error.kind == ErrorKind::Interrupted;
    comparison.failures.iter().map(|failure| &failure.error).find(ends_all).cloned().map_or(Ok(()), Err)
}

/// Measures each case on a heap of its own, and adds it to the comparison.
fn measure(
    harnessed: &mut Harnessed,
    cases: &[Case],
    options: &Options,
    settings: &Settings,
    into: &mut Comparison,
) {
    let time = settings.time;
    let all_types: Vec<_> = cases.iter().map(|_| harnessed.types()).collect();
    let Harnessed { program, spare_types, has_written } = harnessed;
    let (mut consoles, mut runners) = (vec![Silence::new(has_written); cases.len()], Vec::new());
    let vm_options = if time.is_zero() { counting::with_steps(options.for_vm()) } else { options.for_vm() };
    for ((case, types), silence) in cases.iter().zip(all_types).zip(&mut consoles) {
        match Runner::new(program, types, case, vm_options.clone(), silence.console()) {
            Ok(runner) => runners.push(runner),
            Err(fault) => into.failures.push(Failure::of(case.label.clone(), fault, program)),
        }
    }
    let results = match time {
        Duration::ZERO => {
            let count =
                |it: &mut Runner<'_>| it.count(settings.counted_before.get(&it.case.label.name()).copied());
            runners.iter_mut().map(count).collect()
        }
        _ => timing::in_turns(&mut runners, time),
    };
    for (mut runner, result) in runners.into_iter().zip(results) {
        match result.and_then(|measurement| runner.run(Step::Cleanup).map(|_| measurement)) {
            Ok(measurement) => into.benchmarks.push(measurement),
            Err(fault) => into.failures.push(Failure::of(runner.case.label.clone(), fault, program)),
        }
        let skipped =
            "The clock is virtual, so sleeps and delays took no time. To wait for them, use --clock real.";
        let has_skipped = !time.is_zero() && runner.samples.iter().any(|sample| sample.has_skipped_time);
        for note in program.notes(&runner.harness.vm).into_iter().chain(has_skipped.then(|| skipped.into())) {
            into.notes.extend((!into.notes.contains(&note)).then_some(note));
        }
        spare_types.push(runner.harness.vm.into_types());
    }
}

impl Failure {
    fn of(label: Measurement, fault: Fault, program: &Loaded) -> Self {
        let error = fault.error(program, &label);
        let Measurement { method, class, parameters, gen0_size, .. } = label;
        Self { method, class, parameters, gen0_size, error }
    }
}

/// Until now, `baseline` has said which are marked as one.
fn rate(group: &mut [Measurement], number: usize) {
    let baseline = group.iter().position(|each| each.baseline).unwrap_or(0);
    let unit = group.get(baseline).map_or(0.0, |it| it.time_ns);
    for (index, each) in group.iter_mut().enumerate() {
        (each.group, each.baseline) = (number, index == baseline);
        each.ratio = if unit > 0.0 { each.time_ns / unit } else { 0.0 };
    }
}
