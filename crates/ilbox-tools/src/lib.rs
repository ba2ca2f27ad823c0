//! What ilbox can do with a program. The `ilbox` crate presents it, and re-exports most of these types, so
//! a `pub` member of one of them is public API.
//!
//! Each tool is a folder. Its `mod.rs` runs the program and gathers plain records (`records.rs`), which are
//! then written for a terminal (`display.rs`), as JSON (`json.rs`) or as a page. Writing never looks at the VM.

pub mod bench;
mod diagnostic;
pub mod diff;
mod error;
pub mod explore;
mod keywords;
pub mod layout;
mod page;
pub mod profile;
mod program;
mod run;
mod spelling;
pub mod study;
pub mod text;
pub mod trace;

pub use diagnostic::Diagnostic;
pub use error::{Error, ErrorKind, Frame};
pub use ilbox_heap::{Algorithm, Collector, Custom, LastResort, Object, Snapshot, StoreCounts, lend_clock};
pub use ilbox_vm::Clock;
pub use program::Loaded;
pub use run::{
    Collection, Interrupt, Jit, Options, Run, Statistics, Streams, check_gen0_size, run, with_kept_output,
};
