//! Finalization: objects that must have a last word before they are freed.
//!
//! Such an object is *registered* at birth. A collection that finds it unreachable moves it to the *ready*
//! queue, which is a root, so it survives and is promoted. The VM takes it from there and runs its finalizer.
//! It is an ordinary object from then on, and a later collection frees it unless it has been resurrected.
//!
//! As on .NET, suppression is a bit in the header that cancels one registration.
//!
//! Invariant: each list has room for all the entries that could move to it, so a collection allocates nothing.

use std::collections::VecDeque;

use crate::object::ObjectHeader;
use crate::{Claimant, Generation, Heap, NoRoom, ObjectRef};

/// `reregister_finalizer` refuses once this many registrations are outstanding.
pub const MAX_REREGISTRATIONS: usize = 1 << 24;

#[derive(Default)]
pub(crate) struct Finalization {
    /// By generation, so that a collection reads only those that it condemns.
    pub registered: [Vec<ObjectRef>; 3],
    pub ready: VecDeque<ObjectRef>,
}

impl Finalization {
    /// Makes room for one more registration, in every list that it could pass through.
    pub fn reserve(&mut self) -> Result<(), NoRoom> {
        let mut arrivals = 1;
        for list in &mut self.registered {
            Claimant::Program.reserve(list, arrivals)?;
            arrivals += list.len();
        }
        Claimant::Program.reserve(&mut self.ready, arrivals)
    }

    /// Gives back the room that far more registrations once needed.
    pub fn shrink(&mut self) {
        let wanted = 2 * self.count();
        if self.ready.capacity() / 2 > wanted {
            self.registered.iter_mut().for_each(|list| list.shrink_to(wanted));
            self.ready.shrink_to(wanted);
        }
    }

    fn count(&self) -> usize {
        self.registered.iter().map(Vec::len).sum::<usize>() + self.ready.len()
    }

    /// Room has been reserved for it.
    pub fn register(&mut self, object: ObjectRef, generation: Generation) {
        self.registered[generation.index()].push(object);
    }

    /// Queues the dead objects of the condemned generations, oldest first, and promotes the others, except those that
    /// stay in gen 0.
    ///
    /// # Safety
    /// The dead objects have not been overwritten yet.
    pub unsafe fn queue_dead(
        &mut self,
        condemned: Generation,
        survivor: impl Fn(ObjectRef) -> Option<ObjectRef>,
        stays_in_gen0: impl Fn(ObjectRef) -> bool,
    ) {
        let Finalization { registered, ready } = self;
        for generation in (0..=condemned.index()).rev() {
            let (younger, older) = registered.split_at_mut(generation + 1);
            younger[generation].retain_mut(|object| {
                let Some(survivor) = survivor(*object) else {
                    // SAFETY: the header is still there.
                    ready.extend((!unsafe { take_suppression(*object) }).then_some(*object));
                    return false;
                };
                *object = survivor;
                true
            });
            if let Some(next) = older.first_mut() {
                next.extend(younger[generation].extract_if(.., |&mut object| !stays_in_gen0(object)));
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
        loop {
            let object = self.finalization.ready.pop_front()?;
            // SAFETY: the queue is a root, so its references are current.
            unsafe {
                self.note_reachable(object.into());
                if !take_suppression(object) {
                    return Some(object);
                }
            }
        }
    }

    /// Moves some of the objects that wait for their finalizer behind the others, and else keeps their order.
    pub fn postpone_finalizers(&mut self, mut is_postponed: impl FnMut(ObjectRef) -> bool) {
        self.finalization.ready.make_contiguous().sort_by_key(|&object| is_postponed(object));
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
    /// # Errors
    /// If the lists of registrations cannot grow.
    ///
    /// # Safety
    /// `object` is current.
    pub unsafe fn reregister_finalizer(&mut self, object: ObjectRef) -> Result<bool, NoRoom> {
        // SAFETY: a current object has a shape, a header and a region.
        let generation = unsafe {
            if !object.shape().as_ref().has_finalizer() || take_suppression(object) {
                return Ok(true);
            }
            self.generation_of(object)
        };
        if self.finalization.count() >= MAX_REREGISTRATIONS {
            return Ok(false);
        }
        if let Some(generation) = generation {
            self.finalization.reserve()?;
            self.finalization.register(object, generation);
        }
        Ok(true)
    }
}
