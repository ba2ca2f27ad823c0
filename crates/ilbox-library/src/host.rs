//! What a leaf may ask of the VM that calls it.

use std::{borrow::Cow, collections::HashMap, time::Instant};

/// A library method written in Rust. It never calls back into managed code.
pub type Leaf = fn(&mut dyn Host) -> Result<(), Fault>;

/// Whatever the leaves keep between calls.
#[derive(Debug, Default)]
pub struct LeafState {
    /// Text being built off the heap. Nested formatting uses it as a stack.
    pub(crate) scratch: Vec<u16>,
    /// The bits of the number that was parsed last.
    pub(crate) parsed: i64,
    /// The high half of the last result that had 128 bits.
    pub(crate) high_half: i64,
    /// The first half of a surrogate pair that ended the last write, for each [`Stream`].
    pub(crate) held_surrogates: [Option<u16>; 2],
    /// How many times each held lock has been entered, by its object's identity hash.
    pub(crate) locks: HashMap<i64, i64>,
    /// When the program first read the clock.
    pub(crate) epoch: Option<Instant>,
}

/// Why a leaf did not return.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The VM must throw a library exception.
    Throw {
        /// The path of the exception's type.
        exception: &'static str,
        /// Replaces the type's default message.
        message: Option<String>,
    },
    /// A [`Host`] call failed, and the VM knows why.
    Host,
}

impl Fault {
    pub(crate) fn throw(exception: &'static str, message: impl Into<String>) -> Self {
        Self::Throw { exception, message: Some(message.into()) }
    }
}

/// One of the console's two outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Standard output.
    Out,
    /// Standard error.
    Error,
}

/// One call of a leaf: its arguments, counted from 0, its result and the console.
pub trait Host {
    /// The state that this run's leaves share.
    fn state(&mut self) -> &mut LeafState;
    /// Reads any integer, `bool` or `char`. A `uint32` arrives sign-extended.
    fn int(&self, argument: usize) -> i64;
    /// Reads a float of either width.
    fn float(&self, argument: usize) -> f64;
    /// Reads a string, or `None` for null.
    fn string(&self, argument: usize) -> Option<&[u16]>;
    /// Reads a `char[]`, or `None` for null.
    fn chars(&self, argument: usize) -> Option<&[u16]>;
    /// Reads a span of chars, which is two arguments: a `ref char`, and a count that the caller has checked.
    fn span(&self, argument: usize) -> Cow<'_, [u16]>;
    /// Overwrites the start of such a span with as much of `text` as fits.
    fn fill_span(&mut self, argument: usize, text: &[u16]);
    /// Returns any integer, `bool` or `char`.
    fn return_int(&mut self, value: i64);
    /// Returns a float of either width.
    fn return_float(&mut self, value: f64);
    /// Returns a newly allocated string. The empty string is the literal.
    ///
    /// # Errors
    /// When the heap has no room for it.
    fn return_string(&mut self, text: &[u16]) -> Result<(), Fault>;
    /// Returns an interned string, which counts as no allocation.
    ///
    /// # Errors
    /// When there is no room for it.
    fn return_literal(&mut self, text: &[u16]) -> Result<(), Fault>;
    /// Writes to the console.
    ///
    /// # Errors
    /// When the stream is closed or full.
    fn write(&mut self, stream: Stream, text: &str) -> Result<(), Fault>;
    /// Reads a line without its terminator, or `None` at the end of the input.
    fn read_line(&mut self) -> Option<String>;
}
