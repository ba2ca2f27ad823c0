//! The one table of plugs. Everything else in .NET's library runs as it is, and a method that has neither IL nor a
//! row here stops the run when it is reached. Calls to the operating system are in `system/`.
//!
//! A row has a type's path, a plug and the names of methods. It holds in every assembly of the framework that has
//! such a type, and the first row that fits a method counts. `../mod.rs` says how names can be patterns.

mod core;
mod reflection;
mod threads;

use ilbox_types::Inline::Constant;

use super::Plug::{self, Inline};

pub(super) type Row = (&'static str, Plug, &'static str);

const NO: Plug = Inline(Constant(0));
const YES: Plug = Inline(Constant(1));
const NOTHING: Plug = Inline(Constant(0));

const HELPERS: &str = "System.Runtime.CompilerServices.RuntimeHelpers";

pub(super) fn rows() -> impl Iterator<Item = &'static Row> + Clone {
    [core::ROWS, reflection::ROWS, threads::ROWS].into_iter().flatten()
}
