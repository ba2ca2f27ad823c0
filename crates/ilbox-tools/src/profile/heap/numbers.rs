//! A number for each object, by its address. Live objects lie close together, so the table has a block for each
//! stretch of the heap that holds any.

use ilbox_heap::{Address, Claimant, MIN_OBJECT_SIZE, NoRoom};
use rustc_hash::FxHashMap;

use super::graph::NONE;
use super::push;

const BLOCK: usize = 32;

#[derive(Default)]
pub(super) struct Numbers {
    block_of_stretch: FxHashMap<usize, usize>,
    blocks: Vec<[u32; BLOCK]>,
}

impl Numbers {
    /// The place for an object's number, which is [`NONE`] at first.
    pub fn of(&mut self, address: Address) -> Result<&mut u32, NoRoom> {
        // No two objects start closer than this.
        let slot = address.get() / MIN_OBJECT_SIZE;
        Claimant::Tool.reserve(&mut self.block_of_stretch, 1)?;
        let block = *self.block_of_stretch.entry(slot / BLOCK).or_insert(self.blocks.len());
        if block == self.blocks.len() {
            push(&mut self.blocks, [NONE; BLOCK])?;
        }
        Ok(&mut self.blocks[block][slot % BLOCK])
    }
}
