//! `System.Terminal`, which lies under `Console`.

use super::{numbers::number, text::utf16};
use crate::Cause;
use crate::fault::Faulty;
use crate::machine::BindingCall;

fn write(is_error: bool, text: Vec<u16>, ends_line: bool, call: &mut BindingCall) -> Faulty {
    let text = call.state().encoders[usize::from(is_error)].encode(text, ends_line);
    Ok(call.console().write(is_error, &text).map_err(Cause::Io)?)
}

pub fn print(call: &mut BindingCall) -> Faulty {
    write(false, call.text(0).unwrap_or_default().to_vec(), call.flag(1), call)
}

pub fn print_char(call: &mut BindingCall) -> Faulty {
    write(false, vec![call.int(0) as u16], call.flag(1), call)
}

pub fn print_number(call: &mut BindingCall) -> Faulty {
    write(false, number(call).format(&[])?, call.flag(2), call)
}

pub fn print_scratch(call: &mut BindingCall) -> Faulty {
    let (mark, scratch) = (call.index(0)?, &mut call.state().scratch);
    let text = scratch.since(mark).unwrap_or_default().to_vec();
    scratch.release(mark);
    write(call.flag(2), text, call.flag(1), call)
}

pub fn append_line(call: &mut BindingCall) -> Faulty {
    let Some(line) = call.console().read_line() else { return call.return_int(false) };
    call.state().scratch.push(&utf16(&line))?;
    call.return_int(true)
}
