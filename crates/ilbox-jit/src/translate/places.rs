//! Reads and writes a few bytes, whether they lie in memory or in slots that are in registers.

use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use ilbox_compile::Slot;

use super::Translator;
use super::facts::Origin;
use super::lessons::{Key, Lesson};
use super::slots::{Held, MAX_REGISTER_BYTES};
use crate::Helper;
use crate::analysis::covering;

#[derive(Clone, Copy)]
pub enum Place {
    /// A byte of the unit's frame.
    Frame(u32),
    /// An offset from an address that may be followed.
    Memory(Value, i32),
}

impl Place {
    pub fn after(self, bytes: u32) -> Self {
        match self {
            Self::Frame(offset) => Self::Frame(offset + bytes),
            Self::Memory(base, offset) => Self::Memory(base, offset + bytes as i32),
        }
    }
}

/// The offset and the size of each word of a value, and of what is left at its end.
fn words(size: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..size).step_by(Slot::BYTES as usize).map(move |offset| (offset, Slot::BYTES.min(size - offset)))
}

impl Translator<'_, '_> {
    /// Loads 4 or 8 bytes, into the registers that their uses want.
    pub(super) fn load(&mut self, base: Value, offset: i32, bytes: u32) -> Held {
        let part = (offset as u32) << 2 | u32::from(base == self.frame) << 1 | u32::from(bytes == 8);
        let key = Key { level: self.level().key, op: self.level().op, part };
        if bytes == 8 && self.lessons.knows(Lesson::Halved(key)) {
            let (low, high) = (self.load(base, offset, 4), self.load(base, offset + 4, 4));
            return self.halves(low, high);
        }
        let types = if bytes == 8 { [I64, F64] } else { [I32, F32] };
        let value = self.e.load(types[usize::from(self.lessons.knows(Lesson::Float(key)))], base, offset);
        self.origins.insert(value, Origin::Loaded(key));
        Held::Value(value)
    }

    /// Stores 1, 2, 4 or 8 bytes.
    pub(super) fn store(&mut self, held: Held, base: Value, offset: i32, bytes: u32) {
        let value = match (held, bytes) {
            (Held::Halves(low, high), 8) => {
                self.e.store(high, base, offset + 4);
                low
            }
            (_, 4 | 8) => self.own_value(held, bytes * 8),
            _ => {
                let wider = self.value(held, I32);
                self.e.ins().ireduce(if bytes == 1 { I8 } else { I16 }, wider)
            }
        };
        self.e.store(value, base, offset);
    }

    /// A place in a pinned variable is just memory.
    pub(super) fn resolve(&self, place: Place) -> Place {
        match place {
            Place::Frame(offset) if self.state.cells[(offset / Slot::BYTES) as usize].is_pinned => {
                Place::Memory(self.frame, offset as i32)
            }
            place => place,
        }
    }

    /// Gives up to 8 bytes. What lies above them in the result is of no meaning, but 4 are sign-extended.
    pub(super) fn read(&mut self, place: Place, bytes: u32) -> Held {
        let first = match (self.resolve(place), bytes) {
            (Place::Memory(base, offset), 4 | 8) => {
                return self.state.facts.loaded(base, offset, bytes).unwrap_or_else(|| {
                    let (held, access) = (self.load(base, offset, bytes), self.access_from(base));
                    self.state.facts.remember_load(base, offset, bytes, access, held);
                    held
                });
            }
            (Place::Memory(base, offset), 1 | 2) => {
                let small = self.e.load(if bytes == 1 { I8 } else { I16 }, base, offset);
                return Held::Value(self.e.ins().uextend(I32, small));
            }
            (Place::Frame(offset), 5..) if offset % 8 == 0 => return self.get_at(offset as usize / 8),
            (_, 5..) => {
                let (low, high) = (self.read(place, 4), self.read(place.after(4), bytes - 4));
                return self.halves(low, high);
            }
            (Place::Frame(offset), _) if offset % 4 + bytes <= 4 => {
                let whole = self.get_at(offset as usize / 8);
                let half = self.half(whole, offset % 8 >= 4);
                return self.drop_low_bytes(half, offset % 4);
            }
            (Place::Frame(offset), _) => 4 - offset % 4,
            (Place::Memory(..), _) => 2,
        };
        let (low, high) = (self.read(place, first), self.read(place.after(first), bytes - first));
        self.splice(low, high, first, bytes - first)
    }

    /// Writes the first few of a slot's bytes.
    pub(super) fn write(&mut self, place: Place, bytes: u32, held: Held) {
        let first = match (self.resolve(place), bytes) {
            (Place::Memory(base, offset), 1 | 2 | 4 | 8) => {
                self.store(held, base, offset, bytes);
                let access = self.access_from(base);
                self.state.facts.forget_loads_after_store(base, offset, bytes, access);
                if bytes == 8 || bytes == 4 && self.is_narrow(held) {
                    self.state.facts.remember_load(base, offset, bytes, access, held);
                }
                return;
            }
            (Place::Frame(offset), 8) if offset % 8 == 0 => return self.set_at(offset as usize / 8, held),
            (_, 5..) => {
                let (low, high) = (self.half(held, false), self.half(held, true));
                self.write(place, 4, low);
                return self.write(place.after(4), bytes - 4, high);
            }
            (Place::Frame(offset), _) if offset % 4 + bytes <= 4 => {
                return self.write_in_half(offset, bytes, held);
            }
            (Place::Frame(offset), _) => 4 - offset % 4,
            (Place::Memory(..), _) => 2,
        };
        let rest = self.drop_low_bytes(held, first);
        self.write(place, first, held);
        self.write(place.after(first), bytes - first, rest);
    }

    fn write_in_half(&mut self, offset: u32, bytes: u32, held: Held) {
        let (slot, is_high) = (offset as usize / 8, offset % 8 >= 4);
        let (old, mut new) = (self.get_at(slot), self.half(held, false));
        if bytes < 4 {
            let old = self.half(old, is_high);
            new = self.splice(old, new, offset % 4, bytes);
        }
        if is_high || !self.is_narrow_slot(slot) {
            let other = self.half(old, !is_high);
            new = if is_high { self.halves(other, new) } else { self.halves(new, other) };
        }
        self.set_at(slot, new);
    }

    fn drop_low_bytes(&mut self, held: Held, bytes: u32) -> Held {
        match held {
            _ if bytes == 0 => held,
            Held::Constant(bits) => Held::Constant((bits as u32 >> (bytes * 8)).into()),
            _ => {
                let value = self.value(held, I32);
                Held::Value(self.e.ins().ushr_imm_u(value, i64::from(bytes * 8)))
            }
        }
    }

    /// The low half of `old`, with the first `bytes` of `new` put in at a byte of it.
    fn splice(&mut self, old: Held, new: Held, at: u32, bytes: u32) -> Held {
        let (shift, mask) = (at * 8, (u32::MAX >> (32 - bytes * 8) << (at * 8)) as i32);
        if let (Held::Constant(old), Held::Constant(new)) = (old, new) {
            return Held::Constant((old as i32 & !mask | (new as i32) << shift & mask).into());
        }
        let (old, new) = (self.value(old, I32), self.value(new, I32));
        let moved = self.e.ins().ishl_imm_u(new, i64::from(shift));
        let (kept, put) =
            (self.e.ins().band_imm_s(old, i64::from(!mask)), self.e.ins().band_imm_s(moved, i64::from(mask)));
        Held::Value(self.e.ins().bor(kept, put))
    }

    pub(super) fn address_of(&mut self, place: Place) -> Value {
        match place {
            Place::Frame(offset) => self.e.add(self.frame, offset.into()),
            Place::Memory(base, offset) => self.e.add(base, offset.into()),
        }
    }

    /// Copies a value. The two may overlap.
    pub(super) fn copy(&mut self, to: Place, from: Place, size: u32) {
        if size > MAX_REGISTER_BYTES {
            return self.copy_in_memory(to, from, size);
        }
        let parts: Vec<_> = words(size).map(|(offset, bytes)| self.read(from.after(offset), bytes)).collect();
        words(size).zip(parts).for_each(|((offset, bytes), held)| self.write(to.after(offset), bytes, held));
    }

    /// The same, into slots that hold nothing else.
    pub(super) fn copy_to_slots(&mut self, first: usize, from: Place, size: u32) {
        if size > MAX_REGISTER_BYTES {
            return self.copy_in_memory(Place::Frame(first as u32 * Slot::BYTES), from, size);
        }
        let parts: Vec<_> = words(size).map(|(offset, bytes)| self.read(from.after(offset), bytes)).collect();
        (first..).zip(parts).for_each(|(slot, held)| self.set_at(slot, held));
    }

    fn copy_in_memory(&mut self, to: Place, from: Place, size: u32) {
        if let Place::Frame(offset) = from {
            self.flush(covering(offset, size));
        }
        let arguments = [self.address_of(to), self.address_of(from), self.e.word(size.into())];
        self.call_helper(Helper::Copy, &arguments);
        self.note_overwritten(to, size);
    }

    pub(super) fn zero(&mut self, place: Place, size: u32) {
        if size <= MAX_REGISTER_BYTES {
            return words(size)
                .for_each(|(offset, bytes)| self.write(place.after(offset), bytes, Held::Constant(0)));
        }
        let arguments = [self.address_of(place), self.e.word(0), self.e.word(size.into())];
        self.call_helper(Helper::Fill, &arguments);
        self.note_overwritten(place, size);
    }

    fn note_overwritten(&mut self, place: Place, size: u32) {
        self.state.facts.forget_loads();
        if let Place::Frame(offset) = place {
            self.note_stored(covering(offset, size));
        }
    }
}
