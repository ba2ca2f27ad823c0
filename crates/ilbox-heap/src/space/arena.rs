//! Regions that lie inside a `bumpalo` arena of their own, which allocation contexts are carved from.
//!
//! An arena runs downwards, and a reset frees all its contexts at once. A context is zeroed just before use, so
//! the program finds it in the nearest cache.

use std::alloc::Layout;
use std::cell::{RefCell, RefMut};
use std::ops::Range;

use bumpalo::Bump;

use super::region::{Backing, OBJECTS_OFFSET, REGION_SIZE, Region};
use crate::{Address, Space, Word};

impl Region {
    /// Makes an empty gen 0 region, if the system allows.
    pub(super) fn in_new_arena() -> Option<Region> {
        // Twice the size is sure to hold an aligned region. The rest is never touched.
        let arena = Bump::try_with_capacity(2 * REGION_SIZE + Word::BYTES).ok()?;
        let base = skip_to_region_end(&arena) - REGION_SIZE;
        assert!(arena.chunk_capacity() >= REGION_SIZE, "the region lies in the arena");
        // SAFETY: the arena's one chunk holds the region, and allocation stops short of the tables.
        let region = unsafe {
            base.as_ptr::<u8>().write_bytes(0, OBJECTS_OFFSET);
            Region::create(base, REGION_SIZE, Space::Gen0, Backing::Arena(RefCell::new(arena)))
        };
        region.set_extent(region.end..region.end);
        Some(region)
    }

    /// The bytes that are left for contexts.
    pub fn room(self) -> usize {
        self.bottom.get() - self.capacity().start
    }

    /// Takes `length` zeroed bytes, which the region has room for.
    pub fn carve_context(self, length: usize) -> Option<Range<Address>> {
        let context =
            self.arena().try_alloc_layout(Layout::from_size_align(length, Word::BYTES).ok()?).ok()?;
        // SAFETY: the arena has just handed out these bytes.
        unsafe { context.write_bytes(0, length) };
        let start = Address::of(context.as_ptr());
        debug_assert_eq!(start + length, self.bottom.get());
        self.bottom.set(start);
        self.contexts.borrow_mut().push(start..start + length);
        Some(start..start + length)
    }

    /// Makes all of the region's room free again. The arena has one chunk, which a reset keeps.
    pub fn reset_arena(self) {
        self.arena().reset();
        self.bottom.set(skip_to_region_end(&self.arena()));
    }

    fn arena(&self) -> RefMut<'_, Bump> {
        let Backing::Arena(arena) = &self.backing else { unreachable!("every gen 0 region has an arena") };
        arena.borrow_mut()
    }
}

/// Moves a fresh arena's pointer down to the end of the aligned region within it, and returns that address.
fn skip_to_region_end(arena: &Bump) -> Address {
    let pointer = Address::of(arena.alloc(Word::NULL));
    let end = pointer.align_down(REGION_SIZE);
    arena.alloc_layout(Layout::from_size_align(pointer - end, Word::BYTES).expect("less than a region"));
    end
}
