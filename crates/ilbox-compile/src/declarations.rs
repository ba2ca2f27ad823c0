//! Finds the place of a fault that lies in a method's declarations: its signature, its locals and its handlers.

use ilbox_il::{HandlerKind, Position, TypeSig};
use ilbox_types::{MethodId, TypeSystem};
use rustc_hash::FxHashMap;

use crate::frame::VariableId;
use crate::kind::value_kind;
use crate::{CompileError, Problem};

/// Every type in the method's declarations that cannot be used, each at its place.
pub fn declaration_faults(types: &mut TypeSystem, method: MethodId) -> Vec<CompileError> {
    let (def, context) = (types.method(method).def.clone(), types.method(method).context.clone());
    let mut faults = Vec::new();
    let mut check = |sig: &TypeSig, is_variable: bool, position: Position, instruction: Option<u32>| {
        let mut problems: Vec<Problem> =
            types.missing_names(sig, &context).into_iter().map(Into::into).collect();
        if problems.is_empty() {
            let ty = types.resolve_type(sig, &context).map_err(Problem::from);
            let size =
                ty.and_then(|ty| if is_variable { value_kind(types, ty)?.slots(types) } else { Ok(0) });
            problems.extend(size.err());
        }
        faults.extend(problems.into_iter().map(|problem| CompileError {
            problem,
            method,
            instruction,
            position,
        }));
    };
    check(&def.sig.returns, false, def.returns_position, None);
    for (sig, param) in def.sig.params.iter().zip(&def.params) {
        check(sig, false, param.position, None);
    }
    let Some(body) = &def.body else { return faults };
    // Compiled code has no line that declares a local, so its fault is shown where it is first used.
    let uses = body.instructions.iter().enumerate().rev();
    let first_uses: FxHashMap<_, _> =
        uses.filter_map(|(index, it)| Some((VariableId::used_by(it, false)?, index as u32))).collect();
    for (local, number) in body.locals.iter().zip(0..=u16::MAX) {
        check(&local.ty, true, local.position, first_uses.get(&VariableId::Local(number)).copied());
    }
    for handler in &body.handlers {
        if let HandlerKind::Catch(caught) = &handler.kind {
            check(caught, false, handler.position, Some(handler.code.start));
        }
    }
    faults
}

/// Puts a problem that belongs to no instruction at the declaration that has it, or else at the method's name.
pub(crate) fn blame(types: &mut TypeSystem, method: MethodId, problem: Problem) -> CompileError {
    let (message, position) = (problem.to_string(), types.method(method).def.position);
    let declared = declaration_faults(types, method).into_iter().find(|fault| fault.to_string() == message);
    declared.unwrap_or(CompileError { problem, method, instruction: None, position })
}
