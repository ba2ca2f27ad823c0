//! Finds the moment at which most of a type is alive.
//!
//! The heap still holds old garbage after an ephemeral collection, so only a trace tells what is alive. A
//! trace after each would take collections × live objects. So past an allowance, they are spaced to cost no
//! more than the program's own allocating does.

use ilbox_heap::{Generation, MIN_OBJECT_SIZE, NoRoom};
use ilbox_il::near_misses;
use ilbox_types::TypeSystem;
use ilbox_vm::Inspector;

use super::heap::LiveHeap;
use super::names::Pattern;
use super::paths::Reachable;
use super::{TypeTotal, Why};

/// The references that may be followed before any collection is skipped.
const ALLOWANCE: u64 = 20_000_000;

pub(super) struct Search {
    pattern: Pattern,
    best: Why,
    references_followed: u64,
    full_collections: u64,
}

impl Search {
    pub fn new(name: &str) -> Self {
        let best = Why { asked: name.to_owned(), ..Why::default() };
        Self { pattern: Pattern::new(name), best, references_followed: 0, full_collections: 0 }
    }

    pub fn after_collection(&mut self, program: &mut Inspector<'_, '_>) {
        let heap = program.heap();
        let full_collections = heap.collection_count(Generation::Gen2);
        // A full collection has just traced everything itself, so one more trace is in proportion.
        let was_full = std::mem::replace(&mut self.full_collections, full_collections) != full_collections;
        if heap.bytes_in_use() <= self.best.alive.bytes {
            return;
        }
        if was_full || self.references_followed <= ALLOWANCE + heap.allocated_bytes() / MIN_OBJECT_SIZE as u64
        {
            self.look(program, Some(heap.collection_count(Generation::Gen0)));
        } else {
            self.best.collections_skipped += 1;
        }
    }

    /// Keeps the paths of this moment, if more is alive than at any before it.
    pub fn look(&mut self, program: &mut Inspector<'_, '_>, after_collection: Option<u64>) {
        if self.try_to_look(program, after_collection).is_err() {
            self.best.moments_without_room += 1;
        }
    }

    fn try_to_look(
        &mut self,
        program: &mut Inspector<'_, '_>,
        after_collection: Option<u64>,
    ) -> Result<(), NoRoom> {
        let mut reachable = Reachable::default();
        let traced = reachable.trace(program, &mut self.pattern);
        self.references_followed += reachable.references_followed;
        traced?;
        if reachable.wanted.bytes > self.best.alive.bytes {
            self.best.paths = reachable.largest_paths(program.types())?;
            (self.best.alive, self.best.after_collection) = (reachable.wanted, after_collection);
            drop(reachable);
            let is_wanted = |ty| self.pattern.matches_type(program.loaded_types(), ty);
            self.best.retained = LiveHeap::of(program).and_then(|heap| heap.retained_by(is_wanted)).ok();
        }
        Ok(())
    }

    pub fn finish(self, types: &mut TypeSystem, allocated: &[TypeTotal]) -> Why {
        let mut why = self.best;
        let declared = types.program_types().into_iter().filter(|(_, closed)| closed.is_none());
        let generic: Vec<_> = declared.map(|(def, _)| def.path.to_string()).collect();
        let used = (1..).map_while(|handle| types.type_from_handle(handle)).map(|ty| types.type_name(ty));
        why.type_names = used.filter(|name| self.pattern.matches(name)).collect();
        if why.type_names.is_empty() {
            why.type_names = generic.into_iter().filter(|name| self.pattern.matches(name)).collect();
        }
        if why.type_names.is_empty() {
            let names = allocated.iter().flat_map(|ty| [&*ty.type_name, Pattern::bare_name(&ty.type_name)]);
            why.near_names = near_misses(&why.asked, names).into_iter().map(str::to_owned).collect();
        }
        why
    }
}
