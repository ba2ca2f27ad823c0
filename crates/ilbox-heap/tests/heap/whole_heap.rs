//! What sets each collector without generations apart. The model test shows that they keep the right objects.

use ilbox_heap::*;

use crate::program::*;

const COLLECTING: [Collector; 4] =
    [Collector::Semispace, Collector::MarkSweep, Collector::MarkCompact, Collector::Immix];

fn with(collector: Collector, limit: u64) -> Program {
    Program::new(HeapOptions { collector, limit: Some(limit), verify: true, ..HeapOptions::default() })
}

/// Adds nodes of 40 bytes to a list until the heap refuses.
fn fill(mut program: Program) -> (u64, Shortage) {
    program.stack.references.push(None);
    let Some(HeapError::OutOfMemory(shortage)) =
        std::iter::repeat_with(|| program.prepend(0)).find_map(Result::err)
    else {
        panic!("not for want of memory")
    };
    (program.heap.bytes_in_use(), shortage)
}

/// Keeps one node in every `stride`, of `count`.
fn scatter(program: &mut Program, count: usize, stride: usize) {
    program.stack.references.push(None);
    for index in 0..count {
        if index % stride == 0 { program.prepend(0).unwrap() } else { _ = program.allocate(&NODE, 0) }
    }
}

#[test]
fn the_limit_counts_the_copy_reserve() {
    const LIMIT: u64 = 4_000_000;
    assert_eq!(fill(with(Collector::MarkCompact, LIMIT)), (LIMIT, Shortage::Limit(LIMIT)));
    assert_eq!(fill(with(Collector::MarkSweep, LIMIT)), (LIMIT, Shortage::Limit(LIMIT)));
    assert_eq!(fill(with(Collector::None, LIMIT)), (LIMIT, Shortage::Uncollected(LIMIT)));
    let reserve = Shortage::Reserve { limit: LIMIT, reserve: LIMIT / 2 + 40 };
    assert_eq!(fill(with(Collector::Semispace, LIMIT)), (LIMIT / 2, reserve));
    assert!((LIMIT * 95 / 100..LIMIT * 98 / 100).contains(&fill(with(Collector::Immix, LIMIT)).0));
}

#[test]
fn the_generational_collectors_reserve_counts_when_asked() {
    let peak = |counts_reserve| {
        let mut program =
            Program::new(HeapOptions { limit: Some(400_000), counts_reserve, ..HeapOptions::default() });
        (0..100_000).for_each(|_| _ = program.allocate(&NODE, 0));
        program.heap.stats().peak_bytes
    };
    assert_eq!((peak(false), peak(true)), (300_000, 150_000));
}

#[test]
fn large_objects_share_the_limit() {
    for (collector, small_bytes) in [(Collector::MarkCompact, 400_000), (Collector::Semispace, 200_000)] {
        let mut program = with(collector, 1_000_000);
        program.push(&BYTES, 600_000 - 24);
        program.stack.references.insert(0, None);
        assert_eq!(fill(program).0, 600_000 + small_bytes, "{collector}");
    }
}

#[test]
fn only_a_collector_that_moves_can_use_scattered_free_bytes() {
    for (collector, length) in COLLECTING.into_iter().flat_map(|it| [(it, 20_000), (it, 200_000)]) {
        let mut program = with(collector, 1 << 20);
        scatter(&mut program, (1 << 20) / 40, 100);
        match program.try_allocate(&BYTES, length, 0) {
            Err(HeapError::OutOfMemory(Shortage::Fragmentation { free, .. })) => {
                assert!(collector == Collector::MarkSweep && free > 1_000_000, "{collector} {length}");
            }
            answer => assert!(answer.is_ok() && collector != Collector::MarkSweep, "{collector} {answer:?}"),
        }
    }
}

#[test]
fn each_does_its_own_kind_of_work() {
    let work = |collector| {
        let mut program = with(collector, 1 << 20);
        scatter(&mut program, 1000, 10);
        let record = program.collect(Generation::Gen0);
        assert_eq!((record.generation, program.heap.stats().collections), (Generation::Gen2, [1; 3]));
        (record.marked_bytes, record.copied_bytes, record.fragmented_bytes)
    };
    // The first node is in place already, and 99 gaps of nine nodes lie between the hundred. Immix also skips the
    // last 8 bytes of its first block.
    assert_eq!(COLLECTING.map(work), [(0, 4000, 0), (4000, 0, 35_640), (4000, 3960, 0), (4000, 0, 35_648)]);
}

#[test]
fn semispace_copies_breadth_first_and_mark_compact_keeps_the_order() {
    let order = |collector| {
        let mut program = with(collector, 1000);
        let nodes: Vec<_> = (0..5).map(|site| program.try_allocate(&NODE, 0, site).unwrap()).collect();
        for (parent, offset, child) in [(4, FIRST, 1), (4, SECOND, 3), (1, FIRST, 0), (3, FIRST, 2)] {
            program.store(nodes[parent], offset, Some(nodes[child]));
        }
        program.stack.references.push(Some(nodes[4]));
        program.collect(Generation::Gen2);
        let mut sites = Vec::new();
        // SAFETY: the heap lists only current objects.
        unsafe { program.heap.for_each_object(|object| sites.push(object.site())) };
        sites
    };
    assert_eq!(order(Collector::Semispace), [4, 1, 3, 0, 2]);
    assert_eq!(order(Collector::MarkCompact), [0, 1, 2, 3, 4]);
}

#[test]
fn mark_sweep_fills_any_hole_and_immix_only_whole_lines() {
    let distance_from_the_first = |collector| {
        let mut program = with(collector, 1 << 20);
        let first = program.push(&NODE, 0);
        program.allocate(&NODE, 0);
        program.push(&NODE, 0);
        program.collect(Generation::Gen2);
        program.allocate(&NODE, 0).address() - program.root(first).address()
    };
    assert_eq!([Collector::MarkSweep, Collector::Immix].map(distance_from_the_first), [40, 128]);
}

#[test]
fn immix_evacuates_fragmented_blocks_but_not_their_pins() {
    let mut program = with(Collector::Immix, 1 << 20);
    scatter(&mut program, 20_000, 100);
    let pinned = program.root(0);
    program.stack.pinned.push(pinned.into());
    let first = program.collect(Generation::Gen2);
    let later: Vec<_> = (0..3).map(|_| program.collect(Generation::Gen2)).collect();
    assert!(first.copied_bytes == 0 && later[0].copied_bytes > 0);
    assert!(later[2].fragmented_bytes < first.fragmented_bytes / 10);
    assert_eq!((program.root(0), program.list_length(0)), (pinned, 200));
}

#[test]
fn without_a_limit_the_heap_grows_with_what_is_alive() {
    for collector in COLLECTING {
        let mut program = Program::new(HeapOptions { collector, ..HeapOptions::default() });
        scatter(&mut program, 2_000_000, 10);
        let stats = program.heap.stats();
        assert!(
            (10..30).contains(&stats.collections[0]) && stats.peak_bytes <= 16_000_000,
            "{collector} {stats:?}"
        );
        assert!(stats.peak_committed_bytes < 48_000_000, "{collector} {stats:?}");
    }
}

#[test]
fn none_never_collects() {
    let mut program =
        Program::new(HeapOptions { collector: Collector::None, stress: true, ..HeapOptions::default() });
    scatter(&mut program, 200_000, usize::MAX);
    program.try_collect(Generation::Gen2).unwrap();
    assert_eq!((program.heap.stats().collections, program.heap.bytes_in_use()), ([0; 3], 8_000_000));
}
