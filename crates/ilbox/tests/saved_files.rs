//! Files as people save, paste and name them give the same result as clean ones, or a message with the cause.

use std::process::Output;

use ilbox::{ErrorKind, Options, Program};
use snapbox::cmd::Command;

const CLEAN: &str = r#"// A café's box.
.class Größe
{
    .method static void Main()
    {
        .entrypoint
        .locals init (object 箱)
        ldc.i4 42
        box int32 // 24 bytes
        stloc 箱
        ldstr "π ≈ 3 😀 {0}"
        ldloc 箱
        call void System.Console::WriteLine(string, object)
        ret
    }
}
"#;
const CLEAN_OUTPUT: &str = "π ≈ 3 😀 42\n";

fn ilbox() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ilbox"))
}

/// Saves the bytes under an awkward name, and runs that file.
fn run_file(bytes: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let name = "my léçon (1).IL";
    std::fs::write(folder.path().join(name), bytes).unwrap();
    ilbox().current_dir(folder.path()).args(["run", name]).args(flags).output().unwrap()
}

#[track_caller]
fn assert_prints(run: &Output, expected: &str, case: &str) {
    let (output, errors) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    assert_eq!((&*output, &*errors, run.status.code()), (expected, "", Some(0)), "{case}");
}

#[track_caller]
fn assert_refused(run: &Output, phrases: &[&str]) {
    let errors = String::from_utf8_lossy(&run.stderr);
    assert_eq!((run.status.code(), run.stdout.len()), (Some(2), 0), "{errors}");
    for phrase in phrases {
        assert!(errors.contains(phrase), "no {phrase:?} in\n{errors}");
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// The text with its only `é` as Windows-1252 writes it.
fn with_legacy_accent(text: &str) -> Vec<u8> {
    let (before, after) = text.split_once('é').unwrap();
    [before.as_bytes(), b"\xE9", after.as_bytes()].concat()
}

fn ways_to_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    vec![
        ("clean", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("mixed line ends", text.replacen('\n', "\r\n", 5).into()),
        ("BOM", format!("\u{FEFF}{text}").into()),
        ("UTF-16 from PowerShell", utf16(&windows, u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&windows, u16::to_be_bytes)),
        ("tabs", text.replace("    ", "\t").replace("ldc.i4 ", "ldc.i4\t").into()),
        ("trailing spaces", text.replace('\n', " \t\n").into()),
        ("no final newline", text.trim_end().into()),
        ("a last comment with no newline", format!("{text}// end").into()),
        ("non-breaking spaces", text.replace("  ", "\u{A0}\u{A0}").replace("box ", "box\u{A0}").into()),
        ("a Windows-1252 comment", with_legacy_accent(text)),
    ]
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    for (way, bytes) in ways_to_save(CLEAN) {
        assert_prints(&run_file(&bytes, &[]), CLEAN_OUTPUT, way);
        assert_prints(&ilbox().args(["run", "-"]).stdin(bytes.clone()).output().unwrap(), CLEAN_OUTPUT, way);
        let run = Program::read("saved.il", &bytes[..]).unwrap().run(&Options::default());
        assert_eq!((run.output.as_str(), run.statistics.box_bytes), (CLEAN_OUTPUT, 24), "{way}");
    }
}

#[test]
fn a_mistake_is_shown_on_its_line_however_the_file_is_saved() {
    for (way, bytes) in ways_to_save(&CLEAN.replace("stloc", "stlok")) {
        let error = Program::read("saved.il", &bytes[..]).unwrap_err();
        let diagnostic = &error.diagnostics[0];
        let quoted = diagnostic.source_line.as_deref().map(str::trim);
        assert_eq!((diagnostic.line, quoted), (10, Some("stlok 箱")), "{way}");
        assert_refused(&run_file(bytes, &[]), &["my léçon (1).IL:10:", "stlok 箱", "`stloc`"]);
    }
}

#[test]
fn a_stack_trace_has_the_right_line_however_the_file_is_saved() {
    for (way, bytes) in ways_to_save(&CLEAN.replace("stloc 箱", "unbox.any int64 pop")) {
        let program = Program::read("saved.il", &bytes[..]).unwrap();
        let error = program.run(&Options::default()).outcome.unwrap_err();
        let frame = error.stack_trace.last().unwrap();
        assert_eq!(error.kind, ErrorKind::UnhandledException, "{way}");
        assert_eq!(
            (frame.method.as_str(), &frame.place),
            ("Größe::Main", &Some(("saved.il".into(), 10))),
            "{way}"
        );
        assert_eq!(frame.source_line.as_deref(), Some("unbox.any int64 pop"), "{way}");
    }
}

/// One program, in the manner of each tool.
#[test]
fn listings_from_disassemblers_run_as_they_are() {
    for tool in ["ildasm", "ikdasm", "monodis", "ilspy", "sharplab"] {
        let run = ilbox().arg("run").arg(format!("tests/saved_files/{tool}.il")).output().unwrap();
        assert_prints(&run, "Boxed? 42\n1.5\nπ\n", tool);
    }
}

#[test]
fn a_file_that_cannot_be_read_rightly_is_refused_with_the_cause() {
    let csharp = "using System;\n\nclass Program\n{\n    static void Main() => Console.WriteLine(1);\n}\n";
    let accent_in_string = CLEAN.replace('é', "e").replace('π', "é");
    let cases: [(Vec<u8>, &[&str]); 8] = [
        (csharp.into(), &["C# source", "compile it first"]),
        ("object boxed = 42;\nConsole.WriteLine(boxed);\n".into(), &["C# source"]),
        (with_legacy_accent(&accent_in_string), &[":11:", "not valid UTF-8", "save IL text as UTF-8"]),
        (
            utf16(&accent_in_string.replace('箱', "b"), u16::to_le_bytes),
            &["UTF-16 without a byte order mark"],
        ),
        (CLEAN.replacen('"', "“", 1).replacen('"', "”", 1).into(), &[":11:", "curly quote"]),
        (CLEAN[..CLEAN.find("ret").unwrap()].into(), &["never closed"]),
        ("ldc.i4 42\nbox int32\n".into(), &["instructions go inside a method"]),
        (Vec::new(), &["no entry point"]),
    ];
    for (bytes, phrases) in cases {
        assert_refused(&run_file(bytes, &[]), phrases);
    }
}

#[test]
fn a_path_that_is_no_file_is_named() {
    for (path, words) in [("tests/missing.il", "cannot read"), ("tests", "the folder")] {
        assert_refused(&ilbox().args(["run", path]).output().unwrap(), &[&format!("{words} {path}")]);
        assert!(matches!(Program::open(path).unwrap_err().kind, ErrorKind::Io(_)));
    }
}

#[test]
fn standard_input_has_a_name_in_messages() {
    let run = ilbox().args(["check", "-"]).stdin(CLEAN.replace("stloc", "stlok")).output().unwrap();
    assert_refused(&run, &["<stdin>:10:"]);
}

/// A class whose one static method prints its own name.
fn class_with(class: &str, method: &str, directive: &str) -> String {
    let code = format!("ldstr \"{class}::{method}\" call void System.Console::WriteLine(string) ret");
    format!(".class {class} {{ .method static void {method}() {{ {directive} {code} }} }}\n")
}

#[test]
fn a_lone_static_main_needs_no_entrypoint() {
    let (main, other) = (class_with("A", "Main", ""), class_with("B", "Start", ""));
    let instance_main = ".class C { .method instance void Main() { ret } }";
    assert_prints(&run_file(format!("{other}{main}{instance_main}"), &[]), "A::Main\n", "a lone Main");
    let marked = class_with("B", "Start", ".entrypoint");
    assert_prints(&run_file(format!("{main}{marked}"), &[]), "B::Start\n", "`.entrypoint` wins");
    assert_refused(&run_file(other, &[]), &["no entry point", "--entry"]);
    assert_refused(&run_file(main + &class_with("B", "Main", ""), &[]), &["--entry"]);
}

#[test]
fn entry_names_another_method() {
    let text =
        class_with("A", "Main", ".entrypoint") + &class_with("N.B", "Main", "") + &class_with("C", "Go", "");
    for (entry, expected) in [("Go", "C::Go\n"), ("C::Go", "C::Go\n"), ("N.B::Main", "N.B::Main\n")] {
        assert_prints(&run_file(&text, &["--entry", entry]), expected, entry);
        let mut options = Options::default();
        options.entry = Some(entry.into());
        assert_eq!(Program::assemble(&text).unwrap().run(&options).output, expected);
    }
    assert_refused(&run_file(&text, &["--entry", "Gone"]), &["Gone"]);
}

/// Makes 4,096 arrays of 1 KiB, and prints how many collections that took.
const COUNTS_COLLECTIONS: &str = "
    .method static void Main() {
        ldc.i4 4096
    Again:
        ldc.i4 1000  newarr uint8  pop
        ldc.i4.1  sub  dup  brtrue Again
        call int32 System.GC::CollectionCount(int32)
        call void System.Console::WriteLine(int32)
        ret
    }";

#[test]
fn sizes_are_read_as_people_write_them() {
    let spellings: [(u64, &[&str]); 3] = [
        (64 << 10, &["65536", "64K", "64k", "64KB", "64kb", "64KiB", "64 KiB", "65_536"]),
        (1 << 20, &["1M", "1MB", "1MiB", "1024K"]),
        (1 << 19, &["0.5M"]),
    ];
    for (bytes, sizes) in spellings {
        let collections = format!("{}\n", (4 << 20) / bytes - 1);
        for size in sizes {
            assert_prints(&run_file(COUNTS_COLLECTIONS, &["--gen0-size", size]), &collections, size);
        }
    }
}

#[test]
fn a_size_that_makes_no_sense_is_refused_with_its_flag() {
    for flag in ["--gen0-size", "--heap-limit"] {
        for size in ["", "0", "-1", "lots", "64Q", "1,5M", "99999999999999999999G"] {
            assert_refused(&run_file(CLEAN, &[&format!("{flag}={size}")]), &[flag]);
        }
    }
}

#[test]
fn habits_from_csharp_get_a_hint() {
    for (code, hint) in [
        ("ldc.i4.1 box int pop", "did you mean `int32`?"),
        ("call void System.Console.WriteLine()", "did you mean `System.Console::WriteLine`?"),
        ("newobj instance void Point::.ctor() pop", "declares no constructor"),
    ] {
        let text = format!(".class Point {{}} .method static void Main() {{ {code} ret }}");
        let error = Program::assemble(&text).unwrap().check().unwrap_err().to_string();
        assert!(error.contains(hint), "{error}");
    }
}
