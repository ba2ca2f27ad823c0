//! Which type lies inside which. A module lists its types flat, and only their paths tell.

use ilbox_il::GLOBAL_TYPE;
use rustc_hash::FxHashMap;

/// A type's place in the text.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub index: usize,
    /// How many types enclose it.
    pub depth: usize,
}

/// The types in the order that text declares them: globals first, and each type followed by those in it.
pub(crate) fn in_text_order(paths: &[&str]) -> Vec<Placed> {
    let indices: FxHashMap<&str, usize> = paths.iter().copied().zip(0..).collect();
    let mut nested = vec![Vec::new(); paths.len()];
    let mut pending = Vec::new();
    for (index, path) in paths.iter().enumerate().rev() {
        match path.rsplit_once('/').and_then(|(outer, _)| indices.get(outer)) {
            Some(&outer) => nested[outer].push(index),
            None => pending.push(Placed { index, depth: 0 }),
        }
    }
    pending.sort_by_key(|placed| paths[placed.index] == GLOBAL_TYPE);
    let mut ordered = Vec::with_capacity(paths.len());
    while let Some(placed) = pending.pop() {
        ordered.push(placed);
        pending.extend(nested[placed.index].iter().map(|&index| Placed { index, depth: placed.depth + 1 }));
    }
    ordered
}
