//! Text built off the heap.

use std::iter;

use ilbox_heap::Claimant;
use ilbox_il::KnownType;

use crate::Throw;

/// How many UTF-16 units may be in the middle of being formatted, joined or replaced.
pub const MAX_SCRATCH_CHARS: usize = 1 << 26;

/// A buffer that nested formatting uses as a stack: a mark is its length at some earlier time.
#[derive(Debug, Default)]
pub struct Scratch(Vec<u16>);

impl Scratch {
    fn require_room(&mut self, extra: usize) -> Result<(), Throw> {
        if extra <= MAX_SCRATCH_CHARS - self.0.len() {
            return Ok(Claimant::Program.reserve(&mut self.0, extra)?);
        }
        let message = format!("Text being built may have {MAX_SCRATCH_CHARS} characters at most.");
        Err(Throw::new(KnownType::OutOfMemoryException, message))
    }

    /// Where the next text will start.
    pub fn mark(&self) -> usize {
        self.0.len()
    }

    /// The text from a mark on.
    pub fn since(&self, mark: usize) -> Result<&[u16], Throw> {
        self.0.get(mark..).ok_or(Throw::OUT_OF_RANGE)
    }

    /// Drops the text from a mark on.
    pub fn release(&mut self, mark: usize) {
        self.0.truncate(mark);
    }

    /// Gives the length of the text from a mark on. If that fits in `room`, hands it to `fill` and drops it.
    pub fn take(&mut self, mark: usize, room: usize, fill: impl FnOnce(&[u16])) -> Result<usize, Throw> {
        let length = self.since(mark)?.len();
        if length <= room {
            fill(self.since(mark)?);
            self.release(mark);
        }
        Ok(length)
    }

    /// Appends text.
    pub fn push(&mut self, text: &[u16]) -> Result<(), Throw> {
        self.require_room(text.len()).map(|()| self.0.extend_from_slice(text))
    }

    /// Appends one unit several times.
    pub fn repeat(&mut self, unit: u16, count: usize) -> Result<(), Throw> {
        self.require_room(count).map(|()| self.0.extend(iter::repeat_n(unit, count)))
    }

    /// Pads the text from a mark on with spaces: before it, or after it if `width` is negative.
    pub fn align(&mut self, mark: usize, width: i32) -> Result<(), Throw> {
        let spaces = (width.unsigned_abs() as usize).saturating_sub(self.since(mark)?.len());
        self.require_room(spaces).inspect_err(|_| self.release(mark))?;
        let at = if width < 0 { self.mark() } else { mark };
        self.0.splice(at..at, iter::repeat_n(b' '.into(), spaces));
        Ok(())
    }
}
