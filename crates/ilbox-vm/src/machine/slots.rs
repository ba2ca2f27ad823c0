//! Typed access to the untagged slots of a frame.

use ilbox_compile::Slot;
use ilbox_heap::ObjectRef;

/// The start of a frame.
///
/// Every method has the same `# Safety` duty: the slot lies in a live frame, and a read takes it as the
/// kind that was last written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(super) struct Slots(pub *mut i64);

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

    #[inline(always)]
    pub unsafe fn get<T: Copy>(self, slot: Slot) -> T {
        const { assert!(size_of::<T>() <= 8) };
        // SAFETY: the caller's duty; a narrower value lies at the start of its slot.
        unsafe { self.address(slot).cast::<T>().read() }
    }

    /// Writes a value that fills its slot.
    #[inline(always)]
    pub unsafe fn set<T: Copy>(self, slot: Slot, value: T) {
        const { assert!(size_of::<T>() == 8) };
        // SAFETY: the caller's duty.
        unsafe { self.address(slot).cast::<T>().write(value) }
    }

    #[inline(always)]
    pub unsafe fn int(self, slot: Slot) -> i64 {
        // SAFETY: the caller's duty.
        unsafe { self.get(slot) }
    }

    /// Writes any integer of up to 32 bits, or a `bool`, extended to fill the slot.
    #[inline(always)]
    pub unsafe fn set_int(self, slot: Slot, value: impl Into<i64>) {
        // SAFETY: the caller's duty.
        unsafe { self.set(slot, value.into()) }
    }

    #[inline(always)]
    pub unsafe fn pointer(self, slot: Slot) -> *mut u8 {
        // SAFETY: the caller's duty.
        unsafe { self.get(slot) }
    }

    #[inline(always)]
    pub unsafe fn object(self, slot: Slot) -> Option<ObjectRef> {
        // SAFETY: the caller's duty.
        unsafe { self.get(slot) }
    }
}

#[cfg(target_endian = "big")]
compile_error!("a narrow value must lie at the start of its slot, as it does on a little-endian machine");

/// Copies a value of any size, between places that may overlap. Most structs are small, and for them a
/// call of `memmove` would cost more than the copy.
///
/// # Safety
/// Both places are `size` bytes long.
#[inline(always)]
pub(super) unsafe fn copy_value(from: *const u8, to: *mut u8, size: usize) {
    /// Copies from both ends, reading everything before it writes.
    #[inline(always)]
    unsafe fn copy_ends<Half>(from: *const u8, to: *mut u8, size: usize) {
        let back = size - size_of::<Half>();
        // SAFETY: `size` is at least that of a half, so both halves lie inside both places.
        unsafe {
            let halves =
                (from.cast::<Half>().read_unaligned(), from.add(back).cast::<Half>().read_unaligned());
            to.cast::<Half>().write_unaligned(halves.0);
            to.add(back).cast::<Half>().write_unaligned(halves.1);
        }
    }

    // SAFETY: the caller's duty; each half is no larger than the sizes that it serves.
    unsafe {
        match size {
            4..8 => copy_ends::<u32>(from, to, size),
            8..=16 => copy_ends::<u64>(from, to, size),
            17..=32 => copy_ends::<u128>(from, to, size),
            _ => to.copy_from(from, size),
        }
    }
}
