//! What machine code must know to do the fast halves of allocation and of the write barrier itself.

use crate::barrier::Card;
use crate::space::{REGION_SIZE, State};
use crate::{Address, Heap};

/// Machine code does as [`Heap::try_bump`] and [`Heap::store_reference`] do.
#[derive(Clone, Copy, Debug)]
pub struct FastPaths {
    /// The address of the allocation context's cursor, which its limit follows. It holds until the heap is moved.
    pub context: u64,
    /// The collector needs to hear of stores.
    pub has_barrier: bool,
}

impl FastPaths {
    /// An object's region starts at the multiple of this below it.
    pub const REGION_SIZE: usize = REGION_SIZE;
    /// Where a region has the byte of its [`Space`](crate::Space).
    pub const SPACE_OFFSET: usize = State::SPACE_OFFSET;
    /// Where it has the most urgent of its cards.
    pub const CARD_SUMMARY_OFFSET: usize = State::CARD_SUMMARY_OFFSET;
    /// Where it has the word that gives the address of a card, if the number of the card is added.
    pub const CARD_BIAS_OFFSET: usize = State::CARD_BIAS_OFFSET;
    /// A card under which there may be a reference to gen 0. A clean one is 0.
    pub const GEN0_CARD: u8 = Card::Gen0 as u8;
}

impl Heap {
    /// For code that is about to be compiled.
    pub fn fast_paths(&mut self) -> FastPaths {
        let context = Address::of(&raw mut self.context).get() as u64;
        FastPaths { context, has_barrier: self.collector.whole_heap().is_none() }
    }
}
