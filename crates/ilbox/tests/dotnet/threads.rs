//! What only ilbox does with threads: the schedule that repeats, the clock, and the reports. `stops.cs` has the programs.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use ilbox::profile::{Outcome, Request};
use ilbox::{Clock, Error, ErrorKind, Jit, Options, Program, bench, explore, trace};

use super::{Sdk, here};

/// A program reads its PDB when it is opened, so it outlives the SDK's folder.
static PROGRAM: LazyLock<Program> = LazyLock::new(|| {
    let sdk = Sdk::new();
    Program::open(sdk.compile(&[&here("dotnet/stops.cs")])).unwrap()
});

fn at(entry: &str) -> Options {
    let mut options = Options::default();
    (options.dotnet, options.entry) = (true, Some(format!("Stops::{entry}")));
    options
}

fn stop_of(entry: &str) -> Error {
    PROGRAM.run(&at(entry)).outcome.unwrap_err()
}

/// The line of `stops.cs` that ends in this mark.
fn line(mark: &str) -> u32 {
    let (text, mark) = (fs::read_to_string(here("dotnet/stops.cs")).unwrap(), format!("// mark: {mark}"));
    text.lines().zip(1..).find(|(text, _)| text.ends_with(&mark)).unwrap().1
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

#[track_caller]
fn assert_deadlock(entry: &str, parts: &[&str]) {
    let error = stop_of(entry);
    assert_eq!((error.kind, error.exit_code()), (ErrorKind::Deadlock, 134), "{error}");
    assert_says(&error.to_string(), parts);
}

#[test]
#[ignore = "needs .NET 10"]
fn a_deadlock_says_who_waits_for_whom_and_where() {
    assert_deadlock(
        "Philosophers",
        &[
            "the main thread waits for the end of thread 4 \"Hume\"\n   at Thread::Join\n",
            "thread 3 \"Kant\" waits for the lock of a Fork, which thread 4 \"Hume\" holds",
            "thread 4 \"Hume\" waits for the lock of a Fork, which thread 3 \"Kant\" holds",
            &format!("stops.cs:{}", line("second fork")),
        ],
    );
    let suspended = "2 async calls are suspended\n   at Stops::NeverAsync in ";
    assert_deadlock("Forgotten", &["waits for a task", suspended, &format!("stops.cs:{}", line("never"))]);
    assert_deadlock("Crowd", &["thread 3 waits for a SemaphoreSlim", "and so do 9,999 more threads"]);
    let profile = PROGRAM.profile(&at("Philosophers"), &Request::default()).profile;
    assert_eq!((profile.outcome, profile.retained.is_some()), (Outcome::Deadlock, true));
}

#[test]
#[ignore = "needs .NET 10"]
fn timers_neither_hide_a_deadlock_nor_are_taken_for_one() {
    assert_deadlock("BehindATimer", &["waits for a mutex, which thread", "waits for a Lock, which thread"]);
    assert_deadlock("BehindATimer", &["some threads can never go on"]);
    assert_eq!(PROGRAM.run(&at("Parked")).outcome, Ok(3));
    let mut limited = at("Hanging");
    limited.max_steps = Some(1_000_000);
    let hang = PROGRAM.run(&limited).outcome.unwrap_err().to_string();
    assert_says(&hang, &["steps", "the main thread waits for a task", "suspended\n   at Stops::NeverAsync"]);
    assert_deadlock("FullPool", &["\".NET TP Worker\" waits for a task"]);
    assert_eq!(PROGRAM.run(&at("WokenByATimer")).outcome, Ok(0));
}

#[test]
#[ignore = "needs .NET 10"]
fn any_thread_can_end_the_run() {
    assert_eq!(PROGRAM.run(&at("Exit")).outcome, Ok(7));
    let late = PROGRAM.run(&at("ReturnDuringExit"));
    assert_eq!((late.outcome, &*late.output), (Ok(5), "flushed"));
    let overflow = stop_of("Overflow");
    assert_eq!((overflow.kind, overflow.thread.as_deref()), (ErrorKind::Limit, Some("thread 3 \"diver\"")));

    let unhandled = stop_of("Unhandled");
    let frames = unhandled.stack_trace.iter().filter_map(|it| Some((&*it.method, it.place.as_ref()?.1)));
    let expected = [
        ("Stops::ParseAsync", line("parse")),
        ("Stops::Unhandled (lambda)", line("local")),
        ("Stops::Local", line("local")),
    ];
    assert_eq!(frames.take(3).collect::<Vec<_>>(), expected);
    assert_says(&unhandled.to_string(), &["FormatException", "\n   on thread 3 \"reader\""]);
    assert_says(&stop_of("Wrapped").to_string(), &["AggregateException", "at Stops::ParseAsync in "]);
}

#[test]
#[ignore = "needs .NET 10"]
fn the_schedule_depends_on_nothing_but_the_program() {
    let plain = PROGRAM.run(&at("Race")).output;
    let switches = plain.as_bytes()[..60].windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(switches > 5, "{plain}");
    let changes: [fn(&mut Options); 7] = [
        |options| options.jit = Jit::Off,
        |options| options.jit = Jit::All,
        |options| options.hot_after = 8,
        |options| options.fuse = false,
        |options| options.max_steps = Some(u64::MAX),
        |options| (options.gen0_size, options.verify_heap) = (16 << 10, true),
        |options| options.interrupt = Some(Default::default()),
    ];
    for change in changes {
        let mut options = at("Race");
        change(&mut options);
        assert_eq!(PROGRAM.run(&options).output, plain, "{options:?}");
    }

    let mut request = Request::default();
    request.call_stacks = true;
    let [first, second] = [(); 2].map(|()| PROGRAM.profile(&at("Race"), &request));
    assert_eq!((first.run.output, first.profile.json()), (plain.clone(), second.profile.json()));

    let (mut selection, mut text) = (trace::Selection::default(), Vec::new());
    selection.method = Some("Race".into());
    PROGRAM.trace(&at("Race"), &selection, &mut std::io::empty(), &mut text).unwrap();
    assert_says(&String::from_utf8(text).unwrap(), &[&plain]);
}

#[test]
#[ignore = "needs .NET 10"]
fn time_is_virtual_unless_asked_and_a_stopwatch_is_told_so() {
    let days = PROGRAM.run(&at("Main"));
    assert_eq!((&*days.output, days.notes), ("01/03/2026 00:00:00\n", Vec::new()));

    let timed = PROGRAM.run(&at("Timed"));
    assert!(timed.output.starts_with("50 2026-01-01T00:00:00.05"), "{timed:?}");
    assert_says(&timed.notes.concat(), &[&format!("stops.cs:{}", line("stopwatch")), "--clock real"]);

    let (mut options, start) = (at("Timed"), Instant::now());
    options.clock = Clock::Real;
    let real = PROGRAM.run(&options);
    assert!(start.elapsed() >= Duration::from_millis(50) && !real.output.contains("2026-01-01T00:00"));
    assert_eq!((real.outcome, real.notes), (Ok(0), Vec::new()));

    // Its runs agree only because the later ones are told the first one's time.
    options.entry = Some("Holders".into());
    let page = PROGRAM.explore(&options, &explore::Selection::default(), &mut std::io::empty()).unwrap();
    assert!(page.is_whole_run && page.html.contains("porter"));
}

#[test]
#[ignore = "needs .NET 10"]
fn the_command_prints_the_note_and_takes_the_flag() {
    let sdk = Sdk::new();
    let assembly = sdk.compile(&[&here("dotnet/stops.cs")]);
    let errors = |flags: &[&str]| {
        let mut ilbox = Command::new(env!("CARGO_BIN_EXE_ilbox"));
        let output = ilbox.args(["run", "--entry", "Timed"]).args(flags).arg(&assembly).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(errors(&["--dotnet"]).starts_with("note: Stops::Timed"));
    assert_eq!(errors(&["--dotnet", "--clock", "real"]), "");
    assert_says(&errors(&["--clock", "virtual"]), &["required", "--dotnet"]);
}

#[test]
#[ignore = "needs .NET 10"]
fn a_profile_names_threads_and_async_methods() {
    let mut request = Request::default();
    (request.why, request.call_stacks) = (Some("Parcel".into()), true);
    let profile = PROGRAM.profile(&at("Holders"), &request).profile;
    let state = profile.sites.iter().find(|site| site.explanation.is_some()).unwrap();
    assert_eq!((&*state.method, state.place.as_ref().unwrap().1), ("Stops::HoldAsync", line("hold")));
    assert_says(
        &profile.table(100),
        &[
            "`HoldAsync` had to wait, so its state moved to the heap",
            "`parcels` in Stops.HoldAsync (stops.cs:",
            ", on thread 3 \"porter\" -> Parcel[]",
            "static Stops.t_parcel of thread 3 \"porter\" -> Parcel",
        ],
    );
    assert_says(&profile.folded(), &["Stops::Holders;Stops::HoldAsync;Parcel 72"]);
}

#[test]
#[ignore = "needs .NET 10"]
fn a_trace_says_when_the_thread_changes() {
    let mut text = Vec::new();
    PROGRAM.trace(&at("Holders"), &trace::Selection::default(), &mut std::io::empty(), &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    assert_says(
        &text,
        &["switch   to thread 3 \"porter\"", "switch   to the main thread", "Stops::HoldAsync, "],
    );
}

#[test]
#[ignore = "needs .NET 10"]
fn a_benchmark_is_awaited_and_counts_every_thread() {
    let (mut options, mut settings) = (Options::default(), bench::Settings::default());
    (options.dotnet, settings.time) = (true, Duration::from_millis(100));
    settings.gen0_sizes = vec![256 << 10];
    let comparison = PROGRAM.bench(&options, &settings).unwrap();
    let bytes: Vec<_> = comparison.benchmarks.iter().map(|it| (&*it.method, it.bytes as u64)).collect();
    let expected =
        [("BenchYield", 96), ("BenchYieldValue", 104), ("BenchElsewhere", 1096), ("BenchDelay", 232)];
    assert_eq!(bytes, expected);
    assert!(comparison.benchmarks.iter().all(|it| it.exact), "{comparison}");
    assert_says(&comparison.to_string(), &["sleeps and delays took no time"]);
    super::benchmarks::assert_profiles_agree(&PROGRAM, &options, &comparison);
}
