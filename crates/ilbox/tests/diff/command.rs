//! How the command runs its two sides, and what it prints.

use serde_json::json;

use crate::support::{Folder, ONE_BOX, program};

const PRINT_INPUT: &str =
    "call string System.Console::ReadLine() call void System.Console::WriteLine(string)";

fn two_programs(old: &[&str], new: &[&str]) -> Folder {
    Folder::with(&[("old.il", &program(old)), ("new.il", &program(new))])
}

fn two_libraries() -> Folder {
    let library = |result| {
        format!(
            ".method static object BenchA() {{ {result} ret }} .method static object BenchB() {{ {result} ret }}"
        )
    };
    Folder::with(&[("old.il", &library("ldnull")), ("new.il", &library("ldc.i4 1 box int32"))])
}

#[test]
fn the_table_has_totals_and_the_largest_changes() {
    let folder = two_programs(&["ldc.i4 9 newarr int64 pop"], &[ONE_BOX, "ldc.i4 99 newarr int64 pop"]);
    let ran = folder.ilbox("diff old.il new.il --top 1");
    let table = "\
old  old.il
new  new.il

         old  new  change
bytes     96  840    +744  +775.0%
objects    1    2      +1  +100.0%
boxes      0    1      +1

old bytes  new bytes  change  objects  boxes  line
       96        816    +720        0      0  new.il:4 in Main (was line 3)
    old: ldc.i4 9 newarr int64 pop
    new: ldc.i4 99 newarr int64 pop
    +720 System.Int64[]
and 1 more change, of +24 bytes together

Lines that allocate: 1 up, 1 added.
";
    assert_eq!((ran.status, &*ran.output, &*ran.errors), (0, table, ""));
}

#[test]
fn the_json_has_every_change() {
    let diff = two_programs(&[], &[ONE_BOX]).ilbox("diff old.il new.il --top 0 --json -").json();
    let one_box = json!({ "bytes": 24, "objects": 1, "boxes": 1 });
    let change = json!({
        "status": "added", "name": "new.il:3 in Main", "old": null, "new": one_box, "change": one_box,
        "allocates_more": true, "old_place": null,
        "new_place": { "method": "Main", "file": "new.il", "line": 3, "source": ONE_BOX },
        "types": [{ "type": "System.Int32", "change": one_box }],
    });
    let expected = json!({
        "schema": 1, "kind": "profile", "old_name": "old.il", "new_name": "new.il",
        "old": { "bytes": 0, "objects": 0, "boxes": 0 }, "new": one_box, "change": one_box,
        "changes": [change], "unchanged": 0, "notes": [],
    });
    assert_eq!(diff, expected);
}

#[test]
fn both_programs_read_the_same_input_and_neither_prints() {
    let folder = two_programs(&[PRINT_INPUT], &["nop", PRINT_INPUT]);
    let ran = folder.ilbox_reading("first\na much longer second line\n", "diff old.il new.il --json -");
    assert_eq!((&ran.json()["changes"], &*ran.errors), (&json!([]), ""));
    assert_ne!(ran.json()["old"]["bytes"], 0);
}

#[test]
fn different_output_is_noted() {
    let ran = two_programs(&[], &[PRINT_INPUT]).ilbox("diff old.il new.il");
    assert!(ran.status == 0 && ran.errors.contains("do not print the same"), "{}", ran.errors);
}

#[test]
fn both_programs_get_the_arguments_and_the_flags() {
    let main = ".method static void Main(string[] words) {
        .entrypoint ldarg words ldlen conv.i4 newarr int64 pop ldc.i4 1 box int32 unbox.any int32 pop ret }";
    let folder = Folder::with(&[("a.il", main)]);
    let totals = |flags| {
        let diff = folder.ilbox(&format!("diff a.il a.il --json -{flags}")).json();
        assert_eq!(diff["old"], diff["new"]);
        ["bytes", "boxes"].map(|unit| diff["new"][unit].as_u64().unwrap())
    };
    assert!(totals(" -- a b")[0] > totals("")[0]);
    assert_eq!((totals("")[1], totals(" --fold-boxes")[1]), (1, 0));
}

#[test]
fn a_run_that_does_not_finish_is_not_compared() {
    let ran = two_programs(&[ONE_BOX], &["ldnull throw"]).ilbox("diff old.il new.il");
    ran.assert_fails(134, "new.il could not be measured");
    ran.assert_fails(134, "NullReferenceException");
}

#[test]
fn programs_without_an_entry_point_are_benchmarked() {
    let folder = two_libraries();
    let names = |flags| {
        let diff = folder.ilbox(&format!("diff old.il new.il --json -{flags}")).json();
        assert_eq!((&diff["kind"], &diff["changes"][0]["change"]["bytes"]), (&json!("bench"), &json!(24)));
        diff["changes"].as_array().unwrap().iter().map(|it| it["method"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(names(""), ["BenchA", "BenchB"]);
    assert_eq!(names(" --filter *hb"), ["BenchB"]);
}

#[test]
fn a_side_can_come_from_standard_input() {
    let folder = two_programs(&[], &[ONE_BOX]);
    for old in [folder.ilbox("profile old.il --json -").output, program(&[])] {
        assert_eq!(folder.ilbox_reading(&old, "diff - new.il --json -").json()["change"]["bytes"], 24);
    }
}

#[test]
fn wrong_calls_are_refused() {
    let folder = two_libraries();
    folder.write("main.il", program(&[]));
    folder.write("main.json", folder.ilbox("profile main.il --json -").output);
    for (arguments, cause) in [
        ("- -", "only one side"),
        ("old.il new.il --markdown --json -", "would both go to standard output"),
        ("old.il new.il --json new.il", "cannot write new.il"),
        ("main.json main.il --json main.json", "cannot write main.json"),
        ("old.il new.il --filter Nothing", "no benchmark matches `Nothing`"),
        ("old.il new.il -- word", "these are benchmarks"),
        ("main.json new.il --bench", "the saved file is from `ilbox profile`"),
    ] {
        folder.ilbox(&format!("diff {arguments}")).assert_fails(2, cause);
    }
}
