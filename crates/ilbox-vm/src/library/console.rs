//! `System.Terminal`, which lies under `Console`.

use super::LibraryState;
use super::numbers::number;
use crate::Cause;
use crate::fault::Faulty;
use crate::machine::BindingCall;

fn write(is_error: bool, text: Vec<u16>, ends_line: bool, call: &mut BindingCall) -> Faulty {
    let text = call.state().encoders[usize::from(is_error)].encode(text, ends_line);
    Ok(call.console().write(is_error, text.as_bytes()).map_err(Cause::Io)?)
}

/// Writes what `text` finds a piece at a time, so that a long text needs no copy as long.
fn write_in_pieces(
    is_error: bool,
    ends_line: bool,
    call: &mut BindingCall,
    text: impl for<'call> Fn(&'call mut BindingCall) -> &'call [u16],
) -> Faulty {
    const PIECE: usize = 1 << 16;
    let length = text(call).len();
    (0..length.max(1)).step_by(PIECE).try_for_each(|start| {
        let end = length.min(start + PIECE);
        write(is_error, text(call)[start..end].to_vec(), ends_line && end == length, call)
    })
}

pub fn print(call: &mut BindingCall) -> Faulty {
    write_in_pieces(false, call.flag(1), call, |call| call.text(0).unwrap_or_default())
}

pub fn print_char(call: &mut BindingCall) -> Faulty {
    write(false, vec![call.int(0) as u16], call.flag(1), call)
}

pub fn print_number(call: &mut BindingCall) -> Faulty {
    write(false, number(call).format(&[])?, call.flag(2), call)
}

pub fn print_scratch(call: &mut BindingCall) -> Faulty {
    let (mark, is_error, ends_line) = (call.index(0)?, call.flag(2), call.flag(1));
    let written = write_in_pieces(is_error, ends_line, call, |call| {
        call.state().scratch.since(mark).unwrap_or_default()
    });
    call.state().scratch.release(mark);
    written
}

/// The next unit of the input, which stays there, or `None` at its end.
fn peek(call: &mut BindingCall) -> Faulty<Option<u16>> {
    while call.state().input.unread().is_empty() {
        let bytes = call.console().read(usize::MAX).map_err(Cause::Io)?;
        call.state().input.feed(&bytes);
        if bytes.is_empty() {
            break;
        }
    }
    Ok(call.state().input.unread().first().copied())
}

/// Takes the next unit. If `whole_line_ends`, a carriage return takes its line feed with it.
fn take(whole_line_ends: bool, call: &mut BindingCall) -> Faulty<Option<u16>> {
    let Some(unit) = peek(call)? else { return Ok(None) };
    call.state().input.consume(1);
    if whole_line_ends && unit == u16::from(b'\r') && peek(call)? == Some(b'\n'.into()) {
        call.state().input.consume(1);
    }
    Ok(Some(unit))
}

pub fn read(call: &mut BindingCall) -> Faulty {
    let unit = take(call.flag(0), call)?;
    call.return_int(unit.map_or(-1, i64::from))
}

pub fn append_line(call: &mut BindingCall) -> Faulty {
    let mut is_line = false;
    while peek(call)?.is_some() {
        is_line = true;
        let LibraryState { input, scratch, .. } = call.state();
        let end =
            input.unread().iter().position(|&unit| unit == u16::from(b'\r') || unit == u16::from(b'\n'));
        let length = end.unwrap_or(input.unread().len());
        scratch.push(&input.unread()[..length])?;
        input.consume(length);
        if end.is_some() {
            take(true, call)?;
            break;
        }
    }
    call.return_int(is_line)
}
