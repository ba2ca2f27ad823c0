//! Holds a run to an earlier one: no line and no benchmark may allocate more than it did.

use std::path::Path;

use super::circumstances::scope;
use super::display::{finished, rows};
use super::record::Content;
use super::records::Subject;
use super::{Change, Diff, Kind, Record, Status, refusal};
use crate::Error;
use crate::bench::Comparison;
use crate::profile::{Outcome, Profile};
use crate::text::{counted, printable};

/// What messages call the side that is checked.
const THIS_RUN: &str = "this run";

/// A note names so many benchmarks, and counts the rest.
const BENCHMARKS_NAMED: usize = 10;

/// An earlier profile or set of benchmarks, which a later one must not exceed.
#[derive(Clone, Debug)]
pub struct Baseline(Record);

/// What came of checking against a [`Baseline`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Verdict {
    /// If the baseline is not met, a report for people, which names all that allocates more.
    pub outcome: Result<(), String>,
    /// Sentences on what was not compared, or was measured in another way.
    pub notes: Vec<String>,
}

impl Baseline {
    /// Reads the JSON of the command that `kind` stands for.
    ///
    /// # Errors
    /// As for [`Record::open`] and [`Self::new`].
    pub fn open(path: impl AsRef<Path>, kind: Kind) -> Result<Self, Error> {
        Self::new(Record::open(path)?, kind)
    }

    /// Takes a record as the baseline for results of this kind.
    ///
    /// # Errors
    /// If it is of the other kind, or of a run that did not finish, or has no benchmark that ran.
    pub fn new(record: Record, kind: Kind) -> Result<Self, Error> {
        let name = &record.name;
        if record.kind() != kind {
            let (found, wanted) = (record.kind().command(), kind.command());
            return Err(refusal(format!("{name} is from `{found}`, so it is no baseline for `{wanted}`")));
        }
        if matches!(&record.content, Content::Bench(all) if all.benchmarks.is_empty()) {
            return Err(refusal(format!("{name} has no benchmark that ran, so it is no baseline")));
        }
        record.check_finished().map(|()| Self(record))
    }

    /// What it was read from. Align a run with that before it starts.
    pub fn record(&self) -> &Record {
        &self.0
    }

    /// Fails if the run did not finish, or any line has more bytes, objects or boxes, whatever the total does.
    pub fn check_profile(&self, profile: &Profile) -> Verdict {
        match profile.outcome {
            Outcome::Completed => self.check(Record::of_profile(THIS_RUN, profile)),
            _ => unmet("the run did not finish"),
        }
    }

    /// Fails if a benchmark could not run, or has more bytes, objects or boxes, or if none is in the baseline.
    pub fn check_bench(&self, comparison: &Comparison) -> Verdict {
        self.check(Record::of_bench(THIS_RUN, comparison))
    }

    /// As [`Self::check_profile`] or [`Self::check_bench`], for results that may have been saved.
    pub fn check_record(&self, record: &Record) -> Verdict {
        if let (Content::Profile(old), Content::Profile(new)) = (&self.0.content, &record.content)
            && old.method.is_some() != new.method.is_some()
        {
            return unmet(&format!(
                "{} is of {}, and {} is of {}",
                self.0.name,
                scope(old),
                record.name,
                scope(new)
            ));
        }
        Diff::between(&self.0, record).map_or_else(|error| unmet(&error.message), |diff| self.judge(&diff))
    }

    fn check(&self, record: Result<Record, Error>) -> Verdict {
        record.map_or_else(|error| unmet(&error.message), |record| self.check_record(&record))
    }

    fn judge(&self, diff: &Diff) -> Verdict {
        let (name, mut report, mut notes) = (&self.0.name, Vec::new(), diff.notes.clone());
        let those =
            |holds: fn(&Change) -> bool| diff.changes.iter().filter(|it| holds(it)).collect::<Vec<_>>();
        let (risen, failed) = (those(Change::allocates_more), those(has_failed_now));
        if !risen.is_empty() {
            let row = diff.kind.row_name();
            let rows_allocate =
                counted(risen.len() as u64, &format!("{row} allocates"), &format!("{row}s allocate"));
            report.push(format!("over the baseline: {rows_allocate} more than in {name}"));
            report.extend(rows(diff.kind, &risen));
        }
        report.extend(failed.iter().map(|it| format!("the baseline is not met: {} did not finish", it.name)));
        if diff.kind == Kind::Bench {
            let unknown = those(|it| it.old.is_none() && it.new.is_some());
            notes.extend(listed(&format!("Not checked, for want of a measurement in {name}"), &unknown));
            notes.extend(listed(
                &format!("In {name}, but not run"),
                &those(|it| it.status == Status::Removed),
            ));
            if !diff.has_totals() && failed.is_empty() {
                report.push(format!("the baseline is not met: none of these benchmarks is in {name}"));
            }
        }
        let outcome = if report.is_empty() { Ok(()) } else { Err(finished(&report).trim_end().to_owned()) };
        Verdict { outcome, notes: notes.iter().map(|note| printable(note).into_owned()).collect() }
    }
}

fn unmet(reason: &str) -> Verdict {
    Verdict { outcome: Err(format!("the baseline is not met: {}", printable(reason))), notes: Vec::new() }
}

fn has_failed_now(change: &Change) -> bool {
    matches!(change.subject, Subject::Benchmark { new_error: Some(_), .. })
}

fn listed(heading: &str, changes: &[&Change]) -> Option<String> {
    let mut names: Vec<_> = changes.iter().take(BENCHMARKS_NAMED).map(|it| it.name.clone()).collect();
    if let rest @ 1.. = changes.len() - names.len() {
        names.push(format!("and {rest} more"));
    }
    (!names.is_empty()).then(|| format!("{heading}: {}.", names.join("; ")))
}
