//! All that the heap knows of a type: how large its objects are, and where their references lie.
//!
//! Sizes and offsets are those of 64-bit .NET. A reference points at the shape word:
//!
//! ```text
//!            -8       0       +8       +12       +16
//! instance   header | shape | fields ...
//! vector     header | shape | length | padding | elements ...
//! array      header | shape | length | padding | lengths | lower bounds | elements ...
//! string     header | shape | length | UTF-16 units ... | terminator
//! ```

use crate::{GcDescriptor, Word};

/// The bytes that precede an object's address.
pub const HEADER_SIZE: usize = 8;
/// Where the first field of an instance, or the value in a box, lies.
pub const PAYLOAD_OFFSET: usize = 8;
/// Where the 4-byte length of an array or a string lies.
pub const LENGTH_OFFSET: usize = 8;
/// Where a string's first UTF-16 unit lies.
pub const STRING_DATA_OFFSET: usize = 12;
/// Where a vector's first element lies, and the bounds of any other array.
pub const VECTOR_DATA_OFFSET: usize = 16;
/// The size of an object with no fields, or of a small box.
pub const MIN_OBJECT_SIZE: usize = 24;
/// An object of this size or more, header included, is born in the large-object heap.
pub const LARGE_OBJECT_SIZE: usize = 85_000;
/// `Array.MaxLength`.
pub const MAX_ARRAY_LENGTH: u32 = 0x7FFF_FFC7;
/// The most UTF-16 units in a string.
pub const MAX_STRING_LENGTH: u32 = 0x3FFF_FFDF;

const fn round_to_word(bytes: u64) -> u64 {
    (bytes + (Word::BYTES as u64 - 1)) & !(Word::BYTES as u64 - 1)
}

/// The bytes that a class instance or a box takes, header included.
pub const fn instance_size(field_bytes: u32) -> u64 {
    let size = round_to_word((HEADER_SIZE + PAYLOAD_OFFSET) as u64 + field_bytes as u64);
    if size < MIN_OBJECT_SIZE as u64 { MIN_OBJECT_SIZE as u64 } else { size }
}

/// Where the first element of an array with `rank` stored bounds lies.
pub const fn array_data_offset(rank: u32) -> usize {
    VECTOR_DATA_OFFSET + 2 * size_of::<i32>() * rank as usize
}

const STRING_BASE_SIZE: u64 = (HEADER_SIZE + STRING_DATA_OFFSET + size_of::<u16>()) as u64;

/// The size and GC descriptor of a type. Every object's first word points at one.
///
/// The VM makes a shape the first field of its method table, so that one pointer serves both.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Shape {
    /// The size at length 0, before rounding.
    pub(crate) base_size: u64,
    element_size: u32,
    data_offset: u32,
    /// Objects shorter than this are small.
    large_length: u32,
    has_length: bool,
    has_finalizer: bool,
    descriptor: GcDescriptor,
}

impl Shape {
    /// Where machine code finds [`Self::element_size`].
    pub const ELEMENT_SIZE_OFFSET: usize = std::mem::offset_of!(Self, element_size);

    /// A class instance or a box. `references` are sorted offsets from the first field byte.
    pub fn instance(field_bytes: u32, references: &[u32]) -> Shape {
        let base_size = instance_size(field_bytes);
        Shape {
            base_size,
            element_size: 0,
            data_offset: PAYLOAD_OFFSET as u32,
            large_length: if base_size < LARGE_OBJECT_SIZE as u64 { u32::MAX } else { 0 },
            has_length: false,
            has_finalizer: false,
            descriptor: GcDescriptor::of_instance(base_size, references),
        }
    }

    /// A one-dimensional, zero-based array. `references` are sorted offsets within one element.
    pub fn vector(element_size: u32, references: &[u32]) -> Shape {
        Shape::array(0, element_size, references)
    }

    /// An array that stores `rank` lengths and lower bounds before its elements.
    pub fn array(rank: u32, element_size: u32, references: &[u32]) -> Shape {
        let data_offset = array_data_offset(rank) as u32;
        let base_size = HEADER_SIZE as u64 + u64::from(data_offset);
        // .NET compares an array's size with the threshold before rounding it.
        let room = (LARGE_OBJECT_SIZE as u64).saturating_sub(base_size) as u32;
        Shape {
            base_size,
            element_size,
            data_offset,
            large_length: if element_size == 0 { u32::MAX } else { room.div_ceil(element_size) },
            has_length: true,
            has_finalizer: false,
            descriptor: GcDescriptor::of_array(base_size, data_offset, element_size, references),
        }
    }

    /// `System.String`.
    pub fn string() -> Shape {
        // .NET compares a string's size with the threshold after rounding it.
        let room = (LARGE_OBJECT_SIZE - Word::BYTES) as u64 - STRING_BASE_SIZE;
        Shape {
            base_size: STRING_BASE_SIZE,
            data_offset: STRING_DATA_OFFSET as u32,
            large_length: room as u32 / 2 + 1,
            ..Shape::vector(2, &[])
        }
    }

    /// Makes every new object of this shape wait for its finalizer before it is freed.
    #[must_use]
    pub fn with_finalizer(self) -> Shape {
        Shape { has_finalizer: true, ..self }
    }

    /// The bytes that an object takes, header included. An instance ignores `length`.
    #[inline(always)]
    pub fn size(&self, length: u32) -> u64 {
        round_to_word(self.base_size + u64::from(self.element_size) * u64::from(length))
    }

    /// The size at length 0, before rounding.
    pub fn base_size(&self) -> u64 {
        self.base_size
    }

    /// The stride of an array or a string, and 0 for an instance.
    #[inline(always)]
    pub fn element_size(&self) -> u32 {
        self.element_size
    }

    /// Where the first field, element or UTF-16 unit lies.
    #[inline(always)]
    pub fn data_offset(&self) -> usize {
        self.data_offset as usize
    }

    /// Whether objects are arrays or strings.
    #[inline(always)]
    pub fn has_length(&self) -> bool {
        self.has_length
    }

    /// Whether objects are born registered for finalization.
    #[inline(always)]
    pub fn has_finalizer(&self) -> bool {
        self.has_finalizer
    }

    /// Whether the collector has anything to trace in an object.
    #[inline(always)]
    pub fn has_references(&self) -> bool {
        !matches!(self.descriptor, GcDescriptor::Empty)
    }

    /// Where an object's references lie.
    #[inline(always)]
    pub fn descriptor(&self) -> &GcDescriptor {
        &self.descriptor
    }

    /// Whether an object of this length belongs in the large-object heap.
    #[inline(always)]
    pub fn is_large(&self, length: u32) -> bool {
        length >= self.large_length
    }

    /// The least length for which [`Self::fits_bump_path`] does not hold.
    #[inline(always)]
    pub fn bump_path_length(&self) -> u32 {
        if self.has_finalizer { 0 } else { self.large_length }
    }

    /// Whether `Heap::try_bump` may allocate an object of this length: it is small and has no finalizer.
    #[inline(always)]
    pub fn fits_bump_path(&self, length: u32) -> bool {
        length < self.bump_path_length()
    }
}
