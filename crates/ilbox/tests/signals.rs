//! Ctrl-C and its kind. Each test waits for something that the command does, and never for the clock.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGTERM};
use nix::sys::signal::kill;
use nix::unistd::Pid;
use serde_json::{Value, json};
use tempfile::TempDir;

const START: &str = r#"ldc.i4.1 box int32 pop  ldstr "started" call void System.Console::Write(string)"#;
const SPIN: &str = "again: br again";
const READ: &str = "call string System.Console::ReadLine() pop";
const FLOOD: &str = r#"again: ldstr "a line" call void System.Console::WriteLine(string) br again"#;

/// The command, at work in a folder of its own. Its input is a pipe that stays open.
struct Running {
    folder: TempDir,
    child: Child,
}

impl Running {
    /// `script` is for a shell, in which `ilbox` is the command and `a.il` a program that starts and then does `body`.
    fn start(script: &str, body: &str) -> Self {
        // A child would inherit a signal that the tests ignore, as under `nohup`, but not a handler.
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            signal_hook::flag::register_conditional_default(signal as i32, Arc::new(AtomicBool::new(true)))
                .unwrap();
        }
        let folder = TempDir::new().unwrap();
        let program = format!(".method static void Main() {{ .entrypoint {START} {body} ret }}");
        fs::write(folder.path().join("a.il"), program).unwrap();
        let child = Command::new("sh")
            .args(["-c", &script.replace("ilbox", r#"exec "$0""#), env!("CARGO_BIN_EXE_ilbox")])
            .current_dir(folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path().join("errors")).unwrap())
            .spawn()
            .unwrap();
        Self { folder, child }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A field of `/proc/PID/stat`, by its number in the manual.
    fn stat(&self, field: usize) -> String {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        stat.rsplit_once(") ").unwrap().1.split(' ').nth(field - 3).unwrap().to_owned()
    }

    /// Waits until it has had far more of the processor than starting takes, or is waiting on a stream.
    fn settle(&self) {
        let (state, user_ticks) = (3, 14);
        let has_begun = || fs::read(format!("/proc/{}/comm", self.child.id())).unwrap() == b"ilbox\n";
        let mut looks_asleep = 0;
        until(|| {
            let is_asleep = has_begun() && self.stat(state) == "S";
            looks_asleep = if is_asleep { looks_asleep + 1 } else { 0 };
            looks_asleep >= 30 || self.stat(user_ticks).parse::<u32>().unwrap() >= 20
        });
    }

    /// Twice, as `timeout` does.
    fn send(&self, signal: Signal) {
        (0..2).for_each(|_| kill(Pid::from_raw(self.child.id() as i32), signal).unwrap());
    }

    fn ends_by(&mut self, signal: Signal) {
        until(|| self.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().signal(), Some(signal as i32), "{}", self.text("errors"));
    }

    fn stopped(script: &str, body: &str, signal: Signal) -> Self {
        let mut running = Self::start(script, body);
        running.settle();
        running.send(signal);
        running.ends_by(signal);
        running
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.text("json")).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let entries = self.folder.path().read_dir().unwrap();
        let mut names: Vec<_> = entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn until(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(120), "the command hangs");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn printed_output_survives() {
    for (signal, body) in [(SIGINT, SPIN), (SIGTERM, SPIN), (SIGHUP, SPIN), (SIGINT, READ)] {
        let run = Running::stopped("ilbox run a.il >out", body, signal);
        assert_eq!((&*run.text("out"), &*run.text("errors")), ("started", ""));
    }
    // The first few writes go straight out, and the rest wait in a buffer.
    let dots = "ldc.i4 46 call void System.Console::Write(char) ".repeat(100);
    for (flag, signal, body) in [("", SIGINT, SPIN), ("", SIGHUP, READ), ("--gc-log", SIGTERM, SPIN)] {
        let run = Running::stopped(&format!("ilbox run a.il {flag} >out"), &format!("{dots} {body}"), signal);
        assert_eq!(run.text("out"), format!("started{}", ".".repeat(100)));
    }
    for body in [SPIN, READ] {
        let trace = Running::stopped("ilbox trace a.il --heap >out", body, SIGTERM).text("out");
        assert!(trace.contains("#1 boxed int32") && trace.ends_with('\n'), "{trace}");
    }
}

#[test]
fn a_profile_reports_what_it_has_counted() {
    for (signal, body) in [(SIGINT, SPIN), (SIGTERM, READ)] {
        let run = Running::stopped("ilbox profile a.il --json json --max-boxes 5 >out", body, signal);
        let (json, table, errors) = (run.json(), run.text("out"), run.text("errors"));
        assert!(table.starts_with("started\nended        early, interrupted"), "{table}");
        assert_eq!(
            [&json["outcome"], &json["interrupted"], &json["exit_code"], &json["total_boxes"]],
            [&json!("interrupted"), &json!(true), &json!(128 + signal as i32), &json!(1)]
        );
        assert!(errors.ends_with("the budget is not met: the run did not finish\n"), "{errors}");
    }
}

#[test]
fn a_pipe_that_nobody_reads_does_not_keep_the_command() {
    for script in ["ilbox run a.il", "ilbox trace a.il"] {
        assert!(Running::stopped(script, FLOOD, SIGINT).text("errors").contains("its end is lost"));
    }
    for script in ["ilbox profile a.il --json json", "ilbox profile a.il --json json 2>&1"] {
        assert_eq!(Running::stopped(script, FLOOD, SIGINT).json()["total_boxes"], 1);
    }
}

#[test]
fn a_full_pipe_gets_the_rest_when_it_is_read() {
    let mut run = Running::start("ilbox run a.il", FLOOD);
    run.settle();
    run.send(SIGINT);
    let mut printed = String::new();
    run.child.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
    run.ends_by(SIGINT);
    assert!(printed.len() > 1 << 16 && printed.ends_with("\na line\n"));
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for command in ["run", "profile"] {
        let mut run = Running::start(&format!("trap '' HUP INT && ilbox {command} a.il >out"), SPIN);
        run.settle();
        // Of signals that wait together, the lowest comes first.
        [SIGHUP, SIGINT, SIGTERM].into_iter().for_each(|signal| run.send(signal));
        run.ends_by(SIGTERM);
        assert!(run.text("out").starts_with("started"));
    }
}

#[test]
fn no_draft_is_left() {
    for command in ["bench a.il --method Main --json", "explore a.il -o"] {
        let run = Running::stopped(&format!("echo earlier >result && ilbox {command} result"), SPIN, SIGINT);
        assert_eq!((run.files().join(" "), &*run.text("result")), ("a.il errors result".into(), "earlier\n"));
    }

    let mut run = Running::start("echo earlier >result && ulimit -f 1 && ilbox explore a.il -o result", "");
    assert_eq!(run.child.wait().unwrap().code(), Some(2));
    assert_eq!((run.files().join(" "), &*run.text("result")), ("a.il errors result".into(), "earlier\n"));
    assert!(run.text("errors").starts_with("error: cannot write result: File too large"));
}
