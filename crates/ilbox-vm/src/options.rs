//! What a run is given.

use std::io::{self, BufRead, Read, Write};

use ilbox_heap::HeapOptions;

/// How finely allocations are told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attribution {
    /// By the instruction that allocates. This costs nothing.
    #[default]
    Instruction,
    /// Within the class library, also by the program's instruction that led there.
    UserLine,
    /// By the whole chain of calls.
    CallStack,
}

/// How to run a program.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Sizes and checks of the heap.
    pub heap: HeapOptions,
    /// How methods are lowered. Steps are counted if `max_steps` is set.
    pub lowering: ilbox_compile::Options,
    /// How finely sites are split.
    pub attribution: Attribution,
    /// The most calls and backward branches.
    pub max_steps: Option<u64>,
    /// The method to start at, in place of `.entrypoint`: `Main` or `Program::Main`.
    pub entry: Option<String>,
    /// What `Main` receives.
    pub arguments: Vec<String>,
}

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
