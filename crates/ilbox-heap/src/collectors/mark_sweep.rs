//! Mark-sweep (McCarthy, 1960), with a mark bitmap and segregated fits.
//!
//! 1. *Mark* what the roots reach.
//! 2. *Sweep* the heap from end to end, and put each hole between two survivors on a free list.
//!
//! Nothing moves, so pins cost nothing and no reference is rewritten. The price is fragmentation: an object needs one
//! hole that is long enough, however many bytes are free. An allocation takes the shortest hole that fits, which saves
//! the long ones, and the objects after it fill that hole up.

use std::collections::BTreeMap;
use std::ops::Range;

use super::whole_heap::{WholeHeap, Work};
use crate::collect::Collection;
use crate::space::{FlatSpace, length};
use crate::{Claimant, MIN_OBJECT_SIZE};

#[derive(Default)]
pub(super) struct MarkSweep {
    /// For each length, where the holes of that length start. No list is empty.
    free_lists: BTreeMap<u64, Vec<u64>>,
}

impl MarkSweep {
    pub fn new(size: u64) -> MarkSweep {
        let mut collector = MarkSweep::default();
        collector.give_back(0..size);
        collector
    }
}

impl WholeHeap for MarkSweep {
    fn take(&mut self, size: u64, _: &FlatSpace) -> Option<Range<u64>> {
        let (&length, list) = self.free_lists.range_mut(size..).next()?;
        let start = list.pop()?;
        if list.is_empty() {
            self.free_lists.remove(&length);
        }
        Some(start..start + length)
    }

    /// A hole that no object fits, or that the system has no room to list, waits for the next sweep.
    fn give_back(&mut self, hole: Range<u64>) {
        if length(&hole) >= MIN_OBJECT_SIZE as u64 {
            let list = self.free_lists.entry(length(&hole)).or_default();
            if Claimant::Program.reserve(list, 1).is_ok() {
                list.push(hole.start);
            }
        }
    }

    fn own_figures(&self) -> Vec<(&'static str, u64)> {
        let holes = self.free_lists.values().map(|list| list.len() as u64).sum();
        vec![("holes", holes), ("longest_hole", self.free_lists.keys().next_back().copied().unwrap_or(0))]
    }

    unsafe fn collect(&mut self, space: &mut FlatSpace, collection: &mut Collection<'_>) -> Work {
        // SAFETY: the heap is sound, and nothing moves or is overwritten here.
        unsafe {
            collection.mark();
            collection.report_fates(space, |survivor| survivor);
        }
        self.free_lists.clear();
        space.for_each_gap(0..space.size, |hole| self.give_back(hole));
        // Lists are taken from their ends, and low holes should be filled first.
        self.free_lists.values_mut().for_each(|list| list.reverse());
        Work { marked_bytes: collection.marked_bytes(space), copied_bytes: 0 }
    }
}
