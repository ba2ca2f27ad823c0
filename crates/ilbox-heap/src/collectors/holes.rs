//! Free stretches of a flat space, which allocation bumps through in the order of their offsets.

use std::collections::VecDeque;
use std::ops::Range;

use crate::space::{FlatSpace, length};
use crate::{Claimant, MIN_OBJECT_SIZE};

#[derive(Default)]
pub(super) struct Holes(VecDeque<Range<u64>>);

impl Holes {
    pub fn of(free: Range<u64>) -> Holes {
        Holes(VecDeque::from([free]))
    }

    /// The parts of `within` that no marked object takes.
    pub fn between_marked(space: &FlatSpace, within: Range<u64>) -> Holes {
        let mut holes = Holes::default();
        space.for_each_gap(within, |gap| holes.push_back(gap));
        holes
    }

    pub fn iter(&self) -> impl Iterator<Item = &Range<u64>> {
        self.0.iter()
    }

    /// A hole that the system has no room to list stays unused until the next collection.
    pub fn push_back(&mut self, hole: Range<u64>) {
        if length(&hole) >= MIN_OBJECT_SIZE as u64 && Claimant::Program.reserve(&mut self.0, 2).is_ok() {
            self.0.push_back(hole);
        }
    }

    /// Puts back what is left of the hole that was taken last.
    pub fn push_front(&mut self, rest: Range<u64>) {
        if length(&rest) >= MIN_OBJECT_SIZE as u64 {
            self.0.push_front(rest);
        }
    }

    /// The next hole that has `size` bytes. A bump pointer never goes back, so those before it are lost.
    pub fn take(&mut self, size: u64) -> Option<Range<u64>> {
        let index = self.0.iter().position(|hole| length(hole) >= size)?;
        self.0.drain(..=index).next_back()
    }

    /// Exactly `size` bytes from the first hole that has them. The others stay.
    pub fn carve(&mut self, size: u64) -> Option<Range<u64>> {
        let index = self.0.iter().position(|hole| length(hole) >= size)?;
        let start = self.0[index].start;
        self.0[index].start += size;
        if self.0[index].is_empty() {
            self.0.remove(index);
        }
        Some(start..start + size)
    }
}
