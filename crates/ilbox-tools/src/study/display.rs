//! A study as text for a terminal.

use std::fmt;
use std::time::Duration;

use comfy_table::{CellAlignment, Table, presets};

use super::{Failure, Study, Trial};
use crate::text::{bytes, counted, grouped, printable, size, wrapped};

const HEADINGS: [&str; 9] =
    ["collector", "heap", "bytes", "collections", "marked", "copied", "work", "ms in all", "ms paused"];

fn milliseconds(time: Duration) -> String {
    format!("{:.1}", time.as_secs_f64() * 1000.0)
}

impl Study {
    fn name(&self, trial: &Trial) -> String {
        let sizes_differ =
            self.runs.iter().any(|other| other.gen0_size.is_some_and(|it| Some(it) != trial.gen0_size));
        let gen0 = trial.gen0_size.filter(|_| sizes_differ).map(|gen0| format!(" {}", size(gen0)));
        printable(trial.collector.name()).into_owned() + &gen0.unwrap_or_default()
    }

    fn figures(&self, trial: &Trial) -> Vec<String> {
        let heap = [
            format!("{:.2}x", trial.heap_limit as f64 / self.smallest_heap as f64),
            grouped(trial.heap_limit),
        ];
        let it = &trial.statistics;
        let rest = match &trial.failure {
            Some(Failure::Other(_)) => vec!["failed".into()],
            Some(usual) => vec![usual.to_string()],
            None => {
                let work = format!("{:.3}", trial.work() as f64 / self.profile.total_bytes as f64);
                let counts = [it.collections[0], it.bytes_marked, it.bytes_copied].map(grouped);
                counts
                    .into_iter()
                    .chain([work])
                    .chain([trial.time, it.total_pause].map(milliseconds))
                    .collect()
            }
        };
        heap.into_iter().chain(rest).collect()
    }
}

impl fmt::Display for Study {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let objects = counted(self.profile.total_objects, "object", "objects");
        writeln!(out, "allocated      {objects}, {}", bytes(self.profile.total_bytes))?;
        writeln!(out, "most alive     about {}", bytes(self.peak_alive_bytes))?;
        writeln!(
            out,
            "smallest heap  {}, the least in which mark-compact finishes, to within 1/32\n",
            bytes(self.smallest_heap)
        )?;
        let mut table = Table::new();
        table.load_preset(presets::NOTHING).set_header(HEADINGS);
        for same in self.runs.chunk_by(|a, b| (a.collector, a.gen0_size) == (b.collector, b.gen0_size)) {
            for (trial, index) in same.iter().zip(0..) {
                let name = if index == 0 { self.name(trial) } else { String::new() };
                table.add_row([name].into_iter().chain(self.figures(trial)));
            }
        }
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((if index == 0 { 0 } else { 2 }, 0));
            column.set_cell_alignment(if index == 0 { CellAlignment::Left } else { CellAlignment::Right });
        }
        writeln!(out, "{}\n", table.trim_fmt())?;

        let mut notes = vec![
            "Work is the bytes marked and copied for each byte allocated. It repeats, and times do not. \
            Every heap includes its collector's copy reserve and gaps, as with `ilbox run --count-reserve`."
                .to_owned(),
        ];
        if self.runs.iter().any(|trial| trial.failure == Some(Failure::Thrashes)) {
            notes.push("A run that thrashes was stopped, as it did little but collect.".into());
        }
        for trial in &self.runs {
            if let Some(Failure::Other(why)) = &trial.failure {
                notes.push(format!("{} in {}: {why}", self.name(trial), bytes(trial.heap_limit)));
            }
        }
        let mut lines =
            notes.iter().chain(&self.notes).flat_map(|note| wrapped("", printable(note).split(' ')));
        lines.try_for_each(|line| writeln!(out, "{line}"))
    }
}
