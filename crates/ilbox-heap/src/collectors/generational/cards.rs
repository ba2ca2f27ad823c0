//! Cards, and the slow half of the write barrier: where an older object may refer to a younger one.
//!
//! Invariant: outside a collection, every such reference lies under a card that names the target's
//! generation or a younger one, and the card's region is listed here. An ephemeral collection reads those
//! cards and skips the rest of the old heap. A stale mark costs a scan; a missing mark loses a live object.

use std::cell::Cell;
use std::ops::Range;

use super::Generational;
use crate::barrier::Card;
use crate::object::prefetch;
use crate::space::Region;
use crate::{Address, CARD_SIZE, ObjectRef, Space, Word};

const CACHE_LINE: usize = 64;

impl Card {
    /// The card that a reference from `holder` to `target` needs.
    #[inline(always)]
    fn needed(holder: Space, target: Space) -> Card {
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
pub(super) struct MarkedRegions(pub Vec<Region>);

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
        // SAFETY: a region has a card for each of its addresses.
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
pub(super) unsafe fn scan_cards(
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
        // A pinned target may have stayed in gen 0.
        if Card::Gen0.is_reached_in(group) {
            summary = Card::Gen0;
        } else if Card::Gen1.is_reached_in(group) {
            summary = summary.max(Card::Gen1);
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

impl Generational {
    /// Hears of a store.
    ///
    /// # Safety
    /// `field` is a reference field in `region`.
    #[inline]
    pub unsafe fn record_store(&mut self, region: Region, field: *mut Word) {
        // SAFETY: the region has a card for the field, and a reference that is stored is current.
        unsafe {
            if let Some(target) = (*field).reference() {
                self.marked_regions.remember(region, Address::of(field), Region::of(target).space.get());
            }
        }
    }

    /// Hears of a write. Any word of it may be a reference to gen 0.
    ///
    /// # Safety
    /// `bytes` lie in `region`.
    #[inline]
    pub unsafe fn record_write(&mut self, region: Region, bytes: Range<Address>) {
        for card in bytes.start.get() / CARD_SIZE..bytes.end.get().div_ceil(CARD_SIZE) {
            // SAFETY: the card covers some of the bytes, and so lies in the region.
            unsafe { self.marked_regions.remember(region, Address::new(card * CARD_SIZE), Space::Gen0) };
        }
    }

    /// For verification: whether a collection would look at the region's marked cards.
    pub fn knows_cards_of(&self, region: Region) -> bool {
        region.card_summary.get() == Card::Clean || self.marked_regions.0.contains(&region)
    }

    /// For verification: whether a collection would find that `field` refers into `target`.
    ///
    /// # Safety
    /// `field` lies in `region`.
    #[inline(always)]
    pub unsafe fn would_find(&self, region: Region, field: Address, target: Space) -> bool {
        // SAFETY: the region has a card for the field.
        let card = unsafe { region.card(field) }.get().min(region.card_summary.get());
        card >= Card::needed(region.space.get(), target)
    }
}
