//! Benchmarks are paired by what identifies them.

use ilbox::diff::{Diff, Status};
use serde_json::json;

use crate::support::{bench, bench_json, benchmark, changes, record, with};

#[test]
fn totals_are_of_what_both_sides_measured() {
    let old = bench([benchmark("Same", 24.0), benchmark("Gone", 900.0), benchmark("Less", 48.0)]);
    let new = bench([benchmark("Less", 32.0), benchmark("Same", 24.0), benchmark("New", 8.0)]);
    assert_eq!(changes(&old, &new), ["N.C.Less: 48 -> 32", "N.C.New: none -> 8", "N.C.Gone: 900 -> none"]);
    let diff = Diff::between(&old, &new).unwrap();
    assert_eq!((diff.old.bytes, diff.new.bytes, diff.unchanged), (72.0, 56.0, 1));
}

#[test]
fn class_parameters_and_a_swept_gen_0_tell_benchmarks_apart() {
    let all = |bytes: [f64; 4]| {
        let parameters = json!({ "parameters": [{ "name": "N", "value": "5" }] });
        let differences = [json!({}), json!({ "class": null }), parameters, json!({ "gen0_size": 1024 })];
        differences.into_iter().zip(bytes).map(|(its, bytes)| with(benchmark("M", bytes), its))
    };
    assert_eq!(
        changes(&bench(all([1.0, 2.0, 3.0, 4.0])), &bench(all([1.0, 22.0, 13.0, 5.0]).rev())),
        [
            "M, gen 0 of 4 MiB: 2 -> 22",
            "N.C.M(N = 5), gen 0 of 4 MiB: 3 -> 13",
            "N.C.M, gen 0 of 1 KiB: 4 -> 5"
        ]
    );
}

#[test]
fn other_ways_of_measuring_are_noted() {
    let new = bench_json([with(benchmark("M", 24.0), json!({ "gen0_size": 1024 }))]);
    let new = record(&with(new, json!({ "boxes_folded": true })));
    let diff = Diff::between(&bench([benchmark("M", 24.0)]), &new).unwrap();
    assert_eq!(diff.unchanged, 1);
    assert_eq!(
        diff.notes,
        [
            "The flag --fold-boxes differs: off before, and on now.",
            "The sizes of gen 0 differ: 4 MiB before, and 1 KiB now."
        ]
    );
}

#[test]
fn a_benchmark_that_failed_comes_first_and_is_no_improvement() {
    let failure = with(benchmark("Broken", 0.0), json!({ "error": "It threw.\n   at Broken" }));
    let old = bench([benchmark("Broken", 48.0), benchmark("More", 24.0)]);
    let diff = Diff::between(&old, &bench([benchmark("More", 32.0), failure])).unwrap();
    assert_eq!((diff.changes[0].status, diff.new.bytes - diff.old.bytes), (Status::Failed, 8.0));
    assert!(diff.to_string().contains("N.C.Broken (failed)\n    new: It threw.\n"), "{diff}");
}

#[test]
fn a_filter_takes_wildcards_and_short_names() {
    for (pattern, is_left) in [("parse", true), ("C.P*", true), ("N.C.Pars?", true), ("Pars", false)] {
        assert_eq!(bench([benchmark("Parse", 24.0)]).filter(&[pattern.into()]), is_left, "{pattern}");
    }
}
