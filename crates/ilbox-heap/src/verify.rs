//! Verification: a second walk over the heap, which trusts nothing that the collector relies on.
//!
//! It goes through memory in order rather than from the roots, and reads no reference's target before it has
//! found that an object starts there. A store without a barrier shows as a reference with no card, before the
//! collection that would lose its target. A root that was not reported shows as a reference to no object, as
//! soon as it is stored or reported again.

use crate::roots::for_each_root;
use crate::space::{Region, objects_in_context};
use crate::{Address, Generation, Heap, HeapError, ObjectRef, Roots, Space, Word};

type Verdict<T = ()> = Result<T, String>;

impl Heap {
    /// If verification is on, checks the roots and the spaces up to `oldest`. A shape word that looks like an
    /// address is trusted.
    pub(crate) unsafe fn verify(&self, oldest: Space, roots: &mut dyn Roots) -> Result<(), HeapError> {
        if !self.options.verify {
            return Ok(());
        }
        let verifier = Verifier { heap: self };
        let verdict = verifier.check(oldest, roots);
        verifier.gen0().iter().for_each(|region| region.end_collection());
        verdict.map_err(HeapError::Corrupt)
    }
}

struct Verifier<'a> {
    heap: &'a Heap,
}

impl Verifier<'_> {
    fn check(&self, oldest: Space, roots: &mut dyn Roots) -> Verdict {
        for (space, regions, _) in self.heap.spaces().into_iter().take(oldest as usize + 1) {
            regions.iter().try_for_each(|&region| self.check_state(region, space))?;
        }
        self.mark_gen0_objects()?;
        for (space, regions, expected) in self.heap.spaces().into_iter().take(oldest as usize + 1) {
            let found =
                regions.iter().map(|&region| self.check_region(region, space)).sum::<Verdict<u64>>()?;
            if found != expected {
                return Err(format!(
                    "the {space} objects take {found} bytes, but {expected} are accounted for"
                ));
            }
        }
        self.check_program_roots(roots)?;
        self.check_heap_roots()
    }

    fn gen0(&self) -> &[Region] {
        self.heap.spaces()[Space::Gen0 as usize].1
    }

    /// No bitmap lists gen 0's new objects, so each has its first word marked until the verification ends.
    fn mark_gen0_objects(&self) -> Verdict {
        for region in self.gen0() {
            for context in region.contexts.borrow().iter() {
                for object in objects_in_context(context.clone()) {
                    checked_size(object, context.end)?;
                    region.mark(object, Word::BYTES);
                }
            }
        }
        Ok(())
    }

    fn check_state(&self, region: Region, space: Space) -> Verdict {
        if region.space.get() != space || region.moving.get() || region.live_bytes.get() != 0 {
            return Err(format!("the {space} region at {} is in the wrong state", region.base()));
        }
        if self.heap.collector.generational().is_some_and(|it| !it.knows_cards_of(region)) {
            return Err(format!("the {space} region at {} has cards but is not listed", region.base()));
        }
        Ok(())
    }

    /// Returns the bytes of the region's objects.
    fn check_region(&self, region: Region, space: Space) -> Verdict<u64> {
        let mut previous_end = region.bottom.get();
        region.objects().try_fold(0, |bytes, object| {
            if (space != Space::Gen0 || region.has_object(object)) && object.start() < previous_end {
                return Err(format!("the object at {} overlaps the one before it", object.address()));
            }
            let size = self.check_object(object, region)?;
            previous_end = object.start() + size;
            Ok(bytes + size as u64)
        })
    }

    /// Returns the object's size.
    #[inline(always)]
    fn check_object(&self, object: ObjectRef, region: Region) -> Verdict<usize> {
        let size = checked_size(object, region.top.get())?;
        let (mut bad_field, collector) = (None, self.heap.collector.generational());
        // SAFETY: the object lies within its region, and so do its fields.
        unsafe {
            object.for_each_field(|field| {
                let Some(target) = (*field).reference() else { return };
                let is_known =
                    |space| collector.is_none_or(|it| it.would_find(region, Address::of(field), space));
                if !self.space_of(target, Some(region)).is_some_and(is_known) {
                    bad_field = bad_field.or(Some((field, target)));
                }
            });
        }
        bad_field.map_or(Ok(size), |(field, target)| Err(self.describe_bad_field(object, field, target)))
    }

    #[cold]
    fn describe_bad_field(&self, object: ObjectRef, field: *mut Word, target: ObjectRef) -> String {
        // SAFETY: the object has been checked.
        let (space, site) = unsafe { (self.heap.space_of(object), object.site()) };
        let (address, offset) = (object.address(), Address::of(field) - object.address());
        let holder = format!("offset {offset} of the {space} object at {address} (site {site})");
        match self.space_of(target, None) {
            Some(younger) => {
                format!(
                    "{holder} refers to {younger}, but its card is not marked: a write barrier is missing"
                )
            }
            None => dangling(&holder, target.address()),
        }
    }

    fn check_program_roots(&self, roots: &mut dyn Roots) -> Verdict {
        let memory = &self.heap.memory;
        let is_stray = |at| memory.region_before(at).is_some() && memory.object_containing(at).is_none();
        let mut verdict = Ok(());
        for_each_root(roots, |root, kind, is_interior| {
            let dangles = match is_interior {
                true => !self.heap.options.stray_pointers && root.checked_address().is_some_and(is_stray),
                false => root.reference().is_some_and(|target| self.space_of(target, None).is_none()),
            };
            if dangles && verdict.is_ok() {
                verdict = Err(dangling(&format!("a {} root", kind.name()), root.address()));
            }
        });
        verdict
    }

    fn check_heap_roots(&self) -> Verdict {
        let find = |holder: &str, object| {
            self.space_of(object, None).ok_or_else(|| dangling(holder, object.address()))
        };
        for (_, target) in self.heap.handles.targets() {
            find("a handle", target)?;
        }
        for dependent in self.heap.handles.rows.iter().filter_map(|row| row.dependent) {
            find("a dependent handle", dependent)?;
        }
        for &object in &self.heap.finalization.ready {
            find("the finalizer queue", object)?;
        }
        for (generation, registered) in Generation::ALL.into_iter().zip(&self.heap.finalization.registered) {
            for &object in registered {
                let space = find("a registration for finalization", object)?;
                if space.generation() != Some(generation) {
                    return Err(format!(
                        "a {space} object is registered for finalization under {generation}"
                    ));
                }
            }
        }
        Ok(())
    }

    /// The space of the object at this address, if there is one. `nearby` is a guess that saves a lookup.
    #[inline(always)]
    fn space_of(&self, object: ObjectRef, nearby: Option<Region>) -> Option<Space> {
        let start = object.address().get().is_multiple_of(Word::BYTES).then(|| object.start())?;
        let region = nearby
            .filter(|region| region.extent().contains(&start))
            .or_else(|| self.heap.memory.region_at(start))?;
        let is_object =
            region.space.get() == Space::Gen0 && region.is_marked(object) || region.has_object(object);
        is_object.then(|| region.space.get())
    }
}

/// The size of an object that must end by `limit`.
#[inline(always)]
fn checked_size(object: ObjectRef, limit: Address) -> Verdict<usize> {
    // SAFETY: the object starts in a region. Its shape is read only if the word can be a shape's address,
    // which neither poison nor a forwarding address can.
    let size = unsafe {
        let word = object.shape_word();
        let is_shape = word != Word::NULL && word.bits().is_multiple_of(Word::BYTES as u64);
        is_shape.then(|| object.shape().as_ref().size(object.length()))
    };
    size.and_then(|size| usize::try_from(size).ok())
        .filter(|&size| size <= limit - object.start())
        .ok_or_else(|| format!("the object at {} has a damaged type or length", object.address()))
}

fn dangling(holder: &str, address: Address) -> String {
    format!("{holder} refers to {address}, where no object is: a collection missed a root")
}
