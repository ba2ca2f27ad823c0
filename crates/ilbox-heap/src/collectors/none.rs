//! No collector at all: a bump pointer, until the heap is full.
//!
//! It is the baseline. What a program costs with it is what it would cost if memory were free.

use std::ops::Range;

use super::holes::Holes;
use super::whole_heap::{WholeHeap, Work};
use crate::collect::Collection;
use crate::space::FlatSpace;

pub(super) struct NoCollector {
    free: Holes,
}

impl NoCollector {
    pub fn new(size: u64) -> NoCollector {
        NoCollector { free: Holes::of(0..size) }
    }
}

impl WholeHeap for NoCollector {
    fn take(&mut self, size: u64, _: &FlatSpace) -> Option<Range<u64>> {
        self.free.take(size)
    }

    fn give_back(&mut self, rest: Range<u64>) {
        self.free.push_front(rest);
    }

    unsafe fn collect(&mut self, _: &mut FlatSpace, _: &mut Collection<'_>) -> Work {
        unreachable!("the core starts no collection for `Collector::None`")
    }
}
