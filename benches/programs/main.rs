//! Whole programs, through the public API: what boxes and closures cost, and assembling speed.

use std::time::{Duration, Instant};

use criterion::{Bencher, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use ilbox::{Options, Program};

/// Times one round of a loop that takes its number of rounds as an argument. Criterion asks for millions,
/// so starting the VM counts for little.
fn time_rounds(bencher: &mut Bencher<'_>, program: &Program, entry: &str, boxes_per_round: u64) {
    bencher.iter_custom(|rounds| {
        let mut options = Options::default();
        (options.entry, options.arguments) = (Some(entry.into()), vec![rounds.to_string()]);
        let start = Instant::now();
        let run = program.run(&options);
        let elapsed = start.elapsed();
        assert_eq!((run.outcome, run.statistics.boxes), (Ok(0), rounds * boxes_per_round), "{entry}");
        elapsed
    });
}

/// The same work with and without a box in each round.
fn boxed_against_unboxed(criterion: &mut Criterion) {
    let program = Program::assemble(include_str!("loops.il")).unwrap();
    for work in ["Sum", "Store", "Call"] {
        let mut group = criterion.benchmark_group(format!("{} loop", work.to_lowercase()));
        for (way, boxes) in [("Unboxed", 0), ("Boxed", 1)] {
            let entry = format!("{work}{way}");
            group.bench_function(way.to_lowercase(), |bencher| time_rounds(bencher, &program, &entry, boxes));
        }
    }
}

/// A box is zeroed and then filled, and a larger one brings the next collection nearer.
fn payload_size(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("box by payload bytes");
    for bytes in [4, 8, 16, 64, 256, 1024, 4096] {
        let text =
            format!(".class value sequential Payload {{ .size {bytes} }}\n{}", include_str!("payload.il"));
        let program = Program::assemble(&text).unwrap();
        group.throughput(Throughput::Bytes(bytes));
        group.bench_function(BenchmarkId::from_parameter(bytes), |bencher| {
            time_rounds(bencher, &program, "Main", 1);
        });
    }
}

/// Making a closure and calling it once.
fn closures(criterion: &mut Criterion) {
    let program = Program::assemble(include_str!("closures.il")).unwrap();
    let mut group = criterion.benchmark_group("closure");
    for (name, entry) in
        [("stack block", "StackBlock"), ("copied block", "CopiedBlock"), ("delegate", "Delegate")]
    {
        group.bench_function(name, |bencher| time_rounds(bencher, &program, entry, 0));
    }
}

/// A short program as people write it, and a long one as a disassembler does.
fn assembling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("assemble");
    for (name, text) in [
        ("a lesson", include_str!("../../programs/boxing/snapshot.il")),
        ("the class library", include_str!("../../crates/ilbox-library/generated/library.il")),
    ] {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| bencher.iter(|| Program::assemble(text).unwrap()));
    }
}

criterion_group! {
    name = programs;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = boxed_against_unboxed, payload_size, closures, assembling
}
criterion_main!(programs);
