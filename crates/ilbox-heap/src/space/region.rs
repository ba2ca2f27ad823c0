//! A region: one aligned mebibyte of the heap, which begins with everything that is known about it.
//!
//! ```text
//! | state | object starts | marks | cards | destinations | objects ...                  |
//! ^ a multiple of REGION_SIZE
//! ```
//!
//! Masking an object's address gives its region, and so its generation and its cards, with no table lookup
//! and no huge reservation of addresses. An object too big for a region gets an *oversized* one to itself,
//! which has its cards after the object.
//!
//! Outside gen 0 a bitmap says where objects start, so gaps between them need no filler. Gen 0 cannot afford
//! a bit for each allocation, and is walked an allocation context at a time. Its bitmap lists only the
//! pinned objects that it holds from earlier rounds.

use std::cell::{Cell, RefCell};
use std::ops::{Deref, Range};
use std::ptr::NonNull;

use bumpalo::Bump;

use super::bitmap::Bitmap;
use crate::barrier::Card;
use crate::pages::discard;
use crate::{Address, CARD_SIZE, MIN_OBJECT_SIZE, ObjectRef, Pages, Space, Word};

pub(crate) const REGION_SIZE: usize = 1 << 20;
/// The bytes that one 64-bit cell of a bitmap covers. Compaction plans a brick at a time.
pub(crate) const BRICK_SIZE: usize = 64 * Word::BYTES;
/// The bytes of a region that objects can use.
pub(crate) const REGION_CAPACITY: usize = REGION_SIZE - OBJECTS_OFFSET;
pub(super) const OBJECTS_OFFSET: usize = size_of::<Front>().next_multiple_of(BRICK_SIZE);
// A region must hold as much on every host, or allocation contexts would end at different objects.
const _: () = assert!(OBJECTS_OFFSET == 105 * BRICK_SIZE);

/// What owns a region's memory.
pub(super) enum Backing {
    /// A region born in gen 0.
    Arena(RefCell<Bump>),
    /// The pool of free regions, which takes it back.
    Pool,
    /// An oversized region, which goes back to the system when this is dropped.
    Oversized { _pages: Pages },
}

/// A region's state. What the barrier and the tracing loops read comes first, in one cache line.
#[repr(C)]
pub(crate) struct State {
    pub space: Cell<Space>,
    /// During a collection: its survivors get new addresses.
    pub moving: Cell<bool>,
    /// During a collection: it holds a pinned object.
    pub pinned: Cell<bool>,
    /// During marking: it holds a marked object that the mark stack had no room for.
    pub overflowed: Cell<bool>,
    /// The most urgent of its cards.
    pub card_summary: Cell<Card>,
    /// Adding `address / CARD_SIZE` gives the address of a card.
    card_bias: Address,
    /// During a full collection: the bytes of its marked objects.
    pub live_bytes: Cell<usize>,
    /// Every object lies in `bottom..top`. Tables are read and cleared only that far.
    pub bottom: Cell<Address>,
    pub top: Cell<Address>,
    pub end: Address,
    /// In gen 0: the allocation contexts carved from it, highest first.
    pub contexts: RefCell<Vec<Range<Address>>>,
    /// In an arena, the next context is carved from the top of `floor..cursor`. In a flat space, that much has been
    /// used.
    pub(super) floor: Cell<Address>,
    pub(super) cursor: Cell<Address>,
    /// In a flat space: the offset of the first byte that objects can use.
    pub(super) first_offset: Cell<u64>,
    /// Its live bytes when the pages of its gaps last went back to the system.
    discarded_around: Cell<usize>,
    pub(super) backing: Backing,
}

impl State {
    pub const SPACE_OFFSET: usize = std::mem::offset_of!(Self, space);
    pub const CARD_SUMMARY_OFFSET: usize = std::mem::offset_of!(Self, card_summary);
    pub const CARD_BIAS_OFFSET: usize = std::mem::offset_of!(Self, card_bias);
}

#[repr(C)]
struct Front {
    state: State,
    /// The first word of each object.
    starts: Bitmap,
    /// During a collection: every word of each marked object.
    marks: Bitmap,
    cards: [Cell<Card>; REGION_SIZE / CARD_SIZE],
    /// During compaction: where the live words of each brick go.
    destinations: [Cell<Word>; REGION_SIZE / BRICK_SIZE],
}

/// A pointer to a region, valid until `Memory::release` takes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Region(NonNull<Front>);

impl Deref for Region {
    type Target = State;

    #[inline(always)]
    fn deref(&self) -> &State {
        &self.front().state
    }
}

/// The index of an address in its region's bitmaps.
#[inline(always)]
fn word_index(address: Address) -> usize {
    address.get() % REGION_SIZE / Word::BYTES
}

impl Region {
    /// Starts an empty region of `size` bytes.
    ///
    /// # Safety
    /// `base` is aligned, `backing` keeps `Region::footprint(size)` bytes there, and the tables are zero.
    pub(super) unsafe fn create(base: Address, size: usize, space: Space, backing: Backing) -> Region {
        let cards = base + if size > REGION_SIZE { size } else { std::mem::offset_of!(Front, cards) };
        let state = State {
            space: Cell::new(space),
            moving: Cell::new(false),
            pinned: Cell::new(false),
            overflowed: Cell::new(false),
            card_summary: Cell::new(Card::Clean),
            card_bias: cards - base.get() / CARD_SIZE,
            live_bytes: Cell::new(0),
            bottom: Cell::new(base + OBJECTS_OFFSET),
            top: Cell::new(base + OBJECTS_OFFSET),
            end: base + size,
            contexts: RefCell::default(),
            floor: Cell::new(base + OBJECTS_OFFSET),
            cursor: Cell::new(base + OBJECTS_OFFSET),
            first_offset: Cell::new(0),
            discarded_around: Cell::new(0),
            backing,
        };
        // SAFETY: the memory is ours, and zero is a valid value for every table.
        unsafe {
            base.as_ptr::<State>().write(state);
            Region(NonNull::new_unchecked(base.as_ptr()))
        }
    }

    /// The bytes behind a region of `size` bytes: an oversized one is followed by its cards.
    pub(super) fn footprint(size: usize) -> usize {
        if size > REGION_SIZE { size + size.div_ceil(CARD_SIZE).next_multiple_of(Word::BYTES) } else { size }
    }

    /// Ends the region, and hands back what owns its memory.
    ///
    /// # Safety
    /// No copy of `self` is used again.
    pub(super) unsafe fn destroy(self) -> Backing {
        // SAFETY: the state is moved out once, before the memory that holds it is freed.
        unsafe { self.0.cast::<State>().read().backing }
    }

    /// The region that an object lies in.
    ///
    /// # Safety
    /// The region has not been released.
    #[inline(always)]
    pub unsafe fn of(object: ObjectRef) -> Region {
        // SAFETY: even an oversized object begins within the first `REGION_SIZE` bytes of its region.
        Region(unsafe { NonNull::new_unchecked(object.address().align_down(REGION_SIZE).as_ptr()) })
    }

    #[inline(always)]
    fn front(&self) -> &Front {
        // SAFETY: a region is not used after its release, and all that changes in it is in cells.
        unsafe { self.0.as_ref() }
    }

    #[inline(always)]
    pub fn base(self) -> Address {
        Address::of(self.0.as_ptr())
    }

    /// The addresses that objects can use.
    pub fn capacity(self) -> Range<Address> {
        self.base() + OBJECTS_OFFSET..self.end
    }

    /// The addresses that objects do use, with the gaps between them.
    pub fn extent(self) -> Range<Address> {
        self.bottom.get()..self.top.get()
    }

    pub fn set_extent(self, extent: Range<Address>) {
        self.bottom.set(extent.start);
        self.top.set(extent.end);
    }

    /// The part of the bitmaps that covers `addresses`.
    #[inline(always)]
    fn words(self, addresses: Range<Address>) -> Range<usize> {
        let index = |address: Address| (address - self.base()).min(REGION_SIZE) / Word::BYTES;
        index(addresses.start)..index(addresses.end)
    }

    #[inline(always)]
    fn object_at(self, word: usize) -> ObjectRef {
        ObjectRef::starting_at(self.base() + word * Word::BYTES)
    }

    /// The card over `address`.
    ///
    /// # Safety
    /// The address lies in this region.
    #[inline(always)]
    pub unsafe fn card(&self, address: Address) -> &Cell<Card> {
        // SAFETY: the region has a card for each of its addresses.
        unsafe { &*(self.card_bias + address.get() / CARD_SIZE).as_ptr() }
    }

    /// The cards over the extent in groups of eight, and the address that the first one covers.
    pub fn card_groups(&self) -> (Address, &[[Cell<Card>; 8]]) {
        const GROUP_SIZE: usize = 8 * CARD_SIZE;
        let (first, end) = (self.bottom.get().get() / GROUP_SIZE, self.top.get().get().div_ceil(GROUP_SIZE));
        let groups = (self.card_bias + first * 8).as_ptr();
        // SAFETY: the extent lies in the region, whose cards fill a whole number of groups.
        (Address::new(first * GROUP_SIZE), unsafe { std::slice::from_raw_parts(groups, end - first) })
    }

    pub fn clear_cards(self) {
        if self.card_summary.replace(Card::Clean) != Card::Clean {
            self.card_groups().1.as_flattened().iter().for_each(|card| card.set(Card::Clean));
        }
    }

    /// Records that an object starts here.
    #[inline(always)]
    pub fn add_object(self, object: ObjectRef) {
        self.front().starts.insert_run(word_index(object.start()), 1);
    }

    pub(super) fn remove_object(self, object: ObjectRef) {
        self.front().starts.remove(word_index(object.start()));
    }

    /// Whether `add_object` has recorded this one.
    #[inline]
    pub fn has_object(self, object: ObjectRef) -> bool {
        object.start() - self.base() < REGION_SIZE && self.front().starts.contains(word_index(object.start()))
    }

    /// Forgets where objects start, and leaves their bytes and marks alone.
    pub fn forget_objects(self) {
        self.front().starts.clear(self.words(self.extent()));
        self.contexts.borrow_mut().clear();
    }

    /// Leaves only the marked objects in the bitmap.
    pub fn forget_unmarked_objects(self) {
        self.forget_objects();
        self.for_each_marked(|object, _| self.add_object(object));
    }

    /// As [`Self::forget_unmarked_objects`], where the bitmap lists every object. It reads none of them.
    pub(super) fn keep_marked_objects(self) {
        self.front().starts.intersect(&self.front().marks, self.words(self.extent()));
    }

    /// Outside gen 0: the first object that starts within `addresses`.
    #[inline(always)]
    pub fn first_object_in(self, addresses: Range<Address>) -> Option<ObjectRef> {
        self.front().starts.first_in(self.words(addresses)).map(|word| self.object_at(word))
    }

    /// Outside gen 0: the objects that start at `start` or above.
    #[inline]
    pub fn objects_from(self, start: Address) -> impl Iterator<Item = ObjectRef> {
        let first_from = move |start| self.first_object_in(start..self.top.get());
        std::iter::successors(first_from(start), move |object| first_from(object.address()))
    }

    /// Every object, dead or alive. In gen 0 the held ones come first, and the others in the order of their birth.
    #[inline]
    pub fn objects(self) -> impl Iterator<Item = ObjectRef> {
        let contexts = self.contexts.borrow().clone();
        self.objects_from(self.bottom.get()).chain(contexts.into_iter().flat_map(objects_in_context))
    }

    /// The object that owns the byte at `address`, which lies in this region.
    pub fn object_covering(self, address: Address) -> Option<ObjectRef> {
        // SAFETY: contexts and the bitmap list only objects, each of which is intact or has a copy that is.
        let covers = |object: &ObjectRef| address < object.start() + unsafe { object.intact().size() };
        let contexts = self.contexts.borrow();
        match contexts.get(contexts.partition_point(|context| context.start > address)) {
            Some(context) if address < context.end => objects_in_context(context.clone()).find(covers),
            _ => self.last_object_up_to(address).filter(covers),
        }
    }

    /// The last object in the bitmap that starts at `address` or below.
    pub(super) fn last_object_up_to(self, address: Address) -> Option<ObjectRef> {
        let word = (address - self.base()).min(REGION_SIZE - 1) / Word::BYTES;
        self.front().starts.last_up_to(word).map(|word| self.object_at(word))
    }

    #[inline(always)]
    pub fn is_marked(self, object: ObjectRef) -> bool {
        self.front().marks.contains(word_index(object.start()))
    }

    #[inline(always)]
    pub fn mark(self, object: ObjectRef, size: usize) {
        // Only compaction counts words, and only small objects are compacted.
        let words = if self.space.get() >= Space::Large { 1 } else { size / Word::BYTES };
        self.front().marks.insert_run(word_index(object.start()), words);
        self.live_bytes.update(|bytes| bytes + size);
    }

    /// Visits each marked object with its size, lowest first. `visit` may move the object downwards.
    #[inline(always)]
    pub fn for_each_marked(self, mut visit: impl FnMut(ObjectRef, usize)) {
        let mut rest = self.words(self.extent());
        while let Some(word) = self.front().marks.first_in(rest.clone()) {
            let object = self.object_at(word);
            // SAFETY: marks cover whole objects, so the first one past an object begins another.
            let size = unsafe { object.size() };
            visit(object, size);
            rest.start = word + size / Word::BYTES;
        }
    }

    /// The stretches that marked small objects fill, lowest first. It reads none of them.
    pub(super) fn marked_runs(self) -> impl Iterator<Item = Range<Address>> {
        let mut rest = self.words(self.extent());
        std::iter::from_fn(move || {
            let first = self.front().marks.first_in(rest.clone())?;
            rest.start = self.front().marks.first_absent_in(first..rest.end).unwrap_or(rest.end);
            Some(self.object_at(first).start()..self.object_at(rest.start).start())
        })
    }

    /// Visits the stretches of `within` before, between and after the marked objects, even empty ones.
    pub fn for_each_gap(self, within: Range<Address>, mut visit: impl FnMut(Range<Address>)) {
        let mut start = within.start;
        self.for_each_marked(|object, size| {
            visit(start..object.start());
            start = object.start() + size;
        });
        visit(start..within.end);
    }

    /// Cuts the extent to the marked objects, once the bitmap and the cards tell of no others.
    pub fn shrink_to_marked(self) {
        let (mut bottom, mut top) = (self.top.get(), self.top.get());
        self.for_each_marked(|object, size| {
            (bottom, top) = (bottom.min(object.start()), object.start() + size)
        });
        self.set_extent(bottom..top);
    }

    /// As [`Self::end_collection`], for a region that may be nearly empty for long. The system gets back the pages
    /// around the marked objects, and those of the tables that only a collection uses.
    ///
    /// # Safety
    /// Nothing will read the unmarked objects again, and neither the bitmap nor the cards tell of them.
    pub unsafe fn end_collection_and_discard_gaps(self) {
        self.shrink_to_marked();
        // A lasting pin comes here in every full collection, and mostly has no new gap to show for the system calls.
        if self.discarded_around.replace(self.live_bytes.get()) == self.live_bytes.get() {
            return self.end_collection();
        }
        // SAFETY: a gap lies in the region, and holds no marked object.
        self.for_each_gap(self.capacity(), |gap| unsafe { discard(gap) });
        self.end_collection();
        let Front { marks, destinations, .. } = self.front();
        // SAFETY: both are cells. The marks are zero now, and a destination is written before it is read.
        unsafe {
            discard(Address::of(marks)..Address::of(marks) + size_of_val(marks));
            discard(Address::of(destinations)..Address::of(destinations) + size_of_val(destinations));
        }
    }

    /// Drops all that holds only during a collection.
    pub fn end_collection(self) {
        if self.live_bytes.take() != 0 {
            self.front().marks.clear(self.words(self.extent()));
        }
        self.moving.set(false);
        self.pinned.set(false);
    }

    /// Plans that a marked object will start at `start`. The others of its brick keep their order around it.
    #[inline(always)]
    pub fn set_destination(self, object: ObjectRef, start: Address) {
        let (destination, offset) = self.locate_in_brick(object);
        destination.set((start - offset).into());
    }

    /// Where a marked object is planned to go. This reads only tables, so the object may have left already.
    #[inline(always)]
    pub fn destination(self, object: ObjectRef) -> ObjectRef {
        let (destination, offset) = self.locate_in_brick(object);
        ObjectRef::starting_at(destination.get().address() + offset)
    }

    pub(super) fn destinations_in_extent(&self) -> &[Cell<Word>] {
        let (words, per_brick) = (self.words(self.extent()), BRICK_SIZE / Word::BYTES);
        &self.front().destinations[words.start / per_brick..words.end.div_ceil(per_brick)]
    }

    /// The destination of an object's brick, and the live bytes that precede the object in it.
    #[inline(always)]
    pub(super) fn locate_in_brick(&self, object: ObjectRef) -> (&Cell<Word>, usize) {
        let (front, word) = (self.front(), word_index(object.start()));
        (&front.destinations[word * Word::BYTES / BRICK_SIZE], front.marks.rank_in_brick(word) * Word::BYTES)
    }
}

/// Every object, dead or alive.
pub(crate) fn objects_in(regions: &[Region]) -> impl Iterator<Item = ObjectRef> {
    regions.iter().flat_map(|region| region.objects())
}

pub(crate) fn marked_bytes_in(regions: &[Region]) -> u64 {
    regions.iter().map(|region| region.live_bytes.get() as u64).sum()
}

/// Each object of an allocation context. An object's size is read only when the next one is asked for.
pub(crate) fn objects_in_context(context: Range<Address>) -> impl Iterator<Item = ObjectRef> {
    let mut last: Option<ObjectRef> = None;
    // SAFETY: a context is packed with objects from its start, and is zero after the last one.
    std::iter::from_fn(move || unsafe {
        let start = last.map_or(context.start, |last| last.start() + last.intact().size());
        last = Some(ObjectRef::starting_at(start));
        last.filter(|object| start + MIN_OBJECT_SIZE <= context.end && object.shape_word() != Word::NULL)
    })
    .fuse()
}
