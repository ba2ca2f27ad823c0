//! The fast half of the write barrier. It passes a store on to the collector, unless the object is new or the
//! card over the field says all that it could already.

use crate::space::Region;
use crate::{Address, Heap, ObjectRef, Space, Word};

/// The bytes that one card covers, as on 64-bit .NET.
pub const CARD_SIZE: usize = 256;

/// The youngest generation that the fields under a card may refer to. Greater is more urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub(crate) enum Card {
    Clean = 0,
    /// A gen 0 collection can skip this one.
    Gen1 = 0b01,
    /// It includes the bit of `Gen1`, so one mask finds every card that a collection needs.
    Gen0 = 0b11,
}

impl Heap {
    /// Stores a reference in an object, and marks the card if the object is older than the target.
    ///
    /// # Safety
    /// `field` is a reference field or element of `object`.
    #[inline(always)]
    pub unsafe fn store_reference(&mut self, object: ObjectRef, field: *mut Word, value: Word) {
        // SAFETY: the field lies in the object, and so in its region.
        unsafe {
            *field = value;
            let region = Region::of(object);
            if region.space.get() != Space::Gen0 && region.card(Address::of(field)).get() != Card::Gen0 {
                self.collector.record_store(region, field);
            }
        }
    }

    /// The barrier for a store through a pointer, or for a copy of bytes that hold references. Any address may be
    /// given: one that is in no object needs no card.
    ///
    /// # Safety
    /// If the bytes begin in an object, they lie within it.
    #[inline]
    pub unsafe fn record_write(&mut self, start: Address, bytes: usize) {
        if let Some(region) = self.memory.region_at(start)
            && region.space.get() != Space::Gen0
            && bytes != 0
            // A card outside the extent would never be cleaned, and would later make the barrier skip a store.
            && region.extent().contains(&start)
        {
            // SAFETY: the bytes are cut to the extent, which lies in the region.
            unsafe {
                self.collector.record_write(region, start..start + bytes.min(region.top.get() - start))
            };
        }
    }
}
