//! The memory of `localloc`. Frames overlap at their arguments and cannot grow, so it has a stack of its own.
//!
//! A return does nothing here. The next allocation finds which frames have ended, and takes back what they held.

use ilbox_compile::{CalleeId, Slot};
use ilbox_heap::{Address, Pages, Word};

use super::{Activation, STACK_BYTES, Stack};
use crate::fault::Faulty;
use crate::{Cause, Limit};

const ALIGNMENT: u64 = 16;

/// A frame that has allocated.
#[derive(Clone, Copy)]
struct Owner {
    level: usize,
    callee: CalleeId,
    has_allocated: Slot,
    /// Where its bytes end.
    end: usize,
}

impl Owner {
    /// Another call of its method at its level starts with the flag clear, and replaces it here before setting that.
    fn is_on(self, stack: &Stack) -> bool {
        let frame = stack.get(self.level);
        // SAFETY: every frame of this callee has the slot, and keeps a number in it.
        frame.is_some_and(|it| it.callee == self.callee && unsafe { it.frame.int(self.has_allocated) } != 0)
    }
}

/// Words of this memory that the library has asked the collector to follow, as reflection does for a call's arguments.
#[derive(Clone, Copy)]
pub struct Reported {
    /// Of the frame that owns them.
    pub level: usize,
    pub start: *mut Word,
    pub count: usize,
    pub are_pointers: bool,
}

#[derive(Default)]
pub struct StackAllocations {
    /// Reserved when it is first needed.
    memory: Option<Pages>,
    /// Outermost first.
    owners: Vec<Owner>,
    /// Outermost first.
    pub reported: Vec<Reported>,
}

impl StackAllocations {
    /// How many bytes the frames on the stack hold.
    #[inline]
    pub fn in_use(&mut self, stack: &Stack) -> usize {
        while self.owners.pop_if(|owner| !owner.is_on(stack)).is_some() {}
        self.owners.last().map_or(0, |owner| owner.end)
    }

    /// Gives `size` zeros to the running frame.
    ///
    /// # Safety
    /// The running op is a `StackAllocate` with this flag.
    pub unsafe fn allocate(&mut self, size: u64, has_allocated: Slot, stack: &Stack) -> Faulty<*mut u8> {
        let (start, level) = (self.in_use(stack), stack.depth() - 1);
        let (bytes, end) = self.take(start, size)?;
        self.owners.pop_if(|owner| owner.level == level);
        // SAFETY: the slot lies in the frame.
        unsafe { self.note_owner(level, has_allocated, end, stack) };
        Ok(bytes)
    }

    /// Zeroes `size` bytes from `start` on, which no live frame has. Gives them, and where they end.
    pub fn take(&mut self, start: usize, size: u64) -> Faulty<(*mut u8, usize)> {
        if size > (STACK_BYTES - start) as u64 {
            return Err(Cause::Limit(Limit::StackBytes(STACK_BYTES)).into());
        }
        let memory = match &self.memory {
            Some(memory) => memory,
            None => self.memory.insert(Pages::new(STACK_BYTES).map_err(Cause::Io)?),
        };
        let (bytes, size) =
            ((memory.range().start + start).as_ptr::<u8>(), size.next_multiple_of(ALIGNMENT) as usize);
        // SAFETY: the bytes lie in the pages.
        unsafe { bytes.write_bytes(0, size) };
        Ok((bytes, start + size))
    }

    /// Notes that a frame above all other owners has the bytes up to `end`.
    ///
    /// # Safety
    /// The slot is that frame's flag.
    pub unsafe fn note_owner(&mut self, level: usize, has_allocated: Slot, end: usize, stack: &Stack) {
        let Activation { callee, frame, .. } = stack.activation(level);
        self.owners.push(Owner { level, callee, has_allocated, end });
        // SAFETY: the slot lies in the frame, and holds a number.
        unsafe { frame.set(has_allocated, true) };
    }

    pub fn reported_by(&self, level: usize) -> impl Iterator<Item = &Reported> {
        let first = self.reported.partition_point(|it| it.level < level);
        self.reported[first..].iter().take_while(move |it| it.level == level)
    }

    /// The frame whose reported words an address lies among.
    pub fn level_reporting(&self, address: *const u8) -> Option<usize> {
        let has_it = |it: &&Reported| address.addr().wrapping_sub(it.start.addr()) < it.count * Word::BYTES;
        self.reported.iter().rfind(has_it).map(|it| it.level)
    }

    /// How far into this stack an address lies, if it does.
    pub fn offset_of(&self, address: Address) -> Option<usize> {
        let range = self.memory.as_ref()?.range();
        range.contains(&address).then(|| address - range.start)
    }
}
