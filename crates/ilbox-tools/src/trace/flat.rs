//! The flat space of a collector without generations: how it is divided, and what a collection clears of it.

use ilbox_heap::{BLOCK, Claimant, Collector, LINE, NoRoom, flat_size, half_size};
use rustc_hash::FxHashMap;

use super::records::{Clearing, Extent};
use crate::Options;

const LINES_PER_BLOCK: u64 = BLOCK / LINE;

#[derive(Clone, Copy, Debug)]
pub struct Flat {
    pub collector: Collector,
    pub size: u64,
}

impl Flat {
    /// The generational collector has none.
    pub fn of(options: &Options) -> Option<Self> {
        let size = flat_size(options.heap_limit);
        (options.collector != Collector::Generational).then_some(Self { collector: options.collector, size })
    }

    /// The bytes of each of semispace's halves.
    pub fn half(self) -> u64 {
        half_size(self.size)
    }

    /// The half that an offset lies in: 1 or 2.
    pub fn half_at(self, offset: u64) -> u64 {
        if offset < self.half() { 1 } else { 2 }
    }
}

/// A bit for each line of a block.
type Lines = [u64; (LINES_PER_BLOCK / 64) as usize];

/// Where the objects of one collection lay, and where its survivors do.
#[derive(Default)]
pub(super) struct Footprints {
    /// By block: the lines that an object touched before, and those that one touches afterwards.
    blocks: FxHashMap<u64, [Lines; 2]>,
    before: Extent,
    after: Extent,
    survivor_bytes: u64,
}

impl Footprints {
    /// Adds an object. One that died goes `to` nowhere.
    pub fn add(&mut self, from: u64, to: Option<u64>, size: u64) -> Result<(), NoRoom> {
        self.before.cover(from, size);
        self.touch(0, from, size)?;
        let Some(to) = to else { return Ok(()) };
        self.after.cover(to, size);
        self.survivor_bytes += size;
        self.touch(1, to, size)
    }

    fn touch(&mut self, when: usize, offset: u64, size: u64) -> Result<(), NoRoom> {
        for line in offset / LINE..(offset + size).div_ceil(LINE) {
            Claimant::Tool.reserve(&mut self.blocks, 1)?;
            let lines = &mut self.blocks.entry(line / LINES_PER_BLOCK).or_default()[when];
            lines[(line % LINES_PER_BLOCK / 64) as usize] |= 1 << (line % 64);
        }
        Ok(())
    }

    pub fn clearing(self) -> Clearing {
        let Self { blocks, before, after, survivor_bytes } = self;
        let mut clearing =
            Clearing { before, after, hole_bytes: after.end - survivor_bytes, ..Clearing::default() };
        for [before, after] in blocks.into_values() {
            for (before, after) in before.into_iter().zip(after) {
                clearing.lines_kept += u64::from(after.count_ones());
                clearing.lines_freed += u64::from((before & !after).count_ones());
            }
            if after == Lines::default() {
                clearing.blocks_freed += 1;
            } else {
                clearing.blocks_kept += 1;
            }
        }
        clearing
    }
}
