//! The physical heap: aligned regions, where they come from, and the spaces whose objects never move.

mod arena;
mod bitmap;
mod fixed;
mod memory;
mod region;

pub(crate) use fixed::FixedSpace;
pub(crate) use memory::Memory;
pub(crate) use region::{BRICK_SIZE, REGION_CAPACITY, REGION_SIZE, Region, objects_in_context};
