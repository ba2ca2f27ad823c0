//! Call stacks merged into a tree that a person can read.
//!
//! Two things keep it small. A method that is called while it is running is folded into its outer call, so recursion
//! of any depth is one row. And of a chain of calls in code without lines, only the first is kept.

use std::cmp::Reverse;
use std::rc::Rc;

use ilbox_types::{MethodId, TypeSystem};
use ilbox_vm::SiteCount;
use rustc_hash::FxHashMap;

use super::Amount;
use super::stacks::{Chain, OUTER_FRAMES};

/// A method, as it was called by one chain of others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// As in `Program::Main`. `[outer frames]` stands for the start of stacks that were too deep to keep whole.
    pub method: String,
    /// How many calls lie above it. Its caller is the last one before it with a lesser depth.
    pub depth: usize,
    /// What it and all below it allocated.
    pub inclusive: Amount,
    /// What it allocated itself, or in calls that are left out.
    pub own: Amount,
    /// It was called again while it ran, and those calls are counted here.
    pub is_recursive: bool,
    /// It is a library's, and the calls that it made within libraries are left out.
    pub hides_calls: bool,
}

#[derive(Default)]
struct Node {
    call: Call,
    callees: Vec<usize>,
}

struct Tree<'a> {
    types: &'a TypeSystem,
    /// The first is the top, which is no call.
    nodes: Vec<Node>,
    /// By name, so that an async method and its stub are one.
    by_caller: FxHashMap<(usize, Rc<str>), usize>,
    names: FxHashMap<MethodId, Rc<str>>,
}

/// Each call is followed by those that it made, the most bytes first.
pub(super) fn by_call(types: &TypeSystem, counts: &[SiteCount]) -> Vec<Call> {
    let (by_caller, names) = Default::default();
    let mut tree = Tree { types, nodes: vec![Node::default()], by_caller, names };
    counts.iter().filter(|count| count.objects > 0).for_each(|count| tree.add(count));
    let (mut nodes, mut calls, mut pending) = (tree.nodes, Vec::new(), vec![0]);
    while let Some(number) = pending.pop() {
        let Node { call, mut callees, .. } = std::mem::take(&mut nodes[number]);
        // A call that only led back to an outer one has nothing left.
        calls.extend((call.inclusive.count > 0).then_some(call));
        callees.sort_by_key(|&callee| Reverse(nodes[callee].call.inclusive.bytes));
        pending.extend(callees.into_iter().rev());
    }
    calls
}

/// The nodes from the top down to a call, each with its method, unless it stands for the outer frames.
type Path = Vec<(usize, Option<MethodId>)>;

impl Tree<'_> {
    fn add(&mut self, count: &SiteCount) {
        let Chain { mut frames, is_cut } = Chain::of(self.types, count);
        frames.retain(|&(method, _)| method == count.site.method || !is_unwritten(self.types, method));
        let (mut path, mut is_in_library) = (Path::new(), false);
        if is_cut {
            self.descend(&mut path, None);
        }
        for (method, _) in frames {
            let is_users = self.types.is_user_code(method);
            if let Some(outer) = path.iter().position(|&(_, outer)| is_users && outer == Some(method)) {
                path.truncate(outer + 1);
                self.nodes[path[outer].0].call.is_recursive = true;
            } else if let Some(&(entry, _)) = path.last().filter(|_| is_in_library && !is_users) {
                self.nodes[entry].call.hides_calls = true;
            } else {
                self.descend(&mut path, Some(method));
            }
            is_in_library = !is_users;
        }
        path.iter().for_each(|&(node, _)| self.nodes[node].call.inclusive.add(count.objects, count.bytes));
        if let Some(&(innermost, _)) = path.last() {
            self.nodes[innermost].call.own.add(count.objects, count.bytes);
        }
    }

    fn descend(&mut self, path: &mut Path, method: Option<MethodId>) {
        let name = match method {
            Some(it) => self.names.entry(it).or_insert_with(|| self.types.written_name(it).into()).clone(),
            None => OUTER_FRAMES.into(),
        };
        let caller = path.last().map_or(0, |&(node, _)| node);
        let node = *self.by_caller.entry((caller, name.clone())).or_insert(self.nodes.len());
        if node == self.nodes.len() {
            let call = Call { method: name.to_string(), depth: path.len(), ..Call::default() };
            self.nodes.push(Node { call, callees: Vec::new() });
            self.nodes[caller].callees.push(node);
        }
        path.push((node, method));
    }
}

/// The VM's own way into a static constructor or a finalizer, or the entry point that waits for an async `Main`.
fn is_unwritten(types: &TypeSystem, method: MethodId) -> bool {
    types.is_upcall(method)
        || types.is_user_type(types.method(method).owner) && types.is_async_plumbing(method)
}
