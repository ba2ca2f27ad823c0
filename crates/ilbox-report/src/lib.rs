//! Turns the plain records of a run into text for people. It knows nothing of the VM's insides.

pub mod bench;
mod collection;
mod diagnostic;
pub mod explore;
pub mod layout;
pub mod profile;
mod statistics;
pub mod text;
pub mod trace;

pub use collection::Collection;
pub use diagnostic::Diagnostic;
pub use statistics::Statistics;
