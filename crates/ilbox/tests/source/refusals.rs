//! What is refused before anything is built.

use std::fs;

use ilbox::Program;

use crate::workplace::{Workplace, assert_says, refused};

#[test]
fn a_folder_needs_exactly_one_project() {
    let place = Workplace::bare();
    place.write("empty/notes.txt", "");
    place.write("one/app.cs", "");
    for path in ["two/A.csproj", "two/B.fsproj", "all.sln", "100%41/app.cs"] {
        place.write(path, "");
    }
    assert_says(&place.refuses(&["run", "empty"]), "the folder empty has no project");
    assert_says(&place.refuses(&["run", "one"]), "such as one/app.cs.");
    assert_says(&place.refuses(&["run", "."]), "such as ./two/A.csproj or ./two/B.fsproj.");
    assert_says(&place.refuses(&["run", "two"]), "several projects: A.csproj and B.fsproj");
    assert_says(&place.refuses(&["run", "all.sln"]), "is a solution");
    assert_says(&place.refuses(&["run", "100%41/app.cs"]), r#"the path has "%41" in it"#);
    assert!(place.refuses(&["run", "absent.cs"]).starts_with("error: cannot read absent.cs"));
}

#[test]
fn what_a_build_lacks_is_named() {
    let place = Workplace::bare();
    place.write("app.cs", "");
    assert_says(&place.refuses(&["run", "app.cs"]), "needs the .NET 10 SDK.\nDOTNET_ROOT is");

    fs::create_dir_all(place.outside("dotnet/shared/Microsoft.NETCore.App/10.0.0/any")).unwrap();
    assert_says(&place.refuses(&["run", "app.cs"]), "has only the runtime");

    fs::create_dir_all(place.outside("dotnet/sdk/10.0.100")).unwrap();
    fs::write(place.outside("dotnet/sdk/10.0.100/dotnet.dll"), "").unwrap();
    assert_says(&place.refuses(&["run", "app.cs"]), "cannot start");

    let errors = refused(place.ilbox(&["run", "app.cs"]).env("ILBOX_CACHE", "app.cs").output().unwrap());
    assert_says(&errors, "cannot keep builds in app.cs");
}

#[test]
fn the_virtual_clock_needs_dotnet_or_source() {
    let place = Workplace::bare();
    for command in ["run", "check", "dis", "layout", "profile", "bench", "study", "trace", "explore -o -"] {
        let errors =
            |file| place.refuses(&command.split(' ').chain([file, "--clock", "virtual"]).collect::<Vec<_>>());
        assert_says(&errors("app.dll"), "--dotnet is required");
        assert_says(&errors("app.cs"), "cannot read app.cs");
    }
}

#[test]
fn open_builds_nothing_and_names_what_does() {
    let place = Workplace::bare();
    place.write("app.cs", "Console.WriteLine(42);");
    place.project("app.csproj", "", "");
    for path in ["app.cs", "app.csproj", "."].map(|name| place.tree.join(name)) {
        assert!(Program::is_source(&path));
        assert_says(&Program::open(path).unwrap_err().to_string(), "`Program::build`");
    }
    assert!(!Program::is_source("app.dll") && !Program::is_source("app.il"));
    assert_says(
        &Program::build(place.tree.join("../nuget.config")).unwrap_err().to_string(),
        "is not a .cs file",
    );
}
