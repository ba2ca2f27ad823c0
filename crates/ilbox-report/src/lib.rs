//! Turns the plain records of a run into text for people. It knows nothing of the VM's insides.

mod collection;
mod diagnostic;
mod statistics;
pub mod text;

pub use collection::Collection;
pub use diagnostic::Diagnostic;
pub use statistics::Statistics;
