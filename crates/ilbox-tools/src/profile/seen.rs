//! A set of objects' addresses, with a bit for each word, since live objects lie close together.

use ilbox_heap::{Address, Claimant, NoRoom, Word};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(super) struct Seen(FxHashMap<usize, [u64; Self::ROWS]>);

impl Seen {
    const ROWS: usize = 8;

    /// Whether it is new.
    pub fn insert(&mut self, address: Address) -> Result<bool, NoRoom> {
        Claimant::Tool.reserve(&mut self.0, 1)?;
        let word = address.get() / Word::BYTES;
        let (row, bit) = (word / 64, 1 << (word % 64));
        let bits = &mut self.0.entry(row / Self::ROWS).or_default()[row % Self::ROWS];
        Ok(std::mem::replace(bits, *bits | bit) & bit == 0)
    }
}
