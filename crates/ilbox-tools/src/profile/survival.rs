//! What outlives a collection, and what outlives the program.
//!
//! Only live objects are ever visited, so time and memory follow the live heap and not what was allocated.
//! What is alive at the end is found by a trace of our own, since a collection would change the counts.

use std::ops::ControlFlow;

use ilbox_heap::{Address, CollectionEvent, Detail, Word};
use ilbox_vm::{Inspector, Observer};
use rustc_hash::FxHashMap;

use super::Amount;
use super::why::Search;
use crate::run::CollectionLog;

/// What is learnt while the program runs. The lists go by the VM's site numbers.
pub(super) struct Survival {
    pub promoted_bytes: Vec<u64>,
    /// `None` unless the run ended where its roots are known.
    pub alive: Option<Vec<Amount>>,
    pub why: Option<Search>,
    pub log: CollectionLog,
}

impl Survival {
    pub fn retained(&self) -> Option<Amount> {
        let mut sum = Amount::default();
        self.alive.as_ref()?.iter().for_each(|alive| sum.add(alive.count, alive.bytes));
        Some(sum)
    }
}

fn of_site<T: Clone + Default>(by_site: &mut Vec<T>, site: u32) -> &mut T {
    if by_site.len() <= site as usize {
        by_site.resize(site as usize + 1, T::default());
    }
    &mut by_site[site as usize]
}

impl Observer for Survival {
    fn detail(&self) -> Detail {
        Detail { promotions: true, fates: false }
    }

    fn during_collection(&mut self, event: CollectionEvent<'_>) {
        if let CollectionEvent::Promoted { site, size } = event {
            *of_site(&mut self.promoted_bytes, site) += size as u64;
        }
        self.log.during_collection(event);
    }

    fn after_collection(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        if let Some(search) = &mut self.why {
            search.after_collection(program);
        }
        ControlFlow::Continue(())
    }

    fn at_return(&mut self, program: &mut Inspector<'_, '_>) {
        self.alive = Some(alive_by_site(program));
        if let Some(search) = &mut self.why {
            search.look(program, None);
        }
    }
}

fn alive_by_site(program: &Inspector<'_, '_>) -> Vec<Amount> {
    let (mut alive, mut seen) = (Vec::new(), Seen::default());
    let mut pending: Vec<_> =
        program.roots().iter().map(|root| root.target).filter(|&at| seen.insert(at)).collect();
    while let Some(address) = pending.pop() {
        // An immortal object has no site, and its fields are among the roots.
        if let Some((site, size)) =
            program.object_containing(address).and_then(|it| Some((it.site?, it.size)))
        {
            of_site::<Amount>(&mut alive, site).add(1, size as u64);
            program.for_each_reference(address, |_, target| {
                pending.extend(seen.insert(target).then_some(target))
            });
        }
    }
    alive
}

/// A set of objects' addresses, with a bit for each word, since live objects lie close together.
#[derive(Default)]
pub(super) struct Seen(FxHashMap<usize, [u64; Self::ROWS]>);

impl Seen {
    const ROWS: usize = 8;

    /// Whether it is new.
    pub fn insert(&mut self, address: Address) -> bool {
        let word = address.get() / Word::BYTES;
        let (row, bit) = (word / 64, 1 << (word % 64));
        let bits = &mut self.0.entry(row / Self::ROWS).or_default()[row % Self::ROWS];
        std::mem::replace(bits, *bits | bit) & bit == 0
    }
}
