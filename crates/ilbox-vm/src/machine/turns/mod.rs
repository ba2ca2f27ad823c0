//! Green threads take turns here. Only .NET's own library starts any, so a reader can skip this folder.
//!
//! `Vm::thread` is the one that runs, and a switch swaps it for a parked one. The [`Scheduler`] says which.
//!
//! Invariant: a parked thread is before its first op, or at one with a stack map that has changed nothing yet: a
//! tick, a binding with no result, or an op that will be run again. So its roots are exact.
//!
//! When finalizers run depends on the size of gen 0. So their thread jumps the queue, the thread that it interrupts
//! keeps its place and its slice, and the clock stands still: unless they wait or spin, no other thread can tell.

mod awaits;
mod deadlock;
mod time;
mod waiters;

use std::collections::BTreeMap;

use ilbox_compile::{ClassId, Slot};
use ilbox_heap::{Claimant, Generation, Word};
use ilbox_il::{KnownMethod, KnownType};
use rustc_hash::FxHashMap;

use super::Vm;
use super::image::{ClassState, MethodTable};
use super::thread::{PushedFor, STACK_BYTES, Slice, Thread};
use crate::fault::{Fault, Faulty};
use crate::scheduler::{Awaited, Scheduler, Time, Wait};
use crate::{Cause, Location, MAX_THREADS, ThreadId};

/// The ticks of one turn. It is prime, so that a short loop is not always preempted at the same place.
pub const SLICE: u32 = 10_007;

/// Enough for the finalizers of a large collection, which would else fall behind the program.
const FINALIZER_SLICE: u32 = 100 * SLICE;

#[derive(Default)]
pub struct Turns {
    pub scheduler: Scheduler,
    pub parked: BTreeMap<ThreadId, Box<Thread>>,
    /// The heap's count of allocated bytes when the running thread's turn began.
    allocated_before: u64,
    /// How often another thread has taken over.
    pub switches: u64,
    time: time::Timekeeper,
    watch: deadlock::Watch,
    /// Where the user's code first read a `Stopwatch` that shows virtual time.
    pub stopwatch_read_at: Option<Location>,
}

fn fresh_slice(thread: ThreadId) -> Slice {
    Slice::new(if thread == ThreadId::FINALIZER { FINALIZER_SLICE } else { SLICE })
}

impl Vm<'_> {
    /// Every thread: the running one, and then the others by number.
    pub(super) fn threads(&self) -> impl Iterator<Item = &Thread> {
        std::iter::once(&self.thread).chain(self.turns.parked.values().map(|thread| &**thread))
    }

    /// `GC.GetAllocatedBytesForCurrentThread`, where finalizers have a thread of their own.
    pub(super) fn thread_allocated_bytes(&self) -> u64 {
        self.thread.allocated_bytes + (self.heap.allocated_bytes() - self.turns.allocated_before)
    }

    /// Adds a background thread that starts in an upcall.
    ///
    /// # Safety
    /// The upcall takes exactly `arguments`, which are current.
    pub(super) unsafe fn start_thread(
        &mut self,
        id: ThreadId,
        upcall: KnownMethod,
        arguments: &[Word],
    ) -> Faulty {
        if self.turns.scheduler.is_alive(id) {
            return Err(Fault::invalid("a thread is started twice"));
        }
        let entry = self.image.upcall(upcall, &[], &mut self.heap)?;
        let has_room = id == ThreadId::FINALIZER
            || self.turns.scheduler.thread_count() < MAX_THREADS
                && Claimant::Program.ask(STACK_BYTES).is_ok();
        let thread = has_room.then(|| Thread::beside_others(id).ok()).flatten();
        let mut thread = Box::new(thread.ok_or(Fault::OutOfMemory(None))?);
        thread.slice = fresh_slice(id);
        let frame = thread.stack.first_frame();
        // SAFETY: an empty stack has room for any frame, and compiling does not collect.
        unsafe {
            frame.0.copy_from(arguments.as_ptr(), arguments.len());
            thread.stack.push(entry, frame, Slot(0), PushedFor::Call);
        }
        self.watch_parking(&mut thread, true);
        self.turns.parked.insert(id, thread);
        self.turns.scheduler.start(id);
        Ok(())
    }

    /// Runs a `Tick` that found the slice spent or paused.
    pub(super) fn tick(&mut self) -> Faulty {
        self.thread.slice.resume();
        if self.thread.slice.left > 0 {
            return self.step_aside_for_finalizers();
        }
        self.thread.repeats_op = true;
        self.give_way()?;
        self.switch()
    }

    /// Does all that such a `Tick` would, if no other thread could run or tell. Says whether it has.
    pub(super) fn renew_slice_if_alone(&mut self) -> bool {
        let scheduler = &self.turns.scheduler;
        let is_alone = !self.thread.slice.is_paused()
            && !scheduler.is_background(self.thread.id)
            && !scheduler.is_any_ready()
            && scheduler.deadlines().len() == 0
            && !self.are_finalizers_due();
        if is_alone {
            self.end_slice();
            self.turns.watch = deadlock::Watch::default();
        }
        is_alone
    }

    /// Puts the running thread at the back of the queue.
    pub(super) fn give_way(&mut self) -> Faulty {
        self.end_slice();
        let now = self.now_if_any_deadline()?;
        self.turns.scheduler.give_way(now);
        Ok(())
    }

    /// The running op is run again once the finalizers are done, or cannot go on.
    pub(super) fn step_aside_for_finalizers(&mut self) -> Faulty {
        self.thread.repeats_op = true;
        self.turns.scheduler.step_aside();
        self.run_next()
    }

    pub(super) fn are_finalizers_due(&self) -> bool {
        let scheduler = &self.turns.scheduler;
        (self.heap.has_pending_finalizers() || scheduler.is_awaited(Awaited::Finalizers))
            && (scheduler.is_awaited(Awaited::Garbage) || !scheduler.is_alive(ThreadId::FINALIZER))
    }

    /// Comes after each collection, which may have left other threads something to do.
    pub(super) fn note_collection(&mut self) {
        let types = &mut self.image.types;
        if types.is_dotnet() && self.heap.has_pending_finalizers() {
            self.thread.slice.pause();
            // Critical finalizers come last, so that the others can still use their `SafeHandle`s.
            if let Ok(critical) = types.known_type(KnownType::CriticalFinalizerObject, &[]) {
                let mut answers = FxHashMap::default();
                self.heap.postpone_finalizers(|object| {
                    // SAFETY: the queue is a root, so its objects are current.
                    let ty = unsafe { MethodTable::of(object) }.ty;
                    *answers.entry(ty).or_insert_with(|| types.is_assignable(ty, critical))
                });
            }
        }
        if self.heap.last_collection().is_some_and(|last| last.generation == Generation::Gen2) {
            self.turns.scheduler.wake_all(Awaited::FullCollection);
        }
    }

    /// Runs an `Initialize`. As on .NET, a thread waits for a constructor that another is running, unless the two
    /// would then wait for each other.
    ///
    /// # Safety
    /// The running op is an `Initialize` of this class.
    pub(super) unsafe fn initialize(&mut self, class: ClassId) -> Faulty {
        // SAFETY: the op is linked, and is the one that the thread expects.
        unsafe {
            if let ClassState::Running { thread, .. } = *self.image.class_state(class)
                && !self.turns.scheduler.is_behind_own_constructor(thread)
            {
                self.turns.scheduler.wait(Wait::of(Awaited::Class(class, thread)), None);
                self.thread.repeats_op = true;
                return self.switch();
            }
            self.thread.initialize(class, &mut self.image, &mut self.heap)?;
            if *self.image.class_state(class) == ClassState::Done {
                self.turns.scheduler.wake_all(Awaited::Class(class, self.thread.id));
            }
        }
        Ok(())
    }

    /// Comes when the first frame of any thread but the main one has returned.
    pub(super) fn end_thread(&mut self) -> Faulty {
        self.turns.scheduler.end();
        self.switch()
    }

    /// Runs another thread, now that this one has begun to wait, given way or ended.
    pub(super) fn switch(&mut self) -> Faulty {
        let scheduler = &self.turns.scheduler;
        if self.thread.id == ThreadId::FINALIZER && scheduler.is_awaited(Awaited::Garbage) {
            self.thread.slice = fresh_slice(self.thread.id);
        } else {
            self.end_slice();
            let now = self.now_if_any_deadline()?;
            self.turns.scheduler.expire(now);
            self.watch_for_deadlock(now)?;
        }
        self.run_next()
    }

    fn end_slice(&mut self) {
        self.charge_ticks();
        self.thread.slice = fresh_slice(self.thread.id);
    }

    fn now_if_any_deadline(&mut self) -> Faulty<Time> {
        if self.turns.scheduler.deadlines().len() > 0 { self.now() } else { Ok(self.turns.time.latest) }
    }

    fn run_next(&mut self) -> Faulty {
        if self.are_finalizers_due() {
            self.wake_finalizer_thread()?;
        }
        let next = loop {
            if let Some(next) = self.turns.scheduler.next() {
                break next;
            }
            let Some((deadline, _)) = self.turns.scheduler.deadlines().next() else {
                return Err(Cause::Deadlock.into());
            };
            let now = self.idle_until(deadline)?;
            self.turns.scheduler.expire(now);
        };
        if let Some(mut other) = self.turns.parked.remove(&next) {
            self.thread.allocated_bytes = self.thread_allocated_bytes();
            self.turns.allocated_before = self.heap.allocated_bytes();
            self.turns.switches += 1;
            other.steps_left = self.thread.steps_left;
            std::mem::swap(&mut self.thread, &mut other);
            self.image.use_thread_statics(&self.thread);
            let is_alive = self.turns.scheduler.is_alive(other.id);
            self.watch_parking(&mut other, is_alive);
            if is_alive {
                self.turns.parked.insert(other.id, other);
            }
        }
        let repeats_op = std::mem::take(&mut self.thread.repeats_op);
        self.thread.stack.next = self.thread.stack.next.moved(-isize::from(repeats_op));
        Ok(())
    }

    fn wake_finalizer_thread(&mut self) -> Faulty {
        if !self.turns.scheduler.wake_one(Awaited::Garbage) {
            // SAFETY: the upcall takes nothing.
            let started = unsafe { self.start_thread(ThreadId::FINALIZER, KnownMethod::RunFinalizers, &[]) };
            // The running thread has left the queue, so it could not be thrown anything.
            started.map_err(|_| Cause::no_memory_to("start the finalizer thread"))?;
        }
        self.turns.scheduler.hurry_latest();
        Ok(())
    }
}
