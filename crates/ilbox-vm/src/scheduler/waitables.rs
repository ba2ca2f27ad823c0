//! What can be taken and given back: events, semaphores, mutexes, and the locks of objects.

use ilbox_heap::{Claimant, NoRoom};

use super::{Awaited, Scheduler, ThreadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waitable {
    Event {
        is_set: bool,
        is_manual: bool,
    },
    Semaphore {
        count: i64,
        most: i64,
    },
    /// A mutex with no owner. An object's lock then has no entry at all.
    Free {
        is_abandoned: bool,
    },
    Owned {
        owner: ThreadId,
        entries: i64,
    },
}

impl Waitable {
    pub fn owner(self) -> Option<ThreadId> {
        if let Self::Owned { owner, .. } = self { Some(owner) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandleError {
    /// It is closed, or of another kind.
    Invalid,
    /// A semaphore would pass its greatest count.
    Full,
    NotOwned,
}

impl Scheduler {
    pub fn waitable(&self, item: Awaited) -> Option<Waitable> {
        self.waitables.get(&item).copied()
    }

    pub(super) fn is_available(&self, item: Awaited, thread: ThreadId) -> bool {
        match (item, self.waitable(item)) {
            (_, Some(Waitable::Event { is_set, .. })) => is_set,
            (_, Some(Waitable::Semaphore { count, .. })) => count > 0,
            (_, Some(Waitable::Owned { owner, .. })) => owner == thread,
            (_, Some(Waitable::Free { .. })) | (Awaited::Lock(_), None) => true,
            (Awaited::Foreground, None) => self.foreground_threads == 0,
            (_, None) => false,
        }
    }

    /// Takes what is available, and says whether it was an abandoned mutex.
    pub(super) fn take(&mut self, item: Awaited, thread: ThreadId) -> bool {
        let owned = Waitable::Owned { owner: thread, entries: 1 };
        match self.waitables.get_mut(&item) {
            Some(Waitable::Event { is_set, is_manual }) => *is_set = *is_manual,
            Some(Waitable::Semaphore { count, .. }) => *count -= 1,
            Some(Waitable::Owned { entries, .. }) => *entries += 1,
            Some(mutex @ Waitable::Free { .. }) => {
                self.records.entry(thread).or_default().mutexes.push(item);
                return std::mem::replace(mutex, owned) == Waitable::Free { is_abandoned: true };
            }
            None if matches!(item, Awaited::Lock(_)) => _ = self.waitables.insert(item, owned),
            None => {}
        }
        false
    }

    /// Takes an object's lock for the running thread, unless another has it.
    pub fn try_enter(&mut self, hash: i32) -> Result<bool, NoRoom> {
        Claimant::Program.reserve(&mut self.waitables, 1)?;
        let unentered = Waitable::Owned { owner: self.running, entries: 0 };
        Ok(match self.waitables.entry(Awaited::Lock(hash)).or_insert(unentered) {
            Waitable::Owned { owner, entries } if *owner == self.running => {
                *entries += 1;
                true
            }
            _ => false,
        })
    }

    /// Adds to how often the running thread has entered a lock or a mutex, and gives what that was before. It is 0,
    /// and nothing changes, unless the thread is the owner.
    pub fn count_entries(&mut self, item: Awaited, change: i64) -> i64 {
        let Some(Waitable::Owned { owner, entries }) = self.waitables.get_mut(&item) else { return 0 };
        if *owner != self.running {
            return 0;
        }
        let before = std::mem::replace(entries, *entries + change);
        if *entries <= 0 {
            self.free(item, false);
        }
        before
    }

    fn free(&mut self, item: Awaited, is_abandoned: bool) {
        if matches!(item, Awaited::Lock(_)) {
            self.waitables.remove(&item);
        } else {
            self.disown(item);
            self.waitables.insert(item, Waitable::Free { is_abandoned });
        }
        self.offer(item);
    }

    fn disown(&mut self, mutex: Awaited) {
        if let Some(record) = self.holder_of(mutex).and_then(|owner| self.records.get_mut(&owner))
            && let Some(place) = record.mutexes.iter().rposition(|&owned| owned == mutex)
        {
            record.mutexes.remove(place);
        }
    }

    pub(super) fn abandon_mutexes(&mut self) {
        let owned = self.records.get_mut(&self.running).map(|record| std::mem::take(&mut record.mutexes));
        owned.into_iter().flatten().for_each(|mutex| self.free(mutex, true));
    }

    pub fn new_handle(&mut self, waitable: Waitable) -> Result<i64, NoRoom> {
        Claimant::Program.reserve(&mut self.waitables, 1)?;
        self.handles_given += 1;
        self.waitables.insert(Awaited::Handle(self.handles_given), waitable);
        Ok(self.handles_given)
    }

    pub fn new_mutex(&mut self, name: Option<String>, is_owned: bool) -> Result<i64, NoRoom> {
        let handle = self.new_handle(Waitable::Free { is_abandoned: false })?;
        self.names.extend(name.map(|name| (name, (handle, 1))));
        if is_owned {
            self.take(Awaited::Handle(handle), self.running);
        }
        Ok(handle)
    }

    pub fn open_mutex(&mut self, name: &str) -> Option<i64> {
        let (handle, openings) = self.names.get_mut(name)?;
        *openings += 1;
        Some(*handle)
    }

    /// Says whether it was open.
    pub fn close(&mut self, handle: i64) -> bool {
        if let Some((_, openings)) = self.names.values_mut().find(|(named, _)| *named == handle) {
            *openings -= 1;
            if *openings > 0 {
                return true;
            }
            self.names.retain(|_, &mut (named, _)| named != handle);
        }
        self.disown(Awaited::Handle(handle));
        self.waitables.remove(&Awaited::Handle(handle)).is_some()
    }

    /// Sets an event, releases a mutex, or adds to a semaphore and gives its count before.
    pub fn signal(&mut self, handle: i64, times: i64) -> Result<i64, HandleError> {
        let item = Awaited::Handle(handle);
        let before = match self.waitables.get_mut(&item).ok_or(HandleError::Invalid)? {
            Waitable::Event { is_set, .. } => std::mem::replace(is_set, true).into(),
            Waitable::Semaphore { count, most } if *count + times > *most => return Err(HandleError::Full),
            Waitable::Semaphore { count, .. } => std::mem::replace(count, *count + times),
            Waitable::Free { .. } | Waitable::Owned { .. } => {
                return if self.count_entries(item, -1) > 0 { Ok(0) } else { Err(HandleError::NotOwned) };
            }
        };
        self.offer(item);
        Ok(before)
    }

    pub fn reset(&mut self, handle: i64) -> Result<i64, HandleError> {
        match self.waitables.get_mut(&Awaited::Handle(handle)) {
            Some(Waitable::Event { is_set, .. }) => Ok(std::mem::replace(is_set, false).into()),
            _ => Err(HandleError::Invalid),
        }
    }
}
