//! Ordinal comparison, search and hashing of strings.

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
    let text = host.string(0).unwrap_or_default();
    let cased = with_case(text, if flag(host, 1) { upper } else { lower });
    let changed = cased != text;
    push(&mut host.state().scratch, &cased)?;
    give(changed, host)
}

pub(super) fn equals(host: &mut dyn Host) -> Outcome {
    give(host.string(0) == host.string(1), host)
}

/// Gives the difference of the first units that differ, or else of the lengths. Null comes first.
pub(super) fn compare(host: &mut dyn Host) -> Outcome {
    let (Some(a), Some(b)) = (host.string(0), host.string(2)) else {
        return give(i64::from(host.string(0).is_some()) - i64::from(host.string(2).is_some()), host);
    };
    let part = |text, start| -> Result<_, Fault> {
        let rest = <[u16]>::get(text, index(host, start)?..).ok_or_else(out_of_range)?;
        Ok(folded(&rest[..rest.len().min(index(host, 4)?)], flag(host, 5)))
    };
    let (a, b) = (part(a, 1)?, part(b, 3)?);
    let mut differences = a.iter().zip(b.iter()).map(|(&x, &y)| i64::from(x) - i64::from(y));
    let order = differences.find(|&difference| difference != 0).unwrap_or(a.len() as i64 - b.len() as i64);
    give(order, host)
}

/// FNV-1a over UTF-16 units. .NET seeds its hash afresh in each process, so no value is owed.
pub(super) fn hash(host: &mut dyn Host) -> Outcome {
    let text = folded(host.string(0).unwrap_or_default(), flag(host, 1));
    let hash =
        text.iter().fold(0x811C_9DC5_u32, |hash, &unit| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193));
    give(hash.cast_signed(), host)
}

pub(super) fn find(host: &mut dyn Host) -> Outcome {
    search(host, false)
}

pub(super) fn find_last(host: &mut dyn Host) -> Outcome {
    search(host, true)
}

fn search(host: &mut dyn Host, backwards: bool) -> Outcome {
    let (text, ignore_case) = (range(host, host.string(0))?, flag(host, 4));
    let sought = folded(host.string(3).unwrap_or_default(), ignore_case);
    let mut starts = 0..(text.len() + 1).saturating_sub(sought.len());
    let is_match = |&start: &usize| folded(&text[start..start + sought.len()], ignore_case) == sought;
    let found = if backwards { starts.rfind(is_match) } else { starts.find(is_match) };
    give_position(host, found)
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
