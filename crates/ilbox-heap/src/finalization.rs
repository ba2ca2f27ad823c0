//! Finalization: objects that must have a last word before they are freed.
//!
//! Such an object is *registered* at birth. A collection that finds it unreachable moves it to the *ready*
//! queue, which is a root, so it survives and is promoted. The VM takes it from there and runs its finalizer.
//! It is an ordinary object from then on, and a later collection frees it unless it has been resurrected.
//!
//! As on .NET, suppression is a bit in the header that cancels one registration.

use std::collections::VecDeque;

use crate::object::ObjectHeader;
use crate::{Generation, Heap, ObjectRef};

/// `reregister_finalizer` refuses once this many registrations are outstanding.
pub const MAX_REREGISTRATIONS: usize = 1 << 24;

#[derive(Default)]
pub(crate) struct Finalization {
    /// By generation, so that a collection reads only those that it condemns.
    pub registered: [Vec<ObjectRef>; 3],
    pub ready: VecDeque<ObjectRef>,
}

impl Finalization {
    pub fn register(&mut self, object: ObjectRef, generation: Generation) {
        self.registered[generation.index()].push(object);
    }

    /// Queues the dead objects of the condemned generations, oldest first, and promotes the others.
    ///
    /// # Safety
    /// The dead objects have not been overwritten yet.
    pub unsafe fn queue_dead(
        &mut self,
        condemned: Generation,
        survivor: impl Fn(ObjectRef) -> Option<ObjectRef>,
    ) {
        for generation in (0..=condemned.index()).rev() {
            let promoted = Generation::from_index(generation + 1);
            for object in std::mem::take(&mut self.registered[generation]) {
                match survivor(object) {
                    Some(survivor) => self.register(survivor, promoted),
                    // SAFETY: the header is still there.
                    None if unsafe { take_suppression(object) } => {}
                    None => self.ready.push_back(object),
                }
            }
        }
    }
}

/// Clears the suppression bit, and tells whether it was set.
unsafe fn take_suppression(object: ObjectRef) -> bool {
    // SAFETY: even a dead object keeps its header until its memory is freed, and nothing else borrows it.
    let bits = unsafe { &mut (*object.header()).bits };
    let suppressed = *bits & ObjectHeader::FINALIZER_SUPPRESSED != 0;
    *bits &= !ObjectHeader::FINALIZER_SUPPRESSED;
    suppressed
}

impl Heap {
    /// Whether any object waits for its finalizer. It may yet turn out to be suppressed.
    #[inline]
    pub fn has_pending_finalizers(&self) -> bool {
        !self.finalization.ready.is_empty()
    }

    /// Takes the next object whose finalizer must run. The caller keeps it alive from here on.
    pub fn next_finalizable(&mut self) -> Option<ObjectRef> {
        let mut ready = std::iter::from_fn(|| self.finalization.ready.pop_front());
        // SAFETY: the queue is a root, so its references are current.
        ready.find(|&object| !unsafe { take_suppression(object) })
    }

    /// `GC.SuppressFinalize`.
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn suppress_finalizer(&mut self, object: ObjectRef) {
        // SAFETY: a current object has a header.
        unsafe { (*object.header()).bits |= ObjectHeader::FINALIZER_SUPPRESSED }
    }

    /// `GC.ReRegisterForFinalize`: undoes a suppression, or else makes the finalizer run once more.
    /// Returns `false`, and does nothing, at [`MAX_REREGISTRATIONS`].
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn reregister_finalizer(&mut self, object: ObjectRef) -> bool {
        // SAFETY: a current object has a shape, a header and a region.
        let generation = unsafe {
            if !object.shape().as_ref().has_finalizer() || take_suppression(object) {
                return true;
            }
            self.generation_of(object)
        };
        let Finalization { registered, ready } = &self.finalization;
        if registered.iter().map(Vec::len).sum::<usize>() + ready.len() >= MAX_REREGISTRATIONS {
            return false;
        }
        if let Some(generation) = generation {
            self.finalization.register(object, generation);
        }
        true
    }
}
