//! What earlier walks over a unit have found out too late.
//!
//! A lesson is never unlearned, and there are only so many, so the walks end. The last has learned nothing: all that it
//! assumed has held.

use ilbox_compile::CalleeId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::values::Shape;

/// Hints stop causing another walk after so many.
const WALKS_FOR_HINTS: usize = 5;

/// One thing at one op of one level. `part` is a slot or an offset.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    pub level: u32,
    pub op: u32,
    pub part: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lesson {
    /// The address of the variable that starts at this slot escapes, so it must stay in the frame.
    Escapes { level: u32, slot: usize },
    /// This loop can be entered in the middle, so what is known at its head may not last.
    Tangled { level: u32, op: u32 },
    /// This loop may overwrite one of the things that had been loaded before it.
    Clobbered(Key),
    /// This counter may leave the bounds that it enters a loop within.
    Unbounded(Key),
    /// The first round of this loop should be translated by itself. It is only a hint.
    Peel { level: u32, op: u32 },
    /// What this load gives is used as a float. It is only a hint.
    Float(Key),
    /// It is used in halves. It is only a hint.
    Halved(Key),
}

#[derive(Default)]
pub struct Lessons {
    learned: FxHashSet<Lesson>,
    /// The slots that change in each loop.
    varying: FxHashMap<Key, Shape>,
    level_keys: FxHashMap<(u32, u32, CalleeId), u32>,
    walks: usize,
    is_outdated: bool,
}

impl Lessons {
    /// Says whether another walk is needed.
    pub fn end_walk(&mut self) -> bool {
        self.walks += 1;
        std::mem::take(&mut self.is_outdated)
    }

    pub fn level_key(&mut self, caller: u32, op: u32, callee: CalleeId) -> u32 {
        let next = self.level_keys.len() as u32 + 1;
        *self.level_keys.entry((caller, op, callee)).or_insert(next)
    }

    /// Whether a walk may still assume what could take many more to put right.
    pub fn is_young(&self) -> bool {
        self.walks < 2 * WALKS_FOR_HINTS
    }

    pub fn knows(&self, lesson: Lesson) -> bool {
        self.learned.contains(&lesson)
    }

    pub fn learn(&mut self, lesson: Lesson) {
        let is_hint = matches!(lesson, Lesson::Float(_) | Lesson::Halved(_) | Lesson::Peel { .. });
        if !is_hint || self.walks < WALKS_FOR_HINTS {
            self.is_outdated |= self.learned.insert(lesson);
        }
    }

    pub fn shape_in_loop(&self, key: Key) -> Option<Shape> {
        self.varying.get(&key).copied()
    }

    pub fn learn_shape_in_loop(&mut self, key: Key, shape: Shape) {
        self.varying.entry(key).and_modify(|known| *known = known.join(shape)).or_insert(shape);
        self.is_outdated = true;
    }
}
