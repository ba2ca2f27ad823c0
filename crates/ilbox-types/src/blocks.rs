//! The types of the Blocks extension: block types, literals, and the cells of `__block` variables.
//!
//! A literal and a cell are structs without their `isa`. On the heap each is a box of that struct, and in a
//! frame it follows two slots that stand for the header and the method table. So the same offsets serve both.

use std::rc::Rc;

use ilbox_il::block::{self, Literal, Qualifier};
use ilbox_il::{KnownType, TypeSig, near_misses};

use crate::error::Result;
use crate::system::Form;
use crate::{FieldId, LoadError, Scope, Signature, TypeId, TypeSystem};

impl TypeSystem {
    /// The type of the literal that `.block name` declares.
    pub fn block_literal(&mut self, name: &str) -> Result<TypeId> {
        let literal = self.program_type(&block::literal_path(name));
        let Some(literal) =
            literal.filter(|&ty| self.definition(ty).is_some_and(|def| Literal::of(&def).is_some()))
        else {
            let module = self.module().clone();
            let near = near_misses(name, module.types.iter().filter_map(|def| block::block_name(&def.path)));
            let help = near.first().map(|near| format!("did you mean `{near}`?"));
            return Err(LoadError { help, ..LoadError::type_load(format!("there is no block `{name}`")) });
        };
        self.load(literal).map(|()| literal)
    }

    /// Whether the type is a block's literal.
    pub fn is_block_literal(&self, ty: TypeId) -> bool {
        self.def_id(ty).is_some_and(|def| {
            self.definitions.scope(def) == Scope::Program
                && block::block_name(self.definitions.path(def)).is_some()
        })
    }

    /// A literal's capture. It may have the name of a field in the header.
    pub fn capture_named(&mut self, literal: TypeId, name: &str) -> Result<Option<FieldId>> {
        let named = self.fields_named(literal, name)?;
        Ok(named.into_iter().find(|&field| self.field(field).index >= block::HEADER.len()))
    }

    /// The type `block<R(P, ...)>`.
    pub fn block_type(&mut self, signature: Rc<Signature>) -> Result<TypeId> {
        self.intern(Form::Block(signature))
    }

    /// The signature of a block type.
    pub fn block_signature(&self, ty: TypeId) -> Option<Rc<Signature>> {
        if let Form::Block(signature) = self.form(ty) { Some(signature.clone()) } else { None }
    }

    /// The cell of a `__block` variable. Unlike a generic argument, its value may be a block.
    pub fn cell_of(&mut self, value: TypeId) -> Result<TypeId> {
        if self.value_layout(value)?.is_byref_like {
            return Err(self.misplaced(value, "the type of a __block variable, which may move to the heap"));
        }
        let def = self
            .definitions
            .in_library(KnownType::BlockCell.path())
            .ok_or_else(|| self.misplaced(value, "in a cell"))?;
        self.intern(Form::Defined(def, [value].into()))
    }

    /// The type of the value in a cell.
    pub fn cell_value(&self, cell: TypeId) -> Option<TypeId> {
        self.is_known(cell, KnownType::BlockCell).then(|| self.generic_args(cell).first().copied())?
    }

    /// Whether a value of the type starts with an `isa`, as an object does: it is a literal or a cell.
    pub fn has_isa(&self, ty: TypeId) -> bool {
        self.is_block_literal(ty) || self.cell_value(ty).is_some()
    }

    /// The type of the variable that a `__block` capture, or a cell's `__forwarding`, leads to.
    pub fn shared_value(&self, ty: TypeId) -> Option<TypeId> {
        if let Form::Shared(value) = *self.form(ty) { Some(value) } else { None }
    }

    /// Whether a literal or a cell has copy and dispose helpers. It does if it holds a reference, a block or a
    /// cell, or has a `.copy` or a `.dispose` body.
    pub fn has_block_helpers(&mut self, ty: TypeId) -> Result<bool> {
        let held = self.cell_value(ty).unwrap_or(ty);
        let has_body = self.is_block_literal(ty)
            && [block::COPY, block::DISPOSE].iter().any(|name| self.method_named(ty, name).is_some());
        Ok(has_body || !self.lay_out_value(held)?.references.is_empty())
    }

    /// Whether the field holds no value of its written type, but leads to the cell that does.
    pub(crate) fn leads_to_cell(&self, field: FieldId, written: &TypeSig) -> bool {
        let owner = self.field(field).owner;
        Qualifier::Shared.is_on(written) && self.has_isa(owner)
    }
}
