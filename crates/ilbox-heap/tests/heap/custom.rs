//! Collectors in safe Rust: an odd one that is right, and each way to be wrong.

use std::ops::Range;

use ilbox_heap::*;

use crate::program::*;

fn mark(heap: &Snapshot) {
    let mut grey: Vec<_> = heap.roots().collect();
    while let Some(object) = grey.pop() {
        if object.mark() {
            grey.extend(object.references());
        }
    }
}

/// Turns each run of survivors between two pins back to front, so that objects land on one another's old places.
pub struct Reverser {
    holes: Vec<Range<u64>>,
}

impl Algorithm for Reverser {
    fn name() -> &'static str {
        "reverser"
    }

    fn new(heap_size: u64) -> Self {
        Reverser { holes: Vec::from_iter(std::iter::once(0..heap_size)) }
    }

    fn allocate(&mut self, size: u64, unused: Range<u64>) -> Option<Range<u64>> {
        self.holes.push(unused);
        let index = self.holes.iter().position(|hole| hole.end - hole.start >= size)?;
        Some(self.holes.remove(index))
    }

    fn collect(&mut self, heap: &Snapshot) {
        mark(heap);
        let kept: Vec<_> = heap.objects().filter(|object| object.is_kept()).collect();
        let mut top = 0;
        self.holes.clear();
        for run in kept.split_inclusive(|object| object.is_pinned()) {
            for object in run.iter().rev().filter(|object| !object.is_pinned()) {
                object.move_to(top);
                top += object.size();
            }
            if let Some(pin) = run.last().filter(|object| object.is_pinned()) {
                self.holes.push(top..pin.offset());
                top = pin.offset() + pin.size();
            }
        }
        self.holes.push(top..heap.size());
    }
}

const FORGETS_FIELDS: u8 = 0;
const OVERLAPS: u8 = 1;
const MOVES_PINS: u8 = 2;
const MOVES_OUT: u8 = 3;
const MISALIGNS: u8 = 4;
const REUSES: u8 = 5;
const GIVES_TOO_LITTLE: u8 = 6;
const KEEPS_THE_DEAD: u8 = 7;

struct Wrong<const HOW: u8>(u64);

impl<const HOW: u8> Algorithm for Wrong<HOW> {
    fn name() -> &'static str {
        "wrong"
    }

    fn new(heap_size: u64) -> Self {
        Wrong(heap_size)
    }

    fn allocate(&mut self, _: u64, _: Range<u64>) -> Option<Range<u64>> {
        Some(if HOW == GIVES_TOO_LITTLE { 0..16 } else { 0..self.0 })
    }

    fn collect(&mut self, heap: &Snapshot) {
        if HOW == FORGETS_FIELDS {
            return heap
                .roots()
                .flat_map(|root| root.references().chain([root]))
                .for_each(|it| _ = it.mark());
        }
        mark(heap);
        for object in heap.objects() {
            match HOW {
                OVERLAPS if object.is_kept() && !object.is_pinned() => object.move_to(504),
                MOVES_PINS => object.move_to(object.offset() + 400),
                MOVES_OUT if object.number() == 2 => object.move_to(u64::MAX - 7),
                MISALIGNS if object.number() == 2 => object.move_to(500),
                KEEPS_THE_DEAD => _ = object.mark(),
                _ => {}
            }
        }
    }
}

/// A dead box, and then a list of four whose head, #5, is pinned.
fn list<const HOW: u8>() -> Program {
    let collector = Collector::custom::<Wrong<HOW>>();
    let mut program =
        Program::new(HeapOptions { collector, limit: Some(1000), verify: true, ..HeapOptions::default() });
    program.allocate(&BOX, 0);
    program.stack.references.push(None);
    (0..4).for_each(|_| program.prepend(0).unwrap());
    program.stack.pinned.push(program.root(0).into());
    program
}

fn mistake_of<const HOW: u8>() -> Mistake {
    let mut program = list::<HOW>();
    let Err(HeapError::Mistake(mistake)) = program.try_collect(Generation::Gen2) else {
        panic!("no mistake")
    };
    assert_eq!(program.list_length(0), 4, "the plan is not carried out");
    assert_eq!(program.try_allocate(&BOX, 0, 0), Err(HeapError::Mistake(mistake.clone())));
    *mistake
}

fn misplaced(sentence: &str) -> Mistake {
    Mistake::Misplaced(sentence.into())
}

#[test]
fn a_lost_object_comes_with_its_shortest_path() {
    let Mistake::Lost(lost) = mistake_of::<FORGETS_FIELDS>() else { panic!("nothing is lost") };
    assert_eq!(
        (&*lost.name, lost.root.0, lost.through),
        ("#3", RootKind::Stack, vec!["#5".into(), "#4".into()])
    );
}

#[test]
fn each_wrong_place_is_named() {
    assert_eq!(mistake_of::<OVERLAPS>(), misplaced("#3 at 504..544 would overlap #2 at 504..544"));
    assert_eq!(
        mistake_of::<MOVES_PINS>(),
        misplaced("#5 was moved from 144..184 to 544..584, but it is pinned")
    );
    assert_eq!(
        mistake_of::<MISALIGNS>(),
        misplaced("#2 was moved to 500..540, but offsets are multiples of 8")
    );
    assert!(
        matches!(mistake_of::<MOVES_OUT>(), Mistake::Misplaced(it) if it.ends_with("but the heap ends at 1000"))
    );
}

#[test]
fn a_stretch_must_be_free_and_long_enough() {
    let mut program = list::<REUSES>();
    program.collect(Generation::Gen2);
    let taken = misplaced("`allocate` gave 0..1000, but #2 is at 24..64");
    assert_eq!(program.try_allocate(&BOX, 0, 0), Err(HeapError::Mistake(taken.into())));

    let collector = Collector::custom::<Wrong<GIVES_TOO_LITTLE>>();
    let short = misplaced("`allocate` gave 0..16 for an object of 24 bytes");
    let answer = Program::new(HeapOptions { collector, ..HeapOptions::default() }).try_allocate(&BOX, 0, 0);
    assert_eq!(answer, Err(HeapError::Mistake(short.into())));
}

#[test]
fn keeping_garbage_is_no_mistake_and_counts_as_work() {
    let record = list::<KEEPS_THE_DEAD>().collect(Generation::Gen2);
    assert_eq!((record.after.total(), record.marked_bytes), (160, 184));
}
