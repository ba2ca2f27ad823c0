//! What one collection did, and its line of the collector's log.

use std::fmt;
use std::time::Duration;

use ilbox_heap::{CollectionRecord, Collector, RootKind, StoreCounts};

use crate::text::{bytes, grouped, milliseconds, percent};

/// One finished collection. All but its two times are the same on every run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collection {
    /// Counts from 1.
    pub number: u64,
    /// What made it.
    pub collector: Collector,
    /// Why it started, in a word or two.
    pub reason: &'static str,
    /// The oldest generation that it collected. A collector that has none gives 2.
    pub generation: usize,
    /// The bytes that the run had allocated when it began.
    pub allocated_bytes: u64,
    /// The time that the run had taken by then.
    pub started: Duration,
    /// The bytes in gen 0, gen 1, gen 2 and the large-object heap when it began. A collector without generations has
    /// all its small objects in the first.
    pub before: [u64; 4],
    /// The same when it ended.
    pub after: [u64; 4],
    /// The bytes of the objects that it could have freed.
    pub condemned_bytes: u64,
    /// The bytes of those that it kept.
    pub survived_bytes: u64,
    /// The bytes that moved up a generation.
    pub promoted_bytes: u64,
    /// The bytes of the objects that it marked where they lay.
    pub bytes_marked: u64,
    /// The bytes of those that it moved. A compactor marks them first, so they count in both.
    pub bytes_copied: u64,
    /// The objects that a handle or a variable pinned.
    pub pinned_objects: u64,
    /// The memory that the heap held when it ended: its objects, and the next two.
    pub committed_bytes: u64,
    /// What is neither an object nor fragmentation.
    pub free_bytes: u64,
    /// The gaps between objects that cannot be used, or not for every small object.
    pub fragmented_bytes: u64,
    /// Figures that only this collector has, such as `holes`.
    pub own_figures: Vec<(&'static str, u64)>,
    /// The stores since the last collection, if [`Options::count_stores`](crate::Options::count_stores) is set.
    pub stores: Option<StoreCounts>,
    /// How many roots of each kind led to an object.
    pub roots: Vec<(&'static str, u64)>,
    /// The marked cards that it read.
    pub cards_scanned: u64,
    /// How long it took.
    pub pause: Duration,
}

impl Collection {
    pub(crate) fn of(record: &CollectionRecord) -> Self {
        let in_use = record.after.total();
        Self {
            number: record.number,
            collector: record.collector,
            reason: record.reason.name(),
            generation: record.generation.index(),
            allocated_bytes: record.allocated_bytes,
            started: record.started,
            before: record.before.to_array(),
            after: record.after.to_array(),
            condemned_bytes: record.condemned_bytes(),
            survived_bytes: record.survived_bytes(),
            promoted_bytes: record.promoted_bytes,
            bytes_marked: record.marked_bytes,
            bytes_copied: record.copied_bytes,
            pinned_objects: record.pinned_objects,
            committed_bytes: record.committed_bytes,
            free_bytes: record.committed_bytes.saturating_sub(in_use + record.fragmented_bytes),
            fragmented_bytes: record.fragmented_bytes,
            own_figures: record.own_figures.clone(),
            stores: record.stores,
            roots: RootKind::ALL.iter().map(|&kind| (kind.name(), record.roots[kind])).collect(),
            cards_scanned: record.cards_scanned,
            pause: record.pause,
        }
    }

    /// The share of the condemned bytes that survived, from 0 to 1. With nothing condemned it is 0.
    pub fn survival_rate(&self) -> f64 {
        self.survived_bytes as f64 / self.condemned_bytes.max(1) as f64
    }

    /// What it did to the heap, in its collector's own words.
    fn deeds(&self) -> Vec<String> {
        let [marked, copied] = [self.bytes_marked, self.bytes_copied].map(grouped);
        let freed = grouped(self.condemned_bytes - self.survived_bytes);
        let mut deeds = match self.collector {
            Collector::Semispace if self.bytes_marked == 0 => vec![format!("copied {copied}")],
            Collector::Semispace => vec![format!("copied {copied}"), format!("left in place {marked}")],
            Collector::MarkSweep => vec![format!("marked {marked}"), format!("swept {freed}")],
            Collector::MarkCompact => vec![format!("marked {marked}"), format!("slid {copied}")],
            Collector::Immix => vec![format!("marked {marked}"), format!("evacuated {copied}")],
            _ => vec![format!("marked {marked}"), format!("copied {copied}")],
        };
        let rare = [("pinned", self.pinned_objects), ("fragmented", self.fragmented_bytes)];
        let figures = rare.iter().filter(|(_, figure)| *figure > 0).chain(&self.own_figures);
        deeds
            .extend(figures.map(|&(name, figure)| format!("{} {}", name.replace('_', " "), grouped(figure))));
        deeds
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_generations = self.collector == Collector::Generational;
        let (what, spaces) = match has_generations {
            true => (format!("gen {}", self.generation), ["gen0", "gen1", "gen2", "large"]),
            false => (self.collector.to_string(), ["heap", "", "", "large"]),
        };
        write!(out, "gc {}: {what} ({})", self.number, self.reason)?;
        for ((space, before), after) in
            spaces.iter().zip(self.before).zip(self.after).filter(|it| !it.0.0.is_empty())
        {
            write!(out, " | {space} {} -> {}", grouped(before), grouped(after))?;
        }
        if has_generations {
            write!(out, " | promoted {}", bytes(self.promoted_bytes))?;
        }
        write!(out, " | survived {}", percent(self.survived_bytes, self.condemned_bytes))?;
        self.deeds().iter().try_for_each(|deed| write!(out, " | {deed}"))?;
        if let Some(stores) = self.stores {
            write!(out, " | stores {}", grouped(stores.all))?;
        }
        let roots = self.roots.iter().filter(|(_, count)| *count > 0);
        let roots: Vec<_> = roots.map(|(kind, count)| format!("{count} {kind}")).collect();
        write!(out, " | roots {}", if roots.is_empty() { "none".into() } else { roots.join(", ") })?;
        if has_generations {
            write!(out, " | cards {}", grouped(self.cards_scanned))?;
        }
        write!(out, " | {}", milliseconds(self.pause))
    }
}
