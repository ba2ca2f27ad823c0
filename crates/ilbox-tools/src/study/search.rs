//! The smallest heap in which a program finishes.
//!
//! A run in a heap that is nearly too small is the slowest that there is, and one in a heap that is too small soon
//! fails. So the search comes from below: from the bytes that are known to be alive, by steps that double.

use ilbox_heap::{DEFAULT_HEAP_LIMIT, Word};

/// The search ends when the answer is known to this share of itself.
const PRECISION: u64 = 32;

fn whole_words(bytes: u64) -> u64 {
    bytes.next_multiple_of(Word::BYTES as u64)
}

/// No heap under `floor` will do. `finishes` gives what it has made of a run that did. There is no answer if the heap
/// would have to be as large as the default one, which has no fixed size.
pub(super) fn smallest<T, E>(
    floor: u64,
    mut finishes: impl FnMut(u64) -> Result<Option<T>, E>,
) -> Result<Option<(u64, T)>, E> {
    let floor = whole_words(floor.max(1));
    let (mut too_small, mut size, mut step) = (floor, floor, whole_words(floor.div_ceil(PRECISION)));
    let mut found = loop {
        if size >= DEFAULT_HEAP_LIMIT {
            return Ok(None);
        }
        if let Some(run) = finishes(size)? {
            break run;
        }
        (too_small, size, step) = (size, floor + step, 2 * step);
    };
    while size - too_small > whole_words(size.div_ceil(PRECISION)) {
        let between = whole_words(too_small.midpoint(size));
        match finishes(between)? {
            Some(run) => (size, found) = (between, run),
            None => too_small = between,
        }
    }
    Ok(Some((size, found)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_threshold_from_any_floor() {
        for (floor, needed) in
            [(0, 0), (0, 24), (100, 104), (104, 5000), (1 << 20, 1 << 20), (1 << 20, 3_456_789)]
        {
            let mut runs = 0;
            let finishes = |size| Ok::<_, ()>((size >= needed).then_some(size)).inspect(|_| runs += 1);
            let (size, run) = smallest(floor, finishes).unwrap().unwrap();
            assert!(
                size == run && (needed..=needed + size / PRECISION + 8).contains(&size),
                "{needed}: {size}"
            );
            assert!(runs <= 20);
        }
        assert_eq!(smallest(1 << 20, |_| Ok::<Option<()>, ()>(None)), Ok(None));
    }
}
