//! A profile as text for a terminal.

use std::fmt;

use super::names::bare_method_name;
use super::wrapping::{Columns, INDENT, Sheet, shortened};
use super::{Amount, LibraryPath, Outcome, Profile, RootPath, Site, Tier, Why};
use crate::Collector;
use crate::run::collections_in_words;
use crate::text::{WIDTH, bytes, counted, grouped};

/// The steps that are shown at each end of a path that is too long to show whole.
const STEPS_AT_EACH_END: usize = 8;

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
    /// How many sites, and how many types, `Display` lists.
    pub const DEFAULT_ROWS: usize = 15;

    /// The report that `ilbox profile` prints, with at most `rows` sites and as many types.
    pub fn table(&self, rows: usize) -> String {
        let mut sheet = Sheet::default();
        self.write_summary(&mut sheet);
        if !self.sites.is_empty() && rows > 0 {
            sheet.line("\nBy site");
            write_sites(&mut sheet, &self.sites.iter().collect::<Vec<_>>(), rows);
            sheet.line("\nBy type");
            self.write_types(&mut sheet, rows);
        }
        if let Some(lifetimes) = self.lifetimes.as_ref().filter(|_| !self.sites.is_empty()) {
            self.write_lifetimes(&mut sheet, lifetimes, rows);
        }
        if let Some(retention) = &self.retention {
            retention.write(&mut sheet, rows);
        }
        if let Some(why) = &self.why {
            sheet.line("");
            write_why(&mut sheet, why);
        }
        if self.sites.iter().any(|site| site.in_linq) {
            sheet.line("\n* LINQ here is ilbox's own implementation, so its bytes can differ from .NET's.");
        }
        sheet.finish()
    }

    fn write_summary(&self, sheet: &mut Sheet) {
        let mut fact = |label: &str, text: &str| sheet.wrapped(&format!("{label:13}"), text);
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
        fact("peak heap", &format!("{}, garbage included", bytes(self.peak_bytes)));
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
        let (shown, rest) = self.types.split_at(rows.min(self.types.len()));
        let numbers: Vec<_> =
            shown.iter().map(|ty| cells(ty.bytes, ty.count, ty.promoted_bytes, ty.alive)).collect();
        let columns = write_heading(sheet, &numbers);
        for (ty, numbers) in shown.iter().zip(&numbers) {
            let all = self.types.iter().map(|it| &*it.type_name);
            let name = type_among(&ty.type_name, ty.type_assembly.as_deref(), all);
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
    name: &str,
    assembly: Option<&str>,
    all: impl Iterator<Item = &'a str>,
) -> String {
    let has_namesake = all.filter(|&other| other == name).nth(1).is_some();
    assembly.filter(|_| has_namesake).map_or(String::new(), |assembly| format!("[{assembly}]")) + name
}

fn when(tier: Tier) -> &'static str {
    match tier {
        Tier::Unoptimised => "even in unoptimised code (tier 0) of a Release build",
        Tier::Optimised => "in optimised code (tier 1)",
    }
}

fn write_heading(sheet: &mut Sheet, numbers: &[Cells]) -> Columns<4> {
    Columns::headed(sheet, ["bytes", "objects", "promoted", "alive"], "type", numbers)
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

pub(super) fn write_sites(sheet: &mut Sheet, sites: &[&Site], rows: usize) {
    let (shown, rest) = sites.split_at(rows.min(sites.len()));
    let numbers: Vec<_> =
        shown.iter().map(|site| cells(site.bytes, site.count, site.promoted_bytes, site.alive)).collect();
    let columns = write_heading(sheet, &numbers);
    for (site, numbers) in shown.iter().zip(&numbers) {
        let (boxed, linq) =
            (if site.boxing.is_some() { " (box)" } else { "" }, if site.in_linq { " *" } else { "" });
        sheet.line(&columns.row(numbers, &site.type_name, &format!("{boxed}{linq}")));
        write_site(sheet, site);
    }
    write_rest(sheet, rest.iter().map(|site| site.bytes), ["more site", "more sites"]);
}

pub(super) fn write_place(sheet: &mut Sheet, site: &Site) {
    let place = site
        .place
        .as_ref()
        .map_or(String::new(), |(file, line)| format!("{}:{line} ", ilbox_dotnet::file_name(file)));
    let room = WIDTH - INDENT.len();
    let place = shortened(&format!("{place}in {}", site.method), room - 1);
    let (code, left) = (site.source_line.as_deref().unwrap_or(site.opcode), room - 1 - place.chars().count());
    if code.chars().count() < left {
        sheet.line(&format!("{INDENT}{place}: {}", shortened(code, left - 1)));
    } else {
        sheet.line(&format!("{INDENT}{place}:"));
        // Source text is cut and not abbreviated, so that it can still be searched for.
        let code = crate::text::printable(code);
        let kept = if code.chars().count() > room - 2 { room - 5 } else { room - 2 };
        let cut = if kept < room - 2 { "..." } else { "" };
        sheet.line(&format!("{INDENT}  {}{cut}", code.chars().take(kept).collect::<String>()));
    }
    if let [largest, others @ ..] = &site.library_paths[..] {
        write_calls(sheet, largest, others);
    } else if let Some(method) = &site.library_method {
        let call = site.library_call.as_ref().filter(|&call| call != method);
        let call = call.map_or(String::new(), |call| format!("{call}, by "));
        sheet.line(&format!("{INDENT}{}", shortened(&format!("inside {call}{method}"), room)));
    }
}

fn write_site(sheet: &mut Sheet, site: &Site) {
    write_place(sheet, site);
    if let Some(explanation) = &site.explanation {
        sheet.wrapped(INDENT, explanation);
    }
    if let Some(boxing) = &site.boxing {
        let (payload, overhead) = (bytes(boxing.payload), grouped(boxing.overhead));
        sheet.wrapped(INDENT, &format!("{payload} of payload + {overhead} of overhead; {}", boxing.cause));
        if let Some(tier) = boxing.removed_by {
            sheet.wrapped(INDENT, &format!(".NET removes this box {}", when(tier)));
        }
    }
}

fn write_calls(sheet: &mut Sheet, largest: &LibraryPath, others: &[LibraryPath]) {
    let mut calls: Vec<_> = largest.calls.iter().map(|call| bare_method_name(call)).collect();
    // An overload often only calls the next.
    calls.dedup();
    let mut text = calls.join(" > ");
    if !others.is_empty() {
        let (ways, rest) = (others.len() as u64, others.iter().map(|path| path.amount.bytes).sum());
        text += &format!(", and {} by {}", bytes(rest), counted(ways, "other way", "other ways"));
    }
    sheet.wrapped(&format!("{INDENT}inside "), &text);
}

fn write_why(sheet: &mut Sheet, why: &Why) {
    let name = match &why.type_names[..] {
        [] => return sheet.wrapped("", &format!("The run used no type named {}.", why.asked)),
        [only] => only,
        _ => &why.asked,
    };
    if why.moments_without_room > 0 {
        let moments = counted(why.moments_without_room, "moment", "moments");
        sheet.wrapped(
            "",
            &format!("The system had too little memory to look at {moments}, which the rest leaves out."),
        );
    }
    if why.alive.count == 0 {
        sheet.wrapped("", &format!("No {name} was alive after a collection or at the end."));
    } else {
        let moment = why.after_collection.map_or("at the end".into(), |n| format!("after collection {n}"));
        sheet.wrapped("", &format!("Why {name} is alive"));
        sheet.line(&format!("The most was alive {moment}: {}.", objects(why.alive)));
        sheet.line(&match why.retained {
            Some(all) => format!("With all that it alone held, it retained {}.", objects(all)),
            None => "The system had too little memory to find what it retained.".into(),
        });
    }
    if why.collections_skipped > 0 {
        let skipped = counted(why.collections_skipped, "young collection was", "young collections were");
        sheet.line(&format!("To save time, {skipped} not looked at."));
    }
    let mut rest = why.alive;
    for path in &why.paths {
        write_path(sheet, path);
        rest = Amount { count: rest.count - path.amount.count, bytes: rest.bytes - path.amount.bytes };
    }
    if rest.count > 0 {
        sheet.line(&format!("\nand {}, by other paths", objects(rest)));
    }
}

fn write_path(sheet: &mut Sheet, path: &RootPath) {
    sheet.line(&format!("\n{}", objects(path.amount)));
    let hidden = STEPS_AT_EACH_END..path.steps.len().saturating_sub(STEPS_AT_EACH_END);
    for (index, step) in path.steps.iter().enumerate() {
        if !hidden.contains(&index) {
            let times =
                if step.times > 1 { format!(" ({} times)", grouped(step.times.into())) } else { "".into() };
            sheet.wrapped(INDENT, &format!("{} -> {}{times}", step.holder, step.type_name));
        } else if index == hidden.start {
            let count = path.steps[hidden.clone()].iter().map(|step| u64::from(step.times)).sum();
            sheet.line(&format!("{INDENT}... {}", counted(count, "more reference", "more references")));
        }
    }
    if path.further > 0 {
        let further = counted(path.further.into(), "reference", "references");
        let fields = path.repeating_fields.join(", ");
        let through = if fields.is_empty() { fields } else { format!(", through {fields}") };
        sheet.wrapped(INDENT, &format!("the others lie up to {further} further{through}"));
    }
}
