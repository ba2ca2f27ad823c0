//! Writes a diff as GitHub's Markdown.
//!
//! Whatever comes from a program stands in a code span, where no tag, link or mention takes effect.

use super::Diff;
use super::display::{HEADINGS, finished};

impl Diff {
    /// The totals and the first `top` changes as Markdown, for a pull request.
    pub fn markdown(&self, top: usize) -> String {
        let [old, new] = self.names.each_ref().map(|name| code(name));
        let mut lines = vec![format!("### Allocations: {old} → {new}"), String::new()];
        if self.has_totals() {
            lines.extend([
                row(["", "old", "new", "change", "%"]),
                row(["---", "---:", "---:", "---:", "---:"]),
            ]);
            lines.extend(self.totals().map(|cells| row(cells.map(|cell| number(&cell)))));
            lines.push(String::new());
        }
        if top > 0 && !self.changes.is_empty() {
            lines.push(row([self.kind.row_name()].into_iter().chain(HEADINGS)));
            lines.push(row(["---"].into_iter().chain(HEADINGS.map(|_| "---:"))));
            for change in self.changes.iter().take(top) {
                let mut subject = code(&change.name) + &change.remark().unwrap_or_default();
                subject.extend(
                    change.details().iter().map(|(label, text)| format!("<br>{label}{}", code(text))),
                );
                lines.push(row([subject].into_iter().chain(change.cells().map(|cell| number(&cell)))));
            }
            lines.push(String::new());
        }
        lines.extend(self.rest(top).into_iter().flat_map(|rest| [number(&rest), String::new()]));
        lines.push(self.summary());
        lines.extend(self.notes.iter().flat_map(|note| [String::new(), format!("> {}", prose(note))]));
        finished(&lines)
    }
}

/// A table is split at its pipes before its code spans are read, so those are escaped even there.
fn row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    cells.into_iter().fold("|".into(), |row, cell| format!("{row} {} |", cell.as_ref().replace('|', "\\|")))
}

/// Two means would strike out what lies between their tildes.
fn number(text: &str) -> String {
    text.replace('~', "\\~").replace('<', "&lt;")
}

fn code(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || text.is_empty() { " " } else { "" };
    // Readers disagree on whether a backslash before an escaped pipe undoes the escape.
    format!("{fence}{padding}{}{padding}{fence}", text.replace("\\|", "\\\u{200B}|"))
}

/// A sentence of ours that may quote a name: any word that could be markup becomes code.
fn prose(sentence: &str) -> String {
    let word = |word: &str| {
        let inner = word.trim_end_matches([',', '.', ':', ')']).trim_start_matches(['(', '.']);
        let is_plain = inner.chars().all(|c| c.is_alphanumeric() || "-,%".contains(c));
        if is_plain { word.to_owned() } else { code(word) }
    };
    sentence.split(' ').map(word).collect::<Vec<_>>().join(" ")
}
