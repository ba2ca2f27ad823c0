//! What each slot holds, and when that is written to the frame.

use std::ops::Range;

use cranelift_codegen::ir::types::I32;
use cranelift_codegen::ir::{InstBuilder, Value};
use ilbox_compile::{Reach, Slot};

use super::Translator;
use super::lessons::Lesson;
use super::places::Place;
use crate::analysis::covering;

/// A larger value is never in registers.
pub const MAX_REGISTER_BYTES: u32 = 128;

/// The 64 bits of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Constant(i64),
    /// An integer or a float. One of 32 bits stands for those bits, sign-extended.
    Value(Value),
    /// Two of 32 bits, the low one first.
    Halves(Value, Value),
    /// The address of a byte of the unit's frame, which lies in one of [`Translator::variables`].
    Frame {
        offset: u32,
        variable: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// `None` if it is only in the frame, or else is of no interest.
    pub held: Option<Held>,
    /// The frame has it too.
    pub is_stored: bool,
    /// A pointer may lead here, so it is always in the frame and only there.
    pub is_pinned: bool,
}

impl Cell {
    pub const UNSET: Self = Self { held: None, is_stored: false, is_pinned: false };
    pub const STORED: Self = Self { is_stored: true, ..Self::UNSET };
    pub const PINNED: Self = Self { is_pinned: true, ..Self::STORED };

    pub fn of(held: Held) -> Self {
        Self { held: Some(held), ..Self::UNSET }
    }
}

/// A variable, or a temporary, whose address has been taken.
#[derive(Clone, PartialEq, Eq)]
pub struct Variable {
    /// The key of its level. A temporary has none, as only the next op may use its address.
    pub level: Option<u32>,
    pub bytes: Range<u32>,
}

impl Variable {
    pub fn slots(&self) -> Range<usize> {
        covering(self.bytes.start, self.bytes.len() as u32)
    }
}

pub fn offset_of(slot: usize) -> u32 {
    slot as u32 * Slot::BYTES
}

impl Translator<'_, '_> {
    /// One of the innermost level's, as an index of the state's cells.
    pub(super) fn slot(&self, slot: Slot) -> usize {
        self.level().start + usize::from(slot.0)
    }

    pub(super) fn place_of(&self, slot: Slot) -> Place {
        Place::Frame(offset_of(self.slot(slot)))
    }

    /// Whether the upper half of a slot is padding.
    pub(super) fn is_narrow_slot(&self, slot: usize) -> bool {
        let level = self.levels.iter().rfind(|level| level.start <= slot);
        level.is_some_and(|level| level.analysis.narrow.contains(slot - level.start))
    }

    pub(super) fn get(&mut self, slot: Slot) -> Held {
        self.get_at(self.slot(slot))
    }

    pub(super) fn get_at(&mut self, slot: usize) -> Held {
        let cell = self.state.cells[slot];
        if let Some(held) = cell.held {
            return held;
        }
        let bytes = if self.is_narrow_slot(slot) { 4 } else { 8 };
        match cell {
            Cell { is_pinned: true, .. } => {
                self.read(Place::Memory(self.frame, offset_of(slot) as i32), bytes)
            }
            Cell { is_stored: true, .. } => {
                let held = self.load(self.frame, offset_of(slot) as i32, bytes);
                *self.state.cells[slot].held.insert(held)
            }
            _ => Held::Constant(0),
        }
    }

    pub(super) fn set(&mut self, slot: Slot, held: Held) {
        self.set_at(self.slot(slot), held);
    }

    pub(super) fn set_value(&mut self, slot: Slot, value: Value) {
        self.set(slot, Held::Value(value));
    }

    pub(super) fn set_at(&mut self, slot: usize, held: Held) {
        match &mut self.state.cells[slot] {
            Cell { is_pinned: true, .. } => {
                self.write(Place::Memory(self.frame, offset_of(slot) as i32), 8, held)
            }
            cell if cell.held == Some(held) => {}
            cell => *cell = Cell::of(held),
        }
    }

    /// Sets a slot to an argument or a result, which is always passed as a word.
    pub(super) fn set_received(&mut self, slot: usize, word: Value) {
        let value = if self.is_narrow_slot(slot) { self.e.ins().ireduce(I32, word) } else { word };
        self.set_at(slot, Held::Value(value));
    }

    /// Makes the frame hold what the slots do, for code that will read them there.
    pub(super) fn flush(&mut self, slots: Range<usize>) {
        for slot in slots {
            if let Some(held) = self.state.cells[slot].held {
                self.let_escape(held);
            }
            self.flush_for_collector(slot);
        }
    }

    /// The same, for a slot that only the collector will read. That follows no pointer into a frame.
    pub(super) fn flush_for_collector(&mut self, slot: usize) {
        let cell = &mut self.state.cells[slot];
        if let (Some(held), false) = (cell.held, std::mem::replace(&mut cell.is_stored, true)) {
            let (held, offset) = (self.without_escape(held), offset_of(slot) as i32);
            self.state.facts.forget_loads_at(self.frame, offset, 8);
            self.store(held, self.frame, offset, 8);
        }
    }

    /// Notes that something else has written some slots in the frame.
    pub(super) fn note_stored(&mut self, slots: Range<usize>) {
        self.state.cells[slots]
            .iter_mut()
            .filter(|cell| !cell.is_pinned)
            .for_each(|cell| *cell = Cell::STORED);
    }

    /// Puts those of the innermost level's variables that cannot be in registers into the frame, for good.
    pub(super) fn pin_variables(&mut self, has_escaped: impl Fn(Reach) -> bool) {
        let (code, level) = (self.level().analysis.code.clone(), self.level().key);
        for extent in &code.extents {
            let slot = self.slot(extent.slot);
            if extent.reach == Reach::Blocks
                || extent.bytes > MAX_REGISTER_BYTES
                || has_escaped(extent.reach)
                || self.lessons.knows(Lesson::Escapes { level, slot })
            {
                let slots = covering(offset_of(slot), extent.bytes);
                let is_zero =
                    self.state.cells[slots.clone()].iter().all(|it| *it == Cell::of(Held::Constant(0)));
                if is_zero {
                    self.zero(Place::Memory(self.frame, offset_of(slot) as i32), offset_of(slots.len()));
                } else {
                    self.state.facts.forget_loads_at(
                        self.frame,
                        offset_of(slot) as i32,
                        offset_of(slots.len()),
                    );
                    self.flush(slots.clone());
                }
                self.state.cells[slots].fill(Cell::PINNED);
            }
        }
    }

    /// Runs a `FrameAddress`.
    pub(super) fn frame_address(&mut self, offset: u32) -> Held {
        let (level, start) = (self.level(), offset_of(self.level().start));
        let bytes = level.analysis.bytes_behind(level.op, offset);
        let level = level.analysis.extent_at(offset).map(|_| level.key);
        let variable = Variable { level, bytes: start + bytes.start..start + bytes.end };
        let number = self.variables.iter().rposition(|it| *it == variable).unwrap_or_else(|| {
            self.variables.push(variable);
            self.variables.len() - 1
        });
        Held::Frame { offset: start + offset, variable: number as u32 }
    }

    /// Comes before an address in the frame is used as a number, after which anything may follow it.
    pub(super) fn let_escape(&mut self, held: Held) {
        let Held::Frame { variable, .. } = held else { return };
        let variable = &self.variables[variable as usize];
        let slot = variable.slots().start;
        match variable.level {
            _ if self.state.cells.get(slot).is_none_or(|cell| cell.is_pinned) => {}
            Some(level) => self.lessons.learn(Lesson::Escapes { level, slot }),
            None => self.is_hopeless = true,
        }
    }

    /// The same bits, for a use that never follows them.
    pub(super) fn without_escape(&mut self, held: Held) -> Held {
        match held {
            Held::Frame { offset, .. } => Held::Value(self.e.add(self.frame, offset.into())),
            held => held,
        }
    }
}
