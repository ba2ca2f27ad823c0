//! Lowers calls of methods that only move values in and out of their own fields, with no call at all.
//!
//! These are most properties and constructors. Such a method cannot allocate, and cannot throw once `this`
//! is known not to be null, so no count and no stack trace can tell that it was never entered.

use ilbox_il::{Action, Instruction, Operand, TypeFlags};
use ilbox_types::{FieldId, MethodId, Storage, TypeId};

use super::Lowering;
use super::lvalue::{Lvalue, PAYLOAD_OFFSET};
use super::stack::{Held, Value};
use crate::error::Checked;
use crate::{Fit, Kind, Op};

/// How many base constructors are looked through.
const DEEPEST_CHAIN: u32 = 8;

/// A longer method is called, so that looking at one for each of its callers stays cheap.
const MOST_INSTRUCTIONS: usize = 64;

enum Accessor {
    /// `ldarg.0; ldfld; ret`
    Getter(FieldId),
    /// Stores arguments, by number, in fields. Any base constructor that it calls does nothing.
    Setter(Vec<(FieldId, usize)>),
}

fn loads_argument(instruction: &Instruction) -> Option<usize> {
    match (instruction.opcode.action(), &instruction.operand) {
        (Action::LoadArgument, &Operand::Variable(number)) => Some(number.into()),
        _ => None,
    }
}

impl Lowering<'_> {
    /// Lowers the call if the method is an accessor, and a null `this` would throw here and not in the
    /// method. Says whether it did.
    pub(super) fn inline_accessor(
        &mut self,
        method: MethodId,
        parameters: &[TypeId],
        checks_this: bool,
    ) -> Checked<bool> {
        // A step limit could run out inside the method, and its trace would then have to show the frame.
        let is_allowed =
            self.compiler.options.fuse && !self.compiler.options.count_steps && !self.prefixes.tail;
        let depth = self.depth_of_top(parameters.len())?;
        let Some(&this) = self.stack.get(depth).filter(|_| is_allowed) else {
            return Ok(false);
        };
        let is_new = self.instruction().opcode.action() == Action::NewObject;
        if !(checks_this || is_new || matches!(this.held, Held::FrameAddress(_))) {
            return Ok(false);
        }
        for (index, &ty) in parameters.iter().enumerate() {
            let wanted = self.kind_of(ty)?;
            if self.stack[depth + index].kind.fits(wanted, self.types) != Fit::Yes {
                return Ok(false);
            }
        }
        let Some(accessor) = self.accessor(method, DEEPEST_CHAIN) else { return Ok(false) };
        let has_no_access = matches!(&accessor, Accessor::Setter(stores) if stores.is_empty());
        if checks_this && has_no_access {
            let object = self.read(this);
            self.emit(Op::CheckNotNull { object });
        }
        match accessor {
            Accessor::Getter(field) => {
                let (scratch, this) = (self.top(), self.pop()?);
                let (lvalue, ty) = (self.own_field(this, field)?, self.types.field_type(field)?);
                self.load(lvalue, ty, scratch)?;
            }
            Accessor::Setter(stores) => {
                self.before_unknown_writes();
                for (field, argument) in stores {
                    // A store may use the slots of its value and one more, so it is given some that are free.
                    let (given, home) = (self.stack[depth + argument], self.top());
                    let held = if given.held == Held::Home {
                        Held::Elsewhere { slot: given.home, is_exposed: false }
                    } else {
                        given.held
                    };
                    self.use_slots_below(home.after(given.slots))?;
                    let (lvalue, ty) =
                        (self.own_field(self.stack[depth], field)?, self.types.field_type(field)?);
                    self.store(lvalue, ty, Value { home, held, ..given })?;
                }
                self.stack.truncate(depth);
            }
        }
        Ok(true)
    }

    fn own_field(&mut self, this: Value, field: FieldId) -> Checked<Lvalue> {
        let start = match this.kind {
            Kind::Pointer(_) => self.lvalue_behind(this),
            _ => Lvalue::Object(self.read(this), PAYLOAD_OFFSET),
        };
        Ok(start.offset_by(self.types.field_offset(field)?))
    }

    fn accessor(&mut self, method: MethodId, mut chain: u32) -> Option<Accessor> {
        let (def, owner) = (self.types.method(method).def.clone(), self.types.method(method).owner);
        let body = def
            .body
            .as_ref()
            .filter(|body| def.sig.has_this && body.handlers.is_empty() && body.locals.is_empty())
            .filter(|body| body.instructions.len() <= MOST_INSTRUCTIONS)?;
        let is_lazy = self.types.definition(owner)?.flags.contains(TypeFlags::BEFORE_FIELD_INIT);
        if !is_lazy && self.types.class_constructor(owner).is_some() {
            return None;
        }
        let (signature, context) =
            (self.types.signature(method).ok()?, self.types.method(method).context.clone());
        // A Debug build has a `nop` at each brace.
        let instructions: Vec<&Instruction> = body
            .instructions
            .iter()
            .filter(|instruction| instruction.opcode.action() != Action::Nothing)
            .collect();
        let (last, mut rest) = instructions.split_last()?;
        if last.opcode.action() != Action::Return {
            return None;
        }
        if let [this, load] = rest
            && loads_argument(this) == Some(0)
            && load.opcode.action() == Action::LoadField
            && signature.params.is_empty()
        {
            return self.plain_field(load, method, signature.returns).map(Accessor::Getter);
        }
        let mut stores = Vec::new();
        while let [this, next, after @ ..] = rest {
            loads_argument(this).filter(|&number| number == 0)?;
            rest = after;
            if let (Action::Call, Operand::Method(called)) = (next.opcode.action(), &next.operand) {
                // A second call is not looked through, or the work would multiply at each base.
                let deeper = std::mem::take(&mut chain).checked_sub(1)?;
                let called = self.types.resolve_method(called, &context).ok()?;
                self.is_empty_base_constructor(called, owner, deeper).then_some(())?;
            } else {
                let (argument, (store, after)) = (loads_argument(next)?, after.split_first()?);
                let ty = *signature
                    .params
                    .get(argument.checked_sub(1)?)
                    .filter(|_| store.opcode.action() == Action::StoreField)?;
                stores.push((self.plain_field(store, method, ty)?, argument));
                rest = after;
            }
        }
        (rest.is_empty() && signature.returns == TypeId::VOID).then_some(Accessor::Setter(stores))
    }

    fn is_empty_base_constructor(&mut self, constructor: MethodId, derived: TypeId, chain: u32) -> bool {
        let (def, owner) = (self.types.method(constructor).def.clone(), self.types.method(constructor).owner);
        &*def.name == ".ctor"
            && def.sig.params.is_empty()
            && self.types.base(derived) == Some(owner)
            && !self.types.is_value_type(derived)
            && (owner == TypeId::OBJECT
                || matches!(self.accessor(constructor, chain), Some(Accessor::Setter(_))))
    }

    /// The field that an instruction of `method` names, if it is the owner's own and has exactly type `ty`.
    fn plain_field(&mut self, instruction: &Instruction, method: MethodId, ty: TypeId) -> Option<FieldId> {
        let Operand::Field(field) = &instruction.operand else { return None };
        let (owner, context) = (self.types.method(method).owner, self.types.method(method).context.clone());
        let field = self.types.resolve_field(field, &context).ok()?;
        let is_plain = self.types.field(field).owner == owner
            && !self.types.field(field).is_static
            && self.types.field_type(field).ok()? == ty
            && self.types.storage(ty) != Storage::Block
            && !self.types.value_layout(ty).ok()?.is_byref_like
            && !self.types.is_aliased_reference(field);
        is_plain.then_some(field)
    }
}
