//! Roots: the references from outside the heap, where every collection starts.

use std::ops::Index;

use crate::{CollectionEvent, Detail, Word};

/// What holds a root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RootKind {
    /// An argument, a local, a temporary or an exception in flight.
    Stack,
    /// A static field.
    Static,
    /// A normal or pinned handle.
    Handle,
    /// The queue of objects that wait for their finalizer.
    Finalizer,
    /// A field of an immortal object. An ephemeral collection finds these through cards instead.
    Immortal,
}

impl RootKind {
    /// Every kind.
    pub const ALL: [RootKind; 5] =
        [RootKind::Stack, RootKind::Static, RootKind::Handle, RootKind::Finalizer, RootKind::Immortal];

    /// The kind in one lower-case word.
    pub fn name(self) -> &'static str {
        ["stack", "static", "handle", "finalizer", "immortal"][self as usize]
    }
}

/// How many roots of each kind led to an object. Index it with a [`RootKind`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RootCounts([u64; RootKind::ALL.len()]);

impl RootCounts {
    pub(crate) fn count(&mut self, kind: RootKind) {
        self.0[kind as usize] += 1;
    }
}

impl Index<RootKind> for RootCounts {
    type Output = u64;

    fn index(&self, kind: RootKind) -> &u64 {
        &self.0[kind as usize]
    }
}

/// The program, as the collector sees it. Each call that may collect borrows one.
pub struct Mutator<'a> {
    /// Every reference that the program will use again.
    pub roots: &'a mut dyn Roots,
    /// Which events are wanted, beyond the start and the end of a collection.
    pub detail: Detail,
    /// Hears the events.
    pub report: &'a mut dyn FnMut(CollectionEvent<'_>),
}

/// The program's references.
pub trait Roots {
    /// Reports each root exactly once. One collection may ask several times.
    fn visit(&mut self, visitor: &mut dyn RootVisitor);

    /// Reports at least the [pinned](RootVisitor::pinned) roots, which a collection needs before it moves anything.
    /// A program that can find them without walking all its roots saves that walk.
    fn visit_pinned(&mut self, visitor: &mut dyn RootVisitor) {
        self.visit(visitor);
    }
}

/// Receives roots, and rewrites those whose object moves.
pub trait RootVisitor {
    /// Reports a root that holds null or a reference.
    ///
    /// # Safety
    /// The root can be read and written, and its reference was current when the collection began.
    unsafe fn reference(&mut self, root: *mut Word, kind: RootKind);

    /// Reports a managed pointer. It may hold any number. If that points into an object, or one past its end, the
    /// object stays alive.
    ///
    /// # Safety
    /// The root can be read and written.
    unsafe fn interior(&mut self, root: *mut Word, kind: RootKind);

    /// Reports a pinned local: a managed pointer or a reference, whose object does not move in this collection.
    ///
    /// # Safety
    /// The root can be read and written.
    unsafe fn pinned(&mut self, root: *mut Word, kind: RootKind) {
        // SAFETY: the caller's duty is the same.
        unsafe { self.interior(root, kind) }
    }
}

/// The simplest program: a stack of references.
impl Roots for Vec<Word> {
    fn visit(&mut self, visitor: &mut dyn RootVisitor) {
        for root in self {
            // SAFETY: the root is borrowed, and whoever started the collection vouched for its contents.
            unsafe { visitor.reference(root, RootKind::Stack) }
        }
    }
}

/// Calls `visit` with each root, its kind, and whether it is a managed pointer.
pub(crate) fn for_each_root(roots: &mut dyn Roots, visit: impl FnMut(&mut Word, RootKind, bool)) {
    struct Visitor<F>(F);

    impl<F: FnMut(&mut Word, RootKind, bool)> RootVisitor for Visitor<F> {
        unsafe fn reference(&mut self, root: *mut Word, kind: RootKind) {
            // SAFETY: a root can be read and written, and the borrow ends before the program goes on.
            self.0(unsafe { &mut *root }, kind, false);
        }

        unsafe fn interior(&mut self, root: *mut Word, kind: RootKind) {
            // SAFETY: as for a reference.
            self.0(unsafe { &mut *root }, kind, true);
        }
    }

    roots.visit(&mut Visitor(visit));
}

/// Calls `visit` with what each pinned root holds.
pub(crate) fn for_each_pinned_root(roots: &mut dyn Roots, visit: impl FnMut(Word)) {
    struct Visitor<F>(F);

    impl<F: FnMut(Word)> RootVisitor for Visitor<F> {
        unsafe fn reference(&mut self, _: *mut Word, _: RootKind) {}

        unsafe fn interior(&mut self, _: *mut Word, _: RootKind) {}

        unsafe fn pinned(&mut self, root: *mut Word, _: RootKind) {
            // SAFETY: a root can be read.
            self.0(unsafe { *root });
        }
    }

    roots.visit_pinned(&mut Visitor(visit));
}
