//! One case on a VM of its own, and what its calls cost.

use std::time::{Duration, Instant};

use ilbox_types::TypeSystem;
use ilbox_vm::Console;

use super::Measurement;
use super::case::Case;
use super::harness::{Fault, Harness, Step, Steps};
use crate::{Loaded, Statistics};

/// Bytes, objects and boxes.
pub(super) type Allocated = [u64; 3];

pub(super) struct Sample {
    pub calls: u64,
    pub elapsed: Duration,
    pub pause: Duration,
    pub allocated: Allocated,
    pub collections: [u64; 3],
    pub has_skipped_time: bool,
}

pub(super) struct Runner<'a> {
    pub case: &'a Case,
    pub harness: Harness<'a>,
    steps: Steps,
    batch_calls: u64,
    /// On warming up and on samples, with what runs between calls.
    pub spent: Duration,
    pub samples: Vec<Sample>,
}

impl<'a> Runner<'a> {
    /// Runs the case's setup.
    pub fn new(
        program: &'a Loaded,
        types: TypeSystem,
        case: &'a Case,
        mut options: ilbox_vm::Options,
        console: Console<'a>,
    ) -> Result<Self, Fault> {
        options.heap.gen0_size = case.label.gen0_size.try_into().unwrap_or(usize::MAX);
        let mut harness = Harness::new(program, types, (&case.class, case.is_marked), options, console)?;
        let steps = harness.set_up(case)?;
        Ok(Self { case, harness, steps, batch_calls: 1, spent: Duration::ZERO, samples: Vec::new() })
    }

    fn calls_in(&self, step: Step) -> u64 {
        if matches!(step, Step::Batch) { self.batch_calls } else { 1 }
    }

    pub fn method(&self, step: Step) -> ilbox_types::MethodId {
        self.steps.method(step)
    }

    /// Gives the time that it took.
    pub fn run(&mut self, step: Step) -> Result<Duration, Fault> {
        self.harness.run(self.method(step), self.calls_in(step)).map(|(_, elapsed)| elapsed)
    }

    pub fn double_batch(&mut self) -> Result<(), Fault> {
        self.batch_calls *= 2;
        self.run(Step::Double).map(drop)
    }

    /// Takes [`Step::Once`] or [`Step::Batch`], between the methods that go around each call.
    pub fn sample(&mut self, step: Step) -> Result<Sample, Fault> {
        let began = Instant::now();
        self.run(Step::BeforeCall)?;
        let (before, skipped_before) = (Statistics::of(&self.harness.vm), self.harness.vm.time_skipped());
        let (elapsed, added) = (self.run(step)?, Statistics::of(&self.harness.vm).since(&before));
        let has_skipped_time = self.harness.vm.time_skipped() > skipped_before;
        self.run(Step::AfterCall)?;
        self.spent += began.elapsed();
        Ok(Sample {
            calls: self.calls_in(step),
            elapsed,
            pause: added.total_pause,
            allocated: [added.bytes, added.objects, added.boxes],
            collections: added.collections,
            has_skipped_time,
        })
    }

    /// What the samples allocated and collected. It has no times.
    pub fn counts(&mut self) -> Result<Measurement, Fault> {
        // Equal batches could hide calls that differ, such as every other one allocating.
        let one_call = match self.batch_calls {
            1 => self.samples[0].allocated,
            _ => self.sample(Step::Once)?.allocated,
        };
        Ok(counts(self.case.label.clone(), &self.samples, one_call))
    }
}

/// The mean for one operation.
pub(super) fn mean(measurement: &Measurement, samples: &[Sample], of: impl Fn(&Sample) -> u64) -> f64 {
    samples.iter().map(of).sum::<u64>() as f64
        / (measurement.calls as f64 * f64::from(measurement.operations))
}

pub(super) fn counts(mut it: Measurement, samples: &[Sample], one_call: Allocated) -> Measurement {
    (it.samples, it.calls) = (samples.len(), samples.iter().map(|sample| sample.calls).sum());
    [it.bytes, it.objects, it.boxes] = [0, 1, 2].map(|at| mean(&it, samples, |sample| sample.allocated[at]));
    it.collections_per_1000 =
        [0, 1, 2].map(|at| 1000.0 * mean(&it, samples, |sample| sample.collections[at]));
    let is_steady =
        |sample: &Sample| sample.allocated == one_call.map(|count| count.saturating_mul(sample.calls));
    it.steady = samples.iter().all(is_steady);
    it.exact = it.steady && one_call.iter().all(|count| count.is_multiple_of(it.operations.into()));
    it
}
