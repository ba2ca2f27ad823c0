//! The generated IL is cut into types where it should be.

use ilbox_library::{source_of, type_paths};

#[test]
fn each_path_leads_to_its_class() {
    assert!(type_paths().any(|path| path == "System.Object"));
    for path in type_paths() {
        let header = source_of(path).unwrap().lines().next().unwrap();
        assert!(header.starts_with(".class ") && header.contains(path), "{path}: {header}");
    }
    assert_eq!(source_of("System.Objec"), None);
}
