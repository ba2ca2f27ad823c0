//! Finds the arguments that a program gives its own generic types, and its `__block` variables.

use ilbox_il::block::{Literal, Qualifier};
use ilbox_il::{Module, Name, TypeDef, TypeSig};
use ilbox_types::{Context, TypeId, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

/// The closed instances that are written somewhere in the program, by the path of their definition.
pub(super) fn generic_instances(types: &mut TypeSystem) -> FxHashMap<Name, Vec<TypeId>> {
    let module = types.module().clone();
    let (mut instances, mut seen) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
    for sig in module.types.iter().flat_map(|def| written_types(def)).flat_map(TypeSig::parts) {
        if matches!(sig, TypeSig::Instance(..))
            && let Ok(ty) = types.resolve_type(sig, &Context::program())
            && types.is_user_type(ty)
            && seen.insert(ty)
            && let Some(def) = types.definition(ty)
        {
            instances.entry(def.path.clone()).or_default().push(ty);
        }
    }
    instances
}

/// The name and the type of each `__block` capture and local, in the order of declaration.
pub(super) fn shared_variables(module: &Module) -> impl Iterator<Item = (Option<&Name>, &TypeSig)> {
    let variables = module.types.iter().flat_map(|def| {
        let captures = Literal::of(def).into_iter().flat_map(|literal| literal.captures);
        let locals = def.methods.iter().flat_map(|method| &method.body).flat_map(|body| &body.locals);
        captures
            .map(|field| (Some(&field.name), &field.ty))
            .chain(locals.map(|it| (it.name.as_ref(), &it.ty)))
    });
    variables.filter(|(_, ty)| Qualifier::Shared.is_on(ty))
}

/// Whether the type depends on a generic parameter.
pub(super) fn is_open(sig: &TypeSig) -> bool {
    sig.parts().any(|part| matches!(part, TypeSig::TypeParam(_) | TypeSig::MethodParam(_)))
}

fn written_types(def: &TypeDef) -> Vec<&TypeSig> {
    let mut written: Vec<_> = def.extends.iter().chain(def.fields.iter().map(|field| &field.ty)).collect();
    for method in &def.methods {
        written.extend(method.sig.params.iter().chain([&method.sig.returns]));
        let Some(body) = &method.body else { continue };
        written.extend(body.locals.iter().map(|local| &local.ty));
        written.extend(body.instructions.iter().flat_map(|it| it.operand.written_types()));
    }
    written
}
