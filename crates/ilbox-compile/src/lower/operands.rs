//! Resolves what the current instruction names.

use ilbox_il::{Instruction, Operand, TypeSig};
use ilbox_types::{FieldId, MethodId, TypeId};

use super::Lowering;
use crate::error::{Checked, invalid};
use crate::kind::value_kind;
use crate::{Kind, Problem, Site, SiteId, SiteKind};

impl<'a> Lowering<'a> {
    pub(super) fn instruction(&self) -> &'a Instruction {
        &self.body.instructions[self.index as usize]
    }

    pub(super) fn opcode_name(&self) -> &'static str {
        self.instruction().opcode.name()
    }

    pub(super) fn wrong_operand<T>(&self) -> Checked<T> {
        invalid(format!("`{}` has the wrong kind of operand", self.opcode_name()))
    }

    /// Refuses a value on the stack.
    pub(super) fn unexpected<T>(&self, wanted: &str, found: Kind) -> Checked<T> {
        Err(self.wrong_kind(wanted, found))
    }

    pub(super) fn wrong_kind(&self, wanted: &str, found: Kind) -> Problem {
        let (name, found) = (self.opcode_name(), found.describe(self.types));
        Problem::Invalid(format!("`{name}` needs {wanted}, but the stack holds {found}"))
    }

    pub(super) fn load_type(&mut self, ty: &TypeSig) -> Checked<TypeId> {
        let ty = self.types.resolve_type(ty, &self.context)?;
        self.types.load(ty)?;
        Ok(ty)
    }

    pub(super) fn type_operand(&mut self) -> Checked<TypeId> {
        let Operand::Type(ty) = &self.instruction().operand else { return self.wrong_operand() };
        self.load_type(ty)
    }

    pub(super) fn method_operand(&mut self) -> Checked<MethodId> {
        let Operand::Method(method) = &self.instruction().operand else { return self.wrong_operand() };
        if self.def.body.is_none() && method.owner.is_none() {
            return Ok(self.method);
        }
        let method = self.types.resolve_method(method, &self.context)?;
        self.types.load(self.types.method(method).owner)?;
        self.safe_version(method)
    }

    pub(super) fn field_operand(&mut self) -> Checked<FieldId> {
        let Operand::Field(field) = &self.instruction().operand else { return self.wrong_operand() };
        let field = self.types.resolve_field(field, &self.context)?;
        self.types.load(self.types.field(field).owner)?;
        Ok(field)
    }

    pub(super) fn target_operand(&self) -> Checked<u32> {
        let Operand::Target(target) = self.instruction().operand else { return self.wrong_operand() };
        Ok(target)
    }

    pub(super) fn kind_of(&mut self, ty: TypeId) -> Checked<Kind> {
        value_kind(self.types, ty)
    }

    pub(super) fn size_of(&mut self, ty: TypeId) -> Checked<u32> {
        self.kind_of(ty)?;
        Ok(self.types.value_layout(ty)?.size)
    }

    /// The site at which this instruction allocates `ty`.
    pub(super) fn site(&mut self, ty: TypeId, kind: SiteKind) -> Checked<SiteId> {
        self.types.load(ty)?;
        self.types.shape(ty)?;
        Ok(self.symbols.sites.intern(Site {
            method: self.method,
            instruction: self.index,
            ty,
            kind,
            path: None,
        }))
    }
}
