//! A thread: its frames, and the exception that is passing through them.
//!
//! No Rust frame lies under managed code, so all that a thread is doing is here. Its methods borrow the image to
//! find code, and the heap for that code's literals and for exceptions. None of them collects.

mod allocations;
mod calls;
mod raise;
mod slice;
mod slots;
mod stack;
mod trace;
mod unwind;

use std::cell::RefCell;

use ilbox_compile::MAX_THREAD_STATIC_BYTES;
use ilbox_heap::{Address, Pages};

use super::watch::Held;
use crate::ThreadId;
use raise::InFlight;

pub use allocations::{Reported, StackAllocations};
pub use slice::Slice;
pub use slots::{Bits, Slots, copy_value};
pub use stack::{Activation, Call, MAX_CALL_DEPTH, PushedFor, STACK_BYTES, Stack};
pub use unwind::{Handler, Onset};

pub struct Thread {
    pub stack: Stack,
    pub allocations: StackAllocations,
    pub steps_left: u64,
    pub in_flight: InFlight,
    /// Empty unless lifetimes are measured.
    pub held: RefCell<Held>,

    // Only .NET's own library needs the rest.
    pub id: ThreadId,
    pub slice: Slice,
    /// It left its op undone when it was parked.
    pub repeats_op: bool,
    /// In the turns that it has finished.
    pub allocated_bytes: u64,
    statics: Option<Pages>,
}

impl Thread {
    /// The only thread.
    pub fn new() -> std::io::Result<Self> {
        Ok(Self {
            stack: Stack::new()?,
            allocations: StackAllocations::default(),
            steps_left: u64::MAX,
            in_flight: InFlight::default(),
            held: RefCell::default(),
            id: ThreadId::MAIN,
            slice: Slice::new(super::turns::SLICE),
            repeats_op: false,
            allocated_bytes: 0,
            statics: None,
        })
    }

    /// One of several, with statics of its own.
    pub fn beside_others(id: ThreadId) -> std::io::Result<Self> {
        Ok(Self { id, statics: Some(Pages::new(MAX_THREAD_STATIC_BYTES)?), ..Self::new()? })
    }

    /// Where its `[ThreadStatic]` fields start.
    pub fn statics(&self) -> Option<Address> {
        self.statics.as_ref().map(|pages| pages.range().start)
    }
}
