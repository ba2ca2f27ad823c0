//! Ordinal comparison, search and hashing of strings and of spans of chars.

use std::borrow::Cow;

use super::{
    Outcome,
    chars::{lower, upper},
    flag, give, index, out_of_range, range,
    scratch::push,
};
use crate::{Fault, Host};

fn with_case(text: &[u16], case: fn(char) -> char) -> Vec<u16> {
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

pub(super) fn append_cased(host: &mut dyn Host) -> Outcome {
    let cased = with_case(&host.span(0), if flag(host, 2) { upper } else { lower });
    let changed = cased != *host.span(0);
    push(&mut host.state().scratch, &cased)?;
    give(changed, host)
}

pub(super) fn equals(host: &mut dyn Host) -> Outcome {
    give(host.string(0) == host.string(1), host)
}

/// The difference of the first units that differ, or else of the lengths.
fn order(a: &[u16], b: &[u16], ignore_case: bool) -> i64 {
    let (a, b) = (folded(a, ignore_case), folded(b, ignore_case));
    let mut differences = a.iter().zip(b.iter()).map(|(&x, &y)| i64::from(x) - i64::from(y));
    differences.find(|&difference| difference != 0).unwrap_or(a.len() as i64 - b.len() as i64)
}

/// Null comes first.
pub(super) fn compare(host: &mut dyn Host) -> Outcome {
    let (Some(a), Some(b)) = (host.string(0), host.string(2)) else {
        return give(i64::from(host.string(0).is_some()) - i64::from(host.string(2).is_some()), host);
    };
    let part = |text, start| -> Result<_, Fault> {
        let rest = <[u16]>::get(text, index(host, start)?..).ok_or_else(out_of_range)?;
        Ok(&rest[..rest.len().min(index(host, 4)?)])
    };
    give(order(part(a, 1)?, part(b, 3)?, flag(host, 5)), host)
}

pub(super) fn compare_spans(host: &mut dyn Host) -> Outcome {
    let order = order(&host.span(0), &host.span(2), flag(host, 4));
    give(order, host)
}

/// FNV-1a over UTF-16 units. .NET seeds its hash afresh in each process, so no value is owed.
fn hash_of(text: &[u16], ignore_case: bool) -> i32 {
    let mix = |hash: u32, &unit: &u16| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193);
    folded(text, ignore_case).iter().fold(0x811C_9DC5, mix).cast_signed()
}

pub(super) fn hash(host: &mut dyn Host) -> Outcome {
    give(hash_of(host.string(0).unwrap_or_default(), flag(host, 1)), host)
}

pub(super) fn hash_span(host: &mut dyn Host) -> Outcome {
    let hash = hash_of(&host.span(0), flag(host, 2));
    give(hash, host)
}

pub(super) fn find(host: &mut dyn Host) -> Outcome {
    search(host, false)
}

pub(super) fn find_last(host: &mut dyn Host) -> Outcome {
    search(host, true)
}

fn search(host: &mut dyn Host, backwards: bool) -> Outcome {
    let (text, sought) = (range(host, host.string(0))?, host.string(3).unwrap_or_default());
    let found = position(text, sought, flag(host, 4), backwards);
    give_position(host, found)
}

fn position(text: &[u16], sought: &[u16], ignore_case: bool, backwards: bool) -> Option<usize> {
    let sought = folded(sought, ignore_case);
    let mut starts = 0..(text.len() + 1).saturating_sub(sought.len());
    let is_match = |&start: &usize| folded(&text[start..start + sought.len()], ignore_case) == sought;
    if backwards { starts.rfind(is_match) } else { starts.find(is_match) }
}

pub(super) fn find_in_span(host: &mut dyn Host) -> Outcome {
    let found = position(&host.span(0), &host.span(2), flag(host, 4), flag(host, 5));
    give(found.map_or(-1, |offset| offset as i64), host)
}

pub(super) fn find_char_in_span(host: &mut dyn Host) -> Outcome {
    let sought = host.int(2) as u16;
    let found = host.span(0).iter().position(|&unit| unit == sought);
    give(found.map_or(-1, |offset| offset as i64), host)
}

pub(super) fn find_char(host: &mut dyn Host) -> Outcome {
    let sought = host.int(3) as u16;
    let found = range(host, host.string(0))?.iter().position(|&unit| unit == sought);
    give_position(host, found)
}

/// Returns a position within the searched range as one within the string.
fn give_position(host: &mut dyn Host, found: Option<usize>) -> Outcome {
    give(found.map_or(-1, |offset| host.int(1) + offset as i64), host)
}

pub(super) fn find_brace(host: &mut dyn Host) -> Outcome {
    let rest = host.string(0).unwrap_or_default().get(index(host, 1)?..).ok_or_else(out_of_range)?;
    let found = rest.iter().position(|&unit| unit == u16::from(b'{') || unit == u16::from(b'}'));
    give(host.int(1) + found.unwrap_or(rest.len()) as i64, host)
}
