//! The generated IL fits the Rust around it.

use ilbox_library::{leaf, source_of, type_paths};

/// The `internalcall` methods outside `System.Runtime.Vm` and `Unchecked` that the VM supplies.
const SUPPLIED_BY_THE_VM: [(&str, &str); 5] = [
    ("System.Array", "get_Length"),
    ("System.Math", "Sqrt"),
    ("System.String", ".ctor"),
    ("System.String", "get_Chars"),
    ("System.String", "get_Length"),
];

#[test]
fn each_path_leads_to_its_class() {
    assert!(type_paths().any(|path| path == "System.Object"));
    for path in type_paths() {
        let header = source_of(path).unwrap().lines().next().unwrap();
        assert!(header.starts_with(".class ") && header.contains(path), "{path}: {header}");
    }
    assert_eq!(source_of("System.Objec"), None);
}

#[test]
fn each_internal_call_has_a_body() {
    let mut unbound = Vec::new();
    for path in type_paths().filter(|&path| !matches!(path, "System.Runtime.Vm" | "System.Runtime.Unchecked"))
    {
        for header in source_of(path).unwrap().lines().filter(|line| line.contains(" internalcall")) {
            let name = header.split('(').next().unwrap().rsplit(' ').next().unwrap();
            if leaf(path, name).is_none() {
                unbound.push((path, name));
            }
        }
    }
    unbound.sort_unstable();
    unbound.dedup();
    assert_eq!(unbound, SUPPLIED_BY_THE_VM);
}
