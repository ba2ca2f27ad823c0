//! The standard streams.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::signals;

/// So many writes go straight out. That costs a short run less than the thread which a buffer needs.
const DIRECT_WRITES: u32 = 32;

/// It is shared, so that another thread can write it out when a signal comes.
static BUFFER: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout())));
static HAS_WRITTEN: AtomicBool = AtomicBool::new(false);
static IS_CLOSED: AtomicBool = AtomicBool::new(false);
static HAS_LOST_A_NOTE: AtomicBool = AtomicBool::new(false);

/// Writes a line to standard error, in colour if the terminal and `NO_COLOR` allow it.
pub fn note(text: impl Display) {
    if writeln!(anstream::stderr(), "{text}").is_err_and(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        HAS_LOST_A_NOTE.store(true, Ordering::Relaxed);
    }
}

/// Whether standard error has failed, which only the exit status can tell.
pub fn has_lost_a_note() -> bool {
    HAS_LOST_A_NOTE.load(Ordering::Relaxed)
}

/// Standard output: by the line on a terminal, and otherwise in large pieces.
pub fn output() -> Box<dyn Write> {
    if io::stdout().is_terminal() {
        return output_by_line();
    }
    Box::new(Output { is_by_line: false, direct_writes_left: DIRECT_WRITES })
}

/// Standard output by the line, wherever it leads.
pub fn output_by_line() -> Box<dyn Write> {
    Box::new(Output { is_by_line: true, direct_writes_left: DIRECT_WRITES })
}

/// Writes out what has been printed. Whoever prints more waits for the end of the process.
pub fn close_output() {
    IS_CLOSED.store(true, Ordering::Relaxed);
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    if let Err(error) = buffer.flush().map_err(output_failure)
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        note(ilbox::Error::from(error));
    }
    std::mem::forget(buffer);
}

/// Writes out what has been printed, without allocating or waiting for a lock that this thread may hold.
pub fn flush_unless_busy() {
    if HAS_WRITTEN.load(Ordering::Relaxed) {
        let _ = BUFFER.try_lock().map(|mut buffer| buffer.flush());
    }
}

/// Says which stream an error came from.
#[cold]
pub fn output_failure(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write standard output: {error}"))
}

struct Output {
    is_by_line: bool,
    direct_writes_left: u32,
}

impl Output {
    #[inline]
    fn with<T>(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        // The lock is not fair, so a program that prints all the time must stand back.
        while IS_CLOSED.load(Ordering::Relaxed) {
            std::thread::park();
        }
        let buffer = &mut *BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
        HAS_WRITTEN.store(true, Ordering::Relaxed);
        if self.is_by_line { write(buffer.get_mut()) } else { write(buffer) }.map_err(output_failure)
    }

    /// Keeps nothing back unless a signal would write it out.
    #[inline]
    fn send(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        if self.direct_writes_left == 0 {
            return self.with(write);
        }
        if self.direct_writes_left > 1 || signals::watch() {
            self.direct_writes_left -= 1;
        }
        self.with(|output| write(output).and_then(|()| output.flush()))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.send(|output| output.write_all(bytes))
    }

    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.send(|output| output.write_fmt(text))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(|output| output.flush())
    }
}

/// What was printed before a failure is not kept back.
impl Drop for Output {
    fn drop(&mut self) {
        let _ = self.flush();
    }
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
        signals::watch();
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    spinner
}

/// Prints what a run has noted.
pub fn notes(notes: &[String]) {
    notes.iter().for_each(|text| note(format!("note: {text}")));
}
