//! Decides whether a type may be used: the checks behind `TypeLoadException`.
//!
//! A type is loaded when it and everything that it is built from pass their own checks. Those types
//! may refer to one another, as in `class A : B<A>`, so they are visited from a list and accepted
//! together.

use ilbox_il::{FieldFlags, MethodDef, MethodFlags, Primitive, TypeDef};
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::resolve::wrong_arity;
use crate::system::Form;
use crate::{MAX_ELEMENT_SIZE, Storage, TypeId, TypeKind, TypeSystem};

impl TypeSystem {
    /// Fails where .NET throws `TypeLoadException`, and for whatever would break memory safety.
    pub fn load(&mut self, root: TypeId) -> Result<()> {
        if let Some(outcome) = &self.facts(root).loaded {
            return outcome.clone().map_err(|error| *error);
        }
        if self.has_parameters(root) {
            return Err(self.bad_type(root, "it lacks generic arguments"));
        }
        let mut visited = FxHashSet::default();
        // Depth first, so that a type which expands for ever meets a limit soon.
        let mut pending = vec![root];
        while let Some(ty) = pending.pop() {
            let outcome = match &self.facts(ty).loaded {
                Some(outcome) => outcome.clone(),
                None if visited.insert(ty) => self.check(ty, &mut pending).map_err(Box::new),
                None => Ok(()),
            };
            if let Err(error) = outcome {
                self.facts(root).loaded = (!error.lacks_assembly).then(|| Err(error.clone()));
                return Err(*error);
            }
        }
        for ty in visited {
            self.facts(ty).loaded = Some(Ok(()));
        }
        Ok(())
    }

    /// The same for a type that may only be looked at.
    pub fn load_unless_open(&mut self, ty: TypeId) -> Result<()> {
        if self.has_parameters(ty) { Ok(()) } else { self.load(ty) }
    }

    /// Checks one type, and adds those that it is built from to `needed`.
    fn check(&mut self, ty: TypeId, needed: &mut Vec<TypeId>) -> Result<()> {
        let form = self.form(ty).clone();
        needed.extend(form.parts());
        match form {
            Form::Vector(element) | Form::Array(element, _) => self.check_element(ty, element),
            Form::Defined(..) if !ty.is_built_in() => {
                let def = self.require_definition(ty)?;
                self.check_arguments(ty, &def)?;
                if self.is_trusted(ty) { Ok(()) } else { self.check_definition(ty, &def, needed) }
            }
            _ => Ok(()),
        }
    }

    fn check_element(&mut self, array: TypeId, element: TypeId) -> Result<()> {
        let layout = self.lay_out_value(element)?;
        if layout.is_byref_like {
            return Err(self.bad_type(array, "its element is by-ref-like, and so cannot be on the heap"));
        }
        if layout.size > MAX_ELEMENT_SIZE {
            return Err(self.bad_type(array, format!("its element is larger than {MAX_ELEMENT_SIZE} bytes")));
        }
        Ok(())
    }

    /// Checks the constraints that loading may have waived.
    pub fn check_constraints(&mut self, ty: TypeId) -> Result<()> {
        let (def, context) = (self.require_definition(ty)?, self.context_of(ty));
        match self.broken_constraint(&def.generics, &context.type_args, &context)? {
            Some(reason) => Err(self.bad_type(ty, reason)),
            None => Ok(()),
        }
    }

    fn check_arguments(&mut self, ty: TypeId, def: &TypeDef) -> Result<()> {
        let context = self.context_of(ty);
        let args = &context.type_args;
        if args.len() != def.generics.len() {
            return Err(self.bad_type(ty, wrong_arity("it", def.generics.len(), args.len())));
        }
        // Only the library instantiates its internal types, and it may waive their constraints. .NET's also names
        // public ones wrongly, in branches that it never takes.
        if context.is_trusted && (!def.flags.is_exported() || self.is_dotnet()) {
            return Ok(());
        }
        self.check_constraints(ty)
    }

    fn check_definition(&mut self, ty: TypeId, def: &TypeDef, needed: &mut Vec<TypeId>) -> Result<()> {
        needed.extend(self.ancestors(ty)?.get(1));
        needed.extend(self.declared_interfaces(ty)?.iter().map(|interface| interface.ty));
        self.check_variance(ty, def)?;
        let instance_field = def.fields.iter().find(|field| !field.flags.contains(FieldFlags::STATIC));
        if let Some(field) = instance_field.filter(|_| self.may_vary(ty)) {
            let reason = format!("an interface or a delegate cannot have the instance field {}", field.name);
            return Err(self.bad_part(ty, field.position, reason));
        }
        if self.is_delegate(ty) {
            self.check_delegate(ty, def)?;
        }
        if self.built_in_base(ty) == Some(TypeId::ENUM) && self.kind(ty) == TypeKind::Struct {
            return Err(self.bad_type(ty, "an enum has exactly one instance field, of a primitive type"));
        }
        for method in &def.methods {
            if let Some(fault) = self.method_fault(ty, method) {
                return Err(self.bad_part(
                    ty,
                    method.position,
                    format!("its method {} {fault}", method.name),
                ));
            }
        }
        self.check_static_fields(ty)?;
        for &field in &self.lay_out_instance(ty)?.fields {
            if let Some(field_type) = self.inline_field_type(field)? {
                needed.push(field_type);
            }
        }
        self.check_virtual_methods(ty, def)
    }

    fn method_fault(&mut self, owner: TypeId, method: &MethodDef) -> Option<&'static str> {
        let has = |flag| method.flags.contains(flag);
        if has(MethodFlags::STATIC) == method.sig.has_this {
            Some("must be either static or an instance method")
        } else if has(MethodFlags::ABSTRACT) && !has(MethodFlags::VIRTUAL) && !self.is_interface(owner) {
            Some("is abstract but not virtual")
        } else if has(MethodFlags::STATIC | MethodFlags::VIRTUAL) && !self.is_interface(owner) {
            Some("is both static and virtual, which only an interface's may be")
        } else if &*method.name == ".ctor" && has(MethodFlags::VIRTUAL) {
            Some("is a constructor, which cannot be virtual")
        } else {
            None
        }
    }

    /// The VM fills a delegate's fields and calls its target, trusting the one signature of `Invoke`.
    fn check_delegate(&mut self, ty: TypeId, def: &TypeDef) -> Result<()> {
        let only_method = |name: &str| {
            let mut named = def.methods.iter().filter(|method| *method.name == *name);
            let (Some(method), None) = (named.next(), named.next()) else { return None };
            let is_plain = method.sig.has_this && !method.sig.explicit_this && method.generics.is_empty();
            (is_plain && method.impl_flags.is_runtime()).then_some(method)
        };
        let (Some(constructor), Some(_)) = (only_method(".ctor"), only_method("Invoke")) else {
            return Err(
                self.bad_type(ty, "a delegate has one .ctor and one Invoke, both `instance` and `runtime`")
            );
        };
        let holds_a_method = |storage| {
            matches!(
                storage,
                Storage::Primitive(Primitive::NativeInt | Primitive::NativeUInt | Primitive::Int32)
            )
        };
        match self.resolve_types(&constructor.sig.params, &self.context_of(ty))?[..] {
            [TypeId::OBJECT, method] if holds_a_method(self.storage(method)) => Ok(()),
            _ => {
                Err(self.bad_part(ty, constructor.position, "a delegate's .ctor takes (object, native int)"))
            }
        }
    }
}
