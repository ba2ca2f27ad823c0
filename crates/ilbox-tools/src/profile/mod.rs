//! Counts what a program allocates by site, and finds what survives.
//!
//! The VM counts in every run. This adds observers that only look on, and names what was counted.

mod budget;
mod cause;
mod display;
mod flow;
mod folded;
mod json;
mod names;
mod paths;
mod records;
mod removal;
mod sites;
mod stacks;
mod survival;
mod why;
mod wrapping;

use std::cell::RefCell;
use std::rc::Rc;

use ilbox_vm::{Attribution, Console, Vm};

use crate::{Error, ErrorKind, Loaded, Options, Run, Statistics, Streams};
pub use budget::Budget;
pub use records::{Amount, Boxing, Outcome, Profile, RootPath, Site, Stack, Step, Tier, TypeTotal, Why};
use survival::{Promotions, Survey, Survival};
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
    let options = ilbox_vm::Options { attribution, ..options.for_vm() };
    let why = request.why.as_deref().map(Search::new);
    let survival = Rc::new(RefCell::new(Survival { why, ..Survival::default() }));
    let mut survey = Survey(survival.clone());

    let mut ended = program.run_main(options, Console { input, output, errors }, |vm| {
        vm.watch(&mut survey);
        vm.observe_collections(Box::new(Promotions { survival: survival.clone(), on_collection }));
    });
    let profile = ended.as_mut().map(|ended| gather(program, &mut ended.vm, survival.take(), request));
    let profile = profile.unwrap_or_default();
    let run = Run::of(ended).flushed(output);
    let (outcome, exit_code) = ending(&run.outcome);
    Profiled { run, profile: Profile { outcome, exit_code, ..profile } }
}

/// All of a profile but how the run ended.
fn gather(program: &Loaded, vm: &mut Vm<'_>, survival: Survival, request: &Request) -> Profile {
    let (totals, counts) = (Statistics::of(vm), vm.sites().collect::<Vec<_>>());
    let types = vm.types_mut();
    let sites = sites::by_site(types, &program.source, &counts, &survival);
    let by_type = sites::by_type(&sites);
    Profile {
        total_objects: totals.objects,
        total_bytes: totals.bytes,
        peak_bytes: totals.peak_bytes,
        promoted_bytes: totals.promoted_bytes,
        retained: survival.retained(),
        collections: totals.collections,
        stacks: if request.call_stacks { stacks::by_stack(types, &counts) } else { Vec::new() },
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
        ErrorKind::Limit => Outcome::Limit,
        ErrorKind::Refused => Outcome::Refused,
        ErrorKind::Io(_) | ErrorKind::CorruptHeap => Outcome::Failed,
    };
    (outcome, error.exit_code())
}
