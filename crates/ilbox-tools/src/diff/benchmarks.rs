//! Pairs the benchmarks of two sides by class, method, parameters and size of gen 0.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::record::{Benchmark, Benchmarks, Case, Parameter};
use super::records::Subject;
use super::{Change, Counts, Diff, Kind, Status};
use crate::text::{counted, size};

/// Means over different numbers of calls are the same within this share of the old one.
const TOLERANCE: f64 = 0.02;

/// The tolerance of a mean near zero: about one small object in a hundred calls.
const LEAST_TOLERANCE: Counts = Counts { bytes: 0.5, objects: 0.01, boxes: 0.01 };

/// A case, with its measurement or the reason that there is none.
type Row<'a> = (&'a Case, Result<&'a Benchmark, &'a str>);

pub(super) fn compare(old: &Benchmarks, new: &Benchmarks) -> Diff {
    let (sizes, mut notes) = ([old.gen0_sizes(), new.gen0_sizes()], Vec::new());
    // Without a sweep the size tells no benchmark from another.
    let is_swept = sizes.iter().any(|sizes| sizes.len() > 1);
    if let (false, Some(&old @ 1..), Some(&new @ 1..)) = (is_swept, sizes[0].first(), sizes[1].first())
        && old != new
    {
        notes.push(format!("The sizes of gen 0 differ: {} before, and {} now.", size(old), size(new)));
    }
    let (mut totals, mut changes) = ([Counts::default(); 2], Vec::new());
    let (mut unchanged, mut tolerated) = (0, 0);
    for (case, [old, new]) in pairs(old, new, is_swept) {
        let measured = [old, new].map(|side| side.and_then(Result::ok));
        let mut tolerance = Counts::default();
        if let [Some(old), Some(new)] = measured {
            totals = [totals[0] + old.counts(), totals[1] + new.counts()];
            tolerance = tolerance_between(old, new);
            let differences = (new.counts() - old.counts()).each();
            if differences.into_iter().zip(tolerance.each()).all(|(by, most)| by.abs() <= most) {
                unchanged += 1;
                tolerated += u64::from(new.counts() != old.counts());
                continue;
            }
        }
        let [old_error, new_error] = [old, new].map(|side| side?.err().map(str::to_owned));
        let has_failed = old_error.is_some() || new_error.is_some();
        changes.push(Change {
            status: if has_failed { Status::Failed } else { Status::of(old.is_some(), new.is_some()) },
            name: name(case, is_swept),
            old: measured[0].map(Benchmark::counts),
            new: measured[1].map(Benchmark::counts),
            subject: Subject::Benchmark { case: case.clone(), old_error, new_error, tolerance },
        });
    }
    if tolerated > 0 {
        notes.push(format!(
            "The means of {} differ within the tolerance of {}%, which is taken as no change.",
            counted(tolerated, "benchmark", "benchmarks"),
            TOLERANCE * 100.0
        ));
    }
    let [old, new] = totals;
    Diff { kind: Kind::Bench, old, new, changes, unchanged, notes, names: Default::default() }
}

type Pair<'a> = (&'a Case, [Option<Result<&'a Benchmark, &'a str>>; 2]);

/// In the new side's order, and then those that only the old side has. Cases that read alike pair in their order.
fn pairs<'a>(old: &'a Benchmarks, new: &'a Benchmarks, is_swept: bool) -> Vec<Pair<'a>> {
    let key = |case: &'a Case| {
        let mut parameters: Vec<&Parameter> = case.parameters.iter().collect();
        parameters.sort();
        (&case.class, &case.method, parameters, is_swept.then_some(case.gen0_size))
    };
    let mut waiting = FxHashMap::<_, VecDeque<_>>::default();
    rows(old).enumerate().for_each(|(at, (case, _))| waiting.entry(key(case)).or_default().push_back(at));
    let mut unpaired: Vec<_> = rows(old).map(Some).collect();
    let pair = |(case, result): Row<'a>| {
        let old = waiting.get_mut(&key(case)).and_then(|queue| unpaired[queue.pop_front()?].take());
        (case, [old.map(|it| it.1), Some(result)])
    };
    let mut pairs: Vec<_> = rows(new).map(pair).collect();
    pairs.extend(unpaired.into_iter().flatten().map(|(case, result)| (case, [Some(result), None])));
    pairs
}

fn rows(all: &Benchmarks) -> impl Iterator<Item = Row<'_>> {
    let measured = all.benchmarks.iter().map(|it| (&it.case, Ok(it)));
    measured.chain(all.failures.iter().map(|it| (&it.case, Err(&*it.error))))
}

fn tolerance_between(old: &Benchmark, new: &Benchmark) -> Counts {
    if !old.is_mean() && (!new.is_mean() || old.bytes == 0.0) || old.calls == new.calls {
        return Counts::default();
    }
    let operations = f64::from(new.operations.unwrap_or(1).max(1));
    let within = |old: f64, least: f64| (old * TOLERANCE).max(least / operations);
    Counts {
        bytes: within(old.bytes, LEAST_TOLERANCE.bytes),
        objects: within(old.objects, LEAST_TOLERANCE.objects),
        boxes: within(old.boxes, LEAST_TOLERANCE.boxes),
    }
}

fn name(case: &Case, is_swept: bool) -> String {
    let mut name = case.name().full();
    if is_swept && case.gen0_size > 0 {
        name += &format!(", gen 0 of {}", size(case.gen0_size));
    }
    name
}
