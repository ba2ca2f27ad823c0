//! What a thread's frames held when they were last looked at.
//!
//! To read every frame at every allocation would make deep recursion quadratic. A frame cannot have changed while the
//! call that it made is still the same call, which a flag in that call's record tells, unless something has written to
//! it through a pointer. So a look costs only the frames that have run since the last.

use ilbox_heap::{Heap, Word};

use crate::machine::heap::for_each_root_but;
use crate::machine::image::Image;
use crate::machine::thread::{Activation, Stack, StackAllocations, Thread};

#[derive(Default)]
pub struct Held {
    /// References and managed pointers, outermost frame first.
    roots: Vec<Word>,
    /// Where each frame's start among them.
    starts: Vec<usize>,
    /// The levels that have been written to from above, each listed once.
    written: Vec<usize>,
    is_written: Vec<bool>,
}

impl Held {
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.roots.iter().copied()
    }

    /// Has the frames from `level` up read again, whatever their records say.
    pub fn doubt_from(&mut self, level: usize) {
        self.starts.truncate(level + 1);
    }

    /// For when the objects have moved, and nothing that was held has been lost.
    pub fn forget(&mut self) {
        self.roots.clear();
        self.starts.clear();
    }

    /// Hears of a write into a frame, or into the memory of `localloc`.
    pub fn note_write(&mut self, stack: &Stack, allocations: &StackAllocations, to: *mut u8) {
        let level = stack.frames_up_to(to).checked_sub(2).or_else(|| allocations.level_reporting(to));
        if let Some(level) = level.filter(|&level| self.is_written.get(level) == Some(&false)) {
            self.is_written[level] = true;
            self.written.push(level);
        }
    }
}

impl Thread {
    /// Looks at the frames again, and tells `heap` of what they no longer hold.
    ///
    /// # Safety
    /// The thread is at an op that has a stack map.
    pub(super) unsafe fn update_held(&mut self, image: &Image, mut heap: Option<&mut Heap>) {
        let first_run = self.stack.see_calls();
        let Held { roots, starts, written, is_written } = &mut *self.held.borrow_mut();
        let first_changed = first_run.min(starts.len().saturating_sub(1));
        // SAFETY: no op is in the middle of an allocation, and any number may be given.
        let mut lose = |word| heap.iter_mut().for_each(|heap| unsafe { heap.note_reachable(word) });
        let mut read_frame = |level, mut next: usize| {
            let Activation { callee, frame, .. } = self.stack.activation(level);
            for &(offset, count) in image.variable_words(callee) {
                roots.resize(roots.len().max(next + count), Word::NULL);
                // SAFETY: the stack map says that so many words lie here.
                let now = unsafe { std::slice::from_raw_parts(frame.byte(offset).cast(), count) };
                update_all(&mut roots[next..next + count], now, &mut lose);
                next += count;
            }
            for_each_root_but(image.code(callee).roots_at(None).count(), image, self, level, |_, root, _| {
                roots.resize(roots.len().max(next + 1), Word::NULL);
                // SAFETY: as above.
                update(&mut roots[next], unsafe { *root }, &mut lose);
                next += 1;
            });
            next
        };
        for level in written.drain(..) {
            is_written[level] = false;
            if level < first_changed {
                read_frame(level, starts[level]);
            }
        }
        let mut next = starts.get(first_changed).copied().unwrap_or(0);
        starts.truncate(first_changed);
        for level in first_changed..self.stack.depth() {
            starts.push(next);
            next = read_frame(level, next);
        }
        roots.drain(next..).for_each(lose);
        is_written.resize(starts.len(), false);
    }
}

/// Many words are compared at once, without a branch for each, so that a wide frame is cheap.
#[inline(always)]
fn update_all(held: &mut [Word], now: &[Word], lose: &mut impl FnMut(Word)) {
    const AT_ONCE: usize = 16;
    let ((many_held, few_held), (many_now, few_now)) =
        (held.as_chunks_mut::<AT_ONCE>(), now.as_chunks::<AT_ONCE>());
    let mut update_each = |held: &mut [Word], now: &[Word]| {
        held.iter_mut().zip(now).for_each(|(held, &now)| update(held, now, lose));
    };
    for (held, now) in many_held.iter_mut().zip(many_now) {
        if held.iter().zip(now).fold(0, |changed, (a, b)| changed | (a.bits() ^ b.bits())) != 0 {
            update_each(held, now);
        }
    }
    update_each(few_held, few_now);
}

#[inline(always)]
fn update(held: &mut Word, now: Word, lose: &mut impl FnMut(Word)) {
    /// Most roots are as they were, and the loop over them is quicker without this in it.
    #[cold]
    #[inline(never)]
    fn replace(held: &mut Word, now: Word, lose: &mut impl FnMut(Word)) {
        lose(std::mem::replace(held, now));
    }

    if *held != now {
        replace(held, now, lose);
    }
}
