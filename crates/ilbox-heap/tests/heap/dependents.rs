//! Dependent handles, in the cases that `random` is unlikely to build.

use ilbox_heap::*;

use crate::program::*;

#[test]
fn a_long_chain_lives_and_dies_with_its_head_in_either_order() {
    // Reading all the handles again for each link would take five billion steps.
    const LINKS: usize = 100_000;
    for (generation, is_reversed) in
        [Generation::Gen1, Generation::Gen2].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let mut program = Program::verified();
        let mut boxes: Vec<_> = (0..=LINKS).map(|_| program.allocate(&BOX, 0)).collect();
        let mut links: Vec<_> = boxes.windows(2).collect();
        if is_reversed {
            links.reverse();
        }
        let handles: Vec<_> =
            links.iter().map(|it| program.dependent_handle(Some(it[0]), Some(it[1]))).collect();
        program.stack.references.push(Some(boxes.swap_remove(0)));
        assert_eq!(program.collect(generation).after.total(), 24 * (LINKS as u64 + 1));

        program.stack.references.clear();
        assert_eq!(program.collect(generation).after.total(), 0);
        assert!(handles.iter().all(|&handle| program.heap.handle_dependent(handle) == Some(None)));
    }
}

#[test]
fn a_target_beyond_the_mark_stack_keeps_its_dependent() {
    const WIDTH: usize = 70_000;
    let mut program = Program::verified();
    let (head, table) = (program.push(&BOX, 0), program.allocate(&OBJECTS, WIDTH as u32));
    program.dependent_handle(Some(program.root(head)), Some(table));
    for index in 0..WIDTH {
        let (target, dependent) = (program.allocate(&BOX, 0), program.allocate(&BOX, 0));
        program.store(table, element(index), Some(target));
        program.dependent_handle(Some(target), Some(dependent));
    }
    assert_eq!(program.collect(Generation::Gen2).after.total(), program.heap.allocated_bytes());
}

#[test]
fn a_dependent_is_reachable_only_through_its_target() {
    let mut program = Program::verified();
    let [target, dependent, lost_target, lost_dependent] = [(); 4].map(|()| program.allocate(&NODE, 0));
    program.store(lost_dependent, FIRST, Some(lost_target));
    let pairs = [(target, dependent), (lost_target, lost_dependent)];
    let handles = pairs.map(|(target, dependent)| program.dependent_handle(Some(target), Some(dependent)));
    program.stack.references.push(Some(target));

    let (mut listed, mut reachable) = (Vec::new(), Vec::new());
    program.heap.for_each_dependent(|target, dependent| listed.push((target, dependent)));
    // SAFETY: the stack holds current references.
    unsafe { program.heap.for_each_reachable(&mut program.stack, |object| reachable.push(object)) };
    assert_eq!((listed, reachable), (pairs.to_vec(), vec![target, dependent]));

    assert_eq!(program.collect(Generation::Gen0).after.total(), 80);
    assert_eq!(handles.map(|handle| program.heap.handle_dependent(handle).unwrap().is_some()), [true, false]);
}
