//! The physical heap: aligned regions, where they come from, and the spaces that are made of them.

mod arena;
mod bitmap;
mod fixed;
mod flat;
mod memory;
mod region;

pub(crate) use fixed::FixedSpace;
pub use flat::flat_size;
pub(crate) use flat::{FlatSpace, length};
pub(crate) use memory::Memory;
pub(crate) use region::{
    BRICK_SIZE, REGION_CAPACITY, REGION_SIZE, Region, State, marked_bytes_in, objects_in, objects_in_context,
};
