//! One bit for each word of a region.

use std::cell::Cell;
use std::ops::Range;

use super::region::REGION_SIZE;
use crate::Word;

const BITS: usize = u64::BITS as usize;
const CELLS: usize = REGION_SIZE / Word::BYTES / BITS;

/// A set of word indexes. All zeroes is the empty set.
#[repr(transparent)]
pub(crate) struct Bitmap([Cell<u64>; CELLS]);

impl Bitmap {
    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / BITS].get() >> (index % BITS) & 1 != 0
    }

    /// Inserts `count` indexes from `first` on. There is at least one.
    #[inline(always)]
    pub fn insert_run(&self, first: usize, count: usize) {
        let (mut cell, mut shift, mut left) = (first / BITS, first % BITS, count);
        while shift + left > BITS {
            self.0[cell].update(|bits| bits | u64::MAX << shift);
            (cell, shift, left) = (cell + 1, 0, left - (BITS - shift));
        }
        self.0[cell].update(|bits| bits | u64::MAX >> (BITS - left) << shift);
    }

    pub fn remove(&self, index: usize) {
        self.0[index / BITS].update(|bits| bits & !(1 << (index % BITS)));
    }

    /// Keeps only the members that `other` has too. They all lie in `range`.
    pub fn intersect(&self, other: &Bitmap, range: Range<usize>) {
        for cell in range.start / BITS..range.end.div_ceil(BITS) {
            self.0[cell].update(|bits| bits & other.0[cell].get());
        }
    }

    /// Empties a set whose members all lie in `range`.
    pub fn clear(&self, range: Range<usize>) {
        self.0[range.start / BITS..range.end.div_ceil(BITS)].iter().for_each(|cell| cell.set(0));
    }

    /// The lowest member in `range`.
    #[inline(always)]
    pub fn first_in(&self, range: Range<usize>) -> Option<usize> {
        self.first_unlike(0, range)
    }

    /// The lowest index in `range` that is no member.
    #[inline(always)]
    pub fn first_absent_in(&self, range: Range<usize>) -> Option<usize> {
        self.first_unlike(u64::MAX, range)
    }

    #[inline(always)]
    fn first_unlike(&self, skipped: u64, range: Range<usize>) -> Option<usize> {
        let mut index = range.start;
        while index < range.end {
            let bits = (self.0[index / BITS].get() ^ skipped) >> (index % BITS);
            if bits != 0 {
                return Some(index + bits.trailing_zeros() as usize).filter(|&found| found < range.end);
            }
            index = (index / BITS + 1) * BITS;
        }
        None
    }

    /// The highest member that is at most `index`.
    pub fn last_up_to(&self, index: usize) -> Option<usize> {
        let mut cell = index / BITS;
        let mut bits = self.0[cell].get() & u64::MAX >> (BITS - 1 - index % BITS);
        while bits == 0 {
            cell = cell.checked_sub(1)?;
            bits = self.0[cell].get();
        }
        Some(cell * BITS + bits.ilog2() as usize)
    }

    /// Counts the members below `index` within its brick.
    #[inline(always)]
    pub fn rank_in_brick(&self, index: usize) -> usize {
        (self.0[index / BITS].get() & ((1 << (index % BITS)) - 1)).count_ones() as usize
    }
}
