//! Who lies at each address. Every live object has an entry, so an entry takes only 16 bytes.

use std::collections::VecDeque;

use ilbox_heap::{Address, Claimant, NoRoom, Word};
use rustc_hash::FxHashMap;

use super::records::{Name, Series};

/// Entries are grouped by pages of addresses, so that one need only say where in its page it lies.
const PAGE_SIZE: usize = 4096;

/// A page's list is too small to ask for its own room, so room is asked for this many entries at a time.
const ENTRIES_PER_ASK: usize = 1 << 14;
/// What an entry can cost, if it is the first of its page.
const MOST_BYTES_PER_ENTRY: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Identity {
    pub name: Name,
    /// The collections of its own generation that it has survived.
    pub age: u32,
    /// The number of the latest of them.
    pub last_survived: u64,
}

#[derive(Clone, Copy)]
struct Entry {
    /// From the top: the word of its page, the series and the number.
    place_and_name: u64,
    /// From the top: `last_survived` and `age`.
    history: u64,
}

impl Entry {
    const NUMBER_BITS: u32 = 53;
    const NAME_BITS: u32 = Self::NUMBER_BITS + 2;
    const AGE_BITS: u32 = 28;

    fn new(word: u64, Identity { name, age, last_survived }: Identity) -> Self {
        Self {
            place_and_name: word << Self::NAME_BITS | (name.series as u64) << Self::NUMBER_BITS | name.number,
            history: last_survived << Self::AGE_BITS | u64::from(age).min(mask(Self::AGE_BITS)),
        }
    }

    fn word(&self) -> u64 {
        self.place_and_name >> Self::NAME_BITS
    }

    fn identity(self) -> Identity {
        let series = (self.place_and_name & mask(Self::NAME_BITS)) >> Self::NUMBER_BITS;
        let series = [Series::Small, Series::Large, Series::Static][series as usize];
        Identity {
            name: Name { series, number: self.place_and_name & mask(Self::NUMBER_BITS) },
            age: (self.history & mask(Self::AGE_BITS)) as u32,
            last_survived: self.history >> Self::AGE_BITS,
        }
    }
}

fn mask(bits: u32) -> u64 {
    (1 << bits) - 1
}

fn page_and_word(address: Address) -> (usize, u64) {
    (address.get() / PAGE_SIZE, (address.get() % PAGE_SIZE / Word::BYTES) as u64)
}

#[derive(Default)]
pub(super) struct Identities {
    /// Each is in the order of addresses, and none is empty.
    pages: FxHashMap<usize, VecDeque<Entry>>,
    insertions: usize,
}

impl Identities {
    pub fn get(&self, address: Address) -> Option<Identity> {
        let (page, word) = page_and_word(address);
        let entries = self.pages.get(&page)?;
        Some(entries[entries.binary_search_by_key(&word, Entry::word).ok()?].identity())
    }

    pub fn remove(&mut self, address: Address) -> Option<Identity> {
        let (page, word) = page_and_word(address);
        let entries = self.pages.get_mut(&page)?;
        let entry = entries.remove(entries.binary_search_by_key(&word, Entry::word).ok()?)?;
        if entries.is_empty() {
            self.pages.remove(&page);
        }
        Some(entry.identity())
    }

    /// Adds an address that has no entry.
    pub fn insert(&mut self, address: Address, identity: Identity) -> Result<(), NoRoom> {
        let (page, word) = page_and_word(address);
        self.insert_entry(page, Entry::new(word, identity))
    }

    fn insert_entry(&mut self, page: usize, entry: Entry) -> Result<(), NoRoom> {
        self.insertions = (self.insertions + 1) % ENTRIES_PER_ASK;
        if self.insertions == 0 {
            Claimant::Tool.ask(ENTRIES_PER_ASK * MOST_BYTES_PER_ENTRY)?;
        }
        Claimant::Tool.reserve(&mut self.pages, 1)?;
        let entries = self.pages.entry(page).or_default();
        Claimant::Tool.reserve(entries, 1)?;
        entries.insert(entries.partition_point(|other| other.word() < entry.word()), entry);
        Ok(())
    }

    /// Takes over the entries of `other`, whose addresses have none here.
    pub fn absorb(&mut self, other: Self) -> Result<(), NoRoom> {
        for (page, entries) in other.pages {
            if self.pages.contains_key(&page) {
                entries.into_iter().try_for_each(|entry| self.insert_entry(page, entry))?;
            } else {
                Claimant::Tool.reserve(&mut self.pages, 1)?;
                self.pages.insert(page, entries);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_each_identity_whole_at_its_own_address() {
        let identity = |index: usize| Identity {
            name: Name {
                series: [Series::Small, Series::Large, Series::Static][index % 3],
                number: (1 << 53) - 1 - index as u64,
            },
            age: 200_000_000 + index as u32,
            last_survived: (1 << 35) + index as u64,
        };
        let address = |index: usize| Address::new(PAGE_SIZE - 8 + index * 24);
        let (mut even, mut odd) = (Identities::default(), Identities::default());
        (0..1_000).step_by(2).for_each(|index| even.insert(address(index), identity(index)).unwrap());
        (1..2_000).step_by(2).rev().for_each(|index| odd.insert(address(index), identity(index)).unwrap());
        even.absorb(odd).unwrap();
        for index in 0..2_000 {
            let expected = (index < 1_000 || index % 2 == 1).then(|| identity(index));
            assert_eq!((even.get(address(index)), even.get(address(index) + 8)), (expected, None));
            assert_eq!((even.remove(address(index)), even.get(address(index))), (expected, None));
        }
        assert!(even.pages.is_empty());
    }
}
