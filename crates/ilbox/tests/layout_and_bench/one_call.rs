//! `ilbox profile --method`

use std::fs;
use std::time::Duration;

use ilbox::bench::Settings;
use ilbox::profile::{Outcome, Profiled, Request};
use ilbox::{Collector, Options, Program};
use snapbox::str;

use crate::benchmarkdotnet::{name, open};
use crate::{ilbox, json_of};

const LEAKY: &str = r#"
    .field static object[] all
    .field static object last
    .field static int32 count
    .method static void .cctor() { ldc.i4 1000  newarr object  stsfld object[] all  ret }
    .method static void Handle() {
        ldstr "called"  call void System.Console::WriteLine(string)
        ldsfld object[] all  ldsfld int32 count  dup  ldc.i4.1  add  stsfld int32 count
        ldc.i4.0  box int32  stelem.ref
        ldc.i4.2  newarr int64  stsfld object last
        ldc.i4.4  newarr int64  pop
        ldc.i4.0  call void System.GC::Collect(int32)
        ret
    }
    .method static void Throw() { ldnull  throw }
    .method static void Sometimes() {
        ldsfld int32 count  ldc.i4.1  xor  dup  stsfld int32 count  brfalse done
        ldc.i4.0  box int32  pop
        done: ret
    }"#;

fn profile(program: &Program, options: &Options, method: &str) -> Profiled {
    let mut request = Request::default();
    (request.method, request.call_stacks) = (Some(method.into()), true);
    program.profile(options, &request)
}

fn leaky(method: &str) -> Profiled {
    profile(&Program::assemble(LEAKY).unwrap(), &Options::default(), method)
}

#[test]
fn agrees_with_bench_on_every_benchmark() {
    let lessons = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../programs/bench")).unwrap();
    let lessons = lessons.map(|it| format!("programs/bench/{}", it.unwrap().file_name().display()));
    let own = ["benchmarks.dll", "benchmark_classes.dll", "benchmark_faults.dll", "several/Suite.dll"];
    let own = own.map(|name| format!("crates/ilbox/tests/assemblies/{name}"));
    let paths = lessons.filter(|it| it.ends_with(".il")).chain(own);
    let (mut settings, mut compared) = (Settings::default(), 0);
    (settings.time, settings.keep_going) = (Duration::from_millis(5), true);
    for path in paths.chain(["crates/ilbox/tests/layout_and_bench/classes.il".into()]) {
        let program = open(&path);
        for row in program.bench(&Options::default(), &settings).unwrap().benchmarks {
            let name = name(&row.class, &row.method, &row.parameters);
            let Profiled { run, profile, .. } = profile(&program, &Options::default(), &name);
            assert_eq!(run.outcome, Ok(0), "{name}");
            let expected =
                [row.bytes, row.objects, row.boxes].map(|it| it as u64 * u64::from(row.operations));
            assert_eq!(
                [profile.total_bytes, profile.total_objects, profile.boxes().count],
                expected,
                "{name}"
            );
            assert_eq!(profile.sites.iter().map(|site| site.bytes).sum::<u64>(), expected[0], "{name}");
            assert!(profile.stacks.iter().all(|stack| stack.methods[0].ends_with(&row.method)), "{name}");
            compared += 1;
        }
    }
    assert!(compared > 60, "{compared}");
}

#[test]
fn counts_and_prints_only_the_one_call() {
    let Profiled { run, profile, .. } = leaky("Handle");
    assert_eq!(
        (&*run.output, profile.method.as_deref(), &run.notes[..]),
        ("called\n", Some("Handle"), &[][..])
    );
    let sites: Vec<_> =
        profile.sites.iter().map(|it| (it.bytes, it.alive.unwrap().bytes, it.promoted_bytes)).collect();
    assert_eq!(sites, [(56, 0, 0), (40, 40, 40), (24, 24, 24)]);
    assert_eq!(
        (profile.retained.unwrap().bytes, profile.promoted_bytes, profile.collections[0]),
        (64, 64, 1)
    );
}

#[test]
fn what_is_alive_is_the_same_under_every_collector() {
    let (program, mut options) = (Program::assemble(LEAKY).unwrap(), Options::default());
    for &collector in Collector::BUILT_IN.iter() {
        (options.collector, options.verify_heap) = (collector, true);
        let profile = profile(&program, &options, "Handle").profile;
        assert_eq!((profile.total_bytes, profile.retained.unwrap().bytes), (120, 64), "{collector}");
    }
}

#[test]
fn calls_that_differ_are_profiled_together_and_held_to_a_budget_by_their_mean() {
    let Profiled { run, profile, .. } = leaky("Sometimes");
    assert_eq!((profile.calls, profile.total_bytes, profile.sites[0].count), (Some(128), 64 * 24, 64));
    assert!(
        run.notes[0].ends_with("the 128 of which `bench` gives the mean, ~12.0 bytes."),
        "{:?}",
        run.notes
    );
    assert!(profile.to_string().starts_with("128 calls of Sometimes\n"), "{profile}");
    let status =
        |most| ilbox(&format!("profile - --method Sometimes --max-bytes {most}")).stdin(LEAKY).assert();
    status(12).success();
    status(11).code(1);
}

#[test]
fn what_runs_between_such_calls_is_left_out() {
    let text = LEAKY.to_owned()
        + ".method static void Before() {
            .custom instance void IterationSetupAttribute::.ctor()
            ldc.i4 100  newarr int64  stsfld object last  ldc.i4.0  call void System.GC::Collect(int32)  ret
        }";
    let profile = profile(&Program::assemble(&text).unwrap(), &Options::default(), "Sometimes").profile;
    let totals = (profile.total_bytes, profile.retained.unwrap().bytes, profile.promoted_bytes);
    assert_eq!((totals, profile.sites.len(), profile.collections), ((64 * 24, 0, 0), 1, [0; 3]));
}

#[test]
fn classes_of_one_name_are_told_apart() {
    let class = |namespace: &str, length: u32| {
        format!(
            ".class {namespace}.Handler {{ .field static object kept  .method static void Run() {{
                ldc.i4 {length}  newarr uint8  stsfld object {namespace}.Handler::kept  ret
            }} }}"
        )
    };
    let calls =
        ".method static void Both() { call void Orders.Handler::Run()  call void Users.Handler::Run()  ret }";
    let text = class("Orders", 1000) + &class("Users", 16) + calls;
    let document = json_of(ilbox("profile - --method Both --retained --json -").stdin(text));
    let texts = |list: &serde_json::Value, key: &str| -> Vec<String> {
        list.as_array().unwrap().iter().map(|it| it[key].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(texts(&document["sites"], "method"), ["Orders.Handler::Run", "Users.Handler::Run"]);
    let roots = texts(&document["dominators"]["roots"], "root");
    assert_eq!(roots, ["static Orders.Handler::kept", "static Users.Handler::kept"]);
}

#[test]
fn says_where_one_call_is_not_the_whole_story() {
    let classes = open("crates/ilbox/tests/assemblies/benchmark_classes.dll");
    for (method, note) in [
        ("Hundred", "One call is 100 operations, so `bench` gives 24 bytes for each."),
        (
            "Given",
            "This is the first of 2 cases of `Given`. For another, give --method `Lab.Derived.Given(N = 10, n = 2)`.",
        ),
    ] {
        assert_eq!(profile(&classes, &Options::default(), method).run.notes, [note]);
    }
}

#[test]
fn a_method_that_cannot_be_called_has_no_profile() {
    assert_eq!(leaky("Throw").profile.outcome, Outcome::Exception);
    ilbox("profile - --method Throw").stdin(LEAKY).assert().code(134).stdout_eq("");
    for (flags, message) in [
        ("--method Handel --json -", "...\n[..]did you mean `Handle`?\n"),
        ("--method Handle --lifetimes", "error: [..]are for a whole run[..]\n"),
        ("--method Handle -- word", "error: [..]are for a whole run[..]\n"),
    ] {
        ilbox(&format!("profile - {flags}")).stdin(LEAKY).assert().code(2).stdout_eq("").stderr_eq(message);
    }
}

#[test]
fn a_saved_call_is_a_baseline_and_a_side_of_a_diff() {
    let folder = tempfile::tempdir().unwrap();
    let (saved, counted) = (folder.path().join("call.json"), folder.path().join("counts.json"));
    let (old, new) = (
        LEAKY.replace("Handle", "BenchHandle"),
        LEAKY.replace("Handle", "BenchHandle").replace("i4.4", "i4.5"),
    );
    for (command, file) in [("profile - --method BenchHandle", &saved), ("bench - --time 0", &counted)] {
        ilbox(&format!("{command} --json")).arg(file).stdin(&old).assert().success();
        let guarded = || ilbox(&format!("{command} --baseline")).arg(file);
        guarded().stdin(format!("\n\n{old}")).assert().success().stderr_eq("");
        let report =
            "\nover the baseline: 1 [..] allocates more than in [..]\n[..]\n[..]+8 [..]BenchHandle\n...";
        guarded().stdin(&new).assert().code(1).stderr_eq(report);
        guarded()
            .arg("--json")
            .arg(file)
            .stdin(&new)
            .assert()
            .code(2)
            .stderr_eq("[..]: it is the baseline\n");
        let diff = json_of(ilbox("diff --json -").arg(file).arg("-").stdin(&new));
        assert_eq!(diff["change"]["bytes"], 8);
    }
    ilbox("bench - --baseline").arg(&saved).stdin(&old).assert().code(2).stderr_eq(str![[r#"
error: [..]call.json is from `ilbox profile`, so it is no baseline for `ilbox bench`

"#]]);
}
