//! Fits a profile's text to a terminal.

use super::spelt::Spelt;
use crate::text::{WIDTH, printable, wrapped};

pub(super) const INDENT: &str = "    ";

fn length(text: &str) -> usize {
    text.chars().count()
}

/// Lines of text, in which nothing from the program can move the cursor.
pub(super) struct Sheet {
    text: String,
    pub spelt: Spelt,
}

impl Sheet {
    pub fn new(spelt: Spelt) -> Self {
        Self { text: String::new(), spelt }
    }

    /// Adds a line that is known to be safe and to fit.
    pub fn line(&mut self, text: &str) {
        self.text.push_str(text.trim_end());
        self.text.push('\n');
    }

    /// Adds `text` after `label`, wrapped at its spaces so that it stays clear of the label's columns.
    pub fn wrapped(&mut self, label: &str, text: &str) {
        let (text, room) = (printable(text), WIDTH.saturating_sub(length(label)));
        let words = text.split(' ').map(|word| shortened(word, room));
        wrapped(label, words).iter().for_each(|line| self.line(line));
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// Text that fits `room`: first its names lose their namespaces, and then it loses its end.
pub(super) fn shortened(text: &str, room: usize) -> String {
    let text = printable(text);
    if length(&text) <= room {
        return text.into_owned();
    }
    let names = text.split_inclusive([' ', '[', ',', '<', '(']);
    let text: String = names.map(without_namespace).collect();
    if length(&text) <= room {
        return text;
    }
    text.chars().take(room.saturating_sub(3)).chain("...".chars()).collect()
}

fn without_namespace(name: &str) -> &str {
    // The dot in `::.ctor` is the method's own.
    let owner = name.split_once("::").map_or(name, |(owner, _)| owner);
    // One in angle brackets, as F# makes, has been parted from its first bracket.
    let is_namespace = |text: &str| text.starts_with(char::is_uppercase) && !text.contains(['/', '\\', '>']);
    owner.rfind('.').filter(|&dot| is_namespace(&name[..dot])).map_or(name, |dot| &name[dot + 1..])
}

/// Columns of numbers, aligned to the right, with a name after them.
pub(super) struct Columns<const COUNT: usize>([usize; COUNT]);

impl<const COUNT: usize> Columns<COUNT> {
    pub fn fitting<'a>(rows: impl IntoIterator<Item = &'a [String; COUNT]>) -> Self {
        let widen = |widths: [usize; COUNT], row: &[String; COUNT]| {
            std::array::from_fn(|column| widths[column].max(row[column].len()))
        };
        Self(rows.into_iter().fold([0; COUNT], widen))
    }

    /// Writes the heading of a table that is to have these rows.
    pub fn headed(sheet: &mut Sheet, heading: [&str; COUNT], name: &str, rows: &[[String; COUNT]]) -> Self {
        let heading = heading.map(str::to_owned);
        let columns = Self::fitting(rows.iter().chain([&heading]));
        sheet.line(&columns.row(&heading, name, ""));
        columns
    }

    /// The start of a row, which a name is to follow.
    pub fn label(&self, cells: &[String; COUNT]) -> String {
        cells.iter().zip(self.0).map(|(cell, width)| format!("{cell:>width$}  ")).collect()
    }

    /// `name` is shortened if need be, and `mark` never is.
    pub fn row(&self, cells: &[String; COUNT], name: &str, mark: &str) -> String {
        let cells = self.label(cells);
        let name = shortened(name, WIDTH.saturating_sub(cells.len() + mark.len()));
        format!("{cells}{name}{mark}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drops_namespaces_before_letters() {
        let name = "System.Collections.Generic.Dictionary`2[System.String,System.Int32]";
        assert_eq!(shortened(name, 80), name);
        assert_eq!(shortened(name, 40), "Dictionary`2[String,Int32]");
        assert_eq!(shortened(name, 16), "Dictionary`2[...");
        assert_eq!(shortened("System.Object::.ctor", 15), "Object::.ctor");
        assert_eq!(shortened("<Startup>.Mail[System.Int32]", 25), "<Startup>.Mail[Int32]");
    }

    #[test]
    fn wraps_clear_of_the_label() {
        let mut sheet = Sheet::new(Spelt::among(Default::default(), [], []));
        sheet.wrapped("label ", &format!("{} {} c", "a".repeat(60), "b".repeat(60)));
        assert_eq!(sheet.finish(), format!("label {}\n      {} c\n", "a".repeat(60), "b".repeat(60)));
    }
}
