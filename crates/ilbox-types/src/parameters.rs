//! Generic parameters as types, which only reflection meets.
//!
//! A generic definition is the instantiation with its own parameters, so it has bases, interfaces and members like
//! any other type. It is never loaded, and so has no layout, no objects and no code.

use std::rc::Rc;

use ilbox_il::{GenericFlags, GenericParam};

use crate::error::Result;
use crate::ids::DefId;
use crate::methods::Member;
use crate::system::Form;
use crate::{Context, MAX_GENERIC_DEPTH, MethodId, Signature, TypeId, TypeKind, TypeSystem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parameter {
    pub def: DefId,
    /// The place of the method that declares it, unless the type does.
    pub method: Option<u32>,
    pub index: u16,
}

/// Where a generic parameter is declared.
#[derive(Clone, Copy, Debug)]
pub struct GenericParameter {
    /// The type, with its own parameters.
    pub owner: TypeId,
    /// The method of that type, if it is one's.
    pub method: Option<MethodId>,
    /// Its place in the list.
    pub index: u16,
}

impl TypeSystem {
    fn parameters(&mut self, def: DefId, method: Option<u32>, count: usize) -> Result<Vec<TypeId>> {
        let indices = (0..=u16::MAX).take(count);
        indices.map(|index| self.intern(Form::Parameter(Parameter { def, method, index }))).collect()
    }

    /// A definition as a type: with its own parameters, if it has any.
    pub(crate) fn as_defined(&mut self, def: DefId) -> Result<TypeId> {
        let contents = def.built_in().is_none().then(|| self.definitions.contents(def)).flatten();
        let own = self.parameters(def, None, contents.map_or(0, |it| it.generics.len()))?;
        self.instantiate(def, &own)
    }

    /// Whether it is a generic definition.
    pub fn is_open(&self, ty: TypeId) -> bool {
        let Form::Defined(def, args) = self.form(ty) else { return false };
        let own = |index| Form::Parameter(Parameter { def: *def, method: None, index });
        !args.is_empty() && args.iter().zip(0..=u16::MAX).all(|(&arg, index)| *self.form(arg) == own(index))
    }

    /// Whether a method or its owner lacks generic arguments, so that it cannot run.
    pub fn is_open_method(&self, method: MethodId) -> bool {
        let (method, args) = (self.method(method), &self.method(method).context.method_args);
        args.len() < method.def.generics.len()
            || args.iter().chain([&method.owner]).any(|&ty| self.has_parameters(ty))
    }

    /// The same definition with other arguments, or with its own parameters if there are none.
    pub fn with_arguments(&mut self, ty: TypeId, args: &[TypeId]) -> Result<TypeId> {
        let def = self.def_id(ty).ok_or_else(|| self.misplaced(ty, "given generic arguments"))?;
        self.definitions.contents(def);
        if args.is_empty() { self.as_defined(def) } else { self.instantiate(def, args) }
    }

    /// The type that this one is nested in, with its own parameters.
    pub fn enclosing_type(&mut self, ty: TypeId) -> Result<Option<TypeId>> {
        let Some(def) = self.def_id(ty) else { return Ok(None) };
        let (path, scope) = (self.definitions.path(def).clone(), self.definitions.scope(def));
        path.rsplit_once('/').map_or(Ok(None), |(outer, _)| self.type_in(scope, outer))
    }

    /// A method's generic arguments, or its own parameters if it has been given none.
    pub fn method_arguments(&mut self, id: MethodId) -> Result<Rc<[TypeId]>> {
        let method = self.method(id);
        let (args, count, index) =
            (method.context.method_args.clone(), method.def.generics.len(), method.index);
        match self.def_id(method.owner) {
            Some(def) if args.is_empty() => Ok(self.parameters(def, Some(index as u32), count)?.into()),
            _ => Ok(args),
        }
    }

    /// What names mean in a method that may lack its generic arguments.
    pub fn context_with_parameters(&mut self, method: MethodId) -> Result<Context> {
        Ok(Context { method_args: self.method_arguments(method)?, ..self.method(method).context.clone() })
    }

    /// The signature of such a method.
    pub fn signature_with_parameters(&mut self, method: MethodId) -> Result<Signature> {
        let (def, context) = (self.method(method).def.clone(), self.context_with_parameters(method)?);
        self.close_signature(&def.sig, &context)
    }

    /// Where a generic parameter is declared, if the type is one.
    pub fn generic_parameter(&mut self, ty: TypeId) -> Result<Option<GenericParameter>> {
        let Form::Parameter(Parameter { def, method, index }) = *self.form(ty) else { return Ok(None) };
        let owner = self.as_defined(def)?;
        let method = method.map(|it| self.intern_method(Member { owner, index: it as usize }, Rc::default()));
        Ok(Some(GenericParameter { owner, method: method.transpose()?, index }))
    }

    pub(crate) fn parameter_def(&self, ty: TypeId) -> Option<&GenericParam> {
        let Form::Parameter(Parameter { def, method, index }) = *self.form(ty) else { return None };
        let def = self.definitions.parsed(def)?;
        let generics = method.map_or(Some(&def.generics), |it| Some(&def.methods.get(it as usize)?.generics));
        generics?.get(usize::from(index))
    }

    /// The types that a generic parameter's argument must be assignable to.
    pub fn constraints_of(&mut self, ty: TypeId) -> Result<Vec<TypeId>> {
        let Some(GenericParameter { owner, method, .. }) = self.generic_parameter(ty)? else {
            return Ok(Vec::new());
        };
        let context = method.map_or(Ok(self.context_of(owner)), |it| self.context_with_parameters(it))?;
        let written = self.parameter_def(ty).map(|def| def.constraints.clone()).unwrap_or_default();
        self.resolve_types(&written, &context)
    }

    /// Whether it is a generic parameter with any of these special constraints.
    pub(crate) fn demands(&self, ty: TypeId, flags: GenericFlags) -> bool {
        self.parameter_def(ty).is_some_and(|def| def.flags.intersects(flags))
    }

    /// Whether a generic parameter's argument can only be a reference type.
    pub(crate) fn demands_reference(&mut self, ty: TypeId) -> bool {
        let mut bounds = self.constraints_of(ty).unwrap_or_default();
        // Parameters may be one another's constraints, in a ring.
        for _ in 0..MAX_GENERIC_DEPTH {
            let Some(bound) = bounds.pop() else { break };
            let admits_values = matches!(bound, TypeId::OBJECT | TypeId::VALUE_TYPE | TypeId::ENUM);
            if self.parameter_def(bound).is_some() {
                bounds.extend(self.constraints_of(bound).unwrap_or_default());
            } else if !admits_values && self.kind(bound) != TypeKind::Interface && self.is_reference(bound) {
                return true;
            }
        }
        self.demands(ty, GenericFlags::CLASS)
    }
}
