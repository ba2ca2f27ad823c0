//! What the backslashes in a string or a name stand for.

use std::borrow::Cow;

/// A stretch of quoted text, with its escapes carried out.
pub(crate) enum Piece<'a> {
    /// Plain text, or a run of octal escapes, which ILAsm takes for bytes of UTF-8.
    Bytes(&'a [u8]),
    /// `\u` and four hex digits, which ILSpy writes.
    Unit(u16),
    /// A character whose backslash means nothing.
    Needless(char),
}

impl Piece<'_> {
    pub fn push_utf16(&self, units: &mut Vec<u16>) {
        match *self {
            Self::Bytes(bytes) => {
                for chunk in bytes.utf8_chunks() {
                    units.extend(chunk.valid().encode_utf16());
                    // Bytes that are no UTF-8 are Latin-1, so `\351` is é.
                    units.extend(chunk.invalid().iter().copied().map(u16::from));
                }
            }
            Self::Unit(unit) => units.push(unit),
            Self::Needless(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
        }
    }

    pub fn push_bytes(&self, bytes: &mut Vec<u8>) {
        match *self {
            Self::Bytes(own) => bytes.extend(own),
            Self::Unit(unit) => bytes.extend(String::from_utf16_lossy(&[unit]).bytes()),
            Self::Needless(character) => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
}

pub(crate) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return Cow::Borrowed(text);
    }
    let mut units = Vec::new();
    for_each_piece(text, |piece| piece.push_utf16(&mut units));
    Cow::Owned(String::from_utf16_lossy(&units))
}

pub(crate) fn for_each_piece(text: &str, mut take: impl FnMut(Piece)) {
    let mut rest = text;
    while let Some(backslash) = rest.find('\\') {
        take(Piece::Bytes(&rest.as_bytes()[..backslash]));
        rest = escape(&rest[backslash..], &mut take);
    }
    take(Piece::Bytes(rest.as_bytes()));
}

/// Carries out the escape that starts the text, and gives what follows it.
fn escape<'a>(text: &'a str, take: &mut impl FnMut(Piece)) -> &'a str {
    let (mut octal, mut rest) = (Vec::new(), text);
    while let Some((byte @ ..0x100, after)) = rest.strip_prefix('\\').and_then(|after| digits(after, 3, 8)) {
        octal.push(byte as u8);
        rest = after;
    }
    if !octal.is_empty() {
        take(Piece::Bytes(&octal));
        return rest;
    }
    if let Some((unit, rest)) = text.strip_prefix("\\u").and_then(|after| digits(after, 4, 16)) {
        take(Piece::Unit(unit));
        return rest;
    }
    let mut characters = text[1..].chars();
    take(match characters.next() {
        Some('\r' | '\n') | None => return characters.as_str().trim_start(),
        Some('0') => Piece::Bytes(b"\0"),
        Some('a') => Piece::Bytes(b"\x07"),
        Some('b') => Piece::Bytes(b"\x08"),
        Some('f') => Piece::Bytes(b"\x0C"),
        Some('n') => Piece::Bytes(b"\n"),
        Some('r') => Piece::Bytes(b"\r"),
        Some('t') => Piece::Bytes(b"\t"),
        Some('v') => Piece::Bytes(b"\x0B"),
        Some('\\' | '"' | '\'' | '?') => Piece::Bytes(&text.as_bytes()[1..2]),
        Some(other) => Piece::Needless(other),
    });
    characters.as_str()
}

/// The value of so many digits at the start of the text, and the text after them.
fn digits(text: &str, count: usize, radix: u32) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(count)?;
    let value = digits.chars().try_fold(0, |value, digit| Some(value * radix + digit.to_digit(radix)?))?;
    Some((value as u16, rest))
}
