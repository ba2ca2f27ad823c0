//! What a study has measured. All but the times are the same whenever it is made.

use std::fmt;
use std::time::Duration;

use crate::profile::{Outcome, Profile};
use crate::{Collector, Statistics};

/// One program, under several collectors and in heaps of several sizes.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Study {
    /// The program's name.
    pub program: String,
    /// A profile of the program with its lifetimes, under the default collector and with room to spare.
    pub profile: Profile,
    /// The most bytes that were seen alive at once, and so a floor for any heap.
    pub peak_alive_bytes: u64,
    /// The smallest heap that was found in which mark-compact finishes the program without thrashing.
    pub smallest_heap: u64,
    /// By collector, then by the size of gen 0, and then from the smallest heap up.
    pub runs: Vec<Trial>,
    /// Sentences about what could mislead.
    pub notes: Vec<String>,
}

/// One run of a study.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    /// What collected the garbage.
    pub collector: Collector,
    /// The size of the heap, with the collector's reserve and gaps.
    pub heap_limit: u64,
    /// Only the generational collector has one.
    pub gen0_size: Option<u64>,
    /// How it ended. A run that thrashed was stopped, and has reached a limit.
    pub outcome: Outcome,
    /// Why it did not run as it does with room to spare, even if it completed.
    pub failure: Option<Failure>,
    /// Up to its end, however that came.
    pub statistics: Statistics,
    /// How long it took, pauses included.
    pub time: Duration,
    /// The run in up to 200 stretches of allocation, leaving out those without a collection.
    pub stretches: Vec<Stretch>,
    /// The bytes in use at its end, garbage included.
    pub final_bytes: u64,
    /// Minimum mutator utilisation: lengths of time, each with the least share of any such window that the program had.
    pub utilisation: Vec<(Duration, f64)>,
    pub(super) met_pins: bool,
}

/// What went wrong in a run. It displays as a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// It got an `OutOfMemoryException`, which it may have caught.
    OutOfMemory,
    /// It did little but collect, and was stopped.
    Thrashes,
    /// It ended with an error, whose first line this is.
    Other(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::OutOfMemory => "out of memory",
            Self::Thrashes => "thrashes",
            Self::Other(why) => why,
        })
    }
}

/// The collections of one stretch of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// The bytes that had been allocated at the first.
    pub allocated_bytes: u64,
    /// How many there were.
    pub collections: u64,
    /// The most bytes in use before one.
    pub most_bytes: u64,
    /// The fewest after one.
    pub least_bytes: u64,
    /// The longest.
    pub longest_pause: Duration,
}

impl Trial {
    /// The bytes marked and copied. Unlike time, it is the same on every run and every machine.
    pub fn work(&self) -> u64 {
        self.statistics.bytes_marked + self.statistics.bytes_copied
    }
}
