//! The tools with `--dotnet`, on `assemblies/trusted/uses.cs`. Those that need .NET find it through `DOTNET_ROOT`.

use std::fs;
use std::time::Duration;

use ilbox::bench::Settings;
use ilbox::profile::{Profile, Request};
use ilbox::{Options, Program};
use snapbox::cmd::Command;
use tempfile::TempDir;

const USES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/assemblies/trusted/uses.dll");

const COMMANDS: [&[&str]; 8] = [
    &["run"],
    &["check"],
    &["dis", "--bytecode"],
    &["layout"],
    &["profile"],
    &["bench"],
    &["trace"],
    &["explore", "-o", "-"],
];

fn ilbox() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ilbox")).env("NO_COLOR", "1")
}

/// The status, the output and the errors.
fn outcome(command: Command) -> (Option<i32>, String, String) {
    let output = command.output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn uses() -> Program {
    Program::open(USES).unwrap()
}

fn starting_at(entry: &str) -> Options {
    let mut options = Options::default();
    (options.dotnet, options.entry) = (true, Some(entry.into()));
    options
}

fn profile(entry: &str, why: Option<&str>) -> Profile {
    let mut request = Request::default();
    request.why = why.map(Into::into);
    let profiled = uses().profile(&starting_at(entry), &request);
    assert_eq!(profiled.run.outcome, Ok(0));
    profiled.profile
}

#[test]
fn every_command_says_what_the_flag_trusts_and_when_there_is_no_dotnet_10() {
    let root = TempDir::new().unwrap();
    let runtime = root.path().join("shared/Microsoft.NETCore.App/9.0.1");
    fs::create_dir_all(&runtime).unwrap();
    fs::write(runtime.join("System.Private.CoreLib.dll"), "").unwrap();
    for words in COMMANDS {
        let help = outcome(ilbox().args(words).arg("--help")).1;
        assert!(help.split_whitespace().collect::<Vec<_>>().join(" ").contains("crash or corrupt"), "{help}");
        let command = ilbox().env_remove("DOTNET_ROOT_X64").env_remove("DOTNET_ROOT_ARM64");
        let (status, output, errors) =
            outcome(command.env("DOTNET_ROOT", root.path()).args(words).args([USES, "--dotnet"]));
        assert_eq!((status, &*output), (Some(2), ""), "{words:?}");
        assert!(errors.contains(".NET 9.0.1 but not .NET 10"), "{words:?}: {errors}");
    }
}

#[test]
fn every_command_offers_the_flag_for_what_it_would_lift() {
    for words in COMMANDS.into_iter().chain([&["layout", "Regex"][..]]) {
        let (status, _, errors) = outcome(ilbox().arg(words[0]).arg(USES).args(&words[1..]));
        assert!(status == Some(2) && errors.contains("`--dotnet`"), "{words:?}: {errors}");
    }
}

#[test]
fn the_flag_is_offered_only_for_what_it_runs() {
    let offers_it = |ty: &str| {
        let program =
            ilbox::Program::assemble(&format!(".method void Main() {{ call void {ty}::Run() ret }}"));
        program.unwrap().check().unwrap_err().to_string().contains("--dotnet")
    };
    let types = ["System.Linq.Expressions.Expression", "System.TypedReference", "System.Net.Dns"];
    assert_eq!(types.map(offers_it), [true, true, false]);
}

#[test]
fn check_spells_out_each_remedy_once() {
    let error = uses().check().unwrap_err();
    let lifted =
        error.diagnostics.iter().filter(|it| it.help.as_ref().is_some_and(|it| it.contains("--dotnet")));
    let (lifted, report) = (lifted.count(), error.to_string());
    assert!(lifted > 10);
    assert_eq!(
        (report.matches("help: `--dotnet`").count(), report.matches("(try --dotnet)").count()),
        (2, lifted - 2)
    );
}

#[test]
#[ignore = "needs .NET 10"]
fn check_accepts_unsafe_code_and_names_a_p_invoke() {
    let found = uses().on_library(&starting_at("Main")).unwrap().check().unwrap_err().diagnostics;
    assert!(matches!(&found[..], [only] if only.message.contains("P/Invoke Uses::getpid")), "{found:?}");
}

#[test]
#[ignore = "needs .NET 10"]
fn only_the_bytecode_depends_on_the_flag() {
    let dis = |flags: &[&str]| outcome(ilbox().args(["dis", USES]).args(flags)).1;
    assert_eq!(dis(&[]), dis(&["--dotnet"]));
    assert!(dis(&["--bytecode", "--dotnet"]).len() > dis(&["--bytecode"]).len());
}

#[test]
#[ignore = "needs .NET 10"]
fn options_choose_the_library_whatever_the_program_was_put_on() {
    let program = uses().on_library(&starting_at("Main")).unwrap();
    assert_eq!(program.run(&starting_at("Main")).output, "a#b#\n");
    assert!(program.run(&Options::default()).outcome.is_err());
}

#[test]
#[ignore = "needs .NET 10"]
fn layout_finds_the_framework_s_types() {
    let program = uses().on_library(&starting_at("Main")).unwrap();
    for (typed, name) in [
        ("Dictionary<string,int>", "System.Collections.Generic.Dictionary`2[System.String,System.Int32]"),
        ("System.Text.RegularExpressions.Regex", "System.Text.RegularExpressions.Regex"),
        ("List<Point>.Enumerator", "System.Collections.Generic.List`1+Enumerator[Point]"),
        // The program does not refer to its assembly.
        ("BigInteger", "System.Numerics.BigInteger"),
        // The program's comes before System.Drawing's.
        ("Point", "Point"),
    ] {
        let layout = program.layout(typed).unwrap();
        assert_eq!((&*layout.name, layout.in_library), (name, false));
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn a_profile_repeats_and_charges_the_library_s_bytes_to_a_line() {
    let profile = profile("Main", None);
    assert_eq!(profile, self::profile("Main", None));
    assert!(profile.sites.iter().all(|site| site.method == "Uses::Main" && !site.in_linq));
    for site in &profile.sites {
        assert_eq!(site.library_paths.iter().map(|path| path.amount.bytes).sum::<u64>(), site.bytes);
    }
    let node = profile.sites.iter().find(|site| site.type_name.ends_with(".RegexNode")).unwrap();
    let calls = &node.library_paths[0].calls;
    assert!(calls.len() > 2 && calls[0].ends_with("Regex::Replace"), "{calls:?}");
    assert_eq!(calls.last(), node.library_method.as_ref());
}

#[test]
#[ignore = "needs .NET 10"]
fn a_profile_explains_boxes_on_either_side_of_the_library() {
    let profile = profile("Boxes", None);
    let causes: Vec<_> = profile.sites.iter().filter_map(|site| Some(&site.boxing.as_ref()?.cause)).collect();
    for wanted in [
        "passed to `string.Format`",
        "passed to `Enum.HasFlag`",
        "`Point` does not override `GetHashCode`",
        "`Point` does not implement `IEquatable<Point>`",
        "has its fields read as objects",
        "a struct enumerator is returned as an interface",
    ] {
        assert!(causes.iter().any(|cause| cause.contains(wanted)), "{wanted}: {causes:?}");
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn root_paths_follow_dependent_handles_and_name_pins() {
    let holders = |entry, name| -> Vec<_> {
        profile(entry, Some(name))
            .why
            .unwrap()
            .paths
            .remove(0)
            .steps
            .into_iter()
            .map(|step| step.holder)
            .collect()
    };
    assert_eq!(holders("Dependent", "Note"), ["`key` in Uses::Dependent", "(dependent handle)"]);
    assert!(matches!(&holders("Pinned", "ushort[]")[..], [only] if only.contains("pinned")));
}

#[test]
#[ignore = "needs .NET 10"]
fn the_explorer_s_paths_follow_dependent_handles() {
    let (_, page, _) =
        outcome(ilbox().args(["explore", USES, "--dotnet", "--entry", "Dependent", "-o", "-"]));
    // Each is an object, its holder and the way from there. The table takes the first five names.
    assert!(page.contains(r##"["#6",null,"key in Uses::Dependent","##));
    assert!(page.contains(r##"["#7","#6"," (dependent handle)","##));
}

#[test]
#[ignore = "needs .NET 10"]
fn a_trace_steps_over_the_library_and_says_where_pointers_lead() {
    let trace = |flags: &[&str]| {
        let (status, output, errors) =
            outcome(ilbox().args(["trace", USES, "--dotnet", "--entry", "Values"]).args(flags));
        assert_eq!((status, &*errors), (Some(0), ""));
        output
    };
    let over = trace(&["--bytes"]);
    for wanted in [
        "#1 List<int32>",
        "Dictionary<string, int32>",
        "&(stackalloc), _length = 4",
        "block = address of (stackalloc)+16",
        "address = address of local",
        "second = address of #",
        "&(native memory at 0x",
        "&(constant data), _length = 3",
    ] {
        assert!(over.contains(wanted), "{wanted}");
    }
    assert!(
        !over.contains("now in")
            && trace(&["--library", "--steps", "..200"]).contains("now in   List<int32>::Add")
    );
}

#[test]
#[ignore = "needs .NET 10"]
fn explore_writes_once_and_replays_the_clock() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("logs")).unwrap();
    // Looking for the collection makes it three runs. Each changes to a relative folder.
    let flags = ["--dotnet", "--entry", "Append", "--collection", "1", "-o", "run.html", "--", "logs"];
    ilbox().current_dir(folder.path()).args(["explore", USES]).args(flags).assert().success();
    let log = fs::read_to_string(folder.path().join("logs/log.txt")).unwrap();
    assert_eq!(log.lines().count(), 1);
    assert!(
        fs::read_to_string(folder.path().join("run.html")).unwrap().contains(&format!("at {}", log.trim()))
    );
}

#[test]
#[ignore = "needs .NET 10"]
fn bench_leaves_out_what_the_library_allocates_once() {
    let mut settings = Settings::default();
    settings.time = Duration::from_millis(20);
    let comparison = uses().bench(&starting_at("Main"), &settings).unwrap();
    let rows: Vec<_> = comparison.benchmarks.iter().map(|it| (&*it.method, it.bytes, it.exact)).collect();
    assert_eq!(rows, [("Text", 32.0, true), ("Print", 0.0, true), ("Scratch", 0.0, true)]);
    assert!(comparison.output_discarded && comparison.benchmarks[0].parameters[0].value == "IgnoreCase");
    let (mut options, mut request) = (Options::default(), Request::default());
    for (method, bytes, _) in rows {
        (options.dotnet, request.method) = (true, Some(method.into()));
        assert_eq!(uses().profile(&options, &request).profile.total_bytes as f64, bytes, "{method}");
    }
}

#[test]
#[ignore = "needs .NET 10"]
fn bench_really_writes_and_gives_each_method_its_own_working_directory() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("logs")).unwrap();
    let flags =
        ["--dotnet", "--method", "First", "--method", "Second", "--time", "0.02", "--json", "times.json"];
    ilbox().current_dir(folder.path()).args(["bench", USES]).args(flags).assert().success();
    let log = fs::read_to_string(folder.path().join("logs/log.txt")).unwrap();
    assert!(log.matches('1').count() >= 5 && log.matches('2').count() >= 5, "{log}");
    assert!(!log.contains("21"), "methods that have a setup take no turns");
    assert!(folder.path().join("times.json").is_file());
}

#[test]
#[cfg(unix)]
#[ignore = "needs .NET 10"]
fn a_wild_pointer_ends_the_command_with_its_output_and_a_message() {
    let (status, output, errors) = outcome(ilbox().args(["run", USES, "--dotnet", "--entry", "Wild"]));
    assert_eq!((status, output.lines().count()), (Some(134), 100));
    assert!(errors.contains("memory that is not its own") && errors.lines().count() == 1, "{errors}");
}
