//! Typed access to the untagged slots of a frame.
#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "each method of `Slots` only passes on the duty that the type states"
)]

use ilbox_compile::Slot;
use ilbox_heap::{ObjectRef, Word};

/// The start of a frame.
///
/// Every method has the same `# Safety` duty: the slot lies in a live frame, and a read takes it as the
/// kind that was last written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Slots(pub *mut Word);

impl Slots {
    /// The frame that starts at one of this frame's slots.
    #[inline(always)]
    pub fn from(self, slot: Slot) -> Self {
        Self(self.0.wrapping_add(slot.0.into()))
    }

    #[inline(always)]
    pub fn address(self, slot: Slot) -> *mut u8 {
        self.from(slot).0.cast()
    }

    #[inline(always)]
    pub fn byte(self, offset: u32) -> *mut u8 {
        self.0.cast::<u8>().wrapping_add(offset as usize)
    }

    /// A narrower value lies at the start of its slot.
    #[inline(always)]
    pub unsafe fn get<T: Bits>(self, slot: Slot) -> T {
        self.address(slot).cast::<T>().read()
    }

    #[inline(always)]
    pub unsafe fn set(self, slot: Slot, value: impl Bits) {
        self.from(slot).0.write(value.word());
    }

    #[inline(always)]
    pub unsafe fn int(self, slot: Slot) -> i64 {
        self.get(slot)
    }

    #[inline(always)]
    pub unsafe fn pointer(self, slot: Slot) -> *mut u8 {
        self.get(slot)
    }

    #[inline(always)]
    pub unsafe fn object(self, slot: Slot) -> Option<ObjectRef> {
        self.get(slot)
    }
}

/// What a slot can hold. `usize` is not among them, as its width is the host's.
pub trait Bits: Copy {
    /// The whole slot.
    fn word(self) -> Word;
}

macro_rules! bits {
    ($($($ty:ty),* => $convert:expr;)*) => {$($(
        impl Bits for $ty {
            #[inline(always)]
            fn word(self) -> Word {
                $convert(self)
            }
        }
    )*)*};
}

bits! {
    bool, i8, u8, i16, u16, i32 => |value| i64::from(value).word();
    i64 => |value| Word::from_bits(value as u64);
    u32 => |value| (value as i32).word();
    u64 => Word::from_bits;
    f32 => |value| Word::from_bits(f32::to_bits(value).into());
    f64 => |value| Word::from_bits(f64::to_bits(value));
    Word, ObjectRef, Option<ObjectRef>, *mut u8 => Word::from;
    Slots => |Slots(start)| Word::from(start);
}

#[cfg(target_endian = "big")]
compile_error!("a narrow value must lie at the start of its slot, as it does on a little-endian machine");

/// Copies a value of any size, between runs that may overlap. Most structs are small, and for them a
/// call of `memmove` would cost more than the copy.
///
/// # Safety
/// Both runs are `size` bytes long.
#[inline(always)]
pub unsafe fn copy_value(from: *const u8, to: *mut u8, size: usize) {
    /// Copies from both ends, reading everything before it writes.
    #[inline(always)]
    unsafe fn copy_ends<Half>(from: *const u8, to: *mut u8, size: usize) {
        let back = size - size_of::<Half>();
        // SAFETY: `size` is at least that of a half, so both halves lie inside both runs.
        unsafe {
            let halves =
                (from.cast::<Half>().read_unaligned(), from.add(back).cast::<Half>().read_unaligned());
            to.cast::<Half>().write_unaligned(halves.0);
            to.add(back).cast::<Half>().write_unaligned(halves.1);
        }
    }

    // SAFETY: each half is no larger than the sizes that it serves.
    unsafe {
        match size {
            4..8 => copy_ends::<u32>(from, to, size),
            8..=16 => copy_ends::<u64>(from, to, size),
            17..=32 => copy_ends::<u128>(from, to, size),
            _ => to.copy_from(from, size),
        }
    }
}
