//! The standard streams.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Writes a line to standard error, in colour if the terminal and `NO_COLOR` allow it.
pub fn note(text: impl Display) {
    // With standard error closed there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Standard output: by the line on a terminal, and otherwise in large pieces.
pub fn output() -> Box<dyn Write> {
    let output = io::stdout().lock();
    if output.is_terminal() { Box::new(output) } else { Box::new(BufWriter::with_capacity(1 << 16, output)) }
}

/// A stream that goes on taking bytes after its reader has gone away.
pub struct Unheeded(pub Box<dyn Write>);

impl Unheeded {
    fn forgive<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
        result
            .or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
    }
}

impl Write for Unheeded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Self::forgive(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Self::forgive(self.0.flush(), ())
    }
}

/// Writes a command's whole result.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut output = output();
    write!(output, "{text}")?;
    output.flush()
}

/// Shows that a long run is alive, on a terminal, until it is dropped or cleared.
pub fn spinner(activity: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {prefix} {msg} ({elapsed})");
    let spinner = ProgressBar::new_spinner().with_prefix(activity).with_finish(ProgressFinish::AndClear);
    let spinner = spinner.with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    spinner
}
