//! A remembered way from one object to another, which can be checked far sooner than it can be found.

use std::rc::Rc;

use ilbox_heap::{Address, HEADER_SIZE};
use ilbox_vm::{Held, Inspector};

use crate::trace::words::address;

/// The references of a larger object are not all read to find one of them.
const MAX_SMALL_BYTES: usize = 512;

pub(super) fn is_small(object: Held<'_>) -> bool {
    object.bytes().len() <= MAX_SMALL_BYTES
}

/// Those of one holder are ordered alike on every run.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Route {
    pub holder: Address,
    /// Of the holder's reference.
    pub offset: usize,
    /// The same in each object on the way, if there are any.
    pub onward: Option<Rc<Vec<usize>>>,
}

impl Route {
    /// How many objects lie between its ends.
    pub fn skipped(&self) -> usize {
        self.onward.as_ref().map_or(0, |offsets| offsets.len())
    }

    /// Whether it still ends at `target`.
    pub fn leads(&self, program: &Inspector<'_, '_>, holder: Held<'_>, target: Address) -> bool {
        let mut offsets = [&self.offset].into_iter().chain(self.onward.iter().flat_map(|it| it.iter()));
        let end = offsets.try_fold(holder, |object, &offset| referent(program, object, offset));
        end.is_some_and(|end| end.address() == target)
    }
}

fn referent<'paused>(
    program: &'paused Inspector<'_, '_>,
    object: Held<'paused>,
    offset: usize,
) -> Option<Held<'paused>> {
    if !is_small(object) {
        return program.hold(address(object.bytes().get(HEADER_SIZE + offset..)?));
    }
    let mut found = None;
    object.for_each_reference(|at, target| found = found.or((at == offset).then_some(target)));
    found
}
