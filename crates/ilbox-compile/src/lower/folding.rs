//! Lowers a [`BoxIdiom`] without its box.
//!
//! This is done for generic parameters, so that generic code costs what it does on .NET. A box of a
//! named type is there to be measured, and is folded only on request, or in .NET's own library.

use ilbox_il::{Action, Operand, TypeSig};
use ilbox_types::TypeId;

use super::Lowering;
use super::lvalue::Lvalue;
use super::stack::{Held, Value};
use crate::error::Checked;
use crate::{BoxIdiom, Kind, Op, Slot};

fn is_generic(ty: &TypeSig) -> bool {
    match ty {
        TypeSig::TypeParam(_) | TypeSig::MethodParam(_) => true,
        TypeSig::Instance(_, arguments) => arguments.iter().any(is_generic),
        _ => false,
    }
}

impl Lowering<'_> {
    /// Lowers `box` together with the instructions that undo it, if they do. `value` has been popped.
    pub(super) fn fold_box(&mut self, ty: TypeId, value: Value) -> Checked<bool> {
        let is_wanted = matches!(&self.instruction().operand, Operand::Type(ty) if is_generic(ty));
        if !is_wanted && !self.is_framework && !self.compiler.options.fold_boxes {
            return Ok(false);
        }
        let is_nullable = self.tested_type(ty)? != ty;
        let ahead = [1, 2, 3].map(|distance| self.peek(distance));
        let found = BoxIdiom::find(self.types, &self.context, ty, |distance| ahead[distance as usize - 1]);
        // Optimised code also knows that a box is never null.
        let actions = ahead.map(|it| it.map(|it| it.opcode.action()));
        let is_compared = matches!(actions, [Some(Action::LoadNull), Some(Action::Compare(_)), _]);
        let found = found.or((is_compared && self.is_framework).then_some((BoxIdiom::ComparedWithNull, 1)));
        let Some((idiom, length)) = found else { return Ok(false) };
        match idiom {
            BoxIdiom::Value(to) => self.convert_without_box(ty, to, value)?,
            BoxIdiom::Exists if is_nullable => self.push_has_value(value)?,
            BoxIdiom::Exists => drop(self.push(Kind::Int32, Held::Constant(1))?),
            BoxIdiom::ComparedWithNull => {
                match is_nullable {
                    true => self.push_has_value(value)?,
                    false => drop(self.push(Kind::Int32, Held::Constant(1))?),
                }
                self.push(Kind::Int32, Held::Constant(0))?;
            }
            BoxIdiom::False => drop(self.push(Kind::Int32, Held::Constant(0))?),
            BoxIdiom::Null => drop(self.push(Kind::Null, Held::Constant(0))?),
        }
        self.index += length;
        Ok(true)
    }

    /// Pushes what boxing a `from` and unboxing a `to` would give.
    fn convert_without_box(&mut self, from: TypeId, to: TypeId, value: Value) -> Checked {
        if self.unboxed_identity(from) == self.unboxed_identity(to) {
            let value = self.coerce(value, to)?;
            self.push_as(value, value.kind);
        } else if self.types.nullable_of(from) == Some(to) {
            let (nullable, scratch) = (self.read(value), value.home.after(value.slots));
            // With no value there would be no box, and unboxing null throws.
            self.emit(Op::ExtendUnsigned8(crate::Unary { dst: scratch, src: nullable }));
            self.emit(Op::CheckNotNull { object: scratch });
            let lvalue = Lvalue::Frame(nullable.byte_offset() + self.nullable_value_offset(from)?);
            self.without_fusing(|lowering| lowering.load(lvalue, to, scratch))?;
        } else {
            self.wrap_in_nullable(to, from, value)?;
        }
        Ok(())
    }

    fn wrap_in_nullable(&mut self, nullable: TypeId, ty: TypeId, value: Value) -> Checked {
        let home = self.push_temporary(Kind::Struct(nullable))?;
        let (aside, count) = (self.top(), self.top().0 - home.0);
        self.use_slots_below(aside.after(value.slots))?;
        self.copy_to(value, aside);
        self.emit(Op::ZeroSlots { dst: home, count });
        self.emit(Op::Constant { dst: home, value: 1 });
        let lvalue = Lvalue::Frame(Slot::byte_offset(home) + self.nullable_value_offset(nullable)?);
        self.store(lvalue, ty, Value { home: aside, held: Held::Home, ..value })
    }
}
