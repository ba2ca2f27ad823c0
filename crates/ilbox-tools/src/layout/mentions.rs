//! Finds the arguments that a program gives its own generic types.

use ilbox_il::{Name, Operand, TypeDef, TypeSig};
use ilbox_types::{Context, TypeId, TypeSystem};
use rustc_hash::{FxHashMap, FxHashSet};

/// The closed instances that are written somewhere in the program, by the path of their definition.
pub(super) fn generic_instances(types: &mut TypeSystem) -> FxHashMap<Name, Vec<TypeId>> {
    let module = types.module().clone();
    let (mut instances, mut seen) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
    for written in module.types.iter().flat_map(|def| written_types(def)) {
        let mut pending = vec![written];
        while let Some(sig) = pending.pop() {
            match sig {
                TypeSig::Instance(_, args) => {
                    pending.extend(args);
                    if let Ok(ty) = types.resolve_type(sig, &Context::program())
                        && types.is_user_type(ty)
                        && seen.insert(ty)
                        && let Some(def) = types.definition(ty)
                    {
                        instances.entry(def.path.clone()).or_default().push(ty);
                    }
                }
                TypeSig::Vector(inner) | TypeSig::Array(inner, _) | TypeSig::ByRef(inner) => {
                    pending.push(inner)
                }
                _ => {}
            }
        }
    }
    instances
}

fn written_types(def: &TypeDef) -> Vec<&TypeSig> {
    let mut written: Vec<_> = def.extends.iter().chain(def.fields.iter().map(|field| &field.ty)).collect();
    for method in &def.methods {
        written.extend(method.sig.params.iter().chain([&method.sig.returns]));
        let Some(body) = &method.body else { continue };
        written.extend(body.locals.iter().map(|local| &local.ty));
        for instruction in &body.instructions {
            match &instruction.operand {
                Operand::Type(ty) => written.push(ty),
                Operand::Method(method) => written.extend(method.owner.iter().chain(&method.generic_args)),
                Operand::Field(field) => written.extend(&field.owner),
                _ => {}
            }
        }
    }
    written
}
