//! From an object's address to the number of its record, in a table beside each region.

use rustc_hash::FxHashMap;

use crate::space::{Memory, REGION_SIZE};
use crate::{Address, Claimant, MIN_OBJECT_SIZE, NoRoom, Word};

/// No two objects start within the same 24 bytes.
const CELLS: usize = REGION_SIZE / MIN_OBJECT_SIZE + 1;

/// A cell keeps its number after the object has gone, so whoever asks must check the record.
#[derive(Default)]
pub(super) struct Index {
    /// The region that was written to last, where most new objects are, with its table.
    latest: Option<(usize, Box<[u32]>)>,
    others: FxHashMap<usize, Box<[u32]>>,
    /// The lowest and the highest address ever, which rule out most numbers at once.
    bounds: (u64, u64),
}

fn region_and_cell(address: Address) -> (usize, usize) {
    (address.get() / REGION_SIZE, address.get() % REGION_SIZE / MIN_OBJECT_SIZE)
}

impl Index {
    #[inline(always)]
    pub fn insert(&mut self, address: Address, number: usize) -> Result<(), NoRoom> {
        let (region, cell) = region_and_cell(address);
        let table = match &mut self.latest {
            Some((latest, table)) if *latest == region => table,
            _ => self.turn_to(region)?,
        };
        table[cell] = u32::try_from(number).map_err(|_| NoRoom)?;
        Ok(())
    }

    #[inline(never)]
    fn turn_to(&mut self, region: usize) -> Result<&mut Box<[u32]>, NoRoom> {
        let new_table = || Claimant::Tool.ask(REGION_SIZE).map(|()| vec![0; CELLS].into());
        let table = self.others.remove(&region).map_or_else(new_table, Ok)?;
        let (first, (low, high)) = ((region * REGION_SIZE) as u64, self.bounds);
        self.bounds = (if high == 0 { first } else { low.min(first) }, high.max(first + REGION_SIZE as u64));
        self.others.extend(self.latest.take());
        Ok(&mut self.latest.insert((region, table)).1)
    }

    /// The word may hold any number.
    #[inline(always)]
    pub fn get(&self, word: Word) -> Option<usize> {
        let (region, cell) = region_and_cell(word.address());
        let table = match &self.latest {
            Some((latest, table)) if *latest == region => table,
            _ => {
                (self.bounds.0..self.bounds.1).contains(&word.bits()).then(|| self.others.get(&region))??
            }
        };
        Some(table[cell] as usize)
    }

    /// Drops the tables of the regions that have been freed.
    pub fn trim(&mut self, memory: &Memory) {
        self.others.retain(|&region, _| memory.region_at(Address::new(region * REGION_SIZE)).is_some());
    }
}
