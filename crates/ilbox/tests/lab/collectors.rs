//! `--collector`, and what is told of each collection.

use ilbox::{Collector, ErrorKind, Options, Program};
use serde_json::json;

use crate::{ilbox, json, lesson, with};

#[test]
fn output_and_allocation_do_not_depend_on_the_collector() {
    let program = lesson("server.il");
    let usual = program.run(&Options::default());
    for &collector in Collector::BUILT_IN {
        let run =
            program.run(&with(collector, if collector == Collector::None { 40 << 20 } else { 1200 << 10 }));
        assert_eq!(
            (run.outcome, run.output, run.statistics.bytes),
            (Ok(0), usual.output.clone(), usual.statistics.bytes)
        );
        let [gen0, gen1, gen2] = run.statistics.collections;
        assert_eq!(gen0 == gen1 && gen1 == gen2, collector != Collector::Generational, "{collector}");
        assert_eq!(gen0 == 0, collector == Collector::None);
    }
}

#[test]
fn only_the_generational_collector_takes_a_size_for_gen_0() {
    for command in ["run", "profile", "trace", "explore -o -", "bench", "study"] {
        let (status, output, errors) =
            ilbox(&format!("{command} programs/bench/sum.il --collector immix --gen0-size 4M"));
        assert!(
            status == 2 && output.is_empty() && errors.contains("`immix` has no gen 0"),
            "{command}: {errors}"
        );
    }
    let mut options = with(Collector::Semispace, 1 << 20);
    options.gen0_size = 1 << 10;
    assert_eq!(lesson("holes.il").run(&options).outcome.unwrap_err().kind, ErrorKind::Refused);
}

#[test]
fn a_benchmark_names_its_collector() {
    let line = "bench programs/bench/lists.il --collector immix --time 0.02";
    let (table, comparison) = (ilbox(line).1, json(line));
    assert!(table.starts_with("collector immix\n") && !table.contains("gen"), "{table}");
    let first = &comparison["benchmarks"][0];
    assert_eq!(
        json!([comparison["collector"], first["gen0_size"], first["bytes"]]),
        json!(["immix", 0, 4056])
    );
}

#[test]
fn a_full_heap_says_what_took_the_room() {
    let reason =
        |name, collector, limit| lesson(name).run(&with(collector, limit)).outcome.unwrap_err().to_string();
    assert!(reason("holes.il", Collector::MarkSweep, 1 << 20).contains("no place for an object of 8,000"));
    assert!(reason("cache.il", Collector::Semispace, 1 << 20).contains("of that as its copy reserve"));
    assert!(reason("cache.il", Collector::None, 1 << 20).contains("frees nothing"));
    assert!(reason("cache.il", Collector::MarkCompact, 1 << 19).contains("may hold 524,288 bytes"));
}

#[test]
fn the_json_of_a_run_has_every_collection() {
    let run = json("run programs/lab/cache.il --collector semispace --heap-limit 4M");
    assert_eq!(
        [&run["schema"], &run["collector"], &run["outcome"]],
        [&json!(1), &json!("semispace"), &json!("completed")]
    );
    let collections = run["collections"].as_array().unwrap();
    assert_eq!(run["collections_by_generation"], json!([11, 11, 11]));
    let total = |key: &str| collections.iter().map(|it| it[key].as_u64().unwrap()).sum::<u64>();
    assert_eq!((total("bytes_copied"), total("bytes_marked")), (11 * 640_024, 0));
    assert_eq!([&run["bytes_copied"], &run["pause_ns"]], [total("bytes_copied"), total("pause_ns")]);

    let first = &collections[0];
    assert_eq!([&first["allocated_bytes"], &first["survived_bytes"]], [2_097_144, 640_024]);
    assert_eq!(first["survival_rate"], 640_024.0 / 2_097_144.0);
    for pair in collections.windows(2) {
        let [start, pause, next] =
            [&pair[0]["start_ns"], &pair[0]["pause_ns"], &pair[1]["start_ns"]].map(|it| it.as_u64().unwrap());
        assert!(start + pause <= next);
        let parts =
            ["free_bytes", "fragmented_bytes", "survived_bytes"].map(|key| pair[1][key].as_u64().unwrap());
        assert_eq!(pair[1]["committed_bytes"], parts.iter().sum::<u64>());
    }
    assert!((4 << 20..(4 << 20) + 1000).contains(&(run["peak_committed_bytes"].as_u64().unwrap() + 100)));
}

#[test]
fn a_run_that_fails_has_its_json_and_its_status() {
    let line = "run programs/lab/holes.il --collector mark-sweep --heap-limit 1M";
    let run = json(line);
    assert_eq!((&run["outcome"], &run["exit_code"]), (&json!("exception"), &json!(134)));
    assert_eq!(run["collections"][0]["fragmented_bytes"], 217 * 4704);
    assert_eq!(ilbox(&format!("{line} --json -")).0, 134);
    assert!(ilbox(&format!("{line} --json programs/lab/holes.il")).2.contains("it is the program itself"));
}

#[test]
fn pins_are_counted() {
    let run = json("run programs/gc/pinning.il --collector mark-compact");
    assert_eq!(run["collections"][0]["pinned_objects"], 1);

    let pin = "ldc.i4.3  call valuetype System.Runtime.InteropServices.GCHandle
        System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype System.Runtime.InteropServices.GCHandleType)  pop";
    let twice = format!(
        ".method void Main() {{ ldc.i4.1  box int32  dup  {pin}  {pin}  call void System.GC::Collect()  ret }}"
    );
    for &collector in Collector::BUILT_IN.iter().filter(|&&it| it != Collector::None) {
        let mut options = with(collector, 1 << 20);
        options.keep_collections = true;
        assert_eq!(Program::assemble(&twice).unwrap().run(&options).collections[0].pinned_objects, 1);
    }
}

#[test]
fn stores_are_counted_when_asked_and_change_nothing() {
    let (program, mut options) = (lesson("barrier.il"), Options::default());
    (options.gen0_size, options.keep_collections) = (64 << 10, true);
    let plain = program.run(&options);
    options.count_stores = true;
    let counted = program.run(&options);
    assert_eq!(
        (plain.statistics.stores, plain.statistics.bytes_copied),
        (None, counted.statistics.bytes_copied)
    );

    // The table is young until the first collection, which comes after 2,396 boxes.
    let stores = counted.statistics.stores.unwrap();
    assert_eq!((stores.all, stores.into_old, stores.old_to_young), (100_000, 97_604, 97_604));
    assert_eq!(counted.collections[0].stores.map(|it| (it.all, it.into_old)), Some((2396, 0)));
}
