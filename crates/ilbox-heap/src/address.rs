//! Addresses, and the 64-bit words that hold them.
//!
//! Objects are laid out for 64-bit .NET on every host, so a host's pointer may be narrower than the field that
//! holds it. An [`Address`] is for arithmetic, and only a [`Word`] is ever stored.

use std::fmt;
use std::ops::{Add, AddAssign, Sub};

use crate::ObjectRef;

/// The first page, where no host puts an object, a frame or a static.
pub const NULL_AREA: usize = 4096;

/// The address of any byte of the host's memory. Its arithmetic counts bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Address(usize);

impl Address {
    /// The address of nothing.
    pub const NULL: Address = Address(0);

    /// The address with this number.
    #[inline(always)]
    pub const fn new(number: usize) -> Address {
        Address(number)
    }

    /// Where a pointer or a Rust reference points.
    #[inline(always)]
    pub fn of<T>(pointer: *const T) -> Address {
        Address(pointer.expose_provenance())
    }

    /// The address as a number.
    #[inline(always)]
    pub const fn get(self) -> usize {
        self.0
    }

    /// The address as a pointer.
    #[inline(always)]
    pub fn as_ptr<T>(self) -> *mut T {
        std::ptr::with_exposed_provenance_mut(self.0)
    }

    /// The nearest multiple of `alignment` that is not higher.
    #[inline(always)]
    pub const fn align_down(self, alignment: usize) -> Address {
        Address(self.0 / alignment * alignment)
    }
}

impl Add<usize> for Address {
    type Output = Address;

    #[inline(always)]
    fn add(self, bytes: usize) -> Address {
        Address(self.0 + bytes)
    }
}

impl AddAssign<usize> for Address {
    #[inline(always)]
    fn add_assign(&mut self, bytes: usize) {
        self.0 += bytes;
    }
}

impl Sub<usize> for Address {
    type Output = Address;

    #[inline(always)]
    fn sub(self, bytes: usize) -> Address {
        Address(self.0 - bytes)
    }
}

impl Sub for Address {
    type Output = usize;

    #[inline(always)]
    fn sub(self, lower: Address) -> usize {
        self.0 - lower.0
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#x}", self.0)
    }
}

/// What a frame's slot, a reference field, a static or an object's shape word holds: 64 bits on every host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub struct Word(u64);

impl Word {
    /// The size of a reference, and the alignment of every object.
    pub const BYTES: usize = 8;
    /// The null reference, and the null pointer.
    pub const NULL: Word = Word(0);
    /// A word that has this bit is no reference. The heap neither follows nor changes it.
    pub const FOREIGN: u64 = 1 << 63;

    /// The word with these bits.
    #[inline(always)]
    pub const fn from_bits(bits: u64) -> Word {
        Word(bits)
    }

    /// All 64 bits.
    #[inline(always)]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The object that the word refers to. Null and foreign words are both ruled out by one signed test.
    #[inline(always)]
    pub fn reference(self) -> Option<ObjectRef> {
        if self.0.cast_signed() > 0 { self.object() } else { None }
    }

    /// As [`Word::reference`], for a word that is known not to be foreign. It costs nothing.
    #[inline(always)]
    pub fn object(self) -> Option<ObjectRef> {
        ObjectRef::at(self.address())
    }

    /// The address that the word was made from. A 32-bit host drops the upper half.
    #[inline(always)]
    pub const fn address(self) -> Address {
        Address(self.0 as usize)
    }

    /// As [`Word::address`], for a word that may hold any number. `None` if the host has no such address.
    #[inline(always)]
    pub fn checked_address(self) -> Option<Address> {
        usize::try_from(self.0).ok().map(Address)
    }
}

impl From<Address> for Word {
    #[inline(always)]
    fn from(address: Address) -> Word {
        Word(address.0 as u64)
    }
}

impl<T> From<*mut T> for Word {
    #[inline(always)]
    fn from(pointer: *mut T) -> Word {
        Address::of(pointer).into()
    }
}

impl From<ObjectRef> for Word {
    #[inline(always)]
    fn from(object: ObjectRef) -> Word {
        object.address().into()
    }
}

impl From<Option<ObjectRef>> for Word {
    #[inline(always)]
    fn from(object: Option<ObjectRef>) -> Word {
        object.map_or(Word::NULL, Word::from)
    }
}
