use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::{RUNTIME, System, compiled};
use crate::locate::platform::runtime_identifiers;
use crate::{Installation, Locator};

/// For the program `app/main.dll`, with any .NET in `net` and packages in `nuget`. A framework's file is marked.
fn locate(system: &System, assembly: &str) -> String {
    let locator = Locator::new(Some(&system.path("app/main.dll")), Installation::at(&system.path("net")));
    match (Locator { package_folders: vec![system.path("nuget")], ..locator }).locate(assembly) {
        Ok(found) => {
            system.shown(found.path.display()) + if found.is_framework { " (framework)" } else { "" }
        }
        Err(missing) => system.shown(missing),
    }
}

fn is_missing(system: &System, assembly: &str) -> bool {
    locate(system, assembly).starts_with("The assembly ")
}

/// A `.deps.json` with one library.
fn deps(kind: &str, contents: Value) -> String {
    let file = json!({
        "runtimeTarget": { "name": "net10/rid" },
        "targets": { "net10": {}, "net10/rid": { "Pack/1.0.0": contents } },
        "libraries": { "Pack/1.0.0": { "type": kind, "path": "pack/1.0.0" } },
    });
    format!("{file:#}")
}

#[test]
fn what_lies_beside_the_program_is_found_in_any_case() {
    let system = System::with(&["app/Lib.DLL", "app/Lib.exe", "app/Tool.exe", "app/Folder.dll/file"]);
    assert!(locate(&system, "lib").eq_ignore_ascii_case("app/Lib.DLL"));
    assert_eq!(locate(&system, "Tool"), "app/Tool.exe");
    assert_eq!(locate(&system, "Folder"), "The assembly Folder was not found in app.");
    let nowhere = Locator::new(None, None).locate("Lib").unwrap_err();
    assert_eq!(nowhere.to_string(), "The assembly Lib was not found: the program has no folder to look in.");
}

#[cfg(unix)]
#[test]
fn a_link_stands_for_the_program_in_its_own_folder() {
    let system = System::with(&["real/program.dll", "real/Lib.dll", "app/other"]);
    std::os::unix::fs::symlink(system.path("real/program.dll"), system.path("app/main.dll")).unwrap();
    assert_eq!(locate(&system, "Lib"), "real/Lib.dll");
}

#[test]
fn no_name_or_path_leads_out_of_its_folder() {
    let system = System::with(&["Secret.dll", "app/sub/Lib.dll", "nuget/pack/1.0.0/other"]);
    for name in ["../Secret", "sub/Lib", r"sub\Lib", "..", "", system.path("Secret").to_str().unwrap()] {
        assert!(locate(&system, name).ends_with("was not found: its name is not that of a file."));
    }
    let absolute = system.path("Secret.dll").display().to_string();
    for contents in [
        json!({ "runtime": { "../../../Secret.dll": {} } }),
        json!({ "runtime": { absolute: {} } }),
        json!({ "runtime": { "Secret.dll": { "localPath": "../Secret.dll" } } }),
        json!({ "runtimeTargets": { "../Secret.dll": { "rid": "any", "assetType": "runtime" } } }),
    ] {
        system.write("app/main.deps.json", deps("package", contents));
        assert!(is_missing(&system, "Secret"));
    }
}

#[test]
fn a_framework_that_the_program_does_not_name_yields_to_its_own_copy() {
    let system = System::with(&["net/shared/Web/10.0.1/Logging.dll", "app/Logging.dll"]);
    system.install("net", "10.0.1");
    assert_eq!(locate(&system, "Logging"), "app/Logging.dll");
    let config = json!({ "runtimeOptions": { "framework": { "name": "Web", "version": "10.0.0" } } });
    system.write("app/main.runtimeconfig.json", config.to_string());
    assert_eq!(locate(&system, "Logging"), "net/shared/Web/10.0.1/Logging.dll (framework)");
}

#[test]
fn every_framework_is_searched_and_named_ones_first() {
    let system = System::with(&[
        "net/shared/Alpha/10.0.1/Web.dll",
        "net/shared/Beta/10.0.3/Web.dll",
        "net/shared/Beta/9.0.0/Web.dll",
        "net/shared/Gamma/2.1.0/Old.dll",
    ]);
    system.install("net", "10.0.0");
    assert_eq!(locate(&system, "Web"), "net/shared/Alpha/10.0.1/Web.dll (framework)");
    assert_eq!(
        locate(&system, "Old"),
        format!(
            "The assembly Old was not found in net/{RUNTIME}/10.0.0, net/shared/Alpha/10.0.1, net/shared/Beta/10.0.3 or app."
        )
    );
    let named = json!([{ "name": "Beta", "version": "9.0.0" }, { "name": "Gamma", "version": "2.0.0" }]);
    system.write(
        "app/main.runtimeconfig.json",
        json!({ "runtimeOptions": { "frameworks": named } }).to_string(),
    );
    assert_eq!(locate(&system, "Web"), "net/shared/Beta/10.0.3/Web.dll (framework)");
    assert_eq!(locate(&system, "Old"), "net/shared/Gamma/2.1.0/Old.dll (framework)");
}

#[test]
fn a_programs_copy_beats_a_frameworks_only_with_a_higher_version() {
    let system = System::with(&["app/Lib.dll"]);
    system.write(&format!("net/{RUNTIME}/10.0.0/Lib.dll"), compiled("hidden.dll"));
    let with_version = |version: &str| {
        let contents = json!({ "runtime": { "lib/Lib.dll": { "assemblyVersion": version } } });
        system.write("app/main.deps.json", deps("package", contents));
        locate(&system, "Lib")
    };
    assert!(locate(&system, "Lib").ends_with("(framework)"));
    assert!(with_version("0.0.0.0").ends_with("(framework)"));
    assert_eq!(with_version("0.1"), "app/Lib.dll");
}

#[test]
fn a_listed_asset_is_beside_the_program_or_else_in_a_package() {
    let system = System::with(&[]);
    system.write("app/main.deps.json", deps("package", json!({ "runtime": { "lib/net8.0/Lib.dll": {} } })));
    assert_eq!(
        locate(&system, "Lib"),
        "The assembly Lib was not found in app or nuget/pack/1.0.0/lib/net8.0."
    );
    let options = json!({ "tfm": "net10.0", "additionalProbingPaths": [system.path("store/|tfm|")] });
    system.write("app/main.runtimeconfig.dev.json", json!({ "runtimeOptions": options }).to_string());
    for folder in ["store/net10.0/pack/1.0.0/lib/net8.0", "nuget/pack/1.0.0/lib/net8.0", "app"] {
        system.write(&format!("{folder}/Lib.dll"), "");
        assert_eq!(locate(&system, "LIB"), format!("{folder}/Lib.dll"));
    }
}

#[test]
fn the_asset_for_this_system_beats_the_portable_one() {
    let system = System::with(&["app/Lib.dll", "app/any/Lib.dll", "app/best/Lib.dll", "app/alien/Lib.dll"]);
    let mut contents = json!({ "runtime": { "lib/Lib.dll": {} }, "runtimeTargets": {} });
    let mut add = |path: &str, rid: &str, kind: &str| {
        contents["runtimeTargets"][path] = json!({ "rid": rid, "assetType": kind });
        system.write("app/main.deps.json", deps("package", contents.clone()));
        locate(&system, "Lib")
    };
    assert_eq!(add("alien/Lib.dll", "plan9", "runtime"), "app/Lib.dll");
    assert_eq!(add("best/Lib.dll", &runtime_identifiers()[0], "native"), "app/Lib.dll");
    assert_eq!(add("any/Lib.dll", "any", "runtime"), "app/any/Lib.dll");
    assert_eq!(add("best/Lib.dll", &runtime_identifiers()[0], "runtime"), "app/best/Lib.dll");
}

#[test]
fn a_self_contained_programs_runtime_is_not_its_own() {
    let system = System::with(&["app/System.Linq.dll", "app/System.Reactive.dll", "app/Systematic.dll"]);
    assert_eq!(locate(&system, "System.Linq"), "app/System.Linq.dll");
    system.write("app/System.Private.CoreLib.dll", "");
    assert!(locate(&system, "System.Linq").contains("it is part of the runtime"));
    assert_eq!(locate(&system, "Systematic"), "app/Systematic.dll");
    system.write("app/main.deps.json", deps("runtimepack", json!({ "runtime": { "System.Linq.dll": {} } })));
    assert!(is_missing(&system, "System.Linq") && is_missing(&system, "System.Private.CoreLib"));
    assert_eq!(locate(&system, "System.Reactive"), "app/System.Reactive.dll");
    system.install("net", "10.0.0");
    assert!(locate(&system, "System.Private.CoreLib").ends_with("(framework)"));
}

fn decorated_deps() -> String {
    let plain = deps("package", json!({ "runtime": { "lib/Lib.dll": { "url": "a://b/*c" } } }));
    format!("\u{FEFF}// one\n{} // end", plain.replacen('{', "{ /* two **/", 1)).replace('\n', "\r\n")
}

#[test]
fn a_mark_comments_and_crlf_are_allowed() {
    let system = System::with(&["nuget/pack/1.0.0/lib/Lib.dll"]);
    system.write("app/main.deps.json", decorated_deps());
    assert_eq!(locate(&system, "Lib"), "nuget/pack/1.0.0/lib/Lib.dll");
}

#[test]
fn a_damaged_file_is_named_as_the_cause() {
    let system = System::with(&["app/Lib.dll", "app/main.runtimeconfig.json"]);
    system.install("net", "10.0.0");
    assert!(locate(&system, "Other").contains(": app/main.runtimeconfig.json is damaged: EOF"));
    system.write("app/main.deps.json", "{\n\"targets\": 1}");
    assert!(locate(&system, "Lib").contains(": app/main.deps.json is damaged: invalid type: integer `1`"));
    assert!(locate(&system, "System.Private.CoreLib").ends_with("(framework)"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_deps_json_gives_the_file_or_nothing(edits: [(Index, u8); 2]) {
        let system = System::with(&["nuget/pack/1.0.0/lib/Lib.dll"]);
        let mut bytes = decorated_deps().into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        system.write("app/main.deps.json", bytes);
        prop_assert!(is_missing(&system, "Lib") || locate(&system, "Lib").eq_ignore_ascii_case("nuget/pack/1.0.0/lib/Lib.dll"));
    }
}
