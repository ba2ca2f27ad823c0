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
        // Any method of a dependency may be the first that runs.
        let owner = self.types.method(self.method).owner;
        let scope = self.types.scope(owner);
        let is_dependency = scope != Scope::Program && !self.types.is_trusted(owner);
        if (self.def.is_entry_point || is_dependency)
            && let Some(globals) = self.types.global_type(scope)
        {
            self.initialize(globals)?;
        }
        if self.entry_starts_constructor() {
            self.initialize(owner)?;
        }
        Ok(())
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
