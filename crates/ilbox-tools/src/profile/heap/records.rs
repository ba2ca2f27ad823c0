//! What holds the live heap.

use super::super::Amount;

/// What each type and each root holds alive at the end of a run.
///
/// An object *retains* itself, and all that the roots reach only through it: what it dominates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Retention {
    /// The types with live objects, the most retained bytes first. They overlap, as one type holds another.
    pub types: Vec<TypeRetention>,
    /// The roots that retain anything, the most bytes first. With `shared`, they add up to all that is alive.
    pub roots: Vec<RootRetention>,
    /// What more than one root reaches, so that none retains it. The most bytes come first.
    pub shared: Vec<SharedRetention>,
}

/// What the live objects of one type hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypeRetention {
    /// As `Type.ToString()` gives it: `System.Int32`.
    pub type_name: String,
    /// The assembly that defines the type, or an array's elements. The built-in library has no name.
    pub type_assembly: Option<String>,
    /// The objects themselves.
    pub alive: Amount,
    /// Those, and all that any one of them retains. Nothing counts twice.
    pub retained: Amount,
}

/// What only one root reaches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RootRetention {
    /// In words, as in `static Cache::entries`.
    pub root: String,
    /// The objects.
    pub retained: Amount,
}

/// What the same few roots all reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedRetention {
    /// Two of them, as in [`RootRetention::root`].
    pub roots: Vec<String>,
    /// Whether there are others.
    pub has_more_roots: bool,
    /// The objects.
    pub amount: Amount,
}
