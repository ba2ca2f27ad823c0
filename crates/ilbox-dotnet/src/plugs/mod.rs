//! Plugs: what ilbox puts in place of the methods of .NET's library that belong to the runtime.
//!
//! `table/` declares them all. A plug changes only a method's body, so the method keeps its name in stack traces
//! and profiles. Those in C# lie under `csharp/`, and `generated/plugs.il` is made from them.

mod classes;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use ilbox_asm::OnDemand;
use ilbox_il::{
    Body, ImplFlags, Instruction, MethodDef, MethodFlags, MethodRef, MethodSig, Operand, TypeDef, TypeSig,
};
use ilbox_types::Inline;

pub use classes::NAMESPACE;
pub(crate) use classes::classes;
use classes::stands_in_for;
use table::Row;

/// What takes a method's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plug {
    /// The method of this class under `csharp/` that has the same name and parameters, after `this` if there is one.
    /// A constructor's is called `ctor`. An overload that has none stays as it is.
    Managed(&'static str),
    /// An op or a constant, in place of the call.
    Inline(Inline),
    /// The Rust that the VM binds to the same name in the built-in library.
    Rust,
    /// Throws `PlatformNotSupportedException`, as on a processor that lacks the instruction.
    Absent,
    /// Stops the run, since ilbox does not support this feature.
    Refused(&'static str),
}

/// A pattern is a name, or the start of one and a `*`.
fn matches(pattern: &str, name: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
}

/// After a pattern, `<>` picks the generic overloads, and `(float)` those that start with a float.
fn selects(selector: &str, method: &MethodDef) -> bool {
    if let Some(pattern) = selector.strip_suffix("<>") {
        matches(pattern, &method.name) && !method.generics.is_empty()
    } else if let Some(pattern) = selector.strip_suffix("(float)") {
        matches(pattern, &method.name)
            && matches!(method.sig.params.first(), Some(TypeSig::Primitive(first)) if first.is_float())
    } else {
        matches(selector, &method.name)
    }
}

fn rows_of(path: &str) -> impl Iterator<Item = &'static Row> + Clone {
    table::rows().filter(move |(owner, ..)| matches(owner, path))
}

/// The plugs that name a method. The first that fits counts.
fn plugs_of<'a>(rows: impl Iterator<Item = &'a Row>, method: &MethodDef) -> impl Iterator<Item = Plug> {
    let names_it = |(.., selectors): &&Row| selectors.split(' ').any(|selector| selects(selector, method));
    rows.filter(names_it).map(|&(_, plug, _)| plug)
}

pub(crate) fn inline(path: &str, method: &MethodDef) -> Option<Inline> {
    match plugs_of(rows_of(path), method).next()? {
        Plug::Inline(inline) => Some(inline),
        _ => None,
    }
}

/// Gives a type of the framework's its plugs.
pub(crate) fn apply(def: &mut TypeDef, classes: &mut OnDemand) {
    let rows: Vec<&Row> = rows_of(&def.path).collect();
    for method in def.methods.iter_mut().filter(|_| !rows.is_empty()) {
        let body = plugs_of(rows.iter().copied(), method).find_map(|plug| match plug {
            Plug::Managed(class) => {
                let class = classes::named(classes, class)?;
                Some(class.methods.iter().find(|plug| stands_in_for(plug, &def.path, method))?.body.clone())
            }
            Plug::Inline(Inline::Question(_)) => Some(method.body.clone()),
            Plug::Inline(_) | Plug::Rust => Some(None),
            Plug::Absent => Some(Some(throwing(None).into())),
            Plug::Refused(feature) => Some(Some(throwing(Some(feature)).into())),
        });
        if let Some(body) = body.filter(|_| !method.flags.contains(MethodFlags::ABSTRACT)) {
            let method = Arc::make_mut(method);
            method.flags.remove(MethodFlags::PINVOKE);
            method.impl_flags.set(ImplFlags::INTERNAL_CALL, body.is_none());
            (method.body, method.import) = (body, None);
        }
    }
}

/// A body that refuses a feature, or else throws what an absent instruction does.
fn throwing(refused: Option<&str>) -> Body {
    let (name, params) = refused.map_or(("Absent", Vec::new()), |_| ("Refuse", vec![TypeSig::String]));
    let called = MethodRef {
        owner: Some(TypeSig::named("System.Runtime.Clr")),
        name: name.into(),
        sig: MethodSig { returns: TypeSig::named("System.Exception"), params, ..MethodSig::default() },
        generic_args: Vec::new(),
    };
    let argument = refused.map(|feature| ("ldstr", Operand::String(feature.encode_utf16().collect())));
    let written =
        argument.into_iter().chain([("call", Operand::Method(called.into())), ("throw", Operand::None)]);
    let instructions = written.map(|(opcode, operand)| Instruction::generated(opcode, operand)).collect();
    Body { instructions, ..Body::default() }
}
