//! Sets measurements in a table. What a whole group shares is written once, above it.

use std::fmt;

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, presets};

use super::records::first_line;
use super::{Comparison, Measurement};
use crate::Collector;
use crate::text::{WIDTH, grouped, printable, size, wrapped};

/// Three significant digits, or all of a larger number.
fn rounded(number: f64) -> String {
    match number {
        0.0 => "0".into(),
        99.95.. => grouped(number.round() as u64),
        _ => format!("{number:.*}", (2.0 - number.log10().floor()) as usize),
    }
}

fn duration(nanoseconds: f64) -> String {
    let units = [("s", 1e9), ("ms", 1e6), ("µs", 1e3)];
    let (unit, scale) = units.into_iter().find(|&(_, scale)| nanoseconds >= scale).unwrap_or(("ns", 1.0));
    format!("{} {unit:2}", rounded(nanoseconds / scale))
}

impl Measurement {
    /// The class, the categories, each parameter, and the size of gen 0 or else the collector.
    fn circumstances(&self, collector: Collector) -> [String; 4] {
        let parameters = self.parameters.iter().map(|each| format!("{} = {}", each.name, each.value));
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        let heap = match collector {
            Collector::Generational => format!("gen 0 of {}", size(self.gen0_size)),
            _ => format!("collector {collector}"),
        };
        let categories = self.categories.iter().map(|name| format!("[{name}]")).collect::<Vec<_>>().join(" ");
        [self.class.clone().unwrap_or_default(), categories, parameters, heap]
    }

    pub(super) fn count(&self, number: f64) -> String {
        if self.exact { grouped(number as u64) } else { format!("~{}", rounded(number)) }
    }

    /// Without `generations`, the calls were only counted.
    fn figures(&self, generations: &[&str]) -> Vec<String> {
        let (bytes, boxes) = (self.count(self.bytes), self.count(self.boxes));
        if generations.is_empty() {
            return vec![bytes, self.count(self.objects), boxes];
        }
        let spread = format!("±{:.1}%", 100.0 * self.spread_ns / self.time_ns);
        let ratio = if self.ratio < 0.1 { rounded(self.ratio) } else { format!("{:.2}", self.ratio) };
        let collections = self.collections_per_1000.map(rounded).into_iter().take(generations.len());
        [duration(self.time_ns), spread, ratio, bytes, boxes].into_iter().chain(collections).collect()
    }

    fn title(&self) -> String {
        let description = self.description.as_ref().map(|text| format!(" \"{text}\""));
        let operations = (self.operations > 1).then(|| format!(" ÷ {}", grouped(self.operations.into())));
        [Some(self.method.clone()), description, operations].into_iter().flatten().collect()
    }
}

fn joined(pieces: impl Iterator<Item = String>) -> String {
    printable(&pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(", ")).into_owned()
}

fn write_group(
    out: &mut fmt::Formatter<'_>,
    group: &[Measurement],
    collector: Collector,
    counts: &[&str],
) -> fmt::Result {
    let first = group[0].circumstances(collector);
    let is_shared =
        [0, 1, 2, 3].map(|at| group.iter().all(|each| each.circumstances(collector)[at] == first[at]));
    let circumstances = |each: &Measurement, shared: bool| {
        let all = each.circumstances(collector).into_iter().zip(is_shared);
        all.filter_map(move |(text, is_shared)| (is_shared == shared).then_some(text))
    };

    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_width(WIDTH as u16);
    table.set_content_arrangement(ContentArrangement::Dynamic);
    let costs: &[_] = match counts {
        [] => &["method", "bytes", "objects", "boxes"],
        _ => &["method", "time", "spread", "ratio", "bytes", "boxes"],
    };
    table.set_header(costs.iter().chain(counts));
    for each in group {
        let name = joined([each.title()].into_iter().chain(circumstances(each, false)));
        table.add_row([name].into_iter().chain(each.figures(counts)));
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((2, 0));
        if index > 0 {
            column.set_constraint(ColumnConstraint::ContentWidth).set_cell_alignment(CellAlignment::Right);
        }
    }
    let heading = joined(circumstances(&group[0], true));
    if !heading.is_empty() {
        writeln!(out, "{heading}")?;
    }
    writeln!(out, "{}\n", table.trim_fmt())
}

impl Comparison {
    /// The headings of the columns of collections.
    fn generations(&self) -> &'static [&'static str] {
        let was_collected =
            |&at: &usize| self.benchmarks.iter().any(|each| each.collections_per_1000[at] > 0.0);
        match self.collector {
            _ if self.only_counted => &[],
            Collector::Generational => &["gen 0", "gen 1", "gen 2"][..=(1..3).filter(was_collected).count()],
            _ => &["gc"],
        }
    }

    fn write_failures(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        for failure in &self.failures {
            let (name, reason) = (failure.name(), first_line(&failure.error));
            lines.push(wrapped("  ", printable(&format!("{name}: {reason}")).split(' ')).join("\n  "));
        }
        // A sweep fails alike at each size.
        lines.dedup();
        writeln!(out, "Not measured\n{}\n", lines.join("\n"))
    }

    fn write_legend(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let any = |has: fn(&Measurement) -> bool| self.benchmarks.iter().any(has);
        if let Some(word) = self.generations().first().and_then(|heading| heading.split(' ').next()) {
            writeln!(
                out,
                "Time, bytes and boxes are for one call, and collections ({word}) are for a thousand."
            )?;
            writeln!(out, "Times are ilbox's, not .NET's. Bytes are those of unoptimised .NET code.")?;
        } else {
            writeln!(out, "The counts are for one call, and are those of unoptimised .NET code.")?;
        }
        if any(|each| each.operations > 1) {
            writeln!(out, "÷ gives the OperationsPerInvoke that a row has been divided by.")?;
        }
        if !self.boxes_folded && any(|each| each.boxes > 0.0) {
            writeln!(
                out,
                ".NET always removes a few boxes, such as one that is unboxed at once. So does --fold-boxes."
            )?;
        }
        if any(|each| !each.steady) {
            writeln!(out, "~ is a mean: the calls did not all allocate the same.")?;
        }
        Ok(())
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for group in self.benchmarks.chunk_by(|a, b| a.group == b.group) {
            write_group(out, group, self.collector, self.generations())?;
        }
        if !self.failures.is_empty() {
            self.write_failures(out)?;
        }
        if !self.benchmarks.is_empty() {
            self.write_legend(out)?;
        }
        if self.output_discarded {
            writeln!(out, "What the methods wrote to the console was thrown away.")?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_three_digits() {
        assert_eq!(
            [0.0, 0.005722, 5.722, 57.22, 5722.4].map(rounded),
            ["0", "0.00572", "5.72", "57.2", "5,722"]
        );
        assert_eq!([4.0, 1500.0, 2.5e9].map(duration), ["4.00 ns", "1.50 µs", "2.50 s "]);
    }

    #[test]
    fn uses_the_largest_unit_that_is_exact() {
        assert_eq!([1000, 65536, 1536 << 10, 4 << 20].map(size), ["1,000 B", "64 KiB", "1,536 KiB", "4 MiB"]);
    }
}
