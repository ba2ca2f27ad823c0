//! Where a type's static constructor is started.

use ilbox_il::{MethodFlags, TypeFlags};
use ilbox_types::{Scope, TypeId, TypeKind};

use super::Lowering;
use crate::Op;
use crate::error::Checked;

impl Lowering<'_> {
    /// Whether entering this method runs its type's static constructor (ECMA-335 I.8.9.5).
    pub(super) fn entry_starts_constructor(&mut self) -> bool {
        let owner = self.types.method(self.method).owner;
        let is_trigger = match &*self.def.name {
            ".cctor" => false,
            ".ctor" => true,
            _ => self.def.flags.contains(MethodFlags::STATIC) || self.types.kind(owner) != TypeKind::Class,
        };
        is_trigger
            && self
                .types
                .definition(owner)
                .is_some_and(|def| !def.flags.contains(TypeFlags::BEFORE_FIELD_INIT))
    }

    pub(super) fn initialize_on_entry(&mut self) -> Checked {
        let owner = self.types.method(self.method).owner;
        if self.def.is_entry_point || self.is_dependency(owner) {
            self.initialize_module_of(owner)?;
        }
        if self.entry_starts_constructor() {
            self.initialize(owner)?;
        }
        Ok(())
    }

    /// Any method or static field of a dependency may be the first that is used.
    pub(super) fn is_dependency(&self, ty: TypeId) -> bool {
        self.types.scope(ty) != Scope::Program && !self.types.is_trusted(ty)
    }

    pub(super) fn initialize_module_of(&mut self, ty: TypeId) -> Checked {
        self.types.global_type(self.types.scope(ty)).map_or(Ok(()), |globals| self.initialize(globals))
    }

    pub(super) fn initialize(&mut self, ty: TypeId) -> Checked {
        let class = self.types.class_constructor(ty).map(|_| self.symbols.classes.intern(ty));
        if let Some(class) = class.filter(|&class| !(self.is_initialized)(class)) {
            self.before_unknown_writes();
            let roots = self.live_roots(None)?;
            self.emit_safepoint(Op::Initialize { class }, roots);
        }
        Ok(())
    }
}
