//! Lets a binding read and write the text that its arguments hold.

use std::borrow::Cow;

use ilbox_compile::{Kind, Slot};
use ilbox_il::Primitive;
use ilbox_types::TypeId;

use super::BindingCall;
use crate::machine::image::MethodTable;

impl BindingCall<'_, '_> {
    /// The code units of a string or a `char[]`.
    pub fn text(&self, argument: usize) -> Option<&[u16]> {
        let object = self.reference(argument)?;
        // SAFETY: it was just read from a root, and cannot move or change while `self` is borrowed. Both
        // kinds of object hold as many aligned code units as their length says.
        unsafe {
            let table = MethodTable::of(object);
            let is_text = table.ty == TypeId::STRING || table.shape.element_size() == 2;
            let units = || object.as_ptr().add(table.shape.data_offset()).cast();
            is_text.then(|| std::slice::from_raw_parts(units(), object.length() as usize))
        }
    }

    /// The start and length of the span that an argument and the next one give, unless it is empty.
    fn span_parts(&self, argument: usize) -> Option<(*mut u16, usize)> {
        let is_span = self.bound.parameters.get(argument..argument + 2)?
            == [Kind::Pointer(TypeId::of(Primitive::Char)), Kind::Int32];
        let length = usize::try_from(self.int(argument + 1)).ok().filter(|&length| is_span && length > 0)?;
        // SAFETY: the verifier has made the argument a pointer.
        let start = unsafe { self.args.pointer(Slot(argument as u16)) };
        (!start.is_null()).then_some((start.cast(), length))
    }

    /// A span of chars, which is two arguments: a `ref char`, and a count that the caller has checked.
    pub fn span(&self, argument: usize) -> Cow<'_, [u16]> {
        let Some((start, length)) = self.span_parts(argument) else { return Cow::Borrowed(&[]) };
        // SAFETY: a method that takes a span is internal to the class library, which passes only runs that it
        // has checked. They cannot move or change while `self` is borrowed.
        unsafe {
            if start.is_aligned() {
                std::slice::from_raw_parts(start, length).into()
            } else {
                // A field of a packed struct.
                (0..length).map(|index| start.add(index).read_unaligned()).collect()
            }
        }
    }

    /// Overwrites the start of such a span with as much of `text` as fits.
    pub fn fill_span(&mut self, argument: usize, text: &[u16]) {
        if let Some((start, length)) = self.span_parts(argument) {
            let text = &text[..length.min(text.len())];
            // SAFETY: the run is checked, as in `span`, and is no shorter than `text`.
            unsafe { start.cast::<u8>().copy_from(text.as_ptr().cast(), size_of_val(text)) };
        }
    }
}
