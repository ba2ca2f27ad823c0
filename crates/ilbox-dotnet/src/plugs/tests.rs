//! The table agrees with the plugs' C#, and both with the installed .NET, whose private parts may change.

use std::collections::BTreeSet;

use ilbox_il::{MethodDef, Name, TypeDef};

use super::classes::SOURCES;
use super::*;
use crate::{Assemblies, Installation};

/// The public static methods of a class under `csharp/Plugs/`.
fn plugs_in(class: &str) -> Vec<Arc<MethodDef>> {
    let def = classes::named(&mut classes(), class).unwrap_or_else(|| panic!("no {class}"));
    def.methods.iter().filter(|method| method.flags.is_public() && !method.sig.has_this).cloned().collect()
}

#[test]
fn the_table_names_every_plug_and_nothing_else() {
    let (mut named, mut written) = (BTreeSet::new(), BTreeSet::new());
    for (_, plug, selectors) in table::rows() {
        if let Plug::Managed(class) = *plug {
            named.extend(selectors.split(' ').map(|name| (class, Name::from(name.trim_start_matches('.')))));
        }
    }
    for class in SOURCES.keys().filter_map(|path| path.strip_prefix(NAMESPACE)?.strip_prefix('.')) {
        written.extend(plugs_in(class).iter().map(|plug| (class, plug.name.clone())));
    }
    assert_eq!(named.symmetric_difference(&written).collect::<Vec<_>>(), [] as [&(&str, Name); 0]);
}

/// The types that have plugs, as the installed assemblies define them.
fn installed_types() -> Vec<TypeDef> {
    let assemblies = Assemblies::on_dotnet(None, Installation::find().unwrap()).unwrap();
    let files =
        std::fs::read_dir(assemblies.runtime_folder().unwrap()).unwrap().map(|it| it.unwrap().file_name());
    let mut types = Vec::new();
    for file in files {
        let Some(name) = file.to_str().unwrap().strip_suffix(".dll") else { continue };
        let reader = assemblies.named(name).unwrap().reader;
        let plugged = reader.paths().into_iter().filter(|path| rows_of(path).next().is_some());
        types.extend(plugged.map(|path| reader.definition(&path).unwrap().unwrap()));
    }
    types
}

#[test]
#[ignore = "needs .NET 10"]
fn every_row_and_every_plug_meets_an_installed_method() {
    let mut types = installed_types();
    types.extend(SOURCES.keys().map(|path| TypeDef::clone(&classes().find(path).unwrap().unwrap())));
    let (mut unmet, mut used) = (Vec::new(), BTreeSet::new());
    for &(owner, plug, selectors) in table::rows() {
        let plugs = if let Plug::Managed(class) = plug { plugs_in(class) } else { Vec::new() };
        for selector in selectors.split(' ') {
            let mut is_met = false;
            for def in types.iter().filter(|def| matches(owner, &def.path)) {
                for method in def.methods.iter().filter(|method| selects(selector, method)) {
                    let Plug::Managed(class) = plug else {
                        is_met = true;
                        continue;
                    };
                    let found = plugs.iter().position(|plug| stands_in_for(plug, &def.path, method));
                    used.extend(found.map(|index| (class, index)));
                    is_met |= found.is_some();
                }
            }
            unmet.extend((!is_met).then(|| format!("the row for {owner}::{selector}")));
        }
    }
    for class in used.iter().map(|&(class, _)| class).collect::<BTreeSet<_>>() {
        let unused =
            plugs_in(class).into_iter().enumerate().filter(|&(index, _)| !used.contains(&(class, index)));
        unmet.extend(unused.map(|(_, plug)| format!("the plug {class}.{}{:?}", plug.name, plug.sig.params)));
    }
    assert_eq!(unmet, [""; 0]);
}
