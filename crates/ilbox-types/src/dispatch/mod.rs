//! Decides which body a virtual or interface call runs.
//!
//! Invariant: the body belongs to the receiver, one of its bases or one of its interfaces, and it can
//! be called with the arguments of the method that was named.

mod interfaces;
mod overrides;
mod virtual_table;

use ilbox_il::{KnownMethod, MethodFlags, TypeDef, TypeFlags};

pub(crate) use overrides::Overrides;
pub(crate) use virtual_table::VirtualTable;

use crate::error::Result;
use crate::methods::{Member, is_bare};
use crate::{LoadError, LoadErrorKind, Method, MethodId, TypeId, TypeKind, TypeSystem};

impl TypeSystem {
    /// What runs when `method` is called on exactly `receiver`. A method that is not virtual is its own
    /// answer. A vector's generic interfaces lead to the library's ``System.VectorInterfaces`1``.
    pub fn resolve_override(&mut self, receiver: TypeId, method: MethodId) -> Result<MethodId> {
        let named = self.method(method).member();
        let Method { owner, def, context, .. } = self.method(method).clone();
        self.load_unless_open(receiver)?;
        if !self.is_assignable(receiver, owner) {
            self.refuse_missing_interface(receiver, owner)?;
            return Err(self
                .no_body(receiver, method, "it does not have that method")
                .with_kind(LoadErrorKind::MissingMethod));
        }
        if !def.flags.contains(MethodFlags::VIRTUAL) {
            return Ok(method);
        }
        let bodies = if self.is_interface(owner) {
            self.implementations(receiver, named)?
        } else if self.is_interface(receiver) {
            Vec::new()
        } else {
            self.virtual_body(receiver, named)?.into_iter().collect()
        };
        let body = match bodies[..] {
            [body] if !self.member_def(body)?.flags.contains(MethodFlags::ABSTRACT) => body,
            [] | [_] => return Err(self.no_body(receiver, method, "it has no body for that method")),
            [first, second, ..] => {
                let (first, second) = (self.type_name(first.owner), self.type_name(second.owner));
                let reason = format!("the defaults in {first} and {second} are equally specific");
                return Err(self.no_body(receiver, method, &reason).with_kind(LoadErrorKind::AmbiguousBody));
            }
        };
        let target = self.intern_method(body, context.method_args)?;
        // A generic method's covariant return can be checked only now that it has its arguments.
        if !self.method(target).context.method_args.is_empty() && !self.is_trusted(receiver) {
            self.check_return_type(target, method)?;
        }
        Ok(target)
    }

    /// What runs when `method` is called without dispatch: itself, unless its own class gives it another
    /// body with `.override`.
    pub fn own_body(&mut self, method: MethodId) -> Result<MethodId> {
        let (named, args) = (self.method(method).member(), self.method(method).context.method_args.clone());
        if self.is_trusted(named.owner) || self.is_interface(named.owner) {
            return Ok(method);
        }
        match self.overrides_of(named.owner, named.owner)?.get(&named) {
            Some(&body) => self.intern_method(body, args),
            None => Ok(method),
        }
    }

    /// Whether the class overrides `Object::Finalize`.
    pub fn has_finalizer(&mut self, ty: TypeId) -> Result<bool> {
        if let Some(known) = self.facts(ty).has_finalizer {
            return Ok(known);
        }
        let found = self.find_finalizer(ty)?;
        Ok(*self.facts(ty).has_finalizer.insert(found))
    }

    fn find_finalizer(&mut self, ty: TypeId) -> Result<bool> {
        if self.is_block_literal(ty) {
            return Ok(self.method_named(ty, ilbox_il::block::DISPOSE).is_some());
        }
        if self.kind(ty) != TypeKind::Class || ty.is_built_in() {
            return Ok(false);
        }
        let finalize_name = KnownMethod::Finalize.name();
        // Most classes never mention it, and so need no virtual table for this.
        let mentions_finalize = |def: &TypeDef| {
            let overridden = def.overrides.iter().map(|entry| &entry.declaration.name);
            def.methods
                .iter()
                .map(|method| &method.name)
                .chain(overridden)
                .any(|name| &**name == finalize_name)
        };
        let ancestors = self.ancestors(ty)?;
        let mut classes = ancestors.iter().filter(|class| !class.is_built_in());
        if !classes.any(|&class| self.definition(class).is_some_and(|def| mentions_finalize(&def))) {
            return Ok(false);
        }
        let mut named = self.members_named(TypeId::OBJECT, finalize_name).into_iter();
        let Some((finalize, _)) = named.find(|(_, def)| is_bare(def)) else { return Ok(false) };
        Ok(self.virtual_body(ty, finalize)?.is_some_and(|body| body != finalize))
    }

    /// Every `.override` is legal, and a type that can have instances has a body for every method.
    pub(crate) fn check_virtual_methods(&mut self, ty: TypeId, def: &TypeDef) -> Result<()> {
        let interfaces = self.interfaces(ty)?;
        for owner in self.overridden_types(ty)? {
            if !interfaces.contains(&owner) && !self.ancestors(ty)?.contains(&owner) {
                let reason =
                    format!("it overrides a method of {}, which it does not inherit", self.type_name(owner));
                return Err(self.bad_type(ty, reason));
            }
            self.overrides_of(ty, owner)?;
        }
        if self.is_interface(ty) {
            return Ok(());
        }
        let table = self.virtual_table(ty)?;
        if def.flags.contains(TypeFlags::ABSTRACT) && !self.is_value_type(ty) {
            return Ok(());
        }
        for body in table.bodies() {
            if self.member_def(body)?.flags.contains(MethodFlags::ABSTRACT) {
                return Err(self.unimplemented(ty, body)?);
            }
        }
        for &owner in &*interfaces {
            if self.is_implemented_by_library(ty, owner)? {
                continue;
            }
            for (index, method) in self.require_definition(owner)?.methods.iter().enumerate() {
                let member = Member { owner, index };
                let needs_body = method.flags.contains(MethodFlags::VIRTUAL | MethodFlags::ABSTRACT)
                    && !method.flags.contains(MethodFlags::FINAL);
                if needs_body && !self.is_implemented(ty, member)? {
                    return Err(self.unimplemented(ty, member)?);
                }
            }
        }
        Ok(())
    }

    /// Whether a library class above `ty` has the interface, and so a body for each of its methods.
    fn is_implemented_by_library(&mut self, ty: TypeId, interface: TypeId) -> Result<bool> {
        match self.ancestors(ty)?.iter().find(|&&class| self.is_trusted(class)) {
            Some(&class) => Ok(self.interfaces(class)?.contains(&interface)),
            None => Ok(false),
        }
    }

    fn unimplemented(&mut self, ty: TypeId, member: Member) -> Result<LoadError> {
        let def = self.member_def(member)?;
        if self.is_built_in_library_type(member.owner) && !def.flags.is_exported() {
            let message = format!("only ilbox's class library can extend {}", self.type_name(member.owner));
            return Ok(LoadError::library_gap(message).at(self.position_of(ty)));
        }
        let name = &def.name;
        let help = (!self.members_named(ty, name).is_empty() && member.owner != ty)
            .then(|| format!("to implement it, {name} must be `public virtual` and have the same signature"));
        let reason = format!("it does not implement {}::{name}", self.type_name(member.owner));
        Ok(self.bad_type(ty, reason).with_help(help))
    }

    fn no_body(&self, receiver: TypeId, method: MethodId, reason: &str) -> LoadError {
        let message =
            format!("cannot call {} on {}: {reason}", self.method_name(method), self.type_name(receiver));
        let is_gap = self.is_built_in_library_type(receiver)
            && self.is_built_in_library_type(self.method(method).owner);
        if is_gap { LoadError::library_gap(message) } else { LoadError::new(LoadErrorKind::NoBody, message) }
    }
}
