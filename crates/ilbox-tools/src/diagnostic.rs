//! A message about a place in a program.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use ilbox_il::Position;
use ilbox_types::LoadError;

use crate::text::{printable, printable_in_place};

const MOST_SUGGESTIONS: usize = 6;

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
    /// The method or the type that has the fault, where no line of source shows it.
    pub method: Option<String>,
    /// The program is valid, but probably does not mean what it says.
    pub is_warning: bool,
    /// No run from the program's entry point can get to the fault. Only a check finds that out.
    pub is_unreachable: bool,
}

impl Diagnostic {
    /// The same text as `Display` gives, with ANSI colours.
    pub fn colored(&self) -> String {
        self.render(&Renderer::styled())
    }

    /// The line of its help that offers `--dotnet`.
    pub(crate) fn remedy(&self) -> Option<&str> {
        self.help.as_ref()?.lines().next_back().filter(|line| line.starts_with("`--dotnet`"))
    }

    /// For a report that has spelled out its remedy already.
    pub(crate) fn with_short_remedy(&self) -> Self {
        let others = self.help.as_ref().and_then(|help| Some(help.rsplit_once('\n')?.0.to_owned()));
        Self { message: format!("{} (try --dotnet)", self.message), help: others, ..self.clone() }
    }

    fn render(&self, renderer: &Renderer) -> String {
        let (file, line) = (printable(&self.file), self.line as usize);
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(printable(&self.message)));
        group = match &self.source_line.as_deref().map(printable_in_place) {
            Some(text) => {
                let offset = |characters: u32| {
                    text.char_indices().nth(characters as usize).map_or(text.len(), |(at, _)| at)
                };
                let first = self.column.saturating_sub(1);
                let marked =
                    AnnotationKind::Primary.span(offset(first)..offset(first.saturating_add(self.length)));
                group.element(Snippet::source(text.clone()).path(file).line_start(line).annotation(marked))
            }
            None if self.column > 0 => {
                group.element(Origin::path(file).line(line).char_column(self.column as usize))
            }
            None if line > 0 => group.element(Origin::path(file).line(line)),
            None => group.element(Origin::path(file)),
        };
        if let Some(method) = &self.method {
            group = group.element(Level::NOTE.message(format!("in {}", printable(method))));
        }
        if self.is_unreachable {
            group = group.element(Level::NOTE.message("the entry point cannot reach this"));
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

/// A diagnostic that has yet to be given its source.
#[derive(Clone)]
pub(crate) struct Refusal {
    pub message: String,
    pub help: Option<String>,
    pub position: Position,
}

impl Refusal {
    pub fn new(message: String) -> Self {
        Self::at(Position::default(), message)
    }

    pub fn at(position: Position, message: String) -> Self {
        Self { message, help: None, position }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds lines to the help that it has.
    pub fn with_more_help(self, more: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let lines: Vec<_> = self.help.into_iter().chain(more.into_iter().map(Into::into)).collect();
        Self { help: (!lines.is_empty()).then(|| lines.join("\n")), ..self }
    }
}

impl From<LoadError> for Refusal {
    fn from(error: LoadError) -> Self {
        let remedy = error.dotnet_remedy();
        let refusal = Self::at(error.position.unwrap_or_default(), error.message);
        Self { help: error.help, ..refusal }.with_more_help(remedy)
    }
}

/// The first few names to suggest, if there are any: `` `a` or `b` ``.
pub(crate) fn one_of(names: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    let quoted: Vec<_> =
        names.into_iter().take(MOST_SUGGESTIONS).map(|name| format!("`{}`", name.as_ref())).collect();
    (!quoted.is_empty()).then(|| quoted.join(" or "))
}
