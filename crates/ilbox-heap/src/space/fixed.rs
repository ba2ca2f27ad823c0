//! Spaces whose objects never move: the large-object heap, and the immortal objects.
//!
//! An object takes the first gap that fits, or else a new region. A full collection lists the gaps afresh.

use std::ops::Range;

use super::memory::Memory;
use super::region::{REGION_CAPACITY, Region};
use crate::{Address, LARGE_OBJECT_SIZE, MIN_OBJECT_SIZE, ObjectRef, Space};

pub(crate) struct FixedSpace {
    space: Space,
    pub regions: Vec<Region>,
    pub bytes: u64,
    gaps: Vec<(Region, Range<Address>)>,
}

impl FixedSpace {
    pub fn new(space: Space) -> FixedSpace {
        FixedSpace { space, regions: Vec::new(), bytes: 0, gaps: Vec::new() }
    }

    /// Every object, dead or alive.
    pub fn objects(&self) -> impl Iterator<Item = ObjectRef> {
        self.regions.iter().flat_map(|region| region.objects())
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
            self.take_gap(size, memory)
        };
        region.add_object(ObjectRef::starting_at(start));
        region.top.update(|top| top.max(start + size));
        self.bytes += size as u64;
        Some(start)
    }

    fn take_gap(&mut self, size: usize, memory: &mut Memory) -> (Region, Address) {
        let index = self.gaps.iter().position(|(_, gap)| gap.end - gap.start >= size).unwrap_or_else(|| {
            if self.space == Space::Immortal {
                // Each full region would leave a scrap that every later search passes over.
                self.gaps.clear();
            }
            let region = memory.take_reserved(self.space);
            self.regions.push(region);
            self.gaps.push((region, region.capacity()));
            self.gaps.len() - 1
        });
        let (region, gap) = self.gaps[index].clone();
        self.gaps[index].1.start += size;
        if gap.end - gap.start - size < self.smallest_object() {
            self.gaps.remove(index);
        }
        // SAFETY: a gap lies in its region and holds no object.
        unsafe { gap.start.as_ptr::<u8>().write_bytes(0, size) };
        (region, gap.start)
    }

    fn smallest_object(&self) -> usize {
        if self.space == Space::Large { LARGE_OBJECT_SIZE } else { MIN_OBJECT_SIZE }
    }

    /// Ends a full collection: keeps the marked objects, and frees the space around them.
    ///
    /// # Safety
    /// Nothing refers to an unmarked object.
    pub unsafe fn sweep(&mut self, memory: &mut Memory) {
        let smallest = self.smallest_object();
        self.gaps.clear();
        self.bytes = 0;
        self.regions.retain(|&region| {
            if region.live_bytes.get() == 0 {
                // SAFETY: none of its objects is marked.
                unsafe { memory.release(region) };
                return false;
            }
            region.for_each_gap(region.capacity(), |gap| {
                if gap.end - gap.start >= smallest {
                    self.gaps.push((region, gap));
                }
            });
            self.bytes += region.live_bytes.get() as u64;
            region.end_collection();
            true
        });
    }
}
