//! The limits that `profile` and `bench` can be held to.

use std::path::PathBuf;

use ilbox::Error;
use ilbox::diff::{Baseline, Kind, Verdict};
use ilbox::profile::Budget;
use ilbox_tools::text::parse_size;

use crate::destination::Destination;
use crate::terminal;

const OVER_BUDGET: i32 = 1;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits, for the run or for each call")]
pub struct Limits {
    /// Exit with 1 if it allocates more than this: 0, 65536, 64K
    #[arg(long, value_name = "SIZE", value_parser = size_or_zero)]
    max_bytes: Option<u64>,
    /// Exit with 1 if it makes more boxes than this
    #[arg(long, value_name = "N")]
    max_boxes: Option<u64>,
    /// Exit with 1 if anything allocates more than in this file, which --json has written
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
}

fn size_or_zero(text: &str) -> Result<u64, String> {
    text.parse().or_else(|_| parse_size(text))
}

pub struct Guard {
    budget: Budget,
    pub baseline: Option<Baseline>,
}

impl Limits {
    /// Reads the baseline. No result may replace it, since the next run would then pass what this one failed.
    pub fn guard<'a>(
        &self,
        kind: Kind,
        destinations: impl IntoIterator<Item = &'a Destination>,
    ) -> Result<Guard, Error> {
        Destination::check_against(destinations, self.baseline.as_slice(), "it is the baseline")?;
        let mut budget = Budget::default();
        (budget.max_bytes, budget.max_boxes) = (self.max_bytes, self.max_boxes);
        let baseline = self.baseline.as_ref().map(|path| Baseline::open(path, kind)).transpose()?;
        Ok(Guard { budget, baseline })
    }
}

impl Guard {
    pub fn has_limits(&self) -> bool {
        self.budget != Budget::default() || self.baseline.is_some()
    }

    /// Reports each limit that is broken, and then gives the exit status for that.
    pub fn check(
        &self,
        budget: impl FnOnce(&Budget) -> Result<(), String>,
        baseline: impl FnOnce(&Baseline) -> Verdict,
    ) -> Option<i32> {
        let verdict = self.baseline.as_ref().map(baseline);
        verdict.iter().for_each(|verdict| terminal::notes(&verdict.notes));
        let reports = [budget(&self.budget).err(), verdict.and_then(|verdict| verdict.outcome.err())];
        reports.iter().flatten().for_each(|report| terminal::note(format!("\n{report}")));
        reports.iter().any(Option::is_some).then_some(OVER_BUDGET)
    }
}
