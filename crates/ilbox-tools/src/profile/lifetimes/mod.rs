//! Adds up the lives that the heap reports, by site.
//!
//! Only the dead are reported. What never died is whatever else a site has allocated.

mod alive;
mod display;
mod distribution;
#[cfg(test)]
mod oracle;
#[cfg(test)]
mod random_programs;
mod records;

use ilbox_heap::{Life, NoRoom};

use super::Amount;
use super::survival::of_site;
use alive::Deaths;
use distribution::Distribution;
pub use records::{Lifetime, Lifetimes};

/// A run may have this many different lifetimes, and four more for each of the most objects that one collection has
/// found dead. Past that they are rounded, so that memory follows the heap and not the length of the run.
const FEWEST_EXACT: u64 = 1 << 21;
const ROUNDED_BITS: u32 = 11;

/// The least age that the survival curve has after 0.
const FIRST_AGE: u64 = 16;

/// The objects of one site or of several that have died.
#[derive(Clone, Default)]
pub(super) struct Dead {
    lifetimes: Distribution,
    /// By the last age of the survival curve that they reached.
    by_age: Vec<Amount>,
    promoted_bytes: u64,
}

impl Dead {
    pub fn merge(&mut self, other: &Dead) {
        self.lifetimes.merge(&other.lifetimes);
        (0..)
            .zip(&other.by_age)
            .for_each(|(age, dead)| of_site(&mut self.by_age, age).add(dead.count, dead.bytes));
        self.promoted_bytes += other.promoted_bytes;
    }

    /// `born` is every object of the same sites, and `run_bytes` what the whole run allocated.
    pub fn summary(self, born: Amount, run_bytes: u64) -> Lifetime {
        let mut alive = born;
        let at_age = |index: u32| {
            let point = (if index == 0 { 0 } else { FIRST_AGE << (index - 1) }, alive);
            let dead = self.by_age.get(index as usize).copied().unwrap_or_default();
            alive = Amount { count: alive.count - dead.count, bytes: alive.bytes - dead.bytes };
            point
        };
        let survival = (0..=age_index(run_bytes) + 1).map(at_age).collect();
        let (max, [median, p90]) = (self.lifetimes.max, self.lifetimes.deciles([5, 9]));
        Lifetime {
            median,
            p90,
            max,
            never_died: alive.count,
            promoted_dead_bytes: self.promoted_bytes,
            survival,
        }
    }
}

fn age_index(lifetime: u64) -> u32 {
    (lifetime / FIRST_AGE).checked_ilog2().map_or(0, |doublings| doublings + 1)
}

#[derive(Default)]
pub(super) struct Lives {
    /// By the VM's site numbers.
    pub by_site: Vec<Dead>,
    deaths: Deaths,
    entries: isize,
    /// The most objects that one collection has found dead, and how many the running one has.
    most_dead: u64,
    dead: u64,
    is_rounded: bool,
    /// The system had no room for one, so none can be trusted.
    pub has_run_out: bool,
}

impl Lives {
    #[inline]
    pub fn add(&mut self, life: Life) {
        let Life { born, died, site, size, promotions_when_dead } = life;
        let (lifetime, size, bits) = (died - born, size as u64, self.bits());
        let site = of_site(&mut self.by_site, site);
        of_site(&mut site.by_age, age_index(lifetime)).add(1, size);
        site.promoted_bytes += size * u64::from(promotions_when_dead);
        self.deaths.add(died, size);
        self.dead += 1;
        match site.lifetimes.add(lifetime, bits) {
            Ok(more) => self.entries += more,
            Err(NoRoom) => self.has_run_out = true,
        }
    }

    pub fn add_promotion(&mut self, site: u32, size: usize) {
        of_site(&mut self.by_site, site).promoted_bytes += size as u64;
    }

    fn bits(&self) -> u32 {
        if self.is_rounded { ROUNDED_BITS } else { u64::BITS }
    }

    /// Comes after each collection.
    pub fn keep_within_bounds(&mut self) {
        self.most_dead = self.most_dead.max(std::mem::take(&mut self.dead));
        // Up to half of the entries are repeats that have yet to be joined.
        if !self.is_rounded && self.entries as u64 / 2 > FEWEST_EXACT + 4 * self.most_dead {
            self.is_rounded = true;
            self.by_site.iter_mut().for_each(|site| _ = site.lifetimes.tidy(ROUNDED_BITS));
        }
    }

    pub fn summary(self, born: Amount) -> Lifetimes {
        let mut all = Dead::default();
        self.by_site.into_iter().for_each(|site| all.merge(&site));
        let (all, alive) = (all.summary(born, born.bytes), self.deaths.alive(born.bytes));
        Lifetimes { all, alive, is_rounded: self.is_rounded }
    }
}
