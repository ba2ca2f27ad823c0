//! Allocations by the chain of methods that led to them.

use ilbox_types::{MethodId, TypeSystem};
use ilbox_vm::{MAX_CALLERS, SiteCount};
use rustc_hash::FxHashMap;

use super::{Amount, Stack};

/// Stands for the frames beyond those that the VM records.
const OUTER_FRAMES: &str = "[outer frames]";

pub(super) fn by_stack(types: &TypeSystem, counts: &[SiteCount]) -> Vec<Stack> {
    let mut amounts = FxHashMap::<_, Amount>::default();
    for count in counts.iter().filter(|count| count.objects > 0) {
        let callers = count
            .callers
            .iter()
            .flat_map(|callers| callers.iter().take(MAX_CALLERS).rev().map(|&(method, _)| method));
        let is_cut = count.callers.as_ref().is_some_and(|callers| callers.len() >= MAX_CALLERS);
        let methods = as_written(types, callers.chain([count.site.method]));
        amounts.entry((is_cut, methods, count.site.ty)).or_default().add(count.objects, count.bytes);
    }
    let mut stacks = Vec::new();
    for ((is_cut, methods, ty), amount) in amounts {
        let outer = is_cut.then(|| OUTER_FRAMES.to_owned());
        let methods = outer.into_iter().chain(methods.into_iter().map(|method| types.written_name(method)));
        stacks.push(Stack { methods: methods.collect(), type_name: types.type_name(ty), amount });
    }
    stacks.sort_by(|a, b| {
        (&a.methods, &a.type_name, a.amount.bytes).cmp(&(&b.methods, &b.type_name, b.amount.bytes))
    });
    stacks
}

/// An async method is one frame, without its stub and what starts or resumes it. The outermost comes first.
fn as_written(types: &TypeSystem, methods: impl Iterator<Item = MethodId>) -> Vec<MethodId> {
    let mut written = Vec::new();
    for method in methods {
        if types.state_machine_run_by(method).is_some() {
            while written.pop_if(|outer| types.is_async_plumbing(*outer)).is_some() {}
            written.pop_if(|outer| types.is_stub_of(*outer, method));
        }
        written.push(method);
    }
    written
}
