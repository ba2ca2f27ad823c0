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

mod assembly;
pub mod bench;
mod error;
pub mod explore;
mod keywords;
pub mod layout;
mod lines;
mod options;
pub mod profile;
mod program;
mod run;
mod source;
pub mod trace;

pub use error::{Error, ErrorKind, Frame};
pub use ilbox_report::{Collection, Diagnostic, Statistics};
pub use options::Options;
pub use program::Program;
pub use run::{Run, Streams};
