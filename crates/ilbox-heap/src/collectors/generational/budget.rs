//! Budgets: how many bytes may enter a generation before it is collected again.
//!
//! A collection costs time in proportion to what survives. Where much survived, the next one is put off,
//! which costs memory instead. Only sizes decide this, never the clock, so that runs repeat.
//!
//! Near the heap limit there is no memory to spend. Gen 0's budget shrinks to fit under it, so that short-lived
//! garbage still costs only an ephemeral collection, and the older generations are collected as they crowd it.

use super::Generational;
use crate::{Generation, HeapOptions, Reason, SpaceSizes};

/// .NET's floor for gen 1 and gen 2.
const MIN_BUDGET: u64 = 256 << 10;
/// .NET's floor for the large-object heap.
const MIN_LARGE_BUDGET: u64 = 3 << 20;
/// Gen 0's budget shrinks to no less than the heap limit over this, as a collection of next to nothing still reads
/// every root.
const LEAST_SHARE_OF_LIMIT: u64 = 256;
/// About what a region still takes once the pages of its gaps have gone back to the system.
const PINNED_REGION_COST: u64 = 64 << 10;

#[derive(Default)]
pub(super) struct Budgets {
    /// What was asked for, which holds far from the limit.
    pub gen0: u64,
    /// The sizes at which the budgets of gen 1, gen 2 and the large-object heap are spent.
    gen1_trigger: u64,
    gen2_trigger: u64,
    large_trigger: u64,
    /// What the last full collection left.
    live_bytes: u64,
    /// Under stress: how many collections it has caused.
    stressed: Option<u64>,
    /// The sizes that gen 0 and the large-object heap may reach without a collection, whatever the budgets say.
    deferred: Option<(u64, u64)>,
}

impl Generational {
    /// The collection, if any, that must precede an allocation of `size` bytes.
    pub fn collection_due(
        &mut self,
        size: u64,
        is_large: bool,
        sizes: SpaceSizes,
        limit: u64,
    ) -> Option<(Reason, Generation)> {
        let (sizes, limit) = self.without_held(sizes, limit);
        let budgets = &mut self.budgets;
        let (reason, gen1_is_due, gen2_is_due) = if let Some((gen0, large)) = budgets.deferred {
            let (used, allowed) = if is_large { (sizes.large, large) } else { (sizes.gen0, gen0) };
            if used + size <= allowed {
                return None;
            }
            (if is_large { Reason::LargeBudget } else { Reason::Budget }, is_large, is_large)
        } else if is_large && sizes.large >= budgets.large_trigger {
            (Reason::LargeBudget, true, true)
        } else if let Some(count) = &mut budgets.stressed {
            // Constant full collections would hide a missing barrier.
            *count += 1;
            (Reason::Stress, *count % 8 == 0, *count % 64 == 0)
        } else if !is_large && sizes.gen0 != 0 && sizes.gen0 + size > budgets.gen0(sizes, limit) {
            let (gen1_crowds, gen2_crowds) = budgets.crowding(sizes, limit);
            let gen1_is_due = gen1_crowds || sizes.gen1 >= budgets.gen1_trigger;
            (Reason::Budget, gen1_is_due, gen2_crowds || sizes.gen2 >= budgets.gen2_trigger)
        } else {
            return None;
        };
        // A collection widens to each next generation that is due too.
        Some(match (gen1_is_due, gen2_is_due) {
            (true, true) => (reason, Generation::Gen2),
            (true, false) => (reason, Generation::Gen1),
            (false, _) => (reason, Generation::Gen0),
        })
    }

    /// The bytes that may still be allocated before a collection is due.
    pub fn budget_left(&self, sizes: SpaceSizes, limit: u64) -> u64 {
        let (sizes, limit) = self.without_held(sizes, limit);
        let budget = self.budgets.deferred.map_or_else(|| self.budgets.gen0(sizes, limit), |(gen0, _)| gen0);
        budget.saturating_sub(sizes.gen0)
    }

    /// Sets the budgets aside for so many more bytes of small and of large objects, or brings them back.
    pub fn defer(&mut self, bytes: Option<(u64, u64)>, sizes: SpaceSizes) {
        let (sizes, _) = self.without_held(sizes, 0);
        self.budgets.deferred =
            bytes.map(|(small, large)| (sizes.gen0.saturating_add(small), sizes.large.saturating_add(large)));
    }

    /// The objects that gen 0 holds take room under the limit, but none of its budget: one big pinned buffer would
    /// otherwise start a collection at every allocation.
    fn without_held(&self, sizes: SpaceSizes, limit: u64) -> (SpaceSizes, u64) {
        let held = self.gen0.held_bytes;
        (SpaceSizes { gen0: sizes.gen0 - held, ..sizes }, limit.saturating_sub(held))
    }
}

impl Budgets {
    pub fn new(options: &HeapOptions) -> Budgets {
        let (gen0, stressed) = (options.gen0_size as u64, options.stress.then_some(0));
        let mut budgets = Budgets { gen0, stressed, ..Budgets::default() };
        budgets.renew(Generation::Gen2, SpaceSizes::default(), SpaceSizes::default(), 0);
        budgets
    }

    /// Gen 0's budget. It leaves a quarter of the room, for the program to go on in if everything survives: a dead
    /// object with a finalizer does, until the next collection.
    fn gen0(&self, sizes: SpaceSizes, limit: u64) -> u64 {
        self.gen0.min((room_for_gen0(sizes, limit) / 4 * 3).max(limit / LEAST_SHARE_OF_LIMIT))
    }

    /// Whether gen 1, and whether gen 2, has taken so much of gen 0's room that it is due whatever its budget.
    fn crowding(&self, sizes: SpaceSizes, limit: u64) -> (bool, bool) {
        if self.gen0(sizes, limit) == self.gen0 {
            return (false, false);
        }
        // Only a quarter of the room is left each time, so a leak fills the heap in few full collections.
        let room = room_for_gen0(sizes, limit);
        let gen2_crowds = room + sizes.gen1 < limit.saturating_sub(self.live_bytes) / 4;
        (gen2_crowds || sizes.gen1 > room, gen2_crowds)
    }

    /// Sets new budgets after a collection, given the sizes around it and what left gen 1 alive.
    pub fn renew(&mut self, condemned: Generation, before: SpaceSizes, after: SpaceSizes, from_gen1: u64) {
        self.deferred = None;
        if condemned >= Generation::Gen1 {
            // Gen 1 is copied, so its size bounds both the pause and the memory needed for the copy.
            let budget = follow_survival(self.gen0 / 2, self.gen0, from_gen1, before.gen1);
            self.gen1_trigger = after.gen1.saturating_add(budget.max(MIN_BUDGET));
        }
        if condemned == Generation::Gen2 {
            // Growing in proportion to the live heap keeps the marking done for each new byte constant.
            let live = after.gen2 + after.large;
            let budget = follow_survival(live / 4 * 3, live, live - from_gen1, before.gen2 + before.large);
            self.gen2_trigger =
                after.gen2.saturating_add(budget.max(self.gen0.saturating_mul(2)).max(MIN_BUDGET));
            self.large_trigger = after.large + budget.max(MIN_LARGE_BUDGET);
            self.live_bytes = after.total();
        }
    }

    /// Brings the next full collection nearer, since only that can free a region that a pin has taken to gen 2.
    pub fn charge_for_pinned_region(&mut self) {
        self.gen2_trigger = self.gen2_trigger.saturating_sub(PINNED_REGION_COST);
    }

    /// The free memory that a heap of these sizes is likely to need before the next full collection.
    pub fn headroom(&self, SpaceSizes { gen1, gen2, .. }: SpaceSizes) -> u64 {
        // Gen 2 overshoots its trigger by a gen 1, which exists twice while it is copied. A small heap is
        // not promoting that much, and should give its memory back.
        let in_transit = self.gen1_trigger.saturating_mul(3).min(gen1 + gen2);
        self.gen2_trigger.saturating_sub(gen2).saturating_add(in_transit)
    }
}

fn room_for_gen0(sizes: SpaceSizes, limit: u64) -> u64 {
    limit.saturating_sub(sizes.total() - sizes.gen0)
}

/// Goes from `least` to `most` as the survival rate goes from none to all.
fn follow_survival(least: u64, most: u64, survived: u64, condemned: u64) -> u64 {
    least + (u128::from(most - least) * u128::from(survived) / u128::from(condemned.max(1))) as u64
}
