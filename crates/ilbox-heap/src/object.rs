//! An object's address, its header, and the walk over its references.
//!
//! The header's first four bytes, which .NET leaves unused, hold the allocation site. The other four hold
//! the hash code and the finalizer bit, as they do there. While a collection runs, the shape word of an
//! object that has been copied holds the address of the copy, plus one.

use std::ops::Range;
use std::ptr::NonNull;

use crate::space::Region;
use crate::{Address, GcDescriptor, HEADER_SIZE, LENGTH_OFFSET, Run, Shape, Word};

/// The byte that fills freed memory under stress. Eight of them are no valid address.
pub const POISON: u8 = 0xDE;

const FORWARDED: usize = 1;

/// Starts to bring an address into the cache, where the processor has a way to.
#[inline(always)]
pub(crate) fn prefetch(_address: Address) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is only a hint, for any address, and every x86-64 has the instruction.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.as_ptr());
    }
}

/// The eight bytes before an object's address.
#[repr(C)]
pub(crate) struct ObjectHeader {
    pub site: u32,
    pub bits: u32,
}

impl ObjectHeader {
    /// 26 bits, as on .NET. Zero until a hash code is asked for.
    pub const HASH: u32 = (1 << 26) - 1;
    pub const FINALIZER_SUPPRESSED: u32 = 1 << 30;
}

/// An object's address: its shape word, 8 bytes past the start of its header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ObjectRef(NonNull<u8>);

impl ObjectRef {
    /// Wraps an address. Null gives `None`.
    #[inline(always)]
    pub fn at(address: Address) -> Option<ObjectRef> {
        NonNull::new(address.as_ptr()).map(ObjectRef)
    }

    /// The address of the shape word.
    #[inline(always)]
    pub fn as_ptr(self) -> *mut u8 {
        self.0.as_ptr()
    }

    /// The same, for arithmetic and comparison.
    #[inline(always)]
    pub fn address(self) -> Address {
        Address::of(self.as_ptr())
    }

    /// The object's type.
    ///
    /// # Safety
    /// `self` is current.
    #[inline(always)]
    pub unsafe fn shape(self) -> NonNull<Shape> {
        // SAFETY: the allocator wrote this word before handing out the reference, and no shape is at null.
        unsafe { NonNull::new_unchecked(self.shape_word().address().as_ptr()) }
    }

    /// Counts an array's elements or a string's UTF-16 units. For an instance it means nothing.
    ///
    /// # Safety
    /// `self` is current.
    #[inline(always)]
    pub unsafe fn length(self) -> u32 {
        // SAFETY: even the smallest object has these four bytes.
        unsafe { self.0.add(LENGTH_OFFSET).cast().read() }
    }

    /// The bytes that the object takes, header included.
    ///
    /// # Safety
    /// `self` is current.
    #[inline(always)]
    pub unsafe fn size(self) -> usize {
        // SAFETY: a shape outlives its objects.
        unsafe {
            let shape = self.shape().as_ref();
            // A walk waits for each size before it can find the next object, so instances skip the multiply.
            (if shape.has_length() { shape.size(self.length()) } else { shape.base_size }) as usize
        }
    }

    /// The allocation site that the object was given at birth.
    ///
    /// # Safety
    /// `self` is current.
    #[inline(always)]
    pub unsafe fn site(self) -> u32 {
        // SAFETY: every object has a header.
        unsafe { (*self.header()).site }
    }

    /// Gives the object another site.
    ///
    /// # Safety
    /// `self` is current.
    pub unsafe fn set_site(self, site: u32) {
        // SAFETY: every object has a header.
        unsafe { (*self.header()).site = site }
    }

    /// Calls `visit` with the offset and the target of each reference that is not null.
    ///
    /// # Safety
    /// `self` is current, and `visit` starts no collection.
    pub unsafe fn for_each_reference(self, mut visit: impl FnMut(usize, ObjectRef)) {
        // SAFETY: the descriptor names only fields inside the object.
        unsafe {
            self.for_each_field(|field| {
                if let Some(target) = (*field).reference() {
                    visit(Address::of(field) - self.address(), target);
                }
            });
        }
    }

    /// The object whose header lies at `start`, an address within a region.
    #[inline(always)]
    pub(crate) fn starting_at(start: Address) -> ObjectRef {
        // SAFETY: no address within a region is 8 short of wrapping round to null.
        ObjectRef(unsafe { NonNull::new_unchecked((start + HEADER_SIZE).as_ptr()) })
    }

    /// Turns the zeroed memory at `start` into an object.
    #[inline(always)]
    pub(crate) unsafe fn initialize(start: Address, shape: NonNull<Shape>, site: u32) -> ObjectRef {
        let object = ObjectRef::starting_at(start);
        // SAFETY: the smallest object has a header and a shape word, and nothing else uses these bytes yet.
        unsafe {
            (*object.header()).site = site;
            object.0.cast().write(Word::from(shape.as_ptr()));
        }
        object
    }

    /// The address of the object's first byte.
    #[inline(always)]
    pub(crate) fn start(self) -> Address {
        self.address() - HEADER_SIZE
    }

    #[inline(always)]
    pub(crate) fn header(self) -> *mut ObjectHeader {
        self.start().as_ptr()
    }

    #[inline(always)]
    pub(crate) unsafe fn shape_word(self) -> Word {
        // SAFETY: the address is aligned and lies in a region, and any bits are a valid word.
        unsafe { self.0.cast().read() }
    }

    /// The copy that the running collection has made of this object, if any.
    #[inline(always)]
    pub(crate) unsafe fn forwarded(self) -> Option<ObjectRef> {
        // SAFETY: a shape is aligned, so an odd word was written by `forward_to`, and is not 1.
        unsafe {
            let copy = self.shape_word().address();
            (copy.get() & FORWARDED != 0)
                .then(|| ObjectRef(NonNull::new_unchecked((copy - FORWARDED).as_ptr())))
        }
    }

    #[inline(always)]
    pub(crate) unsafe fn forward_to(self, copy: ObjectRef) {
        // SAFETY: the copy has the shape now, so the original can spare the word.
        unsafe { self.0.cast().write(Word::from(copy.address() + FORWARDED)) }
    }

    /// The object itself, or its copy: whichever still has a shape.
    #[inline(always)]
    pub(crate) unsafe fn intact(self) -> ObjectRef {
        // SAFETY: `self` was current when the running collection, if any, began.
        unsafe { self.forwarded().unwrap_or(self) }
    }

    /// In a collection of the whole heap: the reference to use for an object that has been kept.
    #[inline(always)]
    pub(crate) unsafe fn copied_or_marked(self) -> Option<ObjectRef> {
        // SAFETY: `self` was current when the collection began, and no region has been freed.
        unsafe { self.forwarded().or_else(|| Region::of(self).is_marked(self).then_some(self)) }
    }

    /// Calls `visit` with each field or element that can hold a reference.
    #[inline(always)]
    pub(crate) unsafe fn for_each_field(self, visit: impl FnMut(*mut Word)) {
        // SAFETY: `self` is intact, and a window over all of memory leaves nothing out.
        unsafe { self.for_each_field_within(Address::NULL..Address::new(usize::MAX), visit) }
    }

    /// Like `for_each_field`, for the addresses in `window`. The rest of a long array costs nothing.
    #[inline(always)]
    pub(crate) unsafe fn for_each_field_within(
        self,
        window: Range<Address>,
        mut visit: impl FnMut(*mut Word),
    ) {
        // SAFETY: `self` is intact, and a shape outlives its objects.
        let (shape, size) = unsafe { (self.shape().as_ref(), self.size()) };
        let (mut series, mut pattern) = match shape.descriptor() {
            GcDescriptor::Empty => return,
            GcDescriptor::Series(series) => {
                (series.iter(), Pattern { runs: &[], next: 0, rest: Range::default() })
            }
            GcDescriptor::Repeating { offset, runs } => {
                let (first, stride) = (self.address() + *offset as usize, shape.element_size() as usize);
                let start = first + (window.start.max(first) - first) / stride * stride;
                ([].iter(), Pattern { runs, next: 0, rest: start..window.end.min(self.start() + size) })
            }
        };
        // Both forms share one call of `visit`, so that it is inlined.
        loop {
            let (start, bytes) = match series.next() {
                Some(series) => {
                    (self.address() + series.offset as usize, series.length(size as u64) as usize)
                }
                None if pattern.rest.is_empty() => return,
                None => pattern.next_run(),
            };
            let (mut field, end) = (start.max(window.start), (start + bytes).min(window.end));
            while field < end {
                visit(field.as_ptr());
                field += Word::BYTES;
            }
        }
    }
}

/// A position in the repeating pattern of an array of structs.
struct Pattern<'a> {
    runs: &'a [Run],
    next: usize,
    rest: Range<Address>,
}

impl Pattern<'_> {
    /// The address and the bytes of the next run of references.
    #[inline(always)]
    fn next_run(&mut self) -> (Address, usize) {
        let Run { references, skip } = self.runs[self.next];
        let (start, bytes) = (self.rest.start, references as usize * Word::BYTES);
        self.rest.start += bytes + skip as usize;
        self.next = if self.next + 1 == self.runs.len() { 0 } else { self.next + 1 };
        (start, bytes)
    }
}

/// Copies an object to a lower address, or to bytes that do not overlap it.
#[inline(always)]
pub(crate) unsafe fn move_object(from: Address, to: Address, size: usize) {
    const CHUNK: usize = size_of::<u128>();
    // SAFETY: no object is under 24 bytes, so each chunk lies within the `size` bytes at both ends. No write
    // reaches a byte that has yet to be read.
    unsafe {
        if size > 4 * CHUNK {
            return std::ptr::copy(from.as_ptr::<u8>(), to.as_ptr(), size);
        }
        // Most objects are so small that the call above would cost more than the copy.
        let read = |offset: usize| (from + offset).as_ptr::<u128>().read_unaligned();
        let write = |offset: usize, chunk: u128| (to + offset).as_ptr::<u128>().write_unaligned(chunk);
        let last = read(size - CHUNK);
        write(0, read(0));
        if size > 2 * CHUNK {
            write(CHUNK, read(CHUNK));
        }
        if size > 3 * CHUNK {
            write(2 * CHUNK, read(2 * CHUNK));
        }
        write(size - CHUNK, last);
    }
}
