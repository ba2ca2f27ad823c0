//! What a user's collector can get wrong, and how that is put.

use std::collections::VecDeque;
use std::collections::hash_map::Entry as Slot;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::snapshot::{Entry, Snapshot};
use crate::space::length;
use crate::{Address, ObjectRef, RootKind, Word};

/// A wrong answer of an [`Algorithm`](super::Algorithm). It was not carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A sentence that says it all.
    Misplaced(String),
    /// Only the program can name the root.
    Lost(LostObject),
}

/// A live object that was not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LostObject {
    /// As in `#12`.
    pub name: String,
    /// Where it still is.
    pub address: Address,
    /// A root that reaches it.
    pub root: (RootKind, Address),
    /// The objects on the shortest way from that root.
    pub through: Vec<String>,
}

/// A root, and the object that it leads to.
pub(super) type Root = ((RootKind, Address), ObjectRef);

fn check_bounds(what: &str, bytes: &Range<u64>, heap_size: u64) -> Result<(), Mistake> {
    let fault = if bytes.end > heap_size {
        format!("but the heap ends at {heap_size}")
    } else if !(bytes.start | bytes.end).is_multiple_of(Word::BYTES as u64) {
        "but offsets are multiples of 8".into()
    } else {
        return Ok(());
    };
    Err(Mistake::Misplaced(format!("{what} {bytes:?}, {fault}")))
}

/// Checks all of an answer of `allocate` but that it is free.
pub(super) fn check_stretch(stretch: &Range<u64>, size: u64, heap_size: u64) -> Result<(), Mistake> {
    if length(stretch) < size {
        return Err(Mistake::Misplaced(format!("`allocate` gave {stretch:?} for an object of {size} bytes")));
    }
    check_bounds("`allocate` gave", stretch, heap_size)
}

pub(super) fn not_free(stretch: &Range<u64>, Entry { number, bytes, .. }: &Entry) -> Mistake {
    Mistake::Misplaced(format!("`allocate` gave {stretch:?}, but #{number} is at {bytes:?}"))
}

/// Checks where the kept objects go. They come in the order of their new offsets.
pub(super) fn check_places<'a>(
    kept: impl Iterator<Item = (u64, &'a Entry)>,
    heap_size: u64,
) -> Result<(), Mistake> {
    let mut below: Option<(u64, Range<u64>)> = None;
    for (offset, entry @ Entry { number, bytes: from, .. }) in kept {
        let to = offset..offset.saturating_add(entry.size());
        if to != *from {
            check_bounds(&format!("#{number} was moved to"), &to, heap_size)?;
        }
        if to != *from && entry.is_pinned {
            return Err(Mistake::Misplaced(format!(
                "#{number} was moved from {from:?} to {to:?}, but it is pinned"
            )));
        }
        if let Some((other, at)) = below.filter(|(_, at)| at.end > offset) {
            return Err(Mistake::Misplaced(format!("#{number} at {to:?} would overlap #{other} at {at:?}")));
        }
        below = Some((*number, to));
    }
    Ok(())
}

/// Of the live objects that were not kept, the nearest to a root. What lies beyond it is lost by the same slip.
///
/// # Safety
/// The roots are current, and so is the snapshot.
pub(super) unsafe fn nearest_lost(heap: &Snapshot, roots: &[Root]) -> Option<LostObject> {
    let entry = |object| heap.index_of(object).map(|index| &heap.entries[index]);
    let name = |object| entry(object).map_or_else(|| "a large object".into(), |it| format!("#{}", it.number));
    let mut holders: FxHashMap<ObjectRef, Option<ObjectRef>> = FxHashMap::default();
    let mut queue: VecDeque<_> = roots.iter().map(|&(root, object)| (root, None, object)).collect();
    while let Some((root, holder, object)) = queue.pop_front() {
        let Slot::Vacant(unseen) = holders.entry(object) else { continue };
        unseen.insert(holder);
        if entry(object).is_some_and(|entry| entry.place().is_none()) {
            let mut through: Vec<_> = std::iter::successors(holder, |it| holders[it]).map(name).collect();
            through.reverse();
            return Some(LostObject { name: name(object), address: object.address(), root, through });
        }
        // SAFETY: what a root reaches is current.
        unsafe { object.for_each_reference(|_, target| queue.push_back((root, Some(object), target))) };
    }
    None
}
