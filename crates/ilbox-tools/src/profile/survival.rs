//! What outlives a collection, and what outlives the program.
//!
//! Only live objects are ever visited, so time and memory follow the live heap and not what was allocated.
//! What is alive at the end is found by a trace of our own, since a collection would change the counts.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use ilbox_heap::{CollectionRecord, Observer, WORD};
use ilbox_vm::{Inspector, Watcher};
use rustc_hash::FxHashMap;

use super::Amount;
use super::why::Search;
use crate::Collection;

/// What is learnt while the program runs. The lists go by the VM's site numbers.
#[derive(Default)]
pub(super) struct Survival {
    pub promoted_bytes: Vec<u64>,
    /// `None` unless the run ended where its roots are known.
    pub alive: Option<Vec<Amount>>,
    pub why: Option<Search>,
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

/// Listens to the collector.
pub(super) struct Promotions<F> {
    pub survival: Rc<RefCell<Survival>>,
    pub on_collection: Option<F>,
}

impl<F: FnMut(&Collection)> Observer for Promotions<F> {
    fn wants_promotions(&self) -> bool {
        true
    }

    fn promoted(&mut self, site: u32, size: usize) {
        *of_site(&mut self.survival.borrow_mut().promoted_bytes, site) += size as u64;
    }

    fn finished(&mut self, record: &CollectionRecord) {
        if let Some(report) = &mut self.on_collection {
            report(&Collection::of(record));
        }
    }
}

/// Looks at the paused program.
pub(super) struct Survey(pub Rc<RefCell<Survival>>);

impl Watcher for Survey {
    fn after_collection(&mut self, program: &mut Inspector<'_, '_>) -> ControlFlow<()> {
        if let Some(search) = &mut self.0.borrow_mut().why {
            search.after_collection(program);
        }
        ControlFlow::Continue(())
    }

    fn at_return(&mut self, program: &mut Inspector<'_, '_>) {
        let mut survival = self.0.borrow_mut();
        survival.alive = Some(alive_by_site(program));
        if let Some(search) = &mut survival.why {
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
    pub fn insert(&mut self, address: usize) -> bool {
        let (row, bit) = (address / WORD / 64, 1 << (address / WORD % 64));
        let bits = &mut self.0.entry(row / Self::ROWS).or_default()[row % Self::ROWS];
        std::mem::replace(bits, *bits | bit) & bit == 0
    }
}
