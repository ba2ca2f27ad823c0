//! What the reader refuses, so that its time, memory and stack stay bounded.

use std::cell::Cell;

use crate::ReadError;
use crate::error::Result;

/// The largest PDB or source file, in bytes, once it is decompressed.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// The most bytes that a module or its debug information may come to, counting a name at each mention.
pub const MAX_MODULE_BYTES: usize = 256 << 20;

/// The longest name, or the longest path of a type or a source file, in bytes.
pub const MAX_NAME_BYTES: usize = 4096;

/// How deeply a signature may nest, and how deeply classes may.
pub const MAX_NESTING: usize = 120;

/// The most sections in a PE file. The Windows loader has the same limit.
pub const MAX_SECTIONS: usize = 96;

/// How much of [`MAX_MODULE_BYTES`] has been used. Work is paid for before it is done.
#[derive(Default)]
pub(crate) struct Budget(Cell<usize>);

impl Budget {
    pub fn spend(&self, bytes: usize) -> Result<()> {
        self.0.set(self.0.get().saturating_add(bytes));
        if self.0.get() > MAX_MODULE_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
    }

    pub fn spend_on<T>(&self, count: usize) -> Result<()> {
        self.spend(size_of::<T>().saturating_mul(count))
    }
}
