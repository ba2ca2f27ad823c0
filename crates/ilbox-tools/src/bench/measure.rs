//! Times batches of calls, and counts what they allocate.
//!
//! The methods of a group take turns, a batch each, so that a change in the machine's speed falls on them
//! all. A rare long collection would slip past a median, so pauses are taken out of the samples and shared
//! among all calls.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use ilbox_il::{Module, TypeSig};
use ilbox_types::{Context, MethodId, TypeSystem};
use ilbox_vm::{Console, Stop, Vm};

use super::folder::Folder;
use super::harness::{self, Step};
use super::plan::Case;
use super::{Comparison, Measurement};
use crate::{Error, ErrorKind, Loaded, Options, Statistics};

/// Warming up takes a tenth of the time, and a batch at least a hundredth.
const WARM_UP_SHARE: u32 = 10;
const BATCH_SHARE: u32 = 100;
const MIN_SAMPLES: usize = 3;
const MAX_SAMPLES: usize = 10_000;
/// The harness's own call and backward branch.
const STEPS_AROUND_A_CALL: u64 = 2;

/// The program with every harness in it. Loading its types takes time in step with the whole program, so they
/// pass from each case to a later one. Statics and the heap do not.
pub(super) struct Harnessed {
    program: Loaded,
    spare_types: Vec<TypeSystem>,
}

impl Harnessed {
    pub fn new<'a>(program: &Loaded, cases: impl Iterator<Item = &'a Case>) -> Self {
        let mut module = Module::clone(&program.module);
        module.types.splice(..0, cases.map(|case| case.harness.clone()));
        Self { program: program.with_module(module), spare_types: Vec::new() }
    }
}

/// Measures each case on a heap of its own, and adds it to the comparison.
pub(super) fn in_turns(
    Harnessed { program, spare_types }: &mut Harnessed,
    cases: &[Case],
    options: &Options,
    time: Duration,
    comparison: &mut Comparison,
) -> Result<(), Error> {
    let has_written = Cell::new(false);
    let mut streams = vec![(io::empty(), Discard(&has_written), Discard(&has_written)); cases.len()];
    let mut runners = Vec::new();
    for (case, (input, output, errors)) in cases.iter().zip(&mut streams) {
        let types = spare_types.pop().unwrap_or_else(|| program.types());
        let mut runner = Runner::new(program, types, case, options, Console { input, output, errors })?;
        let mut folder = Folder::new(options.dotnet);
        folder.within(|| runner.warm_up(time))?;
        runners.push((runner, folder));
    }
    while runners.iter().any(|(runner, _)| runner.wants_more(time)) {
        for (runner, folder) in runners.iter_mut().filter(|(runner, _)| runner.wants_more(time)) {
            let sample = folder.within(|| runner.sample(Step::Batch))?;
            runner.samples.push(sample);
        }
    }
    let measurements = runners.iter_mut().map(|(runner, folder)| folder.within(|| runner.finish()));
    comparison.benchmarks.extend(measurements.collect::<Result<Vec<_>, _>>()?);
    for note in runners.iter().flat_map(|(runner, _)| runner.notes()) {
        if !comparison.notes.contains(&note) {
            comparison.notes.push(note);
        }
    }
    spare_types.extend(runners.into_iter().map(|(runner, _)| runner.vm.into_types()));
    comparison.output_discarded |= has_written.get();
    Ok(())
}

#[derive(Clone)]
struct Discard<'a>(&'a Cell<bool>);

impl Write for Discard<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.set(true);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Sample {
    calls: u64,
    elapsed: Duration,
    pause: Duration,
    /// Bytes, objects and boxes.
    allocated: [u64; 3],
    collections: [u64; 3],
    has_skipped_time: bool,
}

struct Runner<'a> {
    program: &'a Loaded,
    case: &'a Case,
    /// A VM that is moved loses its machine code.
    vm: Box<Vm<'a>>,
    /// By [`Step`].
    steps: Vec<MethodId>,
    max_steps: Option<u64>,
    batch_calls: u64,
    /// On warming up and on samples, with what runs between calls.
    spent: Duration,
    samples: Vec<Sample>,
}

impl<'a> Runner<'a> {
    fn new(
        program: &'a Loaded,
        types: TypeSystem,
        case: &'a Case,
        options: &Options,
        console: Console<'a>,
    ) -> Result<Self, Error> {
        let options = Options { gen0_size: case.label.gen0_size, ..options.clone() };
        let mut vm = Vm::with_types(types, program.completing(options.for_vm()), console)
            .map(Box::new)
            .map_err(|stop| program.source.error(stop))?;
        let types = vm.types_mut();
        let steps = types
            .resolve_type(&TypeSig::named(&case.harness.path), &Context::program())
            .and_then(|harness| types.methods_of(harness))
            .map_err(|error| Error::new(ErrorKind::Refused, error.message))?;
        let (max_steps, spent) = (options.max_steps, Duration::ZERO);
        Ok(Self { program, case, vm, steps, max_steps, batch_calls: 1, spent, samples: Vec::new() })
    }

    fn notes(&self) -> Vec<String> {
        let skipped =
            "The clock is virtual, so sleeps and delays took no time. To wait for them, use --clock real.";
        let has_skipped = self.samples.iter().any(|sample| sample.has_skipped_time);
        self.program.notes(&self.vm).into_iter().chain(has_skipped.then(|| skipped.into())).collect()
    }

    fn calls_in(&self, step: Step) -> u64 {
        if matches!(step, Step::Batch) { self.batch_calls } else { 1 }
    }

    fn run(&mut self, step: Step) -> Result<(), Error> {
        if let Some(limit) = self.max_steps {
            self.vm
                .allow_steps(limit.saturating_add(STEPS_AROUND_A_CALL).saturating_mul(self.calls_in(step)));
        }
        self.vm.run(self.steps[step as usize]).map(drop).map_err(|stop| self.error(stop))
    }

    fn error(&self, mut stop: Stop) -> Error {
        stop.trace.retain(|frame| !frame.method.starts_with(harness::PREFIX));
        let mut error = self.program.source.error(stop);
        let label = &self.case.label;
        let values = label.parameters.iter().map(|each| format!(", {} = {}", each.name, each.value));
        let context = format!("measuring {}{}", label.method, values.collect::<String>());
        error.message = match &*error.message {
            "" => format!("that stopped ilbox {context}"),
            message => format!("{message}\n(while {context})"),
        };
        error
    }

    fn sample(&mut self, step: Step) -> Result<Sample, Error> {
        let began = Instant::now();
        self.run(Step::BeforeCall)?;
        let skipped_before = self.vm.time_skipped();
        let (before, start) = (Statistics::of(&self.vm), Instant::now());
        self.run(step)?;
        let (elapsed, after) = (start.elapsed(), Statistics::of(&self.vm));
        let has_skipped_time = self.vm.time_skipped() > skipped_before;
        self.run(Step::AfterCall)?;
        self.spent += began.elapsed();
        Ok(Sample {
            calls: self.calls_in(step),
            elapsed,
            pause: after.total_pause - before.total_pause,
            allocated: [
                after.bytes - before.bytes,
                after.objects - before.objects,
                after.boxes - before.boxes,
            ],
            collections: [0, 1, 2].map(|at| after.collections[at] - before.collections[at]),
            has_skipped_time,
        })
    }

    /// Compiles, runs static constructors, fills caches, and finds how many calls make a batch.
    fn warm_up(&mut self, time: Duration) -> Result<(), Error> {
        self.run(Step::Setup)?;
        // One long batch may only have been interrupted, or have done what is done once.
        let mut long_batches = 0;
        while long_batches < 2 || self.spent < time / WARM_UP_SHARE {
            if self.sample(Step::Batch)?.elapsed >= time / BATCH_SHARE || self.case.is_single_call {
                long_batches += 1;
            } else {
                self.run(Step::Double)?;
                (self.batch_calls, long_batches) = (self.batch_calls * 2, 0);
            }
        }
        Ok(())
    }

    fn wants_more(&self, time: Duration) -> bool {
        self.samples.len() < MIN_SAMPLES || self.spent < time && self.samples.len() < MAX_SAMPLES
    }

    fn finish(&mut self) -> Result<Measurement, Error> {
        // Equal batches could hide calls that differ, such as every other one allocating.
        let one_call = match self.batch_calls {
            1 => self.samples[0].allocated,
            _ => self.sample(Step::Once)?.allocated,
        };
        self.run(Step::Cleanup)?;
        Ok(summary(self.case.label.clone(), &self.samples, one_call))
    }
}

fn summary(mut measurement: Measurement, samples: &[Sample], one_call: [u64; 3]) -> Measurement {
    let calls: u64 = samples.iter().map(|sample| sample.calls).sum();
    let per_call = |of: &dyn Fn(&Sample) -> u64| samples.iter().map(of).sum::<u64>() as f64 / calls as f64;
    (measurement.samples, measurement.calls) = (samples.len(), calls);
    [measurement.bytes, measurement.objects, measurement.boxes] =
        [0, 1, 2].map(|at| per_call(&|sample| sample.allocated[at]));
    measurement.exact = samples
        .iter()
        .all(|sample| sample.allocated == one_call.map(|count| count.saturating_mul(sample.calls)));
    measurement.collections_per_1000 =
        [0, 1, 2].map(|at| 1000.0 * per_call(&|sample| sample.collections[at]));

    // A clock that is too coarse to see a batch must not make a ratio divide by zero.
    let running = |sample: &Sample| sample.elapsed.saturating_sub(sample.pause).as_nanos().max(1) as f64;
    let mut times: Vec<_> = samples.iter().map(|sample| running(sample) / sample.calls as f64).collect();
    times.sort_by(f64::total_cmp);
    measurement.pause_ns = per_call(&|sample| sample.pause.as_nanos() as u64);
    measurement.time_ns = quantile(&times, 0.5) + measurement.pause_ns;
    measurement.spread_ns = (quantile(&times, 0.75) - quantile(&times, 0.25)) / 2.0;
    measurement
}

fn quantile(sorted: &[f64], fraction: f64) -> f64 {
    let rank = fraction * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[rank.floor() as usize], sorted[rank.ceil() as usize]);
    below + (above - below) * rank.fract()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ten_calls(elapsed: u64, pause: u64, bytes: u64) -> Sample {
        let (elapsed, collections) = (Duration::from_nanos(elapsed), [pause.min(1), 0, 0]);
        Sample {
            calls: 10,
            elapsed,
            pause: Duration::from_nanos(pause),
            allocated: [bytes, 0, 0],
            collections,
            has_skipped_time: false,
        }
    }

    #[test]
    fn ignores_an_interruption_but_not_a_rare_pause() {
        let samples = [(90, 0), (100, 0), (1100, 1000), (110, 0), (9000, 0)];
        let samples = samples.map(|(elapsed, pause)| ten_calls(elapsed, pause, 240));
        let summary = summary(Measurement::default(), &samples, [24, 0, 0]);
        assert_eq!((summary.time_ns, summary.pause_ns, summary.spread_ns), (30.0, 20.0, 0.5));
        assert_eq!((summary.bytes, summary.exact, summary.collections_per_1000[0]), (24.0, true, 20.0));
    }
}
