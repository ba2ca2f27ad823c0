//! Comparing, searching and making strings and spans of chars.

use ilbox_library::text::{self, order, position, with_case};
use ilbox_library::{Throw, chars};

use crate::fault::Faulty;
use crate::machine::BindingCall;

pub fn utf16(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

/// The part of a string or a `char[]` that arguments 0 to 2 give. Null is empty.
pub fn range<'call>(call: &'call BindingCall) -> Faulty<&'call [u16]> {
    Ok(text::range(call.text(0).unwrap_or_default(), call.index(1)?, call.index(2)?)?)
}

pub fn pending_message(call: &mut BindingCall) -> Faulty {
    call.take_pending_message().map_or(Ok(()), |text| call.return_string(&utf16(&text)))
}

pub fn category(call: &mut BindingCall) -> Faulty {
    call.return_int(chars::category(call.int(0) as u32) as i64)
}

pub fn append_cased(call: &mut BindingCall) -> Faulty {
    let cased = with_case(&call.span(0), if call.flag(2) { chars::upper } else { chars::lower });
    call.state().scratch.push(&cased)?;
    call.return_int(cased != *call.span(0))
}

/// Null comes first.
pub fn compare(call: &mut BindingCall) -> Faulty {
    let (Some(a), Some(b)) = (call.text(0), call.text(2)) else {
        return call.return_int(i64::from(call.text(0).is_some()) - i64::from(call.text(2).is_some()));
    };
    let part = |text, start| -> Faulty<_> {
        let rest = <[u16]>::get(text, call.index(start)?..).ok_or(Throw::OUT_OF_RANGE)?;
        Ok(&rest[..rest.len().min(call.index(4)?)])
    };
    call.return_int(order(part(a, 1)?, part(b, 3)?, call.flag(5)))
}

/// Returns a position within a range that begins at `start` as one within the whole, or else -1.
fn return_position(start: i64, found: Option<usize>, call: &mut BindingCall) -> Faulty {
    call.return_int(found.map_or(-1, |offset| start + offset as i64))
}

pub fn find(call: &mut BindingCall, backwards: bool) -> Faulty {
    let found = position(range(call)?, call.text(3).unwrap_or_default(), call.flag(4), backwards);
    return_position(call.int(1), found, call)
}

pub fn find_char(call: &mut BindingCall) -> Faulty {
    let sought = call.int(3) as u16;
    return_position(call.int(1), range(call)?.iter().position(|&unit| unit == sought), call)
}

pub fn find_in_span(call: &mut BindingCall) -> Faulty {
    return_position(0, position(&call.span(0), &call.span(2), call.flag(4), call.flag(5)), call)
}

pub fn find_char_in_span(call: &mut BindingCall) -> Faulty {
    let sought = call.int(2) as u16;
    return_position(0, call.span(0).iter().position(|&unit| unit == sought), call)
}

pub fn find_brace(call: &mut BindingCall) -> Faulty {
    let rest = call.text(0).unwrap_or_default().get(call.index(1)?..).ok_or(Throw::OUT_OF_RANGE)?;
    let found = rest.iter().position(|&unit| unit == u16::from(b'{') || unit == u16::from(b'}'));
    return_position(call.int(1), found.or(Some(rest.len())), call)
}
