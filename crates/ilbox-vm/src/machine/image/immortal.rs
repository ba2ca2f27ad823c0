//! Objects that are no allocation of the program's: literals, `System.Type`s, `.data` and `Main`'s arguments.

use ilbox_compile::LiteralId;
use ilbox_heap::{Heap, ObjectRef, VECTOR_DATA_OFFSET, Word};
use ilbox_il::KnownType;
use ilbox_types::{FieldId, TypeId, TypeKind};

use super::{Image, grown};
use crate::fault::{Fault, Faulty};
use crate::machine::heap::overlays::{TypeFields, payload};
use crate::machine::heap::{fill_string, string_length};

impl Image {
    /// An object that never moves, counts as no allocation, and has only zeros in it.
    pub fn immortal(&mut self, ty: TypeId, length: u32, heap: &mut Heap) -> Faulty<ObjectRef> {
        let table = self.method_table(ty)?;
        // SAFETY: a table starts with its shape, and lives as long as the VM.
        Ok(unsafe { heap.allocate_immortal(table.cast(), length) }?)
    }

    fn immortal_string(&mut self, text: &[u16], heap: &mut Heap) -> Faulty<ObjectRef> {
        let string = self.immortal(TypeId::STRING, string_length(text.len())?, heap)?;
        // SAFETY: the string was just made with this length.
        unsafe { fill_string(string, text) };
        Ok(string)
    }

    /// # Safety
    /// `literal` is linked.
    #[inline(always)]
    pub unsafe fn literal(&self, literal: LiteralId) -> ObjectRef {
        // SAFETY: linking gave it a record.
        unsafe { *self.literals.get_unchecked(usize::from(literal)) }
    }

    /// The one immortal string with this text.
    pub fn intern(&mut self, text: &[u16], heap: &mut Heap) -> Faulty<ObjectRef> {
        if let Some(string) = self.interned.find(text) {
            return Ok(string);
        }
        let string = self.immortal_string(text, heap)?;
        // SAFETY: it was just made so.
        unsafe { self.interned.add_literal(string) };
        Ok(string)
    }

    /// The `string[]` for `Main`.
    pub fn command_line(&mut self, arguments: &[String], heap: &mut Heap) -> Faulty<ObjectRef> {
        let strings = self.types.vector_of(TypeId::STRING)?;
        let vector = self.immortal(strings, arguments.len() as u32, heap)?;
        for (index, argument) in arguments.iter().enumerate() {
            let string = self.immortal_string(&argument.encode_utf16().collect::<Vec<_>>(), heap)?;
            let element = vector.address() + VECTOR_DATA_OFFSET + index * Word::BYTES;
            // SAFETY: the vector has this many elements, and both objects are immortal.
            unsafe { heap.store_reference(vector, element.as_ptr(), string.into()) };
        }
        Ok(vector)
    }

    /// A field's `.data` as a `vector`, if its elements are plain. On .NET it would lie in the assembly.
    pub fn data_array(
        &mut self,
        field: FieldId,
        vector: TypeId,
        heap: &mut Heap,
    ) -> Faulty<Option<ObjectRef>> {
        if let Some(array) = self.known_data_array(field, vector) {
            return Ok(Some(array));
        }
        let TypeKind::Vector(element) = self.types.kind(vector) else { return Ok(None) };
        let (element, field_type) = (self.types.value_layout(element)?, self.types.field_type(field)?);
        let (size, field_size) = (element.size as usize, self.types.value_layout(field_type)?.size as usize);
        let Some(data) = self.types.field_data(field).filter(|_| element.references.is_empty()) else {
            return Ok(None);
        };
        let data = data[..data.len().min(field_size) / size * size].to_vec();
        let array = self.immortal(vector, (data.len() / size) as u32, heap)?;
        // SAFETY: the array is new, is as long as the data, and holds no references.
        unsafe { array.as_ptr().add(VECTOR_DATA_OFFSET).copy_from(data.as_ptr(), data.len()) };
        Ok(Some(*self.data_arrays.entry((field, vector)).or_insert(array)))
    }

    pub fn known_data_array(&self, field: FieldId, vector: TypeId) -> Option<ObjectRef> {
        self.data_arrays.get(&(field, vector)).copied()
    }

    /// There may be no room to make an `OutOfMemoryException`, so one object serves every time, as on .NET.
    pub fn spare_out_of_memory(&mut self, heap: &mut Heap) -> Faulty<ObjectRef> {
        if let Some(spare) = self.spare_out_of_memory {
            return Ok(spare);
        }
        let ty = self.types.known_type(KnownType::OutOfMemoryException, &[])?;
        let spare = self.immortal(ty, 0, heap)?;
        Ok(*self.spare_out_of_memory.insert(spare))
    }

    pub fn is_spare_out_of_memory(&self, exception: ObjectRef) -> bool {
        self.spare_out_of_memory == Some(exception)
    }

    /// The one `System.Type` for a handle, if it has been made.
    #[inline(always)]
    pub fn type_object(&self, handle: i64) -> Option<ObjectRef> {
        *self.type_objects.get(usize::try_from(handle).ok()?)?
    }

    /// Makes it, unless that has been done. The default handle has none.
    pub fn make_type_object(&mut self, handle: i64, heap: &mut Heap) -> Faulty<Option<ObjectRef>> {
        if handle == 0 || self.type_object(handle).is_some() {
            return Ok(self.type_object(handle));
        }
        let ty = self.type_named_by(handle)?;
        let object = if self.types.is_dotnet() {
            self.make_runtime_type(ty, heap)?
        } else {
            let class = self.types.known_type(KnownType::RuntimeType, &[])?;
            let object = self.immortal(class, 0, heap)?;
            // SAFETY: it is new, and its class has these fields.
            unsafe { payload::<TypeFields>(object.as_ptr()).write(TypeFields { handle }) };
            object
        };
        Ok(Some(*grown(&mut self.type_objects, handle as usize, None).insert(object)))
    }

    /// The one object of a class for a key, which starts as zeros.
    pub fn keyed_object(&mut self, class: TypeId, key: i64, heap: &mut Heap) -> Faulty<ObjectRef> {
        if let Some(&object) = self.keyed_objects.get(&(class, key)) {
            return Ok(object);
        }
        let object = self.immortal(class, 0, heap)?;
        Ok(*self.keyed_objects.entry((class, key)).or_insert(object))
    }

    /// The type that a `RuntimeTypeHandle`'s value names.
    pub fn type_named_by(&self, handle: i64) -> Faulty<TypeId> {
        // A handle can be forged, and a block's literal must never become an object.
        let ty = self.types.type_from_handle(handle).filter(|&ty| !self.types.is_block_literal(ty));
        ty.ok_or_else(|| Fault::argument("The handle is invalid."))
    }
}
