//! The methods of closed types, and their instantiations.

use std::rc::Rc;
use std::sync::Arc;

use ilbox_il::{MethodDef, MethodFlags, TypeSig};

use crate::array_methods::array_method;
use crate::error::Result;
use crate::ids::named_by;
use crate::resolve::{refuse_varargs, unmodified, wrong_arity};
use crate::system::check_count;
use crate::{ArrayAccess, Context, LoadError, LoadErrorKind, MethodId, TypeId, TypeSystem};

/// A method of a closed type.
#[derive(Clone, Debug)]
pub struct Method {
    /// The type that declares it.
    pub owner: TypeId,
    /// The method as it is written.
    pub def: Arc<MethodDef>,
    /// What the names in `def` mean.
    pub context: Context,
    /// What it does, if it is one of those that the runtime gives to every array type.
    pub array_access: Option<ArrayAccess>,
    /// Its place among its owner's methods.
    pub index: usize,
    pub(crate) signature: Option<Rc<Signature>>,
}

/// What a method takes and returns, in closed types and without modifiers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// Whether `this` comes before `params`.
    pub has_this: bool,
    /// The parameters, without `this`.
    pub params: Vec<TypeId>,
    /// The return type, which may be [`TypeId::VOID`].
    pub returns: TypeId,
}

/// A method before it is given generic arguments of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Member {
    pub owner: TypeId,
    /// Among the owner's methods.
    pub index: usize,
}

impl Method {
    pub(crate) fn member(&self) -> Member {
        Member { owner: self.owner, index: self.index }
    }
}

impl TypeSystem {
    /// What is known of a method without resolving anything.
    pub fn method(&self, method: MethodId) -> &Method {
        &self.methods[method.index()]
    }

    /// The method's closed signature.
    pub fn signature(&mut self, id: MethodId) -> Result<Rc<Signature>> {
        if let Some(signature) = &self.method(id).signature {
            return Ok(signature.clone());
        }
        let Method { owner, def, context, .. } = self.method(id).clone();
        let closed = refuse_varargs(&def.sig).and_then(|()| self.close_signature(&def.sig, &context));
        let mut signature = closed.map_err(|error| {
            let mut params = def.sig.params.iter().zip(&def.params);
            let bad = params.find(|(sig, _)| self.resolve_type(sig, &context).is_err());
            error.at(self.position_in(owner, bad.map_or(def.returns_position, |(_, param)| param.position)))
        })?;
        // A definition's `this` has its owner's type, whatever an `explicit` signature claims.
        signature.has_this = def.sig.has_this;
        if def.sig.has_this && def.sig.explicit_this && !signature.params.is_empty() {
            signature.params.remove(0);
        }
        Ok(self.methods[id.index()].signature.insert(Rc::new(signature)).clone())
    }

    /// The methods that the type itself declares. Generic ones have no arguments yet.
    pub fn methods_of(&mut self, owner: TypeId) -> Result<Vec<MethodId>> {
        let indices = 0..self.method_count(owner);
        indices.map(|index| self.intern_method(Member { owner, index }, Rc::default())).collect()
    }

    /// One of those, unless there are too few.
    pub fn method_at(&mut self, owner: TypeId, index: usize) -> Result<Option<MethodId>> {
        let exists = index < self.method_count(owner);
        exists.then(|| self.intern_method(Member { owner, index }, Rc::default())).transpose()
    }

    fn method_count(&mut self, owner: TypeId) -> usize {
        self.definition(owner).map_or_else(|| self.array_accesses(owner).len(), |def| def.methods.len())
    }

    /// The method with this [`MethodId::handle`], for numbers that the program may have forged.
    pub fn method_from_handle(&self, handle: i64) -> Option<MethodId> {
        named_by(handle, self.methods.len()).map(MethodId)
    }

    /// The first method with this name that the type's definition declares.
    pub fn method_named(&mut self, owner: TypeId, name: &str) -> Option<MethodId> {
        self.first_method(owner, name, |_| true)
    }

    /// The type's `.cctor`.
    pub fn class_constructor(&mut self, owner: TypeId) -> Option<MethodId> {
        self.first_method(owner, ".cctor", |def| def.flags.contains(MethodFlags::STATIC) && is_bare(def))
    }

    /// The type's `.ctor` without parameters, public or not.
    pub fn default_constructor(&mut self, owner: TypeId) -> Option<MethodId> {
        self.first_method(owner, ".ctor", |def| def.sig.has_this && is_bare(def))
    }

    /// Gives a generic method its arguments, which must meet its constraints.
    pub fn instantiate_method(&mut self, method: MethodId, args: &[TypeId]) -> Result<MethodId> {
        let id = self.instantiate_unconstrained(method, args)?;
        let Method { def, context, .. } = self.method(id).clone();
        match self.broken_constraint(&def.generics, args, &context)? {
            Some(reason) => {
                Err(LoadError::type_load(format!("cannot call {}: {reason}", self.method_name(id))))
            }
            None => Ok(id),
        }
    }

    /// The same for arguments that need not meet its constraints.
    pub fn instantiate_unconstrained(&mut self, method: MethodId, args: &[TypeId]) -> Result<MethodId> {
        let arity = self.method(method).def.generics.len();
        if args.len() != arity {
            let message = wrong_arity(&self.method_name(method), arity, args.len());
            return Err(LoadError::new(LoadErrorKind::BadImage, message));
        }
        self.check_generic_args(args)?;
        args.iter().try_for_each(|&arg| self.load_unless_open(arg))?;
        self.intern_method(self.method(method).member(), args.into())
    }

    pub(crate) fn intern_method(&mut self, member: Member, args: Rc<[TypeId]>) -> Result<MethodId> {
        if let Some(&id) = self.method_ids.get(&(member, args.clone())) {
            return Ok(id);
        }
        check_count(self.methods.len() + 1, "methods")?;
        let Member { owner, index } = member;
        let mut context = Context { method_args: args.clone(), ..self.context_of(owner) };
        let array_access = self.array_accesses(owner).get(index).copied();
        let def = match array_access.zip(self.element_and_rank(owner)) {
            Some((access, (element, rank))) => {
                context.type_args = [element].into();
                Arc::new(array_method(access, rank))
            }
            None => self.member_def(member)?,
        };
        let id = MethodId(self.methods.len() as u32);
        self.methods.push(Method { owner, def, context, array_access, index, signature: None });
        self.method_ids.insert((member, args), id);
        Ok(id)
    }

    pub(crate) fn member_def(&mut self, member: Member) -> Result<Arc<MethodDef>> {
        let def = self.require_definition(member.owner)?.methods.get(member.index).cloned();
        def.ok_or_else(|| self.bad_type(member.owner, "it does not declare a dynamic method"))
    }

    /// The methods with this name in the type's own definition, in the order of declaration.
    pub(crate) fn members_named(&mut self, owner: TypeId, name: &str) -> Vec<(Member, Arc<MethodDef>)> {
        let indices = self.def_id(owner).and_then(|def| self.definitions.methods_named(def, name));
        let Some((indices, def)) = indices.zip(self.definition(owner)) else { return Vec::new() };
        indices.iter().map(|&index| (Member { owner, index }, def.methods[index].clone())).collect()
    }

    fn first_method(
        &mut self,
        owner: TypeId,
        name: &str,
        fits: impl Fn(&MethodDef) -> bool,
    ) -> Option<MethodId> {
        let (member, _) = self.members_named(owner, name).into_iter().find(|(_, def)| fits(def))?;
        self.intern_method(member, Rc::default()).ok()
    }
}

/// Whether the method takes nothing and returns nothing.
pub(crate) fn is_bare(def: &MethodDef) -> bool {
    def.generics.is_empty() && def.sig.params.is_empty() && *unmodified(&def.sig.returns) == TypeSig::Void
}
