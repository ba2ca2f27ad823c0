//! What pins cost. `random` checks that pinned objects stay where they are.

use ilbox_heap::Generation::{Gen0, Gen1, Gen2};
use ilbox_heap::*;

use crate::program::*;

fn with_gen0_size(gen0_size: usize, stress: bool) -> Program {
    Program::new(HeapOptions { gen0_size, stress, verify: true, ..HeapOptions::default() })
}

#[test]
fn objects_pinned_in_many_collections_share_regions() {
    for gen0_size in [64 << 10, DEFAULT_GEN0_SIZE] {
        let mut program = with_gen0_size(gen0_size, false);
        for _ in 0..300 {
            let buffer = program.allocate(&BYTES, 100);
            program.handle(HandleKind::Pinned, Some(buffer));
            (0..200).for_each(|_| _ = program.allocate(&BYTES, 1_000));
        }
        assert_eq!(program.collect(Gen2).after.total(), 300 * 128);
        assert!(program.heap.committed_bytes() <= 6 << 20, "{}", program.heap.committed_bytes());
    }
}

#[test]
fn brief_pins_take_no_region_and_change_no_collection() {
    let run = |stress, pins: usize| {
        let mut program = with_gen0_size(64 << 10, stress);
        program.stack.pinned = vec![Word::NULL; pins];
        let mut most_committed = 0;
        for index in 0..5_000 {
            let buffer = program.allocate(&BYTES, 1_000);
            program.stack.pinned.get_mut(index % 2).into_iter().for_each(|pin| *pin = buffer.into());
            most_committed = most_committed.max(program.heap.committed_bytes());
        }
        (program.heap.stats().collections, most_committed)
    };
    for stress in [false, true] {
        let ((unpinned, _), (collections, most_committed)) = (run(stress, 0), run(stress, 2));
        assert_eq!(collections, unpinned);
        assert!(most_committed <= if stress { 2 << 20 } else { 1 << 20 }, "{most_committed}");
    }
}

#[test]
fn a_pinned_object_ages_once_it_is_unpinned_or_in_a_full_collection() {
    let mut program = Program::verified();
    let (first, second) = (program.push(&BOX, 0), program.push(&BOX, 0));
    let spaces = |program: &Program| [first, second].map(|root| program.space(program.root(root)));
    program.stack.pinned = vec![program.root(first).into(), program.root(second).into()];
    assert_eq!([Gen0, Gen1].map(|generation| program.collect(generation).promoted_bytes), [0, 0]);
    program.stack.pinned.pop();
    program.collect(Gen0);
    assert_eq!(spaces(&program), [Space::Gen0, Space::Gen1]);
    program.collect(Gen2);
    assert_eq!(spaces(&program), [Space::Gen1, Space::Gen2]);
}

#[test]
fn a_region_that_is_full_of_pins_is_promoted() {
    let mut program = Program::verified();
    program.stack.pinned = (0..10).map(|_| program.allocate(&BYTES, 80_000).into()).collect();
    assert_eq!(program.collect(Gen0).after.to_array(), [0, 800_240, 0, 0]);
}

#[test]
fn a_held_buffer_spends_none_of_the_budget() {
    let mut program = with_gen0_size(64 << 10, false);
    let buffer = program.allocate(&BYTES, 80_000);
    program.stack.pinned.push(buffer.into());
    (0..2_000).for_each(|_| _ = program.allocate(&BOX, 0));
    assert_eq!(program.heap.collection_count(Gen0), 1);
}

#[test]
fn regions_that_pins_take_to_gen_2_do_not_pile_up() {
    let mut program = with_gen0_size(64 << 10, false);
    program.stack = Stack { references: vec![None; 100], pinned: vec![Word::NULL], ..Stack::default() };
    // The ring keeps gen 1 busy. Little of it reaches gen 2, but at each collection a pin holds on to gen 1.
    for index in 0..50_000 {
        program.stack.references[index % 100] = Some(program.allocate(&BYTES, 1_000));
        let oldest = program.stack.references[(index + 1) % 100];
        program.stack.pinned[0] = oldest.into();
        assert!(program.heap.committed_bytes() <= 8 << 20);
    }
    assert!(program.heap.collection_count(Gen1) > 50);
}

#[test]
fn stress_poisons_the_dead_neighbour_of_a_held_object() {
    let mut program = with_gen0_size(DEFAULT_GEN0_SIZE, true);
    let held = program.allocate(&BOX, 0);
    program.stack.pinned.push(held.into());
    let dead = program.allocate(&NODE, 0);
    program.collect(Gen0);
    assert_eq!((read::<[u8; 32]>(dead, 0), read::<u64>(held, FIRST)), ([POISON; 32], 0));
}

#[test]
#[cfg(target_os = "linux")]
fn the_pages_around_an_old_pin_go_back_to_the_system() {
    let mut program = Program::verified();
    let arrays = [(); 3].map(|()| program.push(&BYTES, 80_000)).map(|root| program.root(root));
    arrays.iter().for_each(|&array| (0..10_000).for_each(|index| write(array, element(index), u64::MAX)));
    program.stack = Stack { pinned: vec![arrays[1].into()], ..Stack::default() };
    program.collect(Gen2);
    // Linux gives a fresh page for one that it has taken back.
    assert_eq!(arrays.map(|array| read::<u64>(array, 10_000 * 4)), [0, u64::MAX, 0]);
    assert!((0..10_000).all(|index| read::<u64>(arrays[1], element(index)) == u64::MAX));
}

#[test]
fn objects_born_pinned_count_as_gen_2_and_reuse_their_gaps() {
    let mut program = Program::new(HeapOptions::default());
    let mut kept = Vec::new();
    for index in 0..200_000 {
        let array = program.allocate_pinned(&BYTES, 100, 0);
        if index % 100 == 0 {
            program.stack.references.push(Some(array));
            kept.push(Some(array));
        }
        program.allocate(&BOX, 0);
    }
    assert_eq!(program.stack.references, kept);
    // SAFETY: a root is current.
    assert_eq!(unsafe { program.heap.generation_of(program.root(0)) }, Some(Gen2));
    assert_eq!(program.heap.allocated_bytes(), 200_000 * (128 + 24));
    assert!(program.heap.committed_bytes() <= 6 << 20, "{}", program.heap.committed_bytes());
}

#[test]
fn small_pinned_survivors_do_not_split_the_gaps_that_long_arrays_need() {
    let mut program = Program::new(HeapOptions::default());
    for index in 0..100_000 {
        program.allocate_pinned(&BYTES, index * 7919 % 20_000, 0);
        let small = program.allocate_pinned(&BYTES, 40, 0);
        program.stack.references.extend((index % 10 == 0).then_some(Some(small)));
    }
    assert!(program.heap.committed_bytes() <= 24 << 20, "{}", program.heap.committed_bytes());
}
