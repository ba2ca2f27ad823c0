//! A profile as text for a terminal.

mod groups;
mod sites;
mod tree;
mod why;

use std::fmt;

use super::spelt::Spelt;
use super::wrapping::{Columns, Sheet};
use super::{Amount, Grouping, Outcome, Profile, Tier};
use crate::Collector;
use crate::run::collections_in_words;
use crate::text::{bytes, counted, grouped};
pub(super) use groups::write_lines;
pub(super) use sites::write_place;

const HEADING: [&str; 4] = ["bytes", "objects", "promoted", "alive"];

type Cells = [String; 4];

fn cells(bytes: u64, count: u64, promoted: u64, alive: Option<Amount>) -> Cells {
    let alive = alive.map_or("?".into(), |alive| grouped(alive.bytes));
    [grouped(bytes), grouped(count), grouped(promoted), alive]
}

fn objects(amount: Amount) -> String {
    format!("{}, {}", counted(amount.count, "object", "objects"), bytes(amount.bytes))
}

fn boxes(amount: Amount) -> String {
    format!("{}, {}", counted(amount.count, "box", "boxes"), bytes(amount.bytes))
}

impl Profile {
    /// How many lines, and how many types, `Display` lists.
    pub const DEFAULT_ROWS: usize = 15;

    /// The report that `ilbox profile` prints, with at most `rows` lines and as many types.
    pub fn table(&self, rows: usize) -> String {
        self.table_by(Grouping::default(), rows)
    }

    /// The report that `ilbox profile --by` prints, with at most `rows` rows in each of its tables.
    pub fn table_by(&self, grouping: Grouping, rows: usize) -> String {
        let mut sheet = self.sheet();
        self.write_summary(&mut sheet);
        if !self.sites.is_empty() && rows > 0 {
            self.write_groups(&mut sheet, grouping, rows);
        }
        if let Some(lifetimes) = self.lifetimes.as_ref().filter(|_| !self.sites.is_empty()) {
            self.write_lifetimes(&mut sheet, lifetimes, rows);
        }
        if let Some(retention) = &self.retention {
            retention.write(&mut sheet, rows);
        }
        if let Some(why) = &self.why {
            sheet.line("");
            why::write_why(&mut sheet, why);
        }
        if self.sites.iter().any(|site| site.in_linq) {
            let mark = if matches!(grouping, Grouping::Line | Grouping::Site) { "* " } else { "" };
            sheet.line(&format!(
                "\n{mark}LINQ here is ilbox's own implementation, so its bytes can differ from .NET's."
            ));
        }
        sheet.finish()
    }

    pub(super) fn sheet(&self) -> Sheet {
        let asked = self.why.iter().flat_map(|why| &why.type_names);
        let types = self.types.iter().map(|ty| &ty.type_name).chain(asked);
        let calls = self.tree.iter().map(|call| &call.method);
        Sheet::new(Spelt::among(
            self.spelling,
            types,
            self.sites.iter().map(|site| &site.method).chain(calls),
        ))
    }

    fn write_groups(&self, sheet: &mut Sheet, grouping: Grouping, rows: usize) {
        match grouping {
            Grouping::Line => {
                sheet.line("\nBy line");
                write_lines(sheet, &self.lines(), rows);
            }
            Grouping::Site => sites::write_sites(sheet, &self.sites, rows),
            Grouping::Type => {}
            Grouping::Method => return groups::write_methods(sheet, &self.methods(), rows),
            Grouping::Tree => return tree::write_tree(sheet, &self.tree, rows),
        }
        self.write_types(sheet, rows);
    }

    fn write_summary(&self, sheet: &mut Sheet) {
        let mut fact = |label: &str, text: &str| sheet.wrapped(&format!("{label:13}"), text);
        match (&self.method, self.calls) {
            (Some(method), Some(calls @ 2..)) => fact(&format!("{calls} calls of"), method),
            (Some(method), _) => fact("one call of", method),
            (None, _) => {}
        }
        match self.outcome {
            Outcome::Completed if self.exit_code == 0 => {}
            Outcome::Completed => fact("ended", &format!("with exit code {}", self.exit_code)),
            Outcome::Exception => fact("ended", "early, with an unhandled exception"),
            Outcome::Deadlock => fact("ended", "early, in a deadlock"),
            Outcome::Limit => fact("ended", "early, at a limit"),
            Outcome::Refused | Outcome::Failed => fact("ended", "early, with an error"),
            Outcome::Interrupted => fact("ended", "early, interrupted: these are the counts so far"),
        }
        fact("allocated", &objects(Amount { count: self.total_objects, bytes: self.total_bytes }));
        let all = self.boxes();
        if all.count == 0 {
            fact("  of which", "no boxes");
        } else {
            let payloads =
                self.sites.iter().filter_map(|site| Some(site.boxing.as_ref()?.payload * site.count));
            let payload: u64 = payloads.sum();
            let (payload, overhead) = (grouped(payload), grouped(all.bytes - payload));
            fact("  of which", &format!("{}: {payload} of payload, {overhead} of overhead", boxes(all)));
        }
        for tier in [Tier::Unoptimised, Tier::Optimised] {
            let removed = self.boxes_removed_by(tier);
            if removed.count > 0 {
                fact("  removable", &format!("{}, which .NET removes {}", boxes(removed), when(tier)));
            }
        }
        // That of one call would be mostly the garbage of the earlier ones.
        if self.method.is_none() {
            fact("peak heap", &format!("{}, garbage included", bytes(self.peak_bytes)));
        }
        match self.retained {
            Some(alive) => fact("alive", &format!("{} at the end", objects(alive))),
            None => fact("alive", "not known, as the run stopped early"),
        }
        fact("collections", &collections_in_words(self.collector, self.collections));
        if self.collector == Collector::Generational {
            fact("promoted", &bytes(self.promoted_bytes));
        }
        if let Some(lifetimes) = self.lifetimes.as_ref().filter(|_| self.promoted_bytes > 0) {
            fact("  of which", &format!("{} were dead already", bytes(lifetimes.all.promoted_dead_bytes)));
        }
    }

    fn write_types(&self, sheet: &mut Sheet, rows: usize) {
        sheet.line("\nBy type");
        let (shown, rest) = self.types.split_at(rows.min(self.types.len()));
        let numbers: Vec<_> =
            shown.iter().map(|ty| cells(ty.bytes, ty.count, ty.promoted_bytes, ty.alive)).collect();
        let columns = Columns::headed(sheet, HEADING, "type", &numbers);
        for (ty, numbers) in shown.iter().zip(&numbers) {
            let all = self.types.iter().map(|it| &*it.type_name);
            let name = type_among(&sheet.spelt, &ty.type_name, ty.type_assembly.as_deref(), all);
            sheet.line(&columns.row(numbers, &name, if ty.is_box { " (box)" } else { "" }));
        }
        write_rest(sheet, rest.iter().map(|ty| ty.bytes), ["more type", "more types"]);
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.table(Self::DEFAULT_ROWS).trim_end())
    }
}

/// A type's name, after its assembly if another of `all` has the same.
pub(super) fn type_among<'a>(
    spelt: &Spelt,
    name: &str,
    assembly: Option<&str>,
    all: impl Iterator<Item = &'a str>,
) -> String {
    let has_namesake = all.filter(|&other| other == name).nth(1).is_some();
    assembly.filter(|_| has_namesake).map_or(String::new(), |assembly| format!("[{assembly}]"))
        + &spelt.type_name(name)
}

fn when(tier: Tier) -> &'static str {
    match tier {
        Tier::Unoptimised => "even in unoptimised code (tier 0) of a Release build",
        Tier::Optimised => "in optimised code (tier 1)",
    }
}

pub(super) fn write_rest(
    sheet: &mut Sheet,
    sizes: impl ExactSizeIterator<Item = u64>,
    [one, many]: [&str; 2],
) {
    if sizes.len() > 0 {
        sheet.line(&format!("and {}, with {}", counted(sizes.len() as u64, one, many), bytes(sizes.sum())));
    }
}
