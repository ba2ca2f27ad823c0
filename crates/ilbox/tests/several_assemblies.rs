//! A program with dependencies, on the built-in library. `assemblies/build.sh` makes `assemblies/several/`.
//!
//! `App` and `Shapes` both record a `./program.cs`. `Plain` has no PDB, lies where `App.deps.json` says, and has a
//! `Common.Item` as `Shapes` does. `Old` forwards to `New`.

use std::fs;
use std::time::Duration;

use ilbox::bench::Settings;
use ilbox::profile::{Profile, Request, Site};
use ilbox::{ErrorKind, Options, Program};
use tempfile::TempDir;

const FOLDER: &str = "tests/assemblies/several";
const BOXED: &str = "public static object Boxed(int side) => side;";
const WRAPPED: &str = "object wrapped = Plain::Plain.Wrapper.Wrap(2);";

fn open(name: &str) -> Program {
    Program::open(format!("{FOLDER}/{name}")).unwrap()
}

/// A copy of the program that lacks one file.
fn without(left_out: &str) -> (TempDir, Program) {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("lib")).unwrap();
    let all = "App.dll App.pdb App.deps.json Shapes.dll Shapes.pdb Old.dll New.dll lib/Plain.dll";
    for name in all.split(' ').filter(|&name| name != left_out) {
        fs::copy(format!("{FOLDER}/{name}"), folder.path().join(name)).unwrap();
    }
    let program = Program::open(folder.path().join("App.dll")).unwrap();
    (folder, program)
}

fn profile(program: &Program) -> Profile {
    program.profile(&Options::default(), &Request::default()).profile
}

fn site<'a>(profile: &'a Profile, type_name: &str) -> &'a Site {
    profile.sites.iter().find(|site| site.type_name == type_name).unwrap()
}

#[test]
fn types_have_the_identity_of_their_assembly_and_forwarders_are_followed() {
    let program = open("App.dll");
    program.check().unwrap();
    let run = program.run(&Options::default());
    assert_eq!((run.outcome, run.output.as_str()), (Ok(0), "False\n7\n"));
}

#[test]
fn a_missing_assembly_is_named_with_where_it_was_looked_for() {
    // Without the `.deps.json`, nothing leads into `lib/`.
    for (left_out, assembly) in [("Shapes.dll", "Shapes"), ("New.dll", "New"), ("App.deps.json", "Plain")] {
        let (folder, program) = without(left_out);
        let wanted = format!("The assembly {assembly} was not found in {}", folder.path().display());
        for error in [program.run(&Options::default()).outcome.unwrap_err(), program.check().unwrap_err()] {
            assert!(error.kind == ErrorKind::Refused && error.to_string().contains(&wanted), "{error}");
        }
    }
    let error = without("Shapes.dll").1.layout("Grid<int>").unwrap_err().to_string();
    assert!(error.contains("The assembly Shapes was not found"), "{error}");
}

/// What IL that loads a field of `Early` returns, beside a copy of one build of that.
fn field_of_early(field: &str, build: &str) -> Result<i32, String> {
    let folder = TempDir::new().unwrap();
    fs::copy(format!("{FOLDER}/{build}"), folder.path().join("Early.dll")).unwrap();
    let path = folder.path().join("main.il");
    fs::write(&path, format!(".method static int32 Main() {{ ldsfld int32 [Early]Early::{field} ret }}"))
        .unwrap();
    Program::open(path).unwrap().run(&Options::default()).outcome.map_err(|error| error.to_string())
}

#[test]
fn a_dependency_is_initialized_first_and_a_wrong_build_of_it_is_named() {
    assert_eq!(field_of_early("Number", "Early.dll"), Ok(9));
    let error = field_of_early("Number", "lib/Early.dll").unwrap_err();
    assert!(error.contains("Early.dll is a reference assembly"), "{error}");
    let error = field_of_early("Newer", "Early.dll").unwrap_err();
    assert!(error.contains("Early.dll, version 0.0.0.0"), "{error}");
}

#[test]
fn a_stack_trace_quotes_each_assembly_s_own_file() {
    let mut options = Options::default();
    options.entry = Some("Fail".into());
    let frames = open("App.dll").run(&options).outcome.unwrap_err().stack_trace;
    let lines: Vec<_> =
        frames.iter().map(|it| (it.place.clone().unwrap().1, it.source_line.as_deref().unwrap())).collect();
    let thrown = r#"public static void Fail() => throw new InvalidOperationException("no shape");"#;
    assert_eq!(lines, [(11, thrown), (15, "static void Fail() => Shapes.Util.Fail();")]);
}

#[test]
fn a_profile_charges_the_nearest_line_and_names_the_calls_beyond_it() {
    let profile = profile(&open("App.dll"));
    let (inside, beyond) = (site(&profile, "System.Int32"), site(&profile, "System.Int64"));
    // Both are line 9 of a `program.cs`.
    assert_eq!(inside.place, beyond.place);
    assert_eq!((inside.assembly.as_deref(), inside.source_line.as_deref()), (Some("Shapes"), Some(BOXED)));
    assert_eq!((beyond.assembly.as_deref(), beyond.source_line.as_deref()), (Some("App"), Some(WRAPPED)));
    assert_eq!(inside.library_paths, []);
    assert_eq!(beyond.boxing.as_ref().unwrap().cause, "returned as `object`");
    assert!(profile.to_string().contains("inside Wrapper.Wrap > Inner\n"), "{profile}");
    let json: serde_json::Value = serde_json::from_str(&profile.json()).unwrap();
    let row = json["sites"].as_array().unwrap().iter().find(|row| row["type"] == "System.Int64").unwrap();
    let path = serde_json::json!({ "calls": ["Wrapper::Wrap", "Wrapper::Inner"], "count": 1, "bytes": 24 });
    assert_eq!(row["library_paths"], serde_json::json!([path]));
}

#[test]
fn a_dependency_without_its_pdb_is_charged_to_its_caller() {
    let profile = profile(&without("Shapes.pdb").1);
    let site = site(&profile, "System.Int32");
    assert_eq!(site.source_line.as_deref(), Some("object shape = Shapes.Util.Boxed(1);"));
    assert_eq!(site.library_paths[0].calls, ["Util::Boxed"]);
}

#[test]
fn a_path_through_deep_recursion_is_cut_but_keeps_its_line() {
    let mut options = Options::default();
    options.entry = Some("Deep".into());
    for call_stacks in [false, true] {
        let mut request = Request::default();
        request.call_stacks = call_stacks;
        let profile = open("App.dll").profile(&options, &request).profile;
        let site = site(&profile, "System.Int64");
        let calls = [vec!["Wrapper::Nest"; 12], vec!["...", "Wrapper::Inner"]].concat();
        assert_eq!((&*site.method, site.library_paths.len()), ("Program::Deep", 1));
        assert_eq!(site.library_paths[0].calls, calls);
    }
}

#[test]
fn a_profile_keeps_apart_two_types_of_one_name() {
    let profile = profile(&open("App.dll"));
    let items = profile.types.iter().filter(|ty| ty.type_name == "Common.Item");
    let items: Vec<_> = items.map(|ty| (ty.type_assembly.as_deref(), ty.bytes)).collect();
    assert_eq!(items, [(Some("Shapes"), 32), (Some("Plain"), 24)]);
    assert!(profile.to_string().contains("[Plain]Item"), "{profile}");
}

#[test]
fn a_trace_and_a_page_step_into_a_dependency_that_has_lines() {
    let (program, options, mut trace) = (open("App.dll"), Options::default(), Vec::new());
    program.trace(&options, &Default::default(), &mut std::io::empty(), &mut trace).unwrap();
    let trace = String::from_utf8(trace).unwrap();
    assert!(
        trace.contains("Util::Boxed, [Shapes]program.cs:9") && !trace.contains("Wrapper::Inner"),
        "{trace}"
    );
    assert!(trace.contains(BOXED) && trace.contains(WRAPPED), "{trace}");
    let page = program.explore(&options, &Default::default(), &mut std::io::empty()).unwrap().html;
    // No step is at either line, so they come from the listings of the two files.
    assert!(page.contains("public enum Size") && page.contains("extern alias Plain;"));
}

#[test]
fn layout_finds_the_types_of_dependencies() {
    let program = open("App.dll");
    let sizes = ["Grid<long>", "Pair", "[Old]Moved.Pair", "[Shapes]Common.Item", "[Plain]Common.Item"]
        .map(|name| program.layout(name).unwrap().heap_size.unwrap());
    assert_eq!(sizes, [24, 24, 24, 32, 24]);
    let error = program.layout("Item").unwrap_err().to_string();
    assert!(error.contains("`[Plain]Common.Item`") && error.contains("`[Shapes]Common.Item`"), "{error}");
}

#[test]
fn bench_measures_what_a_class_inherits_from_a_dependency() {
    let mut settings = Settings::default();
    settings.time = Duration::from_millis(10);
    let measured = open("Suite.dll").bench(&Options::default(), &settings).unwrap().benchmarks;
    let rows: Vec<_> = measured.iter().map(|it| (&*it.method, &*it.parameters[0].value, it.bytes)).collect();
    let expected = [
        ("Inherited", "Small", 32.0),
        ("Own", "Small", 24.0),
        ("Inherited", "Large", 48.0),
        ("Own", "Large", 24.0),
    ];
    assert_eq!(rows, expected);
}
