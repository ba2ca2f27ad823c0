//! The table by site, and what any table says about a site.

use std::cmp::Reverse;

use super::super::Site;
use super::super::spelt::Spelt;
use super::super::wrapping::{Columns, INDENT, Sheet, shortened};
use super::{HEADING, cells, when, write_rest};
use crate::text::{WIDTH, bytes, counted, grouped, printable};

pub(super) fn write_sites(sheet: &mut Sheet, sites: &[Site], rows: usize) {
    sheet.line("\nBy site");
    let (shown, rest) = sites.split_at(rows.min(sites.len()));
    let numbers: Vec<_> =
        shown.iter().map(|site| cells(site.bytes, site.count, site.promoted_bytes, site.alive)).collect();
    let columns = Columns::headed(sheet, HEADING, "type", &numbers);
    for (site, numbers) in shown.iter().zip(&numbers) {
        sheet.line(&columns.row(numbers, &sheet.spelt.type_name(&site.type_name), &marks(site)));
        write_place(sheet, site);
        write_reasons(sheet, INDENT, site);
    }
    write_rest(sheet, rest.iter().map(|site| site.bytes), ["more site", "more sites"]);
}

/// What follows the name of its type.
pub(super) fn marks(site: &Site) -> String {
    format!("{}{}", if site.boxing.is_some() { " (box)" } else { "" }, if site.in_linq { " *" } else { "" })
}

/// As in `app.cs:12`.
pub(super) fn file_and_line(site: &Site) -> Option<String> {
    site.place.as_ref().map(|(file, line)| format!("{}:{line}", ilbox_dotnet::file_name(file)))
}

/// As in `app.cs:12 in Program.Main`.
pub(super) fn place(spelt: &Spelt, site: &Site) -> String {
    let line = file_and_line(site).map(|line| line + " ").unwrap_or_default();
    format!("{line}in {}", spelt.method_name(&site.method))
}

pub(in super::super) fn write_place(sheet: &mut Sheet, site: &Site) {
    let room = WIDTH - INDENT.len();
    let place = shortened(&place(&sheet.spelt, site), room - 1);
    let (code, left) = (site.source_line.as_deref().unwrap_or(site.opcode), room - 1 - place.chars().count());
    if code.chars().count() < left {
        sheet.line(&format!("{INDENT}{place}: {}", shortened(code, left - 1)));
    } else {
        sheet.line(&format!("{INDENT}{place}:"));
        write_code(sheet, &format!("{INDENT}  "), code);
    }
    write_ways(sheet, INDENT, &[site]);
}

/// Source text is cut and not abbreviated, so that it can still be searched for.
pub(super) fn write_code(sheet: &mut Sheet, label: &str, code: &str) {
    let (code, room) = (printable(code), WIDTH.saturating_sub(label.chars().count()));
    let (kept, cut) = if code.chars().count() > room { (room.saturating_sub(3), "...") } else { (room, "") };
    sheet.line(&format!("{label}{}{cut}", code.chars().take(kept).collect::<String>()));
}

/// Names the library's calls that most of the sites' bytes came through, if any did.
pub(super) fn write_ways(sheet: &mut Sheet, indent: &str, sites: &[&Site]) {
    let spelt = &sheet.spelt;
    let mut ways: Vec<_> = sites.iter().flat_map(|site| ways_of(spelt, site)).collect();
    ways.sort();
    ways.dedup_by(|later, first| {
        let is_same = later.0 == first.0;
        first.1 += if is_same { later.1 } else { 0 };
        is_same
    });
    ways.sort_by_key(|(calls, bytes)| (calls.is_none(), Reverse(*bytes)));
    let [(Some(calls), _), others @ ..] = &ways[..] else { return };
    let mut text = calls.clone();
    if !others.is_empty() {
        let (ways, rest) = (others.len() as u64, others.iter().map(|&(_, bytes)| bytes).sum());
        text += &format!(", and {} by {}", bytes(rest), counted(ways, "other way", "other ways"));
    }
    sheet.wrapped(&format!("{indent}inside "), &text);
}

/// The library's calls in words, or `None` if the instruction itself allocated, and the bytes.
fn ways_of(spelt: &Spelt, site: &Site) -> Vec<(Option<String>, u64)> {
    if !site.library_paths.is_empty() {
        return site
            .library_paths
            .iter()
            .map(|path| (Some(spelt.chain(&path.calls)), path.amount.bytes))
            .collect();
    }
    let in_words = |method: &String| {
        let call = site.library_call.as_ref().filter(|&call| call != method);
        let call = call.map_or(String::new(), |call| format!("{}, by ", spelt.method_name(call)));
        call + &spelt.method_name(method)
    };
    vec![(site.library_method.as_ref().map(in_words), site.bytes)]
}

/// Why its objects are made, where the code does not say.
pub(super) fn write_reasons(sheet: &mut Sheet, indent: &str, site: &Site) {
    if let Some(explanation) = &site.explanation {
        sheet.wrapped(indent, explanation);
    }
    if let Some(boxing) = &site.boxing {
        let (payload, overhead) = (bytes(boxing.payload), grouped(boxing.overhead));
        sheet.wrapped(indent, &format!("{payload} of payload + {overhead} of overhead; {}", boxing.cause));
        if let Some(tier) = boxing.removed_by {
            sheet.wrapped(indent, &format!(".NET removes this box {}", when(tier)));
        }
    }
}
