//! The locks of `Monitor`. With one thread nobody waits, so a lock is only a count.

use std::collections::HashMap;

use ilbox_heap::Claimant;
use ilbox_il::KnownType;

use crate::Throw;

/// How many objects a program may hold locked at once.
pub const MAX_HELD_LOCKS: usize = 1 << 20;

/// How many times each held lock has been entered, by its object's identity hash.
#[derive(Debug, Default)]
pub struct Locks(HashMap<i64, i64>);

impl Locks {
    /// Adds to a lock's count, and gives what it was before.
    pub fn count(&mut self, key: i64, change: i64) -> Result<i64, Throw> {
        Claimant::Program.reserve(&mut self.0, usize::from(change > 0))?;
        let before = self.0.remove(&key).unwrap_or(0);
        if before + change > 0 {
            if self.0.len() >= MAX_HELD_LOCKS {
                let message = format!("A program may hold {MAX_HELD_LOCKS} locks at once.");
                return Err(Throw::new(KnownType::OutOfMemoryException, message));
            }
            self.0.insert(key, before + change);
        }
        Ok(before)
    }
}
