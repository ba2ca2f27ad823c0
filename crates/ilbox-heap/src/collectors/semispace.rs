//! Semispace copying (Fenichel and Yochelson, 1969), with Cheney's scan (1970).
//!
//! The program allocates in one half of the heap. A collection copies what the roots reach into the other half, and
//! leaves the address of each copy in its original. The copies are their own work list: `scan` follows the references
//! of one after another, which copies more, until it catches up with `free`. Then the halves change roles.
//!
//! The dead are never looked at, so a collection costs only what survives, and a larger heap makes that rarer. The
//! price is the *copy reserve*: half of the heap is always empty.
//!
//! The textbook has no pins. Here a pinned object is marked where it is, like a large one, and both the copies and new
//! objects step round it. If that leaves no room for a copy, its original stays too.

use std::collections::VecDeque;
use std::ops::Range;

use super::holes::Holes;
use super::whole_heap::{WholeHeap, Work};
use crate::collect::{Collection, Tracer};
use crate::space::{FlatSpace, Memory, Region, length};
use crate::{ObjectRef, Space, Word};

pub(super) struct Semispace {
    /// The half that the program allocates in, and then the empty one.
    halves: [Range<u64>; 2],
    /// What is free of each. That is one hole, unless objects have stayed there.
    free: [Holes; 2],
}

/// The bytes of each half of a flat space.
pub fn half_size(size: u64) -> u64 {
    size / 2 / Word::BYTES as u64 * Word::BYTES as u64
}

impl Semispace {
    pub fn new(size: u64) -> Semispace {
        let half = half_size(size);
        let halves = [0..half, half..2 * half];
        Semispace { free: halves.clone().map(Holes::of), halves }
    }
}

impl WholeHeap for Semispace {
    fn take(&mut self, size: u64, _: &FlatSpace) -> Option<Range<u64>> {
        self.free[0].take(size)
    }

    fn give_back(&mut self, rest: Range<u64>) {
        self.free[0].push_front(rest);
    }

    fn copy_reserve(&self, used: u64) -> u64 {
        used
    }

    fn own_figures(&self) -> Vec<(&'static str, u64)> {
        vec![("now_in_half", if self.halves[0].start == 0 { 1 } else { 2 })]
    }

    unsafe fn collect(&mut self, space: &mut FlatSpace, collection: &mut Collection<'_>) -> Work {
        let Collection { memory, roots, immortal, recorder, .. } = collection;
        let mut cheney = Cheney {
            from_space: self.halves[0].clone(),
            to_space: &mut self.free[1],
            unscanned: VecDeque::new(),
            in_place: Vec::new(),
            copied_bytes: 0,
            space,
            memory,
        };
        // SAFETY: the heap is sound, and a copy overwrites no object, dead or alive.
        let copied_bytes = unsafe {
            roots.for_each_pinned(cheney.memory, |pin| keep_in_place(pin, &mut cheney.in_place));
            roots.trace_whole_heap(&mut cheney, immortal, recorder);
            let copied_bytes = cheney.copied_bytes;
            collection.report_fates(space, |survivor| survivor);
            copied_bytes
        };
        self.halves.reverse();
        self.free = self.halves.clone().map(|half| Holes::between_marked(space, half));
        Work { marked_bytes: collection.marked_bytes(space) - copied_bytes, copied_bytes }
    }
}

struct Cheney<'a> {
    from_space: Range<u64>,
    to_space: &'a mut Holes,
    /// Cheney's `scan..free`. It is in several pieces only where the copies have stepped round something.
    unscanned: VecDeque<Range<u64>>,
    /// The objects that stay where they are, and have yet to be scanned.
    in_place: Vec<ObjectRef>,
    copied_bytes: u64,
    space: &'a mut FlatSpace,
    memory: &'a mut Memory,
}

unsafe fn keep_in_place(object: ObjectRef, unscanned: &mut Vec<ObjectRef>) {
    // SAFETY: an object that was not copied is intact.
    unsafe {
        let region = Region::of(object);
        if !region.is_marked(object) {
            region.mark(object, object.size());
            unscanned.extend(object.shape().as_ref().has_references().then_some(object));
        }
    }
}

impl Cheney<'_> {
    /// Returns the object's new address, and copies it there if that has not been done.
    #[inline(always)]
    unsafe fn forward(&mut self, object: ObjectRef, on_kept: &mut impl FnMut(ObjectRef)) -> ObjectRef {
        // SAFETY: the object was current when the collection began, or is a copy.
        unsafe {
            if let Some(survivor) = self.survivor(object) {
                return survivor;
            }
            on_kept(object);
            self.copy(object).unwrap_or_else(|| {
                keep_in_place(object, &mut self.in_place);
                object
            })
        }
    }

    #[inline(always)]
    unsafe fn copy(&mut self, object: ObjectRef) -> Option<ObjectRef> {
        // SAFETY: the object is intact, and a hole of to-space holds no object.
        unsafe {
            let region = Region::of(object);
            if region.space.get() != Space::Gen0
                || !self.from_space.contains(&region.offset_of(object.start()))
            {
                return None;
            }
            let place = self.to_space.carve(object.size() as u64)?;
            let copy = self.space.copy(object, place.start, self.memory)?;
            Region::of(copy).mark(copy, copy.size());
            self.copied_bytes += length(&place);
            match self.unscanned.back_mut() {
                Some(last) if last.end == place.start => last.end = place.end,
                _ => self.unscanned.push_back(place),
            }
            Some(copy)
        }
    }

    /// Advances `scan` over one copy. When it has caught up, the objects that stay are next.
    #[inline(always)]
    unsafe fn next_unscanned(&mut self) -> Option<ObjectRef> {
        let Some(unscanned) = self.unscanned.front_mut() else { return self.in_place.pop() };
        let copy = ObjectRef::starting_at(self.space.address(unscanned.start));
        // SAFETY: the copies lie end to end.
        unscanned.start += unsafe { copy.size() } as u64;
        if unscanned.is_empty() {
            self.unscanned.pop_front();
        }
        Some(copy)
    }

    unsafe fn scan(&mut self, mut on_kept: impl FnMut(ObjectRef)) {
        // SAFETY: each object is scanned once, so its fields hold what they did when the collection began.
        unsafe {
            while let Some(object) = self.next_unscanned() {
                object.for_each_field(|field| {
                    if let Some(target) = (*field).reference() {
                        *field = self.forward(target, &mut on_kept).into();
                    }
                });
            }
        }
    }
}

impl Tracer for Cheney<'_> {
    unsafe fn keep(&mut self, object: ObjectRef) -> ObjectRef {
        // SAFETY: the duty is the same.
        unsafe { self.forward(object, &mut |_| {}) }
    }

    unsafe fn keep_reachable(&mut self) {
        // SAFETY: only objects have been kept.
        unsafe { self.scan(|_| {}) }
    }

    unsafe fn keep_watching(&mut self, object: ObjectRef, mut on_kept: impl FnMut(ObjectRef)) -> ObjectRef {
        // SAFETY: the duty is the same.
        unsafe {
            let kept = self.forward(object, &mut on_kept);
            self.scan(on_kept);
            kept
        }
    }

    #[inline(always)]
    unsafe fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        // SAFETY: no region has been freed yet.
        unsafe { object.copied_or_marked() }
    }

    fn memory(&self) -> &Memory {
        self.memory
    }
}
