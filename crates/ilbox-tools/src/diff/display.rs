//! Sets a diff in a table for a terminal. Its cells and sentences serve the Markdown too.

use std::fmt;

use super::counts::{UNITS, amount, share, signed};
use super::records::{Place, Subject};
use super::{Change, Counts, Diff, Kind, Status};
use crate::text::{counted, grouped, printable, wrapped};

/// So many of a line's types are named.
const TYPES_NAMED: usize = 3;

pub(super) const HEADINGS: [&str; 5] = ["old bytes", "new bytes", "change", "objects", "boxes"];

impl Diff {
    /// How many changes the table lists unless it is told otherwise.
    pub const DEFAULT_ROWS: usize = 15;

    /// The totals and the first `top` changes, as `ilbox diff` prints them.
    pub fn table(&self, top: usize) -> String {
        let mut lines: Vec<_> =
            ["old", "new"].iter().zip(&self.names).map(|(side, name)| format!("{side}  {name}")).collect();
        if self.has_totals() {
            let headings = ["", "old", "new", "change", ""].map(str::to_owned);
            let mut rows: Vec<_> = [headings].into_iter().chain(self.totals()).collect();
            rows.iter_mut().for_each(|row| row[0] = format!("{:7}", row[0]));
            lines.push(String::new());
            lines.extend(aligned(&rows));
        }
        lines.push(String::new());
        lines.extend(rows(self.kind, &self.changes.iter().take(top).collect::<Vec<_>>()));
        lines.extend(self.rest(top));
        if lines.last().is_some_and(|line| !line.is_empty()) {
            lines.push(String::new());
        }
        lines.extend(wrapped("", self.summary().split(' ')));
        lines.extend(self.notes.iter().flat_map(|note| wrapped("note: ", note.split(' '))));
        finished(&lines)
    }

    /// The totals of benchmarks are of those that both sides measured, and there may be none.
    pub(super) fn has_totals(&self) -> bool {
        self.kind == Kind::Profile || self.unchanged + self.count(Status::Changed) > 0
    }

    pub(super) fn totals(&self) -> impl Iterator<Item = [String; 5]> {
        let each = UNITS.into_iter().zip(self.old.each()).zip(self.new.each());
        each.map(|((unit, old), new)| {
            [unit.into(), amount(old), amount(new), signed(new - old), share(old, new)]
        })
    }

    /// What lies beyond the first `top` changes.
    pub(super) fn rest(&self, top: usize) -> Option<String> {
        let rest = self.changes.get(top..).filter(|rest| !rest.is_empty())?;
        let bytes = signed(rest.iter().filter_map(Change::difference).sum::<Counts>().bytes);
        let more = if top == 0 { ("change", "changes") } else { ("more change", "more changes") };
        let and = if top == 0 { "" } else { "and " };
        Some(format!("{and}{}, of {bytes} bytes together", counted(rest.len() as u64, more.0, more.1)))
    }

    pub(super) fn summary(&self) -> String {
        let more =
            self.changes.iter().filter(|it| it.status == Status::Changed && it.allocates_more()).count();
        let tallies = [
            (more, "up"),
            (self.count(Status::Changed) - more, "down"),
            (self.count(Status::Added), "added"),
            (self.count(Status::Removed), "removed"),
            (self.count(Status::Failed), "failed"),
            (self.unchanged, "unchanged"),
        ];
        let tallies = tallies.into_iter().filter(|it| it.0 > 0);
        let tallies: Vec<_> =
            tallies.map(|(count, word)| format!("{} {word}", grouped(count as u64))).collect();
        let tallies = if tallies.is_empty() { "none".into() } else { tallies.join(", ") };
        match self.kind {
            Kind::Profile => format!("Lines that allocate: {tallies}."),
            Kind::Bench if self.has_totals() => {
                format!(
                    "Benchmarks: {tallies}. The totals are for one call of each that both sides measured."
                )
            }
            Kind::Bench => format!("Benchmarks: {tallies}. None was measured on both sides."),
        }
    }

    pub(super) fn count(&self, status: Status) -> usize {
        self.changes.iter().filter(|change| change.status == status).count()
    }
}

impl fmt::Display for Diff {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.table(Self::DEFAULT_ROWS))
    }
}

impl Kind {
    pub(super) fn row_name(self) -> &'static str {
        match self {
            Self::Profile => "line",
            Self::Bench => "benchmark",
        }
    }
}

impl Change {
    /// In the order of [`HEADINGS`].
    pub(super) fn cells(&self) -> [String; 5] {
        let missing = if matches!(self.subject, Subject::Line { .. }) { "0" } else { "-" };
        let [old, new] = [self.old, self.new].map(|side| side.map_or(missing.into(), |it| amount(it.bytes)));
        let [bytes, objects, boxes] =
            self.difference().map_or(["-"; 3].map(String::from), |it| it.each().map(signed));
        [old, new, bytes, objects, boxes]
    }

    /// What follows its name, in brackets. It holds none of the program's text.
    pub(super) fn remark(&self) -> Option<String> {
        let remark = match (self.status, &self.subject) {
            (Status::Added, _) => "added".into(),
            (Status::Removed, _) => "removed".into(),
            (Status::Failed, _) => "failed".into(),
            (Status::Changed, Subject::Line { old_place: Some(old), new_place: Some(new), .. }) => {
                format!("was line {}", old.line.filter(|_| old.line != new.line)?)
            }
            (Status::Changed, _) => return None,
        };
        Some(format!(" ({remark})"))
    }

    /// The source, the types or the errors: each a label, and text that is the program's.
    pub(super) fn details(&self) -> Vec<(&'static str, String)> {
        match &self.subject {
            Subject::Line { old_place, new_place, types } => {
                let source = |place: &Option<Place>| place.as_ref()?.source.clone();
                let mut details = match (source(old_place), source(new_place)) {
                    (Some(old), Some(new)) if old != new => vec![("old: ", old), ("new: ", new)],
                    (old, new) => new.or(old).map(|text| ("", text)).into_iter().collect(),
                };
                let named = types.iter().take(TYPES_NAMED);
                let mut named: Vec<_> =
                    named.map(|it| format!("{} {}", signed(it.change.bytes), it.spelt)).collect();
                if let rest @ 1.. = types.len().saturating_sub(TYPES_NAMED) {
                    named.push(format!("and {}", counted(rest as u64, "more type", "more types")));
                }
                details.extend((!named.is_empty()).then(|| ("", named.join("; "))));
                details
            }
            Subject::Benchmark { old_error, new_error, .. } => {
                let first_line = |error: &str| error.lines().next().unwrap_or(error).to_owned();
                let errors = [("old: ", old_error), ("new: ", new_error)].into_iter();
                errors.filter_map(|(side, error)| Some((side, first_line(error.as_ref()?)))).collect()
            }
        }
    }
}

/// A row for each change under the headings, with its details below it.
pub(super) fn rows(kind: Kind, changes: &[&Change]) -> Vec<String> {
    if changes.is_empty() {
        return Vec::new();
    }
    let cells = [HEADINGS.map(str::to_owned)].into_iter().chain(changes.iter().map(|change| change.cells()));
    let mut numbers = aligned(&cells.collect::<Vec<_>>()).into_iter();
    let mut lines = Vec::from_iter(numbers.next().map(|headings| format!("{headings}  {}", kind.row_name())));
    for (numbers, change) in numbers.zip(changes) {
        lines.push(format!("{numbers}  {}{}", change.name, change.remark().unwrap_or_default()));
        lines.extend(change.details().into_iter().map(|(label, text)| format!("    {label}{text}")));
    }
    lines
}

fn aligned(rows: &[[String; 5]]) -> Vec<String> {
    let widths: [usize; 5] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0));
    let line = |row: &[String; 5]| {
        row.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}")).collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(line).collect()
}

/// Text in which nothing from a file can move the cursor.
pub(super) fn finished(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{}\n", printable(line.trim_end()))).collect()
}
