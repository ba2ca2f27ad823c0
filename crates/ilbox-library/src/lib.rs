//! The class library of ilbox: the IL of its types, and the few parts written in Rust.
//!
//! Most of the library is managed code, so that its allocations are real and have sites. It is
//! written in C# under `csharp/`, against nothing but itself, and `generate.py` turns that into
//! `generated/library.il`. The VM asks [`source_of`] for one type at a time, so start-up does not
//! grow with the library.
//!
//! The VM binds each `internalcall` method. For text and numbers it calls the plain Rust here, which knows
//! nothing of objects. Text is UTF-16, as in a `string`.

pub mod chars;
mod input;
mod locks;
pub mod number;
mod scratch;
pub mod text;

use std::ops::Range;

use ilbox_il::KnownType;

pub use input::Input;
pub use locks::{Locks, MAX_HELD_LOCKS};
pub use scratch::{MAX_SCRATCH_CHARS, Scratch};

/// An exception for the VM to make and throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    /// Its type.
    pub exception: KnownType,
    /// Replaces the type's default message.
    pub message: Option<String>,
}

impl Throw {
    /// For an index or a count that does not fit.
    pub const OUT_OF_RANGE: Self = Self { exception: KnownType::ArgumentOutOfRangeException, message: None };

    /// One with a message of its own.
    pub fn new(exception: KnownType, message: impl Into<String>) -> Self {
        Self { exception, message: Some(message.into()) }
    }
}

impl From<ilbox_heap::NoRoom> for Throw {
    fn from(_: ilbox_heap::NoRoom) -> Self {
        Self { exception: KnownType::OutOfMemoryException, message: None }
    }
}

/// The paths and texts of the top-level types. `build.rs` cuts them from the generated IL.
static PACKED: &str = include_str!(concat!(env!("OUT_DIR"), "/packed.txt"));

/// Where each type's path and text lie in [`PACKED`], sorted by path.
static TYPES: &[(Range<usize>, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/types.rs"));

/// The ILAsm text of one top-level `.class`, with its nested classes inside.
pub fn source_of(top_level_path: &str) -> Option<&'static str> {
    let index = TYPES.binary_search_by_key(&top_level_path, |(path, _)| &PACKED[path.clone()]).ok()?;
    Some(&PACKED[TYPES[index].1.clone()])
}

/// The path of every top-level type, in sorted order.
pub fn type_paths() -> impl Iterator<Item = &'static str> {
    TYPES.iter().map(|(path, _)| &PACKED[path.clone()])
}
