//! What an observer can ask of a paused program at every step, as no answer takes longer in a larger one.

use std::cell::{Cell, RefCell};

use ilbox_compile::Variable;
use ilbox_heap::{Address, Generation, ObjectRef, PAYLOAD_OFFSET, Space, Word};
use ilbox_types::TypeId;
use rustc_hash::FxHashMap;

use super::Inspector;
use crate::machine::SiteCount;

/// Several times what a trace looks at in one step.
const MAX_RECENTLY_FOUND: usize = 3000;

/// The objects of gen 0 that were last asked about, by address. The heap finds one there by walking its allocation
/// context, and an observer asks about the same ones at every step.
///
/// Invariant: each is current while the count of collections is `as_of`, since nothing else moves or frees one.
#[derive(Default)]
pub struct RecentlyFound {
    objects: RefCell<FxHashMap<Address, ObjectRef>>,
    as_of: Cell<u64>,
}

impl Inspector<'_, '_> {
    /// The current object that an address leads to or into.
    pub(super) fn find(&self, address: Address) -> Option<ObjectRef> {
        let (recent, heap) = (&self.vm.host.recently_found, &self.vm.heap);
        let (mut objects, collections) =
            (recent.objects.borrow_mut(), heap.collection_count(Generation::Gen0));
        if recent.as_of.replace(collections) != collections || objects.len() == MAX_RECENTLY_FOUND {
            objects.clear();
        }
        if let Some(&object) = objects.get(&address) {
            return Some(object);
        }
        // SAFETY: the program is paused outside a collection, and the heap accepts any address.
        let (object, space) = unsafe { heap.object_containing(address).map(|it| (it, heap.space_of(it))) }?;
        objects.extend((space == Space::Gen0).then_some((address, object)));
        Some(object)
    }

    /// The site with this number in an object's header.
    pub fn site(&self, number: u32) -> Option<SiteCount> {
        self.vm.image.site_count(number as usize)
    }

    /// How many arguments and locals the frame at a level has. A filter's has none of its own.
    pub fn variable_counts(&self, level: usize) -> [usize; 2] {
        let activation = self.vm.thread.stack.get(level);
        let code = activation.filter(|it| !it.is_filter).map(|it| self.vm.image.code(it.callee));
        code.map_or([0; 2], |code| [code.arguments.len(), code.locals.len()])
    }

    /// The argument or the local that an address lies in: its frame's level, its name, and how far into it.
    pub fn variable_containing(&mut self, address: Address) -> Option<(usize, String, usize)> {
        let (level, variable, offset) = self.variable_before(address)?;
        let size = self.vm.image.types.value_layout(variable.ty).ok()?.size as usize;
        let code = self.vm.image.code(self.vm.thread.stack.activation(level).callee);
        let name = code.variable_name(variable.slot)?;
        (offset < size.next_multiple_of(Word::BYTES)).then_some((level, name, offset))
    }

    /// Whether an address lies in the memory of the frames.
    pub fn is_in_frames(&self, address: Address) -> bool {
        self.vm.thread.stack.contains(address.as_ptr())
    }

    /// How far an address lies into the memory of `localloc`, if it does.
    pub fn stack_allocation_containing(&self, address: Address) -> Option<usize> {
        self.vm.thread.allocations.offset_of(address)
    }

    /// The type of the `__block` variable whose `isa` lies at an address.
    pub(super) fn cell_in_frame(&self, address: Address) -> Option<TypeId> {
        let (_, local, offset) =
            self.is_in_frames(address).then(|| self.variable_before(address + PAYLOAD_OFFSET))??;
        self.vm.image.types.cell_value(local.ty).filter(|_| offset == 0).map(|_| local.ty)
    }

    /// Of the frame that an address lies in, its level, the last variable to start there or before, and how long
    /// before.
    fn variable_before(&self, address: Address) -> Option<(usize, Variable, usize)> {
        let level = self.vm.thread.stack.frames_up_to(address.as_ptr()).checked_sub(2)?;
        let owner = self.vm.thread.stack.activation(level);
        let code = self.vm.image.code(owner.callee);
        let start = |variable: &Variable| Address::of(owner.frame.address(variable.slot));
        let variable = [&code.locals, &code.arguments].into_iter().find_map(|variables| {
            variables[..variables.partition_point(|variable| start(variable) <= address)].last()
        })?;
        (!owner.is_filter).then(|| (level, variable.clone(), address - start(variable)))
    }
}
