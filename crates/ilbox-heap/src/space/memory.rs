//! Where regions come from and go back to, and which region an arbitrary address lies in.
//!
//! Free regions are pooled, because touching fresh pages costs more than copying objects into them. A
//! collection cannot stop half-way, so it works from a *reserve*: free regions that were mapped beforehand,
//! and cost no memory until they are touched. Whenever the system refuses, the answer is `None` or `false`.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::region::{BRICK_SIZE, Backing, OBJECTS_OFFSET, REGION_CAPACITY, REGION_SIZE, Region};
use crate::pages::discard;
use crate::{Address, Claimant, LARGE_OBJECT_SIZE, ObjectRef, POISON, Pages, Space, Word};

/// Regions are taken this many at a time, since aligning them wastes the addresses of one.
const REGIONS_PER_SEGMENT: usize = 16;

#[derive(Default)]
pub(crate) struct Memory {
    /// On whose behalf pages are taken.
    pub claimant: Claimant,
    /// Whether what is freed is filled with [`POISON`].
    pub poisons: bool,
    /// The region in use at each multiple of `REGION_SIZE`.
    regions: FxHashMap<usize, Region>,
    /// Free regions whose pages have been touched. The tables of every free region are zero.
    warm: Vec<Address>,
    /// Free regions that take no memory.
    cold: Vec<Address>,
    segments: Vec<Pages>,
    /// The most that `committed_bytes` has been.
    pub peak_committed_bytes: u64,
    /// Whether the system has ever refused it pages.
    pub was_refused: bool,
}

impl Memory {
    /// The region that holds the byte at `address`, which may be any number.
    #[inline]
    pub fn region_at(&self, address: Address) -> Option<Region> {
        self.regions.get(&(address.get() / REGION_SIZE)).copied().filter(|region| address < region.end)
    }

    /// The region that a managed pointer belongs to. No pointer aims at a header, so the byte before it lies
    /// in the right object, even if the pointer is one past the end.
    pub fn region_before(&self, pointer: Address) -> Option<Region> {
        self.region_at(Address::new(pointer.get().checked_sub(1)?))
    }

    /// The object that a managed pointer keeps alive.
    pub fn object_containing(&self, pointer: Address) -> Option<ObjectRef> {
        self.region_before(pointer)?.object_covering(pointer - 1)
    }

    /// The object that a root keeps alive, and how far past the object's first byte the root points.
    #[inline(always)]
    pub fn target_of(&self, root: Word, is_interior: bool) -> Option<(ObjectRef, usize)> {
        let object =
            if is_interior { self.object_containing(root.checked_address()?) } else { root.reference() }?;
        Some((object, root.address() - object.start()))
    }

    /// The bytes of the regions in use.
    pub fn bytes_in_regions(&self) -> u64 {
        self.regions.len() as u64 * REGION_SIZE as u64
    }

    /// The same, and the free regions that have not gone back to the system.
    pub fn committed_bytes(&self) -> u64 {
        self.bytes_in_regions() + (self.warm.len() * REGION_SIZE) as u64
    }

    /// Makes sure that the pool could take `bytes` of small objects, however badly they pack.
    pub fn reserve(&mut self, bytes: u64) -> bool {
        // Gen 1 and gen 2 each end in a part-filled region, and a fixed space may take one meanwhile.
        let needed = bytes / (REGION_CAPACITY - LARGE_OBJECT_SIZE - BRICK_SIZE) as u64 + 3;
        while ((self.warm.len() + self.cold.len()) as u64) < needed {
            let Some(segment) = self.take_pages(REGIONS_PER_SEGMENT * REGION_SIZE) else {
                return false;
            };
            // A small program never leaves the first segment, and should not pay to zero a huge page.
            if !self.segments.is_empty() {
                segment.prefer_huge();
            }
            self.cold.extend(
                (0..REGIONS_PER_SEGMENT).rev().map(|index| segment.range().start + index * REGION_SIZE),
            );
            self.segments.push(segment);
        }
        true
    }

    /// Takes a region from the reserve. Its objects' memory is not zero.
    pub fn take_reserved(&mut self, space: Space) -> Region {
        let base = self.warm.pop().or_else(|| self.cold.pop()).expect("regions are reserved beforehand");
        // SAFETY: a free region is aligned, lies in a segment, and has zeroed tables.
        self.register(unsafe { Region::create(base, REGION_SIZE, space, Backing::Pool) })
    }

    /// The same, if the system allows, and leaves enough in reserve for a fixed space to take one.
    pub fn take_free(&mut self, space: Space) -> Option<Region> {
        self.reserve(0).then(|| self.take_reserved(space))
    }

    /// Maps a zeroed region for one object that is bigger than `REGION_CAPACITY`.
    pub fn take_oversized(&mut self, space: Space, object_size: usize) -> Option<Region> {
        let size = OBJECTS_OFFSET + object_size;
        let pages = self.take_pages(Region::footprint(size))?;
        pages.prefer_huge();
        // SAFETY: new pages are zero, and these are long enough.
        Some(self.register(unsafe {
            Region::create(pages.range().start, size, space, Backing::Oversized { _pages: pages })
        }))
    }

    /// Makes a gen 0 region inside an arena of its own.
    pub fn take_arena(&mut self) -> Option<Region> {
        let region = self.claimant.ask(2 * REGION_SIZE).ok().and_then(|()| Region::in_new_arena());
        self.was_refused |= region.is_none();
        Some(self.register(region?))
    }

    /// Takes `size` zeroed bytes at a multiple of `REGION_SIZE`.
    fn take_pages(&mut self, size: usize) -> Option<Pages> {
        let pages = self.claimant.ask(size).ok().and_then(|()| Pages::aligned(size, REGION_SIZE).ok());
        self.was_refused |= pages.is_none();
        pages
    }

    fn register(&mut self, region: Region) -> Region {
        self.regions.extend(keys(region).map(|key| (key, region)));
        self.peak_committed_bytes = self.peak_committed_bytes.max(self.committed_bytes());
        region
    }

    /// Under stress, overwrites freed memory, so that a stale reference to it fails loudly.
    ///
    /// # Safety
    /// The bytes lie in a region, and nothing will read them as objects again.
    pub unsafe fn poison(&self, freed: Range<Address>) {
        if self.poisons && !freed.is_empty() {
            // SAFETY: a region's bytes can be written, and these are not in use.
            unsafe { freed.start.as_ptr::<u8>().write_bytes(POISON, freed.end - freed.start) }
        }
    }

    /// Poisons what lies between a region's marked objects.
    ///
    /// # Safety
    /// Nothing will read the unmarked objects again.
    pub unsafe fn poison_unmarked(&self, region: Region) {
        // An oversized region with a dead object goes back to the system, which is louder than poison.
        if self.poisons && region.end - region.base() == REGION_SIZE {
            // SAFETY: a gap lies in the region, and holds no marked object.
            region.for_each_gap(region.extent(), |gap| unsafe { self.poison(gap) });
        }
    }

    /// As [`Self::poison_unmarked`], at a cost that follows the objects and not the gaps between them.
    ///
    /// # Safety
    /// Each unmarked object, or else its copy, is intact, and nothing will read it again.
    pub unsafe fn poison_unmarked_objects(&self, region: Region) {
        if !self.poisons {
            return;
        }
        // The walk reads each object's size to find the next, so it must end first.
        let unmarked: Vec<_> = region.objects().filter(|&object| !region.is_marked(object)).collect();
        for object in unmarked {
            // SAFETY: the object lies in the region, and is no longer in use.
            unsafe { self.poison(object.start()..object.start() + object.intact().size()) };
        }
    }

    /// Frees a region.
    ///
    /// # Safety
    /// Nothing refers to the region or to its objects any more.
    pub unsafe fn release(&mut self, region: Region) {
        for key in keys(region) {
            self.regions.remove(&key);
        }
        region.end_collection();
        // SAFETY: no object in it is alive, and none is marked.
        unsafe { self.poison_unmarked(region) };
        region.forget_objects();
        region.clear_cards();
        // SAFETY: only the address of this last pointer to it is used again.
        if let Backing::Pool = unsafe { region.destroy() } {
            self.warm.push(region.base());
        }
    }

    /// How many empty bytes a space should hold on to, of those that it will fill again. Where the system is short,
    /// they are all that the reserve and the large objects can have.
    pub fn worth_keeping(&self, bytes: u64) -> u64 {
        if self.was_refused { 0 } else { bytes }
    }

    /// Gives free memory back to the system, except for `keep` bytes that will soon be needed again.
    pub fn trim(&mut self, keep: u64) {
        let keep = usize::try_from(keep.div_ceil(REGION_SIZE as u64)).unwrap_or(usize::MAX);
        if self.warm.len() <= keep {
            return;
        }
        let mut surplus = self.warm.split_off(keep);
        surplus.sort_unstable();
        self.cold.extend(&surplus);
        self.cold.sort_unstable();
        self.segments.retain(|segment| {
            let unused = positions_within(segment, &self.cold);
            if unused.len() == REGIONS_PER_SEGMENT {
                self.cold.drain(unused);
                return false;
            }
            for &base in &surplus[positions_within(segment, &surplus)] {
                // SAFETY: the region is free, and its tables read as zero whether or not the pages are dropped.
                unsafe { discard(base..base + REGION_SIZE) };
            }
            true
        });
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        for (key, region) in self.regions.drain() {
            if key == keys(region).start {
                // SAFETY: the heap is going, and each region is listed once under its own base.
                drop(unsafe { region.destroy() });
            }
        }
    }
}

fn keys(region: Region) -> Range<usize> {
    region.base().get() / REGION_SIZE..region.end.get().div_ceil(REGION_SIZE)
}

/// Which of the sorted `bases` lie in the segment.
fn positions_within(segment: &Pages, bases: &[Address]) -> Range<usize> {
    let position = |address| bases.partition_point(|&base| base < address);
    position(segment.range().start)..position(segment.range().end)
}
