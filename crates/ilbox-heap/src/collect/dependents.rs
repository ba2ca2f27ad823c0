//! Dependent handles in a collection: a *dependent* is alive if its handle's target is.
//!
//! Keeping one dependent may reach the target of another. .NET reads all the handles again until nothing changes,
//! which is quadratic for a chain. Here the handles whose target looks dead are sorted by it, and each object that
//! a dependent leads to is looked up among them.

use super::Tracer;
use crate::handles::Handles;
use crate::{Address, Claimant, HandleKind, NoRoom};

/// Lists of rows, empty outside a collection. Each has room for every dependent handle.
#[derive(Default)]
pub(crate) struct DependentLists {
    /// Those whose target has not been found alive, by its address. A row that has left since is `None`.
    waiting: Vec<(Address, Option<u32>)>,
    /// Those whose target is alive, and whose dependent has yet to be kept.
    ready: Vec<u32>,
}

impl DependentLists {
    pub fn reserve(&mut self, handles: usize) -> Result<(), NoRoom> {
        Claimant::Program.reserve(&mut self.waiting, handles)?;
        Claimant::Program.reserve(&mut self.ready, handles)
    }
}

impl Handles {
    /// Starts a collection, with no dependent kept.
    pub(super) fn list_dependents(&mut self) {
        if self.dependent_count == 0 {
            return;
        }
        for (row, index) in self.rows.iter().zip(0..) {
            if let (Some(target), Some(_)) = (row.target, row.dependent) {
                self.lists.waiting.push((target.address(), Some(index)));
            }
        }
    }

    /// Keeps the dependents of the live targets and all that they reach, until there are no more.
    ///
    /// # Safety
    /// The tracer has kept all that its objects reach, and nothing has been freed yet.
    pub(super) unsafe fn keep_dependents(&mut self, tracer: &mut impl Tracer) {
        let (rows, DependentLists { waiting, ready }) = (&mut self.rows, &mut self.lists);
        waiting.retain(|&(_, index)| {
            let Some(index) = index else { return false };
            // SAFETY: the target was current when the collection began.
            let survivor = rows[index as usize].target.and_then(|target| unsafe { tracer.survivor(target) });
            ready.extend(survivor.map(|_| index));
            survivor.is_none()
        });
        if ready.is_empty() {
            return;
        }
        // Addresses differ from run to run, so the order in which dependents are kept must not follow them.
        ready.sort_unstable();
        waiting.sort_unstable();
        while let Some(index) = ready.pop() {
            let Some(dependent) = &mut rows[index as usize].dependent else { continue };
            // SAFETY: a row is ready only once, so it holds what it did when the collection began.
            *dependent = unsafe {
                tracer.keep_watching(*dependent, |kept| {
                    let first = waiting.partition_point(|&(target, _)| target < kept.address());
                    let its_own = waiting[first..].iter_mut().take_while(|entry| entry.0 == kept.address());
                    ready.extend(its_own.map_while(|(_, index)| index.take()));
                })
            };
        }
    }

    /// Ends a walk that frees nothing.
    pub(super) fn unlist_dependents(&mut self) {
        self.lists.waiting.clear();
    }

    /// Ends a collection in which the dead targets have been cleared: their dependents go with them.
    pub(super) fn clear_dependents(&mut self) {
        if self.dependent_count == 0 {
            return;
        }
        self.unlist_dependents();
        for row in self.rows.iter_mut().filter(|row| row.kind == Some(HandleKind::Dependent)) {
            row.dependent = row.target.and(row.dependent);
        }
    }
}
