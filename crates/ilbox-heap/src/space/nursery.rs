//! Gen 0: bump arenas, handed out an allocation context at a time.
//!
//! A context is a small stretch of zeroed memory. Within it allocation is an add and a compare, upwards as
//! on .NET. It is zeroed just before use, so the program finds it in the nearest cache. Contexts are carved
//! from a region's `Bump`, which runs downwards, and a collection frees them all by resetting it.

use std::alloc::Layout;

use bumpalo::Bump;

use super::memory::Memory;
use super::region::{Backing, REGION_SIZE, Region};
use crate::address::{Address, Word};
use crate::generation::Space;
use crate::shape::LARGE_OBJECT_SIZE;

#[derive(Default)]
pub(crate) struct Nursery {
    /// The free part of the current allocation context is `cursor..limit`.
    cursor: Address,
    limit: Address,
    /// The bytes of gen 0's objects, plus that free part.
    granted: u64,
    pub regions: Vec<Region>,
    /// Empty regions, kept from earlier rounds.
    spare: Vec<Region>,
}

impl Nursery {
    /// Takes `size` zeroed bytes from the current context.
    #[inline(always)]
    pub fn bump(&mut self, size: u64) -> Option<Address> {
        let start = self.cursor;
        // In 64 bits, so that no size wraps round on a 32-bit host.
        if Word::from(start).bits() + size > Word::from(self.limit).bits() {
            return None;
        }
        self.cursor = start + size as usize;
        Some(start)
    }

    /// The bytes of gen 0's objects.
    pub fn bytes(&self) -> u64 {
        self.granted - (self.limit - self.cursor) as u64
    }

    /// Gives up the rest of the current context, so that the next allocation takes the slow path.
    pub fn close_context(&mut self) {
        self.granted = self.bytes();
        self.limit = self.cursor;
    }

    /// Takes `size` zeroed bytes from a new context, which has up to `extra` more for later objects.
    pub fn bump_in_new_context(&mut self, size: usize, extra: usize, memory: &mut Memory) -> Option<Address> {
        self.close_context();
        if self.regions.last().is_none_or(|&region| room(region) < size) {
            self.regions.push(self.spare.pop().or_else(|| memory.take_arena())?);
        }
        let region = *self.regions.last()?;
        let length = (size + extra / Word::BYTES * Word::BYTES).min(room(region));
        let context =
            arena(&region).try_alloc_layout(Layout::from_size_align(length, Word::BYTES).ok()?).ok()?;
        // SAFETY: the arena has just handed out these bytes.
        unsafe { context.write_bytes(0, length) };

        let start = Address::of(context.as_ptr());
        debug_assert_eq!(start + length, region.bottom.get());
        region.bottom.set(start);
        region.contexts.borrow_mut().push(start..start + length);
        (self.cursor, self.limit) = (start, start + length);
        self.granted += length as u64;
        self.bump(size as u64)
    }

    /// Empties gen 0 and hands its regions to a collection, which recycles or promotes each one.
    pub fn condemn(&mut self) -> Vec<Region> {
        self.close_context();
        self.granted = 0;
        std::mem::take(&mut self.regions)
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
        if !memory.poisons || room(region) < LARGE_OBJECT_SIZE {
            // SAFETY: no context is in use.
            unsafe { region.reset_arena() };
            region.bottom.set(skip_to_region_end(arena(&region)));
        }
        region.top.set(region.bottom.get());
        self.spare.push(region);
    }
}

/// Moves a fresh arena's pointer down to the end of the aligned region within it, and returns that address.
pub(super) fn skip_to_region_end(arena: &Bump) -> Address {
    let pointer = Address::of(arena.alloc(Word::NULL));
    let padding =
        Layout::from_size_align(pointer.get() % REGION_SIZE, Word::BYTES).expect("less than a region");
    arena.alloc_layout(padding);
    pointer - padding.size()
}

fn arena(region: &Region) -> &Bump {
    let Backing::Arena(arena) = &region.backing else { unreachable!("every gen 0 region has an arena") };
    arena
}

fn room(region: Region) -> usize {
    region.bottom.get() - region.capacity().start
}
