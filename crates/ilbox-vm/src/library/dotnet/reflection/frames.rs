//! The frames of the running thread, and where an instruction lies, for stack traces.

use ilbox_il::{Name, byte_offsets};

use super::{method, return_method};
use crate::fault::Faulty;
use crate::library::text::utf16;
use crate::machine::BindingCall;

pub fn method_at(call: &mut BindingCall) -> Faulty {
    return_method(call, call.visible_frame(call.index(0)?).map(|(method, _)| method))
}

pub fn instruction_at(call: &mut BindingCall) -> Faulty {
    call.return_int(call.visible_frame(call.index(0)?).map_or(0, |(_, instruction)| instruction))
}

pub fn report_earlier_frame(call: &mut BindingCall) -> Faulty {
    let (method, instruction) = (method(call, 0)?, call.int(1));
    call.report_earlier_frame(method, instruction as u32);
    Ok(())
}

pub fn byte_offset(call: &mut BindingCall) -> Faulty {
    let (method, index) = (method(call, 0)?, call.index(1)?);
    let body = call.types().method(method).def.body.as_deref();
    let offset = body.and_then(|body| byte_offsets(body.instructions.get(..index)?).pop());
    call.return_int(offset.unwrap_or(-1))
}

fn source(call: &mut BindingCall) -> Faulty<Option<(Name, u32)>> {
    let (method, index) = (method(call, 0)?, call.index(1)?);
    let body = call.types().method(method).def.body.as_deref();
    let source = body.and_then(|body| body.instructions.get(index)?.source.as_ref());
    Ok(source.map(|source| (source.file.clone(), source.line)))
}

pub fn source_file(call: &mut BindingCall) -> Faulty {
    source(call)?.map_or(Ok(()), |(file, _)| call.return_string(&utf16(&file)))
}

pub fn source_line(call: &mut BindingCall) -> Faulty {
    source(call).and_then(|source| call.return_int(source.map_or(0, |(_, line)| line)))
}
