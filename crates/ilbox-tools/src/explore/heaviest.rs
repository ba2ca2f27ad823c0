//! What each line allocated in the whole run, and which allocated most.

use std::cmp::Reverse;

use ilbox_types::TypeSystem;
use ilbox_vm::SiteCount;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::trace::listings::Listings;
use crate::trace::records::{InstructionRecord, Tally};

const MAX_HEAVIEST_LINES: usize = 100;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Heaviest {
    /// Most bytes first. Each is named by its heaviest instruction.
    lines: Vec<(InstructionRecord, Tally)>,
    other_lines: usize,
    other_bytes: u64,
}

/// Also notes each line's total in its listing.
pub(super) fn lines(sites: &[SiteCount], types: &mut TypeSystem, listings: &mut Listings) -> Heaviest {
    // If there is no room for all the source, it goes to what matters most.
    let mut sites: Vec<_> = sites.iter().filter(|count| count.objects > 0).collect();
    sites.sort_by_key(|count| Reverse(count.bytes));
    let (mut lines, mut indices) = (Vec::new(), FxHashMap::default());
    listings.begin_run();
    for count in sites {
        let (place, tally) =
            (listings.of_site(types, count), Tally { objects: count.objects, bytes: count.bytes });
        if let Some((listing, line)) = place.listed_at {
            *listings.all[listing].allocations.entry(line).or_default() += tally;
        }
        let line = place.line_name.clone().ok_or_else(|| (place.method.clone(), place.listed_at));
        let index = *indices.entry(line).or_insert_with(|| {
            lines.push((place, Tally::default()));
            lines.len() - 1
        });
        lines[index].1 += tally;
    }
    lines.sort_by_key(|(_, tally)| Reverse(tally.bytes));
    let others = lines.split_off(lines.len().min(MAX_HEAVIEST_LINES));
    Heaviest { lines, other_lines: others.len(), other_bytes: others.iter().map(|(_, it)| it.bytes).sum() }
}
