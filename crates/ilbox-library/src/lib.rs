//! The class library of ilbox: the IL of its types, and the few methods written in Rust.
//!
//! Most of the library is managed code, so that its allocations are real and have sites. It is
//! written in C# under `csharp/`, against nothing but itself, and `generate.py` turns that into
//! `generated/library.il`. The VM asks [`source_of`] for one type at a time, so start-up does not
//! grow with the library.
//!
//! An `internalcall` method is either supplied by the VM (see `Vm.cs` and `Unchecked.cs`) or
//! is a [`leaf`]: the console, maths, number formatting and parsing, and string searching.

mod host;
mod leaves;
mod number;

pub use host::{Fault, Host, Leaf, LeafState, Stream};
pub use leaves::{MAX_HELD_LOCKS, MAX_SCRATCH_CHARS, leaf};
pub use number::MAX_PRECISION;

/// Each top-level type's path and text, sorted by path. `build.rs` cuts it from the generated IL.
static TYPES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/types.rs"));

/// The ILAsm text of one top-level `.class`, with its nested classes inside.
pub fn source_of(top_level_path: &str) -> Option<&'static str> {
    let index = TYPES.binary_search_by_key(&top_level_path, |&(path, _)| path).ok()?;
    Some(TYPES[index].1)
}

/// The path of every top-level type, in sorted order.
pub fn type_paths() -> impl Iterator<Item = &'static str> {
    TYPES.iter().map(|&(path, _)| path)
}
