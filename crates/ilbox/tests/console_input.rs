//! `Console.Read`, `ReadKey` and `ReadLine` share one input, and a failure is never taken for its end.

use std::io::{self, BufRead, BufReader, Read, Write};

use ilbox::{Error, Options, Program, Streams};

const READ: &str = "call int32 System.Console::Read() call void System.Console::WriteLine(int32)";
const LINE: &str = "call string System.Console::ReadLine() call void Show(string)";
const KEY: &str = "call valuetype System.ConsoleKeyInfo System.Console::ReadKey() call void Key(valuetype System.ConsoleKeyInfo)";
const HIDDEN_KEY: &str = "ldc.i4.1 call valuetype System.ConsoleKeyInfo System.Console::ReadKey(bool)
    call void Key(valuetype System.ConsoleKeyInfo)";

const HELPERS: &str = r#"
.method static void Show(string line) {
    ldarg line brtrue some
    ldstr "end" call void System.Console::WriteLine(string) ret
  some:
    ldstr "[{0}]" ldarg line call void System.Console::WriteLine(string, object) ret
}
.method static void Key(valuetype System.ConsoleKeyInfo key) {
    ldstr "{0} {1} {2}"
    ldarga key call instance char System.ConsoleKeyInfo::get_KeyChar() box int32
    ldarga key call instance valuetype System.ConsoleKey System.ConsoleKeyInfo::get_Key() box System.ConsoleKey
    ldarga key call instance valuetype System.ConsoleModifiers System.ConsoleKeyInfo::get_Modifiers()
    box System.ConsoleModifiers
    call void System.Console::WriteLine(string, object, object, object) ret
}"#;

/// Runs the steps under a handler for every exception.
fn run(steps: &[&str], input: &mut dyn BufRead, output: &mut dyn Write) -> Result<i32, Error> {
    let steps = steps.join("\n");
    let text = format!(
        "{HELPERS} .method static void Main() {{ .entrypoint
            .try {{ {steps} leave done }} catch System.Object {{ pop leave done }} done: ret }}"
    );
    let errors = &mut io::sink();
    let streams = Streams::new(input, output, errors);
    Program::assemble(&text).unwrap().run_with(&Options::default(), streams).outcome
}

fn printed(steps: &[&str], input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    run(steps, &mut BufReader::with_capacity(1, input), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn reads_go_on_where_the_last_one_stopped() {
    let steps = [READ, LINE, KEY, LINE, READ, READ, LINE, LINE, LINE, READ];
    let expected = ["97", "[bc]", "121 Y None", "[]", "13", "10", "[old]", "[last]", "end", "-1"];
    assert_eq!(printed(&steps, b"abc\r\ny\n\r\nold\rlast"), expected);
}

#[test]
fn text_is_read_as_utf16_units() {
    let expected = ["233", "55357", "56550", "8364 None None", "[\u{1F4E6}\u{E9}]"];
    assert_eq!(printed(&[READ, READ, READ, KEY, LINE], "é📦€📦é\n".as_bytes()), expected);
    assert_eq!(printed(&[READ, READ, READ], b"\xFF\xE2\x82"), ["65533", "65533", "-1"]);
}

#[test]
fn a_key_is_known_by_its_character() {
    let expected = [
        "81 Q Shift",
        "55 D7 None",
        "32 Spacebar None",
        "27 Escape None",
        "3 C Control",
        "127 Backspace None",
        "13 Enter None",
        "13 Enter None",
        "43 Add None",
    ];
    for key in [KEY, HIDDEN_KEY] {
        assert_eq!(printed(&[key; 9], b"Q7 \x1B\x03\x7F\r\n\n+"), expected);
    }
}

#[test]
fn the_end_of_the_input_is_no_exception() {
    let expected = ["13 Enter None", "13 Enter None", "-1", "end"];
    assert_eq!(printed(&[KEY, HIDDEN_KEY, READ, LINE], b""), expected);
}

#[test]
fn a_long_line_is_read_whole() {
    let line = "é".repeat(100_001);
    let input = format!("a{line}\r\nb");
    assert_eq!(printed(&[LINE, LINE], input.as_bytes()), [format!("[a{line}]"), "[b]".into()]);
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk has gone"))
    }
}

impl Write for Broken {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Err(io::Error::other("the disk is full"))
    }
}

#[test]
fn a_failed_read_or_flush_stops_the_run() {
    for step in [READ, LINE, KEY] {
        let mut output = Vec::new();
        let error = run(&[step], &mut BufReader::new(Broken), &mut output).unwrap_err();
        assert!(error.to_string().contains("cannot read the program's input: the disk has gone"), "{error}");
        assert_eq!(output, b"");

        let mut input = &b"unread"[..];
        let error = run(&[step], &mut input, &mut Broken).unwrap_err();
        assert!(error.to_string().contains("the disk is full"), "{error}");
        assert_eq!(input, b"unread");
    }
}
