//! Counts what a call allocates, without timing it.
//!
//! No clock decides how many calls are made, so even a mean is the same on every run. As many calls are counted as
//! have warmed up: a list that each call adds to doubles once among them, and so is not missed.

use ilbox_heap::MIN_OBJECT_SIZE;

use super::Measurement;
use super::harness::{Fault, Step};
use super::runner::Runner;

const MOST_WARM_UP_CALLS: u64 = 128;

/// Warming up ends after so many steps, where each 24 bytes that are allocated count as one more.
const WARM_UP_WORK: u64 = 1_000_000;

/// Steps are counted only under a limit.
pub(super) fn with_steps(options: ilbox_vm::Options) -> ilbox_vm::Options {
    ilbox_vm::Options { max_steps: Some(options.max_steps.unwrap_or(u64::MAX)), ..options }
}

impl Runner<'_> {
    fn work(&self) -> u64 {
        self.harness.steps_taken + self.harness.vm.allocated_bytes() / MIN_OBJECT_SIZE as u64
    }

    /// Gives the number of calls that it made. That may be given too, as a mean can be compared with an earlier one only
    /// if it is over the same calls.
    pub fn warm(&mut self, counted_before: Option<u64>) -> Result<u64, Fault> {
        // The first call runs static constructors, whose work says nothing of the later ones.
        self.sample(Step::Once)?;
        let (start, mut calls) = (self.work(), 1u64);
        let wants_more = |this: &Self, calls| match counted_before {
            Some(before) => calls < before.max(2),
            None => this.work() - start < WARM_UP_WORK,
        };
        // With a power of two, the mean of such a list hardly depends on how many calls there are.
        while !calls.is_power_of_two() || calls < MOST_WARM_UP_CALLS && wants_more(self, calls) {
            self.sample(Step::Once)?;
            calls += 1;
        }
        Ok(calls)
    }

    pub fn count(&mut self, counted_before: Option<u64>) -> Result<Measurement, Fault> {
        let calls = self.warm(counted_before)?;
        self.samples = (0..calls).map(|_| self.sample(Step::Once)).collect::<Result<_, _>>()?;
        self.counts()
    }
}
