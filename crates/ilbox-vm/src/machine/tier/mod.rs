//! The way into machine code, and back. A reader can skip this folder: a run is the same without it, only slower.
//!
//! The loop hands over a `Warm` op once it has run often enough. The method is then compiled by `ilbox-jit`, and its
//! *unit* runs on the same frame. It may call other units. In the end either the method returns, or every unit *leaves*
//! and the loop goes on from wherever they had got to.
//!
//! Invariant: while units run, the stack's registers and the records above the first unit's mean nothing. So nothing
//! collects, throws, switches threads or compiles, and a helper that would need to says so and changes nothing.

mod helpers;
mod intrinsics;
mod listing;
mod runtime;
mod units;

use ilbox_compile::{NoteId, Op, Slot};
use ilbox_heap::Word;
use ilbox_jit::{MAX_INLINE_DEPTH, Reason, SMALL_UNIT_SLOTS, Shared, Start};

use super::Vm;
use super::image::Image;
use super::thread::{MAX_CALL_DEPTH, PushedFor, Slots, Stack, StackAllocations, copy_value};
use crate::fault::{Faulty, Trap};
use units::{Engine, Runnable};

/// Units use so much of the host's stack, and then leave. The loop enters the next one afresh.
const HOST_STACK_BYTES: usize = 128 << 10;

/// A call takes at least a return address and a frame pointer.
const MAX_NESTED_UNITS: usize = HOST_STACK_BYTES / 16;

/// Units do not count their frames, so they are entered only this far below the stack's limits. The loop alone comes
/// nearer, and reaches a limit at just the call that it would without them.
const DEPTH_MARGIN: usize = (MAX_NESTED_UNITS + 2) * MAX_INLINE_DEPTH;
const SLOTS_MARGIN: usize = MAX_NESTED_UNITS * SMALL_UNIT_SLOTS + 2 * u16::MAX as usize;

/// See [`ilbox_jit::Jit::entrance`]. It ignores the VM, which is passed so that Rust knows that the call may change it.
type Entrance = unsafe extern "C" fn(code: u64, frame: Slots, result: *mut u64, vm: *mut Vm<'_>) -> u64;

#[derive(Default)]
pub struct Tier {
    /// Made when something first gets hot.
    engine: Option<Box<Engine>>,
    /// This machine has no JIT after all.
    is_unavailable: bool,
    is_running: bool,
}

impl Tier {
    /// Whether a helper is the caller.
    #[inline(always)]
    pub fn is_running(&self) -> bool {
        self.is_running
    }
}

impl Vm<'_> {
    /// Runs a `Warm` that has no patience left: goes on in machine code, if that can be done.
    ///
    /// # Safety
    /// The running op is the `Warm` with this note.
    pub(super) unsafe fn run_hot(&mut self, note: NoteId) -> Faulty {
        let stack = &self.thread.stack;
        let (frame, calls_top, ceiling) =
            (stack.frame, stack.calls_top, stack.slots_limit.0.wrapping_sub(SLOTS_MARGIN));
        let has_room = stack.depth() < MAX_CALL_DEPTH - DEPTH_MARGIN && frame.0 < ceiling;
        let are_finalizers_due = self.are_own_finalizers_due();
        let unit = has_room.then(|| self.unit_at(note)).flatten();
        let (Some(Runnable { code, result_slots }), Some(engine)) = (unit, &mut self.tier.engine) else {
            self.image.heat(note).note.add();
            return Ok(());
        };
        let mut result = 0;
        engine.shared.host_floor = (&raw const result).addr().saturating_sub(HOST_STACK_BYTES) as u64;
        engine.shared.slots_ceiling = ceiling.addr() as u64;
        engine.shared.stack_allocated = self.thread.allocations.in_use(&self.thread.stack) as u64;
        engine.shared.are_finalizers_due = are_finalizers_due.into();
        let entrance = std::ptr::with_exposed_provenance::<()>(engine.jit.entrance() as usize);
        self.tier.is_running = true;
        // SAFETY: the unit was compiled from this op of this frame's verified code, for a VM at this address, and there
        // is room for whatever it calls. It does only what the loop would.
        let has_left = unsafe {
            std::mem::transmute::<*const (), Entrance>(entrance)(code, frame, &raw mut result, self)
        };
        self.tier.is_running = false;
        let stack = &mut self.thread.stack;
        (stack.frame, stack.calls_top) = (frame, calls_top);
        if has_left != 0 {
            // SAFETY: each unit has just put its slots in order.
            return unsafe { self.take_over() };
        }
        let dst = stack.pop();
        // SAFETY: the caller has room for the method's result, which is where `Start::Call` says.
        unsafe {
            match result_slots {
                0 => {}
                1 => stack.frame.set(dst, result),
                count => copy_value(
                    frame.address(Slot(0)),
                    stack.frame.address(dst),
                    usize::from(count) * Word::BYTES,
                ),
            }
        }
        Ok(())
    }

    /// Gives each frame of the units that have left its record, and leaves the stack at the innermost one's op.
    ///
    /// # Safety
    /// The stack is at the frame on which the first of them was entered.
    unsafe fn take_over(&mut self) -> Faulty {
        let (stack, image) = (&mut self.thread.stack, &mut self.image);
        let Some(engine) = &mut self.tier.engine else { return Ok(()) };
        let (mut dst, mut innermost, first_level) = (None, 0, stack.depth() - 1);
        while let Some((number, frame)) = engine.left.pop() {
            for position in &engine.exits[number].exit.frames {
                let frame = frame.from(position.start);
                // SAFETY: the margins leave room for every frame, and its slots are in order.
                unsafe {
                    match dst {
                        Some(dst) => stack.push_record(position.callee, frame, dst, PushedFor::Call),
                        // A tail call may have given it to another method.
                        None => stack.rename(position.callee),
                    }
                }
                (stack.next, dst) = (image.cursor(position.callee, position.op + 1), Some(position.dst));
            }
            innermost = number;
        }
        if image.types.is_dotnet() {
            let end = engine.shared.stack_allocated;
            // SAFETY: each of those frames has its record and its slots.
            unsafe { adopt_allocations(first_level, end, stack, &mut self.thread.allocations, image) };
        }
        if let Some(fault) = engine.fault.take() {
            return Err(fault);
        }
        let (reason, unit) = (engine.exits[innermost].exit.reason, engine.exits[innermost].unit);
        let (undone, (code, op)) = (stack.next.moved(-1), image.position(stack.running()));
        let previous = code.ops[..op as usize].last().copied();
        let (follows_sample, follows_tail) =
            (previous.and_then(Op::sample).is_some(), matches!(previous, Some(Op::Tail { .. })));
        match (reason, code.ops[op as usize]) {
            (Reason::Trap(ilbox_jit::Trap::NullReference), _) => return Err(Trap::NullReference.into()),
            (Reason::Trap(ilbox_jit::Trap::IndexOutOfRange), _) => return Err(Trap::IndexOutOfRange.into()),
            // Running it again would only lead back here.
            (_, Op::Warm { note }) => image.heat(note).note.add(),
            // What has proved a guess wrong must be noted.
            (Reason::WrongGuess, _) if follows_sample => stack.next = undone.moved(-1),
            _ => stack.next = undone.moved(-isize::from(follows_tail)),
        }
        match reason {
            Reason::WrongGuess => self.note_wrong_guess(unit),
            Reason::Uncompiled(callee) => image.hasten(callee),
            _ => {}
        }
        Ok(())
    }

    /// How a unit that starts at the running op begins and ends. The first frame's variables must outlast its return.
    fn start_here(&self) -> (ilbox_compile::CalleeId, Start) {
        let running = self.thread.stack.running();
        let (_, op) = self.image.position(running);
        (running.callee, if op == 0 && self.thread.stack.depth() > 1 { Start::Call } else { Start::At(op) })
    }
}

/// Tells the stack of `localloc` about the frames, from a level up, that have allocated in machine code.
///
/// # Safety
/// Their slots are in order.
unsafe fn adopt_allocations(
    first: usize,
    end: u64,
    stack: &Stack,
    allocations: &mut StackAllocations,
    image: &Image,
) {
    let owners = (first..stack.depth()).filter_map(|level| {
        let activation = stack.activation(level);
        let flag = image.code(activation.callee).has_allocated?;
        // SAFETY: the slot lies in the frame, and holds a number.
        Some((level, flag, unsafe { activation.frame.get::<u64>(flag) }.checked_sub(Shared::FIRST_MARK)?))
    });
    let mut owners = owners.peekable();
    while let Some((level, flag, _)) = owners.next() {
        let end = owners.peek().map_or(end, |&(_, _, next_start)| next_start);
        // SAFETY: the slot is that frame's flag.
        unsafe { allocations.note_owner(level, flag, end as usize, stack) };
    }
}
