//! Very large heaps, and heaps with no room left.

use ilbox_heap::Generation::Gen2;
use ilbox_heap::*;

use crate::program::*;

#[test]
fn a_list_of_ten_million_nodes_survives_and_its_memory_goes_back() {
    let mut program = Program::new(HeapOptions::default());
    program.stack.references.push(None);
    (0..10_000_000).for_each(|_| program.prepend(0).unwrap());
    program.collect(Gen2);
    assert_eq!((program.list_length(0), program.heap.bytes_in_use()), (10_000_000, 400_000_000));
    assert!(program.heap.committed_bytes() < 450_000_000);

    program.stack.references.clear();
    program.collect(Gen2);
    assert!(program.heap.committed_bytes() < 32 << 20);
}

#[test]
fn a_graph_wider_than_the_mark_stack_survives() {
    const WIDTH: usize = 300_000;
    let mut program = Program::verified();
    let table = program.push(&OBJECTS, WIDTH as u32);
    let table = program.root(table);
    for index in 0..WIDTH {
        let node = program.allocate(&NODE, 0);
        program.store(table, element(index), Some(node));
        let leaf = program.allocate(&BOX, 0);
        program.store(load(table, element(index)).unwrap(), SECOND, Some(leaf));
    }
    program.collect(Gen2);
    assert_eq!(program.heap.bytes_in_use(), program.heap.allocated_bytes());
}

#[test]
fn the_limit_is_exact_and_leaves_the_heap_intact() {
    let limit = 1_000_000;
    let mut program =
        Program::new(HeapOptions { limit: Some(limit), verify: true, ..HeapOptions::default() });
    program.stack.references.push(None);
    let error = std::iter::repeat_with(|| program.prepend(0)).find_map(Result::err).unwrap();
    assert_eq!(error, HeapError::OutOfMemory(ilbox_heap::Shortage::Limit(limit)));
    assert_eq!(program.list_length(0), 25_000);
    let last = program.events.collections.last().cloned().unwrap();
    assert_eq!((last.reason, last.generation), (Reason::LowMemory, Gen2));

    program.immortal(&STRING, 10);
    program.stack.references.clear();
    program.allocate(&BYTES, 999_000);
    assert_eq!(program.heap.bytes_in_use(), 999_024);
}

#[test]
fn the_default_limit_refuses_a_huge_array() {
    let error = Program::verified().try_allocate(&OBJECTS, MAX_ARRAY_LENGTH, 0).unwrap_err();
    assert!(matches!(error, HeapError::OutOfMemory(ilbox_heap::Shortage::Limit(DEFAULT_HEAP_LIMIT))));
}

#[test]
fn a_refusal_by_the_system_is_an_error() {
    let mut program = Program::new(HeapOptions { limit: Some(u64::MAX), ..HeapOptions::default() });
    let exbibytes = Box::leak(Box::new(Shape::vector(1 << 30, &[])));
    let error = program.try_allocate(exbibytes, MAX_ARRAY_LENGTH, 0).unwrap_err();
    assert!(matches!(error, HeapError::OutOfMemory { .. }));
    program.allocate(&BOX, 0);
}

#[test]
fn a_size_past_32_bits_is_not_cut() {
    let mut program = Program::new(HeapOptions { limit: Some(u64::MAX), ..HeapOptions::default() });
    // The size is 2^60 + 24, whose lower half is that of an empty array.
    let huge = Box::leak(Box::new(Shape::vector(1 << 30, &[])));
    assert_eq!(program.try_allocate(huge, 1 << 30, 0), Err(HeapError::OutOfMemory(Shortage::System)));
    assert_eq!(program.heap.allocated_bytes(), 0);
}

#[test]
fn pinning_cannot_hold_memory_without_bound() {
    let mut program = Program::new(HeapOptions { limit: Some(1 << 20), ..HeapOptions::default() });
    for _ in 0..1_000 {
        let Ok(object) = program.try_allocate(&BOX, 0, 0) else { return };
        program.handle(HandleKind::Pinned, Some(object));
        // A full collection promotes the region with the pin.
        program.collect(Gen2);
    }
    panic!("pinned boxes hold {} bytes", program.heap.committed_bytes());
}

fn limited_to(limit: u64) -> Program {
    Program::new(HeapOptions { limit: Some(limit), ..HeapOptions::default() })
}

/// Puts a list of this many bytes on top of the stack.
fn keep_list(program: &mut Program, bytes: u64) {
    program.stack.references.push(None);
    (0..bytes / 40).for_each(|_| program.prepend(program.stack.references.len() - 1).unwrap());
}

#[test]
fn gen_0_shrinks_to_fit_under_the_limit() {
    for live_percent in [10, 60, 95, 99] {
        let mut program = limited_to(4_000_000);
        keep_list(&mut program, 40_000 * live_percent);
        program.age();
        let [young, _, full] = program.heap.stats().collections;
        (0..1_000_000).for_each(|_| _ = program.allocate(&BOX, 0));
        let stats = program.heap.stats();
        assert!(stats.collections[0] > young + 5 && stats.peak_bytes <= 4_000_000);
        assert_eq!(stats.collections[2], full, "with {live_percent}% alive");
    }
}

#[test]
fn a_limit_that_is_far_off_changes_no_collection() {
    let collections = |limit| {
        let mut program = limited_to(limit);
        for _ in 0..4 {
            program.stack.references.clear();
            keep_list(&mut program, 12_000_000);
        }
        program.events.collections.iter().map(|it| (it.generation, it.before, it.after)).collect::<Vec<_>>()
    };
    assert_eq!(collections(64 << 20), collections(u64::MAX));
}

/// Makes garbage that lives for `lifetime` allocations, and leaks a node at each. Returns the full collections.
fn leak_until_refused(program: &mut Program, lifetime: usize) -> u64 {
    program.stack.references = vec![None; lifetime + 1];
    for root in (1..=lifetime).cycle() {
        match program.prepend(0).and_then(|()| program.try_allocate(&BYTES, 1_000, 0)) {
            Ok(garbage) => program.stack.references[root] = Some(garbage),
            Err(error) => {
                assert!(matches!(error, HeapError::OutOfMemory(Shortage::Limit(_))));
                break;
            }
        }
    }
    program.heap.collection_count(Gen2)
}

#[test]
fn a_slow_leak_is_refused_after_few_full_collections_and_the_program_goes_on() {
    for lifetime in [1, 100] {
        let mut program = limited_to(8_000_000);
        let full_collections = leak_until_refused(&mut program, lifetime);
        assert!(full_collections <= 15, "{full_collections} with a lifetime of {lifetime}");
        assert!(program.heap.bytes_in_use() > 8_000_000 / 32 * 31);

        program.stack.references.clear();
        keep_list(&mut program, 7_900_000);
    }
}

#[test]
fn old_garbage_is_collected_however_often_while_the_rest_fits() {
    let mut program = limited_to(2_000_000);
    keep_list(&mut program, 1_800_000);
    for _ in 0..100 {
        keep_list(&mut program, 100_000);
        program.collect(Generation::Gen0);
        program.collect(Generation::Gen1);
        program.stack.references.pop();
    }
    assert!(program.heap.collection_count(Gen2) >= 50);
    assert_eq!(program.list_length(0), 45_000);
}

#[test]
fn a_nearly_full_heap_that_does_not_grow_is_never_given_up() {
    let mut program = limited_to(4_000_000);
    keep_list(&mut program, 3_890_000);
    (0..20).for_each(|_| _ = program.allocate(&BYTES, 100_000));
    assert!(program.heap.collection_count(Gen2) >= 19);
}

#[test]
fn a_heap_full_of_plain_data_is_cheap_to_collect_and_is_never_given_up() {
    let mut program = limited_to(10_000_000);
    program.push(&BYTES, 9_990_000);
    (0..100_000).for_each(|_| _ = program.allocate(&BOX, 0));
    assert!(program.heap.collection_count(Gen2) > 100);
}

#[test]
fn garbage_that_waits_for_its_finalizer_does_not_fill_a_small_heap() {
    let mut program = limited_to(1_000_000);
    for _ in 0..500_000 {
        program.allocate(&MORTAL, 0);
        while program.heap.next_finalizable().is_some() {}
    }
    assert_eq!(program.heap.allocated_bytes(), 20_000_000);
}
