//! The elements of arrays and strings.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use ilbox_compile::{Binary, Slot};
use ilbox_heap::{LENGTH_OFFSET, VECTOR_DATA_OFFSET, array_data_offset};
use ilbox_types::TypeId;

use super::facts::{Fact, Origin};
use super::places::Place;
use super::pointers::Loaded;
use super::slots::Held;
use super::{Step, Translator};
use crate::{Question, Reason, Trap};

const OUT_OF_RANGE: Reason = Reason::Trap(Trap::IndexOutOfRange);

impl Translator<'_, '_> {
    pub(super) fn length_of(&mut self, array: Value) -> Value {
        let known = self.state.facts.find(|fact| match fact {
            Fact::Length(it, length) if it == array => Some(length),
            _ => None,
        });
        known.unwrap_or_else(|| {
            let length = self.e.load(I32, array, LENGTH_OFFSET as i32);
            self.state.facts.add(Fact::Length(array, length));
            length
        })
    }

    /// The array in `a`, and the place of its element `b`, which is checked.
    fn element(&mut self, op: Binary, data_offset: usize, size: u32) -> Step<(Value, Place)> {
        let (array, index) = (self.object(op.a)?, self.get(op.b));
        let length = self.length_of(array);
        let (position, bound) = self.same_width(index, Held::Value(length));
        let is_inside = match (index, self.e.constant_in(length)) {
            (Held::Constant(index), Some(length)) => (0..length).contains(&index),
            _ => self.state.facts.is_below(index, length),
        };
        if !is_inside {
            let is_below = self.e.ins().icmp(IntCC::UnsignedLessThan, position, bound);
            self.exit_unless(is_below, OUT_OF_RANGE);
            self.state.facts.add(Fact::Index(index, length));
        }
        let wide =
            if self.e.type_of(position) == I32 { self.e.ins().uextend(I64, position) } else { position };
        let distance = self.e.ins().imul_imm_u(wide, i64::from(size));
        let base = self.e.ins().iadd(array, distance);
        self.origins.insert(base, Origin::Element { array });
        Ok((array, Place::Memory(base, data_offset as i32)))
    }

    pub(super) fn load_element(&mut self, op: Binary, data_offset: usize, form: Loaded) -> Step {
        self.element(op, data_offset, form.bytes()).map(|(_, place)| self.load_from(op.dst, place, form))
    }

    pub(super) fn store_element(&mut self, op: Binary, size: u32) -> Step {
        self.element(op, VECTOR_DATA_OFFSET, size).map(|(_, place)| self.store_to(place, op.dst, size))
    }

    pub(super) fn element_address(&mut self, op: Binary, size: u32) -> Step {
        let (_, place) = self.element(op, VECTOR_DATA_OFFSET, size)?;
        let pointer = self.pointer_to(place);
        self.set(op.dst, pointer);
        Ok(())
    }

    pub(super) fn store_reference_element(&mut self, op: Binary) -> Step {
        let ((array, place), value) = (self.element(op, VECTOR_DATA_OFFSET, 8)?, self.get(op.dst));
        if value != Held::Constant(0) {
            self.check_element(array, value)?;
        }
        self.store_reference(array, place, value);
        Ok(())
    }

    /// Arrays are covariant, so the value is tested against the array's own element type.
    fn check_element(&mut self, array: Value, value: Held) -> Step {
        if let Some(class) = self.class_of(array).or_else(|| self.guess_class(array)) {
            return if class.element == TypeId::OBJECT {
                Ok(())
            } else {
                self.check_passes(value, class.element_cast)
            };
        }
        let (value, done, offsets) = (self.value(value, I64), self.e.block(), self.job.layout.table);
        let element = self.table_field(array, offsets.element);
        let takes_all = self.e.test(element, IntCC::Equal, TypeId::OBJECT.index() as i64);
        self.e.jump_if(takes_all, done, &[]);
        self.e.jump_unless(value, done);
        let (cast, ty) = (self.table_field(array, offsets.element_cast), self.table_field(value, offsets.ty));
        let cast = self.e.ins().uextend(I64, cast);
        let scaled = self.e.ins().imul_imm_u(cast, i64::from(Question::CAST_STRIDE));
        let question = self.e.add(scaled, Question::FIRST_CAST.into());
        let passes = self.look_up_passes(question, ty);
        self.exit_unless(passes, Reason::Slow);
        self.e.join(done, &[]);
        Ok(())
    }

    pub(super) fn check_element_type(&mut self, array: Slot, element: TypeId) -> Step {
        let array = self.object(array)?;
        let actual = self.table_field(array, self.job.layout.table.element);
        let is_same = self.e.test(actual, IntCC::Equal, element.index() as i64);
        self.exit_unless(is_same, Reason::Slow);
        Ok(())
    }

    pub(super) fn grid_address(&mut self, op: Binary, column: Slot) -> Step {
        let array = self.object(op.a)?;
        let [(row, _), (column, columns)] = [(op.b, 0), (column, 1)].map(|(index, dimension)| {
            let [length, first] = [dimension, dimension + 2].map(|place| {
                let bound = self.e.load(I32, array, VECTOR_DATA_OFFSET as i32 + 4 * place);
                self.e.ins().sextend(I64, bound)
            });
            let index = self.operand(index, I64);
            let distance = self.e.ins().isub(index, first);
            let is_inside = self.e.ins().icmp(IntCC::UnsignedLessThan, distance, length);
            self.exit_unless(is_inside, OUT_OF_RANGE);
            (distance, length)
        });
        let size = self.table_field(array, self.job.layout.table.element_size);
        let (size, before) = (self.e.ins().uextend(I64, size), self.e.ins().imul(row, columns));
        let flat = self.e.ins().iadd(before, column);
        let distance = self.e.ins().imul(flat, size);
        let base = self.e.ins().iadd(array, distance);
        self.origins.insert(base, Origin::Element { array });
        let pointer = self.pointer_to(Place::Memory(base, array_data_offset(2) as i32));
        self.set(op.dst, pointer);
        Ok(())
    }
}
