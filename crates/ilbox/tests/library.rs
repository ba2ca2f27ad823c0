//! Every type of the class library assembles, and the manual lists its members.
//!
//! After changing the library, `SNAPSHOTS=overwrite cargo test --test library` rewrites the list.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use ilbox_il::{MethodFlags, TypeDef};
use snapbox::{Data, assert_data_eq};

const INTRODUCTION: &str = "# Members of the class library

These are the public types of [the class library](library.md), and the names of the members that each declares. A name may
lack some of .NET's overloads; `ilbox check` reports those that a program needs. A test generates this page.
";

/// A top-level type, and those nested in it.
fn assembled(path: &str) -> Vec<Arc<TypeDef>> {
    let source = ilbox_library::source_of(path).unwrap();
    ilbox_asm::assemble(source).unwrap_or_else(|errors| panic!("{path}: {errors:?}")).types
}

/// A type's name as C# has it, without its namespace. A nested type repeats its owner's parameters.
fn spelled(def: &TypeDef) -> String {
    let mut parameters = def.generics.iter().map(|parameter| &*parameter.name);
    let parts = def.path.rsplit('.').next().unwrap().split('/').map(|part| match part.split_once('`') {
        Some((name, arity)) => {
            let own: Vec<_> = parameters.by_ref().take(arity.parse().unwrap()).collect();
            match own[..] {
                [first, _, _, .., before_last, last] => format!("{name}<{first} … {before_last}, {last}>"),
                _ => format!("{name}<{}>", own.join(", ")),
            }
        }
        None => part.to_owned(),
    });
    parts.collect::<Vec<_>>().join(".")
}

/// Accessors go by the name of their property, and all operators by one word.
fn member_names(def: &TypeDef) -> BTreeSet<&str> {
    let fields = def.fields.iter().filter(|field| field.flags.is_exported() && &*field.name != "value__");
    let methods = def.methods.iter().filter(|method| method.flags.is_exported());
    let methods = methods.map(|method| match method.name.split_once('_') {
        _ if &*method.name == ".ctor" => "(constructors)",
        Some(("op", _)) => "(operators)",
        Some((_, property)) if method.flags.contains(MethodFlags::SPECIAL_NAME) => property,
        _ => &method.name,
    });
    fields.map(|field| &*field.name).chain(methods).collect()
}

#[test]
fn every_type_assembles() {
    for path in ilbox_library::type_paths() {
        assert!(assembled(path).iter().any(|def| *def.path == *path), "{path} defines another type");
    }
}

#[test]
fn the_manual_lists_every_public_member() {
    // Types with the same members, such as the integers, share a row.
    let mut namespaces: BTreeMap<&str, Vec<(Vec<String>, String)>> = BTreeMap::new();
    for path in ilbox_library::type_paths() {
        let types = assembled(path);
        let is_hidden = |def: &TypeDef| {
            let encloses =
                |outer: &TypeDef| format!("{}/", def.path).starts_with(&format!("{}/", outer.path));
            types.iter().any(|outer| !outer.flags.is_exported() && encloses(outer))
        };
        for def in types.iter().filter(|def| !is_hidden(def)) {
            let members = Vec::from_iter(member_names(def)).join(", ");
            let rows = namespaces.entry(path.rsplit_once('.').unwrap().0).or_default();
            let name = format!("`{}`", spelled(def));
            match rows.iter_mut().find(|(_, other)| *other == members) {
                Some((names, _)) => names.push(name),
                None => rows.push((vec![name], members)),
            }
        }
    }
    let mut page = INTRODUCTION.to_owned();
    for (namespace, rows) in namespaces {
        page += &format!("\n## {namespace}\n\n| types | members |\n| --- | --- |\n");
        page.extend(rows.iter().map(|(names, members)| format!("| {} | {members} |\n", names.join(", "))));
    }
    let manual = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/library-members.md");
    assert_data_eq!(page, Data::read_from(&manual, None).raw());
}
