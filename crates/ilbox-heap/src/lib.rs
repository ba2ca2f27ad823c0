//! The object heap and generational collector of ilbox.

mod descriptor;
mod shape;

pub use descriptor::{GcDescriptor, Run, Series};
pub use shape::*;
