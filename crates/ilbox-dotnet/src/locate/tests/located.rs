use ilbox_pe::{PdbError, Reader};

use super::{System, compiled};
use crate::{Located, MAX_ASSEMBLY_BYTES};

fn open(system: &System, file: &str, is_framework: bool) -> Result<Reader, String> {
    Located { path: system.path(file), is_framework }.open().map_err(|message| system.shown(message))
}

#[test]
fn only_a_programs_own_assembly_brings_the_pdb_beside_it() {
    let system = System::with(&[]);
    for (assembly, pdb) in [("a/renamed.dll", "a/hidden.pdb"), ("b/renamed.dll", "b/renamed.pdb")] {
        system.write(assembly, compiled("hidden.dll"));
        system.write(pdb, compiled("hidden.pdb"));
        assert!(open(&system, assembly, false).unwrap().documents().unwrap()[0].path.ends_with("hidden.cs"));
        let mapped = open(&system, assembly, true).unwrap();
        assert!(mapped.contains("Point"));
        assert_eq!(mapped.documents().err(), Some(PdbError::Missing));
    }
}

#[test]
fn a_failure_names_the_file_and_the_cause() {
    let system = System::with(&["empty.dll", "folder.dll/file", "huge.dll"]);
    for is_framework in [false, true] {
        let message = |file| open(&system, file, is_framework).unwrap_err();
        assert!(message("empty.dll").starts_with("empty.dll is damaged: "));
        assert!(message("absent.dll").starts_with("absent.dll cannot be read: "));
        assert_eq!(message("folder.dll"), "folder.dll cannot be read: it is not a regular file");
    }
    std::fs::File::create(system.path("huge.dll")).unwrap().set_len(MAX_ASSEMBLY_BYTES as u64 + 1).unwrap();
    assert_eq!(
        open(&system, "huge.dll", false).unwrap_err(),
        "huge.dll cannot be read: it is past the limit of 512 MiB"
    );
}
