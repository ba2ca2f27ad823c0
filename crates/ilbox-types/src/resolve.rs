//! Turns a written type into a closed one.
//!
//! Resolving checks only that a type can be named. Whether it can be used is for `load`.

use std::rc::Rc;

use ilbox_il::block::block_name;
use ilbox_il::{CallingConvention, KnownType, MethodSig, TypeName, TypeSig};

use crate::dynamic::Members;
use crate::error::Result;
use crate::ids::DefId;
use crate::system::Form;
use crate::{LoadError, LoadErrorKind, MAX_ARRAY_RANK, Scope, Signature, TypeId, TypeSystem};

/// Where a name is written: what `!0` and `!!0` stand for, and whose code it is.
#[derive(Clone, Debug)]
pub struct Context {
    /// The arguments of the enclosing type.
    pub type_args: Rc<[TypeId]>,
    /// The arguments of the enclosing method.
    pub method_args: Rc<[TypeId]>,
    /// Decides which types a name can mean.
    pub scope: Scope,
    /// See [`TypeSystem::is_trusted`].
    pub is_trusted: bool,
    /// For a dynamic method, whose mentions of members were resolved as it was written.
    pub members: Option<Rc<Members>>,
}

impl Context {
    /// In the program, outside anything generic.
    pub fn program() -> Self {
        Self {
            type_args: Rc::default(),
            method_args: Rc::default(),
            scope: Scope::Program,
            is_trusted: false,
            members: None,
        }
    }
}

/// The type under any `pinned`, `modreq` and `modopt`.
pub(crate) fn unmodified(mut sig: &TypeSig) -> &TypeSig {
    while let TypeSig::Pinned(inner) | TypeSig::Modified { inner, .. } = sig {
        sig = inner;
    }
    sig
}

pub(crate) fn refuse_varargs(sig: &MethodSig) -> Result<()> {
    if sig.convention == CallingConvention::VarArg {
        return Err(LoadError::gap("vararg methods are not supported"));
    }
    Ok(())
}

fn generic_argument(args: &[TypeId], index: u16, sigil: &str) -> Result<TypeId> {
    args.get(usize::from(index)).copied().ok_or_else(|| {
        LoadError::new(LoadErrorKind::BadImage, format!("there is no generic parameter {sigil}{index} here"))
    })
}

impl TypeSystem {
    /// The closed type that `sig` means in `context`. Modifiers are dropped.
    pub fn resolve_type(&mut self, sig: &TypeSig, context: &Context) -> Result<TypeId> {
        match sig {
            TypeSig::Void => Ok(TypeId::VOID),
            TypeSig::Primitive(primitive) => Ok(TypeId::of(*primitive)),
            TypeSig::String => Ok(TypeId::STRING),
            TypeSig::Object => Ok(TypeId::OBJECT),
            TypeSig::TypedReference if self.is_dotnet() => self.known_type(KnownType::TypedReference, &[]),
            TypeSig::TypedReference => Err(LoadError::gap("typed references are not supported")),
            TypeSig::Named(name) => self.resolve_named(name, &[], context),
            TypeSig::Instance(name, args) => self.resolve_named(name, args, context),
            TypeSig::TypeParam(index) => generic_argument(&context.type_args, *index, "!"),
            TypeSig::MethodParam(index) => generic_argument(&context.method_args, *index, "!!"),
            TypeSig::Vector(element) => self.resolve_type(element, context).and_then(|ty| self.vector_of(ty)),
            TypeSig::Array(element, dimensions) => {
                let element = self.resolve_type(element, context)?;
                self.array_of(element, u32::try_from(dimensions.len()).unwrap_or(u32::MAX))
            }
            TypeSig::ByRef(target) => self.resolve_type(target, context).and_then(|ty| self.byref_to(ty)),
            TypeSig::Pointer(target) => self.resolve_type(target, context).and_then(|ty| self.pointer_to(ty)),
            TypeSig::Function(sig) => {
                let signature = self.close_signature(sig, context)?;
                let form =
                    if sig.convention == CallingConvention::Block { Form::Block } else { Form::Function };
                self.intern(form(Rc::new(signature)))
            }
            TypeSig::Pinned(inner) | TypeSig::Modified { inner, .. } => self.resolve_type(inner, context),
        }
    }

    /// The operand of `ldtoken`, which may also be a generic definition without its arguments.
    pub fn resolve_token_type(&mut self, sig: &TypeSig, context: &Context) -> Result<TypeId> {
        if let TypeSig::Named(name) = unmodified(sig) {
            let def = self.resolve_name(name, 0, context.scope)?;
            return self.as_defined(def);
        }
        self.resolve_type(sig, context)
    }

    /// The operand of `calli`. An explicit `this` becomes a plain first parameter.
    pub fn resolve_signature(&mut self, sig: &MethodSig, context: &Context) -> Result<Signature> {
        refuse_varargs(sig)?;
        if sig.convention == CallingConvention::Unmanaged && !self.is_dotnet() {
            return Err(LoadError::gap("calls to native code are not supported"));
        }
        self.close_signature(sig, context)
    }

    pub(crate) fn close_signature(&mut self, sig: &MethodSig, context: &Context) -> Result<Signature> {
        let params = self.resolve_types(&sig.params, context)?;
        if params.contains(&TypeId::VOID) {
            return Err(LoadError::new(LoadErrorKind::BadImage, "a parameter cannot be void"));
        }
        let returns = self.resolve_type(&sig.returns, context)?;
        Ok(Signature { has_this: sig.has_this && !sig.explicit_this, params, returns })
    }

    /// `T[]`
    pub fn vector_of(&mut self, element: TypeId) -> Result<TypeId> {
        self.check_storable(element, "an array's element")?;
        self.intern(Form::Vector(element))
    }

    /// An array with bounds. With rank 1 it is `T[*]`, which is not `T[]`.
    pub fn array_of(&mut self, element: TypeId, rank: u32) -> Result<TypeId> {
        if !(1..=MAX_ARRAY_RANK).contains(&rank) {
            return Err(LoadError::type_load(format!(
                "an array has 1 to {MAX_ARRAY_RANK} dimensions, not {rank}"
            )));
        }
        self.check_storable(element, "an array's element")?;
        self.intern(Form::Array(element, rank))
    }

    /// `T&`
    pub fn byref_to(&mut self, target: TypeId) -> Result<TypeId> {
        self.check_storable(target, "the target of a managed pointer")?;
        if self.block_signature(target).is_some() {
            return Err(self.misplaced(target, "the target of a managed pointer"));
        }
        self.intern(Form::ByRef(target))
    }

    /// `T*`
    pub fn pointer_to(&mut self, target: TypeId) -> Result<TypeId> {
        self.intern(Form::Pointer(target))
    }

    /// `method R *(P)`
    pub fn function_of(&mut self, signature: Signature) -> Result<TypeId> {
        self.intern(Form::Function(Rc::new(signature)))
    }

    /// The context of the names inside a type's definition.
    pub fn context_of(&self, ty: TypeId) -> Context {
        let (scope, is_trusted) = (self.scope(ty), self.is_trusted(ty));
        Context {
            type_args: self.generic_args(ty),
            method_args: Rc::default(),
            scope,
            is_trusted,
            members: None,
        }
    }

    pub(crate) fn resolve_types(&mut self, sigs: &[TypeSig], context: &Context) -> Result<Vec<TypeId>> {
        sigs.iter().map(|sig| self.resolve_type(sig, context)).collect()
    }

    fn resolve_named(&mut self, name: &TypeName, args: &[TypeSig], context: &Context) -> Result<TypeId> {
        let def = self.resolve_name(name, args.len(), context.scope)?;
        let args = self.resolve_types(args, context)?;
        self.instantiate(def, &args)
    }

    pub(crate) fn resolve_name(&mut self, name: &TypeName, arity: usize, scope: Scope) -> Result<DefId> {
        let Some(def) = self
            .definitions
            .find(name, arity, scope)
            .filter(|&def| block_name(self.definitions.path(def)).is_none())
        else {
            return Err(self.missing_type(name, scope));
        };
        if scope == Scope::Library || self.definitions.is_visible_to_program(def) {
            Ok(def)
        } else if self.definitions.contents(def).is_none() {
            Err(self.missing_type(name, scope))
        } else {
            let message = format!("{} is internal to the class library", name.path);
            Err(LoadError::library_gap(message))
        }
    }

    pub(crate) fn instantiate(&mut self, def: DefId, args: &[TypeId]) -> Result<TypeId> {
        // Only a trusted definition may stay unparsed. A wrong count for it shows when the type is loaded.
        if !self.definitions.scopes.get(self.definitions.scope(def)).standing.is_trusted() {
            self.definitions.contents(def);
        }
        let arity = def.built_in().map(|_| 0).or(self.definitions.parsed(def).map(|def| def.generics.len()));
        if let Some(arity) = arity.filter(|&arity| arity != args.len()) {
            return Err(LoadError::type_load(wrong_arity(self.definitions.path(def), arity, args.len())));
        }
        if let Some(ty) = def.built_in() {
            return Ok(ty);
        }
        self.check_generic_args(args)?;
        self.intern(Form::Defined(def, args.into()))
    }

    pub(crate) fn check_generic_args(&self, args: &[TypeId]) -> Result<()> {
        args.iter().try_for_each(|&arg| match self.form(arg) {
            Form::Pointer(_) | Form::Function(_) | Form::Block(_) | Form::Shared(_) => {
                Err(self.misplaced(arg, "a generic argument"))
            }
            _ => self.check_storable(arg, "a generic argument"),
        })
    }

    fn check_storable(&self, ty: TypeId, role: &str) -> Result<()> {
        if ty == TypeId::VOID || matches!(self.form(ty), Form::ByRef(_)) {
            return Err(self.misplaced(ty, role));
        }
        Ok(())
    }

    pub(crate) fn misplaced(&self, ty: TypeId, role: &str) -> LoadError {
        LoadError::type_load(format!("{} cannot be {role}", self.type_name(ty)))
    }
}

pub(crate) fn wrong_arity(name: &str, expected: usize, given: usize) -> String {
    let plural = if expected == 1 { "" } else { "s" };
    format!("{name} takes {expected} generic argument{plural}, not {given}")
}
