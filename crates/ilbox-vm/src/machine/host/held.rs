//! Going from object to object without looking each one up, for a walk of the whole heap.

use std::marker::PhantomData;

use ilbox_heap::{Address, HEADER_SIZE, ObjectRef};

use super::{Inspector, ObjectView};

/// An object of a paused program.
///
/// Invariant: it is current, since the program cannot go on while its inspector is borrowed.
#[derive(Clone, Copy)]
pub struct Held<'paused>(ObjectRef, PhantomData<&'paused ()>);

impl Inspector<'_, '_> {
    /// The object that a reference or a managed pointer leads to.
    pub fn hold(&self, address: Address) -> Option<Held<'_>> {
        self.find(address).map(|object| Held(object, PhantomData))
    }

    /// Its type, size and site.
    pub fn view_of(&self, object: Held<'_>) -> ObjectView {
        // SAFETY: a held object is current.
        unsafe { self.view(object.0) }
    }
}

impl<'paused> Held<'paused> {
    /// # Safety
    /// `object` is current for as long as `'paused`.
    pub(super) unsafe fn current(object: ObjectRef) -> Self {
        Self(object, PhantomData)
    }

    /// Whether its type has any field or element that can hold a reference.
    pub fn has_references(self) -> bool {
        // SAFETY: a held object is current, and its shape outlives it.
        unsafe { self.0.shape().as_ref() }.has_references()
    }

    /// As [`ObjectView::address`].
    pub fn address(self) -> Address {
        self.0.address()
    }

    /// Its bytes, from the start of its header.
    pub fn bytes(self) -> &'paused [u8] {
        // SAFETY: a held object is current, and cannot change while the program is paused.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().sub(HEADER_SIZE), self.0.size()) }
    }

    /// Visits the offset and the target of each of its references that is not null.
    pub fn for_each_reference(self, mut visit: impl FnMut(usize, Self)) {
        // SAFETY: a held object is current, and so is whatever it refers to.
        unsafe { self.0.for_each_reference(|offset, target| visit(offset, Held(target, PhantomData))) }
    }
}
