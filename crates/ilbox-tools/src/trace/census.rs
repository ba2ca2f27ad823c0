//! Gives objects their names, and carries the names across collections.
//!
//! Invariant: a small object's number is its rank in the order of allocation. The heap lists new objects in that order,
//! both when somebody looks and when they are collected. So a name depends neither on which part of a run is recorded,
//! nor on where the collector has put the object.

use ilbox_heap::{Address, CollectionEvent, CollectionRecord, NoRoom, ObjectRecord, Space};
use ilbox_vm::{Inspector, ObjectView};
use rustc_hash::FxHashSet;

use super::flat::Footprints;
use super::identities::{Identities, Identity};
use super::records::{Clearing, Extent, MAX_ROOTS, Name, Series, Tally};
use crate::Collection;

const MAX_CARDS: usize = 32;

/// What a collection did with one object.
pub(super) struct Passage {
    pub name: Name,
    pub was: ObjectRecord,
    /// Its address and its space now, unless it died.
    pub now: Option<(Address, Space)>,
    pub now_at: Option<u64>,
}

/// What one collection reported.
#[derive(Default)]
pub(super) struct Report {
    pub totals: Collection,
    pub cards: Vec<(Address, Space)>,
    /// Of the objects that are followed.
    pub passages: Vec<Passage>,
    pub survivors: Tally,
    pub dead: Tally,
    pub moved: Tally,
    pub clearing: Clearing,
    /// As in [`Collected`](super::records::Collected).
    pub queued: Vec<Name>,
    pub queued_count: usize,
}

#[derive(Default)]
pub(super) struct Census {
    identities: Identities,
    /// A survivor's new address may be another object's old one, so these wait until the collection is over.
    arrivals: Identities,
    /// The number of the last collection that ended.
    collections: u64,
    /// The system had no room for a name or a path, so the recording cannot be trusted any more.
    pub has_run_out: bool,
    /// How many names each series has given.
    counts: [u64; 3],
    /// The bytes of the named objects in the large-object heap.
    named_large_bytes: u64,
    /// The objects whose passages are wanted.
    pub followed: FxHashSet<Name>,
    /// Whether anybody will read the reports.
    pub keeps_reports: bool,
    pub reports: Vec<Report>,
    current: Report,
    footprints: Footprints,
    /// Where the highest survivor of the last collection ends, in a flat space.
    pub top: u64,
    /// Of the objects that have names.
    pub extent: Extent,
}

impl Census {
    /// The identity of an object, which gets a name if it has none.
    pub fn identify(&mut self, object: ObjectView) -> Identity {
        if let Some(known) = self.identities.get(object.address) {
            return known;
        }
        let identity = self.christen(object.space);
        if let Some(offset) = object.offset {
            self.extent.cover(offset, object.size as u64);
        }
        self.grow(|census| census.identities.insert(object.address, identity));
        self.named_large_bytes += if object.space == Space::Large { object.size as u64 } else { 0 };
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
        let mut name = |census: &mut Self, object| {
            if census.is_unnamed(&object) {
                census.identify(object);
                visit(object);
            }
        };
        if self.named_large_bytes != program.heap().space_sizes().large {
            program.for_each_object(|object| {
                if object.space == Space::Large {
                    name(self, object);
                }
            });
        }
        program.for_each_new_object(|object| name(self, object));
    }

    fn is_unnamed(&self, object: &ObjectView) -> bool {
        self.identities.get(object.address).is_none()
    }

    fn pass(&mut self, was: ObjectRecord, now: Option<(Address, Space)>, now_at: Option<u64>) {
        if let Some(offset) = was.offset {
            self.grow(|census| census.footprints.add(offset, now_at, was.size as u64));
        }
        let known = self.identities.remove(was.object.address());
        let identity = known.unwrap_or_else(|| self.christen(was.space));
        if was.space == Space::Large {
            self.named_large_bytes += if now.is_some() { was.size as u64 } else { 0 };
            self.named_large_bytes -= if known.is_some() { was.size as u64 } else { 0 };
        }
        match now {
            Some((address, _)) => {
                self.current.survivors.add(was.size);
                if address != was.object.address() {
                    self.current.moved.add(was.size);
                }
                let (age, last_survived) = (identity.age + 1, self.collections + 1);
                self.grow(|census| {
                    census.arrivals.insert(address, Identity { age, last_survived, ..identity })
                });
            }
            None => self.current.dead.add(was.size),
        }
        if self.followed.contains(&identity.name) {
            self.current.passages.push(Passage { name: identity.name, was, now, now_at });
        }
    }

    fn queue(&mut self, address: Address) {
        let is_early = self.current.queued_count < MAX_ROOTS;
        let name = self.name_at(address).filter(|name| is_early || self.followed.contains(name));
        self.current.queued.extend(name);
        self.current.queued_count += 1;
    }

    /// Follows a collection that reports each object's fate.
    pub fn note(&mut self, event: CollectionEvent<'_>) {
        match event {
            CollectionEvent::Card { start, space } if self.current.cards.len() < MAX_CARDS => {
                self.current.cards.push((start, space));
            }
            CollectionEvent::Survived { was, now, now_in, now_at } => {
                self.pass(was, Some((now.address(), now_in)), now_at)
            }
            CollectionEvent::Queued(object) => self.queue(object.address()),
            CollectionEvent::Died { was } => self.pass(was, None, None),
            CollectionEvent::Finished(record) => self.finish(record),
            _ => {}
        }
    }

    fn finish(&mut self, record: &CollectionRecord) {
        let mut report = Report { totals: Collection::of(record), ..std::mem::take(&mut self.current) };
        report.clearing = std::mem::take(&mut self.footprints).clearing();
        self.top = report.clearing.after.end;
        self.extent = report.clearing.after;
        let arrivals = std::mem::take(&mut self.arrivals);
        self.grow(|census| census.identities.absorb(arrivals));
        self.collections = record.number;
        if self.keeps_reports {
            report.passages.sort_by_key(|passage| passage.name);
            self.reports.push(report);
        }
    }
}
