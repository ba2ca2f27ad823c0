//! The part of a profile's table that `--retained` adds.

use super::super::Amount;
use super::super::display::{type_among, write_rest};
use super::super::wrapping::{Columns, INDENT, Sheet};
use super::{Retention, RootRetention};
use crate::text::{bytes, counted, grouped};

/// How many sets of roots are named under the row of what is shared.
const SHARERS_NAMED: usize = 3;

impl Retention {
    pub(in super::super) fn write(&self, sheet: &mut Sheet, rows: usize) {
        if self.types.is_empty() {
            return sheet.line("\nNothing is retained, as nothing is alive at the end.");
        }
        self.write_types(sheet, rows);
        self.write_roots(sheet, rows);
    }

    fn write_types(&self, sheet: &mut Sheet, rows: usize) {
        sheet.line("\nRetained by type: its live objects, and all that is reached only through one of them");
        let (shown, rest) = self.types.split_at(rows.min(self.types.len()));
        let numbers = shown.iter().map(|ty| [ty.retained.bytes, ty.alive.bytes, ty.alive.count].map(grouped));
        let numbers: Vec<_> = numbers.collect();
        let columns = Columns::headed(sheet, ["retained", "own", "objects"], "type", &numbers);
        for (ty, numbers) in shown.iter().zip(&numbers) {
            let all = self.types.iter().map(|it| &*it.type_name);
            sheet.line(&columns.row(
                numbers,
                &type_among(&sheet.spelt, &ty.type_name, ty.type_assembly.as_deref(), all),
                "",
            ));
        }
        if let Some(next) = rest.first() {
            let more = counted(rest.len() as u64, "more type", "more types");
            sheet.line(&format!("and {more}, of which none retains over {}", bytes(next.retained.bytes)));
        }
    }

    fn write_roots(&self, sheet: &mut Sheet, rows: usize) {
        sheet.line("\nRetained by root: all that no other root reaches");
        let (shown, rest) = self.roots.split_at(rows.min(self.roots.len()));
        let mut shared = Amount::default();
        self.shared.iter().for_each(|part| shared.add(part.amount.count, part.amount.bytes));
        let cells = |amount: Amount| [amount.bytes, amount.count].map(grouped);
        let numbers: Vec<_> = shown.iter().map(|root| root.retained).chain([shared]).map(cells).collect();
        let columns = Columns::headed(sheet, ["retained", "objects"], "root", &numbers);
        // What is shared takes its place by size, and is never left out.
        let larger = shown.partition_point(|root| root.retained.bytes >= shared.bytes);
        let write = |sheet: &mut Sheet, roots: &[RootRetention]| {
            roots.iter().for_each(|it| {
                sheet.wrapped(&columns.label(&cells(it.retained)), &sheet.spelt.holder(&it.root))
            });
        };
        write(sheet, &shown[..larger]);
        if shared.count > 0 {
            sheet.line(&columns.row(&cells(shared), "(shared by several roots)", ""));
            self.write_sharers(sheet);
        }
        write(sheet, &shown[larger..]);
        write_rest(sheet, rest.iter().map(|root| root.retained.bytes), ["more root", "more roots"]);
    }

    fn write_sharers(&self, sheet: &mut Sheet) {
        let (shown, rest) = self.shared.split_at(SHARERS_NAMED.min(self.shared.len()));
        for part in shown {
            let others = part.has_more_roots.then(|| "others".to_owned());
            let roots: Vec<_> =
                part.roots.iter().map(|root| sheet.spelt.holder(root)).chain(others).collect();
            sheet
                .wrapped(&format!("{INDENT}of which {} by ", bytes(part.amount.bytes)), &roots.join(" and "));
        }
        if !rest.is_empty() {
            let rest = bytes(rest.iter().map(|part| part.amount.bytes).sum());
            sheet.line(&format!("{INDENT}and {rest} by other roots"));
        }
    }
}
