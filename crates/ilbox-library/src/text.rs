//! Ordinal comparison, search, hashing and encoding of text.

use std::borrow::Cow;

use crate::Throw;
use crate::chars::upper;

/// `count` units from `start`.
pub fn range(text: &[u16], start: usize, count: usize) -> Result<&[u16], Throw> {
    text.get(start..).and_then(|rest| rest.get(..count)).ok_or(Throw::OUT_OF_RANGE)
}

/// The text with each character mapped. A lone surrogate stays as it is.
pub fn with_case(text: &[u16], case: fn(char) -> char) -> Vec<u16> {
    let mut cased = Vec::with_capacity(text.len());
    for decoded in char::decode_utf16(text.iter().copied()) {
        match decoded {
            Ok(letter) => cased.extend_from_slice(case(letter).encode_utf16(&mut [0; 2])),
            Err(lone) => cased.push(lone.unpaired_surrogate()),
        }
    }
    cased
}

fn folded(text: &[u16], ignore_case: bool) -> Cow<'_, [u16]> {
    if ignore_case { with_case(text, upper).into() } else { text.into() }
}

/// The difference of the first units that differ, or else of the lengths.
pub fn order(a: &[u16], b: &[u16], ignore_case: bool) -> i64 {
    let (a, b) = (folded(a, ignore_case), folded(b, ignore_case));
    let mut differences = a.iter().zip(b.iter()).map(|(&x, &y)| i64::from(x) - i64::from(y));
    differences.find(|&difference| difference != 0).unwrap_or(a.len() as i64 - b.len() as i64)
}

/// FNV-1a over UTF-16 units. .NET seeds its hash afresh in each process, so no value is owed.
pub fn hash(text: &[u16], ignore_case: bool) -> i32 {
    let mix = |hash: u32, &unit: &u16| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193);
    folded(text, ignore_case).iter().fold(0x811C_9DC5, mix).cast_signed()
}

/// Where `sought` first occurs, or last.
pub fn position(text: &[u16], sought: &[u16], ignore_case: bool, backwards: bool) -> Option<usize> {
    let sought = folded(sought, ignore_case);
    let mut starts = 0..(text.len() + 1).saturating_sub(sought.len());
    let is_match = |&start: &usize| folded(&text[start..start + sought.len()], ignore_case) == sought;
    if backwards { starts.rfind(is_match) } else { starts.find(is_match) }
}

/// Turns a stream of text into UTF-8. A surrogate pair may be split between two writes, so a first half waits.
#[derive(Debug, Default)]
pub struct Encoder(Option<u16>);

impl Encoder {
    /// What to write for this text, and a line's end if that is asked for.
    pub fn encode(&mut self, mut text: Vec<u16>, ends_line: bool) -> String {
        text.splice(..0, self.0.take());
        text.extend(ends_line.then_some(u16::from(b'\n')));
        self.0 = text.pop_if(|unit| (0xD800..0xDC00).contains(unit));
        String::from_utf16_lossy(&text)
    }
}
