//! Text built off the heap. The buffer is a stack: a mark is its length at some earlier time.

use std::{iter, mem};

use super::{Outcome, give, index, out_of_range, range};
use crate::{Fault, Host};

/// How many UTF-16 units may be in the middle of being formatted, joined or replaced.
pub const MAX_SCRATCH_CHARS: usize = 1 << 26;

/// Lends out the buffer together with the host that owns it.
pub(super) fn with_scratch(
    host: &mut dyn Host,
    work: impl FnOnce(&mut dyn Host, &mut Vec<u16>) -> Outcome,
) -> Outcome {
    let mut scratch = mem::take(&mut host.state().scratch);
    let outcome = work(host, &mut scratch);
    host.state().scratch = scratch;
    outcome
}

fn require_room(scratch: &[u16], extra: usize) -> Outcome {
    if scratch.len() + extra <= MAX_SCRATCH_CHARS {
        return Ok(());
    }
    let message = format!("Text being built may have {MAX_SCRATCH_CHARS} characters at most.");
    Err(Fault::throw("System.OutOfMemoryException", message))
}

pub(super) fn push(scratch: &mut Vec<u16>, text: &[u16]) -> Outcome {
    require_room(scratch, text.len())?;
    scratch.extend_from_slice(text);
    Ok(())
}

pub(super) fn mark(host: &mut dyn Host) -> Outcome {
    let length = host.state().scratch.len();
    give(length as i64, host)
}

pub(super) fn release(host: &mut dyn Host) -> Outcome {
    let mark = index(host, 0)?;
    host.state().scratch.truncate(mark);
    Ok(())
}

pub(super) fn char_at(host: &mut dyn Host) -> Outcome {
    let position = index(host, 0)?;
    let unit = *host.state().scratch.get(position).ok_or_else(out_of_range)?;
    give(unit, host)
}

pub(super) fn text(host: &mut dyn Host) -> Outcome {
    let mark = index(host, 0)?;
    with_scratch(host, |host, scratch| host.return_string(scratch.get(mark..).ok_or_else(out_of_range)?))
}

pub(super) fn copy_to(host: &mut dyn Host) -> Outcome {
    let position = index(host, 0)?;
    with_scratch(host, |host, scratch| {
        host.fill_span(1, scratch.get(position..).ok_or_else(out_of_range)?);
        Ok(())
    })
}

pub(super) fn take(host: &mut dyn Host) -> Outcome {
    let (mark, room) = (index(host, 0)?, index(host, 2)?);
    with_scratch(host, |host, scratch| {
        let text = scratch.get(mark..).ok_or_else(out_of_range)?;
        let count = text.len();
        if count <= room {
            host.fill_span(1, text);
            scratch.truncate(mark);
        }
        give(count as i64, host)
    })
}

pub(super) fn append_span(host: &mut dyn Host) -> Outcome {
    with_scratch(host, |host, scratch| push(scratch, &host.span(0)))
}

pub(super) fn append(host: &mut dyn Host) -> Outcome {
    with_scratch(host, |host, scratch| push(scratch, host.string(0).unwrap_or_default()))
}

pub(super) fn append_range(host: &mut dyn Host) -> Outcome {
    with_scratch(host, |host, scratch| push(scratch, range(host, host.string(0))?))
}

pub(super) fn append_chars(host: &mut dyn Host) -> Outcome {
    with_scratch(host, |host, scratch| push(scratch, range(host, host.chars(0))?))
}

pub(super) fn append_char(host: &mut dyn Host) -> Outcome {
    let (unit, repeats) = (host.int(0) as u16, index(host, 1)?);
    let scratch = &mut host.state().scratch;
    require_room(scratch, repeats)?;
    scratch.extend(iter::repeat_n(unit, repeats));
    Ok(())
}

pub(super) fn align(host: &mut dyn Host) -> Outcome {
    let (mark, width) = (index(host, 0)?, host.int(1));
    let scratch = &mut host.state().scratch;
    let length = scratch.len().checked_sub(mark).ok_or_else(out_of_range)?;
    let spaces = (width.unsigned_abs() as usize).saturating_sub(length);
    require_room(scratch, spaces).inspect_err(|_| scratch.truncate(mark))?;
    let at = if width < 0 { scratch.len() } else { mark };
    scratch.splice(at..at, iter::repeat_n(b' '.into(), spaces));
    Ok(())
}
