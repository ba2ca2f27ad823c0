//! How numbers, JSON and text from the program are written.

use std::borrow::Cow;
use std::time::Duration;

use serde::Serialize;

/// With commas between thousands.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// A number and its noun: `1 box`, `2,000 boxes`.
pub fn counted(number: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}

/// An exact size: `24 bytes`.
pub fn bytes(number: u64) -> String {
    counted(number, "byte", "bytes")
}

/// An exact size in the largest unit that fits: `24 B`, `64 KiB`.
pub fn size(bytes: u64) -> String {
    let units = [("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10)];
    let fits = |&(_, scale): &(_, u64)| bytes >= scale && bytes.is_multiple_of(scale);
    let (unit, scale) = units.into_iter().find(fits).unwrap_or(("B", 1));
    format!("{} {unit}", grouped(bytes / scale))
}

/// A size as people write it. K, KB and KiB all mean 1,024 bytes.
#[cfg(feature = "parse-size")]
pub fn parse_size(text: &str) -> Result<u64, String> {
    match parse_size::Config::new().with_binary().parse_size(text) {
        Ok(0) => Err("the size must be more than 0".into()),
        Ok(bytes) => Ok(bytes),
        Err(error) => Err(format!("{error}; write a size such as 65536, 64K or 4MiB")),
    }
}

/// A share, to a tenth of a percent. Only none is `0%`, and only all is `100%`.
pub fn percent(part: u64, whole: u64) -> String {
    match (part, 100.0 * part as f64 / whole as f64) {
        (0, _) => "0%".into(),
        _ if part == whole => "100%".into(),
        (_, ..0.05) => "<0.1%".into(),
        (_, share) => format!("{:.1}%", share.min(99.9)),
    }
}

/// A pause, in milliseconds.
pub fn milliseconds(duration: Duration) -> String {
    format!("{:.3} ms", duration.as_secs_f64() * 1000.0)
}

/// At most so many characters, and then `...` if there were more.
pub(crate) fn clipped_to(text: &str, longest: usize) -> String {
    match (text.len() > longest).then(|| text.char_indices().nth(longest)).flatten() {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// No line of a table is longer.
pub(crate) const WIDTH: usize = 100;

/// Lines that hold `words` after `label`, and stay clear of the label's columns.
pub(crate) fn wrapped(label: &str, words: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match (lines.last_mut(), word.as_ref()) {
            (None, word) => lines.push(format!("{label}{word}")),
            (Some(line), word) if line.chars().count() + word.chars().count() < WIDTH => {
                line.extend([" ", word])
            }
            (Some(_), word) => lines.push(" ".repeat(label.chars().count()) + word),
        }
    }
    lines
}

/// A whole file of JSON: the version of its schema, and then the members of `body`.
pub(crate) fn json(schema: u32, body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct File<T> {
        schema: u32,
        #[serde(flatten)]
        body: T,
    }
    let text = serde_json::to_string_pretty(&File { schema, body }).expect("plain records always serialize");
    printable_json(text) + "\n"
}

/// JSON with the same value, in which whatever [`printable`] would spell out is an escape.
pub(crate) fn printable_json(json: String) -> String {
    // JSON has its own escapes below the space, and the rest can stand only inside a string.
    match escaped(&json, |c| c > ' ' && is_control(c), |c| format!("\\u{:04x}", u32::from(c))) {
        Cow::Borrowed(_) => json,
        Cow::Owned(json) => json,
    }
}

/// Spells out the characters with which a name or a message could move a terminal's cursor, or reorder
/// what it shows.
pub fn printable(text: &str) -> Cow<'_, str> {
    escaped(text, is_control, |c| c.escape_default().to_string())
}

/// A line of source in which each character keeps its column. The renderer of snippets draws ASCII's controls.
pub(crate) fn printable_in_place(line: &str) -> Cow<'_, str> {
    escaped(line, |c| !c.is_ascii() && is_control(c), |_| char::REPLACEMENT_CHARACTER.into())
}

/// The C0 and C1 controls, Unicode's controls of direction, and its separators of lines and paragraphs.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{206F}')
}

fn escaped(text: &str, needs_escape: impl Fn(char) -> bool, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    if !text.contains(&needs_escape) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    text.chars().for_each(|c| if needs_escape(c) { safe.push_str(&escape(c)) } else { safe.push(c) });
    safe.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_thousands() {
        assert_eq!([0, 999, 1000, 24_000_000].map(grouped), ["0", "999", "1,000", "24,000,000"]);
    }

    #[test]
    fn spells_out_terminal_escapes() {
        assert_eq!(printable("a\u{1b}[2J\nü"), "a\\u{1b}[2J\\nü");
    }
}
