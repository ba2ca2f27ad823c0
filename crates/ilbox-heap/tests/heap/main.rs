//! The heap, driven through its public API as a VM would drive it.

mod allocation;
mod collection;
mod host;
mod limits;
mod model;
mod program;
mod random;
mod verification;
