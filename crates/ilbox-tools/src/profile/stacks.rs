//! Allocations by the chain of methods that led to them.

use ilbox_types::{MethodId, TypeSystem};
use ilbox_vm::{MAX_CALL_PATHS, MAX_CALLERS, SiteCount};
use rustc_hash::FxHashMap;

use super::{Amount, Stack};

/// Stands for the frames beyond those that the VM records.
pub(super) const OUTER_FRAMES: &str = "[outer frames]";

pub(super) const PATHS_RAN_OUT: &str =
    "The run had too many call stacks to keep, so the later ones lack their callers. The totals are exact.";

pub(super) fn have_paths_run_out(counts: &[SiteCount]) -> bool {
    counts.iter().filter_map(|count| count.site.path).any(|path| usize::from(path) + 1 >= MAX_CALL_PATHS)
}

/// The calls that led to a site, as they were written: an async method is one frame, without its stub and what
/// starts or resumes it.
pub(super) struct Chain {
    /// Each method and its instruction, from the outermost to the one that allocates.
    pub frames: Vec<(MethodId, u32)>,
    /// There may be more beyond the outermost.
    pub is_cut: bool,
}

impl Chain {
    pub fn of(types: &TypeSystem, count: &SiteCount) -> Self {
        let (callers, mut frames) =
            (count.callers.as_deref().unwrap_or_default(), Vec::<(MethodId, u32)>::new());
        let own = (count.site.method, count.site.instruction);
        for &(method, instruction) in callers.iter().take(MAX_CALLERS).rev().chain([&own]) {
            if types.state_machine_run_by(method).is_some() {
                while frames.pop_if(|outer| types.is_async_plumbing(outer.0)).is_some() {}
                frames.pop_if(|outer| types.is_stub_of(outer.0, method));
            }
            frames.push((method, instruction));
        }
        Self { frames, is_cut: callers.len() >= MAX_CALLERS }
    }
}

pub(super) fn by_stack(types: &TypeSystem, counts: &[SiteCount]) -> Vec<Stack> {
    let mut amounts = FxHashMap::<_, Amount>::default();
    for count in counts.iter().filter(|count| count.objects > 0) {
        let Chain { frames, is_cut } = Chain::of(types, count);
        let methods: Vec<_> = frames.into_iter().map(|(method, _)| method).collect();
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
