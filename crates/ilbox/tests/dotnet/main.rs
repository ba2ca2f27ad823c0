//! Programs on .NET's own class library, against .NET itself. They are compiled here, by the SDK in `DOTNET_ROOT`.

mod benchmarks;
mod languages;
mod sdk;
mod threads;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ilbox::{ErrorKind, Options, Program, Run};
use rayon::prelude::*;
use sdk::Sdk;
use tempfile::TempDir;

fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// What a command prints when it starts in an empty folder. It must succeed.
fn lines_of(command: &mut Command) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let output = command.current_dir(&folder).stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// .NET's unoptimised, optimised and precompiled code may allocate differently, and any of their lines is right.
fn assert_prints_as_on_dotnet(sdk: &Sdk, assembly: &Path, needs_generations: bool) {
    let modes = [("DOTNET_JITMinOpts", "1"), ("DOTNET_ReadyToRun", "0"), ("DOTNET_ReadyToRun", "1")];
    let references = modes.map(|(name, value)| lines_of(sdk.run(assembly).env(name, value)));
    let others = ["semispace", "mark-sweep", "mark-compact", "immix"]
        .map(|name| ["--collector", name, "--verify-heap"]);
    let others = others.iter().filter(|_| !needs_generations).map(|flags| &flags[..]);
    let compiled_soon = ["--gen0-size", "64K", "--verify-heap", "--hot-after", "50"];
    for flags in [&[][..], &["--jit", "all"], &compiled_soon].into_iter().chain(others) {
        let mut ilbox = Command::new(env!("CARGO_BIN_EXE_ilbox"));
        let lines = lines_of(ilbox.args(["run", "--dotnet"]).args(flags).arg(assembly));
        assert_eq!(lines.len(), references[0].len(), "{assembly:?} {flags:?}");
        for (number, line) in lines.iter().enumerate() {
            let expected = references.each_ref().map(|lines| &lines[number]);
            assert!(
                expected.contains(&line),
                "{assembly:?} {flags:?}: {line:?}, and not one of {expected:#?}"
            );
        }
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn each_program_prints_what_it_does_on_dotnet() {
    let (sdk, sources) = (Sdk::new(), files_in(&here("dotnet/programs")));
    assert!(!sources.is_empty());
    sources.par_iter().for_each(|source| {
        let needs_generations = source.ends_with("collector.cs");
        assert_prints_as_on_dotnet(
            &sdk,
            &sdk.compile(&[source, &here("dotnet/Meter.cs")]),
            needs_generations,
        );
    });
}

#[test]
#[ignore = "needs .NET 10"]
fn each_lesson_in_csharp_prints_what_it_does_on_dotnet() {
    let (sdk, files) = (Sdk::new(), files_in(&here("../../../programs/dotnet")));
    let lessons: Vec<_> = files.iter().filter(|path| path.extension().is_some_and(|it| it == "cs")).collect();
    assert!(!lessons.is_empty());
    for source in lessons {
        let (assembly, expected) = (sdk.compile(&[source]), source.with_extension("stdout"));
        let expected = fs::read_to_string(expected).unwrap();
        assert_eq!(run(&Program::open(&assembly).unwrap(), None).output, expected, "{source:?}");
        assert_eq!(lines_of(&mut sdk.run(&assembly)), expected.lines().collect::<Vec<_>>(), "{source:?}");
    }
}

fn run(program: &Program, entry: Option<&str>) -> Run {
    let mut options = Options::default();
    (options.dotnet, options.entry) = (true, entry.map(Into::into));
    program.run(&options)
}

#[test]
#[ignore = "needs .NET 10"]
fn the_programs_of_the_built_in_library_print_the_same_on_the_real_one() {
    let paths = [files_in(&here("programs")), files_in(&here("../../../programs"))].concat();
    let is_program = |path: &&PathBuf| path.extension().is_some_and(|it| it == "il" || it == "dll");
    let differing = paths.iter().filter(is_program).filter_map(|path| {
        let run = run(&Program::open(path).unwrap(), None);
        let expected = fs::read_to_string(path.with_extension("stdout")).unwrap();
        (run.outcome != Ok(0) || run.output != expected).then_some((path, run.outcome))
    });
    assert_eq!(differing.collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "needs .NET 10"]
fn a_program_in_il_text_reflects_on_itself() {
    let run = run(&Program::open(here("dotnet/reflecting.il")).unwrap(), None);
    assert_eq!((run.outcome, &*run.output), (Ok(0), "Int32 Twice(Int32)\n42\n"));
}

#[test]
#[ignore = "needs .NET 10"]
fn a_profile_explains_what_a_throw_and_an_initializer_allocate() {
    let (sdk, mut options) = (Sdk::new(), Options::default());
    (options.dotnet, options.entry) = (true, Some("Hidden".into()));
    let program = Program::open(sdk.compile(&[&here("dotnet/limits.cs")])).unwrap();
    let profile = program.profile(&options, &Default::default()).profile;
    let explained = |words| {
        let sites =
            profile.sites.iter().filter(|it| it.explanation.as_ref().is_some_and(|it| it.contains(words)));
        sites.map(|site| (&*site.method, site.bytes)).collect::<Vec<_>>()
    };
    assert_eq!(explained("frames that an exception passes"), [("Limits::Hidden", 72)]);
    assert_eq!(explained("a field's handle"), [("Limits::Hidden", 72)]);
}

#[test]
#[ignore = "needs .NET 10"]
fn a_run_repeats_and_what_ilbox_lacks_stops_it_by_name_at_its_line() {
    let (sdk, source) = (Sdk::new(), here("dotnet/limits.cs"));
    let program = Program::open(sdk.compile(&[&source])).unwrap();
    let first = run(&program, None);
    assert!(first.output.starts_with("1 False False\nTrue\n"), "{first:?}");
    let second = run(&program, None);
    assert_eq!((first.output, first.statistics.bytes), (second.output, second.statistics.bytes));

    let failed = run(&program, Some("FailFast"));
    assert_eq!((failed.outcome, &*failed.output), (Ok(134), ""));
    assert_eq!(failed.error_output, "Process terminated.\ngave up\n");

    let mut stopped = 0;
    for (text, line) in fs::read_to_string(source).unwrap().lines().zip(1..) {
        let Some((method, name)) = text.split_once(" // stops: ") else { continue };
        let entry = method.split([' ', '(']).filter(|word| !word.is_empty()).nth(2);
        let error = run(&program, entry).outcome.unwrap_err();
        let fault = &error.diagnostics[0];
        assert_eq!(
            (error.kind, fault.line, fault.help.as_deref()),
            (ErrorKind::Refused, line, None),
            "{error}"
        );
        assert!(fault.message.contains(name), "{error}");
        stopped += 1;
    }
    assert_eq!(stopped, 8);
}
