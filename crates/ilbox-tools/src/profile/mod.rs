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

use crate::run::{CollectionLog, Ended};
use crate::{Error, ErrorKind, Loaded, Options, Run, Streams};
pub use budget::Budget;
pub use records::{
    Amount, Boxing, LibraryPath, Outcome, Profile, RootPath, Site, Stack, Step, Tier, TypeTotal, Why,
};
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
    let counting = ilbox_vm::Options { attribution, ..options.for_vm() };
    let why = request.why.as_deref().map(Search::new);
    let mut survival =
        Survival { why, log: CollectionLog(on_collection), promoted_bytes: Vec::new(), alive: None };
    let console = Console { input, output, errors };
    let mut ended = program.on_library(options).and_then(|it| it.run_main(counting, console, &mut survival));
    let profile = ended.as_mut().map(|ended| gather(program, ended, survival, request));
    let profile = profile.unwrap_or_default();
    let run = Run::of(ended, output);
    let (outcome, exit_code) = ending(&run.outcome);
    Profiled { run, profile: Profile { outcome, exit_code, ..profile } }
}

/// All of a profile but how the run ended.
fn gather(program: &Loaded, ended: &mut Ended, survival: Survival, request: &Request) -> Profile {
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
        sites,
        types: by_type,
        ..Profile::default()
    }
}

fn ending(outcome: &Result<i32, Error>) -> (Outcome, i32) {
    let error = match outcome {
        Ok(code) => return (Outcome::Completed, *code),
        Err(error) => error,
    };
    let outcome = match error.kind {
        ErrorKind::UnhandledException => Outcome::Exception,
        ErrorKind::Deadlock => Outcome::Deadlock,
        ErrorKind::Limit => Outcome::Limit,
        ErrorKind::Refused => Outcome::Refused,
        ErrorKind::Io(_) | ErrorKind::CorruptHeap => Outcome::Failed,
        ErrorKind::Interrupted => Outcome::Interrupted,
    };
    (outcome, error.exit_code())
}
