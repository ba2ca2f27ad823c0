//! Packs steps into JSON of a bounded size. What many steps share is written once, and referred to by index.

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use crate::page::embeddable;
use crate::trace::console::characters;
use crate::trace::records::{
    Card, Cell, Collected, Event, Fate, FrameRecord, InstructionRecord, Keeper, KeeperChanges, Link, Object,
    Step, Variable,
};

/// The most bytes of JSON for the steps and all that they refer to.
const MAX_REPLAY_BYTES: usize = 4 << 20;

#[derive(Clone, Copy)]
enum Table {
    Instructions,
    Cells,
    Objects,
    Variables,
    Frames,
    Roots,
    Keepers,
    Steps,
}

const TABLE_NAMES: [&str; 8] =
    ["places", "cells", "objects", "variables", "frames", "roots", "keepers", "steps"];

/// The steps that a page can replay.
#[derive(Debug, Default)]
pub struct Replay {
    tables: [Vec<String>; TABLE_NAMES.len()],
    indices: [FxHashMap<String, usize>; TABLE_NAMES.len()],
    /// The rows of records that have been seen. Most of a step is as in the last, and is not serialised again.
    known_variables: FxHashMap<Variable, usize>,
    latest_roots: Option<(Vec<Link>, usize)>,
    bytes: usize,
    /// Whether objects have offsets, and collections tell of those.
    is_flat: bool,
}

impl Replay {
    pub fn new(is_flat: bool) -> Self {
        Self { is_flat, ..Self::default() }
    }

    /// Adds the next step, and says whether it fitted. Once one has not, none does.
    pub fn add(&mut self, step: &Step) -> bool {
        let lengths = self.tables.each_ref().map(Vec::len);
        let mut packed = json!({
            "number": step.number,
            "place": step.instruction.as_ref().map(|instruction| self.instruction(instruction)),
            "events": step.events.iter().map(|event| self.event(event)).collect::<Json>(),
            "frames": step.frames.iter().map(|frame| self.frame(frame)).collect::<Json>(),
            "depth": step.depth,
            "roots": self.roots(&step.roots.listed),
            "rootCount": step.roots.count,
            "sizes": step.sizes,
            "allocated": step.allocated,
        });
        if let Some(thread) = &step.next_thread {
            packed["thread"] = thread.to_string().into();
        }
        if self.is_flat {
            packed["collections"] = step.collections.into();
            packed["extent"] = json!(step.extent);
        }
        self.push(Table::Steps, embeddable(&packed));
        let fits = self.bytes <= MAX_REPLAY_BYTES;
        if !fits {
            self.tables.iter_mut().zip(lengths).for_each(|(table, length)| table.truncate(length));
        }
        fits
    }

    /// Whether no step has fitted.
    pub fn is_empty(&self) -> bool {
        self.tables[Table::Steps as usize].is_empty()
    }

    /// The tables, as the members of a JSON object.
    pub(super) fn json_members(&self) -> String {
        let members = TABLE_NAMES.iter().zip(&self.tables);
        members.map(|(name, rows)| format!(r#""{name}":[{}]"#, rows.join(","))).collect::<Vec<_>>().join(",")
    }

    fn push(&mut self, table: Table, row: String) -> usize {
        self.bytes += row.len() + 1;
        self.tables[table as usize].push(row);
        self.tables[table as usize].len() - 1
    }

    fn share(&mut self, table: Table, row: &Json) -> usize {
        let row = embeddable(row);
        if let Some(&index) = self.indices[table as usize].get(&row) {
            return index;
        }
        let index = self.push(table, row.clone());
        self.indices[table as usize].insert(row, index);
        index
    }

    fn instruction(&mut self, instruction: &InstructionRecord) -> usize {
        self.share(Table::Instructions, &json!(instruction))
    }

    fn roots(&mut self, roots: &[Link]) -> usize {
        if let Some((latest, index)) = &self.latest_roots
            && latest == roots
        {
            return *index;
        }
        let index = self.share(Table::Roots, &json!(roots));
        self.latest_roots = Some((roots.to_vec(), index));
        index
    }

    fn keepers(&mut self, changes: &KeeperChanges) -> Json {
        let mut pack = |name, keeper: &Option<Keeper>| match keeper {
            Some(it) => self.share(Table::Keepers, &json!([name, it.holder, it.label, it.skipped])),
            None => self.share(Table::Keepers, &json!([name])),
        };
        changes.iter().map(|(name, keeper)| pack(name, keeper)).collect()
    }

    fn variable(&mut self, variable: &Variable) -> usize {
        if let Some(&index) = self.known_variables.get(variable) {
            return index;
        }
        let index = self.share(Table::Variables, &json!(variable));
        self.known_variables.insert(variable.clone(), index);
        index
    }

    fn variables(&mut self, variables: &[Variable]) -> Json {
        variables.iter().map(|variable| self.variable(variable)).collect()
    }

    fn frame(&mut self, frame: &FrameRecord) -> usize {
        let packed = json!({
            "place": self.instruction(&frame.instruction),
            "isHidden": frame.is_hidden,
            "arguments": self.variables(&frame.arguments),
            "locals": self.variables(&frame.locals),
            "stack": self.variables(&frame.stack),
            "leftOut": frame.left_out,
        });
        self.share(Table::Frames, &packed)
    }

    fn cells(&mut self, cells: &[Cell]) -> Json {
        cells.iter().map(|cell| self.share(Table::Cells, &json!(cell))).collect()
    }

    fn object(&mut self, object: &Object) -> usize {
        let mut packed = json!({
            "name": object.name,
            "kind": object.kind,
            "summary": object.summary,
            "size": object.size,
            "space": object.space as usize,
            "age": object.age,
            "site": object.site.as_ref().map(|site| self.instruction(site)),
            "cells": self.cells(&object.cells),
            "descriptor": object.descriptor.as_ref().map(|it| json!({ "title": it.title, "cells": self.cells(&it.cells) })),
            "links": object.links.iter().map(|link| json!([link.label, link.target])).collect::<Json>(),
        });
        if let Some(offset) = object.offset {
            packed["offset"] = offset.into();
            packed["fillsHole"] = object.fills_hole.into();
        }
        if object.is_block_variable {
            packed["isBlockVariable"] = true.into();
        }
        self.share(Table::Objects, &packed)
    }

    fn event(&mut self, event: &Event) -> Json {
        match event {
            Event::Born(object) => json!({ "is": "born", "object": self.object(object) }),
            Event::MoreBorn(rest) => json!({ "is": "moreBorn", "rest": rest }),
            Event::Met(object) => json!({ "is": "met", "object": self.object(object) }),
            Event::Forgotten(name) => json!({ "is": "forgotten", "name": name }),
            Event::Changed { object, cells, is_card_marked } => json!({
                "is": "changed",
                "object": self.object(object),
                "offsets": cells.iter().map(|cell| cell.offset).collect::<Json>(),
                "isCardMarked": is_card_marked,
            }),
            Event::Held { variable, name, .. } => json!({ "is": "held", "variable": variable, "name": name }),
            Event::Collected(collected) => self.collection(collected),
            Event::NotCollected => json!({ "is": "notCollected" }),
            Event::Kept(changes) => json!({ "is": "kept", "keepers": self.keepers(changes) }),
            Event::Output { text, left_out, end } => {
                json!({ "is": "output", "end": end, "length": characters(text.as_bytes()) + left_out })
            }
        }
    }

    fn collection(&mut self, collected: &Collected) -> Json {
        let totals = &collected.totals;
        let card = |card: &Card| json!({ "space": card.space as usize, "references": card.references });
        let fate = |fate: &Fate| {
            let to = fate.to.map(|space| space as usize);
            match fate.from_offset {
                Some(from) => json!([fate.name, to, fate.has_moved, from, fate.to_offset]),
                None => json!([fate.name, to, fate.has_moved]),
            }
        };
        let mut packed = json!({
            "is": "collected",
            "number": totals.number,
            "generation": totals.generation,
            "reason": totals.reason,
            "before": totals.before,
            "after": totals.after,
            "roots": self.roots(&collected.roots.listed),
            "rootCount": collected.roots.count,
            "rootsAfter": self.roots(&collected.roots_after.listed),
            "queued": collected.queued,
            "queuedCount": collected.queued_count,
            "keepers": self.keepers(&collected.keepers),
            "cardCount": totals.cards_scanned,
            "cards": collected.cards.iter().map(card).collect::<Json>(),
            "fates": collected.fates.iter().map(fate).collect::<Json>(),
            "survivors": collected.survivors,
            "dead": collected.dead,
        });
        if self.is_flat {
            packed["moved"] = json!(collected.moved);
            packed["clearing"] = json!(collected.clearing);
        }
        packed
    }
}
