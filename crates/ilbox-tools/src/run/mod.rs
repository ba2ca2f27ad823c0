//! Running a program: plainly, and on behalf of the other tools.

mod collection;
mod options;
mod statistics;

use std::io::{BufRead, Write};

use ilbox_heap::{CollectionRecord, Observer};
use ilbox_vm::{Cause, Console, Vm};

use crate::{Error, Loaded};
pub use collection::Collection;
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
    /// The program's three streams, with nothing watching its collections.
    pub fn new(input: &'io mut dyn BufRead, output: &'io mut dyn Write, errors: &'io mut dyn Write) -> Self {
        Self { input, output, errors, on_collection: None }
    }
}

/// Runs the program on the caller's streams.
pub fn run(program: &Loaded, options: &Options, streams: Streams<'_>) -> Run {
    let Streams { input, output, errors, on_collection } = streams;
    let ended = program.run_main(options.for_vm(), Console { input, output, errors }, |vm| {
        if let Some(report) = on_collection {
            vm.observe_collections(Box::new(CollectionLog(report)));
        }
    });
    Run::of(ended).flushed(output)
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

/// A run that is over, with its VM still there to be read.
pub(crate) struct Ended<'io> {
    pub vm: Vm<'io>,
    pub outcome: Result<i32, Error>,
    /// An observer stopped it, so the outcome says nothing about the program.
    pub is_interrupted: bool,
}

impl Loaded {
    /// A fresh VM for the program.
    pub(crate) fn start<'io>(
        &self,
        options: ilbox_vm::Options,
        console: Console<'io>,
    ) -> Result<Vm<'io>, Error> {
        Vm::new(self.module.clone(), options, console).map_err(|stop| self.source.error(stop))
    }

    /// Runs the entry point on a fresh VM, once `attach` has given that its observers.
    /// It fails only if there can be no VM.
    pub(crate) fn run_main<'io>(
        &self,
        options: ilbox_vm::Options,
        console: Console<'io>,
        attach: impl FnOnce(&mut Vm<'io>),
    ) -> Result<Ended<'io>, Error> {
        let mut vm = self.start(options, console)?;
        attach(&mut vm);
        let outcome = vm.run_main();
        let is_interrupted = outcome.as_ref().is_err_and(|stop| matches!(*stop.cause, Cause::Watcher));
        Ok(Ended { vm, outcome: outcome.map_err(|stop| self.source.error(stop)), is_interrupted })
    }
}

impl Run {
    pub(crate) fn of(ended: Result<Ended<'_>, Error>) -> Self {
        let statistics = ended.as_ref().map(|ended| Statistics::of(&ended.vm)).unwrap_or_default();
        let outcome = ended.and_then(|ended| ended.outcome);
        Self { outcome, output: String::new(), error_output: String::new(), statistics }
    }

    /// A run whose output cannot be flushed has failed.
    pub(crate) fn flushed(self, output: &mut dyn Write) -> Self {
        let flushed = output.flush();
        Self { outcome: self.outcome.and_then(|code| Ok(flushed.map(|()| code)?)), ..self }
    }
}

struct CollectionLog(OnCollection);

impl Observer for CollectionLog {
    fn finished(&mut self, record: &CollectionRecord) {
        self.0(&Collection::of(record));
    }
}
