//! Gen 0: arena regions, handed out an allocation context at a time, and used again after each collection.

use std::ops::Range;

use super::Generational;
use crate::context::CONTEXT_SIZE;
use crate::space::{Memory, Region};
use crate::{Address, LARGE_OBJECT_SIZE, Space, SpaceSizes, Word};

#[derive(Default)]
pub(super) struct Gen0 {
    /// A collection takes these, and recycles or promotes each one.
    pub regions: Vec<Region>,
    /// Empty regions, kept from earlier rounds.
    spare: Vec<Region>,
}

impl Generational {
    /// Makes sure that all of gen 0 has room to survive. The heap grows only then, so it can always be collected.
    pub fn reserve(&self, bumped: u64, memory: &mut Memory) -> bool {
        memory.reserve(bumped + CONTEXT_SIZE)
    }

    /// The bytes that may still be allocated before a collection is due.
    pub fn budget_left(&self, sizes: SpaceSizes, limit: u64) -> u64 {
        self.budgets.gen0(sizes, limit).saturating_sub(sizes.gen0)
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
        let (Gen0 { regions, spare }, size) = (&mut self.gen0, size as usize);
        if regions.last().is_none_or(|region| region.room() < size) {
            regions.push(spare.pop().or_else(|| memory.take_arena())?);
        }
        let region = regions.last()?;
        region.carve_context((size + extra / Word::BYTES * Word::BYTES).min(region.room()))
    }
}

impl Gen0 {
    /// Takes back a region whose survivors have all left.
    ///
    /// # Safety
    /// Nothing refers to its objects any more.
    pub unsafe fn recycle(&mut self, region: Region, memory: &Memory) {
        region.end_collection();
        region.contexts.borrow_mut().clear();
        region.space.set(Space::Gen0);
        // SAFETY: the objects are dead or copied.
        unsafe { memory.poison(region.extent()) };
        // Under stress, carry on downwards for as long as possible. A stale reference then meets poison,
        // where a reset would put the very next object at its address.
        if !memory.poisons || region.room() < LARGE_OBJECT_SIZE {
            region.reset_arena();
        }
        region.top.set(region.bottom.get());
        self.spare.push(region);
    }
}
