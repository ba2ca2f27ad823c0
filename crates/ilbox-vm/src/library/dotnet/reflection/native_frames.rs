//! How .NET's stack would differ from ilbox's, so that an exception's record has its size.

use ilbox_compile::Op;
use ilbox_il::{Action, Body, ImplFlags, KnownType, MethodDef};
use ilbox_types::Standing;
use std::sync::Arc;

use crate::fault::Faulty;
use crate::machine::BindingCall;

/// The longest method that is taken to be inlined unasked.
const MOST_INLINED_INSTRUCTIONS: usize = 24;

/// A guess at whether .NET's precompiled library lacks the frame at a level.
pub fn is_optimised_away(call: &mut BindingCall) -> Faulty {
    let level = call.index(0)?;
    let is_gone = is_inlined(call, level) || has_tail_called(call, level);
    call.return_int(is_gone)
}

/// The method of a frame and the instruction that it is at, if the frame is the library's and has no handlers.
fn simple_frame(call: &mut BindingCall, level: usize) -> Option<(Arc<MethodDef>, usize)> {
    let (method, instruction) = call.visible_frame(level).filter(|_| is_frameworks(call, level))?;
    let def = call.types().method(method).def.clone();
    let is_simple =
        def.body.as_ref()?.handlers.is_empty() && !def.impl_flags.contains(ImplFlags::NO_INLINING);
    is_simple.then_some((def, instruction as usize))
}

fn is_frameworks(call: &mut BindingCall, level: usize) -> bool {
    let (frame, types) = (call.visible_frame(level), call.types());
    frame.is_some_and(|(method, _)| types.standing(types.method(method).owner) == Standing::Framework)
}

/// A method that only throws is neither inlined nor jumped to.
fn returns(body: &Body) -> bool {
    body.instructions.iter().any(|it| it.opcode.action() == Action::Return)
}

fn is_inlined(call: &mut BindingCall, level: usize) -> bool {
    let below = level.wrapping_sub(1);
    let is_short = |def: &MethodDef, body: &Body| {
        def.impl_flags.contains(ImplFlags::AGGRESSIVE_INLINING)
            || body.instructions.len() <= MOST_INLINED_INSTRUCTIONS
    };
    matches!(call.op_at(below), Some(Op::Call { .. } | Op::CallOnObject { .. }))
        && is_frameworks(call, below)
        && simple_frame(call, level).is_some_and(|(def, _)| {
            def.body.as_deref().is_some_and(|body| is_short(&def, body) && returns(body))
        })
}

/// Whether the frame, and each that is inlined into it, has only to return what the next one does.
fn has_tail_called(call: &mut BindingCall, mut level: usize) -> bool {
    loop {
        let is_at_end = simple_frame(call, level).is_some_and(|(def, at)| {
            let next = def
                .body
                .as_deref()
                .filter(|it| it.locals.is_empty())
                .and_then(|it| it.instructions.get(at + 1));
            next.is_some_and(|it| it.opcode.action() == Action::Return)
        });
        level += 1;
        if !is_at_end || !is_inlined(call, level) {
            let (callee, types) = (call.visible_frame(level).filter(|_| is_at_end), call.types());
            return callee.is_some_and(|(it, _)| types.method(it).def.body.as_deref().is_some_and(returns));
        }
    }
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
