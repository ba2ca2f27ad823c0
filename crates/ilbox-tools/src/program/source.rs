//! The text that a program came from, for putting its lines beside what the VM reports.

use std::path::Path;

use ilbox_heap::Shortage;
use ilbox_il::{Name, Position, SourceLine};
use ilbox_pe::PdbError;
use ilbox_vm::{Cause, Limit, Location, Stop};
use rustc_hash::FxHashMap;

use super::Diagnoser;
use super::assembly::{SourceFile, file_name};
use super::lines::Lines;
use crate::diagnostic::Refusal;
use crate::text::bytes;
use crate::{Diagnostic, Error, ErrorKind, Frame};

/// A longer line is cut short where it is quoted.
const LONGEST_QUOTE: usize = 160;

#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    /// `None` for a compiled assembly.
    pub text: Option<Lines>,
    /// What a compiled assembly's PDB names, by recorded path.
    files: FxHashMap<Name, SourceFile>,
    pub pdb_error: Option<PdbError>,
}

impl Source {
    pub fn of_text(name: &str, text: Lines) -> Self {
        Self { name: name.to_owned(), text: Some(text), files: FxHashMap::default(), pdb_error: None }
    }

    pub fn of_assembly(name: &str, files: Result<Vec<SourceFile>, PdbError>) -> Self {
        let pdb_error = files.as_ref().err().copied();
        let files = files.into_iter().flatten().map(|file| (file.document.path.clone(), file)).collect();
        Self { name: name.to_owned(), text: None, files, pdb_error }
    }

    /// A line of the IL text, counting from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.as_ref()?.get(number)
    }

    /// A line of a file that the assembly was compiled from, if that file is at hand.
    pub fn compiled_line(&self, source: &SourceLine) -> Option<&str> {
        self.files.get(&*source.file)?.lines()?.get(source.line)
    }

    /// The file and line to show for an instruction: its line of IL, or else the line it was compiled from.
    pub fn place(&self, position: Position, source: Option<&SourceLine>) -> Option<(String, u32)> {
        match source {
            _ if position.line > 0 => Some((self.name.clone(), position.line)),
            Some(source) => Some((shortened(&source.file), source.line)),
            None => None,
        }
    }

    /// The text of the line that [`Self::place`] names, trimmed.
    pub fn quote(&self, position: Position, source: Option<&SourceLine>) -> Option<String> {
        let line = self.line(position.line).or_else(|| self.compiled_line(source?))?;
        Some(line.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_QUOTE).collect())
    }

    /// For a report of one fault. One of many takes a [`Diagnoser`].
    pub fn diagnostic(&self, refusal: Refusal) -> Diagnostic {
        Diagnoser::new(self).refusal(refusal)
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
            Cause::Unhandled { finding, shortage, .. } => {
                message.extend(shortage.map(|shortage| format!("\n{}", explained(shortage))));
                (ErrorKind::UnhandledException, finding)
            }
            Cause::Refused(finding) => (ErrorKind::Refused, Some(finding)),
            Cause::Limit(Limit::Size(finding)) => (ErrorKind::Limit, Some(finding)),
            Cause::Limit(_) | Cause::Exit(_) | Cause::Observer => (ErrorKind::Limit, None),
            Cause::Interrupted => (ErrorKind::Interrupted, None),
            Cause::Io(error) => return error.into(),
            Cause::Corrupt(_) => (ErrorKind::CorruptHeap, None),
        };
        if finding.as_ref().is_some_and(|finding| finding.message == message) {
            message.clear();
        }
        Error {
            diagnostics: finding.map(|finding| Diagnoser::new(self).finding(finding)).into_iter().collect(),
            stack_trace: stop.trace.into_iter().map(|location| self.frame(location)).collect(),
            frames_omitted: stop.frames_omitted,
            ..Error::new(kind, message)
        }
    }
}

fn explained(shortage: Shortage) -> String {
    match shortage {
        Shortage::Limit(limit) => {
            format!("The heap may hold {}, the limit set by --heap-limit.", bytes(limit))
        }
        Shortage::Gaps(held) => format!(
            "Pinned objects keep {} of the heap from being reused, which is more than --heap-limit allows for.",
            bytes(held)
        ),
        Shortage::System => "The system gives ilbox no more memory.".into(),
    }
}

/// A recorded path from the working directory if it lies there, and otherwise only its name.
fn shortened(recorded: &str) -> String {
    let here = std::env::current_dir().ok();
    let relative = here.and_then(|here| Path::new(recorded).strip_prefix(here).ok()?.to_str());
    relative.unwrap_or_else(|| file_name(recorded)).to_owned()
}
