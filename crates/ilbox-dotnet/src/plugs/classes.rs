//! The classes that the plugs are written in. Each is assembled when it is first needed.

use std::sync::{Arc, LazyLock};

use ilbox_asm::OnDemand;
use ilbox_il::{KnownType, MethodDef, MethodSig, TypeDef, TypeSig, block};
use rustc_hash::FxHashMap;

/// The namespace of the classes that the table names.
pub const NAMESPACE: &str = "Plugs";

/// The text of each top-level type, by its path.
pub(super) static SOURCES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let sections = include_str!("../../generated/plugs.il").split("\n// type ").skip(1);
    let written =
        sections.filter_map(|section| section.split_once('\n')).map(|(path, text)| (path.trim_end(), text));
    written.chain([(KnownType::BlockCell.path(), block::CELL_SOURCE)]).collect()
});

pub(crate) fn classes() -> OnDemand {
    OnDemand::new(|path| SOURCES.get(path).copied())
}

/// A class that the table names.
pub(super) fn named(classes: &mut OnDemand, class: &str) -> Option<Arc<TypeDef>> {
    classes.find(&format!("{NAMESPACE}.{class}")).ok()?
}

pub(super) fn stands_in_for(plug: &MethodDef, owner: &str, plugged: &MethodDef) -> bool {
    let params = match plug.sig.params.split_first() {
        _ if !plugged.sig.has_this => Some(&plug.sig.params[..]),
        this_and_rest => this_and_rest.filter(|(this, _)| is_this_of(this, owner)).map(|(_, rest)| rest),
    };
    *plug.name == *plugged.name.trim_start_matches('.')
        && plug.generics.len() == plugged.generics.len()
        && params.is_some_and(|params| are_same(params, &plugged.sig.params))
        && is_same(&plug.sig.returns, &plugged.sig.returns)
}

fn is_this_of(this: &TypeSig, owner: &str) -> bool {
    match this {
        TypeSig::ByRef(target) => is_this_of(target, owner),
        TypeSig::Named(name) | TypeSig::Instance(name, _) => *name.path == *owner,
        TypeSig::Object => owner == KnownType::Object.path(),
        TypeSig::String => owner == KnownType::String.path(),
        _ => false,
    }
}

fn are_same(a: &[TypeSig], b: &[TypeSig]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
}

/// Whether two assemblies mean one type. Each has its own way to say where that lies.
fn is_same(a: &TypeSig, b: &TypeSig) -> bool {
    use TypeSig::*;
    match (a, b) {
        (Modified { inner, .. }, other) | (other, Modified { inner, .. }) => is_same(inner, other),
        (Named(a), Named(b)) => a.path == b.path,
        (Instance(a, these), Instance(b, those)) => a.path == b.path && are_same(these, those),
        (Vector(a), Vector(b)) | (ByRef(a), ByRef(b)) | (Pointer(a), Pointer(b)) => is_same(a, b),
        (Function(a), Function(b)) => {
            let (MethodSig { params, returns, .. }, other) = (&**a, &**b);
            are_same(params, &other.params) && is_same(returns, &other.returns)
        }
        _ => a == b,
    }
}
