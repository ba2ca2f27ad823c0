//! Which thread runs next, and what the others wait for. Only .NET's own library has more than one.
//!
//! This is bookkeeping by number: frames are in `machine/thread/`, and `machine/turns/` swaps them. Every queue is
//! first come, first served, and nothing here reads a real clock or an address. So a schedule repeats.

mod waitables;
mod waits;

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use rustc_hash::FxHashMap;

pub(crate) use waitables::{HandleError, Waitable};
pub(crate) use waits::{Awaited, Outcome, Wait};

/// The most threads that have started and not ended.
pub const MAX_THREADS: usize = 1 << 16;

/// Nanoseconds since the run began.
pub(crate) type Time = u64;

pub(crate) const MILLISECOND: Time = 1_000_000;

/// A thread's `ManagedThreadId`. None is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreadId(pub u32);

impl ThreadId {
    /// The one that runs `Main`.
    pub const MAIN: Self = Self(1);
    pub(crate) const FINALIZER: Self = Self(2);
}

/// A thread as a report names it: `thread 4 "worker"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThreadName {
    /// Its number.
    pub id: ThreadId,
    /// Its `Thread.Name`.
    pub name: Option<String>,
}

impl fmt::Display for ThreadName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.id, &self.name) {
            (ThreadId::MAIN, None) => write!(out, "the main thread"),
            (ThreadId::FINALIZER, _) => write!(out, "the finalizer thread"),
            (ThreadId(number), None) => write!(out, "thread {number}"),
            (ThreadId(number), Some(name)) => write!(out, "thread {number} \"{name}\""),
        }
    }
}

/// A thread that has started and not ended.
#[derive(Default)]
struct Record {
    name: Option<String>,
    is_background: bool,
    /// Its next wait that can be interrupted ends at once.
    is_interrupted: bool,
    /// With its key in `deadlines`, if it has a timeout.
    wait: Option<(Wait, Option<Deadline>)>,
    /// Of its last wait.
    outcome: Outcome,
    /// Those that it would abandon by ending.
    mutexes: Vec<Awaited>,
}

/// The second number keeps equal times in the order that their waits began.
type Deadline = (Time, u64);

pub(crate) struct Scheduler {
    running: ThreadId,
    records: FxHashMap<ThreadId, Record>,
    foreground_threads: usize,
    ready: VecDeque<ThreadId>,
    deadlines: BTreeMap<Deadline, ThreadId>,
    timed_waits: u64,
    queues: FxHashMap<Awaited, VecDeque<ThreadId>>,
    waitables: FxHashMap<Awaited, Waitable>,
    handles_given: i64,
    /// Each named mutex, with how often it has been opened and not closed.
    names: BTreeMap<String, (i64, u64)>,
    /// `Monitor.LockContentionCount`
    pub contentions: u64,
}

impl Default for Scheduler {
    fn default() -> Self {
        Self {
            running: ThreadId::MAIN,
            records: [(ThreadId::MAIN, Record::default())].into_iter().collect(),
            foreground_threads: 1,
            ready: VecDeque::new(),
            deadlines: BTreeMap::new(),
            timed_waits: 0,
            queues: FxHashMap::default(),
            waitables: FxHashMap::default(),
            handles_given: 0,
            names: BTreeMap::new(),
            contentions: 0,
        }
    }
}

impl Scheduler {
    pub fn thread_count(&self) -> usize {
        self.records.len()
    }

    pub fn foreground_threads(&self) -> usize {
        self.foreground_threads
    }

    pub fn is_alive(&self, thread: ThreadId) -> bool {
        self.records.contains_key(&thread)
    }

    pub fn is_background(&self, thread: ThreadId) -> bool {
        self.records.get(&thread).is_none_or(|record| record.is_background)
    }

    pub fn name(&self, id: ThreadId) -> ThreadName {
        ThreadName { id, name: self.records.get(&id).and_then(|record| record.name.clone()) }
    }

    pub fn is_named(&self, thread: ThreadId, name: &str) -> bool {
        self.records.get(&thread).is_some_and(|record| record.name.as_deref() == Some(name))
    }

    pub fn rename(&mut self, thread: ThreadId, name: Option<String>) {
        if let Some(record) = self.records.get_mut(&thread) {
            record.name = name;
        }
    }

    pub fn set_background(&mut self, thread: ThreadId, is_background: bool) {
        if let Some(record) = self.records.get_mut(&thread) {
            self.foreground_threads += usize::from(record.is_background);
            self.foreground_threads -= usize::from(is_background);
            record.is_background = is_background;
            self.offer(Awaited::Foreground);
        }
    }

    /// Adds a background thread, which runs after those that are ready.
    pub fn start(&mut self, thread: ThreadId) {
        self.records.insert(thread, Record { is_background: true, ..Record::default() });
        self.ready.push_back(thread);
    }

    /// Lets go of all that the running thread holds, and of those that wait for its end.
    pub fn retire(&mut self) {
        self.set_background(self.running, true);
        self.abandon_mutexes();
        self.wake_all(Awaited::End(self.running));
    }

    pub fn end(&mut self) {
        self.retire();
        self.records.remove(&self.running);
    }

    /// The running thread goes on after all that are ready, and all whose time is up.
    pub fn give_way(&mut self, now: Time) {
        self.expire(now);
        self.ready.push_back(self.running);
    }

    /// The running thread keeps its place.
    pub fn step_aside(&mut self) {
        self.ready.push_front(self.running);
    }

    /// Puts the thread that became ready last ahead of the others.
    pub fn hurry_latest(&mut self) {
        self.ready.rotate_right(self.ready.len().min(1));
    }

    pub fn is_any_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    /// Makes the first of the ready threads the running one.
    pub fn next(&mut self) -> Option<ThreadId> {
        self.running = self.ready.pop_front()?;
        Some(self.running)
    }
}
