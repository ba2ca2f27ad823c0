//! Handles: references that the program holds by number, behind `GCHandle`, `WeakReference` and
//! `ConditionalWeakTable`.
//!
//! The numbers come back from untrusted code, so each is checked. One carries a serial number beside its
//! index, which keeps a freed handle invalid when its row is used again.

use crate::collect::DependentLists;
use crate::{Claimant, Heap, NoRoom, ObjectRef};

/// The most handles that a program may hold at once.
pub const MAX_HANDLES: usize = 1 << 24;

/// So many of a number's lowest bits are zero, since .NET's class library keeps flags there.
const TAG_BITS: u32 = 2;

/// What a handle does for its target, in the order of `GCHandleType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandleKind {
    /// Cleared as soon as the target is unreachable, before its finalizer runs.
    Weak,
    /// Cleared when the target is freed.
    WeakTrackResurrection,
    /// Keeps the target alive.
    Normal,
    /// Keeps the target alive, and at its address.
    Pinned,
    /// Cleared when the target is freed, and until then keeps a second object alive: its *dependent*.
    Dependent,
}

impl HandleKind {
    pub(crate) fn is_strong(self) -> bool {
        matches!(self, HandleKind::Normal | HandleKind::Pinned)
    }
}

#[derive(Default)]
pub(crate) struct Row {
    /// How often it has been freed.
    serial: u32,
    /// `None` while the row is free.
    pub kind: Option<HandleKind>,
    pub target: Option<ObjectRef>,
    /// Only a dependent handle has one.
    pub dependent: Option<ObjectRef>,
}

#[derive(Default)]
pub(crate) struct Handles {
    pub rows: Vec<Row>,
    /// It has room for every row, so that freeing a handle cannot fail.
    free: Vec<u32>,
    pub dependent_count: usize,
    pub lists: DependentLists,
}

impl Handles {
    /// The kind and target of each handle that has one.
    pub fn targets(&self) -> impl Iterator<Item = (HandleKind, ObjectRef)> {
        self.rows.iter().filter_map(|row| row.kind.zip(row.target))
    }

    /// The target of each handle whose kind is `wanted`.
    pub fn targets_mut(
        &mut self,
        wanted: impl Fn(HandleKind) -> bool,
    ) -> impl Iterator<Item = &mut Option<ObjectRef>> {
        self.rows.iter_mut().filter(move |row| row.kind.is_some_and(&wanted)).map(|row| &mut row.target)
    }

    /// Every target and every dependent.
    pub fn references_mut(&mut self) -> impl Iterator<Item = &mut ObjectRef> {
        self.rows.iter_mut().flat_map(|row| row.target.iter_mut().chain(&mut row.dependent))
    }

    fn index_of_dependent(&self, handle: u64) -> Option<usize> {
        self.index_of(handle).filter(|&index| self.rows[index].kind == Some(HandleKind::Dependent))
    }

    fn index_of(&self, handle: u64) -> Option<usize> {
        let index = (handle as u32 >> TAG_BITS).checked_sub(1)? as usize;
        let row = self.rows.get(index)?;
        (row.kind.is_some() && number(index, row) == handle).then_some(index)
    }
}

fn number(index: usize, row: &Row) -> u64 {
    u64::from(row.serial) << 32 | (index as u64 + 1) << TAG_BITS
}

impl Heap {
    /// Whether the program holds fewer than [`MAX_HANDLES`]. Ask before making a handle on its behalf.
    pub fn has_room_for_handle(&self) -> bool {
        self.handles.rows.len() - self.handles.free.len() < MAX_HANDLES
    }

    /// Makes a handle. Its number is a multiple of 4, and never 0.
    ///
    /// # Errors
    /// If the table of handles cannot grow.
    ///
    /// # Safety
    /// `target` is current.
    pub unsafe fn new_handle(&mut self, kind: HandleKind, target: Option<ObjectRef>) -> Result<u64, NoRoom> {
        let Handles { rows, free, dependent_count, lists } = &mut self.handles;
        if kind == HandleKind::Dependent {
            lists.reserve(*dependent_count + 1)?;
        }
        let index = match free.pop() {
            Some(index) => index as usize,
            None => {
                Claimant::Program.reserve(rows, 1)?;
                Claimant::Program.reserve(free, rows.len() + 1)?;
                rows.push(Row::default());
                rows.len() - 1
            }
        };
        let row = &mut rows[index];
        (row.kind, row.target) = (Some(kind), target);
        *dependent_count += usize::from(kind == HandleKind::Dependent);
        Ok(number(index, row))
    }

    /// A handle's dependent, or `None` if the number names no dependent handle.
    pub fn handle_dependent(&self, handle: u64) -> Option<Option<ObjectRef>> {
        Some(self.handles.rows[self.handles.index_of_dependent(handle)?].dependent)
    }

    /// Gives a handle another dependent, which the next collection clears if there is no target. Returns `false` if
    /// the number names no dependent handle.
    ///
    /// # Safety
    /// `dependent` is current.
    pub unsafe fn set_handle_dependent(&mut self, handle: u64, dependent: Option<ObjectRef>) -> bool {
        let Some(index) = self.handles.index_of_dependent(handle) else { return false };
        self.release_handle(index);
        self.handles.rows[index].dependent = dependent;
        true
    }

    /// A handle's kind, or `None` if the number names no handle.
    pub fn handle_kind(&self, handle: u64) -> Option<HandleKind> {
        self.handles.rows[self.handles.index_of(handle)?].kind
    }

    /// A handle's target, or `None` if the number names no handle.
    pub fn handle_target(&self, handle: u64) -> Option<Option<ObjectRef>> {
        Some(self.handles.rows[self.handles.index_of(handle)?].target)
    }

    /// Points a handle at another object. Returns `false` if the number names no handle.
    ///
    /// # Safety
    /// `target` is current.
    pub unsafe fn set_handle_target(&mut self, handle: u64, target: Option<ObjectRef>) -> bool {
        let Some(index) = self.handles.index_of(handle) else { return false };
        self.release_handle(index);
        self.handles.rows[index].target = target;
        true
    }

    /// Frees a handle. Returns `false` if the number names no handle.
    pub fn free_handle(&mut self, handle: u64) -> bool {
        let Some(index) = self.handles.index_of(handle) else { return false };
        self.release_handle(index);
        let row = &mut self.handles.rows[index];
        self.handles.dependent_count -= usize::from(row.kind == Some(HandleKind::Dependent));
        *row = Row { serial: row.serial.wrapping_add(1), ..Row::default() };
        self.handles.free.push(index as u32);
        true
    }

    /// Before a row changes: what it keeps alive has been so until now.
    fn release_handle(&mut self, index: usize) {
        let Row { kind, target, dependent, .. } = self.handles.rows[index];
        for held in [target.filter(|_| kind.is_some_and(HandleKind::is_strong)), dependent] {
            // SAFETY: a handle is changed only between allocations.
            unsafe { self.note_reachable(held.into()) };
        }
    }
}
