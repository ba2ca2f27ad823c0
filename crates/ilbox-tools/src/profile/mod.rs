//! Counts what a program allocates by site, and finds what survives.
//!
//! The VM counts in every run. This adds an observer that only looks on, and names what was counted.

mod budget;
mod calls;
mod cause;
mod display;
mod flow;
mod folded;
mod holders;
mod inlining;
mod json;
mod lifetimes;
mod names;
mod paths;
mod records;
mod removal;
mod seen;
mod sites;
mod stacks;
mod survival;
mod why;
mod wrapping;

use ilbox_vm::{Attribution, Console};

pub use crate::run::Outcome;
use crate::run::{CollectionLog, Ended};
use crate::{Loaded, Options, Run, Streams};
pub use budget::Budget;
pub(crate) use json::LifetimeKeys;
pub use lifetimes::{Lifetime, Lifetimes};
pub use records::{Amount, Boxing, LibraryPath, Profile, RootPath, Site, Stack, Step, Tier, TypeTotal, Why};
use survival::Survival;
use why::Search;

/// What to find out beyond sites and types. Each of these slows the run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Fill in [`Profile::stacks`].
    pub call_stacks: bool,
    /// Fill in [`Profile::why`] for this type, named as in IL or C#: `System.Int32`, `Node`, `List<int>`.
    pub why: Option<String>,
    /// Fill in [`Profile::lifetimes`], and each [`Site::lifetime`].
    pub lifetimes: bool,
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
    let attribution = if request.call_stacks { Attribution::CallStack } else { Attribution::UserLine };
    let mut counting = ilbox_vm::Options { attribution, ..options.for_vm() };
    counting.heap.measures_lifetimes = request.lifetimes;
    let (why, lives) = (request.why.as_deref().map(Search::new), request.lifetimes.then(Default::default));
    let log = CollectionLog::new(on_collection, options);
    let mut survival = Survival { why, lives, log, promoted_bytes: Vec::new(), alive: None };
    let console = Console { input, output, errors };
    let mut ended = program.on_library(options).and_then(|it| it.run_main(counting, console, &mut survival));
    let log = std::mem::take(&mut survival.log);
    let profile = ended.as_mut().map(|ended| gather(program, ended, survival, request));
    let profile = profile.unwrap_or_default();
    let run = Run::of(ended, log, output);
    let (outcome, exit_code) = Outcome::of(&run.outcome);
    Profiled { run, profile: Profile { outcome, exit_code, collector: options.collector, ..profile } }
}

/// All of a profile but how the run ended.
fn gather(program: &Loaded, ended: &mut Ended, mut survival: Survival, request: &Request) -> Profile {
    if survival.lives.take_if(|lives| lives.has_run_out || ended.has_lost_lifetimes).is_some() {
        ended
            .notes
            .push("The system had too little memory to measure lifetimes, so the profile has none.".into());
    }
    let sites = sites::by_site(ended, &program.source, &survival);
    let Ended { statistics: totals, sites: counts, types, .. } = ended;
    let by_type = sites::by_type(&sites);
    Profile {
        total_objects: totals.objects,
        total_bytes: totals.bytes,
        peak_bytes: totals.peak_bytes,
        promoted_bytes: totals.promoted_bytes,
        retained: survival.retained(),
        collections: totals.collections,
        stacks: if request.call_stacks { stacks::by_stack(types, counts) } else { Vec::new() },
        why: survival.why.map(|search| search.finish(types, &by_type)),
        lifetimes: survival.lives.map(|it| it.summary(Amount { count: totals.objects, bytes: totals.bytes })),
        sites,
        types: by_type,
        ..Profile::default()
    }
}
