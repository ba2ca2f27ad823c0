//! Tells the heap of every reference that is lost, for [lifetimes](ilbox_heap::Life), and of every store that is to be
//! counted. A run that asks for neither uses a copy of the loop that calls none of this, so a reader may skip it.
//!
//! A write to an object or a static is heard before it happens. Frames change too often for that, so what they hold is
//! compared at each allocation with what they held at the last (`held`).

mod held;

use ilbox_compile::{MAX_THREAD_STATIC_BYTES, Op};
use ilbox_heap::{Address, RootKind, RootVisitor, Roots, Word};

use super::Vm;
use super::heap::{ProgramRoots, element};
use super::interpret::Registers;
use super::thread::Thread;
pub use held::Held;

impl Vm<'_> {
    /// Comes before each op of the loop.
    ///
    /// # Safety
    /// The registers are just past `op`, which has not run yet.
    #[inline(always)]
    pub(super) unsafe fn watch_op(&mut self, r: &Registers, op: Op) {
        let frame = r.frame.get();
        // SAFETY: the op is verified, so its slots hold what it reads, and it may write what they lead to.
        unsafe {
            let (to, bytes, from) = match op {
                Op::New { .. }
                | Op::NewVector { .. }
                | Op::Box32 { .. }
                | Op::Box64 { .. }
                | Op::BoxBytes { .. }
                | Op::BoxThrough { .. }
                | Op::BoxNullable { .. } => {
                    r.save(&mut self.thread.stack);
                    return self.watch_frames();
                }
                Op::StoreReference(memory) => {
                    (r.location(&memory), Word::BYTES, Some(frame.address(memory.value)))
                }
                Op::StoreTraced { memory, size } => {
                    (r.location(&memory), size as usize, Some(frame.address(memory.value)))
                }
                Op::StoreElementReference(op) => {
                    (element::<Word>(frame, op).map(|it| it.cast()), Word::BYTES, Some(frame.address(op.dst)))
                }
                Op::CopyBlock { are_traced, to, from, size } => {
                    let Ok(from) = r.pointer(from) else { return };
                    (r.pointer(to), frame.get::<u64>(size) as usize, are_traced.then_some(from))
                }
                // None of these has a barrier, but each can write over a reference: in a frame, in a static, or with
                // null.
                Op::StoreStatic64 { offset, .. } => (Ok(self.image.static_at(offset)), Word::BYTES, None),
                Op::Store64(memory) => (r.location(&memory), Word::BYTES, None),
                Op::StoreBytes { memory, size } => (r.location(&memory), size as usize, None),
                Op::ZeroBytes { pointer, size } => (r.pointer(pointer), size as usize, None),
                Op::FillBlock { to, size, .. } => (r.pointer(to), frame.get::<u64>(size) as usize, None),
                _ => return,
            };
            if let Ok(to) = to {
                r.save(&mut self.thread.stack);
                self.watch_write(to, bytes, from.map(<*mut u8>::cast_const));
            }
        }
    }

    /// Comes before any write that could replace a reference. `from` is given if the write barrier will follow.
    ///
    /// # Safety
    /// Both lead to `bytes` that can be read.
    #[inline(never)]
    pub(super) unsafe fn watch_write(&mut self, to: *mut u8, bytes: usize, from: Option<*const u8>) {
        if !self.host.options.heap.is_watched() || bytes == 0 {
            return;
        }
        let Vm { heap, image, thread, .. } = self;
        let address = Address::of(to);
        let is_static = |thread: &Thread| {
            let has_it = |start: Address| (start..start + MAX_THREAD_STATIC_BYTES).contains(&address);
            image.statics.offset_of(address).is_some() || thread.statics().is_some_and(has_it)
        };
        // SAFETY: the bytes can be read, and no op is in the middle of an allocation.
        unsafe {
            if thread.stack.contains(to) || thread.allocations.offset_of(address).is_some() {
                thread.held.get_mut().note_write(&thread.stack, &thread.allocations, to);
            } else if is_static(thread) {
                heap.note_reachable_from(address, bytes);
            } else {
                heap.watch_write(address, bytes, from.map(Address::of));
            }
        }
    }

    /// Comes before each allocation and collection.
    ///
    /// # Safety
    /// The running op has a stack map.
    #[inline(never)]
    pub(super) unsafe fn watch_frames(&mut self) {
        if self.heap.measures_lifetimes() {
            // SAFETY: the duty is the same.
            unsafe { self.thread.update_held(&self.image, Some(&mut self.heap)) }
        }
    }

    /// Comes when a thread is made, is parked or has ended, so that only the running one need ever be looked at.
    pub(super) fn watch_parking(&mut self, thread: &mut Thread, is_alive: bool) {
        if !self.heap.measures_lifetimes() {
            return;
        }
        // SAFETY: a thread is parked only where it has a stack map, and its statics lie in its own pages.
        unsafe {
            thread.update_held(&self.image, Some(&mut self.heap));
            if let (Some(statics), false) = (thread.statics(), is_alive) {
                self.heap.note_reachable_from(statics, MAX_THREAD_STATIC_BYTES);
            }
        }
    }

    /// Comes after a collection that has moved objects.
    pub(super) fn watch_moves(&mut self) {
        if self.heap.measures_lifetimes() {
            let parked = self.turns.parked.values_mut().map(|thread| &mut **thread);
            for thread in std::iter::once(&mut self.thread).chain(parked) {
                thread.held.get_mut().forget();
                // SAFETY: the collection has just used the same stack maps.
                unsafe { thread.update_held(&self.image, None) };
            }
        }
    }

    /// Reports the lives that no collection has seen end. A run may stop where there is no stack map, so this goes by
    /// what the frames held when they were last looked at: just now, unless they `are_stale`.
    pub(super) fn end_lifetimes(&mut self, are_stale: bool) {
        let roots = ProgramRoots { running: &self.thread, parked: &self.turns.parked, image: &self.image };
        let (heap, roots) = (&mut self.heap, &mut LastSeen(roots));
        // SAFETY: those references have been read since the last collection.
        let are_whole =
            self.host.with_mutator(roots, |mutator| unsafe { heap.end_lifetimes(mutator, are_stale) });
        self.host.has_lost_lifetimes |= !are_whole;
    }
}

struct LastSeen<'vm>(ProgramRoots<'vm>);

impl Roots for LastSeen<'_> {
    fn visit(&mut self, visitor: &mut dyn RootVisitor) {
        // SAFETY: each is a copy that is borrowed, or a static, and any number may be reported as a pointer.
        unsafe {
            for thread in self.0.threads() {
                thread
                    .held
                    .borrow()
                    .words()
                    .for_each(|mut word| visitor.interior(&raw mut word, RootKind::Stack));
            }
            self.0.for_each_static(|_, word, _| visitor.interior(word, RootKind::Static));
        }
    }
}
