//! The program's three streams.

use std::io::{self, BufRead, Read, Write};

/// The streams behind `System.Console`.
pub struct Console<'io> {
    /// `Console.In`
    pub input: &'io mut dyn BufRead,
    /// `Console.Out`. It is flushed before the others are used, so it may be buffered.
    pub output: &'io mut dyn Write,
    /// `Console.Error`
    pub errors: &'io mut dyn Write,
}

impl Console<'_> {
    pub(crate) fn write(&mut self, is_error: bool, bytes: &[u8]) -> io::Result<()> {
        if is_error {
            self.output.flush()?;
            return self.errors.write_all(bytes);
        }
        self.output.write_all(bytes)
    }

    /// Reads to the end of a line, or a part of one that is long or has more than `most` bytes. At the end of the input
    /// it gives nothing.
    pub(crate) fn read(&mut self, most: usize) -> io::Result<Vec<u8>> {
        /// Endless input with no line break must not fill the machine's memory.
        const LONGEST_PART: u64 = 1 << 16;

        self.output.flush()?;
        let mut bytes = Vec::new();
        let read = self.input.take(LONGEST_PART.min(most as u64)).read_until(b'\n', &mut bytes);
        read.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read the program's input: {error}"))
        })?;
        Ok(bytes)
    }
}
