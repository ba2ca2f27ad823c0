//! Prints the stack and the heap after each instruction.
//!
//! ```
//! let program = ilbox::Program::assemble("
//!     .method static void Main() {
//!         .entrypoint
//!         ldc.i4 42
//!         box int32
//!         pop
//!         ret
//!     }")?;
//! let mut text = Vec::new();
//! let (options, selection) = Default::default();
//! program.trace(&options, &selection, &mut std::io::empty(), &mut text)?;
//!
//! assert!(String::from_utf8_lossy(&text).contains("#1 boxed int32: 24 bytes in gen 0"));
//! # Ok::<(), ilbox::Error>(())
//! ```

use std::io::{BufRead, Write};

pub use ilbox_tools::trace::Selection;

use crate::{Error, Options, Program};

impl Program {
    /// Runs the program on `input`, and writes each selected step to `output` as it happens. What the program
    /// prints is part of that text, which is for reading: its form may change.
    ///
    /// # Errors
    /// If the program fails, if `output` does, or if the run has no step in the chosen range and method.
    pub fn trace(
        &self,
        options: &Options,
        selection: &Selection,
        input: &mut dyn BufRead,
        output: &mut dyn Write,
    ) -> Result<(), Error> {
        ilbox_tools::trace::print(&self.loaded, options, selection, input, output)
    }
}
