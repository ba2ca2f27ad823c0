//! Threads, locks, wait handles and the clock. `csharp/Scheduler.cs` in `ilbox-dotnet` declares these bindings.

use ilbox_heap::{HeapError, NoRoom};

use super::text;
use crate::fault::Faulty;
use crate::library::bindings::Binding::Rust;
use crate::library::bindings::Row;
use crate::machine::BindingCall;
use crate::scheduler::{Awaited, HandleError, MILLISECOND, Outcome, Scheduler, Time, Wait, Waitable};

/// The machine seems to have been up for an hour, since the library takes a tick count of 0 for none.
const UPTIME_AT_START: Time = 3_600_000 * MILLISECOND;

/// About what a round of `Thread.SpinWait` takes on .NET.
const SPIN: Time = 40;

const NO_TIMEOUT: i64 = -1;

#[rustfmt::skip]
pub(super) static BINDINGS: &[Row] = &[
    ("Start", Rust(|call| call.start_thread(call.thread(1)))),
    ("Rename", Rust(|call| {
        let (thread, name) = (call.thread(0), text(call, 1));
        change(call, |scheduler| scheduler.rename(thread, name))
    })),
    ("SetBackground", Rust(|call| {
        let (thread, is_background) = (call.thread(0), call.flag(1));
        change(call, |scheduler| scheduler.set_background(thread, is_background))
    })),
    ("Interrupt", Rust(|call| {
        let thread = call.thread(0);
        change(call, |scheduler| scheduler.interrupt(thread))
    })),
    ("IsWaiting", Rust(|call| {
        let thread = call.thread(0);
        ask(call, |scheduler| scheduler.wait_of(thread).is_some_and(|wait| wait.is_interruptible))
    })),
    ("IsAnyReady", Rust(|call| ask(call, |scheduler| scheduler.is_any_ready()))),
    ("Retire", Rust(|call| change(call, Scheduler::retire))),
    ("AllocatedBytes", Rust(|call| call.return_int(call.thread_allocated_bytes() as i64))),

    ("Yield", Rust(|call| call.give_way())),
    ("Sleep", Rust(|call| call.wait(Wait { is_interruptible: true, ..Wait::default() }, call.int(0)))),
    ("Join", Rust(|call| call.wait(interruptible(Awaited::End(call.thread(0))), call.int(1)))),
    ("WaitForLock", Rust(|call| wait_on_object(call, Awaited::Lock, call.flag(2)))),
    ("WaitForPulse", Rust(|call| wait_on_object(call, Awaited::Pulse, true))),
    ("WaitForHandles", Rust(wait_for_handles)),
    ("WaitForForeground", Rust(|call| call.wait(Wait::of(Awaited::Foreground), NO_TIMEOUT))),
    ("WaitForFinalizers", Rust(|call| call.wait(Wait::of(Awaited::Finalizers), NO_TIMEOUT))),
    ("WaitForGarbage", Rust(|call| {
        call.scheduler().wake_all(Awaited::Finalizers);
        call.wait(Wait::of(Awaited::Garbage), NO_TIMEOUT)
    })),
    ("WaitForFullCollection", Rust(|call| call.wait(Wait::of(Awaited::FullCollection), call.int(0)))),
    ("StopWaitingForFullCollection", Rust(|call| change(call, |it| it.wake_all(Awaited::FullCollection)))),
    ("Outcome", Rust(|call| ask(call, |scheduler| code_of(scheduler.outcome())))),

    ("TryEnter", Rust(|call| {
        let hash = call.identity_hash(0)?;
        let has_entered = call.scheduler().try_enter(hash).map_err(HeapError::from)?;
        call.return_int(has_entered)
    })),
    ("CountEntries", Rust(|call| {
        let (lock, change) = (Awaited::Lock(call.identity_hash(0)?), call.int(1));
        ask(call, |scheduler| scheduler.count_entries(lock, change))
    })),
    ("Pulse", Rust(|call| {
        let (pulse, wakes_all) = (Awaited::Pulse(call.identity_hash(0)?), call.flag(1));
        change(call, |scheduler| if wakes_all { scheduler.wake_all(pulse) } else { scheduler.wake_one(pulse); })
    })),
    ("Contentions", Rust(|call| ask(call, |scheduler| scheduler.contentions as i64))),

    ("NewEvent", Rust(|call| {
        let event = Waitable::Event { is_manual: call.flag(0), is_set: call.flag(1) };
        return_handle(call, |scheduler| scheduler.new_handle(event))
    })),
    ("NewSemaphore", Rust(|call| {
        let semaphore = Waitable::Semaphore { count: call.int(0), most: call.int(1) };
        return_handle(call, |scheduler| scheduler.new_handle(semaphore))
    })),
    ("NewMutex", Rust(|call| {
        let (name, is_owned) = (mutex_name(call), call.flag(2));
        return_handle(call, |scheduler| scheduler.new_mutex(name, is_owned))
    })),
    ("OpenMutex", Rust(|call| {
        let name = mutex_name(call);
        ask(call, |scheduler| name.and_then(|name| scheduler.open_mutex(&name)).unwrap_or(0))
    })),
    ("IsOpen", Rust(|call| {
        let handle = Awaited::Handle(call.int(0));
        ask(call, |scheduler| scheduler.waitable(handle).is_some())
    })),
    ("Signal", Rust(|call| {
        let (handle, times) = (call.int(0), call.int(1));
        ask(call, |scheduler| scheduler.signal(handle, times).unwrap_or_else(code_of_error))
    })),
    ("Reset", Rust(|call| {
        let handle = call.int(0);
        ask(call, |scheduler| scheduler.reset(handle).unwrap_or_else(code_of_error))
    })),
    ("Close", Rust(|call| {
        let handle = call.int(0);
        ask(call, |scheduler| scheduler.close(handle))
    })),

    ("Uptime", Rust(|call| {
        if call.flag(0) {
            call.note_stopwatch();
        }
        let now = call.now()?;
        call.return_int(UPTIME_AT_START.wrapping_add(now) as i64)
    })),
    ("UnixTicks", Rust(|call| {
        let date = call.date()?;
        call.return_int((date.as_nanos() / 100) as i64)
    })),
    ("BusyTime", Rust(|call| {
        let time = call.busy_time()?;
        call.return_int(time as i64)
    })),
    ("Spin", Rust(|call| {
        call.spend(call.int(0).max(0) as Time * SPIN);
        Ok(())
    })),
];

fn ask<T: Into<i64>>(call: &mut BindingCall, question: impl FnOnce(&mut Scheduler) -> T) -> Faulty {
    let answer = question(call.scheduler());
    call.return_int(answer)
}

fn change(call: &mut BindingCall, change: impl FnOnce(&mut Scheduler)) -> Faulty {
    change(call.scheduler());
    Ok(())
}

fn return_handle(call: &mut BindingCall, make: impl FnOnce(&mut Scheduler) -> Result<i64, NoRoom>) -> Faulty {
    let handle = make(call.scheduler()).map_err(HeapError::from)?;
    call.return_int(handle)
}

fn interruptible(item: Awaited) -> Wait {
    Wait { is_interruptible: true, ..Wait::of(item) }
}

fn wait_on_object(call: &mut BindingCall, item: fn(i32) -> Awaited, is_interruptible: bool) -> Faulty {
    let (item, subject) = (item(call.identity_hash(0)?), Some(call.type_of(0)?));
    call.wait(Wait { is_interruptible, subject, ..Wait::of(item) }, call.int(1))
}

fn wait_for_handles(call: &mut BindingCall) -> Faulty {
    let handles = call.numbers_at(0, call.index(1)?)?;
    let items = handles.into_iter().map(|bytes| Awaited::Handle(i64::from_ne_bytes(bytes))).collect();
    call.wait(
        Wait { items, needs_all: call.flag(2), is_interruptible: call.flag(4), subject: None },
        call.int(3),
    )
}

/// A name with no prefix is the session's, and those that are only for the current user are apart from the rest.
fn mutex_name(call: &BindingCall) -> Option<String> {
    let name = text(call, 0).filter(|name| !name.is_empty())?;
    Some(format!("{} {}", call.flag(1), name.strip_prefix("Local\\").unwrap_or(&name)))
}

/// As the library expects of a wait on Windows, but for the last.
fn code_of(outcome: Outcome) -> i64 {
    match outcome {
        Outcome::Taken(index) => index as i64,
        Outcome::Abandoned(index) => 0x80 + index as i64,
        Outcome::TimedOut => 0x102,
        Outcome::Interrupted => -1,
    }
}

fn code_of_error(error: HandleError) -> i64 {
    match error {
        HandleError::Invalid => -1,
        HandleError::Full => -2,
        HandleError::NotOwned => -3,
    }
}
