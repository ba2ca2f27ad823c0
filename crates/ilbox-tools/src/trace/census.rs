//! Gives objects their names, and carries the names across collections.
//!
//! Invariant: a small object's number is its rank in the order of allocation. Gen 0 lies in that order, and
//! is named front to back, either when somebody looks or when it is collected. So a name does not depend on
//! which part of a run is recorded.

use ilbox_heap::{Address, CollectionEvent, CollectionRecord, NoRoom, ObjectRecord, Space, SpaceSizes};
use ilbox_vm::{Inspector, ObjectView};
use rustc_hash::FxHashSet;

use super::identities::{Identities, Identity};
use super::records::{Name, Series, Tally};
use crate::Collection;

/// The most new objects that one step describes. The rest are counted.
pub const MAX_BIRTHS_PER_STEP: usize = 32;
const MAX_CARDS: usize = 32;

/// What a collection did with one object.
pub(super) struct Passage {
    pub name: Name,
    pub was: ObjectRecord,
    /// Its address and its space now, unless it died.
    pub now: Option<(Address, Space)>,
    /// It was born after the last look at the heap.
    pub is_new: bool,
}

/// What one collection reported.
#[derive(Default)]
pub(super) struct Report {
    pub totals: Collection,
    pub cards: Vec<(Address, Space)>,
    /// Of the objects that are followed, and of the first new ones.
    pub passages: Vec<Passage>,
    pub survivors: Tally,
    pub dead: Tally,
    /// The new objects that have no passage.
    pub more_born: Tally,
    births: usize,
}

#[derive(Default)]
pub(super) struct Census {
    identities: Identities,
    /// A survivor's new address may be another object's old one, so these wait until the collection is over.
    arrivals: Identities,
    /// The number of the last collection that ended.
    collections: u64,
    /// The system had no room for a name, so no name can be trusted any more.
    pub has_run_out: bool,
    /// How many names each series has given.
    counts: [u64; 3],
    /// The bytes of the named objects in gen 0, and in the large-object heap.
    named_bytes: SpaceSizes,
    /// Where the next object is, if it shares an allocation context with the newest.
    next_address: Address,
    /// The objects whose passages are wanted.
    pub followed: FxHashSet<Name>,
    /// Whether anybody will read the reports.
    pub keeps_reports: bool,
    pub reports: Vec<Report>,
    current: Report,
}

impl Census {
    /// The identity of an object, which gets a name if it has none.
    pub fn identify(&mut self, object: ObjectView) -> Identity {
        if let Some(known) = self.identities.get(object.address) {
            return known;
        }
        let identity = self.christen(object.space);
        self.grow(|census| census.identities.insert(object.address, identity));
        match object.space {
            Space::Gen0 => {
                self.named_bytes.gen0 += object.size as u64;
                self.next_address = object.address + object.size;
            }
            Space::Large => self.named_bytes.large += object.size as u64,
            _ => {}
        }
        identity
    }

    /// The name of the object at exactly this address, if it has one yet.
    pub fn name_at(&self, address: Address) -> Option<Name> {
        self.identities.get(address).map(|identity| identity.name)
    }

    fn grow(&mut self, add: impl FnOnce(&mut Self) -> Result<(), NoRoom>) {
        self.has_run_out = self.has_run_out || add(self).is_err();
    }

    fn christen(&mut self, space: Space) -> Identity {
        let series = match space {
            Space::Large => Series::Large,
            Space::Immortal => Series::Static,
            _ => Series::Small,
        };
        self.counts[series as usize] += 1;
        Identity { name: Name { series, number: self.counts[series as usize] }, age: 0, last_survived: 0 }
    }

    /// Names and visits the objects that have been allocated since the last call or collection.
    pub fn for_each_newborn(&mut self, program: &Inspector<'_, '_>, mut visit: impl FnMut(ObjectView)) {
        let SpaceSizes { gen0, large, .. } = program.heap().space_sizes();
        while self.named_bytes.gen0 < gen0 {
            let next = program.object_containing(self.next_address);
            let Some(next) = next.filter(|next| next.space == Space::Gen0 && self.is_unnamed(next)) else {
                break;
            };
            self.identify(next);
            visit(next);
        }
        if (self.named_bytes.gen0, self.named_bytes.large) != (gen0, large) {
            program.for_each_object(|object| {
                if matches!(object.space, Space::Gen0 | Space::Large) && self.is_unnamed(&object) {
                    self.identify(object);
                    visit(object);
                }
            });
        }
    }

    fn is_unnamed(&self, object: &ObjectView) -> bool {
        self.identities.get(object.address).is_none()
    }

    fn pass(&mut self, was: ObjectRecord, now: Option<(Address, Space)>) {
        let known = self.identities.remove(was.object.address());
        let identity = known.unwrap_or_else(|| self.christen(was.space));
        if was.space == Space::Large {
            self.named_bytes.large += if now.is_some() { was.size as u64 } else { 0 };
            self.named_bytes.large -= if known.is_some() { was.size as u64 } else { 0 };
        }
        match now {
            Some((address, _)) => {
                self.current.survivors.add(was.size);
                let (age, last_survived) = (identity.age + 1, self.collections + 1);
                self.grow(|census| {
                    census.arrivals.insert(address, Identity { age, last_survived, ..identity })
                });
            }
            None => self.current.dead.add(was.size),
        }
        let (report, is_new) = (&mut self.current, known.is_none());
        if is_new && report.births == MAX_BIRTHS_PER_STEP {
            report.more_born.add(was.size);
        } else if is_new || self.followed.contains(&identity.name) {
            report.births += usize::from(is_new);
            report.passages.push(Passage { name: identity.name, was, now, is_new });
            // A second collection may come before anybody reads this report.
            if now.is_some() && self.keeps_reports {
                self.followed.insert(identity.name);
            } else {
                self.followed.remove(&identity.name);
            }
        }
    }

    /// Follows a collection that reports each object's fate.
    pub fn note(&mut self, event: CollectionEvent<'_>) {
        match event {
            CollectionEvent::Card { start, space } if self.current.cards.len() < MAX_CARDS => {
                self.current.cards.push((start, space));
            }
            CollectionEvent::Survived { was, now, now_in } => self.pass(was, Some((now.address(), now_in))),
            CollectionEvent::Died { was } => self.pass(was, None),
            CollectionEvent::Finished(record) => self.finish(record),
            _ => {}
        }
    }

    fn finish(&mut self, record: &CollectionRecord) {
        let mut report = Report { totals: Collection::of(record), ..std::mem::take(&mut self.current) };
        let arrivals = std::mem::take(&mut self.arrivals);
        self.grow(|census| census.identities.absorb(arrivals));
        self.collections = record.number;
        // What stays in gen 0 is pinned, and has just been named as a survivor.
        (self.named_bytes.gen0, self.next_address) = (record.after.gen0, Address::NULL);
        if self.keeps_reports {
            report.passages.sort_by_key(|passage| passage.name);
            self.reports.push(report);
        }
    }
}
