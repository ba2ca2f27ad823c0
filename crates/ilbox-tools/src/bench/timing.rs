//! Times batches of calls.
//!
//! The methods of a group take turns, a batch each, so that a change in the machine's speed falls on them
//! all. A rare long collection would slip past a median, so pauses are taken out of the samples and shared
//! among all calls.

use std::time::Duration;

use super::Measurement;
use super::harness::{Fault, Step};
use super::runner::{Runner, Sample, mean};

/// Warming up takes a tenth of the time, and a batch at least a hundredth.
const WARM_UP_SHARE: u32 = 10;
const BATCH_SHARE: u32 = 100;
const MIN_SAMPLES: usize = 3;
const MAX_SAMPLES: usize = 10_000;

/// Gives each runner its measurement, or the fault that has put it out.
pub(super) fn in_turns(runners: &mut [Runner<'_>], time: Duration) -> Vec<Result<Measurement, Fault>> {
    let mut states: Vec<_> = runners.iter_mut().map(|runner| runner.warm_up(time)).collect();
    loop {
        let all = runners.iter_mut().zip(&mut states);
        let mut waiting = all.filter(|(runner, state)| state.is_ok() && runner.wants_more(time)).peekable();
        if waiting.peek().is_none() {
            break;
        }
        for (runner, state) in waiting {
            *state = runner.sample(Step::Batch).map(|sample| runner.samples.push(sample));
        }
    }
    let finish = |(runner, state): (&mut Runner<'_>, Result<(), Fault>)| {
        state.and_then(|()| runner.counts()).map(|counts| with_times(counts, &runner.samples))
    };
    runners.iter_mut().zip(states).map(finish).collect()
}

impl Runner<'_> {
    /// Compiles, runs static constructors, fills caches, and finds how many calls make a batch.
    fn warm_up(&mut self, time: Duration) -> Result<(), Fault> {
        // One long batch may only have been interrupted, or have done what is done once.
        let mut long_batches = 0;
        while long_batches < 2 || self.spent < time / WARM_UP_SHARE {
            if self.sample(Step::Batch)?.elapsed >= time / BATCH_SHARE || self.case.hooks.part_calls() {
                long_batches += 1;
            } else {
                self.double_batch()?;
                long_batches = 0;
            }
        }
        Ok(())
    }

    fn wants_more(&self, time: Duration) -> bool {
        self.samples.len() < MIN_SAMPLES || self.spent < time && self.samples.len() < MAX_SAMPLES
    }
}

fn with_times(mut measurement: Measurement, samples: &[Sample]) -> Measurement {
    // A clock that is too coarse to see a batch must not make a ratio divide by zero.
    let running = |sample: &Sample| sample.elapsed.saturating_sub(sample.pause).as_nanos().max(1) as f64;
    let operations = |sample: &Sample| sample.calls as f64 * f64::from(measurement.operations);
    let mut times: Vec<_> = samples.iter().map(|sample| running(sample) / operations(sample)).collect();
    times.sort_by(f64::total_cmp);
    measurement.pause_ns = mean(&measurement, samples, |sample| sample.pause.as_nanos() as u64);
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
        let label = Measurement { operations: 1, ..Measurement::default() };
        let summary = with_times(crate::bench::runner::counts(label, &samples, [24, 0, 0]), &samples);
        assert_eq!((summary.time_ns, summary.pause_ns, summary.spread_ns), (30.0, 20.0, 0.5));
        assert_eq!((summary.bytes, summary.exact, summary.collections_per_1000[0]), (24.0, true, 20.0));
    }
}
