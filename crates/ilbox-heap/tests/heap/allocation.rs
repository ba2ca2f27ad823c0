//! Sizes, descriptors, thresholds and counters.

use ilbox_heap::*;

use crate::program::*;

#[test]
fn sizes_are_those_of_dotnet() {
    assert_eq!([0, 4, 8, 9, 16].map(instance_size), [24, 24, 24, 32, 32]);
    assert_eq!([0, 1, 2, 3].map(|length| Shape::vector(4, &[]).size(length)), [24, 32, 32, 40]);
    assert_eq!([0, 1, 2, 5, 6].map(|length| STRING.size(length)), [24, 24, 32, 32, 40]);
    assert_eq!(Shape::array(2, 4, &[]).size(6), 64);
    assert_eq!(Shape::vector(65_535, &[]).size(MAX_ARRAY_LENGTH), 140_735_337_136_216);
}

#[test]
fn descriptors_have_the_form_of_dotnet() {
    let series = |offset, adjusted_length| Series { offset, adjusted_length };
    assert_eq!(BOX.descriptor(), &GcDescriptor::Empty);
    assert_eq!(OBJECTS.descriptor(), &GcDescriptor::Series([series(16, -24)].into()));
    assert_eq!(Shape::vector(16, &[0, 8]).descriptor(), OBJECTS.descriptor());
    assert_eq!(
        Shape::instance(32, &[0, 8, 8, 24]).descriptor(),
        &GcDescriptor::Series([series(8, 16 - 48), series(32, 8 - 48)].into())
    );
    let runs = [Run { references: 2, skip: 8 }, Run { references: 1, skip: 16 }].into();
    assert_eq!(Shape::vector(48, &[8, 16, 32]).descriptor(), &GcDescriptor::Repeating { offset: 24, runs });
}

#[test]
fn an_array_is_large_before_rounding_and_a_string_after() {
    let mut program = Program::verified();
    for (shape, last_small) in [(&*BYTES, 84_975), (&*OBJECTS, 10_621), (&*STRING, 42_485)] {
        for (length, space) in [(last_small, Space::Gen0), (last_small + 1, Space::Large)] {
            let object = program.allocate(shape, length);
            assert_eq!(program.space(object), space, "length {length}");
        }
    }
    assert!(Shape::instance(84_976, &[]).fits_bump_path(0));
    assert!(!Shape::instance(84_977, &[]).fits_bump_path(0));
}

#[test]
fn neighbours_lie_end_to_end() {
    let mut program = Program::verified();
    let (first, second) = (program.allocate(&BOX, 0), program.allocate(&NODE, 0));
    assert_eq!(second.address() - first.address(), 24);
}

#[test]
fn the_fast_path_can_be_refused() {
    for (stress, size) in [(true, 24), (false, Heap::NEVER_BUMPED)] {
        let mut program = Program::new(HeapOptions { stress, ..HeapOptions::default() });
        program.allocate(&BOX, 0);
        // SAFETY: the size is the shape's, or the one that is never bumped.
        assert_eq!(unsafe { program.heap.try_bump((&*BOX).into(), size, 0) }, None);
    }
}

#[test]
fn gen_0_is_collected_exactly_when_its_budget_is_spent() {
    let mut program = Program::new(HeapOptions { gen0_size: 24_000, ..HeapOptions::default() });
    for boxes in 1..=3_001 {
        program.allocate(&BOX, 0);
        assert_eq!(program.heap.allocated_bytes(), boxes * 24);
        assert_eq!(program.heap.collection_count(Generation::Gen0), (boxes - 1) / 1_000);
    }
    assert_eq!(program.heap.stats().peak_bytes, 24_000);
}

#[test]
fn stress_widens_every_8th_and_64th_collection() {
    let mut program = Program::new(HeapOptions { stress: true, ..HeapOptions::default() });
    for _ in 0..128 {
        program.allocate(&BOX, 0);
    }
    assert_eq!(program.heap.stats().collections, [128, 16, 2]);
}

#[test]
fn immortal_objects_count_as_nothing_and_keep_their_targets() {
    let mut program = Program::verified();
    let holders = [program.immortal(&OBJECTS, 1), program.immortal(&OBJECTS, 500_000)];
    assert_eq!(program.heap.allocated_bytes(), 0);
    for holder in holders {
        let target = program.allocate(&BOX, 0);
        program.store(holder, element(0), Some(target));
    }
    for (generation, space) in Generation::ALL.into_iter().zip([Space::Gen1, Space::Gen2, Space::Gen2]) {
        program.collect(generation);
        for holder in holders {
            assert_eq!(program.space(holder), Space::Immortal);
            assert_eq!(program.space(load(holder, element(0)).unwrap()), space);
        }
    }
    assert_eq!(program.collect(Generation::Gen2).roots[RootKind::Immortal], 2);
}

#[test]
fn a_large_gap_is_used_again_and_is_zero() {
    let mut program = Program::verified();
    let dead = program.allocate(&BYTES, 100_000);
    write(dead, 50_000, u64::MAX);
    program.push(&BYTES, 100_000);
    assert_eq!(program.collect(Generation::Gen1).after.large, 200_048);
    assert_eq!(program.collect(Generation::Gen2).after.large, 100_024);
    let reborn = program.allocate(&BYTES, 90_000);
    assert_eq!((reborn, read::<u64>(reborn, 50_000)), (dead, 0));
}

#[test]
fn a_hash_code_that_is_in_use_is_passed_over() {
    let mut program = Program::new(HeapOptions::default());
    for _ in 0..100 {
        let object = program.allocate(&BOX, 0);
        // SAFETY: it has just been allocated.
        let code = unsafe { program.heap.identity_hash_unlike(object, |code| code % 2 == 1) };
        assert_eq!((code % 2, program.hash(object)), (0, code));
    }
}

#[test]
fn hash_codes_repeat_from_run_to_run() {
    let hashes = |gen0_size| {
        let mut program = Program::new(HeapOptions { gen0_size, ..HeapOptions::default() });
        let hash_new_box = |_| {
            let object = program.allocate(&BOX, 0);
            program.hash(object)
        };
        (0..1_000).map(hash_new_box).collect::<Vec<_>>()
    };
    let codes = hashes(100);
    assert_eq!(codes, hashes(1 << 20));
    assert_eq!(codes.iter().filter(|&&code| code > 0).collect::<std::collections::HashSet<_>>().len(), 1_000);
}

#[test]
fn a_made_up_or_freed_handle_is_refused() {
    let mut program = Program::verified();
    let freed = program.handle(HandleKind::Normal, None);
    assert!(program.heap.free_handle(freed));
    let reused = program.handle(HandleKind::Weak, None);
    assert_eq!(program.heap.handle_kind(reused), Some(HandleKind::Weak));
    assert!(freed.is_multiple_of(4) && reused.is_multiple_of(4));
    for handle in [0, freed, reused + 1, reused + 4, u64::MAX] {
        assert_eq!(program.heap.handle_target(handle), None);
        assert!(!program.heap.free_handle(handle));
    }
}
