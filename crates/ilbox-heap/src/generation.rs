//! An object's age, and the part of the heap that it lives in.

use std::fmt;

/// How many collections an object has survived, up to two. Collecting one collects the younger ones too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Generation {
    /// New objects.
    Gen0,
    /// Survivors of one collection.
    Gen1,
    /// Survivors of two or more, and large objects.
    Gen2,
}

impl Generation {
    /// Youngest first.
    pub const ALL: [Generation; 3] = [Generation::Gen0, Generation::Gen1, Generation::Gen2];

    /// 0, 1 or 2.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The generation with this number. As in `GC.Collect`, anything higher means gen 2.
    pub fn from_index(index: usize) -> Generation {
        Generation::ALL[index.min(2)]
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "gen {}", self.index())
    }
}

/// A part of the heap, youngest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Space {
    /// Small objects of gen 0.
    Gen0,
    /// Small objects of gen 1.
    Gen1,
    /// Small objects of gen 2.
    Gen2,
    /// The large-object heap, which is collected with gen 2 and never moves. Objects born pinned are here too.
    Large,
    /// Objects that never move or die.
    Immortal,
}

impl Space {
    /// The generation that its objects report. Immortal objects have none.
    pub fn generation(self) -> Option<Generation> {
        (self != Space::Immortal).then(|| Generation::from_index(self as usize))
    }

    /// Where its survivors live after it is collected.
    pub(crate) fn promoted(self) -> Space {
        match self {
            Space::Gen0 => Space::Gen1,
            Space::Gen1 => Space::Gen2,
            oldest => oldest,
        }
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["gen 0", "gen 1", "gen 2", "large", "immortal"][*self as usize])
    }
}

/// The bytes of the objects in each space that is collected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is named for its space")]
pub struct SpaceSizes {
    pub gen0: u64,
    pub gen1: u64,
    pub gen2: u64,
    pub large: u64,
}

impl SpaceSizes {
    /// The bytes in all four.
    pub fn total(self) -> u64 {
        self.gen0 + self.gen1 + self.gen2 + self.large
    }

    /// The sizes in the order of [`Space`].
    pub fn to_array(self) -> [u64; 4] {
        [self.gen0, self.gen1, self.gen2, self.large]
    }
}
