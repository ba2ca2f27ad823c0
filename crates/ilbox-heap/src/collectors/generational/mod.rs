//! .NET's three generations.
//!
//! An *ephemeral* collection condemns gen 0, or gens 0 and 1. Little of them is expected to live, so it copies
//! the survivors out and never looks at the dead (`evacuate`). A *full* collection condemns everything. Much
//! is expected to live and a second copy would double the heap, so it marks, then slides the survivors together
//! in place (`compact`). Either way a survivor moves up exactly one generation, and gen 0 ends empty, but for the
//! pinned objects that an ephemeral collection leaves there (`pins`).
//!
//! So gen 0's size is that of those, and the core's count of what was bumped since the last collection.

mod budget;
mod cards;
mod compact;
mod evacuate;
mod gen0;
mod pins;

use crate::collect::{Collection, Outcome};
use crate::space::Region;
use crate::{Generation, HeapOptions, Space, SpaceSizes};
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
}

impl Generational {
    pub fn new(options: &HeapOptions) -> Generational {
        Generational { budgets: Budgets::new(options), ..Generational::default() }
    }

    /// Each of its spaces with its regions and the bytes of its objects, gen 0 first.
    pub fn spaces(&self, bumped_bytes: u64) -> [(Space, &[Region], u64); 3] {
        [
            (Space::Gen0, &self.gen0.regions, self.gen0.held_bytes + bumped_bytes),
            (Space::Gen1, &self.gen1.regions, self.gen1.bytes),
            (Space::Gen2, &self.gen2.regions, self.gen2.bytes),
        ]
    }

    /// Collects.
    ///
    /// # Safety
    /// The contract in the crate docs has been kept, the roots are complete, and what is to be copied has room to
    /// survive.
    pub unsafe fn collect(&mut self, collection: &mut Collection<'_>) -> Outcome {
        let Collection { condemned, before, .. } = *collection;
        // SAFETY: every reference is current, the cards cover those to younger objects, and the reserve is made.
        let outcome = unsafe {
            if condemned == Generation::Gen2 {
                collection.mark();
                self.compact(collection)
            } else {
                self.evacuate(collection)
            }
        };
        let (gen1, gen2, large) = (self.gen1.bytes, self.gen2.bytes, collection.large.bytes);
        let after = SpaceSizes { gen0: self.gen0.held_bytes, gen1, gen2, large };
        self.budgets.renew(condemned, before, after, outcome.promoted_bytes[1]);
        if condemned == Generation::Gen2 {
            self.gen0.trim(collection.memory.worth_keeping(self.budgets.gen0), collection.memory);
            collection.memory.trim(self.budgets.headroom(after));
        }
        outcome
    }
}
