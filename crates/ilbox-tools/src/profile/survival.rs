//! What outlives a collection, and what outlives the program.
//!
//! Only live objects are ever visited, so time follows the live heap and not what was allocated.
//! What is alive at the end is only marked, since a collection would change the counts.

use std::ops::ControlFlow;

use ilbox_heap::{CollectionEvent, Detail, NoRoom};
use ilbox_vm::{Inspector, Observer, SiteCount};

use super::heap::LiveHeap;
use super::lifetimes::Lives;
use super::why::Search;
use super::{Amount, Request};
use crate::run::CollectionLog;

/// What is learnt while the program runs. The lists go by the VM's site numbers.
#[derive(Default)]
pub(super) struct Survival {
    pub promoted_bytes: Vec<u64>,
    /// `None` unless the run ended where its roots are known.
    pub alive: Option<Vec<Amount>>,
    wants_heap: bool,
    wants_labels: bool,
    /// Present with `alive`, if it is wanted.
    pub heap: Option<Result<LiveHeap, NoRoom>>,
    pub why: Option<Search>,
    pub lives: Option<Lives>,
    pub log: CollectionLog,
}

impl Survival {
    pub fn new(request: &Request, log: CollectionLog) -> Self {
        Self {
            wants_heap: request.retention || request.heap_snapshot,
            wants_labels: request.heap_snapshot,
            why: request.why.as_deref().map(Search::new),
            lives: request.lifetimes.then(Default::default),
            log,
            ..Self::default()
        }
    }

    /// Forgets the objects that these sites do not count, since they were made outside the calls that are profiled.
    pub fn keep_to(&mut self, sites: &[SiteCount]) {
        for (number, site) in (0..).zip(sites) {
            *of_site(&mut self.promoted_bytes, number) *= u64::from(site.objects > 0);
            if let Some(alive) = self.alive.as_mut().map(|alive| of_site(alive, number)) {
                *alive = Amount { count: alive.count.min(site.objects), bytes: alive.bytes.min(site.bytes) };
            }
        }
    }

    pub fn all_alive(&self) -> Option<Amount> {
        let mut sum = Amount::default();
        self.alive.as_ref()?.iter().for_each(|alive| sum.add(alive.count, alive.bytes));
        Some(sum)
    }
}

pub(super) fn of_site<T: Clone + Default>(by_site: &mut Vec<T>, site: u32) -> &mut T {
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
        match (event, &mut self.lives) {
            (CollectionEvent::Promoted(objects), _) => objects
                .iter()
                .for_each(|&(site, size)| *of_site(&mut self.promoted_bytes, site) += size as u64),
            (CollectionEvent::Lived(ended), Some(lives)) => ended.iter().for_each(|&life| lives.add(life)),
            (CollectionEvent::PromotedForFinalizer { site, size }, Some(lives)) => {
                lives.add_promotion(site, size)
            }
            (CollectionEvent::Finished(_), Some(lives)) => lives.keep_within_bounds(),
            _ => {}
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
        let copy = if self.wants_labels { LiveHeap::labelled } else { LiveHeap::of };
        self.heap = self.wants_heap.then(|| copy(program));
    }
}

fn alive_by_site(program: &mut Inspector<'_, '_>) -> Vec<Amount> {
    let mut alive = Vec::new();
    program.for_each_reachable(|site, size| of_site::<Amount>(&mut alive, site).add(1, size as u64));
    alive
}
