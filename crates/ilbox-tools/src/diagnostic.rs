//! A message about a place in a program.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::text::printable;

/// Something wrong with a program. It displays with its line of source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub message: String,
    /// A suggestion, such as the name that may have been meant.
    pub help: Option<String>,
    /// The file that `line` is in.
    pub file: String,
    /// Counts from 1. It is 0 when the fault has no one place.
    pub line: u32,
    /// Counts characters from 1. It is 0 when only the line is known.
    pub column: u32,
    /// How many characters are at fault.
    pub length: u32,
    /// The text of the line, if it is at hand.
    pub source_line: Option<String>,
    /// The method that has the fault, where no line of source shows it.
    pub method: Option<String>,
}

impl Diagnostic {
    /// The same text as `Display` gives, with ANSI colours.
    pub fn colored(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let (file, line) = (printable(&self.file), self.line as usize);
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(&self.message)));
        group = match &self.source_line {
            Some(text) => {
                let offset = |characters: u32| {
                    text.char_indices().nth(characters as usize).map_or(text.len(), |(at, _)| at)
                };
                let first = self.column.saturating_sub(1);
                let marked =
                    AnnotationKind::Primary.span(offset(first)..offset(first.saturating_add(self.length)));
                group.element(Snippet::source(text).path(file).line_start(line).annotation(marked))
            }
            None if line > 0 => group.element(Origin::path(file).line(line)),
            None => group.element(Origin::path(file)),
        };
        if let Some(method) = &self.method {
            group = group.element(Level::NOTE.message(format!("in {}", printable(method))));
        }
        if let Some(help) = &self.help {
            let lines: Vec<_> = help.lines().map(printable).collect();
            group = group.element(Level::HELP.message(lines.join("\n")));
        }
        renderer.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(&Renderer::plain()))
    }
}
