//! Exceptions, in .NET's two passes.
//!
//! The first pass looks for a handler and runs filters, with every frame still in place. The second pops
//! frames up to that handler, and runs `finally` and `fault` handlers on the way. Both stop whenever managed
//! code must run, and keep their place in that code's frame; so an exception that abandons another leaves
//! nothing to tidy up.

use ilbox_compile::{Clause, ClauseKind, Code, Verified};
use ilbox_heap::{Heap, ObjectRef};
use ilbox_il::KnownMethod;

use super::{Bits, PushedFor, Thread};
use crate::fault::Faulty;
use crate::machine::image::Image;

/// A clause of the frame that has `level` frames below it.
#[derive(Clone, Copy, Debug)]
pub struct Handler {
    pub level: usize,
    pub clause: usize,
}

/// What starts the first pass, or takes it up again. `Onset` in `ilbox-dotnet` has the same numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onset {
    Throw,
    Rethrow,
    Declined,
}

/// Where the first pass comes to rest.
enum Found {
    Catch(Handler),
    /// With its first op.
    Filter(Handler, u32),
    /// No frame down to this level wants the exception, and it may pass no further.
    Nothing(usize),
}

/// How far a pass has got, in the one slot that it has for it.
#[derive(Clone, Copy, Debug)]
struct Progress {
    handler: Handler,
    /// The instruction at which the exception reached the running frame.
    instruction: u32,
}

const LEVEL_BITS: u32 = 20;
const CLAUSE_BITS: u32 = 15;
const INSTRUCTION_SHIFT: u32 = 1 + CLAUSE_BITS + LEVEL_BITS;
const _: () = {
    assert!(super::MAX_CALL_DEPTH < 1 << LEVEL_BITS && ilbox_compile::MAX_HANDLERS < 1 << CLAUSE_BITS);
    assert!(ilbox_compile::MAX_CODE_SIZE < 1 << (u64::BITS - INSTRUCTION_SHIFT));
};

/// What is to be done next with an exception.
#[derive(Clone, Copy)]
enum Pass {
    /// The first pass, from this clause outwards.
    Search(Handler, Onset),
    /// The second pass. `resumed` is the instruction and the next clause, after a `finally` has run.
    Unwind { target: Handler, resumed: Option<(u32, usize)> },
    /// The running frame is a filter's, and has given its answer.
    EndFilter { accepts: bool },
}

impl Progress {
    /// Odd, unlike the address of the op to go back to, which a `leave` puts in the same slot.
    fn pack(self) -> u64 {
        let Handler { level, clause } = self.handler;
        u64::from(self.instruction) << INSTRUCTION_SHIFT
            | ((level as u64) << CLAUSE_BITS | clause as u64) << 1
            | 1
    }

    fn unpack(bits: u64) -> Self {
        let handler = (bits % (1 << INSTRUCTION_SHIFT)) >> 1;
        let handler = Handler {
            level: (handler >> CLAUSE_BITS) as usize,
            clause: (handler % (1 << CLAUSE_BITS)) as usize,
        };
        Self { handler, instruction: (bits >> INSTRUCTION_SHIFT) as u32 }
    }
}

fn clauses_around(code: &Code, instruction: u32, first: usize) -> impl Iterator<Item = (usize, &Clause)> {
    code.clauses
        .iter()
        .enumerate()
        .skip(first)
        .filter(move |(_, clause)| clause.protected.contains(&instruction))
}

impl Thread {
    /// A frame's code, the instruction that it is at, and the first clause that could protect that.
    fn code_at(&self, level: usize, image: &Image) -> (Verified, u32, usize) {
        let (code, op) = image.position(self.stack.activation(level));
        let first = if op < code.prologue_length { code.clauses.len() } else { 0 };
        (code.clone(), code.origins[op as usize], first)
    }

    /// Throws from the running op.
    ///
    /// # Safety
    /// `exception` is current. Nothing here collects before it is stored in a root.
    pub unsafe fn throw(
        &mut self,
        exception: ObjectRef,
        is_rethrown: bool,
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty {
        let onset = if is_rethrown { Onset::Rethrow } else { Onset::Throw };
        // SAFETY: nothing below collects, and a search may start at any frame.
        unsafe {
            let Some(level) = self.stack.depth().checked_sub(1) else {
                self.note_throw(exception, is_rethrown, image, heap);
                return self.report_unhandled(exception, image, heap);
            };
            self.dispatch_exception(exception, Pass::Search(Handler { level, clause: 0 }, onset), image, heap)
        }
    }

    /// Lets .NET's own library note in the exception which frames a search will pass, and says whether it has begun
    /// to. It then calls [`Self::search_after_record`].
    ///
    /// # Safety
    /// `exception` is current.
    unsafe fn start_record(
        &mut self,
        exception: ObjectRef,
        start: Handler,
        onset: Onset,
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty<bool> {
        if !image.types.is_dotnet() || image.is_spare_out_of_memory(exception) || !self.stack.has_ample_room()
        {
            return Ok(false);
        }
        let record = image.upcall(KnownMethod::RecordFrames, &[], heap)?;
        // SAFETY: compiling does not collect, and the method takes these.
        unsafe {
            let (Found::Catch(Handler { level: last, .. })
            | Found::Filter(Handler { level: last, .. }, _)
            | Found::Nothing(last)) = self.find_handler(exception, start, image);
            let [level, clause, last] = [start.level, start.clause, last].map(|it| (it as i64).word());
            let arguments = [exception.into(), level, clause, (onset as i64).word(), last];
            self.push_above(record, &arguments, PushedFor::Failure, image).map(|_| true)
        }
    }

    /// # Safety
    /// The running frame is the one that [`Self::start_record`] pushed, these are its arguments, and `exception` is
    /// current.
    pub unsafe fn search_after_record(
        &mut self,
        exception: ObjectRef,
        start: Handler,
        onset: Onset,
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty {
        self.stack.abandon();
        // SAFETY: the stack is again as the search found it.
        unsafe {
            let next = self.search(exception, start, onset, image, heap)?;
            next.map_or(Ok(()), |pass| self.dispatch_exception(exception, pass, image, heap))
        }
    }

    /// Goes from pass to pass until managed code must run. Filters can nest as deeply as calls, and an
    /// exception may end each in turn, so this is a loop.
    ///
    /// # Safety
    /// `exception` is current, and the pass suits the stack.
    unsafe fn dispatch_exception(
        &mut self,
        mut exception: ObjectRef,
        first: Pass,
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty {
        let mut next = Some(first);
        while let Some(pass) = next {
            // SAFETY: each pass gives the next one that suits the stack as it left it, and none collects.
            next = unsafe {
                match pass {
                    Pass::Search(start, onset)
                        if self.start_record(exception, start, onset, image, heap)? =>
                    {
                        None
                    }
                    Pass::Search(start, onset) => self.search(exception, start, onset, image, heap)?,
                    Pass::Unwind { target, resumed } => self.unwind(exception, target, resumed, image),
                    Pass::EndFilter { accepts } => {
                        self.leave_filter(accepts, image).map(|(filtered, pass)| {
                            exception = filtered;
                            pass
                        })
                    }
                }
            };
        }
        Ok(())
    }

    /// # Safety
    /// `exception` is current.
    unsafe fn search(
        &mut self,
        exception: ObjectRef,
        start: Handler,
        onset: Onset,
        image: &mut Image,
        heap: &mut Heap,
    ) -> Faulty<Option<Pass>> {
        // SAFETY: nothing here collects, and a filter's op comes from its own clause.
        unsafe {
            if onset != Onset::Declined {
                self.note_throw(exception, onset == Onset::Rethrow, image, heap);
            }
            match self.find_handler(exception, start, image) {
                Found::Catch(target) => Ok(Some(Pass::Unwind { target, resumed: None })),
                Found::Filter(handler, op) => self.start_filter(exception, handler, op, image).map(|()| None),
                Found::Nothing(_) => self.report_unhandled(exception, image, heap).map(|()| None),
            }
        }
    }

    /// # Safety
    /// `exception` is current.
    unsafe fn find_handler(&self, exception: ObjectRef, start: Handler, image: &mut Image) -> Found {
        let mut skipped = start.clause;
        for level in (0..=start.level).rev() {
            if self.stack.activation(level).is_filter {
                return Found::Catch(Handler { level, clause: 0 });
            }
            let (code, instruction, first) = self.code_at(level, image);
            let first = first.max(std::mem::take(&mut skipped));
            for (clause, around) in clauses_around(&code, instruction, first) {
                match around.kind {
                    // SAFETY: a type test never collects.
                    ClauseKind::Catch(class) if unsafe { image.passes(exception, class) } => {
                        return Found::Catch(Handler { level, clause });
                    }
                    ClauseKind::Filter(op) => return Found::Filter(Handler { level, clause }, op),
                    _ => {}
                }
            }
            // On .NET each of these would be the base of a thread, so no exception passes out of it.
            let outermost = [KnownMethod::RunFinalizers, KnownMethod::Describe];
            if outermost.iter().any(|&known| image.types.is_known_method(code.method, known)) {
                return Found::Nothing(level);
            }
        }
        Found::Nothing(0)
    }

    /// # Safety
    /// `exception` is current, and `handler` has a filter that starts at `op`.
    unsafe fn start_filter(
        &mut self,
        exception: ObjectRef,
        handler: Handler,
        op: u32,
        image: &Image,
    ) -> Faulty {
        let parent = self.stack.activation(handler.level);
        let code = image.code(parent.callee);
        let Some(slots) = code.filter_slots else { return Ok(()) };
        // SAFETY: a filter takes no arguments, and these slots are the ones that its code expects.
        unsafe {
            let frame =
                self.push_above(image.filter_entry(parent.callee, op), &[], PushedFor::Filter, image)?;
            frame.set(slots.parent, parent.frame);
            frame.set(slots.search, Progress { handler, instruction: 0 }.pack());
            frame.set(code.clauses[handler.clause].exception, exception);
            frame.set(code.stack_start, exception);
        }
        Ok(())
    }

    /// Pops the running frame, and goes on with the exception that it was asked about.
    ///
    /// # Safety
    /// The running frame is a filter's.
    pub unsafe fn end_filter(&mut self, accepts: bool, image: &mut Image, heap: &mut Heap) -> Faulty {
        // SAFETY: `leave_filter` gives a pass that suits the stack, and an exception that it has just read from a root.
        unsafe {
            self.leave_filter(accepts, image)
                .map_or(Ok(()), |(exception, pass)| self.dispatch_exception(exception, pass, image, heap))
        }
    }

    /// # Safety
    /// The running frame is a filter's.
    unsafe fn leave_filter(&mut self, accepts: bool, image: &Image) -> Option<(ObjectRef, Pass)> {
        let (code, frame) = (image.code(self.stack.running().callee), self.stack.frame);
        // SAFETY: `start_filter` wrote these slots, and the collector has kept the exception current.
        let (handler, exception) = unsafe {
            let handler = Progress::unpack(frame.get(code.filter_slots?.search)).handler;
            (handler, frame.get(code.clauses[handler.clause].exception))
        };
        self.stack.abandon();
        let pass = if accepts {
            Pass::Unwind { target: handler, resumed: None }
        } else {
            Pass::Search(Handler { clause: handler.clause + 1, ..handler }, Onset::Declined)
        };
        Some((exception, pass))
    }

    /// # Safety
    /// `exception` is current, and `target` is what the first pass found.
    unsafe fn unwind(
        &mut self,
        exception: ObjectRef,
        target: Handler,
        mut resumed: Option<(u32, usize)>,
        image: &Image,
    ) -> Option<Pass> {
        loop {
            let (level, running) = (self.stack.depth() - 1, self.stack.running());
            if running.is_filter {
                // An exception that escapes a filter counts as its "no".
                return Some(Pass::EndFilter { accepts: false });
            }
            let (code, reached_at, first) = self.code_at(level, image);
            let (instruction, first) = resumed.take().unwrap_or((reached_at, first));
            for (index, clause) in clauses_around(&code, instruction, first) {
                let is_target = level == target.level && index == target.clause;
                if is_target || matches!(clause.kind, ClauseKind::Cleanup) {
                    // SAFETY: these are the clause's own slots, and the bottom of an emptied stack.
                    unsafe {
                        running.frame.set(clause.exception, exception);
                        running.frame.set(clause.state, Progress { handler: target, instruction }.pack());
                        running.frame.set(code.stack_start, exception);
                    }
                    if is_target {
                        self.in_flight.note_frame(code.method, instruction, image);
                    }
                    self.stack.next = image.cursor(running.callee, clause.entry);
                    return None;
                }
            }
            self.in_flight.note_frame(code.method, instruction, image);
            self.stack.abandon();
        }
    }

    /// Goes on with the second pass, which started this `finally` or `fault`.
    ///
    /// # Safety
    /// The running op ends the handler of `clause`, and the clause's state is odd.
    pub unsafe fn end_finally(&mut self, clause: usize, image: &mut Image, heap: &mut Heap) -> Faulty {
        let (code, frame) = (image.code(self.stack.running().callee).clone(), self.stack.frame);
        let Clause { exception: held, state, .. } = code.clauses[clause];
        // SAFETY: `unwind` wrote these slots, and the frames below are as the first pass saw them.
        unsafe {
            let (exception, progress) = (frame.get(held), Progress::unpack(frame.get(state)));
            frame.set(held, 0_i64);
            let resumed = Some((progress.instruction, clause + 1));
            self.dispatch_exception(
                exception,
                Pass::Unwind { target: progress.handler, resumed },
                image,
                heap,
            )
        }
    }
}
