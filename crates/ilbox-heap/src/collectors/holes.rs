//! Free stretches of a flat space, which allocation bumps through in the order of their offsets.

use std::collections::VecDeque;
use std::ops::Range;

use crate::space::{FlatSpace, length};
use crate::{Claimant, MIN_OBJECT_SIZE};

#[derive(Default)]
pub(super) struct Holes {
    list: VecDeque<Range<u64>>,
    bytes: u64,
}

impl FromIterator<Range<u64>> for Holes {
    fn from_iter<I: IntoIterator<Item = Range<u64>>>(free: I) -> Holes {
        let mut holes = Holes::default();
        free.into_iter().for_each(|hole| holes.push_back(hole));
        holes
    }
}

impl Holes {
    pub fn of(free: Range<u64>) -> Holes {
        std::iter::once(free).collect()
    }

    /// The parts of `within` that no marked object takes.
    pub fn between_marked(space: &FlatSpace, within: Range<u64>) -> Holes {
        let mut holes = Holes::default();
        space.for_each_gap(within, |gap| holes.push_back(gap));
        holes
    }

    pub fn iter(&self) -> impl Iterator<Item = &Range<u64>> {
        self.list.iter()
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// A hole that the system has no room to list stays unused until the next collection.
    pub fn push_back(&mut self, hole: Range<u64>) {
        if length(&hole) >= MIN_OBJECT_SIZE as u64 && Claimant::Program.reserve(&mut self.list, 2).is_ok() {
            self.bytes += length(&hole);
            self.list.push_back(hole);
        }
    }

    /// Puts back what is left of the hole that was taken last.
    pub fn push_front(&mut self, rest: Range<u64>) {
        if length(&rest) >= MIN_OBJECT_SIZE as u64 {
            self.bytes += length(&rest);
            self.list.push_front(rest);
        }
    }

    /// The next hole that has `size` bytes. A bump pointer never goes back, so those before it are lost.
    pub fn take(&mut self, size: u64) -> Option<Range<u64>> {
        let index = self.list.iter().position(|hole| length(hole) >= size)?;
        self.list.drain(..=index).inspect(|hole| self.bytes -= length(hole)).reduce(|_, last| last)
    }

    /// Exactly `size` bytes from the first hole that has them. The others stay.
    pub fn carve(&mut self, size: u64) -> Option<Range<u64>> {
        let index = self.list.iter().position(|hole| length(hole) >= size)?;
        let start = self.list[index].start;
        (self.list[index].start, self.bytes) = (start + size, self.bytes - size);
        if self.list[index].is_empty() {
            self.list.remove(index);
        }
        Some(start..start + size)
    }
}
