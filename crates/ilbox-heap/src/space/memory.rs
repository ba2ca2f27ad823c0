//! Where regions come from and go back to, and which region an arbitrary address lies in.
//!
//! Free regions are pooled, because touching fresh pages costs more than copying objects into them. A
//! collection cannot stop half-way, so it works from a *reserve*: free regions that were mapped beforehand,
//! and cost no memory until they are touched. Whenever the system refuses, the answer is `None` or `false`.

use std::ops::Range;

use bumpalo::Bump;
use memmap2::MmapMut;
use rustc_hash::FxHashMap;

use super::region::{BLOCK_SIZE, Backing, OBJECTS_OFFSET, REGION_CAPACITY, REGION_SIZE, Region};
use crate::generation::Space;
use crate::object::ObjectRef;
use crate::shape::{LARGE_OBJECT_SIZE, WORD};

/// Regions are mapped this many at a time, since aligning a mapping wastes the addresses of one.
const REGIONS_PER_SEGMENT: usize = 16;

/// What the heap leaves unmapped where the system limits addresses, so that the rest of the process can
/// still report that memory has run out.
const HEADROOM: usize = 96 << 20;

#[derive(Default)]
pub(crate) struct Memory {
    /// Whether [`HEADROOM`] may be taken too.
    pub uses_headroom: bool,
    /// The region in use at each multiple of `REGION_SIZE`.
    regions: FxHashMap<usize, Region>,
    /// Free regions whose pages have been touched. The tables of every free region are zero.
    warm: Vec<usize>,
    /// Free regions that take no memory.
    cold: Vec<usize>,
    segments: Vec<MmapMut>,
}

impl Memory {
    /// The region that holds the byte at `address`, which may be any number.
    #[inline]
    pub fn region_at(&self, address: usize) -> Option<Region> {
        self.regions.get(&(address / REGION_SIZE)).copied().filter(|region| address < region.end)
    }

    /// The object that a managed pointer keeps alive.
    pub fn object_containing(&self, pointer: usize) -> Option<ObjectRef> {
        // No pointer aims at a header, so the byte before it belongs to the right object, even if the
        // pointer is one past the end.
        let byte = pointer.checked_sub(1)?;
        self.region_at(byte)?.object_covering(byte)
    }

    /// The bytes of the regions in use.
    pub fn bytes_in_regions(&self) -> u64 {
        (self.regions.len() * REGION_SIZE) as u64
    }

    /// The same, and the free regions that have not gone back to the system.
    pub fn committed_bytes(&self) -> u64 {
        self.bytes_in_regions() + (self.warm.len() * REGION_SIZE) as u64
    }

    /// Makes sure that the pool could take `bytes` of small objects, however badly they pack.
    pub fn reserve(&mut self, bytes: u64) -> bool {
        // Gen 1 and gen 2 each end in a part-filled region, and a fixed space may take one meanwhile.
        let needed = bytes as usize / (REGION_CAPACITY - LARGE_OBJECT_SIZE - BLOCK_SIZE) + 3;
        while self.warm.len() + self.cold.len() < needed {
            let Some((segment, span)) = self.map_aligned(REGIONS_PER_SEGMENT * REGION_SIZE) else {
                return false;
            };
            // A small program never leaves the first segment, and should not pay to zero a huge page.
            if !self.segments.is_empty() {
                prefer_huge_pages(&segment);
            }
            self.cold.extend(span.step_by(REGION_SIZE).rev());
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

    /// Maps a zeroed region for one object that is bigger than `REGION_CAPACITY`.
    pub fn take_oversized(&mut self, space: Space, object_size: usize) -> Option<Region> {
        let size = OBJECTS_OFFSET + object_size;
        let (mapping, span) = self.map_aligned(Region::footprint(size))?;
        prefer_huge_pages(&mapping);
        // SAFETY: a new mapping is zero, and this one is long enough.
        Some(self.register(unsafe {
            Region::create(span.start, size, space, Backing::Mapping { _owner: mapping })
        }))
    }

    /// Makes a gen 0 region inside an arena of its own.
    pub fn take_arena(&mut self) -> Option<Region> {
        self.has_room_for(2 * REGION_SIZE).then_some(())?;
        // Twice the size is sure to hold an aligned region. The rest is never touched.
        let arena = Bump::try_with_capacity(2 * REGION_SIZE + WORD).ok()?;
        let base = super::nursery::skip_to_region_end(&arena) - REGION_SIZE;
        assert!(arena.chunk_capacity() >= REGION_SIZE, "the region lies in the arena");
        // SAFETY: the arena's one chunk holds the region, and allocation stops short of the tables.
        let region = unsafe {
            (base as *mut u8).write_bytes(0, OBJECTS_OFFSET);
            Region::create(base, REGION_SIZE, Space::Gen0, Backing::Arena(arena))
        };
        region.set_extent(region.end..region.end);
        Some(self.register(region))
    }

    fn has_room_for(&self, size: usize) -> bool {
        self.uses_headroom || MmapMut::map_anon(size + HEADROOM).is_ok()
    }

    /// Maps `size` zeroed bytes at a multiple of `REGION_SIZE`.
    fn map_aligned(&self, size: usize) -> Option<(MmapMut, Range<usize>)> {
        self.has_room_for(size).then_some(())?;
        let mut mapping = MmapMut::map_anon(size + REGION_SIZE).ok()?;
        let start = (mapping.as_mut_ptr() as usize).next_multiple_of(REGION_SIZE);
        Some((mapping, start..start + size))
    }

    fn register(&mut self, region: Region) -> Region {
        self.regions.extend(keys(region).map(|key| (key, region)));
        region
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
        region.forget_objects();
        region.clear_cards();
        // SAFETY: the caller gave up the last pointer to it.
        if let Backing::Pool = unsafe { region.destroy() } {
            self.warm.push(region.base());
        }
    }

    /// Gives free memory back to the system, except for `keep` bytes that will soon be needed again.
    pub fn trim(&mut self, keep: u64) {
        let keep = (keep as usize).div_ceil(REGION_SIZE);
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
            surplus[positions_within(segment, &surplus)].iter().for_each(|&base| discard(segment, base));
            true
        });
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        for (key, region) in self.regions.drain() {
            if key == region.base() / REGION_SIZE {
                // SAFETY: the heap is going, and each region is listed once under its own base.
                drop(unsafe { region.destroy() });
            }
        }
    }
}

fn keys(region: Region) -> Range<usize> {
    region.base() / REGION_SIZE..region.end.div_ceil(REGION_SIZE)
}

/// Which of the sorted `bases` lie in the segment.
fn positions_within(segment: &MmapMut, bases: &[usize]) -> Range<usize> {
    let position = |address: *const u8| bases.partition_point(|&base| base < address as usize);
    position(segment.as_ptr_range().start)..position(segment.as_ptr_range().end)
}

/// Spares a big heap most of its page faults and TLB misses. A refusal costs only that.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(mapping: &MmapMut) {
    let _ = mapping.advise(memmap2::Advice::HugePage);
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages(_mapping: &MmapMut) {}

/// Lets the system take a free region's pages.
#[cfg(unix)]
fn discard(segment: &MmapMut, base: usize) {
    let offset = base - segment.as_ptr() as usize;
    // SAFETY: the region is free, and its tables read as zero whether or not the pages are dropped.
    // That also makes a failure harmless.
    let _ =
        unsafe { segment.unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, offset, REGION_SIZE) };
}

/// Elsewhere memory goes back a whole segment at a time.
#[cfg(not(unix))]
fn discard(_segment: &MmapMut, _base: usize) {}
