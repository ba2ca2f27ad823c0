//! The text that a program came from, for putting its lines beside what the VM reports.

use std::sync::OnceLock;

use ilbox_il::{Position, SourceLine};
use ilbox_vm::{Cause, Finding, Limit, Location, Stop};

use crate::{Diagnostic, Error, ErrorKind, Frame};

/// A longer line is cut short where it is quoted.
const LONGEST_QUOTE: usize = 160;

#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    /// `None` for a compiled assembly.
    pub text: Option<String>,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: &str, text: Option<String>) -> Self {
        Self { name: name.to_owned(), text, line_starts: OnceLock::new() }
    }

    /// A line of the IL text, counting from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        let text = self.text.as_deref()?;
        let starts = self.line_starts.get_or_init(|| {
            let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
            std::iter::once(0).chain(ends.map(|(at, _)| at + 1)).collect()
        });
        text[*starts.get((number as usize).checked_sub(1)?)?..].split(['\n', '\r']).next()
    }

    /// The file and line to show for an instruction: its line of IL, or else the line it was compiled from.
    pub fn place(&self, position: Position, source: Option<&SourceLine>) -> Option<(String, u32)> {
        match source {
            _ if position.line > 0 => Some((self.name.clone(), position.line)),
            Some(source) => Some((source.file.to_string(), source.line)),
            None => None,
        }
    }

    /// The text of the line that [`Self::place`] names, trimmed.
    pub fn quote(&self, position: Position, _source: Option<&SourceLine>) -> Option<String> {
        let words = self.line(position.line)?.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(words.chars().take(LONGEST_QUOTE).collect())
    }

    pub fn diagnostic(&self, message: String, help: Option<String>, position: Position) -> Diagnostic {
        let mut diagnostic = Diagnostic::default();
        (diagnostic.message, diagnostic.help, diagnostic.file) = (message, help, self.name.clone());
        (diagnostic.line, diagnostic.column, diagnostic.length) =
            (position.line, position.column, position.length);
        diagnostic.source_line = self.line(position.line).map(str::to_owned);
        diagnostic
    }

    pub fn finding(&self, finding: Finding) -> Diagnostic {
        let mut diagnostic = self.diagnostic(finding.message, finding.help, finding.position);
        if let Some((file, line)) = self.place(finding.position, finding.source.as_ref()) {
            (diagnostic.file, diagnostic.line) = (file, line);
        }
        diagnostic.method = finding.method.filter(|_| diagnostic.source_line.is_none());
        diagnostic
    }

    fn frame(&self, location: Location) -> Frame {
        if location.in_library {
            return Frame { method: location.method, place: None, source_line: None };
        }
        let (position, source) = (location.position, location.source.as_ref());
        Frame {
            place: self.place(position, source),
            source_line: self.quote(position, source),
            method: location.method,
        }
    }

    pub fn error(&self, stop: Stop) -> Error {
        let mut message = stop.cause.to_string();
        let (kind, finding) = match *stop.cause {
            Cause::Unhandled { finding, heap_limit, .. } => {
                if let Some(limit) = heap_limit {
                    let limit = ilbox_report::text::bytes(limit);
                    message.push_str(&format!("\nThe heap may hold {limit}, the limit set by --heap-limit."));
                }
                (ErrorKind::UnhandledException, finding)
            }
            Cause::Refused(finding) => (ErrorKind::Refused, Some(finding)),
            Cause::Limit(Limit::Size(finding)) => (ErrorKind::Limit, Some(finding)),
            Cause::Limit(_) | Cause::Exit(_) | Cause::Watcher => (ErrorKind::Limit, None),
            Cause::Io(error) => return error.into(),
            Cause::Corrupt(_) => (ErrorKind::CorruptHeap, None),
        };
        if finding.as_ref().is_some_and(|finding| finding.message == message) {
            message.clear();
        }
        Error {
            diagnostics: finding.map(|finding| self.finding(finding)).into_iter().collect(),
            stack_trace: stop.trace.into_iter().map(|location| self.frame(location)).collect(),
            frames_omitted: stop.frames_omitted,
            ..Error::new(kind, message)
        }
    }
}
