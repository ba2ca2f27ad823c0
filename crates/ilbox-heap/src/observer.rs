//! What a collection tells whoever is watching: a log, a profile or a step-by-step picture.

use std::ptr::NonNull;
use std::time::Duration;

use crate::generation::{Generation, Space};
use crate::object::ObjectRef;
use crate::roots::{RootCounts, RootKind};
use crate::shape::Shape;
use crate::space::Region;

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
}

impl Reason {
    /// The reason in a word or two.
    pub fn name(self) -> &'static str {
        ["gen 0 budget", "large budget", "induced", "stress", "low memory"][self as usize]
    }
}

/// One finished collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CollectionRecord {
    /// Counts from 1.
    pub number: u64,
    /// Why it started.
    pub reason: Reason,
    /// The oldest generation collected.
    pub generation: Generation,
    /// The bytes in gen 0, gen 1, gen 2 and the large-object heap when it began.
    pub before: [u64; 4],
    /// The same when it ended.
    pub after: [u64; 4],
    /// The bytes that moved up a generation.
    pub promoted_bytes: u64,
    /// The roots that led to an object.
    pub roots: RootCounts,
    /// The marked cards that were read. A full collection needs none.
    pub cards_scanned: u64,
    /// How long it took, without verification.
    pub pause: Duration,
}

/// An object as it was when a collection began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectRecord {
    /// Where it was.
    pub object: ObjectRef,
    /// The space that it was in.
    pub space: Space,
    /// Its type.
    pub shape: NonNull<Shape>,
    /// Its bytes, header included.
    pub size: usize,
    /// Its allocation site.
    pub site: u32,
}

/// Watches collections. The heap is in flux meanwhile, so an [`ObjectRef`] is only a name: never read it.
///
/// Events come in the order of these methods. Every name is the address from before the collection, except
/// a survivor's new one, which may be the old name of another object.
pub trait Observer {
    /// Whether to report roots, cards and each object's fate in the next collection. That takes time.
    fn wants_detail(&self) -> bool {
        false
    }

    /// Whether to report each object that moves up a generation. Unlike detail, that never visits the dead.
    fn wants_promotions(&self) -> bool {
        false
    }

    /// A collection begins.
    fn started(&mut self, _reason: Reason, _generation: Generation) {}

    /// Detail: the root at the address `slot` keeps `target` alive.
    fn root(&mut self, _kind: RootKind, _slot: usize, _target: ObjectRef) {}

    /// Detail: the marked card that covers [`CARD_SIZE`](crate::CARD_SIZE) bytes from `start` is scanned.
    fn card(&mut self, _start: usize, _space: Space) {}

    /// Detail: an object of a condemned generation lives on, perhaps at the same address. Mixed with `died`.
    fn survived(&mut self, _was: ObjectRecord, _now: ObjectRef, _now_in: Space) {}

    /// Detail: an object is freed.
    fn died(&mut self, _was: ObjectRecord) {}

    /// An object from this site has moved up a generation.
    fn promoted(&mut self, _site: u32, _size: usize) {}

    /// The collection is over.
    fn finished(&mut self, _record: &CollectionRecord) {}
}

/// Counts what one collection does, and passes the detail on if it is wanted.
pub(crate) struct Recorder<'a> {
    observer: Option<&'a mut Box<dyn Observer>>,
    wants_detail: bool,
    pub wants_promotions: bool,
    pub roots: RootCounts,
    pub cards_scanned: u64,
}

impl<'a> Recorder<'a> {
    pub fn new(observer: Option<&'a mut Box<dyn Observer>>) -> Recorder<'a> {
        let wants_detail = observer.as_ref().is_some_and(|observer| observer.wants_detail());
        let wants_promotions = observer.as_ref().is_some_and(|observer| observer.wants_promotions());
        Recorder { observer, wants_detail, wants_promotions, roots: RootCounts::default(), cards_scanned: 0 }
    }

    fn detail(&mut self) -> Option<&mut Box<dyn Observer>> {
        self.observer.as_deref_mut().filter(|_| self.wants_detail)
    }

    /// Reports an intact object that moves up a generation.
    pub unsafe fn promoted(&mut self, object: ObjectRef, size: usize) {
        if let Some(observer) = &mut self.observer {
            // SAFETY: the object is intact.
            observer.promoted(unsafe { object.site() }, size);
        }
    }

    /// Reports the marked objects of regions that move up a generation, before any is overwritten.
    pub unsafe fn promote_marked<'r>(&mut self, regions: impl Iterator<Item = &'r Region>) {
        if !self.wants_promotions {
            return;
        }
        for region in regions {
            // SAFETY: the objects are intact.
            region.for_each_marked(|object, size| unsafe { self.promoted(object, size) });
        }
    }

    pub fn root(&mut self, kind: RootKind, slot: usize, target: ObjectRef) {
        self.roots.count(kind);
        if let Some(observer) = self.detail() {
            observer.root(kind, slot, target);
        }
    }

    pub fn card(&mut self, start: usize, space: Space) {
        self.cards_scanned += 1;
        if let Some(observer) = self.detail() {
            observer.card(start, space);
        }
    }

    /// Reports what becomes of each object in `regions`, none of which has been overwritten yet.
    ///
    /// This is a walk of its own, so that the tracing loops need no test for an observer.
    pub unsafe fn fates(
        &mut self,
        regions: &[Region],
        space: Space,
        survivor: impl Fn(ObjectRef) -> Option<ObjectRef>,
    ) {
        let Some(observer) = self.detail() else { return };
        for region in regions {
            // SAFETY: each object, or else its copy, is intact.
            region.for_each_object(|object| unsafe {
                let intact = object.intact();
                let (shape, size, site) = (intact.shape(), intact.size(), intact.site());
                let was = ObjectRecord { object, space, shape, size, site };
                match survivor(object) {
                    Some(now) => observer.survived(was, now, space.promoted()),
                    None => observer.died(was),
                }
            });
        }
    }
}
