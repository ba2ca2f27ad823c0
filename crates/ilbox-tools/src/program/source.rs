//! The text that a program came from, for putting its lines beside what the VM reports.

use std::sync::Arc;

use ilbox_heap::Shortage;
use ilbox_il::{Position, SourceLine};
use ilbox_pe::{Document, PdbError};
use ilbox_vm::{Cause, Limit, Location, Stop};

use super::Diagnoser;
use super::files::Files;
use super::libraries::Libraries;
use super::lines::Lines;
use crate::diagnostic::Refusal;
use crate::text::{bytes, clipped_to, grouped};
use crate::{Diagnostic, Error, ErrorKind, Frame};

/// A longer line is cut short where it is quoted.
const LONGEST_QUOTE: usize = 160;

#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    /// `None` for a compiled assembly.
    pub text: Option<Lines>,
    files: Files,
    pub pdb_error: Option<PdbError>,
}

impl Source {
    pub(super) fn of_text(name: &str, text: Lines, libraries: Arc<Libraries>) -> Self {
        Self { text: Some(text), ..Self::of_assembly(name, Ok(Vec::new()), libraries) }
    }

    pub(super) fn of_assembly(
        name: &str,
        documents: Result<Vec<Document>, PdbError>,
        libraries: Arc<Libraries>,
    ) -> Self {
        let pdb_error = documents.as_ref().err().copied();
        let files = Files::new(documents.unwrap_or_default(), libraries);
        Self { name: name.to_owned(), text: None, files, pdb_error }
    }

    /// A line of the IL text, counting from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.as_ref()?.get(number)
    }

    /// The file that holds a line of the program's or of a dependency's, if it is at hand.
    pub fn compiled_file(&self, source: &SourceLine) -> Option<Arc<Lines>> {
        self.files.text(&source.file)
    }

    /// The file and line to show for an instruction: its line of IL, or else the line it was compiled from.
    pub fn place(&self, position: Position, source: Option<&SourceLine>) -> Option<(String, u32)> {
        match source {
            _ if position.line > 0 => Some((self.name.clone(), position.line)),
            Some(source) => Some((self.files.shortened(&source.file), source.line)),
            None => None,
        }
    }

    /// The text of the line that [`Self::place`] names, trimmed.
    pub fn quote(&self, position: Position, source: Option<&SourceLine>) -> Option<String> {
        let file = source.and_then(|source| self.compiled_file(source));
        let line = self.line(position.line).or_else(|| file.as_ref()?.get(source?.line))?;
        Some(clipped_to(&line.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_QUOTE))
    }

    /// For a report of one fault. One of many takes a [`Diagnoser`].
    pub fn diagnostic(&self, refusal: Refusal) -> Diagnostic {
        Diagnoser::new(self).refusal(refusal)
    }

    pub(super) fn frame(&self, location: Location) -> Frame {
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
        message.extend(stop.waiting.map(|waiting| self.waiting(*waiting)));
        let (kind, finding) = match *stop.cause {
            Cause::Unhandled { finding, shortage, .. } => {
                message.extend(shortage.map(|shortage| format!("\n{}", explained(shortage))));
                (ErrorKind::UnhandledException, finding)
            }
            Cause::Refused(finding) => (ErrorKind::Refused, Some(finding)),
            Cause::Limit(Limit::Size(finding)) => (ErrorKind::Limit, Some(finding)),
            Cause::Limit(_) | Cause::Exit(_) | Cause::Observer => (ErrorKind::Limit, None),
            Cause::Deadlock | Cause::PartialDeadlock => (ErrorKind::Deadlock, None),
            Cause::Interrupted => (ErrorKind::Interrupted, None),
            Cause::Io(error) => return error.into(),
            Cause::Corrupt(_) => (ErrorKind::CorruptHeap, None),
            Cause::Mistake { .. } => (ErrorKind::Collector, None),
        };
        if finding.as_ref().is_some_and(|finding| finding.message == message) {
            message.clear();
        }
        Error {
            diagnostics: finding.map(|finding| Diagnoser::new(self).finding(finding)).into_iter().collect(),
            stack_trace: stop.trace.into_iter().map(|location| self.frame(location)).collect(),
            frames_omitted: stop.frames_omitted,
            thread: stop.thread.map(|thread| thread.to_string()),
            ..Error::new(kind, message)
        }
    }
}

fn explained(shortage: Shortage) -> String {
    match shortage {
        Shortage::Limit(limit) => {
            format!("The heap may hold {}, the limit set by --heap-limit.", bytes(limit))
        }
        Shortage::Reserve { limit, reserve } => format!(
            "The heap may take {}, the limit set by --heap-limit, and the collector needs {} of that as its copy reserve.",
            bytes(limit),
            grouped(reserve)
        ),
        Shortage::Fragmentation { limit, free, wanted } => format!(
            "The heap may take {}, the limit set by --heap-limit. It is fragmented: {} are free, but there is no place \
            for an object of {}.",
            bytes(limit),
            grouped(free),
            grouped(wanted)
        ),
        Shortage::Uncollected(limit) => {
            format!(
                "The heap may hold {}, the limit set by --heap-limit, and the collector `none` frees nothing.",
                bytes(limit)
            )
        }
        Shortage::Gaps(held) => format!(
            "Pinned objects keep {} of the heap from being reused, which is more than --heap-limit allows for.",
            bytes(held)
        ),
        Shortage::System => "The system gives ilbox no more memory.".into(),
    }
}
