//! The part of a profile's table that `--lifetimes` adds.

use std::cmp::Reverse;

use super::super::display::{write_place, write_rest};
use super::super::wrapping::{Columns, Sheet};
use super::super::{Profile, Site};
use super::{Lifetime, Lifetimes};
use crate::text::{bytes, grouped, percent, size};

const BAR: f64 = 50.0;

fn cells(lifetime: &Lifetime) -> [String; 4] {
    let [median, p90, max] =
        [lifetime.median, lifetime.p90, lifetime.max].map(|it| it.map_or("-".into(), grouped));
    [median, p90, max, grouped(lifetime.never_died)]
}

impl Profile {
    pub(in super::super) fn write_lifetimes(&self, sheet: &mut Sheet, lifetimes: &Lifetimes, rows: usize) {
        let mut sites: Vec<_> =
            self.sites.iter().filter_map(|site| Some((site, site.lifetime.as_ref()?))).collect();
        sheet.line("\nLifetimes, in bytes allocated while the object was reachable");
        let (shown, rest) = sites.split_at(rows.min(sites.len()));
        let numbers: Vec<_> = shown.iter().map(|(_, lifetime)| cells(lifetime)).collect();
        let (heading, all) =
            (["median", "p90", "max", "never died"].map(str::to_owned), cells(&lifetimes.all));
        let columns = Columns::fitting(numbers.iter().chain([&heading, &all]));
        sheet.line(&columns.row(&heading, "type", ""));
        sheet.line(&columns.row(&all, "(every object)", ""));
        write_rows(sheet, &columns, shown.iter().map(|it| it.0).zip(&numbers));
        write_rest(sheet, rest.iter().map(|(site, _)| site.bytes), ["more site", "more sites"]);
        if lifetimes.is_rounded {
            sheet.wrapped("", "To save memory, the medians and p90s are rounded down, by less than 0.1%.");
        }
        write_survival(sheet, &lifetimes.all);

        sites.retain(|(_, lifetime)| lifetime.promoted_dead_bytes > 0);
        sites.sort_by_key(|(_, lifetime)| Reverse(lifetime.promoted_dead_bytes));
        if !sites.is_empty() {
            write_promoted_dead(sheet, &sites, rows);
        }
    }
}

fn write_rows<'a, const N: usize>(
    sheet: &mut Sheet,
    columns: &Columns<N>,
    rows: impl Iterator<Item = (&'a Site, &'a [String; N])>,
) {
    for (site, numbers) in rows {
        sheet.line(&columns.row(
            numbers,
            &sheet.spelt.type_name(&site.type_name),
            if site.boxing.is_some() { " (box)" } else { "" },
        ));
        write_place(sheet, site);
    }
}

/// Every other age, up to the last at which anything changes.
fn write_survival(sheet: &mut Sheet, Lifetime { survival, .. }: &Lifetime) {
    let (Some((_, born)), Some((_, last))) = (survival.first(), survival.last()) else { return };
    sheet.line("\nSurvival: the share that lived to each age");
    let settled = survival.iter().position(|(_, alive)| alive == last).unwrap_or(0).max(1);
    let points = survival.iter().take(settled + 2).skip(1).step_by(2);
    let row = |&(age, alive): &(u64, super::Amount)| {
        let bar = "#".repeat((BAR * alive.bytes as f64 / born.bytes as f64).round() as usize);
        ([size(age), percent(alive.count, born.count), percent(alive.bytes, born.bytes)], bar)
    };
    let rows: Vec<_> = [(["age", "objects", "bytes"].map(str::to_owned), String::new())]
        .into_iter()
        .chain(points.map(row))
        .collect();
    let columns = Columns::fitting(rows.iter().map(|(cells, _)| cells));
    rows.iter().for_each(|(cells, bar)| sheet.line(columns.row(cells, bar, "").trim_end()));
}

fn write_promoted_dead(sheet: &mut Sheet, sites: &[(&Site, &Lifetime)], rows: usize) {
    let total = sites.iter().map(|(_, lifetime)| lifetime.promoted_dead_bytes).sum();
    sheet.line(&format!("\nPromoted when already dead: {}", bytes(total)));
    let (shown, rest) = sites.split_at(rows.min(sites.len()));
    let row = |(site, lifetime): &(&Site, &Lifetime)| {
        [lifetime.promoted_dead_bytes, site.promoted_bytes].map(grouped)
    };
    let (numbers, heading) =
        (shown.iter().map(row).collect::<Vec<_>>(), ["dead", "promoted"].map(str::to_owned));
    let columns = Columns::fitting(numbers.iter().chain([&heading]));
    sheet.line(&columns.row(&heading, "type", ""));
    write_rows(sheet, &columns, shown.iter().map(|it| it.0).zip(&numbers));
    write_rest(sheet, rest.iter().map(|(_, it)| it.promoted_dead_bytes), ["more site", "more sites"]);
    sheet.wrapped(
        "",
        "A young collection takes every old object for alive, so a dead one keeps what it refers to. That is nepotism. \
        What is kept for a finalizer counts too.",
    );
}
