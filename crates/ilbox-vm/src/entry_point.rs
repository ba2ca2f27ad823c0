//! Finds the method that a program starts at.

use ilbox_il::{MethodFlags, Primitive, near_misses};
use ilbox_types::{MethodId, TypeId, TypeSystem};

use crate::Finding;

/// Every method of the program's non-generic types.
pub(crate) fn program_methods(types: &mut TypeSystem) -> Vec<MethodId> {
    let owners = types.program_types().into_iter().filter_map(|(_, ty)| ty);
    owners.flat_map(|ty| types.methods_of(ty).unwrap_or_default()).collect()
}

/// The method called `name`, else the one marked `.entrypoint`, else the only static `Main`.
pub(crate) fn entry_point(types: &mut TypeSystem, name: Option<&str>) -> Result<MethodId, Finding> {
    let methods = program_methods(types);
    let is_static = |method: &MethodId| types.method(*method).def.flags.contains(MethodFlags::STATIC);
    let called = |name: &str| -> Vec<MethodId> {
        let is_called = |method: &MethodId| {
            let (own, owner) =
                (&types.method(*method).def.name, types.type_name(types.method(*method).owner));
            // IL and C# put different marks between the parts, and a name may leave out the first few.
            let dotted = |name: &str| format!(".{}", name.replace("::", ".").replace(['/', '+'], "."));
            **own == *name || dotted(&format!("{owner}.{own}")).ends_with(&dotted(name))
        };
        methods.iter().copied().filter(is_called).filter(is_static).collect()
    };
    let marked: Vec<_> =
        methods.iter().copied().filter(|&method| types.method(method).def.is_entry_point).collect();
    let candidates = match name {
        Some(name) => called(name),
        None if marked.is_empty() => called("Main"),
        None => marked,
    };
    match (&candidates[..], name) {
        (&[method], _) => Ok(method),
        ([], Some(name)) => {
            let names: Vec<_> = methods.iter().map(|&method| types.method(method).def.name.clone()).collect();
            let near = near_misses(name, names.iter().map(|name| &**name));
            let help = near.first().map(|near| format!("did you mean `{near}`?"));
            Err(Finding { help, ..Finding::new(format!("the program has no static method `{name}`")) })
        }
        ([], None) => Err(Finding {
            help: Some(
                "write a static `Main`, mark a static method with `.entrypoint`, or name one with --entry"
                    .into(),
            ),
            ..Finding::new("the program has no entry point")
        }),
        (several, _) => {
            let names: Vec<_> = several.iter().map(|&method| full_name(types, method)).collect();
            Err(Finding {
                help: Some("name one with --entry".into()),
                ..Finding::new(format!("the program could start at {}", names.join(" or ")))
            })
        }
    }
}

pub(crate) fn check_signature(types: &mut TypeSystem, method: MethodId) -> Result<(), Finding> {
    let def = types.method(method).def.clone();
    let at_method = |message: String| Finding { position: def.position, ..Finding::new(message) };
    if def.sig.has_this || types.is_block_literal(types.method(method).owner) || !def.generics.is_empty() {
        return Err(at_method("the entry point must be static and not generic".into()));
    }
    let signature = types.signature(method).map_err(|error| at_method(error.to_string()))?;
    let strings = types.vector_of(TypeId::STRING).map_err(|error| at_method(error.to_string()))?;
    let results = [TypeId::VOID, TypeId::of(Primitive::Int32), TypeId::of(Primitive::UInt32)];
    if results.contains(&signature.returns) && (signature.params.is_empty() || signature.params == [strings])
    {
        Ok(())
    } else {
        Err(at_method("the entry point must take nothing or a string[], and return void or an int32".into()))
    }
}

fn full_name(types: &TypeSystem, method: MethodId) -> String {
    match types.namespace(types.method(method).owner) {
        "" => types.method_name(method),
        namespace => format!("{namespace}.{}", types.method_name(method)),
    }
}
