//! The tables by line and by method.

use super::super::groups::{by_line, grouped_by};
use super::super::wrapping::{Columns, INDENT, Sheet, shortened};
use super::super::{Amount, Group};
use super::sites::{file_and_line, marks, place, write_code, write_reasons, write_ways};
use super::{Cells, HEADING, cells, objects, write_rest};
use crate::text::{WIDTH, bytes, counted, grouped};

/// How many types are listed under a line. As many boxes are, however small, since their causes are the lesson.
const TYPES_OF_A_LINE: usize = 4;

const LINES_OF_A_METHOD: usize = 3;

fn numbers_of(groups: &[Group<'_>]) -> Vec<Cells> {
    groups.iter().map(|group| cells(group.bytes, group.count, group.promoted_bytes, group.alive)).collect()
}

pub(in super::super) fn write_lines(sheet: &mut Sheet, lines: &[Group<'_>], rows: usize) {
    let (shown, rest) = lines.split_at(rows.min(lines.len()));
    let numbers = numbers_of(shown);
    let columns = Columns::headed(sheet, HEADING, "line", &numbers);
    for (line, numbers) in shown.iter().zip(&numbers) {
        sheet.wrapped(&columns.label(numbers), &place(&sheet.spelt, line.sites[0]));
        if let Some(code) = &line.sites[0].source_line {
            write_code(sheet, &format!("{INDENT}| "), code);
        }
        write_types_of(sheet, line);
    }
    write_rest(sheet, rest.iter().map(|line| line.bytes), ["more line", "more lines"]);
}

/// A type is listed once for each reason that there is for its objects.
fn write_types_of(sheet: &mut Sheet, line: &Group<'_>) {
    let parts = grouped_by(line.sites.iter().copied(), |site| {
        let boxing = site.boxing.as_ref().map(|it| (&it.cause, it.removed_by.map(|tier| tier as u8)));
        (&site.type_name, &site.type_assembly, boxing, &site.explanation, site.in_linq)
    });
    let (mut boxes, mut rest) = (0, Amount::default());
    for (rank, part) in parts.iter().enumerate() {
        let site = part.sites[0];
        boxes += usize::from(site.boxing.is_some());
        if rank >= TYPES_OF_A_LINE && (site.boxing.is_none() || boxes > TYPES_OF_A_LINE) {
            rest.add(1, part.bytes);
            continue;
        }
        let mut after = marks(site);
        if parts.len() > 1 {
            after += &format!(": {}", objects(Amount { count: part.count, bytes: part.bytes }));
        }
        let name = shortened(&sheet.spelt.type_name(&site.type_name), WIDTH - INDENT.len() - after.len());
        sheet.line(&format!("{INDENT}{name}{after}"));
        let indent = format!("{INDENT}  ");
        write_ways(sheet, &indent, &part.sites);
        write_reasons(sheet, &indent, site);
    }
    if rest.count > 0 {
        let (more, rest) = (grouped(rest.count), bytes(rest.bytes));
        sheet.line(&format!("{INDENT}and {more} more, with {rest}: see --by site"));
    }
}

pub(super) fn write_methods(sheet: &mut Sheet, methods: &[Group<'_>], rows: usize) {
    sheet.line("\nBy method");
    let (shown, rest) = methods.split_at(rows.min(methods.len()));
    let numbers = numbers_of(shown);
    let columns = Columns::headed(sheet, HEADING, "method", &numbers);
    for (method, numbers) in shown.iter().zip(&numbers) {
        sheet.wrapped(&columns.label(numbers), &sheet.spelt.method_name(&method.sites[0].method));
        write_lines_of(sheet, method);
    }
    write_rest(sheet, rest.iter().map(|method| method.bytes), ["more method", "more methods"]);
}

fn write_lines_of(sheet: &mut Sheet, method: &Group<'_>) {
    let lines = by_line(method.sites.iter().copied().filter(|site| site.place.is_some()));
    let (shown, rest) = lines.split_at(LINES_OF_A_METHOD.min(lines.len()));
    for line in shown {
        let place = shortened(&file_and_line(line.sites[0]).unwrap_or_default(), WIDTH / 2);
        let label = format!("{INDENT}{} at {place}", bytes(line.bytes));
        match &line.sites[0].source_line {
            Some(code) => write_code(sheet, &format!("{label}: "), code),
            None => sheet.line(&label),
        }
    }
    if !rest.is_empty() {
        let more = counted(rest.len() as u64, "more line", "more lines");
        sheet.line(&format!("{INDENT}{} at {more}", bytes(rest.iter().map(|line| line.bytes).sum())));
    }
}
