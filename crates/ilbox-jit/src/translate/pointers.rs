//! Fields and statics, and whatever else is reached through a reference or a pointer.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{InstBuilder, Type, Value};
use ilbox_compile::{AtOffset, Slot};
use ilbox_heap::NULL_AREA;

use super::facts::{Fact, Origin};
use super::places::Place;
use super::slots::{Held, MAX_REGISTER_BYTES, offset_of};
use super::{Step, Translator};
use crate::{Helper, Reason, Trap};

const NULL_REFERENCE: Reason = Reason::Trap(Trap::NullReference);

/// How a few bytes fill a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loaded {
    Signed(Type),
    Unsigned(Type),
    Bits32,
    Bits64,
}

impl Loaded {
    pub fn bytes(self) -> u32 {
        match self {
            Self::Signed(ty) | Self::Unsigned(ty) => ty.bytes(),
            Self::Bits32 => 4,
            Self::Bits64 => 8,
        }
    }
}

impl Translator<'_, '_> {
    /// The object in a slot, whose field the op names.
    pub(super) fn owner(&mut self, slot: Slot) -> Step<Value> {
        let object = self.object(slot)?;
        self.objects.insert(object);
        self.field_of = Some(object);
        Ok(object)
    }

    /// The reference in a slot, or the pointer that a method is called on. It is not null from here on.
    pub(super) fn object(&mut self, slot: Slot) -> Step<Value> {
        let held = self.get(slot);
        let object = self.value(held, I64);
        match self.is_zero(held) {
            Some(true) => return Err(self.exit(NULL_REFERENCE)),
            Some(false) => {}
            None => self.exit_unless(object, NULL_REFERENCE),
        }
        if !self.is_followable(object) {
            self.state.facts.add(Fact::Followable(object));
        }
        Ok(object)
    }

    /// An address in the frame, moved by some bytes, if `size` bytes there still belong to its variable.
    pub(super) fn within_variable(&self, pointer: Held, bytes: i64, size: u32) -> Option<Held> {
        let Held::Frame { offset, variable } = pointer else { return None };
        let offset = u32::try_from(i64::from(offset).checked_add(bytes)?).ok()?;
        let whole = &self.variables[variable as usize];
        let end = whole.slots().end;
        let fits = whole.bytes.start <= offset && offset.checked_add(size)? <= whole.bytes.end;
        (fits && end <= self.state.cells.len()).then_some(Held::Frame { offset, variable })
    }

    /// Where some bytes lie past the reference or the pointer in a slot, which is checked.
    pub(super) fn follow(&mut self, base: Slot, offset: u32, size: u32) -> Step<Place> {
        if self.level().analysis.code.is_on_object(self.level().op) {
            self.owner(base)?;
        }
        let held = self.get(base);
        if let Some(Held::Frame { offset, .. }) = self.within_variable(held, offset.into(), size) {
            return Ok(Place::Frame(offset));
        }
        let pointer = self.value(held, I64);
        match (held, self.origins.get(&pointer)) {
            (Held::Constant(bits), _) if (bits as u64) < NULL_AREA as u64 => {
                return Err(self.exit(NULL_REFERENCE));
            }
            (_, Some(&Origin::Inside { base, offset: first })) => {
                return Ok(Place::Memory(base, first).after(offset));
            }
            (Held::Constant(_) | Held::Frame { .. }, _) => {}
            _ if self.is_followable(pointer) => {}
            _ => {
                self.check_followable(pointer);
                self.state.facts.add(Fact::Followable(pointer));
            }
        }
        Ok(Place::Memory(pointer, offset as i32))
    }

    fn check_followable(&mut self, pointer: Value) {
        let is_valid = match self.job.layout.has_stray_pointers {
            true => self.e.test(pointer, IntCC::UnsignedGreaterThanOrEqual, NULL_AREA as i64),
            false => pointer,
        };
        self.exit_unless(is_valid, NULL_REFERENCE);
    }

    pub(super) fn load_from(&mut self, dst: Slot, place: Place, form: Loaded) {
        let held = match (self.resolve(place), form) {
            (Place::Memory(..), Loaded::Unsigned(_)) => self.read(place, form.bytes()),
            _ => {
                let bytes = self.read(place, form.bytes());
                self.extended(bytes, form)
            }
        };
        self.set(dst, held);
    }

    pub(super) fn store_to(&mut self, place: Place, src: Slot, size: u32) {
        if size > Slot::BYTES {
            return self.copy(place, self.place_of(src), size);
        }
        let held = self.get(src);
        self.write(place, size, held);
    }

    pub(super) fn load_field(&mut self, op: AtOffset, form: Loaded) -> Step {
        self.follow(op.base, op.offset, form.bytes()).map(|place| self.load_from(op.value, place, form))
    }

    pub(super) fn store_field(&mut self, op: AtOffset, size: u32) -> Step<Place> {
        self.follow(op.base, op.offset, size).inspect(|&place| self.store_to(place, op.value, size))
    }

    fn static_at(&mut self, offset: u32) -> Place {
        Place::Memory(self.e.word(self.job.layout.statics + u64::from(offset)), 0)
    }

    pub(super) fn load_static(&mut self, dst: Slot, offset: u32, form: Loaded) {
        let place = self.static_at(offset);
        self.load_from(dst, place, form);
    }

    pub(super) fn store_static(&mut self, src: Slot, offset: u32, size: u32) {
        let place = self.static_at(offset);
        self.store_to(place, src, size);
    }

    pub(super) fn field_address(&mut self, op: AtOffset) -> Step {
        let base = self.get(op.base);
        let address = match self.within_variable(base, op.offset.into(), 1) {
            Some(address) => address,
            None => {
                let place = self.follow(op.base, op.offset, 1)?;
                self.pointer_to(place)
            }
        };
        self.set(op.value, address);
        Ok(())
    }

    pub(super) fn pointer_to(&mut self, place: Place) -> Held {
        let pointer = self.address_of(place);
        if let Place::Memory(base, offset @ 1..) = place {
            self.origins.insert(pointer, Origin::Inside { base, offset });
        }
        Held::Value(pointer)
    }

    pub(super) fn is_on_stack(&mut self, pointer: Value) -> Value {
        let base = self.e.load_at(I64, self.job.layout.slots_base);
        let distance = self.e.ins().isub(pointer, base);
        self.e.test(distance, IntCC::UnsignedLessThan, self.job.layout.slots_bytes as i64)
    }

    /// The object that an address is known to lie in.
    pub(super) fn owner_of(&self, base: Value) -> Option<Value> {
        match self.origins.get(&base) {
            Some(&Origin::Element { array }) => Some(array),
            Some(&Origin::Inside { base, .. }) => self.owner_of(base),
            _ => self.is_object(base).then_some(base),
        }
    }

    /// Leaves if a pointer leads into the frame that starts at a slot, or into a later one.
    pub(super) fn check_outlives(&mut self, pointer: Slot, first_slot: usize) -> Step {
        match self.get(pointer) {
            Held::Frame { offset, .. } if offset >= offset_of(first_slot) => {
                return Err(self.exit(Reason::Slow));
            }
            Held::Frame { .. } | Held::Constant(_) => {}
            Held::Value(pointer) if self.owner_of(pointer).is_some() => {}
            held => {
                let (pointer, start) =
                    (self.value(held, I64), self.e.add(self.frame, offset_of(first_slot).into()));
                self.exit_if_on_stack_from(pointer, start);
            }
        }
        Ok(())
    }

    fn exit_if_on_stack_from(&mut self, pointer: Value, start: Value) {
        let (is_on_stack, done) = (self.is_on_stack(pointer), self.e.block());
        self.e.jump_unless(is_on_stack, done);
        let is_below = self.e.ins().icmp(IntCC::UnsignedLessThan, pointer, start);
        self.exit_unless(is_below, Reason::Slow);
        self.e.join(done, &[]);
    }

    pub(super) fn check_stored_pointer(&mut self, pointer: Slot, destination: Slot) -> Step {
        let destination = self.get(destination);
        if let Held::Frame { offset, .. } = destination {
            let later = self.levels.iter().map(|level| level.start).find(|&start| offset_of(start) > offset);
            return later.map_or(Ok(()), |start| self.check_outlives(pointer, start));
        }
        let (pointer, destination) = (self.operand(pointer, I64), self.value(destination, I64));
        let (is_on_stack, past, zero) =
            (self.is_on_stack(destination), self.e.add(destination, 1), self.e.word(0));
        let start = self.e.ins().select(is_on_stack, past, zero);
        self.exit_if_on_stack_from(pointer, start);
        Ok(())
    }

    /// A size that is known, and small enough to copy or fill word by word.
    fn small_size(size: Held) -> Option<u32> {
        let Held::Constant(size) = size else { return None };
        u32::try_from(size).ok().filter(|size| (1..=MAX_REGISTER_BYTES).contains(size))
    }

    pub(super) fn copy_block(&mut self, to: Slot, from: Slot, size: Slot, are_traced: bool) -> Step {
        let size = self.get(size);
        if let Some(size) = Self::small_size(size) {
            let (from, to) = (self.follow(from, 0, size)?, self.follow(to, 0, size)?);
            self.copy(to, from, size);
            if are_traced {
                self.record_write(to, size);
            }
            return Ok(());
        }
        let arguments = [self.operand(to, I64), self.operand(from, I64), self.value(size, I64)];
        self.copy_bytes(arguments, are_traced);
        Ok(())
    }

    /// From the second to the first, as many as the third. Either may be null if that is none.
    pub(super) fn copy_bytes(&mut self, [to, from, size]: [Value; 3], are_traced: bool) {
        let done = self.e.block();
        self.e.jump_unless(size, done);
        self.check_followable(from);
        self.check_followable(to);
        self.call_helper(Helper::Copy, &[to, from, size]);
        if are_traced && self.job.layout.heap.has_barrier {
            self.call_helper(Helper::RecordWrite, &[to, size]);
        }
        self.e.join(done, &[]);
        self.state.facts.forget_loads();
    }

    pub(super) fn fill_block(&mut self, to: Slot, byte: Slot, size: Slot) -> Step {
        let (byte, size) = (self.get(byte), self.get(size));
        if let (Held::Constant(0), Some(size)) = (byte, Self::small_size(size)) {
            return self.follow(to, 0, size).map(|place| self.zero(place, size));
        }
        let (arguments, done) =
            ([self.operand(to, I64), self.value(byte, I64), self.value(size, I64)], self.e.block());
        self.e.jump_unless(arguments[2], done);
        self.check_followable(arguments[0]);
        self.call_helper(Helper::Fill, &arguments);
        self.e.join(done, &[]);
        self.state.facts.forget_loads();
        Ok(())
    }
}
