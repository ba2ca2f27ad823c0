//! What a binding may ask of threads and of the clock.
//!
//! A binding that makes its thread wait must have no result, so that its stack map still holds while others run. The
//! switch comes when it returns, and another binding then tells how the wait ended.

use std::time::Duration;

use ilbox_il::KnownMethod;

use super::BindingCall;
use crate::fault::Faulty;
use crate::scheduler::{Awaited, MILLISECOND, Scheduler, Time, Wait};
use crate::{Clock, Location, ThreadId};

/// What a look at the clock or a yield costs in virtual time. It keeps a loop that polls from taking long.
const SYSTEM_CALL: Time = 1_000;

/// The types through which a program reads the timestamp.
const STOPWATCHES: [&str; 3] = ["Interop/Sys", "System.Diagnostics.Stopwatch", "System.TimeProvider"];

impl BindingCall<'_, '_> {
    pub fn scheduler(&mut self) -> &mut Scheduler {
        &mut self.vm.turns.scheduler
    }

    pub fn thread(&self, argument: usize) -> ThreadId {
        ThreadId(self.int(argument) as u32)
    }

    pub fn identity_hash(&mut self, argument: usize) -> Faulty<i32> {
        let object = self.object(argument)?;
        let scheduler = &self.vm.turns.scheduler;
        let is_in_use = |hash| {
            scheduler.waitable(Awaited::Lock(hash)).is_some() || scheduler.is_awaited(Awaited::Pulse(hash))
        };
        // SAFETY: it was just read from a root.
        Ok(unsafe { self.vm.heap.identity_hash_unlike(object, is_in_use) })
    }

    pub fn thread_allocated_bytes(&self) -> u64 {
        self.vm.thread_allocated_bytes()
    }

    /// Starts the `Thread` in the first argument, as a background thread.
    pub fn start_thread(&mut self, id: ThreadId) -> Faulty {
        let thread = self.object(0)?;
        // SAFETY: it was just read from a root, and is what the upcall takes.
        unsafe { self.vm.start_thread(id, KnownMethod::RunThread, &[thread.into()]) }
    }

    /// A negative timeout is none.
    pub fn wait(&mut self, wait: Wait, milliseconds: i64) -> Faulty {
        let deadline = match Time::try_from(milliseconds) {
            Ok(0) => {
                self.scheduler().try_without_waiting(&wait);
                return Ok(());
            }
            Ok(milliseconds) => Some(self.vm.now()?.saturating_add(milliseconds * MILLISECOND)),
            Err(_) => None,
        };
        self.scheduler().wait(wait, deadline);
        self.is_leaving = self.vm.turns.scheduler.wait_of(self.vm.thread.id).is_some();
        Ok(())
    }

    pub fn give_way(&mut self) -> Faulty {
        self.vm.spend(SYSTEM_CALL);
        self.is_leaving = true;
        self.vm.give_way()
    }

    /// Moves a virtual clock on, unless this is the finalizer thread.
    pub fn spend(&mut self, time: Time) {
        if self.vm.thread.id != ThreadId::FINALIZER {
            self.vm.spend(time);
        }
    }

    pub fn now(&mut self) -> Faulty<Time> {
        self.spend(SYSTEM_CALL);
        self.vm.now()
    }

    /// The time since 1970.
    pub fn date(&mut self) -> Faulty<Duration> {
        self.spend(SYSTEM_CALL);
        self.vm.date()
    }

    pub fn busy_time(&mut self) -> Faulty<Time> {
        self.vm.busy_time()
    }

    /// Notes where the user's own code first reads a virtual timestamp.
    pub fn note_stopwatch(&mut self) {
        if self.options().clock != Clock::Virtual || self.vm.turns.stopwatch_read_at.is_some() {
            return;
        }
        let (image, types) = (&self.vm.image, &self.vm.image.types);
        let is_stopwatch = |method| {
            types.library_path(types.method(method).owner).is_some_and(|it| STOPWATCHES.contains(&it))
        };
        let reader = self.vm.thread.frames(image).find(|&(method, _)| !is_stopwatch(method));
        self.vm.turns.stopwatch_read_at = reader
            .filter(|&(method, _)| types.is_user_type(types.method(method).owner))
            .map(|(method, index)| Location::of(types, method, Some(index)));
    }
}
