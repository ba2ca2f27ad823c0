//! Which calls are inlined, and how. An inlined method still has its frame wherever anything could see it.

use std::rc::Rc;

use ilbox_compile::{CalleeId, Op, Slot};
use ilbox_il::ImplFlags;

use super::places::Place;
use super::slots::{Cell, MAX_REGISTER_BYTES, offset_of};
use super::{Ended, Translator};
use crate::MAX_INLINE_DEPTH;
use crate::analysis::Analysis;

/// The most ops that a callee may have run, for a call of at least each weight. The least costs no more than a call.
const SIZES: [(f32, usize); 3] = [(0.3, 100), (0.03, 30), (0.0, 8)];

/// Once a unit has walked so many ops, it inlines only the least.
const BUDGET: usize = 700;

/// How often a method may be inlined into itself.
const MAX_RECURSION: usize = 1;

/// No inlined frame ends above this slot.
const MAX_SLOTS: usize = 1024;

impl Translator<'_, '_> {
    /// A callee whose frame would begin at `start`.
    pub(super) fn worth_inlining(&mut self, callee: CalleeId, start: usize) -> Option<Rc<Analysis>> {
        let code = self.job.runtime.code(callee)?;
        let recursion = self.levels.iter().filter(|level| level.callee == callee).count();
        let weight = if self.tally.ops < BUDGET { self.state.weight } else { 0.0 };
        let (_, most) = SIZES.into_iter().find(|&(least, _)| weight >= least).unwrap_or_default();
        let refuses =
            |method, flags| self.job.runtime.flags(method).intersects(flags | ImplFlags::NO_OPTIMIZATION);
        let fits = !refuses(callee, ImplFlags::NO_INLINING)
            && !refuses(self.level().callee, ImplFlags::empty())
            && !self.is_tail_call()
            && self.levels.len() < MAX_INLINE_DEPTH
            && recursion <= MAX_RECURSION
            && start + usize::from(code.frame_slots) <= MAX_SLOTS
            && self.tally.ops < 4 * BUDGET
            && self.is_no_larger(&code.ops, most);
        fits.then(|| self.job.analyses.of(callee, code))?
    }

    /// Notes do not count, nor does a basic block that has never run while the method has.
    fn is_no_larger(&self, ops: &[Op], most: usize) -> bool {
        let (mut size, mut was_called, mut is_counted) = (0, None, true);
        ops.iter().all(|op| {
            match *op {
                Op::Warm { note } | Op::Count { note } => {
                    let has_run = self.job.runtime.note(note).count > 0;
                    // The first note counts the method's calls.
                    let was_called = *was_called.get_or_insert(has_run);
                    is_counted = has_run || !was_called;
                }
                // It needs a frame of its own to give up.
                Op::Tail { .. } if is_counted => return false,
                _ if op.sample().is_some() => {}
                _ => size += usize::from(is_counted),
            }
            size <= most
        })
    }

    pub(super) fn inline(&mut self, callee: CalleeId, analysis: Rc<Analysis>, start: usize) -> Ended {
        self.state.cells.truncate(start + usize::from(analysis.code.locals_start.0));
        self.push_level(callee, analysis, start, 0);
        self.begin_frame();
        self.walk_level();
        for edge in self.levels.pop().map(|level| level.returns).unwrap_or_default() {
            self.resume(edge);
            self.proceed();
        }
        Ended
    }

    /// Returns from an inlined level.
    pub(super) fn return_to_level(&mut self, src: Slot, count: u16) -> Ended {
        let caller = &self.levels[self.levels.len() - 2];
        let (dst, end) = (
            caller.start + usize::from(caller.dst.0),
            caller.start + usize::from(caller.analysis.code.frame_slots),
        );
        let (src, size, start) = (self.slot(src), offset_of(count.into()), self.level().start);
        let mut result = Vec::new();
        if size > MAX_REGISTER_BYTES {
            self.flush(src..src + usize::from(count));
        } else {
            result.extend((src..).take(count.into()).map(|slot| self.get_at(slot)));
        }
        self.state.cells.truncate(start);
        self.state.cells.resize(end, Cell::UNSET);
        if size > MAX_REGISTER_BYTES {
            self.copy_to_slots(dst, Place::Memory(self.frame, offset_of(src) as i32), size);
        }
        (dst..).zip(result).for_each(|(slot, held)| self.set_at(slot, held));
        let edge = self.suspend();
        self.level_mut().returns.push(edge);
        Ended
    }
}
