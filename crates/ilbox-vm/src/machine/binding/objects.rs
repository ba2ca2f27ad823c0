//! Objects and function pointers that only .NET's own class library asks for, by types that it has checked.

use ilbox_heap::Heap;
use ilbox_types::{MethodId, TypeId};

use super::BindingCall;
use crate::fault::Faulty;
use crate::machine::heap::vector_length;

impl BindingCall<'_, '_> {
    /// Returns an object of zeros, or a box of them, on which no constructor has run.
    pub fn return_blank_object(&mut self, ty: TypeId) -> Faulty {
        let object = self.allocate(ty, 0)?;
        // SAFETY: it is new.
        unsafe { self.return_object(Some(object)) }
    }

    /// Returns a vector that never moves.
    pub fn return_pinned_vector(&mut self, element: TypeId, length: i64) -> Faulty {
        let (ty, length) = (self.types().vector_of(element)?, vector_length(length)?);
        self.types().load(ty)?;
        let site = self.vm.image.site_here(ty, &self.vm.thread.stack)?;
        // SAFETY: a call of a binding has a stack map that covers its arguments, and the vector is new.
        unsafe {
            let vector = self.vm.allocate_by(site, length, Heap::allocate_pinned)?;
            self.return_object(Some(vector))
        }
    }

    /// Returns the one immortal object of a class for a key.
    pub fn return_immortal(&mut self, class: TypeId, key: i64) -> Faulty {
        let object = self.vm.image.keyed_object(class, key, &mut self.vm.heap)?;
        // SAFETY: it is immortal.
        unsafe { self.return_object(Some(object)) }
    }

    /// Returns the interned string with the text of the first argument, if there is one.
    pub fn return_if_interned(&mut self) -> Faulty {
        let found = self.text(0).and_then(|text| self.vm.image.interned.find(text));
        // SAFETY: it is immortal.
        unsafe { self.return_object(found) }
    }

    pub fn return_function_pointer(&mut self, method: Option<MethodId>) -> Faulty {
        let pointer = method.map_or(0, |method| self.vm.image.function_pointer(method));
        self.return_int(pointer)
    }
}
