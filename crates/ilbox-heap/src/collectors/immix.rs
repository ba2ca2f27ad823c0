//! Immix (Blackburn and McKinley, 2008): mark-region, with opportunistic evacuation.
//!
//! The heap is cut into *blocks*, and those into *lines*. A collection marks objects in place, and frees each line that
//! no survivor touches. A block is then free, *recyclable* or full. The allocator bumps through the holes of the
//! recyclable blocks in order, and then through free blocks. An object longer than a line, which does not fit the hole
//! at hand, *overflows* into a free block, so that it does not make the allocator skip holes that others could use.
//!
//! So allocation is as quick as a copying collector's, and most collections move nothing. When the last one left too
//! few free blocks, or holes that were never used, the next picks the blocks with the most holes as *candidates*, and
//! copies their survivors out as it marks. It copies only while the allocator has room, and some *headroom* is kept
//! back for that.
//!
//! The sizes are the paper's. It marks lines as it traces, and leaves one more unused after each in case an object
//! spills over. Here they are read off the mark bitmap, which is exact, and also tells what a candidate will need. And
//! it sets objects of 8 KiB apart as large, where .NET's threshold holds here, so an object may take several free
//! blocks in a row.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::holes::Holes;
use super::whole_heap::{WholeHeap, Work};
use crate::collect::{Collection, Marker, Mover};
use crate::space::{FlatSpace, Memory, Region, length, marked_bytes_in};
use crate::{ObjectRef, Reason, Space};

/// The bytes of a line of Immix's.
pub const LINE: u64 = 128;
/// The bytes of a block.
pub const BLOCK: u64 = 32 << 10;
/// One block in so many is kept back for evacuation: 2.5%.
const HEADROOM_SHARE: u64 = 40;
/// A collection has freed enough if one block in so many is free besides.
const SUFFICIENT_SHARE: u64 = 10;
/// A heap with fewer blocks than this cannot spare one.
const FEWEST_BLOCKS_FOR_HEADROOM: u64 = 8;

#[derive(Default)]
pub(super) struct Immix {
    /// The free lines of the recyclable blocks.
    holes: Holes,
    free_blocks: Holes,
    /// What is left of the block that objects overflow into.
    overflow: Range<u64>,
    headroom: u64,
    /// Lowest first, as the last collection left them.
    recyclable: Vec<Block>,
    freed_too_little: bool,
    last_candidates: u64,
}

struct Block {
    number: u64,
    holes: u64,
    /// In whole lines.
    free_bytes: u64,
    live_bytes: u64,
}

impl Immix {
    pub fn new(size: u64) -> Immix {
        let blocks = size / BLOCK;
        let spared = if blocks < FEWEST_BLOCKS_FOR_HEADROOM { 0 } else { blocks.div_ceil(HEADROOM_SHARE) };
        let mut immix = Immix { headroom: spared * BLOCK, ..Immix::default() };
        immix.free(0..size, size);
        immix
    }

    /// Frees the whole lines of a gap between survivors.
    fn free(&mut self, gap: Range<u64>, heap_size: u64) {
        // The heap may end within a line and a block, which are then that much shorter.
        let round_down = |end, unit| if end == heap_size { end } else { end / unit * unit };
        let mut start = gap.start;
        while start < gap.end {
            let (number, whole_blocks) = (start / BLOCK, start..round_down(gap.end, BLOCK));
            if start.is_multiple_of(BLOCK) && !whole_blocks.is_empty() {
                start = whole_blocks.end;
                self.free_blocks.push_back(whole_blocks);
                continue;
            }
            let end = gap.end.min((number + 1) * BLOCK);
            let lines = start.next_multiple_of(LINE)..round_down(end, LINE);
            let last = self.recyclable.pop_if(|last| last.number == number);
            let mut block = last.unwrap_or(Block { number, holes: 0, free_bytes: 0, live_bytes: BLOCK });
            block.holes += u64::from(!lines.is_empty());
            block.free_bytes += length(&lines);
            block.live_bytes -= end - start;
            self.recyclable.push(block);
            self.holes.push_back(lines);
            start = end;
        }
    }

    fn free_bytes(&self) -> u64 {
        self.holes.bytes() + self.free_blocks.bytes()
    }

    /// A free stretch for the program, or for copies. It leaves `kept_back` bytes, in free blocks if it can.
    fn allocate(&mut self, size: u64, kept_back: u64) -> Option<Range<u64>> {
        if self.free_bytes() + length(&self.overflow) < kept_back + size {
            return None;
        }
        let is_medium = size > LINE;
        if is_medium && self.holes.iter().next().is_some_and(|hole| length(hole) < size) {
            // With no free block left, skipping holes is better than collecting.
            return self.overflow(size, kept_back).or_else(|| self.holes.take(size));
        }
        self.holes.take(size).or_else(|| {
            self.holes = Holes::default();
            self.take_blocks(size, kept_back).or_else(|| self.overflow(size, kept_back))
        })
    }

    /// Enough free blocks in a row for `size` bytes.
    fn take_blocks(&mut self, size: u64, kept_back: u64) -> Option<Range<u64>> {
        let blocks = self.free_blocks.iter().find(|blocks| length(blocks) >= size)?;
        let bytes = size.next_multiple_of(BLOCK).min(length(blocks));
        (self.free_blocks.bytes() >= bytes + kept_back).then(|| self.free_blocks.carve(bytes))?
    }

    /// Exactly `size` bytes of the overflow block, or of the next free one.
    fn overflow(&mut self, size: u64, kept_back: u64) -> Option<Range<u64>> {
        if length(&self.overflow) < size {
            self.overflow = self.take_blocks(size, kept_back)?;
        }
        self.overflow.start += size;
        Some(self.overflow.start - size..self.overflow.start)
    }

    /// Chooses the blocks with the most holes, whose survivors of last time would fit in `room` and in the others'
    /// free space, beside the large objects. Their own holes are given up.
    fn choose_candidates(&mut self, room: u64, large_bytes: u64) -> FxHashSet<u64> {
        let mut blocks: Vec<_> = self.recyclable.iter().collect();
        blocks.sort_by_key(|block| (Reverse(block.holes), Reverse(block.free_bytes)));
        let first_unused = self.holes.iter().next().map_or(u64::MAX, |hole| hole.start / BLOCK);
        let (mut needed, mut free) = (0, self.free_bytes().saturating_sub(large_bytes));
        let fits = |block: &&Block| {
            needed += block.live_bytes;
            free = free.saturating_sub(if block.number >= first_unused { block.free_bytes } else { 0 });
            needed <= room.min(free)
        };
        let candidates: FxHashSet<_> =
            blocks.into_iter().take_while(fits).map(|block| block.number).collect();
        self.holes =
            self.holes.iter().filter(|hole| !candidates.contains(&(hole.start / BLOCK))).cloned().collect();
        candidates
    }
}

impl WholeHeap for Immix {
    fn take(&mut self, size: u64, _: &FlatSpace) -> Option<Range<u64>> {
        self.allocate(size, self.headroom)
    }

    fn give_back(&mut self, rest: Range<u64>) {
        self.holes.push_front(rest);
    }

    fn copy_reserve(&self, used: u64) -> u64 {
        self.headroom.min(used.next_multiple_of(BLOCK))
    }

    /// Large objects and blocks draw on one budget of pages, so any free block will do.
    fn long_part(&self, gap: Range<u64>) -> Range<u64> {
        gap.start.next_multiple_of(BLOCK)..gap.end / BLOCK * BLOCK
    }

    fn could_free_more(&self) -> bool {
        self.recyclable.len() > 1
    }

    fn own_figures(&self) -> Vec<(&'static str, u64)> {
        let (recyclable, free) = (self.recyclable.len() as u64, self.free_blocks.bytes().div_ceil(BLOCK));
        vec![
            ("candidate_blocks", self.last_candidates),
            ("recyclable_blocks", recyclable),
            ("free_blocks", free),
        ]
    }

    unsafe fn collect(&mut self, space: &mut FlatSpace, collection: &mut Collection<'_>) -> Work {
        let is_fragmented = self.freed_too_little || self.holes.bytes() > BLOCK;
        let room = match collection.reason {
            Reason::LowMemory => u64::MAX,
            Reason::HeapFull if is_fragmented => u64::MAX,
            // A heap that is not full has room to copy everything, so it is held to what a full one would have.
            _ if is_fragmented => (collection.before.gen0 / HEADROOM_SHARE).max(BLOCK),
            _ => 0,
        };
        let Collection { memory, roots, immortal, recorder, before, .. } = collection;
        let (candidates, mut copied_bytes) = (self.choose_candidates(room, before.large), 0);
        let last_candidates = candidates.len() as u64;
        let evacuation =
            Evacuation { candidates, copied_bytes: &mut copied_bytes, immix: self, space, memory };
        // SAFETY: the heap is sound, and a copy overwrites no object, dead or alive.
        unsafe {
            let mut marker = Marker::new(evacuation);
            marker.keep_pinned(roots);
            roots.trace_whole_heap(&mut marker, immortal, recorder);
            collection.report_fates(space, |survivor| survivor);
        }
        *self = Immix { headroom: self.headroom, last_candidates, ..Immix::default() };
        space.for_each_gap(0..space.size, |gap| self.free(gap, space.size));
        self.recyclable.retain(|block| block.holes > 0);
        let spoken_for = self.headroom + marked_bytes_in(&collection.large.regions);
        self.freed_too_little = self.free_blocks.bytes() < spoken_for + space.size / SUFFICIENT_SHARE;
        Work { marked_bytes: collection.marked_bytes(space) - copied_bytes, copied_bytes }
    }
}

struct Evacuation<'a> {
    candidates: FxHashSet<u64>,
    copied_bytes: &'a mut u64,
    immix: &'a mut Immix,
    space: &'a mut FlatSpace,
    memory: &'a mut Memory,
}

impl Mover for Evacuation<'_> {
    #[inline(always)]
    unsafe fn evacuate(&mut self, object: ObjectRef) -> Option<ObjectRef> {
        // SAFETY: the object is intact, and free lines hold no object.
        unsafe {
            let (region, size) = (Region::of(object), object.size() as u64);
            let is_candidate = region.space.get() == Space::Gen0
                && self.candidates.contains(&(region.offset_of(object.start()) / BLOCK));
            let place = is_candidate.then(|| self.immix.allocate(size, 0))??;
            self.immix.give_back(place.start + size..place.end);
            self.space.copy(object, place.start, self.memory).inspect(|_| *self.copied_bytes += size)
        }
    }

    fn memory(&self) -> &Memory {
        self.memory
    }
}
