//! Beginning and ending waits.
//!
//! Whoever frees something hands it straight to the first thread in its queue. So no waiter starves, and none wakes
//! to find that it must wait again.

use ilbox_compile::ClassId;
use ilbox_types::TypeId;

use super::{Scheduler, ThreadId, Time};

/// What threads can queue for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Awaited {
    /// An event, a semaphore or a mutex.
    Handle(i64),
    /// The lock of the object with this identity hash.
    Lock(i32),
    /// `Monitor.Pulse` on such an object.
    Pulse(i32),
    End(ThreadId),
    /// The end of a static constructor that this thread runs.
    Class(ClassId, ThreadId),
    /// The end of the last foreground thread.
    Foreground,
    /// Work for the finalizer thread.
    Garbage,
    /// The end of that work.
    Finalizers,
    FullCollection,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Wait {
    /// A sleep has none.
    pub items: Vec<Awaited>,
    pub needs_all: bool,
    pub is_interruptible: bool,
    /// The type of the object that is locked or pulsed, for a report.
    pub subject: Option<TypeId>,
}

impl Wait {
    pub fn of(item: Awaited) -> Self {
        Self { items: vec![item], ..Self::default() }
    }
}

/// How a wait ended. An index is into its items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Outcome {
    Taken(usize),
    /// A mutex is taken whose owner had ended.
    Abandoned(usize),
    #[default]
    TimedOut,
    Interrupted,
}

impl Scheduler {
    /// Makes the running thread wait until the deadline, unless the wait ends at once. `None` is no deadline.
    pub fn wait(&mut self, wait: Wait, deadline: Option<Time>) {
        if self.try_without_waiting(&wait) {
            return;
        }
        let thread = self.running;
        wait.items.iter().for_each(|&item| self.queues.entry(item).or_default().push_back(thread));
        self.contentions += u64::from(matches!(wait.items[..], [Awaited::Lock(_)]));
        self.timed_waits += u64::from(deadline.is_some());
        let deadline = deadline.map(|time| (time, self.timed_waits));
        self.deadlines.extend(deadline.map(|deadline| (deadline, thread)));
        self.records.entry(thread).or_default().wait = Some((wait, deadline));
    }

    /// A wait with a timeout of 0. It says whether the outcome is any other than a timeout.
    pub fn try_without_waiting(&mut self, wait: &Wait) -> bool {
        let record = self.records.entry(self.running).or_default();
        let outcome = match wait.is_interruptible && std::mem::take(&mut record.is_interrupted) {
            true => Some(Outcome::Interrupted),
            false => self.try_to_satisfy(self.running, wait),
        };
        self.records.entry(self.running).or_default().outcome = outcome.unwrap_or_default();
        outcome.is_some()
    }

    /// How the running thread's last wait ended.
    pub fn outcome(&self) -> Outcome {
        self.records.get(&self.running).map(|record| record.outcome).unwrap_or_default()
    }

    pub fn wait_of(&self, thread: ThreadId) -> Option<&Wait> {
        self.records.get(&thread)?.wait.as_ref().map(|(wait, _)| wait)
    }

    pub fn waits_without_timeout(&self, thread: ThreadId) -> bool {
        self.records.get(&thread).is_some_and(|record| matches!(record.wait, Some((_, None))))
    }

    pub fn is_awaited(&self, item: Awaited) -> bool {
        self.queues.contains_key(&item)
    }

    /// The one thread that could give an item up.
    pub fn holder_of(&self, item: Awaited) -> Option<ThreadId> {
        match item {
            Awaited::End(thread) | Awaited::Class(_, thread) => Some(thread),
            Awaited::Finalizers => Some(ThreadId::FINALIZER),
            _ => self.waitables.get(&item)?.owner(),
        }
    }

    /// Whether `thread` is the running one, or waits for it through static constructors alone.
    pub fn is_behind_own_constructor(&self, thread: ThreadId) -> bool {
        let next = |&thread: &ThreadId| match self.wait_of(thread)?.items[..] {
            [Awaited::Class(_, runner)] => Some(runner),
            _ => None,
        };
        std::iter::successors(Some(thread), next).any(|thread| thread == self.running)
    }

    fn try_to_satisfy(&mut self, thread: ThreadId, wait: &Wait) -> Option<Outcome> {
        if !wait.needs_all {
            let index = wait.items.iter().position(|&item| self.is_available(item, thread))?;
            let was_abandoned = self.take(wait.items[index], thread);
            return Some(if was_abandoned { Outcome::Abandoned(index) } else { Outcome::Taken(index) });
        }
        wait.items.iter().all(|&item| self.is_available(item, thread)).then(|| {
            let abandoned = wait.items.iter().filter(|&&item| self.take(item, thread)).count();
            if abandoned > 0 { Outcome::Abandoned(0) } else { Outcome::Taken(0) }
        })
    }

    /// Gives an item to as many of those that wait for it as it will serve.
    pub(super) fn offer(&mut self, item: Awaited) {
        let mut passed = 0;
        while let Some(&thread) = self.queues.get(&item).and_then(|queue| queue.get(passed))
            && self.is_available(item, thread)
        {
            match self.wait_of(thread).cloned().and_then(|wait| self.try_to_satisfy(thread, &wait)) {
                Some(outcome) => self.wake(thread, outcome),
                None => passed += 1,
            }
        }
    }

    /// Says whether any thread was waiting.
    pub fn wake_one(&mut self, item: Awaited) -> bool {
        let first = self.queues.get(&item).and_then(|queue| queue.front().copied());
        first.map(|thread| self.wake(thread, Outcome::Taken(0))).is_some()
    }

    pub fn wake_all(&mut self, item: Awaited) {
        while self.wake_one(item) {}
    }

    pub fn interrupt(&mut self, thread: ThreadId) {
        if self.wait_of(thread).is_some_and(|wait| wait.is_interruptible) {
            self.wake(thread, Outcome::Interrupted);
        } else if let Some(record) = self.records.get_mut(&thread) {
            record.is_interrupted = true;
        }
    }

    /// Each thread that waits with a timeout, the earliest first.
    pub fn deadlines(&self) -> impl ExactSizeIterator<Item = (Time, ThreadId)> {
        self.deadlines.iter().map(|(&(time, _), &thread)| (time, thread))
    }

    /// Ends the waits whose time is up.
    pub fn expire(&mut self, now: Time) {
        while let Some((&(time, _), &thread)) = self.deadlines.first_key_value()
            && time <= now
        {
            self.wake(thread, Outcome::TimedOut);
        }
    }

    fn wake(&mut self, thread: ThreadId, outcome: Outcome) {
        let record = self.records.entry(thread).or_default();
        let Some((wait, deadline)) = record.wait.take() else { return };
        record.outcome = outcome;
        if let Some(deadline) = deadline {
            self.deadlines.remove(&deadline);
        }
        for item in wait.items {
            let queue = self.queues.entry(item).or_default();
            if let Some(place) = queue.iter().position(|&waiting| waiting == thread) {
                queue.remove(place);
            }
            if queue.is_empty() {
                self.queues.remove(&item);
            }
        }
        self.ready.push_back(thread);
    }
}
