//! A run as JSON. Keys may be added under the same `schema`, but none is renamed or removed.

use std::time::Duration;

use ilbox_heap::StoreCounts;
use serde::{Serialize, Serializer};

use super::{Collection, Outcome, Run, Statistics};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    collector: &'static str,
    outcome: &'static str,
    exit_code: i32,
    #[serde(flatten)]
    totals: Totals,
    notes: &'a [String],
    #[serde(serialize_with = "rows")]
    collections: &'a [Collection],
}

/// A run's statistics, wherever JSON has them.
#[derive(Serialize)]
pub(crate) struct Totals {
    total_bytes: u64,
    total_objects: u64,
    total_boxes: u64,
    peak_bytes: u64,
    peak_committed_bytes: u64,
    promoted_bytes: u64,
    bytes_marked: u64,
    bytes_copied: u64,
    collections_by_generation: [u64; 3],
    stores: Option<Stores>,
    total_ns: u64,
    mutator_ns: u64,
    pause_ns: u64,
    median_pause_ns: u64,
    p90_pause_ns: u64,
    p99_pause_ns: u64,
    max_pause_ns: u64,
}

#[derive(Serialize)]
struct Stores {
    all: u64,
    into_old: u64,
    old_to_young: u64,
}

#[derive(Serialize)]
struct Row<'a> {
    number: u64,
    reason: &'static str,
    generation: usize,
    allocated_bytes: u64,
    start_ns: u64,
    pause_ns: u64,
    before: [u64; 4],
    after: [u64; 4],
    condemned_bytes: u64,
    survived_bytes: u64,
    survival_rate: f64,
    promoted_bytes: u64,
    bytes_marked: u64,
    bytes_copied: u64,
    pinned_objects: u64,
    committed_bytes: u64,
    free_bytes: u64,
    fragmented_bytes: u64,
    cards_scanned: u64,
    stores: Option<Stores>,
    #[serde(serialize_with = "by_name")]
    roots: &'a [(&'static str, u64)],
    #[serde(serialize_with = "by_name")]
    own: &'a [(&'static str, u64)],
}

pub(crate) fn nanoseconds(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

fn by_name<S: Serializer>(figures: &[(&'static str, u64)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(figures.iter().copied())
}

fn rows<S: Serializer>(collections: &[Collection], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(collections.iter().map(|it| Row {
        number: it.number,
        reason: it.reason,
        generation: it.generation,
        allocated_bytes: it.allocated_bytes,
        start_ns: nanoseconds(it.started),
        pause_ns: nanoseconds(it.pause),
        before: it.before,
        after: it.after,
        condemned_bytes: it.condemned_bytes,
        survived_bytes: it.survived_bytes,
        survival_rate: it.survival_rate(),
        promoted_bytes: it.promoted_bytes,
        bytes_marked: it.bytes_marked,
        bytes_copied: it.bytes_copied,
        pinned_objects: it.pinned_objects,
        committed_bytes: it.committed_bytes,
        free_bytes: it.free_bytes,
        fragmented_bytes: it.fragmented_bytes,
        cards_scanned: it.cards_scanned,
        stores: it.stores.map(Stores::of),
        roots: &it.roots,
        own: &it.own_figures,
    }))
}

impl Stores {
    fn of(StoreCounts { all, into_old, old_to_young, .. }: StoreCounts) -> Self {
        Self { all, into_old, old_to_young }
    }
}

impl Totals {
    pub fn of(it: &Statistics, time: Duration) -> Self {
        Self {
            total_bytes: it.bytes,
            total_objects: it.objects,
            total_boxes: it.boxes,
            peak_bytes: it.peak_bytes,
            peak_committed_bytes: it.peak_committed_bytes,
            promoted_bytes: it.promoted_bytes,
            bytes_marked: it.bytes_marked,
            bytes_copied: it.bytes_copied,
            collections_by_generation: it.collections,
            stores: it.stores.map(Stores::of),
            total_ns: nanoseconds(time),
            mutator_ns: nanoseconds(time.saturating_sub(it.total_pause)),
            pause_ns: nanoseconds(it.total_pause),
            median_pause_ns: nanoseconds(it.median_pause),
            p90_pause_ns: nanoseconds(it.p90_pause),
            p99_pause_ns: nanoseconds(it.p99_pause),
            max_pause_ns: nanoseconds(it.longest_pause),
        }
    }
}

impl Run {
    /// What `ilbox run --json` writes: the statistics, and each of [`Self::collections`].
    pub fn json(&self) -> String {
        let ((outcome, exit_code), totals) =
            (Outcome::of(&self.outcome), Totals::of(&self.statistics, self.time));
        let (collector, notes, collections) =
            (self.statistics.collector.name(), &self.notes, &self.collections);
        crate::text::json(
            SCHEMA,
            Document { collector, outcome: outcome.name(), exit_code, totals, notes, collections },
        )
    }
}
