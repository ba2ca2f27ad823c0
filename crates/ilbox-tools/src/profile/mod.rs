//! Counts what a program allocates by site, and finds what survives and what holds it.
//!
//! The VM counts in every run. This adds an observer that only looks on, and names what was counted.

mod budget;
mod calls;
mod cause;
mod display;
mod flow;
mod folded;
mod groups;
mod heap;
mod holders;
mod inlining;
mod json;
mod lifetimes;
mod names;
mod paths;
mod pprof;
mod records;
mod removal;
mod seen;
mod sites;
mod spelt;
mod stacks;
mod survival;
mod tree;
mod why;
mod wrapping;

use ilbox_heap::NoRoom;
use ilbox_vm::{Attribution, Console};

use crate::bench::{Watched, one_call};
pub use crate::run::Outcome;
use crate::run::{CollectionLog, Ended};
use crate::{Loaded, Options, Run, Streams};
pub use budget::Budget;
pub use groups::{Group, Grouping};
pub use heap::{HeapSnapshot, Retention, RootRetention, SharedRetention, TypeRetention};
pub(crate) use json::LifetimeKeys;
pub use lifetimes::{Lifetime, Lifetimes};
pub(crate) use names::short_name;
pub use pprof::Pprof;
pub use records::{Amount, Boxing, LibraryPath, Profile, RootPath, Site, Stack, Step, Tier, TypeTotal, Why};
use survival::Survival;
pub use tree::Call;

/// What to find out beyond sites and types. Each of these slows the run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Profile one warm call of this method, after its setup, in place of a run of `Main`. It is named as in
    /// [`Settings::methods`](crate::bench::Settings::methods), and called as a benchmark is. Lifetimes are then refused.
    pub method: Option<String>,
    /// Fill in [`Profile::stacks`] and [`Profile::tree`].
    pub call_stacks: bool,
    /// Fill in [`Profile::why`] for this type, named as in IL or C#: `System.Int32`, `Node`, `List<int>`.
    pub why: Option<String>,
    /// Fill in [`Profile::lifetimes`], and each [`Site::lifetime`].
    pub lifetimes: bool,
    /// Fill in [`Profile::retention`].
    pub retention: bool,
    /// Fill in [`Profile::heap_snapshot`].
    pub heap_snapshot: bool,
    /// Fill in [`Profile::pprof`].
    pub pprof: bool,
    /// Over how many calls an earlier profile of the method went, as they differed.
    pub(crate) counted_before: Option<u64>,
}

impl Request {
    /// The options of a VM that counts all that is asked for.
    pub(crate) fn counting(&self, options: &Options) -> ilbox_vm::Options {
        let attribution = match self {
            Self { pprof: true, .. } => Attribution::CallLines,
            Self { call_stacks: true, .. } => Attribution::CallStack,
            _ => Attribution::UserLine,
        };
        let mut counting = ilbox_vm::Options { attribution, ..options.for_vm() };
        counting.heap.measures_lifetimes = self.lifetimes;
        counting
    }
}

/// A run and its profile.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profiled {
    /// What `Program::run` would have given.
    pub run: Run,
    /// What was allocated up to the end, however that came.
    pub profile: Profile,
}

/// Profiles the program on the caller's streams.
pub fn run(program: &Loaded, options: &Options, request: &Request, streams: Streams<'_>) -> Profiled {
    let Streams { input, output, errors, on_collection } = streams;
    let mut survival = Survival::new(request, CollectionLog::new(on_collection, options));
    let console = Console { input, output, errors };
    let mut call = None;
    let mut ended = program.on_library(options).and_then(|program| match &request.method {
        None => program.run_main(request.counting(options), console, &mut survival),
        Some(method) => {
            let (mut ended, watched) =
                one_call(&program, (options, request), method, console, &mut survival)?;
            survival.keep_to(&ended.sites);
            ended.statistics.promoted_bytes = survival.promoted_bytes.iter().sum();
            call = Some(watched);
            Ok(ended)
        }
    });
    let log = std::mem::take(&mut survival.log);
    let profile = ended.as_mut().map(|ended| gather(program, ended, survival, request));
    let profile = profile.unwrap_or_default();
    let run = Run::of(ended, log, output);
    let (outcome, exit_code) = Outcome::of(&run.outcome);
    let (method, calls) = call.map(|Watched { name, calls }| (name, calls)).unzip();
    Profiled {
        run,
        profile: Profile { method, calls, outcome, exit_code, collector: options.collector, ..profile },
    }
}

/// All of a profile but how the run ended.
fn gather(program: &Loaded, ended: &mut Ended, mut survival: Survival, request: &Request) -> Profile {
    if survival.lives.take_if(|lives| lives.has_run_out || ended.has_lost_lifetimes).is_some() {
        ended
            .notes
            .push("The system had too little memory to measure lifetimes, so the profile has none.".into());
    }
    let sites = sites::by_site(ended, &program.source, &survival);
    let Ended { statistics: totals, sites: counts, types, notes, .. } = ended;
    let heap = survival.heap.take();
    let retention = request.retention.then(|| {
        let found = heap.as_ref().map(|heap| heap.as_ref().map_err(|_| NoRoom)?.retention(types));
        or_noted(found, "what is retained", notes)
    });
    let spelling = spelt::spelling_of(&program.source, &sites);
    let heap_snapshot = request.heap_snapshot.then(|| {
        let made = heap.map(|heap| HeapSnapshot::of(heap?, types, counts, spelling));
        or_noted(made, "a snapshot of the heap", notes)
    });
    let pprof =
        request.pprof.then(|| Pprof::of(types, counts, survival.alive.as_deref(), &program.source, spelling));
    if (request.call_stacks || request.pprof) && stacks::have_paths_run_out(counts) {
        notes.push(stacks::PATHS_RAN_OUT.into());
    }
    let by_type = sites::by_type(&sites);
    Profile {
        total_objects: totals.objects,
        total_bytes: totals.bytes,
        peak_bytes: totals.peak_bytes,
        promoted_bytes: totals.promoted_bytes,
        retained: survival.all_alive(),
        retention: retention.flatten(),
        heap_snapshot: heap_snapshot.flatten(),
        pprof,
        spelling,
        collections: totals.collections,
        stacks: if request.call_stacks { stacks::by_stack(types, counts) } else { Vec::new() },
        tree: if request.call_stacks { tree::by_call(types, counts) } else { Vec::new() },
        why: survival.why.map(|search| search.finish(types, &by_type)),
        lifetimes: survival.lives.map(|it| it.summary(Amount { count: totals.objects, bytes: totals.bytes })),
        sites,
        types: by_type,
        ..Profile::default()
    }
}

/// What was made of the heap at the end, or else a note on why the profile lacks it.
fn or_noted<T>(made: Option<Result<T, NoRoom>>, what: &str, notes: &mut Vec<String>) -> Option<T> {
    let reason = match made {
        Some(Ok(made)) => return Some(made),
        Some(Err(NoRoom)) => "The system had too little memory",
        None => "The run stopped where its roots are not known",
    };
    notes.push(format!("{reason}, so the profile lacks {what}."));
    None
}
