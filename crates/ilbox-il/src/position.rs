//! Where something was written.

use crate::Name;

/// A stretch of one line of IL text. The default, line 0, means that there is no text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Counts from 1.
    pub line: u32,
    /// Counts characters from 1.
    pub column: u32,
    /// In characters.
    pub length: u32,
}

/// The line of C#, or another language, that an instruction was compiled from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceLine {
    /// The path that the compiler recorded.
    pub file: Name,
    /// Counts from 1.
    pub line: u32,
}
