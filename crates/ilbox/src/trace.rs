//! Prints the stack and the heap after each instruction.
//!
//! ```
//! let program = ilbox::Program::assemble("
//!     .method static void Main() {
//!         .entrypoint
//!         .locals init (int32 number)
//!         ldc.i4 42
//!         stloc number
//!         ldloc number
//!         box int32
//!         pop
//!         ret
//!     }")?;
//! let (mut selection, mut text) = (ilbox::trace::Selection::default(), Vec::new());
//! selection.bytes = true;
//! program.trace(&Default::default(), &selection, &mut std::io::empty(), &mut text)?;
//! let text = String::from_utf8_lossy(&text);
//!
//! assert!(text.contains("2A 00 00 00             | number = 42"));
//! assert!(text.contains("#1 boxed int32: 24 bytes in gen 0"));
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
