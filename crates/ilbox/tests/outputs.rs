//! What the commands write, and where.

use std::fs;

use snapbox::cmd::Command;

const PROGRAM: &str = ".method static void 'Main\\033[31m'() { .entrypoint ret }";

#[test]
fn a_result_replaces_neither_the_program_nor_another_result() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("a.il"), PROGRAM).unwrap();
    for (arguments, fault) in [
        ("explore a.il -o ./a.il", "./a.il: it is the program itself"),
        ("profile a.il --json a.il", "a.il: it is the program itself"),
        ("layout a.il --json a.il", "a.il: it is the program itself"),
        ("bench a.il --json a.il", "a.il: it is the program itself"),
        ("profile a.il --json b --folded b", "b: two results would go there"),
        ("profile a.il --json - --folded -", "-: two results would go there"),
    ] {
        let command =
            Command::new(env!("CARGO_BIN_EXE_ilbox")).current_dir(folder.path()).args(arguments.split(' '));
        command.assert().code(2).stderr_eq(format!("error: cannot write {fault}\n"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.il")).unwrap(), PROGRAM);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

/// Runs a line of shell in a folder that holds `a.il`. In it, `ilbox` is the command.
#[cfg(unix)]
fn in_shell(script: &str) -> (snapbox::cmd::OutputAssert, tempfile::TempDir) {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("a.il"), PROGRAM).unwrap();
    let script = script.replace("ilbox", r#""$0""#);
    let command = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_ilbox")]);
    (command.current_dir(folder.path()).assert(), folder)
}

#[test]
#[cfg(unix)]
fn a_file_is_known_by_any_name() {
    const ITSELF: &str = "it is the program itself";
    const TWO: &str = "two results would go there";
    for (script, fault) in [
        ("ilbox profile - --json a.il <a.il", ITSELF),
        ("ilbox explore /dev/stdin -o a.il <a.il", ITSELF),
        ("ilbox layout a.il --json - >>a.il", ITSELF),
        ("ln a.il b && ilbox profile a.il --folded b", ITSELF),
        ("ln -s a.il b && ilbox bench b --json a.il", ITSELF),
        ("ln -s c b && ilbox profile a.il --json b --folded c", TWO),
        ("mkdir d && ilbox profile a.il --json b --folded d/../b", TWO),
        ("ilbox profile a.il --json b >b", TWO),
        ("ilbox profile a.il --json - --folded b >b", TWO),
        ("ilbox profile a.il --json - --folded /dev/stdout", TWO),
    ] {
        let (result, folder) = in_shell(script);
        result.code(2).stderr_eq(format!("error: cannot write [..]: {fault}\n"));
        assert_eq!(fs::read_to_string(folder.path().join("a.il")).unwrap(), PROGRAM, "{script}");
    }
    in_shell("ilbox profile a.il --json /dev/null --folded /dev/null >/dev/null").0.success();
}

#[test]
fn a_result_does_not_replace_a_pdb_or_an_assembly() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::copy("tests/assemblies/hidden.dll", folder.path().join("renamed.dll")).unwrap();
    fs::copy("tests/assemblies/hidden.pdb", folder.path().join("hidden.pdb")).unwrap();
    fs::copy("tests/assemblies/gaps.dll", folder.path().join("other.dll")).unwrap();
    for (name, kind) in [("hidden.pdb", "a PDB"), ("other.dll", "an assembly")] {
        let command = Command::new(env!("CARGO_BIN_EXE_ilbox")).current_dir(folder.path());
        let result = command.args(["profile", "renamed.dll", "--json", name]).assert();
        result.code(2).stderr_eq(format!("error: cannot write {name}: it is {kind}\n"));
    }
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_a_stream_a_stream() {
    let (result, folder) = in_shell("mkdir d && ln -s d/b a && ln -s ../c d/b && ilbox explore a.il -o a");
    result.success();
    assert!(folder.path().join("a").is_symlink() && folder.path().join("d/b").is_symlink());
    assert!(fs::read_to_string(folder.path().join("c")).unwrap().starts_with("<!doctype html>"));

    let (result, folder) = in_shell("ln -s b b && ilbox explore a.il -o b");
    result.code(2);
    assert!(folder.path().join("b").is_symlink());

    let (result, folder) = in_shell("echo earlier >log && ilbox profile a.il --json /dev/stdout >>log");
    result.success();
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    assert!(log.starts_with("earlier\n{") && log.contains("}\n\nallocated"), "{log}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_is_reported() {
    const PRINTS: &str = "echo '.method void Main() { call void System.Console::WriteLine() ret }' >b.il";
    for arguments in [
        "--help",
        "--version",
        "run --help",
        "help run",
        "completions bash",
        "run b.il",
        "run b.il --gc-log",
        "dis a.il",
        "layout a.il int",
        "profile a.il",
        "profile a.il --json -",
        "bench b.il --method Main --time 0.001",
        "trace a.il",
        "explore a.il -o -",
    ] {
        let (result, _) = in_shell(&format!("{PRINTS} && ilbox {arguments} >/dev/full"));
        result.code(2).stderr_eq("error: cannot write standard output: No space left on device [..]\n");
    }
    in_shell("ilbox profile a.il --json /dev/full")
        .0
        .code(2)
        .stderr_eq("error: cannot write /dev/full: [..]\n");
    in_shell("ilbox run a.il --stats 2>/dev/full").0.code(2);
}

const CONTROLS: &str = "\x1b\x7f\u{85}\u{9b}\u{61c}\u{200f}\u{2028}\u{2029}\u{202e}\u{2066}";

/// Each `§` stands for the controls.
const NAMES: &str = r#"
    .class value sequential 'S§' { .field public object 'f§' }
    .class 'C§' { .field public static object 'kept§'  .method static void 'Bench§'() { ret } }
    .method static void 'Main§'() {
        .entrypoint
        .locals (object 'o§', valuetype 'S§' 's§')
        ldloc 1  box 'S§'  dup  stloc 0  stsfld object 'C§'::'kept§' // §
        ldstr "§"  pop  ldc.i4 0x202e  box char  pop
        ENDING ret
    }"#;

/// Standard output, and then standard error.
fn with_controls(ending: &str, arguments: &str) -> String {
    let arguments = arguments.replace('§', CONTROLS);
    let program = NAMES.replace("ENDING", ending).replace('§', CONTROLS);
    let command = Command::new(env!("CARGO_BIN_EXE_ilbox")).args(arguments.split(' '));
    let output = command.stdin(program).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_name_cannot_send_controls_to_the_terminal() {
    let reports = [
        "dis -",
        "dis - --bytecode",
        "layout -",
        "layout - --json -",
        "profile - --why S§ --max-boxes 0",
        "profile - --why S§ --json -",
        "profile - --folded -",
        "bench - --time 0.001",
        "bench - --time 0.001 --json -",
        "trace -",
        "explore - -o -",
    ];
    let wrong_calls = ["run §.il", "run - §", "run - --entry §", "layout - T§", "profile - --json §/a"];
    let endings = [
        "§",
        "call void 'N§'::'M§'()",
        r#"ldstr "§" newobj instance void System.Exception::.ctor(string) throw"#,
    ];
    let calls = reports.into_iter().chain(wrong_calls).map(|arguments| ("", arguments));
    for (ending, arguments) in calls.chain(endings.map(|ending| (ending, "run -"))) {
        let printed = with_controls(ending, arguments);
        let shows_one = ["u{1b}", "u001b", "\\033"].iter().any(|escape| printed.contains(escape));
        assert!(
            shows_one && !printed.contains(|c| CONTROLS.contains(c)),
            "{arguments} {ending}: {printed:?}"
        );
    }
}

#[test]
fn json_keeps_the_value_that_it_escapes() {
    let json: serde_json::Value = serde_json::from_str(&with_controls("", "profile - --json -")).unwrap();
    assert_eq!(json["sites"][0]["method"], format!("Main{CONTROLS}"));
}
