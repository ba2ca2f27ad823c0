//! Nothing may allocate more than it does in a baseline.

use ilbox::bench::Settings;
use ilbox::diff::{Baseline, Kind, Record, Verdict};
use ilbox::profile::Profile;
use ilbox::{Options, Program};
use serde_json::json;

use crate::support::{ONE_BOX, bench, benchmark, profile, profile_json, program, record, releases, with};

fn check(old: Record, new: &Record) -> Verdict {
    Baseline::new(old, new.kind()).unwrap().check_record(new)
}

fn profiled(instructions: &[&str]) -> Profile {
    let program = Program::assemble(&program(instructions)).unwrap();
    program.profile(&Options::default(), &Default::default()).profile
}

fn baseline(instructions: &[&str]) -> Baseline {
    Baseline::new(Record::of_profile("base.json", &profiled(instructions)).unwrap(), Kind::Profile).unwrap()
}

#[test]
fn a_new_line_fails_it_even_if_the_total_fell() {
    let new = profiled(&[ONE_BOX, "ldc.i4 9 newarr int64 pop"]);
    let verdict = baseline(&["ldc.i4 99 newarr int64 pop"]).check_profile(&new);
    let report = "\
over the baseline: 1 line allocates more than in base.json
old bytes  new bytes  change  objects  boxes  line
        0         24     +24       +1     +1  program.il:3 in Main (added)
    ldc.i4 1 box int32 pop
    +24 System.Int32 (box)";
    assert_eq!(verdict.outcome, Err(report.into()));
}

#[test]
fn moved_edited_and_removed_lines_meet_it() {
    let baseline = baseline(&[ONE_BOX, "ldc.i4 9 newarr int64 pop", ONE_BOX]);
    let verdict =
        baseline.check_profile(&profiled(&["nop", "ldc.i4 8 newarr int64 pop", "ldc.i4 2 box int32 pop"]));
    assert_eq!((verdict.outcome, verdict.notes), (Ok(()), vec![]));
}

#[test]
fn more_objects_or_boxes_fail_it_with_no_more_bytes() {
    for rise in [json!({ "objects": 2 }), json!({ "boxes": 1 })] {
        let verdict = check(bench([benchmark("M", 96.0)]), &bench([with(benchmark("M", 48.0), rise)]));
        assert!(verdict.outcome.unwrap_err().contains("N.C.M"));
    }
}

#[test]
fn every_line_that_rose_is_named() {
    let rows: String = (1..=40).map(|line| format!("a.cs:{line} | P::M | A | 1 | f{line}();\n")).collect();
    let report = check(profile(""), &profile(&rows)).outcome.unwrap_err();
    assert_eq!(report.matches("(added)").count(), 40);
}

#[test]
fn an_unfinished_run_neither_meets_a_baseline_nor_is_one() {
    let thrown = profiled(&["ldnull throw"]);
    let outcome = baseline(&[ONE_BOX]).check_profile(&thrown).outcome;
    assert_eq!(outcome, Err("the baseline is not met: the run did not finish".into()));
    let refusal =
        Baseline::new(Record::of_profile("base.json", &thrown).unwrap(), Kind::Profile).unwrap_err();
    assert!(refusal.message.contains("did not finish: its outcome is `exception`"), "{refusal}");

    let failure = with(benchmark("M", 0.0), json!({ "error": "It threw." }));
    let outcome = check(bench([benchmark("M", 24.0)]), &bench([failure.clone()])).outcome;
    assert_eq!(outcome, Err("the baseline is not met: N.C.M did not finish".into()));
    assert!(
        Baseline::new(bench([failure]), Kind::Bench).unwrap_err().message.contains("no benchmark that ran")
    );
}

#[test]
fn a_whole_run_is_no_baseline_for_one_call() {
    let call = record(&with(profile_json(""), json!({ "method": "Parse" })));
    let report = check(profile("a.cs:1 | P::M | A | 1 |"), &call).outcome.unwrap_err();
    assert!(report.ends_with("is of the whole run, and saved.json is of one call of Parse"), "{report}");
}

#[test]
fn benchmarks_of_one_side_are_noted_unless_none_matches() {
    let old = || bench([benchmark("Both", 24.0), benchmark("Gone", 24.0)]);
    let verdict = check(old(), &bench([benchmark("Both", 24.0), benchmark("New", 24.0)]));
    assert_eq!(verdict.outcome, Ok(()));
    assert_eq!(
        verdict.notes,
        [
            "Not checked, for want of a measurement in saved.json: N.C.New.",
            "In saved.json, but not run: N.C.Gone."
        ]
    );
    let report = check(old(), &bench([benchmark("New", 24.0)])).outcome.unwrap_err();
    assert!(report.contains("none of these benchmarks is in saved.json"), "{report}");
}

#[test]
fn only_means_over_other_numbers_of_calls_have_a_tolerance() {
    let is_met = |bytes, exact, calls| {
        let new = with(benchmark("M", bytes), json!({ "exact": exact, "calls": calls }));
        check(bench([benchmark("M", 1000.0)]), &bench([new])).outcome.is_ok()
    };
    assert!(is_met(1019.5, false, 7) && !is_met(1020.5, false, 7));
    assert!(!is_met(1000.5, false, 100) && !is_met(1001.0, true, 7));
}

#[test]
fn a_released_file_is_a_baseline_of_its_own_kind_only() {
    for release in releases() {
        let refusal = Baseline::open(release.join("bench.json"), Kind::Profile).unwrap_err();
        assert!(refusal.message.ends_with("is from `ilbox bench`, so it is no baseline for `ilbox profile`"));

        let mut settings = Settings::default();
        (settings.time, settings.gen0_sizes) = (Default::default(), vec![64 << 10, 1 << 20]);
        let comparison = Program::open(release.join("sum.il")).unwrap().bench(&Options::default(), &settings);
        let baseline = Baseline::open(release.join("bench.json"), Kind::Bench).unwrap();
        let verdict = baseline.check_bench(&comparison.unwrap());
        assert_eq!((verdict.outcome, verdict.notes), (Ok(()), vec![]));
    }
}
