//! Follows a bounded set of objects from step to step, and says what happened to them.
//!
//! A small heap is followed whole. In a large one, the objects that were most recently born or in the
//! program's hands are. That includes the target of every store, which the program has to hold first.

use std::collections::{BTreeMap, VecDeque};

use ilbox_heap::{Address, HEADER_SIZE, Space, Word};
use ilbox_vm::{Inspector, ObjectView};

use super::census::{Census, Passage};
use super::records::{Event, Name, Object, Role, Series, Tally};
use super::values::Reader;

/// The most new objects that one step describes, and each collection in it. The rest are counted.
const MAX_BIRTHS_PER_STEP: usize = 32;
/// The most objects that are followed at once.
const MAX_FOLLOWED: usize = 400;
/// How much of one object is compared from step to step.
const MAX_COMPARED_BYTES: usize = 1 << 20;
/// How much of all of them is, though the newest are followed whatever their size.
const MAX_COPIED_BYTES: usize = 8 << 20;
/// A recording that opens on a large heap takes in this many of its newest objects, reachable or not.
const NEWEST_AT_OPENING: usize = 24;
/// How many of an array's latest changes its drawing includes.
const REMEMBERED_CHANGES: usize = 16;

/// Where an instruction may have changed objects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// It stores into no object but a new one. This is most instructions.
    Frame,
    /// At most in those that its frame held, which spares a search.
    Held,
    Anywhere,
}

struct Followed {
    view: ObjectView,
    kind: String,
    /// Its bytes at the last look.
    bytes: Vec<u8>,
    /// The same with names in place of addresses, so that a move is not taken for a change.
    contents: Vec<u8>,
    /// The offsets that changed most recently, latest first.
    changes: Vec<usize>,
    last_used: u64,
}

#[derive(Default)]
pub(super) struct Follower {
    objects: BTreeMap<Name, Followed>,
    copied_bytes: usize,
    clock: u64,
    /// The clock before the objects that were sighted at the last look.
    held_since: u64,
    pub events: Vec<Event>,
}

impl Follower {
    /// Takes in the heap as it is: first what the roots reach, nearest first, and then the newest objects.
    pub fn open(&mut self, reader: &mut Reader<'_, '_, '_>) {
        reader.census.for_each_newborn(reader.program, drop);
        reader.census.keeps_reports = true;
        let (mut newest, mut count) = (VecDeque::new(), 0);
        reader.program.for_each_object(|object| {
            if object.space != Space::Immortal {
                count += 1;
                newest.push_front(object);
                newest.truncate(MAX_FOLLOWED);
            }
        });
        newest.truncate(if count <= MAX_FOLLOWED { count } else { NEWEST_AT_OPENING });
        // Some room is left, so that the next few births do not push the roots' objects out.
        let room = MAX_FOLLOWED - 2 * MAX_BIRTHS_PER_STEP - NEWEST_AT_OPENING;
        let mut reached = Vec::new();
        let reach = |reached: &mut Vec<Address>, address| {
            if reached.len() < room && !reached.contains(&address) {
                reached.push(address);
            }
        };
        reader.program.for_each_root(|target, _| reach(&mut reached, target.address()));
        for next in 0..room {
            let Some(&holder) = reached.get(next) else { break };
            reader.program.for_each_reference(holder, |_, target| reach(&mut reached, target));
        }
        reader.sighted.extend(newest.into_iter().rev());
        let reached =
            reached.into_iter().rev().filter_map(|address| reader.program.object_containing(address));
        reader.sighted.extend(reached);
        self.meet_sighted(reader);
    }

    /// What a followed object is, in short.
    pub fn kind_of(&self, name: Name) -> Option<&str> {
        self.objects.get(&name).map(|followed| &*followed.kind)
    }

    fn follow(&mut self, reader: &mut Reader<'_, '_, '_>, view: ObjectView) -> Object {
        let object = reader.object(view, &[]);
        let bytes = compared(reader.program, view).to_vec();
        let contents = with_names(reader.program, reader.census, view);
        self.copied_bytes += bytes.len();
        self.clock += 1;
        let (kind, last_used) = (object.kind.clone(), self.clock);
        self.objects
            .insert(object.name, Followed { view, kind, bytes, contents, changes: vec![], last_used });
        reader.census.followed.insert(object.name);
        object
    }

    fn remove(&mut self, census: &mut Census, name: Name) {
        self.copied_bytes -= self.objects.remove(&name).map_or(0, |followed| followed.bytes.len());
        census.followed.remove(&name);
    }

    /// As [`Self::meet_sighted`], where those are all that the next instruction has in its hands.
    pub fn meet_held(&mut self, reader: &mut Reader<'_, '_, '_>) {
        self.held_since = self.clock;
        self.meet_sighted(reader);
    }

    /// Follows the objects that the frames and the roots were just seen to hold, and makes room for them.
    pub fn meet_sighted(&mut self, reader: &mut Reader<'_, '_, '_>) {
        for view in std::mem::take(&mut reader.sighted) {
            self.clock += 1;
            match self.objects.get_mut(&reader.census.identify(view).name) {
                Some(followed) => followed.last_used = self.clock,
                None => {
                    let object = self.follow(reader, view);
                    self.events.push(Event::Met(object));
                }
            }
        }
        while self.objects.len() > MAX_FOLLOWED
            || (self.copied_bytes > MAX_COPIED_BYTES && self.objects.len() > MAX_BIRTHS_PER_STEP)
        {
            let stalest = self.objects.iter().min_by_key(|(_, followed)| followed.last_used);
            let Some((&name, _)) = stalest else { break };
            self.remove(reader.census, name);
            self.events.push(Event::Forgotten(name));
        }
    }

    pub fn find_births(&mut self, reader: &mut Reader<'_, '_, '_>) {
        let (mut born, mut rest) = (Vec::new(), Tally::default());
        reader.census.for_each_newborn(reader.program, |object| match born.len() {
            MAX_BIRTHS_PER_STEP => rest.add(object.size),
            _ => born.push(object),
        });
        for view in born {
            let object = self.follow(reader, view);
            let fills_hole = object.offset.is_some_and(|offset| offset < reader.census.top);
            self.events.push(Event::Born(Object { fills_hole, ..object }));
        }
        self.events.extend((rest.objects > 0).then_some(Event::MoreBorn(rest)));
    }

    pub fn find_changes(&mut self, reader: &mut Reader<'_, '_, '_>, reach: Reach) {
        let is_in_reach =
            |followed: &&mut Followed| reach == Reach::Anywhere || followed.last_used > self.held_since;
        for followed in self.objects.values_mut().filter(is_in_reach) {
            self.events.extend(followed.change(reader));
        }
    }

    /// Goes with an object to where a collection has put it, and drops one that died. Gives its kind.
    pub fn pass(&mut self, census: &mut Census, passage: &Passage) -> String {
        let Some(followed) = self.objects.get_mut(&passage.name) else { return String::new() };
        let kind = followed.kind.clone();
        match passage.now {
            Some((address, space)) => {
                followed.view = ObjectView { address, space, offset: passage.now_at, ..followed.view }
            }
            None => self.remove(census, passage.name),
        }
        kind
    }

    /// Where the followed objects lie that can die.
    pub fn mortals(&self) -> impl Iterator<Item = Address> {
        let views = self.objects.values().map(|followed| followed.view);
        views.filter(|view| view.space != Space::Immortal).map(|view| view.address)
    }
}

impl Followed {
    fn change(&mut self, reader: &mut Reader<'_, '_, '_>) -> Option<Event> {
        let bytes = compared(reader.program, self.view);
        if bytes == self.bytes {
            return None;
        }
        self.bytes = bytes.to_vec();
        let contents = with_names(reader.program, reader.census, self.view);
        let before = std::mem::replace(&mut self.contents, contents);
        let differing = || before.iter().zip(&self.contents).enumerate().filter(|(_, (old, new))| old != new);
        differing().next()?;
        let latest = differing().filter_map(|(index, _)| index.checked_sub(HEADER_SIZE));
        // Several bytes of one element would crowd out the other elements.
        let mut changes: Vec<_> = latest.take(Word::BYTES * REMEMBERED_CHANGES).collect();
        reader.keep_element_starts(self.view, &mut changes);
        changes.extend(self.changes.iter().filter(|offset| !changes.contains(offset)).collect::<Vec<_>>());
        changes.truncate(REMEMBERED_CHANGES);
        self.changes = changes;

        let object = reader.object(self.view, &self.changes);
        let mut cells = object.cells.clone();
        cells.retain(|cell| {
            let start = (cell.offset + HEADER_SIZE as i64) as usize;
            let range = start.min(before.len())..(start + cell.size).min(before.len());
            cell.role != Role::Padding && before[range.clone()] != self.contents[range]
        });
        let is_card_marked = cells.iter().any(|cell| {
            let field = self.view.address - HEADER_SIZE + (cell.offset + HEADER_SIZE as i64) as usize;
            let is_collected = |target: &Name| target.series != Series::Static;
            cell.value.targets.iter().any(is_collected) && reader.program.heap().is_card_marked(field)
        });
        (!cells.is_empty()).then_some(Event::Changed { object, cells, is_card_marked })
    }
}

fn compared<'a>(program: &'a Inspector<'_, '_>, view: ObjectView) -> &'a [u8] {
    let bytes = program.bytes(view.address);
    &bytes[..bytes.len().min(MAX_COMPARED_BYTES)]
}

fn with_names(program: &Inspector<'_, '_>, census: &mut Census, view: ObjectView) -> Vec<u8> {
    let mut contents = compared(program, view).to_vec();
    program.for_each_reference(view.address, |offset, target| {
        if let Some(field) = contents.get_mut(HEADER_SIZE + offset..HEADER_SIZE + offset + Word::BYTES)
            && let Some(name) = census
                .name_at(target)
                .or_else(|| program.object_containing(target).map(|target| census.identify(target).name))
        {
            field.copy_from_slice(&(name.number << 2 | name.series as u64).to_le_bytes());
        }
    });
    contents
}
