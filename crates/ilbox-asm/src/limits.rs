//! What the assembler refuses, so that its time, memory and stack stay bounded.
//!
//! Beside these, a text has at most 65,535 classes, and a class or method at most as many generic
//! parameters, parameters and locals.

/// The longest text, in bytes of UTF-8.
pub const MAX_SOURCE_BYTES: usize = 64 << 20;

/// The most words, numbers, strings and punctuation marks in one text.
pub const MAX_TOKENS: usize = 8 << 20;

/// The longest name of a member, a variable or a source file, or the longest path of a type, in bytes.
pub const MAX_NAME_BYTES: usize = 4096;

/// How deeply types, classes, namespaces and blocks may nest, all counted together.
pub const MAX_NESTING: usize = 256;

/// The most bytes that shorthand may stand for: macros, aliases, repeated `.data`, skipped local slots,
/// and the names and signatures that a declaration takes from its surroundings.
pub const MAX_EXPANSION_BYTES: usize = 64 << 20;

/// The assembler stops after this many errors.
pub const MAX_ERRORS: usize = 100;

/// After this many warnings, one more says that the rest are left out.
pub const MAX_WARNINGS: usize = 100;
