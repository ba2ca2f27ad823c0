//! Regions that lie inside a `bumpalo` arena of their own, which allocation contexts are carved from.
//!
//! An arena runs downwards, and a reset frees all its contexts at once. A context is zeroed just before use, so
//! the program finds it in the nearest cache.
//!
//! A region may *hold* pinned objects from earlier rounds, which its bitmap lists. The arena passes over each
//! as if it allocated it, so contexts fill the gaps between them.

use std::alloc::Layout;
use std::cell::{RefCell, RefMut};
use std::ops::Range;

use bumpalo::Bump;

use super::region::{Backing, OBJECTS_OFFSET, REGION_SIZE, Region};
use crate::{Address, ObjectRef, Space, Word};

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
        region.cursor.set(region.end);
        Some(region)
    }

    /// The most bytes that the next context can have.
    pub fn room(self) -> usize {
        self.cursor.get() - self.floor.get()
    }

    /// The bytes that the arena has not reached yet, held objects included.
    pub fn uncarved_bytes(self) -> usize {
        self.cursor.get() - self.capacity().start
    }

    /// Passes over held objects until there is room for `size` bytes. Returns `false` if no gap is that long.
    pub fn find_room(self, size: usize) -> bool {
        while self.room() < size {
            let Some(held) = self.next_held() else { return false };
            skip(&self.arena(), self.cursor.replace(held.start()) - held.start());
            self.find_floor();
        }
        true
    }

    /// Notes where the gap under the cursor ends, after either that or the held objects have changed.
    pub fn find_floor(self) {
        // SAFETY: a held object is intact outside a collection.
        let end = |held: ObjectRef| held.start() + unsafe { held.size() };
        self.floor.set(self.next_held().map_or(self.capacity().start, end));
    }

    fn next_held(self) -> Option<ObjectRef> {
        // Most regions hold nothing, and are spared the search.
        (self.bottom.get() < self.cursor.get()).then(|| self.last_object_up_to(self.cursor.get() - 1))?
    }

    /// Takes `length` zeroed bytes, which the region has room for.
    pub fn carve_context(self, length: usize) -> Option<Range<Address>> {
        let context =
            self.arena().try_alloc_layout(Layout::from_size_align(length, Word::BYTES).ok()?).ok()?;
        // SAFETY: the arena has just handed out these bytes.
        unsafe { context.write_bytes(0, length) };
        let start = Address::of(context.as_ptr());
        let end = self.cursor.replace(start);
        debug_assert_eq!(start + length, end);
        let used = if self.extent().is_empty() { start..end } else { self.extent() };
        self.set_extent(used.start.min(start)..used.end.max(end));
        self.contexts.borrow_mut().push(start..start + length);
        Some(start..start + length)
    }

    /// Takes the cursor back to the region's end. The arena has one chunk, which a reset keeps.
    pub fn reset_arena(self) {
        self.arena().reset();
        self.cursor.set(skip_to_region_end(&self.arena()));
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
    skip(arena, pointer - end);
    end
}

/// Moves an arena's pointer down over bytes of its chunk, and leaves them as they are.
fn skip(arena: &Bump, bytes: usize) {
    arena.alloc_layout(Layout::from_size_align(bytes, Word::BYTES).expect("less than a region"));
}
