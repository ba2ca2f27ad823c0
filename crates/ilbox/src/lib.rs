//! Runs .NET IL on its own VM and garbage collector, and shows what every box costs.
//!
//! ```
//! let program = ilbox::Program::assemble("
//!     .method static void Main() {
//!         .entrypoint
//!         ldc.i4 42
//!         box int32
//!         call void System.Console::WriteLine(object)
//!         ret
//!     }")?;
//! let run = program.run(&ilbox::Options::default());
//!
//! assert_eq!(run.output, "42\n");
//! assert_eq!((run.statistics.boxes, run.statistics.box_bytes), (1, 24));
//! assert_eq!(run.outcome?, 0);
//! # Ok::<(), ilbox::Error>(())
//! ```
//!
//! This crate is the whole of ilbox's public API. The `ilbox-*` crates are its parts, and may change.
//!
//! There are two default features. `command` builds the `ilbox` command, and `jit` compiles hot code with
//! Cranelift, which changes nothing but time. To use only the library, set `default-features = false`, and add
//! `features = ["jit"]` unless a short build matters more than a fast run.
#![forbid(unsafe_code)]

pub mod bench;
pub mod collector;
pub mod diff;
pub mod explore;
pub mod layout;
pub mod profile;
mod program;
pub mod study;
pub mod trace;

pub use ilbox_tools::{
    Clock, Collection, Collector, Diagnostic, Error, ErrorKind, Frame, Interrupt, Jit, Options, Run,
    Statistics, StoreCounts, Streams,
};
pub use program::Program;
