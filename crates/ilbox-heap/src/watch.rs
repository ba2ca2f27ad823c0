//! What a program tells the heap when lifetimes are measured or stores are counted. A plain run calls none of it.
//!
//! For [lifetimes](crate::lifetimes), the heap must hear of every reference that is lost. It sees to its own handles
//! and queues. The program owes it:
//!
//! - [`Heap::watch_write`] before any write over a reference in an object or a static;
//! - [`Heap::note_reachable`] before each allocation and collection, for what its frames held at the last one and no
//!   longer do, and for what it has read from a weak handle.
//!
//! A word that is overwritten is taken for a reference if it is an object's address. No number that a program can
//! obtain is one: a pointer leads past that, to a field or an element.

use std::ops::Add;

use crate::space::Region;
use crate::{Address, Generation, Heap, Mutator, Space, Word};

/// The stores that pass through the write barrier. A copy of a struct or of many elements is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoreCounts {
    /// Every store of a reference into an object, null included.
    pub all: u64,
    /// Those into an object outside gen 0, which the barrier's first test does not dismiss.
    pub into_old: u64,
    /// Of those, the ones that made the object refer to a younger one, and so need a card.
    pub old_to_young: u64,
}

impl Add for StoreCounts {
    type Output = StoreCounts;

    fn add(self, other: StoreCounts) -> StoreCounts {
        let StoreCounts { all, into_old, old_to_young } = other;
        StoreCounts {
            all: self.all + all,
            into_old: self.into_old + into_old,
            old_to_young: self.old_to_young + old_to_young,
        }
    }
}

/// For a longer write, it pays to ask first whether the object has any references.
const SHORT_WRITE: usize = 256;

/// The whole words among some bytes.
unsafe fn words<'a>(start: Address, bytes: usize) -> &'a [Word] {
    let (first, end) =
        ((start + (Word::BYTES - 1)).align_down(Word::BYTES), (start + bytes).align_down(Word::BYTES));
    // SAFETY: the bytes can be read, and any bits are a word.
    unsafe { std::slice::from_raw_parts(first.as_ptr(), (end.max(first) - first) / Word::BYTES) }
}

impl Heap {
    /// Whether it still does, which is until [`Self::end_lifetimes`].
    #[inline]
    pub fn measures_lifetimes(&self) -> bool {
        self.lifetimes.is_some()
    }

    /// Gives a record to each small object that has been allocated since the last call.
    ///
    /// # Safety
    /// Every array has had its length written.
    #[inline]
    pub(crate) unsafe fn notice_births(&mut self) {
        let Heap { lifetimes: Some(lifetimes), context, .. } = self else { return };
        if lifetimes.noticed_bytes != context.bumped_bytes() {
            let noticed = std::mem::replace(&mut lifetimes.noticed_bytes, context.bumped_bytes());
            // SAFETY: outside a collection every object is intact.
            unsafe { context.born_since(noticed).for_each(|object| lifetimes.add(object, Generation::Gen0)) };
        }
    }

    /// Notes that what a reference or a managed pointer leads to has been reachable until now. It may hold any number.
    ///
    /// # Safety
    /// Every array has had its length written.
    #[inline]
    pub unsafe fn note_reachable(&mut self, word: Word) {
        // SAFETY: the duty is the same.
        unsafe {
            self.notice_births();
            self.lifetimes.iter_mut().for_each(|lifetimes| lifetimes.stamp_through(word, &self.memory));
        }
    }

    /// The same for each reference among some bytes, such as a static's.
    ///
    /// # Safety
    /// They can be read, and every array has had its length written.
    #[inline]
    pub unsafe fn note_reachable_from(&mut self, start: Address, bytes: usize) {
        // SAFETY: the duty is the same.
        unsafe {
            self.notice_births();
            if let Some(lifetimes) = &mut self.lifetimes {
                words(start, bytes).iter().for_each(|&word| lifetimes.stamp(word));
            }
        }
    }

    /// Hears that `bytes` at `to` are about to be written. If the write barrier will follow, `from` is where the new
    /// bytes lie. An address that is in no object is ignored.
    ///
    /// # Safety
    /// Both can be read, and every array has had its length written.
    #[inline]
    pub unsafe fn watch_write(&mut self, to: Address, bytes: usize, from: Option<Address>) {
        let Some(region) = self.memory.region_at(to).filter(|region| region.extent().contains(&to)) else {
            return;
        };
        let bytes = bytes.min(region.top.get() - to);
        // SAFETY: the bytes are cut to the extent, which lies in the region.
        unsafe {
            if let Some(from) = from {
                self.count_store(region, words(from, bytes));
            }
            let is_plain =
                || region.object_covering(to).is_some_and(|it| !it.shape().as_ref().has_references());
            if self.lifetimes.is_none() || bytes > SHORT_WRITE && is_plain() {
                return;
            }
            // Elements that only move along their array are not lost.
            match from.filter(|&from| from.get().abs_diff(to.get()) < bytes) {
                Some(from) if from >= to => self.note_reachable_from(to, from - to),
                Some(from) => self.note_reachable_from(from + bytes, to - from),
                None => self.note_reachable_from(to, bytes),
            }
        }
    }

    fn count_store(&mut self, holder: Region, stored: &[Word]) {
        let Heap { stores: Some(stores), memory, collector, .. } = self else { return };
        let holder = holder.space.get();
        let is_younger = |word: &Word| {
            let region = word.checked_address().and_then(|address| memory.region_at(address));
            region.is_some_and(|region| region.space.get() < holder.min(Space::Gen2))
        };
        let is_old = holder != Space::Gen0 && collector.generational().is_some();
        stores.all += 1;
        stores.into_old += u64::from(is_old);
        stores.old_to_young += u64::from(is_old && stored.iter().any(is_younger));
    }

    /// Reports the life of each object that has died since a collection last looked at it, and stops measuring.
    /// Returns `false` if some could not be measured, as the system had too little memory. Where the roots
    /// `are_stale`, as they are those of the last allocation, whatever was reachable then has not died.
    ///
    /// # Safety
    /// The roots hold current references, and every array has had its length written.
    pub unsafe fn end_lifetimes(&mut self, mutator: Mutator<'_>, are_stale: bool) -> bool {
        // SAFETY: marking moves and frees nothing, so every object is intact.
        unsafe {
            self.notice_births();
            let Some(mut lifetimes) = self.lifetimes.take() else { return true };
            self.mark_reachable(mutator.roots);
            let is_dead = |object| !Region::of(object).is_marked(object);
            let before = if are_stale { self.allocated_bytes() } else { u64::MAX };
            lifetimes.end_dead(Generation::Gen2, &self.handles, is_dead, before, mutator.report);
            self.unmark();
            !lifetimes.has_run_out
        }
    }
}
