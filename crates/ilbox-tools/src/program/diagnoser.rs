//! Puts the line of source beside each fault of one report.

use ilbox_il::Position;
use ilbox_vm::Finding;

use super::Source;
use crate::Diagnostic;
use crate::diagnostic::Refusal;

/// A line of up to this many bytes is always quoted.
const SHORT_LINE: usize = 1000;

/// Longer lines are quoted until they add up to this. One line may hold a whole program, with all of its faults.
const LONG_LINES_IN_ALL: usize = 1 << 20;

pub(crate) struct Diagnoser<'a> {
    source: &'a Source,
    long_bytes_quoted: usize,
}

impl<'a> Diagnoser<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, long_bytes_quoted: 0 }
    }

    pub fn refusal(&mut self, Refusal { message, help, position }: Refusal) -> Diagnostic {
        let Position { line, column, length } = position;
        let (file, source_line) = (self.source.name.clone(), self.quote(self.source.line(line)));
        Diagnostic { message, help, file, line, column, length, source_line, ..Diagnostic::default() }
    }

    pub fn finding(&mut self, finding: Finding) -> Diagnostic {
        let Finding { message, help, position, source, method, is_unreachable } = finding;
        let mut diagnostic = self.refusal(Refusal { message, help, position });
        if let Some((file, line)) = self.source.place(position, source.as_ref()) {
            (diagnostic.file, diagnostic.line) = (file, line);
        }
        let file = source.and_then(|source| Some((self.source.compiled_file(&source)?, source.line)));
        if let Some(line) = self.quote(file.as_ref().and_then(|(text, line)| text.get(*line))) {
            // A PDB's columns are not kept, so the whole statement is marked.
            let indent = line.chars().take_while(|c| c.is_whitespace()).count() as u32;
            (diagnostic.column, diagnostic.length) = (indent + 1, line.trim().chars().count() as u32);
            diagnostic.source_line = Some(line);
        }
        Diagnostic {
            is_unreachable,
            method: method.filter(|_| diagnostic.source_line.is_none()),
            ..diagnostic
        }
    }

    fn quote(&mut self, line: Option<&str>) -> Option<String> {
        let line =
            line.filter(|line| line.len() <= SHORT_LINE || self.long_bytes_quoted < LONG_LINES_IN_ALL)?;
        if line.len() > SHORT_LINE {
            self.long_bytes_quoted += line.len();
        }
        Some(line.to_owned())
    }
}
