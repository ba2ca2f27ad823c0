//! Runs a module: frames, dispatch, exceptions, and the class library's ties to the runtime.
//!
//! There is one interpreter loop and no recursion. Managed calls, static constructors, filters and
//! finalizers are all frames on the VM's own stack, and a method written in Rust never calls back.
//!
//! All `unsafe` code lies in the private `machine` module.
#![deny(unsafe_code)]
#![cfg_attr(
    not(has_jit),
    allow(dead_code, unused_imports, reason = "some is there only for `machine/tier/`")
)]

mod check;
mod entry_point;
mod fault;
mod library;
#[allow(unsafe_code)]
mod machine;
mod numeric;
mod options;
mod outcome;
mod scheduler;

pub use check::{bytecode_listing, check, machine_code_listing, warnings};
pub use library::type_system;
pub use machine::{
    BlockClass, BlockView, Callers, Console, FrameView, Held, Holder, Inspector, MAX_BLOCKS_PER_COPY,
    MAX_CALL_DEPTH, MAX_CALL_PATHS, MAX_CALLERS, ObjectView, Observer, RootView, STACK_BYTES, SiteCount,
    ValueView, Vm,
};
pub use options::{Attribution, Clock, Options};
pub use outcome::{Cause, Finding, Limit, Location, Stop, Waiter, Waiting};
pub use scheduler::{MAX_THREADS, ThreadId, ThreadName};
