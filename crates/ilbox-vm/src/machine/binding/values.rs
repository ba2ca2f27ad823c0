//! Lets a binding read and write values inside its arguments, by type and within bounds.

use ilbox_compile::{Kind, Slot};
use ilbox_heap::{Address, PAYLOAD_OFFSET, Word};
use ilbox_il::{KnownType, Primitive};
use ilbox_types::{FieldId, Storage, TypeId};

use super::BindingCall;
use crate::fault::{Fault, Faulty, Trap};
use crate::machine::image::MethodTable;

/// A run of values of one type inside an argument. It is an offset, so it survives a collection.
#[derive(Clone, Copy, Debug)]
pub struct Values {
    argument: usize,
    offset: usize,
    bytes: usize,
    ty: TypeId,
}

impl Values {
    /// The type of each value.
    pub fn ty(self) -> TypeId {
        self.ty
    }
}

impl BindingCall<'_, '_> {
    fn size_of(&mut self, ty: TypeId) -> Faulty<usize> {
        Ok(self.vm.image.types.value_layout(ty)?.size as usize)
    }

    fn holds_references(&mut self, ty: TypeId) -> Faulty<bool> {
        Ok(!self.vm.image.types.value_layout(ty)?.references.is_empty())
    }

    fn address(&self, values: Values) -> *mut u8 {
        // SAFETY: values are only found for an argument that is an object or a pointer.
        unsafe { self.args.pointer(Slot(values.argument as u16)) }.wrapping_add(values.offset)
    }

    /// The value in a box.
    pub fn payload(&mut self, argument: usize) -> Faulty<Values> {
        let ty = self.type_of(argument)?;
        if !self.vm.image.types.is_value_type(ty) {
            return Err(Fault::argument("The object must be a boxed value."));
        }
        Ok(Values { argument, offset: PAYLOAD_OFFSET, bytes: self.size_of(ty)?, ty })
    }

    /// `count` elements of an array, by flat index.
    pub fn elements(&self, argument: usize, first: i64, count: i64) -> Faulty<Values> {
        let array = self.object(argument)?;
        // SAFETY: it was just read from a root.
        let table = unsafe { MethodTable::of(array) };
        // SAFETY: as above, and it is an array.
        let length = if table.element == TypeId::VOID { -1 } else { i64::from(unsafe { array.length() }) };
        if first < 0 || count < 0 || first > length || count > length - first {
            return Err(Trap::IndexOutOfRange.into());
        }
        let size = table.shape.element_size() as usize;
        let offset = table.shape.data_offset() + first as usize * size;
        Ok(Values { argument, offset, bytes: count as usize * size, ty: table.element })
    }

    /// Every element of an array.
    pub fn all_elements(&self, argument: usize) -> Faulty<Values> {
        let count = self
            .dimensions(argument)?
            .fold(1_i64, |count, dimension| count.saturating_mul(dimension.length.into()));
        self.elements(argument, 0, count)
    }

    /// A field of one struct, by its place among the instance fields.
    pub fn field(&mut self, values: Values, index: usize) -> Faulty<Option<Values>> {
        let is_one = values.bytes == self.size_of(values.ty)?;
        let types = &mut self.vm.image.types;
        if !is_one || types.storage(values.ty) != Storage::Struct {
            return Ok(None);
        }
        let Some(&field) = types.instance_layout(values.ty)?.fields.get(index) else { return Ok(None) };
        let ty = if types.is_aliased_reference(field) { TypeId::OBJECT } else { types.field_type(field)? };
        let offset = values.offset + types.field_offset(field)? as usize;
        Ok(Some(Values { offset, bytes: self.size_of(ty)?, ty, ..values }))
    }

    pub fn bytes(&self, values: Values) -> &[u8] {
        // SAFETY: they lie inside a live object, which cannot move or change while `self` is borrowed.
        unsafe { std::slice::from_raw_parts(self.address(values), values.bytes) }
    }

    pub fn clear(&mut self, values: Values) {
        // SAFETY: they lie inside a live object, and zeros are a value of every type.
        unsafe {
            self.vm.watch_write(self.address(values), values.bytes, None);
            self.address(values).write_bytes(0, values.bytes);
        }
    }

    /// Part of a run that holds no references, as single bytes.
    pub fn plain_bytes(&mut self, values: Values, start: usize, count: usize) -> Faulty<Values> {
        if self.holds_references(values.ty)? || start > values.bytes || count > values.bytes - start {
            return Err(Fault::out_of_range());
        }
        Ok(Values { offset: values.offset + start, bytes: count, ty: TypeId::of(Primitive::UInt8), ..values })
    }

    /// Replaces all the bytes of a run that holds no references.
    pub fn overwrite(&mut self, values: Values, bytes: &[u8]) -> Faulty {
        if self.holds_references(values.ty)? || bytes.len() != values.bytes {
            return Err(Fault::out_of_range());
        }
        // SAFETY: they lie inside a live object, are as long as `bytes`, and hold no references.
        unsafe { self.address(values).copy_from(bytes.as_ptr(), bytes.len()) };
        Ok(())
    }

    /// Fills an array of plain values from a field's `.data`.
    pub fn initialize(&mut self, values: Values, field: FieldId) -> Faulty {
        let is_plain = !self.holds_references(values.ty)?;
        let data = self.vm.image.types.field_data(field).filter(|_| is_plain);
        let data = data.as_ref().and_then(|data| data.get(..values.bytes)).ok_or_else(invalid_data)?;
        // SAFETY: they lie inside a live object, are as long as the data, and hold no references.
        unsafe { self.address(values).copy_from(data.as_ptr(), data.len()) };
        Ok(())
    }

    /// Returns a field's `.data` as an array.
    pub fn return_field_data(&mut self, field: FieldId) -> Faulty {
        let array = self
            .vm
            .image
            .data_array(field, self.bound.returns, &mut self.vm.heap)?
            .ok_or_else(invalid_data)?;
        // SAFETY: it is immortal.
        unsafe { self.return_object(Some(array)) }
    }

    /// How many bytes of a field's `.data` lie from a pointer on: 0 if it leads anywhere else.
    pub fn data_left(&self, argument: usize) -> usize {
        if !matches!(self.bound.parameters.get(argument), Some(Kind::Pointer(_))) {
            return 0;
        }
        // SAFETY: the verifier has made the argument a pointer, and it is not followed.
        self.vm.image.statics.data_left(Address::of(unsafe { self.args.pointer(Slot(argument as u16)) }))
    }

    /// Copies one run over another of the same size, if every value is sure to fit. Says whether it did.
    pub fn copy(&mut self, from: Values, to: Values) -> Faulty<bool> {
        let is_traced = self.holds_references(to.ty)?;
        let types = &mut self.vm.image.types;
        let fits = from.ty == to.ty || {
            // An array can be cast to another exactly when its elements can be copied as they are.
            let (from, to) = (types.vector_of(from.ty)?, types.vector_of(to.ty)?);
            types.is_assignable(from, to)
        };
        if fits && from.bytes == to.bytes {
            // SAFETY: both runs lie inside live objects, and the values suit their new home.
            unsafe { self.move_values(self.address(from), self.address(to), to.bytes, is_traced) };
        }
        Ok(fits && from.bytes == to.bytes)
    }

    /// # Safety
    /// Both runs hold `bytes` bytes of values of one type.
    pub(super) unsafe fn move_values(&mut self, from: *const u8, to: *mut u8, bytes: usize, is_traced: bool) {
        if bytes > 0 {
            // SAFETY: the copy may overlap, and any references in it go through the write barrier.
            unsafe {
                if is_traced {
                    self.vm.watch_write(to, bytes, Some(from));
                }
                to.copy_from(from, bytes);
                if is_traced {
                    self.vm.heap.record_write(Address::of(to), bytes);
                }
            }
        }
    }

    /// `Unchecked.Copy<T>(ref T from, ref T to, int count)`, whose bounds the class library has checked.
    pub fn copy_through_pointers(&mut self) -> Faulty {
        let [Kind::Pointer(ty), Kind::Pointer(other), Kind::Int32] = self.bound.parameters[..] else {
            return Err(Fault::invalid("Unchecked.Copy has the wrong signature"));
        };
        let layout = self.vm.image.types.value_layout(ty)?;
        let count = usize::try_from(self.int(2)).ok().filter(|_| ty == other && layout.pointers.is_empty());
        let bytes = count.ok_or_else(Fault::out_of_range)? * layout.size as usize;
        let &(_, is_traced) = self.bound.copied.get_or_init(|| (layout.size, !layout.references.is_empty()));
        // SAFETY: the method is internal to the class library, which passes only runs that it has checked.
        unsafe {
            let (from, to) = (self.args.pointer(Slot(0)), self.args.pointer(Slot(1)));
            self.move_values(from, to, bytes, is_traced);
        }
        Ok(())
    }

    /// Stores an object in one location: as it is, or unboxed. Says whether it has the right type.
    pub fn store_object(&mut self, value: usize, to: Values) -> Faulty<bool> {
        if to.bytes != self.size_of(to.ty)? {
            return Ok(false);
        }
        if self.is_null(value) {
            self.clear(to);
            return Ok(true);
        }
        if self.vm.image.types.storage(to.ty) == Storage::Reference {
            let actual = self.type_of(value)?;
            let fits = self.vm.image.types.is_assignable(actual, to.ty);
            if fits {
                // SAFETY: the argument's slot holds a reference that suits the location.
                unsafe {
                    self.move_values(self.args.address(Slot(value as u16)), self.address(to), to.bytes, true)
                };
            }
            return Ok(fits);
        }
        let inner = self.inside_nullable(to)?;
        let actual = self.type_of(value)?;
        // SAFETY: it was just read from a root.
        let unboxed = unsafe { MethodTable::of(self.object(value)?) }.unboxed;
        if ![actual, unboxed].contains(&inner.ty) {
            return Ok(false);
        }
        let from = Values { ty: inner.ty, ..self.payload(value)? };
        if inner.ty != to.ty {
            // SAFETY: a Nullable starts with its flag.
            unsafe { self.address(to).write(1) };
        }
        self.copy(from, inner)
    }

    /// The value of a `Nullable<T>`, or the same if it is none.
    fn inside_nullable(&mut self, values: Values) -> Faulty<Values> {
        if self.vm.image.types.nullable_of(values.ty).is_none() {
            return Ok(values);
        }
        let (ty, offset) = self.vm.image.nullable_value(values.ty)?;
        Ok(Values { offset: values.offset + offset, bytes: self.size_of(ty)?, ty, ..values })
    }

    /// Returns the one value as an object, boxing it if need be.
    pub fn return_boxed(&mut self, values: Values) -> Faulty {
        if values.bytes != self.size_of(values.ty)? {
            return Err(Fault::out_of_range());
        }
        if self.vm.image.types.storage(values.ty) == Storage::Reference {
            // SAFETY: it is a reference, inside a live object.
            return unsafe { self.return_object(self.address(values).cast::<Word>().read().object()) };
        }
        if self.vm.image.types.storage(values.ty) == Storage::Block {
            return Err(Fault::throw(KnownType::NotSupportedException, "A block cannot be boxed."));
        }
        let value = self.inside_nullable(values)?;
        if value.ty != values.ty && self.bytes(values)[0] == 0 {
            return Ok(());
        }
        // A function pointer is boxed as the number that it is.
        let ty = if self.vm.image.types.is_value_type(value.ty) {
            value.ty
        } else {
            TypeId::of(Primitive::NativeInt)
        };
        let (is_traced, object) = (self.holds_references(ty)?, self.allocate(ty, 0)?);
        // SAFETY: the box has the value's type, and the value is found again after allocating.
        unsafe {
            self.move_values(
                self.address(value),
                object.as_ptr().add(PAYLOAD_OFFSET),
                value.bytes,
                is_traced,
            );
            self.return_object(Some(object))
        }
    }

    /// Returns a box of an integer or an enum.
    pub fn return_boxed_bits(&mut self, ty: TypeId, bits: i64) -> Faulty {
        let is_number = self.vm.image.types.is_value_type(ty)
            && matches!(self.vm.image.types.storage(ty), Storage::Primitive(_));
        if !is_number {
            return Err(Fault::argument("Type provided must be an Enum."));
        }
        let (size, object) = (self.size_of(ty)?, self.allocate(ty, 0)?);
        // SAFETY: the box is new, and a primitive has at most 8 bytes.
        unsafe {
            object.as_ptr().add(PAYLOAD_OFFSET).copy_from(bits.to_le_bytes().as_ptr(), size);
            self.return_object(Some(object))
        }
    }
}

fn invalid_data() -> Fault {
    Fault::argument("The field is invalid for initializing array or span.")
}
