//! The boxes that .NET 10 does not allocate.
//!
//! Each rule is a shape of IL whose bytes were measured there; `docs/profile.md` lists them. A box of any
//! other shape is left unmarked, though inlining may let .NET remove it too.

use ilbox_compile::{BoxIdiom, Use};
use ilbox_il::{Action, Comparison, ImplFlags, KnownMethod, Operand, Prefix, Relation, TypeSig};
use ilbox_types::{Context, MethodId, TypeId, TypeKind, TypeSystem};

use super::Tier;
use super::flow::Flow;

/// How far before `HasFlag` the box of its receiver is looked for.
const FARTHEST_RECEIVER: usize = 32;
/// The largest value whose box is moved to the stack.
const LARGEST_ON_STACK: u32 = 528;
/// .NET optimises no method with 60,000 bytes, 8,000 uses of variables, 2,000 variables or 2,000 basic blocks.
/// These stay below that however it counts.
const MOST_INSTRUCTIONS: usize = 6000;
const MOST_VARIABLES_OR_BRANCHES: usize = 1000;

pub(super) fn of_box(types: &mut TypeSystem, flow: &Flow, index: usize, boxed: TypeId) -> Option<Tier> {
    let written = flow.type_operand(types, index)?;
    let is_nullable = written != boxed;
    let ahead = |distance: u32| {
        let at = index + distance as usize;
        flow.instruction(at).filter(|_| flow.is_straight(index, at))
    };
    if let Some((idiom, length)) = BoxIdiom::find(types, &flow.method.context, written, ahead) {
        let is_type_test = flow.action(index + 1) == Some(Action::IsInstance);
        return match is_type_test {
            true if (index..=index + length as usize).any(|at| is_looked_up(types, flow, at)) => None,
            true if is_nullable && !is_variable(flow, index) => {
                when_optimised(flow, !flow.may_be_rare(index))
            }
            false if idiom == BoxIdiom::ComparedWithNull && !is_null_test(flow, index + 2) => None,
            _ => Some(Tier::Unoptimised),
        };
    }
    // In code that seldom runs, a helper boxes a `Nullable`, and that call stays.
    let used = flow.direct_use_of(index).filter(|_| !(is_nullable && flow.may_be_rare(index)))?;
    let is_cast = |&at: &usize| matches!(flow.action(at), Some(Action::CastClass | Action::IsInstance));
    if (index..used.index).filter(is_cast).chain([index, used.index]).any(|at| is_looked_up(types, flow, at))
    {
        return None;
    }
    let callee = flow.method_operand(types, used.index);
    if callee.is_some_and(|it| types.is_known_method(it, KnownMethod::ThrowIfNull))
        && used.operands_above == 1
    {
        return of_null_check(types, flow, index, used, written);
    }
    let fits_on_stack = !is_nullable
        && !flow.is_in_loop(index)
        && types.value_layout(boxed).is_ok_and(|layout| layout.size <= LARGEST_ON_STACK);
    // The result of a call is written straight into its box, which then cannot simply be dropped.
    let can_be_dropped = is_loaded(flow, index);
    let is_removed = match used.action {
        Action::Pop => can_be_dropped || fits_on_stack,
        _ if is_nullable => false,
        Action::Compare(_) => is_null_test(flow, used.index) && (can_be_dropped || fits_on_stack),
        Action::Call | Action::CallVirtual => is_called_without_box(types, flow, used, boxed, can_be_dropped),
        Action::Unbox => fits_on_stack && flow.following_action(used.index + 1) == Some(Action::LoadField),
        Action::StoreLocal => fits_on_stack && is_only_unboxed(types, flow, used.index, boxed),
        _ => false,
    };
    when_optimised(flow, is_removed)
}

pub(super) fn of_constrained_call(
    types: &mut TypeSystem,
    flow: &Flow,
    call: usize,
    ty: TypeId,
) -> Option<Tier> {
    let method = flow.method_operand(types, call)?;
    if flow.type_operand(types, call - 1) != Some(ty) || is_looked_up(types, flow, call - 1) {
        return None;
    }
    when_optimised(flow, is_get_type(types, method) || is_flag_test(types, flow, call, ty))
}

pub(super) fn is_get_type(types: &TypeSystem, method: MethodId) -> bool {
    types.is_known_method(method, KnownMethod::GetType)
}

/// Tier 1, if the box is removed there and the method ever gets there.
fn when_optimised(flow: &Flow, is_removed: bool) -> Option<Tier> {
    (is_removed && can_be_optimised(flow)).then_some(Tier::Optimised)
}

fn can_be_optimised(flow: &Flow) -> bool {
    let def = &flow.method.def;
    let is_small = def.body.as_ref().is_some_and(|body| {
        let variables = body.locals.len() + def.sig.params.len();
        body.instructions.len() <= MOST_INSTRUCTIONS
            && variables.max(flow.branches) <= MOST_VARIABLES_OR_BRANCHES
    });
    is_small && !def.impl_flags.contains(ImplFlags::NO_OPTIMIZATION) && &*def.name != ".cctor"
}

/// `ldnull`, and then `ceq` or `cgt.un`.
fn is_null_test(flow: &Flow, index: usize) -> bool {
    let Some(Action::Compare(Comparison { relation, unsigned })) = flow.action(index) else { return false };
    flow.action_before(index) == Some(Action::LoadNull)
        && (relation == Relation::Equal || relation == Relation::Greater && unsigned)
}

/// Whether the value that an instruction takes has just been read from a variable.
fn is_variable(flow: &Flow, taker: usize) -> bool {
    matches!(flow.action_before(taker), Some(Action::LoadLocal | Action::LoadArgument))
}

/// Whether it has just been read from anywhere, or is a constant.
fn is_loaded(flow: &Flow, taker: usize) -> bool {
    use Action::*;
    is_variable(flow, taker)
        || matches!(
            flow.action_before(taker),
            Some(
                LoadInt32 | LoadInt64 | LoadFloat | LoadField | LoadStatic | LoadElement(_) | LoadIndirect(_)
            )
        )
}

/// Whether it is a number that has just been worked out.
fn is_computed(flow: &Flow, taker: usize) -> bool {
    use Action::*;
    matches!(flow.action_before(taker), Some(Arithmetic(_) | Negate | Not | Convert(_) | Compare(_)))
}

/// Whether an instruction's type is known only at run time, as .NET shares generic code among reference types.
fn is_looked_up(types: &mut TypeSystem, flow: &Flow, index: usize) -> bool {
    let written = flow.instruction(index).and_then(|instruction| match &instruction.operand {
        Operand::Type(ty) => Some(&**ty),
        Operand::Method(method) => method.owner.as_ref(),
        _ => None,
    });
    written.is_some_and(|ty| names_shared_parameter(types, &flow.method.context, ty))
}

fn names_shared_parameter(types: &mut TypeSystem, context: &Context, ty: &TypeSig) -> bool {
    match ty {
        TypeSig::TypeParam(_) | TypeSig::MethodParam(_) => {
            types.resolve_type(ty, context).ok().is_none_or(|argument| is_shared(types, argument))
        }
        TypeSig::Instance(_, arguments) => {
            arguments.iter().any(|it| names_shared_parameter(types, context, it))
        }
        TypeSig::Vector(inner) | TypeSig::Array(inner, _) | TypeSig::Modified { inner, .. } => {
            names_shared_parameter(types, context, inner)
        }
        _ => false,
    }
}

fn is_shared(types: &mut TypeSystem, argument: TypeId) -> bool {
    let own_arguments = types.generic_args(argument).to_vec();
    !types.is_value_type(argument) || own_arguments.into_iter().any(|it| is_shared(types, it))
}

/// `ArgumentNullException.ThrowIfNull`, which tier 0 knows by name, and tier 1 inlines.
fn of_null_check(types: &mut TypeSystem, flow: &Flow, index: usize, used: Use, ty: TypeId) -> Option<Tier> {
    let is_name = matches!(
        flow.action(index + 1),
        Some(Action::LoadString | Action::LoadNull | Action::LoadLocal | Action::LoadArgument)
    );
    if !is_name || used.index != index + 2 || !can_be_optimised(flow) {
        return None;
    }
    match types.kind(ty) {
        _ if types.nullable_of(ty).is_some() => Some(Tier::Unoptimised),
        _ if !is_loaded(flow, index) && !is_computed(flow, index) => None,
        TypeKind::Primitive(_) | TypeKind::Enum(_) => Some(Tier::Unoptimised),
        _ => Some(Tier::Optimised),
    }
}

/// `stloc; ldloc; unbox.any`, with a local that has no other use.
fn is_only_unboxed(types: &mut TypeSystem, flow: &Flow, store: usize, boxed: TypeId) -> bool {
    flow.following_action(store + 1) == Some(Action::LoadLocal)
        && flow.following_action(store + 2) == Some(Action::UnboxAny)
        && flow.type_operand(types, store + 2) == Some(boxed)
        && !is_looked_up(types, flow, store + 2)
        && flow.variable(store + 1) == flow.variable(store)
        && flow.variable(store).is_some_and(|local| flow.mentions_of(local) == 2)
}

fn is_called_without_box(
    types: &mut TypeSystem,
    flow: &Flow,
    used: Use,
    ty: TypeId,
    can_be_dropped: bool,
) -> bool {
    let Some(method) = flow.method_operand(types, used.index) else { return false };
    let (owner, def) = (types.method(method).owner, types.method(method).def.clone());
    if flow.has_prefix(used.index, Prefix::Tail) {
        return false;
    }
    if is_flag_test(types, flow, used.index, ty) {
        return true;
    }
    // A generic virtual method is found from the object, when it is called.
    let has_own_body = |types: &mut TypeSystem| {
        used.action == Action::CallVirtual
            && def.generics.is_empty()
            && (can_be_dropped || !is_shared(types, ty))
            && types.is_assignable(ty, owner)
            && types.resolve_override(ty, method).is_ok_and(|body| types.method(body).owner == ty)
    };
    used.operands_above == def.sig.params.len()
        && (is_get_type(types, method) && can_be_dropped || has_own_body(types))
}

/// Whether a call is of `Enum.HasFlag`, with both operands boxed there and then from a `ty`.
fn is_flag_test(types: &mut TypeSystem, flow: &Flow, call: usize, ty: TypeId) -> bool {
    if !flow.method_operand(types, call).is_some_and(|it| types.is_known_method(it, KnownMethod::HasFlag)) {
        return false;
    }
    let operands = (call.saturating_sub(FARTHEST_RECEIVER)..call).filter(|&index| {
        let is_operand = match flow.action(index) {
            Some(Action::Box) => flow.direct_use_of(index).is_some_and(|used| used.index == call),
            Some(Action::Prefix(Prefix::Constrained)) => index + 1 == call && !flow.is_in_handler(index),
            _ => false,
        };
        is_operand && flow.type_operand(types, index) == Some(ty)
    });
    operands.count() == 2
}
