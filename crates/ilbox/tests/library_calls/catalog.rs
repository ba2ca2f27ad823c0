//! The public types of the class library, and the signatures of their members.

use std::collections::BTreeMap;
use std::sync::Arc;

use ilbox_il::{GenericFlags, GenericParam, MethodDef, Name, Primitive, TypeDef, TypeName, TypeSig};

pub struct Catalog(pub BTreeMap<Name, Arc<TypeDef>>);

impl Catalog {
    pub fn read() -> Self {
        let sources = ilbox_library::type_paths().filter_map(ilbox_library::source_of);
        let types = sources.flat_map(|source| ilbox_asm::assemble(source).unwrap().types);
        let mut all: BTreeMap<_, _> = types.map(|def| (def.path.clone(), def)).collect();
        let hidden: Vec<_> =
            all.values().filter(|def| !def.flags.is_exported()).map(|def| def.path.clone()).collect();
        all.retain(|path, _| !hidden.iter().any(|it| path == it || path.starts_with(&format!("{it}/"))));
        Self(all)
    }

    pub fn definition<'a>(&self, ty: &'a TypeSig) -> Option<(Arc<TypeDef>, &'a [TypeSig])> {
        let (path, arguments) = match ty {
            TypeSig::Primitive(primitive) => (primitive.type_name(), &[][..]),
            TypeSig::String => ("System.String", &[][..]),
            TypeSig::Named(name) => (&*name.path, &[][..]),
            TypeSig::Instance(name, arguments) => (&*name.path, &arguments[..]),
            _ => return None,
        };
        Some((self.0.get(path)?.clone(), arguments))
    }

    /// Whether `argument`, a primitive or a string, may stand for all of these parameters.
    pub fn meets_constraints(
        &self,
        argument: &TypeSig,
        parameters: &[GenericParam],
        of_type: &[TypeSig],
    ) -> bool {
        let (def, _) = self.definition(argument).unwrap();
        // The C# compiler lists inherited interfaces too.
        let supertypes: Vec<_> =
            def.extends.iter().chain(&def.implements).map(|it| closed(it, &[], &[])).collect();
        let unmet = match argument {
            TypeSig::String => GenericFlags::VALUE_TYPE | GenericFlags::DEFAULT_CONSTRUCTOR,
            _ => GenericFlags::CLASS,
        };
        let of_method = vec![argument.clone(); parameters.len()];
        let is_met = |constraint| {
            let wanted = closed(constraint, of_type, &of_method);
            wanted == *argument || supertypes.contains(&wanted)
        };
        parameters.iter().all(|it| !it.flags.intersects(unmet) && it.constraints.iter().all(is_met))
    }
}

/// Whether any program may call it.
pub fn is_public(method: &MethodDef) -> bool {
    method.flags.is_public()
}

/// The type with its generic parameters filled in, in one spelling so that types can be compared.
pub fn closed(ty: &TypeSig, of_type: &[TypeSig], of_method: &[TypeSig]) -> TypeSig {
    let close = |inner: &TypeSig| closed(inner, of_type, of_method);
    let plain = |name: &TypeName| TypeName { keyword: None, ..name.clone() };
    match ty {
        TypeSig::TypeParam(index) => of_type[usize::from(*index)].clone(),
        TypeSig::MethodParam(index) => of_method[usize::from(*index)].clone(),
        TypeSig::Named(name) if &*name.path == "System.String" => TypeSig::String,
        TypeSig::Named(name) => {
            let primitive = Primitive::ALL.into_iter().find(|it| it.type_name() == &*name.path);
            primitive.map_or(TypeSig::Named(plain(name)), TypeSig::Primitive)
        }
        TypeSig::Instance(name, arguments) => {
            TypeSig::Instance(plain(name), arguments.iter().map(close).collect())
        }
        TypeSig::Vector(element) => TypeSig::Vector(close(element).into()),
        TypeSig::ByRef(target) => TypeSig::ByRef(close(target).into()),
        TypeSig::Modified { inner, .. } => close(inner),
        other => other.clone(),
    }
}
