//! The exact lifetime of every object, by the Merlin algorithm (Hertz and others, 2002).
//!
//! Marking the heap at every allocation would show when each object dies, and take for ever. But an object can only die
//! when a reference is lost, so it is enough to *stamp* the target of each lost reference with the time (`watch`). When a
//! collection finds objects dead, each of them was last reachable at its own stamp, or at the latest stamp of a dead
//! object that still leads to it. So the stamps are passed down the references of the dead, the latest first.
//!
//! A record follows its object as a weak handle would, so memory follows the heap, and any collector will do. It only
//! looks on. A life ends once: what a finalizer does with a dead object does not lengthen it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::handles::Handles;
use crate::space::{Memory, REGION_SIZE, Region};
use crate::{Address, Claimant, CollectionEvent, Generation, MIN_OBJECT_SIZE, NoRoom, ObjectRef, Word};

/// An object that has become unreachable. Times are counts of the bytes allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Life {
    /// Just after its own allocation.
    pub born: u64,
    /// Just before the first allocation at which nothing reached it.
    pub died: u64,
    /// Its allocation site.
    pub site: u32,
    /// Its bytes, header included.
    pub size: usize,
    /// How often it moved up a generation when it was dead already, before a collection found that out.
    pub promotions_when_dead: u8,
}

/// The words allocated, and below them the collections since the last allocation. So a stamp tells whether it came
/// before a collection that the program asked for.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Moment(u64);

impl Moment {
    const COLLECTION_BITS: u32 = 20;

    fn after_allocating(self, bytes: usize) -> Moment {
        Moment(((self.bytes() + bytes as u64) / Word::BYTES as u64) << Self::COLLECTION_BITS)
    }

    fn after_collecting(self) -> Moment {
        Moment((self.0 + 1).min(self.0 | ((1 << Self::COLLECTION_BITS) - 1)))
    }

    fn bytes(self) -> u64 {
        (self.0 >> Self::COLLECTION_BITS) * Word::BYTES as u64
    }
}

struct Record {
    object: ObjectRef,
    born: Moment,
    stamp: Moment,
    /// When it reached gen 1, and gen 2.
    promoted: [Moment; 2],
    generation: Generation,
    /// Its life has been reported. It is kept for a finalizer, and still passes stamps on.
    has_ended: bool,
}

/// For one region: the number of the record of the object that starts in each 24 bytes. Some are stale.
type Index = Box<[u32]>;

#[derive(Default)]
pub(crate) struct Lifetimes {
    now: Moment,
    /// The bytes of the small objects that have got a record since the last collection.
    pub noticed_bytes: u64,
    /// Gen 2 first, then gen 1, and then the rest. So a collection reads only the tail.
    records: Vec<Record>,
    /// Where that tail starts, for a collection of each generation.
    tails: [usize; 3],
    indexes: FxHashMap<usize, Index>,
    /// No object has ever started outside these, which rules out most numbers at once.
    bounds: Option<(u64, u64)>,
    /// The system had no room for a record, so nothing more is reported.
    pub has_run_out: bool,
}

fn region_and_cell(address: Address) -> (usize, usize) {
    (address.get() / REGION_SIZE, address.get() % REGION_SIZE / MIN_OBJECT_SIZE)
}

impl Lifetimes {
    /// Hears of the next object that was allocated.
    ///
    /// # Safety
    /// It is current.
    pub unsafe fn add(&mut self, object: ObjectRef, generation: Generation) {
        // SAFETY: the object is current.
        self.now = self.now.after_allocating(unsafe { object.size() });
        self.or_run_out(|it| {
            Claimant::Tool.reserve(&mut it.records, 1)?;
            let (born, promoted) = (it.now, Default::default());
            it.records.push(Record { object, born, stamp: born, promoted, generation, has_ended: false });
            it.index(it.records.len() - 1)
        });
    }

    fn or_run_out(&mut self, work: impl FnOnce(&mut Self) -> Result<(), NoRoom>) {
        if self.has_run_out || work(self).is_err() {
            *self =
                Lifetimes { has_run_out: true, noticed_bytes: self.noticed_bytes, ..Lifetimes::default() };
        }
    }

    fn index(&mut self, number: usize) -> Result<(), NoRoom> {
        let object = self.records[number].object;
        let ((region, cell), bits) = (region_and_cell(object.address()), Word::from(object).bits());
        if !self.indexes.contains_key(&region) {
            Claimant::Tool.ask(REGION_SIZE)?;
        }
        let index =
            self.indexes.entry(region).or_insert_with(|| vec![0; REGION_SIZE / MIN_OBJECT_SIZE + 1].into());
        index[cell] = u32::try_from(number).map_err(|_| NoRoom)?;
        self.bounds = Some(self.bounds.map_or((bits, bits), |(low, high)| (low.min(bits), high.max(bits))));
        Ok(())
    }

    /// The record of the object whose address a word is. It may hold any number.
    #[inline]
    fn find(&self, word: Word) -> Option<usize> {
        self.bounds.filter(|&(low, high)| (low..=high).contains(&word.bits()))?;
        let (region, cell) = region_and_cell(word.address());
        let number = self.indexes.get(&region)?[cell] as usize;
        (Word::from(self.records.get(number)?.object) == word).then_some(number)
    }

    #[inline]
    pub fn stamp(&mut self, word: Word) {
        if let Some(number) = self.find(word) {
            self.records[number].stamp = self.now;
        }
    }

    /// Finds when each dead object of the condemned generations died, and reports it.
    ///
    /// # Safety
    /// The dead objects are intact, and their references and the handles' are the ones from before the collection.
    pub unsafe fn end_dead(
        &mut self,
        condemned: Generation,
        handles: &Handles,
        is_dead: impl Fn(ObjectRef) -> bool,
        report: &mut dyn FnMut(CollectionEvent<'_>),
    ) {
        self.or_run_out(|it| {
            let mut dead = Vec::new();
            for (record, number) in it.records.iter().zip(0..).skip(it.tails[condemned.index()]) {
                if is_dead(record.object) {
                    Claimant::Tool.reserve(&mut dead, 1)?;
                    dead.push(number);
                }
            }
            // SAFETY: a dead object is intact.
            unsafe {
                it.pass_stamps_on(&dead, handles, is_dead)?;
                dead.iter().filter_map(|&number| it.records[number as usize].end()).for_each(|life| {
                    report(CollectionEvent::Lived(life));
                });
            }
            Ok(())
        });
    }

    /// In the order of their stamps, so that each object is visited once.
    unsafe fn pass_stamps_on(
        &mut self,
        dead: &[u32],
        handles: &Handles,
        is_dead: impl Fn(ObjectRef) -> bool,
    ) -> Result<(), NoRoom> {
        let mut dependents: FxHashMap<ObjectRef, Vec<ObjectRef>> = FxHashMap::default();
        for row in handles.rows.iter().filter(|_| handles.dependent_count > 0) {
            if let (Some(target), Some(dependent)) = (row.target.filter(|&it| is_dead(it)), row.dependent) {
                dependents.entry(target).or_default().push(dependent);
            }
        }
        // SAFETY: a dead object is intact.
        let leads_on =
            |it: ObjectRef| unsafe { it.shape().as_ref() }.has_references() || dependents.contains_key(&it);
        let mut pending = Vec::new();
        Claimant::Tool.reserve(&mut pending, dead.len())?;
        let stamped = dead.iter().map(|&number| (&self.records[number as usize], number));
        pending.extend(stamped.filter(|(it, _)| leads_on(it.object)).map(|(it, number)| (it.stamp, number)));
        pending.sort_unstable_by_key(|&(stamp, _)| stamp);
        while let Some((stamp, number)) = pending.pop() {
            let Record { object, stamp: latest, .. } = self.records[number as usize];
            if latest > stamp {
                continue;
            }
            let mut has_room = Ok(());
            let mut pass_on = |target: ObjectRef| {
                let Some(number) = self.find(target.into()).filter(|&it| self.records[it].stamp < stamp)
                else {
                    return;
                };
                self.records[number].stamp = stamp;
                // A survivor passes it on when its own turn comes.
                if is_dead(target) && leads_on(target) {
                    let room = Claimant::Tool.reserve(&mut pending, 1);
                    has_room = has_room.and(room.map(|()| pending.push((stamp, number as u32))));
                }
            };
            // SAFETY: a dead object is intact.
            unsafe { object.for_each_reference(|_, target| pass_on(target)) };
            dependents.get(&object).into_iter().flatten().copied().for_each(pass_on);
            has_room?;
        }
        Ok(())
    }

    /// Drops the records of the objects that are to be freed, and has the others follow theirs.
    pub fn keep_survivors(
        &mut self,
        condemned: Generation,
        survivor: impl Fn(ObjectRef) -> Option<ObjectRef>,
    ) {
        let follows = |record: &mut Record| survivor(record.object).map(|now| record.object = now).is_some();
        self.records.extract_if(self.tails[condemned.index()].., |record| !follows(record)).for_each(drop);
    }

    pub fn objects_mut(&mut self) -> impl Iterator<Item = &mut ObjectRef> {
        self.records.iter_mut().map(|record| &mut record.object)
    }

    /// Notes the promotions, and where the survivors now are.
    ///
    /// # Safety
    /// Every record's object is current.
    pub unsafe fn end_collection(&mut self, condemned: Generation, memory: &Memory) {
        (self.now, self.noticed_bytes) = (self.now.after_collecting(), 0);
        let start = self.tails[condemned.index()];
        for record in &mut self.records[start..] {
            // SAFETY: the object is current.
            let generation = unsafe { Region::of(record.object) }.space.get().generation();
            if let Some(generation) = generation.filter(|&it| it > record.generation) {
                (record.promoted[record.generation.index()], record.generation) = (self.now, generation);
            }
        }
        // What reaches gen 2 in a gen 0 collection, as a large object does, lies among gen 1 until that is collected.
        let tail = &mut self.records[start..];
        tail.sort_unstable_by_key(|record| Reverse(record.generation));
        for generation in Generation::ALL.into_iter().take(condemned.index().min(1) + 1) {
            self.tails[generation.index()] = start + tail.partition_point(|it| it.generation > generation);
        }
        if condemned == Generation::Gen2 {
            self.indexes.retain(|&region, _| memory.region_at(Address::new(region * REGION_SIZE)).is_some());
            self.records.shrink_to(4 * self.records.len().max(1 << 18));
        }
        self.or_run_out(|it| (start..it.records.len()).try_for_each(|number| it.index(number)));
    }
}

impl Record {
    /// `None` if that has been done before.
    unsafe fn end(&mut self) -> Option<Life> {
        (!std::mem::replace(&mut self.has_ended, true)).then(|| {
            // SAFETY: a dead object is intact.
            let (site, size) = unsafe { (self.object.site(), self.object.size()) };
            let promotions_when_dead = self.promoted.iter().filter(|&&at| at > self.stamp).count() as u8;
            Life { born: self.born.bytes(), died: self.stamp.bytes(), site, size, promotions_when_dead }
        })
    }
}
