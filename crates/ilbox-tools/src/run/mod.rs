//! Running a program: plainly, and on behalf of the other tools.

mod collection;
mod interrupt;
mod options;
mod statistics;

use std::io::{BufRead, Write};

use ilbox_compile::Verified;
use ilbox_heap::CollectionEvent;
use ilbox_types::TypeSystem;
use ilbox_vm::{Cause, Console, Location, Observer, SiteCount, Vm};

use crate::text::printable;
use crate::{Error, Loaded};
pub use collection::Collection;
pub use interrupt::Interrupt;
pub use options::Options;
pub use statistics::Statistics;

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
    /// Sentences that the command prints after the run, such as that the program has timed itself by a virtual clock.
    pub notes: Vec<String>,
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
    let log = &mut CollectionLog(on_collection);
    let ended =
        program.on_library(options).and_then(|program| program.run_main(options.for_vm(), console, log));
    Run::of(ended, output)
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
        let (statistics, outcome) = (Statistics::of(&vm), outcome.map_err(|stop| self.source.error(stop)));
        let (sites, code) = (vm.sites().collect(), vm.code().cloned().collect());
        let notes = self.notes(&vm);
        Ok(Ended { statistics, notes, sites, code, types: vm.into_types(), outcome, is_cut_short })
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
        vm.virtual_stopwatch_read_at().map(note).into_iter().collect()
    }
}

impl Run {
    /// Flushes the output too. A run whose output cannot be flushed has failed.
    pub(crate) fn of(ended: Result<Ended, Error>, output: &mut dyn Write) -> Self {
        let (outcome, statistics, notes) = match ended {
            Ok(ended) => (ended.outcome, ended.statistics, ended.notes),
            Err(error) => (Err(error), Statistics::default(), Vec::new()),
        };
        let flushed = output.flush();
        let outcome = outcome.and_then(|code| Ok(flushed.map(|()| code)?));
        Self { outcome, output: String::new(), error_output: String::new(), statistics, notes }
    }
}

/// Tells the caller of each collection.
pub(crate) struct CollectionLog(pub Option<OnCollection>);

impl Observer for CollectionLog {
    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        if let (CollectionEvent::Finished(record), Some(report)) = (event, &mut self.0) {
            report(&Collection::of(record));
        }
    }
}
