//! The memory that machine code shares with the VM, beyond what the interpreter uses.

use ilbox_compile::{CastId, IndirectId, SelectorId};

/// It must not move while there is machine code.
#[repr(C)]
pub struct Shared {
    /// A unit that calls others leaves at once if the host's stack has grown below this.
    pub host_floor: u64,
    /// So does one with large frames, if they end above this.
    pub slots_ceiling: u64,
    /// The bytes that `localloc` has given to the thread's frames.
    pub stack_allocated: u64,
    /// 1 or 0. Only a collection makes them so, and so it lasts while units run.
    pub are_finalizers_due: u64,
    /// What a helper gave, when it was called in the way that keeps every register.
    pub(crate) answer: u64,
    /// Answers that were given before.
    pub lookups: Lookups,
}

impl Shared {
    /// In a frame that a unit has made, the slot that says that it has allocated holds this, plus the bytes that had
    /// been given before. The interpreter puts 1 there.
    pub const FIRST_MARK: u64 = 2;
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            host_floor: 0,
            slots_ceiling: 0,
            stack_allocated: 0,
            are_finalizers_due: 0,
            answer: 0,
            lookups: Lookups([[0; 2]; Lookups::CELLS]),
        }
    }
}

/// What machine code may look up. Each is about a subject: a type's index, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The machine code that a virtual call goes to, plus what to add to `this`.
    Target(SelectorId),
    /// [`Lookups::PASSES`] or [`Lookups::FAILS`].
    Passes(CastId),
    /// The machine code of a method. The subject is its number.
    Code,
    /// The machine code that a `calli` with this signature goes to. The subject is the function's number.
    Indirect(IndirectId),
    /// The address of a type's `System.Type`.
    TypeObject,
    /// The machine code of the body of a block, whose literal is the subject.
    Body,
}

impl Question {
    /// A cast's number, times this, is its question's.
    pub(crate) const CAST_STRIDE: u32 = 3;
    pub(crate) const FIRST_CAST: u32 = 4;

    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Code => 1,
            Self::Body => 2,
            Self::TypeObject => 3,
            Self::Passes(cast) => Self::FIRST_CAST + cast.0 * Self::CAST_STRIDE,
            Self::Target(selector) => Self::FIRST_CAST + 1 + selector.0 * Self::CAST_STRIDE,
            Self::Indirect(signature) => Self::FIRST_CAST + 2 + signature.0 * Self::CAST_STRIDE,
        }
    }

    /// The question and the subject that make up a key.
    pub fn of_key(key: u64) -> (Self, u32) {
        let number = (key >> 32) as u32;
        let question = match number.checked_sub(Self::FIRST_CAST) {
            None if number == Self::Code.number() => Self::Code,
            None if number == Self::Body.number() => Self::Body,
            None => Self::TypeObject,
            Some(rest) if rest % Self::CAST_STRIDE == 0 => Self::Passes(CastId(rest / Self::CAST_STRIDE)),
            Some(rest) if rest % Self::CAST_STRIDE == 1 => Self::Target(SelectorId(rest / Self::CAST_STRIDE)),
            Some(rest) => Self::Indirect(IndirectId(rest / Self::CAST_STRIDE)),
        };
        (question, key as u32)
    }
}

/// A cache with one place for each key, so that a hit is one comparison. No address goes into a key, so the same
/// keys collide in every run.
#[repr(C)]
pub struct Lookups([[u64; 2]; Self::CELLS]);

impl Lookups {
    /// The answer for a type that passes a test.
    pub const PASSES: u64 = 1;
    /// The answer for one that does not.
    pub const FAILS: u64 = 2;

    pub(crate) const CELLS: usize = 2048;
    pub(crate) const CELL_BYTES: i64 = 16;
    /// Odd, and near the count of cells over the golden ratio.
    pub(crate) const SPREAD: u32 = 1265;

    /// Replaces whatever had the key's place.
    pub fn remember(&mut self, key: u64, answer: u64) {
        let place = (key as u32).wrapping_add(((key >> 32) as u32).wrapping_mul(Self::SPREAD));
        self.0[place as usize % Self::CELLS] = [key, answer];
    }

    /// Comes when a method gets new machine code.
    pub fn forget(&mut self) {
        self.0.fill([0; 2]);
    }
}
