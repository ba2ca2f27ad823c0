//! Says what each thread waits for.

use rustc_hash::FxHashSet;

use crate::machine::Vm;
use crate::machine::thread::Thread;
use crate::scheduler::{Awaited, Waitable};
use crate::{ThreadId, Waiter, Waiting};

impl Vm<'_> {
    /// Every thread is at an op with a stack map, or between two instructions.
    pub(in crate::machine) fn waiting(&mut self) -> Waiting {
        let alive = self.threads().map(|thread| thread.id).filter(|&id| self.turns.scheduler.is_alive(id));
        let mut ids: Vec<_> = alive.collect();
        ids.sort_unstable();
        let holders: FxHashSet<_> = ids.iter().filter_map(|&id| self.holder_for(id)).collect();
        let mut report = Waiting { waiters: Vec::new(), others: 0, awaits: self.suspended_awaits() };
        for id in ids {
            let thread = self.thread_numbered(id);
            let (trace, frames_omitted) = thread.trace_from_users_call(&self.image);
            let has_users_code = trace.iter().any(|frame| !frame.in_library);
            if has_users_code || holders.contains(&id) || !self.turns.scheduler.is_background(id) {
                let (thread, reason) = (self.turns.scheduler.name(id), self.reason_for(id));
                report.waiters.push(Waiter { thread, reason, trace, frames_omitted });
            } else if id != ThreadId::MAIN {
                report.others += 1;
            }
        }
        report
    }

    fn thread_numbered(&self, id: ThreadId) -> &Thread {
        self.turns.parked.get(&id).map_or(&self.thread, |parked| parked)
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
        let thread = self.thread_numbered(id);
        let types = &self.image.types;
        let owners = thread.frames(&self.image).map(|(method, _)| types.method(method).owner);
        let mut paths = owners.map_while(|owner| types.library_path(owner));
        let known = paths.find_map(|path| match path {
            "System.Threading.Tasks.Task" => Some("a task"),
            "System.Threading.SemaphoreSlim" => Some("a SemaphoreSlim"),
            _ => None,
        });
        known.unwrap_or("a signal")
    }
}
