//! A diff as JSON. Keys may be added under the same `schema`, but none is renamed or removed.

use serde::Serialize;

use super::records::Subject;
use super::{Change, Counts, Diff, Status};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    kind: &'static str,
    old_name: &'a str,
    new_name: &'a str,
    old: Counts,
    new: Counts,
    change: Counts,
    changes: Vec<Row<'a>>,
    unchanged: usize,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Row<'a> {
    status: Status,
    name: &'a str,
    old: Option<Counts>,
    new: Option<Counts>,
    change: Option<Counts>,
    allocates_more: bool,
    #[serde(flatten)]
    subject: &'a Subject,
}

impl Diff {
    /// Every change, as `ilbox diff --json` writes it.
    pub fn json(&self) -> String {
        let document = Document {
            kind: self.kind.name(),
            old_name: &self.names[0],
            new_name: &self.names[1],
            old: self.old,
            new: self.new,
            change: self.new - self.old,
            changes: self.changes.iter().map(row).collect(),
            unchanged: self.unchanged,
            notes: &self.notes,
        };
        crate::text::json(SCHEMA, document)
    }
}

fn row(change: &Change) -> Row<'_> {
    Row {
        status: change.status,
        name: &change.name,
        old: change.old,
        new: change.new,
        change: change.difference(),
        allocates_more: change.allocates_more(),
        subject: &change.subject,
    }
}
