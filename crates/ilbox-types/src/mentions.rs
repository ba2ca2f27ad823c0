//! The names inside a written type, looked up one by one and without loading anything.

use std::sync::Arc;

use ilbox_il::{TypeDef, TypeName, TypeSig};

use crate::{Context, LoadError, Scope, TypeId, TypeKind, TypeSystem};

/// Each name in `sig`, with the number of generic arguments that it is given.
fn names_in(sig: &TypeSig) -> impl Iterator<Item = (&TypeName, usize)> {
    sig.parts().filter_map(|part| match part {
        TypeSig::Named(name) => Some((name, 0)),
        TypeSig::Instance(name, args) => Some((name, args.len())),
        _ => None,
    })
}

impl TypeSystem {
    /// An error for each name in `sig` that means nothing. Resolving it would give only the first.
    pub fn missing_names(&mut self, sig: &TypeSig, context: &Context) -> Vec<LoadError> {
        names_in(sig)
            .filter_map(|(name, arity)| self.resolve_name(name, arity, context.scope).err())
            .collect()
    }

    /// The program's definitions that `sig` names, from the outermost.
    pub fn mentioned_definitions(&mut self, sig: &TypeSig) -> Vec<Arc<TypeDef>> {
        names_in(sig).filter_map(|(name, arity)| self.named_definition(name, arity)).collect()
    }

    /// The program's definition that has this name, when it is given `arity` generic arguments.
    pub fn named_definition(&mut self, name: &TypeName, arity: usize) -> Option<Arc<TypeDef>> {
        let id = self.definitions.find(name, arity, Scope::Program)?;
        self.definitions.parsed(id).filter(|_| self.definitions.scope(id) == Scope::Program).cloned()
    }

    /// Whether one of the program's definitions is that of a struct or an enum.
    pub fn defines_value_type(&mut self, def: &TypeDef) -> bool {
        let kind = self.definitions.in_program(&def.path).map(|id| self.kind_of_definition(id));
        matches!(kind, Some(TypeKind::Struct | TypeKind::Enum(_)))
    }

    /// One of the program's definitions as a type, with `object` for each generic parameter. It may not load.
    pub fn instance_with_objects(&mut self, def: &TypeDef) -> Result<TypeId, LoadError> {
        let id = self.definitions.in_program(&def.path);
        let id = id.ok_or_else(|| LoadError::type_load(format!("there is no type {}", def.path)))?;
        self.instantiate(id, &vec![TypeId::OBJECT; def.generics.len()])
    }
}
