//! The boxes that .NET 10 does not allocate.
//!
//! Each rule is a shape of IL whose bytes were measured there; `docs/profile.md` lists them. A box of any
//! other shape is left unmarked, though inlining may let .NET remove it too.

use ilbox_compile::{BoxIdiom, Use};
use ilbox_il::{Action, KnownMethod, Prefix};
use ilbox_types::{MethodId, TypeId, TypeSystem};

use super::Tier;
use super::flow::Flow;

/// How far before `HasFlag` the box of its receiver is looked for.
const FARTHEST_RECEIVER: usize = 32;

pub(super) fn of_box(types: &mut TypeSystem, flow: &Flow, index: usize, boxed: TypeId) -> Option<Tier> {
    let written = flow.type_operand(types, index)?;
    let ahead = |distance: u32| {
        let at = index + distance as usize;
        flow.instruction(at).filter(|_| flow.is_straight(index, at))
    };
    if BoxIdiom::find(types, &flow.method.context, written, ahead).is_some() {
        return Some(Tier::Unoptimised);
    }
    let used = flow.direct_use_of(index)?;
    let is_removed = match used.action {
        Action::Pop => true,
        _ if written != boxed => false,
        Action::Compare(_) => flow.action(used.index - 1) == Some(Action::LoadNull),
        Action::Call | Action::CallVirtual => is_called_without_box(types, flow, used, boxed),
        // These two are moved to the stack, which is never done in a loop.
        _ if flow.is_in_loop(index) => false,
        Action::Unbox => flow.following_action(used.index + 1) == Some(Action::LoadField),
        Action::StoreLocal => is_only_unboxed(flow, used.index),
        _ => false,
    };
    is_removed.then_some(Tier::Optimised)
}

pub(super) fn of_constrained_call(
    types: &mut TypeSystem,
    flow: &Flow,
    call: usize,
    ty: TypeId,
) -> Option<Tier> {
    let method = flow.method_operand(types, call)?;
    let is_removed = is_get_type(types, method) || is_flag_test(types, flow, call, ty);
    is_removed.then_some(Tier::Optimised)
}

pub(super) fn is_get_type(types: &TypeSystem, method: MethodId) -> bool {
    types.is_known_method(method, KnownMethod::GetType)
}

/// `stloc; ldloc; unbox.any`, with a local that has no other use.
fn is_only_unboxed(flow: &Flow, store: usize) -> bool {
    flow.following_action(store + 1) == Some(Action::LoadLocal)
        && flow.following_action(store + 2) == Some(Action::UnboxAny)
        && flow.variable(store + 1) == flow.variable(store)
        && flow.variable(store).is_some_and(|local| flow.mentions_of(local) == 2)
}

fn is_called_without_box(types: &mut TypeSystem, flow: &Flow, used: Use, ty: TypeId) -> bool {
    let Some(method) = flow.method_operand(types, used.index) else { return false };
    let (owner, parameters) = (types.method(method).owner, types.method(method).def.sig.params.len());
    if is_flag_test(types, flow, used.index, ty) {
        return true;
    }
    let has_own_body = |types: &mut TypeSystem| {
        used.action == Action::CallVirtual
            && types.is_assignable(ty, owner)
            && types.resolve_override(ty, method).is_ok_and(|body| types.method(body).owner == ty)
    };
    used.operands_above == parameters && (is_get_type(types, method) || has_own_body(types))
}

/// Whether a call is of `Enum.HasFlag`, with both operands boxed there and then from a `ty`.
fn is_flag_test(types: &mut TypeSystem, flow: &Flow, call: usize, ty: TypeId) -> bool {
    if !flow.method_operand(types, call).is_some_and(|it| types.is_known_method(it, KnownMethod::HasFlag)) {
        return false;
    }
    let operands = (call.saturating_sub(FARTHEST_RECEIVER)..call).filter(|&index| {
        let is_operand = match flow.action(index) {
            Some(Action::Box) => flow.direct_use_of(index).is_some_and(|used| used.index == call),
            Some(Action::Prefix(Prefix::Constrained)) => index + 1 == call,
            _ => false,
        };
        is_operand && flow.type_operand(types, index) == Some(ty)
    });
    operands.count() == 2
}
