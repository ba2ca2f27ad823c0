//! Marking: find every live object, and move nothing.
//!
//! Marked objects wait on a stack until their references have been followed. The stack is bounded, so that
//! no shape of graph can exhaust memory: when it is full the object's region is flagged instead, and the
//! marked objects of flagged regions are scanned again later.

use super::Collection;
use super::trace::Tracer;
use crate::roots::for_each_root;
use crate::space::{Memory, Region};
use crate::{Generation, Heap, ObjectRef, RootKind, Roots, Space};

const MARK_STACK_LIMIT: usize = 1 << 16;

impl Collection<'_> {
    /// Marks what is alive, and settles weak handles and finalization.
    ///
    /// # Safety
    /// The heap is sound.
    pub unsafe fn mark(&mut self) {
        let mut marker = Marker::new(self.memory);
        // SAFETY: every reference is current, and stays so, since marking moves and frees nothing.
        unsafe {
            self.roots.keep_strong(&mut marker, &mut self.recorder);
            for object in self.immortal.objects() {
                marker.keep(object);
                object.for_each_reference(|offset, target| {
                    self.recorder.root(RootKind::Immortal, object.address() + offset, target);
                });
            }
            self.roots.settle(&mut marker, Generation::Gen2);
        }
    }
}

impl Heap {
    /// Visits each object that the roots reach, except immortal ones. It is no collection: nothing is counted, moved
    /// or freed. It takes no memory but the mark stack, so it works on a heap that is full.
    ///
    /// # Safety
    /// The roots hold current references, and every array has had its length written.
    pub unsafe fn for_each_reachable(&mut self, roots: &mut dyn Roots, mut visit: impl FnMut(ObjectRef)) {
        let mut marker = Marker::new(&self.memory);
        // SAFETY: every reference is current, and stays so, since marking moves and frees nothing.
        unsafe {
            for_each_root(roots, |root, _, is_interior| {
                if let Some((object, _)) = self.memory.target_of(*root, is_interior) {
                    marker.keep(object);
                }
            });
            self.for_each_root(|_, object| {
                marker.keep(object);
            });
            marker.keep_reachable();
            self.handles.list_dependents();
            self.handles.keep_dependents(&mut marker);
            self.handles.unlist_dependents();
        }
        for (space, regions, _) in self.spaces() {
            for region in regions {
                if space != Space::Immortal {
                    region.for_each_marked(|object, _| visit(object));
                }
                region.end_collection();
            }
        }
    }
}

struct Marker<'a> {
    stack: Vec<ObjectRef>,
    overflowed: Vec<Region>,
    /// Whether objects without references go on the stack too, so that a watcher hears of them.
    is_watched: bool,
    memory: &'a Memory,
}

impl<'a> Marker<'a> {
    fn new(memory: &'a Memory) -> Marker<'a> {
        Marker { stack: Vec::new(), overflowed: Vec::new(), is_watched: false, memory }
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
                            self.keep(target);
                        }
                    },
                );
            }
            next = self.stack.pop();
        }
    }

    #[cold]
    fn overflow(&mut self, region: Region) {
        if !region.overflowed.replace(true) {
            self.overflowed.push(region);
        }
    }
}

impl Tracer for Marker<'_> {
    #[inline(always)]
    unsafe fn keep(&mut self, object: ObjectRef) -> ObjectRef {
        // SAFETY: the object is current.
        unsafe {
            let region = Region::of(object);
            if !region.is_marked(object) {
                region.mark(object, object.size());
                if object.shape().as_ref().has_references() || self.is_watched {
                    if self.stack.len() < MARK_STACK_LIMIT {
                        self.stack.push(object);
                    } else {
                        self.overflow(region);
                    }
                }
            }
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
        unsafe {
            self.keep(object);
            self.drain(on_kept);
        }
        self.is_watched = false;
        object
    }

    unsafe fn survivor(&self, object: ObjectRef) -> Option<ObjectRef> {
        // SAFETY: the object is current.
        unsafe { Region::of(object) }.is_marked(object).then_some(object)
    }

    fn memory(&self) -> &Memory {
        self.memory
    }
}
