//! What a user's collector implements, and what it is shown.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use crate::space::Region;
use crate::{ObjectRef, Space};

/// A garbage collector of your own, in safe Rust.
///
/// It manages the bytes `0..heap_size`. It says where new objects go, and at a collection which objects stay and where.
/// ilbox checks each answer against a trace of its own before it moves a byte, and ends the run with an explanation
/// if one is wrong. Offsets and sizes are multiples of 8.
///
/// ilbox sees to the rest: it rewrites references, clears weak ones, queues finalizers, and keeps the objects of
/// 85,000 bytes or more in a space of their own.
pub trait Algorithm: 'static {
    /// What reports call it.
    fn name() -> &'static str
    where
        Self: Sized;

    /// A collector for an empty heap.
    fn new(heap_size: u64) -> Self
    where
        Self: Sized;

    /// A free stretch of at least `size` bytes, or `None` to start a collection.
    ///
    /// ilbox fills the stretch with new objects, from its start, and asks again when one does not fit. `unused` is
    /// what was left of the last stretch then. It is empty at the start and after a collection.
    fn allocate(&mut self, size: u64, unused: Range<u64>) -> Option<Range<u64>>;

    /// Keeps every object that the roots reach, by [`Object::mark`] or [`Object::move_to`]. All other bytes are free
    /// afterwards.
    fn collect(&mut self, heap: &Snapshot);

    /// The bytes that it must keep empty while its objects take `used`, so that large objects leave those alone.
    fn copy_reserve(&self, _used: u64) -> u64 {
        0
    }
}

/// The heap at the start of a collection.
pub struct Snapshot {
    pub(super) size: u64,
    /// Lowest first.
    pub(super) entries: Vec<Entry>,
    pub(super) roots: Vec<ObjectRef>,
}

pub(super) struct Entry {
    pub object: ObjectRef,
    pub number: u64,
    pub bytes: Range<u64>,
    pub is_pinned: bool,
    pub is_marked: Cell<bool>,
    pub moved_to: Cell<Option<u64>>,
}

impl Entry {
    /// Where it is to start, if it is kept.
    pub fn place(&self) -> Option<u64> {
        self.moved_to.get().or(self.is_marked.get().then_some(self.bytes.start))
    }

    pub fn size(&self) -> u64 {
        self.bytes.end - self.bytes.start
    }
}

impl Snapshot {
    /// As given to [`Algorithm::new`].
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The objects that are referred to from outside: by variables, statics, handles, the finalizer queue and live
    /// large objects. One may come several times.
    pub fn roots(&self) -> impl Iterator<Item = Object<'_>> {
        self.roots.iter().filter_map(|&root| self.object(root))
    }

    /// Every object, dead or alive, lowest offset first.
    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        self.entries.iter().map(|entry| Object { entry, heap: self })
    }

    /// `None` for a large or an immortal object.
    pub(super) fn index_of(&self, object: ObjectRef) -> Option<usize> {
        // SAFETY: a snapshot is asked only about current objects, and nothing is freed while it can be reached.
        let region =
            Some(unsafe { Region::of(object) }).filter(|region| region.space.get() == Space::Gen0)?;
        self.entries.binary_search_by_key(&region.offset_of(object.start()), |entry| entry.bytes.start).ok()
    }

    fn object(&self, object: ObjectRef) -> Option<Object<'_>> {
        self.index_of(object).map(|index| Object { entry: &self.entries[index], heap: self })
    }
}

/// An object of a [`Snapshot`]. It displays as `#12`, which is also its name in a trace.
#[derive(Clone, Copy)]
pub struct Object<'heap> {
    entry: &'heap Entry,
    heap: &'heap Snapshot,
}

impl<'heap> Object<'heap> {
    /// Its rank in the order of allocation, from 1. It never changes.
    pub fn number(self) -> u64 {
        self.entry.number
    }

    /// Where it starts now. It moves only when the collection is over.
    pub fn offset(self) -> u64 {
        self.entry.bytes.start
    }

    /// Its bytes, header included.
    pub fn size(self) -> u64 {
        self.entry.size()
    }

    /// Whether it must stay where it is.
    pub fn is_pinned(self) -> bool {
        self.entry.is_pinned
    }

    /// The objects that its fields or elements refer to.
    pub fn references(self) -> impl Iterator<Item = Object<'heap>> {
        let mut targets = Vec::new();
        // SAFETY: even a dead object refers only to objects that the last collection kept, or that were born since.
        unsafe { self.entry.object.for_each_reference(|_, target| targets.extend(self.heap.object(target))) };
        targets.into_iter()
    }

    /// Keeps it, and says whether this is the first mark. Its bytes count as marked.
    pub fn mark(self) -> bool {
        !self.entry.is_marked.replace(true)
    }

    /// Keeps it, at this offset. If that is a new one, its bytes count as copied.
    pub fn move_to(self, offset: u64) {
        self.entry.moved_to.set(Some(offset));
    }

    /// Whether it has been marked or moved.
    pub fn is_kept(self) -> bool {
        self.entry.place().is_some()
    }
}

impl fmt::Display for Object<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}", self.number())
    }
}

impl fmt::Debug for Object<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{self} at {:?}", self.entry.bytes)
    }
}
