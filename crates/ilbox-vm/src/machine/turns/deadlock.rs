//! Finds that the program will never go on, and says what each thread waits for.
//!
//! It is certain when no thread is ready and none has a timeout. A periodic timer keeps that from ever being so, and
//! for all that can be known, it may yet wake anyone. So then it takes threads that wait for each other, and a
//! foreground that has long been silent.

use ilbox_compile::Slot;
use ilbox_heap::PAYLOAD_OFFSET;
use ilbox_types::TypeId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::fault::{Fault, Faulty};
use crate::machine::Vm;
use crate::scheduler::{Awaited, MILLISECOND, Time, Waitable};
use crate::{Cause, Deadlock, ThreadId, Waiter};

/// How long the silence must last.
const PATIENCE: Time = 30_000 * MILLISECOND;

/// It polls for as long as the pool has work that it may start no thread for.
const GATE_THREAD: &str = ".NET TP Gate";

/// The library's locks that are built on events, each with the field that has its owner's number.
const LOCKS: [(&str, &str); 2] = [
    ("System.Threading.Lock", "_owningThreadId"),
    ("System.Threading.ReaderWriterLockSlim", "_writeLockOwnerId"),
];

/// How many of a waiting thread's frames may lie above such a lock's own.
const FRAMES_ABOVE_LOCK: usize = 8;

/// Since when only threads of one kind have run.
#[derive(Default)]
pub struct Watch {
    only_background: Option<Time>,
    only_gate: Option<Time>,
}

impl Vm<'_> {
    /// Comes at the end of each turn.
    pub(super) fn watch_for_deadlock(&mut self, now: Time) -> Faulty {
        let (scheduler, watch) = (&self.turns.scheduler, &mut self.turns.watch);
        if !scheduler.is_named(self.thread.id, GATE_THREAD) {
            watch.only_gate = None;
        } else if now.saturating_sub(*watch.only_gate.get_or_insert(now)) > PATIENCE
            && !scheduler.is_any_ready()
            && scheduler.deadlines().all(|(_, thread)| thread == self.thread.id)
        {
            return Err(self.deadlock());
        }
        if !scheduler.is_background(self.thread.id) {
            watch.only_background = None;
        } else if now.saturating_sub(*watch.only_background.get_or_insert(now)) > PATIENCE {
            watch.only_background = None;
            let is_silent = |id| scheduler.is_background(id) || scheduler.waits_without_timeout(id);
            if self.threads().all(|thread| is_silent(thread.id)) && self.is_any_thread_stuck() {
                return Err(self.deadlock());
            }
        }
        Ok(())
    }

    /// Whether a chain of waits leads in a circle, or to a thread that has ended.
    fn is_any_thread_stuck(&mut self) -> bool {
        let mut chains = FxHashMap::default();
        for first in self.threads().map(|thread| thread.id).collect::<Vec<_>>() {
            let mut next = Some(first);
            while let Some(thread) = next {
                match chains.insert(thread, first) {
                    Some(chain) if chain == first => return true,
                    Some(_) => break,
                    None => {}
                }
                let is_untimed = self.turns.scheduler.waits_without_timeout(thread);
                next = is_untimed.then(|| self.holder_for(thread)).flatten();
                if next.is_some_and(|holder| !self.turns.scheduler.is_alive(holder)) {
                    return true;
                }
            }
        }
        false
    }

    /// A thread without which this one cannot go on.
    fn holder_for(&mut self, thread: ThreadId) -> Option<ThreadId> {
        let scheduler = &self.turns.scheduler;
        let wait = scheduler.wait_of(thread).filter(|wait| wait.needs_all || wait.items.len() == 1)?;
        let is_in_the_way = |&holder: &ThreadId| holder != thread || !wait.needs_all;
        let holder = wait.items.iter().filter_map(|&item| scheduler.holder_of(item)).find(is_in_the_way);
        holder.or_else(|| self.library_lock(thread)?.1)
    }

    /// The one of [`LOCKS`] that a thread waits in, and its owner.
    fn library_lock(&mut self, id: ThreadId) -> Option<(TypeId, Option<ThreadId>)> {
        let thread = self.turns.parked.get(&id).map_or(&self.thread, |parked| parked);
        for frame in thread.stack.activations().take(FRAMES_ABOVE_LOCK).filter(|frame| !frame.is_filter) {
            let (method, types) = (self.image.instruction(frame).0, &mut self.image.types);
            let (owner, has_this) = (types.method(method).owner, types.method(method).def.sig.has_this);
            let known = LOCKS.iter().find(|&&(path, _)| has_this && types.library_path(owner) == Some(path));
            let Some(field) = known.and_then(|(_, name)| types.field_named(owner, name)) else { continue };
            let offset = PAYLOAD_OFFSET + types.field_offset(field).ok()? as usize;
            // SAFETY: a frame's `this` is a root, and of the class that has this field of four bytes.
            let number = unsafe { frame.frame.object(Slot(0))?.as_ptr().add(offset).cast::<i32>().read() };
            return Some((owner, (number > 0).then_some(ThreadId(number as u32))));
        }
        None
    }

    /// Every thread is at an op with a stack map.
    pub(super) fn deadlock(&mut self) -> Fault {
        let alive = self.threads().map(|thread| thread.id).filter(|&id| self.turns.scheduler.is_alive(id));
        let mut ids: Vec<_> = alive.collect();
        ids.sort_unstable();
        let holders: FxHashSet<_> = ids.iter().filter_map(|&id| self.holder_for(id)).collect();
        let mut report = Deadlock { waiters: Vec::new(), others: 0, awaits: self.suspended_awaits() };
        for id in ids {
            let thread = self.turns.parked.get(&id).map_or(&self.thread, |parked| parked);
            let (trace, frames_omitted) = thread.trace_from_users_call(&self.image);
            let has_users_code = trace.iter().any(|frame| !frame.in_library);
            if has_users_code || holders.contains(&id) || !self.turns.scheduler.is_background(id) {
                let (thread, reason) = (self.turns.scheduler.name(id), self.reason_for(id));
                report.waiters.push(Waiter { thread, reason, trace, frames_omitted });
            } else if id != ThreadId::MAIN {
                report.others += 1;
            }
        }
        Cause::Deadlock(report).into()
    }

    /// What follows a thread's name.
    fn reason_for(&mut self, thread: ThreadId) -> String {
        let (lock, holder) = (self.library_lock(thread), self.holder_for(thread));
        let (scheduler, types) = (&self.turns.scheduler, &self.image.types);
        let Some(wait) = scheduler.wait_of(thread) else { return "is running".into() };
        let whose = |verb: &str| match holder.map(|holder| scheduler.name(holder)) {
            Some(name) if name.id == thread => format!(", which it {verb} itself"),
            Some(name) if scheduler.is_alive(name.id) => format!(", which {name} {verb}"),
            Some(name) => format!(", which {name} held when it ended"),
            None => String::new(),
        };
        let subject = wait.subject.map(|ty| types.type_name(ty)).unwrap_or_default();
        let awaited = match (&wait.items[..], lock) {
            ([], _) if scheduler.waits_without_timeout(thread) => return "sleeps for ever".into(),
            ([], _) => return "sleeps".into(),
            (_, Some((lock, _))) => format!("a {}{}", types.simple_name(lock), whose("holds")),
            ([Awaited::Lock(_)], _) => format!("the lock of a {subject}{}", whose("holds")),
            ([Awaited::Pulse(_)], _) => self.signal_for(thread).into(),
            (&[Awaited::End(other)], _) => format!("the end of {}", scheduler.name(other)),
            (&[Awaited::Class(class, _)], _) => {
                let class = types.type_name(self.image.symbols().classes[class]);
                format!("the static constructor of {class}{}", whose("runs"))
            }
            ([Awaited::Foreground], _) => "the foreground threads to end".into(),
            ([Awaited::Garbage], _) => "objects to finalize".into(),
            ([Awaited::Finalizers], _) => "the finalizers".into(),
            ([Awaited::FullCollection], _) => "a full collection".into(),
            (&[handle], _) => match scheduler.waitable(handle) {
                Some(Waitable::Event { .. }) => "an event".into(),
                Some(Waitable::Semaphore { .. }) => "a semaphore".into(),
                _ => format!("a mutex{}", whose("holds")),
            },
            (handles, _) if wait.needs_all => {
                format!("all of {} wait handles{}", handles.len(), whose("holds one of"))
            }
            (handles, _) => format!("any of {} wait handles", handles.len()),
        };
        let timeout = if scheduler.waits_without_timeout(thread) { "" } else { ", with a timeout" };
        format!("waits for {awaited}{timeout}")
    }

    /// Most of the library's waits are a `Monitor.Wait` on an object of its own.
    fn signal_for(&self, id: ThreadId) -> &'static str {
        let thread = self.turns.parked.get(&id).map_or(&self.thread, |parked| parked);
        let types = &self.image.types;
        let owners =
            thread.stack.activations().map(|frame| types.method(self.image.instruction(frame).0).owner);
        let mut paths = owners.map_while(|owner| types.library_path(owner));
        let known = paths.find_map(|path| match path {
            "System.Threading.Tasks.Task" => Some("a task"),
            "System.Threading.SemaphoreSlim" => Some("a SemaphoreSlim"),
            _ => None,
        });
        known.unwrap_or("a signal")
    }
}
