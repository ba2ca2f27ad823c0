//! A base class from another assembly, rewritten so that the program's harness can name its members.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use ilbox_dotnet::Assemblies;
use ilbox_il::{Attribute, MethodSig, Module, Name, TypeDef, TypeName, TypeSig};
use ilbox_types::{Scope, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

use crate::Loaded;
use crate::diagnostic::Refusal;

pub(super) struct Foreign<'a> {
    assemblies: &'a Assemblies,
    /// A run reads no properties, and `[Params]` may be on one. So these are read again, whole.
    modules: FxHashMap<Scope, Arc<Module>>,
}

impl<'a> Foreign<'a> {
    pub fn new(assemblies: &'a Assemblies) -> Self {
        Self { assemblies, modules: FxHashMap::default() }
    }

    /// The definition of a class, whose members' types mean the same in the program.
    pub fn definition(
        &mut self,
        types: &TypeSystem,
        class: TypeId,
        known: Arc<TypeDef>,
    ) -> Result<Arc<TypeDef>, Refusal> {
        let scope = types.scope(class);
        let (Scope::Referenced(_), Some(assembly)) = (scope, types.assembly_name(class)) else {
            return Ok(known);
        };
        let module = match self.modules.entry(scope) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let path = self.assemblies.named(assembly).map_err(Refusal::new)?.located.path;
                entry.insert(Loaded::open(&path).map_err(|error| Refusal::new(error.message))?.module)
            }
        };
        let whole = module.types.iter().find(|def| def.path == known.path).unwrap_or(&known);
        Ok(Home(assembly.into()).of_class(TypeDef::clone(whole)).into())
    }
}

/// The assembly that a name means when it names none.
struct Home(Name);

impl Home {
    fn of_class(&self, mut def: TypeDef) -> TypeDef {
        for field in &mut def.fields {
            self.add_to_type(&mut field.ty);
            self.add_to_attributes(&mut field.attributes);
        }
        for method in def.methods.iter_mut().map(Arc::make_mut) {
            self.add_to_signature(&mut method.sig);
            self.add_to_attributes(&mut method.attributes);
        }
        for property in &mut def.properties {
            self.add_to_signature(&mut property.sig);
            self.add_to_attributes(&mut property.attributes);
            property.accessors.iter_mut().for_each(|it| self.add_to_signature(&mut it.method.sig));
        }
        def
    }

    fn add_to_attributes(&self, attributes: &mut [Attribute]) {
        attributes.iter_mut().for_each(|it| self.add_to_signature(&mut it.constructor.sig));
    }

    fn add_to_signature(&self, sig: &mut MethodSig) {
        sig.params.iter_mut().chain([&mut sig.returns]).for_each(|ty| self.add_to_type(ty));
    }

    fn add_to_type(&self, ty: &mut TypeSig) {
        match ty {
            TypeSig::Named(name) => self.add_to_name(name),
            TypeSig::Instance(name, args) => {
                self.add_to_name(name);
                args.iter_mut().for_each(|arg| self.add_to_type(arg));
            }
            TypeSig::Vector(inner)
            | TypeSig::Array(inner, _)
            | TypeSig::ByRef(inner)
            | TypeSig::Pointer(inner)
            | TypeSig::Modified { inner, .. } => self.add_to_type(inner),
            TypeSig::Function(sig) => self.add_to_signature(sig),
            _ => {}
        }
    }

    fn add_to_name(&self, name: &mut TypeName) {
        name.assembly.get_or_insert_with(|| self.0.clone());
    }
}
