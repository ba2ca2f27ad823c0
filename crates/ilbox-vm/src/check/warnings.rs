//! Finds what is valid, and yet almost surely not what its author meant.

use ilbox_il::{KnownMethod, MethodFlags};
use ilbox_types::{MethodId, TypeSystem};

use crate::Finding;
use crate::entry_point::program_methods;

/// The assembler's warnings, and the methods that look as if the runtime would call them, in source order.
pub fn warnings(mut types: TypeSystem) -> Vec<Finding> {
    let written = types.module().warnings.iter().cloned();
    let mut warnings: Vec<_> = written
        .map(|it| Finding { help: it.help, position: it.position, ..Finding::new(it.message) })
        .collect();
    for method in all_methods(&mut types) {
        // A compiler has had its say about what it compiled.
        let position = types.method(method).def.position;
        if position.line > 0
            && let Some((message, help)) = never_called(&mut types, method)
        {
            warnings.push(Finding { help: Some(help.into()), position, ..Finding::new(message) });
        }
    }
    warnings.sort_by_key(|warning| warning.position);
    warnings
}

fn all_methods(types: &mut TypeSystem) -> Vec<MethodId> {
    let mut methods = program_methods(types);
    for def in types.module().clone().types.iter().filter(|def| !def.generics.is_empty()) {
        methods
            .extend(types.instance_with_objects(def).and_then(|ty| types.methods_of(ty)).unwrap_or_default());
    }
    methods
}

/// Why the method is not called when one would expect it to be, and what to write instead.
fn never_called(types: &mut TypeSystem, method: MethodId) -> Option<(String, &'static str)> {
    let (def, owner) = (types.method(method).def.clone(), types.method(method).owner);
    let (name, has) = (&*def.name, |flag| def.flags.contains(flag));
    let hidden = types.hidden_virtual_method(method)?;
    let is_finalizer = types.is_known_method(hidden, KnownMethod::Finalize);
    if is_finalizer && types.is_value_type(owner) {
        return Some((
            "a value type has no finalizer, so the collector never calls this".into(),
            "make it a class",
        ));
    }
    // C# writes `hidebysig` on every method, also where `new` hides one on purpose.
    let hides_on_purpose = !is_finalizer && (has(MethodFlags::HIDE_BY_SIG) || has(MethodFlags::NEW_SLOT));
    if hides_on_purpose || types.resolve_override(owner, hidden).is_ok_and(|body| body == method) {
        return None;
    }
    let (fault, help) = match (has(MethodFlags::VIRTUAL), has(MethodFlags::NEW_SLOT)) {
        (false, _) => ("is not virtual", "write `virtual` before its return type"),
        (true, true) => ("is `newslot`", "leave out `newslot`"),
        (true, false) => return None,
    };
    let outcome = if is_finalizer { ", and the collector never calls it" } else { "" };
    Some((format!("`{name}` {fault}, so it does not override {}{outcome}", types.method_name(hidden)), help))
}
