//! What a program allocates, how much, and why it is still alive.
//!
//! A profile counts every object, and only looks on: the program allocates and collects as it does in a
//! plain run.
//!
//! ```
//! use ilbox::profile::Request;
//!
//! let program = ilbox::Program::assemble("
//!     .method static void Main() {
//!         .entrypoint
//!         .locals (object answer)
//!         ldc.i4 42
//!         box int32
//!         stloc answer
//!         ret
//!     }")?;
//! let profile = program.profile(&ilbox::Options::default(), &Request::default()).profile;
//!
//! let site = &profile.sites[0];
//! assert_eq!((site.opcode, &*site.type_name, site.bytes), ("box", "System.Int32", 24));
//! assert_eq!(site.boxing.as_ref().unwrap().cause, "stored in `answer`, a variable of type `object`");
//! # Ok::<(), ilbox::Error>(())
//! ```

mod cause;
mod flow;
mod names;
mod paths;
mod removal;
mod sites;
mod stacks;
mod survival;
mod why;

use std::cell::RefCell;
use std::rc::Rc;

use ilbox_vm::{Attribution, Console, Vm};

pub use ilbox_report::profile::{
    Amount, Boxing, Budget, Outcome, Profile, RootPath, Site, Stack, Step, Tier, TypeTotal, Why,
};

use crate::run::statistics_of;
use crate::{Error, ErrorKind, Options, Program, Run, Statistics, Streams};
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
    /// What [`Program::run`] would have given.
    pub run: Run,
    /// What was allocated up to the end, however that came.
    pub profile: Profile,
}

impl Program {
    /// Profiles the program with no input, and keeps what it writes.
    pub fn profile(&self, options: &Options, request: &Request) -> Profiled {
        let (mut input, mut output, mut errors) = (std::io::empty(), Vec::new(), Vec::new());
        let mut profiled =
            self.profile_with(options, request, Streams::new(&mut input, &mut output, &mut errors));
        profiled.run.output = String::from_utf8_lossy(&output).into_owned();
        profiled.run.error_output = String::from_utf8_lossy(&errors).into_owned();
        profiled
    }

    /// Profiles the program on the caller's streams.
    pub fn profile_with(&self, options: &Options, request: &Request, streams: Streams<'_>) -> Profiled {
        let Streams { input, output, errors, on_collection } = streams;
        let attribution = if request.call_stacks { Attribution::CallStack } else { Attribution::UserLine };
        let options = ilbox_vm::Options { attribution, ..options.for_vm() };
        let why = request.why.as_deref().map(Search::new);
        let survival = Rc::new(RefCell::new(Survival { why, ..Survival::default() }));
        let mut survey = Survey(survival.clone());

        let (mut statistics, mut profile) = (Statistics::default(), Profile::default());
        let console = Console { input, output: &mut *output, errors };
        let outcome = Vm::new(self.module.clone(), options, console).and_then(|mut vm| {
            vm.watch(&mut survey);
            vm.observe_collections(Box::new(Promotions { survival: survival.clone(), on_collection }));
            let outcome = vm.run_main();
            statistics = statistics_of(&vm);
            profile = self.profile_of(&mut vm, &statistics, survival.take(), request);
            outcome
        });
        let flushed = output.flush();
        let outcome =
            outcome.map_err(|stop| self.source.error(stop)).and_then(|code| Ok(flushed.map(|()| code)?));
        (profile.outcome, profile.exit_code) = ending(&outcome);
        Profiled {
            run: Run { outcome, output: String::new(), error_output: String::new(), statistics },
            profile,
        }
    }

    fn profile_of(
        &self,
        vm: &mut Vm<'_>,
        totals: &Statistics,
        survival: Survival,
        request: &Request,
    ) -> Profile {
        let counts: Vec<_> = vm.sites().collect();
        let (types, mut profile) = (vm.types_mut(), Profile::default());
        (profile.total_objects, profile.total_bytes) = (totals.objects, totals.bytes);
        (profile.peak_bytes, profile.promoted_bytes) = (totals.peak_bytes, totals.promoted_bytes);
        (profile.collections, profile.retained) = (totals.collections, survival.retained());
        profile.sites = sites::by_site(types, &self.source, &counts, &survival);
        profile.types = sites::by_type(&profile.sites);
        if request.call_stacks {
            profile.stacks = stacks::by_stack(types, &counts);
        }
        profile.why = survival.why.map(|search| search.finish(types, &profile.types));
        profile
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
