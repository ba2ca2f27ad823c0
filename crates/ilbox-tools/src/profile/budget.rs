//! Holding a run to a limit on what it allocates.

use super::display::write_sites;
use super::wrapping::Sheet;
use super::{Outcome, Profile};
use crate::text::{bytes, counted, grouped};

/// The sites that are named for each broken limit.
const SITES_NAMED: usize = 5;

/// The most that a run may allocate. The default allows anything.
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
    /// With a report for people, which says what was exceeded and names the sites that did the most. A run
    /// that did not finish meets no limit, as it might have gone on to break it.
    pub fn check_budget(&self, budget: &Budget) -> Result<(), String> {
        let mut sheet = Sheet::default();
        if let Some(most) = budget.max_bytes.filter(|&most| self.total_bytes > most) {
            let (total, most) = (bytes(self.total_bytes), grouped(most));
            sheet.line(&format!("over budget: {total} allocated, and the most allowed is {most}"));
            write_sites(&mut sheet, &self.sites.iter().collect::<Vec<_>>(), SITES_NAMED);
        }
        let boxes = self.boxes().count;
        if let Some(most) = budget.max_boxes.filter(|&most| boxes > most) {
            let (total, most) = (counted(boxes, "box", "boxes"), grouped(most));
            sheet.line(&format!("over budget: {total} allocated, and the most allowed is {most}"));
            let mut sites: Vec<_> = self.sites.iter().filter(|site| site.boxing.is_some()).collect();
            sites.sort_by_key(|site| std::cmp::Reverse(site.count));
            write_sites(&mut sheet, &sites, SITES_NAMED);
        }
        if self.outcome != Outcome::Completed && *budget != Budget::default() {
            sheet.line("the budget is not met: the run did not finish");
        }
        let report = sheet.finish();
        if report.is_empty() { Ok(()) } else { Err(report.trim_end().to_owned()) }
    }
}
