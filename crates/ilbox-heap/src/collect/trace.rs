//! What is alive. Both kinds of collection follow .NET's order:
//!
//! 1. Keep what the roots reach: the program's, strong handles, and objects ready for their finalizer.
//! 2. Clear the short weak handles to anything else.
//! 3. Queue the dead objects that have a finalizer, and keep what *they* reach.
//! 4. Clear the long weak handles to whatever is still dead.

use crate::finalization::Finalization;
use crate::generation::Generation;
use crate::handles::{HandleKind, Handles};
use crate::object::{ObjectRef, Slot, target_of};
use crate::observer::Recorder;
use crate::roots::{RootKind, RootVisitor, Roots};
use crate::space::Memory;

/// A way to keep objects alive: by copying them, or by marking them.
///
/// Each method takes a reference that was current when the collection began, or one that `keep` returned.
pub(super) trait Tracer {
    /// Keeps `object` alive, and returns the reference to use from now on.
    unsafe fn keep(&mut self, object: ObjectRef) -> ObjectRef;
    /// Keeps alive all that the kept objects reach.
    unsafe fn keep_reachable(&mut self);
    /// The reference to use for an object that has been kept, or was never condemned.
    unsafe fn survivor(&self, object: ObjectRef) -> Option<ObjectRef>;
    fn memory(&self) -> &Memory;
}

/// Every reference from outside the heap, strong or weak.
pub(super) struct RootSet<'a> {
    pub program: &'a mut dyn Roots,
    pub handles: &'a mut Handles,
    pub finalization: &'a mut Finalization,
}

impl RootSet<'_> {
    pub fn pinned(&self) -> impl Iterator<Item = ObjectRef> {
        self.handles.targets().filter(|&(kind, _)| kind == HandleKind::Pinned).map(|(_, target)| target)
    }

    /// Step 1, up to the objects that the roots name.
    pub unsafe fn keep_strong(&mut self, tracer: &mut impl Tracer, recorder: &mut Recorder<'_>) {
        let mut visitor = KeepRoots { tracer, recorder };
        self.program.visit(&mut visitor);
        // SAFETY: the heap's own slots hold current references.
        unsafe {
            for slot in self.handles.slots(HandleKind::is_strong) {
                visitor.reference(slot, RootKind::Handle);
            }
            for slot in &mut self.finalization.ready {
                visitor.reference(slot, RootKind::Finalizer);
            }
        }
    }

    /// The rest of step 1, and steps 2 to 4.
    pub unsafe fn settle(&mut self, tracer: &mut impl Tracer, condemned: Generation) {
        // SAFETY: the heap's own slots hold current references, and nothing has been freed yet.
        unsafe {
            tracer.keep_reachable();
            self.clear_dead(HandleKind::Weak, tracer);

            let already_ready = self.finalization.ready.len();
            self.finalization.queue_dead(condemned, |object| tracer.survivor(object));
            for object in self.finalization.ready.range_mut(already_ready..).flatten() {
                *object = tracer.keep(*object);
            }
            tracer.keep_reachable();
            self.clear_dead(HandleKind::WeakTrackResurrection, tracer);
        }
    }

    unsafe fn clear_dead(&mut self, weak: HandleKind, tracer: &impl Tracer) {
        for slot in self.handles.slots(|kind| kind == weak) {
            // SAFETY: the handle was current when the collection began.
            *slot = slot.and_then(|target| unsafe { tracer.survivor(target) });
        }
    }
}

struct KeepRoots<'a, 'r, T> {
    tracer: &'a mut T,
    recorder: &'a mut Recorder<'r>,
}

impl<T: Tracer> RootVisitor for KeepRoots<'_, '_, T> {
    unsafe fn reference(&mut self, slot: Slot, kind: RootKind) {
        // SAFETY: the caller vouches for the slot.
        unsafe {
            if let Some(object) = target_of(slot) {
                self.recorder.root(kind, slot as usize, object);
                *slot = Some(self.tracer.keep(object));
            }
        }
    }

    unsafe fn interior(&mut self, slot: *mut *mut u8, kind: RootKind) {
        // SAFETY: the caller vouches for the slot, and the pointer keeps its offset within its object.
        unsafe {
            if let Some(object) = self.tracer.memory().object_containing(*slot as usize) {
                self.recorder.root(kind, slot as usize, object);
                *slot = self
                    .tracer
                    .keep(object)
                    .as_ptr()
                    .wrapping_add((*slot as usize).wrapping_sub(object.address()));
            }
        }
    }
}
