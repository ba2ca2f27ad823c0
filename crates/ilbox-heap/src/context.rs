//! The allocation context, and with it the count of allocated bytes.
//!
//! A context is a small stretch of zeroed memory that the collector supplies. Within it allocation is an add and
//! a compare, upwards as on .NET. Bytes are counted here, so nothing that a collector does can change the count.

use std::ops::Range;

use crate::{Address, Claimant, NoRoom, ObjectRef, Word};

/// What a context holds beyond the object that asked for it. .NET uses the same size.
pub(crate) const CONTEXT_SIZE: u64 = 8 << 10;

#[derive(Default)]
#[repr(C)]
pub(crate) struct AllocationContext {
    /// The free part is `cursor..limit`. Machine code finds them here.
    cursor: Address,
    limit: Address,
    /// The bytes bumped since the last reset, plus that free part.
    granted: u64,
    /// Where each context since then began, after the bytes that had been bumped before it.
    history: Vec<(u64, Address)>,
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

    /// Makes room to note one more context.
    pub fn reserve(&mut self) -> Result<(), NoRoom> {
        Claimant::Program.reserve(&mut self.history, 1)
    }

    /// Gives up what is free for other zeroed bytes. With none, the next allocation takes the slow path.
    pub fn replace(&mut self, free: Range<Address>) {
        if free.start != self.cursor {
            self.history.push((self.bumped_bytes(), free.start));
        }
        self.granted = self.bumped_bytes() + (free.end - free.start) as u64;
        (self.cursor, self.limit) = (free.start, free.end);
    }

    /// Starts the count afresh, with nothing free.
    pub fn reset(&mut self) {
        self.history.clear();
        (self.cursor, self.limit, self.granted) = Default::default();
    }

    /// The objects that were bumped after the first `bumped` bytes, in that order, wherever the collector put them.
    ///
    /// # Safety
    /// `bumped` is a count that there has been since the last reset, and the objects are intact.
    #[inline]
    pub unsafe fn born_since(&self, mut bumped: u64) -> impl Iterator<Item = ObjectRef> {
        // Most often only the newest are asked for.
        let mut later = &self.history[self.history.iter().rposition(|it| it.0 <= bumped).unwrap_or(0)..];
        std::iter::from_fn(move || {
            while later.get(1).is_some_and(|next| next.0 <= bumped) {
                later = &later[1..];
            }
            let &(before, start) = later.first().filter(|_| bumped < self.bumped_bytes())?;
            let object = ObjectRef::starting_at(start + (bumped - before) as usize);
            // SAFETY: a context is packed with objects from its start.
            bumped += unsafe { object.size() } as u64;
            Some(object)
        })
    }
}
