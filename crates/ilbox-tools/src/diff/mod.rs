//! What changed between two profiles, or between two sets of benchmarks.
//!
//! Each side is a [`Record`], which is always read from JSON (`read.rs`), so a live run and a saved one cannot be
//! treated differently. `lines/` and `benchmarks.rs` pair the rows of the two sides. A [`Baseline`] is the old side of
//! a diff in which nothing may rise.

mod baseline;
mod benchmarks;
mod circumstances;
mod counts;
mod display;
mod json;
mod lines;
mod markdown;
mod read;
mod record;
mod records;
mod running;

use crate::{Error, ErrorKind};
pub use baseline::{Baseline, Verdict};
pub use counts::Counts;
pub use read::{MAX_JSON_BYTES, starts_as_json};
use record::Content;
pub use record::{Kind, Record};
pub use records::{Change, Diff, Status};
pub use running::SharedInput;

impl Diff {
    /// Compares two profiles by line, or two sets of benchmarks by benchmark.
    ///
    /// # Errors
    /// If the two are of different kinds, or either is the profile of a run that did not finish.
    pub fn between(old: &Record, new: &Record) -> Result<Self, Error> {
        old.check_finished()?;
        new.check_finished()?;
        let mut diff = match (&old.content, &new.content) {
            (Content::Profile(old), Content::Profile(new)) => lines::compare(old, new),
            (Content::Bench(old), Content::Bench(new)) => benchmarks::compare(old, new),
            _ => {
                let [old, new] =
                    [old, new].map(|it| format!("{} is from `{}`", it.name, it.kind().command()));
                return Err(refusal(format!("{old} and {new}, so they cannot be compared")));
            }
        };
        diff.names = [old.name.clone(), new.name.clone()];
        diff.notes.splice(0..0, circumstances::differences(old, new));
        diff.changes.sort_by(Change::largest_first);
        Ok(diff)
    }
}

fn refusal(message: String) -> Error {
    Error::new(ErrorKind::Refused, message)
}
