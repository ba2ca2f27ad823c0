//! Holding each benchmark to a limit on what one call allocates.

use super::Comparison;
use crate::profile::Budget;
use crate::text::{grouped, printable};

impl Comparison {
    /// Checks each measurement against a budget. A mean is held to it as it is, so a call that allocates only now and
    /// then breaks a budget of 0.
    ///
    /// # Errors
    /// With a report for people, which names each benchmark that is over. One that could not be measured meets no limit.
    pub fn check_budget(&self, budget: &Budget) -> Result<(), String> {
        let mut lines = Vec::new();
        for each in &self.benchmarks {
            for (count, most, [one, many]) in [
                (each.bytes, budget.max_bytes, ["byte", "bytes"]),
                (each.boxes, budget.max_boxes, ["box", "boxes"]),
            ] {
                lines.extend(most.filter(|&most| count > most as f64).map(|most| {
                    let (name, noun, most) =
                        (each.name(), if count == 1.0 { one } else { many }, grouped(most));
                    format!(
                        "over budget: {name} allocates {} {noun}, and the most allowed is {most}",
                        each.count(count)
                    )
                }));
            }
        }
        let failures = self.failures.iter().filter(|_| *budget != Budget::default());
        lines.extend(
            failures.map(|failure| format!("the budget is not met: {} was not measured", failure.name())),
        );
        // A sweep allocates alike at each size.
        let mut seen = rustc_hash::FxHashSet::default();
        let lines: Vec<_> =
            lines.iter().filter(|&line| seen.insert(line)).map(|line| printable(line)).collect();
        if lines.is_empty() { Ok(()) } else { Err(lines.join("\n")) }
    }
}
