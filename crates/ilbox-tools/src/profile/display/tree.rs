//! The table of `--by tree`.

use std::cmp::Reverse;

use super::super::stacks::OUTER_FRAMES;
use super::super::wrapping::{Columns, Sheet};
use super::super::{Amount, Call};
use crate::text::{counted, grouped};

/// A deeper call is indented no further, and has its depth before its name.
const DEEPEST_INDENT: usize = 12;

enum Row<'a> {
    Call(&'a Call),
    /// The lesser calls of one caller, with all that lies below them.
    Rest {
        depth: usize,
        calls: u64,
        inclusive: Amount,
    },
}

pub(super) fn write_tree(sheet: &mut Sheet, calls: &[Call], most: usize) {
    if calls.is_empty() {
        return sheet.line("\nThere is no tree, as call stacks were not asked for.");
    }
    sheet.line("\nBy call");
    let rows = rows(calls, &heaviest(calls, most));
    let cells = |row: &Row<'_>| match *row {
        Row::Call(call) => [call.inclusive.bytes, call.own.bytes, call.inclusive.count].map(grouped),
        Row::Rest { inclusive, .. } => [grouped(inclusive.bytes), String::new(), grouped(inclusive.count)],
    };
    let numbers: Vec<_> = rows.iter().map(cells).collect();
    let columns = Columns::headed(sheet, ["inclusive", "own", "objects"], "method", &numbers);
    for (row, numbers) in rows.iter().zip(&numbers) {
        let (depth, text) = match *row {
            Row::Call(call) => {
                let marks = [(call.hides_calls, " +"), (call.is_recursive, " (recursive)")];
                let marks: String = marks.into_iter().filter_map(|(has, mark)| has.then_some(mark)).collect();
                (call.depth, sheet.spelt.method_name(&call.method) + &marks)
            }
            Row::Rest { depth, calls, .. } => {
                (depth, format!("({})", counted(calls, "more call", "more calls")))
            }
        };
        let level = if depth > DEEPEST_INDENT { format!("[{depth}] ") } else { String::new() };
        sheet.wrapped(
            &format!("{}{}{level}", columns.label(numbers), "  ".repeat(depth.min(DEEPEST_INDENT))),
            &text,
        );
    }
    let has =
        |is_marked: fn(&Call) -> bool| rows.iter().any(|row| matches!(row, Row::Call(it) if is_marked(it)));
    if has(|call| call.hides_calls) {
        sheet.line("+: its calls within the library are left out, and count as its own. --pprof has them.");
    }
    if has(|call| call.is_recursive) {
        sheet.line("(recursive): its inner calls count for this one, and not for the calls in between.");
    }
    if has(|call| call.method == OUTER_FRAMES) {
        let most = ilbox_vm::MAX_CALLERS;
        sheet.line(&format!("{OUTER_FRAMES}: of a deep stack, only the innermost {most} callers are kept."));
    }
}

/// Which calls are shown. A caller always comes before its callees, as it has at least their bytes. One that only
/// leads to the next does not count, or a long chain of them would use up the rows before anything allocates.
fn heaviest(calls: &[Call], mut rows_left: usize) -> Vec<bool> {
    let mut by_bytes: Vec<_> = (0..calls.len()).collect();
    by_bytes.sort_by_key(|&place| Reverse(calls[place].inclusive.bytes));
    let mut is_shown = vec![false; calls.len()];
    for place in by_bytes {
        if rows_left == 0 {
            break;
        }
        is_shown[place] = true;
        let (call, next) = (&calls[place], calls.get(place + 1));
        let only_leads_on =
            next.is_some_and(|next| next.depth > call.depth && next.inclusive == call.inclusive);
        rows_left -= usize::from(!only_leads_on);
    }
    is_shown
}

fn rows<'a>(calls: &'a [Call], is_shown: &[bool]) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for (call, &is_shown) in calls.iter().zip(is_shown) {
        match rows.last_mut() {
            _ if is_shown => rows.push(Row::Call(call)),
            Some(Row::Rest { depth, .. }) if *depth < call.depth => {}
            Some(Row::Rest { depth, calls, inclusive }) if *depth == call.depth => {
                *calls += 1;
                inclusive.add(call.inclusive.count, call.inclusive.bytes);
            }
            _ => rows.push(Row::Rest { depth: call.depth, calls: 1, inclusive: call.inclusive }),
        }
    }
    rows
}
