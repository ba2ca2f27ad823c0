//! One warm call of a benchmark, for a profile.
//!
//! The case is first counted as `--time 0` does it. The call that is watched is the next, so it allocates what those
//! did, and if they differed that can be said.

use std::cell::Cell;
use std::io::{self, Write};

use ilbox_types::TypeSystem;
use ilbox_vm::{Console, Observer, SiteCount};

use super::case::Case;
use super::harness::{Fault, Harnessed, Step, is_own_frame};
use super::plan::{Plan, plan};
use super::runner::Runner;
use super::{Measurement, Settings, counting};
use crate::diagnostic::{Refusal, one_of};
use crate::run::Ended;
use crate::text::{grouped, printable};
use crate::{Error, ErrorKind, Loaded, Options, Statistics};

/// Which call a run's counts are of.
pub(crate) struct OneCall {
    /// With its class and its values.
    pub name: String,
    /// The site of every object that was there before the call. It counts none of them.
    pub earlier_site: u32,
}

/// Sets a method up, warms it, and shows one call to the observer. Only what that call writes reaches the console.
///
/// # Errors
/// If the call could not be started. What stops the call itself, or what follows it, is in the outcome.
pub(crate) fn one_call(
    program: &Loaded,
    (options, vm_options): (&Options, ilbox_vm::Options),
    method: &str,
    console: Console<'_>,
    observer: &mut dyn Observer,
) -> Result<(Ended, OneCall), Error> {
    if options.entry.is_some() || !options.arguments.is_empty() || vm_options.heap.measures_lifetimes {
        let message = "--entry, ARGS and --lifetimes are for a whole run, and --method profiles one call";
        return Err(Error::new(ErrorKind::Refused, message));
    }
    let mut harnessed = Harnessed::new(program);
    let (case, mut notes) = first_case(program, &mut harnessed, options, method)?;
    let (types, program, is_watched) = (harnessed.types(), &harnessed.program, Cell::new(false));
    let [mut output, mut errors] = [console.output, console.errors].map(|stream| Gate(stream, &is_watched));
    let console = Console { input: &mut io::empty(), output: &mut output, errors: &mut errors };
    let error = |fault: Fault| fault.error(program, &case.label);

    let runner = Runner::new(program, types, &case, counting::with_steps(vm_options), console);
    let mut runner = runner.map_err(error)?;
    let counted = runner
        .count(None)
        .and_then(|counted| runner.run(Step::BeforeCall).map(|_| counted))
        .map_err(error)?;
    let (once, no_room) =
        (runner.method(Step::Once), || Refusal::new("the program has too many sites".into()));
    let earlier_site = runner.harness.vm.restart_counts(once).ok_or_else(|| error(no_room().into()))?;
    let before = Statistics::of(&runner.harness.vm);

    runner.harness.vm.observe(observer);
    is_watched.set(true);
    let called = runner.run(Step::Once);
    is_watched.set(false);
    runner.harness.vm.stop_observing();
    let statistics = Statistics::of(&runner.harness.vm).since(&before);
    let mut sites: Vec<_> = runner.harness.vm.sites().collect();

    let outcome = called.and_then(|_| runner.run(Step::AfterCall)).and_then(|_| runner.run(Step::Cleanup));
    let mut ended = program.ended(*runner.harness.vm, outcome.map(|_| 0).map_err(error));
    sites.iter_mut().for_each(|site| leave_out_harness(&ended.types, site));
    notes.extend(difference_from_bench(&counted, &statistics));
    ended.notes.extend(notes.iter().map(|note| printable(note).into_owned()));
    Ok((Ended { statistics, sites, ..ended }, OneCall { name: case.label.name(), earlier_site }))
}

/// The first case that the name stands for, and what the plan has to say.
fn first_case(
    program: &Loaded,
    harnessed: &mut Harnessed,
    options: &Options,
    method: &str,
) -> Result<(Case, Vec<String>), Error> {
    let refused = |refusal| Error::refused(vec![program.source.diagnostic(refusal)]);
    let settings = Settings { methods: vec![method.into()], ..Settings::default() };
    let Plan { groups, failures, mut notes } =
        plan(program, harnessed, options, &settings).map_err(refused)?;
    let mut cases = groups.into_iter().flatten();
    let Some(first) = cases.next() else {
        let nothing = || refused(Refusal::new(format!("`{method}` has no cases")));
        return Err(failures.into_iter().next().map_or_else(nothing, |failure| failure.error));
    };
    let others: Vec<_> =
        cases.map(|case| case.label.name()).chain(failures.iter().map(|it| it.name())).collect();
    notes.extend(one_of(&others).map(|names| {
        let all = grouped(others.len() as u64 + 1);
        format!("This is the first of {all} cases of `{method}`. For another, give --method {names}.")
    }));
    Ok((first, notes))
}

fn difference_from_bench(counted: &Measurement, call: &Statistics) -> Option<String> {
    let (bytes, operations) = (counted.count(counted.bytes), grouped(counted.operations.into()));
    if counted.operations > 1 {
        Some(format!("One call is {operations} operations, so `bench` gives {bytes} bytes for each."))
    } else if !counted.steady || counted.bytes != call.bytes as f64 {
        Some(format!(
            "The calls do not all allocate the same. This is one of them, and `bench` gives {bytes} bytes."
        ))
    } else {
        None
    }
}

fn leave_out_harness(types: &TypeSystem, site: &mut SiteCount) {
    let is_kept = |&(method, _): &_| {
        !is_own_frame(&types.method_name(method), types.is_trusted(types.method(method).owner))
    };
    if let Some(callers) = site.callers.as_mut().filter(|_| site.objects > 0) {
        *callers = callers.iter().copied().filter(is_kept).collect();
    }
}

/// A stream that is written to only while it is open.
struct Gate<'a>(&'a mut dyn Write, &'a Cell<bool>);

impl Write for Gate<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.get() { self.0.write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
