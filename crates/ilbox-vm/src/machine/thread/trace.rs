//! A thread's frames as a report shows them.

use ilbox_types::{MethodId, TypeSystem};

use super::Thread;
use crate::Location;
use crate::machine::image::Image;

/// The most frames in a stack trace.
pub const TRACE_LENGTH: usize = 50;

/// A method, and the index of the IL instruction that it is at.
pub type At = (MethodId, u32);

/// Leaves out what nobody wrote a call of: the VM's upcalls, and all that lies between one async method and the next.
pub fn as_written(frames: impl Iterator<Item = At>, types: &TypeSystem) -> impl Iterator<Item = At> {
    let mut inner = None;
    frames.filter(move |&(method, _)| {
        !types.is_upcall(method)
            && !types.is_async_plumbing(method)
            && !inner.replace(method).is_some_and(|inner| types.is_stub_of(method, inner))
    })
}

/// The first frames, and how many more there are.
pub fn located(mut frames: impl Iterator<Item = At>, types: &TypeSystem) -> (Vec<Location>, usize) {
    let shown = frames.by_ref().take(TRACE_LENGTH);
    let shown = shown.map(|(method, index)| Location::of(types, method, Some(index))).collect();
    (shown, frames.count())
}

impl Thread {
    /// Innermost first.
    pub fn frames(&self, image: &Image) -> impl Iterator<Item = At> {
        self.stack.activations().map(|activation| image.instruction(activation))
    }

    pub fn trace(&self, image: &Image) -> (Vec<Location>, usize) {
        located(as_written(self.frames(image), &image.types), &image.types)
    }

    /// The user's frames, after the library's method that the innermost of them has called.
    pub fn trace_from_users_call(&self, image: &Image) -> (Vec<Location>, usize) {
        let types = &image.types;
        let is_users = |&(method, _): &At| types.is_user_type(types.method(method).owner);
        let frames = || as_written(self.frames(image), types);
        let called = frames().take_while(|frame| !is_users(frame)).last();
        located(called.into_iter().chain(frames().filter(is_users)), types)
    }
}
