//! Allocations by the chain of methods that led to them.

use ilbox_types::TypeSystem;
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
        let methods: Vec<_> = callers.chain([count.site.method]).collect();
        amounts.entry((methods, count.site.ty)).or_default().add(count.objects, count.bytes);
    }
    let mut stacks = Vec::new();
    for ((methods, ty), amount) in amounts {
        let outer = (methods.len() > MAX_CALLERS).then(|| OUTER_FRAMES.to_owned());
        let methods = outer.into_iter().chain(methods.into_iter().map(|method| types.method_name(method)));
        stacks.push(Stack { methods: methods.collect(), type_name: types.type_name(ty), amount });
    }
    stacks.sort_by(|a, b| {
        (&a.methods, &a.type_name, a.amount.bytes).cmp(&(&b.methods, &b.type_name, b.amount.bytes))
    });
    stacks
}
