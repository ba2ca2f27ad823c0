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
    pub(crate) fn write(&mut self, is_error: bool, text: &str) -> io::Result<()> {
        if is_error {
            self.output.flush()?;
            return self.errors.write_all(text.as_bytes());
        }
        self.output.write_all(text.as_bytes())
    }

    /// Reads a line without its terminator, or `None` at the end of the input.
    pub(crate) fn read_line(&mut self) -> Option<String> {
        /// Endless input with no line break must not fill the machine's memory.
        const LONGEST_LINE: u64 = 1 << 28;

        self.output.flush().ok()?;
        let mut line = Vec::new();
        self.input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
        let line = String::from_utf8_lossy(&line);
        let line = line.strip_suffix('\n').unwrap_or(&line);
        Some(line.strip_suffix('\r').unwrap_or(line).to_owned())
    }
}
