//! The methods that .NET might inline into a loop, where it moves no box to the stack.

use ilbox_il::{Action, ImplFlags, MethodFlags};
use ilbox_types::{MethodId, TypeSystem};
use rustc_hash::FxHashSet;

use super::flow::Flow;

/// Those of the program's methods, given all that ran. When in doubt, a method is among them.
pub(super) fn into_loops(types: &mut TypeSystem, ran: &FxHashSet<MethodId>) -> FxHashSet<MethodId> {
    let mut pending = Vec::new();
    for &method in ran {
        if !types.is_trusted(types.method(method).owner) {
            // Any loop may call a virtual method or a delegate, and tier 1 inlines the usual target.
            pending.extend(types.method(method).def.flags.contains(MethodFlags::VIRTUAL).then_some(method));
            let is_wanted = |flow: &Flow, index| {
                flow.is_in_loop(index) || flow.action(index) == Some(Action::LoadFunction)
            };
            pending.extend(named_by(types, method, is_wanted));
        }
    }
    let mut found = FxHashSet::default();
    while let Some(method) = pending.pop() {
        let can_be_inlined = !types.is_trusted(types.method(method).owner)
            && !types.method(method).def.impl_flags.contains(ImplFlags::NO_INLINING);
        // Calls that never ran could lead through endless generic instantiations.
        if can_be_inlined && ran.contains(&method) && found.insert(method) {
            pending.extend(named_by(types, method, |_, _| true));
        }
    }
    found
}

/// The methods that some of a method's instructions name.
fn named_by(
    types: &mut TypeSystem,
    method: MethodId,
    is_wanted: impl Fn(&Flow, usize) -> bool,
) -> Vec<MethodId> {
    let flow = Flow::of(types.method(method), None);
    let indices = (0..).take_while(|&index| flow.instruction(index).is_some());
    indices
        .filter(|&index| is_wanted(&flow, index))
        .filter_map(|index| flow.method_operand(types, index))
        .collect()
}
