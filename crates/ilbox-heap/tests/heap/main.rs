//! The heap, driven through its public API as a VM would drive it.

mod allocation;
mod collection;
mod limits;
mod model;
mod program;
mod random;
mod verification;
