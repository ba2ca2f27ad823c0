//! What is the same on every host: words, pages and the clock.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ilbox_heap::*;

use crate::program::*;

#[test]
fn a_word_has_64_bits_and_tells_references_from_the_rest() {
    assert_eq!((size_of::<Word>(), align_of::<Word>()), (Word::BYTES, Word::BYTES));
    let mut program = Program::verified();
    let object = program.allocate(&BOX, 0);
    let word = Word::from(object);
    assert_eq!(
        (word.reference(), word.object(), word.address()),
        (Some(object), Some(object), object.address())
    );
    assert_eq!((Word::from(None), Word::NULL.reference(), Word::NULL.object()), (Word::NULL, None, None));
    assert_eq!(Word::from_bits(word.bits() | Word::FOREIGN).reference(), None);
}

#[test]
fn a_foreign_word_is_neither_followed_nor_changed() {
    for generation in Generation::ALL {
        let mut program = Program::verified();
        let holder = program.push(&NODE, 0);
        let foreign = Word::from_bits(Word::from(program.allocate(&BOX, 0)).bits() | Word::FOREIGN);
        write(program.root(holder), FIRST, foreign);
        assert_eq!(program.collect(generation).after.total(), 40);
        assert_eq!(read::<Word>(program.root(holder), FIRST), foreign);
    }
}

#[test]
fn pages_are_zero_and_aligned() {
    // The second round may be given the memory that the first one dirtied.
    for (size, alignment) in [(0, 8), (100, 8), (70_000, 1 << 20)].repeat(2) {
        let pages = Pages::aligned(size, alignment).unwrap();
        let range = pages.range();
        assert_eq!((range.start.align_down(alignment), range.end - range.start), (range.start, size));
        // SAFETY: the pages outlive this, the only borrow of their bytes.
        let bytes = unsafe { std::slice::from_raw_parts_mut(range.start.as_ptr::<u8>(), size) };
        assert!(bytes.iter().all(|&byte| byte == 0));
        bytes.fill(POISON);
    }
    assert!(Pages::new(usize::MAX).is_err() && Pages::new(usize::MAX - 4096).is_err());
}

#[test]
fn pauses_are_timed_by_the_clock_that_was_passed() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_secs(READINGS.fetch_add(1, Ordering::Relaxed));
    let mut program = Program::new(HeapOptions { clock, ..HeapOptions::default() });
    program.age();
    assert_eq!(program.heap.stats().total_pause, Duration::from_secs(2));
}
