//! A thread: its frames, and the exception that is passing through them.
//!
//! No Rust frame lies under managed code, so all that a thread is doing is here. Its methods borrow the image to
//! find code, and the heap for that code's literals and for exceptions. None of them collects.

mod allocations;
mod calls;
mod raise;
mod slots;
mod stack;
mod unwind;

use allocations::StackAllocations;
use raise::InFlight;

pub use slots::{Bits, Slots, copy_value};
pub use stack::{Activation, Call, MAX_CALL_DEPTH, PushedFor, STACK_BYTES, Stack};

pub struct Thread {
    pub stack: Stack,
    pub allocations: StackAllocations,
    pub steps_left: u64,
    pub in_flight: InFlight,
}

impl Thread {
    pub fn new(max_steps: Option<u64>) -> std::io::Result<Self> {
        Ok(Self {
            stack: Stack::new()?,
            allocations: StackAllocations::default(),
            steps_left: max_steps.unwrap_or(u64::MAX),
            in_flight: InFlight::default(),
        })
    }
}
