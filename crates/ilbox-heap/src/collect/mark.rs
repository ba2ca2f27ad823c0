//! Marking: find every live object, and move nothing.
//!
//! Marked objects wait on a stack until their references have been followed. The stack is bounded, so that
//! no shape of graph can exhaust memory: when it is full the object's region is flagged instead, and the
//! marked objects of flagged regions are scanned again later.
//!
//! A collector may give the marker a [`Mover`], which can copy an object away just before it would be marked.

use super::Collection;
use super::trace::{RootSet, Tracer};
use crate::roots::for_each_root;
use crate::space::{Memory, Region};
use crate::{Heap, ObjectRef, Roots, Space};

const MARK_STACK_LIMIT: usize = 1 << 16;

impl Collection<'_> {
    /// Marks what is alive, and settles weak handles and finalization.
    ///
    /// # Safety
    /// The heap is sound.
    pub unsafe fn mark(&mut self) {
        let marker = &mut Marker::new(&*self.memory);
        // SAFETY: every reference is current, and stays so, since this marker moves and frees nothing.
        unsafe { self.roots.trace_whole_heap(marker, self.immortal, &mut self.recorder) }
    }
}

impl Heap {
    /// Visits each object that the roots reach, except immortal ones. It is no collection: nothing is counted, moved
    /// or freed. It takes no memory but the mark stack, so it works on a heap that is full.
    ///
    /// # Safety
    /// The roots hold current references, and every array has had its length written.
    pub unsafe fn for_each_reachable(&mut self, roots: &mut dyn Roots, mut visit: impl FnMut(ObjectRef)) {
        // SAFETY: the duty is the same.
        unsafe { self.mark_reachable(roots) };
        for (_, regions, _) in self.spaces().into_iter().filter(|it| it.0 != Space::Immortal) {
            regions.iter().for_each(|region| region.for_each_marked(|object, _| visit(object)));
        }
        self.unmark();
    }

    /// Marks outside a collection. Nothing but [`Self::unmark`] may follow.
    pub(crate) unsafe fn mark_reachable(&mut self, roots: &mut dyn Roots) {
        let mut marker = Marker::new(&self.memory);
        // SAFETY: every reference is current, and stays so, since this marker moves and frees nothing.
        unsafe {
            for_each_root(roots, |root, _, is_interior| {
                if let Some((object, _)) = self.memory.target_of(*root, is_interior) {
                    marker.keep(object);
                }
            });
            self.for_each_root(|_, object| {
                marker.keep(object);
            });
            // As in a collection, one that is a dependent handle's target keeps the dependent.
            for object in self.immortal.objects() {
                marker.keep(object);
            }
            marker.keep_reachable();
            self.handles.list_dependents();
            self.handles.keep_dependents(&mut marker);
            self.handles.unlist_dependents();
        }
    }

    pub(crate) fn unmark(&self) {
        self.spaces().iter().flat_map(|it| it.1).for_each(|region| region.end_collection());
    }
}

pub(crate) trait Mover {
    /// With `false`, marking pays nothing for the others.
    const MOVES: bool = true;

    /// May copy an intact object, and forward it to the copy.
    unsafe fn evacuate(&mut self, object: ObjectRef) -> Option<ObjectRef>;
    fn memory(&self) -> &Memory;
}

impl Mover for &Memory {
    const MOVES: bool = false;

    unsafe fn evacuate(&mut self, _: ObjectRef) -> Option<ObjectRef> {
        None
    }

    fn memory(&self) -> &Memory {
        self
    }
}

pub(crate) struct Marker<M> {
    stack: Vec<ObjectRef>,
    overflowed: Vec<Region>,
    /// Whether objects without references go on the stack too, and none moves, so that a watcher hears their old names.
    is_watched: bool,
    mover: M,
}

impl<M: Mover> Marker<M> {
    pub fn new(mover: M) -> Marker<M> {
        Marker { stack: Vec::new(), overflowed: Vec::new(), is_watched: false, mover }
    }

    /// Marks the pinned objects where they are.
    ///
    /// # Safety
    /// Nothing has been kept yet.
    pub unsafe fn keep_pinned(&mut self, roots: &mut RootSet<'_>) {
        let Marker { stack, overflowed, mover, .. } = self;
        // SAFETY: a pinned object is current.
        roots.for_each_pinned(mover.memory(), |pin| unsafe { mark(pin, false, stack, overflowed) });
    }

    /// Follows the references of every marked object that waits, and tells `on_scan` of it.
    unsafe fn drain(&mut self, mut on_scan: impl FnMut(ObjectRef)) {
        // SAFETY: the stack and the mark bitmaps hold only current objects.
        unsafe {
            if let Some(object) = self.stack.pop() {
                self.scan_from(object, &mut on_scan);
            }
            while let Some(region) = self.overflowed.pop() {
                region.overflowed.set(false);
                region.for_each_marked(|object, _| self.scan_from(object, &mut on_scan));
            }
        }
    }

    /// Follows the references of a marked object, and of all that this puts on the stack.
    #[inline(always)]
    unsafe fn scan_from(&mut self, first: ObjectRef, on_scan: &mut impl FnMut(ObjectRef)) {
        let mut next = Some(first);
        while let Some(object) = next {
            on_scan(object);
            // SAFETY: a marked object is current, and so are its targets.
            unsafe {
                object.for_each_field(
                    #[inline(always)]
                    |field| {
                        if let Some(target) = (*field).reference() {
                            let kept = self.keep(target);
                            if M::MOVES {
                                *field = kept.into();
                            }
                        }
                    },
                );
            }
            next = self.stack.pop();
        }
    }
}

/// Marks an intact object, unless that has been done, and has it wait to be scanned.
#[inline(always)]
unsafe fn mark(
    object: ObjectRef,
    is_watched: bool,
    stack: &mut Vec<ObjectRef>,
    overflowed: &mut Vec<Region>,
) {
    // SAFETY: the object is intact.
    unsafe {
        let region = Region::of(object);
        if !region.is_marked(object) {
            region.mark(object, object.size());
            if object.shape().as_ref().has_references() || is_watched {
                if stack.len() < MARK_STACK_LIMIT { stack.push(object) } else { overflow(region, overflowed) }
            }
        }
    }
}

#[cold]
fn overflow(region: Region, overflowed: &mut Vec<Region>) {
    if !region.overflowed.replace(true) {
        overflowed.push(region);
    }
}

impl<M: Mover> Tracer for Marker<M> {
    #[inline(always)]
    unsafe fn keep(&mut self, mut object: ObjectRef) -> ObjectRef {
        // SAFETY: an object that has not been kept is intact, and so is a copy.
        unsafe {
            if M::MOVES {
                if let Some(survivor) = self.survivor(object) {
                    return survivor;
                }
                object = (!self.is_watched).then(|| self.mover.evacuate(object)).flatten().unwrap_or(object);
            }
            mark(object, self.is_watched, &mut self.stack, &mut self.overflowed);
        }
        object
    }

    unsafe fn keep_reachable(&mut self) {
        // SAFETY: only current objects have been kept.
        unsafe { self.drain(|_| {}) }
    }

    unsafe fn keep_watching(&mut self, object: ObjectRef, on_kept: impl FnMut(ObjectRef)) -> ObjectRef {
        self.is_watched = true;
        // SAFETY: the object is current.
        let kept = unsafe {
            let kept = self.keep(object);
            self.drain(on_kept);
            kept
        };
        self.is_watched = false;
        kept
    }

    #[inline(always)]
    unsafe fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        // SAFETY: no region has been freed yet.
        unsafe {
            if M::MOVES {
                object.copied_or_marked()
            } else {
                Region::of(object).is_marked(object).then_some(object)
            }
        }
    }

    fn memory(&self) -> &Memory {
        self.mover.memory()
    }
}
