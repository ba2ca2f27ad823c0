//! The allocation context, and with it the count of allocated bytes.
//!
//! A context is a small stretch of zeroed memory that the collector supplies. Within it allocation is an add and
//! a compare, upwards as on .NET. Bytes are counted here, so nothing that a collector does can change the count.

use std::ops::Range;

use crate::{Address, Word};

/// What a context holds beyond the object that asked for it. .NET uses the same size.
pub(crate) const CONTEXT_SIZE: u64 = 8 << 10;

#[derive(Default)]
pub(crate) struct AllocationContext {
    /// The free part is `cursor..limit`.
    cursor: Address,
    limit: Address,
    /// The bytes bumped since the last reset, plus that free part.
    granted: u64,
}

impl AllocationContext {
    /// Takes `size` zeroed bytes.
    #[inline(always)]
    pub fn bump(&mut self, size: u64) -> Option<Address> {
        let start = self.cursor;
        // In 64 bits, so that no size wraps round on a 32-bit host.
        if Word::from(start).bits() + size > Word::from(self.limit).bits() {
            return None;
        }
        self.cursor = start + size as usize;
        Some(start)
    }

    /// The bytes bumped since the last reset, which each collection makes.
    pub fn bumped_bytes(&self) -> u64 {
        self.granted - (self.limit - self.cursor) as u64
    }

    /// Gives up what is free beyond `bytes`.
    pub fn keep_at_most(&mut self, bytes: u64) {
        let kept = bytes.min((self.limit - self.cursor) as u64) as usize;
        self.replace(self.cursor..self.cursor + kept);
    }

    /// Gives up what is free for other zeroed bytes. With none, the next allocation takes the slow path.
    pub fn replace(&mut self, free: Range<Address>) {
        self.granted = self.bumped_bytes() + (free.end - free.start) as u64;
        (self.cursor, self.limit) = (free.start, free.end);
    }
}
