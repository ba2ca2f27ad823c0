//! .NET's three generations.
//!
//! An *ephemeral* collection condemns gen 0, or gens 0 and 1. Little of them is expected to live, so it copies
//! the survivors out and never looks at the dead (`evacuate`). A *full* collection condemns everything. Much
//! is expected to live and a second copy would double the heap, so it marks, then slides the survivors together
//! in place (`compact`). Either way a survivor moves up exactly one generation, and gen 0 ends empty.
//!
//! So gen 0 holds just what was bumped since the last collection, and its size is the core's count of that.

mod budget;
mod cards;
mod compact;
mod evacuate;
mod gen0;

use std::ops::Range;

use crate::collect::Collection;
use crate::context::CONTEXT_SIZE;
use crate::space::{Memory, Region};
use crate::{Address, Generation, HeapOptions, Reason, Space, SpaceSizes};
use budget::Budgets;
use cards::MarkedRegions;
use gen0::Gen0;

/// Gen 1 or gen 2. Objects arrive only by promotion, at the top of the last region.
#[derive(Default)]
struct SurvivorSpace {
    regions: Vec<Region>,
    bytes: u64,
}

#[derive(Default)]
pub(crate) struct Generational {
    gen0: Gen0,
    gen1: SurvivorSpace,
    gen2: SurvivorSpace,
    marked_regions: MarkedRegions,
    budgets: Budgets,
    /// Under stress: how many collections it has caused.
    stressed: Option<u64>,
}

impl Generational {
    pub fn new(options: &HeapOptions) -> Generational {
        let budgets = Budgets::new(options.gen0_size as u64);
        Generational { budgets, stressed: options.stress.then_some(0), ..Generational::default() }
    }

    /// Each of its spaces with its regions and the bytes of its objects, gen 0 first.
    pub fn spaces(&self, bumped_bytes: u64) -> [(Space, &[Region], u64); 3] {
        [
            (Space::Gen0, &self.gen0.regions, bumped_bytes),
            (Space::Gen1, &self.gen1.regions, self.gen1.bytes),
            (Space::Gen2, &self.gen2.regions, self.gen2.bytes),
        ]
    }

    /// The collection, if any, that must precede an allocation of `size` bytes.
    pub fn collection_due(
        &mut self,
        size: u64,
        is_large: bool,
        sizes: SpaceSizes,
    ) -> Option<(Reason, Generation)> {
        if is_large && self.budgets.large_is_spent(sizes.large) {
            Some((Reason::LargeBudget, Generation::Gen2))
        } else if let Some(count) = &mut self.stressed {
            // Constant full collections would hide a missing barrier.
            *count += 1;
            let generation = match *count {
                count if count % 64 == 0 => Generation::Gen2,
                count if count % 8 == 0 => Generation::Gen1,
                _ => Generation::Gen0,
            };
            Some((Reason::Stress, generation))
        } else if !is_large && sizes.gen0 != 0 && sizes.gen0 + size > self.budgets.gen0 {
            Some((Reason::Budget, self.budgets.generation_due(sizes)))
        } else {
            None
        }
    }

    /// Makes sure that a collection can run. The heap grows only while there is room for all of gen 0 to survive.
    pub fn reserve(&self, bumped_bytes: u64, memory: &mut Memory) -> bool {
        memory.reserve(bumped_bytes + CONTEXT_SIZE)
    }

    /// Zeroed memory for an allocation context: `size` bytes, and up to `extra` more for later objects.
    pub fn refill(
        &mut self,
        size: u64,
        extra: u64,
        bumped_bytes: u64,
        memory: &mut Memory,
    ) -> Option<Range<Address>> {
        self.reserve(bumped_bytes + size, memory).then_some(())?;
        // A context ends where the budget does, so the fast path need not check it.
        let extra = extra.min(self.budgets.gen0.saturating_sub(bumped_bytes + size));
        self.gen0.new_context(size as usize, extra as usize, memory)
    }

    /// Whether `condemned` can be collected by itself. A full collection always can, since it copies only gen 0.
    pub fn can_collect(&self, condemned: Generation, sizes: SpaceSizes, memory: &mut Memory) -> bool {
        condemned != Generation::Gen1 || memory.reserve(sizes.gen0 + sizes.gen1)
    }

    /// Collects `condemned` and the younger generations, and returns the bytes promoted.
    ///
    /// # Safety
    /// The contract in the crate docs has been kept, the roots are complete, and `can_collect` holds.
    pub unsafe fn collect(
        &mut self,
        collection: &mut Collection<'_>,
        condemned: Generation,
        before: SpaceSizes,
    ) -> u64 {
        // SAFETY: every reference is current, the cards cover those to younger objects, and the reserve is made.
        let from_gen1 = unsafe {
            if condemned == Generation::Gen2 {
                collection.mark();
                self.compact(collection)
            } else {
                self.evacuate(collection, condemned);
                self.gen2.bytes - before.gen2
            }
        };
        let after = SpaceSizes {
            gen0: 0,
            gen1: self.gen1.bytes,
            gen2: self.gen2.bytes,
            large: collection.large.bytes,
        };
        self.budgets.renew(condemned, before, after, from_gen1);
        if condemned == Generation::Gen2 {
            collection.memory.trim(self.budgets.headroom(after));
        }
        let from_gen0 = if condemned == Generation::Gen0 { after.gen1 - before.gen1 } else { after.gen1 };
        from_gen0 + from_gen1
    }
}
