//! Objects that are no allocation of the program's: literals, `System.Type`s and `Main`'s arguments.

use ilbox_compile::Slot;
use ilbox_heap::{ObjectRef, PAYLOAD_OFFSET, VECTOR_DATA_OFFSET};
use ilbox_types::TypeId;

use super::Vm;
use super::allocate::{fill_string, string_length};
use super::method_table::grown;
use crate::fault::{Fault, Faulty};

impl Vm<'_> {
    /// An object that never moves, counts as no allocation, and has only zeros in it.
    pub(super) fn immortal(&mut self, ty: TypeId, length: u32) -> Faulty<ObjectRef> {
        let table = self.method_table(ty)?;
        // SAFETY: a table starts with its shape, and lives as long as the VM.
        Ok(unsafe { self.heap.allocate_immortal(table.cast(), length) }?)
    }

    pub(super) fn immortal_string(&mut self, text: &[u16]) -> Faulty<ObjectRef> {
        let string = self.immortal(TypeId::STRING, string_length(text.len())?)?;
        // SAFETY: the string was just made with this length.
        unsafe { fill_string(string, text) };
        Ok(string)
    }

    /// The `string[]` for `Main`. Like a literal, it is not the program's allocation.
    pub(super) fn command_line(&mut self) -> Faulty<ObjectRef> {
        let arguments = self.options.arguments.clone();
        let strings = self.types.vector_of(TypeId::STRING)?;
        let vector = self.immortal(strings, arguments.len() as u32)?;
        for (index, argument) in arguments.iter().enumerate() {
            let string = self.immortal_string(&argument.encode_utf16().collect::<Vec<_>>())?;
            // SAFETY: the vector has this many elements, and both objects are immortal.
            unsafe {
                let element = vector.as_ptr().add(VECTOR_DATA_OFFSET + index * Slot::BYTES as usize);
                self.heap.store_reference(vector, element.cast(), string.into());
            }
        }
        Ok(vector)
    }

    /// Makes the one `System.Type` for a handle that has none yet.
    pub(super) fn type_object(&mut self, handle: i64) -> Faulty<Option<ObjectRef>> {
        if handle == 0 {
            return Ok(None);
        }
        let handle = self.type_named_by(handle)?.index() + 1;
        let class = self.types.known_type(ilbox_il::KnownType::RuntimeType, &[])?;
        let object = self.immortal(class, 0)?;
        // SAFETY: the class's one field is the handle.
        unsafe { object.as_ptr().add(PAYLOAD_OFFSET).cast::<usize>().write(handle) };
        *grown(&mut self.links.type_objects, handle, None) = Some(object);
        Ok(Some(object))
    }

    /// The type that a `RuntimeTypeHandle`'s value names.
    pub(super) fn type_named_by(&self, handle: i64) -> Faulty<TypeId> {
        let ty = self.types.type_from_index((handle as usize).wrapping_sub(1));
        // A handle can be forged, and a block's literal must never become an object.
        let ty = ty.filter(|&ty| !self.types.is_block_literal(ty));
        ty.ok_or_else(|| Fault::argument("The handle is invalid."))
    }
}
