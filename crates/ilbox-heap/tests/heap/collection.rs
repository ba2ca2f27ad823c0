//! What a collection costs and reports. `random` checks what it keeps.

use ilbox_heap::Generation::{Gen0, Gen1, Gen2};
use ilbox_heap::*;

use crate::program::*;

#[test]
fn a_card_is_scanned_only_while_its_target_is_condemned() {
    let mut program = Program::verified();
    let table = program.push(&OBJECTS, 100_000);
    let boxed = program.allocate(&BOX, 0);
    program.store(program.root(table), element(77_777), Some(boxed));
    let field = program.root(table).address() + element(77_777);
    assert!(program.heap.is_card_marked(field));

    let scanned = [Gen0, Gen0, Gen1, Gen1].map(|generation| program.collect(generation).cards_scanned);
    assert_eq!(scanned, [1, 0, 1, 0]);
    assert!(!program.heap.is_card_marked(field));
}

#[test]
fn an_old_target_or_a_foreign_address_marks_no_card() {
    let mut program = Program::verified();
    let (holder, target) = (program.push(&NODE, 0), program.push(&BOX, 0));
    program.age();
    program.store(program.root(holder), FIRST, Some(program.root(target)));
    let mut local = [0u8; 16];
    // SAFETY: the bytes lie outside the heap.
    unsafe { program.heap.record_write(Address::of(local.as_mut_ptr()), local.len()) };
    assert_eq!(program.collect(Gen1).cards_scanned, 0);
}

#[test]
fn gen_2_is_compacted_in_order() {
    let mut program = Program::verified();
    for _ in 0..100_000 {
        program.push(&BOX, 0);
    }
    // Copying leaves the boxes in the order of their roots.
    program.collect(Gen1);
    program.collect(Gen1);
    program.stack.references = program.stack.references.iter().copied().step_by(10).collect();
    assert_eq!(program.collect(Gen2).after.to_array(), [0, 0, 240_000, 0]);
    assert!((1..10_000).all(|index| program.root(index).address() == program.root(index - 1).address() + 24));
}

#[test]
fn a_pointer_past_the_end_keeps_its_own_object_and_not_the_next() {
    for generation in Generation::ALL {
        let mut program = Program::verified();
        let array = program.allocate(&BYTES, 8);
        let node = program.allocate(&NODE, 0);
        // Its lower half is the address of the node, which a 32-bit host must not take it for.
        let too_high = Word::from_bits(Word::from(node).bits() | 1 << 60);
        let outside = Word::from(Address::of(&generation));
        program.stack.pointers = vec![(array.address() + 24).into(), outside, too_high, Word::NULL];

        assert_eq!(program.collect(generation).after.to_array(), [0, 32, 0, 0]);
        // SAFETY: the array has its length.
        let moved = unsafe { program.heap.object_containing(program.stack.pointers[0].address()) }.unwrap();
        assert_ne!(moved, array);
        assert_eq!(program.stack.pointers, [(moved.address() + 24).into(), outside, too_high, Word::NULL]);
    }
}

#[test]
fn finalizers_come_in_the_order_of_registration() {
    let mut program = Program::verified();
    for number in 0..5u64 {
        write(program.allocate(&MORTAL, 0), 24, number);
    }
    assert_eq!(program.collect(Gen0).promoted_bytes, 5 * 40);
    assert_eq!(program.collect(Gen2).roots[RootKind::Finalizer], 5);
    let order = std::iter::from_fn(|| program.heap.next_finalizable()).map(|object| read::<u64>(object, 24));
    assert_eq!(order.collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    assert_eq!(program.collect(Gen2).after.to_array(), [0; 4]);
}

#[test]
fn an_observer_hears_once_of_an_object_that_is_kept_for_its_finalizer() {
    let mut program = Program::verified();
    program.detail = Detail { fates: true, promotions: false };
    program.push(&MORTAL, 0);
    let dead = program.allocate(&MORTAL, 0);
    program.collect(Gen0);
    program.collect(Gen2);
    assert_eq!(program.events.queued, [dead]);
}

#[test]
fn an_observer_hears_of_each_root_card_and_fate() {
    let mut program = Program::verified();
    let old = program.push(&NODE, 0);
    program.age();
    let (old, kept, dead) = (program.root(old), program.allocate(&BOX, 0), program.allocate(&BOX, 0));
    program.store(old, FIRST, Some(kept));
    program.detail = Detail { fates: true, promotions: true };
    program.events = Events::default();
    let record = program.collect(Gen0);

    assert_eq!((record.number, record.reason, record.generation), (3, Reason::Induced, Gen0));
    assert_eq!(
        (record.before.to_array(), record.after.to_array(), record.promoted_bytes),
        ([48, 0, 40, 0], [0, 24, 40, 0], 24)
    );
    let events = &program.events;
    let was = |object| ObjectRecord {
        object,
        space: Space::Gen0,
        offset: None,
        shape: (&*BOX).into(),
        size: 24,
        site: 0,
    };
    assert_eq!(events.started, [(Reason::Induced, Gen0)]);
    assert_eq!(events.roots, [(RootKind::Stack, old)]);
    assert_eq!(events.cards, [(old.address() + FIRST).align_down(CARD_SIZE)]);
    assert_eq!(events.survived, [(was(kept), load(old, FIRST).unwrap(), Space::Gen1)]);
    assert_eq!(events.died, [was(dead)]);
    assert_eq!(events.promoted, [(0, 24)]);
}

#[test]
fn budgets_grow_with_a_heap_that_survives() {
    let mut program = Program::new(HeapOptions { gen0_size: 64 << 10, ..HeapOptions::default() });
    program.stack.references.push(None);
    (0..1_000_000).for_each(|_| program.prepend(0).unwrap());
    // A fixed budget of 256 KiB would take 150 full collections to reach 40 MB.
    assert!((4..=12).contains(&program.heap.collection_count(Gen2)), "{:?}", program.heap.stats());
}

#[test]
fn large_garbage_starts_full_collections() {
    let mut program = Program::verified();
    for _ in 0..100 {
        program.allocate(&BYTES, 1 << 20);
    }
    assert!(program.heap.stats().peak_bytes < 4 << 20);
    let events = &program.events;
    assert!(events.collections.iter().all(|it| (it.reason, it.generation) == (Reason::LargeBudget, Gen2)));
}

#[test]
fn a_pointer_to_the_data_of_an_empty_array_follows_it() {
    for generation in Generation::ALL {
        let mut program = Program::verified();
        let array = program.allocate(&BYTES, 0);
        program.allocate(&NODE, 0);
        program.stack.pointers.push((array.address() + VECTOR_DATA_OFFSET).into());
        let weak = program.handle(HandleKind::Weak, Some(array));
        for _ in 0..3 {
            assert_eq!(program.collect(generation).after.total(), 24);
            let moved = program.heap.handle_target(weak).flatten().unwrap();
            assert_eq!(program.stack.pointers[0].address(), moved.address() + VECTOR_DATA_OFFSET);
        }
    }
}

#[test]
fn a_pointer_to_no_object_keeps_nothing_and_hides_no_later_store() {
    let mut program =
        Program::new(HeapOptions { verify: true, stray_pointers: true, ..HeapOptions::default() });
    program.push(&BOX, 0);
    program.age();
    let old = program.root(0).address();
    let region = old.align_down(1 << 20);
    let strays = [old + 4_000, region + 8, region + (1 << 20) - 8, Address::new(1), Address::new(usize::MAX)];
    let words = strays.map(Word::from).to_vec();
    (program.stack.pointers, program.stack.pinned) = (words.clone(), words.clone());
    for stray in strays {
        // SAFETY: the bytes begin in no object.
        unsafe { program.heap.record_write(stray, 4_096) };
    }
    for generation in Generation::ALL {
        assert_eq!(program.collect(generation).after.total(), 24);
        assert_eq!([&program.stack.pointers, &program.stack.pinned], [&words; 2]);
    }

    // This array comes to lie where the first stray write was.
    let table = program.push(&OBJECTS, 1_000);
    (program.stack.pointers, program.stack.pinned) = Default::default();
    program.collect(Gen1);
    program.collect(Gen1);
    let boxed = program.allocate(&BOX, 0);
    let offset = strays[0] - program.root(table).address();
    assert!(offset < element(1_000));
    program.store(program.root(table), offset, Some(boxed));
    assert_eq!(program.collect(Gen0).promoted_bytes, 24);
}

#[test]
fn the_last_collection_is_summed_up() {
    let mut program = Program::verified();
    assert_eq!(program.heap.last_collection(), None);
    let [first, _, last] = [(); 3].map(|()| program.allocate(&BOX, 0));
    program.stack.pinned = vec![first.into(), last.into()];
    program.allocate(&MORTAL, 0);
    let pause = program.collect(Gen0).pause;
    let expected = CollectionSummary {
        index: 1,
        generation: Gen0,
        compacted: true,
        heap_size: 112,
        fragmented_bytes: 24,
        committed_bytes: 2 << 20,
        promoted_bytes: 40,
        pinned_objects: 2,
        finalization_pending: 1,
        before: SpaceSizes { gen0: 112, ..SpaceSizes::default() },
        after: SpaceSizes { gen0: 48, gen1: 40, ..SpaceSizes::default() },
        pause,
    };
    assert_eq!(program.heap.last_collection(), Some(expected));

    program.heap.next_finalizable();
    program.collect(Gen2);
    assert!(!program.heap.last_collection().unwrap().compacted);
    assert_eq!(program.heap.last_collection_of(false), Some(expected));
}

#[test]
fn a_no_gc_region_holds_for_exactly_its_bytes_or_until_it_is_ended() {
    const BOXES: u64 = 2 * DEFAULT_GEN0_SIZE as u64 / 24;
    let mut program = Program::verified();
    let mut collections_after = |deferred: Option<u64>, boxes: u64| {
        program.heap.defer_collections(deferred.map(|boxes| (24 * boxes, 0)));
        (0..boxes).for_each(|_| _ = program.allocate(&BOX, 0));
        program.heap.collection_count(Gen0)
    };
    assert_eq!(collections_after(Some(BOXES + 5), BOXES), 0);
    assert_eq!(collections_after(None, 1), 1);
    assert_eq!(collections_after(Some(10), 10), 1);
    assert_eq!(collections_after(Some(10), 1000), 2);

    program.heap.defer_collections(Some((u64::MAX, 0)));
    (0..1000).for_each(|_| _ = program.allocate(&BYTES, 50_000));
    program.collect(Gen2);
    assert!(program.heap.committed_bytes() < 25 << 20, "{}", program.heap.committed_bytes());
}
