//! The exact lifetime of every object, by the Merlin algorithm (Hertz and others, 2002).
//!
//! Marking the heap at every allocation would show when each object dies, and take for ever. But an object can only die
//! when a reference is lost, so it is enough to *stamp* the target of each lost reference with the time (`watch`). When
//! a collection finds objects dead, each of them was last reachable at its own stamp, or at the latest stamp of a dead
//! object that still leads to it. So the stamps are passed down the references of the dead, the latest first.
//!
//! A record follows its object as a weak handle would, so memory follows the heap, and any collector will do. It only
//! looks on. A life ends once: what a finalizer does with a dead object does not lengthen it.

mod index;

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::handles::Handles;
use crate::space::{Memory, Region};
use crate::{Address, Claimant, CollectionEvent, Generation, MIN_OBJECT_SIZE, NoRoom, ObjectRef, Word};
use index::Index;

/// Lives are reported so many at a time.
const BATCH: usize = 256;
/// How far before a pointer the index is searched for its object.
const NEARBY: usize = 8 * MIN_OBJECT_SIZE;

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
    /// How often it moved up a generation when it was dead already, before a collection found that out. See also
    /// [`CollectionEvent::PromotedForFinalizer`].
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
    state: State,
}

/// One whose life has been reported is kept for a finalizer, and still passes stamps on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unreported,
    /// By the collection that is running.
    JustReported,
    Reported,
}

#[derive(Default)]
pub(crate) struct Lifetimes {
    now: Moment,
    /// The bytes of the small objects that have got a record since the last collection.
    pub noticed_bytes: u64,
    /// Gen 2 first, then gen 1, and then the rest. So a collection reads only the tail.
    records: Vec<Record>,
    /// Where that tail starts, for a collection of each generation.
    tails: [usize; 3],
    index: Index,
    /// The record that a pointer last led to. It is only a guess at the next.
    last_entered: usize,
    /// The system had no room for a record, so nothing more is reported.
    pub has_run_out: bool,
}

impl Lifetimes {
    /// Hears of the next object that was allocated.
    ///
    /// # Safety
    /// It is current.
    #[inline]
    pub unsafe fn add(&mut self, object: ObjectRef, generation: Generation) {
        // SAFETY: the object is current.
        self.now = self.now.after_allocating(unsafe { object.size() });
        self.or_run_out(|it| {
            Claimant::Tool.reserve(&mut it.records, 1)?;
            let (born, promoted) = (it.now, Default::default());
            it.records.push(Record {
                object,
                born,
                stamp: born,
                promoted,
                generation,
                state: State::Unreported,
            });
            it.index.insert(object.address(), it.records.len() - 1)
        });
    }

    #[inline(always)]
    fn or_run_out(&mut self, work: impl FnOnce(&mut Self) -> Result<(), NoRoom>) {
        if self.has_run_out || work(self).is_err() {
            *self =
                Lifetimes { has_run_out: true, noticed_bytes: self.noticed_bytes, ..Lifetimes::default() };
        }
    }

    /// The record of the object whose address a word is. It may hold any number.
    #[inline]
    fn find(&self, word: Word) -> Option<usize> {
        let number = self.index.get(word)?;
        (Word::from(self.records.get(number)?.object) == word).then_some(number)
    }

    #[inline]
    pub fn stamp(&mut self, word: Word) {
        if let Some(number) = self.find(word) {
            self.records[number].stamp = self.now;
        }
    }

    /// Stamps the object that a reference or a managed pointer leads into. The word may hold any number.
    ///
    /// # Safety
    /// Every array has had its length written, and no collection is running.
    #[inline]
    pub unsafe fn stamp_through(&mut self, pointer: Word, memory: &Memory) {
        let Some(address) = pointer.checked_address().filter(|&it| it > Address::new(NEARBY)) else { return };
        let covers = |&number: &usize| {
            // SAFETY: a record's object is current.
            let end = |object: ObjectRef| object.start() + unsafe { object.size() };
            self.records
                .get(number)
                .is_some_and(|it| (it.object.address()..=end(it.object)).contains(&address))
        };
        // The heap finds a new object only by walking up to it, so small ones and the last one are tried first.
        let nearby =
            (0..NEARBY).step_by(MIN_OBJECT_SIZE).map_while(|back| self.index.get((address - back).into()));
        let found = nearby.chain([self.last_entered]).find(covers);
        if let Some(number) = found.or_else(|| self.find(memory.object_containing(address)?.into())) {
            (self.records[number].stamp, self.last_entered) = (self.now, number);
        }
    }

    /// Finds when each dead object of the condemned generations died, and reports those that died `before` a time.
    ///
    /// # Safety
    /// The dead objects are intact, and their references and the handles' are the ones from before the collection.
    pub unsafe fn end_dead(
        &mut self,
        condemned: Generation,
        handles: &Handles,
        is_dead: impl Fn(ObjectRef) -> bool,
        before: u64,
        report: &mut dyn FnMut(CollectionEvent<'_>),
    ) {
        let tail = self.tails[condemned.index()];
        // SAFETY: a dead object is intact.
        self.or_run_out(|it| unsafe {
            it.pass_stamps_on(tail, handles, &is_dead)?;
            let dead = it.records[tail..].iter_mut().filter(|it| is_dead(it.object));
            let mut lives = dead.filter_map(|it| it.end()).filter(|life| life.died < before);
            let mut batch = Vec::new();
            loop {
                batch.clear();
                batch.extend(lives.by_ref().take(BATCH));
                if batch.is_empty() {
                    return Ok(());
                }
                report(CollectionEvent::Lived(&batch));
            }
        });
    }

    /// In the order of their stamps, so that each object is visited once.
    unsafe fn pass_stamps_on(
        &mut self,
        tail: usize,
        handles: &Handles,
        is_dead: impl Fn(ObjectRef) -> bool,
    ) -> Result<(), NoRoom> {
        let mut dependents: FxHashMap<ObjectRef, Vec<ObjectRef>> = FxHashMap::default();
        for row in handles.rows.iter().filter(|_| handles.dependent_count > 0) {
            if let (Some(target), Some(dependent)) = (row.target.filter(|&it| is_dead(it)), row.dependent) {
                dependents.entry(target).or_default().push(dependent);
            }
        }
        // SAFETY: it is asked only of the dead, which are intact.
        let leads_on =
            |it: ObjectRef| unsafe { it.shape().as_ref() }.has_references() || dependents.contains_key(&it);
        let mut pending = Vec::new();
        for (record, number) in self.records[tail..].iter().zip(tail as u32..) {
            if is_dead(record.object) && leads_on(record.object) {
                Claimant::Tool.reserve(&mut pending, 1)?;
                pending.push((record.stamp, number));
            }
        }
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
        let tail = self.tails[condemned.index()];
        let mut kept = tail;
        for number in tail..self.records.len() {
            if let Some(object) = survivor(self.records[number].object) {
                self.records[kept] = Record { object, ..self.records[number] };
                kept += 1;
            }
        }
        self.records.truncate(kept);
    }

    pub fn objects_mut(&mut self) -> impl Iterator<Item = &mut ObjectRef> {
        self.records.iter_mut().map(|record| &mut record.object)
    }

    /// Notes the promotions, and where the survivors now are.
    ///
    /// # Safety
    /// Every record's object is current.
    pub unsafe fn end_collection(
        &mut self,
        condemned: Generation,
        memory: &Memory,
        report: &mut dyn FnMut(CollectionEvent<'_>),
    ) {
        (self.now, self.noticed_bytes) = (self.now.after_collecting(), 0);
        let start = self.tails[condemned.index()];
        for record in &mut self.records[start..] {
            // SAFETY: the object is current.
            let generation = unsafe { Region::of(record.object) }.space.get().generation();
            let promoted_to = generation.filter(|&it| it > record.generation);
            if record.state == State::JustReported {
                record.state = State::Reported;
                if promoted_to.is_some() {
                    // SAFETY: the object is current.
                    let (site, size) = unsafe { (record.object.site(), record.object.size()) };
                    report(CollectionEvent::PromotedForFinalizer { site, size });
                }
            }
            if let Some(generation) = promoted_to {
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
            self.index.trim(memory);
            self.records.shrink_to(4 * self.records.len().max(1 << 18));
        }
        self.or_run_out(|it| {
            (start..it.records.len())
                .try_for_each(|number| it.index.insert(it.records[number].object.address(), number))
        });
    }
}

impl Record {
    /// `None` if that has been done before.
    #[inline]
    unsafe fn end(&mut self) -> Option<Life> {
        (self.state == State::Unreported).then(|| {
            self.state = State::JustReported;
            // SAFETY: a dead object is intact.
            let (site, size) = unsafe { (self.object.site(), self.object.size()) };
            let promotions_when_dead = self.promoted.iter().filter(|&&at| at > self.stamp).count() as u8;
            Life { born: self.born.bytes(), died: self.stamp.bytes(), site, size, promotions_when_dead }
        })
    }
}
