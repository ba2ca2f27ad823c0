//! Running a program: plainly, and on behalf of the other tools.

mod collection;
mod input;
mod interrupt;
pub(crate) mod json;
mod options;
mod outcome;
mod statistics;

use std::io::{BufRead, Write};
use std::time::Duration;

use ilbox_compile::Verified;
use ilbox_heap::{Claimant, CollectionEvent};
use ilbox_types::TypeSystem;
use ilbox_vm::{Cause, Console, Location, Observer, SiteCount, Vm};

use crate::text::{grouped, printable};
use crate::{Error, Loaded};
pub use collection::Collection;
pub use input::MAX_INPUT_BYTES;
pub(crate) use input::Rereadable;
pub use interrupt::Interrupt;
pub use options::{Jit, Options, check_gen0_size};
pub use outcome::Outcome;
pub use statistics::Statistics;
pub(crate) use statistics::collections_in_words;

/// What came of running a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The exit code, or why there is none.
    pub outcome: Result<i32, Error>,
    /// What the program wrote to `Console.Out`, unless that went to a stream of the caller's.
    pub output: String,
    /// The same for `Console.Error`.
    pub error_output: String,
    /// The totals up to the end, however it came.
    pub statistics: Statistics,
    /// How long it took, pauses included.
    pub time: Duration,
    /// Each collection, if [`Options::keep_collections`] is set.
    pub collections: Vec<Collection>,
    /// Sentences that the command prints after the run, such as that the program has timed itself by a virtual clock.
    pub notes: Vec<String>,
    /// As in [`Ended`].
    pub(crate) refusals: u64,
}

type OnCollection = Box<dyn FnMut(&Collection)>;

/// Where a run reads and writes as it goes.
#[non_exhaustive]
pub struct Streams<'io> {
    /// `Console.In`
    pub input: &'io mut dyn BufRead,
    /// `Console.Out`, which is flushed before the others are used and when the run ends.
    pub output: &'io mut dyn Write,
    /// `Console.Error`
    pub errors: &'io mut dyn Write,
    /// Called after each collection.
    pub on_collection: Option<OnCollection>,
}

impl<'io> Streams<'io> {
    /// The program's three streams, with no callback for its collections.
    pub fn new(input: &'io mut dyn BufRead, output: &'io mut dyn Write, errors: &'io mut dyn Write) -> Self {
        Self { input, output, errors, on_collection: None }
    }
}

/// Runs the program on the caller's streams.
pub fn run(program: &Loaded, options: &Options, streams: Streams<'_>) -> Run {
    let Streams { input, output, errors, on_collection } = streams;
    let console = Console { input, output, errors };
    let mut log = CollectionLog::new(on_collection, options);
    let ended = program.on_library(options).and_then(|it| it.run_main(options.for_vm(), console, &mut log));
    Run::of(ended, log, output)
}

/// Calls a tool with no input, and puts what the program writes into the `Run` within its result.
pub fn with_kept_output<T>(tool: impl FnOnce(Streams<'_>) -> T, run_of: fn(&mut T) -> &mut Run) -> T {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let mut result = tool(Streams::new(&mut std::io::empty(), &mut output, &mut errors));
    let run = run_of(&mut result);
    [run.output, run.error_output] =
        [output, errors].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    result
}

/// A run that is over.
pub(crate) struct Ended {
    pub statistics: Statistics,
    pub time: Duration,
    /// How many `OutOfMemoryException`s the heap caused, caught or not.
    pub refusals: u64,
    pub has_lost_lifetimes: bool,
    pub notes: Vec<String>,
    pub sites: Vec<SiteCount>,
    pub code: Vec<Verified>,
    /// For naming what the sites refer to.
    pub types: TypeSystem,
    pub outcome: Result<i32, Error>,
    /// An observer stopped it, so the outcome says nothing about the program.
    pub is_cut_short: bool,
}

impl Loaded {
    /// Runs the entry point on a fresh VM. It fails only if there can be no VM.
    pub(crate) fn run_main<'io>(
        &self,
        options: ilbox_vm::Options,
        console: Console<'io>,
        observer: &'io mut dyn Observer,
    ) -> Result<Ended, Error> {
        let options = self.completing(options);
        let mut vm =
            Vm::new(self.module.clone(), options, console).map_err(|stop| self.source.error(stop))?;
        vm.observe(observer);
        let outcome = vm.run_main();
        let is_cut_short = outcome.as_ref().is_err_and(|stop| matches!(*stop.cause, Cause::Observer));
        Ok(Ended { is_cut_short, ..self.ended(vm, outcome.map_err(|stop| self.source.error(stop))) })
    }

    /// Keeps what a VM has counted, and frees its heap.
    pub(crate) fn ended(&self, vm: Vm<'_>, outcome: Result<i32, Error>) -> Ended {
        Ended {
            time: vm.age(),
            statistics: Statistics::of(&vm),
            refusals: vm.refusals(),
            has_lost_lifetimes: vm.has_lost_lifetimes(),
            notes: self.notes(&vm),
            sites: vm.sites().collect(),
            code: vm.code().cloned().collect(),
            types: vm.into_types(),
            outcome,
            is_cut_short: false,
        }
    }

    /// What could mislead whoever reads a run's output.
    pub(crate) fn notes(&self, vm: &Vm<'_>) -> Vec<String> {
        let note = |at: &Location| {
            let place = self.source.place(at.position, at.source.as_ref());
            let place = place.map(|(file, line)| format!(" ({file}:{line})")).unwrap_or_default();
            let reader = printable(&format!("{}{place}", at.method)).into_owned();
            format!(
                "{reader} reads a Stopwatch, but the clock is virtual: it counts steps and skips waits. \
                For real time, use --clock real."
            )
        };
        // An `OutOfMemoryException` has said as much.
        let shortage = (vm.heap_stats().was_short_of_memory && vm.refusals() == 0).then(|| {
            "The system was short of memory, so collections came early, and their counts are not those of another machine."
                .to_owned()
        });
        vm.virtual_stopwatch_read_at().map(note).into_iter().chain(shortage).collect()
    }
}

impl Run {
    /// Flushes the output too. A run whose output cannot be flushed has failed.
    pub(crate) fn of(ended: Result<Ended, Error>, log: CollectionLog, output: &mut dyn Write) -> Self {
        let (outcome, statistics, time, refusals, mut notes) = match ended {
            Ok(ended) => (ended.outcome, ended.statistics, ended.time, ended.refusals, ended.notes),
            Err(error) => (Err(error), Statistics::default(), Duration::ZERO, 0, Vec::new()),
        };
        let flushed = output.flush();
        let outcome = outcome.and_then(|code| Ok(flushed.map(|()| code)?));
        if log.has_run_out {
            let kept = grouped(log.kept.len() as u64);
            notes.push(format!(
                "The system had too little memory to keep more than the first {kept} collections."
            ));
        }
        let (output, error_output) = Default::default();
        Self { outcome, output, error_output, statistics, time, collections: log.kept, notes, refusals }
    }
}

/// Tells the caller of each collection, and may keep them.
#[derive(Default)]
pub(crate) struct CollectionLog {
    report: Option<OnCollection>,
    keeps: bool,
    kept: Vec<Collection>,
    has_run_out: bool,
}

impl CollectionLog {
    pub fn new(report: Option<OnCollection>, options: &Options) -> Self {
        Self { report, keeps: options.keep_collections, ..Self::default() }
    }
}

impl Observer for CollectionLog {
    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        let CollectionEvent::Finished(record) = event else { return };
        if let Some(report) = &mut self.report {
            report(&Collection::of(record));
        }
        if self.keeps && !self.has_run_out {
            self.has_run_out = Claimant::Tool.reserve(&mut self.kept, 1).is_err();
            self.kept.extend((!self.has_run_out).then(|| Collection::of(record)));
        }
    }
}
