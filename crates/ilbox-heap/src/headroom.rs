//! Headroom: the memory that is left untaken where the system limits it, as under `ulimit -v`.
//!
//! Rust aborts when an allocation fails. So whatever grows with what a program does, be it the heap or a table of
//! the collector's, the VM's or a tool's, first asks here, and is refused while there is still headroom. The small
//! allocations that never ask, such as those that say what happened, then succeed.

use std::collections::{HashMap, HashSet, TryReserveError, VecDeque};
use std::hash::{BuildHasher, Hash};

use crate::{HeapError, Pages, Shortage};

/// A request below this comes out of the headroom, since asking takes two system calls.
const TOO_SMALL_TO_ASK: usize = 256 << 10;

/// On whose behalf memory is taken. Each is refused sooner than the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Claimant {
    /// The program's objects, and the tables that grow with them.
    #[default]
    Program,
    /// A tool, which must be able to look at a heap that is full.
    Tool,
    /// Literals and the like. The exception that says that memory has run out is one.
    Runtime,
}

/// The system has too little memory left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

impl From<NoRoom> for HeapError {
    fn from(_: NoRoom) -> HeapError {
        HeapError::OutOfMemory(Shortage::System)
    }
}

impl Claimant {
    fn headroom(self) -> usize {
        match self {
            Claimant::Program => 96 << 20,
            Claimant::Tool => 32 << 20,
            Claimant::Runtime => 0,
        }
    }

    /// Asks whether `bytes` could be taken now. It takes nothing.
    ///
    /// # Errors
    /// If too little headroom would be left.
    #[inline]
    pub fn ask(self, bytes: usize) -> Result<(), NoRoom> {
        let is_granted = bytes < TOO_SMALL_TO_ASK || Pages::could_take(bytes, self.headroom());
        if is_granted { Ok(()) } else { Err(NoRoom) }
    }

    /// Makes sure that `extra` more entries can be added to a table without allocating.
    ///
    /// # Errors
    /// If too little headroom would be left. The table is unchanged.
    #[inline]
    pub fn reserve(self, table: &mut impl Growable, extra: usize) -> Result<(), NoRoom> {
        if table.spare() >= extra { Ok(()) } else { self.grow(table, extra) }
    }

    #[cold]
    fn grow(self, table: &mut impl Growable, extra: usize) -> Result<(), NoRoom> {
        self.ask(table.bytes_to_grow(extra))?;
        table.grow(extra).map_err(|_| NoRoom)
    }
}

/// A collection that [`Claimant::reserve`] can grow.
pub trait Growable {
    /// How many more entries fit.
    fn spare(&self) -> usize;
    /// The most memory that [`Self::grow`] would take, counting old storage that is in use until the new is filled.
    fn bytes_to_grow(&self, extra: usize) -> usize;
    /// Makes room for at least `extra` more entries.
    ///
    /// # Errors
    /// The allocator's refusal.
    fn grow(&mut self, extra: usize) -> Result<(), TryReserveError>;
}

/// A list grows by half and does not double, so that less of the memory is out of its reach.
fn grown_list(length: usize, capacity: usize, extra: usize) -> usize {
    length.saturating_add(extra).max(capacity + capacity / 2).max(4)
}

fn list_bytes<Entry>(length: usize, capacity: usize, extra: usize) -> usize {
    /// Linux's allocators remap a larger block than this, and need no second copy of it.
    const MOST_COPIED: usize = if cfg!(target_os = "linux") { 32 << 20 } else { usize::MAX };
    let remapped = (capacity * size_of::<Entry>()).saturating_sub(MOST_COPIED);
    grown_list(length, capacity, extra).saturating_mul(size_of::<Entry>()) - remapped
}

/// A hash table has a power of two of buckets, each with a control byte, and fills seven in eight.
fn hashed_bytes<Entry>(capacity: usize, extra: usize) -> usize {
    let buckets = (capacity.saturating_add(extra).saturating_mul(8) / 7).checked_next_power_of_two();
    buckets.unwrap_or(usize::MAX).saturating_mul(size_of::<Entry>() + 1)
}

macro_rules! growable_lists {
    ($($list:ident),*) => {$(
        impl<T> Growable for $list<T> {
            fn spare(&self) -> usize {
                self.capacity() - self.len()
            }

            fn bytes_to_grow(&self, extra: usize) -> usize {
                list_bytes::<T>(self.len(), self.capacity(), extra)
            }

            fn grow(&mut self, extra: usize) -> Result<(), TryReserveError> {
                self.try_reserve_exact(grown_list(self.len(), self.capacity(), extra) - self.len())
            }
        }
    )*};
}

growable_lists!(Vec, VecDeque);

impl<K: Eq + Hash, V, S: BuildHasher> Growable for HashMap<K, V, S> {
    fn spare(&self) -> usize {
        self.capacity() - self.len()
    }

    fn bytes_to_grow(&self, extra: usize) -> usize {
        hashed_bytes::<(K, V)>(self.capacity(), extra)
    }

    fn grow(&mut self, extra: usize) -> Result<(), TryReserveError> {
        self.try_reserve(extra)
    }
}

impl<T: Eq + Hash, S: BuildHasher> Growable for HashSet<T, S> {
    fn spare(&self) -> usize {
        self.capacity() - self.len()
    }

    fn bytes_to_grow(&self, extra: usize) -> usize {
        hashed_bytes::<T>(self.capacity(), extra)
    }

    fn grow(&mut self, extra: usize) -> Result<(), TryReserveError> {
        self.try_reserve(extra)
    }
}
