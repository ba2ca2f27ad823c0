//! Spaces whose objects never move: the large-object heap, and the immortal objects.
//!
//! An object takes the first gap that fits, or else a new region. A full collection lists the gaps afresh.
//! Those too short for a large object may be many, so they are *scraps*, listed by size and never searched.

use std::ops::Range;

use super::memory::Memory;
use super::region::{REGION_CAPACITY, Region, objects_in};
use crate::{Address, LARGE_OBJECT_SIZE, MIN_OBJECT_SIZE, ObjectRef, Space};

pub(crate) struct FixedSpace {
    space: Space,
    pub regions: Vec<Region>,
    pub bytes: u64,
    free: FreeLists,
}

type Gap = (Region, Range<Address>);

#[derive(Default)]
struct FreeLists {
    gaps: Vec<Gap>,
    /// By the logarithm of their size, rounded down.
    scraps: [Vec<Gap>; LARGE_OBJECT_SIZE.ilog2() as usize + 1],
}

impl FreeLists {
    fn add(&mut self, region: Region, gap: Range<Address>) {
        let size = gap.end - gap.start;
        match size {
            LARGE_OBJECT_SIZE.. => self.gaps.push((region, gap)),
            MIN_OBJECT_SIZE.. => self.scraps[size.ilog2() as usize].push((region, gap)),
            _ => {}
        }
    }

    /// Takes `size` bytes from one of the shortest scraps that have them, so that small survivors do not split long
    /// gaps.
    fn take_scrap(&mut self, size: usize) -> Option<(Region, Address)> {
        let mut classes = self.scraps.iter_mut().skip(size.ilog2() as usize);
        let (region, scrap) = classes.find_map(|class| class.pop_if(|(_, it)| it.end - it.start >= size))?;
        self.add(region, scrap.start + size..scrap.end);
        Some((region, scrap.start))
    }

    /// Takes `size` bytes from the first gap that has them.
    fn take_gap(&mut self, size: usize) -> Option<(Region, Address)> {
        let index = self.gaps.iter().position(|(_, gap)| gap.end - gap.start >= size)?;
        let (region, gap) = self.gaps[index].clone();
        self.gaps[index].1.start += size;
        if gap.end - gap.start - size < LARGE_OBJECT_SIZE {
            let (_, rest) = self.gaps.remove(index);
            self.add(region, rest);
        }
        Some((region, gap.start))
    }
}

impl FixedSpace {
    pub fn new(space: Space) -> FixedSpace {
        FixedSpace { space, regions: Vec::new(), bytes: 0, free: FreeLists::default() }
    }

    /// Every object, dead or alive.
    pub fn objects(&self) -> impl Iterator<Item = ObjectRef> {
        objects_in(&self.regions)
    }

    /// Takes `size` zeroed bytes, which the caller makes an object at once. One region is reserved.
    pub fn allocate(&mut self, size: u64, memory: &mut Memory) -> Option<Address> {
        // No host has more to give, and adding a region's tables to this much cannot wrap round.
        let size = isize::try_from(size).ok()?.cast_unsigned();
        let (region, start) = if size > REGION_CAPACITY {
            let region = memory.take_oversized(self.space, size)?;
            self.regions.push(region);
            (region, region.capacity().start)
        } else {
            self.take_free(size, memory)
        };
        region.add_object(ObjectRef::starting_at(start));
        region.top.update(|top| top.max(start + size));
        self.bytes += size as u64;
        Some(start)
    }

    fn take_free(&mut self, size: usize, memory: &mut Memory) -> (Region, Address) {
        let (region, start) =
            self.free.take_scrap(size).or_else(|| self.free.take_gap(size)).unwrap_or_else(|| {
                let region = memory.take_reserved(self.space);
                self.regions.push(region);
                self.free.add(region, region.capacity().start + size..region.end);
                (region, region.capacity().start)
            });
        // SAFETY: the bytes lie in the region and hold no object.
        unsafe { start.as_ptr::<u8>().write_bytes(0, size) };
        (region, start)
    }

    /// As [`Self::sweep`], after a collection that has left the bitmaps as they were.
    ///
    /// # Safety
    /// Nothing refers to an unmarked object.
    pub unsafe fn free_unmarked(&mut self, memory: &mut Memory) {
        // SAFETY: nothing will read the unmarked objects again.
        unsafe {
            for &region in &self.regions {
                memory.poison_unmarked(region);
                region.forget_unmarked_objects();
            }
            self.sweep(memory);
        }
    }

    /// Ends a full collection: keeps the marked objects, and frees the space around them.
    ///
    /// # Safety
    /// Nothing refers to an unmarked object.
    pub unsafe fn sweep(&mut self, memory: &mut Memory) {
        self.free = FreeLists::default();
        self.bytes = 0;
        self.regions.retain(|&region| {
            if region.live_bytes.get() == 0 {
                // SAFETY: none of its objects is marked.
                unsafe { memory.release(region) };
                return false;
            }
            region.for_each_gap(region.capacity(), |gap| self.free.add(region, gap));
            self.bytes += region.live_bytes.get() as u64;
            region.end_collection();
            true
        });
    }
}
