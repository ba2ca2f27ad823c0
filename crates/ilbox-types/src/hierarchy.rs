//! A type's base classes and interfaces.
//!
//! Invariant: the lists made here are finite and legal. A type that extends what it may not has no
//! ancestors at all, so no cast or call can rely on it.

use std::rc::Rc;

use ilbox_il::{KnownType, TypeSig};
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::resolve::unmodified;
use crate::system::Form;
use crate::terms::{Term, View};
use crate::{LoadErrorKind, MAX_INHERITANCE_DEPTH, MAX_INTERFACES, TypeId, TypeKind, TypeSystem};

/// A base class or an interface, as some type sees it.
#[derive(Clone)]
pub(crate) struct Supertype {
    pub ty: TypeId,
    /// Its generic arguments, in terms of that type's own parameters.
    pub args: Rc<[Term]>,
}

impl TypeSystem {
    /// The base class. An interface has none, nor has a type whose chain of bases is invalid.
    pub fn base(&mut self, ty: TypeId) -> Option<TypeId> {
        self.ancestors(ty).ok()?.get(1).copied()
    }

    /// The type itself, then its bases from the nearest.
    pub fn ancestors(&mut self, ty: TypeId) -> Result<Rc<[TypeId]>> {
        if let Some(ancestors) = &self.facts(ty).ancestors {
            return Ok(ancestors.clone());
        }
        let mut chain = vec![ty];
        let mut current = ty;
        while let Some(base) = self.declared_base(current)? {
            if chain.iter().any(|&below| self.def_id(below) == self.def_id(base)) {
                return Err(self.bad_type(base, "it extends itself"));
            }
            if chain.len() > MAX_INHERITANCE_DEPTH {
                let reason = format!("it has more than {MAX_INHERITANCE_DEPTH} base classes");
                return Err(self.bad_type(ty, reason).with_kind(LoadErrorKind::Limit));
            }
            chain.push(base);
            current = base;
        }
        self.reserve_entries(chain.len())?;
        Ok(self.facts(ty).ancestors.insert(chain.into()).clone())
    }

    /// The same list as `ancestors`, with the arguments that each is given.
    pub(crate) fn lineage(&mut self, ty: TypeId) -> Result<Rc<[Supertype]>> {
        if let Some(lineage) = &self.facts(ty).lineage {
            return Ok(lineage.clone());
        }
        let mut lineage = vec![Supertype { ty, args: Rc::default() }];
        for (level, &base) in self.ancestors(ty)?.iter().skip(1).enumerate() {
            let below = &lineage[level];
            let mut args = Rc::default();
            if !self.generic_args(base).is_empty()
                && let Some(written) = &self.require_definition(below.ty)?.extends
            {
                args = self.argument_terms(written, View::new(self.scope(below.ty), &below.args));
            }
            lineage.push(Supertype { ty: base, args });
        }
        Ok(self.facts(ty).lineage.insert(lineage.into()).clone())
    }

    fn declared_base(&mut self, ty: TypeId) -> Result<Option<TypeId>> {
        match (ty, self.form(ty)) {
            (_, Form::Vector(_) | Form::Array(..)) => Ok(Some(TypeId::ARRAY)),
            (TypeId::OBJECT, _) => Ok(None),
            (TypeId::STRING | TypeId::VALUE_TYPE | TypeId::ARRAY | TypeId::DELEGATE, _) => {
                Ok(Some(TypeId::OBJECT))
            }
            (TypeId::MULTICAST_DELEGATE, _) => Ok(Some(TypeId::DELEGATE)),
            _ if ty.is_built_in() => Ok(Some(TypeId::VALUE_TYPE)),
            (_, Form::Defined(..)) => self.written_base(ty),
            _ => Ok(None),
        }
    }

    fn written_base(&mut self, ty: TypeId) -> Result<Option<TypeId>> {
        if self.is_interface(ty) {
            return Ok(None);
        }
        let def = self.require_definition(ty)?;
        let base = self.resolve_supertype(ty, def.extends.as_ref().unwrap_or(&TypeSig::Object))?;
        if !self.is_trusted(ty)
            && let Some(obstacle) = self.obstacle_to_extending(base)
        {
            return Err(self.bad_type(ty, format!("it extends {}, which {obstacle}", self.type_name(base))));
        }
        Ok(Some(base))
    }

    fn obstacle_to_extending(&mut self, base: TypeId) -> Option<&'static str> {
        match self.kind(base) {
            TypeKind::Class if self.is_sealed(base) || self.is_delegate(base) => Some("is sealed"),
            TypeKind::Class => {
                let is_reserved = matches!(base, TypeId::ARRAY | TypeId::DELEGATE)
                    || self.is_known(base, KnownType::Type) && !self.is_dotnet();
                is_reserved.then_some("only the runtime may extend")
            }
            TypeKind::Interface => Some("is an interface"),
            TypeKind::Primitive(_) | TypeKind::Enum(_) | TypeKind::Struct => Some("is a value type"),
            _ => Some("is not a class"),
        }
    }

    fn resolve_supertype(&mut self, ty: TypeId, sig: &TypeSig) -> Result<TypeId> {
        if matches!(unmodified(sig), TypeSig::TypeParam(_)) {
            return Err(self.bad_type(ty, "it inherits from a generic parameter"));
        }
        self.resolve_type(sig, &self.context_of(ty)).map_err(|error| {
            let position = self.definition(ty).map(|def| def.position_of(sig));
            error.at(position.and_then(|position| self.position_in(ty, position)))
        })
    }

    /// The interfaces that the definition lists and those that they extend, but not its base's.
    pub(crate) fn declared_interfaces(&mut self, ty: TypeId) -> Result<Rc<[Supertype]>> {
        if let Some(interfaces) = &self.facts(ty).declared_interfaces {
            return Ok(interfaces.clone());
        }
        let mut found = Vec::new();
        if ty != TypeId::OBJECT && self.def_id(ty).is_some() {
            let mut seen = FxHashSet::default();
            let mut pending = self.listed_interfaces(&Supertype { ty, args: Rc::default() })?;
            pending.reverse();
            while let Some(interface) = pending.pop() {
                if self.def_id(interface.ty) == self.def_id(ty) {
                    return Err(self.bad_type(ty, "it extends itself"));
                }
                if !seen.insert(interface.ty) {
                    continue;
                }
                if seen.len() > MAX_INTERFACES {
                    let reason = format!("it has more than {MAX_INTERFACES} interfaces");
                    return Err(self.bad_type(ty, reason).with_kind(LoadErrorKind::Limit));
                }
                // The library's lists are complete already, which spares parsing each interface.
                if !self.is_trusted(ty) {
                    pending.extend(self.listed_interfaces(&interface)?.into_iter().rev());
                }
                found.push(interface);
            }
        }
        self.reserve_entries(found.len())?;
        Ok(self.facts(ty).declared_interfaces.insert(found.into()).clone())
    }

    /// The interface, if the definition of `ty` itself names it after `implements`.
    pub(crate) fn listed_interface(&mut self, ty: TypeId, interface: TypeId) -> Result<Option<Supertype>> {
        let listed = self.listed_interfaces(&Supertype { ty, args: Rc::default() })?;
        Ok(listed.into_iter().find(|own| own.ty == interface))
    }

    fn listed_interfaces(&mut self, owner: &Supertype) -> Result<Vec<Supertype>> {
        let scope = self.scope(owner.ty);
        let def = self.require_definition(owner.ty)?;
        let mut listed = Vec::new();
        for sig in &def.implements {
            let ty = self.resolve_supertype(owner.ty, sig)?;
            if !self.is_trusted(owner.ty) && !self.is_interface(ty) {
                let reason = format!("it implements {}, which is not an interface", self.type_name(ty));
                return Err(self.bad_type(owner.ty, reason));
            }
            listed.push(Supertype { ty, args: self.argument_terms(sig, View::new(scope, &owner.args)) });
        }
        Ok(listed)
    }

    /// Every interface of the type, those of its bases first. A vector's generic ones are not listed.
    pub fn interfaces(&mut self, ty: TypeId) -> Result<Rc<[TypeId]>> {
        if let Some(interfaces) = &self.facts(ty).interfaces {
            return Ok(interfaces.clone());
        }
        let mut seen = FxHashSet::default();
        let mut all = Vec::new();
        for &class in self.ancestors(ty)?.iter().rev() {
            let declared = self.declared_interfaces(class)?;
            all.extend(declared.iter().map(|interface| interface.ty).filter(|&ty| seen.insert(ty)));
        }
        self.reserve_entries(all.len())?;
        Ok(self.facts(ty).interfaces.insert(all.into()).clone())
    }
}
