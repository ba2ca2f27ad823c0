//! One warm call of a benchmark, for a profile.
//!
//! The case is first counted as `--time 0` does it, and the call that is watched is the next. If the counted calls
//! differed, no one of them could stand for the rest. Then the case starts again, and those same calls are watched.

use std::cell::{Cell, RefCell};
use std::{io, iter};

use ilbox_types::TypeSystem;
use ilbox_vm::{Console, Observer, SiteCount, Vm};

use super::case::Case;
use super::gated::{Gated, Moment, console_of};
use super::harness::{Fault, Harnessed, Step, is_own_frame};
use super::plan::{Plan, plan};
use super::runner::Runner;
use super::{Measurement, Settings, counting};
use crate::diagnostic::{Refusal, one_of};
use crate::profile::Request;
use crate::run::Ended;
use crate::text::{grouped, printable};
use crate::{Error, ErrorKind, Loaded, Options, Statistics};

/// What a run's counts are of.
pub(crate) struct Watched {
    /// With its class and its values.
    pub name: String,
    pub calls: u64,
}

/// Sets a method up, warms it, and shows a call to the observer. Only what is written meanwhile reaches the console.
/// The objects that were there before belong to sites that count none.
///
/// # Errors
/// If the call could not be started. What stops the call itself, or what follows it, is in the outcome.
pub(crate) fn one_call(
    program: &Loaded,
    (options, request): (&Options, &Request),
    method: &str,
    console: Console<'_>,
    observer: &mut dyn Observer,
) -> Result<(Ended, Watched), Error> {
    if options.entry.is_some() || !options.arguments.is_empty() || request.lifetimes {
        let message = "--entry, ARGS and --lifetimes are for a whole run, and --method profiles one call";
        return Err(Error::new(ErrorKind::Refused, message));
    }
    let mut harnessed = Harnessed::new(program);
    let (case, mut notes) = first_case(program, &mut harnessed, options, method)?;
    let (types, program, moment) = (harnessed.types(), &harnessed.program, Cell::new(Moment::Unwatched));
    let (mut observer, error) = (Gated(observer, &moment), |fault: Fault| fault.error(program, &case.label));
    let streams = [console.output, console.errors].map(RefCell::new);
    let gated = || (io::empty(), streams.each_ref().map(|stream| Gated(stream, &moment)));
    let (mut first, mut second) = (gated(), gated());
    let start = |types, console| {
        Runner::new(program, types, &case, counting::with_steps(request.counting(options)), console)
    };

    let mut runner = start(types, console_of(&mut first)).map_err(error)?;
    let counted = runner.count(request.counted_before).map_err(error)?;
    if !counted.steady {
        runner.run(Step::Cleanup).map_err(error)?;
        runner = start(runner.harness.vm.into_types(), console_of(&mut second)).map_err(error)?;
        runner.warm(Some(counted.calls)).map_err(error)?;
    }
    let calls = if counted.steady { 1 } else { counted.calls };
    let mut totals = Totals::default();
    let outcome =
        runner.watch(calls, (&mut observer, &moment), &mut totals).and_then(|()| runner.run(Step::Cleanup));
    notes.extend(outcome.is_ok().then(|| difference_from_bench(&counted, &totals.statistics)).flatten());

    let mut ended = program.ended(*runner.harness.vm, outcome.map(|_| 0).map_err(error));
    ended.statistics = Statistics { peak_bytes: ended.statistics.peak_bytes, ..totals.statistics };
    for (site, [objects, bytes]) in
        ended.sites.iter_mut().zip(totals.sites.into_iter().chain(iter::repeat([0; 2])))
    {
        (site.objects, site.bytes) = (objects, bytes);
        leave_out_harness(&ended.types, site);
    }
    ended.notes.extend(notes.iter().map(|note| printable(note).into_owned()));
    Ok((ended, Watched { name: case.label.name(), calls }))
}

/// What the watched calls have allocated, without what runs between them.
#[derive(Default)]
struct Totals {
    statistics: Statistics,
    /// The objects and the bytes of each site.
    sites: Vec<[u64; 2]>,
}

impl<'a> Runner<'a> {
    fn watch(
        &mut self,
        calls: u64,
        (observer, moment): (&'a mut dyn Observer, &Cell<Moment>),
        totals: &mut Totals,
    ) -> Result<(), Fault> {
        let once = self.method(Step::Once);
        self.harness.vm.observe(observer);
        for call in 1..=calls {
            self.run(Step::BeforeCall)?;
            if call == 1 && !self.harness.vm.disown_objects(once) {
                return Err(Refusal::new("the program has too many sites".into()).into());
            }
            let (before, sites): (_, Vec<_>) =
                (Statistics::of(&self.harness.vm), self.harness.vm.sites().collect());
            moment.set(Moment::Call);
            let outcome = self.run(Step::Once);
            totals.add(&self.harness.vm, &before, &sites);
            if call == calls && outcome.is_ok() {
                moment.set(Moment::End);
                self.harness.vm.show_as_ended();
            }
            moment.set(Moment::Unwatched);
            outcome.and_then(|_| self.run(Step::AfterCall))?;
        }
        Ok(())
    }
}

impl Totals {
    fn add(&mut self, vm: &Vm<'_>, before: &Statistics, sites: &[SiteCount]) {
        // Leaving out what lay between the calls is the same as starting that much later.
        self.statistics = Statistics::of(vm).since(&before.since(&self.statistics));
        for (number, now) in vm.sites().enumerate() {
            let [objects, bytes] = sites.get(number).map_or([0; 2], |before| [before.objects, before.bytes]);
            self.sites.resize(self.sites.len().max(number + 1), [0; 2]);
            self.sites[number][0] += now.objects - objects;
            self.sites[number][1] += now.bytes - bytes;
        }
    }
}

/// The first case that the name stands for, and what the plan has to say.
fn first_case(
    program: &Loaded,
    harnessed: &mut Harnessed,
    options: &Options,
    method: &str,
) -> Result<(Case, Vec<String>), Error> {
    let refused = |refusal| program.refused(refusal);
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

fn difference_from_bench(counted: &Measurement, watched: &Statistics) -> Option<String> {
    let (bytes, operations) = (counted.count(counted.bytes), grouped(counted.operations.into()));
    if counted.operations > 1 {
        Some(format!("One call is {operations} operations, so `bench` gives {bytes} bytes for each."))
    } else if !counted.steady {
        let calls = counted.calls;
        Some(format!(
            "The calls do not all allocate the same, so these are the {calls} of which `bench` gives the mean, {bytes} bytes."
        ))
    } else {
        (counted.bytes != watched.bytes as f64).then(|| {
            format!("This call differs from those before it, for which `bench` gives {bytes} bytes.")
        })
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
