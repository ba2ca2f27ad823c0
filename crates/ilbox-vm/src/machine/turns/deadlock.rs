//! Finds that the program will never go on.
//!
//! It is certain when no thread is ready and none has a timeout. A periodic timer keeps that from ever being so, and
//! for all that can be known, it may yet wake anyone. So then it takes threads that wait for each other, and a
//! foreground that has long been silent.

use ilbox_compile::Slot;
use ilbox_heap::PAYLOAD_OFFSET;
use ilbox_types::TypeId;
use rustc_hash::FxHashMap;

use crate::fault::Faulty;
use crate::machine::Vm;
use crate::scheduler::{Awaited, MILLISECOND, Time};
use crate::{Cause, ThreadId};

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
            return Err(Cause::Deadlock.into());
        }
        if !scheduler.is_background(self.thread.id) {
            watch.only_background = None;
        } else if now.saturating_sub(*watch.only_background.get_or_insert(now)) > PATIENCE {
            watch.only_background = None;
            let is_silent = |id| scheduler.is_background(id) || scheduler.waits_without_timeout(id);
            if self.threads().all(|thread| is_silent(thread.id)) && self.is_any_thread_stuck() {
                return Err(Cause::PartialDeadlock.into());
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
    pub(super) fn holder_for(&mut self, thread: ThreadId) -> Option<ThreadId> {
        let scheduler = &self.turns.scheduler;
        let wait = scheduler.wait_of(thread).filter(|wait| wait.needs_all || wait.items.len() == 1)?;
        // A thread joins itself on purpose, to wait for ever.
        (wait.items[..] != [Awaited::End(thread)]).then_some(())?;
        let is_in_the_way = |&holder: &ThreadId| holder != thread || !wait.needs_all;
        let holder = wait.items.iter().filter_map(|&item| scheduler.holder_of(item)).find(is_in_the_way);
        holder.or_else(|| self.library_lock(thread)?.1)
    }

    /// The one of [`LOCKS`] that a thread waits in, and its owner.
    pub(super) fn library_lock(&mut self, id: ThreadId) -> Option<(TypeId, Option<ThreadId>)> {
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
}
