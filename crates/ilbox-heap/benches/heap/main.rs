//! The heap alone: what an allocation costs, and what a collection's pause depends on.
#![allow(missing_docs, reason = "criterion makes a public function")]

mod program;

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use ilbox_heap::Generation::{Gen0, Gen1, Gen2};
use ilbox_heap::{DEFAULT_GEN0_SIZE, HeapOptions, Word};
use program::{BOX_SIZE, LEFT, NODE_SIZE, Program, element};

/// One 24-byte box that dies at once. The heap's time includes zeroing and its share of collection.
fn one_box(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("one box");
    let mut program = Program::new(HeapOptions::default());
    group.bench_function("ilbox", |bencher| bencher.iter(|| program.box_int(42)));
    group.bench_function("Box::new and drop", |bencher| bencher.iter(|| Box::new([1u64, 2, 42])));
}

/// The pause for a full gen 0 of nodes, of which some are kept in a list.
fn survival_rate(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("gen 0 pause by survival");
    // Below 1%, filling gen 0 takes so much longer than the pause that a run would take minutes.
    for percent in [1, 10, 50, 100] {
        let mut program = Program::new(HeapOptions::default());
        let mut fill_and_collect = || {
            program.roots = vec![Word::NULL];
            program.collect(Gen1);
            for index in 0..DEFAULT_GEN0_SIZE / NODE_SIZE {
                let node = program.node();
                if index % 100 < percent {
                    program.store(node, LEFT, program.roots[0]);
                    program.roots[0] = node.into();
                }
            }
            program.collect(Gen0)
        };
        group.bench_function(format!("{percent}%"), |bencher| {
            bencher.iter_custom(|rounds| (0..rounds).map(|_| fill_and_collect()).sum());
        });
    }
}

/// A heap whose first root is an `object[]`, and whose gen 2 holds trees of 1 MiB each.
fn with_old_heap(mebibytes: usize, array_length: usize) -> Program {
    let mut program = Program::new(HeapOptions::default());
    program.push_array(array_length);
    program.push_array(mebibytes);
    for index in 0..mebibytes {
        program.push_tree(14);
        let tree = program.roots.pop().unwrap();
        program.store(program.root(1), element(index), tree);
    }
    program.collect(Gen2);
    program.collect(Gen2);
    program
}

/// The same 100 survivors under 100 cards, beside more and more old objects that nothing touches.
fn old_heap_size(criterion: &mut Criterion) {
    const SURVIVORS: usize = 100;
    let mut group = criterion.benchmark_group("gen 0 pause by old heap");
    for mebibytes in [10, 100] {
        group.bench_function(format!("{mebibytes} MiB"), |bencher| {
            let mut program = with_old_heap(mebibytes, SURVIVORS * 32);
            let mut store_and_collect = |round: u64| {
                // Induced collections never widen, so gen 1 needs emptying now and then.
                if round.is_multiple_of(256) {
                    program.collect(Gen1);
                }
                for index in 0..SURVIVORS {
                    let boxed = program.box_int(0);
                    program.store(program.root(0), element(index * 32), boxed.into());
                }
                program.collect(Gen0)
            };
            bencher.iter_custom(|rounds| (0..rounds).map(&mut store_and_collect).sum());
        });
    }
}

/// Marking and compacting a heap that is all alive.
fn full_collection(criterion: &mut Criterion) {
    let mut program = with_old_heap(10, 0);
    criterion.bench_function("full pause/10 MiB of trees", |bencher| bencher.iter(|| program.collect(Gen2)));
}

/// A box stored at a scattered place in an old array, with its share of every kind of collection.
fn old_to_young(criterion: &mut Criterion) {
    const LENGTH: usize = 1 << 19;
    let mut program = with_old_heap(0, LENGTH);
    let mut index = 0;
    criterion.bench_function("one box/stored in an old array", |bencher| {
        bencher.iter(|| {
            index = (index * 1_103_515_245 + 12_345) % LENGTH;
            let boxed = program.box_int(42);
            program.store(program.root(0), element(index), boxed.into());
        });
    });
}

/// One allocation under `--gc-stress --verify-heap`, which is one collection and two checks.
fn stressed(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("one box under stress and verification");
    for live_bytes in [0, 1_000 * BOX_SIZE] {
        let mut program = Program::new(HeapOptions { stress: true, verify: true, ..HeapOptions::default() });
        program.push_array(live_bytes / BOX_SIZE);
        for index in 0..live_bytes / BOX_SIZE {
            let kept = program.box_int(0);
            program.store(program.root(0), element(index), kept.into());
        }
        let id = BenchmarkId::new("live boxes", live_bytes / BOX_SIZE);
        group.bench_function(id, |bencher| bencher.iter(|| black_box(program.box_int(42))));
    }
}

criterion_group! {
    name = heap;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = one_box, old_to_young, survival_rate, old_heap_size, full_collection, stressed
}
criterion_main!(heap);
