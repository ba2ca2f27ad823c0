//! The frames of the running thread, and where an instruction lies, for stack traces.

use ilbox_compile::Op;
use ilbox_il::{Action, ImplFlags, KnownType, Name, byte_offsets};
use ilbox_types::Standing;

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

/// A guess at whether .NET's precompiled library has the frame at a level as a part of its caller's.
pub fn is_inlined(call: &mut BindingCall) -> Faulty {
    const MOST_INSTRUCTIONS: usize = 24;
    let level = call.index(0)?;
    let below = level.wrapping_sub(1);
    let is_direct = matches!(call.op_at(below), Some(Op::Call { .. } | Op::CallOnObject { .. }));
    let methods = call.visible_frame(level).zip(call.visible_frame(below)).filter(|_| is_direct);
    let types = call.types();
    let is_inlined = methods.is_some_and(|((callee, _), (caller, _))| {
        let (def, flags) = (&types.method(callee).def, types.method(callee).def.impl_flags);
        [callee, caller].iter().all(|&it| types.standing(types.method(it).owner) == Standing::Framework)
            && !flags.contains(ImplFlags::NO_INLINING)
            && def.body.as_deref().is_some_and(|body| {
                (flags.contains(ImplFlags::AGGRESSIVE_INLINING)
                    || body.instructions.len() <= MOST_INSTRUCTIONS)
                    && body.handlers.is_empty()
                    && body.instructions.iter().any(|it| it.opcode.action() == Action::Return)
            })
    });
    call.return_int(is_inlined)
}

/// How many frames of its own .NET's runtime has when it throws this exception for the op of a frame.
pub fn helper_frames(call: &mut BindingCall) -> Faulty {
    use KnownType::{
        ArrayTypeMismatchException, IndexOutOfRangeException, InvalidCastException, OverflowException,
    };
    let (op, thrown) = (call.op_at(call.index(0)?), call.type_of(1)?);
    let types = call.types();
    let is = |known| types.is_known(thrown, known);
    let count = match op {
        Some(
            Op::NewVector { .. } | Op::NewArray { .. } | Op::GridAddress { .. } | Op::ArrayAddress { .. },
        ) => 0,
        Some(Op::Unbox { .. } | Op::Unbox32 { .. } | Op::Unbox64 { .. } | Op::UnboxNullable { .. }) => {
            if is(InvalidCastException) { 4 } else { 1 }
        }
        _ if is(InvalidCastException) || is(ArrayTypeMismatchException) => 2,
        _ => (is(IndexOutOfRangeException) || is(OverflowException)).into(),
    };
    call.return_int(count)
}

pub fn report_earlier_frame(call: &mut BindingCall) -> Faulty {
    let (method, instruction) = (method(call, 0)?, call.int(1));
    call.report_earlier_frame(method, instruction as u32);
    Ok(())
}

pub fn report_words(call: &mut BindingCall) -> Faulty {
    call.report_words(call.index(0)?, 1, call.index(2)?, call.flag(3));
    Ok(())
}

pub fn stop_reporting(call: &mut BindingCall) -> Faulty {
    call.stop_reporting();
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
