//! A flat space: one run of bytes, named by their offsets, in which a small object may start at any word.
//!
//! It is what a textbook's collector expects, and it is made of regions. Each has the objects that *start* within one
//! [`STRIDE`] of offsets, and room after those for the last of them to end. So neighbours have neighbouring addresses,
//! but for a jump at each stride. A region is taken when an object is first put there.
//!
//! Each region's bitmap lists its objects, but for those of the one open allocation context.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::memory::Memory;
use super::region::{REGION_CAPACITY, Region, objects_in, objects_in_context};
use crate::object::move_object;
use crate::{Address, LARGE_OBJECT_SIZE, ObjectRef, Space, Word};

const STRIDE: u64 = 888 << 10;
const _: () = assert!(STRIDE as usize + LARGE_OBJECT_SIZE <= REGION_CAPACITY);

/// In a region's plan: the objects of this brick do not move.
const STAYS: Word = Word::from_bits(1);

pub(crate) fn length(offsets: &Range<u64>) -> u64 {
    offsets.end.saturating_sub(offsets.start)
}

#[derive(Default)]
pub(crate) struct FlatSpace {
    pub size: u64,
    /// Lowest offset first.
    pub regions: Vec<Region>,
    by_stride: FxHashMap<u64, Region>,
    /// The region of the open allocation context.
    open: Option<Region>,
    /// During a collection that reports fates: the older objects, and then the new ones in the order of their birth.
    pub by_age: Vec<ObjectRef>,
}

/// The length of the flat space under a heap limit.
pub fn flat_size(limit: u64) -> u64 {
    limit.min(FlatSpace::MOST_BYTES) / Word::BYTES as u64 * Word::BYTES as u64
}

impl FlatSpace {
    /// No host has more, and sums of offsets cannot wrap round.
    pub const MOST_BYTES: u64 = 1 << 56;

    pub fn new(limit: u64) -> FlatSpace {
        FlatSpace { size: flat_size(limit), ..FlatSpace::default() }
    }

    /// Makes sure that an object can start at `offset`, if the system allows.
    #[inline(always)]
    pub fn map(&mut self, offset: u64, memory: &mut Memory) -> bool {
        self.by_stride.contains_key(&(offset / STRIDE)) || self.add_region(offset / STRIDE, memory)
    }

    #[cold]
    fn add_region(&mut self, stride: u64, memory: &mut Memory) -> bool {
        let Some(region) = memory.take_free(Space::Gen0) else { return false };
        region.first_offset.set(stride * STRIDE);
        self.regions.insert(self.regions.partition_point(|it| it.first_offset < region.first_offset), region);
        self.by_stride.insert(stride, region);
        true
    }

    /// Where an object that starts at a mapped offset lies.
    #[inline(always)]
    pub fn address(&self, offset: u64) -> Address {
        self.by_stride[&(offset / STRIDE)].capacity().start + (offset % STRIDE) as usize
    }

    /// Zeroes `size` bytes at a mapped offset for an object, and up to `extra` more for others.
    ///
    /// # Safety
    /// They hold no object, and no context is open.
    pub unsafe fn open_context(&mut self, offset: u64, size: u64, extra: u64) -> Range<Address> {
        let (region, start) = (self.by_stride[&(offset / STRIDE)], self.address(offset));
        let bytes = (size + extra).min(STRIDE - offset % STRIDE).max(size) as usize;
        // SAFETY: a region has room for a small object at any of its offsets.
        unsafe { start.as_ptr::<u8>().write_bytes(0, bytes) };
        region.cover(start..start + bytes);
        region.contexts.borrow_mut().push(start..start + bytes);
        self.open = Some(region);
        start..start + bytes
    }

    /// Lists the objects of the open context, if there is one, and returns their bytes.
    ///
    /// # Safety
    /// Every array in it has had its length written.
    pub unsafe fn close_context(&mut self) -> u64 {
        let Some(region) = self.open.take() else { return 0 };
        let objects = region.contexts.borrow_mut().pop().into_iter().flat_map(objects_in_context);
        // SAFETY: a new object is intact.
        objects
            .inspect(|&object| region.add_object(object))
            .map(|object| unsafe { object.size() } as u64)
            .sum()
    }

    /// Copies an object to `offset`, if the system allows, and leaves the copy's address in the original.
    ///
    /// # Safety
    /// The object is small and intact, and there is no object in the bytes that it goes to.
    #[inline(always)]
    pub unsafe fn copy(&mut self, object: ObjectRef, offset: u64, memory: &mut Memory) -> Option<ObjectRef> {
        let copy = ObjectRef::starting_at(self.map(offset, memory).then(|| self.address(offset))?);
        // SAFETY: a region has room for a small object at any of its offsets.
        unsafe {
            let size = object.size();
            move_object(object.start(), copy.start(), size);
            Region::of(copy).admit(copy, size);
            object.forward_to(copy);
        }
        Some(copy)
    }

    /// After objects have moved: marks those that the bitmaps list, and no others.
    ///
    /// # Safety
    /// They are intact.
    pub unsafe fn mark_admitted(&self) {
        for region in &self.regions {
            region.end_collection();
            // SAFETY: the object is intact.
            region.objects().for_each(|object| region.mark(object, unsafe { object.size() }));
        }
    }

    /// Visits the stretches of `within` that no marked object takes, lowest first. It reads only the mark bitmaps.
    pub fn for_each_gap(&self, within: Range<u64>, mut visit: impl FnMut(Range<u64>)) {
        let mut start = within.start;
        let mut pass = |taken: Range<u64>| {
            if start < taken.start.min(within.end) {
                visit(start..taken.start.min(within.end));
            }
            start = start.max(taken.end);
        };
        for region in self.regions.iter().filter(|region| region.live_bytes.get() != 0) {
            region.marked_runs().for_each(|run| pass(region.offset_of(run.start)..region.offset_of(run.end)));
        }
        pass(within.end..within.end);
    }

    /// Fills `by_age`, given the new objects.
    pub fn list_by_age(&mut self, new: impl Iterator<Item = ObjectRef>) {
        // SAFETY: a new object's region is in use.
        let region = |object| unsafe { Region::of(object) };
        let new: Vec<_> = new.inspect(|&object| region(object).remove_object(object)).collect();
        self.by_age = objects_in(&self.regions).chain(new.iter().copied()).collect();
        new.into_iter().for_each(|object| region(object).add_object(object));
    }

    /// Ends a collection.
    ///
    /// # Safety
    /// Nothing refers to an unmarked object.
    pub unsafe fn free_unmarked(&mut self, memory: &Memory) {
        self.by_age = Vec::new();
        for &region in &self.regions {
            // SAFETY: nothing will read the unmarked objects again.
            unsafe { memory.poison_unmarked(region) };
            region.keep_marked_objects();
            let survivors = region.marked_runs().reduce(|first, last| first.start..last.end);
            region.end_collection();
            region.set_extent(survivors.unwrap_or(region.end..region.end));
        }
    }

    pub fn touched_bytes(&self) -> u64 {
        self.regions.iter().map(|region| region.touched_bytes()).sum()
    }

    /// Frees empty regions, highest first, while more than `keep` bytes have been touched.
    pub fn trim(&mut self, keep: u64, memory: &mut Memory) {
        let mut touched = self.touched_bytes();
        for index in (0..self.regions.len()).rev() {
            if touched > keep && self.regions[index].extent().is_empty() {
                let region = self.regions.remove(index);
                self.by_stride.remove(&(region.first_offset.get() / STRIDE));
                touched -= region.touched_bytes();
                // SAFETY: it holds no object.
                unsafe { memory.release(region) };
            }
        }
    }
}

/// A region of a flat space.
impl Region {
    #[inline(always)]
    pub fn offset_of(self, address: Address) -> u64 {
        self.first_offset.get() + (address - self.capacity().start) as u64
    }

    /// Lists an object that has been put here.
    #[inline(always)]
    pub fn admit(self, object: ObjectRef, size: usize) {
        self.add_object(object);
        self.cover(object.start()..object.start() + size);
    }

    #[inline(always)]
    fn cover(self, bytes: Range<Address>) {
        let join = |with: Range<Address>| match with.is_empty() {
            true => bytes.clone(),
            false => with.start.min(bytes.start)..with.end.max(bytes.end),
        };
        self.set_extent(join(self.extent()));
        let touched = join(self.floor.get()..self.cursor.get());
        self.floor.set(touched.start);
        self.cursor.set(touched.end);
    }

    fn touched_bytes(self) -> u64 {
        (self.cursor.get() - self.floor.get()) as u64
    }

    /// Starts a plan in which every object may move.
    pub fn clear_plan(self) {
        self.destinations_in_extent().iter().for_each(|brick| brick.set(Word::NULL));
    }

    /// Keeps a marked object where it is, with the others that start in its brick.
    pub fn plan_to_stay(self, object: ObjectRef) {
        self.locate_in_brick(object).0.set(STAYS);
    }

    /// Plans that a marked object will start at `offset`. The others of its brick keep their order around it.
    #[inline(always)]
    pub fn plan_offset(self, object: ObjectRef, offset: u64) {
        let (brick, before) = self.locate_in_brick(object);
        brick.set(Word::from_bits(offset.wrapping_sub(before as u64)));
    }

    /// `None` if the object stays.
    #[inline(always)]
    pub fn planned_offset(self, object: ObjectRef) -> Option<u64> {
        let (brick, before) = self.locate_in_brick(object);
        (brick.get() != STAYS).then(|| brick.get().bits().wrapping_add(before as u64))
    }
}
