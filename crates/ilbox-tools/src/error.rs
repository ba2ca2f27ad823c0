//! Why a program could not be loaded, or did not finish.

use std::fmt::{self, Write};

use rustc_hash::FxHashSet;

use crate::Diagnostic;
use crate::text::{grouped, printable};

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The program has mistakes, or needs something that ilbox does not do.
    Refused,
    /// Nothing caught an exception.
    UnhandledException,
    /// The program reached a limit.
    Limit,
    /// A file or a stream failed.
    Io(std::io::ErrorKind),
    /// Verifying the heap found a fault in ilbox itself.
    CorruptHeap,
    /// The run was stopped from outside, by an [`Interrupt`](crate::Interrupt).
    Interrupted,
    /// The threads wait for what will never come. The message says where each does.
    Deadlock,
    /// A collector of your own made a mistake. The message says which.
    Collector,
}

/// One line of a stack trace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// As in `Program::Main`.
    pub method: String,
    /// The file and line, unless the method belongs to the class library.
    pub place: Option<(String, u32)>,
    /// The text of that line, if it is at hand.
    pub source_line: Option<String>,
}

/// A failure, which displays as the whole report that the command prints.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Error {
    /// What kind of failure it is.
    pub kind: ErrorKind,
    /// What happened. It is empty when the diagnostics say it all.
    pub message: String,
    /// The places in the program that are at fault.
    pub diagnostics: Vec<Diagnostic>,
    /// Where a running program stopped, innermost frame first.
    pub stack_trace: Vec<Frame>,
    /// How many outer frames the trace leaves out.
    pub frames_omitted: usize,
    /// Whose frames they are, unless the main thread's: `thread 4 "worker"`.
    pub thread: Option<String>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            diagnostics: Vec::new(),
            stack_trace: Vec::new(),
            frames_omitted: 0,
            thread: None,
        }
    }

    pub(crate) fn refused(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, ..Self::new(ErrorKind::Refused, "") }
    }

    /// The status that the command exits with: 2 for a refusal, and 134, as with `dotnet`, for a crash.
    pub fn exit_code(&self) -> i32 {
        match self.kind {
            ErrorKind::Refused | ErrorKind::Io(_) => 2,
            ErrorKind::UnhandledException
            | ErrorKind::Limit
            | ErrorKind::CorruptHeap
            | ErrorKind::Collector
            | ErrorKind::Deadlock => 134,
            // What a shell makes of Ctrl-C.
            ErrorKind::Interrupted => 130,
        }
    }

    /// The same text as `Display` gives, with ANSI colours.
    pub fn colored(&self) -> String {
        self.report(Diagnostic::colored)
    }

    fn report(&self, render: fn(&Diagnostic) -> String) -> String {
        let mut remedies = FxHashSet::default();
        let parts = self.diagnostics.iter().map(|diagnostic| match diagnostic.remedy() {
            Some(remedy) if !remedies.insert(remedy) => render(&diagnostic.with_short_remedy()),
            _ => render(diagnostic),
        });
        let mut parts: Vec<String> = parts.collect();
        let prefix = if self.kind == ErrorKind::UnhandledException { "" } else { "error: " };
        // The exception of a fault in the program says the same as its diagnostic.
        let said = self.diagnostics.iter().map(|diagnostic| format!(": {}", diagnostic.message));
        let message = said.fold(self.message.clone(), |message, said| message.replace(&said, ""));
        let mut story = message.lines().map(printable).collect::<Vec<_>>().join("\n");
        if !story.is_empty() {
            story.insert_str(0, prefix);
        }
        write_frames(&mut story, &self.stack_trace, self.frames_omitted);
        if let Some(thread) = &self.thread {
            let _ = write!(story, "\n   on {}", printable(thread));
        }
        parts.extend((!story.is_empty()).then(|| story.trim_start_matches('\n').to_owned()));
        parts.join("\n\n")
    }
}

/// Each starts a line of its own.
pub(crate) fn write_frames(story: &mut String, frames: &[Frame], omitted: usize) {
    for same in frames.chunk_by(|a, b| a == b) {
        let _ = write!(story, "\n   at {}", printable(&same[0].method));
        if let Some((file, line)) = &same[0].place {
            let _ = write!(story, " in {}:{line}", printable(file));
        }
        if same.len() > 1 {
            let _ = write!(story, " ({} times)", same.len());
        }
        if let Some(text) = &same[0].source_line {
            let _ = write!(story, "\n        {}", printable(text));
        }
    }
    if omitted > 0 {
        let _ = write!(story, "\n   and {} more frames", grouped(omitted as u64));
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.report(Diagnostic::to_string))
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), error.to_string())
    }
}
