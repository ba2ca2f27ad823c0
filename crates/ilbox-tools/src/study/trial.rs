//! One run of a study, and what is kept of its collections.

use std::io::{self, BufRead};
use std::ops::{ControlFlow, Range};
use std::time::Duration;

use ilbox_heap::{Claimant, CollectionEvent, Reason};
use ilbox_vm::{Console, Inspector, Observer};

use super::{Failure, Stretch, Trial, utilisation};
use crate::profile::Outcome;
use crate::{Collector, Error, ErrorKind, Loaded, Options};

const STRETCHES: u64 = 200;

/// In a heap that is only just large enough, a program may need a collection for every few bytes, and never end. So a
/// run *thrashes*, and is stopped, once its collections have kept this many bytes for each that it has allocated.
const THRASHING: u64 = 32;
/// A collection counts for at least this much, as it reads every root however little survives.
const LEAST_COST: u64 = 4 << 10;
/// So much is always allowed, since it takes no time.
const FREE_COST: u64 = 256 << 20;

/// What the program does with room to spare.
#[derive(Clone, Copy)]
pub(super) struct Usual {
    pub total_bytes: u64,
    /// The `OutOfMemoryException`s that it brings on itself.
    pub refusals: u64,
    /// It asks for no more than these.
    pub collections: u64,
}

#[derive(Default)]
struct Recorder {
    stretch_bytes: u64,
    stretches: Vec<Stretch>,
    /// `None` once the system has had no room for one.
    pauses: Option<Vec<Range<Duration>>>,
    cost: u64,
    least_cost: u64,
    /// How many more the program may ask for. Those are no fault of the heap's.
    free_collections: u64,
    met_pins: bool,
    freed_bytes: u64,
}

impl Observer for Recorder {
    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        let CollectionEvent::Finished(record) = event else { return };
        let (before, after, at) = (record.before.total(), record.after.total(), record.allocated_bytes);
        if record.reason == Reason::Induced && self.free_collections > 0 {
            self.free_collections -= 1;
        } else {
            self.cost += record.survived_bytes().max(self.least_cost);
        }
        self.met_pins |= record.pinned_objects > 0;
        self.freed_bytes += before - after;
        self.pauses.take_if(|pauses| Claimant::Tool.reserve(pauses, 1).is_err());
        self.pauses.iter_mut().for_each(|pauses| pauses.push(record.started..record.started + record.pause));
        // A program that watches the collector may allocate more than it usually does, without end.
        let length = self.stretch_bytes.max(at / (4 * STRETCHES));
        if self.stretches.last().is_none_or(|last| at - last.allocated_bytes >= length) {
            self.stretches.push(Stretch { allocated_bytes: at, least_bytes: after, ..Stretch::default() });
        }
        if let Some(last) = self.stretches.last_mut() {
            (last.most_bytes, last.least_bytes) = (last.most_bytes.max(before), last.least_bytes.min(after));
            (last.collections, last.longest_pause) =
                (last.collections + 1, last.longest_pause.max(record.pause));
        }
    }

    fn after_collection(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        let thrashes = self.cost > FREE_COST + THRASHING * program.heap().allocated_bytes();
        if thrashes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Fails only for what is no fault of the heap's size or of the collector.
pub(super) fn run(
    program: &Loaded,
    options: &Options,
    usual: Usual,
    input: &mut dyn BufRead,
) -> Result<Trial, Error> {
    let stretch_bytes = usual.total_bytes.div_ceil(STRETCHES).max(1);
    // Whoever chooses a tiny gen 0 wants its many collections.
    let least_cost = LEAST_COST.min(options.gen0_size);
    let mut recorder = Recorder {
        stretch_bytes,
        least_cost,
        free_collections: usual.collections,
        pauses: Some(Vec::new()),
        ..Recorder::default()
    };
    let console = Console { input, output: &mut io::sink(), errors: &mut io::sink() };
    let ended = program.run_main(options.for_vm(), console, &mut recorder)?;
    let failure = match &ended.outcome {
        _ if ended.is_cut_short => Some(Failure::Thrashes),
        Err(error) if matches!(error.kind, ErrorKind::Interrupted | ErrorKind::Io(_)) => {
            return Err(error.clone());
        }
        _ if ended.refusals > usual.refusals => Some(Failure::OutOfMemory),
        Err(error) => Some(Failure::Other(error.to_string().lines().take(1).collect())),
        Ok(_) => None,
    };
    Ok(Trial {
        collector: options.collector,
        heap_limit: options.heap_limit,
        gen0_size: (options.collector == Collector::Generational).then_some(options.gen0_size),
        outcome: Outcome::of(&ended.outcome).0,
        failure,
        time: ended.time,
        stretches: recorder.stretches,
        final_bytes: ended.statistics.bytes - recorder.freed_bytes,
        utilisation: recorder
            .pauses
            .map(|pauses| utilisation::curve(&pauses, ended.time))
            .unwrap_or_default(),
        statistics: ended.statistics,
        met_pins: recorder.met_pins,
    })
}
