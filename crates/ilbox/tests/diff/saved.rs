//! Saved JSON is read whichever release wrote it and however it was saved, or the message names the cause.

use std::fs;

use ilbox::diff::{Diff, Record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::support::{
    Folder, ONE_BOX, bench_json, benchmark, profile, profile_json, program, releases, with,
};

const SITE: &str = "größe.cs:1 | P::M | A | 1 | new A(\"箱\");";

#[test]
fn the_json_of_every_release_agrees_with_its_program() {
    for release in releases() {
        for (json, program, rows) in [("profile.json", "card.il", 2), ("bench.json", "sum.il", 4)] {
            let folder = Folder::with(&[]);
            [json, program].iter().for_each(|name| folder.write(name, fs::read(release.join(name)).unwrap()));
            let diff = folder.ilbox(&format!("diff {json} {program} --json -")).json();
            assert_eq!(
                (&diff["changes"], &diff["unchanged"], &diff["notes"]),
                (&json!([]), &json!(rows), &json!([]))
            );
        }
    }
}

#[test]
fn a_file_is_read_as_windows_saves_it_under_any_name() {
    let text = format!("{:#}\n", profile_json(SITE));
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let folder = Folder::with(&[("clean.json", &text)]);
    for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        folder.write("saved.txt", bytes);
        let diff = folder.ilbox("diff clean.json saved.txt --json -").json();
        assert_eq!((&diff["changes"], &diff["unchanged"]), (&json!([]), &json!(1)));
    }
}

#[test]
fn a_file_that_cannot_be_compared_says_why() {
    let good = profile_json(SITE);
    let text = format!("{good:#}");
    let changed = |changes| with(good.clone(), changes).to_string();
    let folder = Folder::with(&[("good.json", &text), ("a.il", &program(&[ONE_BOX]))]);
    let written_by = |command: &str| folder.ilbox(&format!("{command} --json -")).output;
    for (contents, cause) in [
        (" \n".into(), "bad.json is empty"),
        (text[..text.len() / 2].into(), "bad.json is cut short"),
        (format!("42\n{text}"), "does not start with `{`"),
        (format!("{text}\n{text}"), "is damaged: trailing characters at line"),
        (text.replacen('\n', "\n<<<<<<< HEAD\n", 1), "merge conflict"),
        (text.replace("\"count\"", "\"cont\""), "is damaged: missing field `count` at line"),
        (changed(json!({ "total_bytes": "many" })), "is damaged: invalid type: string \"many\""),
        (changed(json!({ "sites": [] })), "`total_bytes` is 24, but its sites add up to 0"),
        (bench_json([benchmark("M", -1.0)]).to_string(), "a count of `M` is negative"),
        (changed(json!({ "schema": 2, "sites": 0 })), "is from a newer ilbox: it has schema 2"),
        (changed(json!({ "outcome": "limit" })), "did not finish: its outcome is `limit`"),
        ("{}".into(), "it has no `schema`"),
        (fs::read_to_string(releases()[0].join("layout.json")).unwrap(), "is the JSON of `ilbox layout`"),
        (written_by("run a.il"), "is the JSON of `ilbox run`"),
        (written_by("study a.il --collector semispace --heap-limit 4x"), "is the JSON of `ilbox study`"),
        (written_by("diff a.il a.il"), "is the JSON of `ilbox diff`"),
        (bench_json([]).to_string(), "from `ilbox profile` and bad.json is from `ilbox bench`"),
    ] {
        folder.write("bad.json", contents);
        folder.ilbox("diff good.json bad.json").assert_fails(2, cause);
    }
    folder.ilbox("diff good.json missing.json").assert_fails(2, "cannot read missing.json");
}

#[test]
fn other_ways_of_profiling_are_noted() {
    let old = "a.cs:1 | P::M | System.String | 1 | f();";
    let mut new = with(profile_json(old), json!({ "collector": "immix", "method": "M", "exit_code": 3 }));
    new["sites"][0]["type_assembly"] = "System.Private.CoreLib".into();
    assert_eq!(
        Diff::between(&profile(old), &crate::support::record(&new)).unwrap().notes,
        [
            "Different things were profiled: the whole run before, and one call of M now.",
            "The class libraries differ: the built-in one before, and that of .NET (--dotnet) now.",
            "The collectors differ: generational before, and immix now.",
            "The exit codes differ: 0 before, and 3 now.",
        ]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn a_file_with_a_wrong_byte_is_refused_by_name_or_compared(
        name in prop::sample::select(&["profile.json", "bench.json"][..]),
        at: prop::sample::Index,
        byte: u8,
    ) {
        let mut bytes = fs::read(releases()[0].join(name)).unwrap();
        let good = Record::read("good", &bytes[..]).unwrap();
        *at.get_mut(&mut bytes) = byte;
        match Record::read("changed", &bytes[..]).and_then(|changed| Diff::between(&good, &changed)) {
            Ok(diff) => prop_assert!([diff.table(9), diff.markdown(9), diff.json()].iter().all(|it| it.contains("good"))),
            Err(error) => prop_assert!(error.message.starts_with("changed is "), "{error}"),
        }
    }
}
