//! `System.Text.Scratch`: text that is built off the heap.

use ilbox_library::{Scratch, Throw};

use super::text::range;
use crate::fault::Faulty;
use crate::machine::BindingCall;

/// Lends out the buffer together with the call that owns it.
fn with_scratch(
    call: &mut BindingCall,
    work: impl FnOnce(&mut BindingCall, &mut Scratch) -> Faulty,
) -> Faulty {
    let mut scratch = std::mem::take(&mut call.state().scratch);
    let outcome = work(call, &mut scratch);
    call.state().scratch = scratch;
    outcome
}

pub fn char_at(call: &mut BindingCall) -> Faulty {
    let position = call.index(0)?;
    let unit = *call.state().scratch.since(position)?.first().ok_or(Throw::OUT_OF_RANGE)?;
    call.return_int(unit)
}

pub fn text(call: &mut BindingCall) -> Faulty {
    with_scratch(call, |call, scratch| call.return_string(scratch.since(call.index(0)?)?))
}

pub fn copy_to(call: &mut BindingCall) -> Faulty {
    with_scratch(call, |call, scratch| {
        Ok(scratch.since(call.index(0)?).map(|text| call.fill_span(1, text))?)
    })
}

pub fn take(call: &mut BindingCall) -> Faulty {
    with_scratch(call, |call, scratch| {
        let length = scratch.take(call.index(0)?, call.index(2)?, |text| call.fill_span(1, text))?;
        call.return_int(length as i64)
    })
}

pub fn align(call: &mut BindingCall) -> Faulty {
    with_scratch(call, |call, scratch| Ok(scratch.align(call.index(0)?, call.int(1) as i32)?))
}

pub fn append(call: &mut BindingCall) -> Faulty {
    with_scratch(call, |call, scratch| Ok(scratch.push(call.text(0).unwrap_or_default())?))
}

pub fn append_char(call: &mut BindingCall) -> Faulty {
    let (unit, count) = (call.int(0) as u16, call.index(1)?);
    Ok(call.state().scratch.repeat(unit, count)?)
}

pub fn append_range(call: &mut BindingCall) -> Faulty {
    with_scratch(call, |call, scratch| Ok(scratch.push(range(call)?)?))
}

pub fn append_span(call: &mut BindingCall) -> Faulty {
    with_scratch(call, |call, scratch| Ok(scratch.push(&call.span(0))?))
}
