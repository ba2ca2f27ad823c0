use super::{RUNTIME, System};
use crate::locate::platform::{Surroundings, architecture};
use crate::{Installation, NoRuntime};

/// Each variable is a path in the system, or empty.
fn find(system: &System, variables: &[(&str, &str)]) -> Result<Installation, NoRuntime> {
    let variables = |name: &str| {
        let &(_, value) = variables.iter().find(|(each, _)| *each == name)?;
        Some(if value.is_empty() { "".into() } else { system.path(value).into() })
    };
    Installation::find_in(&Surroundings { variables: &variables, root: system.path("") })
}

#[test]
fn the_highest_release_of_10_is_taken_before_any_preview() {
    let system = System::with(&[]);
    let best = |added: &[&str]| {
        added.iter().for_each(|version| system.install("net", version));
        find(&system, &[("DOTNET_ROOT", "net")]).unwrap()
    };
    assert_eq!(
        best(&["9.0.5", "11.0.0", "10.1.0-rc.2.9", "10.1.0-rc.10.1", "junk"]).version(),
        "10.1.0-rc.10.1"
    );
    std::fs::create_dir(system.path(&format!("net/{RUNTIME}/10.0.99"))).unwrap();
    assert_eq!(best(&["10.0.9", "10.0.12"]).runtime_folder(), system.path(&format!("net/{RUNTIME}/10.0.12")));
}

#[test]
fn a_root_without_10_is_an_error_though_there_is_one_elsewhere() {
    let system = System::with(&[]);
    system.install("home/.dotnet", "10.0.0");
    system.install("old", "8.0.1");
    system.install("old", "9.0.2");
    let with_root = |root| find(&system, &[("DOTNET_ROOT", root), ("HOME", "home"), ("USERPROFILE", "home")]);
    let message = |root| system.shown(with_root(root).unwrap_err());
    assert!(
        message("old")
            .starts_with("DOTNET_ROOT is old, which holds .NET 8.0.1 and 9.0.2 but not .NET 10. Set")
    );
    assert!(message("absent").starts_with("DOTNET_ROOT is absent, which holds no .NET runtime. Set"));
    assert_eq!(with_root("").unwrap().version(), "10.0.0");
}

#[test]
fn the_root_for_this_processor_comes_first() {
    let system = System::with(&[]);
    system.install("general", "10.0.2");
    system.install("specific", "10.0.1");
    let specific = format!("DOTNET_ROOT_{}", architecture().to_uppercase());
    let found = find(&system, &[("DOTNET_ROOT", "general"), (&specific, "specific")]);
    assert_eq!(found.unwrap().version(), "10.0.1");
}

#[cfg(unix)]
#[test]
fn of_the_other_places_the_first_with_10_wins() {
    let system = System::with(&["linked/dotnet", "bin/other"]);
    std::os::unix::fs::symlink(system.path("linked/dotnet"), system.path("bin/dotnet")).unwrap();
    let line = |root| format!("{}\r\n", system.path(root).display());
    system.write("etc/dotnet/install_location", line("general"));
    system.write(&format!("etc/dotnet/install_location_{}", architecture()), line("specific"));
    system.install("linked", "9.0.0");
    let last_first = ["home/.dotnet", "usr/local/share/dotnet", "general", "specific", "linked"];
    for (root, patch) in last_first.into_iter().zip((0..5).rev()) {
        let version = format!("10.0.{patch}");
        system.install(root, &version);
        assert_eq!(find(&system, &[("PATH", "bin"), ("HOME", "home")]).unwrap().version(), version);
    }
}

#[test]
fn without_10_it_says_where_it_looked_or_what_it_found() {
    let system = System::with(&[]);
    let message = || system.shown(find(&system, &[("HOME", "home"), ("USERPROFILE", "home")]).unwrap_err());
    assert!(message().starts_with("ilbox found no .NET runtime."));
    assert!(message().contains("home/.dotnet. Install .NET 10"));
    system.install("home/.dotnet", "9.0.2");
    assert!(
        message().starts_with("ilbox needs .NET 10, and found only 9.0.2 in home/.dotnet. Install .NET 10")
    );
}
