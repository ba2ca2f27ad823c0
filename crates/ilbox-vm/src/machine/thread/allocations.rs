//! The memory of `localloc`. Frames overlap at their arguments and cannot grow, so it has a stack of its own.
//!
//! A return does nothing here. What ended frames held is taken back at the next allocation that is as deep or less.

use ilbox_heap::{Address, Pages};

use super::STACK_BYTES;
use crate::fault::Faulty;
use crate::{Cause, Limit};

const ALIGNMENT: u64 = 16;

#[derive(Default)]
pub struct StackAllocations {
    /// Reserved when it is first needed.
    memory: Option<Pages>,
    /// The depth of each frame that has allocated, ascending, and where its bytes end.
    ends: Vec<(usize, usize)>,
}

impl StackAllocations {
    /// Gives `size` zeros to the frame at a depth. `is_first` says that this frame has had none before.
    pub fn allocate(&mut self, size: u64, depth: usize, is_first: bool) -> Faulty<*mut u8> {
        let live = self.ends.partition_point(|&(owner, _)| owner + usize::from(is_first) <= depth);
        self.ends.truncate(live);
        let start = self.ends.last().map_or(0, |&(_, end)| end);
        if size > (STACK_BYTES - start) as u64 {
            return Err(Cause::Limit(Limit::StackBytes(STACK_BYTES)).into());
        }
        let memory = match &self.memory {
            Some(memory) => memory,
            None => self.memory.insert(Pages::new(STACK_BYTES).map_err(Cause::Io)?),
        };
        let size = size.next_multiple_of(ALIGNMENT) as usize;
        self.ends.pop_if(|(owner, _)| *owner == depth);
        self.ends.push((depth, start + size));
        let bytes = (memory.range().start + start).as_ptr::<u8>();
        // SAFETY: they lie in the pages, above all that live frames have.
        unsafe { bytes.write_bytes(0, size) };
        Ok(bytes)
    }

    /// How far into this stack an address lies, if it does.
    pub fn offset_of(&self, address: Address) -> Option<usize> {
        let range = self.memory.as_ref()?.range();
        range.contains(&address).then(|| address - range.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_keeps_its_bytes_until_another_takes_its_place() {
        let mut stack = StackAllocations::default();
        let mut offset_of = |size, depth, is_first| stack.allocate(size, depth, is_first).unwrap().addr();
        let base = offset_of(1, 2, true);
        assert_eq!(offset_of(40, 3, true) - base, 16);
        assert_eq!(offset_of(16, 2, false) - base, 16);
        assert_eq!(offset_of(16, 5, true) - base, 32);
        assert_eq!(offset_of(16, 2, true) - base, 0);
        assert!(stack.allocate(STACK_BYTES as u64, 3, true).is_err());
    }
}
