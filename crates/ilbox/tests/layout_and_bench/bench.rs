use std::time::Duration;

use ilbox::bench::{Comparison, Measurement, Settings};
use ilbox::{Error, ErrorKind, Options, Program};
use snapbox::str;

use crate::{ilbox, json_of};

fn bench_with(text: &str, methods: &[&str], options: &Options) -> Result<Comparison, Error> {
    let mut settings = Settings::default();
    settings.methods = methods.iter().map(|&name| name.into()).collect();
    settings.time = Duration::from_millis(20);
    Program::assemble(text).unwrap().bench(options, &settings)
}

fn bench(text: &str, methods: &[&str]) -> Vec<Measurement> {
    bench_with(text, methods, &Options::default()).unwrap_or_else(|error| panic!("{error}")).benchmarks
}

#[test]
fn prints_a_table() {
    let run =
        ilbox("bench programs/bench/lists.il --time 0.02 --gen0-size 1G").assert().success().stderr_eq("");
    run.stdout_eq(str![[r#"
gen 0 of 1 GiB
  method [..] time [..] spread [..] ratio [..] bytes  boxes  gen 0
  BenchList [..]s [..]±[..]% [..] 1.00 [..] 4,056      0      0
  BenchArrayList [..]s [..]±[..]% [..] 32,056  1,000      0

Time, bytes and boxes are for one call, and collections (gen) are for a thousand.
Times are ilbox's, not .NET's. Bytes are those of unoptimised .NET code.
...
"#]]);
}

#[test]
fn sweeps_the_size_of_gen_0() {
    let document = json_of(ilbox("bench programs/bench/sum.il --time 0.02 --gen0-size 240,2400 --json -"));
    let rows = document["benchmarks"].as_array().unwrap().iter().map(|row| {
        let collections = row["collections_per_1000"][0].as_f64().unwrap();
        format!("{} {} {} {} {collections}", row["group"], row["method"], row["gen0_size"], row["bytes"])
    });
    let expected = [
        r#"0 "BenchPlain" 240 0 0"#,
        r#"0 "BenchBoxed" 240 2400 10000"#,
        r#"1 "BenchPlain" 2400 0 0"#,
        r#"1 "BenchBoxed" 2400 2400 1000"#,
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn compares_a_lone_method_with_itself() {
    let copies = bench(include_str!("classes.il"), &["Copy"]);
    let rows: Vec<_> = copies.iter().map(|each| (each.group, each.baseline, each.bytes)).collect();
    assert_eq!(rows, [(0, true, 88.0), (0, false, 664.0)]);
}

#[test]
fn leaves_out_what_only_the_first_call_allocates() {
    let kept = &bench(include_str!("../../../../programs/bench/survivors.il"), &["BenchKept"])[0];
    assert_eq!(
        (kept.bytes, kept.objects, kept.boxes, kept.exact, kept.ratio),
        (2400.0, 100.0, 100.0, true, 1.0)
    );
}

#[test]
fn says_when_calls_differ() {
    let text = ".field static int32 turn
        .method static void BenchEveryOther() {
            ldsfld int32 turn  ldc.i4.1  xor  dup  stsfld int32 turn  brtrue done
            ldc.i4.0  box int32  pop
            done: ret
        }";
    let every_other = &bench(text, &[])[0];
    assert!(!every_other.exact && (8.0..=16.0).contains(&every_other.bytes), "{every_other:?}");
}

#[test]
fn gives_each_method_its_own_statics_and_discards_output() {
    let text = ".field static bool poisoned
        .method static void Poison() { ldc.i4.1  stsfld bool poisoned  ret }
        .class Lab.Tests { .method static void Check() {
            ldsfld bool poisoned  brfalse clean  ldnull  throw
            clean: ldstr \"noise\"  call void System.Console::WriteLine(string)  ret
        } }";
    let comparison =
        bench_with(text, &["Poison", "Tests.Check", "Lab.Tests::Check"], &Options::default()).unwrap();
    assert!(comparison.output_discarded);
    let groups: Vec<_> = comparison.benchmarks.iter().map(|each| (each.group, each.baseline)).collect();
    assert_eq!(groups, [(0, true), (0, false), (0, false)]);
}

#[test]
fn runs_benchmarkdotnet_classes() {
    let measurements = bench(include_str!("classes.il"), &[]);
    let rows = measurements.iter().map(|each| {
        let values: Vec<_> = each.parameters.iter().map(|it| format!("{}={}", it.name, it.value)).collect();
        assert!(each.exact && (each.ratio == 1.0 || !each.baseline));
        format!("{} {} {} {} {}", each.group, each.method, values.join(","), each.baseline, each.bytes)
    });
    let expected = [
        "0 Bytes count=8,Width=Wide false 32",
        "0 Copy count=8,Width=Wide true 88",
        "1 Bytes count=80,Width=Wide false 104",
        "1 Copy count=80,Width=Wide true 664",
        "2 Burn text=abc,extra=-1 true 40",
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn allows_steps_for_each_call() {
    let mut options = Options::default();
    options.max_steps = Some(200);
    assert!(bench_with(include_str!("../../../../programs/bench/sum.il"), &[], &options).is_ok());
    let error =
        bench_with(".method static void BenchForever() { again: br again }", &[], &options).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Limit);
}

#[test]
fn reports_an_exception_without_the_harness() {
    ilbox("bench -")
        .stdin(".method static void BenchThrow() { ldnull  throw }")
        .assert()
        .code(134)
        .stderr_eq(str![[r#"
Unhandled exception. System.NullReferenceException[..]
(while measuring BenchThrow)
   at BenchThrow in <stdin>:1
        .method static void BenchThrow() { ldnull throw }

"#]]);
}

#[test]
fn refuses_what_it_cannot_call() {
    let with_field = |attribute: &str| {
        format!(
            ".class C {{ .field static uint8 n  .custom instance void {attribute}  .method static void Bench() {{ ret }} }}"
        )
    };
    let two =
        ".class A { .method static void Sum() { ret } }  .class B { .method static void Sum() { ret } }";
    let many = format!("01 00 E9 03 00 00 {} 00 00", "05 01 ".repeat(1001));
    for (text, methods, expected) in [
        (two, &[][..], "choose with --method, such as `A::Sum` or `B::Sum`"),
        (two, &["Sum"], "write `A::Sum` or `B::Sum`"),
        (two, &["Sun"], "did you mean `A::Sum`"),
        (".method static void Add(int32) { ret }", &["Add"], "`Add` takes parameters"),
        (".class C { .method void Run() { ret } }", &["Run"], "needs an instance of C"),
        (&with_field("ParamsSourceAttribute::.ctor()"), &[], "[ParamsSource] on `n` are malformed"),
        (&with_field("ParamsAttribute::.ctor(object[]) = (01 00 FF FF FF 7F 08)"), &[], "are malformed"),
        (
            &with_field("ParamsAttribute::.ctor(object[]) = (01 00 01 00 00 00 06 00 01 00 00)"),
            &[],
            "cannot be given 256",
        ),
        (
            &with_field(&format!("ParamsAttribute::.ctor(object[]) = ({many})")),
            &[],
            "more than 1000 measurements",
        ),
    ] {
        let error = bench_with(text, methods, &Options::default()).unwrap_err();
        assert!(error.to_string().contains(expected) && error.exit_code() == 2, "{error}");
    }
}
