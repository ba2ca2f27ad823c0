//! Where the latest exceptions were thrown. An `await` throws one again, often on another thread, and a report of it
//! should start where it began.

use rustc_hash::FxHashMap;

use super::trace::At;

/// At least so many are remembered.
const REMEMBERED: usize = 1 << 12;

/// The frames that each had left when it was caught, by its identity hash.
#[derive(Default)]
pub struct Caught {
    newer: FxHashMap<i32, Vec<At>>,
    older: FxHashMap<i32, Vec<At>>,
}

impl Caught {
    pub fn remember(&mut self, identity: i32, frames: &[At]) {
        if self.newer.len() == REMEMBERED {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(identity, frames.into());
    }

    pub fn frames_of(&self, identity: i32) -> &[At] {
        self.newer.get(&identity).or(self.older.get(&identity)).map_or(&[], |frames| frames)
    }
}
