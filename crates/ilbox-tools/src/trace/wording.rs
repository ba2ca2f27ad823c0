//! Each collector's own words for where an object is, and for what a collection did. The page has its own, in
//! `collectors.js`.

use ilbox_heap::{BLOCK, Collector, LINE, Space};

use super::flat::Flat;
use super::records::{Collected, Extent, Fate, Object, Tally};
use crate::text::{bytes, counted, grouped};
use crate::{Collection, Options};

const LARGE: &str = "the large-object heap";

#[derive(Clone, Copy)]
pub(super) struct Wording(Option<Flat>);

/// The objects that a collection treated alike.
pub(super) struct Group<'a> {
    pub label: &'static str,
    /// Those that are followed, each with what became of it.
    pub fates: Vec<(&'a Fate, String)>,
    /// All of them.
    pub total: Tally,
}

/// Which objects a [`Group`] has.
#[derive(Clone, Copy)]
enum Who {
    Survivors,
    Moved,
    Unmoved,
    Dead,
}

impl Wording {
    pub const NOT_COLLECTED: &str = "does nothing: under --collector none, garbage is never freed";

    pub fn of(options: &Options) -> Self {
        Self(Flat::of(options))
    }

    /// In the order of [`Space`].
    pub fn space_names(self) -> [&'static str; 5] {
        [if self.0.is_some() { "the heap" } else { "gen 0" }, "gen 1", "gen 2", LARGE, "static data"]
    }

    pub fn space(self, space: Space) -> &'static str {
        self.space_names()[space as usize]
    }

    /// The same in short, for the spaces that are collected.
    pub fn size_labels(self) -> [&'static str; 4] {
        [if self.0.is_some() { "heap" } else { "gen 0" }, "gen 1", "gen 2", "large"]
    }

    /// `in gen 0`, `at offset 24, in a hole`
    pub fn place(self, object: &Object) -> String {
        let hole = match self.0.filter(|_| object.fills_hole).map(|flat| flat.collector) {
            None | Some(Collector::Semispace) => "",
            Some(Collector::Immix) => ", in a freed line",
            Some(_) => ", in a hole",
        };
        self.at(object.space, object.offset) + hole
    }

    fn at(self, space: Space, offset: Option<u64>) -> String {
        match self.0.zip(offset) {
            Some((flat, offset)) => format!("at {}", position(flat, offset)),
            None => format!("in {}", self.space(space)),
        }
    }

    /// What follows `collection 3`.
    pub fn scope(self, totals: &Collection) -> String {
        match self.0 {
            Some(flat) => format!("by {}", flat.collector),
            None => format!("of {}", ["gen 0", "gen 0 and gen 1", "every generation"][totals.generation]),
        }
    }

    /// What became of the objects, in the order of the collector's phases.
    pub fn fates(self, collected: &Collected) -> Vec<Group<'_>> {
        let group = |label, who, outcome: &dyn Fn(&Fate) -> String| Group::of(collected, label, who, outcome);
        let at = |fate: &Fate| self.at(fate.from, fate.from_offset);
        let frees = |fate: &Fate| format!("frees {} {}", bytes(fate.size as u64), at(fate));
        let Some(flat) = self.0 else {
            let outcome = |fate: &Fate| self.passage_of_generations(fate);
            return vec![group("lives", Who::Survivors, &outcome), group("dies", Who::Dead, &outcome)];
        };
        let offsets = |fate: &Fate| [fate.from_offset, fate.to_offset].map(Option::unwrap_or_default);
        let way = |fate: &Fate| {
            let [from, to] = offsets(fate).map(|it| position(flat, it));
            format!("from {from} to {to}")
        };
        match flat.collector {
            Collector::Semispace => {
                let mut copies = group("copy", Who::Moved, &way);
                copies.fates.sort_by_key(|(fate, _)| fate.to_offset);
                let stays = |fate: &Fate| at(fate) + why_not_copied(flat, collected, fate);
                let left = |fate: &Fate| match fate.from_offset {
                    Some(_) => format!("{} is never visited", at(fate)),
                    None => frees(fate),
                };
                vec![copies, group("stay", Who::Unmoved, &stays), group("dead", Who::Dead, &left)]
            }
            Collector::MarkSweep => {
                vec![group("mark", Who::Survivors, &at), group("sweep", Who::Dead, &frees)]
            }
            Collector::MarkCompact => vec![
                group("mark", Who::Survivors, &at),
                group("dead", Who::Dead, &frees),
                group("slide", Who::Moved, &way),
            ],
            Collector::Immix => vec![
                group("mark", Who::Unmoved, &at),
                group("move", Who::Moved, &|fate| {
                    let [from, to] =
                        offsets(fate).map(|it| format!("{} (block {})", grouped(it), grouped(it / BLOCK)));
                    format!("is evacuated from offset {from} to {to}")
                }),
                // A dead object frees nothing by itself: only whole lines are reused.
                group("dead", Who::Dead, &at),
            ],
            _ => vec![
                group("kept", Who::Unmoved, &at),
                group("moved", Who::Moved, &way),
                group("freed", Who::Dead, &at),
            ],
        }
    }

    fn passage_of_generations(self, fate: &Fate) -> String {
        let from = self.space(fate.from);
        match (fate.to.map(|space| self.space(space)), fate.has_moved) {
            (None, _) => format!("frees {} of {from}", bytes(fate.size as u64)),
            (Some(to), true) if to == from => format!("slides within {to}"),
            (Some(to), true) => format!("moves from {from} to {to}"),
            (Some(to), false) if to == from => format!("stays in {to}"),
            (Some(to), false) => format!("passes from {from} to {to} without moving"),
        }
    }

    /// Labelled rows on the state that the collection left.
    pub fn aftermath(self, Collected { totals, clearing, .. }: &Collected) -> Vec<(&'static str, String)> {
        let (top, holes) = (grouped(clearing.after.end), bytes(clearing.hole_bytes));
        let units = |kept, freed, size| {
            format!("{} freed, {} kept ({} each)", grouped(freed), grouped(kept), bytes(size))
        };
        match totals.collector {
            Collector::Semispace => {
                let to = half_filled_by(totals);
                vec![("flip", format!("new objects now go to half {to}, and half {} is the reserve", 3 - to))]
            }
            Collector::MarkSweep | Collector::MarkCompact if clearing.hole_bytes == 0 => {
                vec![("free", format!("one piece, from offset {top} on"))]
            }
            Collector::MarkSweep => vec![("free", format!("{holes} in holes, and all from offset {top} on"))],
            Collector::MarkCompact if totals.pinned_objects > 0 => {
                let pins = counted(totals.pinned_objects, "pin", "pins");
                vec![("free", format!("{holes} in holes because of {pins}, and all from offset {top} on"))]
            }
            Collector::Immix => vec![
                ("lines", units(clearing.lines_kept, clearing.lines_freed, LINE)),
                ("blocks", units(clearing.blocks_kept, clearing.blocks_freed, BLOCK)),
            ],
            _ => Vec::new(),
        }
    }
}

impl<'a> Group<'a> {
    fn of(
        collected: &'a Collected,
        label: &'static str,
        who: Who,
        outcome: &dyn Fn(&Fate) -> String,
    ) -> Self {
        let (total, is_member): (_, fn(&&Fate) -> bool) = match who {
            Who::Survivors => (collected.survivors, |fate| fate.to.is_some()),
            Who::Moved => (collected.moved, |fate| fate.has_moved),
            Who::Unmoved => {
                (collected.survivors.without(collected.moved), |fate| fate.to.is_some() && !fate.has_moved)
            }
            Who::Dead => (collected.dead, |fate| fate.to.is_none()),
        };
        let mut fates: Vec<_> =
            collected.fates.iter().filter(is_member).map(|it| (it, outcome(it))).collect();
        // Those that have no offset come last, in the order of their names.
        fates.sort_by_key(|(fate, _)| fate.from_offset.unwrap_or(u64::MAX));
        Self { label, fates, total }
    }
}

/// `offset 24`, and the part of the heap that it lies in if the collector has parts.
fn position(flat: Flat, offset: u64) -> String {
    let part = match flat.collector {
        Collector::Semispace => format!(" (half {})", flat.half_at(offset)),
        Collector::Immix => format!(" (block {}, line {})", grouped(offset / BLOCK), offset % BLOCK / LINE),
        _ => String::new(),
    };
    format!("offset {}{part}", grouped(offset))
}

/// The program starts in half 1, and every collection flips.
fn half_filled_by(totals: &Collection) -> u64 {
    1 + totals.number % 2
}

fn why_not_copied(flat: Flat, collected: &Collected, fate: &Fate) -> &'static str {
    let is_in_to_space = |offset| flat.half_at(offset) == half_filled_by(&collected.totals);
    // Every copy fits an empty half.
    let Extent { start, end } = collected.clearing.before;
    let was_empty = !is_in_to_space(start) && !is_in_to_space(end.saturating_sub(1));
    match fate.from_offset {
        None => ", where nothing moves",
        Some(offset) if is_in_to_space(offset) => " is in the new half already",
        Some(_) if collected.totals.pinned_objects == 0 => " finds no room for a copy",
        Some(_) if was_empty => " is pinned",
        Some(_) => " is pinned, or finds no room for a copy",
    }
}
