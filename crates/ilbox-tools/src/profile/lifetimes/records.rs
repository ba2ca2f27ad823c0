//! How long objects lived. An age or a lifetime is the bytes allocated after the object, while it was reachable.

use super::super::Amount;

/// The lifetimes of one site's objects, or of all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lifetime {
    /// Half of those that died lived no longer. Like the next two, it is `None` if none died.
    pub median: Option<u64>,
    /// Nine in ten of those that died lived no longer.
    pub p90: Option<u64>,
    /// The longest life that ended.
    pub max: Option<u64>,
    /// How many were still reachable at the end.
    pub never_died: u64,
    /// The part of the promoted bytes that was unreachable already when it moved up: by nepotism, or for a finalizer.
    pub promoted_dead_bytes: u64,
    /// Ages, each with the objects that lived at least so long, or never died. They are 0, and then the powers of two
    /// from 16 to the first that is above the bytes of the whole run.
    pub survival: Vec<(u64, Amount)>,
}

/// What `--lifetimes` finds out about a whole run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lifetimes {
    /// Of every object.
    pub all: Lifetime,
    /// Counts of the bytes allocated, each with the bytes that were reachable then. The highest of them is short of
    /// the true peak by at most 1/32,768 of the run's bytes.
    pub alive: Vec<(u64, u64)>,
    /// The run had so many different lifetimes that each median and p90 is rounded down, by less than 0.1%.
    pub is_rounded: bool,
}
