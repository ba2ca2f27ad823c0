//! The calls that lead from the user's line, through code that has no lines, to an allocation.

use std::cmp::Reverse;

use ilbox_types::{MethodId, TypeSystem};
use ilbox_vm::SiteCount;
use rustc_hash::FxHashMap;

use super::{Amount, LibraryPath};

/// Stands for the calls that are left out.
const MORE_CALLS: &str = "...";

/// The paths of one site.
#[derive(Default)]
pub(super) struct Paths(FxHashMap<Vec<Option<MethodId>>, Amount>);

impl Paths {
    pub fn add(&mut self, types: &TypeSystem, count: &SiteCount) {
        let callers = count.callers.iter().flat_map(|callers| callers.iter().map(|&(method, _)| method));
        let mut calls: Vec<_> = std::iter::once(count.site.method).chain(callers).collect();
        let Some(user) = calls.iter().position(|&method| types.is_user_code(method)) else { return };
        calls.truncate(user);
        if !calls.iter().any(|&method| types.is_foreign(method)) {
            return;
        }
        let mut path: Vec<_> = calls.into_iter().rev().map(Some).collect();
        if path.len() > SiteCount::MAX_LIBRARY_CALLS + 1 {
            path.splice(SiteCount::MAX_LIBRARY_CALLS..path.len() - 1, [None]);
        }
        // The VM's own way into a static constructor or a finalizer is no call that anyone wrote.
        path.retain(|call| call.is_none_or(|method| method == count.site.method || !types.is_upcall(method)));
        self.0.entry(path).or_default().add(count.objects, count.bytes);
    }

    /// Overloads have one name, so paths that differ only in those are one.
    pub fn named(self, types: &TypeSystem) -> Vec<LibraryPath> {
        let mut amounts = FxHashMap::<Vec<String>, Amount>::default();
        for (path, amount) in self.0 {
            let name =
                |method: Option<_>| method.map_or_else(|| MORE_CALLS.into(), |it| types.written_name(it));
            amounts.entry(path.into_iter().map(name).collect()).or_default().add(amount.count, amount.bytes);
        }
        let mut paths: Vec<_> =
            amounts.into_iter().map(|(calls, amount)| LibraryPath { calls, amount }).collect();
        paths.sort_by(|a, b| (Reverse(a.amount.bytes), &a.calls).cmp(&(Reverse(b.amount.bytes), &b.calls)));
        paths
    }
}
