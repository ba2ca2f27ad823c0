//! Finds the method or the field that an instruction mentions.
//!
//! A member is sought in its written owner and then in that type's bases. Modifiers only break ties,
//! since the library's members need not carry the same ones as .NET's.

use std::rc::Rc;

use ilbox_il::{FieldRef, MethodDef, MethodRef, TypeSig};

use crate::error::Result;
use crate::methods::Member;
use crate::resolve::refuse_varargs;
use crate::terms::{Term, View};
use crate::{Context, FieldId, LoadError, MAX_OVERLOAD_COMPARISONS, MethodId, Scope, TypeId, TypeSystem};

pub(crate) fn written_arity(method: &MethodRef) -> usize {
    method.generic_args.len().max(method.sig.generic_arity.into())
}

impl TypeSystem {
    /// The method that `wanted` means in `context`. Its owner is loaded.
    pub fn resolve_method(&mut self, wanted: &MethodRef, context: &Context) -> Result<MethodId> {
        if let Some(&known) = context.members.as_ref().and_then(|it| it.methods.get(wanted)) {
            return self.load_unless_open(self.method(known).owner).map(|()| known);
        }
        refuse_varargs(&wanted.sig)?;
        let owner = match self.resolve_owner(wanted.owner.as_ref(), context)? {
            Some(owner) => owner,
            None => return Err(self.missing_method(None, wanted)),
        };
        let member = match self.find_array_method(owner, wanted) {
            Some(member) => member,
            None => self.find_method(owner, wanted, context.scope)?,
        };
        let method = self.intern_method(member, Rc::default())?;
        if written_arity(wanted) == 0 {
            return Ok(method);
        }
        let args = self.resolve_types(&wanted.generic_args, context)?;
        if context.is_trusted {
            self.instantiate_unconstrained(method, &args)
        } else {
            self.instantiate_method(method, &args)
        }
    }

    /// The same for the operand of `ldtoken`, which may leave out the arguments of the method or of its owner.
    pub fn resolve_token_method(&mut self, wanted: &MethodRef, context: &Context) -> Result<MethodId> {
        let owner = self.token_owner(wanted.owner.as_ref(), context)?;
        let is_open = wanted.generic_args.len() < written_arity(wanted)
            || owner.is_some_and(|it| self.has_parameters(it));
        let Some(owner) = owner.filter(|_| is_open && context.members.is_none()) else {
            return self.resolve_method(wanted, context);
        };
        self.require_reflection(&wanted.name)?;
        let member = self.find_method(owner, wanted, context.scope)?;
        let args = self.resolve_types(&wanted.generic_args, context)?;
        self.intern_method(member, args.into())
    }

    /// The same for a field.
    pub fn resolve_token_field(&mut self, wanted: &FieldRef, context: &Context) -> Result<FieldId> {
        match self.token_owner(wanted.owner.as_ref(), context)? {
            Some(owner) if self.has_parameters(owner) && context.members.is_none() => {
                self.require_reflection(&wanted.name)?;
                self.find_field(owner, wanted, context)
            }
            _ => self.resolve_field(wanted, context),
        }
    }

    fn token_owner(&mut self, owner: Option<&TypeSig>, context: &Context) -> Result<Option<TypeId>> {
        match owner {
            Some(sig) => self.resolve_token_type(sig, context).map(Some),
            None => Ok(self.global_type(context.scope)),
        }
    }

    /// Only reflection could use a member that lacks its generic arguments.
    fn require_reflection(&self, name: &str) -> Result<()> {
        let message =
            || format!("{name} has no type arguments here, and ilbox's class library has no reflection");
        if self.is_dotnet() { Ok(()) } else { Err(LoadError::library_gap(message())) }
    }

    /// The field that `wanted` means in `context`. Its owner is loaded.
    pub fn resolve_field(&mut self, wanted: &FieldRef, context: &Context) -> Result<FieldId> {
        if let Some(&known) = context.members.as_ref().and_then(|it| it.fields.get(wanted)) {
            return self.load_unless_open(self.field(known).owner).map(|()| known);
        }
        match self.resolve_owner(wanted.owner.as_ref(), context)? {
            Some(owner) => self.find_field(owner, wanted, context),
            None => Err(self.missing_field(None, wanted)),
        }
    }

    fn find_field(&mut self, owner: TypeId, wanted: &FieldRef, context: &Context) -> Result<FieldId> {
        let found = self.search_bases(owner, |system, class, args| {
            let named = system.fields_named(class, &wanted.name)?;
            Ok(system.best_match(named, |system, &field, keeps_modifiers| {
                let written = View::new(context.scope, &[]).keeping_modifiers(keeps_modifiers);
                let defined = View::new(system.scope(class), args).keeping_modifiers(keeps_modifiers);
                let sig = system.field_def(field).ty.clone();
                system.term(&wanted.ty, written) == system.term(&sig, defined)
            }))
        })?;
        let field = found.ok_or_else(|| self.missing_field(Some(owner), wanted))?;
        let is_exported = self.field_def(field).flags.is_exported();
        self.check_access(context.scope, self.field(field).owner, &wanted.name, is_exported)?;
        Ok(field)
    }

    /// `None` stands for the globals of a module that has none.
    fn resolve_owner(&mut self, owner: Option<&TypeSig>, context: &Context) -> Result<Option<TypeId>> {
        let owner = match owner {
            Some(sig) => Some(self.resolve_type(sig, context)?),
            None => self.global_type(context.scope),
        };
        owner.map(|owner| self.load(owner).map(|()| owner)).transpose()
    }

    pub(crate) fn find_method(&mut self, owner: TypeId, wanted: &MethodRef, scope: Scope) -> Result<Member> {
        let is_inherited = !matches!(&*wanted.name, ".ctor" | ".cctor");
        let found = self.search_bases(owner, |system, class, args| {
            system.count_overloads(class, &wanted.name)?;
            Ok((is_inherited || class == owner)
                .then(|| system.match_method(class, args, wanted, View::new(scope, &[])))
                .flatten())
        })?;
        let member = found.ok_or_else(|| self.missing_method(Some(owner), wanted))?;
        self.check_method_access(scope, member)?;
        Ok(member)
    }

    /// A lookup compares every overload, so a name with thousands makes the time grow as their square.
    fn count_overloads(&mut self, class: TypeId, name: &str) -> Result<()> {
        const UNCOUNTED: usize = 64;
        let overloads = self.def_id(class).and_then(|def| self.definitions.methods_named(def, name));
        let counted = overloads.map_or(0, |overloads| overloads.len().saturating_sub(UNCOUNTED));
        self.overload_comparisons += counted;
        if counted > 0 && self.overload_comparisons > MAX_OVERLOAD_COMPARISONS {
            return Err(LoadError::limit(format!(
                "finding the overloads of {name} takes more than {MAX_OVERLOAD_COMPARISONS} comparisons"
            )));
        }
        Ok(())
    }

    /// The method of `class`, seen with `args`, whose signature is that of `wanted`, seen as `written`.
    pub(crate) fn match_method(
        &mut self,
        class: TypeId,
        args: &[Term],
        wanted: &MethodRef,
        written: View,
    ) -> Option<Member> {
        let could_match = |def: &MethodDef| {
            def.sig.params.len() == wanted.sig.params.len() && def.generics.len() == written_arity(wanted)
        };
        let mut named = self.members_named(class, &wanted.name);
        named.retain(|(_, def)| could_match(def));
        let best = self.best_match(named, |system, (_, def), keeps_modifiers| {
            let defined = View::new(system.scope(class), args).keeping_modifiers(keeps_modifiers);
            system.signature_term(&wanted.sig, written.keeping_modifiers(keeps_modifiers))
                == system.signature_term(&def.sig, defined)
        });
        best.map(|(member, _)| member)
    }

    /// The first candidate that matches with its modifiers, or else the first that does without them.
    fn best_match<T>(
        &mut self,
        mut candidates: Vec<T>,
        matches: impl Fn(&mut Self, &T, bool) -> bool,
    ) -> Option<T> {
        candidates.retain(|candidate| matches(self, candidate, false));
        let is_tied = candidates.len() > 1;
        let exact = candidates.iter().position(|candidate| is_tied && matches(self, candidate, true));
        candidates.into_iter().nth(exact.unwrap_or(0))
    }

    /// Offers `owner` and each base to `find`. A generic base is offered with the arguments that it is
    /// given, and then as it is defined, because IL is written both ways.
    fn search_bases<T>(
        &mut self,
        owner: TypeId,
        mut find: impl FnMut(&mut Self, TypeId, &[Term]) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        if let Some(found) = find(self, owner, &[])? {
            return Ok(Some(found));
        }
        for base in &self.lineage(owner)?[1..] {
            let as_defined = (!base.args.is_empty()).then_some(&[][..]);
            for args in [&*base.args].into_iter().chain(as_defined) {
                if let Some(found) = find(self, base.ty, args)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    pub(crate) fn check_method_access(&mut self, from: Scope, member: Member) -> Result<()> {
        let def = self.member_def(member)?;
        self.check_access(from, member.owner, &def.name, def.flags.is_exported())
    }

    /// The library's private members keep invariants that its unchecked code relies on.
    fn check_access(&mut self, from: Scope, owner: TypeId, name: &str, is_exported: bool) -> Result<()> {
        if from == Scope::Library
            || !self.is_built_in_library_type(owner)
            || (is_exported
                && self.def_id(owner).is_some_and(|def| self.definitions.is_visible_to_program(def)))
        {
            return Ok(());
        }
        let message = format!("{}::{name} is private to the class library", self.type_name(owner));
        Err(LoadError::library_gap(message))
    }
}
