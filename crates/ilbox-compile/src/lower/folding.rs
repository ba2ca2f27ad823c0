//! The boxes that .NET never allocates, even in unoptimised code, because it reads them as idioms.
//!
//! They are folded for generic parameters, so that generic code costs what it does on .NET. A box of a
//! named type is there to be measured, and is folded only on request.

use ilbox_il::{Action, Comparison, Operand, Relation, TypeSig};
use ilbox_types::TypeId;

use super::Lowering;
use super::place::Place;
use super::stack::{Held, Value};
use crate::error::Checked;
use crate::{Kind, Op, Slot};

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
        const NOT_NULL: Action = Action::Compare(Comparison { relation: Relation::Greater, unsigned: true });
        let is_wanted = matches!(&self.instruction().operand, Operand::Type(ty) if is_generic(ty));
        if !is_wanted && !self.compiler.options.fold_boxes {
            return Ok(false);
        }
        let boxed = self.boxed_type(ty)?;
        let tested = self.type_ahead(1, Action::IsInstance);
        let passes = match tested {
            Some(tested) => {
                let tested = self.types.nullable_of(tested).unwrap_or(tested);
                self.types.is_assignable(boxed, tested)
            }
            None => true,
        };
        let next = 1 + u32::from(tested.is_some());

        let consumed = if let Some(unboxed) = self.type_ahead(next, Action::UnboxAny) {
            if !passes || !self.convert_without_box(ty, unboxed, value)? {
                return Ok(false);
            }
            next
        } else {
            let consumed = match (self.peek_action(next), self.peek_action(next + 1)) {
                (Some(Action::BranchIf(_)), _) => next - 1,
                (Some(Action::LoadNull), Some(NOT_NULL)) if tested.is_some() => next + 1,
                (Some(Action::LoadNull), Some(Action::Compare(_))) if tested.is_none() && boxed != ty => {
                    // The flag and a zero compare as the box and null would.
                    self.push_has_value(value)?;
                    self.push(Kind::Int32, Held::Constant(0))?;
                    self.index += 1;
                    return Ok(true);
                }
                _ => return Ok(false),
            };
            if passes && boxed != ty {
                self.push_has_value(value)?;
            } else {
                self.push(Kind::Int32, Held::Constant(passes.into()))?;
            }
            consumed
        };
        self.index += consumed;
        Ok(true)
    }

    /// The type named by the instruction `distance` ahead, if it is an `action` and the type loads.
    fn type_ahead(&mut self, distance: u32, action: Action) -> Option<TypeId> {
        let instruction = self.peek(distance).filter(|instruction| instruction.opcode.action() == action)?;
        let Operand::Type(ty) = &instruction.operand else { return None };
        self.load_type(ty).ok()
    }

    /// Pushes what boxing a `from` and unboxing a `to` would give, unless that is an exception.
    fn convert_without_box(&mut self, from: TypeId, to: TypeId, value: Value) -> Checked<bool> {
        if self.unboxed_identity(from) == self.unboxed_identity(to) {
            let value = self.coerce(value, to)?;
            self.push_as(value, value.kind);
        } else if self.types.nullable_of(from) == Some(to) {
            let (nullable, scratch) = (self.read(value), value.home.after(value.slots));
            // With no value there would be no box, and unboxing null throws.
            self.emit(Op::ExtendUnsigned8(crate::Unary { dst: scratch, src: nullable }));
            self.emit(Op::CheckNotNull { object: scratch });
            let place = Place::Frame(nullable.byte_offset() + self.nullable_value_offset(from)?);
            self.without_fusing(|lowering| lowering.load(place, to, scratch))?;
        } else if self.types.nullable_of(to) == Some(from) {
            self.wrap_in_nullable(to, from, value)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn wrap_in_nullable(&mut self, nullable: TypeId, ty: TypeId, value: Value) -> Checked {
        let home = self.push_temporary(Kind::Struct(nullable))?;
        let (aside, count) = (self.top(), self.top().0 - home.0);
        self.use_slots_below(aside.after(value.slots))?;
        self.copy_to(value, aside);
        self.emit(Op::ZeroSlots { dst: home, count });
        self.emit(Op::Constant { dst: home, value: 1 });
        let place = Place::Frame(Slot::byte_offset(home) + self.nullable_value_offset(nullable)?);
        self.store(place, ty, Value { home: aside, held: Held::Home, ..value })
    }
}
