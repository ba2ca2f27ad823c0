//! One line of the collector's log.

use std::fmt;
use std::time::Duration;

use ilbox_heap::{CollectionRecord, RootKind};

use crate::text::{bytes, grouped, milliseconds};

/// One finished collection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collection {
    /// Counts from 1.
    pub number: u64,
    /// Why it started, in a word or two.
    pub reason: &'static str,
    /// The oldest generation that it collected.
    pub generation: usize,
    /// The bytes in gen 0, gen 1, gen 2 and the large-object heap when it began.
    pub before: [u64; 4],
    /// The same when it ended.
    pub after: [u64; 4],
    /// The bytes that moved up a generation.
    pub promoted_bytes: u64,
    /// How many roots of each kind led to an object.
    pub roots: Vec<(&'static str, u64)>,
    /// The marked cards that it read.
    pub cards_scanned: u64,
    /// How long it took.
    pub pause: Duration,
}

impl Collection {
    pub(crate) fn of(record: &CollectionRecord) -> Self {
        let &CollectionRecord { number, promoted_bytes, cards_scanned, pause, .. } = record;
        let (before, after) = (record.before.to_array(), record.after.to_array());
        let (reason, generation) = (record.reason.name(), record.generation.index());
        let roots = RootKind::ALL.iter().map(|&kind| (kind.name(), record.roots[kind])).collect();
        Self { number, reason, generation, before, after, promoted_bytes, roots, cards_scanned, pause }
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "gc {}: gen {} ({})", self.number, self.generation, self.reason)?;
        for ((space, before), after) in
            ["gen0", "gen1", "gen2", "large"].iter().zip(self.before).zip(self.after)
        {
            write!(out, " | {space} {} -> {}", grouped(before), grouped(after))?;
        }
        let roots: Vec<_> = self
            .roots
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(kind, count)| format!("{count} {kind}"))
            .collect();
        let roots = if roots.is_empty() { "none".into() } else { roots.join(", ") };
        let (promoted, cards) = (bytes(self.promoted_bytes), grouped(self.cards_scanned));
        write!(out, " | promoted {promoted} | roots {roots} | cards {cards} | {}", milliseconds(self.pause))
    }
}
