//! What changed, as plain records.

use std::cmp::Ordering;

use serde::Serialize;

use super::record::Case;
use super::{Counts, Kind};

/// What changed between two records. It displays as the table that the command prints.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diff {
    /// Whether its rows are lines or benchmarks.
    pub kind: Kind,
    /// The old side's total: of the run, or of one call of each benchmark that both sides measured.
    pub old: Counts,
    /// The same for the new side.
    pub new: Counts,
    /// Benchmarks that failed come first, and then the largest changes of bytes.
    pub changes: Vec<Change>,
    /// How many of the new side's lines or benchmarks allocate what they did.
    pub unchanged: usize,
    /// Sentences on what could mislead, such as that the two sides were measured in different ways.
    pub notes: Vec<String>,
    /// What the old and the new side are called.
    pub(super) names: [String; 2],
}

/// A line or a benchmark that does not allocate what it did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// What became of it.
    pub status: Status,
    /// As the table has it: `Parser.cs:12 in Parser.Parse`, or `Lists.Sum(Count = 100)`.
    pub name: String,
    /// What it allocated, if the old side measured it.
    pub old: Option<Counts>,
    /// What it allocates, if the new side measured it.
    pub new: Option<Counts>,
    pub(super) subject: Subject,
}

/// What became of a line or a benchmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Both sides have it.
    Changed,
    /// Only the new side has it. A line may have been there, and allocated nothing.
    Added,
    /// Only the old side has it. A line may still be there, and allocate nothing.
    Removed,
    /// The benchmark could not run on one side, or on either.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Subject {
    Line {
        old_place: Option<Place>,
        new_place: Option<Place>,
        /// With the largest change first.
        types: Vec<TypeChange>,
    },
    Benchmark {
        #[serde(flatten)]
        case: Case,
        old_error: Option<String>,
        new_error: Option<String>,
        /// By how much each count may differ and mean nothing.
        #[serde(skip)]
        tolerance: Counts,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Place {
    pub method: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub source: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct TypeChange {
    #[serde(rename = "type")]
    pub name: String,
    #[serde(skip)]
    pub spelt: String,
    pub change: Counts,
}

impl Status {
    pub(super) fn of(has_old: bool, has_new: bool) -> Self {
        match (has_old, has_new) {
            (false, _) => Self::Added,
            (_, false) => Self::Removed,
            _ => Self::Changed,
        }
    }
}

impl Change {
    /// Whether both sides have it, or it is a new line, and its bytes, objects or boxes rose. A mean must have risen
    /// by more than its tolerance.
    pub fn allocates_more(&self) -> bool {
        let tolerance = match self.subject {
            Subject::Line { .. } => Counts::default(),
            Subject::Benchmark { tolerance, .. } if self.status == Status::Changed => tolerance,
            Subject::Benchmark { .. } => return false,
        };
        self.difference().is_some_and(|it| (it - tolerance).each().into_iter().any(|rise| rise > 0.0))
    }

    /// A benchmark that did not run has not come to allocate nothing, so it has none.
    pub(super) fn difference(&self) -> Option<Counts> {
        match self.subject {
            Subject::Line { .. } => Some(self.new.unwrap_or_default() - self.old.unwrap_or_default()),
            Subject::Benchmark { .. } => Some(self.new? - self.old?),
        }
    }

    pub(super) fn largest_first(&self, other: &Self) -> Ordering {
        let size = |change: &Self| {
            let difference = change.difference().map(|it| it.each().map(|number| number.abs().to_bits()));
            (change.status == Status::Failed, difference, change.allocates_more())
        };
        size(other).cmp(&size(self))
    }
}
