//! `ilbox study`, and the results that a textbook promises.

use ilbox::profile::Outcome;
use ilbox::study::{Failure, HeapSize, Progress, Settings, Study};
use ilbox::{Collector, ErrorKind, Options, Program};
use serde_json::{Value, json};

use crate::{ilbox, json, lesson, with};

fn study(program: &Program, collectors: &[Collector], multiples: &[f64]) -> Study {
    let mut settings = Settings::default();
    settings.collectors = collectors.into();
    settings.heap_sizes = multiples.iter().copied().map(HeapSize::Times).collect();
    program.study(&Options::default(), &settings).unwrap()
}

#[test]
fn semispace_needs_twice_the_heap_and_works_less_as_it_grows() {
    let study = study(&lesson("cache.il"), &[Collector::Semispace], &[1.9, 2.0, 3.0, 4.0, 8.0]);
    assert_eq!(study.peak_alive_bytes / 100, 640_080 / 100);
    assert!((640_080..640_080 * 33 / 32 + 16).contains(&study.smallest_heap), "{}", study.smallest_heap);
    let (too_small, roomy) = study.runs.split_first().unwrap();
    assert_eq!(
        (too_small.outcome, too_small.failure.clone()),
        (Outcome::Exception, Some(Failure::OutOfMemory))
    );
    assert!(roomy.iter().all(|run| run.failure.is_none()));
    assert!(roomy.windows(2).all(|pair| pair[0].work() > pair[1].work()));
    for run in roomy {
        // Each collection copies what is alive, and buys the rest of a half.
        let predicted = (16_880_024.0 - 640_024.0) / (run.heap_limit as f64 / 2.0 - 640_024.0);
        assert!((run.statistics.collections[0] as f64 - predicted).abs() < 1.0 + predicted / 100.0);
    }
}

#[test]
fn immix_evacuates_scattered_survivors_and_shares_its_free_blocks_with_a_large_object() {
    let scatters = ".method static void Main() {
        .locals (object[] ring, int32 turn)
        ldc.i4 20000  newarr object  stloc ring
        again: ldc.i4.2  newarr int64  pop  ldc.i4 30  newarr int64  pop
        ldloc ring  ldloc turn  ldc.i4 20000  rem  ldc.i4.2  newarr int64  stelem.ref
        ldloc turn  ldc.i4.1  add  dup  stloc turn  ldc.i4 60000  blt again
        ret
    }";
    let study = study(&Program::assemble(scatters).unwrap(), &[Collector::Immix], &[1.5, 2.0]);
    assert!(study.runs.iter().all(|run| run.failure.is_none() && run.statistics.bytes_copied > 0), "{study}");
}

#[test]
fn the_smallest_heap_is_exact_where_that_is_cheap() {
    let program = lesson("holes.il");
    let smallest = study(&program, &[Collector::MarkCompact], &[1.0]).smallest_heap;
    let finishes = |limit| program.run(&with(Collector::MarkCompact, limit)).outcome.is_ok();
    assert!(finishes(smallest) && !finishes(smallest * 31 / 32));
}

#[test]
fn run_repeats_any_row_and_the_counts_repeat() {
    let line = "study programs/lab/trees.il --collector generational,immix --heap-limit 1.5x,12M --gen0-size 256K,4M";
    let [study, again] = [line; 2].map(json);
    let counts = |run: &Value| {
        json!([run["outcome"], run["collections_by_generation"], run["bytes_marked"], run["bytes_copied"]])
    };
    let runs = study["runs"].as_array().unwrap();
    assert_eq!((&study["schema"], runs.len()), (&json!(1), 6));
    for (run, same) in runs.iter().zip(again["runs"].as_array().unwrap()) {
        let gen0 = run["gen0_size"].as_u64().map(|size| format!(" --gen0-size {size}")).unwrap_or_default();
        let (collector, limit) = (run["collector"].as_str().unwrap(), &run["heap_limit"]);
        let alone = json(&format!(
            "run programs/lab/trees.il --count-reserve --collector {collector} --heap-limit {limit}{gen0}"
        ));
        assert_eq!([counts(same), counts(&alone)], [counts(run), counts(run)]);
        assert_eq!(run["collections"], run["collections_by_generation"][0]);
        let utilisation = run["utilisation"].as_array().unwrap();
        let overall = run["mutator_ns"].as_f64().unwrap() / run["total_ns"].as_f64().unwrap();
        assert!((utilisation[utilisation.len() - 1][1].as_f64().unwrap() - overall).abs() < 1e-6);
    }
}

#[test]
fn a_run_that_would_never_end_is_stopped() {
    let mut settings = Settings::default();
    (settings.collectors, settings.heap_sizes) = (vec![Collector::MarkSweep], vec![HeapSize::Bytes(640_080)]);
    let study = lesson("cache.il").study(&Options::default(), &settings).unwrap();
    assert_eq!(
        (study.runs[0].outcome, study.runs[0].failure.clone()),
        (Outcome::Limit, Some(Failure::Thrashes))
    );
    assert!(study.to_string().contains("A run that thrashes was stopped"));
}

#[test]
fn collections_that_were_asked_for_are_no_thrashing() {
    // It keeps 8 MB through 100 collections.
    let induces = ".method static void Main() {
        .locals (uint8[] kept, int32 done)
        ldc.i4 8000000  newarr uint8  stloc kept
        again: call void System.GC::Collect()
        ldloc done  ldc.i4.1  add  dup  stloc done  ldc.i4 100  blt again
        ret
    }";
    let induced = study(&Program::assemble(induces).unwrap(), &[Collector::MarkSweep], &[2.0]);
    assert_eq!((&induced.runs[0].failure, induced.runs[0].statistics.collections[0]), (&None, 100));

    let mut settings = Settings::default();
    (settings.collectors, settings.heap_sizes) = (vec![Collector::Generational], vec![HeapSize::Times(6.0)]);
    settings.gen0_sizes = vec![64];
    assert_eq!(lesson("cache.il").study(&Options::default(), &settings).unwrap().runs[0].failure, None);
}

#[test]
fn a_smallest_heap_that_thrashing_has_decided_says_so() {
    let churns = ".method static void Main() {
        .locals (int32 done)
        again: ldloc done  box int32  pop
        ldloc done  ldc.i4.1  add  dup  stloc done  ldc.i4 200000  blt again
        ret
    }";
    let churned = study(&Program::assemble(churns).unwrap(), &[Collector::MarkCompact], &[1.0]);
    assert!(churned.smallest_heap > 24 && churned.notes[0].contains("it thrashes there"), "{churned}");
    assert_eq!(study(&lesson("holes.il"), &[Collector::MarkCompact], &[1.0]).notes, [""; 0]);
}

/// Reads a length, and carries on if there is no room for so long an array.
const CAREFUL: &str = "
    .method static void Main() {
        call string System.Console::ReadLine()  call int32 System.Int32::Parse(string)
        call void Try(int32)  ret
    }
    .method static void Try(int32 length) {
        .try { ldarg length  newarr uint8  pop  leave done } catch System.OutOfMemoryException { pop  leave done }
        done: ret
    }";

#[test]
fn every_run_reads_the_input_and_a_caught_exception_is_no_success() {
    let (mut settings, mut heard) = (Settings::default(), Vec::new());
    (settings.collectors, settings.heap_sizes) =
        (vec![Collector::Semispace], vec![HeapSize::Times(1.0), HeapSize::Times(2.5)]);
    let (program, input) = (Program::assemble(CAREFUL).unwrap(), &mut &b"50000\n"[..]);
    let study = program.study_with(&Options::default(), &settings, input, |step| heard.push(step)).unwrap();
    assert_eq!(study.smallest_heap, 50_024);
    let endings: Vec<_> = study.runs.iter().map(|run| (run.outcome, run.failure.clone())).collect();
    assert_eq!(endings, [(Outcome::Completed, Some(Failure::OutOfMemory)), (Outcome::Completed, None)]);
    assert_eq!(heard[..2], [Progress::Lifetimes, Progress::Searching(50_024)]);
    assert_eq!(heard[3].to_string(), "run 2 of 2: semispace in 125,064 bytes");
}

#[test]
fn what_cannot_be_studied_says_why() {
    let refusal =
        |text| Program::assemble(text).unwrap().study(&Options::default(), &Settings::default()).unwrap_err();
    assert!(refusal(".method void Main() { ret }").message.contains("allocates nothing"));
    assert_eq!(refusal(".method void Main() { ldnull throw }").kind, ErrorKind::UnhandledException);
    for (sizes, reason) in
        [("2", "such as 1.5x"), ("0x", "such as 1.5x"), ("NaNx", "such as 1.5x"), ("1e30x", "no fixed size")]
    {
        let (status, _, errors) = ilbox(&format!("study programs/lab/holes.il --heap-limit {sizes}"));
        assert!(status == 2 && errors.contains(reason), "{sizes}: {errors}");
    }
    assert!(ilbox("study programs/lab/holes.il --heap-limit 2x,8G").1.contains("were left out"));
}
