//! A thread's two stacks: one of slots, where frames overlap at their arguments, and one of call records.

use ilbox_compile::{CalleeId, Slot};
use ilbox_heap::{Pages, Word};

use super::slots::Slots;
use crate::Limit;
use crate::machine::image::{Cursor, Entry, Image};

/// The most frames at once.
pub const MAX_CALL_DEPTH: usize = 500_000;
/// The room for all frames together.
pub const STACK_BYTES: usize = 64 << 20;
/// Twice the largest frame. With it, a call need only check where its frame starts.
const SLACK_BYTES: usize = 2 * (u16::MAX as usize + 1) * Word::BYTES;

/// Why a frame was pushed, which says what became of the op below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum PushedFor {
    /// The op is a call, and goes on when this frame returns.
    Call,
    /// The op has not started, and is run again: it needed a static constructor, or finalizers were due.
    Interruption,
    /// The op has failed, so its temporaries are dead. This frame makes or describes the exception.
    Failure,
    /// As `Failure`, and this frame runs a filter.
    Filter,
}

/// The record of one frame, and of the way back to its caller.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Call {
    pub resume: Cursor,
    pub caller: Slots,
    pub callee: CalleeId,
    /// Where the caller wants the result.
    pub dst: Slot,
    pub reason: PushedFor,
    /// See [`Stack::see_calls`].
    pub is_seen: bool,
}

impl Call {
    /// The op after the one that the caller is at.
    pub fn after_current(&self) -> Cursor {
        self.resume.moved(isize::from(self.reason == PushedFor::Interruption))
    }
}

/// A frame, and the op that it is at.
#[derive(Clone, Copy, Debug)]
pub struct Activation {
    pub callee: CalleeId,
    pub frame: Slots,
    pub op: Cursor,
    pub has_temporaries: bool,
    pub is_filter: bool,
}

pub struct Stack {
    /// The op after the one that is running.
    pub next: Cursor,
    /// The running frame.
    pub frame: Slots,
    /// Just past the running frame's record.
    pub calls_top: *mut Call,
    pub calls_limit: *mut Call,
    pub slots_limit: Slots,
    pub calls_base: *mut Call,
    pub slots_base: Slots,
    _memory: [Pages; 2],
}

impl Stack {
    pub const SLOTS_BYTES: usize = STACK_BYTES + SLACK_BYTES;

    pub fn new() -> std::io::Result<Self> {
        let slots = Pages::new(Self::SLOTS_BYTES)?;
        let calls = Pages::new(MAX_CALL_DEPTH * size_of::<Call>())?;
        let (slots_base, calls_base) =
            (Slots(slots.range().start.as_ptr()), calls.range().start.as_ptr::<Call>());
        Ok(Self {
            next: Cursor::HALT,
            frame: slots_base,
            calls_top: calls_base,
            calls_limit: calls_base.wrapping_add(MAX_CALL_DEPTH),
            slots_limit: Slots(slots_base.0.wrapping_byte_add(STACK_BYTES)),
            calls_base,
            slots_base,
            _memory: [slots, calls],
        })
    }

    pub fn clear(&mut self) {
        (self.next, self.frame, self.calls_top) = (Cursor::HALT, self.slots_base, self.calls_base);
    }

    /// The slots of the first frame. The one below them takes its result.
    pub fn first_frame(&self) -> Slots {
        self.slots_base.from(Slot(1))
    }

    /// Puts the first frame back, with the variables that it had when it returned.
    ///
    /// # Safety
    /// It has just returned.
    pub unsafe fn restore_first(&mut self, image: &Image) {
        // SAFETY: the record was written when the frame was pushed, and nothing has been pushed since.
        let callee = unsafe { (*self.calls_base).callee };
        // No temporaries are live at a method's first op.
        (self.next, self.frame) = (image.cursor(callee, 1), self.first_frame());
        self.calls_top = self.calls_base.wrapping_add(1);
    }

    /// What the first frame returned.
    pub fn result(&self) -> i64 {
        // SAFETY: the pages are readable, and any bits are an integer.
        unsafe { self.slots_base.int(Slot(0)) }
    }

    pub fn check_room(&self, frame: Slots) -> Result<(), Limit> {
        if self.calls_top == self.calls_limit {
            Err(Limit::CallDepth(MAX_CALL_DEPTH))
        } else if frame > self.slots_limit {
            Err(Limit::StackBytes(STACK_BYTES))
        } else {
            Ok(())
        }
    }

    /// Whether there is still room to throw an exception, and to handle it.
    pub fn has_ample_room(&self) -> bool {
        self.depth() < MAX_CALL_DEPTH - 1000
            && self.frame.0.wrapping_byte_add(SLACK_BYTES) < self.slots_limit.0
    }

    /// Enters a method.
    ///
    /// # Safety
    /// There is room for `frame`, its arguments are in place, and nothing above them is live.
    pub unsafe fn push(&mut self, entry: Entry, frame: Slots, dst: Slot, reason: PushedFor) {
        // SAFETY: room for a frame includes room for its record.
        self.next = unsafe {
            self.push_record(entry.callee(), frame, dst, reason);
            entry.begin(frame)
        };
    }

    /// Makes `frame` the running one, and leaves its slots and the next op as they are. Machine code makes its frames
    /// first, and they get their records here.
    ///
    /// # Safety
    /// There is room for the record.
    #[inline]
    pub unsafe fn push_record(&mut self, callee: CalleeId, frame: Slots, dst: Slot, reason: PushedFor) {
        let resume = self.next.moved(-isize::from(reason == PushedFor::Interruption));
        let call = Call { resume, caller: self.frame, callee, dst, reason, is_seen: false };
        // SAFETY: the record lies below the limit.
        unsafe { self.calls_top.write(call) };
        (self.frame, self.calls_top) = (frame, self.calls_top.wrapping_add(1));
    }

    /// Goes back to the caller of the running frame, of which there must be one, and gives the slot for the result.
    pub fn pop(&mut self) -> Slot {
        let call = self.calls()[self.depth() - 1];
        (self.next, self.frame, self.calls_top) = (call.resume, call.caller, self.calls_top.wrapping_sub(1));
        call.dst
    }

    /// Makes the running frame that of another method.
    ///
    /// # Safety
    /// A frame is running, the new arguments are at its start, and nothing points into it.
    pub unsafe fn replace(&mut self, entry: Entry) {
        // SAFETY: a running frame has a record, and starts below the limit.
        self.next = unsafe {
            self.rename(entry.callee());
            entry.begin(self.frame)
        };
    }

    /// # Safety
    /// A frame is running, and from now on it is one of this method's.
    pub unsafe fn rename(&mut self, callee: CalleeId) {
        // SAFETY: a running frame has a record.
        unsafe { (*self.calls_top.sub(1)).callee = callee };
    }

    /// Drops the running frame without a result, and leaves its caller at the op that it was at.
    pub fn abandon(&mut self) {
        if let Some(&call) = self.calls().last() {
            (self.next, self.frame) = (call.after_current(), call.caller);
            self.calls_top = self.calls_top.wrapping_sub(1);
        }
    }

    pub fn calls(&self) -> &[Call] {
        // SAFETY: every record below the top was written when its frame was pushed.
        unsafe {
            std::slice::from_raw_parts(self.calls_base, self.calls_top.offset_from_unsigned(self.calls_base))
        }
    }

    /// The level of the lowest frame that has run since the last time that this was asked.
    pub fn see_calls(&mut self) -> usize {
        // SAFETY: every record below the top was written when its frame was pushed, and `self` is borrowed.
        let calls = unsafe { std::slice::from_raw_parts_mut(self.calls_base, self.depth()) };
        calls.iter_mut().rposition(|call| std::mem::replace(&mut call.is_seen, true)).unwrap_or(0)
    }

    pub fn depth(&self) -> usize {
        self.calls().len()
    }

    /// The frame that has `level` frames below it.
    pub fn activation(&self, level: usize) -> Activation {
        let calls = self.calls();
        let (frame, next, has_temporaries) = match calls.get(level + 1) {
            Some(above) => (
                above.caller,
                above.after_current(),
                matches!(above.reason, PushedFor::Call | PushedFor::Interruption),
            ),
            None => (self.frame, self.next, true),
        };
        let Call { callee, reason, .. } = calls[level];
        Activation {
            callee,
            frame,
            op: next.moved(-1),
            has_temporaries,
            is_filter: reason == PushedFor::Filter,
        }
    }

    /// The same, if the stack is so deep.
    pub fn get(&self, level: usize) -> Option<Activation> {
        (level < self.depth()).then(|| self.activation(level))
    }

    /// The running frame, of which there must be one.
    pub fn running(&self) -> Activation {
        self.activation(self.depth() - 1)
    }

    /// Every frame, innermost first.
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        (0..self.depth()).rev().map(|level| self.activation(level))
    }

    #[inline(always)]
    pub fn contains(&self, address: *const u8) -> bool {
        address.addr().wrapping_sub(self.slots_base.0.addr()) < Self::SLOTS_BYTES
    }

    /// How many frames start at or below an address: 0 for one that outlives them all.
    pub fn frames_up_to(&self, address: *const u8) -> usize {
        if !self.contains(address) {
            return 0;
        }
        let is_reached = |frame: Slots| frame.0.addr() <= address.addr();
        self.calls().partition_point(|call| is_reached(call.caller)) + usize::from(is_reached(self.frame))
    }
}
