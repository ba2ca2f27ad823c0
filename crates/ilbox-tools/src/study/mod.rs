//! Runs one program under several collectors, in heaps of several sizes.
//!
//! A first run measures lifetimes, which gives the bytes that were truly alive. From their peak, `search` finds the
//! smallest heap that will do, and each `trial` runs in a multiple of it.

mod display;
mod json;
mod records;
mod search;
mod trial;
mod utilisation;

use std::fmt;
use std::io::{self, BufRead};

use ilbox_heap::{DEFAULT_HEAP_LIMIT, Word};

use crate::profile::{self, Request};
use crate::run::Rereadable;
use crate::text::bytes;
use crate::{Collector, Error, ErrorKind, Loaded, Options, Streams, check_gen0_size};
pub use records::{Failure, Stretch, Study, Trial};
use trial::Usual;

/// The most runs that one study makes, besides those that find the smallest heap.
pub const MAX_RUNS: usize = 1000;

/// The size of a heap, with the collector's reserve and gaps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum HeapSize {
    /// So many times the smallest heap.
    Times(f64),
    /// So many bytes.
    Bytes(u64),
}

/// What to compare. Start from the default, and set what should differ.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// By default, every built-in one that collects.
    pub collectors: Vec<Collector>,
    /// By default, eight from one to six times the smallest.
    pub heap_sizes: Vec<HeapSize>,
    /// The generational collector runs with each. With none, it has the one in the options.
    pub gen0_sizes: Vec<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            collectors: Collector::BUILT_IN.iter().copied().filter(|&it| it != Collector::None).collect(),
            heap_sizes: [1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 6.0].map(HeapSize::Times).into(),
            gen0_sizes: Vec::new(),
        }
    }
}

/// The run that a study is about to make. It displays as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The first, which measures lifetimes.
    Lifetimes,
    /// One that asks whether a heap of so many bytes will do.
    Searching(u64),
    /// One of those that are reported.
    #[non_exhaustive]
    Running {
        /// Counts from 1.
        number: usize,
        /// How many there are.
        total: usize,
        /// Its collector.
        collector: Collector,
        /// The size of its heap.
        heap_limit: u64,
    },
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lifetimes => write!(out, "measuring lifetimes"),
            Self::Searching(size) => write!(out, "looking for the smallest heap: {}", bytes(size)),
            Self::Running { number, total, collector, heap_limit } => {
                write!(out, "run {number} of {total}: {collector} in {}", bytes(heap_limit))
            }
        }
    }
}

fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Refused, message)
}

impl Settings {
    /// Each collector, with the size of its gen 0.
    fn contenders(&self, options: &Options) -> Result<Vec<(Collector, u64)>, Error> {
        let Some(&first) = self.collectors.first().filter(|_| !self.heap_sizes.is_empty()) else {
            return Err(refusal("a study needs a collector and a size of heap"));
        };
        let has_generations = self.collectors.contains(&Collector::Generational);
        check_gen0_size(first, !has_generations && !self.gen0_sizes.is_empty())?;
        let gen0_sizes = if self.gen0_sizes.is_empty() { &[options.gen0_size][..] } else { &self.gen0_sizes };
        let mut contenders = Vec::new();
        for &collector in &self.collectors {
            let usual = [Options::default().gen0_size];
            for &size in if collector == Collector::Generational { gen0_sizes } else { &usual } {
                if !contenders.contains(&(collector, size)) {
                    contenders.push((collector, size));
                }
                if contenders.len().saturating_mul(self.heap_sizes.len()) > MAX_RUNS {
                    return Err(refusal(format!(
                        "a study makes at most {MAX_RUNS} runs; choose fewer sizes"
                    )));
                }
            }
        }
        Ok(contenders)
    }

    /// From the smallest up. Any that would leave the heap without a fixed size are refused or noted.
    fn heap_limits(&self, smallest: u64, notes: &mut Vec<String>) -> Result<Vec<u64>, Error> {
        let in_bytes = |size: &HeapSize| match *size {
            HeapSize::Bytes(bytes) => bytes,
            HeapSize::Times(times) => ((smallest as f64 * times / Word::BYTES as f64).ceil() as u64)
                .saturating_mul(Word::BYTES as u64),
        };
        let mut limits: Vec<_> = self.heap_sizes.iter().map(in_bytes).collect();
        limits.sort_unstable();
        limits.dedup();
        let too_large = limits.split_off(limits.partition_point(|&limit| limit < DEFAULT_HEAP_LIMIT));
        let why = "a heap of 4 GiB or more has no fixed size";
        notes.extend(
            too_large
                .first()
                .map(|&first| format!("The heaps from {} up were left out: {why}.", bytes(first))),
        );
        if limits.is_empty() { Err(refusal(format!("there is no heap to study: {why}"))) } else { Ok(limits) }
    }
}

/// The run in the smallest heap that will do. The notes say where a smaller one might do too.
fn smallest_heap(
    floor: u64,
    notes: &mut Vec<String>,
    mut run: impl FnMut(u64) -> Result<Trial, Error>,
) -> Result<Trial, Error> {
    let mut failed = Vec::new();
    let found = search::smallest(floor, |size| {
        let trial = run(size)?;
        failed.extend(trial.failure.clone().map(|failure| (failure, trial.met_pins)));
        Ok::<_, Error>(trial.failure.is_none().then_some(trial))
    })?;
    if failed.iter().any(|(failure, _)| *failure == Failure::Thrashes) {
        notes.push("Mark-compact might finish in a heap under the smallest, but it thrashes there.".into());
    }
    // The first try lacks only the room for garbage.
    if failed.iter().skip(1).any(|&(_, met_pins)| met_pins) {
        notes
            .push("Pins leave gaps that depend on the heap's size, so some smaller heaps may do too.".into());
    }
    found.map(|(_, trial)| trial).ok_or_else(|| {
        let last = failed.last().map(|(failure, _)| format!(". The last run ended so: {failure}"));
        refusal(format!(
            "mark-compact finishes the program in no heap under 4 GiB{}",
            last.unwrap_or_default()
        ))
    })
}

/// Makes a study. Every run reads `input` from its start, and what the program writes is thrown away.
pub fn run(
    program: &Loaded,
    options: &Options,
    settings: &Settings,
    input: &mut dyn BufRead,
    mut on_progress: impl FnMut(Progress),
) -> Result<Study, Error> {
    let contenders = settings.contenders(options)?;
    let Options { collector, gen0_size, heap_limit, .. } = Options::default();
    let roomy = Options { collector, gen0_size, heap_limit, count_reserve: false, ..options.clone() };
    let (program, mut input) = (&program.on_library(&roomy)?, Rereadable::new(input));

    on_progress(Progress::Lifetimes);
    let request = Request { lifetimes: true, ..Request::default() };
    let (mut output, mut errors) = (io::sink(), io::sink());
    let first = profile::run(program, &roomy, &request, Streams::new(&mut input, &mut output, &mut errors));
    let (profile, mut notes) = (first.run.outcome.map(|_| first.profile)?, first.run.notes);
    let usual = Usual {
        total_bytes: profile.total_bytes,
        refusals: first.run.refusals,
        collections: profile.collections[0],
    };
    let alive = profile.lifetimes.iter().flat_map(|lifetimes| &lifetimes.alive);
    let peak_alive_bytes = alive.map(|&(_, alive)| alive).max().unwrap_or(0);
    if usual.total_bytes == 0 {
        return Err(refusal("the program allocates nothing, so there is nothing to study"));
    }

    let mut run = |(collector, gen0_size), heap_limit| {
        let options = Options { collector, gen0_size, heap_limit, count_reserve: true, ..roomy.clone() };
        trial::run(program, &options, usual, input.rewound())
    };
    let compactor = (Collector::MarkCompact, gen0_size);
    let in_smallest = smallest_heap(peak_alive_bytes, &mut notes, |size| {
        on_progress(Progress::Searching(size));
        run(compactor, size)
    })?;
    let smallest_heap = in_smallest.heap_limit;

    let limits = settings.heap_limits(smallest_heap, &mut notes)?;
    let (total, mut runs) = (contenders.len() * limits.len(), Vec::new());
    for (contender, &heap_limit) in
        contenders.iter().flat_map(|&it| limits.iter().map(move |limit| (it, limit)))
    {
        on_progress(Progress::Running { number: runs.len() + 1, total, collector: contender.0, heap_limit });
        let is_known = (contender, heap_limit) == (compactor, smallest_heap);
        runs.push(if is_known { in_smallest.clone() } else { run(contender, heap_limit)? });
    }
    if runs.iter().any(|it| it.failure.is_none() && it.statistics.bytes != usual.total_bytes) {
        notes.push("The runs did not all allocate the same, as when a program watches its collector.".into());
    }
    if runs.iter().any(|it| it.utilisation.is_empty() && !it.time.is_zero()) {
        notes.push(
            "The system had too little memory to keep every pause, so some runs have no utilisation.".into(),
        );
    }
    if input.was_cut_short() {
        notes.push("The program was given only the first 64 MiB of its input.".into());
    }
    Ok(Study { program: program.source.name.clone(), profile, peak_alive_bytes, smallest_heap, runs, notes })
}
