//! What is alive. Both kinds of collection follow .NET's order:
//!
//! 1. Keep what the roots reach: the program's, strong handles, and objects ready for their finalizer.
//! 2. Clear the short weak handles to anything else.
//! 3. Queue the dead objects that have a finalizer, and keep what *they* reach.
//! 4. Clear the long weak handles to whatever is still dead.

use crate::address::{Address, Word};
use crate::events::Recorder;
use crate::finalization::Finalization;
use crate::generation::Generation;
use crate::handles::{HandleKind, Handles};
use crate::object::ObjectRef;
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
        let mut keeper = KeepRoots { tracer, recorder };
        self.program.visit(&mut keeper);
        let handles =
            self.handles.targets_mut(HandleKind::is_strong).flatten().map(|root| (RootKind::Handle, root));
        let ready = self.finalization.ready.iter_mut().map(|root| (RootKind::Finalizer, root));
        for (kind, root) in handles.chain(ready) {
            // SAFETY: the heap's own roots hold current references.
            *root = unsafe { keeper.keep(kind, Address::of(root), *root) };
        }
    }

    /// The rest of step 1, and steps 2 to 4.
    pub unsafe fn settle(&mut self, tracer: &mut impl Tracer, condemned: Generation) {
        // SAFETY: the heap's own roots hold current references, and nothing has been freed yet.
        unsafe {
            tracer.keep_reachable();
            self.clear_dead(HandleKind::Weak, tracer);

            let already_ready = self.finalization.ready.len();
            self.finalization.queue_dead(condemned, |object| tracer.survivor(object));
            for object in self.finalization.ready.range_mut(already_ready..) {
                *object = tracer.keep(*object);
            }
            tracer.keep_reachable();
            self.clear_dead(HandleKind::WeakTrackResurrection, tracer);
        }
    }

    unsafe fn clear_dead(&mut self, weak: HandleKind, tracer: &impl Tracer) {
        for root in self.handles.targets_mut(|kind| kind == weak) {
            // SAFETY: the handle was current when the collection began.
            *root = root.and_then(|target| unsafe { tracer.survivor(target) });
        }
    }
}

struct KeepRoots<'a, 'r, T> {
    tracer: &'a mut T,
    recorder: &'a mut Recorder<'r>,
}

impl<T: Tracer> KeepRoots<'_, '_, T> {
    #[inline(always)]
    unsafe fn keep(&mut self, kind: RootKind, root: Address, object: ObjectRef) -> ObjectRef {
        self.recorder.root(kind, root, object);
        // SAFETY: each root is reported once, so it still holds what it did when the collection began.
        unsafe { self.tracer.keep(object) }
    }
}

impl<T: Tracer> RootVisitor for KeepRoots<'_, '_, T> {
    unsafe fn reference(&mut self, root: *mut Word, kind: RootKind) {
        // SAFETY: a root can be read and written, and its reference is current.
        unsafe {
            if let Some(object) = (*root).reference() {
                *root = self.keep(kind, Address::of(root), object).into();
            }
        }
    }

    unsafe fn interior(&mut self, root: *mut Word, kind: RootKind) {
        // SAFETY: a root can be read and written, and the pointer keeps its offset within its object.
        unsafe {
            if let Some((object, offset)) = self.tracer.memory().split_pointer(*root) {
                *root = (self.keep(kind, Address::of(root), object).start() + offset).into();
            }
        }
    }
}
