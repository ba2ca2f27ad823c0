//! Gen 0: arena regions, handed out an allocation context at a time, and used again after each collection.

use std::ops::Range;

use super::Generational;
use crate::context::CONTEXT_SIZE;
use crate::space::{Memory, REGION_SIZE, Region};
use crate::{Address, LARGE_OBJECT_SIZE, Space, SpaceSizes, Word};

#[derive(Default)]
pub(super) struct Gen0 {
    /// A collection takes these, and recycles, holds or promotes each one. Those that it held come first.
    pub regions: Vec<Region>,
    /// Which of them contexts are being carved from.
    current: usize,
    /// The bytes of the pinned objects that the last collection left here.
    pub held_bytes: u64,
    /// Empty regions, kept from earlier rounds.
    spare: Vec<Region>,
}

impl Generational {
    /// Makes sure that all of gen 0 has room to survive. The heap grows only then, so it can always be collected.
    pub fn reserve(&self, gen0_bytes: u64, memory: &mut Memory) -> bool {
        memory.reserve(gen0_bytes + CONTEXT_SIZE)
    }

    /// Zeroed memory for an allocation context: `size` bytes, and up to `extra` more for later objects.
    pub fn refill(
        &mut self,
        size: u64,
        extra: u64,
        sizes: SpaceSizes,
        limit: u64,
        memory: &mut Memory,
    ) -> Option<Range<Address>> {
        self.reserve(sizes.gen0 + size, memory).then_some(())?;
        // A context ends where the budget does, so the fast path need not check it.
        let extra = extra.min(self.budget_left(sizes, limit).saturating_sub(size)) as usize;
        let size = size as usize;
        let region = self.gen0.region_with_room(size, memory)?;
        region.carve_context((size + extra / Word::BYTES * Word::BYTES).min(region.room()))
    }
}

impl Gen0 {
    fn region_with_room(&mut self, size: usize, memory: &mut Memory) -> Option<Region> {
        while let Some(&region) = self.regions.get(self.current) {
            if region.find_room(size) {
                return Some(region);
            }
            self.current += 1;
        }
        self.regions.push(self.spare.pop().or_else(|| memory.take_arena())?);
        self.regions.last().copied()
    }

    /// Frees the spare regions that `budget` bytes do not need. A no-GC region or many pins may have made them.
    pub fn trim(&mut self, budget: u64, memory: &mut Memory) {
        // The gaps at their ends may take as many again.
        let keep = usize::try_from(2 * budget.div_ceil(REGION_SIZE as u64)).unwrap_or(usize::MAX);
        // SAFETY: a spare region holds no object.
        self.spare.drain(keep.min(self.spare.len())..).for_each(|region| unsafe { memory.release(region) });
    }

    /// Empties gen 0, for a collection.
    pub fn take_regions(&mut self) -> Vec<Region> {
        (self.current, self.held_bytes) = (0, 0);
        std::mem::take(&mut self.regions)
    }

    /// Takes back a region whose marked objects stay in it, and in gen 0.
    ///
    /// # Safety
    /// Nothing refers to its other objects any more.
    pub unsafe fn hold(&mut self, region: Region, memory: &Memory) {
        // SAFETY: the unmarked objects are dead or copied, and no copy has been freed.
        unsafe { memory.poison_unmarked_objects(region) };
        region.forget_unmarked_objects();
        self.held_bytes += region.live_bytes.get() as u64;
        region.shrink_to_marked();
        region.end_collection();
        reopen(region, memory);
        self.regions.push(region);
    }

    /// Takes back a region whose survivors have all left.
    ///
    /// # Safety
    /// Nothing refers to its objects any more.
    pub unsafe fn recycle(&mut self, region: Region, memory: &Memory) {
        region.end_collection();
        region.forget_objects();
        region.space.set(Space::Gen0);
        // SAFETY: the objects are dead or copied.
        unsafe { memory.poison(region.extent()) };
        region.set_extent(region.end..region.end);
        reopen(region, memory);
        self.spare.push(region);
    }
}

fn reopen(region: Region, memory: &Memory) {
    // Under stress, carry on downwards for as long as possible. A stale reference then meets poison,
    // where a reset would put the very next object at its address.
    if !memory.poisons || region.uncarved_bytes() < LARGE_OBJECT_SIZE {
        region.reset_arena();
    }
    region.find_floor();
}
