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
        program.collect(Generation::Gen0);
    }
    panic!("pinned boxes hold {} bytes", program.heap.committed_bytes());
}
