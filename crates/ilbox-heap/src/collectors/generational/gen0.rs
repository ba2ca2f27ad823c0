//! Gen 0: arena regions, handed out an allocation context at a time, and used again after each collection.

use std::ops::Range;

use crate::space::{Memory, Region};
use crate::{Address, LARGE_OBJECT_SIZE, Space, Word};

#[derive(Default)]
pub(super) struct Gen0 {
    /// A collection takes these, and recycles or promotes each one.
    pub regions: Vec<Region>,
    /// Empty regions, kept from earlier rounds.
    spare: Vec<Region>,
}

impl Gen0 {
    /// Takes `size` zeroed bytes, and up to `extra` more.
    pub fn new_context(&mut self, size: usize, extra: usize, memory: &mut Memory) -> Option<Range<Address>> {
        if self.regions.last().is_none_or(|region| region.room() < size) {
            self.regions.push(self.spare.pop().or_else(|| memory.take_arena())?);
        }
        let region = self.regions.last()?;
        region.carve_context((size + extra / Word::BYTES * Word::BYTES).min(region.room()))
    }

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
