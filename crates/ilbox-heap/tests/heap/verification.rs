//! Verification and poison catch a VM that breaks the heap's contract.

use ilbox_heap::Generation::{Gen0, Gen1, Gen2};
use ilbox_heap::*;

use crate::program::*;

#[track_caller]
fn assert_corrupt(program: &mut Program, expected: &str) {
    let error = program.try_collect(Gen0).unwrap_err().to_string();
    assert!(error.contains(expected), "{error}");
}

#[test]
fn a_missing_barrier_is_caught() {
    for (shape, length) in [(&*OBJECTS, 1), (&*OBJECTS, 20_000)] {
        let mut program = Program::verified();
        let old = program.push(shape, length);
        program.age();
        let boxed = program.allocate(&BOX, 0);
        write(program.root(old), element(0), Word::from(boxed));
        assert_corrupt(&mut program, "a write barrier is missing");
    }
}

#[test]
fn a_missing_root_is_caught_when_it_is_reported_again() {
    for generation in Generation::ALL {
        let mut program = Program::verified();
        let forgotten = program.allocate(&BOX, 0);
        program.collect(generation);
        program.stack.references.push(Some(forgotten));
        assert_corrupt(&mut program, "a collection missed a root");
    }
}

#[test]
fn under_stress_a_missing_root_is_caught_when_it_is_stored() {
    let mut program = Program::new(HeapOptions { stress: true, verify: true, ..HeapOptions::default() });
    let forgotten = program.allocate(&NODE, 0);
    let holder = program.push(&NODE, 0);
    program.store(program.root(holder), FIRST, Some(forgotten));
    assert_corrupt(&mut program, "a collection missed a root");
}

#[test]
fn a_stale_interior_pointer_is_caught() {
    let mut program = Program::verified();
    let forgotten = program.allocate(&BOX, 0);
    program.collect(Gen0);
    program.stack.pointers.push((forgotten.address() + PAYLOAD_OFFSET).into());
    assert_corrupt(&mut program, "a collection missed a root");
}

#[test]
fn a_damaged_length_is_caught() {
    let mut program = Program::verified();
    write(program.allocate(&BYTES, 8), LENGTH_OFFSET, 1u32 << 30);
    assert_corrupt(&mut program, "damaged type or length");
}

#[test]
fn stress_poisons_what_each_kind_of_collection_frees() {
    let cases = [(8, 0, Gen0), (8, 0, Gen2), (8, 1, Gen1), (8, 2, Gen2), (90_000, 0, Gen2)];
    for (length, age, generation) in cases {
        let mut program = Program::new(HeapOptions { stress: true, ..HeapOptions::default() });
        program.push(&BYTES, length);
        program.push(&BYTES, length);
        for _ in 0..age {
            program.collect(Gen1);
        }
        let dead = program.stack.references.pop().flatten().unwrap();
        program.collect(generation);
        assert_eq!(read::<[u8; 24]>(dead, 0), [POISON; 24], "age {age}, {generation}");
    }
}
