//! BenchmarkDotNet's classes, compiled from the C# in `assemblies/`, whose comments hold what is expected.

use std::time::Duration;

use ilbox::bench::{Comparison, Parameter, Settings};
use ilbox::diff::{Baseline, Kind, Record};
use ilbox::{Error, Options, Program};
use snapbox::str;

use crate::{ilbox, json_of};

const CLASSES: &str = "crates/ilbox/tests/assemblies/benchmark_classes.dll";
const FAULTS: &str = "crates/ilbox/tests/assemblies/benchmark_faults.dll";

pub fn open(path: &str) -> Program {
    Program::open(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn counted(path: &str, change: impl FnOnce(&mut Settings)) -> Result<Comparison, Error> {
    let mut settings = Settings::default();
    (settings.time, settings.keep_going) = (Duration::ZERO, true);
    change(&mut settings);
    open(path).bench(&Options::default(), &settings)
}

pub fn name(class: &Option<String>, method: &str, parameters: &[Parameter]) -> String {
    let values: Vec<_> = parameters.iter().map(|it| format!("{}: {}", it.name, it.value)).collect();
    let values = if values.is_empty() { String::new() } else { format!("({})", values.join(", ")) };
    let class = class.iter().map(|class| format!("{}.", class.trim_start_matches("Lab.")));
    format!("{}{method}{values}", class.collect::<String>())
}

fn sorted(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    lines
}

fn expected_in(source: &str) -> Vec<String> {
    sorted(source.lines().filter_map(|line| line.trim().strip_prefix("//> ").map(str::to_owned)))
}

fn names(change: impl FnOnce(&mut Settings)) -> Vec<String> {
    let measured = counted(CLASSES, change).unwrap_or_else(|error| panic!("{error}")).benchmarks;
    measured.iter().map(|it| name(&it.class, &it.method, &it.parameters)).collect()
}

#[test]
fn every_method_gets_its_values_whether_it_is_timed_or_only_counted() {
    for time in [Duration::ZERO, Duration::from_millis(2)] {
        let comparison = counted(CLASSES, |it| it.time = time).unwrap();
        assert!(comparison.failures.is_empty() && comparison.notes.is_empty(), "{comparison}");
        assert!(comparison.benchmarks.iter().all(|it| it.exact && (it.time_ns == 0.0) == time.is_zero()));
        let rows = comparison.benchmarks.iter();
        let rows = rows.map(|it| format!("{} {}", name(&it.class, &it.method, &it.parameters), it.bytes));
        assert_eq!(sorted(rows), expected_in(include_str!("../assemblies/benchmark_classes.cs")));
    }
}

#[test]
fn a_method_that_cannot_run_costs_only_its_own_row() {
    for time in [Duration::ZERO, Duration::from_millis(2)] {
        let comparison = counted(FAULTS, |it| it.time = time).unwrap();
        let rows: Vec<_> =
            comparison.benchmarks.iter().map(|it| (&*it.method, it.bytes, it.baseline)).collect();
        assert_eq!(rows, [("Heap", 40.0, true), ("Divides", 0.0, true), ("Lazy", 32.0, true)]);

        let document: serde_json::Value = serde_json::from_str(&comparison.to_json()).unwrap();
        let failures = comparison.failures.iter().zip(document["failures"].as_array().unwrap());
        let failures = sorted(failures.map(|(it, json)| {
            format!("{}: {}", name(&it.class, &it.method, &it.parameters), json["error"].as_str().unwrap())
        }));
        let expected = expected_in(include_str!("../assemblies/benchmark_faults.cs"));
        assert_eq!(failures.len(), expected.len(), "{failures:#?}");
        failures.iter().zip(expected).for_each(|(own, start)| assert!(own.starts_with(&start), "{own}"));
    }
    assert_eq!(counted(FAULTS, |it| it.keep_going = false).unwrap_err().exit_code(), 2);
}

#[test]
fn the_status_is_that_of_the_failure() {
    let thrown =
        ilbox(&format!("bench {FAULTS} --time 0 --filter *Divides* --max-bytes 0")).assert().code(134);
    thrown.stdout_eq(str![[r#"
Good, by = 1, gen 0 of 4 MiB
  method   bytes  objects  boxes
  Divides      0        0      0

Not measured
  Good.Divides(by = 0): Unhandled exception. System.DivideByZeroException: Attempted to divide by
    zero.

The counts are for one call, and are those of unoptimised .NET code.
...
"#]]);
    let refused = ilbox(&format!("bench {FAULTS} --time 0 --method Heap --method Stack")).assert().code(2);
    refused.stdout_eq("...\n  Heap [..]40 [..]\n...").stderr_eq("error: [..]`stackalloc`[..]\n...");
}

#[test]
fn says_what_it_ignores_or_leaves_out() {
    let expected = [
        "Ignored: Priority in [Params], [ShortRunJob], [Small].",
        "Left out by [AnyCategoriesFilter]: Noted.Slow.",
        "Left out, being generic without [GenericTypeArguments]: Inherits`1, Open`1.",
        "What these return is lazy, and is not used: Noted.Lazy.",
    ];
    assert_eq!(counted(FAULTS, |_| {}).unwrap().notes, expected);
}

#[test]
fn filters_by_whole_names_with_wildcards() {
    for (patterns, expected) in [
        (&["*.setups.?irst"][..], &["Setups.First"][..]),
        (&["Lab.Setups.T*", "*Hundred"], &["Setups.Third", "Categories.Hundred"]),
        (&["Lab.Arrays<Byte>.*"], &["Arrays<byte>.Make"]),
        (&["*Two(count: 2, text: \"ab\")"], &["SourcedArguments.Two(count: 2, text: ab)"]),
        (&["*Given(n: 100, N: 10)"], &["Derived.Given(N: 10, n: 100)"]),
        (&["Sec*", "Setups.Third"], &["Setups.Second", "Setups.Third"]),
    ] {
        assert_eq!(names(|it| it.filters = patterns.iter().map(|&it| it.into()).collect()), expected);
    }
    let notes = counted(CLASSES, |it| it.filters = vec!["*.First".into(), "*Typo*".into()]).unwrap().notes;
    assert_eq!(notes, ["No benchmark matches: *Typo*."]);
    let error = counted(CLASSES, |it| it.filters = vec!["etups".into()]).unwrap_err().to_string();
    assert!(
        error.contains("no benchmark matches `etups`") && error.contains("`Lab.Constants.Array`"),
        "{error}"
    );
}

#[test]
fn chooses_by_name_and_values() {
    for (typed, expected) in [
        ("Arrays.Make", &["Arrays<byte>.Make", "Arrays<KeyValuePair<long, Size>>.Make"][..]),
        ("Lab.Arrays<byte>::Make", &["Arrays<byte>.Make"]),
        ("Given(n = 2)", &["Derived.Given(N: 10, n: 2)"]),
    ] {
        assert_eq!(names(|it| it.methods = vec![typed.into()]), expected);
    }
    let error = counted(CLASSES, |it| it.methods = vec!["Given(n: 3)".into()]).unwrap_err().to_string();
    assert!(error.contains("is never given `n: 3`") && error.contains("Given(N = 10, n = 2)"), "{error}");
}

#[test]
fn chooses_and_groups_by_category() {
    assert_eq!(names(|it| it.categories = vec!["all".into()]), names(|_| {}));
    let error = counted(CLASSES, |it| it.categories = vec!["Slow".into()]).unwrap_err().to_string();
    assert!(error.contains("has the category `Slow`") && error.contains("`Boxes`"), "{error}");
    ilbox(&format!("bench {CLASSES} --time 0 --category few --category Many")).assert().success().stdout_eq(
        str![[r#"
Lab.Categories, [Few] [Boxes] [All], gen 0 of 4 MiB
  method              bytes  objects  boxes
  One "a single box"     24        1      1
  None                    0        0      0

Lab.Categories, [Many] [Boxes] [All], gen 0 of 4 MiB
  method         bytes  objects  boxes
  Hundred ÷ 100     24        1      1

The counts are for one call, and are those of unoptimised .NET code.
÷ gives the OperationsPerInvoke that a row has been divided by.
...
"#]],
    );
}

#[test]
fn holds_each_call_to_a_budget() {
    let bench =
        |limits| ilbox(&format!("bench {CLASSES} --time 0 --filter *Setups* --filter *.One {limits}"));
    bench("--max-bytes 424 --max-boxes 1").assert().success().stderr_eq("");
    bench("--max-bytes 423 --max-boxes 0").assert().code(1).stderr_eq(str![[r#"

over budget: Lab.Setups.First allocates 424 bytes, and the most allowed is 423
over budget: Lab.Setups.Second allocates 424 bytes, and the most allowed is 423
over budget: Lab.Categories.One allocates 1 box, and the most allowed is 0

"#]]);
}

#[test]
fn counting_repeats_and_sees_what_is_allocated_now_and_then() {
    let text = ".field static class System.Collections.Generic.List`1<int32> all
        .method static void .cctor() {
            newobj instance void class System.Collections.Generic.List`1<int32>::.ctor()
            stsfld class System.Collections.Generic.List`1<int32> all  ret
        }
        .method static void BenchAdd() {
            ldsfld class System.Collections.Generic.List`1<int32> all  ldc.i4.1
            call instance void class System.Collections.Generic.List`1<int32>::Add(!0)  ret
        }";
    let count = |flags| json_of(ilbox(&format!("bench - --time 0 --json - {flags}")).stdin(text));
    let (document, compiled) = (count("--jit off"), count("--jit all"));
    assert_eq!(document, compiled);
    let row = &document["benchmarks"][0];
    // Of calls 129 to 256, the first grows the list to 256 numbers.
    assert_eq!((row["bytes"].as_f64(), row["exact"].as_bool()), (Some(1048.0 / 128.0), Some(false)));
    assert_eq!(["time_ns", "spread_ns", "pause_ns", "ratio"].map(|key| row[key].as_f64()), [Some(0.0); 4]);
    ilbox("bench - --time 0 --max-bytes 0").stdin(text).assert().code(1);
}

#[test]
fn a_mean_is_taken_over_the_calls_of_its_baseline() {
    // Every third call allocates, so the mean depends on how many are counted, and that on the rounds.
    let text = |rounds: u32, length: u32| {
        format!(
            ".field static int32 calls
            .method static void BenchThird() {{
                ldc.i4 {rounds}  again: ldc.i4.1  sub  dup  brtrue again  pop
                ldsfld int32 calls  ldc.i4.1  add  dup  stsfld int32 calls  ldc.i4.3  rem  brtrue done
                ldc.i4 {length}  newarr int64  pop
                done: ret
            }}"
        )
    };
    let saved = tempfile::NamedTempFile::new().unwrap();
    for command in ["bench - --time 0", "profile - --method BenchThird"] {
        for (before, after) in [(300_000, 100), (100, 20_000), (1_100_000, 100)] {
            ilbox(&format!("{command} --json")).arg(saved.path()).stdin(text(before, 100)).assert().success();
            let check =
                |length| ilbox(&format!("{command} --baseline")).arg(saved.path()).stdin(text(after, length));
            check(100).assert().success();
            check(101).assert().code(1);
        }
    }
}

#[test]
fn a_baseline_sees_a_few_boxes_among_many_operations() {
    let row = |boxes: f64, calls: u64| {
        let mut comparison = counted(CLASSES, |it| it.methods = vec!["Hundred".into()]).unwrap();
        let row = &mut comparison.benchmarks[0];
        (row.bytes, row.objects, row.boxes, row.calls) = (24.0 * boxes, boxes, boxes, calls);
        row.exact = boxes.fract() == 0.0;
        comparison
    };
    for (old, new) in [(0.0, 0.01), (0.99, 1.0)] {
        let baseline = Baseline::new(Record::of_bench("old", &row(old, 128)).unwrap(), Kind::Bench).unwrap();
        assert!(baseline.check_bench(&row(old, 32)).outcome.is_ok());
        assert!(baseline.check_bench(&row(new, 32)).outcome.is_err());
    }
}

#[test]
fn counting_calls_a_slow_method_only_four_times() {
    let text = ".method static void BenchSlow() {
        .locals (int32 left)
        ldc.i4 1000000  stloc left
        again: ldloc left  ldc.i4.1  sub  dup  stloc left  brtrue again
        ret
    }";
    assert_eq!(json_of(ilbox("bench - --time 0 --json -").stdin(text))["benchmarks"][0]["calls"], 2);
}
