//! What is alive. Every collection follows .NET's order:
//!
//! 1. Keep what the roots reach: the program's, strong handles, and objects ready for their finalizer.
//! 2. Clear the short weak handles to anything else.
//! 3. Queue the dead objects that have a finalizer, and keep what *they* reach.
//! 4. Clear the long weak handles and the dependent handles to whatever is still dead.
//!
//! In steps 1 and 3, an object reaches the dependents of the handles whose target it is (`dependents`).

use crate::events::Recorder;
use crate::finalization::Finalization;
use crate::handles::Handles;
use crate::lifetimes::Lifetimes;
use crate::roots::{for_each_pinned_root, for_each_root};
use crate::space::{FixedSpace, Memory, Region};
use crate::{Address, Claimant, Generation, HandleKind, NoRoom, ObjectRef, RootKind, Roots, Space};

/// A way to keep objects alive: by copying them, or by marking them.
///
/// Each method takes a reference that was current when the collection began, or one that `keep` returned.
pub(crate) trait Tracer {
    /// Keeps `object` alive, and returns the reference to use from now on.
    unsafe fn keep(&mut self, object: ObjectRef) -> ObjectRef;
    /// Keeps alive all that the kept objects reach.
    unsafe fn keep_reachable(&mut self);
    /// Both of those, for when the kept objects have all been followed. `on_kept` hears the old name of each object
    /// that is kept only now, and may hear of other survivors.
    unsafe fn keep_watching(&mut self, object: ObjectRef, on_kept: impl FnMut(ObjectRef)) -> ObjectRef;
    /// The reference to use for an object that has been kept, or was never condemned.
    unsafe fn survivor(&self, object: ObjectRef) -> Option<ObjectRef>;
    fn memory(&self) -> &Memory;
}

/// Every reference from outside the heap, strong or weak.
pub(crate) struct RootSet<'a> {
    pub program: &'a mut dyn Roots,
    pub handles: &'a mut Handles,
    pub finalization: &'a mut Finalization,
    /// If they are measured. Their records are like weak handles, to every object.
    pub lifetimes: Option<&'a mut Lifetimes>,
    /// Whether survivors move up a generation.
    pub ages: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Pins {
    /// The pinned roots and handles that lead to an object. .NET's own count is this one.
    pub count: u64,
    /// The objects that they lead to. One that the system has no room to list counts once for each pin.
    pub objects: u64,
}

impl RootSet<'_> {
    /// Calls `pin` with the object of each pinned root and handle, before any has moved.
    pub fn for_each_pinned(&mut self, memory: &Memory, mut pin: impl FnMut(ObjectRef)) {
        for_each_pinned_root(self.program, |root| {
            if let Some((object, _)) = memory.target_of(root, true) {
                pin(object);
            }
        });
        for (_, target) in self.handles.targets().filter(|&(kind, _)| kind == HandleKind::Pinned) {
            pin(target);
        }
    }

    /// The same, and counts them. That takes a list and a sort, so a collection does it once.
    pub fn count_pinned(&mut self, memory: &Memory, mut pin: impl FnMut(ObjectRef)) -> Pins {
        let (mut listed, mut unlisted) = (Vec::new(), 0);
        self.for_each_pinned(memory, |object| {
            match Claimant::Tool.reserve(&mut listed, 1) {
                Ok(()) => listed.push(object.address()),
                Err(NoRoom) => unlisted += 1,
            }
            pin(object);
        });
        let count = listed.len() as u64 + unlisted;
        listed.sort_unstable();
        listed.dedup();
        Pins { count, objects: listed.len() as u64 + unlisted }
    }

    /// Every step, for a collection that has no cards to find the fields of immortal objects by.
    pub unsafe fn trace_whole_heap(
        &mut self,
        tracer: &mut impl Tracer,
        immortal: &FixedSpace,
        recorder: &mut Recorder<'_>,
    ) {
        // SAFETY: no object is scanned before `settle`, so each field holds what it did when the collection began.
        unsafe {
            self.keep_strong(tracer, recorder);
            for object in immortal.objects() {
                tracer.keep(object);
                object.for_each_reference(|offset, target| {
                    recorder.root(RootKind::Immortal, object.address() + offset, target);
                });
            }
            self.settle(tracer, Generation::Gen2, recorder);
        }
    }

    /// Step 1, up to the objects that the roots name.
    pub unsafe fn keep_strong(&mut self, tracer: &mut impl Tracer, recorder: &mut Recorder<'_>) {
        for_each_root(self.program, |root, kind, is_interior| {
            if let Some((object, offset)) = tracer.memory().target_of(*root, is_interior) {
                recorder.root(kind, Address::of(root), object);
                // SAFETY: each root is reported once, so it still holds what it did when the collection began.
                *root = (unsafe { tracer.keep(object) }.start() + offset).into();
            }
        });
        let handles =
            self.handles.targets_mut(HandleKind::is_strong).flatten().map(|root| (RootKind::Handle, root));
        let ready = self.finalization.ready.iter_mut().map(|root| (RootKind::Finalizer, root));
        for (kind, root) in handles.chain(ready) {
            recorder.root(kind, Address::of(root), *root);
            // SAFETY: the heap's own roots hold current references.
            *root = unsafe { tracer.keep(*root) };
        }
    }

    /// The rest of step 1, and steps 2 to 4.
    pub unsafe fn settle(
        &mut self,
        tracer: &mut impl Tracer,
        condemned: Generation,
        recorder: &mut Recorder<'_>,
    ) {
        // SAFETY: the heap's own roots hold current references, and nothing has been freed yet.
        unsafe {
            tracer.keep_reachable();
            self.handles.list_dependents();
            self.handles.keep_dependents(tracer);
            self.clear_dead(|kind| kind == HandleKind::Weak, tracer);
            if let Some(lifetimes) = &mut self.lifetimes {
                lifetimes.end_dead(
                    condemned,
                    self.handles,
                    |it| tracer.survivor(it).is_none(),
                    u64::MAX,
                    recorder.report,
                );
            }

            let already_ready = self.finalization.ready.len();
            // A full collection leaves nothing in gen 0, but relabels its regions only later.
            let may_stay = condemned < Generation::Gen2 || !self.ages;
            let stays_in_gen0 = |kept| may_stay && Region::of(kept).space.get() == Space::Gen0;
            self.finalization.queue_dead(condemned, |object| tracer.survivor(object), stays_in_gen0);
            for object in self.finalization.ready.range_mut(already_ready..) {
                recorder.queued(*object);
                *object = tracer.keep(*object);
            }
            tracer.keep_reachable();
            self.handles.keep_dependents(tracer);
            self.clear_dead(
                |kind| matches!(kind, HandleKind::WeakTrackResurrection | HandleKind::Dependent),
                tracer,
            );
            self.handles.clear_dependents();
            if let Some(lifetimes) = &mut self.lifetimes {
                lifetimes.keep_survivors(condemned, |object| tracer.survivor(object));
            }
        }
    }

    /// For a collector that moves objects after it has traced them: rewrites every reference, before any moves.
    /// The weak ones to dead objects have been cleared, so `relocated` is given only survivors.
    pub fn relocate(&mut self, memory: &Memory, relocated: impl Fn(ObjectRef) -> ObjectRef) {
        for_each_root(self.program, |root, _, is_interior| {
            if let Some((object, offset)) = memory.target_of(*root, is_interior) {
                *root = (relocated(object).start() + offset).into();
            }
        });
        let finalizable =
            self.finalization.registered.iter_mut().flatten().chain(&mut self.finalization.ready);
        let measured = self.lifetimes.iter_mut().flat_map(|lifetimes| lifetimes.objects_mut());
        for object in self.handles.references_mut().chain(finalizable).chain(measured) {
            *object = relocated(*object);
        }
    }

    unsafe fn clear_dead(&mut self, wanted: impl Fn(HandleKind) -> bool, tracer: &impl Tracer) {
        for root in self.handles.targets_mut(wanted) {
            // SAFETY: the handle was current when the collection began.
            *root = root.and_then(|target| unsafe { tracer.survivor(target) });
        }
    }
}
