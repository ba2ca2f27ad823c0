//! A running program, one instruction at a time: the records, and their form as text.
//!
//! No record holds an address. An object goes by a [`Name`], and a word that holds an address is given as
//! what it leads to, so the records are the same on every run.

mod records;
mod text;

pub use records::*;
pub use text::{Opening, StepText};
