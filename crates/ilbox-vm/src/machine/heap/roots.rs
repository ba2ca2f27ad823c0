//! Where the program's references are: in frames, and in statics.

use std::collections::BTreeMap;

use ilbox_compile::{Code, Contents, Slot};
use ilbox_heap::{RootKind, RootVisitor, Roots, Word};
use ilbox_types::FieldId;

use crate::ThreadId;
use crate::machine::image::Image;
use crate::machine::thread::Thread;

pub struct ProgramRoots<'vm> {
    pub running: &'vm Thread,
    pub parked: &'vm BTreeMap<ThreadId, Box<Thread>>,
    pub image: &'vm Image,
}

/// The value that a root is a part of.
#[derive(Clone, Copy)]
pub enum RootOwner<'vm> {
    Frame { thread: ThreadId, level: usize, code: &'vm Code, slot: Slot, struct_start: Option<*mut u8> },
    Static(FieldId),
    ThreadStatic(FieldId, ThreadId),
}

/// How a root leads to its object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hold {
    Reference,
    Pointer,
    Pin,
}

impl ProgramRoots<'_> {
    /// The running one first.
    pub fn threads(&self) -> impl Iterator<Item = &Thread> {
        std::iter::once(self.running).chain(self.parked.values().map(|thread| &**thread))
    }

    /// Visits each root's word: frames from the innermost, and then statics.
    pub fn for_each(&self, mut visit: impl FnMut(RootOwner<'_>, *mut Word, Hold)) {
        for thread in self.threads() {
            (0..thread.stack.depth())
                .rev()
                .for_each(|level| for_each_root_in_frame(self.image, thread, level, &mut visit));
        }
        self.for_each_static(visit);
    }

    pub fn for_each_static(&self, mut visit: impl FnMut(RootOwner<'_>, *mut Word, Hold)) {
        for (field, contents) in &self.image.statics.roots {
            let value = self.image.static_at(field.offset);
            visit_value(RootOwner::Static(field.field), value, contents, &mut visit);
        }
        for (thread, statics) in self.threads().filter_map(|thread| Some((thread.id, thread.statics()?))) {
            for (field, contents) in &self.image.statics.thread_roots {
                let value = (statics + field.offset as usize).as_ptr();
                visit_value(RootOwner::ThreadStatic(field.field, thread), value, contents, &mut visit);
            }
        }
    }
}

pub fn for_each_root_in_frame(
    image: &Image,
    thread: &Thread,
    level: usize,
    visit: impl FnMut(RootOwner<'_>, *mut Word, Hold),
) {
    for_each_root_but(0, image, thread, level, visit);
}

/// The same, without a frame's first `skipped` values. Its variables come first.
#[inline(always)]
pub fn for_each_root_but(
    skipped: usize,
    image: &Image,
    thread: &Thread,
    level: usize,
    mut visit: impl FnMut(RootOwner<'_>, *mut Word, Hold),
) {
    let activation = thread.stack.activation(level);
    let (code, op) = image.position(activation);
    for root in code.roots_at(activation.has_temporaries.then_some(op)).skip(skipped) {
        let start = activation.frame.address(root.slot);
        let struct_start = matches!(root.contents, Contents::Struct(_)).then_some(start);
        let owner = RootOwner::Frame { thread: thread.id, level, code, slot: root.slot, struct_start };
        visit_value(owner, start, &root.contents, &mut visit);
    }
    for words in thread.allocations.reported_by(level) {
        let slot = Slot(code.frame_slots);
        let owner = RootOwner::Frame { thread: thread.id, level, code, slot, struct_start: None };
        let hold = if words.are_pointers { Hold::Pointer } else { Hold::Reference };
        (0..words.count).for_each(|index| visit(owner, words.start.wrapping_add(index), hold));
    }
}

fn visit_value(
    owner: RootOwner<'_>,
    value: *mut u8,
    contents: &Contents,
    mut visit: impl FnMut(RootOwner<'_>, *mut Word, Hold),
) {
    let mut visit_at = |offsets: &[u32], hold| {
        offsets.iter().for_each(|&at| visit(owner, value.wrapping_add(at as usize).cast(), hold));
    };
    match contents {
        Contents::Reference => visit_at(&[0], Hold::Reference),
        Contents::Pointer => visit_at(&[0], Hold::Pointer),
        Contents::Pinned => visit_at(&[0], Hold::Pin),
        Contents::Struct(layout) => {
            visit_at(&layout.references, Hold::Reference);
            visit_at(&layout.pointers, Hold::Pointer);
        }
    }
}

fn report(visitor: &mut dyn RootVisitor, owner: RootOwner<'_>, word: *mut Word, hold: Hold) {
    let kind = if matches!(owner, RootOwner::Frame { .. }) { RootKind::Stack } else { RootKind::Static };
    // SAFETY: the stack maps say what each slot holds at its frame's op, and a static holds a value of its type, or
    // zeros.
    unsafe {
        match hold {
            Hold::Reference => visitor.reference(word, kind),
            Hold::Pointer => visitor.interior(word, kind),
            Hold::Pin => visitor.pinned(word, kind),
        }
    }
}

impl Roots for ProgramRoots<'_> {
    fn visit(&mut self, visitor: &mut dyn RootVisitor) {
        self.for_each(|owner, word, hold| report(visitor, owner, word, hold));
    }

    fn visit_pinned(&mut self, visitor: &mut dyn RootVisitor) {
        // Only a trusted program has pinned locals.
        for thread in self.threads().filter(|_| self.image.types.is_dotnet()) {
            for level in 0..thread.stack.depth() {
                for_each_root_in_frame(self.image, thread, level, |owner, word, hold| {
                    report(visitor, owner, word, hold)
                });
            }
        }
    }
}
