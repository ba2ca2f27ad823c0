//! A user's collector, which is trusted with nothing.
//!
//! The core marks the heap itself, and then asks the [`Algorithm`] for a plan. Only a plan that keeps every marked
//! object, in a place of its own, is carried out. After any other nothing moves, so the heap stays sound, and the run
//! ends.

mod mistakes;
mod snapshot;

use std::collections::BTreeMap;
use std::ops::Range;

use super::whole_heap::{WholeHeap, Work};
use crate::collect::Collection;
use crate::roots::for_each_root;
use crate::space::{FlatSpace, Memory, Region, length, marked_bytes_in};
use crate::{Address, Claimant, NoRoom, ObjectRef, RootKind};
pub use mistakes::{LostObject, Mistake};
use mistakes::{Root, check_places, check_stretch, nearest_lost, not_free};
use snapshot::Entry;
pub use snapshot::{Algorithm, Object, Snapshot};

pub(super) struct Checked {
    algorithm: Box<dyn Algorithm>,
    /// What is left of the stretch that it gave last.
    rest: Range<u64>,
    /// The offset and the number of each object that the last collection left.
    survivors: Vec<(u64, u64)>,
    /// The stretches that new objects have filled since, in that order, and how many objects came before those.
    filled: Vec<Range<u64>>,
    born_earlier: u64,
    /// The end of each run of objects, by its start.
    occupied: BTreeMap<u64, u64>,
    mistake: Option<Mistake>,
}

impl From<NoRoom> for Mistake {
    fn from(_: NoRoom) -> Mistake {
        Mistake::Misplaced("the system has too little memory left to check its plan".into())
    }
}

impl Checked {
    pub fn new(algorithm: Box<dyn Algorithm>) -> Checked {
        let (survivors, filled, occupied) = Default::default();
        Checked { algorithm, rest: 0..0, survivors, filled, born_earlier: 0, occupied, mistake: None }
    }

    /// Every object, lowest first.
    ///
    /// # Safety
    /// No context is open, and nothing has been freed or moved since the last collection ended.
    unsafe fn entries(&self, space: &FlatSpace) -> Result<Vec<Entry>, NoRoom> {
        let mut entries = Vec::new();
        let mut add = |offset, number| {
            let object = ObjectRef::starting_at(space.address(offset));
            // SAFETY: an object starts at each offset that is given.
            let bytes = offset..offset + unsafe { object.size() } as u64;
            Claimant::Program.reserve(&mut entries, 1)?;
            let (is_pinned, is_marked, moved_to) = Default::default();
            entries.push(Entry { object, number, bytes: bytes.clone(), is_pinned, is_marked, moved_to });
            Ok::<_, NoRoom>(bytes.end)
        };
        self.survivors.iter().try_for_each(|&(offset, number)| add(offset, number).map(drop))?;
        let mut born = self.born_earlier;
        for Range { mut start, end } in self.filled.iter().cloned() {
            while start < end {
                born += 1;
                start = add(start, born)?;
            }
        }
        entries.sort_by_key(|entry| entry.bytes.start);
        Ok(entries)
    }

    fn occupy(&mut self, bytes: Range<u64>) {
        match self.occupied.range_mut(..bytes.start).next_back() {
            Some((_, end)) if *end == bytes.start => *end = bytes.end,
            _ => drop(self.occupied.insert(bytes.start, bytes.end)),
        }
    }

    fn check_free(&self, stretch: &Range<u64>, space: &FlatSpace) -> Result<(), Mistake> {
        if self.occupied.range(..stretch.end).next_back().is_none_or(|(_, &end)| end <= stretch.start) {
            return Ok(());
        }
        // SAFETY: a stretch is asked for only when the last has been given back.
        let entries = unsafe { self.entries(space) }?;
        Err(not_free(stretch, &entries[entries.partition_point(|entry| entry.bytes.end <= stretch.start)]))
    }

    /// Asks for a plan, and carries it out if it is right.
    ///
    /// # Safety
    /// Marking is over.
    unsafe fn follow_plan(
        &mut self,
        space: &mut FlatSpace,
        collection: &mut Collection<'_>,
    ) -> Result<Work, Mistake> {
        // SAFETY: nothing is overwritten until the plan has been checked and every reference has been rewritten.
        unsafe {
            let roots = roots_of(collection);
            let heap = snapshot(self.entries(space)?, &roots, space, collection);
            self.algorithm.collect(&heap);

            let is_alive = |entry: &Entry| Region::of(entry.object).is_marked(entry.object);
            if let Some(Entry { number, .. }) =
                heap.entries.iter().find(|it| is_alive(it) && it.place().is_none())
            {
                let unexplained = || Mistake::Misplaced(format!("#{number} was freed, but it is alive"));
                return Err(nearest_lost(&heap, &roots).map_or_else(unexplained, Mistake::Lost));
            }
            let mut kept: Vec<_> = heap.entries.iter().filter_map(|it| Some((it.place()?, it))).collect();
            kept.sort_by_key(|&(offset, _)| offset);
            check_places(kept.iter().copied(), space.size)?;
            let bytes = |is_wanted: fn(&(u64, &Entry)) -> bool| -> u64 {
                kept.iter().filter(|it| is_wanted(it)).map(|(_, entry)| entry.size()).sum()
            };
            let in_large = marked_bytes_in(&collection.large.regions);
            let marked_bytes = in_large + bytes(|(_, entry)| entry.is_marked.get());
            let copied_bytes = bytes(|&(offset, entry)| offset != entry.bytes.start);

            // A dead object that it keeps is freed all the same, as its weak references have been cleared.
            kept.retain(|(_, entry)| is_alive(entry));
            let mut copies = room_to_move(&kept, copied_bytes, space, collection.memory)?;
            let moved = |object| {
                let offset = heap.index_of(object).and_then(|index| heap.entries[index].place());
                offset.map_or(object, |offset| ObjectRef::starting_at(space.address(offset)))
            };
            collection.report_fates(space, moved);
            collection.update_references(space, moved);
            move_all(&kept, &mut copies, space);

            self.born_earlier += (heap.entries.len() - self.survivors.len()) as u64;
            self.survivors = kept.iter().map(|&(offset, entry)| (offset, entry.number)).collect();
            (self.rest, self.filled, self.occupied) = Default::default();
            kept.iter().for_each(|&(offset, entry)| self.occupy(offset..offset + entry.size()));
            Ok(Work { marked_bytes, copied_bytes })
        }
    }
}

impl WholeHeap for Checked {
    fn take(&mut self, size: u64, space: &FlatSpace) -> Option<Range<u64>> {
        if self.mistake.is_none() && length(&self.rest) < size {
            let stretch = self.algorithm.allocate(size, std::mem::take(&mut self.rest))?;
            let checked = check_stretch(&stretch, size, space.size);
            self.mistake = checked.and_then(|()| self.check_free(&stretch, space)).err();
            self.rest = stretch;
        }
        self.mistake.is_none().then(|| self.rest.clone())
    }

    fn give_back(&mut self, rest: Range<u64>) {
        let filled = std::mem::replace(&mut self.rest, rest).start..self.rest.start;
        if !filled.is_empty() {
            self.occupy(filled.clone());
            self.filled.push(filled);
        }
    }

    fn copy_reserve(&self, used: u64) -> u64 {
        self.algorithm.copy_reserve(used).min(FlatSpace::MOST_BYTES)
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    unsafe fn collect(&mut self, space: &mut FlatSpace, collection: &mut Collection<'_>) -> Work {
        // SAFETY: the heap is sound, and a plan that fails has changed nothing.
        unsafe {
            collection.mark();
            self.follow_plan(space, collection).unwrap_or_else(|mistake| {
                self.mistake = Some(mistake);
                collection.report_fates(space, |survivor| survivor);
                Work { marked_bytes: 0, copied_bytes: 0 }
            })
        }
    }
}

/// Wherever the core's own trace has started from.
unsafe fn roots_of(collection: &mut Collection<'_>) -> Vec<Root> {
    let (Collection { roots, memory, immortal, .. }, mut found) = (collection, Vec::new());
    for_each_root(roots.program, |root, kind, is_interior| {
        found.extend(memory.target_of(*root, is_interior).map(|(it, _)| ((kind, Address::of(root)), it)));
    });
    let mut add = |kind, object| found.push(((kind, Address::NULL), object));
    for row in &roots.handles.rows {
        let target = row.target.filter(|_| row.kind.is_some_and(|kind| kind.is_strong()));
        target.into_iter().chain(row.dependent).for_each(|object| add(RootKind::Handle, object));
    }
    roots.finalization.ready.iter().for_each(|&object| add(RootKind::Finalizer, object));
    for object in immortal.objects() {
        // SAFETY: an immortal object is always current.
        unsafe { object.for_each_reference(|_, target| add(RootKind::Immortal, target)) };
    }
    found
}

unsafe fn snapshot(
    entries: Vec<Entry>,
    roots: &[Root],
    space: &FlatSpace,
    collection: &mut Collection<'_>,
) -> Snapshot {
    let mut heap = Snapshot { size: space.size, entries, roots: roots.iter().map(|root| root.1).collect() };
    for region in &collection.large.regions {
        // SAFETY: a marked object is current.
        region.for_each_marked(|large, _| unsafe { large.for_each_reference(|_, it| heap.roots.push(it)) });
    }
    collection.roots.for_each_pinned(collection.memory, |pin| {
        if let Some(index) = heap.index_of(pin) {
            heap.entries[index].is_pinned = true;
        }
    });
    heap
}

/// Maps the places that objects go to, and returns a buffer with room for all that move.
fn room_to_move(
    kept: &[(u64, &Entry)],
    copied_bytes: u64,
    space: &mut FlatSpace,
    memory: &mut Memory,
) -> Result<Vec<u8>, NoRoom> {
    let mut copies = Vec::new();
    Claimant::Program.reserve(&mut copies, usize::try_from(copied_bytes).map_err(|_| NoRoom)?)?;
    kept.iter().all(|&(offset, _)| space.map(offset, memory)).then_some(copies).ok_or(NoRoom)
}

/// Two objects may change places, so each goes by way of the buffer.
unsafe fn move_all(kept: &[(u64, &Entry)], copies: &mut Vec<u8>, space: &FlatSpace) {
    let moves = |offset: u64, entry: &Entry| offset != entry.bytes.start;
    // SAFETY: each object is read before any is written, and each place is mapped and is no other object's.
    unsafe {
        for (_, entry) in kept.iter().filter(|&&(offset, entry)| moves(offset, entry)) {
            copies.extend(std::slice::from_raw_parts(
                entry.object.start().as_ptr::<u8>(),
                entry.size() as usize,
            ));
        }
        space.regions.iter().for_each(|region| region.forget_objects());
        let mut next = copies.as_ptr();
        for &(offset, entry) in kept {
            let (object, size) = (ObjectRef::starting_at(space.address(offset)), entry.size() as usize);
            if moves(offset, entry) {
                object.start().as_ptr::<u8>().copy_from_nonoverlapping(next, size);
                next = next.add(size);
            }
            Region::of(object).admit(object, size);
        }
        space.mark_admitted();
    }
}
