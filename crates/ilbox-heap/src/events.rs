//! What a collection tells an observer: a log, a profile or a step-by-step picture.

use std::ptr::NonNull;
use std::time::Duration;

use crate::space::Region;
use crate::{
    Address, Collector, Generation, Life, ObjectRef, RootCounts, RootKind, Shape, Space, SpaceSizes,
    StoreCounts,
};

/// Why a collection started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The gen 0 budget was spent.
    Budget,
    /// The large-object budget was spent.
    LargeBudget,
    /// The program asked.
    Induced,
    /// The heap is under stress.
    Stress,
    /// The heap limit was reached, or the system refused memory.
    LowMemory,
    /// A collector without generations had no room left in its heap.
    HeapFull,
    /// Its heap grows, and the bytes in use have doubled.
    HeapBudget,
}

impl Reason {
    /// The reason in a word or two.
    pub fn name(self) -> &'static str {
        ["gen 0 budget", "large budget", "induced", "stress", "low memory", "heap full", "heap budget"]
            [self as usize]
    }
}

/// One finished collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CollectionRecord {
    /// Counts from 1.
    pub number: u64,
    /// Why it started.
    pub reason: Reason,
    /// The collector that made it.
    pub collector: Collector,
    /// The oldest generation collected.
    pub generation: Generation,
    /// The bytes that had been allocated when it began.
    pub allocated_bytes: u64,
    /// The time since the heap was made.
    pub started: Duration,
    /// The bytes in each space when it began.
    pub before: SpaceSizes,
    /// The same when it ended.
    pub after: SpaceSizes,
    /// The bytes that moved up a generation.
    pub promoted_bytes: u64,
    /// The bytes of the objects that were marked where they lay.
    pub marked_bytes: u64,
    /// The bytes of those that moved. A compactor counts them in both.
    pub copied_bytes: u64,
    /// The objects that a handle or a root pinned.
    pub pinned_objects: u64,
    /// As [`Heap::committed_bytes`](crate::Heap::committed_bytes), when it ended.
    pub committed_bytes: u64,
    /// The gaps between the objects that were left, but for those that any small object could be put in.
    pub fragmented_bytes: u64,
    /// Figures that only this collector has, with their names.
    pub own_figures: Vec<(&'static str, u64)>,
    /// The stores since the last collection, if they are counted.
    pub stores: Option<StoreCounts>,
    /// The roots that led to an object.
    pub roots: RootCounts,
    /// The marked cards that were read. A full collection needs none.
    pub cards_scanned: u64,
    /// How long it took, without verification.
    pub pause: Duration,
}

impl CollectionRecord {
    /// The bytes of the objects that it could have freed.
    pub fn condemned_bytes(&self) -> u64 {
        let SpaceSizes { gen0, gen1, .. } = self.before;
        [gen0, gen0 + gen1, self.before.total()][self.generation.index()]
    }

    /// The bytes of those that it kept.
    pub fn survived_bytes(&self) -> u64 {
        self.condemned_bytes() - (self.before.total() - self.after.total())
    }
}

/// An object as it was when a collection began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectRecord {
    /// Where it was.
    pub object: ObjectRef,
    /// The space that it was in.
    pub space: Space,
    /// As [`Heap::offset_of`](crate::Heap::offset_of).
    pub offset: Option<u64>,
    /// Its type.
    pub shape: NonNull<Shape>,
    /// Its bytes, header included.
    pub size: usize,
    /// Its allocation site.
    pub site: u32,
}

/// Which events to report besides [`CollectionEvent::Started`] and [`CollectionEvent::Finished`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Detail {
    /// Each root, each card and each object's fate. That takes time.
    pub fates: bool,
    /// Each object that moves up a generation. Unlike fates, that never visits the dead.
    pub promotions: bool,
}

/// A step of a collection. The heap is in flux meanwhile, so an [`ObjectRef`] is only a name: never read it.
///
/// Events come in this order, except that survivors and the dead are mixed. Every name is the address from
/// before the collection, except a survivor's new one, which may be the old name of another object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line tells of its fields")]
pub enum CollectionEvent<'a> {
    /// A collection of `generation` and the younger ones begins.
    Started { reason: Reason, generation: Generation },
    /// The root at `address` keeps `target` alive.
    Root { kind: RootKind, address: Address, target: ObjectRef },
    /// The marked card that covers [`CARD_SIZE`](crate::CARD_SIZE) bytes from `start` is scanned.
    Card { start: Address, space: Space },
    /// An object has been found dead, and is kept for its finalizer. So it is among the survivors too.
    Queued(ObjectRef),
    /// A condemned object lives on, perhaps at the same address. A pinned one may also stay in gen 0.
    Survived { was: ObjectRecord, now: ObjectRef, now_in: Space, now_at: Option<u64> },
    /// An object is freed.
    Died { was: ObjectRecord },
    /// The site and the size of each of some objects that move up a generation.
    Promoted(&'a [(u32, usize)]),
    /// Some objects have been found dead, and lifetimes are measured. They may yet be kept for a finalizer.
    Lived(&'a [Life]),
    /// One of those has moved up a generation all the same, as a finalizer may need it.
    #[allow(missing_docs, reason = "they are those of its life")]
    PromotedForFinalizer { site: u32, size: usize },
    /// The collection is over.
    Finished(&'a CollectionRecord),
}

/// Counts what one collection does, and reports the detail that is wanted.
pub(crate) struct Recorder<'a> {
    pub report: &'a mut dyn FnMut(CollectionEvent<'_>),
    pub detail: Detail,
    pub roots: RootCounts,
    pub cards_scanned: u64,
    /// Whether small objects lie in a flat space, and so have offsets.
    pub is_flat: bool,
}

pub(crate) struct Promotions<'r, 'a> {
    recorder: &'r mut Recorder<'a>,
    found: [(u32, usize); Promotions::AT_ONCE],
    count: usize,
}

impl Promotions<'_, '_> {
    const AT_ONCE: usize = 64;

    /// # Safety
    /// The object is intact.
    #[inline(always)]
    pub unsafe fn add(&mut self, object: ObjectRef, size: usize) {
        // SAFETY: an intact object has its header.
        self.found[self.count] = (unsafe { object.site() }, size);
        self.count += 1;
        if self.count == Self::AT_ONCE {
            self.report();
        }
    }

    fn report(&mut self) {
        if self.count > 0 {
            (self.recorder.report)(CollectionEvent::Promoted(&self.found[..std::mem::take(&mut self.count)]));
        }
    }
}

impl<'a> Recorder<'a> {
    pub fn new(detail: Detail, report: &'a mut dyn FnMut(CollectionEvent<'_>)) -> Recorder<'a> {
        Recorder { report, detail, roots: RootCounts::default(), cards_scanned: 0, is_flat: false }
    }

    /// Reports the intact objects that `walk` finds as moving up a generation. They go many at a time, as an event for
    /// each would take as long as moving it.
    #[inline(always)]
    pub fn promoted(&mut self, walk: impl FnOnce(&mut Promotions<'_, 'a>)) {
        let mut promotions = Promotions { recorder: self, found: [(0, 0); Promotions::AT_ONCE], count: 0 };
        walk(&mut promotions);
        promotions.report();
    }

    /// Reports the marked objects of regions that move up a generation, before any is overwritten.
    pub unsafe fn promote_marked<'r>(&mut self, regions: impl Iterator<Item = &'r Region>) {
        if !self.detail.promotions {
            return;
        }
        for region in regions {
            // SAFETY: the objects are intact.
            self.promoted(|found| region.for_each_marked(|object, size| unsafe { found.add(object, size) }));
        }
    }

    pub fn root(&mut self, kind: RootKind, address: Address, target: ObjectRef) {
        self.roots.count(kind);
        if self.detail.fates {
            (self.report)(CollectionEvent::Root { kind, address, target });
        }
    }

    pub fn queued(&mut self, object: ObjectRef) {
        if self.detail.fates {
            (self.report)(CollectionEvent::Queued(object));
        }
    }

    pub fn card(&mut self, start: Address, space: Space) {
        self.cards_scanned += 1;
        if self.detail.fates {
            (self.report)(CollectionEvent::Card { start, space });
        }
    }

    /// Reports what becomes of each of `objects`, none of which has been overwritten yet.
    ///
    /// This is a walk of its own, so that the tracing loops need no test for an observer.
    pub unsafe fn fates(
        &mut self,
        objects: impl Iterator<Item = ObjectRef>,
        space: Space,
        survivor: impl Fn(ObjectRef) -> Option<(ObjectRef, Space)>,
    ) {
        if !self.detail.fates {
            return;
        }
        let has_offsets = self.is_flat && space == Space::Gen0;
        // SAFETY: no region is freed before the fates are told, and a survivor's new place has one.
        let offset_of = |it: ObjectRef| has_offsets.then(|| unsafe { Region::of(it) }.offset_of(it.start()));
        for object in objects {
            // SAFETY: each object, or else its copy, is intact.
            let was = unsafe {
                let intact = object.intact();
                ObjectRecord {
                    object,
                    space,
                    offset: offset_of(object),
                    shape: intact.shape(),
                    size: intact.size(),
                    site: intact.site(),
                }
            };
            (self.report)(match survivor(object) {
                Some((now, now_in)) => CollectionEvent::Survived { was, now, now_in, now_at: offset_of(now) },
                None => CollectionEvent::Died { was },
            });
        }
    }
}
