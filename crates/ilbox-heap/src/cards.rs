//! The write barrier and its cards: where an older object may refer to a younger one.
//!
//! Invariant: outside a collection, every such reference lies under a card that names the target's
//! generation or a younger one, and the card's region is listed here. An ephemeral collection reads those
//! cards and skips the rest of the old heap. A stale mark costs a scan; a missing mark loses a live object.
//!
//! As on 64-bit .NET, a card covers 256 bytes.

use std::cell::Cell;

use crate::address::{Address, Word};
use crate::generation::Space;
use crate::heap::Heap;
use crate::object::{ObjectRef, prefetch};
use crate::space::Region;

/// The bytes that one card covers.
pub const CARD_SIZE: usize = 256;

const CACHE_LINE: usize = 64;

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

impl Card {
    /// The card that a reference from `holder` to `target` needs.
    #[inline(always)]
    pub fn needed(holder: Space, target: Space) -> Card {
        match target {
            Space::Gen0 if holder > target => Card::Gen0,
            Space::Gen1 if holder > target => Card::Gen1,
            _ => Card::Clean,
        }
    }

    /// Whether any of eight cards is at least as urgent as `self`, in one load.
    #[inline(always)]
    fn is_reached_in(self, group: &[Cell<Card>; 8]) -> bool {
        let bit = if self == Card::Gen0 { 0b10 } else { 0b01 };
        // SAFETY: a card is one byte.
        let cards = unsafe { std::ptr::from_ref(group).cast::<u64>().read_unaligned() };
        cards & u64::from_ne_bytes([bit; 8]) != 0
    }
}

/// The regions that have a marked card, so that an untouched old region costs a collection nothing.
#[derive(Default)]
pub(crate) struct MarkedRegions(pub Vec<Region>);

impl MarkedRegions {
    /// Restores the invariant for a field in `region` that refers into `target`.
    ///
    /// # Safety
    /// The field lies in the region.
    #[inline(always)]
    pub unsafe fn remember(&mut self, region: Region, field: Address, target: Space) {
        let needed = Card::needed(region.space.get(), target);
        if needed == Card::Clean {
            return;
        }
        // SAFETY: the field lies in the region.
        unsafe { region.card(field) }.update(|card| card.max(needed));
        let summary = region.card_summary.get();
        if summary == Card::Clean {
            self.0.push(region);
        }
        region.card_summary.set(summary.max(needed));
    }
}

/// Scans each card of `region` that is at least as urgent as `threshold`, and leaves it as clean as it can be.
///
/// `on_card` hears the card's first address. `trace` gets each field under it, and answers with the space that
/// the target is in afterwards.
///
/// # Safety
/// The region's objects are intact.
#[inline(always)]
pub(crate) unsafe fn scan_cards(
    region: Region,
    threshold: Card,
    mut on_card: impl FnMut(Address),
    mut trace: impl FnMut(*mut Word) -> Space,
) {
    let (first_address, groups) = region.card_groups();
    let mut summary = Card::Clean;
    // A long array lies under many cards, and searching back for its start each time would be slow.
    let mut last_object = None;
    for (group_index, group) in groups.iter().enumerate() {
        if !Card::Gen1.is_reached_in(group) {
            continue;
        }
        if threshold.is_reached_in(group) {
            let ahead =
                groups.get(group_index + 1).into_iter().flatten().zip((group_index + 1) * group.len()..);
            for (_, card) in ahead.filter(|(card, _)| card.get() >= threshold) {
                let start = first_address + card * CARD_SIZE;
                (0..CARD_SIZE).step_by(CACHE_LINE).for_each(|line| prefetch(start + line));
            }
            for (index, card) in group.iter().enumerate().filter(|(_, card)| card.get() >= threshold) {
                let start = first_address + (group_index * group.len() + index) * CARD_SIZE;
                on_card(start);
                // SAFETY: the card covers part of the region, whose objects are intact.
                let youngest = unsafe { scan_card(region, start, &mut last_object, &mut trace) };
                card.set(Card::needed(region.space.get(), youngest));
            }
        }
        // Every gen 0 target has been promoted, so nothing more urgent than this is left.
        if Card::Gen1.is_reached_in(group) {
            summary = Card::Gen1;
        }
    }
    region.card_summary.set(summary);
}

/// Traces the fields under the card at `start`, and returns the youngest space that they refer to.
#[inline(always)]
unsafe fn scan_card(
    region: Region,
    start: Address,
    last_object: &mut Option<ObjectRef>,
    trace: &mut impl FnMut(*mut Word) -> Space,
) -> Space {
    let end = start + CARD_SIZE;
    let mut youngest = Space::Immortal;
    // SAFETY: the region lists only intact objects.
    unsafe {
        let mut next = last_object
            .filter(|object| object.start() + object.size() > start)
            .or_else(|| region.object_covering(start))
            .or_else(|| region.first_object_in(start..end));
        while let Some(object) = next {
            object.for_each_field_within(start..end, |field| youngest = youngest.min(trace(field)));
            *last_object = next;
            next = region.first_object_in(object.start() + object.size()..end);
        }
    }
    youngest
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
                self.mark_card(region, field);
            }
        }
    }

    #[cold]
    #[inline(never)]
    unsafe fn mark_card(&mut self, region: Region, field: *mut Word) {
        // SAFETY: the field lies in the region, and holds null or a current reference.
        unsafe {
            if let Some(target) = (*field).reference() {
                self.marked_regions.remember(region, Address::of(field), Region::of(target).space.get());
            }
        }
    }

    /// The barrier for a store through a pointer, or for a copy of bytes that hold references.
    ///
    /// # Safety
    /// The bytes lie within one object, or wholly outside the heap.
    #[inline]
    pub unsafe fn record_write(&mut self, start: Address, bytes: usize) {
        if let Some(region) = self.spaces.memory.region_at(start)
            && region.space.get() != Space::Gen0
            && bytes != 0
        {
            // Which of the bytes are references is not known here, so assume the worst.
            for card in start.get() / CARD_SIZE..(start + bytes).get().div_ceil(CARD_SIZE) {
                // SAFETY: the bytes lie in the region.
                unsafe { self.marked_regions.remember(region, Address::new(card * CARD_SIZE), Space::Gen0) };
            }
        }
    }
}
