//! Holding a run to a limit on what it allocates.

use super::display::write_lines;
use super::groups::by_line;
use super::{Outcome, Profile};
use crate::text::{bytes, counted, grouped};

/// The lines that are named for each broken limit.
const LINES_NAMED: usize = 5;

/// The most that a run may allocate, or a call in the mean. The default allows anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// Of all objects together.
    pub max_bytes: Option<u64>,
    /// Of boxes, those that .NET removes included.
    pub max_boxes: Option<u64>,
}

impl Profile {
    /// Checks the run against a budget.
    ///
    /// # Errors
    /// With a report for people, which says what was exceeded and names the lines that did the most. A run
    /// that did not finish meets no limit, as it might have gone on to break it.
    pub fn check_budget(&self, budget: &Budget) -> Result<(), String> {
        let (mut sheet, calls) = (self.sheet(), self.calls.unwrap_or(1));
        let over = |total: String, most: u64| match (calls, grouped(most)) {
            (1, most) => format!("over budget: {total} allocated, and the most allowed is {most}"),
            (_, most) => format!(
                "over budget: {total} allocated in {calls} calls, and the most allowed is {most} for each"
            ),
        };
        if let Some(most) = budget.max_bytes.filter(|&most| self.total_bytes > most.saturating_mul(calls)) {
            sheet.line(&over(bytes(self.total_bytes), most));
            write_lines(&mut sheet, &self.lines(), LINES_NAMED);
        }
        let boxes = self.boxes().count;
        if let Some(most) = budget.max_boxes.filter(|&most| boxes > most.saturating_mul(calls)) {
            sheet.line(&over(counted(boxes, "box", "boxes"), most));
            let mut lines = by_line(self.sites.iter().filter(|site| site.boxing.is_some()));
            lines.sort_by_key(|line| std::cmp::Reverse(line.count));
            write_lines(&mut sheet, &lines, LINES_NAMED);
        }
        if self.outcome != Outcome::Completed && *budget != Budget::default() {
            sheet.line("the budget is not met: the run did not finish");
        }
        let report = sheet.finish();
        if report.is_empty() { Ok(()) } else { Err(report.trim_end().to_owned()) }
    }
}
