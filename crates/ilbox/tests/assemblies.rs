//! Compiled assemblies. `assemblies/build.sh` makes them from the sources beside it.

use std::fs;
use std::path::Path;

use ilbox::profile::Request;
use ilbox::{Error, ErrorKind, Options, Program};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snapbox::cmd::Command;
use tempfile::TempDir;

fn path(name: &str) -> String {
    format!("tests/assemblies/{name}")
}

fn open(name: &str) -> Program {
    Program::open(path(name)).unwrap()
}

/// A folder that holds only these files, each under its second name.
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, new_name) in files {
        fs::copy(path(name), folder.path().join(new_name)).unwrap();
    }
    folder
}

/// The line, the type and the count of each box.
fn boxes(program: &Program) -> Vec<(Option<u32>, String, u64)> {
    let sites = program.profile(&Options::default(), &Request::default()).profile.sites;
    let boxes = sites.into_iter().filter(|site| site.boxing.is_some());
    boxes.map(|site| (site.place.map(|(_, line)| line), site.type_name, site.count)).collect()
}

fn first_fault(error: &Error) -> (u32, &str) {
    (error.diagnostics[0].line, &error.diagnostics[0].message)
}

#[test]
fn a_profile_names_the_line_of_each_hidden_box() {
    let enumerator = "System.Collections.Generic.List`1+Enumerator[System.Int32]";
    // The second is made inside the `GetHashCode` that the compiler wrote for a record.
    let expected = [(Some(19), enumerator.to_owned(), 10), (Some(10), "Point".to_owned(), 10)];
    assert_eq!(boxes(&open("hidden.dll")), expected);
    assert_eq!(boxes(&open("hidden_release.dll")), expected);
}

#[test]
fn a_stack_trace_quotes_the_source() {
    let mut options = Options::default();
    options.arguments = vec!["fail".into()];
    let error = open("hidden.dll").run(&options).outcome.unwrap_err();
    let main = error.stack_trace.last().unwrap();
    assert_eq!(main.place, Some(("hidden.cs".into(), 14)));
    assert_eq!(main.source_line.as_deref(), Some("Console.WriteLine(numbers[7]);"));
}

#[test]
fn a_trace_and_a_page_show_the_names_and_lines_of_the_source() {
    let run =
        |arguments: &[&str]| Command::new(env!("CARGO_BIN_EXE_ilbox")).args(arguments).assert().success();
    let trace = String::from_utf8(run(&["trace", &path("hidden.dll")]).get_output().stdout.clone()).unwrap();
    assert!(trace.contains("hidden.cs:4") && trace.contains("numbers = #1"), "{trace}");
    let folder = TempDir::new().unwrap();
    let page = folder.path().join("run.html");
    run(&["explore", &path("hidden.dll"), "-o", page.to_str().unwrap()]);
    assert!(fs::read_to_string(page).unwrap().contains("total += Sum(numbers);"));
}

#[test]
fn an_edited_source_is_not_quoted() {
    let folder = folder_with(&[
        ("hidden.dll", "hidden.dll"),
        ("hidden.pdb", "hidden.pdb"),
        ("from_mcs.cs", "hidden.cs"),
    ]);
    let program = Program::open(folder.path().join("hidden.dll")).unwrap();
    let site = program.profile(&Options::default(), &Request::default()).profile.sites.remove(0);
    assert_eq!((site.place, site.source_line), (Some(("hidden.cs".into(), 19)), None));
}

#[test]
fn without_its_own_pdb_an_assembly_runs_and_says_why_it_has_no_lines() {
    let folder = folder_with(&[("hidden.dll", "app.dll")]);
    let reason = || {
        let program = Program::open(folder.path().join("app.dll")).unwrap();
        assert_eq!(boxes(&program).iter().map(|site| (site.0, site.2)).collect::<Vec<_>>(), [(None, 10); 2]);
        program.why_no_lines().unwrap()
    };
    assert!(reason().ends_with("its PDB is not beside it"));
    let mut pdb = fs::read(path("hidden.pdb")).unwrap();
    *pdb.last_mut().unwrap() ^= 1;
    fs::write(folder.path().join("app.pdb"), pdb).unwrap();
    assert!(reason().ends_with("its PDB is damaged or comes from another build"));
    assert_eq!(open("hidden.dll").why_no_lines(), None);
}

#[test]
fn reads_what_mono_writes() {
    let run = open("from_mcs.exe").run(&Options::default());
    assert_eq!((run.outcome, run.output.as_str()), (Ok(7), "an int is no long\ndone\n"));
    let expected = fs::read_to_string("tests/programs/layout/pack_and_size.stdout").unwrap();
    assert_eq!(open("from_ilasm.exe").run(&Options::default()).output, expected);
}

#[test]
fn what_is_out_of_scope_is_refused_by_name_at_its_line() {
    let program = open("out_of_scope.dll");
    assert_eq!(program.run(&Options::default()).outcome, Ok(0));
    let found_by_check = program.check().unwrap_err().diagnostics;
    for (entry, line, name) in [
        ("Threads", 10, "threads"),
        ("Files", 15, "files"),
        ("Reflection", 21, "reflection"),
        ("Pointers", 28, "`unsafe`"),
        ("StackAlloc", 34, "`stackalloc`"),
        ("Reinterpret", 41, "`Unsafe`"),
        ("OtherAssembly", 46, "assembly BenchmarkDotNet was not found in"),
    ] {
        let mut options = Options::default();
        options.entry = Some(entry.into());
        let error = program.run(&options).outcome.unwrap_err();
        assert_eq!((error.kind, first_fault(&error).0), (ErrorKind::Refused, line), "{error}");
        assert!(first_fault(&error).1.contains(name), "{error}");
        assert!(found_by_check.iter().any(|it| it.line == line && it.message.contains(name)), "{entry}");
    }
}

#[test]
fn check_lists_every_gap_and_says_which_cannot_be_reached() {
    let found = open("gaps.dll").check().unwrap_err().diagnostics;
    let source = fs::read_to_string(path("gaps.cs")).unwrap();
    let mut marked = Vec::new();
    for (text, line) in source.lines().zip(1..) {
        let Some((mark, name)) = text.split_once(" // ").and_then(|(_, note)| note.split_once(": ")) else {
            continue;
        };
        let gap = found.iter().find(|it| it.line == line && it.message.contains(name));
        assert_eq!(gap.map(|gap| gap.is_unreachable), Some(mark == "unreached"), "{text}");
        marked.push(line);
    }
    assert!(
        found.iter().flat_map(|it| &it.help).all(|help| help.starts_with("`--dotnet`")),
        "no name in compiled code is misspelt"
    );
    let others: Vec<_> = found.iter().filter(|it| !marked.contains(&it.line)).collect();
    assert!(matches!(others[..], [only] if only.method.as_deref() == Some("Drain")), "{others:?}");
}

#[test]
fn no_handler_runs_for_a_gap() {
    let run = open("gaps.dll").run(&Options::default());
    assert_eq!((run.outcome.unwrap_err().exit_code(), run.output.as_str()), (2, ""));
}

#[test]
fn an_async_main_is_refused_at_its_await() {
    let error = open("async_main.dll").run(&Options::default()).outcome.unwrap_err();
    let (line, message) = first_fault(&error);
    assert!(line == 5 && message.contains("async"), "{error}");
}

#[test]
fn a_library_of_benchmarks_needs_no_entry_point() {
    open("benchmarks.dll").check().unwrap();
    let command =
        Command::new(env!("CARGO_BIN_EXE_ilbox")).args(["bench", &path("benchmarks.dll"), "--json", "-"]);
    let json: serde_json::Value =
        serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap();
    let methods = json["benchmarks"].as_array().unwrap().iter();
    let bytes: Vec<_> = methods.map(|method| method["bytes"].as_f64().unwrap()).collect();
    // An enumerator of 40 bytes, and 24 for each of the 2 or 10 numbers. The setup's list is not counted.
    assert_eq!(bytes, [0.0, 88.0, 0.0, 280.0]);
}

#[test]
fn what_is_no_assembly_is_named() {
    let message = |path: &Path| Program::open(path).unwrap_err().to_string();
    assert!(message(Path::new(&path("hidden.pdb"))).contains("is a PDB"));
    let folder = folder_with(&[("hidden.dll", "app.dll")]);
    let (host, cut) = (folder.path().join("app"), folder.path().join("cut.dll"));
    fs::write(&host, b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0").unwrap();
    assert!(message(&host).contains("native Linux binary") && message(&host).ends_with("app.dll."));
    fs::write(&cut, &fs::read(path("hidden.dll")).unwrap()[..3000]).unwrap();
    assert!(message(&cut).contains("is cut short"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_assembly_is_refused_or_runs_safely(edits: [(prop::sample::Index, u8); 3]) {
        let mut bytes = fs::read(path("hidden.dll")).unwrap();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        let mut options = Options::default();
        (options.max_steps, options.heap_limit, options.verify_heap) = (Some(10_000), 1 << 24, true);
        let outcome = Program::read("app.dll", &bytes[..]).and_then(|program| program.run(&options).outcome);
        if let Err(error) = outcome {
            prop_assert!(error.kind != ErrorKind::CorruptHeap && !error.to_string().is_empty());
        }
    }
}
