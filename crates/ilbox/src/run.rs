//! Running a program.

use std::io::{BufRead, Write};

use ilbox_compile::SiteKind;
use ilbox_heap::{CollectionRecord, Observer, RootKind};
use ilbox_vm::{Console, Vm};

use crate::{Collection, Error, Options, Program, Statistics};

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

impl Program {
    /// Runs the program with no input, and keeps what it writes.
    pub fn run(&self, options: &Options) -> Run {
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let run = self.run_with(options, Streams::new(&mut std::io::empty(), &mut output, &mut errors));
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        Run { output: text(output), error_output: text(errors), ..run }
    }

    /// Runs the program on the caller's streams.
    pub fn run_with(&self, options: &Options, streams: Streams<'_>) -> Run {
        let Streams { input, output, errors, on_collection } = streams;
        let console = Console { input, output: &mut *output, errors };
        let mut statistics = Statistics::default();
        let outcome = Vm::new(self.module.clone(), options.for_vm(), console).and_then(|mut vm| {
            if let Some(report) = on_collection {
                vm.observe_collections(Box::new(CollectionLog(report)));
            }
            let outcome = vm.run_main();
            statistics = statistics_of(&vm);
            outcome
        });
        let flushed = output.flush();
        let outcome =
            outcome.map_err(|stop| self.source.error(stop)).and_then(|code| Ok(flushed.map(|()| code)?));
        Run { outcome, output: String::new(), error_output: String::new(), statistics }
    }
}

pub(crate) fn statistics_of(vm: &Vm<'_>) -> Statistics {
    let (mut totals, heap) = (Statistics::default(), vm.heap_stats());
    for count in vm.sites() {
        totals.objects += count.objects;
        if count.site.kind == SiteKind::Box {
            totals.boxes += count.objects;
            totals.box_bytes += count.bytes;
        }
    }
    totals.bytes = vm.allocated_bytes();
    (totals.collections, totals.promoted_bytes, totals.peak_bytes) =
        (heap.collections, heap.promoted_bytes, heap.peak_bytes);
    (totals.total_pause, totals.longest_pause) = (heap.total_pause, heap.longest_pause);
    totals
}

pub(crate) fn collection_of(record: &CollectionRecord) -> Collection {
    let mut collection = Collection::default();
    (collection.number, collection.reason) = (record.number, record.reason.name());
    (collection.generation, collection.before, collection.after) =
        (record.generation.index(), record.before, record.after);
    (collection.promoted_bytes, collection.cards_scanned) = (record.promoted_bytes, record.cards_scanned);
    collection.roots = RootKind::ALL.iter().map(|&kind| (kind.name(), record.roots[kind])).collect();
    collection.pause = record.pause;
    collection
}

struct CollectionLog(OnCollection);

impl Observer for CollectionLog {
    fn finished(&mut self, record: &CollectionRecord) {
        self.0(&collection_of(record));
    }
}
