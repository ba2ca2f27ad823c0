//! What a tool may ask and change between two calls of [`Vm::run`].

use ilbox_compile::SiteId;
use ilbox_heap::{HEADER_SIZE, PAYLOAD_OFFSET};
use ilbox_types::{FieldId, MethodId};

use super::{Holder, Inspector, ObjectView, Vm};
use crate::ThreadId;

impl Vm<'_> {
    /// Renews the step limit, if the VM was made with one.
    pub fn allow_steps(&mut self, steps: u64) {
        self.thread.steps_left = steps;
    }

    /// What is left of that limit.
    pub fn steps_left(&self) -> u64 {
        self.thread.steps_left
    }

    /// Has the observer look at the program as at its end, whatever other threads there are. It does nothing unless
    /// the last run returned.
    pub fn show_as_ended(&mut self) {
        // With no frames here, every root is a static's, a handle's or a parked thread's, and those are exact.
        if self.thread.id == ThreadId::MAIN && self.thread.stack.depth() == 0 {
            self.show_return();
        }
    }

    /// The object in a static field, and at `most` so many of the bytes that follow its method table.
    pub fn static_object(&mut self, field: FieldId, most: usize) -> Option<(ObjectView, Vec<u8>)> {
        // The last run may have stopped where no stack map holds, so frames are not looked at.
        let (program, mut target) = (Inspector { vm: self, observation: None }, None);
        program.for_each_root_outside_frames(|root| {
            if matches!(root.holder, Holder::Static(own) if own == field) {
                target = Some(root.target);
            }
        });
        let payload = program.bytes(target?).iter().skip(HEADER_SIZE + PAYLOAD_OFFSET).take(most);
        Some((program.object_containing(target?)?, payload.copied().collect()))
    }

    /// Passes every object to a new site in `method`, which counts none. Says whether there was room for that.
    pub fn disown_objects(&mut self, method: MethodId) -> bool {
        let Ok(SiteId(earlier)) = self.image.idle_site(method) else { return false };
        let heap = &self.heap;
        // SAFETY: no allocation or collection is under way, and the heap lists only current objects.
        unsafe {
            heap.for_each_object(|object| {
                if heap.space_of(object).generation().is_some() {
                    object.set_site(earlier);
                }
            });
        }
        true
    }
}
