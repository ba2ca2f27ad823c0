//! The heap, driven through its public API as a VM would drive it.

mod allocation;
mod collection;
mod custom;
mod dependents;
mod host;
mod limits;
mod model;
mod pins;
mod program;
mod random;
mod verification;
mod whole_heap;
